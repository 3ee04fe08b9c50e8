package judge

import (
	"cmp"
	"errors"
	"strings"
	"unicode/utf16"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/paste"
)

func (s *session) status() *ui.Node {
	if !s.job.Cancelled() {
		return s.job.Progress()
	}
	return ui.Div("notice row",
		ui.P("", say.Text{EN: "Stopped after {0} {0|case|cases}.", KO: "케이스 {0}개까지 풀고 멈췄습니다."}.With(say.Grouped(len(s.report.rows)))),
		ui.Button("button", s.job.Continue, ui.Say(say.Text{EN: "Continue", KO: "계속하기"})).Test("judge-resume"),
	).Attr("role", "status")
}

func (s *session) problem() *ui.Node {
	r := s.report
	err := cmp.Or(s.blamed, r.firstFault)
	if r.done {
		err = cmp.Or(r.cases.Err(), err)
	}
	if err == nil || !s.fileError.IsZero() {
		return ui.If(!s.fileError.IsZero(), ui.Div("", ui.Error(s.fileError)))
	}
	words := explain.Error(err)
	if r.bad > 1 {
		words = say.Join(words, say.Text{EN: "({0} cases in all are invalid.)", KO: "(잘못된 케이스는 모두 {0}개입니다.)"}.With(say.Grouped(r.bad)))
	}
	return ui.Div("error row",
		ui.P("", words).Attr("role", "alert").Test("error"),
		ui.If(s.placeOf(err) != nil, ui.Button("button", func() { s.pointAt(err) }, ui.Say(say.Text{EN: "Show where", KO: "위치 보기"})).Test("judge-point")),
	)
}

// placeOf returns nil unless the error has a place that the field shows.
func (s *session) placeOf(err error) *paste.Error {
	if refusal, ok := errors.AsType[*paste.Error](err); ok && refusal.Line > 0 && !s.previewing() {
		return refusal
	}
	return nil
}

func (s *session) pointAt(err error) {
	if place := s.placeOf(err); place != nil {
		start, end := fieldRange(s.report.text, place.Line, max(place.Column, 1))
		browser.SelectRange("#judge-input", start, end)
		browser.ScrollToLine("#judge-input", place.Line)
	}
}

// fieldRange finds a character as a textarea counts: in UTF-16 units, with one for any line end.
func fieldRange(text string, line, column int) (start, end int) {
	for _, c := range strings.ReplaceAll(text, "\r\n", "\n") {
		switch {
		case line == 1 && column == 1:
			return start, start + utf16.RuneLen(c)
		case line == 1:
			column--
		case c == '\n' || c == '\r':
			line--
		}
		start += utf16.RuneLen(c)
	}
	return start, start
}

func (s *session) notices() *ui.Node {
	r := s.report
	if !r.done {
		return nil
	}
	words := explain.Notices(r.cases.Notices())
	if r.pastLimits > 0 {
		words = say.Join(words, say.Text{
			EN: "{0} {0|case is|cases are} outside the judge's limits, so a program that passes there need not handle {0|it|them}.",
			KO: "케이스 {0}개는 문제의 제한을 벗어나므로, 정답 프로그램이라도 처리하지 못할 수 있습니다.",
		}.With(say.Grouped(r.pastLimits)))
	}
	if r.repaired && r.bad == 0 {
		words = say.Join(words, say.Text{
			EN: "The text was tidied before it was read. Your own program would not do that, so give it the clean input.",
			KO: "입력을 정리한 다음에 읽었습니다. 직접 짠 프로그램은 이렇게 해 주지 않으니 정리된 입력을 넣으세요.",
		})
	}
	copyClean := func() {
		s.host.Overlay().Copy(r.cases.Clean(), say.Text{EN: "Clean input copied.", KO: "정리된 입력을 복사했습니다."})
	}
	return ui.If(!words.IsZero(), ui.Div("notice row",
		ui.P("", words).Attr("role", "status").Test("notice"),
		ui.If(r.cases.Err() == nil && r.bad == 0, ui.Button("button", copyClean, ui.Say(say.Text{EN: "Copy the clean input", KO: "정리된 입력 복사"})).Test("judge-clean")),
	))
}
