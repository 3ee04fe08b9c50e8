package stops

import (
	"strings"
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Words that several screens use.
var (
	NotesWords    = say.Text{EN: "Teacher's notes", KO: "교사용 메모"}
	OpenWords     = say.Text{EN: "Open the lesson", KO: "수업 열기"}
	AllLessons    = say.Text{EN: "All lessons", KO: "수업 목록"}
	ResultsWord   = say.Text{EN: "Results", KO: "제출 결과"}
	LessonWord    = say.Text{EN: "Lesson", KO: "수업"}
	ClassWord     = say.Text{EN: "Class", KO: "반"}
	NameWords     = say.Text{EN: "Number or nickname", KO: "번호 또는 별명"}
	OpenFileWords = say.Text{EN: "Open a file", KO: "파일 열기"}
	OptionalWord  = say.Text{EN: "Optional", KO: "선택 활동"}
	UndoWord      = say.Text{EN: "Undo", KO: "되돌리기"}
	CopyLinkWords = say.Text{EN: "Copy the link", KO: "링크 복사"}
	SaveWords     = say.Text{EN: "Save as a file", KO: "파일로 저장"}
	MinuteWords   = say.Text{EN: "{0} min", KO: "{0}분"}
	PreviewWords  = say.Text{EN: "Preview as a student", KO: "학생 화면 미리 보기"}
	StopWords     = say.Text{EN: "Stop {0}", KO: "활동 {0}"}
)

// Newer is for a lesson or a hand-in of a later version.
var Newer = say.Text{
	EN: "It was made with a newer Digitlab. Reload the page while online.",
	KO: "더 새로운 버전의 Digitlab에서 만든 것입니다. 인터넷에 연결한 뒤 페이지를 새로 고치세요.",
}

// TooBig states a lesson's limits.
var TooBig = say.Text{
	EN: "A lesson can hold {0} stops, and {1} KiB of inputs and words.",
	KO: "수업 하나에는 활동을 {0}개까지, 입력과 글을 {1}KiB까지 담을 수 있습니다.",
}.With(say.N(lesson.MaxStops), say.N(lesson.MaxBytes>>10))

// Show opens one of the classroom's screens, and starts reading it from the top.
func Show(shell lab.Shell, state link.State) {
	shell.Go(Path, state.Along(shell.State().In(link.Preferences)))
	browser.ScrollToTop()
	shell.FocusSoon(".classroom h1")
}

// ShowButton is a button that calls Show.
func ShowButton(shell lab.Shell, class string, name say.Text, state link.State) *ui.Node {
	return ui.Button(class, func() { Show(shell, state) }, ui.Say(name))
}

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
func Number(position int) *ui.Node { return ui.Span("disc", ui.Text(say.N(position))) }

// Numbered lists instructions in their order.
func Numbered(steps []say.Text) *ui.Node {
	list := ui.El("ol", "numbered")
	for _, words := range steps {
		list.Add(ui.El("li", "", ui.P("", words)))
	}
	return list
}

// Size gives a lesson's number of stops, and its minutes if it is a ready-made one.
func Size(count int, plan *plans.Plan) say.Text {
	size := say.Text{EN: "{0} {0|stop|stops}", KO: "활동 {0}개"}.With(say.N(count))
	if plan == nil {
		return size
	}
	return say.Join(MinuteWords.With(say.N(plan.Minutes(count))), say.Same("·"), size)
}

// LocalTime writes Unix seconds in the reader's time zone.
func LocalTime(seconds int64) string { return time.Unix(seconds, 0).Format("2006-01-02 15:04") }

// NameField takes a student's or a class's name. Its ID is also its page hook.
func NameField(id, name string, edited func(name string)) *ui.Node {
	return ui.Input("field").Attr("maxlength", say.N(handin.MaxName)).Field(id, name, edited).Test(id)
}
