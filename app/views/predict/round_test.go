package predict

import (
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
)

// doubling has three steps, and asks of step k first for k and then for 2k.
type doubling struct{ lab.Run }

func (doubling) Last() uint64                       { return 3 }
func (doubling) Another(lab.Run, uint64) link.State { return link.State{} }
func (doubling) FieldSpoils() bool                  { return false }
func (doubling) Questions(_ lab.Run, k uint64) []Question {
	slip := func(guess string) say.Text { return say.Same("slip " + guess) }
	return []Question{{Answer: say.N(k), Slip: slip}, {Answer: say.N(2 * k), Slip: slip}}
}

func TestOnlyFirstTriesScore(t *testing.T) {
	r := round{puzzle: doubling{}, run: doubling{}}
	r.goTo(0)
	r.guess("1")
	r.guess("2")
	r.goTo(r.done)
	if r.guess("7"); r.said.words.In(say.EN) != "Not 7. slip 7" || r.phase != asking {
		t.Errorf("a wrong guess got %q", r.said.words.EN)
	}
	r.guess("2")
	r.showMe()
	r.goTo(r.done)
	r.attempt.typed = "three"
	r.submit()
	r.guess("3")
	r.guess("6")
	r.goTo(r.done)
	if right, asked := r.score(); right != 4 || asked != 6 || r.phase != ended || !slices.Equal(r.missed(), []uint64{2}) {
		t.Errorf("%d of %d, missed %v, phase %d", right, asked, r.missed(), r.phase)
	}

	r.goTo(1)
	r.guess("2")
	r.guess("4")
	if right, asked := r.score(); right != 6 || asked != 6 {
		t.Errorf("after doing step 2 again: %d of %d", right, asked)
	}
}

func TestReadNumber(t *testing.T) {
	for text, want := range map[string]string{
		"0": "0", "000": "0", "007": "7", " 12\u00a0": "12", "１２": "12", "346,269": "346269", "1，000": "1000",
		"": "", " ": "", "-1": "", "1.5": "", "1 2": "", "3,7": "", ",123": "", "1234,567": "", "1x1": "", strings.Repeat("1", 41): "",
	} {
		if got, fault := readNumber(text); got != want || fault.IsZero() != (want != "") {
			t.Errorf("%q: got %q and %q", text, got, fault.EN)
		}
	}
}
