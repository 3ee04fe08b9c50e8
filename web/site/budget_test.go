package site_test

import (
	"path"
	"testing"

	"github.com/digitlab/digitlab/app/listing/listingtest"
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

// The floor is the gzipped WASM of a one-button go-app page. The host is taken to compress nothing.
func TestBudgetOfAFirstVisit(t *testing.T) {
	built(t)
	button, err := floor.Build()
	if err != nil {
		t.Fatal(err)
	}
	check := func(what string, size int, budget float64) {
		t.Helper()
		least := float64(len(button[floor.WasmPath]))
		t.Logf("%s: %d bytes, %.3f times the floor; %.0f to spare", what, size, float64(size)/least, budget*least-float64(size))
		if float64(size) >= budget*least {
			t.Errorf("%s is over the budget of %v times the floor", what, budget)
		}
	}
	listingtest.Need(t, "xz")
	listingtest.Need(t, "npm")
	ready := sizeOf(t, "bomb/index.html", "assets/app.*.xz.bin", "assets/style.*.gz", "assets/go.*", "assets/xz.*")
	check("all until the page answers clicks", ready, 1.1)
	stored := sizeOf(t, "404.html", "index.html.gz", "*/index.html.gz", "sw.js", "manifest.json", "icon-*", "assets/go.*", "assets/xz.*")
	check("all of a first visit", ready+stored, 1.3)
}

func sizeOf(t *testing.T, patterns ...string) (size int) {
	t.Helper()
	for _, pattern := range patterns {
		before := size
		for name, content := range built(t) {
			if matches, _ := path.Match(pattern, name); matches {
				size += len(content)
			}
		}
		if size == before {
			t.Fatalf("the site has no %s", pattern)
		}
	}
	return size
}
