package decode

import (
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/solvers/decode"
)

// Parts implements explore.Puzzle.
func (*Puzzle) Parts() []explore.Part {
	ones := func(count int) explore.Example {
		return explore.Example{Name: say.Text{EN: "{0} ones", KO: "1이 {0}개"}.With(say.Grouped(count)), Input: repeated("1", count)}
	}
	code := func(digits string) explore.Example { return explore.Plain("code", digits) }
	word := func(letters string) explore.Example { return explore.Plain(wordKey, letters) }
	return []explore.Part{
		{
			Key: "readings", Name: say.Text{EN: "All readings", KO: "모든 해석"}, Scene: new(readingList).ofInput,
			Examples: []explore.Example{code("1226"), code("121012125"), ones(decode.JudgeMaxDigits)},
		},
		{
			Key: "recursion", Name: say.Text{EN: "Recursion", KO: "재귀 호출"}, Scene: new(recursion).draw,
			Examples: []explore.Example{ones(5), ones(7), ones(60)},
		},
		{
			Key: "runs", Name: say.Text{EN: "Fibonacci blocks", KO: "피보나치 구간"}, Scene: new(runProduct).draw,
			Examples: []explore.Example{code("1226121107111"), code("12301"), ones(decode.MaxDigits)},
		},
		{
			Key: "word", Name: say.Text{EN: "Your word", KO: "내 단어"}, Scene: new(readingList).ofWord, OwnInput: true,
			Examples: []explore.Example{word("LOVE"), word("KOREA"), word("ALGORITHM")},
		},
	}
}

func traceOf(p *explore.Context) *decode.Trace { return p.Problem().Run.(*run).trace }

// watchCode keeps the page's options, such as exact.
func watchCode(p *explore.Context, code string) *ui.Node {
	return explore.Watch(p, inputOf(code).Merge(p.State().In(link.Option)), code)
}

// withAmount fills in a text whose {0} is a count of any size: whole with commas, or only its ends.
// Then {1} says in brackets how long it is. Further arguments follow.
func withAmount(words say.Text, digits string, more ...string) say.Text {
	var length say.Text
	if len(digits) > 18 {
		digits, length = say.Short(digits, 13), say.Text{EN: " ({0} digits)", KO: "({0}자리 수)"}.With(say.Grouped(len(digits)))
	} else {
		digits = say.GroupedDigits(digits)
	}
	return say.Text{
		EN: words.With(append([]string{digits, length.EN}, more...)...).EN,
		KO: words.With(append([]string{digits, length.KO}, more...)...).KO,
	}
}

func deadEndWords(t *decode.Trace) say.Text {
	return say.Text{
		EN: "No letter can take the <bad>0</> at digit {0}, so there is no reading at all.",
		KO: "{0}번째 숫자 <bad>0</>은 어떤 글자로도 읽을 수 없어서 해석이 하나도 없습니다.",
	}.With(say.Grouped(t.DeadEnd))
}
