// Package ruletest checks a puzzle's rule, however it is filled in.
package ruletest

import (
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/rule"
)

// Oracle runs a rule, given as the English words in its blanks, on far more inputs than Test it does.
// It returns the smallest one that the rule gets wrong, or "".
type Oracle func(blanks []string) (counterexample string)

// CheckEveryFilling has each fillable rule tested in the stage with this index, and returns those that pass.
func CheckEveryFilling(t *testing.T, course *rule.Course, stage int, oracle Oracle) (right []string) {
	t.Helper()
	eachFilling(course.Rule.Blanks, "", nil, func(written string, blanks []string) {
		play, want := course.Play(stage, rule.Record{}), oracle(blanks)
		play.Move(written)
		if play.Question.Solved() != (want == "") || play.Reason.IsZero() != (want == "") {
			t.Fatalf("%q: passes is %v with the reason %q, but its counterexample is %q", blanks, play.Question.Solved(), play.Reason.EN, want)
		}
		if want == "" {
			right = append(right, strings.Join(blanks, ", "))
			return
		}
		picture := ui.HTML(play.Picture(play.Hand()), say.EN)
		if !strings.Contains(picture, `data-input="`+want+`"`) || !strings.Contains(picture, `class="astray"`) {
			t.Fatalf("%q: want a picture of %s with a mark where it goes astray, got %s", blanks, want, picture)
		}
		onExample := course.Play(stage-1, rule.Record{})
		onExample.Move(written)
		for _, reason := range []say.Text{play.Reason, onExample.Reason} {
			if strings.ContainsAny(reason.In(say.EN)+reason.In(say.KO), "{}<>") {
				t.Fatalf("%q: the reason is %q", blanks, reason)
			}
		}
	})
	return right
}

func eachFilling(blanks []rule.Blank, written string, words []string, visit func(written string, words []string)) {
	if len(blanks) == 0 {
		visit(written, words)
		return
	}
	for i, option := range strings.Split(blanks[0].Options.EN, "|") {
		eachFilling(blanks[1:], written+strconv.Itoa(i), append(words, option), visit)
	}
}

// Reason returns what the stage with this index says in English to the last of these moves.
func Reason(course *rule.Course, stage int, moves ...string) string {
	play := course.Play(stage, rule.Record{})
	for _, move := range moves {
		play.Move(move)
	}
	return play.Reason.In(say.EN)
}
