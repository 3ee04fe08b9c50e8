package classroom

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/share"
)

// opened is the lesson that the link names, kept so that a step unpacks nothing again.
type opened struct {
	lesson.Lesson
	name string // the value of lesson=
	lang say.Lang
	plan *plan // of a ready-made lesson
	err  error

	position int // the link's stop: from 1, with 0 for the opening and one past the last for the end
	scanCard share.ScanCard
}

func (o *opened) ok() bool { return o.name != "" && o.err == nil }

func (o *opened) sync(p lab.Shell, settings *link.Reader) {
	if name := p.State().Get(lessonKey); o.name != name || o.lang != p.Lang() {
		*o = opened{name: name, lang: p.Lang(), plan: planNamed(name)}
		if o.plan != nil {
			o.Lesson = o.plan.lesson(o.lang)
		} else if name != "" {
			o.Lesson, o.err = lesson.Unpack(name)
		}
		if o.ok() && (len(o.Stops) == 0 || !staysOnPuzzles(p.Site(), o.Lesson)) {
			o.err = lesson.ErrDamaged
		}
	}
	if o.ok() {
		o.position = int(settings.Position(stopKey, uint64(len(o.Stops)+1)))
	}
}

func staysOnPuzzles(site *lab.Site, l lesson.Lesson) bool {
	return !slices.ContainsFunc(l.Stops, func(stop lesson.Stop) bool { return site.PuzzleAt(stop.Path) == nil })
}

var tooBigWords = say.Text{
	EN: "A lesson can hold {0} stops and {1} KiB of inputs and prompts, and this one holds more.",
	KO: "수업안에는 활동을 {0}개까지, 입력과 질문을 {1}KiB까지 담을 수 있는데 이 수업안은 그보다 큽니다.",
}

func tooBig() say.Text { return tooBigWords.With(say.N(lesson.MaxStops), say.N(lesson.MaxBytes>>10)) }

func (o *opened) trouble() say.Text {
	switch {
	case o.err == lesson.ErrTooBig:
		return tooBig()
	case o.err == lesson.ErrNewer:
		return say.Text{
			EN: "This lesson was made with a newer Digitlab. Reload the page while online.",
			KO: "더 최신 버전의 Digitlab에서 만든 수업안입니다. 인터넷에 연결한 뒤 페이지를 새로 고치세요.",
		}
	case !strings.Contains(o.name, "."):
		return say.Text{EN: "There is no lesson named <code>{0}</>.", KO: "이름이 <code>{0}</>인 수업안은 없습니다."}.With(say.Short(o.name, 24))
	}
	return say.Text{
		EN: "This lesson's link is cut short or damaged. Ask for the whole link again.",
		KO: "수업안 링크가 잘렸거나 손상되었습니다. 링크 전체를 다시 받아 여세요.",
	}
}

func (o *opened) title() string {
	if strings.TrimSpace(o.Title) == "" {
		return say.Text{EN: "Today's lesson", KO: "오늘의 수업"}.In(o.lang)
	}
	return o.Title
}

// readersOwn are the scopes that the reader chooses, and that are no part of a stop.
const readersOwn = link.Language | link.Display | link.Lesson

// address returns the page and state of a position.
func (o *opened) address(position int) (string, link.State) {
	where := link.Of(lessonKey, o.name, stopKey, say.N(position))
	if position < 1 || position > len(o.Stops) {
		return path, where
	}
	stop := o.Stops[position-1]
	return stop.Path, stop.State.Outside(readersOwn).Merge(where)
}

// visit moves to a position, and takes the focus along where the button that had it goes away.
func (o *opened) visit(p lab.Shell, position int) {
	from := p.Path()
	to, state := o.address(position)
	along := link.Carried
	if o.plan == nil {
		along = readersOwn // a teacher's own stop is in the programming language that it was added in
	}
	p.Go(to, state.Along(p.State().In(along)))
	switch {
	case p.Path() == path:
		p.FocusSoon(".classroom h1")
	case from == path:
		p.FocusSoon(".lesson-prompt")
	}
}
