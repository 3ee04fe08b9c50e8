// Package stops is what the classroom's screens share about a lesson's stops: where each one is,
// what it is called, its picture, its right answer, and how a student did at it.
package stops

import (
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
)

// Path is the classroom's page, which also shows the stops that are no view.
const Path = "classroom/"

// Address returns the page and state of a position in a lesson: a stop from 1, with 0 for the first
// screen and one past the stops for the last. The name is the value of lesson=.
func Address(name string, l lesson.Lesson, position int) (string, link.State) {
	where := link.Of("lesson", name)
	switch {
	case position < 1:
		return Path, where
	case position > len(l.Stops):
		return Path, where.With("view", "hand-in")
	}
	stop, where := l.Stops[position-1], where.With("stop", say.N(position))
	if !stop.IsView() {
		return Path, where.With("view", "stop")
	}
	return stop.Path, stop.State.Outside(link.Language | link.Display | link.Lesson).Merge(where)
}

// Show opens one of the teacher's screens, and starts reading it from the top.
func Show(shell lab.Shell, state link.State) {
	shell.Go(Path, state.Along(shell.State().In(link.Preferences)))
	browser.ScrollToTop()
	shell.FocusSoon(".classroom h1")
}

// Preview opens a link into a lesson as a student will get it, but keeps nothing that is done there.
func Preview(shell lab.Shell, state link.State) { Show(shell, state.WithFlag("preview", true)) }

// Check refuses a lesson with a stop on a page that has no views.
func Check(site *lab.Site, l lesson.Lesson) error {
	if slices.ContainsFunc(l.Stops, func(stop lesson.Stop) bool { return stop.Path != "" && site.RouteAt(stop.Path).Views == nil }) {
		return record.ErrDamaged
	}
	return nil
}

// HasResult reports whether a student's work at the stop is handed in.
func HasResult(site *lab.Site, stop lesson.Stop) bool {
	return stop.Asks() || stop.IsView() && ViewOf(site, stop).Scored
}

// IsAt reports whether a page is the stop's. Where a result is handed in, it must be for the very task that was set.
func IsAt(site *lab.Site, stop lesson.Stop, path string, state link.State) bool {
	route, view := site.RouteAt(path), ViewOf(site, stop)
	if !stop.IsView() || stop.Path != path || route.ViewIn(state).ID() != view.ID() {
		return false
	}
	if keys := view.Task.Names(); stop.State.Only(keys...).IsZero() { // The stop leaves the choice to the view.
		state = state.Without(keys...)
	}
	return !view.Scored || route.TaskIn(stop.State).Equal(route.TaskIn(state))
}

// TooBig states a lesson's limits.
func TooBig() say.Text {
	return say.Text{
		EN: "A lesson can hold {0} stops, and {1} KiB of inputs and words.",
		KO: "수업 하나에는 활동을 {0}개까지, 입력과 글을 {1}KiB까지 담을 수 있습니다.",
	}.With(say.N(lesson.MaxStops), say.N(lesson.MaxBytes>>10))
}

// Newer is for a lesson or a hand-in of a later version.
var Newer = say.Text{
	EN: "It was made with a newer Digitlab. Reload the page while online.",
	KO: "더 새로운 버전의 Digitlab에서 만든 것입니다. 인터넷에 연결한 뒤 페이지를 새로 고치세요.",
}
