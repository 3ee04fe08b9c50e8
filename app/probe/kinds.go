package probe

import "github.com/digitlab/digitlab/app/say"

var (
	wholeOutput = say.Text{EN: "A judge compares all of the output, character by character. Print only the answer.", KO: "출력 전체를 한 글자씩 비교해서 채점합니다. 답만 출력하세요."}
	eachLine    = say.Text{EN: "Each line is a case, and gets one line of output.", KO: "한 줄이 테스트 케이스 하나이고, 답도 한 줄에 하나씩 출력합니다."}
)

// These are the kinds that any problem can have.
var (
	prompt      = &Kind{Key: "prompt", Hint: wholeOutput, leavesAnswer: true, Name: say.Text{EN: "It prints a prompt or a label.", KO: "안내 문구를 함께 출력합니다."}}
	extraOutput = &Kind{Key: "extra-output", Hint: wholeOutput, leavesAnswer: true, Name: say.Text{EN: "It prints more than the answer.", KO: "답 이외의 내용도 출력합니다."}}
	spelling    = &Kind{Key: "spelling", Hint: wholeOutput, leavesAnswer: true, Name: say.Text{EN: "It writes the answer in another form.", KO: "출력 형식이 다릅니다."}}
	twice       = &Kind{
		Key: "twice", leavesAnswer: true,
		Name: say.Text{EN: "It prints the answer twice.", KO: "답을 두 번 출력합니다."},
		Hint: say.Text{EN: "Printing an answer does not end a program.", KO: "답을 출력해도 프로그램은 끝나지 않고 계속 실행됩니다."},
	}
	readsOn = &Kind{
		Key: "reads-on", leavesAnswer: true,
		Name: say.Text{EN: "It answers, but does not stop where the input ends.", KO: "답은 출력하지만, 입력이 끝나도 멈추지 않습니다."},
		Hint: say.Text{EN: "Stop when there is no more to read.", KO: "더 읽을 입력이 없으면(EOF) 종료하세요."},
	}
	failsLate = &Kind{
		Key: "fails-late", leavesAnswer: true,
		Name: say.Text{EN: "It prints an answer, and then does not end cleanly.", KO: "답을 출력한 뒤에 정상적으로 종료하지 않습니다."},
		Hint: say.Text{EN: "A judge also wants the program to end, with exit status 0.", KO: "답이 맞아도 종료 코드 0으로 끝나야 통과합니다."},
	}
	nonAnswer    = &Kind{Key: "non-answer", Hint: wholeOutput, Name: say.Text{EN: "It prints something that is no answer.", KO: "답이 아닌 내용을 출력합니다."}}
	stopsEarly   = &Kind{Key: "stops-early", Hint: eachLine, Name: say.Text{EN: "It stops before the last case.", KO: "테스트 케이스를 끝까지 처리하지 않습니다."}}
	lastCase     = &Kind{Key: "last-case", Hint: eachLine, Name: say.Text{EN: "It is right on all but the last case.", KO: "마지막 테스트 케이스만 틀립니다."}}
	sameLine     = &Kind{Key: "same-line", Hint: eachLine, Name: say.Text{EN: "It prints all its answers on one line.", KO: "모든 답을 한 줄에 출력합니다."}}
	slowTogether = &Kind{Key: "slow-together", Name: say.Text{EN: "These cases pass alone, but together they run out of time.", KO: "하나씩 넣으면 맞지만, 한꺼번에 넣으면 시간 초과가 납니다."}}
	together     = &Kind{
		Key:  "together",
		Name: say.Text{EN: "These cases pass alone, but fail together.", KO: "하나씩 넣으면 맞지만, 한꺼번에 넣으면 틀립니다."},
		Hint: say.Text{EN: "No case depends on the one before it.", KO: "각 테스트 케이스는 앞의 것과 상관없이 풀어야 합니다."},
	}
	constant   = &Kind{Key: "constant", Name: say.Text{EN: "It prints the same whatever the input.", KO: "입력이 달라져도 같은 답을 출력합니다."}}
	inPlace    = &Kind{Key: "in-place", Name: say.Text{EN: "It prints one value in place of another.", KO: "특정한 정답 대신 다른 값을 출력합니다."}}
	offset     = &Kind{Key: "offset", Name: say.Text{EN: "Its answers are off by the same amount.", KO: "답이 일정한 값만큼 어긋납니다."}}
	scaled     = &Kind{Key: "scaled", Name: say.Text{EN: "Its answers are a multiple of the right ones.", KO: "정답의 일정한 배수를 출력합니다."}}
	skipsLast  = &Kind{Key: "skips-last", Name: say.Text{EN: "It answers as if the last character were not there.", KO: "마지막 글자를 뺀 입력의 답을 냅니다."}}
	skipsFirst = &Kind{Key: "skips-first", Name: say.Text{EN: "It answers as if the first character were not there.", KO: "첫 글자를 뺀 입력의 답을 냅니다."}}
	offByOne   = &Kind{Key: "off-by-one", Name: say.Text{EN: "It answers for the next number up or down.", KO: "1만큼 크거나 작은 입력의 답을 냅니다."}}
	extraDigit = &Kind{
		Key: "extra-digit", Signs: []string{"read()\n", "readline()\n", "stdin.readline\n", "fgets", "getchar"},
		Name: say.Text{EN: "It answers as if the input had one more digit.", KO: "입력에 숫자가 하나 더 있을 때의 답을 냅니다."},
		Hint: say.Text{EN: "It reads the newline as a digit: your way of reading keeps the one that ends the line.", KO: "개행 문자를 숫자처럼 읽고 있습니다. 지금의 입력 방법은 줄 끝의 개행 문자까지 읽습니다."},
	}
	wraps = &Kind{
		Key:  "wraps",
		Name: say.Text{EN: "Its answer overflows 32 bits.", KO: "답이 32비트 범위를 넘습니다."},
		Hint: say.Text{EN: "A 32-bit integer ends at 2,147,483,647, and the answer can be larger.", KO: "32비트 정수는 2,147,483,647까지인데, 답은 이보다 커질 수 있습니다."},
	}
	unreduced = &Kind{
		Key:  "unreduced",
		Name: say.Text{EN: "Its answer leaves the right remainder, but is too large.", KO: "나머지는 맞지만, 답이 너무 큽니다."},
		Hint: say.Text{EN: "What is printed must be the remainder, after the last addition too.", KO: "마지막 덧셈 뒤에도 나머지를 구해서 출력해야 합니다."},
	}
	tooHigh  = &Kind{Key: "too-high", Name: say.Text{EN: "When it is wrong, its answer is too high.", KO: "틀릴 때는 정답보다 큰 값을 출력합니다."}}
	tooLow   = &Kind{Key: "too-low", Name: say.Text{EN: "When it is wrong, its answer is too low.", KO: "틀릴 때는 정답보다 작은 값을 출력합니다."}}
	longInts = &Kind{
		Key: "long-ints", leavesAnswer: true,
		Name: say.Text{EN: "It converts between text and an integer of over 4,300 digits.", KO: "4,300자리가 넘는 정수를 문자열과 서로 변환합니다."},
		Hint: say.Text{EN: "Some judges allow that, but Python 3.11 and later stop at 4,300 digits.", KO: "이를 허용하는 채점 사이트도 있지만, 파이썬 3.11부터는 4,300자리까지만 변환됩니다."},
	}

	commonKinds = []*Kind{
		prompt, extraOutput, spelling, twice, readsOn, failsLate, nonAnswer, stopsEarly, lastCase, sameLine, slowTogether, together,
		constant, inPlace, offset, scaled, skipsLast, skipsFirst, offByOne, extraDigit, wraps, unreduced, tooHigh, tooLow, longInts,
	}
)
