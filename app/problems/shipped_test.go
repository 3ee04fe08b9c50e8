package problems

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/listing/listingtest"
)

const (
	mostLines  = 100
	leastAgree = 12 // tests that the slow solution must answer
	leastWrong = 3
)

func TestEveryFileIsShipped(t *testing.T) {
	if _, err := Bundle(); err != nil {
		t.Error(err)
	}
	for _, id := range strings.Fields("stairs sums tiles stars paths coins remainder matchsticks period") {
		if !slices.ContainsFunc(Shipped(), func(p *Problem) bool { return p.ID == id }) {
			t.Errorf("links to %s no longer open", id)
		}
	}
}

func TestShipped(t *testing.T) {
	for _, p := range Shipped() {
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			checkWords(t, p)
			made := askNatively(t, p, checkTests, "")
			if !made.fault.IsZero() {
				t.Fatal(made.fault.EN)
			}
			var tests []listingtest.Test
			for _, test := range made.tests {
				tests = append(tests, listingtest.Test{In: test.Input + "\n", Out: test.Output + "\n"})
			}
			count := map[string]int{}
			for _, s := range sectionsOf(t, p.ID) {
				count[s.kind]++
				t.Run(s.name, func(t *testing.T) { s.check(t, p, tests) })
			}
			if count["case"] == 0 || count["slow.py"] == 0 || count["right.py"] == 0 || count["right.cpp"] == 0 || count["wrong.py"] < leastWrong {
				t.Errorf("testdata/%s.txt needs a case, slow.py, right.py, right.cpp and %d of wrong.py, and has %v", p.ID, leastWrong, count)
			}
		})
	}
}

func checkWords(t *testing.T, p *Problem) {
	if strings.Trim(p.ID, "abcdefghijklmnopqrstuvwxyz0123456789_") != "" {
		t.Error("the file's name may have only a to z, digits and _")
	}
	if lines := strings.Count(p.File, "\n"); lines > mostLines {
		t.Errorf("the file has %d lines, and the limit is %d", lines, mostLines)
	}
	if !slices.Contains([]string{"bomb", "repunit", "decode"}, p.Follows) || p.Order < 1 || p.Like == "" || len(p.Hints) == 0 {
		t.Error("the file needs [follows] with bomb, repunit or decode, [order] with a number, [like] and [hint]")
	}
	if !strings.Contains(p.makers, "def validate(") {
		t.Error("the file needs validate()")
	}
	for _, words := range append(p.Hints, p.Title, p.Statement, p.Input, p.Output) {
		if words.EN == words.KO {
			t.Errorf("%q is in one language only", words.EN)
		}
	}
}

// section is a part of testdata/ID.txt, under a line such as "-- wrong.py forgets the modulus --".
type section struct{ kind, name, text string }

func sectionsOf(t *testing.T, id string) (sections []section) {
	file, err := os.ReadFile("testdata/" + id + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range strings.Split("\n"+string(file), "\n-- ")[1:] {
		name, text, _ := strings.Cut(part, " --\n")
		kind, _, _ := strings.Cut(name, " ")
		sections = append(sections, section{kind, name, strings.TrimRight(text, "\n")})
	}
	return sections
}

func (s section) check(t *testing.T, p *Problem, tests []listingtest.Test) {
	if s.kind == "case" {
		last := max(strings.LastIndex(s.text, "\n"), 0)
		if r := askNatively(t, p, answerOne, s.text[:last]); len(r.tests) != 1 || r.tests[0].Output != s.text[last+1:] {
			t.Errorf("for %q the problem gives %+v", s.text, r)
		}
		return
	}
	language := listing.Python
	if s.kind == "right.cpp" {
		language = listing.CPP
	}
	failed, printed := listingtest.Build(t, s.text, language).FirstFailure(t, tests, listingtest.Patience)
	switch {
	case s.kind == "wrong.py" && failed < 0:
		t.Error("it passes every test, so the problem needs one that catches it")
	case s.kind == "wrong.py":
		if !passesSome(t, s.text, tests, failed) {
			t.Error("it passes none of the first tests, so it is no plausible mistake")
		}
	case s.kind == "slow.py" && failed >= leastAgree && printed == "": // It has declined an input as too large.
	case failed >= 0:
		t.Errorf("on test %d, %.80q, it prints %q and the solution %q", failed+1, tests[failed].In, printed, tests[failed].Out)
	}
}

// passesSome tells a mistake from a program that cannot run at all.
func passesSome(t *testing.T, source string, tests []listingtest.Test, firstFailed int) bool {
	if firstFailed > 0 {
		return true
	}
	program := listingtest.Build(t, source, listing.Python)
	return slices.ContainsFunc(tests[:min(len(tests), leastAgree)], func(test listingtest.Test) bool {
		return program.Run(test.In, listingtest.Patience).Output == test.Out
	})
}
