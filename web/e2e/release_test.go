package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/web/chrome"
)

// The files in testdata/release were recorded from the released site in a browser. Their links and
// stored values never change. A line at the margin is a link, or `stored KEY "VALUE"`. Under a link:
//
//	TARGET, no TARGET       it is on the page, or is not
//	SUBJECT is "TEXT"       a subject is a TARGET, a TARGET@ATTRIBUTE or one of subjects
//	SUBJECT has "A" "B"     these come in this order, and neither is part of a longer number
//	press KEY
//	reach "NAME" "TEXT"     the page has TEXT, at most a click on NAME away
//
// No link may show an error.
func TestReleaseStillOpens(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob("testdata/release/*.txt")
	if len(files) == 0 {
		t.Fatal("found no recordings")
	}
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txt"), func(t *testing.T) {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			tab := newTab(t)
			visit := tab.Open // the first link loads the site, and the rest take the quicker way
			for block := range strings.SplitSeq(strings.TrimSpace(string(text)), "\n\n") {
				lines := strings.Split(block, "\n")
				if strings.HasPrefix(block, "#") {
					storeBeforeLoad(t, tab, lines[1:])
					continue
				}
				t.Log(lines[0])
				visit(lines[0])
				visit = tab.Go
				for _, claim := range append(lines[1:], "no error") {
					checkReleased(t, tab, strings.TrimSpace(claim))
				}
			}
		})
	}
}

func storeBeforeLoad(t *testing.T, tab *chrome.Tab, lines []string) {
	for _, line := range lines {
		tab.BeforeLoad("localStorage[" + chrome.Quote(strings.Fields(line)[1]) + "] ??= " + chrome.Quote(quotedIn(t, line)[0]))
	}
}

// subjects is the JavaScript for the texts that are no single element's.
var subjects = map[string]string{
	"page": `(function text(node) {
		return node.matches?.("script, style") ? "" : node.matches?.("input, textarea") ? node.value : node.data ?? [...node.childNodes].map(text).join(" ");
	})(document.body)`,
	"links":    `[...document.links].map(a => a.hash).join(" ")`,
	"segments": `[...document.querySelectorAll("[data-testid^=segment-][aria-pressed=true]")].map(e => e.dataset.testid.slice(8)).sort().join(" ")`,
}

func checkReleased(t *testing.T, tab *chrome.Tab, claim string) {
	t.Helper()
	subject, rest, _ := strings.Cut(claim, " ")
	texts := quotedIn(t, rest)
	switch {
	case rest == "":
		tab.Wait(subject)
	case subject == "no":
		tab.WaitGone(rest)
	case subject == "press":
		tab.Press(rest)
	case subject == "address":
		tab.WaitLink(texts[0])
	case subject == "reach":
		tab.WaitValue(subjects["page"], claim, inOrder(texts[:1]))
		if !inOrder(texts[1:])(chrome.Eval[string](tab, subjects["page"])) {
			tab.Do(`[...document.querySelectorAll("a, button, summary")].find(e => e.textContent.includes(` + chrome.Quote(texts[0]) + `)).click()`)
		}
		tab.WaitValue(subjects["page"], claim, inOrder(texts[1:]))
	case strings.HasPrefix(rest, "is "):
		tab.WaitValue(scriptFor(subject), claim, func(got string) bool { return got == texts[0] })
	case strings.HasPrefix(rest, "has "):
		tab.WaitValue(scriptFor(subject), claim, inOrder(texts))
	default:
		t.Fatalf("cannot read the claim %s", claim)
	}
}

func scriptFor(subject string) string {
	if script, ok := subjects[subject]; ok {
		return script
	}
	if target, attribute, ok := strings.Cut(subject, "@"); ok {
		return chrome.Element(target) + ".getAttribute(" + chrome.Quote(attribute) + ")"
	}
	return chrome.TextOf(subject)
}

var quoted = regexp.MustCompile(`"(\\.|[^"\\])*"`)

func quotedIn(t *testing.T, line string) (texts []string) {
	for _, literal := range quoted.FindAllString(line, -1) {
		text, err := strconv.Unquote(literal)
		if err != nil {
			t.Fatalf("%s: %v", literal, err)
		}
		texts = append(texts, text)
	}
	return texts
}

func inOrder(texts []string) func(string) bool {
	pattern := `(?s)(^|\D)`
	for _, text := range texts {
		pattern += regexp.QuoteMeta(text) + `($|\D|\D.*\D)`
	}
	return regexp.MustCompile(pattern).MatchString
}
