package chrome

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// Tab is a page in a profile of its own. Its methods wait for what they need, and stop the test
// when that does not come. An error in its console fails the test.
//
// A target is a data-testid if it is one bare word, such as "next", and otherwise a CSS selector,
// such as ".player button" or "body h1".
type Tab struct {
	t    Reporter
	ctx  context.Context
	root string

	theme, motion string
	scripts       []string // those given to BeforeLoad

	mu       sync.Mutex
	errors   []string
	expected []string
}

// waitLimit is how long a failing test waits. In CI nobody watches, and the machine may be busy.
func waitLimit() time.Duration {
	if os.Getenv("CI") != "" {
		return 2 * time.Minute
	}
	return 30 * time.Second
}

// NewTab opens a blank tab in a fresh profile: 1280×720, English, light, with reduced motion.
// Links are taken relative to root.
func (b *Browser) NewTab(t Reporter, root string) *Tab {
	return newTab(b.ctx, t, root, chromedp.WithNewBrowserContext())
}

// Sibling opens another tab in the same profile, with the same BeforeLoad scripts. The two share
// their storage. Front says which is looked at.
func (tab *Tab) Sibling() *Tab {
	sibling := newTab(tab.ctx, tab.t, tab.root)
	for _, script := range tab.scripts {
		sibling.BeforeLoad(script)
	}
	return sibling
}

func newTab(parent context.Context, t Reporter, root string, options ...chromedp.ContextOption) *Tab {
	tab := &Tab{t: t, root: root, motion: "reduce"}
	ctx, closeTab := chromedp.NewContext(parent, append(options, chromedp.WithListener(tab.noteError))...)
	tab.ctx = ctx
	tab.t.Cleanup(func() {
		closeTab()
		for _, message := range tab.Errors() {
			tab.t.Errorf("in the browser's console: %s", message)
		}
	})
	if err := chromedp.Do(ctx); err != nil {
		tab.fail("opening a tab: %v", err)
	}
	return tab.Viewport(1280, 720).Language("en-US").Theme("light")
}

func (tab *Tab) noteError(event any) {
	var message string
	switch event := event.(type) {
	case *runtime.EventExceptionThrown:
		message = event.ExceptionDetails.Text
		if thrown := event.ExceptionDetails.Exception; thrown != nil {
			message += " " + thrown.Description
		}
	case *log.EventEntryAdded:
		if event.Entry.Level == "error" {
			message = event.Entry.Text + " " + event.Entry.URL
		}
	case *runtime.EventConsoleAPICalled:
		// Go writes its panics, and go-app its errors, with console.log.
		if event.Type == "error" || event.Type == "log" {
			for _, arg := range event.Args {
				message += strings.Trim(string(arg.Value), `"`) + arg.Description + " "
			}
		}
	}
	if strings.TrimSpace(message) != "" {
		tab.mu.Lock()
		defer tab.mu.Unlock()
		tab.errors = append(tab.errors, message)
	}
}

// ExpectErrors lets pass the console's errors that contain any of these texts.
func (tab *Tab) ExpectErrors(parts ...string) *Tab {
	tab.expected = append(tab.expected, parts...)
	return tab
}

// Errors returns the console's unexpected errors so far.
func (tab *Tab) Errors() []string {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(tab.errors), func(message string) bool {
		return slices.ContainsFunc(tab.expected, func(part string) bool { return strings.Contains(message, part) })
	})
}

// Run runs a chromedp action in the tab.
func Run[T any](tab *Tab, action chromedp.Action[T]) T {
	ctx, cancel := context.WithTimeout(tab.ctx, waitLimit())
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		tab.fail("%v", err)
	}
	return result
}

// Call sends the tab a command of the DevTools protocol.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	return Run(tab, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

// Viewport sets the size of the page in CSS pixels. Under 600 it is a touch screen's.
func (tab *Tab) Viewport(width, height int) *Tab {
	Run(tab, chromedp.EmulateViewport(int64(width), int64(height)))
	Call(tab, emulation.SetScrollbarsHidden, emulation.SetScrollbarsHiddenParams{Hidden: width < 600})
	Call(tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: width < 600})
	return tab
}

// Language sets the browser's language, such as "ko-KR".
func (tab *Tab) Language(tag string) *Tab {
	agent := Eval[string](tab, "navigator.userAgent")
	Call(tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: agent, AcceptLanguage: tag})
	return tab
}

// Theme sets the system's theme, "light" or "dark".
func (tab *Tab) Theme(theme string) *Tab {
	tab.theme = theme
	Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: theme},
		{Name: "prefers-reduced-motion", Value: tab.motion},
	}})
	return tab
}

// WithMotion lets the page animate, which a new tab asks it not to do. WaitStill waits for the end.
func (tab *Tab) WithMotion() *Tab {
	tab.motion = "no-preference"
	return tab.Theme(tab.theme)
}

// HoldAnimations is WithMotion, but on each later load every animation stands still until SeekAnimations.
func (tab *Tab) HoldAnimations() *Tab {
	return tab.WithMotion().BeforeLoad(`{
		const sheet = new CSSStyleSheet();
		sheet.replaceSync("*, ::before, ::after { animation-play-state: paused !important }");
		document.adoptedStyleSheets = [sheet];
		addEventListener("transitionrun", event => event.target.getAnimations().forEach(a => a.pause()));
	}`)
}

// SeekAnimations moves all animations on to one moment: a share, such as "0.5", of the time until the last one ends.
func (tab *Tab) SeekAnimations(share string) {
	tab.Do(`{
		const all = document.getAnimations(), end = Math.max(...all.map(a => a.effect.getComputedTiming().endTime));
		for (const a of all) a.currentTime = end * ` + share + `;
	}`)
	tab.Settle()
}

// BeforeLoad runs a script ahead of the page's own, on each later load.
func (tab *Tab) BeforeLoad(script string) *Tab {
	tab.scripts = append(tab.scripts, script)
	Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	return tab
}

// Front makes this the tab that the user looks at.
func (tab *Tab) Front() *Tab {
	Call(tab, page.BringToFront, cdp.Empty{})
	return tab
}
