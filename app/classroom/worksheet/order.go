package worksheet

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/seeded"

	"github.com/digitlab/digitlab/app/dice"
)

const newestVersion = 2

// order is what a teacher asks for.
type order struct {
	seeded.Pick
	puzzles   []*Exercises
	own       []ownInputs // one for each of the puzzles
	copies    int
	withCodes bool
}

func (o order) in(state link.State) link.State {
	keys := make([]string, len(o.puzzles))
	for i, puzzle := range o.puzzles {
		keys[i] = puzzle.Key()
	}
	return o.Pick.In(state.With("puzzles", strings.Join(keys, ".")).With("copies", say.N(o.copies)))
}

// asksWhy reports whether a sheet ends with a question that asks for a reason.
func (o order) asksWhy() bool { return o.Version >= 2 }

// perSheet returns how many exercises a sheet has of the puzzle with this index. A page of A4 or
// Letter holds four, or three and the question that asks for a reason.
func (o order) perSheet(puzzle int) int {
	if !o.asksWhy() {
		return max(4/len(o.puzzles), 1)
	}
	return max((3+len(o.puzzles)-1-puzzle)/len(o.puzzles), 1)
}

// task is an exercise that has been drawn, but not yet worked out.
type task struct {
	puzzle  *Exercises
	input   string
	request Request
}

// deal draws each sheet's tasks. More copies leave the first sheets the same.
func (o order) deal() [][]task {
	sheets := make([][]task, o.copies)
	for p, puzzle := range o.puzzles {
		request, own := Request{Version: o.Version, Level: o.Level}, o.own[p].inputs
		owned := min(len(own), o.perSheet(p))
		drawn, warmUps := o.perSheet(p)-owned, 0
		if o.Version >= 2 && o.Level == 1 {
			warmUps = (drawn + 1) / 2
		}
		o.dealKind(sheets, p, Request{Version: o.Version, Level: o.Level, WarmUp: true}, warmUps)
		o.dealKind(sheets, p, request, drawn-warmUps)
		request.Own = true
		for i := range o.copies * owned {
			sheets[i/owned] = append(sheets[i/owned], task{puzzle, own[i%len(own)], request})
		}
	}
	return sheets
}

func (o order) dealKind(sheets [][]task, p int, request Request, each int) {
	puzzle := o.puzzles[p]
	purpose := puzzle.Key() + "/worksheet/" + say.N(o.Version) + "/" + say.N(o.Level)
	if request.WarmUp {
		purpose += "/warm-up"
	}
	roll := dice.New(uint64(o.Seed), purpose)
	draw := func() string {
		for {
			// Anything is drawn only while the teacher has given too few inputs to fill a sheet, so this ends.
			if input := puzzle.Pick(roll, request); !slices.Contains(o.own[p].inputs, input) {
				return input
			}
		}
	}
	for i, hand := range deal(len(sheets), each, draw) {
		for _, input := range hand {
			sheets[i] = append(sheets[i], task{puzzle, input, request})
		}
	}
}
