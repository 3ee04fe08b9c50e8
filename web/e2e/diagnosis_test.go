package e2e

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/web/chrome"
)

const (
	findingKinds  = `[...document.querySelectorAll("[data-testid=code-finding]")].map(e => e.dataset.kind).join(" ")`
	verdictInView = `(box => box.top >= 0 && box.bottom <= innerHeight)(document.querySelector(".report-head h2").getBoundingClientRect())`
)

func TestAProgramGoesFromTheRunnerToItsFindings(t *testing.T) {
	const twoSlips = `while True:
    n = int(input())
    r, k = 1 % n, 0
    while r:
        r, k = (r * 10 + 1) % n, k + 1
    print(k)`
	tab := open(t, "repunit/#view=judge&check=run")
	name, content := tab.Downloaded("check-runner")
	script := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(script, content, 0o644); err != nil {
		t.Fatal(err)
	}
	args := append([]string{script, "repunit", "--time", "120", "--"}, listingtest.Build(t, twoSlips, listing.Python).Command...)
	printed, _ := exec.Command(listingtest.Python(t), args...).Output() // it exits with 1

	tab.Type("check-code", string(printed))
	tab.WaitFor(findingKinds + ` == "reads-on offset"`)
	tab.WaitFor(`location.hash.includes("check=R3-")`)
	tab.Reload()
	tab.WaitAttr("check-diagnosis", "data-verdict", "crash")
	tab.Click("check-watch")
	tab.WaitLink("repunit/#n=1")
	tab.Back()
	tab.WaitFor(findingKinds + ` == "reads-on offset"`)
}

func TestDiagnosisLink(t *testing.T) {
	const takes06, readsOneLine = "D11R-0200-0000-0020-001S-FPR5", "R2-PDNAWMTCGA2GAMDAJA3GMSBEBYBABY5ABFAA"
	tab := open(t, "decode/#view=judge&check="+takes06)
	tab.Click("check-bug")
	tab.WaitFor(`location.hash.includes("view=bugs") && location.hash.includes("bug=2")`)

	tab.Go("decode/#view=judge&check="+readsOneLine).WaitContains("check-error", "another puzzle")
	tab.Click("check-elsewhere")
	tab.WaitContains("code-finding", "It answers 1 case")
	if got := tab.Copied("check-copy"); got != "3\n7\n" {
		t.Errorf("the failing input is copied as %q", got)
	}

	cut := readsOneLine[:30]
	tab.Type("check-code", cut)
	tab.WaitContains("check-error", "cut short")
	tab.WaitText("check-code", cut)
	if name, content := tab.Downloaded("check-pack"); name != "repunit-tests.zip" || !bytes.HasPrefix(content, []byte("PK")) {
		t.Errorf("the pack is %s, of %d bytes", name, len(content))
	}
}

func TestCheckGoesOnFromAnOldLinkToCheckPy(t *testing.T) {
	needPython(t)
	tab := open(t, "decode/#view=judge&check=run")
	if got := checkProgram(t, tab, below26); got != "wrong" {
		t.Errorf("the verdict is %q", got)
	}
	tab.Click("code-more")
	tab.Wait(".dialog .report-grid")
}

func TestDiagnosisByHand(t *testing.T) {
	tab := newTab(t).Viewport(320, 640).Language("ko").Open("decode/#view=code")
	answer := func(number, printed string) {
		tab.Click("check-mark-" + number)
		tab.Type("check-out", printed)
		tab.Press("Enter")
	}
	tab.Click("check-hand")
	tab.Click("check-mark-12")
	if got := tab.Copied("check-copy-input"); got != strings.Repeat("1", 5000)+"\n" {
		t.Errorf("the longest input is copied as %d characters", len(got))
	}
	answer("4", "1")
	tab.WaitContains("check-passed", "12개 중 1개")
	answer("3", "1")
	tab.WaitText("report-input", "01")
	tab.WaitContains("check-mark-3", "틀림")
	tab.WaitFor(verdictInView)
	if chrome.Eval[bool](tab, "document.documentElement.scrollWidth > 320") {
		t.Error("the page scrolls sideways")
	}
	tab.WaitFor(`location.hash.includes("out3=1")`)
	tab.Reload()
	tab.Click("check-mark-3")
	tab.WaitText("check-out", "1")
	tab.Click("check-clear")
	tab.WaitGone("check-diagnosis")
	tab.Back()
	tab.WaitText("report-input", "01")

	tab.Viewport(1280, 720).Go("bomb/#view=judge&check=hand").Click("check-mark-12")
	tab.DoubleClick("check-BEER")
	tab.WaitContains("check-passed", "11개 중 1개")
	answer("8", "BEER!!")
	tab.WaitText("report-input", "3?")
	tab.WaitFor(verdictInView)
}
