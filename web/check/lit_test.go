package check_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// dialect is how one language is made to tell what it does. A report prints a line with "@" and a tag,
// or with "@" and an expression's value.
type dialect struct {
	report string // a statement, given the text to print first and an expression
	end    string // of a statement
}

var dialects = map[listing.Language]dialect{
	listing.Python: {`print(%q, %s, "|", sep="")`, "; "},
	listing.Go:     {`fmt.Printf("%%s%%v|\n", %q, %s)`, "; "},
	listing.Java:   {`System.out.println(%q + (%s) + "|")`, "; "},
	listing.CPP:    {`cout << %q << (%s) << "|\n"`, "; "},
}

// guarded are the expressions that C++ can print, or evaluate at all, only in some states.
var guarded = map[string]string{
	"g":         `g == DIGITS.end() ? "DIGITS.end()" : "found"`,
	"g->second": `g == DIGITS.end() ? -1 : g->second`,
}

var (
	loopHead   = regexp.MustCompile(`^\s*(for|while)\b`)
	branchHead = regexp.MustCompile(`^\s*if\b`)
	returns    = regexp.MustCompile(`^\s*return\b`)
)

// reporting returns a listing that reports each tagged line as it runs it, with the values of the
// expressions watched there. A test or a return changes nothing, so it reports first. A loop reports
// at the start of each round, and any other line when it is done.
func reporting(l listing.Listing, watched map[string][]string) string {
	var source strings.Builder
	p, closeBrace := dialects[l.Language], false
	for i, line := range l.Lines {
		reports := fmt.Sprintf(p.report, "@line ", `"`+line.Tag+`"`) + p.end
		// Of several lines with one tag, the last has all their variables.
		if i+1 == len(l.Lines) || l.Lines[i+1].Tag != line.Tag {
			for _, name := range watched[line.Tag] {
				expression := name
				if safe, ok := guarded[name]; ok && l.Language == listing.CPP {
					expression = safe
				}
				reports += fmt.Sprintf(p.report, "@"+name+" ", expression) + p.end
			}
		}
		text := line.Text
		indent := text[:len(text)-len(strings.TrimLeft(text, " \t"))]
		switch {
		case line.Tag == "":
		case loopHead.MatchString(text) && line.Tag != "loop": // its one line of body reports for it
		case loopHead.MatchString(text):
			text += "\n" + indent + "    " + reports
		case branchHead.MatchString(text) || returns.MatchString(text):
			text = indent + reports + "\n" + text
		default:
			text += "\n" + indent + reports
		}
		if closeBrace {
			text, closeBrace = text+"}", false
		}
		if head := loopHead.MatchString(line.Text) || branchHead.MatchString(line.Text); head && line.Tag != "" && strings.HasSuffix(line.Text, ")") {
			text, closeBrace = text+" {", true
		}
		source.WriteString(text + "\n")
	}
	return source.String()
}

// ran is a line that ran, with the values of the expressions watched there.
type ran struct {
	tag    string
	values map[string]string
}

// linesRun reads a reporting listing's output. Lines with one tag in a row count once, with the last values.
func linesRun(output string) (lines []ran) {
	for report := range strings.Lines(output) {
		name, value, _ := strings.Cut(strings.TrimSuffix(strings.TrimRight(report, "\r\n"), "|"), " ")
		switch {
		case name == "@line" && (lines == nil || lines[len(lines)-1].tag != value):
			lines = append(lines, ran{value, map[string]string{}})
		case name != "@line" && strings.HasPrefix(name, "@"):
			lines[len(lines)-1].values[name[1:]] = value
		}
	}
	return lines
}

// allBeats returns a run's beats from first to last.
func allBeats(run lab.Run, language listing.Language) (beats []lab.Beat) {
	for k := range run.Last() + 1 {
		beats = append(beats, run.Beats(k, language)...)
	}
	return beats
}

// runsOf opens the puzzle's examples and some tricky inputs, each under the input as a judge gives it.
func (p puzzle) runsOf(t *testing.T) map[string]lab.Run {
	about, runs := p.page, map[string]lab.Run{}
	inputs := slices.Clone(p.probes.Tricky[:4])
	for _, example := range about.Examples {
		run := lab.NewPage(pages.Site(), about.Path, example.Input(), say.EN).Instance().Run
		if run.Last() <= 10_000 { // no listing could finish the walk of the 19-digit n
			inputs = append(inputs, judgeText(about, run))
		}
	}
	for _, input := range inputs {
		runs[input] = lab.NewPage(pages.Site(), about.Path, p.probes.Link(input), say.EN).Instance().Run
	}
	if len(runs) < len(about.Examples) {
		t.Fatalf("only %d runs", len(runs))
	}
	return runs
}

func judgeText(about *lab.Puzzle, run lab.Run) string {
	input := run.Input()
	if about.Key() != "bomb" {
		return input.Get(about.InputKeys[0])
	}
	display, _, _ := bomb.Parse(input.Get("code"))
	if input.Has("cells") {
		display, _ = bomb.ParseHex(input.Get("cells"))
	}
	return display.Stars()
}

// watchedIn lists, for each tag that ends a beat, the variables that such a beat shows.
func watchedIn(runs map[string]lab.Run, language listing.Language) map[string][]string {
	watched := map[string][]string{}
	for _, run := range runs {
		for _, beat := range allBeats(run, language) {
			for _, variable := range beat.Variables {
				if tag := reportingTag(beat); !slices.Contains(watched[tag], variable.Name) {
					watched[tag] = append(watched[tag], variable.Name)
				}
			}
		}
	}
	return watched
}

// reportingTag is the beat's last line at which its variables are in scope.
func reportingTag(beat lab.Beat) string {
	if last := beat.Lit[len(beat.Lit)-1]; last != "result" {
		return last
	}
	return beat.Lit[0]
}

func TestBeatsAreWhatEachListingDoes(t *testing.T) {
	for _, p := range puzzles() {
		runs := p.runsOf(t)
		for _, language := range listing.Languages {
			t.Run(p.Name+"/"+string(language), func(t *testing.T) {
				t.Parallel()
				solution := p.solution(language)
				program := listingtest.Build(t, reporting(solution, watchedIn(runs, language)), language)
				for input, run := range runs {
					result := program.Run(input+"\n", listingtest.Patience)
					if fault := firstParting(solution, allBeats(run, language), linesRun(result.Output)); fault != "" {
						t.Errorf("on %.40q: %s %s", input, fault, result.Errors)
					}
				}
			})
		}
	}
}

// firstParting says where beats first part from the lines that ran, if anywhere.
func firstParting(solution listing.Listing, beats []lab.Beat, lines []ran) string {
	for i, beat := range beats {
		lit := slices.DeleteFunc(slices.Clone(solution.Lines), func(line listing.Line) bool { return !slices.Contains(beat.Lit, line.Tag) })
		if len(lit) < 1 || len(lit) > 2 {
			return fmt.Sprintf("beat %d lights %d lines", i, len(lit))
		}
		for _, tag := range beat.Lit {
			if len(lines) == 0 || lines[0].tag != tag {
				return fmt.Sprintf("beat %d lights %s, but what runs next is %v", i, tag, lines[:min(len(lines), 1)])
			}
			for _, variable := range beat.Variables {
				if held := lines[0].values[variable.Name]; tag == reportingTag(beat) && held != strings.Trim(variable.Value, `"`) {
					return fmt.Sprintf("beat %d shows %s = %s, but after %s it is %q", i, variable.Name, variable.Value, tag, held)
				}
			}
			lines = lines[1:]
		}
	}
	if len(lines) > 0 {
		return fmt.Sprintf("%s runs after the last beat", lines[0].tag)
	}
	return ""
}
