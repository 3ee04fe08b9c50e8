package ui

import (
	"math"
	"strconv"
	"strings"
)

// SVG is a drawing of the given size in its own units, which CSS scales.
func SVG(class string, width, height float64, children ...*Node) *Node {
	return El("svg", class, children...).Attr("viewBox", Numbers(0, 0, width, height))
}

// Path draws path data, such as "M" + Numbers(x, y).
func Path(class, data string) *Node { return El("path", class).Attr("d", data) }

func Circle(class string, x, y, radius float64) *Node {
	return El("circle", class).Attr("cx", Numbers(x)).Attr("cy", Numbers(y)).Attr("r", Numbers(radius))
}

// Rect draws a rectangle with rounded corners.
func Rect(class string, x, y, width, height, radius float64) *Node {
	return at(El("rect", class), x, y).
		Attr("width", Numbers(width)).Attr("height", Numbers(height)).Attr("rx", Numbers(radius))
}

// TextAt draws text, centred on the point unless CSS says otherwise.
func TextAt(class string, x, y float64, text *Node) *Node { return at(El("text", class, text), x, y) }

func at(n *Node, x, y float64) *Node { return n.Attr("x", Numbers(x)).Attr("y", Numbers(y)) }

// Arrowhead draws a triangle with its tip at x, y, pointing away from fromX, fromY.
func Arrowhead(class string, fromX, fromY, x, y, size float64) *Node {
	length := max(math.Hypot(x-fromX, y-fromY), 1e-9)
	dx, dy := (x-fromX)/length*size, (y-fromY)/length*size
	return Path(class, "M"+Numbers(x, y, x-dx-dy/2, y-dy+dx/2, x-dx+dy/2, y-dy-dx/2)+"Z")
}

// Numbers writes coordinates to a tenth of a unit, with spaces between.
func Numbers(values ...float64) string {
	var b strings.Builder
	for i, v := range values {
		if i > 0 {
			b.WriteByte(' ')
		}
		tenths := int(math.Round(v * 10))
		if tenths < 0 {
			b.WriteByte('-')
			tenths = -tenths
		}
		b.WriteString(strconv.Itoa(tenths / 10))
		if tenths%10 != 0 {
			b.WriteByte('.')
			b.WriteByte(byte('0' + tenths%10))
		}
	}
	return b.String()
}
