package repunit

import (
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/challenges"
	"github.com/digitlab/digitlab/solvers/repunit"
	"github.com/digitlab/digitlab/solvers/repunit/practice"
)

// Games implements challenges.Puzzle.
func (*Puzzle) Games() []challenges.Game {
	return []challenges.Game{{Key: "find", New: findChallenge, Repeats: true}}
}

var goalSentences = [...]say.Text{
	practice.Any:      {EN: "Find an n that needs exactly <write>{0}</> ones.", KO: "1이 정확히 <write>{0}</>개 필요한 n을 찾으세요."},
	practice.Prime:    {EN: "Find a prime n that needs exactly <write>{0}</> ones.", KO: "1이 정확히 <write>{0}</>개 필요한 소수 n을 찾으세요."},
	practice.Smallest: {EN: "Find the smallest n that needs exactly <write>{0}</> ones.", KO: "1이 정확히 <write>{0}</>개 필요한 n 가운데 가장 작은 수를 찾으세요."},
}

// These take the length, and that plus 1, twice that plus 1, and so on.
var (
	divisorRule = say.Text{
		EN: "n must divide the number made of {0} ones, and no shorter one. So n is odd, does not end in 5, and is at least {0}.",
		KO: "n은 1이 {0}개인 수의 약수이고, 더 짧은 레퓨닛의 약수는 아니어야 합니다. 그러니 n은 홀수이고, 5로 끝나지 않으며, {0} 이상입니다.",
	}
	primeRule = say.Text{
		EN: "For a prime p above 5, the number of ones divides p − 1. So look for primes among {1}, {2}, {3}…",
		KO: "5보다 큰 소수 p에 필요한 1의 개수는 p − 1의 약수입니다. 그러니 {1}, {2}, {3}… 가운데에서 소수를 찾아보세요.",
	}
	productRule = say.Text{
		EN: "For a product of different primes, take the least common multiple: 3 needs 3 ones and 11 needs 2, so 33 needs 6. The powers 3, 9, 27… need 3, 9, 27… ones.",
		KO: "서로 다른 소수의 곱에 필요한 1의 개수는 각 개수의 최소공배수입니다. 3은 3개, 11은 2개여서 33은 6개입니다. 3, 9, 27…에는 각각 3, 9, 27…개가 필요합니다.",
	}
)

func findChallenge(level int, seed uint64) *challenges.Challenge {
	c := practice.NewChallenge(level, seed)
	k := c.Length
	fill := func(words say.Text) say.Text { return words.With(say.N(k), say.N(k+1), say.N(2*k+1), say.N(3*k+1)) }
	hints := []say.Text{fill(divisorRule), fill(primeRule), fill(productRule), lastHint(c)}
	if c.Want == practice.Prime || c.Want == practice.Any && solvedByPrime(c) {
		hints = []say.Text{hints[0], hints[1], hints[3]}
	}
	return &challenges.Challenge{
		Goal: fill(goalSentences[c.Want]), Hints: hints, Solution: workedSearch(c, fill(primeRule)),
		Board: &challenges.Search{
			Invitation: say.Text{
				EN: "n needs as many ones as the shortest 11…1 that it divides: 37 needs 3, since 111 = 37 × 3. Try any n, and its walk appears here.",
				KO: "n의 배수인 11…1 가운데 가장 짧은 것을 봅니다. 111 = 37 × 3이므로 37에는 1이 3개 필요합니다. 아무 n이나 넣어 보세요.",
			},
			Judge: func(r lab.Run) challenges.Verdict { return judgeN(c, r.(*run).trace.N) },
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
			EN: "Try the primes of that list in turn. You will not have to go past {0}.",
			KO: "그 목록에서 소수만 차례로 넣어 보세요. {0} 이하에 답이 있습니다.",
		}.With(say.N(c.Solution/50*50 + 50))
	}
	if len(parts) == 1 {
		return say.Text{EN: "Try the powers of {0}.", KO: "{0}의 거듭제곱을 넣어 보세요."}.With(say.N(parts[0].Prime))
	}
	return say.Text{
		EN: "Start from {0}, which needs {1} ones, and multiply it by a number that brings the least common multiple to {2}.",
		KO: "1이 {1}개 필요한 {0}에서 시작해, 최소공배수가 {2}{이/가} 되도록 다른 수를 곱해 보세요.",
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
			EN: "Try those primes in turn: {0}. Number of ones needed: {1}.", KO: "그중 소수를 차례로 넣어 봅니다({0}). 필요한 1의 개수는 {1}입니다.",
		}.With(listOf(c.Candidates()), listOf(tried))}
	case len(values) > 1:
		lines = []say.Text{say.Text{
			EN: "{0} = {1}. Number of ones that each factor needs: {2}.", KO: "{0} = {1}이고, 각 인수에 필요한 1의 개수는 {2}입니다.",
		}.With(n, strings.ReplaceAll(listOf(values), ",", " ×"), listOf(lengths)), say.Text{
			EN: "All of them must reach remainder 0 at once, which first happens at the least common multiple, {0}.",
			KO: "모든 인수의 나머지가 함께 0이 되는 첫 단계는 최소공배수인 {0}입니다.",
		}.With(k)}
	default:
		prime := repunit.Parts(c.Solution)[0].Prime
		_, length := c.Try(prime)
		lines = []say.Text{say.Text{
			EN: "{0} needs {1} ones, and each extra factor of {0} multiplies that by {0}.",
			KO: "{0}에는 1이 {1}개 필요하고, {0}{을/를} 한 번 더 곱할 때마다 그 개수가 {0}배가 됩니다.",
		}.With(say.N(prime), say.N(length))}
	}
	end := say.Text{EN: "So n = <b>{0}</> needs exactly {1} ones.", KO: "따라서 n = <b>{0}</>에는 1이 정확히 {1}개 필요합니다."}
	if c.Want == practice.Smallest {
		end = say.Join(end, say.Text{EN: "No smaller n does.", KO: "이보다 작은 n 중에는 그런 수가 없습니다."})
	}
	return append(lines, end.With(n, k))
}

// outcomeSentences take n, its length, and the length wanted.
var outcomeSentences = [...]say.Text{
	practice.Solved: {EN: "{0} needs exactly {1} ones.", KO: "{0}에는 1이 정확히 {1}개 필요합니다."},
	practice.NoRepunit: {
		EN: "No 11…1 is a multiple of {0}. Try an n that ends in 1, 3, 7 or 9.",
		KO: "{0}의 배수인 11…1은 없습니다. 1, 3, 7, 9로 끝나는 n을 넣어 보세요.",
	},
	practice.Divides: {
		EN: "Close: {0} divides the number made of {2} ones, but it needs only <b>{1}</>.",
		KO: "아깝습니다. {0}{은/는} 1이 {2}개인 수의 약수이지만, <b>{1}</>개만으로도 나누어떨어집니다.",
	},
	practice.Misses:      {EN: "{0} needs <b>{1}</> {1|one|ones}, not {2}.", KO: "{0}에는 1이 {2}개가 아니라 <b>{1}</>개 필요합니다."},
	practice.NotPrime:    {EN: "{0} needs {1} ones, but it is not a prime.", KO: "{0}에는 1이 {1}개 필요하지만, 소수가 아닙니다."},
	practice.NotSmallest: {EN: "{0} needs {1} ones, but so does a smaller n.", KO: "{0}에는 1이 {1}개 필요하지만, 더 작은 n이 있습니다."},
}

func judgeN(c practice.Challenge, n uint64) challenges.Verdict {
	outcome, length := c.Try(n)
	result := say.N(length)
	if outcome == practice.NoRepunit {
		result = "-1"
	}
	return challenges.Verdict{
		Solved: outcome == practice.Solved, Input: say.N(n), Result: result,
		Words: outcomeSentences[outcome].With(say.N(n), result, say.N(c.Length)),
	}
}
