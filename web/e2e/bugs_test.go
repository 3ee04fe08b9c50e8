package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/puzzles"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/web/chrome"
)

func puzzlesWithBugs() (all []*puzzles.Puzzle) {
	for _, puzzle := range pages.Puzzles {
		if puzzle.Mistakes != nil {
			all = append(all, puzzle)
		}
	}
	return all
}

func tryInput(tab *chrome.Tab, input string) {
	tab.Type("bug-input", input)
	tab.Click("bug-run")
}

func TestBugsPlayedWronglyThenRightly(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		page, verdict, illegal, refusal, harmless, breaking, right, wrong, parting, fault, watch string
	}{
		{"bomb/", "Wrong answer", "6", "2 to 8 glyphs", "06", "16", "BOOM!!", "BEER!!", "step 2: r should be 4, but here it is 0", "r = g % 6", "bomb/#code=16&step=2"},
		{"repunit/", "Time limit exceeded", "12", "multiple of 2 or 5", "11", "7", "6", "4", "step 3: num % n should be 6, but here it is 3", "num = 1", "repunit/#n=7&step=3"},
		{"decode/", "Wrong answer", "1x", "column 2", "25114", "110", "1", "3", "step 3: dp[i] should be 1, but here it is 3", "dp[i] += dp[i - 1]", "decode/#code=110&step=3"},
	} {
		t.Run(c.page, func(t *testing.T) {
			tab := open(t, c.page+"#view=bugs")
			tab.WaitText("bug-verdict", c.verdict)

			tryInput(tab, c.illegal)
			tab.WaitContains("error", c.refusal)
			tab.WaitText("bug-input", c.illegal)
			tryInput(tab, c.harmless)
			tab.WaitContains("bug-result", "Not this one.")
			if tab.Count("bug-fault")+tab.Count(".bugs mark")+tab.Count("bug-smallest") > 0 {
				t.Error("a harmless input gives the fault away")
			}

			tab.Type("bug-input", c.breaking)
			tab.Press("Enter")
			tab.WaitContains("bug-result", "Found. It fails on "+c.breaking+". The smallest")
			tab.WaitText(`[data-testid="bug-right"] .bug-printed`, c.right)
			tab.WaitText(`[data-testid="bug-wrong"] .bug-printed`, c.wrong)
			tab.WaitContains("bug-parting", c.parting)
			tab.WaitText("bug-fault", c.fault)
			tab.WaitContains(".bugs mark", c.fault)

			tab.Click("bug-watch")
			tab.WaitLink(c.watch)
			tab.Back()
			tab.WaitText("bug-fault", c.fault)
			tab.Reload()
			tab.WaitText("bug-input", c.breaking)
			tab.Click("bug-next")
			tab.WaitAttr("bug-2", "aria-pressed", "true")
			tab.WaitText("bug-input", "")
			tab.Click("bug-ask-hint")
			tab.Click("bug-smallest")
			tab.WaitContains("bug-result", "Shown")
			tab.Click("bug-run")
			tab.Click("bug-next")
			tab.Reload()
			tab.WaitContains("bug-1", "counterexample found")
			tab.WaitContains("bug-2", "counterexample shown")
			tab.WaitGone("bug-fault")
		})
	}
}

func TestEveryBugEndsInItsFixOnANarrowPhone(t *testing.T) {
	tab := newTab(t).Viewport(320, 640).Language("ko").Open("bomb/")
	for _, puzzle := range puzzlesWithBugs() {
		kit := puzzle.Mistakes
		tab.Go(puzzle.Path + "#view=bugs")
		for i, bug := range kit.Bugs {
			tab.WaitAttr(fmt.Sprint("bug-", i+1), "aria-pressed", "true")
			tab.Click("bug-ask-hint")
			tab.WaitText("bug-hint", bug.Hint.In("ko"))
			tab.Click("bug-smallest")
			tab.WaitContains("bug-result", "가장 작은 반례입니다")
			tab.WaitText("bug-reason", bug.Reason.In("ko"))
			if chrome.Eval[bool](tab, "document.documentElement.scrollWidth > 320") {
				t.Errorf("%s makes the page scroll sideways", bug.ID)
			}
			if i+1 < len(kit.Bugs) {
				tab.Click("bug-next")
			}
		}
	}
}

func TestEveryBugFitsAnEmbeddedFrame(t *testing.T) {
	tab := newTab(t).Viewport(360, 600).Open("bomb/")
	for _, puzzle := range puzzlesWithBugs() {
		kit := puzzle.Mistakes
		for i, bug := range kit.Bugs {
			for _, language := range []string{"en", "ko"} {
				state := link.Of("view", "bugs", "bug", say.N(i+1), "embed", "1", "lang", language)
				smallest := kit.Smallest(bug)
				if puzzle.Key() == "bomb" {
					smallest = puzzle.Spec.Title(smallest).EN
				}
				for _, try := range []string{"", smallest} {
					tab.Go(puzzle.Path + "#" + state.With("try", try).String())
					fits := edge(".bug-help", "bottom") + " <= " + edge(".embedded-foot", "top")
					if extra := chrome.Eval[int](tab, overflow); extra > 0 || !chrome.Eval[bool](tab, fits) {
						t.Errorf("%s in %s, on %.9q, does not fit; it scrolls by %d px", bug.ID, language, try, extra)
					}
				}
			}
		}
	}
}

func TestABugCountsAsFixedWhenItPasses(t *testing.T) {
	tab := open(t, "repunit/#view=bugs&bug=2")
	tryInput(tab, "1")
	tab.Click("bug-fix-it")
	tab.Click("code-check")
	tab.WaitAttr("code-verdict", "data-verdict", "wrong")
	tab.WaitGone("bug-fixed")

	kit := pages.Puzzles[1].Mistakes
	file := filepath.Join(t.TempDir(), "fixed.py")
	if err := os.WriteFile(file, []byte(listing.LoadWrong(pages.Puzzles[1].Listings, kit.Bugs[1].ID, listing.Python).Without(listing.Bug).Text()), 0o600); err != nil {
		t.Fatal(err)
	}
	tab.Upload("code-file", file)
	tab.WaitGone("code-verdict")
	tab.Click("code-check")
	tab.Wait("bug-fixed")
	tab.Click("bug-back")
	tab.Reload()
	tab.WaitContains("bug-2", "fixed")
}

func TestBugsShowsRunsThatGiveNoAnswer(t *testing.T) {
	tab := open(t, "decode/")
	for link, want := range map[string]string{
		"repunit/#view=bugs&bug=1&try=9999":                         "never ends",
		"repunit/#view=bugs&bug=3&try=3":                            "3, then crashes: EOFError",
		"decode/#view=bugs&bug=6&try=1":                             "crashes: IndexError",
		"decode/#view=bugs&bug=7&try=0":                             "prints nothing",
		"decode/#view=bugs&bug=12&try=" + strings.Repeat("1", 5000): "runs out of time",
	} {
		tab.Go(link).WaitText(`[data-testid="bug-wrong"] .bug-printed`, want)
	}
	tab.Go("decode/#view=bugs&bug=12&try="+strings.Repeat("1", 30)).WaitContains("bug-result", "Too close to call")
	tab.Go("decode/#view=bugs&bug=99").WaitContains("error", "bug=99")
}

func TestBugsHelpsToType(t *testing.T) {
	tab := open(t, "decode/#view=bugs&bug=10")
	tab.Type("bug-input", "11111111")
	tab.Click("bug-aid")
	tab.Click("bug-aid")
	tab.Click("bug-run")
	tab.WaitContains("bug-result", "It fails on 32 ones")

	tab.Go("bomb/#view=bugs&bug=3").Type("bug-input", "6")
	tab.Click("bug-aid")
	tab.Click("bug-run")
	tab.WaitContains("bug-result", "It fails on 6?")

	kit := puzzlesWithBugs()[0].Mistakes
	if got, want := tab.Copied("copy-code"), listing.LoadWrong(pages.Puzzles[0].Listings, kit.Bugs[2].ID, listing.Python).Without(listing.Fix).Text(); got != want {
		t.Errorf("Copy gives %q, want %q", got, want)
	}
}
