package pages_test

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/say"
)

func TestGoldenLinks(t *testing.T) {
	golden, err := os.ReadFile("testdata/links.txt")
	if err != nil {
		t.Fatal(err)
	}
	var address string
	var page *html.Node
	for line := range strings.Lines(string(golden)) {
		switch claim := strings.TrimSpace(line); {
		case claim == "" || line[0] == '#':
		case line[0] != '\t':
			address = claim
			path, fragment, _ := strings.Cut(address, "#")
			if page, err = html.Parse(strings.NewReader(pages.Render(path, link.Parse(fragment), say.EN))); err != nil {
				t.Fatal(err)
			}
		case !holds(page, claim):
			t.Errorf("%s: it is not so that %s", address, claim)
		}
	}
}

func holds(page *html.Node, claim string) bool {
	if id, denied := strings.CutPrefix(claim, "no "); denied {
		return withTestID(page, id) == nil
	}
	subject, rest, _ := strings.Cut(claim, " ")
	verb, want, _ := strings.Cut(rest, " ")
	id, attribute, _ := strings.Cut(subject, "@")
	element := withTestID(page, id)
	if element == nil {
		return false
	}
	got := attributeOf(element, attribute)
	for n := range element.Descendants() {
		if attribute == "" && n.Type == html.TextNode {
			got += n.Data
		}
	}
	got = strings.Join(strings.Fields(got), " ")
	return verb == "" || verb == "is" && got == want || verb == "has" && strings.Contains(got, want)
}

func withTestID(page *html.Node, id string) *html.Node {
	for n := range page.Descendants() {
		if attributeOf(n, "data-testid") == id {
			return n
		}
	}
	return nil
}

func attributeOf(n *html.Node, name string) string {
	for _, attribute := range n.Attr {
		if attribute.Key == name {
			return attribute.Val
		}
	}
	return ""
}
