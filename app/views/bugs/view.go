package bugs

import (
	"cmp"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/app/widget"
)

const key = "bugs"

// View returns the Bugs tab. Its link keys are bug, a program's number; try, the input last run; and
// fix, for the editor.
func View(puzzle *lab.Puzzle, mistakes *mistake.Catalog, bench Bench, judge func() probe.Judges) lab.View {
	all := programs{puzzle.Spec, mistakes, bench}
	return lab.View{
		Key:  key,
		Name: say.Text{EN: "Bugs", KO: "버그 찾기"},
		Lead: say.Text{
			EN: "The judge rejected each of these programs. Find an input that shows why.",
			KO: "모두 채점에서 틀린 프로그램입니다. 반례를 찾아보세요.",
		},
		Door: lab.Practice, Task: link.Parse("bug=1&fix"), Scored: true, Outcome: lab.SolvedOrShown,
		Open: func(host lab.Host) lab.Session {
			return &session{host: host, programs: all, seen: map[int]bool{}, judge: judge, marks: openMarks(host.Work(), puzzle)}
		},
		Detail: func(state link.State) say.Text {
			return say.Text{EN: "program {0}", KO: "프로그램 {0}"}.With(cmp.Or(state.Get("bug"), "1"))
		},
		Mistake:  all.nameMissed,
		Progress: func() (int, int) { return progress(openMarks(store.Root, puzzle), all.Bugs) },
	}
}

type session struct {
	lab.Component
	programs
	exercise
	host  lab.Host
	judge func() probe.Judges
	marks *drill.Records[mark]
	seen  map[int]bool // the programs whose fault has been on the screen, so that no later run is a find
}

func (s *session) Sync(settings *link.Reader) {
	if index := settings.Number("bug", 1, 1, len(s.Bugs)) - 1; s.Bugs[index] != s.bug {
		s.begin(index)
	}
	state := s.host.State()
	s.try(state.Get("try"), state.Has("try"))
	s.syncEditor(state.Flag("fix") && s.fixable())
	// A learner's own find is marked as it is run. Any other counterexample came with a link.
	if s.broke() || s.fixing {
		s.seen[s.index] = true
	}
	s.marks.Sync()
}

func (s *session) Score() lab.Score {
	if s.fixing {
		return s.fixScore()
	}
	m := s.mark()
	score := lab.Score{Done: m.settled(), Hinted: m.hinted, Unsent: !m.settled() && s.draft != "" && s.draft != s.typed}
	switch m.status {
	case found:
		score.Right, score.Asked = 1, 1
	case shown:
		score.Asked, score.Mistakes = 1, []string{s.bug.ID}
	case tried:
		score.Asked = 1
	}
	return score
}

func (s *session) Draw() *ui.Node {
	if s.fixing {
		return ui.Div("bugs", s.drawEditor()).Key("editor")
	}
	return ui.Div("bugs",
		ui.If(!s.host.State().InLesson(), s.chooser()),
		s.program(),
		ui.El("section", "card bug-bench", s.form(), s.outcome(), s.help(), s.task()).
			Label(say.Text{EN: "Your test", KO: "내 테스트"}),
	).ClassIf(s.broke(), "broke").Key("bench")
}

func (s *session) choose(index int) {
	s.host.Push(s.host.State().With("bug", say.N(index+1)).Without("try", "fix"))
}

func (s *session) chooser() *ui.Node {
	row := ui.Div("bug-chooser", ui.Span("soft small", ui.Say(programWord)).Decorative()).Group(programWord)
	for i, bug := range s.Bugs {
		chip := ui.Button("chip", func() { s.choose(i) }, ui.Text(say.N(i+1)))
		var note say.Text
		switch mark := s.marks.Get(bug.ID); {
		case mark.fixed:
			note = say.Text{EN: "fixed", KO: "고침"}
			chip.Class("fixed").Add(ui.Icon(ui.Check))
		case mark.status == found:
			note = say.Text{EN: "counterexample found", KO: "반례 찾음"}
			chip.Class("found").Add(ui.Icon(ui.Check))
		case mark.status == shown:
			note = say.Text{EN: "counterexample shown", KO: "답을 봄"}
			chip.Class("shown")
		}
		if !note.IsZero() {
			chip.AttrSay("title", note).Add(ui.Text(" "), ui.Spoken(note))
		}
		row.Add(chip.Pressed(i == s.index).Test("bug-" + say.N(i+1)))
	}
	return row
}

var programWord = say.Text{EN: "Program", KO: "프로그램"}

func (s *session) program() *ui.Node {
	var lit []string
	if s.broke() {
		lit = []string{listing.Bug}
	}
	return ui.El("section", "card bug-program",
		ui.Div("bug-head",
			ui.Span("bug-verdict", ui.Spoken(say.Text{EN: "The judge says: ", KO: "채점 결과: "}),
				ui.Span("", ui.Say(probe.FailureName(s.verdict))).Test("bug-verdict")),
			ui.Span("soft small", ui.Text(s.bug.Language.Name())),
			ui.If(s.host.Mode() != lab.Presenting, s.host.Overlay().CopyProgram(s.wrong)),
		),
		widget.Program(s.host.Lang(), s.wrong, lit...),
	).Label(programWord)
}
