package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Snapshot is a part of the page redrawn as plain SVG: boxes, text and paths, with no style sheet
// and no foreignObject, which slide programs do not draw.
type Snapshot struct {
	markup        string
	width, height float64
}

const unsaved = "[data-unsaved], .visually-hidden, title"

// TakeSnapshot redraws the first element that matches, on the colour of the page's cards, and as it
// is once every animation has ended.
func TakeSnapshot(selector string) (Snapshot, bool) {
	element := find(selector)
	if !element.Truthy() {
		return Snapshot{}, false
	}
	for animations, i := document().Call("getAnimations"), 0; i < animations.Length(); i++ {
		try(func() { animations.Index(i).Call("finish") }) // an endless one cannot be finished
	}
	area := boxOf(element).snapped()
	t := tracer{Builder: new(strings.Builder), pen: document().Call("createElement", "canvas").Call("getContext", "2d")}
	t.open("svg", "xmlns", "http://www.w3.org/2000/svg", "width", decimal(area.width), "height", decimal(area.height),
		"viewBox", decimal(area.x)+" "+decimal(area.y)+" "+decimal(area.width)+" "+decimal(area.height))
	t.rect(area, "fill", styleOf(root()).get("--card"))
	t.stack(element, styleOf(element))
	t.close("svg")
	return Snapshot{t.String(), area.width, area.height}, true
}

// SaveSVG downloads the snapshot as it is.
func (s Snapshot) SaveSVG(name string) { Download(name, "image/svg+xml", s.markup) }

// SavePNG downloads the snapshot at a width in pixels, and tells done whether that worked.
func (s Snapshot) SavePNG(name string, width int, done func(ok bool)) {
	image := app.Window().Get("Image").New()
	image.Set("src", urlOf(textBlob("image/svg+xml", s.markup)))
	settle(image.Call("decode"), func(_ app.Value, ok bool) {
		height := int(float64(width) * s.height / s.width)
		canvas := document().Call("createElement", "canvas")
		canvas.Set("width", width)
		canvas.Set("height", height)
		started := ok && try(func() {
			canvas.Call("getContext", "2d").Call("drawImage", image, 0, 0, width, height)
			canvas.Call("toBlob", onceWith(func(blob app.Value) {
				if blob.Truthy() {
					save(name, urlOf(blob))
				}
				done(blob.Truthy())
			}))
		})
		if !started {
			done(false)
		}
	})
}
