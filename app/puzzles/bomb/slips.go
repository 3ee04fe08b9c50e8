package bomb

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/solvers/bomb/practice"
)

var slipIDs = [...]string{
	practice.NearMatch: "near-match", practice.Mirrored: "mirrored",
	practice.DigitSum: "digit-sum", practice.LastDigit: "last-digit", practice.TenTooOften: "extra-ten", practice.Quotient: "quotient",
	practice.SkipsBroken: "skips-broken", practice.OnlyEven: "only-even", practice.OnlyByThree: "only-by-three", practice.ZeroIsUnsafe: "zero-unsafe",
}

func slips() []drill.Slip {
	slip := func(s practice.Slip, input string, name say.Text) drill.Slip {
		return drill.Slip{ID: slipIDs[s], Name: name, ShownBy: input + "&view=predict"}
	}
	return []drill.Slip{
		slip(practice.NearMatch, "cells=1249.7b6e&step=1", say.Text{EN: "Reads a broken glyph as a digit", KO: "깨진 자리를 비슷한 숫자로 읽음"}),
		slip(practice.Mirrored, "code=25", say.Text{EN: "Confuses 2 with 5, or 6 with 9", KO: "2와 5, 6과 9를 혼동함"}),
		slip(practice.DigitSum, "code=15&step=1", say.Text{EN: "Adds the digit without multiplying by 10", KO: "10을 곱하지 않고 숫자를 더함"}),
		slip(practice.LastDigit, "code=16&step=1", say.Text{EN: "Looks only at the last digit", KO: "마지막 숫자만 봄"}),
		slip(practice.TenTooOften, "code=21&step=1", say.Text{EN: "Multiplies by 10 after adding the digit", KO: "숫자를 더한 뒤에 10을 곱함"}),
		slip(practice.Quotient, "code=25&step=1", say.Text{EN: "Gives the quotient for the remainder", KO: "나머지 대신 몫을 구함"}),
		slip(practice.SkipsBroken, "code=6%3F&step=2", say.Text{EN: "Takes a display with a broken glyph for safe", KO: "깨진 자리가 있어도 안전하다고 봄"}),
		slip(practice.OnlyEven, "code=16&step=2", say.Text{EN: "Takes an even number for safe without testing for 3", KO: "3의 배수가 아닌 짝수를 안전하다고 봄"}),
		slip(practice.OnlyByThree, "code=21&step=2", say.Text{EN: "Takes an odd multiple of 3 for safe", KO: "홀수인 3의 배수를 안전하다고 봄"}),
		slip(practice.ZeroIsUnsafe, "code=00&step=2", say.Text{EN: "Thinks that 0 is no multiple of 6", KO: "0을 6의 배수가 아니라고 봄"}),
	}
}
