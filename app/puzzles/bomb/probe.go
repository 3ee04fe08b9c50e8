package bomb

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/digitlab/digitlab/app/cases"
	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/puzzles/bomb/mistakes"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// These displays are the probes that follow a failure. About half of the numbers are multiples of 6,
// since few mistakes show on any other.
const (
	longNumbers = "102 314 558 729 1236 4075 8904 25716 63010 390852 471128 5208714 9163472 70345986 18273654 24681352 " +
		"132 405 874 996 3078 5612 7140 9453 10284 48620 86952 137946 602518 759330 2950614 6417285 8031762 31415928 52706143 94857210"
	brokenNumbers = "?6 6? 0? 1? ?2 ?4 1?2 3?1 12? 2? 3? ?0 9? 4? ?3 ?8 2?4 6?5 ?18 5?0 24?7 1?14 ??"
)

//go:embed tests.txt
var testsText string

var probeJudges = sync.OnceValue(func() probe.Judges {
	firstTests := probe.TestFiles(testsText)
	for i, test := range firstTests {
		firstTests[i] = strings.NewReplacer("/", "\n", ".", " ").Replace(test)
	}
	j := &probe.Judge{
		Rules: probe.Baekjoon, Spec: spec, Sample: starsOf("1428")[0], Starter: "rows = [input() for _ in range(5)]\n\n",
		Tests: slices.DeleteFunc(slices.Clone(firstTests), isZeros), Random: randomDisplay,
		Legal: func(stars string) bool { return spec.Legal(stars) && !isZeros(stars) },
		Covers: []say.Text{
			{EN: "It reads all ten digits, and is right on every number of two.", KO: "숫자 열 개를 모두 읽고, 두 자리 수를 모두 맞힙니다."},
			{EN: "It spots a broken glyph in any place, even one that is a single cell off.", KO: "깨진 자리가 어디에 있든, 한 칸만 달라도 찾아냅니다."},
			{EN: "It tests the whole number, at every length up to 8.", KO: "8자리까지의 모든 길이에서 수 전체를 판정합니다."},
		},
		Probes: probe.Probes{
			Tricky: starsOf("00 03 06 12 16 18 21 3? ?6 3?6 0057 98765424"),
			Letter: 'B', FirstTests: firstTests, Catalog: mistakes.Catalog,
			Outputs: []string{verdictWord(true), verdictWord(false)}, Text: digitsOf, Why: whyVerdict,
			Smaller: func(stars string, done func([]string)) { done(smallerDisplays(stars)) },
			AtLeast: say.Text{EN: "displays of {0} or more glyphs", KO: "{0}자리 이상의 입력"},
			AtMost:  say.Text{EN: "displays of up to {0} glyphs", KO: "{0}자리 이하의 입력"},
			Classes: displayClasses, Kinds: bombKinds, Diagnose: diagnose, Picture: failingDisplay,
		},
	}
	others, nearMisses := starsOf(longNumbers+" "+brokenNumbers), probe.Filter(j.Tests, startsWithNearMiss)
	for _, stars := range slices.Concat(starsOf("30 38 90 93 12 25"), twoDigitNumbers()[1:], others, nearMisses) {
		if !slices.Contains(j.Quick, stars) {
			j.Quick = append(j.Quick, stars)
		}
	}
	return probe.Judges{j}
})

// randomDisplay is a multiple of 6 half of the time, and has a broken glyph a third of the time.
func randomDisplay(d *dice.Dice) string {
	display := displayOf(say.N(100_000_000 + d.Below(100_000_000))[d.Between(1, 7):])
	if last := len(display) - 1; d.OneIn(2) {
		display = display.With(last, bomb.GlyphOf((6-bomb.Solve(display.With(last, bomb.GlyphOf(0))).Remainder)%6))
	}
	for at := d.Below(len(display)); d.OneIn(3); at = d.Below(len(display)) {
		display[at] = [...]bomb.Glyph{bomb.Unknown, display[at].ToggleCell(d.Below(bomb.Cells)), bomb.Glyph(d.Below(1 << bomb.Cells))}[d.Below(3)]
	}
	return display.Stars()
}

var twoDigitNumbers = sync.OnceValue(func() []string { return starsOf(strings.Join(cases.Strings("0123456789", 2, 2), " ")) })

// isZeros finds what no judge gives: the problem promises that a valid code is above zero.
func isZeros(stars string) bool { return strings.Trim(digitsOf(stars), "0") == "" }

// isNearMiss reports whether a glyph is one cell away from a digit, and is not the usual broken one.
func isNearMiss(glyph bomb.Glyph) bool {
	_, differing := glyph.Nearest()
	return differing.Count() == 1 && glyph != bomb.Unknown
}

func startsWithNearMiss(stars string) bool { return isNearMiss(bomb.FromStars(stars)[0]) }

func hasBroken(stars string) bool { return strings.Contains(digitsOf(stars), "?") }

func hasLeadingSpace(stars string) bool  { return strings.Contains("\n"+stars, "\n ") }
func hasTrailingSpace(stars string) bool { return strings.Contains(stars+"\n", " \n") }

func smallerDisplays(stars string) (inputs []string) {
	display := bomb.FromStars(stars)
	for i := range display {
		inputs = append(inputs, slices.Concat(display[:i], display[i+1:]).Stars(), display.With(i, bomb.GlyphOf(0)).Stars())
	}
	return inputs
}

func whyVerdict(stars string) say.Text {
	verdict := bomb.Solve(bomb.FromStars(stars))
	if verdict.Broken >= 0 {
		return say.Text{EN: "Glyph {0} is no digit.", KO: "{0}번째 자리가 숫자가 아닙니다."}.With(say.N(verdict.Broken + 1))
	}
	return say.Same(division(verdict) + ".")
}

var (
	dropsSpaces   = []string{"strip()", "split()", "trim()", "cin >>", "cin>>", `"%s"`, "next()", "nextToken()"}
	keepSpaces    = say.Text{EN: "Spaces are part of the picture. Do not strip or split the rows.", KO: "공백도 그림의 일부입니다. 줄의 공백을 지우거나 공백으로 나누지 마세요."}
	brokenGoesOff = say.Text{EN: "One broken glyph means BOOM!!, whatever the others show.", KO: "깨진 자리가 하나라도 있으면 나머지와 상관없이 BOOM!!입니다."}
)

var displayClasses = []probe.Class{
	{
		Key: "all-broken", Hint: brokenGoesOff,
		Name: say.Text{EN: "displays with no digit at all", KO: "모든 자리가 깨진 입력"},
		Has:  func(stars string) bool { return strings.Trim(digitsOf(stars), "?") == "" },
	},
	{
		Key: "broken", Hint: brokenGoesOff,
		Name: say.Text{EN: "displays with a broken glyph", KO: "깨진 자리가 있는 입력"},
		Has:  hasBroken,
	},
	{
		Key: "leading-space", Hint: keepSpaces, Signs: dropsSpaces,
		Name: say.Text{EN: "displays where a row starts with a space", KO: "공백으로 시작하는 줄이 있는 입력"},
		Has:  hasLeadingSpace,
	},
	{
		Key: "trailing-space", Hint: keepSpaces, Signs: dropsSpaces,
		Name: say.Text{EN: "displays where a row ends with a space", KO: "공백으로 끝나는 줄이 있는 입력"},
		Has:  hasTrailingSpace,
	},
	{
		Key: "edge-space", Hint: keepSpaces, Signs: dropsSpaces,
		Name: say.Text{EN: "displays where a row starts or ends with a space", KO: "줄의 맨 앞이나 맨 뒤가 공백인 입력"},
		Has:  func(stars string) bool { return hasLeadingSpace(stars) || hasTrailingSpace(stars) },
	},
	{
		Key:  "leading-zero",
		Name: say.Text{EN: "numbers that start with 0", KO: "0으로 시작하는 수"},
		Hint: say.Text{EN: "A code may start with 0, and is still a decimal number.", KO: "0으로 시작하는 입력도 십진수로 읽어야 합니다."},
		Has:  func(stars string) bool { return bomb.FromStars(stars)[0] == bomb.GlyphOf(0) },
	},
	{
		Key:  "zeros",
		Name: say.Text{EN: "a display of zeros alone", KO: "0만 있는 입력"},
		Hint: say.Text{EN: "The judge never gives one, so this cannot be why it rejects a program.", KO: "채점 입력에는 없는 경우이므로, 이것 때문에 틀리지는 않습니다."},
		Has:  isZeros,
	},
}
