package resultspage

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
)

// wholeLesson returns the table's lesson and its value of lesson=, which is "" if this browser knows only its outline.
func (t *table) wholeLesson() (whole stops.Lesson, name string) {
	if plan := plans.Find(t.Lesson); plan != nil {
		return stops.Of(t.shell, plan.Lesson(t.lang)), plan.ID
	}
	if draft, found := t.findDraft(t.Lesson); found {
		name, _ = draft.Pack()
		return stops.Of(t.shell, draft), name
	}
	return t.outline, ""
}

// drawCommon lists the commonest of the named mistakes and wrong answers to questions, each with a way
// to present it. Two views may name the same mistake.
func (t *table) drawCommon() *ui.Node {
	const mostShown = 8
	commonest := t.Commonest(func(a handin.Answer) (names []string) {
		stop := t.outline.At(a.Stop)
		for _, id := range a.Mistakes {
			names = append(names, stop.Mistake(id).Name)
		}
		if a.Given != "" && a.Mark() == handin.Incorrect {
			names = append(names, say.Text{EN: "Stop {0}: answered “{1}”", KO: "활동 {0}의 오답 ‘{1}’"}.With(say.N(a.Stop), lesson.Clip(stop.Given(a), 30)).In(t.lang))
		}
		return names
	})
	list := ui.El("ol", "results-common")
	for i, common := range commonest[:min(len(commonest), mostShown)] {
		view := t.outline.At(common.Answer.Stop).View.Name
		list.Add(ui.El("li", "",
			ui.El("b", "", ui.Text(common.Name)),
			ui.Span("soft", ui.Say(t.outOfAll(common.Students))),
			ui.El("progress", "").Attr("max", say.N(len(t.rows))).Attr("value", say.N(common.Students)).Decorative(),
			t.presentButton(common, "results-present-"+say.N(i+1)),
			ui.If(common.Answer.Given == "" && !view.IsZero(), ui.Span("soft small results-view", ui.Say(view))),
		).Test("results-mistake"))
	}
	if len(commonest) == 0 {
		list = ui.P("soft", say.Text{EN: "No wrong answer to a question, and no named mistake, is in these hand-ins.", KO: "질문의 오답이나 종류를 알 수 있는 실수가 없습니다."})
	}
	return ui.El("section", "card stack results-over", ui.H2("", say.Text{EN: "Go over these", KO: "다시 짚어 볼 것"}), list, ui.P("soft small", forgeWords)).Attr("tabindex", "0")
}

// presentButton presents the question again, or an input that shows the mistake. It is nil if there is neither.
func (t *table) presentButton(common results.Common, hook string) *ui.Node {
	button := func(words say.Text, path string, state link.State) *ui.Node {
		return drill.Action(hook, words, func() {
			t.shell.Go(path, state.WithFlag("present", true).Along(t.shell.State().In(link.Preferences)))
			browser.SetFullscreen(true)
		})
	}
	stop := t.outline.At(common.Answer.Stop)
	for _, id := range common.Answer.Mistakes {
		if mistake := stop.Mistake(id); mistake.Name == common.Name && !mistake.ShownBy.IsZero() {
			words := say.Text{EN: "Present", KO: "발표"}
			if input := stop.InputIn(mistake.ShownBy); input != "" {
				words = say.Text{EN: "Present <code>{0}</>", KO: "<code>{0}</> 띄우기"}.With(input)
			}
			return button(words, stop.Path, mistake.ShownBy.WithFlag("hide", true))
		}
	}
	whole, name := t.wholeLesson()
	path, state := whole.Address(name, stop.Position)
	return ui.If(name != "" && common.Answer.Given != "", button(say.Text{EN: "Present the question", KO: "질문 다시 띄우기"}, path, state))
}
