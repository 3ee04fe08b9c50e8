package worksheet

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/seeded"
)

const newestVersion = 2

// order is what a teacher asks for.
type order struct {
	seeded.Pick
	puzzles   []chosen
	copies    int
	withCodes bool
}

// chosen is one of an order's puzzles, with the teacher's own inputs or else what is wrong with those.
type chosen struct {
	*Exercises
	own   []string
	fault say.Text
}

func (o order) keys() (keys []string) {
	for _, puzzle := range o.puzzles {
		keys = append(keys, puzzle.Key())
	}
	return keys
}

func (o order) in(state link.State) link.State {
	return o.Pick.In(state.With("puzzles", strings.Join(o.keys(), ".")).With("copies", say.N(o.copies)))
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
		purpose := puzzle.Key() + "/worksheet/" + say.N(o.Version) + "/" + say.N(o.Level)
		owned := min(len(puzzle.own), o.perSheet(p))
		drawn, warmUps := o.perSheet(p)-owned, 0
		if o.Version >= 2 && o.Level == 1 {
			warmUps = (drawn + 1) / 2
		}
		puzzle.deal(sheets, warmUps, dice.New(uint64(o.Seed), purpose+"/warm-up"), Request{Version: o.Version, Level: o.Level, WarmUp: true})
		puzzle.deal(sheets, drawn-warmUps, dice.New(uint64(o.Seed), purpose), Request{Version: o.Version, Level: o.Level})
		for i := range o.copies * owned {
			sheets[i/owned] = append(sheets[i/owned], task{puzzle.Exercises, puzzle.own[i%len(puzzle.own)], Request{Version: o.Version, Level: o.Level, Own: true}})
		}
	}
	return sheets
}

// deal adds to each sheet some tasks that are not the teacher's own.
func (c chosen) deal(sheets [][]task, each int, roll *dice.Dice, request Request) {
	draw := func() string {
		for {
			// Anything is drawn only while the teacher has given too few inputs to fill a sheet, so this ends.
			if input := c.Pick(roll, request); !slices.Contains(c.own, input) {
				return input
			}
		}
	}
	for i, hand := range deal(len(sheets), each, draw) {
		for _, input := range hand {
			sheets[i] = append(sheets[i], task{c.Exercises, input, request})
		}
	}
}
