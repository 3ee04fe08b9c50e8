package editor

import (
	"strings"
	"time"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Explain says where and why a program did not compile, or what went wrong in one of its runs. It is
// nil for a run that simply finished.
func (p *Pane) Explain(program sandbox.Program, r run.Result) *ui.Node {
	box := func(line int, words say.Text, more ...*ui.Node) *ui.Node {
		if line > 0 {
			words = say.Join(say.Text{EN: "<b>Line {0}:</>", KO: "<b>{0}번째 줄:</>"}.With(say.N(line)), words)
		}
		return ui.Div("code-explanation", ui.P("", words)).Add(more...).Test("code-explanation")
	}
	unreadable := r.Ending == run.BadSyntax || namesEntity(r.Error)
	if clean, cause := fromBlog(program.Source); unreadable && !cause.IsZero() {
		tidy := ui.Button("button", func() { p.Replace(clean) }, ui.Say(say.Text{EN: "Take them out", KO: "코드만 남기기"})).Test("code-tidy")
		return box(0, cause, ui.If(program.Source == p.Text(), tidy))
	}
	if line := python2Line(program.Source); line > 0 && program.Language == listing.Python && r.Error == "" {
		return box(line, python2)
	}
	meaning := meaningOf(r, program.Language == listing.Python)
	if meaning.IsZero() {
		return nil
	}
	return box(r.Line, meaning, ui.If(r.Error != "", ui.El("code", "", ui.Text(r.Error))))
}

// Limits says what a run may use.
var Limits = say.Text{
	EN: "A run gets {0} seconds ({1} on a large input), {2} MB of memory and {3} KB of output.",
	KO: "실행 한 번의 제한은 {0}초(큰 입력은 {1}초), 메모리 {2}MB, 출력 {3}KB입니다.",
}.With(seconds(sandbox.ShortTime), seconds(sandbox.LongTime), say.N(sandbox.MostMemoryBytes>>20), say.N(sandbox.MostOutputBytes>>10))

func seconds(limit time.Duration) string { return say.N(limit / time.Second) }

func meaningOf(r run.Result, python bool) say.Text {
	switch {
	case r.Ending == run.Undecided && python:
		return say.Text{
			EN: "The browser's Python cannot run this, so we cannot tell whether it is right. It has no extra libraries, and less room for deep recursion than a judge's.",
			KO: "브라우저의 Python으로는 실행할 수 없어서 맞는지 알 수 없습니다. 여기에는 외부 라이브러리가 없고, 깊은 재귀에 쓸 공간도 채점기보다 작습니다.",
		}
	case r.Ending == run.Undecided:
		return say.Text{
			EN: "The browser's compiler differs from a judge's here, so we cannot tell whether the program is right.",
			KO: "브라우저의 컴파일러가 채점기와 다르게 동작하는 부분이라서, 코드가 맞는지 알 수 없습니다.",
		}
	case r.Ending == run.TimedOut:
		return say.Join(faultMeaning(r), say.Text{
			EN: "It was still running when its time was up: {0} seconds for a small input, or {1} for a large one.",
			KO: "제한 시간(작은 입력은 {0}초, 큰 입력은 {1}초)이 지나도 끝나지 않았습니다.",
		}.With(seconds(sandbox.ShortTime), seconds(sandbox.LongTime)))
	case r.Ending == run.OutOfMemory:
		return say.Text{EN: "It needed more than {0} MB of memory.", KO: "메모리를 {0}MB보다 많이 쓰려고 했습니다."}.With(say.N(sandbox.MostMemoryBytes >> 20))
	case r.Ending == run.Flooded:
		return say.Text{
			EN: "It wrote more than {0} KB. Does it print inside a loop?", KO: "출력이 {0}KB를 넘었습니다. 반복문 안에서 출력하고 있는지 확인하세요.",
		}.With(say.N(sandbox.MostOutputBytes >> 10))
	case python && r.Ending == run.Crashed && strings.HasPrefix(r.Error, "SyntaxError"):
		return say.Text{
			EN: "<code>eval</> or <code>exec</> was given a text that is not Python. A number cannot start with 0 there.",
			KO: "<code>eval</>이나 <code>exec</>에 파이썬 문법에 맞지 않는 문자열을 넘겼습니다. 0으로 시작하는 수도 쓸 수 없습니다.",
		}
	case python && r.Ending != run.Finished:
		return pythonMeaning(r.Error)
	case r.Ending == run.BadSyntax:
		return say.Text{EN: "The compiler stopped here. The cause may be on the line above.", KO: "컴파일러가 여기에서 멈췄습니다. 원인이 바로 윗줄에 있을 수도 있습니다."}
	case r.Ending == run.Crashed && faultMeaning(r).IsZero():
		return stoppedWithError
	}
	return faultMeaning(r)
}

var stoppedWithError = say.Text{EN: "The program stopped with this error.", KO: "아래 에러로 프로그램이 멈췄습니다."}

// faultMeaning names what a C or C++ program did that a judge would not tell of.
func faultMeaning(r run.Result) say.Text {
	switch r.Fault {
	case run.BadIndex:
		if r.Length > 0 {
			return say.Text{
				EN: "It used index {0}, and the array ends at {1}.", KO: "인덱스 {0}에 접근했지만, 배열의 마지막 인덱스는 {1}입니다.",
			}.With(say.N(r.Index), say.N(r.Length-1))
		}
		return say.Text{EN: "It used an index that is out of bounds.", KO: "범위를 벗어난 인덱스에 접근했습니다."}
	case run.Overflow:
		return say.Text{EN: "A signed integer overflowed: the result is too large for its type.", KO: "계산 결과가 자료형의 범위를 넘어서 정수 오버플로가 일어났습니다."}
	case run.DivisionByZero:
		return byZero
	case run.Unset:
		return say.Text{
			EN: "It reads a value that was never set. A local variable or array does not start at 0.",
			KO: "초기화하지 않은 값을 읽습니다. 지역 변수와 지역 배열은 0으로 시작하지 않습니다.",
		}
	case run.BadAddress:
		return say.Text{EN: "It reached for memory that it does not own, by a pointer or an index.", KO: "포인터나 인덱스로 잘못된 메모리에 접근했습니다."}
	case run.NoReturn:
		return say.Text{EN: "A function that must return a value ended without one.", KO: "값을 반환해야 하는 함수가 return 없이 끝났습니다."}
	}
	return say.Text{}
}

var byZero = say.Text{EN: "It divided by zero, or took a remainder by zero.", KO: "0으로 나누거나, 0으로 나눈 나머지를 구하려고 했습니다."}
