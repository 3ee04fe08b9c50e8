// Package puzzles is the table that a puzzle fills. Each folder here is one puzzle.
package puzzles

import (
	"github.com/digitlab/digitlab/app/classroom/worksheet"
	"github.com/digitlab/digitlab/app/home"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/views/bugs"
	"github.com/digitlab/digitlab/app/views/challenges"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/app/views/judge"
	"github.com/digitlab/digitlab/app/views/predict"
	"github.com/digitlab/digitlab/app/views/rule"
)

// Puzzle is all that the site knows of a puzzle. What it embeds is enough for Watch. Each other field
// gives it one more view, and may be nil. A function is called only when its view is first needed.
type Puzzle struct {
	*lab.Puzzle
	Course func() *rule.Course
	Parts  func() []explore.Part
	// Mistakes gives the Bugs view, and names what Predict and Challenges find.
	Mistakes  *mistake.Catalog
	Bench     bugs.Bench
	Quiz      *predict.Quiz
	Games     func() []challenges.Game
	Judges    func() probe.Judges
	Output    *judge.Output
	Exercises *worksheet.Exercises
	Card      *home.Card
}
