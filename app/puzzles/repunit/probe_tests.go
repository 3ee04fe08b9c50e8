package repunit

import (
	"slices"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/puzzles/repunit/mistakes"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// edgeNs are the first n whose answers pass 1,000, 1,024, 2,048, 4,096, 4,300, 5,000, 8,192 and 9,000,
// the n with the longest answer, repunits and powers of 3, and the largest n.
var edgeNs = []int{1017, 1033, 2063, 4099, 4327, 5021, 8219, 9011, 9967, 1111, 2187, 6561, 9901, 9973, 9991, 9993, 9997, 9999}

// firstTests are the test files of version 1. Result codes point into them, so they never change.
func firstTests() [][]string {
	const allBelow = 1000
	chosen := slices.Clone(edgeNs)
	for d := dice.New(1, "repunit/pack/1"); len(chosen) < 80; {
		if n := d.Between(allBelow, repunit.JudgeMax); n%2 != 0 && n%5 != 0 && !slices.Contains(chosen, n) {
			chosen = append(chosen, n)
		}
	}

	// The first files are tiny, so that one which fails only as a whole is easy to read. No file is
	// much more work than its longest case, so a right program that builds the repunit still passes.
	const mostCases, mostWork = 25, 100_000_000
	var files [][]string
	var work uint64
	for _, input := range mistakes.Catalog.Small() {
		n := int(valueOf(input))
		if n >= allBelow && !slices.Contains(chosen, n) {
			continue
		}
		length, _ := repunit.Length(uint64(n))
		work += length * length
		last := len(files) - 1
		if last < 0 || len(files[last]) == min(1<<min(last, 5), mostCases) || work > mostWork {
			files, work = append(files, nil), length*length
		}
		files[len(files)-1] = append(files[len(files)-1], input)
	}
	return files
}
