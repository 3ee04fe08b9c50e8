package trace

import (
	"cmp"
	"slices"
	"strings"
)

// Piece is a stretch of an expression.
type Piece struct {
	Text   string
	Value  Value // that it stands for, if any
	Origin int   // which of the Reason's origins it brings, from 1, or 0
	Lost   bool
}

// Text joins pieces.
func Text(pieces []Piece) string {
	var b strings.Builder
	for _, piece := range pieces {
		b.WriteString(piece.Text)
	}
	return b.String()
}

const (
	mostItems = 8 // of a collection, that a formula lists
	mostHoles = 100
)

// writeOut puts names, and then values, into the holes of an event's expression.
func (m Moment) writeOut(r *Reason, terms []term) {
	pieces := make([]Piece, len(terms))
	byHole := map[hole][]int{}
	var holes []hole
	for i, read := range terms {
		pieces[i] = Piece{Text: read.Text, Value: read.Value, Lost: read.lost}
		pieces[i].Origin = 1 + slices.IndexFunc(r.Origins, func(o Origin) bool { return o.root == i && !o.Earlier || o.Same(read.Value) })
		if read.site == r.site && read.start < read.end && len(holes) < mostHoles {
			if byHole[read.hole] == nil {
				holes = append(holes, read.hole)
			}
			byHole[read.hole] = append(byHole[read.hole], i)
		}
	}
	slices.SortStableFunc(holes, func(a, b hole) int { return cmp.Or(a.start-b.start, b.end-a.end) })
	text, shown := m.trace.sites[r.site].text, map[int]bool{}

	r.Named = fill(text, hole{end: len(text)}, holes, func(h hole) []Piece {
		i := byHole[h][0]
		piece := pieces[i]
		switch {
		case h.role == itemRole:
			return []Piece{{Text: tidy(text[h.start:h.end])}}
		case !piece.Value.HasReason() || m.trace.event(piece.Value.event).Kind == Tested:
			return nil
		}
		piece.Text, shown[i] = cmp.Or(piece.Value.Name, tidy(text[h.start:h.end])), true
		return []Piece{piece}
	})
	r.Filled = fill(text, hole{end: len(text)}, holes, func(h hole) (values []Piece) {
		for n, i := range byHole[h] {
			if n == mostItems {
				return append(values, Piece{Text: ", …"})
			}
			if n > 0 {
				values = append(values, Piece{Text: ", "})
			}
			if values = append(values, pieces[i]); pieces[i].Text == "" {
				return nil
			}
		}
		before, after := strings.TrimSpace(text[:h.start]), strings.TrimSpace(text[h.end:])
		if values[0].Text[0] == '-' && (strings.TrimRight(before, "+-*/%") != before || strings.HasPrefix(after, "**")) {
			values[0].Text = "(" + values[0].Text + ")"
		}
		return values
	})
	for i, piece := range pieces {
		if !shown[i] && terms[i].role != filterRole && piece.Value.cell.box != 0 && piece.Text != "" && len(r.Others) < mostItems {
			piece.Value.Name = m.nameOf(piece.Value)
			piece.Text = piece.Value.Name + " = " + piece.Text
			r.Others = append(r.Others, piece)
		}
	}
}

// fill writes a stretch of a text, and replaces the outermost holes for which there is something to put.
// Of a choice it writes only the side that was taken.
func fill(text string, stretch hole, holes []hole, put func(hole) []Piece) (pieces []Piece) {
	done := stretch.start
	keep := func(end int) {
		if done < end {
			pieces = append(pieces, Piece{Text: tidy(text[done:end])})
		}
	}
	for i, h := range holes {
		if h.start < done || h.end > stretch.end || h.role == branchRole {
			continue
		}
		var inside []Piece
		isSide := func(side hole) bool {
			return side.role == branchRole && side.end <= h.end && side.end-side.start < h.end-h.start
		}
		if side := slices.IndexFunc(holes[i:], isSide); h.role == choiceRole && side >= 0 {
			inside = fill(text, holes[i+side], holes[i+1:], put)
		} else {
			inside = put(h)
		}
		if inside != nil {
			keep(h.start)
			pieces, done = append(pieces, inside...), h.end
		}
	}
	keep(stretch.end)
	return pieces
}

// tidy closes the gaps that an expression of several lines leaves.
func tidy(text string) string {
	for strings.Contains(text, "  ") && !strings.ContainsAny(text, `'"`) {
		text = strings.ReplaceAll(text, "  ", " ")
	}
	return bounded(text)
}
