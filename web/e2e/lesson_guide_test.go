package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/web/chrome"
)

// projectorFaults is the JavaScript for what does not fit a projector, or cannot be read from the back row.
var projectorFaults = `(({scrollWidth, scrollHeight}) => [
	...scrollHeight > innerHeight || scrollWidth > innerWidth ? ["it takes " + scrollWidth + "x" + scrollHeight] : [],
	...[...document.querySelectorAll(".choice, .question-form .button, .question-verdict")].filter(e => e.getBoundingClientRect().bottom > innerHeight).map(e => e.textContent + " is cut off"), ...` + textUnder("18") + `,
])(document.documentElement)`

// stopFaultsOnAPhone is the JavaScript for what a phone's first screen of a stop does wrong.
var stopFaultsOnAPhone = `(box => Object.entries({
	"it scrolls sideways": document.documentElement.scrollWidth > innerWidth,
	"the picture starts below the top third": box("[data-picture]")?.top > innerHeight / 3,
	"the player or the Answer button is out of sight": box("[data-testid=player], [data-testid=question-answer]")?.bottom > innerHeight + 1,
	"the sentence is under the player": box("[data-testid=narration]")?.bottom > box("[data-testid=player]")?.top,
}).flatMap(([fault, found]) => found ? [fault] : []).concat(` + textUnder("12") + `))(selector => document.querySelector(selector)?.getBoundingClientRect())`

// textUnder is the JavaScript for the first few texts on the page that are smaller than so many pixels.
func textUnder(pixels string) string {
	return `(() => {
		const found = [];
		for (const texts = document.createTreeWalker(document.querySelector(".page"), NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
			const parent = texts.currentNode.parentElement;
			if (!texts.currentNode.data.trim() || !parent.checkVisibility() || parent.closest(".visually-hidden")) continue;
			const scale = parent.getScreenCTM?.(), size = parseFloat(getComputedStyle(parent).fontSize) * (scale ? Math.hypot(scale.c, scale.d) : 1);
			if (size + 0.05 < ` + pixels + `) found.push(texts.currentNode.data.slice(0, 20) + " is " + size.toFixed(1) + " px");
		}
		return found.slice(0, 4);
	})()`
}

func TestLessonStopsFitProjectorsAndPhones(t *testing.T) {
	fourLines := lesson.Lesson{Stops: []lesson.Stop{{Path: "bomb/", Prompt: "One\nTwo\nThree\nFour"}, {Path: "decode/", Prompt: "One\nTwo\nThree\nFour"}}}
	for _, path := range []string{"bomb/", "repunit/", "decode/", ""} {
		fourLines.Stops = append(fourLines.Stops, lesson.Stop{
			Path: path, Prompt: strings.Repeat("Look at the picture, and think it over. ", 5),
			Question: lesson.Question{Type: lesson.Choice, Choices: slices.Repeat([]string{"The remainder that was there before"}, 6), Right: "F", Why: "It comes back."},
		})
	}
	packed, _ := fourLines.Pack()
	for _, screen := range []struct {
		width, height   int
		present, faults string
	}{{1024, 768, "1", projectorFaults}, {1920, 1080, "1", projectorFaults}, {390, 664, "", stopFaultsOnAPhone}} {
		t.Run(fmt.Sprint(screen.width), func(t *testing.T) {
			t.Parallel()
			tab := newTab(t).Viewport(screen.width, screen.height).Open("classroom/")
			walk := func(name string, l lesson.Lesson, lang say.Lang) {
				onSite := stops.Of(lab.NewPage(pages.Site(), stops.Path, link.State{}, lang), l)
				for position := range len(l.Stops) + 2 {
					path, state := onSite.Address(name, position)
					tab.Go(path + "#" + state.Merge(link.Of("present", screen.present, "lang", string(lang))).String())
					check := func(when string) {
						if faults := chrome.Eval[[]string](tab, screen.faults); len(faults) > 0 {
							t.Errorf("%.8s %d in %s%s: %q", name, position, lang, when, faults)
						}
					}
					if check(""); screen.present != "" && onSite.At(position).Asks() {
						tab.Press("r")
						tab.Wait("question-verdict")
						check(", revealed")
					}
				}
			}
			for _, lang := range []say.Lang{say.EN, say.KO} {
				for _, plan := range plans.All {
					walk(plan.Name, plan.Lesson(lang), lang)
				}
			}
			if screen.present == "" { // A phone scrolls to so many choices.
				walk(packed, lesson.Lesson{Stops: fourLines.Stops[:2]}, say.EN)
			} else {
				walk(packed, fourLines, say.EN)
			}
		})
	}
}

func TestLessonsAreWalkedWithAClickerAlone(t *testing.T) {
	const mostPresses = 60
	tab := newTab(t).Viewport(1024, 768).Open("classroom/")
	var paged lesson.Lesson
	for _, address := range []string{"repunit/#view=explore&part=chart", "decode/#view=explore&code=" + strings.Repeat("1", 40), "bomb/#view=explore&part=flips", "decode/#view=bugs"} {
		path, fragment, _ := strings.Cut(address, "#")
		paged.Stops = append(paged.Stops, lesson.Stop{Path: path, State: link.Parse(fragment), Prompt: "Not Python"})
	}
	packed, _ := paged.Pack()
	for _, name := range []string{"bomb", "repunit", "dp", packed} {
		tab.Go("classroom/#present=1&lesson=" + name)
		for presses := 0; tab.Count("lesson-end") == 0; presses++ {
			if presses == mostPresses {
				t.Fatalf("the clicker is trapped at %s", tab.URL())
			}
			if tab.Press("PageDown"); tab.Count(".question-verdict, [data-testid=answer]") > 0 {
				t.Errorf("the clicker revealed the answer at %s", tab.URL())
			}
		}
		tab.Press("PageUp")
		tab.WaitContains("lesson-prompt", "Python")
	}
}

func TestLessonPageUpUndoesPageDown(t *testing.T) {
	tab := open(t, "bomb/#code=7314&step=3&hide=1&lesson=bomb&stop=7&present=1")
	tab.Press("PageDown")
	tab.WaitAttr("player", "data-step", "4")
	tab.Press("PageDown")
	tab.WaitText("lesson-count", "8 / 13")
	tab.Press("PageUp")
	tab.WaitText("lesson-count", "7 / 13")
	tab.WaitAttr("player", "data-step", "4")

	tab.Click("lesson-count")
	tab.Click("go-stop-7")
	tab.WaitAttr("player", "data-step", "0")
	tab.Click("lesson-count")
	tab.Click("lesson-leave")
	tab.WaitLink("bomb/#code=7314&hide=1&present=1")
}

func TestLessonAsksWhoIsThereAfterALinkAndNotAfterAReloadOrBack(t *testing.T) {
	const middle = "decode/#code=21012&view=predict&lesson=dp&stop=6"
	tab := open(t, "classroom/#lesson=dp")
	tab.Click("lesson-start")
	tab.Type("question-field", "4711")
	tab.Click("lesson-next")
	tab.WaitText("lesson-count", "2 / 12")
	tab.Reload()
	tab.Back()
	tab.WaitContains("question-verdict", "Not quite")

	tab.Go(middle).Wait("new-student")
	checkAccess(t, tab)
	tab.Reload()
	tab.DoubleClick("new-student")
	tab.Wait("predict")
	tab.Click("lesson-count")
	tab.Click("go-stop-1")
	tab.Wait("question-answer")
	tab.WaitText("question-field", "")

	other := tab.Sibling().Open("classroom/#lesson=dp")
	other.Click("lesson-start")
	other.WaitText("question-field", "4711")
}

func TestADoubleClickMovesOneStopAndPressesNothingElse(t *testing.T) {
	tab := open(t, "classroom/#lesson=dp&stop=10&view=stop")
	tab.DoubleClick("lesson-next")
	tab.WaitText("lesson-count", "11 / 12")
	tab.DoubleClick("lesson-back")
	tab.WaitText("lesson-count", "10 / 12")

	// The second half of a double click lands on a choice, as if the first had drawn that there.
	tab.Go("classroom/#lesson=dp&stop=7&view=stop&preview=1").Click("choice-A")
	tab.Do(chrome.Element("choice-B") + `.dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 2}))`)
	tab.Settle()
	tab.WaitFor(chrome.Element("choice-A") + `.ariaPressed === "true"`)
}

func TestLessonHandInGoesToTheShareSheet(t *testing.T) {
	tab := newTab(t).BeforeLoad(`navigator.share = async data => { window.shared = data.text; }`).Open("classroom/#lesson=dp&view=hand-in")
	link := handIn(tab, "Kim")
	tab.WaitContains("not-sent", "Not sent yet")
	tab.Click("hand-in-share")
	tab.WaitFor("window.shared === " + chrome.Quote(link))
}

// The repunit program number 4 goes wrong on 23 and on 29.
func TestBackShowsAStudentOnlyTheirOwnTry(t *testing.T) {
	t.Parallel()
	packed, _ := lesson.Lesson{Stops: []lesson.Stop{{Path: "bomb/"}, {Path: "repunit/", State: link.Of("view", "bugs", "bug", "4")}}}.Pack()
	tab := open(t, "classroom/#lesson="+packed)
	tab.Click("lesson-start")
	tab.Click("lesson-next")
	tryInput(tab, "23")
	tab.Wait("bug-fault")
	tab.Click("lesson-next")
	tab.Back()
	tab.WaitFor(chrome.Element("bug-input") + `?.value === "23"`)
	tab.Forward()

	// The next student has been at the stop, and has reloaded, before going back to the first one's link.
	tab.Click("next-student")
	tab.Click("lesson-next")
	tab.Wait("bug-input")
	tab.Reload()
	tab.Back()
	tab.Back()
	tab.Wait("next-student")
	tab.Back()
	tab.WaitFor(chrome.Element("bug-input") + `?.value === "" && !location.hash.includes("try=")`)
	if tab.Count("bug-fault") > 0 {
		t.Error("the second student is shown the fault that the first one found")
	}
}
