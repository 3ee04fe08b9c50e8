package check_test

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/solvers/bomb"
)

var measureMutants = flag.Bool("mutants", false, "run every mutant of the twelve listings, which takes minutes")

// mutant is a listing with one line changed.
type mutant struct {
	line, source string
	at           int
}

var (
	operator = regexp.MustCompile(`\+\+|<<|>>|<\w+>+|<string, int>|[-+%<>=!:]=|&&|//|[-+*/%<>]`)
	swaps    = map[string][]string{
		"<": {"<=", ">"}, "<=": {"<", ">="}, ">": {">="}, "==": {"!="}, "!=": {"=="}, "&&": {"||"},
		"+": {"-"}, "-": {"+"}, "*": {"+"}, "/": {"*"}, "//": {"*"}, "%": {"*"}, "+=": {"=", "-="}, "%=": {"+="},
	}
	// truncations cut what each listing reads, as a buffer that is too short would.
	truncations = map[string]struct {
		read, cut string
		sizes     []int
	}{
		"bomb":    {"input()", "input()[:%d]", []int{7, 11, 15, 19, 23, 27, 30}},
		"repunit": {"sys.stdin.read().split()", "sys.stdin.read().split()[:%d]", []int{1, 2, 10, 20}},
		"decode":  {"input().strip()", "input().strip()[:%d]", []int{9, 18, 100, 1000, 1024, 4096, 4999}},
	}
)

// changes returns what may stand in for a token.
func changes(token listing.Token, inTable bool) (texts []string) {
	switch text := token.Text; {
	case token.Kind == listing.Number:
		n, _ := strconv.Atoi(strings.ReplaceAll(text, "_", ""))
		others := []int{n - 1, n + 1}
		if inTable {
			others = []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
		} else if n == 6 {
			others = append(others, 2, 3, 12)
		} else if n == 1_000_000 {
			others = append(others, 100_000, 10_000_000, 1_000_007, 1_000_000_007)
		}
		for _, other := range slices.DeleteFunc(others, func(other int) bool { return other == n }) {
			texts = append(texts, strconv.Itoa(other))
		}
	case token.Kind == listing.String && inTable:
		for cell := 1; cell < len(text)-1; cell += 7 {
			texts = append(texts, text[:cell]+string('*'+' '-rune(text[cell]))+text[cell+1:])
		}
	case token.Kind == listing.String:
		if other := strings.NewReplacer("BEER", "BOOM", "BOOM", "BEER", "0", "1").Replace(text); other != text {
			texts = append(texts, other)
		}
	case token.Kind == listing.Plain:
		for _, at := range operator.FindAllStringIndex(text, -1) {
			for _, other := range swaps[text[at[0]:at[1]]] {
				texts = append(texts, text[:at[0]]+other+text[at[1]:])
			}
		}
	}
	return texts
}

// mutants changes each number, operator, verdict and glyph in turn, and drops each tagged line.
func mutants(name string, l listing.Listing) (all []mutant) {
	for i, line := range l.Lines {
		add := func(text string) {
			lines := slices.Clone(l.Lines)
			lines[i].Text = text
			all = append(all, mutant{fmt.Sprintf("%d: %s", i+1, strings.TrimSpace(text)), listing.Listing{Lines: lines}.Text(), i})
		}
		if line.Tag != "" {
			add("")
		}
		before := ""
		for j, token := range line.Tokens {
			after := ""
			for _, later := range line.Tokens[j+1:] {
				after += later.Text
			}
			for _, text := range changes(token, strings.Contains(line.Text, `***`) || strings.Contains(line.Text, `*  *`)) {
				add(before + text + after)
			}
			before += token.Text
		}
		if t := truncations[name]; l.Language == listing.Python && strings.Contains(line.Text, t.read) {
			for _, size := range t.sizes {
				add(strings.Replace(line.Text, t.read, fmt.Sprintf(t.cut, size), 1))
			}
		}
	}
	return all
}

// wider are many more legal files than the pack has. A mutant that passes these too is taken to be a
// right program.
func (p puzzle) wider() []string {
	if p.Name == "repunit" {
		return []string{strings.Join(p.Small(), "\n")}
	}
	inputs, d := p.Small(), dice.New(*blindSeed+1, "mutants")
	for range 600 {
		if p.Name == "bomb" {
			display := make(bomb.Display, d.Between(2, 8))
			for i := range display {
				if display[i] = bomb.GlyphOf(d.Below(10)); d.OneIn(20) {
					display[i] = display[i].ToggleCell(d.Below(bomb.Cells))
				}
			}
			inputs = append(inputs, display.Stars())
			continue
		}
		code, length := "", d.Between(4, []int{10, 100, 5000}[d.Below(3)])
		for len(code) < length {
			code += strconv.Itoa(d.Between(1, 27))
		}
		inputs = append(inputs, code[:length])
	}
	return slices.DeleteFunc(inputs, func(input string) bool { return !p.probes.Legal(input) })
}

type tally struct{ caught, right, missed atomic.Int32 }

func (p puzzle) hunt(t *testing.T, language listing.Language, all []mutant, count *tally) {
	pack, wider := p.tests(p.probes.Tests), p.tests(p.wider())
	for _, m := range all {
		t.Run(m.line, func(t *testing.T) {
			t.Parallel()
			program, err := listingtest.TryBuild(t, m.source, language)
			if err != nil {
				return
			}
			const limit = 5 * time.Second
			start := time.Now()
			if i, _ := program.FirstFailure(t, pack, limit); i >= 0 {
				count.caught.Add(1)
				// A busy machine could pass for a loop that never ends, so these are listed.
				if time.Since(start) > limit {
					fmt.Printf("caught late: %s%s:%s\n", p.Name, language.Extension(), m.line)
				}
			} else if i, _ := program.FirstFailure(t, wider, listingtest.Patience); i < 0 {
				count.right.Add(1)
				fmt.Printf("still right: %s%s:%s\n", p.Name, language.Extension(), m.line)
			} else {
				count.missed.Add(1)
				t.Errorf("passes the pack, but fails on %.60q", wider[i].In)
			}
		})
	}
}

func TestPackCatchesMutants(t *testing.T) {
	if !*measureMutants {
		t.Skip("slow: make mutants")
	}
	var table []string
	for _, p := range puzzles() {
		for _, language := range listing.Languages {
			var count tally
			t.Run(p.Name+"/"+string(language), func(t *testing.T) { p.hunt(t, language, mutants(p.Name, p.solution(language)), &count) })
			table = append(table, fmt.Sprintf("%-8s %-7s caught %3d, missed %d, still right %2d",
				p.Name, language.Name(), count.caught.Load(), count.missed.Load(), count.right.Load()))
		}
	}
	fmt.Println(strings.Join(table, "\n"))
}
