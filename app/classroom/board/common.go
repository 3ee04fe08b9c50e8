package board

import (
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// common is something to go over, with the page that shows it.
type common struct {
	name     string
	view     say.Text // that named a mistake; empty for a wrong answer to a question
	students int
	button   say.Text
	path     string
	state    link.State
}

// wholeLesson returns the sheet's lesson and its value of lesson=, if this browser knows more than its outline.
func (b *Board) wholeLesson() (l lesson.Lesson, name string, known bool) {
	if plan := plans.Find(b.sheet.group.Lesson); plan != nil {
		return plan.Lesson(b.sheet.lang), plan.Name, true
	}
	if l, known = b.findDraft(b.sheet.group.Lesson); !known {
		return l, "", false
	}
	name, err := l.Pack()
	return l, name, err == nil
}

// findCommon counts the named mistakes, and then the wrong answers to questions. Two views may name the same mistake.
func (b *Board) findCommon() []common {
	const mostShown = 4 // of each
	ways := map[string]common{}
	whole, lessonName, known := b.wholeLesson()
	counted := b.sheet.table.Commonest(func(a handin.Answer) (found []string) {
		stop := stops.At(b.sheet.outline, a.Stop)
		for _, id := range a.Mistakes {
			way := b.mistake(a.Stop, id)
			found, ways[way.name] = append(found, way.name), way
		}
		if a.Given != "" && a.Mark() == handin.Incorrect {
			name := say.Text{EN: "Stop {0}: answered “{1}”", KO: "활동 {0}의 오답 ‘{1}’"}.With(say.N(a.Stop), lesson.Clip(stops.Given(stop, a), 30)).In(b.sheet.lang)
			if found = append(found, name); known {
				path, state := stops.Address(lessonName, whole, a.Stop)
				ways[name] = common{button: say.Text{EN: "Present the question", KO: "질문 다시 띄우기"}, path: path, state: state}
			}
		}
		return found
	})
	var mistakes, answers []common
	for _, c := range counted {
		way := ways[c.Name]
		if way.name, way.students = c.Name, c.Students; !way.view.IsZero() {
			mistakes = append(mistakes, way)
		} else {
			answers = append(answers, way)
		}
	}
	return slices.Concat(mistakes[:min(len(mistakes), mostShown)], answers[:min(len(answers), mostShown)])
}

// mistake asks a stop's view about a mistake only once, since it may search for the input that shows it.
func (b *Board) mistake(position int, id string) common {
	key := say.N(position) + " " + id
	if way, asked := b.sheet.mistakes[key]; asked {
		return way
	}
	stop := stops.At(b.sheet.outline, position)
	name, shownBy := stops.Mistake(b.shell, stop, id)
	way := common{name: name, view: stops.ViewOf(b.shell.Site(), stop).Name}
	if !shownBy.IsZero() {
		way.button, way.path, way.state = stops.PresentWord, stop.Path, shownBy.WithFlag("hide", true)
		if input := shownBy.Get(b.shell.Site().PuzzleAt(stop.Path).InputKeys[0]); input != "" {
			way.button = say.Text{EN: "Present <code>{0}</>", KO: "<code>{0}</> 띄우기"}.With(say.Short(input, 12))
		}
	}
	b.sheet.mistakes[key] = way
	return way
}

func (b *Board) drawCommon() *ui.Node {
	s := &b.sheet
	list := ui.El("ol", "board-common")
	for i, c := range s.common {
		present := func() {
			b.shell.Go(c.path, c.state.WithFlag("present", true).Along(b.shell.State().In(link.Preferences)))
			browser.SetFullscreen(true)
		}
		list.Add(ui.El("li", "",
			ui.El("b", "", ui.Text(c.name)),
			ui.Span("soft", ui.Say(ofWords.With(say.N(c.students), say.N(len(s.table))))),
			ui.El("progress", "").Attr("max", say.N(len(s.table))).Attr("value", say.N(c.students)).Decorative(),
			ui.If(c.path != "", ui.Button("button", present, ui.Say(c.button)).Test("results-present-"+say.N(i+1))),
			ui.If(!c.view.IsZero(), ui.Span("soft small board-view", ui.Say(c.view))),
		).Test("results-mistake"))
	}
	if len(s.common) == 0 {
		list = ui.P("soft", say.Text{EN: "No wrong answer to a question, and no named mistake, is in these hand-ins.", KO: "질문의 오답이나 종류를 알 수 있는 실수가 없습니다."})
	}
	return ui.El("section", "card stack board-over",
		ui.El("h2", "", ui.Say(say.Text{EN: "Go over these", KO: "다시 짚어 볼 것"})), list, ui.P("soft small", forgeWords)).Attr("tabindex", "0")
}
