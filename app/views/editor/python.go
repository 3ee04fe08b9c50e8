package editor

import (
	"strings"

	"github.com/digitlab/digitlab/app/say"
)

var python2 = say.Text{
	EN: "<code>raw_input</>, <code>xrange</> and <code>print x</> are Python 2. Python 3 has <code>input()</>, <code>range()</> and <code>print(x)</>.",
	KO: "<code>raw_input</>, <code>xrange</>, <code>print x</>는 Python 2 문법입니다. Python 3에서는 <code>input()</>, <code>range()</>, <code>print(x)</>를 씁니다.",
}

// python2Line finds a call that only Python 2 has, whose error a bare except would hide. It returns 0
// if there is none, or if the program defines that name itself.
func python2Line(source string) int {
	for i, line := range strings.Split(source, "\n") {
		code, _, _ := strings.Cut(line, "#")
		for _, name := range []string{"raw_input", "xrange"} {
			defined := strings.Contains(strings.ReplaceAll(source, " ", ""), name+"=") || strings.Contains(source, "def "+name)
			if !defined && strings.Contains(code, name+"(") {
				return i + 1
			}
		}
	}
	return 0
}

// pythonMeaning puts one of Python's errors into plain words. The first case that fits counts.
func pythonMeaning(message string) say.Text {
	has := func(part string) bool { return strings.Contains(message, part) }
	is := func(name string) bool { return strings.HasPrefix(message, name) }
	switch {
	case is("IndentationError"), is("TabError"):
		return say.Text{
			EN: "The indent is off. The lines of one block must start with the same spaces, and a block cannot be empty.",
			KO: "들여쓰기가 맞지 않습니다. 같은 블록의 줄은 똑같이 들여 써야 하고, 블록이 비어 있어도 안 됩니다.",
		}
	case has("Missing parentheses in call"), is("NameError") && (has("'raw_input'") || has("'xrange'")):
		return python2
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
	case is("ValueError") && has("Exceeds the limit"):
		return say.Text{EN: "Python converts at most 4,300 digits between text and an integer.", KO: "파이썬은 문자열과 정수를 4,300자리까지만 서로 변환합니다."}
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
		return byZero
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
	return stoppedWithError
}
