package decode

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/solvers/decode"
)

func exploreParts() []explore.Part {
	ones := func(count int) lab.Example {
		return lab.Example{Name: say.Text{EN: "{0} ones", KO: "1을 {0}개"}.With(say.Grouped(count)), Input: repeated("1", count)}
	}
	return []explore.Part{
		{
			Key: "readings", Name: say.Text{EN: "All words", KO: "모든 단어"}, Scene: new(wordList).ofInput,
			Examples: append(explore.Examples("code", "1226", "121012125"), ones(decode.JudgeMaxDigits)),
		},
		{
			Key: "recursion", Name: say.Text{EN: "Recursion", KO: "재귀 호출"}, Scene: new(recursion).draw,
			Examples: []lab.Example{ones(60), ones(5)}, Start: link.Of(explore.AtKey, "0"),
		},
		{
			Key: "runs", Name: say.Text{EN: "Fibonacci blocks", KO: "피보나치 구간"}, Scene: new(runProduct).draw,
			Examples: append(explore.Examples("code", "1226121107111", "12301"), ones(decode.MaxDigits)),
		},
		{
			Key: "word", Name: say.Text{EN: "Your word", KO: "내 단어"}, Scene: new(wordList).ofWord, OwnInput: true,
			Examples: explore.Examples(wordKey, "LOVE", "KOREA", "ALGORITHM"),
		},
	}
}

func traceOf(p *explore.Context) *decode.Trace { return solver.Of(p.Instance().Input).trace }

// widthClasses are the styles of a letter of one digit, and of two.
var widthClasses = [...]string{1: "read", 2: "second"}

// withAmount fills in a text whose {0} is a count of any size: whole with commas, or only its ends.
// Then {1} says in brackets how long it is. Further arguments follow.
func withAmount(words say.Text, digits string, more ...string) say.Text {
	var length say.Text
	if len(digits) > 15 {
		digits, length = say.Short(digits, 13), say.Text{EN: " (a number of {0} digits)", KO: "({0}자리 수)"}.With(say.Grouped(len(digits)))
	} else {
		digits = say.GroupedDigits(digits)
	}
	return say.Text{
		EN: words.With(append([]string{digits, length.EN}, more...)...).EN,
		KO: words.With(append([]string{digits, length.KO}, more...)...).KO,
	}
}

// deadEndScene is the scene of a code that spells no word, less its picture.
func deadEndScene(t *decode.Trace) explore.Scene {
	return explore.Scene{
		Heading: say.Text{EN: "One stray 0 leaves no word at all", KO: "읽을 수 없는 0이 있으면 답은 0입니다"},
		Words: say.Text{
			EN: "No letter can take the <bad>0</> at digit {0}, so this code spells no word.",
			KO: "{0}번째 숫자 <bad>0</>은 어떤 글자에도 들어갈 수 없으므로 경우의 수는 0입니다.",
		}.With(say.Grouped(t.DeadEnd)),
	}
}
