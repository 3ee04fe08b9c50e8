package pages_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/job"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
)

type countingStorage struct{ uses int }

func (s *countingStorage) Load(string) string       { s.uses++; return "" }
func (s *countingStorage) Save(string, string) bool { s.uses++; return true }

func (s *countingStorage) Keys() []string { s.uses++; return nil }

// everyScreen returns a link to each view of each puzzle, and to screens that keep state or have jobs.
func everyScreen() []string {
	links := []string{
		"", "classroom/", "classroom/#view=worksheets&copies=2", "classroom/#lesson=dp", "decode/#lesson=dp&stop=2&present=1",
		"repunit/#view=explore&part=methods", "decode/#view=explore&part=recursion", "decode/#view=bugs&try=10",
		"decode/#view=judge&check=hand&out1=5", "bomb/#view=challenges&game=rounds", "bomb/#code=x", "bomb/#step=x&embed=1",
	}
	site := pages.Site()
	for _, puzzle := range pages.Puzzles {
		for _, view := range site.RouteAt(puzzle.Path).Views {
			links = append(links, puzzle.Path+"#step=2&view="+view.Key)
		}
	}
	return links
}

func TestDrawingChangesNothing(t *testing.T) {
	storage := &countingStorage{}
	store.Use(storage)
	for _, address := range everyScreen() {
		path, fragment, _ := strings.Cut(address, "#")
		page := lab.NewPage(pages.Site(), path, link.Parse(fragment), say.EN)
		state, uses, slices := page.State(), storage.uses, job.Slices()
		if first, second := ui.HTML(page.Draw(), say.EN), ui.HTML(page.Draw(), say.EN); first != second {
			t.Errorf("%s is drawn differently the second time", address)
		}
		if !page.State().Equal(state) || storage.uses != uses || job.Slices() != slices {
			t.Errorf("drawing %s touched the link, the storage or a job", address)
		}
	}
	if storage.uses == 0 || job.Slices() == 0 {
		t.Error("no Sync used the storage or a job, so this test would not notice a Draw that did")
	}
}

func TestTheManualNamesEveryLinkKey(t *testing.T) {
	manual, err := os.ReadFile("../../docs/links.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range link.Keys {
		if !regexp.MustCompile("[`#&]" + key.Name + "[`=]").Match(manual) {
			t.Errorf("docs/links.md does not name %s", key.Name)
		}
	}
}
