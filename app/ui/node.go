// Package ui describes a piece of a page, once for both go-app and the prerenderer.
//
// It answers go-app's quirks in one place: handlers are always those of the latest render, a field's
// text is never trimmed, SVG needs no namespace, a nil child keeps its siblings in place, and
// sentences are put into the reader's language only when drawn.
package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
)

// Node is an element, a text or a component. A nil Node is nothing.
type Node struct {
	tag       string
	class     string
	key       string
	attrs     []attr
	handlers  []handler
	children  []*Node
	text      string
	words     *say.Text
	value     *string
	disabled  bool
	component Drawer
	memo      *memo
}

type attr struct {
	name, value string
	words       *say.Text
}

type handler struct {
	event string
	run   func(browser.Event)
}

// Drawer is a go-app component that can also be prerendered. go-app draws it again only when one of
// its exported fields has changed.
type Drawer interface {
	app.Composer
	Draw() *Node
}

// Component places a go-app component.
func Component(c Drawer) *Node { return &Node{component: c} }

// Text is a text that no language changes: a number, a formula, or what a user typed.
//
//go:noinline
func Text(s string) *Node { return &Node{text: s} }

// Say is a sentence or label, with its styles.
//
//go:noinline
func Say(words say.Text) *Node { return &Node{words: &words} }

// El is any HTML or SVG element. The builders are kept from being inlined because their thousand
// call sites would otherwise swell the WASM.
//
//go:noinline
func El(tag, class string, children ...*Node) *Node {
	return &Node{tag: tag, class: class, children: append([]*Node(nil), children...)}
}

// If returns the node, or nothing.
func If(shown bool, n *Node) *Node {
	if !shown {
		return nil
	}
	return n
}

//go:noinline
func (n *Node) Add(children ...*Node) *Node {
	n.children = append(n.children, children...)
	return n
}

// Key tells an element from the one that stood in its place before. When the key changes, the element
// and all in it are made anew: animations start again, and components and fields keep nothing.
func (n *Node) Key(key string) *Node {
	n.key = key
	return n
}

//go:noinline
func (n *Node) Attr(name, value string) *Node {
	n.attrs = append(n.attrs, attr{name: name, value: value})
	return n
}

// AttrIf sets an attribute, or leaves it out.
//
//go:noinline
func (n *Node) AttrIf(set bool, name, value string) *Node {
	if set {
		n.Attr(name, value)
	}
	return n
}

// AttrSay sets an attribute in the reader's language.
//
//go:noinline
func (n *Node) AttrSay(name string, words say.Text) *Node {
	n.attrs = append(n.attrs, attr{name: name, words: &words})
	return n
}

// ClassIf adds a class, or leaves it out.
//
//go:noinline
func (n *Node) ClassIf(set bool, class string) *Node {
	if set {
		n.class = strings.TrimSpace(n.class + " " + class)
	}
	return n
}

// Class adds a class.
func (n *Node) Class(class string) *Node { return n.ClassIf(true, class) }

// On handles an event. The page is drawn again afterwards.
//
//go:noinline
func (n *Node) On(event string, run func(browser.Event)) *Node {
	n.handlers = append(n.handlers, handler{event, run})
	return n
}

// OnClick handles a click.
//
//go:noinline
func (n *Node) OnClick(run func()) *Node { return n.On("click", func(browser.Event) { run() }) }

// Field makes an input, textarea or select hold the value, and reports each edit. The id must be
// unique on the page. Without edited, the field is read-only.
func (n *Node) Field(id, value string, edited func(text string)) *Node {
	n.Value(id, value)
	if edited == nil {
		return n.Attr("readonly", "true")
	}
	return n.On("input", func(e browser.Event) { edited(e.Value()) })
}

// Value makes a field hold a text, and leaves its edits to the handler of an element around it.
func (n *Node) Value(id, value string) *Node {
	n.value = &value
	return n.Attr("id", id)
}

// Disabled makes a control ignore events. It keeps the focus, as a disabled element would not.
func (n *Node) Disabled(disabled bool) *Node {
	n.disabled = disabled
	return n.AttrIf(disabled, "aria-disabled", "true")
}

// Pressed marks a button as a toggle, on or off.
func (n *Node) Pressed(on bool) *Node { return n.Attr("aria-pressed", strconv.FormatBool(on)) }

// Cue ties an element to a beat of the step, from 1. While a step plays, the element's animations wait
// for that beat: see static/css/views/beats.css.
func (n *Node) Cue(beat int) *Node { return n.Attr("data-cue", say.N(beat)) }

// Number gives CSS a number from 0 to 9 as --n, since the page allows no inline style.
func (n *Node) Number(number int) *Node { return n.Attr("data-number", say.N(number)) }

// Test sets the page hook data-testid.
func (n *Node) Test(id string) *Node { return n.Attr("data-testid", id) }

// Label names the element for screen readers.
func (n *Node) Label(words say.Text) *Node { return n.AttrSay("aria-label", words) }

// Tip names a control that shows only an icon, for screen readers and on hover.
func (n *Node) Tip(words say.Text) *Node { return n.Label(words).AttrSay("title", words) }

// Group makes the element a named group of controls.
func (n *Node) Group(name say.Text) *Node { return n.Attr("role", "group").Label(name) }

// Picture makes the element one image, with this text equivalent.
func (n *Node) Picture(equivalent say.Text) *Node { return n.Attr("role", "img").Label(equivalent) }

// Decorative hides the element from screen readers.
func (n *Node) Decorative() *Node { return n.Attr("aria-hidden", "true") }

// resolve returns a node with words as plain text, or as one element around styled spans.
func (n *Node) resolve(lang say.Lang, inSVG bool) *Node {
	if n == nil {
		return &Node{}
	}
	if n.words == nil {
		return n
	}
	spans, tag := n.words.Spans(lang), "span"
	if len(spans) == 1 && spans[0].Style == "" {
		return Text(spans[0].Text)
	}
	if inSVG {
		tag = "tspan"
	}
	whole := El(tag, "")
	for _, span := range spans {
		if span.Style == "" {
			whole.Add(Text(span.Text))
		} else {
			whole.Add(El(tag, "say-"+span.Style, Text(span.Text)))
		}
	}
	return whole
}

func (a attr) in(lang say.Lang) string {
	if a.words != nil {
		return a.words.In(lang)
	}
	return a.value
}

func (n *Node) attr(name string) string {
	for _, a := range n.attrs {
		if a.name == name {
			return a.value
		}
	}
	return ""
}
