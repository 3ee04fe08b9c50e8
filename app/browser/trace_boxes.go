package browser

import (
	"html"
	"math"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

type box struct{ x, y, width, height float64 }

func boxOf(measured app.Value) box { return boxFrom(measured.Call("getBoundingClientRect")) }

func boxFrom(r app.Value) box {
	return box{r.Get("x").Float(), r.Get("y").Float(), r.Get("width").Float(), r.Get("height").Float()}
}

func (b box) grown(by float64) box { return box{b.x - by, b.y - by, b.width + 2*by, b.height + 2*by} }

// snapped moves the edges onto whole pixels, as a browser does so that thin lines stay sharp.
func (b box) snapped() box {
	x, y := math.Round(b.x), math.Round(b.y)
	return box{x, y, math.Round(b.x+b.width) - x, math.Round(b.y+b.height) - y}
}

func (b box) place() []string {
	return []string{"x", decimal(b.x), "y", decimal(b.y), "width", decimal(b.width), "height", decimal(b.height)}
}

type style struct{ js app.Value }

func styleOf(element app.Value) style { return style{app.Window().Call("getComputedStyle", element)} }

func (s style) get(property string) string { return stringOf(s.js.Call("getPropertyValue", property)) }

func (s style) pixels(property string) float64 { return numberIn(s.get(property)) }

// numberIn reads a value such as "2px" or "50%", and takes a word such as "auto" for 0.
func numberIn(value string) float64 {
	number, _ := strconv.ParseFloat(strings.TrimRight(value, "px%"), 64)
	return number
}

// attributes returns properties as SVG's attributes of the same names.
func (s style) attributes(properties string) (pairs []string) {
	for property := range strings.FieldsSeq(properties) {
		pairs = append(pairs, property, strings.ReplaceAll(s.get(property), "px", ""))
	}
	return pairs
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }

type tracer struct {
	strings.Builder
	pen   app.Value // a canvas context, which measures fonts
	clips int
}

func (t *tracer) open(tag string, attributes ...string) {
	t.WriteString("<" + tag)
	for i := 0; i < len(attributes); i += 2 {
		t.WriteString(" " + attributes[i] + `="` + html.EscapeString(attributes[i+1]) + `"`)
	}
	t.WriteString(">")
}

func (t *tracer) close(tag string) { t.WriteString("</" + tag + ">") }

func (t *tracer) leaf(tag, text string, attributes ...string) {
	t.open(tag, attributes...)
	t.WriteString(html.EscapeString(text))
	t.close(tag)
}

func (t *tracer) rect(b box, attributes ...string) {
	t.leaf("rect", "", append(b.place(), attributes...)...)
}

func (t *tracer) segment(x1, y1, x2, y2 float64, stroke []string) {
	t.leaf("line", "", append(stroke, "x1", decimal(x1), "y1", decimal(y1), "x2", decimal(x2), "y2", decimal(y2))...)
}

func unseen(element app.Value, s style) bool {
	return s.get("display") == "none" || s.get("visibility") == "hidden" || s.get("opacity") == "0" || element.Call("matches", unsaved).Bool()
}

func (t *tracer) element(element app.Value) {
	s, tag := styleOf(element), element.Get("localName").String()
	if unseen(element, s) {
		return
	}
	if opacity := s.get("opacity"); opacity != "1" {
		t.open("g", "opacity", opacity)
		defer t.close("g")
	}
	// An element that wraps has a box on each line.
	for boxes, i := element.Call("getClientRects"), 0; i < boxes.Length(); i++ {
		t.frame(boxFrom(boxes.Index(i)).snapped(), s)
	}
	whole := boxOf(element).snapped()
	if tag == "svg" {
		left, top := s.pixels("padding-left"), s.pixels("padding-top")
		inner := box{whole.x + left, whole.y + top, whole.width - left - s.pixels("padding-right"), whole.height - top - s.pixels("padding-bottom")}
		t.open("svg", append(inner.place(), append(ownAttributes(element), s.attributes("overflow")...)...)...)
		t.shapesIn(element)
		t.close("svg")
		return
	}
	if s.get("overflow") != "visible" {
		border := s.pixels("border-left-width")
		t.openClip(whole.grown(-border), s.radius(whole)-border)
		defer t.close("g")
	}
	if tag == "input" {
		t.typed(element, s)
	}
	for _, child := range inPaintingOrder(element) {
		if child.Get("localName").Truthy() {
			t.element(child)
		} else {
			t.words(child, s)
		}
	}
}

func (t *tracer) openClip(b box, radius float64) {
	t.clips++
	id := "clip" + strconv.Itoa(t.clips)
	t.open("clipPath", "id", id)
	t.rect(b, "rx", decimal(max(radius, 0)))
	t.close("clipPath")
	t.open("g", "clip-path", "url(#"+id+")")
}

// inPaintingOrder returns an element's children, with those that are positioned over the others.
func inPaintingOrder(parent app.Value) (children []app.Value) {
	var raised []app.Value
	for child := parent.Get("firstChild"); child.Truthy(); child = child.Get("nextSibling") {
		if child.Get("localName").Truthy() && styleOf(child).get("position") != "static" {
			raised = append(raised, child)
		} else {
			children = append(children, child)
		}
	}
	return append(children, raised...)
}
