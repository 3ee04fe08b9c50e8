package store

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/say"
)

// Kind is a group of items, as the user is told of them.
type Kind struct {
	Name  say.Text
	Size  int // of what is stored now, in bytes
	items []Item
}

// kinds ends with the one that takes every other item.
var kinds = []Kind{
	{Name: say.Text{EN: "Your programs and long inputs", KO: "내 코드와 긴 입력"}, items: []Item{Programs, JudgeText}},
	{Name: say.Text{EN: "Progress in Find the rule and Practice", KO: "규칙 찾기와 연습하기 기록"}, items: []Item{Rule, Predict, Bugs, Challenges, Attempts}},
	{Name: say.Text{EN: "Your answers in lessons", KO: "수업에서 쓴 답"}, items: []Item{Work}},
	{Name: say.Text{EN: "Lessons that you made", KO: "내가 만든 수업"}, items: []Item{Draft, Drafts}},
	{Name: say.Text{EN: "Your students' hand-ins", KO: "학생들이 제출한 결과"}, items: []Item{Results}},
	{Name: say.Text{EN: "Settings", KO: "설정"}, items: []Item{prefix}},
}

// prefix tells our keys from those of other sites on the same host.
const prefix = "digitlab."

// Kinds lists what is stored now.
func Kinds() []Kind {
	found := slices.Clone(kinds)
	for _, key := range local.Keys() {
		holds := func(item Item) bool { return strings.HasPrefix(key, string(item)) }
		if i := slices.IndexFunc(found, func(kind Kind) bool { return slices.ContainsFunc(kind.items, holds) }); i >= 0 {
			found[i].Size += len(local.Load(key))
		}
	}
	return slices.DeleteFunc(found, func(kind Kind) bool { return kind.Size == 0 })
}

// Clear removes all that the site has stored.
func Clear() {
	for _, key := range local.Keys() {
		if strings.HasPrefix(key, prefix) {
			local.Save(key, "")
		}
	}
}
