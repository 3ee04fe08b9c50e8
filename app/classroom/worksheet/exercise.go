// Package worksheet prints a different sheet of exercises for each student, and a key for the teacher.
package worksheet

import (
	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Exercises is what a puzzle puts on paper.
type Exercises struct {
	*lab.Puzzle
	// Pick draws an input, in any form that Make reads.
	Pick func(roll *dice.Dice, request Request) string
	// Own brings an input that the teacher typed into that form, or says why it cannot be printed.
	Own  func(typed string) (input string, fault say.Text)
	Make func(input string, request Request) Exercise
}

// Request says which exercises are wanted. What a version draws for a seed never changes.
type Request struct {
	Version, Level int
	// WarmUp marks the exercises that level 1 starts with, from version 2 on.
	WarmUp bool
	// Own marks an input of the teacher's.
	Own bool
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
	// Why asks for a reason, and Because gives one for the key.
	Why, Because say.Text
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
