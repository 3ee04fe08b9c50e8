package decode

import (
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/puzzles/decode/mistakes"
	"github.com/digitlab/digitlab/app/say"
)

var (
	noLetterZero  = say.Text{EN: "No letter starts with 0, so the answer for such a code is 0.", KO: "0으로 시작하는 글자는 없으므로, 이런 암호의 답은 0입니다."}
	zeroEndsAPair = say.Text{EN: "A 0 is no letter. It can only end 10 or 20.", KO: "0은 글자가 아니며, 10이나 20의 끝자리로만 쓰입니다."}
	pairBounds    = say.Text{EN: "A pair is a letter from 10 to 26, both included.", KO: "두 자리 글자는 10 이상 26 이하입니다."}
)

var decodeKinds = probe.Kinds{}

var (
	missesPair = decodeKinds.Add("misses-pair", probe.Kind{
		Does: say.Text{EN: "misses a letter of two digits", KO: "두 자리 글자를 빠뜨립니다"},
		Hint: pairBounds, Mistakes: []*mistake.Mistake{mistakes.BelowSeven},
	})
	extraPair = decodeKinds.Add("extra-pair", probe.Kind{
		Does: say.Text{EN: "takes a pair outside 10 to 26 for a letter", KO: "10~26이 아닌 두 자리를 글자로 셉니다"},
		Hint: pairBounds,
	})
	zeroPair = decodeKinds.Add("zero-pair", probe.Kind{
		Does:     say.Text{EN: "takes a pair such as 06 for a letter", KO: "06처럼 0으로 시작하는 두 자리를 글자로 셉니다"},
		Hint:     say.Text{EN: "F is 6, never 06. A pair starts at 10.", KO: "F는 6이지 06이 아닙니다. 두 자리 글자는 10부터입니다."},
		Mistakes: []*mistake.Mistake{mistakes.ZeroPair},
	})
	pairsEveryZero = decodeKinds.Add("pairs-every-zero", probe.Kind{
		Does: say.Text{EN: "takes a pair such as 30 for a letter", KO: "30처럼 0으로 끝나는 두 자리를 글자로 셉니다"},
		Hint: zeroEndsAPair, Mistakes: []*mistake.Mistake{mistakes.EveryZeroPairs},
	})
	loneZero = decodeKinds.Add("lone-zero", probe.Kind{
		Does: say.Text{EN: "lets a 0 stand alone as a letter", KO: "0 하나를 글자로 셉니다"},
		Hint: zeroEndsAPair, Mistakes: []*mistake.Mistake{mistakes.LoneZero},
	})
	missesDigit = decodeKinds.Add("misses-digit", probe.Kind{
		Does: say.Text{EN: "misses a letter of one digit", KO: "한 자리 글자를 빠뜨립니다"},
		Hint: say.Text{EN: "Each digit from 1 to 9 is a letter, and adds <read>dp[i−1]</>.", KO: "1~9는 모두 글자이므로 <read>dp[i−1]</>을 더해야 합니다."},
	})
	copiesCell = decodeKinds.Add("copies-cell", probe.Kind{
		Does: say.Text{EN: "copies the cell just before at 10 or 20", KO: "10이나 20에서 바로 앞 칸의 값을 가져옵니다"},
		Hint: say.Text{EN: "That letter uses up two digits, so it continues from <second>dp[i−2]</>.", KO: "이 글자는 두 자리를 쓰므로 <second>dp[i−2]</>에서 이어집니다."},
	})
	oneOfTwo = decodeKinds.Add("one-of-two", probe.Kind{
		Does: say.Text{EN: "counts one reading where two are possible", KO: "두 가지로 읽을 수 있는 곳에서 한 가지만 셉니다"},
		Hint: say.Text{EN: "Both readings count, so both cells are added.", KO: "두 가지 읽는 법을 모두 세야 하므로, 두 칸을 모두 더합니다."},
	})
	oddSum = decodeKinds.Add("odd-sum", probe.Kind{
		Does: say.Text{EN: "subtracts a cell, or adds one twice", KO: "칸의 값을 빼거나 두 번 더합니다"},
		Hint: say.Text{EN: "Each of the two cells is added once, or not at all.", KO: "두 칸은 각각 한 번 더하거나, 더하지 않아야 합니다."},
	})
	baseCase = decodeKinds.Add("base-case", probe.Kind{
		Does: say.Text{EN: "has the wrong base cases", KO: "초기값이 틀렸습니다"},
		Hint: say.Text{EN: "Both should be 1. The empty code has one reading, and so has a digit from 1 to 9.", KO: "둘 다 1이어야 합니다. 빈 암호도 한 가지, 1~9 한 자리도 한 가지로 셉니다."},
	})
	leadingZero = decodeKinds.Add("leading-zero", probe.Kind{
		Does: say.Text{EN: "finds words for a code that starts with 0", KO: "0으로 시작하는 암호도 해석된다고 봅니다"},
		Hint: noLetterZero, Mistakes: []*mistake.Mistake{mistakes.FirstCell},
	})
	onlyZero = decodeKinds.Add("only-zero", probe.Kind{
		Does: say.Text{EN: "refuses the code 0, but not a longer code that starts with 0", KO: "암호 0은 걸러 내지만, 0으로 시작하는 더 긴 암호는 놓칩니다"},
		Hint: noLetterZero,
	})
	dropsZeros = decodeKinds.Add("drops-zeros", probe.Kind{
		Does:     say.Text{EN: "answers as if the zeros at the start were not there", KO: "맨 앞의 0이 없는 암호와 같은 답을 냅니다"},
		Hint:     say.Text{EN: "Keep the code as text. As a number, 01 turns into 1.", KO: "암호는 문자열로 읽으세요. 정수로 읽으면 01이 1이 됩니다."},
		Signs:    []string{"int(input", "int(sys", "nextInt", "nextLong", "%d", "%lld"},
		Mistakes: []*mistake.Mistake{mistakes.AsInteger},
	})
	selfPair = decodeKinds.Add("self-pair", probe.Kind{
		Does:  say.Text{EN: "counts a code of one digit as if that digit came twice", KO: "한 자리 암호를 그 숫자가 두 번 나온 것처럼 셉니다"},
		Hint:  say.Text{EN: "The first digit has none before it. In Python, index −1 is the last one.", KO: "첫 자리 앞에는 숫자가 없습니다. 파이썬에서 인덱스 −1은 마지막 원소입니다."},
		Signs: []string{"- 1]", "-1]", "- 2]", "-2]"},
	})
	noModulus = decodeKinds.Add("no-modulus", probe.Kind{
		Does:     say.Text{EN: "does not take the remainder by 1,000,000", KO: "1,000,000으로 나눈 나머지를 구하지 않습니다"},
		Hint:     say.Text{EN: "Take it after each addition, and the numbers stay small too.", KO: "더할 때마다 나머지를 구하면 수도 커지지 않습니다."},
		Mistakes: []*mistake.Mistake{mistakes.NoModulus},
	})
	otherModulus = decodeKinds.Add("modulus", probe.Kind{
		Does: say.Text{EN: "takes the remainder by another number", KO: "다른 수로 나눈 나머지를 구합니다"},
		Hint: say.Text{EN: "This problem asks for 1,000,000.", KO: "이 문제에서는 1,000,000으로 나눕니다."},
	})
	needlessModulus = decodeKinds.Add("needless-modulus", probe.Kind{
		Does: say.Text{EN: "takes a remainder that this judge does not ask for", KO: "이 채점 사이트에서는 필요 없는 나머지 연산을 합니다"},
		Hint: say.Text{EN: "This judge asks for the whole count.", KO: "이 채점 사이트에서는 경우의 수를 그대로 구합니다."},
	})
	lateModulus = decodeKinds.Add("late-modulus", probe.Kind{
		Does:     say.Text{EN: "lets its count overflow before it takes the remainder", KO: "나머지를 구하기 전에 오버플로가 납니다"},
		Hint:     say.Text{EN: "Take the remainder after each addition, not only at the end.", KO: "마지막에 한 번이 아니라, 더할 때마다 나머지를 구하세요."},
		Mistakes: []*mistake.Mistake{mistakes.LateModulus},
	})
)

var readsAsLetter = say.Text{EN: "It reads <b>{0}</> as one letter.", KO: "<b>{0}</>{을/를} 한 글자로 셉니다."}

// pairSlips have words that take the list of pairs, the first of them, and that one's two weights.
var pairSlips = []struct {
	kind               *probe.Kind
	mendsOne, mendsTwo bool
	says               say.Text
}{
	{missesPair, false, true, say.Text{EN: "It does not read <b>{0}</> as one letter.", KO: "<b>{0}</>{을/를} 한 글자로 세지 않습니다."}},
	{extraPair, false, true, readsAsLetter},
	{zeroPair, false, true, readsAsLetter},
	{pairsEveryZero, false, true, readsAsLetter},
	{loneZero, true, false, say.Text{EN: "In <b>{0}</> it lets the 0 stand alone as a letter.", KO: "<b>{0}</>에서 0 하나를 글자로 셉니다."}},
	{missesDigit, true, false, say.Text{EN: "In <b>{0}</> it does not read the second digit on its own.", KO: "<b>{0}</>에서 뒷자리를 따로 읽는 경우를 세지 않습니다."}},
	{copiesCell, true, true, say.Text{EN: "At <b>{0}</> it copies the cell just before.", KO: "<b>{0}</>에서 바로 앞 칸의 값을 가져옵니다."}},
	{oneOfTwo, true, true, say.Text{EN: "<b>{0}</> can be one letter or two, and it counts only one of those.", KO: "<b>{0}</>{은/는} 한 글자도 두 글자도 되는데, 한 가지만 셉니다."}},
	{oddSum, true, true, say.Text{EN: "At <b>{1}</> it computes <code>{2} × dp[i−1] + {3} × dp[i−2]</>.", KO: "<b>{1}</>에서 <code>{2} × dp[i−1] + {3} × dp[i−2]</>를 계산합니다."}},
}
