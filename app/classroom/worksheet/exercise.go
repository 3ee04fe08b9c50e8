// Package worksheet prints a different sheet of exercises for each student, and a key for the teacher.
package worksheet

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/seeded"
	"github.com/digitlab/digitlab/solvers/deal"
	"github.com/digitlab/digitlab/solvers/dice"
)

// Puzzle is a puzzle that has exercises.
type Puzzle interface {
	lab.Puzzle
	// PickExercise draws an input, in any form that Exercise reads.
	PickExercise(roll *dice.Dice, level int) string
	Exercise(input string, level int) Exercise
}

// Exercise is a table to fill, with all its answers.
type Exercise struct {
	Input link.State
	Name  string // the input in short, for the key
	Task  say.Text
	Rows  []Row
	// Question labels the blank for the Answer.
	Question say.Text
	Answer   string
}

// Row is a line of the table. All of an exercise's rows have the same number of cells.
type Row struct {
	Label say.Text
	Cells []string
	// Given is how many cells, from the left, are printed. The student fills the others.
	Given int
	// Index marks a row that only numbers the columns.
	Index bool
	// Pictures, if any, stand in the cells' places.
	Pictures []*ui.Node
}

// order is what a teacher asks for.
type order struct {
	seeded.Pick
	puzzles []Puzzle
	copies  int
}

// perSheet is how many exercises fit a page of A4 or Letter.
const perSheet = 4

// task is an exercise that has been drawn, but not yet worked out.
type task struct {
	puzzle Puzzle
	input  string
}

// deal draws each sheet's tasks. More copies leave the first sheets the same.
func (o order) deal() [][]task {
	sheets := make([][]task, o.copies)
	for _, puzzle := range o.puzzles {
		roll := dice.New(uint64(o.Seed), puzzle.About().Key()+"/worksheet/"+seeded.Version+"/"+say.N(o.Level))
		hands := deal.Hands(o.copies, max(perSheet/len(o.puzzles), 1), func() string { return puzzle.PickExercise(roll, o.Level) })
		for i, hand := range hands {
			for _, input := range hand {
				sheets[i] = append(sheets[i], task{puzzle, input})
			}
		}
	}
	return sheets
}
