package browser

import (
	"html"
	"math"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const paintProperties = "fill fill-opacity stroke stroke-opacity stroke-width stroke-dasharray stroke-dashoffset paint-order stroke-linecap stroke-linejoin opacity"

// shapesIn copies a drawing's children, with what CSS gave them written out.
func (t *tracer) shapesIn(parent app.Value) {
	for child := parent.Get("firstChild"); child.Truthy(); child = child.Get("nextSibling") {
		tag := stringOf(child.Get("localName"))
		if tag == "" {
			t.WriteString(html.EscapeString(stringOf(child.Get("data"))))
			continue
		}
		s, properties := styleOf(child), paintProperties
		if unseen(child, s) {
			continue
		}
		if tag == "text" || tag == "tspan" {
			properties += " text-anchor " + fontProperties
		}
		t.open(tag, append(geometry(child, tag, s), s.attributes(properties)...)...)
		t.shapesIn(child)
		t.close(tag)
	}
}

// geometry places a shape without dominant-baseline or vector-effect where it can, since slide
// programs ignore both.
func geometry(shape app.Value, tag string, s style) []string {
	own := append(ownAttributes(shape), transform(shape, tag)...)
	switch steady := s.get("vector-effect") == "non-scaling-stroke"; {
	case tag == "text" && s.get("dominant-baseline") == "central" && !shape.Call("hasAttribute", "dy").Bool():
		return append(own, "dy", "0.35em")
	case steady && tag == "path" && len(own) == 2 && !strings.ContainsAny(own[1], "Aa"):
		matrix := shape.Call("getScreenCTM")
		x, y := matrix.Get("a").Float(), matrix.Get("d").Float()
		undo := strconv.FormatFloat(1/x, 'g', 8, 64) + " " + strconv.FormatFloat(1/y, 'g', 8, 64)
		return []string{"d", stretch(own[1], x, y), "transform", "scale(" + undo + ")"}
	case steady:
		return append(own, "vector-effect", "non-scaling-stroke")
	}
	return own
}

// stretch scales path data that has no arcs.
func stretch(data string, x, y float64) string {
	var out strings.Builder
	var scales [2]float64
	for count := 0; data != ""; {
		size := 1
		switch c := data[0]; {
		case c == ' ' || c == ',':
		case c >= 'A':
			out.WriteByte(c)
			count, scales = 0, [2]float64{x, y}
			if c == 'H' || c == 'h' {
				scales[1] = x
			} else if c == 'V' || c == 'v' {
				scales[0] = y
			}
		default:
			size = len(data) - len(strings.TrimLeft(data[1:], "0123456789."))
			number, _ := strconv.ParseFloat(data[:size], 64)
			out.WriteString(decimal(number*scales[count%2]) + " ")
			count++
		}
		data = data[size:]
	}
	return out.String()
}

// transform returns how a shape is moved within its parent, whether by an attribute or by CSS.
func transform(shape app.Value, tag string) []string {
	if tag == "tspan" || !shape.Get("getScreenCTM").Truthy() {
		return nil
	}
	matrix := shape.Get("parentNode").Call("getScreenCTM").Call("inverse").Call("multiply", shape.Call("getScreenCTM"))
	values := ""
	for _, name := range "abcdef" {
		values += " " + strconv.FormatFloat(math.Round(matrix.Get(string(name)).Float()*1e3)/1e3, 'f', -1, 64)
	}
	if strings.ReplaceAll(values, "-0", "0") == " 1 0 0 1 0 0" {
		return nil
	}
	return []string{"transform", "matrix(" + values[1:] + ")"}
}

// ownAttributes returns the attributes that give a shape its geometry.
func ownAttributes(shape app.Value) (pairs []string) {
	names := "viewBox preserveAspectRatio"
	if shape.Get("ownerSVGElement").Truthy() {
		names += " d points pathLength x y dx dy x1 y1 x2 y2 cx cy r rx ry width height"
	}
	for name := range strings.FieldsSeq(names) {
		if value := stringOf(shape.Call("getAttribute", name)); value != "" {
			pairs = append(pairs, name, value)
		}
	}
	return pairs
}
