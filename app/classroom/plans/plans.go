// Package plans is the ready-made lessons: in both languages, with timings and notes for the teacher.
package plans

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
)

// Plan is a ready-made lesson.
type Plan struct {
	Name string // the value of lesson=
	// ID is what work and hand-ins are filed under. A hand-in names its stops by number alone, so a
	// plan whose questions change or move needs a new one.
	ID          string
	Path        string // of its puzzle
	Title, Goal say.Text
	stops       []stop
}

type stop struct {
	minutes            int // 0 makes the stop optional, since it takes none of the class's time
	link               string
	label              say.Text // of a question, in a table of results
	prompt, why, notes say.Text
	ask                lesson.AnswerType
	choices            []say.Text
	right              string // "" takes a number or a choice from the solver
	noPicture          bool
}

// All lists the plans.
var All = []*Plan{&bomb, &repunit, &dp, &stairs}

// Editions lists the plans, and then their earlier editions, which stored work and hand-ins still name.
var Editions = append(slices.Clip(All), &dp2)

// Find returns the newest plan with this name, or the edition with this ID, or nil.
func Find(nameOrID string) *Plan {
	for _, plan := range Editions {
		if plan.Name == nameOrID || plan.ID == nameOrID {
			return plan
		}
	}
	return nil
}

// Lesson returns the plan in one language.
func (p *Plan) Lesson(lang say.Lang) lesson.Lesson {
	l := lesson.Lesson{Title: p.Title.In(lang)}
	for _, s := range p.stops {
		path, fragment, _ := strings.Cut(s.link, "#")
		question := lesson.Question{
			Type: s.ask, Right: s.right, Why: s.why.In(lang), NoPicture: s.noPicture,
			Solver: s.right == "" && (s.ask == lesson.Number || s.ask == lesson.Choice),
		}
		for _, choice := range s.choices {
			question.Choices = append(question.Choices, choice.In(lang))
		}
		l.Stops = append(l.Stops, lesson.Stop{
			Path: path, State: link.Parse(fragment), Prompt: s.prompt.In(lang),
			Question: question, Optional: s.minutes == 0, Notes: s.notes.In(lang),
		})
	}
	return l
}

// Outline is the lesson for a table of results, where a question goes by a few words.
func (p *Plan) Outline(lang say.Lang) lesson.Lesson {
	l := p.Lesson(lang)
	for i, s := range p.stops {
		l.Stops[i].Prompt = s.label.In(lang)
	}
	return l
}

// Minutes estimates how long the first count stops take.
func (p *Plan) Minutes(count int) int {
	minutes := 0
	for _, s := range p.stops[:count] {
		minutes += s.minutes
	}
	return minutes
}

// ownCode is the optional stop in My code with which a puzzle's plan ends.
func ownCode(path string, notes say.Text) stop {
	return stop{
		link: path + "#view=code", notes: notes,
		prompt: say.Text{
			EN: "Write your rule in Python, and press Check.",
			KO: "찾은 규칙을 파이썬으로 구현하고 채점해 보세요.",
		},
	}
}
