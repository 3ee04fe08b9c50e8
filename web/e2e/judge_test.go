package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/web/chrome"
)

func TestJudgeGivesExactOutputAndLinksEachCase(t *testing.T) {
	ones := strings.Repeat("1", 30)
	tab := open(t, "decode/#view=judge")
	tab.Type("judge-input", "25114\n"+ones+"\n0\n12\n")
	tab.WaitText("judge-output", "6\n346269\n0\n2")
	tab.Click("judge-spoj")
	tab.WaitText("judge-output", "6\n1346269")
	if name, content := tab.Downloaded("judge-download"); name != "decode.out" || string(content) != "6\n1346269\n" || tab.Copied("judge-copy") != string(content) {
		t.Errorf("downloaded %s: %q", name, content)
	}
	tab.Click(".case-rows li:nth-child(2) a")
	tab.WaitLink("decode/#code=" + ones + "&exact=1")
	tab.WaitText("answer", "1346269")
	tab.Back()
	tab.WaitContains("judge-input", ones)
}

func TestJudgePointsAtABadCaseAndOffersTheCleanForm(t *testing.T) {
	tab := open(t, "repunit/#view=judge")
	tab.Type("judge-input", "예제 입력 1\n9,901\n3 7x\n10007\n")
	tab.WaitText("judge-output", "12\n3\nerror\n10006")
	tab.WaitContains("error", "Line 3, column 4")
	tab.Click("judge-point")
	tab.WaitFor(`(f => f.value.slice(f.selectionStart, f.selectionEnd) == "x")(document.activeElement)`)
	tab.WaitContains("notice", "outside the judge's limits")
	tab.WaitGone("judge-clean")
	tab.Type("judge-input", "예제 입력 1\n9,901\n3 7\n10007\n")
	if clean := tab.Copied("judge-clean"); clean != "9901\n3\n7\n10007\n" {
		t.Errorf("the clean form is %q", clean)
	}
}

func TestJudgeOpensAndTakesDroppedFiles(t *testing.T) {
	tab := open(t, "bomb/#view=judge")
	write := func(content string) string {
		path := filepath.Join(t.TempDir(), "case.in")
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		return path
	}
	utf16 := "\xff\xfe" + strings.Join(strings.Split(strings.Repeat("  *   *\r\n", 5), ""), "\x00") + "\x00"
	tab.Upload("judge-file", write(utf16))
	tab.WaitText("judge-output", "BOOM!!")
	tab.WaitText("judge-input", strings.Repeat("  *   *\n", 5))

	tab.Upload("judge-file", write(strings.Repeat("*", 4<<20+1)))
	tab.WaitContains("error", "4 MiB")
	tab.WaitText("judge-input", strings.Repeat("  *   *\n", 5))

	tab.Do(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([` + chrome.Quote(starsOf18) + `], "case.in"));
		document.querySelector(".judge").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	}`)
	tab.WaitText("judge-output", "BEER!!")
	tab.Click("case")
	tab.WaitLink("bomb/#code=18")
}

func TestJudgeCancelsLongWorkAndGoesOn(t *testing.T) {
	tab := newTab(t).BeforeLoad(holdWork).Open("repunit/#view=judge")
	// Each of these is the product of two 32-bit primes, the slowest kind to factor.
	paste(tab, "judge-input", `"18446743979220271189\n".repeat(190000)`)
	tab.Wait("progress")
	tab.WaitAttr("judge-copy", "aria-disabled", "true")
	tab.Click("cancel")
	tab.WaitGone("progress")
	tab.Click("judge-resume")
	tab.Wait("progress")
	tab.Click("door-learn")
	tab.Click("next")
	waitStep(tab, 1)
}

func TestJudgeDrawsOnlyTheRowsInSight(t *testing.T) {
	tab := open(t, "repunit/#view=judge")
	paste(tab, "judge-input", `"7\n".repeat(99999) + "9901\n"`)
	tab.WaitContains(".judge", "100,000 cases")
	tab.WaitGone("progress")
	tab.Do(chrome.Element("cases") + `.scrollTop = 1e9`)
	tab.WaitContains(".case-rows li:last-child", "9901")
	if rows := tab.Count("case"); rows != 10 {
		t.Errorf("%d rows are drawn", rows)
	}
	if _, output := tab.Downloaded("judge-download"); string(output) != strings.Repeat("6\n", 99_999)+"12\n" {
		t.Errorf("the download has %d bytes", len(output))
	}
	tab.Click(".case-rows li:last-child a")
	tab.WaitText("answer", "12")
	tab.Back()
	tab.WaitContains(".case-rows li:last-child", "9901")
	tab.WaitFor(chrome.Element("cases") + `.scrollTop > 1e6`)
}

func TestJudgeLosesNoText(t *testing.T) {
	tab := open(t, "repunit/#view=judge")
	tab.Type("judge-input", "13\n")
	tab.DoubleClick("judge-clear")
	tab.WaitText("judge-input", "")
	tab.Click("judge-undo")
	tab.WaitText("judge-output", "6")

	tab.Type("judge-input", "")
	paste(tab, "judge-input", `"9901\n".repeat(3800)`)
	tab.WaitContains(".judge", "3,800 cases")
	tab.WaitFor(`localStorage["digitlab.judge.repunit"] == "1." + "9901\n".repeat(3800)`)
	tab.Reload()
	tab.WaitContains(".judge", "3,800 cases")
	paste(tab, "judge-input", `"7\n".repeat(2 << 20) + "7"`)
	tab.WaitContains("error", "4 MiB")
	tab.WaitContains(".judge", "3,800 cases")

	paste(tab, "judge-input", `"9901\n".repeat(110000)`)
	tab.WaitContains(".judge", "until this tab is closed")
	tab.Reload()
	tab.WaitContains(".judge", "110,000 cases")
	tab.Click("judge-clear")
	tab.Go("repunit/#view=judge").Reload()
	tab.WaitText("judge-output", "3\n6\n12")
}

func TestJudgeShowsWhereWithLineNumbers(t *testing.T) {
	tab := open(t, "repunit/#view=judge&text="+strings.Repeat("7%0A", 59)+"7x"+strings.Repeat("%0A7", 20))
	tab.Click("judge-point")
	tab.WaitContains(".judge-lines", "60")
	tab.WaitFor(`(field => field.scrollTop < 59 * 20 && 60 * 20 < field.scrollTop + field.clientHeight &&
		document.querySelector(".judge-lines").scrollTop == field.scrollTop)(` + chrome.Element("judge-input") + `)`)
}

func TestJudgeOffersToCheckAPastedProgram(t *testing.T) {
	tab := open(t, "decode/#view=judge")
	tab.Type("judge-input", "s = input()\nprint(len(s))\n")
	tab.WaitGone("judge-output")
	tab.Click("judge-as-program")
	tab.Wait("code-check")
	tab.WaitFor(`location.hash.includes("source=")`)
}
