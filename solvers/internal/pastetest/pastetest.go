// Package pastetest holds what must be true of every puzzle's reader.
package pastetest

import (
	"errors"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/digitlab/digitlab/solvers/paste"
)

// Reader is a puzzle's Cases.
type Reader func(text string) *paste.Cases

// All reads to the end.
func All(cases *paste.Cases) (all []paste.Case) {
	for c, ok := cases.Next(); ok; c, ok = cases.Next() {
		all = append(all, c)
	}
	return all
}

func sameCase(a, b paste.Case) bool { return a.Text == b.Text && a.Answer == b.Answer }

// Pastes checks that a clean text gives the same cases after any mix of what pasting does to it.
func Pastes(t *testing.T, read Reader, clean string) {
	t.Helper()
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	changes := []func(string) string{
		replace("\n", "\n\n"),
		replace("\n", " \n"),
		func(s string) string { return "```text\n" + s + "```\n" },
		func(s string) string { return "\n예제 입력 1\nSample Input 1\n" + s },
		func(s string) string { return strings.TrimSuffix(s, "\n") },
		replace("\n", "\r\n"),
		replace("\r\n", "\r"),
		replace(" ", "\u00a0"),
		replace(" ", "\u3000"),
		replace("1", "１", "7", "７", "*", "＊"),
		replace("1", "\u200b1", "*", "*\u2060"),
	}
	encodings := []func(string) string{
		func(s string) string { return s },
		func(s string) string { return "\ufeff" + s },
		func(s string) string { return toUTF16(s, 0, 8) },
		func(s string) string { return toUTF16(s, 8, 0) },
	}
	want := All(read(clean))
	if len(want) == 0 {
		t.Fatalf("%q has no case", clean)
	}
	for chosen := range 1 << len(changes) {
		text := clean
		for i, change := range changes {
			if chosen>>i&1 == 1 {
				text = change(text)
			}
		}
		for _, encode := range encodings {
			cases := read(encode(text))
			if got := All(cases); !slices.EqualFunc(got, want, sameCase) || cases.Clean() != clean {
				t.Fatalf("%q gives %+v, %v", encode(text), got, cases.Err())
			}
			if cases.Repaired() != (text != clean && text+"\n" != clean) {
				t.Fatalf("%q: Repaired is %v", encode(text), cases.Repaired())
			}
		}
	}
}

func toUTF16(text string, firstShift, secondShift int) string {
	var bytes []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		bytes = append(bytes, byte(unit>>firstShift), byte(unit>>secondShift))
	}
	return string(bytes)
}

// Jumbles yields seeded random texts, made of a puzzle's pieces and of awkward ones.
func Jumbles(pieces ...string) iter.Seq[string] {
	awkward := []string{" ", " ", "\n", "\n", "\r", "\t", "\"", "“", "```", "=", "제목", "\u200b", "\u00a0", "１", "\xff", "\xfe", "\x00", "😀"}
	return func(yield func(string) bool) {
		d := rand.New(rand.NewPCG(1, 1))
		for range 20_000 {
			var text strings.Builder
			for range d.IntN(12) {
				from := pieces
				if d.IntN(3) == 0 {
					from = awkward
				}
				text.WriteString(from[d.IntN(len(from))])
			}
			if !yield(text.String()) {
				return
			}
		}
	}
}

// CheckError checks that an error is typed and points into the text, at the character it names.
func CheckError(t *testing.T, text string, err error) {
	t.Helper()
	var e *paste.Error
	if err != nil && !errors.As(err, &e) {
		t.Fatalf("%q: %v is no paste.Error", text, err)
	}
	if err == nil || e.Column == 0 {
		return
	}
	decoded, _ := paste.Decode(text)
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(decoded), "\n")
	if e.Line < 1 || e.Line > len(lines) || e.Column > len([]rune(lines[e.Line-1])) {
		t.Fatalf("%q: %v is outside the text", text, err)
	}
	if found := string([]rune(lines[e.Line-1])[e.Column-1]); e.Cause == paste.BadCharacter && found != e.Text {
		t.Fatalf("%q: %v names %q but points at %q", text, err, e.Text, found)
	}
}

// CheckCases reads any text, and checks its errors and that its clean form needs no more repair.
func CheckCases(t *testing.T, read Reader, text string) []paste.Case {
	t.Helper()
	cases := read(text)
	all := All(cases)
	CheckError(t, text, cases.Err())
	if (cases.Err() == nil) != (len(all) > 0) {
		t.Fatalf("%q has %d cases and the error %v", text, len(all), cases.Err())
	}
	good := len(all) > 0
	for _, c := range all {
		CheckError(t, text, c.Err)
		good = good && c.Err == nil
		if (c.Answer == "error") != (c.Err != nil) {
			t.Fatalf("%q: %+v", text, c)
		}
	}
	if again := read(cases.Clean()); good && (!slices.EqualFunc(All(again), all, sameCase) || again.Repaired()) {
		t.Fatalf("%q has the clean form %q, which reads differently", text, cases.Clean())
	}
	return all
}
