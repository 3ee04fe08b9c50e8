package e2e

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/web/chrome"
)

// submission is a listing on its way through the runner. A right one has no bug.
type submission struct {
	puzzle, bug string
	command     *exec.Cmd
	printed     []byte
}

func TestListingsReachTheirOwnDiagnosis(t *testing.T) {
	python := listingtest.Python(t)
	tab := open(t, "decode/#view=judge")
	tab.Click("check-run")
	name, content := tab.Downloaded("check-runner")
	script := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(script, content, 0o644); err != nil {
		t.Fatal(err)
	}

	var all []*submission
	submit := func(puzzle, bug string, l listing.Listing) {
		args := []string{script, puzzle, "--lang", "en"}
		// Only the programs that run out of time need wait for a limit that a busy machine might reach.
		if !slices.Contains([]string{"resets", "signed-64", "unsigned-64", "no-memo"}, bug) {
			args = append(args, "--time", "120")
		}
		args = slices.Concat(args, []string{"--"}, listingtest.Build(t, l.Text(), l.Language).Command)
		all = append(all, &submission{puzzle: puzzle, bug: bug, command: exec.Command(python, args...)})
	}
	for _, puzzle := range puzzlesWithBugs() {
		kit := puzzle.Bugs()
		submit(puzzle.About().Key(), "", listing.Load(puzzle.About().Listings, listing.Python))
		for _, bug := range kit.Bugs {
			submit(puzzle.About().Key(), bug.ID, kit.Listing(bug).Without(listing.Fix))
		}
	}
	var running sync.WaitGroup
	places := make(chan struct{}, 3)
	for _, s := range all {
		running.Go(func() {
			places <- struct{}{}
			s.printed, _ = s.command.Output() // the exit status is checked below
			<-places
		})
	}
	running.Wait()

	for _, s := range all {
		t.Logf("%s %s: %s", s.puzzle, s.bug, s.printed[bytes.LastIndexByte(bytes.TrimSpace(s.printed), '\n')+1:])
		if got, want := s.command.ProcessState.ExitCode(), min(len(s.bug), 1); got != want {
			t.Fatalf("%s %s: exit status %d, want %d, after:\n%s", s.puzzle, s.bug, got, want, s.printed)
		}
		tab.Go(s.puzzle + "/#view=judge&check=run").WaitGone("check-diagnosis")
		tab.Type("check-code", string(s.printed))
		if s.bug == "" {
			tab.WaitContains("check-passed", "All passed.")
			continue
		}
		tab.Wait("check-diagnosis")
		fits := chrome.Eval[[]string](tab, `[...document.querySelectorAll(".check-fit")].map(e => e.dataset.bug)`)
		if !slices.Equal(fits, []string{s.bug}) {
			t.Errorf("%s %s is diagnosed as %v, after:\n%s", s.puzzle, s.bug, fits, s.printed)
		}
	}
}

func TestDiagnosisLink(t *testing.T) {
	const takes06, printsSeven, readsOneLine = "D11R-0200-0000-0020-001S-FPR5", "D100-0222-2222-2222-22Y5-AKRD", "R101-0200-0222-2222-22R9-TQN4"
	tab := open(t, "decode/#view=judge&check="+takes06)
	tab.WaitText(".check-fit", "Your program behaves as if 06 were a letter.")
	tab.Click("check-bug")
	tab.WaitText("bug-fault", "if 1 <= two <= 26:")
	tab.Back()
	tab.Click("check-watch")
	tab.WaitLink("decode/#code=101")

	tab.Go("decode/#view=judge&check="+printsSeven).WaitContains("check-diagnosis", "No known mistake fits")
	tab.Click("check-watch")
	tab.WaitLink("decode/#code=0")

	tab.Go("decode/#view=judge&check="+readsOneLine).WaitContains("check-error", "another puzzle")
	tab.Click("check-elsewhere")
	tab.WaitContains("check-diagnosis", "passes alone")
	if got := tab.Copied("check-copy"); got != "3\n7\n" {
		t.Errorf("the failing input is copied as %q", got)
	}

	mistyped := strings.Replace(readsOneLine, "0", "8", 1)
	tab.Type("check-code", mistyped)
	tab.WaitContains("check-error", "characters is wrong")
	tab.WaitText("check-code", mistyped)
	if name, content := tab.Downloaded("check-pack"); name != "repunit-tests.zip" || !bytes.HasPrefix(content, []byte("PK")) {
		t.Errorf("the pack is %s, of %d bytes", name, len(content))
	}
}

func TestDiagnosisByHand(t *testing.T) {
	tab := newTab(t).Viewport(320, 640).Language("ko").Open("decode/#view=judge")
	tab.Click("check-hand")
	if got := tab.Copied("check-copy-12"); got != strings.Repeat("1", 5000)+"\n" {
		t.Errorf("the longest input is copied as %d characters", len(got))
	}
	tab.Type("check-out4", "1")
	tab.WaitContains("check-passed", "12개 중 1개")
	tab.Type("check-out9", "2")
	tab.WaitText(".check-fit", "06도 글자로 치는 프로그램처럼 동작합니다.")
	tab.WaitText("check-mark-9", "틀림")
	tab.Click("check-why-9")
	tab.WaitFor(`document.querySelector(".check-fit").getBoundingClientRect().bottom < innerHeight`)
	if chrome.Eval[bool](tab, "document.documentElement.scrollWidth > 320") {
		t.Error("the page scrolls sideways")
	}
	tab.WaitFor(`location.hash.includes("out9=2")`)
	tab.Reload()
	tab.WaitText("check-out9", "2")
	tab.Type("check-out5", "9")
	tab.WaitContains("check-diagnosis", "일치하는 것이 없습니다")

	tab.Click("check-clear")
	tab.Focus("check-end2")
	tab.Press("ArrowDown")
	tab.WaitContains("check-diagnosis", "2가지")
	tab.Type("check-out4", "1")
	tab.WaitAttr(".check-fit", "data-bug", "second-cell")

	tab.Go("bomb/#view=judge&check=hand").Focus("check-end8")
	tab.Press("ArrowDown")
	tab.WaitText("check-out8", "BEER!!")
	tab.WaitContains("check-diagnosis", "깨진 자리를 0으로")

	tab.Go("repunit/#view=judge&check=hand&end2=slow&out3=4").WaitAttr(".check-fit", "data-bug", "resets")
}
