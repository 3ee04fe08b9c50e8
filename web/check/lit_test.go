package check_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/say"
)

// tracer is one line, put before a listing, that prints the number of each line that a function runs.
const tracer = `import sys; sys.settrace(t := lambda f, e, _: (e == "line" and print(f.f_lineno - 1, file=sys.stderr)) or t)` + "\n"

func TestStepsLightTheLinesThatReallyRun(t *testing.T) {
	for _, p := range puzzles() {
		solution := p.solution(listing.Python)
		program := listingtest.Build(t, tracer+solution.Text(), listing.Python)
		inputs := p.Tricky[:8]
		if p.Name == "repunit" {
			inputs = append(slices.Clone(inputs), "2", "12")
		}
		for _, input := range inputs {
			var ran []string
			for number := range strings.FieldsSeq(program.Run(input+"\n", listingtest.Patience).Errors) {
				var line int
				if _, err := fmt.Sscan(number, &line); err == nil && line > 0 && line <= len(solution.Lines) && solution.Lines[line-1].Tag != "" {
					ran = append(ran, solution.Lines[line-1].Tag)
				}
			}
			page := lab.NewPage(pages.Site(), p.page.About().Path, p.kit.Link(input), say.EN)
			var lit []string
			for k := range page.Problem().Run.Last() + 1 {
				tags := lab.FrameOf(page, page.Problem().Run, k, lab.Whole).Lit
				for _, line := range solution.Lines {
					if slices.Contains(tags, line.Tag) {
						lit = append(lit, line.Tag)
					}
				}
			}
			// A loop's head also runs once to find that it is over, which no step shows.
			isLoop := func(tag string) bool { return tag == "loop" }
			ran, lit = slices.Compact(slices.DeleteFunc(ran, isLoop)), slices.Compact(slices.DeleteFunc(lit, isLoop))
			if !slices.Equal(ran, lit) {
				t.Errorf("%s on %q runs\n%v\nbut the steps light\n%v", p.Name, input, ran, lit)
			}
		}
	}
}
