package link_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/link"
)

func ExampleParse() {
	state := link.Parse("#code=25114&step=4")
	fmt.Println(state.Get("code"), state.With("step", "").With("src", "go"))
	// Output: 25114 code=25114&src=go
}

func TestMangledFragments(t *testing.T) {
	for fragment, want := range map[string]string{
		"#n=12%":        "12%",
		"#n=%zz%41":     "%zzA",
		"#n=a%26b":      "a&b",
		"#n=1+2":        "1+2",
		"#n=1&n=2":      "2",
		"#&&=&n==3":     "=3",
		"#n=%EF%BC%97":  "７",
		"#n=%FF":        "\ufffd",
		"#%6E=5&other%": "5",
	} {
		if got := link.Parse(fragment).Get("n"); got != want {
			t.Errorf("%s: n is %q, want %q", fragment, got, want)
		}
	}
}

func TestAStateIsNeverChangedInPlace(t *testing.T) {
	state := link.Of("a", "1", "b", "2")
	state.With("a", "9")
	state.Without("a")
	state.Merge(link.Of("b", "9", "c", "9"))
	if got := state.String(); got != "a=1&b=2" {
		t.Errorf("the state became %s", got)
	}
}

var chatSafe = regexp.MustCompile(`^([A-Za-z0-9._%=&-]*[A-Za-z0-9])?$`)

// checkFragment holds for any text, as a fragment and as a value. net/url is the other opinion.
func checkFragment(t *testing.T, text string) {
	state := link.Parse(text)
	if again := link.Parse(state.String()); !again.Equal(state) {
		t.Fatalf("%q is written as %q, which reads as %q", text, state, again)
	}
	value := strings.ToValidUTF8(text, "?")
	written := link.State{}.WithText("text", value).String()
	theirs, err := url.ParseQuery(written)
	if ours := link.Parse(written); err != nil || theirs.Get("text") != value || ours.Get("text") != value || !ours.Has("text") {
		t.Fatalf("the value %q is written as %q", value, written)
	}
	if !chatSafe.MatchString(written) || !chatSafe.MatchString(state.String()) {
		t.Fatalf("a chat app would cut %q or %q", written, state)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"", "#code=25114&step=4", "cells=7b6f.1249.", "n=12%", "%=%&%25", "a=가 나\n"} {
		f.Add(seed)
	}
	f.Fuzz(checkFragment)
}

func TestRandomFragmentsSurviveARoundTrip(t *testing.T) {
	pieces := []string{"#", "&", "=", "%", "%2", "%26", "%FF", ".", "-", "_", " ", "+", "n", "code", "7", "가", "\xff", "?"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		text := ""
		for range random.IntN(12) {
			text += pieces[random.IntN(len(pieces))]
		}
		checkFragment(t, text)
	}
}
