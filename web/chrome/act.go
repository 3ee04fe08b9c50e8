package chrome

import (
	"cmp"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (tab *Tab) address(link string) string {
	if strings.Contains(strings.Split(link, "#")[0], "://") {
		return link
	}
	return tab.root + link
}

// Load loads a link afresh, such as "decode/#code=12" or a whole URL, and does not wait for the app.
func (tab *Tab) Load(link string) *Tab {
	address := tab.address(link)
	if strings.Split(tab.URL(), "#")[0] == strings.Split(address, "#")[0] {
		Run(tab, chromedp.Navigate("about:blank")) // or only the fragment would change
	}
	tab.leaveDocument(func() {
		if result := Call(tab, page.Navigate, page.NavigateParams{URL: address}); result.ErrorText != "" {
			tab.fail("loading %s: %s", address, result.ErrorText)
		}
	})
	return tab
}

// leaveDocument waits until another document has been read in the place of this one.
func (tab *Tab) leaveDocument(navigate func()) {
	tab.Do("window.leftBehind = true")
	navigate()
	tab.WaitFor("!window.leftBehind && document.readyState !== 'loading'")
}

// Open loads a link afresh, and waits until the app answers.
func (tab *Tab) Open(link string) *Tab {
	return tab.Load(link).Ready()
}

// Ready waits until the app answers.
func (tab *Tab) Ready() *Tab {
	tab.Wait("html[data-ready]")
	tab.Settle()
	return tab
}

// Go moves the running app to a link, as Back and Forward do. It is much quicker than Open.
func (tab *Tab) Go(link string) *Tab {
	tab.Do("history.pushState(null, '', " + Quote(tab.address(link)) + "); dispatchEvent(new PopStateEvent('popstate'))")
	tab.Settle()
	return tab
}

// Reload reloads the page, and waits until the app answers.
func (tab *Tab) Reload() {
	tab.leaveDocument(func() { Call(tab, page.Reload, page.ReloadParams{}) })
	tab.Ready()
}

// Back is the browser's Back button.
func (tab *Tab) Back() {
	tab.traverse("history.back()")
}

// Forward is the browser's Forward button.
func (tab *Tab) Forward() {
	tab.traverse("history.forward()")
}

// traverse waits for the other history entry, which the browser goes to some time after the call.
func (tab *Tab) traverse(call string) {
	const entry = "String(navigation.currentEntry?.key)"
	left := Eval[string](tab, entry)
	tab.Do(call)
	tab.WaitFor(entry + " != " + Quote(left))
	tab.Settle()
}

// Settle waits for the page to be still for a frame, or at most for ten. Each action ends with it,
// but work that the app does in slices needs one of the Wait methods.
func (tab *Tab) Settle() {
	tab.WaitFor(`(async () => {
		let changed = true;
		const observer = new MutationObserver(() => { changed = true; });
		observer.observe(document, {subtree: true, childList: true, attributes: true, characterData: true});
		for (let frame = 0; changed && frame < 10; frame++) {
			changed = false;
			await new Promise(done => setTimeout(done, 12));
			if (!document.hidden) await new Promise(requestAnimationFrame);
		}
		observer.disconnect();
		return true;
	})()`)
}

// WaitStill waits until every animation and transition that has an end is over.
func (tab *Tab) WaitStill() {
	tab.Settle()
	tab.WaitFor(`document.getAnimations().every(a => a.playState != "running" || a.effect.getComputedTiming().endTime == Infinity)`)
}

// Focus gives the target the focus.
func (tab *Tab) Focus(target string) {
	tab.WaitFor(Element(target) + `?.matches(":defined")`) // a custom element takes no focus until its script has loaded
	tab.Do(Element(target) + ".focus()")
}

// Type replaces a field's text in one edit, as a paste does. Press types key by key.
func (tab *Tab) Type(target, text string) {
	tab.Focus(target)
	tab.Do(Element(target) + ".select()")
	if text == "" {
		tab.Press("Backspace")
		return
	}
	Call(tab, input.InsertText, input.InsertTextParams{Text: text})
	tab.Settle()
}

var namedKeys = map[string]string{
	"ArrowLeft": kb.ArrowLeft, "ArrowRight": kb.ArrowRight, "ArrowUp": kb.ArrowUp, "ArrowDown": kb.ArrowDown,
	"Home": kb.Home, "End": kb.End, "PageUp": kb.PageUp, "PageDown": kb.PageDown, "Space": " ",
	"Enter": kb.Enter, "Tab": kb.Tab, "Escape": kb.Escape, "Backspace": kb.Backspace, "Delete": kb.Delete,
}

// Press presses keys in turn: "ArrowRight", "Space", "Shift+Tab", or characters such as "f" or "251".
func (tab *Tab) Press(keys ...string) {
	for _, key := range keys {
		tab.strike(key)
		tab.Settle()
	}
}

func (tab *Tab) strike(key string) {
	key, shifted := strings.CutPrefix(key, "Shift+")
	for _, r := range cmp.Or(namedKeys[key], key) {
		// The text goes with the key's going down, so that a page that prevents that types nothing.
		events := kb.Encode(r)
		down, up := *events[0], *events[len(events)-1]
		if len(events) == 3 {
			down.Text = events[1].Text
		}
		for _, event := range []input.DispatchKeyEventParams{down, up} {
			if shifted {
				event.Modifiers |= int64(kb.ModifierShift)
			}
			Call(tab, input.DispatchKeyEvent, event)
		}
	}
}
