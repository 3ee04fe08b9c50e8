package probe

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
)

// reading is where a program puts its answer, if it prints other text too. With that text set aside,
// its other slips can still be seen.
type reading int

const (
	onlyAnswer reading = iota
	answerFirst
	answerLast
)

// isAnswer reports whether a text has the form of a run's right output.
func (l *Log) isAnswer(text string, r *Result) bool {
	isNumber := func(text string) bool {
		digits := strings.TrimPrefix(text, "-")
		return digits != "" && digits != unknown && strings.Trim(digits, "0123456789"+unknown) == ""
	}
	if l.Judge.Outputs != nil {
		return slices.Contains(l.Judge.Outputs, text)
	}
	return isNumber(text) || !isNumber(r.Right) && r.Run.Ending == run.Finished
}

// mention is something like an answer, within other text.
type mention struct{ before, answer, after string }

// mentions finds each number that a run printed, or each of the judge's Outputs however it is spelt.
func (l *Log) mentions(r *Result) (all []mention) {
	text := r.Printed
	for start := 0; start < len(text); start++ {
		rest, answer, length := text[start:], "", 0
		if l.Judge.Outputs == nil {
			length = len(rest) - len(strings.TrimLeft(rest, "0123456789"))
			answer = rest[:length]
			if length > 0 && strings.HasPrefix(rest[length:], ".0") {
				length += len(".0")
			}
		}
		for _, output := range l.Judge.Outputs {
			if word := strings.TrimRight(output, "!"); len(rest) >= len(word) && strings.EqualFold(rest[:len(word)], word) {
				answer, length = output, len(rest)-len(strings.TrimLeft(rest[len(word):], "!"))
			}
		}
		if length > 0 {
			all = append(all, mention{text[:start], answer, rest[length:]})
			start += length - 1
		}
	}
	return all
}

// mentionIn returns the mention that is taken for the answer.
func (l *Log) mentionIn(r *Result, where reading) mention {
	switch all := l.mentions(r); {
	case len(all) == 0 || where == onlyAnswer:
		return mention{}
	case where == answerFirst:
		return all[0]
	default:
		return all[len(all)-1]
	}
}

func (l *Log) answerOf(r *Result) string {
	first, _, _ := strings.Cut(r.Printed, "\n")
	switch {
	case r.many:
		return ""
	case r.Run.Ending != run.Finished && l.isAnswer(first, r):
		return first
	case r.Run.Ending != run.Finished:
		return ""
	case l.isAnswer(r.Printed, r):
		return r.Printed
	}
	return l.mentionIn(r, l.reading).answer
}

// readAnswers sets each run's Answer. Amid other text it believes the place that more often holds the
// right answer, if that is at least half of the time.
func (l *Log) readAnswers() {
	noisy := l.Where(func(r *Result) bool {
		return r.Run.Ending == run.Finished && !l.isAnswer(r.Printed, r) && len(l.mentions(r)) > 0
	})
	most := (len(noisy) - 1) / 2
	l.reading = onlyAnswer
	for _, where := range []reading{answerLast, answerFirst} {
		if right := len(Filter(noisy, func(r *Result) bool { return l.mentionIn(r, where).answer == r.Right })); right > most {
			l.reading, most = where, right
		}
	}
	for _, r := range l.results {
		r.Answer, r.explained = l.answerOf(r), false
	}
}

// untidy reports whether a run gave an answer, and would fail even if that were right.
func (r *Result) untidy() bool {
	return r.Answer != "" && (r.Printed != r.Answer || r.Run.Ending != run.Finished)
}

// formPatterns are those of a run that gave an answer, and then failed or printed more.
func (l *Log) formPatterns(seed *Result) []Pattern {
	if seed.Run.Ending != run.Finished {
		s := symptomOf(seed.Run.Ending, seed.Run.Fault)
		late := Pattern{
			Kind: failsLate, Does: say.Text{EN: "prints an answer, and then " + s.does.EN, KO: "답을 출력한 뒤에 " + s.does.KO},
			Holds: func(r *Result) bool { return r.Answer != "" && symptomOf(r.Run.Ending, r.Run.Fault) == s },
		}
		repeats := l.Judge.ManyCases && strings.HasPrefix(seed.Printed, strings.Repeat(seed.Answer+"\n", 3))
		if seed.Run.Fault == run.NoInput || repeats || strings.HasSuffix(seed.Run.Error, "base 10: ''") {
			late.Kind = readsOn
		}
		return []Pattern{late}
	}
	around := l.mentionIn(seed, l.reading)
	label := strings.TrimSpace(around.before)
	return []Pattern{{
		Kind: twice, Does: say.Text{EN: "prints the answer twice", KO: "답을 두 번 출력합니다"},
		Holds: func(r *Result) bool { return r.Answer != "" && r.Printed == r.Answer+"\n"+r.Answer },
	}, {
		Kind: twice, Does: say.Text{EN: "prints the answer twice, or more often", KO: "답을 두 번 이상 출력합니다"},
		Holds: func(r *Result) bool {
			return r.untidy() && strings.TrimSpace(strings.ReplaceAll(r.Printed, r.Answer, "")) == ""
		},
	}, {
		Kind: spelling, Holds: func(r *Result) bool { return r.untidy() && l.mentionIn(r, l.reading) == mention{answer: r.Answer} },
		Does: say.Text{EN: "writes its answer in another form, as <code>{0}</> for <code>{1}</>", KO: "<code>{1}</>{을/를} <code>{0}</>{으로/로} 쓰는 식으로, 답을 다른 형식으로 출력합니다"}.With(seed.Printed, seed.Answer),
	}, {
		Kind: prompt, Holds: func(r *Result) bool {
			return label != "" && r.untidy() && l.mentionIn(r, l.reading).before == around.before
		},
		Does: say.Text{EN: "prints the prompt or label <code>{0}</> before the answer", KO: "답 앞에 안내 문구 <code>{0}</>{을/를} 출력합니다"}.With(excerpt(label, 40)),
	}, {
		Kind: extraOutput, Does: say.Text{EN: "prints more than the answer", KO: "답 이외의 내용도 출력합니다"},
		Holds: func(r *Result) bool { return r.untidy() || r.Run.Ending == run.Flooded },
	}}
}

// findInFiles looks at the smallest input of several cases that fails in a way that its cases alone do not.
func (l *Log) findInFiles() {
	file := l.smallest(Filter(l.results, func(r *Result) bool { return r.many && r.Failed() }))
	if file == nil {
		return
	}
	claim := func(kind *Kind, says say.Text, least int, holds func(printed, right []string) bool) bool {
		name := say.Text{EN: "inputs of {0} or more cases", KO: "테스트 케이스가 {0}개 이상인 입력"}.With(say.N(least))
		return l.Claim(Claim{
			Kind: kind, Says: says, files: true, On: Class{Name: name, Has: func(input string) bool { return len(l.Judge.Cases(input)) >= least }},
			Holds: func(r *Result) bool { return holds(strings.Split(r.Printed, "\n"), strings.Split(r.Right, "\n")) },
		})
	}
	count := strings.Count(file.Printed, "\n") + 1
	stops := say.Text{EN: "It answers {0} {0|case|cases}, and leaves the rest.", KO: "테스트 케이스를 {0}개만 처리하고 끝납니다."}.With(say.N(count))
	found := claim(stopsEarly, stops, count+1, func(printed, right []string) bool { return slices.Equal(printed, right[:count]) }) ||
		claim(lastCase, say.Text{}, 2, func(printed, right []string) bool {
			last := len(right) - 1
			return len(printed) >= last && len(printed) <= last+1 && slices.Equal(printed[:last], right[:last]) && !slices.Equal(printed, right)
		}) ||
		claim(sameLine, say.Text{}, 2, func(printed, right []string) bool {
			return len(printed) == 1 && strings.ReplaceAll(printed[0], " ", "") == strings.Join(right, "")
		})
	if found || len(Filter(l.Each(l.Judge.Cases(file.Input)), (*Result).passed)) < len(l.Judge.Cases(file.Input)) {
		return
	}
	if file.Run.Ending == run.TimedOut {
		l.Observe(slowTogether, say.Text{}, []*Result{file})
	} else {
		l.Observe(together, say.Text{}, []*Result{file})
	}
}
