package guide

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
)

// studentKey is how a tab remembers its student through a reload. No other tab learns of it.
const studentKey = "digitlab.student"

// attempts is all the work on lessons in this browser, and which of it this tab is doing.
type attempts struct {
	stored *store.Docs[handin.Attempt]
	// name is what the tab's attempt is stored under: its lesson's ID, a full stop, and a random part.
	name string
	// chosen says that the person at the screen has made that attempt theirs, by a button or by working on it.
	chosen   bool
	arrivals int // the shell's count, as last seen

	// scratch stands in for the store in Present and in a preview, and is empty otherwise.
	scratch     store.Key
	unkept      handin.Attempt
	presenting  bool
	leftPresent bool
}

func openAttempts() attempts {
	name := store.Tab.Load(studentKey)
	return attempts{stored: handin.Attempts.In(store.Work.Of("attempt")).From(store.Work, handin.SplitOldWork), name: name, chosen: name != ""}
}

func randomID() string { return strconv.FormatUint(rand.Uint64()>>13, 36) }

// followStudent starts afresh whenever someone else may be at the screen: after a link was opened
// from outside, in another lesson, and on the way into or out of Present.
func (g *Guide) followStudent() {
	a, presenting := &g.attempts, g.Open() && g.presenting()
	arrived := a.arrivals != g.shell.Arrivals()
	if arrived || g.Open() && !strings.HasPrefix(a.name, g.id+".") {
		a.arrivals = g.shell.Arrivals()
		g.workAs(g.id+"."+randomID(), false)
	}
	unkept := presenting || g.Open() && g.shell.State().Flag("preview")
	if unkept != (a.scratch != "") || presenting != a.presenting {
		a.leftPresent = a.presenting && !presenting && !arrived
		a.presenting, a.scratch, a.unkept, g.sitting = presenting, "", handin.Attempt{}, sitting{}
		if unkept {
			a.scratch = store.Scratch()
		}
	}
}

func (g *Guide) workAs(name string, chosen bool) {
	if a := &g.attempts; a.name != name {
		a.name, a.scratch, g.sitting = name, "", sitting{}
	}
	if g.attempts.chosen = chosen; !chosen {
		name = ""
	}
	store.Tab.Save(studentKey, name)
}

// earlier lists the names of the stored attempts at this lesson, in any edition, the latest first.
func (g *Guide) earlier() (names []string) {
	stored := g.attempts.stored
	for _, name := range stored.IDs() {
		a, _ := stored.Get(name)
		if plan := plans.Find(a.Lesson); a.Lesson == g.id || plan != nil && g.Plan != nil && plan.Name == g.Plan.Name {
			names = append(names, name)
		}
	}
	if g.attempts.scratch != "" {
		return nil
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(g.storedAs(b).Time, g.storedAs(a).Time) })
	return names
}

func (g *Guide) mustChoose() bool { return len(g.earlier()) > 0 && !g.attempts.chosen }

func (g *Guide) storedAs(name string) handin.Attempt {
	a, _ := g.attempts.stored.Get(name)
	return a
}

// MadeHere reports whether a hand-in comes from an attempt in this browser.
func (g *Guide) MadeHere(work handin.Work) bool {
	return work.Attempt != "" && slices.ContainsFunc(g.attempts.stored.IDs(), func(name string) bool { return g.storedAs(name).Attempt == work.Attempt })
}

// attempt returns the work of the person at the screen.
func (g *Guide) attempt() handin.Attempt {
	if g.attempts.scratch != "" {
		return g.attempts.unkept
	}
	return g.storedAs(g.attempts.name)
}

// write changes the attempt as it is stored now, so that an answer from another tab stays the first.
func (g *Guide) write(change func(a *handin.Attempt)) {
	update := func(a *handin.Attempt) {
		before := a.String()
		change(a)
		a.Lesson, a.Attempt = g.id, cmp.Or(a.Attempt, randomID())
		a.Class = cmp.Or(handin.Tidy(g.shell.State().Get("class")), a.Class)
		if a.String() != before {
			a.Time = max(time.Now().Unix(), a.Time, g.handIn.time+1) // A later hand-in must never tie with an earlier one.
		}
	}
	if g.attempts.scratch != "" {
		update(&g.attempts.unkept)
		return
	}
	g.workAs(g.attempts.name, true)
	g.attempts.stored.Update(g.attempts.name, update)
}

// viewFolder is where the open view keeps its work. The stops share one, since a rule that is written
// at one is tested at the next. Only a stop that repeats an earlier one's task has its own.
func (g *Guide) viewFolder() store.Key {
	folder, site, stop := cmp.Or(g.attempts.scratch, store.Work.Of("views", g.attempts.name)), g.shell.Site(), g.stop()
	for position := 1; position < g.position && stop.IsView(); position++ {
		if stops.IsAt(site, stops.At(g.Lesson, position), stop.Path, stop.State) {
			return folder.Of(say.N(g.position))
		}
	}
	return folder
}

// recordView writes down what the open view reports. Work that has no score yet still begins the attempt,
// or it could not be continued.
func (g *Guide) recordView() {
	_, session := g.shell.Current()
	if session == nil || g.presenting() {
		return
	}
	score := session.Score()
	answer := handin.Answer{
		Stop: g.position, Right: min(score.Right, score.Asked), Asked: score.Asked, Done: score.Done,
		Hinted: score.Hinted, Verdict: score.Verdict, Mistakes: score.Mistakes, Program: score.Program,
	}
	now := handin.Work{Answers: []handin.Answer{answer}}.String()
	switch untouched := (handin.Work{Answers: []handin.Answer{{Stop: g.position}}}).String(); {
	case g.hasResult(g.position) && now != untouched && now != g.reported:
		g.reported = now
		g.write(func(a *handin.Attempt) { a.Work = a.With(answer) })
	case g.attempt().Lesson == "" && len(g.viewFolder().Keys()) > 0:
		g.write(func(*handin.Attempt) {})
	}
}
