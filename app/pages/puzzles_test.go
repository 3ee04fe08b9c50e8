package pages_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/puzzles"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func packageOf(puzzle *puzzles.Puzzle) string {
	return "github.com/digitlab/digitlab/app/puzzles/" + puzzle.Key()
}

// edges are inputs beyond the examples: the smallest, the largest, and those where a picture changes.
var edges = map[string][]string{
	"bomb/": {"code=0", "code=?", "code=7?", "cells=0000.7fff", "code=" + strings.Repeat("9", 64), "code=12&panel=cells"},
	"repunit/": {
		"n=1", "n=2", "n=3", "n=5", "n=10", "n=27", "n=28", "n=256", "n=999", "n=1000", "n=1001",
		"n=9223372036854775808", "n=18446744073709551614", "n=18446744073709551615",
	},
	"decode/": {
		"code=0", "code=1", "code=00", "code=10", "code=100", "code=2706", "code=" + strings.Repeat("1", 31), "code=" + strings.Repeat("1", 60) + "&exact=1",
		"code=" + strings.Repeat("12", 50_000), "code=" + strings.Repeat("12", 49_999) + "30&exact=1",
	},
}

func inputsOf(about *lab.Puzzle) []link.State {
	inputs := []link.State{about.Default}
	for _, example := range about.Examples {
		inputs = append(inputs, example.Input())
	}
	for _, fragment := range edges[about.Path] {
		inputs = append(inputs, link.Parse(fragment))
	}
	return inputs
}

func someSteps(last uint64) []uint64 {
	steps := []uint64{last / 2, last - 1, last}
	for k := range min(last, 12) {
		steps = append(steps, k)
	}
	return steps
}

// momentsOf lists every way to show a step.
func momentsOf(k uint64, beats int) []lab.Moment {
	moments := []lab.Moment{{Step: k, Shown: lab.Question}, {Step: k, Shown: lab.Reads}, {Step: k, Shown: lab.Result}}
	for beat := range beats {
		moments = append(moments, lab.Moment{Step: k, Beat: beat, Narrow: beat%2 == 1})
	}
	return moments
}

var unfilled = regexp.MustCompile(`\{\d|\{\p{Hangul}+/|&lt;/&gt;|</>|NaN|\x{fdd0}`)

func TestEveryStepIsWholeInBothLanguages(t *testing.T) {
	for _, puzzle := range pages.Puzzles {
		about := puzzle.Puzzle
		unlit := tagsOf(t, about)
		known := slices.Clone(unlit)
		for _, input := range inputsOf(about) {
			page := lab.NewPage(pages.Site(), about.Path, input, say.EN)
			name := about.Path + "#" + say.Short(input.String(), 40)
			if page.Instance().Run == nil {
				t.Fatalf("%s does not open", name)
			}
			for _, k := range someSteps(page.Instance().Run.Last()) {
				run := page.Instance().Run
				beats := run.Beats(k, listing.Python)
				for _, at := range momentsOf(k, len(beats)) {
					frame := run.Frame(page, at)
					drawn := ui.Div("", frame.Picture, ui.Say(frame.Sentence), ui.Say(run.Answer().Reason))
					if mark := unfilled.FindString(ui.HTML(drawn, say.EN) + ui.HTML(drawn, say.KO)); mark != "" || !hangul.MatchString(frame.Sentence.KO) {
						t.Errorf("%s, %+v: %q in %q", name, at, mark, frame.Sentence)
					}
				}
				for _, beat := range beats {
					for _, tag := range beat.Lit {
						if !slices.Contains(known, tag) {
							t.Errorf("%s, step %d lights %s, which no line is", name, k, tag)
						}
						unlit = slices.DeleteFunc(unlit, func(other string) bool { return other == tag })
					}
				}
			}
		}
		if len(unlit) > 0 {
			t.Errorf("%s: no step lights %v", about.Path, unlit)
		}
	}
}

func tagsOf(t *testing.T, about *lab.Puzzle) (tags []string) {
	for i, language := range listing.Languages {
		var own []string
		for _, line := range listing.Load(about.Listings, language).Lines {
			if line.Tag != "" {
				own = append(own, line.Tag)
			}
		}
		if own = slices.Compact(slices.Sorted(slices.Values(own))); i > 0 && !slices.Equal(own, tags) {
			t.Errorf("%s in %s has the tags %v, not %v", about.Path, language, own, tags)
		}
		tags = own
	}
	return tags
}

func TestStatementsSampleIsRight(t *testing.T) {
	for _, puzzle := range pages.Puzzles {
		judged := puzzle.Output
		if judged == nil {
			continue
		}
		statement, site := puzzle.Statement, ""
		if sites := judged.Judges; len(sites) > 0 {
			site = sites[0].Key
		}
		cases := judged.Cases(statement.SampleInput+"\n", site)
		var answers []string
		for c, ok := cases.Next(); ok; c, ok = cases.Next() {
			answers = append(answers, c.Answer)
		}
		if strings.Join(answers, "\n") != statement.SampleOutput || cases.Repaired() {
			t.Errorf("%s: the sample gives %q, repaired: %v", puzzle.Path, answers, cases.Repaired())
		}
	}
}

func TestEveryViewTakesEveryInput(t *testing.T) {
	site := pages.Site()
	for _, puzzle := range pages.Puzzles {
		about := puzzle.Puzzle
		key := about.InputKeys[0]
		inputs := append(inputsOf(about), link.Parse(key+"="), link.Of(key, "<b>{0}"), link.Of(key, strings.Repeat("1", 100_001)))
		for _, view := range site.RouteAt(puzzle.Path).Views {
			for _, input := range inputs {
				for _, lang := range []say.Lang{say.EN, say.KO} {
					markup := pages.Render(about.Path, input.With("view", view.Key).With("step", "2"), lang)
					if mark := unfilled.FindString(strings.ReplaceAll(markup, "&lt;b&gt;{0}", "")); mark != "" {
						t.Errorf("%s#%s in %s has %q", about.Path, say.Short(input.String(), 40), view.Key, mark)
					}
				}
			}
		}
	}
}
