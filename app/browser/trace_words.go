package browser

import (
	"math"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const fontProperties = "font-family font-size font-weight font-style"

// words draws a text node a line at a time, each where the browser put it.
func (t *tracer) words(node app.Value, s style) {
	line := document().Call("createRange")
	span := func(start, end int) string {
		line.Call("setStart", node, start)
		line.Call("setEnd", node, end)
		return line.Call("toString").String()
	}
	for start, length := 0, node.Get("length").Int(); start < length; start++ {
		if strings.TrimSpace(span(start, start+1)) == "" {
			continue
		}
		text, place, end := span(start, start+1), boxOf(line), start+1
		for next, height := end+1, place.height; next <= length; next++ {
			if longer := span(start, next); boxOf(line).height > 1.5*height {
				break
			} else if longer == strings.TrimSpace(longer) {
				text, place, end = longer, boxOf(line), next
			}
		}
		// The width is stated, so that a computer with other fonts keeps neighbouring words apart.
		t.line(text, place, s, "textLength", decimal(place.width), "lengthAdjust", "spacingAndGlyphs")
		start = end - 1
	}
}

// typed draws the text of a field, which is in no text node.
func (t *tracer) typed(field app.Value, s style) {
	place := boxOf(field)
	place.x += s.pixels("border-left-width") + s.pixels("padding-left") - field.Get("scrollLeft").Float()
	t.line(field.Get("value").String(), place, s)
}

// line draws text in the middle of a box's height, with its underline or strike.
func (t *tracer) line(text string, b box, s style, attributes ...string) {
	size := s.pixels("font-size")
	t.pen.Set("font", s.get("font-size")+" "+s.get("font-family"))
	font := t.pen.Call("measureText", "")
	baseline := math.Round(b.y + (b.height+font.Get("fontBoundingBoxAscent").Float()-font.Get("fontBoundingBoxDescent").Float())/2)
	t.leaf("text", text, append(append(attributes, s.attributes(fontProperties+" letter-spacing")...),
		"x", decimal(b.x), "y", decimal(baseline), "fill", s.get("color"), "xml:space", "preserve")...)

	y := baseline + 0.25*size
	switch s.get("text-decoration-line") {
	case "line-through":
		y = baseline - 0.3*size
	case "none":
		return
	}
	t.segment(b.x, y, b.x+b.width, y, stroke(s.get("text-decoration-color"), s.get("text-decoration-style"), max(size/15, 1)))
}
