package pages_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
)

func clickIfThere(page *lab.Page, hook string) bool {
	defer page.Refresh()
	return ui.Dispatch(page.Draw(), hook, "click", browser.Event{})
}

func TestAnUnreadableValueIsDeletedOnlyOnceItWasSavedAsAFile(t *testing.T) {
	stored := store.Memory{"digitlab.first": "damaged", "digitlab.second": "damaged too"}
	store.Use(stored)
	store.Texts.At("digitlab.first").Get()
	page := lab.NewPage(pages.Site(), "decode/", link.State{}, say.EN)
	clickIfThere(page, "unreadable-save")
	store.Texts.At("digitlab.second").Get()
	if page.Refresh(); clickIfThere(page, "unreadable-delete") {
		t.Fatal("a value that is in no file can be deleted")
	}
	clickIfThere(page, "unreadable-save")
	if clickIfThere(page, "unreadable-delete"); len(stored) > 0 {
		t.Errorf("still stored: %q", stored)
	}
}

func TestTheListOfWhatIsStoredCountsEachValueOnce(t *testing.T) {
	store.Use(store.Memory{"digitlab.theme": "dark", "digitlab.results.roster.1": strings.Repeat("x", 3000), "another.site": "x"})
	page := lab.NewPage(pages.Site(), "decode/", link.State{}, say.EN)
	clickIfThere(page, "stored")
	want := `<dt>Your students&#39; hand-ins</dt><dd class="soft">3 KB</dd><dt>Settings</dt><dd class="soft">1 KB</dd></dl>`
	if _, list, _ := strings.Cut(ui.HTML(page.Draw(), say.EN), `data-testid="stored-list">`); !strings.HasPrefix(list, want) {
		t.Errorf("the list is %.200s", list)
	}
}

func TestLetterShortcutsAreSwitchedOffAndOn(t *testing.T) {
	stored := store.Memory{}
	store.Use(stored)
	page := lab.NewPage(pages.Site(), "decode/", link.State{}, say.EN)
	clickIfThere(page, "show-keys")
	for _, want := range []string{"off", ""} {
		if clickIfThere(page, "letter-keys"); stored["digitlab.letterkeys"] != want {
			t.Errorf("stored %q, want %q", stored, want)
		}
	}
}

// WebKit drops a text-decoration that gives more than its line, which leaves colour as the only cue.
func TestNoUnderlineIsStyledByTheShorthand(t *testing.T) {
	files, _ := filepath.Glob("../../static/css/*/*.css")
	if len(files) == 0 {
		t.Fatal("found no style files")
	}
	shorthand := regexp.MustCompile(`text-decoration: [\w-]+ [^;]+`)
	for _, file := range files {
		if css, err := os.ReadFile(file); err != nil || shorthand.Match(css) {
			t.Errorf("%s has %q (%v)", file, shorthand.Find(css), err)
		}
	}
}
