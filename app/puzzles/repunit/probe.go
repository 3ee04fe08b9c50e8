package repunit

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/repunit"
	"github.com/digitlab/digitlab/solvers/repunit/mistakes"
)

const (
	leetCodeMax = 100_000
	// openingNs leave out 3 and 9, on which a common mistake never ends.
	openingNs = "1 7 11 13 17 19"
	// ladderNs need 3, 9, 10, 13, 15, 22, 42, 96, 312, 1008, 4098, 4326, 9966 and 9972 ones.
	ladderNs = "3 9 9091 53 31 23 49 97 313 1017 4099 4327 9967 9981"
)

var probeKit = sync.OnceValue(func() *probe.Kit {
	kit := &probe.Kit{
		Catalog: mistakes.Catalog(), Sample: "7",
		Starter: "import sys\n\nfor line in sys.stdin:\n    n = int(line)\n    ",
		Linked: func(state link.State) string {
			n, _, _ := repunit.Parse(state.Get("n"))
			return say.N(n)
		},
		Covers: say.Text{
			EN: "They have every allowed n below 1,000, and the n with the longest answer. Most have many cases, to be read until the input ends.",
			KO: "1,000 미만의 가능한 모든 n과 답이 가장 큰 n이 들어 있습니다. 대부분 여러 줄이어서 입력을 끝까지 읽어야 합니다.",
		},
		Probes: strings.Fields(openingNs), Ladder: strings.Fields(ladderNs), ManyCases: true,
		Legal: func(n string) bool { return isUpTo(n, repunit.JudgeMax) && lengthOf(n) > 0 },
		Right: func(n string) string { return repunit.Answer(valueOf(n)) },
		Why:   whyLength,
		Title: func(n string) say.Text { return say.Same("n = " + n) },
		Link:  func(n string) link.State { return inputOf(valueOf(n)) },
		Size:  lengthOf, Smaller: smallerNs,
		Large:   say.Text{EN: "n whose answer is {0} or more", KO: "답이 {0} 이상인 n"},
		Classes: nClasses, Kinds: repunitKinds, Diagnose: diagnose, Picture: remainderTable,
	}
	kit.Pack = secondPack(kit.Catalog.Pack())

	leetCode := *kit
	leetCode.Method, leetCode.ManyCases = "smallestRepunitDivByK", false
	leetCode.Legal = func(n string) bool { return isUpTo(n, leetCodeMax) }
	leetCode.Title = func(n string) say.Text { return say.Same("k = " + n) }
	leetCode.Covers = say.Text{
		EN: "They have every k up to 100, and large ones with long answers or none.", KO: "100까지의 모든 k와, 답이 아주 크거나 없는 큰 k가 들어 있습니다.",
	}
	leetCode.Probes = strings.Fields(openingNs + " 2 5 6 15")
	leetCode.Ladder = strings.Fields(ladderNs + " 99989")
	leetCode.Pack = nil
	for n := 1; n <= 100; n++ {
		leetCode.Pack = append(leetCode.Pack, say.N(n))
	}
	leetCode.Pack = append(leetCode.Pack, strings.Fields("111 313 625 1017 1024 4327 9901 9981 10007 11111 19927 49993 59049 99989 99995 99999 100000")...)
	kit.LeetCode = &leetCode
	return kit
})

// secondPack puts the first n in files of their own, so that a program which never ends on one of them
// is waited for only once. It adds 9981, whose 9,972 ones are the most.
func secondPack(first [][]string) []string {
	pack := strings.Fields("1 3 7 9 11 13 17 19 21 23")
	for _, file := range first[1:] {
		pack = append(pack, strings.Join(file, "\n"))
	}
	return append(pack, "9981")
}

func valueOf(n string) uint64 {
	value, _ := strconv.ParseUint(n, 10, 64)
	return value
}

func isUpTo(n string, most uint64) bool {
	value := valueOf(n)
	return 0 < value && value <= most && say.N(value) == n
}

// lengthOf is 0 where there is no repunit.
func lengthOf(n string) int {
	length, _ := repunit.Length(valueOf(n))
	return int(length)
}

// recordNs are the n that need more ones than any before them. A program that breaks at some length
// first fails on one of these.
var recordNs = sync.OnceValue(func() (records []string) {
	most := uint64(0)
	for n := range uint64(repunit.JudgeMax) {
		if length, _ := repunit.Length(n); length > most {
			most, records = length, append(records, say.N(n))
		}
	}
	return records
})

func smallerNs(n string) (smaller []string) {
	if valueOf(n) < 100 {
		return nil // the pack has tried them all
	}
	below := slices.DeleteFunc(slices.Clone(recordNs()), func(record string) bool { return valueOf(record) >= valueOf(n) })
	for _, i := range probe.Spread(len(below), 4) {
		smaller = append(smaller, below[i])
	}
	return smaller
}

func whyLength(n string) say.Text {
	length := lengthOf(n)
	if length == 0 {
		return say.Text{EN: "No number of ones is a multiple of 2 or 5.", KO: "1로만 된 수는 2나 5의 배수가 될 수 없습니다."}
	}
	if length == 1 || length > 9 {
		return say.Text{}
	}
	ones := strings.Repeat("1", length)
	return say.Same("{0} = {1} × {2}.").With(ones, n, say.N(valueOf(ones)/valueOf(n)))
}

var nClasses = []probe.Class{
	{
		Key: "one", Bugs: "starts-at-11",
		Name: say.Text{EN: "n = 1", KO: "n = 1"},
		Hint: say.Text{EN: "A single 1 counts too. Its remainder by 1 is already 0, and is never 1.", KO: "1 하나도 답이 될 수 있습니다. 1로 나눈 나머지는 처음부터 0이고, 1이 되는 일은 없습니다."},
		Has:  func(n string) bool { return n == "1" },
	},
	{
		Key:  "no-repunit",
		Name: say.Text{EN: "multiples of 2 or 5", KO: "2나 5의 배수"},
		Hint: say.Text{EN: "The remainder never reaches 0 for these. The answer is −1.", KO: "이때는 나머지가 0이 되지 않으므로 답은 −1입니다."},
		Has:  func(n string) bool { return lengthOf(n) == 0 },
	},
	{
		Key:  "threes",
		Name: say.Text{EN: "multiples of 3", KO: "3의 배수"},
		Hint: say.Text{EN: "Test 11…1 itself. A multiple of 3 can divide 99…9 sooner.", KO: "11…1을 직접 검사하세요. 3의 배수는 99…9를 더 일찍 나눌 수 있습니다."},
		Has:  func(n string) bool { return valueOf(n)%3 == 0 },
	},
	{
		Key:  "four-digits",
		Name: say.Text{EN: "n above 1,000", KO: "1,000보다 큰 n"},
		Has:  func(n string) bool { return len(n) > 3 },
	},
}
