package e2e

import (
	"strconv"
	"testing"

	"github.com/digitlab/digitlab/app/puzzles/bomb/practice"
	"github.com/digitlab/digitlab/solvers/bomb"
	"github.com/digitlab/digitlab/web/chrome"
)

func tryChallenge(tab *chrome.Tab, text, reply string) {
	tab.Type("try", text)
	tab.Click("go")
	tab.WaitContains("feedback", reply)
}

func TestChallengesByTyping(t *testing.T) {
	tab := open(t, "decode/#view=challenges")
	tab.WaitLink("decode/#code=25114&view=challenges&level=1&seed=1&ver=2")
	tab.Wait("[data-picture]")
	for _, c := range []struct {
		link  string
		tries [][2]string
	}{
		{"decode/#view=challenges&level=1", [][2]string{{"11", "fewer than 6"}, {"30", "no word"}, {"12x", "x"}, {"25114", "Solved."}}},
		{"decode/#view=challenges&level=2", [][2]string{{"11113113999", "Do it in 10"}, {"11113113", "Solved."}}},
		{"repunit/#view=challenges&level=1", [][2]string{{"14", "is a multiple of 14"}, {"37", "Close"}, {"13", "Solved."}}},
		{"repunit/#view=challenges&level=2&seed=2", [][2]string{{"2167", "not a prime"}, {"197", "Solved."}}},
		{"repunit/#view=challenges&level=3", [][2]string{{"2911", "a smaller n"}, {"71", "Solved."}}},
	} {
		tab.Go(c.link)
		for _, try := range c.tries {
			tab.WaitGone("solved")
			tryChallenge(tab, try[0], try[1])
		}
		tab.Wait("solved")
	}
}

func TestChallengeDefusal(t *testing.T) {
	tab := newTab(t).Viewport(320, 700).Open("bomb/#view=challenges&level=3&seed=5&ver=1")
	tab.Click("cut")
	tab.WaitText("outcome", "BOOM!!")
	tab.Click("segment-0-a")
	tab.WaitText("flips", "Switched: 1 of 4")
	tab.Reload()
	tab.WaitText("flips", "Switched: 1 of 4")
	tab.Click("undo")
	for _, flip := range practice.NewDefusal(3, 5).Solution().Flips {
		tab.Click("segment-" + strconv.Itoa(flip.Index) + "-" + bomb.Segment(flip.Part).String())
	}
	tab.WaitGone("solved")
	tab.Click("cut")
	tab.WaitText("outcome", "BEER!!")
	tab.Wait("solved")
	tab.WaitFor("[...document.querySelectorAll('.segment')].every(s => s.offsetWidth >= 24 && s.offsetHeight >= 24)")

	// The display is 640, and 690 is safe but two flips away.
	tab.Go("bomb/#view=challenges&level=1&seed=1")
	tab.Click("segment-1-a")
	tab.Click("segment-1-d")
	tab.Click("cut")
	tab.WaitContains("feedback", "Safe, but you switched 2")
	tab.WaitGone("solved")
}

func TestChallengeRounds(t *testing.T) {
	tab := open(t, "bomb/#view=challenges&game=rounds&level=2&seed=3&ver=1")
	play := func(seed uint64, wrongAt int) {
		for i, display := range practice.NewRounds(2, seed) {
			if i > 0 {
				tab.Press("Enter")
			}
			tab.WaitText("round", "Display "+strconv.Itoa(i+1)+" of 6")
			tab.WaitGone("outcome")
			key := "2"
			if bomb.Solve(display).Safe != (i == wrongAt) {
				key = "1"
			}
			tab.Press(key)
			tab.WaitText("outcome", bomb.Solve(display).String())
		}
	}
	play(3, 2)
	tab.WaitContains("feedback", "5 of 6")
	tab.WaitGone("solved")
	tab.Reload()
	tab.WaitContains("feedback", "5 of 6")
	tab.Click("next-challenge")
	play(4, -1)
	tab.Wait("solved")
}

func TestChallengeProgress(t *testing.T) {
	tab := open(t, "repunit/#view=challenges&level=1&seed=1&ver=1")
	tryChallenge(tab, "41", "not 6")
	tab.Reload()
	tab.WaitContains("feedback", "41 needs 5")
	tryChallenge(tab, "7", "Solved.")
	tab.Reload()
	tab.Wait("solved")

	tab.Click("view-bugs")
	tab.Click("view-challenges")
	tab.WaitText("seed", "2")
	other := tab.Sibling().Open("repunit/#view=challenges&level=1&seed=2&ver=1")
	other.Click("hint")
	other.WaitContains("hints", "18 ones")
	other.Click("show-solution")
	tab.Front().WaitContains("solution", "n = 19")
	tab.Reload()
	tryChallenge(tab, "19", "Solved.")
	tab.Wait("not-counted")
	tab.WaitContains("level-1", "1 solved")
}

func TestChallengeLinksThatMakeNoSense(t *testing.T) {
	tab := open(t, "decode/#view=challenges&level=9&seed=-1")
	tab.WaitContains("error", "level=9")
	tab.WaitContains("goal", "exactly 6")
	tab.Type("seed", "1e99")
	tab.Wait("seed-fault")
	tab.WaitText("seed", "1e99")
	tab.Go("decode/#view=challenges&seed=2&ver=7")
	tab.WaitContains("error", "version 7")
	tab.Click("known-version")
	tab.Wait("goal")
	tab.WaitLink("decode/#code=25114&view=challenges&seed=2&ver=2")
}

func TestNextChallengeIsNeverTheSame(t *testing.T) {
	tab := open(t, "decode/#view=challenges&level=1&seed=1")
	for range 15 {
		goal := tab.Text("goal")
		tab.Click("next-challenge")
		tab.WaitFor(chrome.Element("goal") + ".textContent != " + chrome.Quote(goal))
	}
}
