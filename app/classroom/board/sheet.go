package board

import (
	"cmp"
	"slices"
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/say"
)

// request is all that a sheet depends on, besides the book.
type request struct {
	key, result string
	nameless    bool
	lang        say.Lang
}

// sheet is one group's table, worked out once for many drawings.
type sheet struct {
	request
	edition int // grows with each new sheet, which tells a row to draw itself again

	groups []results.Group
	titles []string

	group    results.Group
	outline  lesson.Lesson
	table    results.Table
	columns  []int // positions of stops
	marks    [][handin.Incorrect + 1]int
	common   []common
	mistakes map[string]common // by position and ID
	fresh    handin.Work       // that of the link which was opened

	drawn   int // rows; a long table grows by a few at a time, so that the page never freezes
	growing bool
}

func (b *Board) makeSheet(wanted request) {
	s := sheet{request: wanted, edition: b.sheet.edition + 1, groups: b.book.Groups(), fresh: b.sheet.fresh, growing: b.sheet.growing}
	s.mistakes = map[string]common{}
	key := wanted.key
	if wanted.result != "" {
		key = keyOf(b.inbox.group)
	}
	for i, group := range s.groups {
		if s.titles = append(s.titles, b.titleOf(group, s.titles)); i == 0 || keyOf(group) == key {
			s.group = group
		}
	}
	s.outline, s.table = b.outline(s.group.Lesson), b.book.Table(s.group)
	s.columns = stops.WithResults(b.shell.Site(), s.outline, func(position int) bool { return s.table.Marks(position)[handin.Untried] < len(s.table) })
	for _, position := range s.columns {
		s.marks = append(s.marks, s.table.Marks(position))
	}
	if s.nameless {
		s.table = shuffled(s.table)
	}
	s.drawn = s.rowsAtOnce()
	b.sheet, b.stale = s, false
	b.sheet.common = b.findCommon()
}

// titleOf numbers a title that is taken, as by a lesson that was edited between two classes.
func (b *Board) titleOf(group results.Group, taken []string) string {
	plain := stops.Title(b.outline(group.Lesson), b.shell.Lang())
	if group.Class != "" {
		plain += " · " + group.Class
	}
	title := plain
	for n := 2; slices.Contains(taken, title); n++ {
		title = plain + " (" + say.N(n) + ")"
	}
	return title
}

// shuffled keeps a row's place from giving away the student's number.
func shuffled(table results.Table) results.Table {
	places := make([]string, len(table))
	byPlace := map[string]results.Student{}
	for i, student := range table {
		places[i] = say.N(dice.New(uint64(student[0].Time), student[0].Name).Uint64()) + "." + say.N(i)
		byPlace[places[i]] = student
	}
	slices.Sort(places)
	mixed := make(results.Table, len(table))
	for i, place := range places {
		mixed[i] = byPlace[place]
	}
	return mixed
}

func (s *sheet) rowsAtOnce() int {
	const cells = 800 // about 50 ms of drawing
	return cells / (len(s.columns) + 1)
}

func (b *Board) growSheet() {
	if s := &b.sheet; s.drawn < len(s.table) && !s.growing && browser.Live {
		s.growing = true
		browser.After(30*time.Millisecond, func() {
			s.drawn, s.growing = s.drawn+s.rowsAtOnce(), false
			b.shell.Refresh()
		})
	}
}

// nameAt is what the student in a row is called.
func (s *sheet) nameAt(row int) string {
	if s.nameless {
		return say.Text{EN: "Student {0}", KO: "학생 {0}"}.With(say.N(row + 1)).In(s.lang)
	}
	return cmp.Or(s.table[row].Latest().Name, "?")
}
