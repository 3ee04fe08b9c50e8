// Package bugs is the view that shows a wrong program, and asks for an input that breaks it.
package bugs

import (
	"embed"

	"github.com/digitlab/digitlab/app/cases"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Bench is what a puzzle may add to the place where a learner tries inputs. All of it is optional.
type Bench struct {
	Aid Aid
	// Typed is the plainest text that the Spec parses into a case, where that is not the case itself.
	Typed func(input string) string
	// Picture draws a case that its title does not show well.
	Picture func(input string) *ui.Node
	// Unreadable, if the puzzle's models hold mistake.Broken, says that the wrong program reads what
	// the right one cannot, and then the reverse. Each takes the step.
	Unreadable [2]say.Text
}

// Aid is a button beside the field, for what a phone's keypad makes hard to type.
type Aid struct {
	Label say.Text
	Edit  func(typed string) string
}

// programs is a puzzle's wrong programs, with all that the view needs to try them.
type programs struct {
	cases.Spec
	*mistake.Catalog
	Bench
	listings embed.FS
}

func (p programs) asTyped(input string) string {
	if p.Typed == nil {
		return input
	}
	return p.Typed(input)
}

// nameMissed names the one mistake that a learner can make here, which is to give up on a program. Its
// link has the program's number, since the ID would give the fault away.
func (p programs) nameMissed(id string) (name say.Text, shownBy link.State, known bool) {
	for i, bug := range p.Bugs {
		if bug.ID == id {
			name = say.Text{EN: "Did not find a counterexample to program {0}", KO: "프로그램 {0}의 반례를 찾지 못함"}.With(say.N(i + 1))
			return name, link.Of("view", key, "bug", say.N(i+1), "try", p.asTyped(p.Smallest(bug))), true
		}
	}
	return name, shownBy, false
}

// draw returns the picture of a case, if the puzzle has one.
func (p programs) draw(input string) *ui.Node {
	if p.Picture == nil {
		return nil
	}
	return p.Picture(input).Picture(p.Title(input))
}
