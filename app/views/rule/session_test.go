package rule_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/record/recordtest"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/views/rule"
)

// keep stores a puzzle's text for the rest of the test, in place of all else.
func keep(t *testing.T, puzzle, text string) {
	store.Use(store.Memory{string(store.Root.Of(store.Rule, puzzle)): text})
}

func keepGolden(t *testing.T, puzzle string) { keep(t, puzzle, recordtest.Golden(t, puzzle+"_v1.txt")) }

func render(puzzle, stage string, lang say.Lang) string {
	return pages.Render(puzzle+"/", link.Of("view", "rule", "stage", stage, "embed", "1"), lang)
}

// The files in testdata must open like this in every release.
func TestVersion1OpensWhole(t *testing.T) {
	for i, want := range [][2]int{{3, 4}, {1, 5}, {2, 5}} {
		keepGolden(t, puzzles[i].Key())
		if found, all := rule.View(puzzles[i].Puzzle, puzzles[i].Course).Progress(); [2]int{found, all} != want {
			t.Errorf("%s: %d found of %d, want %v", puzzles[i].Key(), found, all, want)
		}
	}
	for _, c := range []struct{ puzzle, stage, want string }{
		{"bomb", "1", "4i to 4i + 2"},
		{"bomb", "2", `data-work="shown" data-solved`},
		{"bomb", "4", "Horner"},
		{"repunit", "1", "Only 20 ones fit"},
		{"repunit", "2", "With your 40, that makes 110"},
		{"repunit", "4", "Your loop starts with r = 1"},
		{"repunit", "5", "Hole 1 again"},
		{"decode", "1", "6 words, from five digits"},
		{"decode", "2", "recurrence"},
		{"decode", "4", "as it lies in 10 to 27"},
		{"decode", "5", "20 calls became 6"},
	} {
		if keepGolden(t, c.puzzle); !strings.Contains(render(c.puzzle, c.stage, say.EN), c.want) {
			t.Errorf("%s stage %s lacks %q", c.puzzle, c.stage, c.want)
		}
	}
}

func TestAnotherVersionIsNotRead(t *testing.T) {
	keep(t, "decode", "2.-------\nsolved unaided \"\" \"\"\n")
	if found, _ := rule.View(puzzles[2].Puzzle, puzzles[2].Course).Progress(); found != 0 {
		t.Errorf("%d found", found)
	}
}

func TestARecordThatWouldLoseAPartIsKeptAside(t *testing.T) {
	const stage = "solved unaided \"\" \"\"\n"
	for name, text := range map[string]string{
		"an unknown option": "1.92420\n" + strings.Repeat(stage, 4),
		"a stage too many":  "1.02420\n" + strings.Repeat(stage, 5),
		"a short line":      "1.02420\n" + strings.Repeat(stage, 3) + "solved\n",
	} {
		keep(t, "bomb", text)
		if render("bomb", "1", say.EN); len(store.Unreadable()) != 1 {
			t.Errorf("with %s, the unreadable values are %q", name, store.Unreadable())
		}
	}
}

// A press in a tab that has not yet heard of Clear everything stores a record with nothing in it.
func TestARecordOfNoWorkIsNotDamaged(t *testing.T) {
	for _, text := range []string{"1.", "1." + rule.Record{}.String()} {
		keep(t, "bomb", text)
		if render("bomb", "1", say.EN); len(store.Unreadable()) != 0 {
			t.Errorf("%q is unreadable", text)
		}
	}
}

// The markup is all that a screen reader has, so what is not in it is hidden from both.
func TestAStageHoldsNoAnswerUntilItIsSolved(t *testing.T) {
	secrets := [][]string{
		{`4i to 4i|4i열부터`, `>(Not a digit|숫자 아님)</span></div>`, `<td[^>]*>2</td>`, `Horner|호너`},
		{`20 ones|20개`, `161`, `"good">6<`, `n = 983`, `pigeonhole|비둘기집`},
		{`BEAN|YKD`, `dp\[4\]`, `BEKD`, `>101<`, `O\(n\)`},
	}
	for i, puzzle := range puzzles {
		for stage, secret := range secrets[i] {
			for _, lang := range []say.Lang{say.EN, say.KO} {
				holds := func(record string) bool {
					keep(t, puzzle.Key(), record)
					return regexp.MustCompile(secret).MatchString(render(puzzle.Key(), say.N(stage+1), lang))
				}
				if before, after := holds(""), holds("1."+solve(puzzle.Course().Play(stage, rule.Record{})).Record.String()); before || !after {
					t.Errorf("%s stage %d in %s has %s: %v at first, and %v once solved", puzzle.Key(), stage+1, lang, secret, before, after)
				}
			}
		}
	}
}

func TestACounterexampleIsAMistakeThatOpensInWatch(t *testing.T) {
	for i, id := range []string{"0?", "1", "27"} {
		name, shownBy, known := rule.View(puzzles[i].Puzzle, puzzles[i].Course).Mistake(id)
		if _, err := puzzles[i].Open(shownBy); !known || err != nil || !strings.HasSuffix(name.EN, id) {
			t.Errorf("%s is %q, known %v, and opens with %v", id, name.EN, known, err)
		}
		if _, _, known := rule.View(puzzles[i].Puzzle, puzzles[i].Course).Mistake("x"); known {
			t.Error("x is a known mistake")
		}
	}
}
