package decode

import (
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/bugs"
	"github.com/digitlab/digitlab/solvers/decode"
)

var bugBench = bugs.Bench{AidName: say.Text{EN: "Repeat digits", KO: "두 번 쓰기"}, Aid: repeatCode}

// repeatCode writes the text twice, or as much of that as the judge allows.
func repeatCode(typed string) string {
	again := []rune(strings.TrimSpace(typed))
	return typed + string(again[:max(min(len(again), decode.JudgeMaxDigits-len(again)), 0)])
}

func nameCode(code string) say.Text {
	switch {
	case len(code) <= 12:
		return say.Same(code)
	case strings.Trim(code, "1") == "":
		return say.Text{EN: "{0} ones", KO: "11…1 ({0}자리)"}.With(say.Grouped(len(code)))
	}
	return say.Text{EN: "{0} ({1} digits)", KO: "{0} ({1}자리)"}.With(say.Short(code, 11), say.Grouped(len(code)))
}
