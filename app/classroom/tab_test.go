package classroom_test

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// tab is a page that is used through its hooks, with no browser.
type tab struct {
	*lab.Page
	t *testing.T
}

func openTab(t *testing.T, address string) tab {
	path, fragment, _ := strings.Cut(address, "#")
	return tab{lab.NewPage(pages.Site(), path, link.Parse(fragment), say.EN), t}
}

// typedText is an event, its target and the target's value at once.
type typedText struct {
	app.Value
	text string
}

func (v typedText) Get(string) app.Value          { return v }
func (v typedText) Call(string, ...any) app.Value { return v }
func (v typedText) Type() app.Type                { return app.TypeString }
func (v typedText) Truthy() bool                  { return v.text != "" }
func (v typedText) String() string                { return v.text }
func (v typedText) Int() int                      { return 1 }

func (p tab) send(hook, event, text string) {
	p.t.Helper()
	var made browser.Event
	browser.Handler(func(e browser.Event) { made = e })(nil, app.Event{Value: typedText{text: text}})
	if !ui.Dispatch(p.Draw(), hook, event, made) {
		p.t.Fatalf("there is no %s at %s#%.200s", hook, p.Path(), p.State())
	}
	p.Refresh()
}

func (p tab) click(hooks ...string) tab {
	p.t.Helper()
	for _, hook := range hooks {
		p.send(hook, "click", "")
	}
	return p
}

func (p tab) write(hook, text string) tab {
	p.t.Helper()
	p.send(hook, "input", text)
	return p
}

// submit types into a field and presses Enter.
func (p tab) submit(hook, text string) tab {
	p.t.Helper()
	p.write(hook, text).send(hook, "submit", "")
	return p
}

func (p tab) goTo(address string) tab {
	path, fragment, _ := strings.Cut(address, "#")
	p.Go(path, link.Parse(fragment))
	return p
}

func (p tab) markup() string { return html.UnescapeString(ui.HTML(p.Draw(), p.Lang())) }

func (p tab) shows(texts ...string) tab {
	p.t.Helper()
	for _, text := range texts {
		if !strings.Contains(p.markup(), text) {
			p.t.Errorf("%s#%.200s does not show %q", p.Path(), p.State(), text)
		}
	}
	return p
}

func (p tab) hides(texts ...string) tab {
	p.t.Helper()
	for _, text := range texts {
		if strings.Contains(p.markup(), text) {
			p.t.Errorf("%s#%.200s shows %q", p.Path(), p.State(), text)
		}
	}
	return p
}

func (p tab) toLastScreen() tab { return p.click("lesson-count", "go-hand-in") }

var resultKey = regexp.MustCompile(`#result=([\w.-]+)`)

// handIn makes the link on the last screen, and returns what it holds.
func (p tab) handIn(name string) handin.HandIn {
	p.t.Helper()
	packed := resultKey.FindStringSubmatch(p.submit("student-name", name).markup())
	if packed == nil {
		p.t.Fatal("there is no hand-in link")
	}
	h, _, err := handin.Unpack(packed[1])
	if err != nil {
		p.t.Fatal(err)
	}
	return h
}
