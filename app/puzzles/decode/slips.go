package decode

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/solvers/decode/practice"
)

var slipIDs = [...]string{
	practice.LoneZero: "lone-zero", practice.ZeroPair: "zero-first-pair", practice.Over26: "over-26", practice.BelowSeven: "below-seven",
	practice.MissedPair: "missed-pair", practice.MissedSingle: "missed-single",
	practice.NoModulus: "no-modulus", practice.PlusOne: "plus-one", practice.Product: "product",
}

// These slips come after the right cells have been picked.
const (
	oneCell    = "one-cell"
	bothAlways = "both-always"
)

// strandedZero is a slip in writing a code.
const strandedZero = "stranded-zero"

func slips() []drill.Slip {
	slip := func(id, input string, name say.Text) drill.Slip {
		return drill.Slip{ID: id, Name: name, ShownBy: input + "&view=predict"}
	}
	const adding = "code=12121&step=4"
	return []drill.Slip{
		slip(slipIDs[practice.LoneZero], "code=110&step=2", say.Text{EN: "Counts a 0 on its own as a letter", KO: "0 하나를 글자로 셈"}),
		slip(slipIDs[practice.ZeroPair], "code=106&step=2", say.Text{EN: "Counts a pair such as 06 as a letter", KO: "06처럼 0으로 시작하는 두 자리를 글자로 셈"}),
		slip(slipIDs[practice.Over26], "code=27&step=1", say.Text{EN: "Counts a pair over 26 as a letter", KO: "26보다 큰 두 자리를 글자로 셈"}),
		slip(slipIDs[practice.BelowSeven], "code=17&step=1", say.Text{EN: "Leaves out 17, 18 or 19", KO: "17, 18, 19를 빠뜨림"}),
		slip(slipIDs[practice.MissedPair], adding, say.Text{EN: "Leaves out a letter of two digits", KO: "두 자리 글자를 빠뜨림"}),
		slip(slipIDs[practice.MissedSingle], adding, say.Text{EN: "Leaves out a letter of one digit", KO: "한 자리 글자를 빠뜨림"}),
		slip(slipIDs[practice.NoModulus], "code=111111111111111111111111111111&step=29", say.Text{EN: "Forgets the modulus", KO: "나머지 연산을 빠뜨림"}),
		slip(slipIDs[practice.PlusOne], adding, say.Text{EN: "Adds 1 for the new letter", KO: "새 글자마다 1을 더함"}),
		slip(slipIDs[practice.Product], adding, say.Text{EN: "Multiplies the two cells", KO: "두 칸을 곱함"}),
		slip(oneCell, adding, say.Text{EN: "Copies one cell where two are added", KO: "두 칸을 더할 때 한 칸만 옮겨 적음"}),
		slip(bothAlways, "code=1234&step=3", say.Text{EN: "Adds both cells where only one counts", KO: "한 칸만 더할 때도 두 칸을 더함"}),
		{ID: strandedZero, Name: say.Text{EN: "Writes a 0 that no letter can take", KO: "글자가 될 수 없는 0을 넣음"}, ShownBy: "code=1301&step=3"},
	}
}
