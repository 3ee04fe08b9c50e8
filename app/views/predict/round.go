package predict

import (
	"slices"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
)

// round is a learner's way through one input. It knows nothing of the page.
type round struct {
	puzzle Puzzle
	run    lab.Run

	done      uint64 // the steps that are over, as in the link
	phase     phase
	questions []Question
	part      int
	attempt   attempt
	said      remark
	marks     []mark
}

type phase int

const (
	asking    phase = iota // for step done + 1
	reviewing              // step done, just answered
	ended
)

// attempt is the work on the current question.
type attempt struct {
	typed  string
	wrong  []string
	hinted bool
}

// remark is the reply to what the learner last did.
type remark struct {
	tone  lab.Tone
	words say.Text
}

// mark is the first try at one question.
type mark struct {
	step  uint64
	part  int
	right bool
}

func (r *round) question() Question { return r.questions[r.part] }

// step returns the step that the picture is at.
func (r *round) step() uint64 {
	if r.phase == asking {
		return r.done + 1
	}
	return r.done
}

// goTo asks what follows so many steps, or ends the round if nothing does.
func (r *round) goTo(done uint64) {
	r.done, r.phase, r.part, r.attempt, r.said = done, ended, 0, attempt{}, remark{}
	if done < r.run.Last() {
		r.phase, r.questions = asking, r.puzzle.Questions(r.run, done+1)
	}
}

func (r *round) submit() {
	number, fault := readNumber(r.attempt.typed)
	if !fault.IsZero() {
		r.said = remark{words: fault}
		return
	}
	r.guess(number)
}

func (r *round) guess(guess string) {
	q := r.question()
	if guess == q.Answer {
		r.settle(len(r.attempt.wrong) == 0, remark{lab.Good, say.Text{EN: "<good>Right.</>", KO: "<good>맞았습니다.</>"}})
		return
	}
	r.mark(false)
	r.attempt.wrong = append(r.attempt.wrong, guess)
	denial := say.Text{EN: "<bad>Not {0}.</>", KO: "<bad>{0}{이/가} 아닙니다.</>"}.With(guess)
	if slices.ContainsFunc(q.Choices, func(c Choice) bool { return c.Key == guess && !c.Label.IsZero() }) {
		denial = say.Text{EN: "<bad>Not quite.</>", KO: "<bad>틀렸습니다.</>"}
	}
	r.said = remark{lab.Bad, say.Join(denial, q.Slip(guess))}
}

func (r *round) showMe() { r.settle(false, remark{}) }

func (r *round) settle(right bool, said remark) {
	r.mark(right)
	r.closeQuestion(said)
}

// closeQuestion goes on to the step's next question, or to its result.
func (r *round) closeQuestion(said remark) {
	q := r.question()
	r.said = remark{said.tone, say.Join(said.words, q.Reason)}
	if r.part+1 < len(r.questions) {
		r.part, r.attempt = r.part+1, attempt{}
		return
	}
	r.done, r.phase, r.attempt.typed = r.done+1, reviewing, q.Answer
}

// mark records the current question, in place of any earlier visit to it.
func (r *round) mark(right bool) {
	r.marks = slices.DeleteFunc(r.marks, func(m mark) bool { return m.step == r.step() && m.part == r.part })
	r.marks = append(r.marks, mark{r.step(), r.part, right})
}

func (r *round) score() (right, asked int) {
	for _, m := range r.marks {
		if m.right {
			right++
		}
	}
	return right, len(r.marks)
}

func (r *round) missed() (steps []uint64) {
	for _, m := range r.marks {
		if !m.right {
			steps = append(steps, m.step)
		}
	}
	slices.Sort(steps)
	return slices.Compact(steps)
}
