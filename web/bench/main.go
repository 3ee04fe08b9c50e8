// Command bench times the solvers as WebAssembly beside their peers, checks that the answers agree,
// and prints the ratios. It needs node and gp (Debian's nodejs and pari-gp).
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
)

func main() {
	rounds := flag.Int("rounds", 11, "times to run each side, of which the quickest counts")
	flag.Parse()
	log.SetFlags(0)
	if err := run(max(*rounds, 1)); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(rounds int) error {
	dir, err := os.MkdirTemp("", "digitlab-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	ours, err := buildWork(dir)
	if err != nil {
		return err
	}

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	defer table.Flush()
	fmt.Fprintln(table, "Work\tPeer\tTarget\tCold (peer / WASM, ms)\tWarm")
	for _, w := range workloads() {
		file := filepath.Join(dir, "cases.txt")
		if err := os.WriteFile(file, []byte(strings.Join(w.cases, "\n")+"\n"), 0o600); err != nil {
			return err
		}
		wasm, peer, err := race(w, ours, file, rounds)
		if err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
		fmt.Fprintf(table, "%s\t%s\t%g×\t%s\t", w.name, w.peer.name, w.target, ratio(wasm.cold, peer.cold, w.target))
		if w.coldOnly {
			fmt.Fprintln(table, "-")
		} else {
			fmt.Fprintln(table, ratio(wasm.warm, peer.warm, w.target))
		}
	}
	return nil
}

func ratio(wasm, peer, target float64) string {
	text := fmt.Sprintf("%.1f× (%.1f / %.1f)", peer/wasm, peer, wasm)
	if peer/wasm < target {
		text += " MISSED"
	}
	return text
}

// race runs the two sides in turn, each time in a new process, and returns their best times.
func race(w workload, ours contender, file string, rounds int) (wasm, peer timing, err error) {
	wasm, peer = timing{math.Inf(1), math.Inf(1)}, timing{math.Inf(1), math.Inf(1)}
	for range rounds {
		got, ourTime, err := ours.time(w.puzzle, file)
		if err != nil {
			return wasm, peer, err
		}
		want, peerTime, err := w.peer.time(w.puzzle, file)
		if err != nil {
			return wasm, peer, err
		}
		if len(got) != len(w.cases) || !slices.Equal(got, want) {
			return wasm, peer, fmt.Errorf("the answers differ from those of %s", w.peer.name)
		}
		wasm, peer = wasm.best(ourTime), peer.best(peerTime)
	}
	return wasm, peer, nil
}
