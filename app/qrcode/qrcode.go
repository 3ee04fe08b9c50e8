// Package qrcode draws a link as a QR code, for a page or a terminal.
package qrcode

import (
	"strconv"
	"strings"

	"rsc.io/qr/coding"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// MaxLength is the most bytes that a code holds here: version 25, of 117 modules a side. Denser
// ones exist, but their modules are too small for a projector.
const MaxLength = 1273

// margin is the light border that readers need, in modules.
const margin = 4

// encode finds the smallest code for the text, and spends any room to spare on error correction.
func encode(text string) (*coding.Code, bool) {
	data := coding.String(text)
	for version := coding.Version(coding.MinVersion); len(text) <= MaxLength; version++ {
		for level := coding.H; level >= coding.L; level-- {
			if data.Bits(version) <= 8*version.DataBytes(level) {
				plan, _ := coding.NewPlan(version, level, 0) // fails only past the last version
				code, err := plan.Encode(data)
				return code, err == nil
			}
		}
	}
	return nil, false
}

// Picture draws the text as an SVG of class "qr", black on white in any theme and as wide as CSS
// makes it. It reports false when the text is longer than MaxLength.
func Picture(text string, label say.Text) (*ui.Node, bool) {
	code, ok := encode(text)
	if !ok {
		return nil, false
	}
	side := float64(code.Size + 2*margin)
	return ui.SVG("qr", side, side,
		ui.Rect("", 0, 0, side, side, 0).Attr("fill", "#fff"),
		ui.Path("", outline(code)).Attr("fill", "#000"),
	).Attr("shape-rendering", "crispEdges").Picture(label), true
}

// outline is path data with a rectangle for each run of dark modules.
func outline(code *coding.Code) string {
	var path strings.Builder
	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			start := x
			for code.Black(x, y) {
				x++
			}
			if x > start {
				left := strconv.Itoa(start + margin)
				path.WriteString("M" + left + " " + strconv.Itoa(y+margin) + "h" + strconv.Itoa(x-start) + "v1H" + left + "z")
			}
		}
	}
	return path.String()
}

// Terminal draws the text with block characters, two modules to a line. It sets its own colours,
// since not every reader takes a code that is light on dark.
func Terminal(text string) (string, bool) {
	const blackOnWhite, plain = "\x1b[30;107m", "\x1b[0m"
	code, ok := encode(text)
	if !ok {
		return "", false
	}
	blocks := map[[2]bool]rune{{false, false}: ' ', {true, false}: '▀', {false, true}: '▄', {true, true}: '█'}
	var picture strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		picture.WriteString(blackOnWhite)
		for x := -margin; x < code.Size+margin; x++ {
			picture.WriteRune(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		picture.WriteString(plain + "\n")
	}
	return picture.String(), true
}
