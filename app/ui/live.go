package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
)

// Renderer turns one component's nodes into go-app elements. Keep it in an unexported field.
//
// go-app holds on to an element's first handler, captured values and all. So the handler it gets is
// only a slot number, and the slots are filled anew by each render.
type Renderer struct {
	lang   say.Lang
	slots  []handler
	fields []*Node
	keyed  map[place]keyed
	memos  map[place]*memo
}

// place is a hash of the way from a component's root to an element.
type place uint64

func (p place) child(index int) place { return p*1_000_003 + place(index) + 1 }

// keyed is the element with a key that was last drawn at a place.
type keyed struct {
	key       string
	respelled bool
}

// tagFor spells a tag the other way each time that the key changes. go-app has no keys, and replaces
// an element only if its tag is another string. A browser takes DIV for div, and svg:g for g.
func (r *Renderer) tagFor(n *Node, at place, inSVG bool) string {
	if n.key == "" {
		return n.tag
	}
	if last := r.keyed[at]; last.key != n.key {
		r.keyed[at] = keyed{n.key, !last.respelled}
	}
	switch {
	case !r.keyed[at].respelled:
		return n.tag
	case inSVG:
		return "svg:" + n.tag
	}
	return strings.ToUpper(n.tag)
}

// Render is the body of a component's Render method.
func (r *Renderer) Render(n *Node, lang say.Lang) app.UI {
	if r.keyed == nil {
		r.keyed, r.memos = map[place]keyed{}, map[place]*memo{}
	}
	r.lang, r.slots, r.fields = lang, r.slots[:0], nil
	element := r.element(n, 0, false)
	if len(r.fields) > 0 {
		browser.AfterRender(r.fillFields)
	}
	return element
}

func (r *Renderer) fillFields() {
	for _, field := range r.fields {
		browser.SetValue(field.attr("id"), *field.value)
	}
}

func (r *Renderer) element(n *Node, at place, inSVG bool) app.UI {
	n = n.resolve(r.lang, inSVG)
	switch {
	case n.component != nil:
		return n.component
	case n.memo != nil:
		return r.memoized(n.memo, at)
	case n.tag == "":
		return app.Text(n.text)
	}
	inSVG = inSVG || n.tag == "svg"
	element := app.Elem(r.tagFor(n, at, inSVG))
	if inSVG {
		element.XMLNS("http://www.w3.org/2000/svg")
	}
	if n.class != "" {
		element.Attr("class", n.class)
	}
	for _, a := range n.attrs {
		element.Attr(a.name, a.in(r.lang))
	}
	for _, h := range n.handlers {
		r.listen(element, n, h)
	}
	if n.value != nil {
		r.fields = append(r.fields, n)
	}
	children := make([]app.UI, len(n.children))
	for i, child := range n.children {
		children[i] = r.element(child, at.child(i), inSVG)
	}
	return element.Body(children...)
}

// pressed is the page hook of the button or link that took the last click.
var pressed string

// press keeps the second half of a double click from a control that the first half has put under the pointer.
func (n *Node) press(run func(browser.Event)) func(browser.Event) {
	return func(e browser.Event) {
		if hook := n.attr("data-testid"); hook == pressed || !e.Repeated() {
			pressed = hook
			run(e)
		} else {
			e.PreventDefault()
		}
	}
}

func (r *Renderer) listen(element app.HTMLElem, n *Node, h handler) {
	if h.event == "click" && (n.tag == "button" || n.tag == "a") {
		h.run = n.press(h.run)
	}
	if n.disabled {
		h.run = browser.Event.PreventDefault
		if h.event == "keydown" {
			return
		}
	}
	slot, event := len(r.slots), h.event
	r.slots = append(r.slots, h)
	element.On(event, browser.Handler(func(e browser.Event) {
		// An element that is being removed can still send a last event, such as blur.
		if slot < len(r.slots) && r.slots[slot].event == event {
			r.slots[slot].run(e)
		}
	}), slot)
}
