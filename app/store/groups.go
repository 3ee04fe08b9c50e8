package store

import (
	"slices"

	"github.com/digitlab/digitlab/app/say"
)

// Group is some of what is stored, as the user is told of it.
type Group struct {
	Name    say.Text
	Size    int // of what is stored now, in bytes
	folders []Key
}

// groups ends with the one that takes every other key.
var groups = []Group{
	{Name: say.Text{EN: "Your programs and long inputs", KO: "내 코드와 긴 입력"}, folders: []Key{Root.Of(Programs), Root.Of(JudgeText)}},
	{
		Name:    say.Text{EN: "Progress in Find the rule and Practice", KO: "규칙 찾기와 연습하기 기록"},
		folders: []Key{Root.Of(Rule), Root.Of(Predict), Root.Of(Bugs), Root.Of(Challenges), Root.Of(Attempts)},
	},
	{Name: say.Text{EN: "Your answers in lessons", KO: "수업에서 쓴 답"}, folders: []Key{Work}},
	{Name: say.Text{EN: "Lessons that you made", KO: "내가 만든 수업"}, folders: []Key{Draft, Drafts}},
	{Name: say.Text{EN: "Your students' hand-ins", KO: "학생들이 제출한 결과"}, folders: []Key{Results}},
	{Name: say.Text{EN: "Settings", KO: "설정"}, folders: []Key{Root}},
}

// Groups lists what is stored now.
func Groups() []Group {
	found := slices.Clone(groups)
	for _, key := range Root.Keys() {
		holds := func(folder Key) bool { return folder.holds(key) }
		i := slices.IndexFunc(found, func(group Group) bool { return slices.ContainsFunc(group.folders, holds) })
		found[i].Size += len(key.Load())
	}
	return slices.DeleteFunc(found, func(group Group) bool { return group.Size == 0 })
}
