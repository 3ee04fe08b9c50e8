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
	Whole bool // the words are untrue of any narrower class

	symptom   *symptom // in place of a Kind
	ofAnswers bool     // as in a Claim
}

func (p Pattern) on(class Class) Claim {
	c := Claim{Kind: p.Kind, Says: sentence(p.Does, class), On: class, Rule: p.Rule, Holds: p.Holds, ofAnswers: p.ofAnswers}
	c.On.Name = say.Text{} // the sentence names the class
	switch {
	case p.symptom != nil:
		c.Kind, c.vague = p.symptom.on(class), p.symptom == wrongAnswer
	case class.Key == everyInput.Key:
		c.Says = say.Text{EN: "It " + p.Does.EN + ".", KO: p.Does.KO + "."}
		if p.Kind == constant {
			c.Says = say.Join(constant.Name, c.Says)
		}
	}
	if p.Where != nil {
		c.On.Has = func(input string) bool { return p.Where(input) && class.Has(input) }
	}
	return c
}

func (p Pattern) fits(r *Result) bool {
	speaks, holds := p.on(everyInput).test(r)
	return speaks && holds
}

// mostSearches bounds the findings of one search. A learner mends one thing at a time.
const mostSearches = 3

// search accounts for the failures that are open, the smallest first. For each it tries the claims
// that the failure suggests, and keeps the one that accounts for the most.
func (l *Log) search(open func(*Result) bool, claims func(failures []*Result) []Claim) {
	left := l.Where(open)
	slices.SortFunc(left, l.compare)
	for range mostSearches {
		if len(left) == 0 {
			return
		}
		seed := left[0]
		best, evidence := l.best(claims(left), left)
		if len(evidence) > 0 && !l.found(best.Kind) {
			l.Claim(best)
		}
		// Without a claim, the seed's way of failing is given up, so that the others get their turn.
		left = Filter(left, func(r *Result) bool {
			return !slices.Contains(evidence, r) && (len(evidence) > 0 || r.symptom() != seed.symptom())
		})
	}
}

func (l *Log) found(kind *Kind) bool {
	return slices.ContainsFunc(l.findings, func(f Finding) bool { return f.Kind == kind.Key })
}

// best returns the claim that accounts for the most of some failures, the first among them. Claims come
// sharpest first, so a later one must do better, and a vague one far better.
func (l *Log) best(claims []Claim, failures []*Result) (best Claim, accounted []*Result) {
	for _, c := range claims {
		_, evidence := l.support(c)
		evidence = Filter(evidence, func(r *Result) bool { return slices.Contains(failures, r) })
		margin := 1
		if c.vague && !best.vague {
			margin = 4
		}
		if slices.Contains(evidence, failures[0]) && len(evidence) > margin*len(accounted) {
			best, accounted = c, evidence
		}
	}
	return best, accounted
}

// universal returns the claims that a pattern of the first failure holds on all of a class.
func (l *Log) universal(patterns []Pattern, failures []*Result) (claims []Claim) {
	seed := failures[0]
	for _, p := range patterns {
		if !p.fits(seed) {
			continue
		}
		alike := Filter(failures, p.fits)
		// Runs that use up a limit cost too much to check a class on, so only those that were seen are named.
		if seed.Run.Ending.CutShort() && p.Rule == nil {
			if class := l.listed(alike[:min(len(alike), 2)]); len(alike) > 1 || class.Key != someInputs.Key || p.symptom == nil {
				c := p.on(class)
				c.Says, c.closed = sentence(p.Does, class), true
				claims = append(claims, c)
			}
			continue
		}
		classes := []Class{everyInput}
		if !p.Whole {
			classes = slices.Concat(classes, l.classesAround(alike), l.Judge.opposites())
		}
		for _, class := range classes {
			// Where there are only two outputs, a guessed class can be nearly right by chance.
			if class.holds(seed) && (!class.guessed || l.Judge.Outputs == nil && 2*len(Filter(alike, class.holds)) > len(alike)) {
				claims = append(claims, p.on(class))
			}
		}
	}
	return claims
}

// bounds returns the claims that a symptom is met only on one class, the tightest first.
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
		const luck, mostShare = 0.01, 0.9
		return len(Filter(failures, class.holds)) < len(failures) || share(class) > mostShare || math.Pow(share(class), float64(chances)) > luck
	})
	slices.SortStableFunc(classes, func(a, b Class) int { return int(1e6 * (share(a) - share(b))) })
	for _, class := range classes {
		others := class.opposite()
		others.Name = say.Text{EN: "other inputs", KO: "그 밖의 입력"}
		only := say.Text{EN: " only on {0}.", KO: "{1}에서만 "}.With(class.Name.EN, class.Name.KO)
		claims = append(claims, Claim{
			Kind: s.on(class), Says: say.Text{EN: "It " + s.does.EN + only.EN, KO: only.KO + s.does.KO + "."},
			On: others, Holds: func(r *Result) bool { return !s.shownBy(r) }, Shows: s.shownBy, vague: s == wrongAnswer,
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
