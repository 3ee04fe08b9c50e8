package results

import (
	"cmp"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/classroom/handin"
)

// Student is the hand-ins that came under one name, the earliest first.
type Student []handin.Work

// Latest returns the hand-in that counts.
func (s Student) Latest() handin.Work { return s[len(s)-1] }

// Table is a group's students, in the order of their numbers and names.
type Table []Student

// Table returns a group's students.
func (b Book) Table(group Group) Table {
	var names []string
	byName := map[string]Student{}
	for _, w := range b.works {
		if GroupOf(w) != group {
			continue
		}
		name := sortName(w.Name)
		earlier := byName[name]
		if earlier == nil {
			names = append(names, name)
		}
		at := len(earlier)
		for at > 0 && earlier[at-1].Time > w.Time {
			at--
		}
		byName[name] = slices.Concat(earlier[:at], Student{w}, earlier[at:])
	}
	slices.Sort(names)
	table := make(Table, len(names))
	for i, name := range names {
		table[i] = byName[name]
	}
	return table
}

// Has reports whether a work is one of the student's.
func (s Student) Has(w handin.Work) bool {
	return GroupOf(w) == GroupOf(s[0]) && sortName(w.Name) == sortName(s[0].Name)
}

// sortName is the same for "07 Kim" and "7kim", and puts 9 before 10.
func sortName(name string) string {
	var key strings.Builder
	for rest := strings.ToLower(strings.TrimSpace(name)); rest != ""; rest = strings.TrimLeft(rest, " ") {
		digits := len(rest) - len(strings.TrimLeft(rest, "0123456789"))
		if digits > 0 {
			key.WriteString(strings.Repeat("0", max(handin.MaxName-digits, 0)))
		}
		key.WriteString(rest[:max(digits, 1)])
		rest = rest[max(digits, 1):]
	}
	return key.String()
}

// Marks counts the students at a stop, by their mark.
func (t Table) Marks(stop int) (counts [handin.Incorrect + 1]int) {
	for _, student := range t {
		counts[student.Latest().At(stop).Mark()]++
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
func (t Table) Commonest(names func(handin.Answer) []string) []Common {
	var all []Common
	index, lastStudent := map[string]int{}, map[string]int{}
	for i, student := range t {
		for _, answer := range student.Latest().Answers {
			for _, name := range names(answer) {
				if lastStudent[name] == 0 {
					index[name], all = len(all), append(all, Common{Name: name, Answer: answer})
				}
				if lastStudent[name] != i+1 {
					lastStudent[name] = i + 1
					all[index[name]].Students++
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Common) int { return cmp.Compare(b.Students, a.Students) })
	return all
}
