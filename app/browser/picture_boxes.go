package browser

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// layers holds markup by the z-index at which CSS paints it.
type layers map[float64]string

// inFlow is the layer of all that is not positioned, which lies between the z-indexes -1 and 0.
const inFlow = -0.5

func (l layers) inOrder() (markup string) {
	for _, z := range slices.Sorted(maps.Keys(l)) {
		markup += l[z]
	}
	return markup
}

// layersOf draws an element. A stacking context is painted whole, with all the layers in it.
func layersOf(element app.Value) layers {
	s := styleOf(element)
	if unseen(element, s) {
		return nil
	}
	frame, l := frames(element, s), content(element, s)
	switch {
	case s.get("z-index") != "auto" || s.get("opacity") != "1" || s.moved():
		return layers{s.pixels("z-index"): tag("g", s.attributes("opacity"), frame, l.inOrder())}
	case s.get("position") != "static":
		l[0], l[inFlow] = frame+l[inFlow]+l[0], ""
	default:
		l[inFlow] = frame + l[inFlow]
	}
	return l
}

// clips counts the clipping paths, so that each has an ID of its own.
var clips int

func content(element app.Value, s style) layers {
	l := layers{}
	switch tagOf(element) {
	case "svg":
		return layers{inFlow: drawing(element, s)}
	case "input":
		l[inFlow] = typed(element, s)
	}
	for _, child := range itemsOf(element.Get("childNodes")) {
		if tagOf(child) == "" {
			l[inFlow] += words(child, s)
			continue
		}
		for z, markup := range layersOf(child) {
			l[z] += markup
		}
	}
	if s.get("overflow") != "visible" {
		clips++
		id := "clip" + strconv.Itoa(clips)
		for z, markup := range l {
			l[z] = tag("g", attributes("clip-path", "url(#"+id+")"), markup)
		}
		l[inFlow] += tag("clipPath", attributes("id", id), s.around(boxOf(element).snapped(), -s.pixels("border-left-width"), ""))
	}
	return l
}

func tagOf(node app.Value) string { return stringOf(node.Get("localName")) }

const transparent = "rgba(0, 0, 0, 0)"

// frames draws an element's ring, background, borders and outline. One that wraps has a box on each line.
func frames(element app.Value, s style) (markup string) {
	for _, measured := range itemsOf(element.Call("getClientRects")) {
		b := boxFrom(measured).snapped()
		if colour, spread, _ := strings.Cut(s.get("box-shadow"), " 0px 0px 0px "); numberIn(spread) > 0 {
			markup += s.around(b, numberIn(spread)/2, stroke(colour, "solid", numberIn(spread)))
		}
		if fill := s.get("background-color"); fill != transparent {
			markup += s.around(b, 0, attributes("fill", fill))
		}
		markup += s.borders(b)
		if pen, width := s.line("outline"); pen != "" {
			markup += s.around(b, s.pixels("outline-offset")+width/2, pen)
		}
	}
	return markup
}

func (s style) borders(b box) (markup string) {
	if pen, width := s.line("border-top"); pen != "" && s.get("border") != "" { // All four sides are alike.
		return s.around(b, -width/2, pen)
	}
	for _, side := range []string{"top", "bottom", "left", "right"} {
		pen, width := s.line("border-" + side)
		edges := map[string]box{
			"top": {b.x, b.y + width/2, b.width, 0}, "bottom": {b.x, b.y + b.height - width/2, b.width, 0},
			"left": {b.x + width/2, b.y, 0, b.height}, "right": {b.x + b.width - width/2, b.y, 0, b.height},
		}
		if pen != "" {
			markup += edges[side].diagonal(pen)
		}
	}
	return markup
}

// around draws a rectangle at a distance outside a box, with the corners that the style gives it.
func (s style) around(b box, by float64, paint string) string {
	radius := min(b.width, b.height) / 2
	if corner := s.get("border-top-left-radius"); !strings.HasSuffix(corner, "%") {
		radius = min(radius, numberIn(corner))
	}
	if radius > 0 {
		paint += attributes("rx", decimal(max(radius+by, 0)))
	}
	return box{b.x - by, b.y - by, b.width + 2*by, b.height + 2*by}.rect(paint)
}

// line returns the attributes that draw a line such as "border-top" or "outline", or "" if there is none.
func (s style) line(name string) (pen string, width float64) {
	width, colour, pattern := s.pixels(name+"-width"), s.get(name+"-color"), s.get(name+"-style")
	if width == 0 || colour == transparent || pattern == "none" {
		return "", 0
	}
	return stroke(colour, pattern, width), width
}

func stroke(colour, pattern string, width float64) string {
	var dashes string
	if pattern == "dashed" || pattern == "dotted" {
		dashes = decimal(2.5*width) + " " + decimal(2*width)
	}
	return attributes("fill", "none", "stroke", colour, "stroke-width", decimal(width), "stroke-dasharray", dashes)
}

type box struct{ x, y, width, height float64 }

func boxOf(measured app.Value) box { return boxFrom(measured.Call("getBoundingClientRect")) }

func boxFrom(r app.Value) box {
	return box{r.Get("x").Float(), r.Get("y").Float(), r.Get("width").Float(), r.Get("height").Float()}
}

// snapped moves the edges onto whole pixels, as a browser does so that thin lines stay sharp.
func (b box) snapped() box {
	x, y := math.Round(b.x), math.Round(b.y)
	return box{x, y, math.Round(b.x+b.width) - x, math.Round(b.y+b.height) - y}
}

func (b box) place() string {
	return attributes("x", decimal(b.x), "y", decimal(b.y), "width", decimal(b.width), "height", decimal(b.height))
}

func (b box) rect(paint string) string { return tag("rect", b.place()+paint) }

func (b box) diagonal(pen string) string {
	return tag("line", pen+attributes("x1", decimal(b.x), "y1", decimal(b.y), "x2", decimal(b.x+b.width), "y2", decimal(b.y+b.height)))
}
