package guide

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/order"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
)

// studentKey is how a tab remembers its student through a reload. No other tab learns of it.
const studentKey = "digitlab.student"

// role is why someone is going through a lesson. Only a learner's work is kept.
type role int

const (
	learner role = iota
	previewer
	presenter
)

// student is a person at the screen: their attempt, and all that the guide forgets for the next one.
type student struct {
	role     role
	folder   store.Key // holds the attempts, and the work in their views
	attempts *store.Docs[handin.Attempt]
	// attemptName is what theirs is stored under: its lesson's ID, a full stop, and a random part.
	attemptName string
	// chosen says that they have made that attempt theirs, by a button or by working on it.
	chosen bool

	left     [lesson.MaxStops + 1]link.State // each view's stop as it was left, for going back to it
	reported string                          // the view's score that was last written down
	warnedAt int                             // the stop at which they were told of an unchecked answer
	problem  say.Text                        // with what they typed

	withProgram bool        // in the hand-in
	handedIn    handin.Work // what their last link was made from
	ready       *ui.Node    // that link, with the ways to send it
}

func randomID() string { return strconv.FormatUint(rand.Uint64()>>13, 36) }

// seat puts a new person at the screen, who works on the attempt of this name.
func (g *Guide) seat(role role, attemptName string) {
	s := &student{role: role, folder: store.Work, attemptName: attemptName}
	if role == learner {
		g.own = s
		g.shell.Sign(attemptName)
	} else {
		s.folder = store.Scratch()
	}
	s.attempts, g.student = handin.AttemptsIn(s.folder), s
}

func (g *Guide) newAttemptName() string { return g.id + "." + randomID() }

// choose makes the attempt that of the person at the screen, so that a reload does not ask whose it is.
func (s *student) choose() {
	if s.chosen = true; s.role == learner {
		store.Tab.Save(studentKey, s.attemptName)
	}
}

// followStudent starts afresh whenever someone else may be at the screen: after a link was opened
// from outside, in another lesson, and on the way into Present or a preview.
func (g *Guide) followStudent(inLesson bool) {
	if g.arrivals != g.shell.Arrivals() || inLesson && !strings.HasPrefix(g.own.attemptName, g.id+".") {
		g.arrivals = g.shell.Arrivals()
		g.seat(learner, g.newAttemptName())
		store.Tab.Save(studentKey, "")
	}
	role := learner
	if inLesson && g.shell.Mode() == lab.Presenting {
		role = presenter
	} else if inLesson && g.shell.State().Flag("preview") {
		role = previewer
	}
	if role == learner {
		g.student = g.own
	} else if role != g.role {
		g.seat(role, g.newAttemptName())
	}
}

// findEarlier lists the names of the attempts that a learner may continue, in any edition of this lesson, the latest first.
func (g *Guide) findEarlier() (names []string) {
	for _, name := range g.attempts.IDs() {
		id := g.stored(name).Lesson
		if plan := plans.Find(id); g.role == learner && (id == g.id || plan != nil && g.plan != nil && plan.Name == g.plan.Name) {
			names = append(names, name)
		}
	}
	order.By(names, func(a, b string) int { return cmp.Compare(g.stored(b).Time, g.stored(a).Time) })
	return names
}

func (s *student) stored(name string) handin.Attempt {
	a, _ := s.attempts.Get(name)
	return a
}

func (s *student) attempt() handin.Attempt { return s.stored(s.attemptName) }

// MadeHere reports whether a hand-in comes from an attempt in this browser.
func (g *Guide) MadeHere(work handin.Work) bool {
	return work.Attempt != "" && slices.ContainsFunc(g.own.attempts.IDs(), func(name string) bool { return g.own.stored(name).Attempt == work.Attempt })
}

// class is the class that the link names, if any.
func (g *Guide) class() string { return handin.Tidy(g.shell.State().Get("class")) }

// holding reports whether the student may not yet be told which answers are right.
func (g *Guide) holding() bool {
	return g.shell.State().Flag("hold") && g.role != presenter && !g.attempt().HandedIn
}

// write changes the attempt as it is stored now, so that an answer from another tab stays the first.
func (g *Guide) write(change func(a *handin.Attempt)) {
	g.choose()
	g.attempts.Update(g.attemptName, func(a *handin.Attempt) {
		before := a.String()
		change(a)
		a.Lesson, a.Attempt, a.Class = g.id, cmp.Or(a.Attempt, randomID()), cmp.Or(g.class(), a.Class)
		if a.String() != before {
			a.Time = max(time.Now().Unix(), a.Time, g.handedIn.Time+1) // A later hand-in must never tie with an earlier one.
		}
	})
}

// touch stores the attempt with its ID and the link's class, and changes nothing else.
func (g *Guide) touch() { g.write(func(*handin.Attempt) {}) }

func (s *student) viewsFolder() store.Key { return s.folder.Of("views", s.attemptName) }

// viewFolder is where the open view keeps its work. The stops share one, since a rule that is written
// at one is tested at the next. A stop has its own if it repeats an earlier one's task, or if takeOver gave it one.
func (g *Guide) viewFolder() store.Key {
	own := g.viewsFolder().Of(say.N(g.stop.Position))
	repeats := func(other stops.Stop) bool {
		return other.Position < g.stop.Position && other.IsAt(g.stop.Path, g.stop.State)
	}
	if g.stop.IsView() && (slices.ContainsFunc(g.Stops, repeats) || len(own.Keys()) > 0) {
		return own
	}
	return g.viewsFolder()
}

// takeOver continues an attempt of an earlier release, whose views kept their work with the practice.
// Only a stop that the attempt has worked at gets a copy of that, since at any other it is not lesson work.
func (g *Guide) takeOver() {
	for _, answer := range g.attempt().Answers {
		if g.At(answer.Stop).IsView() {
			store.CopyPractice(g.viewsFolder().Of(say.N(answer.Stop)))
		}
	}
	g.touch()
}

// recordView writes down what the open view reports. Work that has no score yet still begins the attempt,
// or it could not be continued.
func (g *Guide) recordView() {
	_, session := g.shell.Current()
	if session == nil || g.role == presenter {
		return
	}
	score := session.Score()
	answer := handin.Answer{
		Stop: g.stop.Position, Right: min(score.Right, score.Asked), Asked: score.Asked, Done: score.Done,
		Hinted: score.Hinted, Verdict: score.Verdict, Mistakes: score.Mistakes, Program: score.Program,
	}
	switch now := answer.String(); {
	case store.Following():
		g.reported = now
	case g.stop.HasResult() && now != g.reported && now != (handin.Answer{Stop: answer.Stop}).String():
		g.reported = now
		g.write(func(a *handin.Attempt) { a.Work = a.With(answer) })
	case g.attempt().Lesson == "" && len(g.viewFolder().Keys()) > 0:
		g.touch()
	}
}
