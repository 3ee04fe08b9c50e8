package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/web/chrome"
)

type paperSize struct{ width, height float64 }

var a4, letter = paperSize{8.27, 11.69}, paperSize{8.5, 11}

// printed saves the page as a PDF, and returns the file with the text of each page, less its spaces.
func printed(t *testing.T, tab *chrome.Tab, size paperSize) (file string, pages []string) {
	t.Helper()
	tab.WaitAttr("worksheets", "data-prepared", "1")
	pdf := chrome.Call(tab, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: size.width, PaperHeight: size.height})
	file = filepath.Join(t.TempDir(), "sheets.pdf")
	if err := os.WriteFile(file, pdf.Data, 0o600); err != nil {
		t.Fatal(err)
	}
	text, err := exec.Command(listingtest.Need(t, "pdftotext"), "-raw", file, "-").Output()
	if err != nil {
		t.Fatal(err)
	}
	return file, strings.Split(strings.TrimSuffix(strings.ReplaceAll(string(text), " ", ""), "\f"), "\f")
}

func TestWorksheetsPrintAPageEach(t *testing.T) {
	tab := newTab(t).Theme("dark").Open("classroom/")
	for _, c := range []struct{ keys, onSheet, inKey string }{
		{"puzzles=bomb&lang=en", "Name", "Sheet2"},
		{"puzzles=repunit&lang=en", "Name", "Sheet2"},
		{"puzzles=repunit&lang=ko", "이름", "2번학습지"},
		{"puzzles=bomb.decode&lang=ko", "이름", "2번학습지"},
		{"puzzles=bomb.repunit.decode&lang=en", "Name", "Sheet2"},
		{"puzzles=repunit&lang=en&ver=2", "Explain", "Sheet2"},
		{"puzzles=repunit&lang=ko&ver=2&own-repunit=949", "서술형", "2번학습지"},
		{"puzzles=bomb.repunit.decode&lang=en&ver=2", "Explain", "Sheet2"},
	} {
		tab.Go("classroom/#view=worksheets&level=3&copies=2&" + c.keys)
		for _, size := range []paperSize{a4, letter} {
			_, pages := printed(t, tab, size)
			if len(pages) != 3 || !strings.Contains(pages[1], c.onSheet) || !strings.Contains(pages[2], c.inKey) {
				t.Errorf("%s on %v: want two sheets and the key, got %d pages: %.60q", c.keys, size, len(pages), pages)
			}
		}
	}
}

func TestWorksheetCodeOpensItsExercise(t *testing.T) {
	tab := open(t, "classroom/#view=worksheets&puzzles=decode&copies=1&key=0")
	file, pages := printed(t, tab, a4)
	if err := exec.Command(listingtest.Need(t, "pdftoppm"), "-r", "200", "-gray", "-singlefile", file, file).Run(); err != nil {
		t.Fatal(err)
	}
	scanned, _ := exec.Command(listingtest.Need(t, "zbarimg"), "--quiet", "--raw", "--nodbus", file+".pgm").Output()
	links := strings.Fields(string(scanned))
	if len(pages) != 1 || len(links) != 4 {
		t.Fatalf("%d pages with the codes %q", len(pages), links)
	}
	key := chrome.Eval[string](tab, chrome.Element("sheet")+".textContent")
	for _, link := range links {
		tab.Go(strings.TrimPrefix(link, siteURL))
		if code := tab.Text("input"); len(code) != 6 || !strings.Contains(key, code) {
			t.Errorf("%s opens %s, which is not on the sheet", link, code)
		}
	}
}

func TestWorksheetForm(t *testing.T) {
	tab := open(t, "classroom/")
	tab.Click("view-worksheets")
	tab.Click("puzzle-bomb")
	tab.Click("level-2")
	tab.Type("seed", "77")
	tab.Type("copies", "41")
	tab.WaitContains("copies-fault", "1 to 40")
	tab.WaitAttr("print", "aria-disabled", "true")
	tab.Type("copies", "40")
	tab.WaitLink("classroom/#view=worksheets&puzzles=repunit.decode&copies=40&level=2&seed=77&ver=2")
	tab.WaitText("print", "Print 40 sheets")
	if sheets, keys := tab.Count("sheet"), tab.Count("key-sheet"); sheets != 40 || keys != 40 {
		t.Errorf("%d sheets, and %d in the key", sheets, keys)
	}
	tab.Click("next-sheet")
	tab.WaitContains(".leaf.shown", "Sheet 2Digitlab · Level 2 · Set 77")
	tab.Type("own-repunit", "7, 337")
	tab.WaitContains("own-repunit-fault", "336 steps")
	tab.WaitAttr("print", "aria-disabled", "true")
	tab.Type("own-repunit", "7, 9901")
	tab.Click("with-qr")
	tab.WaitText("print", "Print 40 sheets")
	tab.WaitContains(".leaf.shown", "that 9901 divides")
	tab.WaitGone(".exercise-check")
	tab.Do("window.print = () => document.body.dataset.printed = 1")
	tab.Click("print")
	tab.Wait("body[data-printed]")
}
