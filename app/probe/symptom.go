package probe

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
)

// symptom is a way to fail, whatever the input.
type symptom struct {
	key    string
	ending run.Ending
	fault  run.Fault
	does   say.Text // as in a Kind
	fact   say.Text // something that is so whatever the source has
}

var symptoms = []*symptom{
	wrongAnswer, noOutput,
	{key: "slow", ending: run.TimedOut, does: say.Text{EN: "runs out of time", KO: "시간 초과가 납니다"}},
	{key: "flood", ending: run.Flooded, does: say.Text{EN: "prints far too much", KO: "출력 초과가 납니다"}},
	{key: "memory", ending: run.OutOfMemory, does: say.Text{EN: "runs out of memory", KO: "메모리 초과가 납니다"}},
	{"memory", run.Crashed, run.NoMemory, say.Text{EN: "runs out of memory", KO: "메모리 초과가 납니다"}, say.Text{}},
	{"index", run.Crashed, run.BadIndex, say.Text{EN: "uses an index that is out of range", KO: "인덱스가 범위를 벗어납니다"},
		say.Text{EN: "A list of n items ends at index n − 1.", KO: "길이가 n인 배열의 마지막 인덱스는 n − 1입니다."}},
	{"number", run.Crashed, run.BadNumber, say.Text{EN: "fails to turn text into a number", KO: "문자열을 수로 바꾸다가 실패합니다"}, say.Text{}},
	{"number", run.Crashed, run.TooManyDigits, say.Text{EN: "converts a number of too many digits", KO: "자릿수가 너무 많은 수를 변환하다가 실패합니다"}, longInts.Hint},
	{"eof", run.Crashed, run.NoInput, say.Text{EN: "reads past the end of the input", KO: "입력이 끝난 뒤에도 더 읽으려고 합니다"}, say.Text{}},
	{"deep", run.Crashed, run.TooDeep, say.Text{EN: "recurses too deep", KO: "재귀가 너무 깊어집니다"},
		say.Text{EN: "A loop has no limit of depth. Python allows 1,000 calls unless it is told otherwise.", KO: "반복문에는 깊이 제한이 없습니다. 파이썬의 재귀 깊이는 기본값이 1,000입니다."}},
	{"overflow", run.Crashed, run.Overflow, say.Text{EN: "makes a number too large for its type", KO: "수가 자료형의 범위를 넘습니다"}, say.Text{}},
	{"file", run.Crashed, run.NoFile, say.Text{EN: "opens a file that is not there", KO: "없는 파일을 열려고 합니다"},
		say.Text{EN: "A judge has no input.txt. Read standard input.", KO: "채점 서버에는 input.txt가 없습니다. 표준 입력으로 읽으세요."}},
	{"key", run.Crashed, run.BadKey, say.Text{EN: "looks up something that is not in its table", KO: "표에 없는 값을 찾다가 멈춥니다"}, say.Text{}},
	{"division", run.Crashed, run.DivisionByZero, say.Text{EN: "divides by zero", KO: "0으로 나눕니다"}, say.Text{}},
	{"unset", run.Crashed, run.Unset, say.Text{EN: "reads a value that was never set", KO: "초기화하지 않은 값을 읽습니다"},
		say.Text{EN: "A local variable or array does not start at 0. It holds whatever was in memory.", KO: "지역 변수와 지역 배열은 0으로 시작하지 않고, 메모리에 남아 있던 값을 가집니다."}},
	{"address", run.Crashed, run.BadAddress, say.Text{EN: "follows a pointer that leads nowhere", KO: "잘못된 주소에 접근합니다"}, say.Text{}},
	{"return", run.Crashed, run.NoReturn, say.Text{EN: "leaves a function without returning a value", KO: "함수가 값을 반환하지 않고 끝납니다"}, say.Text{}},
	{key: "crash", ending: run.Crashed, does: say.Text{EN: "crashes", KO: "런타임 에러가 납니다"}},
}

var (
	wrongAnswer = &symptom{key: "wrong", does: say.Text{EN: "prints a wrong answer", KO: "틀린 답을 출력합니다"}}
	noOutput    = &symptom{key: "silent", does: say.Text{EN: "prints nothing", KO: "아무것도 출력하지 않습니다"}}
)

func symptomOf(ending run.Ending, fault run.Fault) *symptom {
	for _, s := range symptoms {
		if s.ending == ending && (s.fault == fault || ending != run.Crashed) {
			return s
		}
	}
	return symptoms[len(symptoms)-1]
}

// symptom is nil for a run that gave the right answer, whatever else it did.
func (r *Result) symptom() *symptom {
	switch {
	case !r.Missed():
		return nil
	case r.Answer != "":
		return wrongAnswer
	case r.Run.Ending == run.Finished && r.Printed == "":
		return noOutput
	}
	return symptomOf(r.Run.Ending, r.Run.Fault)
}

func (s *symptom) shownBy(r *Result) bool { return r.symptom() == s }

func (s *symptom) on(class Class) *Kind {
	on := say.Text{EN: " on {0}", KO: "{1}에서 "}.With(class.Name.EN, class.Name.KO)
	return &Kind{
		key: s.key + "-on-" + class.Key, Does: say.Text{EN: s.does.EN + on.EN, KO: on.KO + s.does.KO},
		Hint: cmp.Or(class.Hint, s.fact), Signs: class.Signs,
	}
}

// symptomKind returns the kind that has a key such as "wrong-on-large", or nil.
func (j *Judge) symptomKind(key string) *Kind {
	for _, s := range symptoms {
		for _, class := range slices.Concat(j.opposites(), j.Classes, generalClasses) {
			if kind := s.on(class); kind.key == key {
				return kind
			}
		}
	}
	return nil
}

// it says that a program does something.
func it(does say.Text) say.Text { return say.Text{EN: "It " + does.EN + ".", KO: does.KO + "."} }

// sentence says that a program does something on a class of inputs.
func sentence(does say.Text, class Class) say.Text {
	on := say.Text{EN: "On {0}, it ", KO: "{1}에서 "}.With(class.Name.EN, class.Name.KO)
	return say.Text{EN: on.EN + does.EN + ".", KO: on.KO + does.KO + "."}
}
