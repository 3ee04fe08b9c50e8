// Package probetest has small Python programs with the diagnosis that each must get, and runs them.
package probetest

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// Program is a Python program, right or wrong.
type Program struct {
	Name, Source string
	Verdict      string
	Kinds        []string // of its findings, in order
	// LongInts marks a program that fails only by Python's limit of 4,300 digits. Where that is lifted,
	// as in the page, it gets the warning "long-ints" instead of its Verdict and Kinds.
	LongInts bool
	// PageOnly marks a program that needs the page's version of Python.
	PageOnly    bool
	Says, Never []string // words that its report must have, and must not
}

// Misstatements returns what is amiss in the words of the program's report.
func (p Program) Misstatements(report string) (amiss []string) {
	for _, words := range p.Says {
		if !strings.Contains(report, words) {
			amiss = append(amiss, "it does not say "+words)
		}
	}
	for _, words := range p.Never {
		if strings.Contains(report, words) {
			amiss = append(amiss, "it says "+words)
		}
	}
	return amiss
}

// Programs returns those of a puzzle's testdata/slips, and its wrong Python listings. Each of the first
// starts "# expect: VERDICT KIND…", and each of the others has such a line in slips/listings.txt.
// Lines "# says: WORDS" and "# never: WORDS" may follow.
func Programs(t testing.TB, puzzle string) (programs []Program) {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	folder := filepath.Join(filepath.Dir(here), "..", "..", "puzzles", puzzle)
	read := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	listings := read(filepath.Join(folder, "testdata", "slips", "listings.txt"))
	paths, _ := filepath.Glob(filepath.Join(folder, "*", "*", "*.py")) // the pattern is sound
	for _, path := range paths {
		name, source := strings.TrimSuffix(filepath.Base(path), ".py"), read(path)
		expected := linesAfter(source, "# expect: ")
		if filepath.Base(filepath.Dir(path)) == "wrong" {
			expected, name = linesAfter(listings, name+": "), "listing-"+name
		}
		if len(expected) != 1 {
			t.Fatalf("%s has no expected verdict", path)
		}
		line, remark, _ := strings.Cut(expected[0], " (")
		words := strings.Fields(line)
		programs = append(programs, Program{
			Name: name, Source: source, Verdict: words[0], Kinds: words[1:], LongInts: remark == "long ints)", PageOnly: remark == "in the page)",
			Says: linesAfter(source, "# says: "), Never: linesAfter(source, "# never: "),
		})
	}
	return programs
}

func linesAfter(text, start string) (rests []string) {
	for line := range strings.SplitSeq(text, "\n") {
		if rest, found := strings.CutPrefix(line, start); found {
			rests = append(rests, rest)
		}
	}
	return rests
}
