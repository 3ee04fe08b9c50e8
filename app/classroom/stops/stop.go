// Package stops is what the classroom's screens share about a lesson's stops: where each one is,
// what it is called, its picture, its right answer, and how a student did at it.
package stops

import (
	"cmp"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
)

// Stop is a lesson's stop, with what it means on this site and in the reader's language.
type Stop struct {
	lesson.Stop
	Position int // from 1
	Route    lab.Route
	View     lab.View

	lang     say.Lang
	solution *solution
	mistakes map[string]Mistake // by ID; a view may have to search for the input that shows one
}

// Lesson is a lesson whose stops have been looked up on the site.
type Lesson struct {
	Title string // never empty
	Stops []Stop
	lang  say.Lang
}

// Of looks a lesson's stops up. It solves nothing again that is unchanged in some earlier stops.
func Of(shell lab.Shell, l lesson.Lesson, earlier ...Stop) Lesson {
	found := Lesson{Title: Title(l, shell.Lang()), lang: shell.Lang()}
	for i, stop := range l.Stops {
		route, solved := shell.Site().RouteAt(stop.Path), &solution{}
		if i < len(earlier) && earlier[i].Path == stop.Path && earlier[i].State.Equal(stop.State) {
			solved = earlier[i].solution
		}
		found.Stops = append(found.Stops, Stop{stop, i + 1, route, route.ViewIn(stop.State), found.lang, solved, map[string]Mistake{}})
	}
	return found
}

// At returns the stop at a position from 1, or a blank one if the lesson has none there.
func (l Lesson) At(position int) Stop {
	if position < 1 || position > len(l.Stops) {
		return Stop{Position: position, lang: l.lang}
	}
	return l.Stops[position-1]
}

// Check refuses a lesson with a stop on a page that has no views.
func (l Lesson) Check() error {
	if slices.ContainsFunc(l.Stops, func(stop Stop) bool { return stop.Path != "" && stop.Route.Views == nil }) {
		return record.ErrDamaged
	}
	return nil
}

// Path is the classroom's page, which also shows the stops that are no view.
const Path = "classroom/"

// VisitKeys are the keys of a link that belong to the reader's visit, and so to no stop.
const VisitKeys = link.Language | link.Display | link.Lesson

// Address returns the page and state of a position: a stop from 1, with 0 for the first screen and one
// past the stops for the last. The name is the value of lesson=.
func (l Lesson) Address(name string, position int) (string, link.State) {
	stop, where := l.At(position), link.Of("lesson", name, "stop", say.N(position))
	switch {
	case position < 1:
		return Path, where.Without("stop")
	case position > len(l.Stops):
		return Path, where.Without("stop").With("view", "hand-in")
	case !stop.IsView():
		return Path, where.With("view", "stop")
	}
	return stop.Path, stop.State.Outside(VisitKeys).Merge(where)
}

// HasResult reports whether a student's work at the stop is handed in.
func (s Stop) HasResult() bool { return s.Asks() || s.IsView() && s.View.Scored }

// TakesInput reports whether the stop shows the link's input, and not inputs of a view's own.
func (s Stop) TakesInput() bool { return s.Route.Puzzle != nil && (s.Asks() || s.View.Lead.IsZero()) }

// IsAt reports whether a page is the stop's. Where a result is handed in, it must be for the very task that was set.
func (s Stop) IsAt(path string, state link.State) bool {
	if !s.IsView() || s.Path != path || s.Route.ViewIn(state).ID() != s.View.ID() {
		return false
	}
	if keys := s.View.Task.Names(); s.State.Only(keys...).IsZero() { // The stop leaves the choice to the view.
		state = state.Without(keys...)
	}
	return !s.View.Scored || s.Route.TaskIn(s.State).Equal(s.Route.TaskIn(state))
}

// AnswerTypeNames names the forms of a question's answer, and the stop that asks nothing.
var AnswerTypeNames = map[lesson.AnswerType]say.Text{
	lesson.None:   {EN: "Text", KO: "안내 글"},
	lesson.Number: {EN: "Number", KO: "숫자 답"},
	lesson.Choice: {EN: "Choice", KO: "객관식"},
	lesson.Free:   {EN: "Free answer", KO: "서술형"},
}

// Describe says what a stop is, such as "Predict · 25114" or "Choice".
func (s Stop) Describe() string {
	if s.Route.Views == nil || s.Asks() {
		return AnswerTypeNames[s.Question.Type].In(s.lang)
	}
	var detail, input string
	if s.View.Detail != nil {
		detail = s.View.Detail(s.State).In(s.lang)
	}
	if s.Route.Puzzle == nil {
		detail = cmp.Or(detail, s.Prompt)
	} else if s.TakesInput() {
		input = s.InputIn(s.State)
	}
	parts := []string{cmp.Or(s.View.Name, s.Route.Name).In(s.lang), say.Short(detail, 32), input}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// InputIn returns, in short, the text of the input that a link gives the stop's puzzle, or "".
func (s Stop) InputIn(state link.State) string {
	if s.Route.Puzzle == nil {
		return ""
	}
	return say.Short(state.Get(s.Route.Puzzle.InputKeys[0]), 12)
}

// Name is what a list of results calls the stop: a question by its words, and a view by what it is.
func (s Stop) Name() string {
	switch {
	case !s.HasResult():
		return StopWords.With(say.N(s.Position)).In(s.lang)
	case s.Asks() && strings.TrimSpace(s.Prompt) != "":
		return s.Prompt
	}
	return s.Describe()
}

// ShortName is Name for a narrow column. It leaves out the name of a view that sets the tasks of several stops.
func (l Lesson) ShortName(s Stop) string {
	isAlike := func(other Stop) bool {
		return other.Position != s.Position && other.IsView() && other.View.Name == s.View.Name
	}
	if _, task, named := strings.Cut(s.Name(), " · "); named && s.IsView() && s.View.Detail != nil && slices.ContainsFunc(l.Stops, isAlike) {
		return task
	}
	return s.Name()
}
