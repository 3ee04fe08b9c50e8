package repunit

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/puzzles/repunit/mistakes"
	"github.com/digitlab/digitlab/app/puzzles/repunit/practice"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/challenges"
	"github.com/digitlab/digitlab/solvers/repunit"
)

func games() []challenges.Game {
	first := func(level int, seed uint64) *challenges.Challenge {
		return challenge(practice.NewChallenge(level, seed))
	}
	second := func(level int, seed uint64) *challenges.Challenge { return challenge(unseenLength(level, seed)) }
	return []challenges.Game{{Key: "find", Versions: []challenges.Generator{first, second}, Repeats: true}}
}

// unseenLength draws again while the length is that of an n in the examples or the rules.
// Level 1 starts with short ones.
func unseenLength(level int, seed uint64) practice.Challenge {
	roll := dice.New(seed, "repunit/challenge/2/"+say.N(level))
	for {
		if c := practice.NewChallenge(level, roll.Uint64()); !slices.Contains([]uint64{2, 3, 6, 9, 12, 27}, c.Length) && (level > 1 || seed > 2 || c.Length <= 5) {
			return c
		}
	}
}

// goalOf spells the numbers out while they are short enough to take in.
func goalOf(c practice.Challenge) say.Text {
	find := [...]say.Text{
		practice.Any:      {EN: "Find an n", KO: "n을 찾으세요."},
		practice.Prime:    {EN: "Find a prime n", KO: "소수 n을 찾으세요."},
		practice.Smallest: {EN: "Find the smallest n", KO: "가장 작은 n을 찾으세요."},
	}[c.Want]
	goal := say.Text{
		EN: "{1} that divides 11\u2060…\u20601 with <write>{0}</> ones, but none with fewer.",
		KO: "1을 <write>{0}</>개 이어 쓴 수는 나누지만, 더 짧은 11\u2060…\u20601은 나누지 못하는 {2}",
	}
	var shorter []string
	for length := 1; length < int(c.Length); length++ {
		shorter = append(shorter, onlyOnes(length))
	}
	if c.Length <= 5 {
		goal = say.Text{EN: "{1} that divides {3} (<write>{0}</> ones), but none of {4}.", KO: "1이 <write>{0}</>개인 {3}{은/는} 나누지만 {4}{은/는} 나누지 못하는 {2}"}
	}
	return goal.With(say.N(c.Length), find.EN, find.KO, onlyOnes(int(c.Length)), strings.Join(shorter, ", "))
}

// These take the length, and that plus 1, twice that plus 1, and so on.
var (
	divisorRule = say.Text{
		EN: "n must divide the number made of {0} ones, and no shorter one. So n ends in 1, 3, 7 or 9, and is at least {0}.",
		KO: "n은 1이 {0}개인 수의 약수이되, 더 짧은 11\u2060…\u20601의 약수는 아니어야 합니다. 따라서 끝자리가 1, 3, 7, 9이고 {0} 이상입니다.",
	}
	primeRule = say.Text{
		EN: "For a prime p above 5, the number of ones divides p − 1. So look for primes among {1}, {2}, {3}…",
		KO: "n이 5보다 큰 소수 p이면 답은 p − 1의 약수입니다. 따라서 후보는 {1}, {2}, {3}… 중의 소수입니다.",
	}
	productRule = say.Text{
		EN: "For a product of different primes, take the least common multiple: 3 needs 3 ones and 11 needs 2, so 33 needs 6. The powers 3, 9, 27… need 3, 9, 27… ones.",
		KO: "n이 서로 다른 소수의 곱이면 답은 각 답의 최소공배수입니다. 3의 답은 3, 11의 답은 2이므로 33의 답은 6입니다. 3, 9, 27…의 답은 자기 자신입니다.",
	}
)

func challenge(c practice.Challenge) *challenges.Challenge {
	k := c.Length
	fill := func(words say.Text) say.Text { return words.With(say.N(k), say.N(k+1), say.N(2*k+1), say.N(3*k+1)) }
	hints := []say.Text{fill(divisorRule), fill(primeRule), fill(productRule), lastHint(c)}
	if c.Want == practice.Prime || c.Want == practice.Any && solvedByPrime(c) {
		hints = []say.Text{hints[0], hints[1], hints[3]}
	}
	return &challenges.Challenge{
		Goal: goalOf(c), Hints: hints, Solution: workedSearch(c, fill(primeRule)),
		Board: &challenges.Search{
			Puzzle: &about, Samples: []string{"37", "11"},
			Invitation: say.Text{
				EN: "In the picture, n = {0} needs {1} ones to reach remainder 0. Type an n of your own to see its remainders.",
				KO: "그림의 n = {0}{은/는} 1이 {1}개일 때 나머지가 0이 됩니다. n을 직접 넣어 나머지의 변화를 보세요.",
			},
			Judge: func(input link.State) challenges.Verdict { return judgeN(c, solver.Of(input).trace.N) },
		},
	}
}

// solvedByPrime reports whether the rule for primes leads to the solution.
func solvedByPrime(c practice.Challenge) bool {
	parts := repunit.Parts(c.Solution)
	return len(parts) == 1 && parts[0].Exponent == 1 && c.Solution > 5
}

func listOf(numbers []uint64) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = say.N(n)
	}
	return strings.Join(texts, ", ")
}

func lastHint(c practice.Challenge) say.Text {
	parts := repunit.Parts(c.Solution)
	if solvedByPrime(c) {
		return say.Text{
			EN: "Try the primes among {1}, {2}, {3}… in turn. You will not have to go past {0}.",
			KO: "{1}, {2}, {3}… 중에서 소수만 차례로 넣어 보세요. {0} 이하에 답이 있습니다.",
		}.With(say.N(c.Solution/50*50+50), say.N(c.Length+1), say.N(2*c.Length+1), say.N(3*c.Length+1))
	}
	if len(parts) == 1 {
		return say.Text{EN: "Try the powers of {0}.", KO: "{0}의 거듭제곱을 넣어 보세요."}.With(say.N(parts[0].Prime))
	}
	return say.Text{
		EN: "Start from {0}, which needs {1} ones, and multiply it by a number that brings the least common multiple to {2}.",
		KO: "{0}의 답은 {1}입니다. 답의 최소공배수가 {2}{이/가} 되도록 다른 수를 곱해 보세요.",
	}.With(say.N(parts[0].Value()), say.N(parts[0].Length), say.N(c.Length))
}

func workedSearch(c practice.Challenge, primeRule say.Text) (lines []say.Text) {
	n, k := say.N(c.Solution), say.N(c.Length)
	var values, lengths []uint64
	for _, part := range repunit.Parts(c.Solution) {
		values, lengths = append(values, part.Value()), append(lengths, part.Length)
	}
	switch {
	case solvedByPrime(c):
		var tried []uint64
		for _, p := range c.Candidates() {
			_, length := c.Try(p)
			tried = append(tried, length)
		}
		lines = []say.Text{primeRule, say.Text{
			EN: "Try those primes in turn: {0}. Number of ones needed: {1}.", KO: "후보를 차례로 넣어 봅니다({0}). 답은 각각 {1}입니다.",
		}.With(listOf(c.Candidates()), listOf(tried))}
	case len(values) > 1:
		lines = []say.Text{say.Text{
			EN: "{0} = {1}. Number of ones that each factor needs: {2}.", KO: "{0} = {1}이고, 각 인수의 답은 {2}입니다.",
		}.With(n, strings.ReplaceAll(listOf(values), ",", " ×"), listOf(lengths)), say.Text{
			EN: "All of them must reach remainder 0 at once, which first happens at the least common multiple, {0}.",
			KO: "모든 인수의 나머지가 함께 0이 되는 첫 단계는 최소공배수인 {0}입니다.",
		}.With(k)}
	default:
		prime := repunit.Parts(c.Solution)[0].Prime
		_, length := c.Try(prime)
		lines = []say.Text{say.Text{
			EN: "{0} needs {1} ones, and each extra factor of {0} multiplies that by {0}.",
			KO: "{0}의 답은 {1}이고, {0}{을/를} 한 번 더 곱할 때마다 답도 {0}배가 됩니다.",
		}.With(say.N(prime), say.N(length))}
	}
	end := say.Text{EN: "So n = <b>{0}</> needs exactly {1} ones.", KO: "따라서 n = <b>{0}</>의 답은 {1}입니다."}
	if c.Want == practice.Smallest {
		end = say.Join(end, say.Text{EN: "No smaller n does.", KO: "이보다 작은 n 중에는 그런 수가 없습니다."})
	}
	return append(lines, end.With(n, k))
}

// outcomeSentences take n, its length, and the length wanted.
var outcomeSentences = [...]say.Text{
	practice.Solved: {EN: "{0} needs exactly {1} ones.", KO: "n = {0}의 답은 정확히 {1}입니다."},
	practice.NoRepunit: {
		EN: "No 11\u2060…\u20601 is a multiple of {0}. Try an n that ends in 1, 3, 7 or 9.",
		KO: "{0}의 배수인 11\u2060…\u20601은 없습니다. 1, 3, 7, 9로 끝나는 n을 넣어 보세요.",
	},
	practice.Divides: {
		EN: "Close: {0} divides the number made of {2} ones, but it needs only <b>{1}</>.",
		KO: "아깝습니다. {0}{은/는} 1이 {2}개인 수의 약수이지만, <b>{1}</>개만으로도 나누어떨어집니다.",
	},
	practice.Misses:      {EN: "{0} needs <b>{1}</> {1|one|ones}, not {2}.", KO: "n = {0}의 답은 {2}{이/가} 아니라 <b>{1}</>입니다."},
	practice.NotPrime:    {EN: "{0} needs {1} ones, but it is not a prime.", KO: "답은 {1}{이/가} 맞지만, {0}{은/는} 소수가 아닙니다."},
	practice.NotSmallest: {EN: "{0} needs {1} ones, but so does a smaller n.", KO: "답은 {1}{이/가} 맞지만, {0}보다 작은 n이 있습니다."},
}

func judgeN(c practice.Challenge, n uint64) challenges.Verdict {
	outcome, length := c.Try(n)
	result := say.N(length)
	var slip *mistake.Mistake
	switch outcome {
	case practice.NoRepunit:
		result, slip = "-1", mistakes.WaitsForZero
	case practice.Divides:
		slip = mistakes.NotShortest
	}
	return challenges.Verdict{
		Solved: outcome == practice.Solved, Mistake: slip, Input: say.N(n), Result: result,
		Words: outcomeSentences[outcome].With(say.N(n), result, say.N(c.Length)),
	}
}
