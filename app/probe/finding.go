package probe

import (
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/say"
)

// Kind is one thing that programs are seen to do.
type Kind struct {
	Key  string // part of a finding's ID, so it never changes
	Name say.Text
	Hint say.Text
	Bugs string // IDs of the catalog's mistakes that can look like this, with spaces between
}

// Finding is one thing that a program was seen to do.
type Finding struct {
	ID      string // for Kit.Describe: the Kind, a dot, and the place of the Input among the kit's frozen ones
	Kind    string
	Input   string // a stdin that shows it
	Warning bool   // a judge may accept the program all the same

	says, hint say.Text
	shown      *Result
	inHeadline bool // the failing input of the verdict shows it too
	bug        int  // the number in Bugs of one way to get this, or 0
}

func (f Finding) before(other Finding) bool {
	if f.inHeadline != other.inHeadline {
		return f.inHeadline
	}
	return f.shown.before(other.shown)
}

// leetCodeMark comes before the place of an input in LeetCode's kit.
const leetCodeMark = "L"

// Find adds a finding, if there is a run to show it. Without words of its own it says its kind's name.
func (l *Log) Find(kind *Kind, says say.Text, evidence []*Result) {
	if len(evidence) == 0 {
		return
	}
	frozen := l.kit.frozen()
	shown := smallest(Filter(Excuse(evidence), func(r *Result) bool { return slices.Contains(frozen, r.Input) }))
	if shown == nil {
		shown = smallest(evidence)
	}
	if says.IsZero() {
		says = kind.Name
	}
	id := kind.Key + "."
	if l.kit.Method != "" {
		id += leetCodeMark
	}
	if place := slices.Index(frozen, shown.Input); place >= 0 {
		id += say.N(place)
	}
	l.findings = append(l.findings, Finding{
		ID: id, Kind: kind.Key, Input: shown.Input + "\n", Warning: kind == longInts,
		says: says, hint: kind.Hint, shown: shown, inHeadline: kind != longInts && slices.Contains(evidence, l.failure), bug: l.bugLike(kind, shown, evidence),
	})
}

// Describe returns the short name of a finding, and a stdin that showed it. The stdin is "" for the rare
// finding that only the search for a smaller input came upon.
func (k *Kit) Describe(id string) (name say.Text, stdin string, ok bool) {
	key, place, dotted := strings.Cut(id, ".")
	if rest, marked := strings.CutPrefix(place, leetCodeMark); marked && k.LeetCode != nil {
		k, place = k.LeetCode, rest
	}
	kind := k.kind(key)
	if kind == nil || !dotted {
		return say.Text{}, "", false
	}
	if place == "" {
		return kind.Name, "", true
	}
	frozen := k.frozen()
	i, err := strconv.Atoi(place)
	if err != nil || i < 0 || i >= len(frozen) {
		return say.Text{}, "", false
	}
	return kind.Name, frozen[i] + "\n", true
}

func (k *Kit) kind(key string) *Kind {
	kinds := slices.Concat(k.Kinds, commonKinds)
	for _, s := range symptoms {
		for _, class := range append([]Class{everyInput, someInputs, largeInputs}, k.Classes...) {
			if s.key+classJoint+class.Key == key {
				return s.on(class)
			}
		}
	}
	for _, kind := range kinds {
		if kind.Key == key {
			return kind
		}
	}
	return nil
}
