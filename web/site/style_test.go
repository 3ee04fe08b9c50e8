package site

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func sheetOf(t *testing.T, view string) (string, error) {
	r := &release{source: t.TempDir()}
	r.check(Files{
		"static/css/base/breakpoints.css": []byte("@custom-media --phone (max-width: 40em); a { top: 0 }"),
		"static/css/views/new.css":        []byte(view),
	}.Write(r.source))
	sheet := r.styleSheet(func(string, string) bool { return true })
	return sheet, r.err
}

func TestANewFileJoinsItsLayerWithItsBreakpointsWrittenOut(t *testing.T) {
	const want = "@layer base{a{top:0}}@layer shell;@layer views{@media(max-width:40em){b{top:0}}}@layer puzzles;\n"
	if got, err := sheetOf(t, "@media (--phone) { b { top: 0 } }"); got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestOtherWidthsAndBrokenRulesAreRefused(t *testing.T) {
	for _, head := range []string{"@media (max-width: 40em)", "@media (--phone) and (width > 9em)", "@media (--tablet)", "a {"} {
		if _, err := sheetOf(t, head+" { b { top: 0 } }"); err == nil {
			t.Errorf("%s is accepted", head)
		}
	}
}

func TestEveryStyleFileIsInALayer(t *testing.T) {
	err := filepath.WalkDir("../../static/css", func(name string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !slices.Contains(layers, filepath.Base(filepath.Dir(name))) {
			t.Errorf("%s is in none of the folders %q", name, layers)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryLoaderSentenceIsTranslated(t *testing.T) {
	for name, text := range loaderWords {
		if text.EN == "" || text.KO == "" || text.EN == text.KO {
			t.Errorf("%s is not in both languages", name)
		}
	}
}

func TestAMissingFileFailsTheBuild(t *testing.T) {
	r := &release{source: t.TempDir(), files: Files{}}
	if r.addPictures(); r.err == nil || !strings.Contains(r.err.Error(), "icon-192.png") {
		t.Errorf("the first failure is %v", r.err)
	}
}
