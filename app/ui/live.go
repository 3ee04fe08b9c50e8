package ui

import (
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
}

// Render is the body of a component's Render method.
func (r *Renderer) Render(n *Node, lang say.Lang) app.UI {
	r.lang, r.slots, r.fields = lang, r.slots[:0], nil
	element := r.element(n, false)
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

func (r *Renderer) element(n *Node, inSVG bool) app.UI {
	n = n.resolve(r.lang, inSVG)
	switch {
	case n.component != nil:
		return n.component
	case n.tag == "":
		return app.Text(n.text)
	}
	element := app.Elem(n.tag)
	if inSVG = inSVG || n.tag == "svg"; inSVG {
		element.XMLNS("http://www.w3.org/2000/svg")
	}
	if n.class != "" {
		element.Attr("class", n.class)
	}
	for _, a := range n.attrs {
		element.Attr(a.name, a.in(r.lang))
	}
	for _, h := range n.handlers {
		r.listen(element, h, n.disabled)
	}
	if n.value != nil {
		r.fields = append(r.fields, n)
	}
	children := make([]app.UI, len(n.children))
	for i, child := range n.children {
		children[i] = r.element(child, inSVG)
	}
	return element.Body(children...)
}

func (r *Renderer) listen(element app.HTMLElem, h handler, disabled bool) {
	if disabled {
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
