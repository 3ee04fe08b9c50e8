package resultspage

import (
	"cmp"
	"slices"
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
)

// request is all that the table on show depends on.
type request struct {
	key      string
	nameless bool
	lang     say.Lang
	revision int // of the store
}

// shownTable is the table on show, with all that is worked out from it once for many drawings.
type shownTable struct {
	request
	results.Table
	edition int // grows with each new table, which tells a row to draw itself again

	tables, deleted []results.Table
	titles          []string // of the tables
	index           int      // of this one among them

	columns    []int // positions of stops
	roster     results.Roster
	attendance results.Attendance
	lookAlikes [][2]int
	common     []common
	mistakes   map[string]common // by position and ID

	drawn   int // rows; a long table grows by a few at a time, so that the page never freezes
	growing bool
}

func (p *Page) prepare(wanted request) {
	s, last := &p.shown, p.shown
	*s = shownTable{request: wanted, edition: last.edition + 1, growing: last.growing, mistakes: map[string]common{}}
	s.tables, s.deleted = p.results.Tables(), p.results.Deleted()
	for i, t := range s.tables {
		if s.titles = append(s.titles, p.titleOf(t, s.titles)); i == 0 || keyOf(t.Group) == wanted.key {
			s.Table, s.index = t, i
		}
	}
	s.Outline, s.roster = p.outlineOf(s.Table), p.results.Roster(s.Class)
	entries := s.Entries()
	s.columns = stops.WithResults(p.shell.Site(), s.Outline, func(position int) bool {
		return slices.ContainsFunc(entries, func(e results.Entry) bool { return e.At(position).Mark() != handin.Untried })
	})
	if s.nameless { // The order of the IDs keeps a row's place from giving away the student's number.
		s.Students = slices.SortedFunc(slices.Values(s.Students), func(a, b results.Student) int { return cmp.Compare(a.ID, b.ID) })
	} else {
		s.lookAlikes = s.LookAlikes()
	}
	s.attendance, s.common, s.drawn = s.Attendance(s.roster), p.findCommon(), s.rowsAtOnce()
	if s.Group == last.Group {
		s.drawn = max(s.drawn, last.drawn)
	}
}

// outlineOf returns what is known of a table's lesson, for the headings.
func (p *Page) outlineOf(t results.Table) lesson.Lesson {
	if plan := plans.Find(t.Lesson); plan != nil {
		return plan.Outline(p.shell.Lang())
	}
	return t.Outline
}

// titleOf numbers a title that is taken, as by a lesson that was edited between two classes.
func (p *Page) titleOf(t results.Table, taken []string) string {
	plain := stops.Title(p.outlineOf(t), p.shell.Lang())
	if t.Class != "" {
		plain += " · " + t.Class
	}
	title := plain
	for n := 2; slices.Contains(taken, title); n++ {
		title = plain + " (" + say.N(n) + ")"
	}
	return title
}

func (s *shownTable) rowsAtOnce() int {
	const cells = 800 // about 50 ms of drawing
	return cells / (len(s.columns) + 1)
}

func (p *Page) drawMoreSoon() {
	if s := &p.shown; s.drawn < len(s.Students) && !s.growing && browser.Live {
		s.growing = true
		browser.After(30*time.Millisecond, func() {
			s.drawn, s.growing = s.drawn+s.rowsAtOnce(), false
			p.shell.Refresh()
		})
	}
}

// nameOf is the name on one hand-in of a row, which differs from the row's after a merge.
func (s *shownTable) nameOf(row, index int) string {
	if student := s.Students[row]; !s.nameless && student.HandIns[index].Name != student.Work().Name {
		return student.HandIns[index].Name
	}
	return s.nameAt(row)
}

// nameAt is what the student in a row is called. Namesakes are numbered.
func (s *shownTable) nameAt(row int) string {
	if s.nameless {
		return say.Text{EN: "Student {0}", KO: "학생 {0}"}.With(say.N(row + 1)).In(s.lang)
	}
	name, namesakes, nth := s.Students[row].Work().Name, 0, 0
	for i, other := range s.Students {
		if other.Work().Name == name {
			namesakes++
		}
		if i == row {
			nth = namesakes
		}
	}
	if namesakes > 1 {
		return name + " (" + say.N(nth) + ")"
	}
	return cmp.Or(name, "?")
}
