package repunit

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/solvers/repunit/practice"
)

var slipIDs = [...]string{
	practice.Unreduced: "unreduced", practice.NoOne: "no-one", practice.NoTen: "no-ten", practice.Quotient: "quotient",
	practice.Reset: "resets", practice.StepAhead: "step-ahead", practice.Shortfall: "shortfall",
	practice.OneShort: "one-short", practice.TheRepunit: "the-repunit",
}

// These slips are not about one remainder.
const (
	waitsForZero = "waits-for-zero"
	notShortest  = "not-shortest"
)

func slips() []drill.Slip {
	slip := func(id, input string, name say.Text) drill.Slip {
		return drill.Slip{ID: id, Name: name, ShownBy: input + "&view=predict"}
	}
	const midway, atTheEnd = "n=41&step=3", "n=37&step=2"
	return []drill.Slip{
		slip(slipIDs[practice.Unreduced], midway, say.Text{EN: "Leaves a remainder of n or more", KO: "n 이상인 값을 나머지로 씀"}),
		slip(slipIDs[practice.NoOne], midway, say.Text{EN: "Multiplies by 10 but adds no 1", KO: "10만 곱하고 1을 더하지 않음"}),
		slip(slipIDs[practice.NoTen], midway, say.Text{EN: "Adds 1 without multiplying by 10", KO: "10을 곱하지 않고 1만 더함"}),
		slip(slipIDs[practice.Quotient], midway, say.Text{EN: "Gives the quotient for the remainder", KO: "나머지 대신 몫을 구함"}),
		slip(slipIDs[practice.Reset], midway, say.Text{EN: "Divides 10\u2060…\u206001 instead of 11\u2060…\u20601", KO: "11\u2060…\u20601 대신 10\u2060…\u206001을 나눔"}),
		slip(slipIDs[practice.StepAhead], midway, say.Text{EN: "Writes two ones at once", KO: "1을 한 번에 두 개 붙임"}),
		slip(slipIDs[practice.Shortfall], midway, say.Text{EN: "Counts up to the next multiple", KO: "다음 배수까지 모자란 양을 구함"}),
		slip(slipIDs[practice.OneShort], atTheEnd, say.Text{EN: "Counts one digit too few", KO: "자릿수를 하나 적게 셈"}),
		slip(slipIDs[practice.TheRepunit], atTheEnd, say.Text{EN: "Gives the multiple, not its length", KO: "자릿수 대신 배수를 답함"}),
		slip(waitsForZero, "n=4&step=2", say.Text{EN: "Expects remainder 0 when n is a multiple of 2 or 5", KO: "n이 2나 5의 배수여도 나머지 0이 나온다고 봄"}),
		{ID: notShortest, Name: say.Text{EN: "Overlooks a shorter multiple", KO: "더 짧은 배수를 놓침"}, ShownBy: "n=37"},
	}
}
