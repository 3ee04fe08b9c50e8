package rule

import (
	"testing"

	"github.com/digitlab/digitlab/app/say"
)

func TestANumberThatWasCheckedIsNotUnsent(t *testing.T) {
	question := Question{Answer: "7", Fault: say.Same}
	course := Course{Stages: []Stage{{Ask: func([]string) Question { return question }}}}
	play := course.Play(0, Record{})
	play.Move("5000")
	for typed, want := range map[string]bool{"": false, "5000": false, "5,000 ": false, "５０００": false, "500": true, "x": true} {
		if got := (&session{play: play, typed: typed}).Score().Unsent; got != want {
			t.Errorf("with %q typed, Unsent is %v", typed, got)
		}
	}
}
