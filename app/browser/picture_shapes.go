package browser

import (
	"html"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const (
	paintProperties = "fill fill-opacity stroke stroke-opacity stroke-width stroke-dasharray stroke-dashoffset paint-order stroke-linecap stroke-linejoin opacity"
	placeAttributes = "points pathLength x y dx x1 y1 x2 y2 cx cy r rx ry width height"
)

// drawing copies an <svg> to the place of its content.
func drawing(svg app.Value, s style) string {
	b, left, top := boxOf(svg).snapped(), s.pixels("padding-left"), s.pixels("padding-top")
	b = box{b.x + left, b.y + top, b.width - left - s.pixels("padding-right"), b.height - top - s.pixels("padding-bottom")}
	return tag("svg", b.place()+copied(svg, "viewBox preserveAspectRatio")+s.attributes("overflow"), shapesIn(svg))
}

func copied(element app.Value, names string) (written string) {
	for name := range strings.FieldsSeq(names) {
		written += attributes(name, attributeOf(element, name))
	}
	return written
}

// shapesIn copies a drawing's children, with what CSS gave them written out.
func shapesIn(parent app.Value) (markup string) {
	for _, child := range itemsOf(parent.Get("childNodes")) {
		if name := tagOf(child); name == "" {
			markup += html.EscapeString(stringOf(child.Get("data")))
		} else if s := styleOf(child); !unseen(child, s) {
			markup += tag(name, copied(child, placeAttributes)+s.attributes(paintProperties)+portable(child, s), shapesIn(child))
		}
	}
	return markup
}

// portable writes the rest of a shape's attributes. It does without dominant-baseline and vector-effect
// where it can, since slide programs ignore both.
func portable(shape app.Value, s style) (written string) {
	name, path, dy, transform := tagOf(shape), attributeOf(shape, "d"), attributeOf(shape, "dy"), transformOf(shape, s)
	if name == "text" && dy == "" && s.get("dominant-baseline") == "central" {
		dy = "0.35em"
	}
	switch {
	case name == "text" || name == "tspan":
		written = s.attributes("text-anchor " + fontProperties)
	case s.get("vector-effect") == "none":
	case path == "" || strings.ContainsAny(path, "Aa"):
		written = s.attributes("vector-effect")
	default:
		m := shape.Call("getScreenCTM")
		x, y := math.Hypot(m.Get("a").Float(), m.Get("b").Float()), math.Hypot(m.Get("c").Float(), m.Get("d").Float())
		path = stretch(path, x, y)
		transform += "scale(" + strconv.FormatFloat(1/x, 'g', 8, 64) + " " + strconv.FormatFloat(1/y, 'g', 8, 64) + ")"
	}
	return written + attributes("d", path, "dy", dy, "transform", transform)
}

// transformOf returns how a shape is moved within its parent, whether by an attribute or by CSS.
func transformOf(shape app.Value, s style) string {
	if tagOf(shape) == "tspan" || !s.moved() && attributeOf(shape, "transform") == "" {
		return ""
	}
	matrix := shape.Get("parentNode").Call("getScreenCTM").Call("inverse").Call("multiply", shape.Call("getScreenCTM"))
	return global("DOMMatrix").Call("fromMatrix", matrix).Call("toString").String() + " "
}

// stretch scales path data that has no arcs.
func stretch(data string, x, y float64) string {
	var out strings.Builder
	for data != "" {
		command, rest := data[0], strings.TrimLeftFunc(data[1:], func(r rune) bool { return !unicode.IsLetter(r) })
		scales := [2]float64{x, y}
		switch command {
		case 'H', 'h':
			scales[1] = x
		case 'V', 'v':
			scales[0] = y
		}
		out.WriteByte(command)
		for i, number := range strings.Fields(numbersApart.Replace(data[1 : len(data)-len(rest)])) {
			out.WriteString(decimal(numberIn(number)*scales[i%2]) + " ")
		}
		data = rest
	}
	return out.String()
}

var numbersApart = strings.NewReplacer(",", " ", "-", " -")
