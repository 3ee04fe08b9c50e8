// Package bomb decides whether a display of 5×3 glyphs shows a multiple of 6.
package bomb

import (
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/solvers/internal/must"
)

// Limits on the number of glyphs.
const (
	MaxGlyphs      = 64
	JudgeMinGlyphs = 2
	JudgeMaxGlyphs = 8
)

// Display is a row of glyphs. No method changes it in place. An empty one shows no number, so
// Solve, NewTrace, DigitTests and FewestFlips panic on it.
type Display []Glyph

// Digits returns the display as digits, with "?" for a broken glyph.
func (d Display) Digits() string {
	text := make([]byte, len(d))
	for i, glyph := range d {
		text[i] = '?'
		if digit, ok := glyph.Digit(); ok {
			text[i] = byte('0' + digit)
		}
	}
	return string(text)
}

// Hex returns the form that ParseHex reads, such as "7b6f.1249".
func (d Display) Hex() string {
	parts := make([]string, len(d))
	for i, glyph := range d {
		parts[i] = strconv.FormatUint(1<<16|uint64(glyph), 16)[1:]
	}
	return strings.Join(parts, ".")
}

// Stars returns the judge's five rows, without a final newline.
func (d Display) Stars() string {
	var rows [Rows]string
	parts := make([]string, len(d))
	for row := range rows {
		for i, glyph := range d {
			parts[i] = glyph.Row(row)
		}
		rows[row] = strings.Join(parts, " ")
	}
	return strings.Join(rows[:], "\n")
}

// With returns the display with another glyph at index i.
func (d Display) With(i int, glyph Glyph) Display {
	changed := slices.Clone(d)
	changed[i] = glyph
	return changed
}

// KeepBroken is for a d that was made by editing the text of old.Digits(). It returns d with each "?"
// that the edit did not touch as the broken glyph that it was in old.
func (d Display) KeepBroken(old Display) Display {
	kept, now, before := slices.Clone(d), d.Digits(), old.Digits()
	same := 0
	for ; same < min(len(d), len(old)) && now[same] == before[same]; same++ {
		kept[same] = old[same]
	}
	for i, j := len(d)-1, len(old)-1; min(i, j) >= same && now[i] == before[j]; i, j = i-1, j-1 {
		kept[i] = old[j]
	}
	return kept
}

func (d Display) check() { must.Hold(len(d) > 0, "bomb: a display has at least one glyph") }

// firstBroken returns the index of the first broken glyph, or -1.
func (d Display) firstBroken() int { return strings.IndexByte(d.Digits(), '?') }
