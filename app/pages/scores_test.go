package pages_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/record/recordtest"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// practise gives a test a storage of its own.
func practise(t *testing.T, stored store.Memory) {
	store.Use(stored)
}

// practicePage is a page as a new tab or a reload opens it.
type practicePage struct{ *lab.Page }

func openPractice(address string) practicePage {
	path, fragment, _ := strings.Cut(address, "#")
	return practicePage{lab.NewPage(pages.Site(), path, link.Parse(fragment), say.EN)}
}

func (p practicePage) key(name string) (key widget.Key, bound bool) {
	_, session := p.Current()
	for _, key := range session.Keys() {
		for _, n := range key.Names {
			if n == name {
				return key, true
			}
		}
	}
	return key, false
}

func (p practicePage) press(names string) practicePage {
	for name := range strings.FieldsSeq(names) {
		key, _ := p.key(name)
		key.Run()
		p.Refresh()
	}
	return p
}

func (p practicePage) html() string { return ui.HTML(p.Draw(), say.EN) }

// checkScore also asks the view to name each mistake.
func (p practicePage) checkScore(t *testing.T, want string) {
	t.Helper()
	view, session := p.Current()
	score := session.Score()
	if got := fmt.Sprintf("%d/%d %v %v", score.Right, score.Asked, score.Done, score.Mistakes); got != want {
		t.Errorf("%s scores %s, want %s", p.State(), got, want)
	}
	for _, id := range score.Mistakes {
		if name, shownBy, known := view.Mistake(id); !known || name.IsZero() || shownBy.IsZero() {
			t.Errorf("%s is named %q and shown by %q", id, name, shownBy)
		}
	}
}

func TestPredictScoresForALesson(t *testing.T) {
	practise(t, store.Memory{})
	const address = "bomb/#code=15&view=predict"
	openPractice(address).checkScore(t, "0/0 false []")
	page := openPractice(address).press("1 1 ArrowRight 5 0")
	page.checkScore(t, "3/4 false [digit-sum]")
	view, _ := page.Current()
	if done, _ := view.Progress(); done != 0 {
		t.Error("half a round counts as done")
	}
	openPractice(address+"&step=1").press("3 ArrowRight B").checkScore(t, "4/5 true [digit-sum]")
	if done, all := view.Progress(); done != all {
		t.Errorf("a whole round is %d of %d", done, all)
	}
}

func TestInALessonTheClickerRevealsNothingAndIsNeverTrapped(t *testing.T) {
	practise(t, store.Memory{})
	passes := func(p practicePage) bool {
		_, down := p.key("PageDown")
		return !down
	}
	for _, address := range []string{"repunit/#n=9901&view=predict&step=3", "decode/#view=bugs", "bomb/#view=challenges&game=rounds"} {
		page := openPractice(address + "&present=1&lesson=dp&stop=1")
		if _, up := page.key("PageUp"); up || !passes(page) {
			t.Errorf("%s keeps the clicker", address)
		}
	}
	page := openPractice("repunit/#n=9901&view=predict&present=1&lesson=dp&stop=1").press("ArrowRight")
	revealed := page.html()
	if !passes(page.press("PageDown")) || page.html() == revealed || page.press("PageUp").html() != revealed {
		t.Error("PageDown does not lead to an open question, or PageUp does not undo it")
	}
}

func TestAClassDoesNotSeeTheLastOnesWork(t *testing.T) {
	practise(t, store.Memory{})
	for address, keys := range map[string]string{"bomb/#code=15&view=predict": "1", "bomb/#view=challenges&game=rounds&seed=1": "1"} {
		fresh := openPractice(address + "&present=1").html()
		openPractice(address).press(keys)
		if openPractice(address+"&present=1").html() != fresh {
			t.Errorf("%s is presented as it was left", address)
		}
	}
}

func TestOpeningAViewWritesNothing(t *testing.T) {
	stored := store.Memory{}
	practise(t, stored)
	for _, address := range append(everyScreen(), "decode/#view=bugs&fix=1", "decode/#view=predict&step=5") {
		if openPractice(address).html(); len(stored) > 0 {
			t.Fatalf("%s writes %q", address, stored)
		}
	}
	openPractice("decode/#view=bugs&try=10").checkScore(t, "0/0 false []")
}

func TestTheStoredAttempts(t *testing.T) {
	practise(t, store.Memory{"digitlab.attempts.bomb": recordtest.Golden(t, "v1.attempts")})
	for _, c := range []struct{ keys, score, shows string }{
		{"level=1&seed=1", "0/1 false [only-even]", "Change it and cut again"},
		{"game=rounds&level=2&seed=3", "1/2 false []", "Display 3 of 6"},
		{"level=1&seed=2", "0/1 true []", "does not count"},
	} {
		page := openPractice("bomb/#view=challenges&" + c.keys)
		if page.checkScore(t, c.score); !strings.Contains(page.html(), c.shows) {
			t.Errorf("%s does not show %q", c.keys, c.shows)
		}
	}
	openPractice("bomb/#view=challenges&game=rounds&level=2&seed=3").press("1")
	if old, stored := store.Root.Of("attempts.bomb").Load(), store.Root.Of("attempts.bomb.rounds.1.2.3").Load(); old != "" || !strings.Contains(stored, " lost 0 0 ") {
		t.Errorf("written as %q, beside %q", stored, old)
	}
	openPractice("bomb/#view=challenges&level=1&seed=1").checkScore(t, "0/1 false [only-even]")
}

func TestChallengesOpenWhereTheLearnerLeftOff(t *testing.T) {
	for attempts, want := range map[string]string{
		"":                        "level=1&seed=2&ver=1",
		"1.flips.1.2.7 open":      "level=2&seed=7&ver=1",
		"1.rounds.1.3.7 lost":     "game=rounds&level=3&seed=8&ver=1",
		"1.flips.1.1.1 solved":    "level=1&seed=2&ver=1",
		"1.flips.2.9.1 open\nx.y": "level=1&seed=2&ver=1",
	} {
		practise(t, store.Memory{"digitlab.challenges": "format=1&bomb.flips.1.1=1", "digitlab.attempts.bomb": attempts})
		if got := openPractice("bomb/#view=challenges").State().In(link.View).Without("view").String(); got != want {
			t.Errorf("after %q: %s, want %s", attempts, got, want)
		}
	}
}

func TestBugsKeepsAFixWhenTheProgramIsRunAgain(t *testing.T) {
	practise(t, store.Memory{"digitlab.bugs.decode.lone-zero": `1.1 "" fixed`})
	page := openPractice("decode/#view=bugs&try=11")
	ui.Dispatch(page.Draw(), "bug-run", "click", browser.Event{})
	if stored := store.Root.Of("bugs.decode.lone-zero").Load(); !strings.HasSuffix(stored, " tried fixed\n") {
		t.Errorf("stored as %q", stored)
	}
}

func FuzzAttempts(f *testing.F) {
	f.Add("bomb", recordtest.Golden(f, "v1.attempts"))
	f.Add("bomb", "1.rounds.1.1.1 open 99 1 a,b right right right right right right right")
	f.Add("decode", `1.write.2.1.999999999 open -1 x "" 1x "" 11 1…1 2 3 4`)
	f.Add("repunit", "1.find.1.3.0 told 4 1 x 0 18446744073709551616 7")
	f.Fuzz(func(t *testing.T, puzzle, stored string) {
		if pages.Site().PuzzleAt(puzzle+"/") == nil {
			return
		}
		practise(t, store.Memory{"digitlab.attempts." + puzzle: stored})
		if !strings.Contains(openPractice(puzzle+"/#view=challenges").html(), "challenge-goal") {
			t.Error("no challenge opens")
		}
	})
}
