// Command work times one batch of cases with a solver. The benchmark builds it as WebAssembly.
//
// Its arguments are the puzzle and a file with a case on each line. It prints the answers and then
// the milliseconds of the first run and of the quickest, a line each. The first run includes the
// engine's compiling.
package main

import (
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/digitlab/digitlab/solvers/decode"
	"github.com/digitlab/digitlab/solvers/repunit"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: work repunit|decode FILE")
	}
	text, err := os.ReadFile(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	solve := lengths
	if os.Args[1] == "decode" {
		solve = counts
	}
	// The engine is still optimizing Go's own start-up, on threads that would compete with the batch.
	time.Sleep(200 * time.Millisecond)
	answers, first := solve(strings.Fields(string(text)))
	quickest := first
	for range 3 {
		_, took := solve(strings.Fields(string(text)))
		quickest = min(quickest, took)
	}
	fmt.Printf("%s\n%f\n%f\n", strings.Join(answers, "\n"), first.Seconds()*1000, quickest.Seconds()*1000)
}

func lengths(cases []string) ([]string, time.Duration) {
	numbers := make([]uint64, len(cases))
	for i, text := range cases {
		var err error
		if numbers[i], err = strconv.ParseUint(text, 10, 64); err != nil {
			log.Fatal(err)
		}
	}
	took := timed(func() {
		for i, n := range numbers {
			numbers[i], _ = repunit.Length(n)
		}
	})
	for i, length := range numbers {
		cases[i] = strconv.FormatUint(length, 10)
	}
	return cases, took
}

func counts(codes []string) ([]string, time.Duration) {
	return codes, timed(func() {
		for i, code := range codes {
			codes[i] = decode.CountExact(code)
		}
	})
}
