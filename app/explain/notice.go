package explain

import (
	"cmp"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/paste"
)

// Notice says what was done to an input, or what may be wrong with it.
func Notice(n paste.Notice) say.Text {
	words := cmp.Or(kinds[n.Kind], say.Same(string(n.Kind)))
	if n.Kind == paste.SkippedTitle && n.Count > 1 {
		words = say.Text{
			EN: "Skipped {1} title lines, starting with line {2}: “{0}”.",
			KO: "{2}번째 줄(“{0}”)부터 제목 {1}줄을 건너뛰었습니다.",
		}
	}
	return words.With(say.Short(n.Text, quoteLimit), say.Grouped(n.Count), say.N(n.Line))
}

// Notices says each notice in turn.
func Notices(notices []paste.Notice) say.Text {
	var all say.Text
	for _, notice := range notices {
		all = say.Join(all, Notice(notice))
	}
	return all
}

// In kinds, {0} is the notice's text, {1} its count and {2} its line.
var kinds = map[paste.Kind]say.Text{
	paste.SkippedTitle: {
		EN: "Skipped line {2} as a title: “{0}”.",
		KO: "{2}번째 줄(“{0}”)은 제목으로 보고 건너뛰었습니다.",
	},
	paste.Joined: {
		EN: "Joined {1} pieces that spaces or line breaks had split.",
		KO: "공백이나 줄바꿈으로 나뉜 {1}조각을 하나로 이었습니다.",
	},
	paste.Shifted: {
		EN: "The rows had gained or lost leading spaces. Shifted back, they show {0}.",
		KO: "줄 앞의 공백이 늘거나 줄어 있었습니다. 다시 맞추어 {0}{으로/로} 읽었습니다.",
	},
	paste.AlsoFits: {
		EN: "If some rows have lost or gained leading spaces, the display could also be {0}.",
		KO: "일부 줄 앞의 공백이 달라진 것이라면 {0}일 수도 있습니다.",
	},
	paste.OtherAlignment: {
		EN: "Read as the judge would, this has a broken glyph. With its rows realigned, it would show {0}.",
		KO: "채점기처럼 그대로 읽으면 깨진 자리가 있습니다. 공백을 다르게 맞추면 {0}{이/가} 됩니다.",
	},
	paste.MaybeDamaged: {
		EN: "The rows are not in the judge's exact form, and glyph {1} is broken. This BOOM!! may come from the paste.",
		KO: "줄이 채점 형식과 다르고 {1}번째 자리가 깨져 있습니다. 붙여 넣다가 모양이 망가져서 BOOM!!이 나왔을 수 있습니다.",
	},
	paste.AfterEnd: {
		EN: "A line with only 0 ends the input, so the text from line {2} on was not read.",
		KO: "0만 있는 줄에서 입력이 끝나므로 {2}번째 줄부터는 읽지 않았습니다.",
	},
}
