package probe

import (
	"cmp"
	"math"
	"slices"

	"github.com/digitlab/digitlab/app/order"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
)

// on returns the claim that a pattern holds on a class.
func (c Claim) on(class Class) Claim {
	if c.symptom != nil {
		c.Kind, c.Does = c.symptom.on(class), c.symptom.does
	}
	c.Does = cmp.Or(c.Does, c.Kind.Does)
	switch {
	case c.closed || c.symptom != nil || class.Key != everyInput.Key:
		c.Says = sentence(c.Does, class)
	case c.Kind == constant:
		c.Says = say.Join(constant.Name(), it(c.Does))
	default:
		c.Says = it(c.Does)
	}
	c.On = class
	c.On.Name = say.Text{} // the sentence names the class
	return c
}

func (c Claim) fits(r *Result) bool {
	speaks, holds := c.test(r)
	return speaks && holds
}

// mostSearches bounds the findings of one search. A learner mends one thing at a time.
const mostSearches = 3

// search accounts for the failures that are open, the smallest first. For each it tries the claims
// that the failure suggests, and keeps the one that accounts for the most.
func (l *Log) search(open func(*Result) bool, claims func(failures []*Result) []Claim) {
	left := l.Where(open)
	order.By(left, l.compare)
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
	return slices.ContainsFunc(l.findings, func(f Finding) bool { return f.Kind == kind.key })
}

// best returns the claim that accounts for the most of some failures, the first among them. Claims come
// sharpest first, so a later one must do better, and a vague one far better.
func (l *Log) best(claims []Claim, failures []*Result) (best Claim, accounted []*Result) {
	for _, c := range claims {
		_, evidence := l.support(c)
		evidence = Filter(evidence, func(r *Result) bool { return slices.Contains(failures, r) })
		margin := 1
		if c.vague() && !best.vague() {
			margin = 4
		}
		if slices.Contains(evidence, failures[0]) && len(evidence) > margin*len(accounted) {
			best, accounted = c, evidence
		}
	}
	return best, accounted
}

// universal returns the claims that a pattern of the first failure holds on all of a class.
func (l *Log) universal(patterns []Claim, failures []*Result) (claims []Claim) {
	seed := failures[0]
	for _, p := range patterns {
		everywhere := p.on(everyInput)
		if !everywhere.fits(seed) {
			continue
		}
		alike := Filter(failures, everywhere.fits)
		// Runs that use up a limit cost too much to check a class on, so only those that were seen are named.
		if p.closed = seed.Run.Ending.CutShort() && p.Rule == nil; p.closed {
			if class := l.listed(alike[:min(len(alike), 2)]); len(alike) > 1 || class.Key != someInputs.Key || p.symptom == nil {
				claims = append(claims, p.on(class))
			}
			continue
		}
		claims = append(claims, everywhere)
		for _, class := range slices.Concat(l.classesAround(alike, l.Judge.sizesOf), l.Judge.opposites()) {
			// Where there are only two outputs, a guessed class can be nearly right by chance.
			if !p.Whole && class.holds(seed) && (!class.guessed || l.Judge.Outputs == nil && 2*count(alike, class.holds) > len(alike)) {
				claims = append(claims, p.on(class))
			}
		}
	}
	return claims
}

// bounds returns the claims that a symptom is met only on one class, the tightest first.
func (l *Log) bounds(s *symptom) (claims []Claim) {
	j, runs, failures := l.Judge, l.Where((*Result).Tried), l.Where(s.shownBy)
	order.By(failures, l.compare)
	spared := Claim{symptom: s, Holds: func(r *Result) bool { return !s.shownBy(r) }, Shows: s.shownBy}
	if s.ending == run.TimedOut {
		// A time-out on a large input is set beside the inputs of half its size.
		slow := slices.MinFunc(failures, func(a, b *Result) int { return j.Size(a.Input) - j.Size(b.Input) })
		small, name := j.UpTo(j.Size(slow.Input)/2), j.Name(slow.Input)
		says := say.Text{EN: "It finishes on {0}, but runs out of time on {2}.", KO: "{1}에서는 제시간에 끝나지만, {3}에서는 시간 초과가 납니다."}
		spared.Kind, spared.On, spared.Says = s.on(largeInputs), small, says.With(small.Name.EN, small.Name.KO, name.EN, name.KO)
		return []Claim{spared}
	}
	share := func(class Class) float64 { return float64(count(runs, class.holds)) / float64(len(runs)) }
	classes := Filter(l.classesAround(failures, l.sizesAround), func(class Class) bool {
		chances := len(failures)
		if class.guessed && class.Key != largeInputs.Key {
			chances--
		}
		const luck, mostShare = 0.01, 0.9
		return count(failures, class.holds) == len(failures) && share(class) <= mostShare && math.Pow(share(class), float64(chances)) <= luck
	})
	order.By(classes, func(a, b Class) int { return cmp.Compare(share(a), share(b)) })
	for _, class := range classes {
		// A rare failure outside the class can escape any sample, so the sentence speaks only of the runs.
		only := say.Text{EN: " only on {0}.", KO: "실행해 본 범위에서는 {1}에서만 "}.With(class.Name.EN, class.Name.KO)
		spared.Kind, spared.Says = s.on(class), say.Text{EN: "In our runs, it " + s.does.EN + only.EN, KO: only.KO + s.does.KO + "."}
		spared.On = Class{Name: say.Text{EN: "other inputs", KO: "그 밖의 입력"}, Has: class.opposite().Has}
		claims = append(claims, spared)
	}
	return claims
}
