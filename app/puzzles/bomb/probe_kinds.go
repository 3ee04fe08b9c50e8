package bomb

import (
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/puzzles/bomb/mistakes"
	"github.com/digitlab/digitlab/app/say"
)

var (
	wholeNumber = say.Text{EN: "Build the whole number: at each glyph, multiply by 10 and add the digit.", KO: "자리마다 10을 곱하고 숫자를 더해서 수 전체를 만드세요."}
	everyGlyph  = say.Text{EN: "There are 2 to 8 glyphs. Each takes four columns, and the last takes three.", KO: "입력은 2~8자리입니다. 한 자리는 네 칸이고, 마지막 자리만 세 칸입니다."}
	tenDigits   = say.Text{EN: "Each of the ten digits, from 0 to 9, has its own 15 cells and its own value.", KO: "0부터 9까지 열 개의 숫자마다 15칸짜리 모양과 값이 하나씩 있습니다."}
	safeMeans   = say.Text{EN: "BEER!! is for a number whose remainder by 6 is 0.", KO: "6으로 나눈 나머지가 0일 때만 BEER!!입니다."}
)

var bombKinds = probe.Kinds{}

var (
	lastDigitOnly = bombKinds.Add("last-digit", probe.Kind{
		Does: say.Text{EN: "lets the last digit alone decide its verdict", KO: "끝자리만 보고 답합니다"},
		Hint: wholeNumber, Mistakes: []*mistake.Mistake{mistakes.LastDigit},
	})
	digitSum = bombKinds.Add("digit-sum", probe.Kind{
		Does:     say.Text{EN: "says BEER!! when 6 divides the sum of the digits", KO: "각 자리의 합이 6의 배수일 때 BEER!!를 출력합니다"},
		Hint:     say.Text{EN: "The digit sum is a test for 3 and 9, but not for 6.", KO: "각 자리의 합으로는 3과 9의 배수만 판정할 수 있습니다."},
		Mistakes: []*mistake.Mistake{mistakes.DigitSum},
	})
	swapsVerdicts = bombKinds.Add("swaps-verdicts", probe.Kind{
		Does: say.Text{EN: "swaps BEER!! and BOOM!!", KO: "BEER!!와 BOOM!!을 반대로 출력합니다"},
		Hint: safeMeans,
	})
	alwaysSafe = bombKinds.Add("always-safe", probe.Kind{
		Does: say.Text{EN: "says BEER!! for every number", KO: "어떤 수에서든 BEER!!를 출력합니다"},
		Hint: safeMeans,
	})
	backwards = bombKinds.Add("backwards", probe.Kind{
		Does:     say.Text{EN: "answers for the number read backwards", KO: "수를 거꾸로 읽을 때와 같은 답을 냅니다"},
		Hint:     say.Text{EN: "The glyph on the left is worth the most.", KO: "맨 왼쪽이 가장 높은 자리입니다."},
		Mistakes: []*mistake.Mistake{mistakes.Backwards},
	})
	trailingSpace = bombKinds.Add("trailing-space", probe.Kind{
		Does: say.Text{EN: "says BOOM!! whenever the last digit is 2 or 6, which have a row that ends with a space", KO: "끝자리가 2나 6(공백으로 끝나는 줄이 있는 숫자)이면 항상 BOOM!!을 출력합니다"},
		Hint: keepSpaces, Signs: dropsSpaces,
	})
	skipsLastGlyph = bombKinds.Add("skips-last", probe.Kind{
		Does: say.Text{EN: "answers as if the last glyph were not there", KO: "마지막 자리를 뺀 수로 답합니다"},
		Hint: everyGlyph,
	})
	skipsFirstGlyph = bombKinds.Add("skips-first", probe.Kind{
		Does: say.Text{EN: "answers as if the first glyph were not there", KO: "첫 자리를 뺀 수로 답합니다"},
		Hint: everyGlyph,
	})
	firstGlyphs = bombKinds.Add("first-glyphs", probe.Kind{
		Does: say.Text{EN: "reads only the first few glyphs", KO: "앞의 몇 자리만 읽습니다"},
		Hint: everyGlyph,
	})
	otherDivisor = bombKinds.Add("other-divisor", probe.Kind{
		Does: say.Text{EN: "says BEER!! for the multiples of another number", KO: "6이 아닌 수의 배수에서 BEER!!를 출력합니다"},
		Hint: safeMeans, Mistakes: []*mistake.Mistake{mistakes.TenTooOften},
	})
	otherRemainder = bombKinds.Add("other-remainder", probe.Kind{
		Does: say.Text{EN: "says BEER!! for another remainder than 0", KO: "나머지가 0이 아닐 때 BEER!!를 출력합니다"},
		Hint: say.Text{EN: "A multiple of 6 leaves the remainder 0.", KO: "6의 배수는 나머지가 0입니다."},
	})
	otherBase = bombKinds.Add("other-base", probe.Kind{
		Does: say.Text{EN: "multiplies by something other than 10", KO: "10이 아닌 수를 곱합니다"},
		Hint: wholeNumber,
	})
	unknownDigit = bombKinds.Add("unknown-digit", probe.Kind{
		Does: say.Text{EN: "does not recognise one of the digits", KO: "알아보지 못하는 숫자가 있습니다"},
		Hint: tenDigits,
	})
	misreadsDigit = bombKinds.Add("misreads-digit", probe.Kind{
		Does: say.Text{EN: "reads one digit as another", KO: "숫자 하나를 다른 숫자로 읽습니다"},
		Hint: tenDigits,
	})
	nearMiss = bombKinds.Add("near-miss", probe.Kind{
		Does: say.Text{EN: "has said BEER!! although a glyph was one cell away from a digit", KO: "숫자와 한 칸이 다른 모양이 있는데도 BEER!!를 출력한 경우가 있습니다"},
		Hint: say.Text{EN: "A digit must match in all 15 cells.", KO: "15칸이 모두 같아야 숫자입니다."},
	})
	skipsBroken = bombKinds.Add("skips-broken", probe.Kind{
		Does: say.Text{EN: "answers as if a broken glyph were not there", KO: "깨진 자리를 빼고 읽을 때와 같은 답을 냅니다"},
		Hint: brokenGoesOff, Mistakes: []*mistake.Mistake{mistakes.SkipsBroken},
	})
	stopsAtBroken = bombKinds.Add("stops-at-broken", probe.Kind{
		Does: say.Text{EN: "answers for the digits before the first broken glyph", KO: "처음 나온 깨진 자리 앞의 숫자만으로 답합니다"},
		Hint: brokenGoesOff,
	})
	brokenAsDigit = bombKinds.Add("broken-as-digit", probe.Kind{
		Does:     say.Text{EN: "reads a broken glyph as a digit", KO: "깨진 자리를 숫자로 읽습니다"},
		Hint:     say.Text{EN: "A value for “not found”, such as 0 or −1, must not go into the number.", KO: "‘찾지 못함’을 뜻하는 0이나 −1이 계산에 들어가면 안 됩니다."},
		Mistakes: []*mistake.Mistake{mistakes.BrokenAsZero},
	})
)
