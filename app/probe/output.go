package probe

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/fault"
)

// readAnswers sets each run's Answer, and reports what is printed around the answers. With that set
// aside, the program's other slips can still be seen.
func (l *Log) readAnswers() {
	for _, r := range l.results {
		r.Answer, r.explained = "", false
		if (r.Status == fault.Passed || r.Status == fault.WrongAnswer) && !r.many && l.kit.isAnswer(r.Printed) {
			r.Answer = r.Printed
		}
	}
	l.findExtraText()
	l.findReadingOn()
}

func (k *Kit) isAnswer(text string) bool {
	if k.Outputs != nil {
		return slices.Contains(k.Outputs, text)
	}
	// A number too long to keep whole has lost its middle.
	digits := strings.TrimPrefix(text, "-")
	return digits != "" && strings.Trim(digits, "0123456789…") == ""
}

// mention is something like an answer, within other text.
type mention struct{ before, answer, after string }

// mentions finds each number in a text, or each of the kit's Outputs however it is spelt.
func (k *Kit) mentions(text string) (all []mention) {
	for start := 0; start < len(text); start++ {
		rest, answer, length := text[start:], "", 0
		if k.Outputs == nil {
			length = len(rest) - len(strings.TrimLeft(rest, "0123456789"))
			answer = rest[:length]
			if length > 0 && strings.HasPrefix(rest[length:], ".0") {
				length += len(".0")
			}
		}
		for _, output := range k.Outputs {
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

// findExtraText looks for the answer at the end of each output, and then at the start. It believes
// the place that holds the right answer more often, if that is at least half of the time.
func (l *Log) findExtraText() {
	var noisy []*Result
	var last, first []mention
	lastRight, firstRight := 0, 0
	for _, r := range l.Where(func(r *Result) bool { return r.Status == fault.WrongAnswer && r.Answer == "" }) {
		if all := l.kit.mentions(r.Printed); len(all) > 0 {
			noisy, first, last = append(noisy, r), append(first, all[0]), append(last, all[len(all)-1])
			if all[0].answer == r.Right {
				firstRight++
			}
			if all[len(all)-1].answer == r.Right {
				lastRight++
			}
		}
	}
	if len(noisy) == 0 || 2*max(lastRight, firstRight) < len(noisy) {
		return
	}
	if firstRight > lastRight {
		last = first
	}
	sameBefore := true
	for i, r := range noisy {
		r.Answer = last[i].answer
		sameBefore = sameBefore && last[i].before == last[0].before && last[i].after == ""
	}
	evidence := Filter(noisy, func(r *Result) bool { return !r.Wrong() })
	switch before := last[0].before; {
	case sameBefore && before == "":
		shown := smallest(evidence)
		l.Find(spelling, say.Text{
			EN: "It writes <code>{0}</> for <code>{1}</>.", KO: "<code>{1}</>{을/를} <code>{0}</>{으로/로} 출력합니다.",
		}.With(shown.Printed, shown.Right), evidence)
	case sameBefore && len(noisy) > 1 && strings.TrimSpace(before) != "":
		l.Find(prompt, say.Text{
			EN: "It prints <code>{0}</> before the answer.", KO: "답 앞에 <code>{0}</> 문구를 출력합니다.",
		}.With(oneLine(strings.TrimSpace(before))), evidence)
	default:
		l.Find(extraOutput, say.Text{}, evidence)
		Excuse(l.Where(func(r *Result) bool { return r.Status == fault.Flooded }))
	}
}

func (l *Log) findNonAnswer() {
	evidence := l.Where(func(r *Result) bool {
		return r.Unexplained() && r.Status == fault.WrongAnswer && r.Printed != "" && len(l.kit.mentions(r.Printed)) == 0
	})
	if len(evidence) > 1 {
		l.Find(nonAnswer, say.Text{
			EN: "On {1} inputs it prints no answer, but text such as <code>{0}</>.", KO: "입력 {1}개에서 답 대신 <code>{0}</> 같은 내용을 출력합니다.",
		}.With(excerpt(smallest(evidence).Printed, 24), say.N(len(evidence))), evidence)
	}
}

// findReadingOn looks for a program that prints its answer, and only then fails.
func (l *Log) findReadingOn() {
	late := l.Where(func(r *Result) bool { return r.Status >= fault.TimedOut && l.kit.isAnswer(firstLine(r.Printed)) })
	evidence := Filter(late, func(r *Result) bool { return firstLine(r.Printed) == r.Right })
	neverEndsWell := len(late) == len(l.Where((*Result).Tried))
	if len(evidence) == 0 && neverEndsWell && len(late) >= Opening {
		evidence = late
	}
	if len(evidence) == 0 {
		return
	}
	for _, r := range late {
		r.Answer = firstLine(r.Printed)
	}
	if l.kit.ManyCases && neverEndsWell || evidence[0].Status == fault.CrashedAtEndOfInput {
		l.Find(readsOn, say.Text{}, evidence)
	} else {
		l.Find(failsLate, say.Text{}, evidence)
	}
}

// findTogether looks at a file that fails although each of its cases passes alone.
func (l *Log) findTogether() {
	files := Filter(l.results, func(r *Result) bool {
		return r.many && r.Failed() && !slices.ContainsFunc(l.Each(l.kit.Cases(r.Input)), func(c *Result) bool { return c.Status != fault.Passed })
	})
	file := smallest(files)
	if file == nil {
		return
	}
	switch {
	case file.Status == fault.TimedOut:
		l.Find(slowTogether, say.Text{}, files)
	case file.Status == fault.WrongAnswer && file.Printed != "" && strings.HasPrefix(file.Right, file.Printed+"\n"):
		l.Find(stopsEarly, say.Text{
			EN: "It answers {0} {0|case|cases}, and leaves the rest.", KO: "테스트 케이스를 {0}개만 처리하고 끝납니다.",
		}.With(say.N(strings.Count(file.Printed, "\n")+1)), files)
	case file.Status == fault.WrongAnswer && strings.ReplaceAll(file.Printed, " ", "") == strings.ReplaceAll(file.Right, "\n", ""):
		l.Find(sameLine, say.Text{}, files)
	default:
		l.Find(together, say.Text{}, files)
	}
}

func oneLine(text string) string { return strings.ReplaceAll(text, "\n", " ↵ ") }
