package resultspage

import (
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

// wholeLesson returns the table's lesson and its value of lesson=, if this browser knows more than its outline.
func (p *Page) wholeLesson() (l lesson.Lesson, name string, known bool) {
	if plan := plans.Find(p.shown.Lesson); plan != nil {
		return plan.Lesson(p.shown.lang), plan.Name, true
	}
	if l, known = p.findDraft(p.shown.Lesson); !known {
		return l, "", false
	}
	name, err := l.Pack()
	return l, name, err == nil
}

// findCommon lists the commonest of the named mistakes and wrong answers to questions. Two views may name the same mistake.
func (p *Page) findCommon() (commonest []common) {
	const mostShown = 8
	ways := map[string]common{}
	whole, lessonName, known := p.wholeLesson()
	counted := p.shown.Commonest(func(a handin.Answer) (found []string) {
		stop := stops.At(p.shown.Outline, a.Stop)
		for _, id := range a.Mistakes {
			way := p.mistake(a.Stop, id)
			found, ways[way.name] = append(found, way.name), way
		}
		if a.Given != "" && a.Mark() == handin.Incorrect {
			name := say.Text{EN: "Stop {0}: answered “{1}”", KO: "활동 {0}의 오답 ‘{1}’"}.With(say.N(a.Stop), lesson.Clip(stops.Given(stop, a), 30)).In(p.shown.lang)
			if found = append(found, name); known {
				path, state := stops.Address(lessonName, whole, a.Stop)
				ways[name] = common{button: say.Text{EN: "Present the question", KO: "질문 다시 띄우기"}, path: path, state: state}
			}
		}
		return found
	})
	for _, c := range counted[:min(len(counted), mostShown)] {
		way := ways[c.Name]
		way.name, way.students = c.Name, c.Students
		commonest = append(commonest, way)
	}
	return commonest
}

// mistake asks a stop's view about a mistake only once, since it may search for the input that shows it.
func (p *Page) mistake(position int, id string) common {
	key := say.N(position) + " " + id
	if way, asked := p.shown.mistakes[key]; asked {
		return way
	}
	stop := stops.At(p.shown.Outline, position)
	name, shownBy := stops.Mistake(p.shell, stop, id)
	way := common{name: name, view: stops.ViewOf(p.shell.Site(), stop).Name}
	if !shownBy.IsZero() {
		way.button, way.path, way.state = stops.PresentWord, stop.Path, shownBy.WithFlag("hide", true)
		if input := shownBy.Get(p.shell.Site().PuzzleAt(stop.Path).InputKeys[0]); input != "" {
			way.button = say.Text{EN: "Present <code>{0}</>", KO: "<code>{0}</> 띄우기"}.With(say.Short(input, 12))
		}
	}
	p.shown.mistakes[key] = way
	return way
}

func (p *Page) drawCommon() *ui.Node {
	s := &p.shown
	list := ui.El("ol", "results-common")
	for i, c := range s.common {
		present := func() {
			p.shell.Go(c.path, c.state.WithFlag("present", true).Along(p.shell.State().In(link.Preferences)))
			browser.SetFullscreen(true)
		}
		list.Add(ui.El("li", "",
			ui.El("b", "", ui.Text(c.name)),
			ui.Span("soft", ui.Say(ofWords.With(say.N(c.students), say.N(len(s.Students))))),
			ui.El("progress", "").Attr("max", say.N(len(s.Students))).Attr("value", say.N(c.students)).Decorative(),
			ui.If(c.path != "", ui.Button("button", present, ui.Say(c.button)).Test("results-present-"+say.N(i+1))),
			ui.If(!c.view.IsZero(), ui.Span("soft small results-view", ui.Say(c.view))),
		).Test("results-mistake"))
	}
	if len(s.common) == 0 {
		list = ui.P("soft", say.Text{EN: "No wrong answer to a question, and no named mistake, is in these hand-ins.", KO: "질문의 오답이나 종류를 알 수 있는 실수가 없습니다."})
	}
	return ui.El("section", "card stack results-over",
		ui.El("h2", "", ui.Say(say.Text{EN: "Go over these", KO: "다시 짚어 볼 것"})), list, ui.P("soft small", forgeWords)).Attr("tabindex", "0")
}
