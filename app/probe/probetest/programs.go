// Package probetest has small Python programs with the diagnosis that each must get, and runs them.
package probetest

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/probe"
)

// Program is a Python program, right or wrong.
type Program struct {
	Name, Source string
	Verdict      string
	Kinds        []string // of its findings, in order
	// LongInts marks a program that fails only by Python's limit of 4,300 digits. Where that is lifted,
	// as in the page, it gets the warning "long-ints" instead of its Verdict and Kinds.
	LongInts bool
}

// Kit returns the kit that judges the program: LeetCode's for a bare class Solution.
func (p Program) Kit(kit *probe.Kit) *probe.Kit {
	if strings.Contains(p.Source, "class Solution") {
		return kit.LeetCode
	}
	return kit
}

// Programs returns those of a puzzle's testdata/slips, each of which starts "# expect: VERDICT KIND…",
// and its wrong Python listings, which have such a line each in slips/listings.txt.
func Programs(t testing.TB, puzzle string) (programs []Program) {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	testdata := filepath.Join(filepath.Dir(here), "..", "..", "puzzles", puzzle, "testdata")
	read := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	listings := "\n" + read(filepath.Join(testdata, "slips", "listings.txt"))
	paths, _ := filepath.Glob(filepath.Join(testdata, "*", "*.py")) // the pattern is sound
	for _, path := range paths {
		name, source := strings.TrimSuffix(filepath.Base(path), ".py"), read(path)
		var expected string
		switch filepath.Base(filepath.Dir(path)) {
		case "slips":
			expected = strings.TrimPrefix(source, "# expect:")
		case "wrong":
			_, expected, _ = strings.Cut(listings, "\n"+name+":")
			name = "listing-" + name
		default:
			continue
		}
		expected, _, _ = strings.Cut(expected, "\n")
		expected, longInts := strings.CutSuffix(expected, " (long ints)")
		words := strings.Fields(expected)
		if len(words) == 0 {
			t.Fatalf("%s has no expected verdict", path)
		}
		programs = append(programs, Program{name, source, words[0], words[1:], longInts})
	}
	return programs
}
