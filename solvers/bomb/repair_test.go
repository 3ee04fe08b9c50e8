package bomb

import (
	"fmt"
	"slices"
	"testing"

	"github.com/digitlab/digitlab/app/dice"
)

func ExampleFewestFlips() {
	display, _, _ := Parse("19")
	repair := FewestFlips(display, BySegments)
	fmt.Println(repair.Result.Digits(), repair.Flips[0].Index, Segment(repair.Flips[0].Part))
	// Output: 18 1 e
}

func click(d Display, tool Tool, flip Flip) Display {
	if tool == BySegments {
		return d.With(flip.Index, d[flip.Index].Toggle(Segment(flip.Part)))
	}
	return d.With(flip.Index, d[flip.Index].ToggleCell(flip.Part))
}

// safeWithin tries every list of so many clicks, going from left to right.
func safeWithin(d Display, tool Tool, from, clicks int) bool {
	if Solve(d).Safe {
		return true
	}
	parts := map[Tool]int{BySegments: int(Segments), ByCells: Cells}[tool]
	for i := from; i < len(d) && clicks > 0; i++ {
		for part := range parts {
			if safeWithin(click(d, tool, Flip{i, part}), tool, i, clicks-1) {
				return true
			}
		}
	}
	return false
}

func checkRepair(t *testing.T, d Display, tool Tool) Repair {
	t.Helper()
	repair, clicked := FewestFlips(d, tool), d
	for _, flip := range repair.Flips {
		clicked = click(clicked, tool, flip)
	}
	if repair.Stuck < 0 && (!slices.Equal(clicked, repair.Result) || !Solve(clicked).Safe) {
		t.Fatalf("%s, tool %d: %+v leads to %s", d.Hex(), tool, repair, clicked.Hex())
	}
	return repair
}

func TestFewestFlipsAgainstBruteForce(t *testing.T) {
	d := dice.New(1, "repair")
	for range 300 {
		display := randomDigits(d, d.Between(1, 3))
		for range d.Below(3) {
			display = click(display, ByCells, Flip{d.Below(len(display)), d.Below(Cells)})
		}
		for _, tool := range []Tool{BySegments, ByCells} {
			repair := checkRepair(t, display, tool)
			fewer := min(len(repair.Flips)-1, 4)
			if repair.Stuck >= 0 {
				fewer = 3
			}
			if fewer >= 0 && safeWithin(display, tool, 0, fewer) {
				t.Fatalf("%s, tool %d: %+v is not the shortest", display.Hex(), tool, repair)
			}
		}
	}
}

func TestSegmentsRepairAllButTheInsideCells(t *testing.T) {
	for g := Glyph(0); g < 1<<Cells; g += 7 {
		if stuck := checkRepair(t, Display{g}, BySegments).Stuck == 0; stuck != (g.Cell(4) || g.Cell(10)) {
			t.Fatalf("%015b: stuck is %v", g, stuck)
		}
	}
}

func TestAStrayCellTakesTwoSegmentClicks(t *testing.T) {
	display := Display{GlyphOf(1).ToggleCell(0), GlyphOf(2)}
	if segments, cells := checkRepair(t, display, BySegments), checkRepair(t, display, ByCells); len(cells.Flips) != 1 || len(segments.Flips) != 1 || segments.Result.Digits() != "72" {
		t.Errorf("a corner that a 7 can use: %+v and %+v", segments, cells)
	}
	display = Display{GlyphOf(1).ToggleCell(12), GlyphOf(2)}
	if repair := checkRepair(t, display, BySegments); len(repair.Flips) != 2 || repair.Flips[0] != repair.Flips[1] {
		t.Errorf("a corner that must go: %+v", repair)
	}
}
