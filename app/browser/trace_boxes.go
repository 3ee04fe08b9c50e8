package browser

import (
	"html"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

type box struct{ x, y, width, height float64 }

func boxOf(measured app.Value) box {
	r := measured.Call("getBoundingClientRect")
	return box{r.Get("x").Float(), r.Get("y").Float(), r.Get("width").Float(), r.Get("height").Float()}
}

func (b box) place() []string {
	return []string{"x", decimal(b.x), "y", decimal(b.y), "width", decimal(b.width), "height", decimal(b.height)}
}

type style struct{ js app.Value }

func styleOf(element app.Value) style { return style{app.Window().Call("getComputedStyle", element)} }

func (s style) get(property string) string { return stringOf(s.js.Call("getPropertyValue", property)) }

func (s style) pixels(property string) float64 {
	return app.Window().Call("parseFloat", s.get(property)).Float()
}

// attributes returns properties as SVG's attributes of the same names.
func (s style) attributes(properties string) (pairs []string) {
	for property := range strings.FieldsSeq(properties) {
		pairs = append(pairs, property, strings.ReplaceAll(s.get(property), "px", ""))
	}
	return pairs
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }

type tracer struct{ strings.Builder }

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

func (t *tracer) element(element app.Value) {
	s := styleOf(element)
	if s.get("display") == "none" || s.get("visibility") == "hidden" || element.Call("matches", unsaved).Bool() {
		return
	}
	if element.Get("localName").String() == "svg" {
		t.open("svg", append(boxOf(element).place(), append(ownAttributes(element), s.attributes("overflow opacity")...)...)...)
		t.shapesIn(element)
		t.close("svg")
		return
	}
	t.frame(boxOf(element), s)
	for child := element.Get("firstChild"); child.Truthy(); child = child.Get("nextSibling") {
		if child.Get("localName").Truthy() {
			t.element(child)
		} else {
			t.words(child, s)
		}
	}
}

const transparent = "rgba(0, 0, 0, 0)"

// frame draws an element's background and borders.
func (t *tracer) frame(b box, s style) {
	radius := min(s.pixels("border-top-left-radius"), b.width/2, b.height/2)
	if strings.HasSuffix(s.get("border-top-left-radius"), "%") {
		radius = min(b.width, b.height) / 2
	}
	if fill := s.get("background-color"); fill != transparent {
		t.rect(b, "rx", decimal(radius), "fill", fill)
	}
	sides := [4]string{"top", "right", "bottom", "left"}
	corners := [5][2]float64{{b.x, b.y}, {b.x + b.width, b.y}, {b.x + b.width, b.y + b.height}, {b.x, b.y + b.height}, {b.x, b.y}}
	if top := s.border("top"); top != nil && s.get("border-top") == s.get("border-bottom") && s.get("border-top") == s.get("border-left") {
		inset := s.pixels("border-top-width") / 2
		t.rect(box{b.x + inset, b.y + inset, b.width - 2*inset, b.height - 2*inset}, append(top, "rx", decimal(radius))...)
		return
	}
	for i, side := range sides {
		if stroke := s.border(side); stroke != nil {
			from, to := corners[i], corners[i+1]
			t.leaf("line", "", append(stroke, "x1", decimal(from[0]), "y1", decimal(from[1]), "x2", decimal(to[0]), "y2", decimal(to[1]))...)
		}
	}
}

// border returns the attributes that draw one side's border, or nil if it has none.
func (s style) border(side string) []string {
	width, colour := s.pixels("border-"+side+"-width"), s.get("border-"+side+"-color")
	if width == 0 || colour == transparent {
		return nil
	}
	stroke := []string{"fill", "none", "stroke", colour, "stroke-width", decimal(width)}
	if s.get("border-"+side+"-style") != "solid" {
		stroke = append(stroke, "stroke-dasharray", decimal(2.5*width)+" "+decimal(2*width))
	}
	return stroke
}

const fontProperties = "font-family font-size font-weight font-style"

// words draws a text node a line at a time, each where the browser put it.
func (t *tracer) words(node app.Value, s style) {
	line := document().Call("createRange")
	line.Call("selectNodeContents", node)
	for start, length := 0, node.Get("length").Int(); start < length; {
		end := start + 1
		line.Call("setStart", node, start)
		line.Call("setEnd", node, end)
		for height := boxOf(line).height; end < length; end++ {
			if line.Call("setEnd", node, end+1); height > 0 && boxOf(line).height > 1.5*height {
				line.Call("setEnd", node, end)
				break
			}
		}
		if b, text := boxOf(line), line.Call("toString").String(); strings.TrimSpace(text) != "" {
			baseline := b.y + b.height/2 + 0.35*s.pixels("font-size")
			t.leaf("text", strings.TrimRight(text, "\n"), append(s.attributes(fontProperties),
				"x", decimal(b.x), "y", decimal(baseline), "fill", s.get("color"), "xml:space", "preserve")...)
		}
		start = end
	}
}
