package chrome

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

// Eval returns the value of a JavaScript expression, after awaiting it if it is a promise.
func Eval[T any](tab *Tab, expression string) T {
	return Run(tab, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Do runs JavaScript for its effect.
func (tab *Tab) Do(script string) {
	Eval[chromedp.Void](tab, script)
}

// Quote writes a text as a JavaScript string.
func Quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}

var bareWord = regexp.MustCompile(`^[\w-]+$`)

func selector(target string) string {
	if bareWord.MatchString(target) {
		return `[data-testid="` + target + `"]`
	}
	return target
}

// Element is the JavaScript for a target's first element.
func Element(target string) string { return "document.querySelector(" + Quote(selector(target)) + ")" }

// WaitValue polls a JavaScript expression, through any page load, until its text is accepted, and
// returns that text. A failure says what was wanted.
func (tab *Tab) WaitValue(expression, wanted string, accept func(string) bool) string {
	ctx, cancel := context.WithTimeout(tab.ctx, waitLimit())
	defer cancel()
	last := "no answer"
	for pause := time.Millisecond; ctx.Err() == nil; pause = min(2*pause, 50*time.Millisecond) {
		got, err := chromedp.Run(ctx, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise))
		switch {
		case err == nil && accept(got):
			return got
		case err == nil:
			last = fmt.Sprintf("%.500q", got)
		case ctx.Err() == nil:
			last = err.Error()
		}
		if len(tab.Errors()) > 0 {
			break
		}
		time.Sleep(pause)
	}
	tab.fail("waiting for %s, got %s", wanted, last)
	return ""
}

func is(want string) func(string) bool { return func(got string) bool { return got == want } }

// WaitFor waits until a JavaScript expression, or its promise, is truthy.
func (tab *Tab) WaitFor(expression string) {
	tab.WaitValue("Boolean(await ("+expression+"))", expression, is("true"))
}

// Wait waits until the target is in the page.
func (tab *Tab) Wait(target string) {
	tab.WaitValue(Element(target)+" !== null", target, is("true"))
}

// WaitGone waits until the target is not in the page.
func (tab *Tab) WaitGone(target string) {
	tab.WaitValue(Element(target)+" === null", target+" to go", is("true"))
}

// TextOf is the JavaScript for a field's value or another element's text.
func TextOf(target string) string {
	return "(e => e.matches('input, textarea, select') ? e.value : e.textContent.trim())(" + Element(target) + ")"
}

func attrOf(target, name string) string {
	return Element(target) + ".getAttribute(" + Quote(name) + ") ?? ''"
}

// WaitText waits until the target's text, or a field's value, is exactly this.
func (tab *Tab) WaitText(target, want string) {
	tab.WaitValue(TextOf(target), fmt.Sprintf("%s to say %.500q", target, want), is(want))
}

// WaitContains waits until the target's text, or a field's value, contains this.
func (tab *Tab) WaitContains(target, part string) {
	tab.WaitValue(TextOf(target), fmt.Sprintf("%s to contain %q", target, part), func(got string) bool { return strings.Contains(got, part) })
}

// WaitAttr waits until the target's attribute is this. A missing one is "".
func (tab *Tab) WaitAttr(target, name, want string) {
	tab.WaitValue(attrOf(target, name), fmt.Sprintf("%s to have %s=%q", target, name, want), is(want))
}

// WaitLink waits until the address is this link, such as "decode/#code=12".
func (tab *Tab) WaitLink(link string) {
	tab.WaitValue("location.href", "the address "+tab.address(link), is(tab.address(link)))
}

// Text returns the target's text, or a field's value.
func (tab *Tab) Text(target string) string {
	return tab.WaitValue(TextOf(target), target, func(string) bool { return true })
}

// Attr returns the target's attribute, or "".
func (tab *Tab) Attr(target, name string) string {
	return tab.WaitValue(attrOf(target, name), target, func(string) bool { return true })
}

// Count returns how many elements match now.
func (tab *Tab) Count(target string) int {
	return Eval[int](tab, "document.querySelectorAll("+Quote(selector(target))+").length")
}

// Visible reports whether the target can be seen now, scrolled to or not.
func (tab *Tab) Visible(target string) bool {
	return Eval[bool](tab, Element(target)+"?.checkVisibility({visibilityProperty: true, opacityProperty: true}) ?? false")
}

// URL returns the address now. The app throttles its changes, so WaitLink is the way to test one.
func (tab *Tab) URL() string {
	return Eval[string](tab, "location.href")
}

// Screenshot returns a PNG of what is in view, or of the whole page.
func (tab *Tab) Screenshot(whole bool) []byte {
	if whole {
		return Run(tab, chromedp.FullScreenshot(100))
	}
	return Run(tab, chromedp.CaptureScreenshot())
}
