package probe

import (
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/say"
)

// Kind is one thing that programs are seen to do.
type Kind struct {
	Does say.Text // follows "it", and has no full stop
	// Hint is a fact about the problem, or else a guess about the program. A guess has Signs, and is
	// shown only if the source or the error message has one of them.
	Hint     say.Text
	Signs    []string
	Mistakes []*mistake.Mistake // those of Bugs that can look like this

	key          string
	leavesAnswer bool // it is about what surrounds an answer, which may be wrong as well
}

// Name is the kind as a whole sentence.
func (k *Kind) Name() say.Text { return it(k.Does) }

// Kinds holds kinds by their keys. A key is part of a finding's ID, so it never changes.
type Kinds map[string]*Kind

// Add declares a kind.
func (all Kinds) Add(key string, kind Kind) *Kind {
	kind.key, all[key] = key, &kind
	return &kind
}

var (
	commonKinds = Kinds{}
	wholeOutput = say.Text{EN: "A judge compares all of the output, character by character. Print only the answer.", KO: "출력 전체를 한 글자씩 비교해서 채점합니다. 답만 출력하세요."}
	eachLine    = say.Text{EN: "Each line is a case, and gets one line of output.", KO: "한 줄이 테스트 케이스 하나이고, 답도 한 줄에 하나씩 출력합니다."}
)

// These are the kinds that any problem can have.
var (
	prompt      = commonKinds.Add("prompt", Kind{Does: say.Text{EN: "prints a prompt or a label", KO: "안내 문구를 함께 출력합니다"}, Hint: wholeOutput, leavesAnswer: true})
	extraOutput = commonKinds.Add("extra-output", Kind{Does: say.Text{EN: "prints more than the answer", KO: "답 이외의 내용도 출력합니다"}, Hint: wholeOutput, leavesAnswer: true})
	spelling    = commonKinds.Add("spelling", Kind{Does: say.Text{EN: "writes the answer in another form", KO: "출력 형식이 다릅니다"}, Hint: wholeOutput, leavesAnswer: true})
	twice       = commonKinds.Add("twice", Kind{
		Does:         say.Text{EN: "prints the answer twice", KO: "답을 두 번 출력합니다"},
		Hint:         say.Text{EN: "Printing an answer does not end a program.", KO: "답을 출력해도 프로그램은 끝나지 않고 계속 실행됩니다."},
		leavesAnswer: true,
	})
	readsOn = commonKinds.Add("reads-on", Kind{
		Does:         say.Text{EN: "answers, but does not stop where the input ends", KO: "답은 출력하지만, 입력이 끝나도 멈추지 않습니다"},
		Hint:         say.Text{EN: "Stop when there is no more to read.", KO: "더 읽을 입력이 없으면(EOF) 종료하세요."},
		leavesAnswer: true,
	})
	failsLate = commonKinds.Add("fails-late", Kind{
		Does:         say.Text{EN: "prints an answer, and then does not end cleanly", KO: "답을 출력한 뒤에 정상적으로 종료하지 않습니다"},
		Hint:         say.Text{EN: "A judge also wants the program to end, with exit status 0.", KO: "답이 맞아도 종료 코드 0으로 끝나야 통과합니다."},
		leavesAnswer: true,
	})
	nonAnswer    = commonKinds.Add("non-answer", Kind{Does: say.Text{EN: "prints something that is no answer", KO: "답이 아닌 내용을 출력합니다"}, Hint: wholeOutput})
	stopsEarly   = commonKinds.Add("stops-early", Kind{Does: say.Text{EN: "stops before the last case", KO: "테스트 케이스를 끝까지 처리하지 않습니다"}, Hint: eachLine})
	lastCase     = commonKinds.Add("last-case", Kind{Does: say.Text{EN: "is right on all but the last case", KO: "마지막 테스트 케이스만 틀립니다"}, Hint: eachLine})
	sameLine     = commonKinds.Add("same-line", Kind{Does: say.Text{EN: "prints all its answers on one line", KO: "모든 답을 한 줄에 출력합니다"}, Hint: eachLine})
	slowTogether = commonKinds.Add("slow-together", Kind{Does: say.Text{EN: "passes these cases alone, but runs out of time when they come together", KO: "하나씩 넣으면 맞지만, 한꺼번에 넣으면 시간 초과가 납니다"}})
	together     = commonKinds.Add("together", Kind{
		Does: say.Text{EN: "passes these cases alone, but fails when they come together", KO: "하나씩 넣으면 맞지만, 한꺼번에 넣으면 틀립니다"},
		Hint: say.Text{EN: "No case depends on the one before it.", KO: "각 테스트 케이스는 앞의 것과 상관없이 풀어야 합니다."},
	})
	constant   = commonKinds.Add("constant", Kind{Does: say.Text{EN: "prints the same whatever the input", KO: "입력이 달라져도 같은 답을 출력합니다"}})
	inPlace    = commonKinds.Add("in-place", Kind{Does: say.Text{EN: "prints one value in place of another", KO: "특정한 정답 대신 다른 값을 출력합니다"}})
	offset     = commonKinds.Add("offset", Kind{Does: say.Text{EN: "gives answers that are off by the same amount", KO: "답이 일정한 값만큼 어긋납니다"}})
	scaled     = commonKinds.Add("scaled", Kind{Does: say.Text{EN: "gives a multiple of the right answer", KO: "정답의 일정한 배수를 출력합니다"}})
	skipsLast  = commonKinds.Add("skips-last", Kind{Does: say.Text{EN: "answers as if the last character were not there", KO: "마지막 글자를 뺀 입력의 답을 냅니다"}})
	skipsFirst = commonKinds.Add("skips-first", Kind{Does: say.Text{EN: "answers as if the first character were not there", KO: "첫 글자를 뺀 입력의 답을 냅니다"}})
	offByOne   = commonKinds.Add("off-by-one", Kind{Does: say.Text{EN: "answers for the next number up or down", KO: "1만큼 크거나 작은 입력의 답을 냅니다"}})
	extraDigit = commonKinds.Add("extra-digit", Kind{
		Does:  say.Text{EN: "answers as if the input had one more digit", KO: "입력에 숫자가 하나 더 있을 때의 답을 냅니다"},
		Hint:  say.Text{EN: "It reads the newline as a digit: your way of reading keeps the one that ends the line.", KO: "개행 문자를 숫자처럼 읽고 있습니다. 지금의 입력 방법은 줄 끝의 개행 문자까지 읽습니다."},
		Signs: []string{"read()\n", "readline()\n", "stdin.readline\n", "fgets", "getchar"},
	})
	wraps = commonKinds.Add("wraps", Kind{
		Does: say.Text{EN: "gives the right answer cut down to 32 bits", KO: "정답을 32비트로 자른 값을 출력합니다"},
		Hint: say.Text{EN: "A 32-bit integer ends at 2,147,483,647, and the answer can be larger.", KO: "32비트 정수는 2,147,483,647까지인데, 답은 이보다 커질 수 있습니다."},
	})
	unreduced = commonKinds.Add("unreduced", Kind{
		Does: say.Text{EN: "gives an answer that leaves the right remainder, but is too large", KO: "나머지는 맞지만, 답이 너무 큽니다"},
		Hint: say.Text{EN: "What is printed must be the remainder, after the last addition too.", KO: "마지막 덧셈 뒤에도 나머지를 구해서 출력해야 합니다."},
	})
	tooHigh  = commonKinds.Add("too-high", Kind{Does: say.Text{EN: "gives answers that are right or too high, and never too low", KO: "틀릴 때는 항상 정답보다 큰 값을 출력합니다"}})
	tooLow   = commonKinds.Add("too-low", Kind{Does: say.Text{EN: "gives answers that are right or too low, and never too high", KO: "틀릴 때는 항상 정답보다 작은 값을 출력합니다"}})
	longInts = commonKinds.Add("long-ints", Kind{
		Does:         say.Text{EN: "converts between text and an integer of over 4,300 digits", KO: "4,300자리가 넘는 정수를 문자열과 서로 변환합니다"},
		Hint:         say.Text{EN: "Some judges allow that, but Python 3.11 and later stop at 4,300 digits.", KO: "이를 허용하는 채점 사이트도 있지만, 파이썬 3.11부터는 4,300자리까지만 변환됩니다."},
		leavesAnswer: true,
	})
)
