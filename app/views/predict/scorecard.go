package predict

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/views/drill"
)

// A puzzle keeps the scorecards of its latest inputs, each with the marks of so many steps.
const mostScorecards, mostSteps = 50, 1000

func openRecords(work store.Key, puzzle *lab.Puzzle) *drill.Records {
	return drill.Open(work.Of(store.Predict, puzzle.Key()), mostScorecards)
}

// scorecardKey is a hash of the input, which can be 100,000 digits long.
func scorecardKey(run lab.Run) string {
	return strconv.FormatUint(dice.New(0, run.Input().String()).Uint64(), 36)
}

// mark is the first thing that happened to a question. No later try changes it.
type mark byte

const (
	unasked mark = '-'
	right   mark = 'r'
	wrong   mark = 'w'
	shown   mark = 's'
	skipped mark = 'k' // final too, since the next step's picture holds the answer
)

// row is a step's marks, one for each of its questions.
type row struct {
	step  uint64
	marks string
}

func (r row) has(m mark) bool { return strings.IndexByte(r.marks, byte(m)) >= 0 }

// place is where a learner stands in a round.
type place struct {
	done  uint64 // the steps that are over, as in the link
	part  int    // which of the step's questions
	phase phase
}

// scorecard is all that is stored of one input. Its line holds the place, whether the last question has
// a mark, the mistakes, and the rows:
//
//	2 1 asking open lone-zero,over-26 1:rr 2:ws 3:w-
type scorecard struct {
	place
	complete bool
	mistakes []string
	rows     []row // by step
}

func readScorecard(line record.Line) scorecard {
	s := scorecard{complete: line.At(3) == "complete", mistakes: strings.FieldsFunc(line.At(4), func(r rune) bool { return r == ',' })}
	s.done, _ = strconv.ParseUint(line.At(0), 10, 64)
	s.part, s.phase = int(max(line.Count(1), 0)), phase(max(slices.Index(phaseNames, line.At(2)), 0))
	for _, field := range line[min(len(line), 5):min(len(line), 5+mostSteps)] {
		number, marks, _ := strings.Cut(field, ":")
		step, _ := strconv.ParseUint(number, 10, 64)
		if i, known := s.find(step); !known && step > 0 && marks != "" && strings.Trim(marks, "-rwsk") == "" {
			s.rows = slices.Insert(s.rows, i, row{step, marks})
		}
	}
	return s
}

func (s scorecard) line() record.Line {
	status := "open"
	if s.complete {
		status = "complete"
	}
	line := record.Line{say.N(s.done), say.N(s.part), phaseNames[s.phase], status, strings.Join(s.mistakes, ",")}
	for _, r := range s.rows {
		line = append(line, say.N(r.step)+":"+r.marks)
	}
	return line
}

func (s scorecard) find(step uint64) (index int, known bool) {
	return slices.BinarySearchFunc(s.rows, step, func(r row, step uint64) int { return cmp.Compare(r.step, step) })
}

func (s scorecard) full() bool { return len(s.rows) >= mostSteps }

func (s scorecard) markOf(step uint64, part int) mark {
	if i, known := s.find(step); known && part < len(s.rows[i].marks) {
		return mark(s.rows[i].marks[part])
	}
	return unasked
}

// put marks one of a step's so many questions, and reports whether this was its first mark.
func (s *scorecard) put(step uint64, part, parts int, m mark) bool {
	i, known := s.find(step)
	if s.markOf(step, part) != unasked || !known && s.full() {
		return false
	}
	if !known {
		s.rows = slices.Insert(s.rows, i, row{step: step})
	}
	marks := []byte(s.rows[i].marks + strings.Repeat(string(unasked), max(parts-len(s.rows[i].marks), 0)))
	marks[part] = byte(m)
	s.rows[i].marks = string(marks)
	return true
}

func (s scorecard) count(marks ...mark) (n int) {
	for _, r := range s.rows {
		for _, m := range marks {
			n += strings.Count(r.marks, string(m))
		}
	}
	return n
}

// score counts a question that was shown or skipped as asked.
func (s scorecard) score() (correct, asked int) {
	return s.count(right), s.count(right, wrong, shown, skipped)
}

func (s scorecard) answered() bool { return s.count(right, wrong) > 0 }

// whole reports whether every question of the run, from its first step, was answered and not shown.
func (s scorecard) whole() bool {
	return s.complete && s.answered() && s.count(shown, skipped) == 0 && s.passedOver(s.rows[len(s.rows)-1].step) == nil
}

// span is the steps from first to last.
type span struct{ first, last uint64 }

func extend(spans []span, first, last uint64) []span {
	if n := len(spans); n > 0 && spans[n-1].last+1 == first {
		spans[n-1].last = last
		return spans
	}
	return append(spans, span{first, last})
}

// stepsWith returns the steps that have a mark.
func (s scorecard) stepsWith(m mark) (spans []span) {
	for _, r := range s.rows {
		if r.has(m) {
			spans = extend(spans, r.step, r.step)
		}
	}
	return spans
}

// passedOver returns those of the first so many steps that have a question with no mark, as when a
// link opens in the middle.
func (s scorecard) passedOver(steps uint64) (spans []span) {
	var seen uint64
	for _, r := range s.rows {
		if r.step > steps {
			break
		}
		if seen+1 < r.step {
			spans = extend(spans, seen+1, r.step-1)
		}
		if seen = r.step; r.has(unasked) {
			spans = extend(spans, r.step, r.step)
		}
	}
	if seen < steps {
		spans = extend(spans, seen+1, steps)
	}
	return spans
}
