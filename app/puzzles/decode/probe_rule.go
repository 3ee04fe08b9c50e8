package decode

import (
	"math/big"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/solvers/decode"
)

// weights say what a program adds for a pair: dp[i] = one × dp[i−1] + two × dp[i−2].
type weights struct{ one, two int }

func rightWeights(pair int) (w weights) {
	if pair%10 != 0 {
		w.one = 1
	}
	if 10 <= pair && pair <= 26 {
		w.two = 1
	}
	return w
}

// seenRule is a recurrence that stands for a program, whatever its shape or language.
type seenRule struct {
	pairs [100]weights
	base  [2]int // dp[0] and dp[1]
	// either marks the pairs whose two cells were equal, so that the runs cannot tell which was added.
	either [100]bool
	// reduce is what becomes of the exact count before it is printed.
	reduce func(*big.Int) *big.Int
}

const (
	// shortDigits bounds the codes whose count is too small for a modulus or an overflow to matter.
	shortDigits = 20
	// ruleDigits bounds the codes that a rule is worked out for. Longer ones would only cost time.
	ruleDigits = 100
)

func bigOf(n int) *big.Int { return big.NewInt(int64(n)) }

func (s seenRule) exact(code string) *big.Int {
	before, last := bigOf(s.base[0]), bigOf(s.base[1])
	for i := 1; i < len(code); i++ {
		w := s.pairs[int(code[i-1]-'0')*10+int(code[i]-'0')]
		before.Mul(before, bigOf(w.two)).Add(before, new(big.Int).Mul(last, bigOf(w.one)))
		before, last = last, before
	}
	return last
}

// answer says nothing of a code that starts with 0, which programs handle apart from their loop.
func (s seenRule) answer(code string) string {
	if code[0] == '0' || len(code) > ruleDigits {
		return ""
	}
	return s.reduce(s.exact(code)).String()
}

func remainderBy(modulus *big.Int) func(*big.Int) *big.Int {
	return func(n *big.Int) *big.Int { return n.Mod(n, modulus) }
}

func unreduced(n *big.Int) *big.Int { return n }

// fitRule reads the recurrence off the answers for 1111, 1111x and 1111xy, and the base cases off the
// shortest runs of ones. It reports whether that rule then predicts the codes that were kept back.
func fitRule(l *probe.Log) (s seenRule, holds bool) {
	if s.reduce = unreduced; l.Judge.Rules == probe.Baekjoon {
		s.reduce = remainderBy(bigOf(decode.Modulus))
	}
	for pair := range s.pairs {
		if !s.fitPair(l, pair) {
			return s, false
		}
	}
	ones := l.Each([]string{"11", "111", pairStem})
	for _, s.base = range [][2]int{{1, 1}, {0, 1}, {2, 1}, {1, 0}, {1, 2}, {2, 2}, {-1, -1}} {
		if probe.Rule(s.answer).Predicts(ones, len(ones)) {
			return s, probe.Rule(s.answer).Predicts(l.Each(freshCodes), len(freshCodes)/2)
		}
	}
	return s, false
}

// fitPair takes the weights nearest to the right ones that give the third answer from the other two.
// A pair on which the program gave no answer keeps the right weights, and is left blank in the map.
func (s *seenRule) fitPair(l *probe.Log, pair int) bool {
	right := rightWeights(pair)
	s.pairs[pair] = right
	before, last, next, answered := pairAnswers(l, pair)
	if !answered {
		return true
	}
	const none = 99
	nearest := none
	for _, one := range [...]int{1, 0, 2, -1} {
		for _, two := range [...]int{1, 0, 2, -1} {
			distance := max(one-right.one, right.one-one) + max(two-right.two, right.two-two)
			if (int64(one)*last+int64(two)*before-next)%decode.Modulus == 0 && distance < nearest {
				nearest, s.pairs[pair] = distance, weights{one, two}
			}
		}
	}
	s.either[pair] = nearest > 0 && last == before
	return nearest != none
}

func pairAnswers(l *probe.Log, pair int) (before, last, next int64, answered bool) {
	code := pairStem + pairName(pair)
	before, hasBefore := l.Of(pairStem).Number()
	last, hasLast := l.Of(code[:len(code)-1]).Number()
	next, hasNext := l.Of(code).Number()
	return before, last, next, hasBefore && hasLast && hasNext
}
