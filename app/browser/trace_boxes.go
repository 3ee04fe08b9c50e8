package browser

import (
	"cmp"
	"html"
	"math"
	"slices"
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
	*strings.Builder
	pen    app.Value // a canvas context, which measures fonts
	clips  []string  // the IDs of those around the element being drawn
	lastID int
	layers []layer // drawn, and waiting for their turn in the stacking context
}

// layer is an element that CSS paints out of the document's order, by its z-index.
type layer struct {
	z      float64
	markup string
}

// aside returns what draw writes, and leaves it out of the picture.
func (t *tracer) aside(draw func()) string {
	outer := t.Builder
	t.Builder = new(strings.Builder)
	defer func() { t.Builder = outer }()
	draw()
	return t.String()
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

// stacks reports whether an element is a stacking context, which is painted whole with all the layers in it.
func (s style) stacks() bool {
	moved := func(property string) bool { return s.get(property) != "none" }
	return s.get("z-index") != "auto" || s.get("opacity") != "1" || slices.ContainsFunc([]string{"transform", "translate", "scale", "rotate"}, moved)
}

func (t *tracer) element(element app.Value) {
	s := styleOf(element)
	switch {
	case unseen(element, s):
	case s.stacks():
		t.raise(s.pixels("z-index"), func() { t.stack(element, s) })
	case s.get("position") != "static":
		t.raise(0, func() { t.frames(element, s); t.content(element, s) })
	default:
		t.frames(element, s)
		t.content(element, s)
	}
}

// raise draws a layer, inside the clips that hold where it stands in the document.
func (t *tracer) raise(z float64, draw func()) {
	i := len(t.layers) // ahead of the layers in it
	t.layers = append(t.layers, layer{z: z})
	markup := t.aside(func() {
		for _, id := range t.clips {
			t.open("g", "clip-path", "url(#"+id+")")
			defer t.close("g")
		}
		draw()
	})
	t.layers[i].markup = markup
}

// stack draws a stacking context: its frame, the layers under its content, that content, and the other layers.
func (t *tracer) stack(element app.Value, s style) {
	outer := t.layers
	t.layers = nil
	flow := layer{-0.5, t.aside(func() { t.content(element, s) })}
	layers := append(t.layers, flow)
	t.layers = outer
	slices.SortStableFunc(layers, func(a, b layer) int { return cmp.Compare(a.z, b.z) })
	t.open("g", "opacity", s.get("opacity"))
	t.frames(element, s)
	for _, layer := range layers {
		t.WriteString(layer.markup)
	}
	t.close("g")
}

// frames draws an element's box, of which one that wraps has one on each line.
func (t *tracer) frames(element app.Value, s style) {
	for boxes, i := element.Call("getClientRects"), 0; i < boxes.Length(); i++ {
		t.frame(boxFrom(boxes.Index(i)).snapped(), s)
	}
}

func (t *tracer) content(element app.Value, s style) {
	whole, tag := boxOf(element).snapped(), element.Get("localName").String()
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
		defer t.closeClip()
	}
	if tag == "input" {
		t.typed(element, s)
	}
	for child := element.Get("firstChild"); child.Truthy(); child = child.Get("nextSibling") {
		if child.Get("localName").Truthy() {
			t.element(child)
		} else {
			t.words(child, s)
		}
	}
}

func (t *tracer) openClip(b box, radius float64) {
	t.lastID++
	id := "clip" + strconv.Itoa(t.lastID)
	t.clips = append(t.clips, id)
	t.open("clipPath", "id", id)
	t.rect(b, "rx", decimal(max(radius, 0)))
	t.close("clipPath")
	t.open("g", "clip-path", "url(#"+id+")")
}

func (t *tracer) closeClip() {
	t.clips = t.clips[:len(t.clips)-1]
	t.close("g")
}
