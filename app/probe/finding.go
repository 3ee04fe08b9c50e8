package probe

import (
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
)

// Kind is one thing that programs are seen to do.
type Kind struct {
	Key  string // part of a finding's ID, so it never changes
	Name say.Text
	// Hint is a fact about the problem, or else a guess about the program. A guess has Signs, and is
	// shown only if the source or the error message has one of them.
	Hint     say.Text
	Signs    []string
	Mistakes []*mistake.Mistake // those of Bugs that can look like this

	leavesAnswer bool // it is about what surrounds an answer, which may be wrong as well
}

// Finding is a claim that has stood its checks.
type Finding struct {
	ID      string // for Judges.Describe: the Kind, a dot, and the place of the Input among the frozen ones
	Kind    string
	Input   string // a stdin that shows it
	Warning bool   // a judge may accept the program all the same

	Says, Hint say.Text
	claim      Claim
	checked    int // how many runs the claim speaks of
	evidence   []*Result
	shown      *Result
	inHeadline bool // the failing input of the verdict shows it too
	bug        int  // the number in Bugs of one way to get this, or 0
}

var xor = Kind{
	Signs: []string{"10^", "10 ^"},
	Hint:  say.Text{EN: "Your program has <code>10^</>, but <code>^</> is exclusive or, not a power.", KO: "코드에 <code>10^</>이 있습니다. <code>^</>는 거듭제곱이 아니라 XOR 연산입니다."},
}

func (l *Log) finding(c Claim, checked int, evidence []*Result) Finding {
	f := Finding{
		Kind: c.Kind.Key, Says: c.Says, Hint: c.Hint, Warning: !slices.ContainsFunc(evidence, (*Result).Failed) || c.Kind == longInts,
		claim: c, checked: checked, evidence: evidence, shown: l.smallest(evidence),
	}
	if f.Says.IsZero() {
		f.Says = c.Kind.Name
	}
	for _, source := range []*Kind{&xor, c.Kind, {Hint: c.On.Hint, Signs: c.On.Signs}} {
		if f.Hint.IsZero() && l.bearsOut(source.Signs, f.shown) {
			f.Hint = source.Hint
		}
	}
	f.inHeadline = !f.Warning && slices.Contains(evidence, l.failure)
	return f
}

// identify gives a finding its ID. It shows the finding on a frozen input where it can, so that the ID leads to it.
func (l *Log) identify(f *Finding) {
	frozen := l.Judge.frozen()
	f.ID = f.Kind + "." + l.Judge.mark
	if shown := l.smallest(Filter(f.evidence, func(r *Result) bool { return slices.Contains(frozen, r.Input) })); shown != nil {
		f.shown, f.ID = shown, f.ID+say.N(slices.Index(frozen, shown.Input))
	}
	f.Input, f.bug = l.Judge.StdinOf(f.shown.Input), bugLike(l, *f)
}

// Test tries a finding on a run that the diagnosis has not seen. It reports whether the finding speaks
// of that run, and if so whether it is true of it.
func (r *Report) Test(f Finding, stdin string, ran run.Result) (speaks, holds bool) {
	result := r.log.result(r.Judge.inputOf(stdin), ran)
	result.Answer = r.log.answerOf(result)
	return f.claim.test(result)
}

// Covers reports whether a stdin is of the class that a finding is about.
func (r *Report) Covers(f Finding, stdin string) bool {
	input := r.Judge.inputOf(stdin)
	return f.claim.covers(input, len(r.Judge.Cases(input)) > 1)
}

// Describe returns the short name of a finding, and the link keys of an input that showed it. There are
// none for a finding that no frozen input showed.
func (all Judges) Describe(id string) (name say.Text, watch link.State, ok bool) {
	key, place, dotted := strings.Cut(id, ".")
	j := all[0]
	for _, other := range all[1:] {
		if rest, marked := strings.CutPrefix(place, other.mark); marked {
			j, place = other, rest
		}
	}
	kind, frozen := j.kind(key), j.frozen()
	switch i, err := strconv.Atoi(place); {
	case kind == nil || !dotted:
	case place == "":
		return kind.Name, link.State{}, true
	case err == nil && i >= 0 && i < len(frozen):
		return kind.Name, j.Watch(frozen[i]), true
	}
	return say.Text{}, link.State{}, false
}

func (j *Judge) kind(key string) *Kind {
	kinds := slices.Concat(j.Kinds, commonKinds)
	for _, s := range symptoms {
		for _, class := range slices.Concat(j.opposites(), j.Classes, generalClasses) {
			kinds = append(kinds, s.on(class))
		}
	}
	if i := slices.IndexFunc(kinds, func(k *Kind) bool { return k.Key == key }); i >= 0 {
		return kinds[i]
	}
	return nil
}
