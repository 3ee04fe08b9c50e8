// Package challenges is the view that turns a puzzle round: the learner is given the answer, and
// finds an input.
package challenges

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/seeded"
	"github.com/digitlab/digitlab/app/widget"
)

// Game is a kind of challenge.
type Game struct {
	Key  string // the value of game= in a link
	Name say.Text
	// Deal draws the challenge of a version from 1 to Newest. What it deals is fixed for good. Each level
	// needs at least seven different ones, since Next challenge passes over those seen lately.
	Deal   func(seeded.Pick) *Challenge
	Newest int
}

// Challenge is one goal, with the learner's work on it.
type Challenge struct {
	Goal say.Text
	// Hints go from the idea to nearly the answer. Solution is the worked answer, a line each.
	Hints, Solution []say.Text
	Board
}

// Board is where the learner works.
type Board interface {
	// Draw returns the picture, and the controls that go beside it, if any.
	Draw(page lab.Host) (picture, controls *ui.Node)
	Keys(page lab.Host) []widget.Key
	Standing() Standing
	// Moves is the learner's work in a few hundred bytes, and Replay takes that up on a new board.
	// It passes over what it cannot read.
	Moves() []string
	Replay(moves []string)
}

// Standing is how the work on a board stands.
type Standing struct {
	Reply   say.Text // to the last move, or else how to begin
	Tone    lab.Tone
	Mistake *mistake.Mistake // one that the last move made
	Tried   bool
	Unsent  bool // something is typed or switched that has not been tried
	Solved  bool
	// Lost says that the challenge can no longer be solved, and Over that no move is left either.
	Lost, Over bool
	// Right and Asked count the answers, on a board that takes several.
	Right, Asked int
}

// SolvedWord opens the reply to a right answer.
var SolvedWord = say.Text{EN: "<good>Solved.</>", KO: "<good>성공입니다.</>"}
