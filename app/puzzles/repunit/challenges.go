package repunit

import (
	"strings"

	"github.com/digitlab/digitlab/app/puzzles/repunit/mistakes"
	"github.com/digitlab/digitlab/app/puzzles/repunit/practice"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/challenges"
	"github.com/digitlab/digitlab/app/views/seeded"
	"github.com/digitlab/digitlab/solvers/factor"
	"github.com/digitlab/digitlab/solvers/repunit"
)

func games() []challenges.Game { return []challenges.Game{{Key: "find", Deal: challenge, Newest: 2}} }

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

// The first of these hints takes the length, and the second some numbers that are 1 more than a multiple of it.
var (
	divisorRule = say.Text{
		EN: "n must divide the number made of {0} ones, and no shorter one. So n ends in 1, 3, 7 or 9, and is at least {0}.",
		KO: "n은 1이 {0}개인 수의 약수이되, 더 짧은 11\u2060…\u20601의 약수는 아니어야 합니다. 따라서 끝자리가 1, 3, 7, 9이고 {0} 이상입니다.",
	}
	primeRule = say.Text{
		EN: "For a prime p above 5, the number of ones divides p − 1. So look for primes among {0}…",
		KO: "n이 5보다 큰 소수 p이면 답은 p − 1의 약수입니다. 따라서 후보는 {0}… 중의 소수입니다.",
	}
	productRule = say.Text{
		EN: "For a product of different primes, take the least common multiple: 3 needs 3 ones and 11 needs 2, so 33 needs 6. The powers 3, 9, 27… need 3, 9, 27… ones.",
		KO: "n이 서로 다른 소수의 곱이면 답은 각 답의 최소공배수입니다. 3의 답은 3, 11의 답은 2이므로 33의 답은 6입니다. 3, 9, 27…의 답은 자기 자신입니다.",
	}
)

func challenge(pick seeded.Pick) *challenges.Challenge {
	c := practice.NewChallenge(pick.Version, pick.Level, uint64(pick.Seed))
	candidates := say.N(c.Length+1) + ", " + say.N(2*c.Length+1) + ", " + say.N(3*c.Length+1)
	hints := []say.Text{divisorRule.With(say.N(c.Length)), primeRule.With(candidates)}
	var lastHint say.Text
	var worked []say.Text
	parts := repunit.Parts(c.Solution)
	byPrime := c.Solution > 5 && factor.IsPrime(c.Solution)
	switch {
	case byPrime:
		lastHint, worked = searchPrimes(c, candidates)
	case len(parts) == 1:
		lastHint, worked = searchPowers(parts[0].Prime)
	default:
		lastHint, worked = searchProducts(c, parts)
	}
	if c.Want == practice.Smallest || c.Want == practice.Any && !byPrime {
		hints = append(hints, productRule)
	}
	end := say.Text{EN: "So n = <b>{0}</> needs exactly {1} ones.", KO: "따라서 n = <b>{0}</>의 답은 {1}입니다."}.With(say.N(c.Solution), say.N(c.Length))
	if c.Want == practice.Smallest {
		end = say.Join(end, say.Text{EN: "No smaller n does.", KO: "이보다 작은 n 중에는 그런 수가 없습니다."})
	}
	return &challenges.Challenge{
		Goal: goalOf(c), Hints: append(hints, lastHint), Solution: append(worked, end),
		Board: &challenges.Search{
			Puzzle: &about, Samples: []string{"37", "11"},
			Invitation: say.Text{
				EN: "In the picture, n = {0} needs {1} ones to reach remainder 0. Type an n of your own to see its remainders.",
				KO: "그림의 n = {0}{은/는} 1이 {1}개일 때 나머지가 0이 됩니다. n을 직접 넣어 나머지의 변화를 보세요.",
			},
			Judge: func(n, length string) challenges.Verdict { return judgeN(c, n, length) },
		},
	}
}

// searchPrimes, and the two below, return the last hint and the working for one kind of solution.
func searchPrimes(c practice.Challenge, candidates string) (hint say.Text, worked []say.Text) {
	var primes, lengths []string
	for p := c.Length + 1; p <= c.Solution; p += c.Length {
		if p > 5 && factor.IsPrime(p) {
			primes, lengths = append(primes, say.N(p)), append(lengths, repunit.Answer(p))
		}
	}
	hint = say.Text{
		EN: "Try the primes among {1}… in turn. You will not have to go past {0}.",
		KO: "{1}… 중에서 소수만 차례로 넣어 보세요. {0} 이하에 답이 있습니다.",
	}.With(say.N(c.Solution/50*50+50), candidates)
	return hint, []say.Text{primeRule.With(candidates), say.Text{
		EN: "Try those primes in turn: {0}. Number of ones needed: {1}.", KO: "후보를 차례로 넣어 봅니다({0}). 답은 각각 {1}입니다.",
	}.With(strings.Join(primes, ", "), strings.Join(lengths, ", "))}
}

func searchPowers(prime uint64) (hint say.Text, worked []say.Text) {
	hint = say.Text{EN: "Try the powers of {0}.", KO: "{0}의 거듭제곱을 넣어 보세요."}.With(say.N(prime))
	return hint, []say.Text{say.Text{
		EN: "{0} needs {1} ones, and each extra factor of {0} multiplies that by {0}.",
		KO: "{0}의 답은 {1}이고, {0}{을/를} 한 번 더 곱할 때마다 답도 {0}배가 됩니다.",
	}.With(say.N(prime), repunit.Answer(prime))}
}

func searchProducts(c practice.Challenge, parts []repunit.Part) (hint say.Text, worked []say.Text) {
	var factors, lengths []string
	for _, part := range parts {
		factors, lengths = append(factors, say.N(part.Value())), append(lengths, say.N(part.Length))
	}
	hint = say.Text{
		EN: "Start from {0}, which needs {1} ones, and multiply it by a number that brings the least common multiple to {2}.",
		KO: "{0}의 답은 {1}입니다. 답의 최소공배수가 {2}{이/가} 되도록 다른 수를 곱해 보세요.",
	}.With(factors[0], lengths[0], say.N(c.Length))
	return hint, []say.Text{say.Text{
		EN: "{0} = {1}. Number of ones that each factor needs: {2}.", KO: "{0} = {1}이고, 각 인수의 답은 {2}입니다.",
	}.With(say.N(c.Solution), strings.Join(factors, " × "), strings.Join(lengths, ", ")), say.Text{
		EN: "All of them must reach remainder 0 at once, which first happens at the least common multiple, {0}.",
		KO: "모든 인수의 나머지가 함께 0이 되는 첫 단계는 최소공배수인 {0}입니다.",
	}.With(say.N(c.Length))}
}

func judgeN(c practice.Challenge, input, answer string) (v challenges.Verdict) {
	n := valueOf(input)
	switch length, exists := repunit.Length(n); {
	case !exists:
		v.Mistake, v.Words = mistakes.WaitsForZero, say.Text{
			EN: "No 11\u2060…\u20601 is a multiple of {0}. Try an n that ends in 1, 3, 7 or 9.",
			KO: "{0}의 배수인 11\u2060…\u20601은 없습니다. 1, 3, 7, 9로 끝나는 n을 넣어 보세요.",
		}
	case c.Length%length != 0:
		v.Words = say.Text{EN: "{0} needs <b>{1}</> {1|one|ones}, not {2}.", KO: "n = {0}의 답은 {2}{이/가} 아니라 <b>{1}</>입니다."}
	case length != c.Length:
		v.Mistake, v.Words = mistakes.NotShortest, say.Text{
			EN: "Close: {0} divides the number made of {2} ones, but it needs only <b>{1}</>.",
			KO: "아깝습니다. {0}{은/는} 1이 {2}개인 수의 약수이지만, <b>{1}</>개만으로도 나누어떨어집니다.",
		}
	case c.Want == practice.Prime && !factor.IsPrime(n):
		v.Words = say.Text{EN: "{0} needs {1} ones, but it is not a prime.", KO: "답은 {1}{이/가} 맞지만, {0}{은/는} 소수가 아닙니다."}
	case c.Want == practice.Smallest && n != c.Solution:
		v.Words = say.Text{EN: "{0} needs {1} ones, but so does a smaller n.", KO: "답은 {1}{이/가} 맞지만, {0}보다 작은 n이 있습니다."}
	default:
		v.Solved, v.Words = true, say.Text{EN: "{0} needs exactly {1} ones.", KO: "n = {0}의 답은 정확히 {1}입니다."}
	}
	v.Words = v.Words.With(input, answer, say.N(c.Length))
	return v
}
