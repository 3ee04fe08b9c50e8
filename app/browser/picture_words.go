package browser

import (
	"html"
	"math"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const fontProperties = "font-family font-size font-weight font-style"

// words draws a text node a line at a time, each where the browser put it.
func words(node app.Value, s style) (markup string) {
	selected := document().Call("createRange")
	span := func(start, end int) string {
		selected.Call("setStart", node, start)
		selected.Call("setEnd", node, end)
		return selected.Call("toString").String()
	}
	for start, length := 0, node.Get("length").Int(); start < length; start++ {
		if strings.TrimSpace(span(start, start+1)) == "" {
			continue
		}
		text, place, end := span(start, start+1), boxOf(selected), start+1
		for next, height := end+1, place.height; next <= length; next++ {
			if longer := span(start, next); boxOf(selected).height > 1.5*height {
				break
			} else if longer == strings.TrimSpace(longer) {
				text, place, end = longer, boxOf(selected), next
			}
		}
		// The width is stated, so that a computer with other fonts keeps neighbouring words apart.
		markup += textLine(text, place, s, attributes("textLength", decimal(place.width), "lengthAdjust", "spacingAndGlyphs"))
		start = end - 1
	}
	return markup
}

// typed draws the text of a field, which is in no text node.
func typed(field app.Value, s style) string {
	place := boxOf(field)
	place.x += s.pixels("border-left-width") + s.pixels("padding-left") - field.Get("scrollLeft").Float()
	return textLine(field.Get("value").String(), place, s, "")
}

// textLine draws text in the middle of a box's height, with its underline or strike.
func textLine(text string, b box, s style, fit string) string {
	ruler, size := document().Call("createElement", "canvas").Call("getContext", "2d"), s.pixels("font-size")
	ruler.Set("font", s.get("font-size")+" "+s.get("font-family"))
	font := ruler.Call("measureText", "")
	baseline := math.Round(b.y + (b.height+font.Get("fontBoundingBoxAscent").Float()-font.Get("fontBoundingBoxDescent").Float())/2)
	own := attributes("x", decimal(b.x), "y", decimal(baseline), "fill", s.get("color"), "xml:space", "preserve")
	markup := tag("text", own+fit+s.attributes(fontProperties+" letter-spacing"), html.EscapeString(text))
	if below, drawn := map[string]float64{"underline": 0.25, "line-through": -0.3}[s.get("text-decoration-line")]; drawn {
		markup += box{b.x, baseline + below*size, b.width, 0}.diagonal(stroke(s.get("text-decoration-color"), s.get("text-decoration-style"), max(size/15, 1)))
	}
	return markup
}
