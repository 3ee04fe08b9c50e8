package results

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/order"
)

// Student is one row of a table.
type Student struct {
	ID      string
	HandIns []Entry // the earliest first
	// Counted is the index of the hand-in that counts: of those with the most answers, the latest.
	// So a blank one never displaces a full one.
	Counted int
	name    name
}

// Work returns the hand-in that counts.
func (s Student) Work() handin.Work { return s.HandIns[s.Counted].Work }

// Merged reports whether the teacher has merged another row into this one.
func (s Student) Merged() bool {
	return slices.ContainsFunc(s.HandIns, func(e Entry) bool { return e.author() != s.HandIns[0].author() })
}

// Table is a group's students, in the order of their numbers and names.
type Table struct {
	Group
	// Outline is the fullest that a hand-in gave of the lesson. It has no stops for a ready-made one.
	Outline  lesson.Lesson
	Students []Student
}

// Entries lists all the table's hand-ins.
func (t Table) Entries() (entries []Entry) {
	for _, s := range t.Students {
		entries = append(entries, s.HandIns...)
	}
	return entries
}

func tablesOf(entries []Entry) (tables []Table) {
	// Of two hand-ins in one second, the longer is the later: it has another answer, or the program.
	order.By(entries, func(a, b Entry) int {
		if a.Time != b.Time {
			return cmp.Compare(a.Time, b.Time)
		}
		return len(a.Work.String()) - len(b.Work.String())
	})
	byGroup := map[Group][]Entry{}
	for _, e := range entries {
		byGroup[e.Group()] = append(byGroup[e.Group()], e)
	}
	for _, e := range slices.Backward(entries) {
		if inGroup := byGroup[e.Group()]; inGroup != nil {
			fullest := slices.MaxFunc(inGroup, func(a, b Entry) int { return len(a.Outline.Draft()) - len(b.Outline.Draft()) })
			tables = append(tables, Table{e.Group(), fullest.Outline, studentsOf(inGroup)})
			delete(byGroup, e.Group())
		}
	}
	return tables
}

func studentsOf(entries []Entry) (students []Student) {
	mergedInto, row := map[string]string{}, map[string]int{}
	for _, e := range entries {
		author := e.author()
		mergedInto[author] = cmp.Or(e.MergedInto, mergedInto[author])
	}
	for _, e := range entries {
		id := cmp.Or(mergedInto[e.author()], e.author())
		if _, seen := row[id]; !seen {
			row[id], students = len(students), append(students, Student{ID: id})
		}
		s := &students[row[id]]
		if s.HandIns = append(s.HandIns, e); len(e.Answers) >= len(s.Work().Answers) {
			s.Counted, s.name = len(s.HandIns)-1, parseName(e.Name)
		}
	}
	order.By(students, func(a, b Student) int { return cmp.Compare(a.name.order, b.name.order) })
	return students
}

// LookAlikes lists the pairs of rows that may be one student's, and that the teacher has not told apart.
func (t Table) LookAlikes() (pairs [][2]int) {
	for i, a := range t.Students {
		for j, b := range t.Students[i+1:] {
			attempt := a.Work().Attempt
			if (a.name.matches(b.name) || attempt != "" && attempt == b.Work().Attempt) && !a.isApartFrom(b) && !b.isApartFrom(a) {
				pairs = append(pairs, [2]int{i, i + 1 + j})
			}
		}
	}
	return pairs
}

func (s Student) isApartFrom(other Student) bool {
	return slices.ContainsFunc(s.HandIns, func(e Entry) bool { return slices.Contains(e.ApartFrom, other.ID) })
}

// Marks counts the students at a stop, by their mark.
func (t Table) Marks(stop int) (counts [handin.Incorrect + 1]int) {
	for _, student := range t.Students {
		counts[student.Work().At(stop).Mark()]++
	}
	return counts
}

// Common is something that students got wrong.
type Common struct {
	Name     string
	Students int
	// Answer is one in which it was met.
	Answer handin.Answer
}

// Commonest counts the students whose answers have each name, and lists the commonest first. A
// student counts once for a name, however many of their answers have it.
func (t Table) Commonest(names func(handin.Answer) []string) (all []Common) {
	index := map[string]int{}
	for _, student := range t.Students {
		counted := map[string]bool{}
		for _, answer := range student.Work().Answers {
			for _, name := range names(answer) {
				if _, met := index[name]; !met {
					index[name], all = len(all), append(all, Common{Name: name, Answer: answer})
				}
				if !counted[name] {
					counted[name] = true
					all[index[name]].Students++
				}
			}
		}
	}
	order.By(all, func(a, b Common) int { return b.Students - a.Students })
	return all
}
