// Package mistakes is the ways to go wrong at the repunit puzzle. The values of a model are remainders.
// A Refutation takes the guess, the remainder before, n, and ten times that remainder plus 1.
package mistakes

import (
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
)

// Catalog lists them all.
var Catalog = &mistake.Catalog{
	Bugs: []*mistake.Mistake{Reset, StartsAt11, NoEnd, Signed64, Unsigned64, Floats, LongString},
	Others: []*mistake.Mistake{
		Unreduced, NoOne, NoTen, Quotient, StepAhead, Shortfall, OneShort,
		TheRepunit, WaitsForZero, NotShortest,
	},
	Right: right, Small: small,
}

// Each of these mistakes has a wrong program in Bugs.
var (
	Reset = &mistake.Mistake{
		ID: "resets", ShownBy: "n=41&step=3&view=predict",
		Name: say.Text{EN: "Divides 10\u2060…\u206001 instead of 11\u2060…\u20601", KO: "11\u2060…\u20601 대신 10\u2060…\u206001을 나눔"},
		Refutation: say.Text{
			EN: "{0} is what 10\u2060…\u206001 leaves, but our number is all ones. Go on from the remainder {1}.",
			KO: "{0}{은/는} 10\u2060…\u206001의 나머지입니다. 모든 자리가 1인 수이므로 나머지 {1}에서 이어서 계산하세요.",
		},
		Language: listing.Python, Watched: "num % n", Models: []mistake.Model{resets},
		Hint: say.Text{EN: "Write down <code>num</> for the first three passes of the loop. Is it all ones?", KO: "처음 세 번의 <code>num</>을 적어 보세요. 모두 1로만 되어 있나요?"},
		Reason: say.Text{
			EN: "Each pass throws away the number built so far, so it tests 11, 101, 1001 and so on. Many n divide none of those.",
			KO: "반복할 때마다 지금까지 만든 수를 버리므로 11, 101, 1001, …을 검사하게 됩니다. 이 가운데 배수가 하나도 없는 n이 많습니다.",
		},
	}
	StartsAt11 = &mistake.Mistake{
		ID:       "starts-at-11",
		Language: listing.Python, Watched: "r", Models: []mistake.Model{startsAt11},
		Hint: say.Text{EN: "What is the smallest number that it can print?", KO: "이 프로그램이 출력할 수 있는 가장 작은 수는 무엇인가요?"},
		Reason: say.Text{
			EN: "A single 1 is a repunit too, and n = 1 divides it. Only that one input shows the fault, so always try the smallest.",
			KO: "1 하나짜리 수도 검사해야 합니다. 1은 n = 1의 배수입니다. 이 입력 하나에서만 틀리므로, 가장 작은 입력은 꼭 넣어 보세요.",
		},
	}
	NoEnd = &mistake.Mistake{
		ID:       "no-end",
		Language: listing.Python, Watched: "r", Models: []mistake.Model{noEnd(run.Crashed, run.NoInput), noEnd(run.Flooded, run.NoFault)},
		Hint: say.Text{EN: "The answers are right. What happens after the last one?", KO: "답은 맞게 구합니다. 마지막 답을 출력한 뒤에는 어떻게 되나요?"},
		Reason: say.Text{
			EN: "The input doesn't say how many cases it has. At its end <code>input()</> raises EOFError, and a crash fails even after right answers.",
			KO: "입력에는 테스트 케이스의 개수가 없습니다. 입력이 끝나면 <code>input()</>이 EOFError를 내는데, 답을 모두 맞혔더라도 에러로 끝나면 통과하지 못합니다.",
		},
	}
	Signed64 = &mistake.Mistake{
		ID:       "signed-64",
		Language: listing.Java, Watched: "num % n", Models: []mistake.Model{overflows[int64]},
		Hint: say.Text{EN: "A <code>long</> holds 19 ones. Which n needs more? Try primes.", KO: "<code>long</>에는 1이 19개까지 들어갑니다. 그보다 많이 필요한 n은 무엇일까요? 소수를 넣어 보세요."},
		Reason: say.Text{
			EN: "Twenty ones overflow a <code>long</>, and from there the number is not a repunit. Only the remainder is needed, and that stays below n.",
			KO: "1이 20개가 되면 <code>long</>의 범위를 넘어 오버플로가 납니다. 필요한 것은 나머지뿐이고, 나머지는 항상 n보다 작습니다.",
		},
	}
	Unsigned64 = &mistake.Mistake{
		ID:       "unsigned-64",
		Language: listing.CPP, Watched: "num % n", Models: []mistake.Model{overflows[uint64]},
		Hint: say.Text{EN: "64 unsigned bits hold 20 ones. Is that always enough?", KO: "부호 없는 64비트에는 1이 20개까지 들어갑니다. 그것으로 항상 충분할까요?"},
		Reason: say.Text{
			EN: "<code>unsigned</> gives one more digit, but the repunit can have 9,972. A wider type will not help: keep only the remainder.",
			KO: "<code>unsigned</>를 붙여도 한 자리가 늘 뿐인데, 답은 9,972자리까지 길어집니다. 자료형을 키우지 말고 나머지만 남기세요.",
		},
	}
	Floats = &mistake.Mistake{
		ID:       "floats",
		Language: listing.Python, Watched: "num % n", Models: []mistake.Model{floats(addPower), floats(addPow), floats(divide)},
		Hint: say.Text{EN: "A float keeps about 16 digits. Which n needs a few more ones?", KO: "실수형은 16자리쯤만 정확합니다. 1이 그보다 조금 더 필요한 n은 무엇일까요?"},
		Reason: say.Text{
			EN: "From 17 ones on, a float rounds off the last digits, and the remainder depends on them. <code>math.pow</> and <code>/</> give floats too.",
			KO: "1이 17개가 되면 실수형은 끝자리를 반올림하므로 나머지가 달라집니다. <code>math.pow</>와 <code>/</>의 결과도 실수형입니다.",
		},
	}
	LongString = &mistake.Mistake{
		ID:       "long-string",
		Language: listing.Python, Watched: "int(ones) % n", Models: []mistake.Model{longString}, Smallest: "4327",
		Hint: say.Text{
			EN: "Python's <code>int</> refuses a string of over 4,300 digits. A prime n can need n − 1 ones.",
			KO: "파이썬의 <code>int</>는 4,300자리가 넘는 문자열을 받지 않습니다. n이 소수이면 1이 n − 1개까지 필요할 수 있습니다.",
		},
		Reason: say.Text{
			EN: "Since Python 3.11, <code>int</> raises ValueError past 4,300 digits. Append the 1 to the remainder, and the string stays short.",
			KO: "파이썬 3.11부터 <code>int</>는 4,300자리가 넘으면 ValueError를 냅니다. 나머지 뒤에 1을 붙이면 문자열이 길어지지 않습니다.",
		},
	}
)

// These mistakes are made only by hand, so they have no program.
var (
	Unreduced = &mistake.Mistake{
		ID: "unreduced", ShownBy: "n=41&step=3&view=predict",
		Name: say.Text{EN: "Leaves a remainder of n or more", KO: "n 이상인 값을 나머지로 씀"},
		Refutation: say.Text{
			EN: "{0} can still be divided by {2}. Go on until less than {2} is left.",
			KO: "{0}{은/는} 아직 {2}{으로/로} 더 나눌 수 있습니다. 나머지는 {2}보다 작아야 합니다.",
		},
	}
	NoOne = &mistake.Mistake{
		ID: "no-one", ShownBy: "n=41&step=3&view=predict",
		Name: say.Text{EN: "Multiplies by 10 but adds no 1", KO: "10만 곱하고 1을 더하지 않음"},
		Refutation: say.Text{
			EN: "{0} is {1} × 10 mod {2}, as if the new digit were 0. It is a 1.",
			KO: "{0}{은/는} {1} × 10 mod {2}입니다. 끝에 0이 아니라 1을 붙이므로 1을 더해야 합니다.",
		},
	}
	NoTen = &mistake.Mistake{
		ID: "no-ten", ShownBy: "n=41&step=3&view=predict",
		Name: say.Text{EN: "Adds 1 without multiplying by 10", KO: "10을 곱하지 않고 1만 더함"},
		Refutation: say.Text{
			EN: "{0} is ({1} + 1) mod {2}. But a new digit moves the others one place left, so multiply {1} by 10 first.",
			KO: "{0}{은/는} ({1} + 1) mod {2}입니다. 숫자를 붙이면 앞의 수가 10배가 되므로 {1}에 먼저 10을 곱해야 합니다.",
		},
	}
	Quotient = &mistake.Mistake{
		ID: "quotient", ShownBy: "n=41&step=3&view=predict",
		Name: say.Text{EN: "Gives the quotient for the remainder", KO: "나머지 대신 몫을 구함"},
		Refutation: say.Text{
			EN: "{0} is how often {2} goes into {3}. The remainder is what is left after that.",
			KO: "{0}{은/는} {3}{을/를} {2}{으로/로} 나눈 몫입니다. 몫이 아니라 나머지를 구하세요.",
		},
	}
	StepAhead = &mistake.Mistake{
		ID: "step-ahead", ShownBy: "n=41&step=3&view=predict",
		Name: say.Text{EN: "Writes two ones at once", KO: "1을 한 번에 두 개 붙임"},
		Refutation: say.Text{
			EN: "{0} is what two more ones would leave. Write just one, and divide {3} by {2}.",
			KO: "{0}{은/는} 1을 두 개 붙였을 때의 나머지입니다. 하나만 붙인 {3}{을/를} {2}{으로/로} 나누세요.",
		},
	}
	Shortfall = &mistake.Mistake{
		ID: "shortfall", ShownBy: "n=41&step=3&view=predict",
		Name: say.Text{EN: "Counts up to the next multiple", KO: "다음 배수까지 모자란 양을 구함"},
		Refutation: say.Text{
			EN: "{0} is how far {3} is below the next multiple of {2}. Count up from the multiple before it.",
			KO: "{0}{은/는} {3}에서 다음 {2}의 배수까지 모자란 양입니다. 바로 아래 배수보다 얼마나 큰지 구하세요.",
		},
	}
	OneShort = &mistake.Mistake{
		ID: "one-short", ShownBy: "n=37&step=2&view=predict",
		Name: say.Text{EN: "Counts one digit too few", KO: "자릿수를 하나 적게 셈"},
	}
	TheRepunit = &mistake.Mistake{
		ID: "the-repunit", ShownBy: "n=37&step=2&view=predict",
		Name: say.Text{EN: "Gives the multiple, not its length", KO: "자릿수 대신 배수를 답함"},
	}
	WaitsForZero = &mistake.Mistake{
		ID: "waits-for-zero", ShownBy: "n=4&step=2&view=predict",
		Name: say.Text{EN: "Expects remainder 0 when n is a multiple of 2 or 5", KO: "n이 2나 5의 배수여도 나머지 0이 나온다고 봄"},
	}
	NotShortest = &mistake.Mistake{
		ID: "not-shortest", ShownBy: "n=37",
		Name: say.Text{EN: "Overlooks a shorter multiple", KO: "더 짧은 배수를 놓침"},
	}
)
