package repunit

import (
	"embed"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/bugs"
	"github.com/digitlab/digitlab/solvers/fault"
	"github.com/digitlab/digitlab/solvers/repunit/mistakes"
)

//go:embed testdata/wrong
var wrongListings embed.FS

func bugKit() *bugs.Kit {
	catalog := mistakes.Catalog()
	return &bugs.Kit{
		Spec: spec, Catalog: catalog, Bugs: bugList(bugs.Models(catalog)), Listings: wrongListings,
		Typed: func(n string) string { return n },
	}
}

func bugList(model func(id string) fault.Mistake) []bugs.Bug {
	return []bugs.Bug{
		{
			Mistake: model("resets"), Language: listing.Python, Watched: "num % n",
			Hint: say.Text{EN: "Write down <code>num</> for the first three passes of the loop. Is it all ones?", KO: "처음 세 번의 <code>num</>을 적어 보세요. 모두 1로만 되어 있나요?"},
			Reason: say.Text{
				EN: "Each pass throws away the number built so far, so it tests 11, 101, 1001 and so on. Many n divide none of those.",
				KO: "반복할 때마다 지금까지 만든 수를 버리므로 11, 101, 1001, …을 검사하게 됩니다. 이 가운데 배수가 하나도 없는 n이 많습니다.",
			},
		},
		{
			Mistake: model("starts-at-11"), Language: listing.Python, Watched: "r",
			Hint: say.Text{EN: "What is the smallest number that it can print?", KO: "이 프로그램이 출력할 수 있는 가장 작은 수는 무엇인가요?"},
			Reason: say.Text{
				EN: "A single 1 is a repunit too, and n = 1 divides it. Only that one input shows the fault, so always try the smallest.",
				KO: "1 하나짜리 수도 검사해야 합니다. 1은 n = 1의 배수입니다. 이 입력 하나에서만 틀리므로, 가장 작은 입력은 꼭 넣어 보세요.",
			},
		},
		{
			Mistake: model("no-end"), Language: listing.Python, Watched: "r",
			Hint: say.Text{EN: "The answers are right. What happens after the last one?", KO: "답은 맞게 구합니다. 마지막 답을 출력한 뒤에는 어떻게 되나요?"},
			Reason: say.Text{
				EN: "The input doesn't say how many cases it has. At its end <code>input()</> raises EOFError, and a crash fails even after right answers.",
				KO: "입력에는 테스트 케이스의 개수가 없습니다. 입력이 끝나면 <code>input()</>이 EOFError를 내는데, 답을 모두 맞혔더라도 에러로 끝나면 통과하지 못합니다.",
			},
		},
		{
			Mistake: model("signed-64"), Language: listing.Java, Watched: "num % n",
			Hint: say.Text{EN: "A <code>long</> holds 19 ones. Which n needs more? Try primes.", KO: "<code>long</>에는 1이 19개까지 들어갑니다. 그보다 많이 필요한 n은 무엇일까요? 소수를 넣어 보세요."},
			Reason: say.Text{
				EN: "Twenty ones overflow a <code>long</>, and from there the number is not a repunit. Only the remainder is needed, and that stays below n.",
				KO: "1이 20개가 되면 <code>long</>의 범위를 넘어 오버플로가 납니다. 필요한 것은 나머지뿐이고, 나머지는 항상 n보다 작습니다.",
			},
		},
		{
			Mistake: model("unsigned-64"), Language: listing.CPP, Watched: "num % n",
			Hint: say.Text{EN: "64 unsigned bits hold 20 ones. Is that always enough?", KO: "부호 없는 64비트에는 1이 20개까지 들어갑니다. 그것으로 항상 충분할까요?"},
			Reason: say.Text{
				EN: "<code>unsigned</> gives one more digit, but the repunit can have 9,966. A wider type will not help: keep only the remainder.",
				KO: "<code>unsigned</>를 붙여도 한 자리가 늘 뿐인데, 답은 9,966자리까지 길어집니다. 자료형을 키우지 말고 나머지만 남기세요.",
			},
		},
		{
			Mistake: model("floats"), Language: listing.Python, Watched: "num % n",
			Hint: say.Text{EN: "A float keeps about 16 digits. Which n needs a few more ones?", KO: "실수형은 16자리쯤만 정확합니다. 1이 그보다 조금 더 필요한 n은 무엇일까요?"},
			Reason: say.Text{
				EN: "From 17 ones on, a float rounds off the last digits, and the remainder depends on them. <code>math.pow</> and <code>/</> give floats too.",
				KO: "1이 17개가 되면 실수형은 끝자리를 반올림하므로 나머지가 달라집니다. <code>math.pow</>와 <code>/</>의 결과도 실수형입니다.",
			},
		},
		{
			Mistake: model("long-string"), Language: listing.Python, Watched: "int(ones) % n",
			Hint: say.Text{
				EN: "Python's <code>int</> refuses a string of over 4,300 digits. A prime n can need n − 1 ones.",
				KO: "파이썬의 <code>int</>는 4,300자리가 넘는 문자열을 받지 않습니다. n이 소수이면 1이 n − 1개까지 필요할 수 있습니다.",
			},
			Reason: say.Text{
				EN: "Since Python 3.11, <code>int</> raises ValueError past 4,300 digits. Append the 1 to the remainder, and the string stays short.",
				KO: "파이썬 3.11부터 <code>int</>는 4,300자리가 넘으면 ValueError를 냅니다. 나머지 뒤에 1을 붙이면 문자열이 길어지지 않습니다.",
			},
		},
	}
}
