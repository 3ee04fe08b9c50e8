package problems

import (
	"hash/fnv"
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/editor"
)

// Path is the folder of these pages.
const Path = "problems/"

var (
	problemsWord = say.Text{EN: "Problems", KO: "문제 모음"}
	solveWords   = say.Text{EN: "Solve it", KO: "문제 풀기"}
	watchWords   = say.Text{EN: "Watch a solution", KO: "풀이 보기"}
	writeWords   = say.Text{EN: "Write a problem", KO: "문제 만들기"}
	about        = say.Text{
		EN: "Take a puzzle's idea one step further, in Python, C or C++.",
		KO: "퍼즐에서 배운 방법을 응용해 Python, C, C++로 풀어 보세요.",
	}
)

// Route returns the pages. It takes those of the puzzles, which the problems follow.
func Route(puzzles []lab.Route) lab.Route {
	task := link.Parse("id&own")
	solving := forEachProblem(lab.View{Name: solveWords, Mark: [2]string{"id", "stairs"}, Task: task, Scored: true, Detail: titleIn, Mistake: findingName}, openSolving)
	own := solving
	own.Mark = [2]string{"own"}
	return lab.Route{
		Path: Path, Name: problemsWord, Title: say.Join(problemsWord, say.Same("· Digitlab")), Description: about,
		Views: []lab.View{
			{Key: "list", Name: problemsWord, Open: func(host lab.Host) lab.Session { return &list{host: host, puzzles: puzzles} }},
			solving, own,
			forEachProblem(lab.View{Key: "watch", Name: watchWords, Task: task.WithText("text", ""), Detail: titleIn}, openWatching),
			{Key: "write", Name: writeWords, Open: openWriting},
		},
	}
}

// unpacked holds the teachers' problems that links have named, so that each is read and checked once.
var unpacked = map[string]*Problem{}

// named returns the problem that a link names, or says why there is none.
func named(state link.State) (*Problem, say.Text) {
	if Shipped() == nil { // A teacher's problem too needs the oracle.
		return nil, say.Text{}
	}
	if packed := state.Get("own"); packed != "" {
		var fault say.Text
		if unpacked[packed] == nil {
			unpacked[packed], fault = unpack(packed)
		}
		return unpacked[packed], fault
	}
	for _, p := range shipped {
		if p.ID == state.Get("id") {
			return p, say.Text{}
		}
	}
	return nil, say.Text{EN: "This link names no problem that is here.", KO: "이 링크가 가리키는 문제를 찾을 수 없습니다."}
}

func unpack(packed string) (*Problem, say.Text) {
	switch file, err := editor.Unpack(packed); err {
	case nil:
		return Parse(file)
	case record.ErrTooBig:
		return nil, tooLong
	case record.ErrNewer:
		return nil, tooNew
	}
	return nil, say.Text{EN: "This link is damaged or cut short. Ask for the whole link.", KO: "링크가 잘렸거나 손상되었습니다. 링크 전체를 다시 받아 주세요."}
}

func titleIn(state link.State) say.Text {
	if p, _ := named(state); p != nil {
		return p.Title
	}
	return say.Text{}
}

// findingName needs no problem, since all of them have only the findings that any judge has.
func findingName(id string) (say.Text, link.State, bool) {
	kind, _, _ := strings.Cut(id, ".")
	return probe.Table{Tests: []probe.Case{{}}}.Judges().Describe(kind + ".")
}

// state is the link that names the problem.
func (p *Problem) state() link.State {
	if p.ID != "" {
		return link.Of("id", p.ID)
	}
	return link.Of("own", p.packed())
}

// record is the name under which a learner's work on the problem is kept. A teacher's problem that
// has changed is another problem, so that no tick outlives the tests that earned it.
func (p *Problem) record() string {
	if p.ID != "" {
		return "problem-" + p.ID
	}
	sum := fnv.New64a()
	sum.Write([]byte(p.File)) // a hash takes every write
	return "own-" + say.N(sum.Sum64())
}

func linkTo(host lab.Host, class string, state link.State, words say.Text) *ui.Node {
	return lab.Link(host, class, Path, state, ui.Say(words))
}

func drawHead(title say.Text, beside ...*ui.Node) *ui.Node {
	return ui.Div("problem-head", ui.Div("title", ui.El("h1", "", ui.Say(title))).Add(beside...))
}

// drawWaiting stands in for a page until the bundle has arrived, and is nil from then on.
func drawWaiting() *ui.Node {
	switch {
	case shipped != nil:
		return nil
	case python == nil:
		return ui.Div("card waiting", editor.Progress(say.Text{EN: "Loading the problems…", KO: "문제를 불러오는 중…"}, 0, 0))
	}
	return ui.Error(say.Text{
		EN: "The problems did not load. Check the connection, and reload the page.",
		KO: "문제를 불러오지 못했습니다. 인터넷 연결을 확인하고 페이지를 새로 고치세요.",
	})
}
