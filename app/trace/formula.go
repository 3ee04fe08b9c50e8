package trace

import (
	"cmp"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/order"
)

// Piece is a stretch of an expression.
type Piece struct {
	Text   string
	Value  Value // that it stands for, if any
	Origin int   // which of the Reason's origins it brings, from 1, or 0
	Lost   bool
}

func pieceOf(read term, origins []Origin) Piece {
	brings := func(o Origin) bool { return o.root == read.root && !o.Earlier || o.Same(read.Value) }
	return Piece{read.Text, read.Value, 1 + slices.IndexFunc(origins, brings), read.Lost}
}

// Text joins pieces.
func Text(pieces []Piece) (text string) {
	for _, piece := range pieces {
		text += piece.Text
	}
	return text
}

const (
	mostItems = 8 // of a collection, that a formula lists
	mostHoles = 100
)

// formula is an event's expression, and what was read in each of its holes. A hole's bytes count
// from the start of the text, and a hole comes before those inside it.
type formula struct {
	text  string
	holes []hole
	read  map[hole][]Piece
}

func (t *Trace) formula(e event, origins []Origin) formula {
	f := formula{text: e.site.text, read: map[hole][]Piece{}}
	for _, read := range t.terms(e) {
		h := hole{read.start - e.site.start, read.end - e.site.start, read.role}
		if 0 <= h.start && h.start < h.end && h.end <= len(f.text) && len(f.read) < mostHoles && len(f.read[h]) <= mostItems {
			if f.read[h] = append(f.read[h], pieceOf(read, origins)); len(f.read[h]) == 1 {
				f.holes = append(f.holes, h)
			}
		}
	}
	order.By(f.holes, func(a, b hole) int { return cmp.Or(a.start-b.start, b.end-a.end) })
	return f
}

// named writes the expression with the name of each value that has a reason.
func (f formula) named() []Piece {
	return f.fill(0, len(f.text), f.holes, func(h hole) []Piece {
		piece, written := f.read[h][0], tidy(f.text[h.start:h.end])
		if h.role == itemRole {
			return []Piece{{Text: written}}
		}
		if !piece.Value.HasReason() {
			return nil
		}
		piece.Text = cmp.Or(piece.Value.Name, written)
		return []Piece{piece}
	})
}

// filled writes the expression with its values.
func (f formula) filled() []Piece {
	return f.fill(0, len(f.text), f.holes, func(h hole) (values []Piece) {
		for n, piece := range f.read[h] {
			if piece.Text == "" {
				return nil
			}
			if n == mostItems {
				piece = Piece{Text: "…"}
			}
			values = append(values, Piece{Text: ", "}, piece)
		}
		before, after := strings.TrimSpace(f.text[:h.start]), strings.TrimSpace(f.text[h.end:])
		if values = values[1:]; values[0].Text[0] == '-' && (strings.TrimRight(before, "+-*/%") != before || strings.HasPrefix(after, "**")) {
			values[0].Text = "(" + values[0].Text + ")"
		}
		return values
	})
}

// fill writes a stretch of the text, and replaces the outermost holes for which there is something to put.
// Of a choice it writes only the side that was taken.
func (f formula) fill(start, end int, holes []hole, put func(hole) []Piece) (pieces []Piece) {
	keepUntil := func(stop int) {
		if start < stop {
			pieces = append(pieces, Piece{Text: tidy(f.text[start:stop])})
		}
	}
	for i, h := range holes {
		if h.start < start || h.end > end || h.role == branchRole {
			continue
		}
		inside := put(h)
		isSide := func(side hole) bool { return side.role == branchRole && side.end-side.start < h.end-h.start }
		if n := slices.IndexFunc(holes[i:], isSide); h.role == choiceRole && n >= 0 {
			inside = f.fill(holes[i+n].start, holes[i+n].end, holes[i+1:], put)
		}
		if inside != nil {
			keepUntil(h.start)
			pieces, start = append(pieces, inside...), h.end
		}
	}
	keepUntil(end)
	return pieces
}

// tidy closes the gaps that an expression of several lines leaves.
func tidy(text string) string {
	for strings.Contains(text, "  ") && !strings.ContainsAny(text, `'"`) {
		text = strings.ReplaceAll(text, "  ", " ")
	}
	return bounded(text)
}
