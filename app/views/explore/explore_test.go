package explore_test

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/say"
)

var tags = regexp.MustCompile(`<[^>]*>`)

// draw returns the markup of the Explore card, and its text.
func draw(path string, state link.State, lang say.Lang) (markup, text string) {
	page := pages.Render(path, state.With("view", "explore"), lang)
	_, markup, _ = strings.Cut(page, `<div class="card explore"`)
	markup, _, _ = strings.Cut(markup, "<details")
	return markup, html.UnescapeString(tags.ReplaceAllString(markup, ""))
}

func TestWhatThePartsSay(t *testing.T) {
	ones := strings.Repeat("1", 60)
	for address, want := range map[string]string{
		"bomb/#code=1428":                                "1+4+2+8 = 15",
		"bomb/#code=16":                                  "They meet at the remainder 4",
		"bomb/#code=1?":                                  "Glyph 2 is broken",
		"bomb/#code=19&part=flips":                       "18 = 6 × 3 BEER!!",
		"bomb/#code=12&part=flips":                       "safe already",
		"bomb/#cells=1649&part=flips":                    "Segments alone cannot repair glyph 1",
		"bomb/#cells=124d.73e7&part=flips":               "± is on, then off",
		"repunit/#n=287":                                 "lcm(6, 5) = 30",
		"repunit/#n=7":                                   "0.142857",
		"repunit/#n=81":                                  "Its period is only 9",
		"repunit/#n=237169":                              "487 needs 486 ones",
		"repunit/#n=10":                                  "never a multiple of 2. Every multiple of 10 is",
		"repunit/#n=5":                                   "never a multiple of 5.",
		"decode/#code=2101&part=runs":                    "No block offers a choice: 1 word",
		"decode/#code=11111&part=recursion":              "20 calls",
		"decode/#code=11111&part=recursion&at=0":         "0 calls",
		"decode/#code=11111&part=recursion&memo=1":       "10 calls, not 20",
		"decode/#code=11111&part=recursion&memo=1&at=99": "dp[0]",
		"decode/#code=789&part=recursion":                "a memo would save no calls",
		"repunit/#n=40":                                  "0.025It ends",
		"repunit/#n=18446743979220271189":                "4294967279 × 4294967291",
		"repunit/#n=9901&part=chart":                     "The prime 9901 needs 12 ones",
		"repunit/#n=101&part=chart&upto=100":             "101 is off the chart",
		"repunit/#n=97&part=methods":                     "96 operations",
		"repunit/#n=10001&part=methods":                  "too slow for an n past 10,000",
		"repunit/#n=10&part=methods":                     "none of the four would ever stop",
		"decode/#code=25114":                             "1BEAADBEAAD2BEANBEAN3BEKDBEKD4YAADYAAD5YANYAN6YKDYKD", // each word as it is seen, and as it is heard
		"decode/#code=25114&from=6":                      "251146YKD",
		"decode/#code=25114&from=7":                      "numbered from 1 to 6",
		"decode/#code=1230":                              "the 0 at digit 4",
		"decode/#part=recursion&code=" + ones:            "with no memo: 6,557,470,319,841",
		"decode/#part=runs&code=1226121107111":           "F(5) × F(4) × 1 × F(2) × F(4) = 45",
		"decode/#part=runs&code=11":                      "each later F is the sum of the two before",
		"decode/#code=25114&from=６":                      "251146YKD",
		"decode/#part=word&word=be+an":                   "with 5 other words",
		"decode/#part=word&word=j":                       "No other word has",
		"decode/#part=word&word=a1":                      "column 2: “1” is not a letter",
		"decode/#part=word&hide=1":                       "BEAN",
		"decode/#part=runs&hide=1":                       "Guess first",
		"decode/#code=" + strings.Repeat(ones, 84):       "this code has 5,040",
	} {
		path, fragment, _ := strings.Cut(address, "#")
		if _, text := draw(path, link.Parse(strings.ReplaceAll(fragment, "+", "%20")), say.EN); !strings.Contains(text, want) {
			t.Errorf("%.60s does not say %q:\n%s", address, want, text)
		}
	}
}

var extremes = map[string][]link.State{
	"bomb/": {
		link.Of("code", "0"), link.Of("code", "?"), link.Of("code", strings.Repeat("?", 64)), link.Of("cells", "0000.7fff"),
		link.Of("code", "3141592653589793238462643383279502884197169399375105820974944592"), link.Of("cells", strings.Repeat("5145.", 63)+"0"),
	},
	"repunit/": {
		link.Of("n", "1"), link.Of("n", "2"), link.Of("n", "3"), link.Of("n", "9223372036854775808"),
		link.Of("n", "614889782588491410"), link.Of("n", "18446744073709551557"),
	},
	"decode/": {
		link.Of("code", "0"), link.Of("code", "7"), link.Of("code", "10"), link.Of("code", strings.Repeat("1226", 25_000)),
		link.Of("code", strings.Repeat("0", 100_000)), link.Of("word", ""), link.Of("word", strings.Repeat("k", 2500)),
		link.Of("from", "-1", "at", "99"), link.Of("from", strings.Repeat("9", 100_000)),
	},
}

func TestWhySixMarksTheRemainderInItsRowAndColumn(t *testing.T) {
	marked := regexp.MustCompile(`<td class="picked-row picked-column">(\d)`)
	for number := 90; number < 120; number++ {
		markup, _ := draw("bomb/", link.Of("code", say.N(number)), say.EN)
		if found := marked.FindAllStringSubmatch(markup, -1); len(found) != 1 || found[0][1] != say.N(number%6) {
			t.Errorf("%d: %q", number, found)
		}
	}
}

func TestEveryPartDrawsExtremesAndItsExamples(t *testing.T) {
	broken := regexp.MustCompile(`NaN|Inf|922337203685477580\.|\{\w*[|/}]`)
	for _, puzzle := range pages.Puzzles {
		path := puzzle.Path
		if puzzle.Parts == nil {
			continue
		}
		for _, part := range puzzle.Parts() {
			inputs := extremes[path]
			for _, example := range part.Examples {
				if input := example.Input(); part.Key != "methods" || len(input.Get("n")) < 4 { // the rest take seconds
					inputs = append(inputs, input)
				}
			}
			for _, input := range inputs {
				for _, lang := range []say.Lang{say.EN, say.KO} {
					markup, _ := draw(path, input.With("part", part.Key), lang)
					if elements := strings.Count(markup, "</"); elements < 10 || elements > 350 || broken.MatchString(markup) {
						t.Errorf("%s, %s, %.40s: %d elements, %q", path, part.Key, input, elements, broken.FindString(markup))
					}
				}
			}
		}
	}
}
