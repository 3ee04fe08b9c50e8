package probe

import (
	"math"
	"slices"

	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
)

// Pattern is something that a program may do. The search finds the class on which it does so.
type Pattern struct {
	Kind *Kind
	Does say.Text // follows "it", and has no full stop
	// Rule and Holds are as in a Claim.
	Rule  Rule
	Holds func(*Result) bool
	// Where, if it is given, picks the only cases of which the words make sense.
	Where func(input string) bool

	symptom *symptom // in place of a Kind
}

func (p Pattern) on(class Class) Claim {
	c := Claim{Kind: p.Kind, Says: sentence(p.Does, class), On: class, Rule: p.Rule, Holds: p.Holds}
	if p.symptom != nil {
		c.Kind = p.symptom.on(class)
	}
	if p.Where != nil {
		c.On.Has = func(input string) bool { return p.Where(input) && class.Has(input) }
		c.On.Name = say.Text{EN: "such inputs", KO: "이런 입력"}
	}
	if class.Key == everyInput.Key && p.symptom == nil {
		c.Says = say.Text{EN: "It " + p.Does.EN + ".", KO: p.Does.KO + "."}
	}
	return c
}

func (p Pattern) fits(r *Result) bool {
	speaks, holds := p.on(everyInput).test(r)
	return speaks && holds
}

// mostSearches bounds the findings of one search. A learner mends one thing at a time.
const mostSearches = 3

// search accounts for the failures that are open, the smallest first. For each it tries the patterns that
// the failure suggests, on each class around it, and keeps the claim that accounts for the most.
func (l *Log) search(open func(*Result) bool, patterns func(seed *Result) []Pattern, vague bool) {
	left := l.Where(open)
	slices.SortFunc(left, l.compare)
	for range mostSearches {
		if len(left) == 0 {
			return
		}
		seed := left[0]
		claims := l.universal(patterns(seed), left)
		if vague {
			claims = append(claims, l.bounds(seed.symptom())...)
		}
		best, evidence := l.best(claims, left)
		if len(evidence) > 0 {
			l.Claim(best)
		}
		// Without a claim, the seed's way of failing is given up, so that the others get their turn.
		left = Filter(left, func(r *Result) bool {
			return !slices.Contains(evidence, r) && (len(evidence) > 0 || r.symptom() != seed.symptom())
		})
	}
}

// best returns the claim that accounts for the most of some failures, the first among them. Claims come
// sharpest first, so a later one must do clearly better.
func (l *Log) best(claims []Claim, failures []*Result) (best Claim, accounted []*Result) {
	for _, c := range claims {
		_, evidence := l.support(c)
		evidence = Filter(evidence, func(r *Result) bool { return slices.Contains(failures, r) })
		margin := 1.0
		if len(accounted) > 0 && c.Shows != nil && best.Shows == nil {
			margin = 1.5
		}
		if slices.Contains(evidence, failures[0]) && float64(len(evidence)) > margin*float64(len(accounted)) {
			best, accounted = c, evidence
		}
	}
	return best, accounted
}

// universal returns the claims that a pattern holds on all of a class.
func (l *Log) universal(patterns []Pattern, failures []*Result) (claims []Claim) {
	seed := failures[0]
	for _, p := range patterns {
		if !p.fits(seed) {
			continue
		}
		alike := Filter(failures, p.fits)
		// Runs that use up a limit cost too much to check a class on, so only those that were seen are named.
		if seed.Run.Ending.CutShort() && p.Rule == nil {
			c := p.on(l.listed(alike[:min(len(alike), 2)]))
			c.Says, c.closed = sentence(p.Does, c.On), true
			claims = append(claims, c)
			continue
		}
		for _, class := range slices.Concat([]Class{everyInput}, l.classesAround(alike), l.Judge.broadClasses()[1:]) {
			// That it is wrong on every input is no more than the verdict says.
			if class.holds(seed) && (p.symptom != wrongAnswer || class.Key != everyInput.Key) {
				c := p.on(class)
				c.closed = class.Name == l.Judge.Name(seed.Input)
				if !c.closed || p.symptom != nil {
					claims = append(claims, c)
				}
			}
		}
	}
	return claims
}

// bounds returns the claims that a symptom is kept within bounds: to a class, or to one side of the answer.
func (l *Log) bounds(s *symptom) (claims []Claim) {
	failures := l.Where(s.shownBy)
	slices.SortFunc(failures, l.compare)
	if s.ending == run.TimedOut {
		return l.quickWhenSmall(s, failures)
	}
	runs := l.Where((*Result).Tried)
	share := func(class Class) float64 { return float64(len(Filter(runs, class.holds))) / float64(len(runs)) }
	classes := slices.DeleteFunc(l.classesAround(failures), func(class Class) bool {
		chances := len(failures)
		if class.guessed && class.Key != largeInputs.Key {
			chances--
		}
		const luck = 0.01
		return len(Filter(failures, class.holds)) < len(failures) || math.Pow(share(class), float64(chances)) > luck
	})
	slices.SortStableFunc(classes, func(a, b Class) int { return int(1e6 * (share(a) - share(b))) })
	for _, class := range classes {
		only := say.Text{EN: " only on {0}.", KO: "{1}에서만 "}.With(class.Name.EN, class.Name.KO)
		claims = append(claims, Claim{
			Kind: s.on(class), Says: say.Text{EN: "It " + s.does.EN + only.EN, KO: only.KO + s.does.KO + "."},
			On: class.opposite(), Holds: func(r *Result) bool { return !s.shownBy(r) }, Shows: s.shownBy,
		})
	}
	return claims
}

// quickWhenSmall sets a time-out on a large input beside the inputs of half its size.
func (l *Log) quickWhenSmall(s *symptom, failures []*Result) []Claim {
	j := l.Judge
	slow := slices.MinFunc(failures, func(a, b *Result) int { return j.Size(a.Input) - j.Size(b.Input) })
	small, name := j.UpTo(j.Size(slow.Input)/2), j.Name(slow.Input)
	return []Claim{{
		Kind: s.on(largeInputs), On: small, Holds: func(r *Result) bool { return !s.shownBy(r) }, Shows: s.shownBy,
		Says: say.Text{
			EN: "It finishes on {0}, but runs out of time on {2}.", KO: "{1}에서는 제시간에 끝나지만, {3}에서는 시간 초과가 납니다.",
		}.With(small.Name.EN, small.Name.KO, name.EN, name.KO),
	}}
}
