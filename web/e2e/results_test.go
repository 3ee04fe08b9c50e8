package e2e

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/web/chrome"
)

var (
	raceRounds = flag.Int("rounds", 1, "how many times the tests of racing tabs run")
	raceCold   = flag.Bool("cold", false, "whether the 20 racing tabs also load the site at once, which needs an idle machine")
)

// handInLink is for the lesson dp, with a number as the answer at its first stop, or with no answer.
func handInLink(attempt, name, given string) string {
	work := handin.Work{Attempt: attempt, Lesson: "dp-2", Name: name, Time: 1798676400}
	if given != "" {
		work.Answers = []handin.Answer{{Stop: 1, Given: given, Asked: 1, Done: true}}
	}
	if given == "5" {
		work.Answers[0].Right = 1
	}
	packed, _ := handin.HandIn{Work: work}.Pack()
	return "classroom/#result=" + packed
}

// wantTable compares the first cells of the totals and of each row, as many as are given.
func wantTable(t *testing.T, tab *chrome.Tab, want ...string) {
	t.Helper()
	got := chrome.Eval[[]string](tab, `[...document.querySelectorAll(".results-table :is(tbody, tfoot) tr")]
		.map(row => [...row.cells].map(cell => cell.innerText.replace(/\s+/g, " ")).join("|"))`)
	if !slices.EqualFunc(got, want, func(row, start string) bool { return strings.HasPrefix(row+"|", start+"|") }) {
		t.Errorf("the table is\n%s", strings.Join(got, "\n"))
	}
}

// openTogether has each tab go to its link at one moment, and waits until each has taken its hand-in.
func openTogether(tabs []*chrome.Tab, links []string) {
	moment := time.Now().Add(time.Duration(len(tabs)) * 50 * time.Millisecond).UnixMilli()
	for i, tab := range tabs {
		tab.Do(fmt.Sprintf("void setTimeout(() => location.href = %s, %d - Date.now())", chrome.Quote(siteURL+links[i]), moment))
	}
	for _, tab := range tabs {
		tab.Wait(".results-table .fresh")
	}
}

// Tabs that are already running write closer together than tabs that have yet to load.
func TestResultsTake20LinksOpenedAtOnce(t *testing.T) {
	first, tabs, links := open(t, "classroom/#view=results"), make([]*chrome.Tab, 20), make([]string, 20)
	for i := range tabs {
		tabs[i] = first.Sibling().Open("classroom/#view=results")
	}
	for round := range *raceRounds {
		first.Do("localStorage.clear()")
		for i, tab := range tabs {
			links[i] = handInLink(fmt.Sprint(round, "-", i), fmt.Sprint(i+1), "5")
			if tab.WaitGone("results-row"); *raceCold {
				chrome.Run(tab, chromedp.Navigate("about:blank"))
			}
		}
		openTogether(tabs, links)
		first.WaitText("results-count", "20 students, 20 hand-ins")
		if first.Reload(); first.Count("results-row") != 20 {
			t.Fatalf("round %d: %d rows are left after a reload", round+1, first.Count("results-row"))
		}
	}
}

const oldResults = `localStorage["digitlab.results"]`

// withOldResults opens Results with the four hand-ins that 632cbe6 stored in one value.
func withOldResults(t *testing.T) *chrome.Tab {
	stored, _ := readRecording(t, "testdata/release-632cbe6/teacher.txt")
	tab := newTab(t)
	storeOnce(tab, stored)
	return tab.Open("classroom/#view=results")
}

// wantOldResults reloads, and looks for those four hand-ins, and for others beside the one of the lesson dp.
func wantOldResults(tab *chrome.Tab, others int) {
	tab.Front().Go("classroom/#view=results&table=2-3.kq2wbxn9m").Reload()
	tab.WaitText("results-count", "3 students, 3 hand-ins")
	tab.Go("classroom/#view=results&table=1%EB%B0%98.dp-2").WaitContains("results-row", "김하늘")
	if others > 0 {
		tab.Go("classroom/#view=results&table=.dp-2").WaitContains("results-count", fmt.Sprint(others, " student"))
	}
}

func TestResultsAreMigratedByTwoTabsTogether(t *testing.T) {
	for round := range *raceRounds {
		t.Run(fmt.Sprint(round), func(t *testing.T) {
			first := withOldResults(t)
			second := first.Sibling().Open("classroom/#view=results")
			second.WaitFor(oldResults)
			openTogether([]*chrome.Tab{first, second}, []string{handInLink("a", "Ada", "5"), handInLink("b", "Bo", "4")})
			first.WaitFor("!" + oldResults)
			wantOldResults(first, 2)
		})
	}
}

func TestResultsAreMigratedWithTheStorageNearlyFull(t *testing.T) {
	tab := withOldResults(t)
	tab.Do(`localStorage.ballast = ""; for (let size = 1 << 22; size > 0; size >>= 1) try { localStorage.ballast += "x".repeat(size) } catch {}`)
	tab.Go(handInLink("a", "Ada", "5")).Wait("unsaved")
	tab.WaitContains("results-row", "Ada")
	wantOldResults(tab, 0)

	// This is room for the outline that each hand-in now has, but not for a second copy of them all.
	tab.Do(`localStorage.ballast = localStorage.ballast.slice(1.3 * ` + oldResults + `.length)`)
	tab.Go(handInLink("a", "Ada", "5")).WaitFor("!" + oldResults)
	tab.WaitGone("unsaved")
	wantOldResults(tab, 1)
}

func TestResultsFromNamesToABackupInAnotherBrowser(t *testing.T) {
	tab := newTab(t).BeforeLoad(`navigator.storage.persist = async () => window.askedToKeep = true`).Open(handInLink("a", "Kim", "5"))
	tab.WaitContains("results-not-sent", "not sent yet")
	tab.WaitFor("window.askedToKeep")
	tab.Type("results-input", strings.Join([]string{handInLink("b", "kim", ""), handInLink("c", "07", "4"), handInLink("d", "7", "4")}, "\n"))
	tab.Click("results-add")
	tab.WaitGone("results-not-sent")
	tab.WaitText("results-count", "4 students, 4 hand-ins")
	tab.WaitContains("results-mistake", "2 of 4 students")
	tab.WaitContains("results-alike", "1 more pair")
	tab.DoubleClick("results-apart")
	tab.WaitContains("results-alike", "kim")
	tab.Click("results-merge")
	tab.WaitGone("results-alike")

	tab.Click("results-roster")
	tab.Type("roster-input", "Kim")
	tab.Upload("roster-file", tempFile(t, "cp949.csv", []byte("\xb1\xe8\xb9\xce\xc1\xd8")))
	tab.WaitContains("roster-error", "CSV UTF-8")
	tab.WaitText("roster-input", "Kim")
	tab.Press("Escape")
	tab.Upload("results-file", tempFile(t, "class.csv", []byte("번호,이름\r\n3,Kim\r\n9,이서연\r\n")))
	tab.Click("results-as-roster")
	tab.WaitText("roster-read", "2 students 3 Kim · 9 이서연")
	checkAccess(t, tab)
	tab.Click("roster-save")
	check := func(tab *chrome.Tab) {
		tab.WaitText("results-missing", "Missing, 1 of 2 on the roster: 9 이서연")
		tab.WaitGone("results-alike")
		wantTable(t, tab, "Students right|1 of 3", "7 not on the roster|✗ 4", "07 not on the roster|✗ 4", "Kim hand-in 2|✓ 5", "kim hand-in 1, not counted|not tried")
	}
	check(tab)
	checkAccess(t, tab)
	_, backup := tab.Downloaded("results-backup")

	tab.Click("results-delete")
	tab.Reload()
	tab.WaitGone("results-row")
	tab.Click("results-deleted")
	tab.Click("results-put-back-1")
	check(tab)

	other := open(t, "classroom/#view=results")
	other.Upload("results-file", tempFile(t, "half.txt", backup[:len(backup)/2]))
	other.WaitContains("error", "cut short")
	other.Upload("results-file", tempFile(t, "form.csv", []byte(strings.Repeat("a,b\n", 1<<20+1))))
	other.WaitContains("error", "over 4 MiB. Split it")
	other.Upload("results-file", tempFile(t, "form.xlsx", []byte("PK\x03\x04\x14\x00")))
	other.WaitContains("error", "Save a spreadsheet as CSV")
	other.WaitFor("localStorage.length === 0")
	other.Upload("results-file", tempFile(t, "backup.txt", backup))
	other.WaitContains("results-report", "4 new hand-ins")
	other.Reload()
	check(other)
	other.Click("results-hide")
	other.WaitFor(`!/Kim|이서연/i.test(document.body.textContent)`)
}

func TestResultsKeepClassesApart(t *testing.T) {
	tab := open(t, "classroom/#view=results")
	for _, class := range []string{"1반", "2반"} {
		packed, _ := handin.HandIn{Work: handin.Work{Lesson: "dp-2", Name: "반장 " + class}}.Pack()
		tab.Type("results-input", "#result="+packed)
		tab.Type("results-class", class)
		tab.Click("results-add")
		tab.WaitContains("results-row", class)
	}
	tab.Do(`const list = document.querySelector("#results-tables"); list.selectedIndex = 1; list.dispatchEvent(new Event("input"))`)
	tab.WaitContains("results-row", "1반")
	tab.Reload()
	tab.WaitContains("results-row", "1반")
	tab.Click("results-rename")
	tab.Type("class-name", "2반")
	tab.Click("class-save")
	tab.WaitText("results-title", "A first dynamic program · 2반")
	tab.WaitContains("results-count", "2 students")

	tab.Click("tbody th button")
	tab.Click("results-remove")
	tab.WaitContains("results-row", "2반")
	tab.Click("results-add")
	tab.WaitContains("error", "No hand-in")
}

func TestResultsTake300Students(t *testing.T) {
	var text strings.Builder
	for student := range 300 {
		work := handin.Work{Lesson: "own", Name: fmt.Sprint(student + 1)}
		for stop := 1; stop <= 30; stop++ {
			work.Answers = append(work.Answers, handin.Answer{Stop: stop, Done: true, Right: (student + stop) % 3, Asked: 2})
		}
		packed, _ := handin.HandIn{Work: work}.Pack()
		text.WriteString("https://example.org/classroom/#result=" + packed + "\r\n")
	}
	tab := open(t, "classroom/#view=results")
	tab.Upload("results-file", tempFile(t, "form.csv", []byte(text.String())))
	tab.WaitContains("results-totals", "100 of 300")
	tab.WaitFor(`document.querySelectorAll("[data-testid=results-row]").length === 300`)
	tab.WaitText("tbody:last-child th", "300")
}
