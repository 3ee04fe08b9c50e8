package browser

import (
	"html"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// SaveSVG downloads a picture of the first element that matches.
func SaveSVG(selector, name string) { Download(name, "image/svg+xml", pictureOf(first(selector))) }

// SavePNG downloads that picture at a width in pixels.
func SavePNG(selector, name string, width float64, failed func()) {
	shown, image := boxOf(first(selector)), global("Image").New()
	image.Set("src", urlOf(textBlob("image/svg+xml", pictureOf(first(selector)))))
	settle(image.Call("decode"), func(_ app.Value, ok bool) {
		height := int(width * shown.height / shown.width)
		canvas := document().Call("createElement", "canvas")
		canvas.Set("width", width)
		canvas.Set("height", height)
		started := ok && try(func() {
			canvas.Call("getContext", "2d").Call("drawImage", image, 0, 0, width, height)
			canvas.Call("toBlob", onceWith(func(blob app.Value) {
				if blob.Truthy() {
					save(name, urlOf(blob))
				} else {
					failed()
				}
			}))
		})
		if !started {
			failed()
		}
	})
}

// pictureOf redraws an element as plain SVG: boxes, text and paths, with no style sheet and no
// foreignObject, which slide programs do not draw. It stands on the colour of the page's cards, as it
// is once every animation has ended.
func pictureOf(element app.Value) string {
	for _, animation := range itemsOf(document().Call("getAnimations")) {
		try(func() { animation.Call("finish") }) // An endless one cannot be finished.
	}
	area, s := boxOf(element).snapped(), styleOf(element)
	width, height := decimal(area.width), decimal(area.height)
	viewBox := decimal(area.x) + " " + decimal(area.y) + " " + width + " " + height
	return tag("svg", attributes("xmlns", "http://www.w3.org/2000/svg", "width", width, "height", height, "viewBox", viewBox),
		area.rect(attributes("fill", s.get("--card"))), frames(element, s), content(element, s).inOrder())
}

func tag(name, attributes string, inside ...string) string {
	return "<" + name + attributes + ">" + strings.Join(inside, "") + "</" + name + ">"
}

// attributes writes names and values, which it takes in turn, and leaves out those with no value.
func attributes(pairs ...string) (written string) {
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			written += " " + pairs[i] + `="` + html.EscapeString(pairs[i+1]) + `"`
		}
	}
	return written
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }

// style is all that CSS has given an element.
type style struct{ js app.Value }

func styleOf(element app.Value) style { return style{app.Window().Call("getComputedStyle", element)} }

func (s style) get(property string) string { return stringOf(s.js.Call("getPropertyValue", property)) }

func (s style) pixels(property string) float64 { return numberIn(s.get(property)) }

// numberIn reads a value such as "2px" or "50%", and takes a word such as "auto" for 0.
func numberIn(value string) float64 {
	number, _ := strconv.ParseFloat(strings.TrimRight(value, "px%"), 64)
	return number
}

// attributes writes properties as SVG's attributes of the same names.
func (s style) attributes(properties string) (written string) {
	for property := range strings.FieldsSeq(properties) {
		written += attributes(property, strings.ReplaceAll(s.get(property), "px", ""))
	}
	return written
}

func (s style) moved() bool {
	return s.get("transform") != "none" || s.get("translate") != "none" || s.get("scale") != "none" || s.get("rotate") != "none"
}

func unseen(element app.Value, s style) bool {
	return s.get("display") == "none" || s.get("visibility") == "hidden" || s.get("opacity") == "0" ||
		element.Call("matches", "[data-unsaved], .visually-hidden, title").Bool()
}
