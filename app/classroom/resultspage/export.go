package resultspage

import (
	"strings"
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
)

func (p *Page) saveCSV() {
	s := &p.shown
	browser.Download(stops.FileName(s.titles[s.index], ".csv"), "text/csv", results.CSV(p.rows()))
}

// rows has one for each hand-in and each missing student, with names even while the screen hides them.
// A score is two numbers, which a spreadsheet can add up and cannot take for a date.
func (p *Page) rows() [][]string {
	s := &p.shown
	head := []string{
		stops.NameWords.In(s.lang), stops.ClassWord.In(s.lang),
		say.Text{EN: "Hand-in", KO: "제출 차수"}.In(s.lang), say.Text{EN: "Last changed", KO: "마지막 수정"}.In(s.lang),
		say.Text{EN: "Counted", KO: "집계 포함"}.In(s.lang),
	}
	for _, position := range s.columns {
		n := say.N(position)
		head = append(head, n+". "+stops.Name(p.shell, s.Outline, position))
		if stops.At(s.Outline, position).Question.Type != lesson.Free {
			head = append(head, say.Text{EN: "{0}. right", KO: "{0}. 맞힌 수"}.With(n).In(s.lang), say.Text{EN: "{0}. asked", KO: "{0}. 문항 수"}.With(n).In(s.lang))
		}
	}
	rows := [][]string{append(head, say.Text{EN: "Mistakes", KO: "실수"}.In(s.lang), say.Text{EN: "Program", KO: "코드"}.In(s.lang))}
	for _, student := range s.tables[s.index].Students {
		for i := range student.HandIns {
			rows = append(rows, p.row(student, i))
		}
	}
	for _, name := range s.attendance.Missing {
		row := make([]string, len(rows[0]))
		row[0], row[1], row[2] = name, s.Class, say.Text{EN: "missing", KO: "미제출"}.In(s.lang)
		rows = append(rows, row)
	}
	return rows
}

func (p *Page) row(student results.Student, index int) []string {
	s, work, counted := &p.shown, student.HandIns[index], "0"
	if index == student.Counted {
		counted = "1"
	}
	row := []string{work.Name, work.Class, say.N(index + 1), localTime(work.Time), counted}
	var mistakes, programs []string
	for _, position := range s.columns {
		stop, a := stops.At(s.Outline, position), work.At(position)
		words, right, asked := stops.Outcome(p.shell, stop, a), "", ""
		if a.Asked > 0 {
			right, asked = say.N(a.Right), say.N(a.Asked)
		}
		if a.Given == "" && a.Verdict == "" && strings.Contains(words, "/") { // the score has its own columns
			words = stops.Outcome(p.shell, stop, handin.Answer{Stop: a.Stop, Done: a.Done, Shown: a.Shown, Hinted: a.Hinted})
		}
		if row = append(row, words); stop.Question.Type != lesson.Free {
			row = append(row, right, asked)
		}
		for _, id := range a.Mistakes {
			mistakes = append(mistakes, say.N(position)+": "+p.mistake(position, id).name)
		}
		if a.Program != "" {
			programs = append(programs, a.Program)
		}
	}
	return append(row, strings.Join(mistakes, "\n"), strings.Join(programs, "\n\n"))
}

// localTime writes Unix seconds in the teacher's time zone.
func localTime(seconds int64) string { return time.Unix(seconds, 0).Format("2006-01-02 15:04") }
