package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/web/chrome"
)

func ruleMove(move string) string { return `[data-move="` + move + `"]` }

// fillRule chooses the option with each digit's index in its blank.
func fillRule(tab *chrome.Tab, written string) {
	for blank, option := range written {
		tab.Do(fmt.Sprintf(`{const menu = %s; menu.value = "%c"; menu.dispatchEvent(new Event("input", {bubbles: true}))}`,
			chrome.Element(fmt.Sprint("rule-blank-", blank)), option))
	}
	tab.Settle()
}

func TestRuleSurvivesReloadBackAndAnotherTab(t *testing.T) {
	tab := open(t, "decode/#view=rule&stage=2")
	other := tab.Sibling().Open("decode/#view=rule&stage=2")
	tab.Front().DoubleClick(ruleMove("2"))
	tab.WaitContains(".rule-prompt", "YKD")
	if tab.Count("rule-reply") != 0 {
		t.Errorf("the double click answered the next question too: %s", tab.Text("rule-reply"))
	}
	other.Front().WaitContains(".rule-prompt", "YKD")
	other.Click("rule-show")
	tab.Front().WaitContains(".rule-prompt", "Take the D off")
	tab.Click(ruleMove("25"))
	tab.Reload()
	tab.WaitContains("rule-reply", "25 gives words such as BE")
	for _, move := range []string{"2511", "251", "dp[3]"} {
		tab.Click(ruleMove(move))
	}
	tab.Click("rule-next")
	fillRule(tab, "1110221")
	tab.Reload()
	tab.Click("rule-run")
	tab.WaitAttr("rule-stage-3", "data-work", "found")
	tab.Back()
	tab.WaitAttr("rule", "data-work", "shown")

	tab.Click("rule-stage-4")
	tab.Click("rule-run")
	tab.WaitAttr("rule-input", "data-input", "27")
	tab.Focus("rule-blank-5")
	tab.Press("ArrowUp")
	tab.Click("rule-run")
	tab.WaitAttr("rule", "data-work", "found")
}

func TestRuleLeadsToWatchAndMyCode(t *testing.T) {
	tab := open(t, "bomb/#view=rule&stage=4")
	tab.Click("rule-show")
	for _, view := range []string{"watch", "code"} {
		tab.Click("rule-to-" + view)
		tab.WaitAttr(".view", "data-view", view)
		tab.Back()
	}
}

func TestRuleByKeyboardAlone(t *testing.T) {
	tab := open(t, "repunit/#view=rule")
	tab.Type("rule-number", "4x")
	tab.Press("Enter")
	tab.WaitContains("rule-reply", "whole number")
	tab.Press("Backspace", "Enter", "Enter")
	// A wrong number stays selected, so the next one replaces it.
	tab.Press("2", "Enter")
	tab.WaitContains("rule-reply", "111 − 2 = 109")
	tab.Press("6", "Enter", "5", "Enter", "2", "0", "Enter")
	tab.WaitAttr("rule", "data-work", "found")
	tab.WaitFor(`document.activeElement.matches(".rule-reply")`)
	tab.Press("ArrowRight")
	tab.WaitAttr("rule", "data-stage", "2")
}

func TestRuleSaysWhenItCannotSave(t *testing.T) {
	tab := newTab(t).BeforeLoad(`Storage.prototype.setItem = function (key) { if (key.includes("rule")) throw new Error("full") }`).Open("bomb/#view=rule")
	tab.Click(ruleMove("4"))
	tab.Click(ruleMove("8"))
	tab.Wait("rule-number")
	tab.Wait("unsaved")
}

func TestRuleByClicker(t *testing.T) {
	tab := open(t, "bomb/#view=rule&stage=3&present=1")
	tab.Press("PageDown", "PageDown", "PageDown")
	tab.WaitContains("rule-summary", "O(n)")
	tab.Press("PageUp", "PageUp", "PageUp")
	tab.WaitAttr("rule", "data-stage", "3")
	tab.WaitContains(".rule-prompt", "Fill in each blank")
	tab.WaitAttr("rule-stage-4", "data-work", "shown")

	tab.Go(ruleLesson("decode/", 1, "Find them."))
	tab.Press("PageDown")
	tab.WaitAttr("rule", "data-stage", "2")
	tab.Press("PageUp")
	tab.WaitAttr("rule", "data-stage", "1")
	if tab.Count(".cut-word") != 0 {
		t.Error("passing a lesson's stop showed its words")
	}
}

// ruleLesson returns the link that presents a lesson of a stage and the next, at its first stop.
func ruleLesson(path string, stage int, prompt string) string {
	text := fmt.Sprintf("\"Rule\"\n%[1]s#view=rule&stage=%[2]d %[4]q\n%[1]s#view=rule&stage=%[3]d %[4]q", path, stage, stage%4+1, prompt)
	return fmt.Sprint(path, "#view=rule&stage=", stage, "&present=1&stop=1&lesson=", record.WithVersion(1, record.Pack(text)))
}

// ruleMisfits is the JavaScript for what leaves the screen or the picture, or is set under %d px.
const ruleMisfits = `(() => {
	const root = document.documentElement, faults = [], frame = document.querySelector(".rule-picture").getBoundingClientRect();
	if (root.scrollWidth > innerWidth) faults.push("scrolls sideways");
	const below = document.querySelector(".rule").getBoundingClientRect().bottom + scrollY - innerHeight;
	if (below > 1) faults.push("ends " + below + " px below the screen");
	for (const e of document.querySelectorAll(".rule *")) {
		if (!e.checkVisibility({visibilityProperty: true}) || e.closest("option")) continue;
		const box = e.getBoundingClientRect(), worded = e.matches("select") || [...e.childNodes].some(n => n.nodeType == 3 && n.data.trim());
		if (worded && parseFloat(getComputedStyle(e).fontSize) < %d) faults.push("small: " + e.textContent);
		const outside = Math.max(frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom);
		if ((worded || e.matches("button, rect")) && e.closest(".rule-picture") && outside > 1) faults.push(outside + " px outside: " + e.textContent);
	}
	return faults.slice(0, 3);
})()`

func TestRuleFitsAtEveryQuestion(t *testing.T) {
	t.Parallel()
	prompt := strings.Repeat("Work this out with your neighbour before anyone calls it out. ", 2)
	axe := axeScript(t)
	for _, screen := range []struct {
		width, height, least int
		language             string
		inLesson             bool
	}{{1280, 720, 12, "en", false}, {390, 664, 12, "ko", false}, {1024, 768, 18, "en", true}, {1920, 1080, 18, "ko", true}} {
		tab := newTab(t).Language(screen.language).Viewport(screen.width, screen.height).BeforeLoad(axe).Open("")
		for _, puzzle := range []struct {
			path, wrongRule string
			stages          int
		}{{"bomb/", "02120", 4}, {"repunit/", "0021201", 5}, {"decode/", "1110210", 5}} {
			for stage := 1; stage <= puzzle.stages; stage++ {
				check := func(scripts ...string) {
					for _, script := range append(scripts, fmt.Sprintf(ruleMisfits, screen.least)) {
						if faults := chrome.Eval[[]string](tab, script); len(faults) > 0 {
							t.Errorf("%v %s stage %d, at %.40q: %q", screen, puzzle.path, stage, tab.Text(".rule-talk"), faults)
						}
					}
				}
				if screen.inLesson {
					tab.Go(ruleLesson(puzzle.path, stage, prompt))
				} else {
					tab.Go(fmt.Sprint(puzzle.path, "#view=rule&stage=", stage))
				}
				for tab.Count(".rule[data-solved]") == 0 {
					check()
					guessWrongly(tab, puzzle.wrongRule)
					check()
					tab.Do(chrome.Element("rule-show") + ".click()")
					tab.Settle()
				}
				if screen.width == 1280 {
					check(axeViolations)
				} else {
					check()
				}
			}
		}
	}
}

// guessWrongly makes a move that is wrong at nearly every question.
func guessWrongly(tab *chrome.Tab, wrongRule string) {
	switch {
	case tab.Count("rule-number") > 0:
		tab.Type("rule-number", "9999")
		tab.Press("Enter")
	case tab.Count("rule-run") > 0:
		fillRule(tab, wrongRule)
		tab.Click("rule-run")
	default:
		tab.Click(`[data-move]:not([aria-disabled])`)
	}
}
