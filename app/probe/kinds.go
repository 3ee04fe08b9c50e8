package probe

import "github.com/digitlab/digitlab/app/say"

// These are the kinds that any puzzle can have.
var (
	prompt = &Kind{
		Key:  "prompt",
		Name: say.Text{EN: "It prints a prompt or a label.", KO: "안내 문구를 함께 출력합니다."},
		Hint: say.Text{EN: "A judge compares all of the output, even a prompt for input. Print only the answer.", KO: "입력 안내 문구도 출력으로 채점됩니다. 답만 출력하세요."},
	}
	extraOutput = &Kind{
		Key:  "extra-output",
		Name: say.Text{EN: "It prints more than the answer.", KO: "답 이외의 내용도 출력합니다."},
		Hint: say.Text{EN: "Look for a debugging print, or a program that goes on after it has answered.", KO: "디버깅용 출력이 남아 있는지, 답을 출력한 뒤에도 계속 실행되는지 확인하세요."},
	}
	spelling = &Kind{
		Key:  "spelling",
		Name: say.Text{EN: "It writes the answer in another form.", KO: "출력 형식이 다릅니다."},
		Hint: say.Text{EN: "A judge compares the output character by character.", KO: "채점할 때는 출력을 한 글자씩 비교합니다."},
	}
	nonAnswer = &Kind{
		Key:  "non-answer",
		Name: say.Text{EN: "It prints something that is no answer.", KO: "답이 아닌 내용을 출력합니다."},
		Hint: say.Text{EN: "Check the output format. A Python function that ends without return gives None.", KO: "출력 형식을 확인하세요. 파이썬 함수가 return 없이 끝나면 None이 반환됩니다."},
	}
	readsOn = &Kind{
		Key: "reads-on", Bugs: "no-end",
		Name: say.Text{EN: "It answers, but does not stop where the input ends.", KO: "답은 출력하지만, 입력이 끝나도 멈추지 않습니다."},
		Hint: say.Text{EN: "Nothing marks the last line. Stop when there is no more to read.", KO: "마지막 줄을 알리는 표시는 없습니다. 더 읽을 입력이 없으면(EOF) 종료하세요."},
	}
	failsLate = &Kind{
		Key:  "fails-late",
		Name: say.Text{EN: "It prints an answer, and then does not end cleanly.", KO: "답을 출력한 뒤에 정상적으로 종료하지 않습니다."},
		Hint: say.Text{EN: "A judge also wants the program to end, with exit status 0.", KO: "답이 맞아도 종료 코드 0으로 끝나야 통과합니다."},
	}
	stopsEarly = &Kind{
		Key:  "stops-early",
		Name: say.Text{EN: "It stops before the last case.", KO: "테스트 케이스를 끝까지 처리하지 않습니다."},
		Hint: say.Text{EN: "Each line is a case. Read until the input ends.", KO: "한 줄이 테스트 케이스 하나입니다. 입력이 끝날 때까지 읽으세요."},
	}
	sameLine = &Kind{
		Key:  "same-line",
		Name: say.Text{EN: "It prints all its answers on one line.", KO: "모든 답을 한 줄에 출력합니다."},
		Hint: say.Text{EN: "End each answer with a line break.", KO: "답을 하나 출력할 때마다 줄을 바꾸세요."},
	}
	together = &Kind{
		Key:  "together",
		Name: say.Text{EN: "Each case passes alone, but they fail together.", KO: "하나씩 넣으면 맞지만, 한꺼번에 넣으면 틀립니다."},
		Hint: say.Text{EN: "Read until the input ends, and start each case with fresh variables.", KO: "입력을 끝까지 읽는지, 테스트 케이스마다 변수를 초기화하는지 확인하세요."},
	}
	slowTogether = &Kind{
		Key:  "slow-together",
		Name: say.Text{EN: "Each case passes alone, but together they run out of time.", KO: "하나씩 넣으면 맞지만, 한꺼번에 넣으면 시간 초과가 납니다."},
		Hint: say.Text{EN: "Start each case with fresh variables, and keep the numbers small.", KO: "테스트 케이스마다 변수를 초기화하고, 수가 커지지 않게 하세요."},
	}
	constant = &Kind{
		Key:  "constant",
		Name: say.Text{EN: "Its answer hardly depends on the input.", KO: "입력이 달라져도 거의 같은 답을 출력합니다."},
		Hint: say.Text{EN: "Check the starting values, that the loop runs, and which value is printed.", KO: "초기값이 맞는지, 반복문이 실행되는지, 어떤 값을 출력하는지 확인하세요."},
	}
	offset = &Kind{
		Key:  "offset",
		Name: say.Text{EN: "Its answers are all off by the same amount.", KO: "답이 항상 일정한 값만큼 어긋납니다."},
		Hint: say.Text{EN: "Check where the count starts, and whether it goes up before or after the test.", KO: "몇부터 세기 시작하는지, 조건을 검사하기 전에 세는지 후에 세는지 확인하세요."},
	}
	tooHigh = &Kind{
		Key:  "too-high",
		Name: say.Text{EN: "When it is wrong, its answer is too high.", KO: "틀릴 때는 정답보다 큰 값을 출력합니다."},
		Hint: say.Text{EN: "Look for something that is counted twice, or that should not count.", KO: "두 번 세는 경우나 세면 안 되는 경우가 있는지 확인하세요."},
	}
	tooLow = &Kind{
		Key:  "too-low",
		Name: say.Text{EN: "When it is wrong, its answer is too low.", KO: "틀릴 때는 정답보다 작은 값을 출력합니다."},
		Hint: say.Text{EN: "Look for something that is left out, or a loop that ends too soon.", KO: "빠뜨린 경우가 있는지, 반복문이 너무 일찍 끝나는지 확인하세요."},
	}
	longInts = &Kind{
		Key:  "long-ints",
		Name: say.Text{EN: "It converts between text and an integer of over 4,300 digits.", KO: "4,300자리가 넘는 정수를 문자열과 서로 변환합니다."},
		Hint: say.Text{EN: "We allow that, as some judges do. Python 3.11 and later raise ValueError.", KO: "여기서는 일부 채점 사이트처럼 허용하지만, 파이썬 3.11부터는 ValueError가 납니다."},
	}

	commonKinds = []*Kind{prompt, extraOutput, spelling, nonAnswer, readsOn, failsLate, stopsEarly, sameLine, together, slowTogether, constant, offset, tooHigh, tooLow, longInts}
)
