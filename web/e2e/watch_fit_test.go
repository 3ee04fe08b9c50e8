package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/web/chrome"
)

// stageFault is the JavaScript for where the player stands, or else what is wrong with the stage. It
// takes the least size of text in pixels.
const stageFault = `(least => {
	const box = selector => document.querySelector(selector).getBoundingClientRect();
	const inside = (a, b) => a.top >= b.top - 1 && a.bottom <= b.bottom + 1 && a.left >= b.left - 1 && a.right <= b.right + 1;
	const spills = (parts, frame) => [...document.querySelectorAll(parts)].find(e => e.checkVisibility() && !inside(e.getBoundingClientRect(), box(frame)));
	const spilt = spills(".picture :is(.dp-cell, .segment, td, .formula > *, .dp-word, .dp-key, .dp-tools, .box, .repunit-check, .remainders, .pager)", ".picture")
		?? spills(".narration > *", ".narration") ?? spills(".player > *", ".player");
	if (spilt) return "spills: " + spilt.outerHTML.slice(0, 80);
	if (box(".watch .stage").bottom + scrollY > innerHeight + 1) return "the player ends at " + (box(".watch .stage").bottom + scrollY);
	for (const texts = document.createTreeWalker(document.querySelector(".watch"), NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
		const parent = texts.currentNode.parentElement;
		if (!texts.currentNode.data.trim() || !parent.checkVisibility() || parent.closest(".visually-hidden")) continue;
		const scale = parent.getScreenCTM?.(), size = parseFloat(getComputedStyle(parent).fontSize) * (scale ? Math.hypot(scale.c, scale.d) : 1);
		if (size < least - 0.05) return JSON.stringify(texts.currentNode.data.slice(0, 20)) + " is " + size.toFixed(1) + " px";
	}
	return "at " + Math.round(box(".watch .stage").bottom + scrollY);
})(%d)`

// hardRuns have the longest sentences and numbers that there are, at the steps that show them.
var hardRuns = map[string][]string{
	"bomb/#code=" + strings.Repeat("7", 64):                {"0", "20", "65"},
	"bomb/#code=1234567%3F&panel=cells":                    {"1&lines=1&beat=1", "8", "9"},
	"repunit/#n=9223372036854775783":                       {"0", "4000000000000000000", "9223372036854775782"},
	"repunit/#n=18446744073709551614":                      {"2&lines=1&beat=3", "18446744073709551615"},
	"repunit/#n=99989":                                     {"50"},
	"repunit/#n=997":                                       {"1", "166"},
	"repunit/#n=18":                                        {"0", "10"},
	"decode/#code=1111111111111111111":                     {"0", "5&lines=1&beat=4", "19"},
	"decode/#code=" + strings.Repeat("1", 1200) + "0":      {"0", "30", "1201"},
	"decode/#exact=1&code=" + strings.Repeat("1", 1200):    {"40", "1200"},
	"decode/#code=" + strings.Repeat("1", 40) + "30111111": {"42", "48"},
}

func TestWatchFitsItsScreenAndThePlayerStaysPut(t *testing.T) {
	prompt := strings.Repeat("Before the next step, say what it reads and what it writes. ", 4)
	for _, screen := range []struct {
		width, height, leastText int
		keys                     string
		prompted                 bool
	}{
		{1280, 720, 12, "", false}, {390, 664, 12, "", false},
		{1024, 768, 18, "&present=1", true}, {1024, 768, 18, "&present=1&program=1", false}, {1920, 1080, 18, "&present=1", true},
	} {
		t.Run(fmt.Sprint(screen.width, screen.keys), func(t *testing.T) {
			t.Parallel()
			tab, keys := newTab(t).Viewport(screen.width, screen.height).Open(""), screen.keys
			for run, steps := range hardRuns {
				if screen.prompted {
					path, fragment, _ := strings.Cut(run, "#")
					packed, err := lesson.Lesson{Title: "Fit", Stops: []lesson.Stop{{Path: path, State: link.Parse(fragment), Prompt: prompt}}}.Pack()
					if err != nil {
						t.Fatal(err)
					}
					keys = screen.keys + "&lesson=" + packed + "&stop=1"
				}
				for _, lang := range []string{"en", "ko"} {
					first := ""
					for _, k := range steps {
						tab.Go(run + keys + "&lang=" + lang + "&step=" + k)
						got := chrome.Eval[string](tab, fmt.Sprintf(stageFault, screen.leastText))
						if first == "" && strings.HasPrefix(got, "at ") {
							first = got
						}
						if got != first {
							t.Errorf("%s in %s, step %s: %s; at first %s", say.Short(run, 40), lang, k, got, first)
						}
					}
				}
			}
		})
	}
}
