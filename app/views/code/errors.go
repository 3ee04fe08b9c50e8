package code

import (
	"strings"

	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// explain says where and why a run did not simply finish.
func explain(r run.Result) *ui.Node {
	meaning := meaningOf(r)
	if meaning.IsZero() {
		return nil
	}
	if r.Line > 0 {
		meaning = say.Join(say.Text{EN: "<b>Line {0}:</>", KO: "<b>{0}번째 줄:</>"}.With(say.N(r.Line)), meaning)
	}
	return ui.Div("code-explanation", ui.P("", meaning), ui.If(r.Error != "", ui.El("code", "", ui.Text(r.Error)))).Test("code-explanation")
}

func meaningOf(r run.Result) say.Text {
	switch r.Ending {
	case run.Crashed, run.BadSyntax:
		return errorMeaning(r.Error)
	case run.TimedOut:
		return say.Text{
			EN: "It was still running when its time was up: {0} seconds for a small input, or {1} for a large one.",
			KO: "제한 시간(작은 입력은 {0}초, 큰 입력은 {1}초)이 지나도 끝나지 않았습니다.",
		}.With(seconds(sandbox.ShortTime), seconds(sandbox.LongTime))
	case run.OutOfMemory:
		return say.Text{EN: "It needed more than {0} MB of memory.", KO: "메모리를 {0}MB보다 많이 쓰려고 했습니다."}.With(say.N(sandbox.MostMemoryBytes >> 20))
	case run.Flooded:
		return say.Text{
			EN: "It wrote more than {0} KB. Is there a <code>print</> inside a loop?",
			KO: "출력이 {0}KB를 넘었습니다. 반복문 안에 <code>print</>가 있는지 확인하세요.",
		}.With(say.N(sandbox.MostOutputBytes >> 10))
	case run.Undecided:
		return say.Text{
			EN: "The browser's Python cannot run this, so we cannot tell whether it is right. It has no extra libraries, and less room for deep recursion than a judge's. Another language runs the tests with your own Python.",
			KO: "브라우저의 Python으로는 실행할 수 없어서 맞는지 알 수 없습니다. 여기에는 외부 라이브러리가 없고, 깊은 재귀에 쓸 공간도 채점기보다 작습니다. '다른 언어' 탭에서는 내 컴퓨터의 Python으로 채점할 수 있습니다.",
		}
	}
	return say.Text{}
}

// errorMeaning puts one of Python's errors into plain words. The first case that fits counts.
func errorMeaning(message string) say.Text {
	has := func(part string) bool { return strings.Contains(message, part) }
	is := func(name string) bool { return strings.HasPrefix(message, name) }
	switch {
	case is("IndentationError"), is("TabError"):
		return say.Text{
			EN: "The indent is off. The lines of one block must start with the same spaces, and a block cannot be empty.",
			KO: "들여쓰기가 맞지 않습니다. 같은 블록의 줄은 똑같이 들여 써야 하고, 블록이 비어 있어도 안 됩니다.",
		}
	case has("Missing parentheses in call"), is("NameError") && (has("'raw_input'") || has("'xrange'")):
		return say.Text{
			EN: "This is Python 2. Python 3 has <code>print(x)</>, <code>input()</> and <code>range()</>.",
			KO: "Python 2 문법입니다. Python 3에서는 <code>print(x)</>, <code>input()</>, <code>range()</>를 씁니다.",
		}
	case is("SyntaxError") && (has("invalid character") || has("non-printable")):
		return say.Text{
			EN: "This line has a character that Python does not know, such as a curly quote. Delete it and type it again.",
			KO: "둥근 따옴표나 전각 문자처럼 Python이 읽지 못하는 문자가 있습니다. 지우고 다시 입력하세요.",
		}
	case is("SyntaxError"):
		return say.Text{
			EN: "Python cannot read this line. Look for a missing colon, bracket or quote, here or just above.",
			KO: "Python 문법에 맞지 않습니다. 이 줄이나 바로 윗줄에 콜론, 괄호, 따옴표가 빠졌는지 확인하세요.",
		}
	case is("IndexError"):
		return say.Text{
			EN: "It asked a list or a string for a position that it does not have.",
			KO: "리스트나 문자열의 범위를 벗어난 위치에 접근했습니다.",
		}
	case is("KeyError"):
		return say.Text{EN: "It looked up a key that the dictionary does not have.", KO: "딕셔너리에 없는 키를 찾았습니다."}
	case is("ValueError") && has("invalid literal"):
		return say.Text{
			EN: "<code>int()</> was given a text that is not a number. An empty text or a lone newline is not one.",
			KO: "숫자가 아닌 문자열을 <code>int()</>에 넣었습니다. 빈 문자열이나 줄바꿈 문자도 숫자로 바꿀 수 없습니다.",
		}
	case is("ValueError") && has("not in list"):
		return say.Text{EN: "It searched a list for a value that is not in it.", KO: "리스트에 없는 값의 위치를 찾으려고 했습니다."}
	case is("ValueError"):
		return say.Text{EN: "An operation got a value that it cannot work with.", KO: "연산이나 함수가 처리할 수 없는 값을 받았습니다."}
	case is("EOFError"):
		return say.Text{EN: "It called <code>input()</> when there was no input left.", KO: "입력이 끝났는데 <code>input()</>을 또 호출했습니다."}
	case is("RecursionError"):
		return say.Text{
			EN: "The recursion went deeper than Python allows, which is 1,000 calls unless the program raises it.",
			KO: "재귀 호출이 깊이 제한을 넘었습니다. 따로 늘리지 않으면 제한은 1,000입니다.",
		}
	case is("ZeroDivisionError"):
		return say.Text{EN: "It divided by zero, or took a remainder by zero.", KO: "0으로 나누거나, 0으로 나눈 나머지를 구하려고 했습니다."}
	case is("OverflowError"):
		return say.Text{
			EN: "A number got too large for a float. <code>/</> makes floats, and <code>//</> keeps whole numbers.",
			KO: "수가 실수형으로 나타낼 수 있는 범위를 넘었습니다. <code>/</>의 결과는 실수이고, <code>//</>의 결과는 정수입니다.",
		}
	case is("NameError"), is("UnboundLocalError"):
		return say.Text{
			EN: "It used a name that has no value yet. Check the spelling, and that the name is set first.",
			KO: "아직 값이 없는 이름을 사용했습니다. 철자가 맞는지, 먼저 값을 넣었는지 확인하세요.",
		}
	case is("TypeError"):
		return say.Text{
			EN: "A value has the wrong type, such as a string where a number is needed, or a call has the wrong arguments.",
			KO: "수가 올 자리에 문자열이 오는 것처럼 자료형이 맞지 않거나, 함수의 인자가 맞지 않습니다.",
		}
	case is("AttributeError"):
		return say.Text{EN: "The value before the dot has nothing of that name.", KO: "점(.) 앞의 값에는 그런 이름의 속성이나 메서드가 없습니다."}
	case is("FileNotFoundError"):
		return say.Text{
			EN: "It opened a file that a judge does not have. The input comes from <code>input()</> or <code>sys.stdin</>.",
			KO: "채점기에 없는 파일을 열었습니다. 입력은 <code>input()</>이나 <code>sys.stdin</>으로 읽어야 합니다.",
		}
	case is("ModuleNotFoundError"), is("ImportError"):
		return say.Text{EN: "It imports something that is not in Python's standard library.", KO: "표준 라이브러리에 없는 것을 import했습니다."}
	case is("SystemExit"):
		return say.Text{
			EN: "It exited with a status other than 0, which a judge counts as a crash. Use <code>exit()</> or <code>exit(0)</>.",
			KO: "종료 코드가 0이 아니면 런타임 에러로 처리됩니다. <code>exit()</>나 <code>exit(0)</>으로 끝내세요.",
		}
	}
	return say.Text{EN: "The program stopped with this error.", KO: "아래 에러로 프로그램이 멈췄습니다."}
}
