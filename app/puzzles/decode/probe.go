package decode

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/decode"
	"github.com/digitlab/digitlab/solvers/decode/mistakes"
)

var probeKit = sync.OnceValue(func() *probe.Kit {
	kit := judgeKit(decode.BOJ, decode.JudgeMaxDigits)
	kit.LeetCode = judgeKit(decode.LeetCode, leetCodeDigits)
	kit.LeetCode.Method = "numDecodings"
	return kit
})

// leetCodeDigits is LeetCode's limit. It also promises that the count fits in 32 bits.
const leetCodeDigits = 100

// pairStem comes before each pair that is asked about. Its last two cells, 3 and 5, differ, and it is
// long enough to be past any special treatment of the first digits.
const pairStem = "1111"

var (
	// freshCodes take no part in working out a program's rule, and so can test it. Between them they
	// have each sort of pair, after cells of many sizes.
	freshCodes = strings.Fields(`11212 112126 1122617 112110 1121201 11210212 1122712 112191221 11230 1121001
		11261726 112251142 1123719 11220126 112124181 112298 112152313 1121409`)
	zeroLedCodes = strings.Fields("0 00 01 06 001 010 011 026 0011")
)

func judgeKit(judge decode.Judge, mostDigits int) *probe.Kit {
	legal := func(code string) bool {
		if code == "" || len(code) > mostDigits || strings.Trim(code, "0123456789") != "" {
			return false
		}
		if judge != decode.LeetCode {
			return true
		}
		count, err := strconv.Atoi(decode.CountExact(code))
		return err == nil && count <= math.MaxInt32
	}
	onlyLegal := func(codes []string) []string {
		return slices.DeleteFunc(codes, func(code string) bool { return !legal(code) })
	}
	catalog := mistakes.Catalog()
	return &probe.Kit{
		Catalog: catalog, Sample: "25114",
		Starter: "code = input().strip()\n\n",
		Linked: func(state link.State) string {
			code, _, _ := decode.Parse(state.Get("code"))
			return code
		},
		Pack: onlyLegal(slices.Concat(catalog.Pack()...)), Probes: shortProbes(), Ladder: onlyLegal(longProbes()), Prefixes: 4,
		Covers: say.Text{
			EN: "They have every code up to 30, a 0 and each bound of a pair in every position, large counts, and the longest codes.",
			KO: "30까지의 모든 암호, 여러 위치의 0과 두 자리 경계값, 경우의 수가 큰 암호, 가장 긴 암호가 들어 있습니다.",
		},
		Legal: legal, Right: judge.Answer, Why: fewWords, Title: nameCode, Link: inputOf,
		Size:    func(code string) int { return len(code) },
		Smaller: func(code string) []string { return onlyLegal(smallerCodes(code)) },
		Large:   say.Text{EN: "codes of {0} or more digits", KO: "{0}자리 이상의 암호"},
		Classes: codeClasses, Kinds: decodeKinds,
		Diagnose: func(l *probe.Log) *ui.Node { return diagnose(l, judge) },
		Picture:  prefixTable,
	}
}

func shortProbes() []string {
	codes := slices.Concat(strings.Fields("1 11 111 1111 26 27 2 3 7 9 10 12 17 20 21 30 101 110"), zeroLedCodes, freshCodes)
	for x := range 10 {
		codes = append(codes, pairStem+say.N(x))
	}
	for pair := range 100 {
		codes = append(codes, pairStem+pairName(pair))
	}
	return codes
}

// longProbes have counts that pass a million, a billion, and the limits of 32 and 64 bits.
func longProbes() (codes []string) {
	for _, length := range [...]int{10, 20, 30, 33, 36, 39, 42, 45, 46, 53, 60, 71, 80, 92, 100, 1000, decode.JudgeMaxDigits} {
		codes = append(codes, strings.Repeat("1", length))
	}
	return codes
}

func pairName(pair int) string { return say.N(100 + pair)[1:] }

// smallerCodes cuts a code from either end, and tries a short one without each digit, or with a 1 for it.
func smallerCodes(code string) (codes []string) {
	for _, n := range probe.Spread(len(code), 8) {
		codes = append(codes, code[:n], code[len(code)-n:])
	}
	for i := 0; i < len(code) && len(code) <= 12; i++ {
		codes = append(codes, code[:i]+code[i+1:])
		if code[i] > '1' {
			codes = append(codes, code[:i]+"1"+code[i+1:])
		}
	}
	return codes
}

// fewWords names the words of a code that has only a few short ones.
func fewWords(code string) say.Text {
	if len(code) > 8 {
		return say.Text{}
	}
	var words []string
	for rank, readings := 0, decode.NewReadings(code); rank < decode.Count(code); rank++ {
		words = append(words, readings.At(bigOf(rank)))
	}
	switch {
	case len(words) == 0:
		return say.Text{EN: "No word has this code.", KO: "이 암호가 되는 단어는 없습니다."}
	case len(words) > 3:
		return say.Text{}
	}
	return say.Text{EN: "{1|Its word is|Its words are} {0}.", KO: "가능한 단어는 {0}입니다."}.With(strings.Join(words, ", "), say.N(len(words)))
}

var codeClasses = []probe.Class{
	{
		Key: "one-digit", Bugs: "second-cell",
		Name: say.Text{EN: "codes of one digit", KO: "한 자리 암호"},
		Hint: say.Text{EN: "Check the base cases: a code may have no second digit.", KO: "초기값을 확인하세요. 둘째 자리가 없는 암호도 있습니다."},
		Has:  func(code string) bool { return len(code) == 1 },
	},
	{
		Key:  "two-digits",
		Name: say.Text{EN: "codes of two digits", KO: "두 자리 암호"},
		Hint: say.Text{EN: "Check the base cases: the first pair follows the same rule as any other.", KO: "초기값을 확인하세요. 첫 두 자리에도 같은 점화식이 적용됩니다."},
		Has:  func(code string) bool { return len(code) == 2 },
	},
	{
		Key: "leading-zero", Bugs: "silent-zero",
		Name: say.Text{EN: "codes that start with 0", KO: "0으로 시작하는 암호"},
		Hint: noLetterZero,
		Has:  func(code string) bool { return code[0] == '0' },
	},
	{
		Key:  "no-word",
		Name: say.Text{EN: "codes that have no word", KO: "해석할 수 없는 암호"},
		Hint: say.Text{EN: "The answer for such a code is 0, and it must be printed too.", KO: "이런 암호의 답은 0이고, 이것도 출력해야 합니다."},
		Has:  func(code string) bool { return !decode.NewTrace(code).Readable(uint64(len(code))) },
	},
	{
		Key:  "zero",
		Name: say.Text{EN: "codes that hold a 0", KO: "0이 들어 있는 암호"},
		Hint: zeroEndsAPair,
		Has:  func(code string) bool { return strings.Contains(code, "0") },
	},
}
