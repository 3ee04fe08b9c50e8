package probe

import (
	"slices"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/fault"
)

// Class is a sort of input that programs trip over, such as the codes that start with 0.
type Class struct {
	Key  string
	Name say.Text // follows "on", and in Korean comes before "에서"
	Hint say.Text
	Bugs string // as in a Kind
	Has  func(input string) bool
}

var (
	everyInput  = Class{Key: "all", Name: say.Text{EN: "every input that we tried", KO: "넣어 본 모든 입력"}, Bugs: "keeps-newline no-end"}
	someInputs  = Class{Key: "some", Name: say.Text{EN: "some inputs", KO: "일부 입력"}}
	largeInputs = Class{Key: "large", Name: say.Text{EN: "large inputs", KO: "큰 입력"}, Bugs: "no-memo deep-recursion"}
)

// symptom is a way to fail, whatever the input.
type symptom struct {
	key        string
	status     fault.Status
	says, hint say.Text
}

var symptoms = []symptom{
	{"wrong", fault.WrongAnswer, say.Text{EN: "It goes wrong on {0}.", KO: "{1}에서 틀립니다."},
		say.Text{EN: "Check the bounds of loops, and the sizes of arrays and number types.", KO: "반복문의 범위, 배열의 크기, 자료형의 범위를 확인하세요."}},
	{"silent", fault.NoOutput, say.Text{EN: "It prints nothing on {0}.", KO: "{1}에서 아무것도 출력하지 않습니다."},
		say.Text{EN: "Every way out must print an answer. A catch-all for errors can hide a crash.", KO: "어떤 경우에도 답을 출력하고 끝나야 합니다. 예외 처리가 오류를 숨기고 있을 수도 있습니다."}},
	{"slow", fault.TimedOut, say.Text{EN: "It runs out of time on {0}.", KO: "{1}에서 시간 초과가 납니다."},
		say.Text{EN: "Look for a loop whose exit never comes, or the same work done again and again.", KO: "끝나지 않는 반복문이 있는지, 같은 계산을 되풀이하는지 확인하세요."}},
	{"flood", fault.Flooded, say.Text{EN: "It prints far too much on {0}.", KO: "{1}에서 출력 초과가 납니다."},
		say.Text{EN: "Look for a print inside a loop.", KO: "반복문 안에 출력문이 있는지 확인하세요."}},
	{"index", fault.CrashedOnIndex, say.Text{EN: "It uses an index that is out of range on {0}.", KO: "{1}에서 인덱스가 범위를 벗어납니다."},
		say.Text{EN: "Compare the length of each list with the highest index that you use.", KO: "배열의 길이와 가장 큰 인덱스를 비교해 보세요."}},
	{"number", fault.CrashedOnNumber, say.Text{EN: "It fails to turn text into a number on {0}.", KO: "{1}에서 문자열을 수로 바꾸다가 실패합니다."},
		say.Text{EN: "The text may be empty or too long, or be the line break that ends a line.", KO: "문자열이 비어 있거나 너무 길지 않은지, 줄 끝의 개행 문자가 아닌지 확인하세요."}},
	{"eof", fault.CrashedAtEndOfInput, say.Text{EN: "It reads past the end of the input on {0}.", KO: "{1}에서 입력이 끝난 뒤에도 더 읽으려고 합니다."},
		say.Text{EN: "Compare what you read with the problem's input format.", KO: "문제의 입력 형식과 읽는 순서를 비교해 보세요."}},
	{"deep", fault.CrashedTooDeep, say.Text{EN: "Its recursion goes too deep on {0}.", KO: "{1}에서 재귀가 너무 깊어집니다."},
		say.Text{EN: "Check the base case, then use a loop or raise the limit. Python's is 1,000 calls.", KO: "종료 조건을 확인하고, 반복문으로 바꾸거나 깊이 제한을 늘리세요. 파이썬의 기본값은 1,000입니다."}},
	{"overflow", fault.CrashedOnOverflow, say.Text{EN: "A number outgrows its type on {0}.", KO: "{1}에서 수가 자료형의 범위를 넘습니다."},
		say.Text{EN: "Use integers, and take the remainder at every step.", KO: "정수로 계산하고, 단계마다 나머지를 구하세요."}},
	{"file", crashedOnFile, say.Text{EN: "It opens a file that is not there, on {0}.", KO: "{1}에서 없는 파일을 열려고 합니다."},
		say.Text{EN: "A judge has no input.txt. Read standard input.", KO: "채점 서버에는 input.txt가 없습니다. 표준 입력으로 읽으세요."}},
	{"memory", crashedOnMemory, say.Text{EN: "It runs out of memory on {0}.", KO: "{1}에서 메모리 초과가 납니다."},
		say.Text{EN: "Look for a list or a text that never stops growing.", KO: "끝없이 커지는 배열이나 문자열이 있는지 확인하세요."}},
	{"key", crashedOnKey, say.Text{EN: "It looks up something that is not in its table on {0}.", KO: "{1}에서 표에 없는 값을 찾다가 멈춥니다."},
		say.Text{EN: "Check the table, and decide what happens when nothing matches.", KO: "표의 내용을 확인하고, 찾는 값이 없을 때의 처리를 정하세요."}},
	{"crash", fault.CrashedOtherwise, say.Text{EN: "It crashes on {0}.", KO: "{1}에서 런타임 에러가 납니다."},
		say.Text{EN: "Run it on this input, and read the error message.", KO: "이 입력으로 실행해서 오류 메시지를 읽어 보세요."}},
}

const classJoint = "-on-"

func (s symptom) on(class Class) *Kind {
	kind := &Kind{Key: s.key + classJoint + class.Key, Name: s.says.With(class.Name.EN, class.Name.KO), Hint: class.Hint, Bugs: class.Bugs}
	if kind.Hint.IsZero() {
		kind.Hint = s.hint
	}
	return kind
}

// shownBy counts a wrong answer as that, even if the program crashed after giving it.
func (s symptom) shownBy(r *Result) bool {
	switch {
	case r.Answer != "":
		return s.status == fault.WrongAnswer && r.Wrong()
	case r.Status == fault.Crashed:
		return s.status == fault.CrashedOtherwise
	}
	return s.status == r.Status
}

// findClasses says, for each way of failing that no rule accounts for, on what sort of input it happens.
func (l *Log) findClasses() {
	for _, s := range symptoms {
		failed := l.Where(func(r *Result) bool { return r.Unexplained() && s.shownBy(r) })
		if len(failed) == 0 {
			continue
		}
		fine := l.Where(func(r *Result) bool { return r.Answer != "" && (s.status != fault.WrongAnswer || !r.Wrong()) })
		tried := len(l.Where((*Result).Tried))
		class, members := l.tightestClass(failed, fine)
		switch {
		case len(failed) == tried && tried > 1:
			if s.status != fault.WrongAnswer {
				l.Find(s.on(everyInput), say.Text{}, failed)
			}
		case members == 1 && class.Name == l.kit.Name(failed[0].Input):
			l.Find(s.on(class), say.Text{}, failed)
		case members > 0:
			kind := s.on(class)
			l.Find(kind, say.Join(kind.Name, tally(len(failed), members)), failed)
		case s.status != fault.WrongAnswer && tried > 1:
			kind := s.on(someInputs)
			l.Find(kind, say.Join(kind.Name, tally(len(failed), tried)), failed)
		}
	}
}

func tally(failed, tried int) say.Text {
	return say.Text{EN: "({0} of {1} tried)", KO: "({1}개 중 {0}개)"}.With(say.N(failed), say.N(tried))
}

// tightestClass returns the class that holds every failed run and the fewest fine ones, and how many
// runs it holds. That is 0 if no class does better than luck would.
func (l *Log) tightestClass(failed, fine []*Result) (best Class, members int) {
	least := l.kit.Size(failed[0].Input)
	for _, r := range failed {
		least = min(least, l.kit.Size(r.Input))
	}
	large := largeInputs
	large.Name, large.Has = l.kit.Large.With(say.Grouped(least)), func(input string) bool { return l.kit.Size(input) >= least }

	for _, class := range append(slices.Clone(l.kit.Classes), large) {
		has := func(r *Result) bool { return class.Has(r.Input) }
		size, all := len(failed)+len(Filter(fine, has)), len(failed)+len(fine)
		luck := 1.0
		for range failed {
			luck *= float64(size) / float64(all)
		}
		telling := size == len(failed) && all > size+1 || luck < 0.01
		if telling && len(Filter(failed, has)) == len(failed) && (members == 0 || size < members) {
			best, members = class, size
		}
	}
	return best, members
}
