// Package bugs is the view that shows a wrong program, and asks for an input that breaks it.
package bugs

import (
	"github.com/digitlab/digitlab/app/cases"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Bench is what a puzzle may add to the place where a learner tries inputs. All of it is optional.
type Bench struct {
	// Aid edits the field's text, for what a phone's keypad makes hard to type. AidName is on its button.
	Aid     func(typed string) string
	AidName say.Text
	// Picture draws a case that its title does not show well.
	Picture func(input string) *ui.Node
}

// programs is a puzzle's wrong programs, with all that the view needs to try them.
type programs struct {
	cases.Spec
	*mistake.Catalog
	Bench
}

// counterexample returns a program's smallest one as it would be typed: by its title, if that is read as the same case.
func (p programs) counterexample(bug *mistake.Mistake) string {
	input := p.Smallest(bug)
	if read, _ := p.Parse(p.Title(input).EN); read == input {
		return p.Title(input).EN
	}
	return input
}

// nameMissed names the one mistake that a learner can make here, which is to give up on a program. Its
// link has the program's number, since the ID would give the fault away.
func (p programs) nameMissed(id string) (name say.Text, shownBy link.State, known bool) {
	for i, bug := range p.Bugs {
		if bug.ID == id {
			name = say.Text{EN: "Did not find a counterexample to program {0}", KO: "프로그램 {0}의 반례를 찾지 못함"}.With(say.N(i + 1))
			return name, link.Of("view", key, "bug", say.N(i+1), "try", p.counterexample(bug)), true
		}
	}
	return name, shownBy, false
}
