package browser

import (
	"html"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const paintProperties = "fill fill-opacity stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin vector-effect opacity"

// shapesIn copies a drawing's children, with what CSS gave them written out.
func (t *tracer) shapesIn(parent app.Value) {
	for child := parent.Get("firstChild"); child.Truthy(); child = child.Get("nextSibling") {
		tag := stringOf(child.Get("localName"))
		if tag == "" {
			t.WriteString(html.EscapeString(stringOf(child.Get("data"))))
			continue
		}
		s, properties := styleOf(child), paintProperties
		if s.get("display") == "none" || child.Call("matches", unsaved).Bool() {
			continue
		}
		if tag == "text" || tag == "tspan" {
			properties += " text-anchor dominant-baseline " + fontProperties
		}
		t.open(tag, append(append(ownAttributes(child), s.attributes(properties)...), s.transform(child)...)...)
		t.shapesIn(child)
		t.close(tag)
	}
}

// transform returns a transform that came from CSS, as an attribute.
func (s style) transform(shape app.Value) []string {
	if s.get("transform") == "none" || shape.Call("hasAttribute", "transform").Bool() {
		return nil
	}
	x, y, _ := strings.Cut(strings.ReplaceAll(s.get("transform-origin"), "px", ""), " ")
	back := strings.ReplaceAll("-"+x+" -"+y, "--", "")
	return []string{"transform", "translate(" + x + " " + y + ") " + s.get("transform") + " translate(" + back + ")"}
}

// ownAttributes returns the attributes that give a shape its geometry.
func ownAttributes(shape app.Value) (pairs []string) {
	names := "viewBox preserveAspectRatio"
	if shape.Get("ownerSVGElement").Truthy() {
		names += " d points transform x y dx dy x1 y1 x2 y2 cx cy r rx ry width height"
	}
	for name := range strings.FieldsSeq(names) {
		if value := stringOf(shape.Call("getAttribute", name)); value != "" {
			pairs = append(pairs, name, value)
		}
	}
	return pairs
}
