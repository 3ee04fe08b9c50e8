package pages_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func watched(t *testing.T, address string) *html.Node {
	t.Helper()
	path, fragment, _ := strings.Cut(address, "#")
	page, err := html.Parse(strings.NewReader(pages.Render(path, link.Parse(fragment), say.EN)))
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func TestWatchShowsWhatItsLinkNames(t *testing.T) {
	ones := func(count int) string { return "decode/#code=" + strings.Repeat("1", count) }
	for address, claims := range map[string][]string{
		"decode/#step=0":                       {"letter-key has Z 26", "meaning has first i digits", "narration has Press Next", "no speed", "no onward", "no exact"},
		"decode/#step=4&lines=1&beat=2":        {"player@data-beat is 2", "narration has 1 is A", "variables has dp[i]2", "recurrence has dp[i−2]"},
		"decode/#step=4&lines=1":               {"player@data-beat is 5", "variables has dp[i]4"},
		"decode/#step=4&lines=1&beat=99":       {"player@data-beat is 5", "no error"},
		"decode/#step=4&lines=1&beat=two":      {"player@data-beat is 5", "error has beat=two"},
		"decode/#step=4&beat=2":                {"player@data-beat is", "variables has dp[i]4"},
		"decode/#step=5":                       {"onward"},
		"decode/#guess=7":                      {"narration has You guessed 7"},
		"decode/#guess=7&step=5":               {"narration has It is not 7."},
		"decode/#guess=6&step=5":               {"narration has Your guess was right."},
		"decode/#guess=6&step=4&hide=1":        {"narration has The last letter", "no answer"},
		"decode/#guess=six":                    {"error has guess=six"},
		"decode/#step=5&lines=1&beat=3&hide=1": {"no answer", "no onward", "next@aria-disabled is"},
		"decode/#step=5&lines=1&beat=5&hide=1": {"answer is 6", "next@aria-disabled is true"},
		"decode/#step=5&beat=3&hide=1":         {"answer is 6"},
		ones(10):                               {"cells-after has 1 more", "no cells-before", "no overview"},
		ones(29):                               {"overview", "no exact", "no jump-zero"},
		ones(30):                               {"exact", "jump-modulus"},
		"bomb/#step=5&lines=1&beat=1":          {"no outcome"},
		"bomb/#step=5&lines=1":                 {"outcome is BEER!!"},
		"bomb/#code=1%3F2&step=2&src=go":       {"variables has g0okfalse"},
		"bomb/#code=1%3F2&step=2&src=cpp":      {"variables has gDIGITS.end()"},
	} {
		page := watched(t, address)
		for _, claim := range claims {
			if !holds(page, claim) {
				t.Errorf("%s: it is not so that %s", address, claim)
			}
		}
	}
}

func TestEachBeatHasASentenceOfItsOwn(t *testing.T) {
	for _, puzzle := range pages.Puzzles {
		for _, example := range puzzle.Examples {
			page := lab.NewPage(pages.Site(), puzzle.Path, example.Input(), say.EN)
			run := page.Instance().Run
			for _, k := range someSteps(run.Last()) {
				var sentences []say.Text
				for beat := range run.Beats(k, listing.Python) {
					sentence := run.Frame(page, lab.Moment{Step: k, Beat: beat}).Sentence
					if slices.Contains(sentences, sentence) {
						t.Errorf("%s, step %d says %q twice", example.Name.EN, k, sentence.EN)
					}
					sentences = append(sentences, sentence)
				}
				drawn := func(beat int) string {
					return ui.HTML(run.Frame(page, lab.Moment{Step: k, Beat: beat}).Picture, say.EN)
				}
				if k > 0 && drawn(1) == drawn(0) {
					t.Errorf("%s, step %d is whole from its first beat", example.Name.EN, k)
				}
			}
		}
	}
}

func TestOnlyWatchMarksTheLoopThatMissesZero(t *testing.T) {
	for _, n := range []string{"14", "64", "2002"} {
		page := lab.NewPage(pages.Site(), "repunit/", link.Of("n", n), say.EN)
		run := page.Instance().Run
		for _, shown := range []lab.Shown{lab.Whole, lab.Question, lab.Reads, lab.Result} {
			markup := ui.HTML(lab.FrameOf(page, run, run.Last(), shown).Picture, say.EN)
			if marked := strings.Contains(markup, ` loop"`) || strings.Contains(markup, "repeated"); marked != (shown == lab.Whole) {
				t.Errorf("n = %s, shown %d: marked is %v", n, shown, marked)
			}
		}
	}
}

func TestSavedBombSaysWhichGlyphsItShows(t *testing.T) {
	label := withTestID(watched(t, "bomb/#code=123456789&step=9"), "glyph-range")
	if label == nil || label.FirstChild.Data != "2–9/9" {
		t.Fatalf("the label is %+v", label)
	}
	for n := label; n != nil; n = n.Parent {
		if attributeOf(n, "data-unsaved") != "" {
			t.Errorf("it is left out with .%s", attributeOf(n, "class"))
		}
	}
}

func TestNoSentenceOfARepunitStepHasNumbersThatLookAlike(t *testing.T) {
	page := lab.NewPage(pages.Site(), "repunit/", link.Of("n", strings.Repeat("1", 19)), say.EN)
	run := page.Instance().Run
	for k := range run.Last() + 1 {
		for beat := range run.Beats(k, listing.Python) {
			if said := run.Frame(page, lab.Moment{Step: k, Beat: beat}).Sentence.In(say.EN); strings.Count(said, "1…1") > 1 {
				t.Errorf("step %d says %q", k, said)
			}
		}
	}
}
