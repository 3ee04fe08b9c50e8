package rule_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/puzzles/decode"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/rule"
)

var puzzles = pages.Puzzles

// Every puzzle has its rule written and tested in these stages.
const writeStage, testStage = 2, 3

func eachStage(t *testing.T, check func(t *testing.T, course *rule.Course, stage int)) {
	for _, puzzle := range puzzles {
		for stage := range puzzle.Course().Stages {
			t.Run(fmt.Sprint(puzzle.Key(), stage+1), func(t *testing.T) { check(t, puzzle.Course(), stage) })
		}
	}
}

func picture(play *rule.Play) string {
	return ui.HTML(play.Picture(play.Hand()), say.EN)
}

func filledIn(text say.Text) bool {
	return text.EN != "" && text.KO != "" && !strings.ContainsAny(text.In(say.EN)+text.In(say.KO), "{}<>")
}

func TestEveryWrongMoveGetsItsOwnReason(t *testing.T) {
	eachStage(t, func(t *testing.T, course *rule.Course, stage int) {
		play := course.Play(stage, rule.Record{})
		for ; !play.Question.Solved(); play.Move(play.Question.Answer) {
			q, before := play.Question, play.Record
			if !filledIn(q.Prompt) || !q.Said.IsZero() && !filledIn(q.Said) {
				t.Errorf("it says %q and asks %q", q.Said, q.Prompt)
			}
			if stage == writeStage || stage == testStage {
				continue // each puzzle tests all fillings of its rule
			}
			moves := slices.Concat(q.Choices, q.Moves)
			// The picture's moves can share a fault, as two cuttings share a piece that is no letter.
			distinct := q.Moves == nil
			if moves == nil {
				moves = append(rule.Numbers(200), "999", "1001", "5000", "999999999")
			}
			reasons := map[say.Text]string{}
			for _, move := range moves {
				tried := course.Play(stage, before)
				if tried.Move(move); len(tried.Work().Moves) > len(play.Work().Moves) {
					continue
				}
				if other, seen := reasons[tried.Reason]; !filledIn(tried.Reason) || seen && distinct || picture(tried) == "" {
					t.Errorf("%q: %s gets the reason %q (as did %q)", q.Prompt.EN, move, tried.Reason, other)
				}
				reasons[tried.Reason] = move
			}
		}
		if !play.Work().Found() || !filledIn(play.Question.Said) {
			t.Errorf("the right moves end with %+v and %q", *play.Work(), play.Question.Said)
		}
	})
}

func TestAShownStageNeverCountsAsFound(t *testing.T) {
	eachStage(t, func(t *testing.T, course *rule.Course, stage int) {
		play := course.Play(stage, rule.Record{})
		written := play.Record.Written
		play.Show()
		play.Rewind(written, nil)
		play.Restart()
		play = course.Play(stage, play.Record)
		if play.Begun() {
			t.Errorf("starting again leaves %q", play.Record)
		}
		solve(play)
		if work := play.Work(); !work.Solved || work.Found() {
			t.Errorf("the work is %+v", *work)
		}
	})
}

func solve(play *rule.Play) *rule.Play {
	for !play.Question.Solved() {
		play.Move(play.Question.Answer)
	}
	return play
}

func TestAFoundStageStaysFound(t *testing.T) {
	eachStage(t, func(t *testing.T, course *rule.Course, stage int) {
		play := solve(course.Play(stage, rule.Record{}))
		play.Restart()
		for presses := 0; !play.Question.Solved(); presses++ {
			if play.Show(); presses > 5 {
				t.Fatal("Show me does not come to an end")
			}
		}
		if !play.Work().Found() {
			t.Errorf("the work is %+v", *play.Work())
		}
	})
}

func TestARuleThatWasShownIsNotFoundByTestingIt(t *testing.T) {
	course := decode.Puzzle.Course()
	write := course.Play(writeStage, rule.Record{})
	write.Show()
	test := course.Play(testStage, write.Record)
	test.Move(test.Record.Written)
	if !test.Question.Solved() || test.Work().Found() || test.Record.Stages[0].Shown {
		t.Errorf("the record is %q", test.Record)
	}
}

func TestTheVerdictFollowsTheRuleAsItIsEdited(t *testing.T) {
	const pairsUpTo27, highestPair = "1110221", 5
	course := decode.Puzzle.Course()
	write := course.Play(writeStage, rule.Record{})
	if write.Move(pairsUpTo27); !write.Question.Solved() {
		t.Fatalf("a rule that fits the example is refused: %s", write.Reason.EN)
	}
	play := course.Play(testStage, write.Record)
	play.Move(pairsUpTo27)
	play.Move(pairsUpTo27)
	if !slices.Equal(play.Work().Counterexamples, []string{"27"}) || !strings.Contains(picture(play), "Smallest counterexample") {
		t.Errorf("the counterexamples %q, and the picture %s", play.Work().Counterexamples, picture(play))
	}
	if play.Fill(0, "0"); strings.Contains(picture(play), "Smallest counterexample") {
		t.Error("27 is called the smallest counterexample of a rule that fails on 1")
	}
	play.Fill(0, "1")
	if play.Fill(highestPair, "1"); !play.Reason.IsZero() || play.Question.Solved() {
		t.Errorf("a mended but untested rule: solved is %v, with the reason %q", play.Question.Solved(), play.Reason.EN)
	}
	play.Move(play.Record.Written)
	if play.Fill(highestPair, "0"); play.Question.Solved() || !play.Work().Found() {
		t.Errorf("a rule that was spoilt after it passed: solved is %v, and the work %+v", play.Question.Solved(), *play.Work())
	}
}

func FuzzRecord(f *testing.F) {
	for _, puzzle := range puzzles {
		var record rule.Record
		for stage := range puzzle.Course().Stages {
			record = solve(puzzle.Course().Play(stage, record)).Record
			f.Add(record.String())
		}
	}
	f.Add("9-x\nsolved shown x || 2|5\n\"\n\n")
	f.Add("0-4-0\nsolved shown x || 2|5\nopen x y +5 007\nsolved a b 1 0000000\nopen a b 02420 02420\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, puzzle := range puzzles {
			course := puzzle.Course()
			record, _ := course.Format().Read(1, text)
			for stage := range course.Stages {
				play := course.Play(stage, record)
				saved, err := course.Format().Read(1, play.Record.String())
				again := course.Play(stage, saved)
				if err != nil || again.Record.String() != play.Record.String() || picture(again) != picture(play) {
					t.Errorf("%q is saved as %q, which opens as %q, %v", text, play.Record, again.Record, err)
				}
			}
		}
	})
}
