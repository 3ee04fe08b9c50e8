package bugs

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// stepsBefore is how many agreeing steps lead up to the parting. With seven digits in each, no more
// fit a phone.
const stepsBefore = 2

// parting shows both runs side by side, up to the first step at which they differ.
func (s *session) parting() *ui.Node {
	at := s.got.Parting(s.want)
	head := ui.Row("", ui.RowHead(say.Text{EN: "Step", KO: "단계"}))
	right, wrong := ui.Row("", ui.RowHead(say.Text{EN: "Correct", KO: "정답"})), ui.Row("", ui.RowHead(say.Text{EN: "This one", KO: "이 코드"}))
	for step := max(at-stepsBefore, 0); step <= at; step++ {
		name := say.Same(say.N(step))
		if step == len(s.want.Values) {
			name = say.Text{EN: "after", KO: "그 뒤"}
		}
		head.Add(ui.ColumnHead(name))
		right.Add(ui.Cell("", ui.Say(valueAt(s.want, step))).ClassIf(step == at, "parted"))
		wrong.Add(ui.Cell("", ui.Say(valueAt(s.got, step))).ClassIf(step == at, "parted astray"))
	}
	watch := lab.Link(s.host, "bug-watch", s.host.Path(), s.Link(s.input).AtStep(uint64(min(at, len(s.want.Values)-1))),
		ui.Say(say.Text{EN: "Watch the correct run", KO: "올바른 풀이 과정 보기"})).Test("bug-watch")
	return ui.Div("bug-parting",
		ui.El("table", "", ui.El("tbody", "", head, right, wrong)),
		ui.P("", s.partingWords(at)).Add(ui.Text(" "), ui.If(!s.host.State().InLesson(), watch)).Test("bug-parting"),
	)
}

func valueAt(steps mistake.Steps, step int) say.Text {
	switch {
	case step < len(steps.Values) && steps.Values[step] == mistake.Broken:
		return say.Text{EN: "broken", KO: "깨짐"}
	case step < len(steps.Values) && steps.Values[step] == mistake.Skipped:
		return say.Text{EN: "skips", KO: "건너뜀"}
	case step < len(steps.Values):
		return say.Same(say.N(steps.Values[step]))
	case steps.Ending == run.Finished:
		return say.Text{EN: "ends", KO: "종료"}
	case steps.Ending == run.TooSlow:
		return say.Text{EN: "too slow", KO: "시간 초과"}
	}
	return say.Text{EN: "crash", KO: "에러"}
}

func (s *session) partingWords(at int) say.Text {
	var words say.Text
	switch {
	case at == len(s.want.Values):
		return say.Text{
			EN: "Every step agrees. The runs differ only <b>after the last one</>, where this program should have stopped.",
			KO: "모든 단계의 값이 같습니다. 다만 <b>마지막 단계 뒤</>에 끝나야 하는데, 이 프로그램은 계속 실행됩니다.",
		}
	case at == len(s.got.Values):
		words = say.Text{
			EN: "The runs differ at <b>step {0}</>, which this program never completes.",
			KO: "<b>{0}단계</>에서 처음 달라집니다. 이 프로그램은 이 단계를 마치지 못합니다.",
		}
	case s.got.Values[at] == mistake.Skipped:
		words = say.Text{
			EN: "The runs differ at <b>step {0}</>, which this program skips.",
			KO: "<b>{0}단계</>에서 처음 달라집니다. 이 프로그램은 이 단계를 건너뜁니다.",
		}
	case s.want.Values[at] == mistake.Broken:
		words = say.Text{
			EN: "The runs differ at <b>step {0}</>: the glyph is broken, yet this program carries on.",
			KO: "<b>{0}단계</>에서 처음 달라집니다. 깨진 자리를 만나고도 이 프로그램은 계속 진행합니다.",
		}
	case s.got.Values[at] == mistake.Broken:
		words = say.Text{
			EN: "The runs differ at <b>step {0}</>: this program reads a valid digit as broken.",
			KO: "<b>{0}단계</>에서 처음 달라집니다. 이 프로그램은 정상인 숫자를 깨진 자리로 읽습니다.",
		}
	default:
		words = say.Text{
			EN: "The runs differ at <b>step {0}</>: <code>{1}</> should be <b>{2}</>, but here it is <bad>{3}</>.",
			KO: "<b>{0}단계</>에서 처음 달라집니다. <code>{1}</>의 값은 <b>{2}</>{이어야/여야} 하는데 <bad>{3}</>입니다.",
		}
	}
	return words.With(say.N(at), s.bug.Watched, valueAt(s.want, at).EN, valueAt(s.got, at).EN)
}
