package board

import (
	"slices"
	"strings"
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
)

func (b *Board) saveCSV() {
	s := &b.sheet
	browser.Download(stops.FileName(s.titles[slices.Index(s.groups, s.group)], ".csv"), "text/csv", results.CSV(b.rows()))
}

// rows has one for each hand-in, with names even while the screen hides them. A score is two
// numbers, which a spreadsheet can add up and cannot take for a date.
func (b *Board) rows() [][]string {
	s := &b.sheet
	head := []string{
		stops.NameWords.In(s.lang), stops.ClassWord.In(s.lang),
		say.Text{EN: "Hand-in", KO: "제출 차수"}.In(s.lang), say.Text{EN: "Last changed", KO: "마지막 수정"}.In(s.lang),
	}
	for _, position := range s.columns {
		n := say.N(position)
		head = append(head, n+". "+stops.Name(b.shell, s.outline, position))
		if stops.At(s.outline, position).Question.Kind != lesson.Free {
			head = append(head, say.Text{EN: "{0}. right", KO: "{0}. 맞힌 수"}.With(n).In(s.lang), say.Text{EN: "{0}. asked", KO: "{0}. 문항 수"}.With(n).In(s.lang))
		}
	}
	rows := [][]string{append(head, say.Text{EN: "Mistakes", KO: "실수"}.In(s.lang), say.Text{EN: "Program", KO: "코드"}.In(s.lang))}
	for _, student := range b.book.Table(s.group) {
		for i, work := range student {
			rows = append(rows, b.row(work, i+1))
		}
	}
	return rows
}

func (b *Board) row(work handin.Work, nth int) []string {
	s := &b.sheet
	row := []string{work.Name, work.Class, say.N(nth), localTime(work.Time)}
	var mistakes, programs []string
	for _, position := range s.columns {
		stop, a := stops.At(s.outline, position), work.At(position)
		words, right, asked := stops.Outcome(b.shell, stop, a), "", ""
		if a.Asked > 0 {
			right, asked = say.N(a.Right), say.N(a.Asked)
		}
		if a.Given == "" && a.Verdict == "" && strings.Contains(words, "/") { // the score has its own columns
			words = stops.Outcome(b.shell, stop, handin.Answer{Stop: a.Stop, Done: a.Done, Shown: a.Shown})
		}
		if row = append(row, words); stop.Question.Kind != lesson.Free {
			row = append(row, right, asked)
		}
		for _, id := range a.Mistakes {
			mistakes = append(mistakes, say.N(position)+": "+b.mistake(position, id).name)
		}
		if a.Program != "" {
			programs = append(programs, a.Program)
		}
	}
	return append(row, strings.Join(mistakes, "\n"), strings.Join(programs, "\n\n"))
}

// localTime writes Unix seconds in the teacher's time zone, in a form that spreadsheets read.
func localTime(seconds int64) string { return time.Unix(seconds, 0).Format("2006-01-02 15:04") }
