package site_test

import (
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/web/floor"
	"github.com/digitlab/digitlab/web/site"
)

// A page holds its style, so its own size is all that the first picture needs.
func TestBudgetOfTheFirstPicture(t *testing.T) {
	const budget = 40_000
	for _, page := range pages.All() {
		size := len(site.Gzip(built(t)[page.Path+"index.html"]))
		t.Logf("/%s: %d bytes gzipped", page.Path, size)
		if size > budget {
			t.Errorf("/%s is over the budget of %d", page.Path, budget)
		}
	}
}

func TestBudgetOfTheWasm(t *testing.T) {
	const budget = 1.3
	button, err := floor.Build(site.Stock)
	if err != nil {
		t.Fatal(err)
	}
	size, least := len(find(t, ".wasm.gz")), len(button[floor.WasmPath])
	ratio := float64(size) / float64(least)
	t.Logf("%d bytes gzipped, %.3f times the %d of one button; %.0f to spare", size, ratio, least, budget*float64(least)-float64(size))
	if ratio > budget {
		t.Errorf("the WASM is over the budget of %v times", budget)
	}
}

func find(t *testing.T, suffix string) []byte {
	t.Helper()
	for path, content := range built(t) {
		if strings.HasSuffix(path, suffix) {
			return content
		}
	}
	t.Fatalf("the site has no %s file", suffix)
	return nil
}
