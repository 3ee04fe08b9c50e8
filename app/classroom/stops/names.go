package stops

import (
	"cmp"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Words that several screens use.
var (
	NotesWords    = say.Text{EN: "Teacher's notes", KO: "교사용 메모"}
	OpenWords     = say.Text{EN: "Open the lesson", KO: "수업 열기"}
	AllLessons    = say.Text{EN: "All lessons", KO: "수업 목록"}
	ResultsWord   = say.Text{EN: "Results", KO: "제출 결과"}
	ClassWord     = say.Text{EN: "Class", KO: "반"}
	NameWords     = say.Text{EN: "Number or nickname", KO: "번호 또는 별명"}
	OptionalWord  = say.Text{EN: "Optional", KO: "선택 활동"}
	UndoWord      = say.Text{EN: "Undo", KO: "되돌리기"}
	CopyLinkWords = say.Text{EN: "Copy the link", KO: "링크 복사"}
	SaveWords     = say.Text{EN: "Save as a file", KO: "파일로 저장"}
	PresentWord   = say.Text{EN: "Present", KO: "발표"}
	MinuteWords   = say.Text{EN: "{0} min", KO: "{0}분"}
	PreviewWords  = say.Text{EN: "Preview as a student", KO: "학생 화면 미리 보기"}
	stopWords     = say.Text{EN: "Stop {0}", KO: "활동 {0}"}
)

// Title returns the lesson's title, or a stand-in.
func Title(l lesson.Lesson, lang say.Lang) string {
	if strings.TrimSpace(l.Title) == "" {
		return say.Text{EN: "Untitled lesson", KO: "제목 없는 수업"}.In(lang)
	}
	return l.Title
}

// FileName makes a name that every system can save under.
func FileName(name, extension string) string {
	words := strings.FieldsFunc(lesson.Clip(name, 60), func(r rune) bool { return r <= ' ' || strings.ContainsRune(`\/:*?"<>|.…·`, r) })
	return strings.Join(words, "-") + extension
}

// Heading is a screen's title, to which the focus moves.
func Heading(text string) *ui.Node { return ui.El("h1", "", ui.Text(text)).Attr("tabindex", "-1") }

// Number is a stop's number in a circle.
func Number(position int) *ui.Node { return ui.Span("stop-number", ui.Text(say.N(position))) }

// Numbered lists instructions, each beside its Number.
func Numbered(steps []say.Text) *ui.Node {
	list := ui.El("ol", "numbered")
	for i, words := range steps {
		list.Add(ui.El("li", "", Number(i+1), ui.Say(words)))
	}
	return list
}

// ViewOf returns the view that a stop opens.
func ViewOf(site *lab.Site, stop lesson.Stop) lab.View {
	return site.RouteAt(stop.Path).ViewIn(stop.State)
}

// AnswerTypeName names the form of a question's answer.
func AnswerTypeName(answerType lesson.AnswerType) say.Text {
	switch answerType {
	case lesson.Number:
		return say.Text{EN: "Number", KO: "숫자 답"}
	case lesson.Choice:
		return say.Text{EN: "Choice", KO: "객관식"}
	case lesson.Free:
		return say.Text{EN: "Free answer", KO: "서술형"}
	}
	return say.Text{EN: "Text", KO: "안내 글"}
}

// Describe says what a stop is, such as "Predict · 25114" or "Choice".
func Describe(shell lab.Shell, stop lesson.Stop) string {
	route, view, lang := shell.Site().RouteAt(stop.Path), ViewOf(shell.Site(), stop), shell.Lang()
	if route.Views == nil || stop.Asks() {
		return AnswerTypeName(stop.Question.Type).In(lang)
	}
	words, detail := cmp.Or(view.Name, route.Name).In(lang), ""
	if view.Detail != nil {
		detail = view.Detail(stop.State).In(lang)
	}
	if detail == "" && route.Puzzle == nil {
		detail = stop.Prompt
	}
	if detail != "" {
		words += " · " + say.Short(detail, 32)
	}
	if route.Puzzle != nil && view.Lead.IsZero() {
		words += " · " + say.Short(stop.State.Get(route.Puzzle.InputKeys[0]), 12)
	}
	return strings.TrimSuffix(words, " · ")
}

// Name is what a list of results calls the stop at a position: a question by its words, and a view by what it is.
func Name(shell lab.Shell, l lesson.Lesson, position int) string {
	switch stop := At(l, position); {
	case !HasResult(shell.Site(), stop):
		return stopWords.With(say.N(position)).In(shell.Lang())
	case stop.Asks() && strings.TrimSpace(stop.Prompt) != "":
		return stop.Prompt
	default:
		return Describe(shell, stop)
	}
}

// ShortName is Name for a narrow column. It leaves out the name of a view that sets the tasks of several stops.
func ShortName(shell lab.Shell, l lesson.Lesson, position int) string {
	name, view, alike := Name(shell, l, position), ViewOf(shell.Site(), At(l, position)), 0
	for _, stop := range l.Stops {
		if stop.IsView() && ViewOf(shell.Site(), stop).Name == view.Name {
			alike++
		}
	}
	if _, task, named := strings.Cut(name, " · "); named && alike > 1 && At(l, position).IsView() && view.Detail != nil {
		return task
	}
	return name
}

// At returns the stop at a position from 1, or a blank one if the lesson has none there.
func At(l lesson.Lesson, position int) lesson.Stop {
	if position < 1 || position > len(l.Stops) {
		return lesson.Stop{}
	}
	return l.Stops[position-1]
}

// Size gives a lesson's stops, and its minutes if it is a ready-made one.
func Size(l lesson.Lesson, plan *plans.Plan) say.Text {
	size := say.Text{EN: "{0} {0|stop|stops}", KO: "활동 {0}개"}.With(say.N(len(l.Stops)))
	if plan == nil {
		return size
	}
	return say.Join(MinuteWords.With(say.N(plan.Minutes(len(l.Stops)))), say.Same("·"), size)
}

// FilePicker is a button that opens files. Its field has the test ID.
func FilePicker(name say.Text, testID string, many bool, chosen func(browser.Event)) *ui.Node {
	field := ui.El("input", "visually-hidden").Attr("type", "file").AttrIf(many, "multiple", "true").On("change", chosen).Test(testID)
	return ui.El("label", "button file-picker", ui.Say(name), field)
}
