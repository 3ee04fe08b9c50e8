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

// The files in testdata/release* were recorded from released sites in a browser. Their links, files and
// stored values never change. A line at the margin is a link, or `stored KEY "VALUE"`. Under a link:
//
//	TARGET, no TARGET       it is on the page, or is not
//	SUBJECT is "TEXT"       a subject is a TARGET, a TARGET@ATTRIBUTE or one of subjects
//	SUBJECT has "A" "B"     these come in this order, and neither is part of a longer number
//	press KEY, click TARGET, click-if-there TARGET
//	upload TARGET "FILE"    the file is in the folder files, beside the recording
//	reach "NAME" "TEXT"     the page has TEXT, at most a click on NAME away
//
// No link may show an error. Stored values must open again after a reload, in whatever form the
// first visit has left them.
func TestReleaseStillOpens(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob("testdata/release*/*.txt")
	if len(files) == 0 {
		t.Fatal("found no recordings")
	}
	for _, file := range files {
		t.Run(strings.TrimSuffix(strings.TrimPrefix(filepath.ToSlash(file), "testdata/"), ".txt"), func(t *testing.T) {
			stored, visits := readRecording(t, file)
			tab := newTab(t)
			storeOnce(tab, stored)
			replay(t, tab, file, visits, tab.Open)
			if len(stored) > 0 {
				tab.Reload()
				replay(t, tab, file, visits, tab.Go)
			}
		})
	}
}

// readRecording returns the stored values by key, and each link with the claims under it.
func readRecording(t *testing.T, file string) (stored map[string]string, visits [][]string) {
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	stored = map[string]string{}
	for block := range strings.SplitSeq(strings.TrimSpace(string(text)), "\n\n") {
		lines := strings.Split(block, "\n")
		if !strings.HasPrefix(block, "#") {
			visits = append(visits, lines)
			continue
		}
		for _, line := range lines[1:] {
			stored[strings.Fields(line)[1]] = quotedIn(t, line)[0]
		}
	}
	return stored, visits
}

// storeOnce fills the storage before the tab's first page loads.
func storeOnce(tab *chrome.Tab, stored map[string]string) {
	script := ""
	for key, value := range stored {
		script += "localStorage[" + chrome.Quote(key) + "] = " + chrome.Quote(value) + ";"
	}
	tab.BeforeLoad("if (location.host && !localStorage.filled) { localStorage.filled = 1;" + script + "}")
}

// replay opens the first link with visit, and the rest in the running app, which is quicker.
func replay(t *testing.T, tab *chrome.Tab, file string, visits [][]string, visit func(link string) *chrome.Tab) {
	for _, lines := range visits {
		t.Logf("%.100s", lines[0])
		visit(lines[0])
		visit = tab.Go
		for _, claim := range append(lines[1:], "no error") {
			checkReleased(t, tab, filepath.Join(filepath.Dir(file), "files"), strings.TrimSpace(claim))
		}
	}
}

// subjects is the JavaScript for the texts that are no single element's.
var subjects = map[string]string{
	"page": `(function text(node) {
		return node.matches?.("script, style") ? "" : node.matches?.("input, textarea") ? node.value : node.data ?? [...node.childNodes].map(text).join(" ");
	})(document.body)`,
	"program":  editorText,
	"links":    `[...document.links].map(a => a.hash).join(" ")`,
	"segments": `[...document.querySelectorAll("[data-testid^=segment-][aria-pressed=true]")].map(e => e.dataset.testid.slice(8)).sort().join(" ")`,
}

func checkReleased(t *testing.T, tab *chrome.Tab, files, claim string) {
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
	case subject == "click":
		tab.Click(rest)
	case subject == "click-if-there":
		if tab.Count(rest) > 0 {
			tab.Click(rest)
		}
	case subject == "upload":
		tab.Upload(strings.Fields(rest)[0], filepath.Join(files, texts[0]))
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
