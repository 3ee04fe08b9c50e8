package resultspage

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
)

// saveCSV writes a row for each hand-in and each missing student, with names even while the screen hides them.
// A score is two numbers, which a spreadsheet can add up and cannot take for a date.
func (t *table) saveCSV() {
	var head []string
	name := func(headings ...say.Text) {
		for _, heading := range headings {
			head = append(head, heading.In(t.lang))
		}
	}
	name(stops.NameWords, stops.ClassWord, say.Text{EN: "Hand-in", KO: "제출 차수"}, say.Text{EN: "Last changed", KO: "마지막 수정"}, say.Text{EN: "Counted", KO: "집계 포함"})
	for _, stop := range t.columns {
		n := say.N(stop.Position)
		if head = append(head, n+". "+stop.Name()); stop.Question.Type != lesson.Free {
			name(say.Text{EN: "{0}. right", KO: "{0}. 맞힌 수"}.With(n), say.Text{EN: "{0}. asked", KO: "{0}. 문항 수"}.With(n))
		}
	}
	name(say.Text{EN: "Mistakes", KO: "실수"}, say.Text{EN: "Program", KO: "코드"})
	rows := [][]string{head}
	for _, student := range t.Students {
		for i := range student.HandIns {
			rows = append(rows, t.csvRow(student, i))
		}
	}
	for _, missing := range t.attendance.Missing {
		row := make([]string, len(head))
		row[0], row[1], row[2] = missing, t.Class, say.Text{EN: "missing", KO: "미제출"}.In(t.lang)
		rows = append(rows, row)
	}
	browser.Download(stops.FileName(t.titles[t.index], ".csv"), "text/csv", results.CSV(rows))
}

func (t *table) csvRow(student results.Student, index int) []string {
	work, counted := student.HandIns[index], "0"
	if index == student.Counted {
		counted = "1"
	}
	row := []string{work.Name, work.Class, say.N(index + 1), stops.LocalTime(work.Time), counted}
	var mistakes, programs []string
	for _, stop := range t.columns {
		a := work.At(stop.Position)
		words, right, asked := stop.Outcome(a), "", ""
		if a.Asked > 0 {
			right, asked = say.N(a.Right), say.N(a.Asked)
		}
		if a.Given == "" && a.Verdict == "" && strings.Contains(words, "/") { // The score has its own columns.
			words = stop.Outcome(handin.Answer{Stop: a.Stop, Done: a.Done, Hinted: a.Hinted})
		}
		if row = append(row, words); stop.Question.Type != lesson.Free {
			row = append(row, right, asked)
		}
		for _, id := range a.Mistakes {
			mistakes = append(mistakes, say.N(stop.Position)+": "+stop.Mistake(id).Name)
		}
		if a.Program != "" {
			programs = append(programs, a.Program)
		}
	}
	return append(row, strings.Join(mistakes, "\n"), strings.Join(programs, "\n\n"))
}
