package e2e

import (
	"testing"

	"github.com/digitlab/digitlab/app/pages"
)

func TestEveryPageStarts(t *testing.T) {
	tab := newTab(t)
	for _, page := range pages.All() {
		tab.Open(page.Path)
		if got := tab.Attr(":root", "data-root"); got != siteURL {
			t.Errorf("%s: the root is %q, want %q", page.Path, got, siteURL)
		}
		if got := tab.Count(".page"); got != 1 {
			t.Errorf("%s: %d pages in the document", page.Path, got)
		}
	}
}
