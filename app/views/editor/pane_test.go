package editor

import (
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/store"
)

const (
	inPython = "s = input()\nprint(len(s))\n"
	inC      = "#include <stdio.h>\nint main() { puts(\"1\"); }\n"
)

type page struct {
	lab.Host
	state link.State
	pane  *Pane
}

func (h *page) State() link.State { return h.state }
func (h *page) Work() store.Key   { return store.Root }
func (h *page) Replace(state link.State) {
	h.state = state
	h.pane.Sync()
}

func openPane(fragment string) *Pane {
	h := &page{state: link.Parse(fragment)}
	h.pane = New(h, Options{Name: "decode", Linked: true, Starter: func(l listing.Language) string { return "start " + string(l) }})
	h.pane.Sync()
	return h.pane
}

func want(t *testing.T, p *Pane, language listing.Language, text string) {
	t.Helper()
	if p.Sync(); p.Language() != language || p.Text() != text {
		t.Errorf("the editor holds %s %q, want %s %q", p.Language(), p.Text(), language, text)
	}
}

func TestChangingTheLanguageLosesNoText(t *testing.T) {
	stored := store.Memory{}
	store.Use(stored)
	p := openPane("")
	if len(stored) > 0 {
		t.Errorf("opening wrote %v", stored)
	}
	p.edited(inPython)
	p.Pick(listing.Java)
	want(t, p, listing.Java, "start java")
	p.edited(inC)
	want(t, p, listing.CPP, inC)
	p.Pick(listing.C)
	want(t, p, listing.C, inC)
	want(t, openPane(""), listing.C, inC)
	want(t, openPane("src=python"), listing.Python, inPython)
	p.Pick(listing.Python)
	want(t, p, listing.Python, inPython)

	p.Replace(inC)
	p.Pick(listing.CPP)
	want(t, p, listing.CPP, inC)
}

func TestTheLastLanguageIsWhatWasWrittenInAndMovesNoOtherTab(t *testing.T) {
	store.Use(store.Memory{})
	first := openPane("")
	openPane("src=cpp").edited(inC)
	want(t, first, listing.Python, "start python")
	want(t, openPane(""), listing.CPP, inC)
}

func TestALinksProgramIsOnlyShownUntilEdited(t *testing.T) {
	store.Use(store.Memory{})
	openPane("").edited("print('mine')\n")
	p := openPane("src=go&source=" + Pack(inPython))
	want(t, p, listing.Python, inPython)
	want(t, openPane(""), listing.Python, "print('mine')\n")
	p.edited(inPython + "#")
	p.edited(inPython + "##")
	want(t, p, listing.Python, inPython+"##")
	if own := p.own(); p.FromLink() || !own.Replaced || !slices.Equal(own.Earlier, []string{"print('mine')\n"}) {
		t.Errorf("after two keys it keeps %+v", own)
	}
}

func TestInALessonTheLinksProgramIsTheStarter(t *testing.T) {
	store.Use(store.Memory{})
	stop := "lesson=dp&source=" + Pack(inC)
	p := openPane(stop)
	if want(t, p, listing.CPP, inC); p.FromLink() || p.Written() != "" {
		t.Errorf("the starter counts as a link's, or as the student's: %q", p.Written())
	}
	p.edited(inC + "//")
	want(t, openPane(stop), listing.CPP, inC+"//")
}

func TestStoredPrograms(t *testing.T) {
	const key, damaged = "digitlab.programs.decode", "1.program \"cut sh"
	store.Use(store.Memory{key: golden(t, "v1.kept")})
	if own := openPane("").own(); own.Now != sample || strings.Join(own.Earlier, "|") != "print(2)\n|pass" || !own.Replaced {
		t.Errorf("opened as %+v", own)
	}
	stored := store.Memory{key: damaged}
	store.Use(stored)
	openPane("").edited(inPython)
	if want(t, openPane(""), listing.Python, inPython); stored[key] != damaged {
		t.Errorf("the damaged program became %q", stored[key])
	}
}
