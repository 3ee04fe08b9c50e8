package worksheet_test

import (
	"fmt"
	"html"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/record/recordtest"
	"github.com/digitlab/digitlab/app/say"
)

var (
	keySheet = regexp.MustCompile(`<div class="key-sheet"`)
	keyLine  = regexp.MustCompile(`<div class="key-line"><span>\d\. (.*?)</span><span>(.*?)</span><b>(.*?)</b>`)
	tags     = regexp.MustCompile(`<[^>]*>`)
	puzzles  = []string{"bomb", "repunit", "decode"}
)

func render(state link.State) string {
	return pages.Render("classroom/", state.With("view", "worksheets"), say.EN)
}

// exercise is a line of the answer key.
type exercise struct{ input, row, answer string }

func sheets(keys string) (all [][]exercise) {
	for _, sheet := range keySheet.Split(render(link.Parse("qr=0&"+keys)), -1)[1:] {
		var exercises []exercise
		for _, line := range keyLine.FindAllStringSubmatch(sheet, -1) {
			exercises = append(exercises, exercise{line[1], line[2], line[3]})
		}
		all = append(all, exercises)
	}
	return all
}

// A teacher's seed must print these same sheets in every release.
func TestVersion2(t *testing.T) {
	var text strings.Builder
	for _, chosen := range append(puzzles, "bomb.decode", "bomb.repunit.decode") {
		for level, seed := range []int{1, 77, 999_999_999} {
			keys := fmt.Sprint("ver=2&copies=40&puzzles=", chosen, "&level=", level+1, "&seed=", seed)
			all := sheets(keys)
			fmt.Fprintf(&text, "%s\n\t%v\n\t%v\n\t%v\n", keys, all[0], all[1], all[39])
		}
	}
	recordtest.Same(t, "version2.txt", text.String())
}

func TestOnlyALinkThatSetsNothingUpMeansTheNewestVersion(t *testing.T) {
	for keys, version := range map[string]string{"": "2", "qr=0": "2", "seed=1": "1", "level=2": "1", "copies=2": "1", "ver=1": "1", "ver=2&seed=1": "2"} {
		page := render(link.Parse(keys))
		if strings.Contains(page, "Version 1<") != (version == "1") || strings.Contains(page, "Explain exercise") != (version == "2") {
			t.Errorf("%q does not print version %s", keys, version)
		}
	}
}

// answerTo works an exercise out with whole numbers, or by trying every letter.
func answerTo(puzzle, input string) string {
	switch dividend, divisor, warmUp := strings.Cut(input, " mod "); {
	case puzzle == "decode":
		return strconv.Itoa(words(input))
	case warmUp:
		a, _ := strconv.Atoi(dividend)
		n, _ := strconv.Atoi(divisor)
		return strconv.Itoa(a % n)
	case puzzle == "repunit":
		n, _ := new(big.Int).SetString(strings.TrimPrefix(input, "n = "), 10)
		for k := 1; k < 100; k++ {
			if ones, _ := new(big.Int).SetString(strings.Repeat("1", k), 10); ones.Mod(ones, n).Sign() == 0 {
				return strconv.Itoa(k)
			}
		}
		return "-1"
	}
	if number, err := strconv.Atoi(input); err == nil && number%6 == 0 {
		return "BEER!!"
	}
	return "BOOM!!"
}

func words(code string) (count int) {
	for letter := 1; letter <= 26; letter++ {
		if rest, ok := strings.CutPrefix(code, strconv.Itoa(letter)); ok && rest == "" {
			count++
		} else if ok {
			count += words(rest)
		}
	}
	return count
}

func TestSheetsDifferAndNoAnswerIsAGoodGuess(t *testing.T) {
	for _, puzzle := range puzzles {
		for level := 1; level <= 3; level++ {
			for seed := range 3 {
				keys := fmt.Sprint("ver=2&copies=40&puzzles=", puzzle, "&level=", level, "&seed=", seed)
				different, inputs, answers, commonest := map[string]bool{}, map[string]bool{}, map[string]int{}, 0
				for _, sheet := range sheets(keys) {
					slices.SortFunc(sheet, func(a, b exercise) int { return strings.Compare(a.input, b.input) })
					different[fmt.Sprint(sheet)] = true
					for _, e := range sheet {
						inputs[e.input] = true
						answers[e.answer]++
						commonest = max(commonest, answers[e.answer])
						if want := answerTo(puzzle, e.input); e.answer != want {
							t.Errorf("%s: the key gives %s for %s, want %s", keys, e.answer, e.input, want)
						}
					}
				}
				limit := map[string]int{"bomb": 90, "repunit": 25, "decode": 40}[puzzle] // of 120
				if len(different) != 40 || len(inputs) < 22 || commonest > limit {
					t.Errorf("%s: %d different sheets, %d inputs, and the answers %v", keys, len(different), len(inputs), answers)
				}
			}
		}
	}
}

func TestLevel1StartsEasy(t *testing.T) {
	easy := regexp.MustCompile(`^(\d{3,4}|1{4,6} mod [123]?\d)$`)
	for _, chosen := range append(puzzles, "bomb.repunit.decode") {
		for _, sheet := range sheets("ver=2&copies=40&puzzles=" + chosen) {
			if !easy.MatchString(sheet[0].input) || !easy.MatchString(sheet[1].input) {
				t.Errorf("%s starts with %v", chosen, sheet[:2])
			}
		}
	}
}

func TestEachSheetAsksForOneReasonThatOnlyTheKeyGives(t *testing.T) {
	onSheets, inKey, _ := strings.Cut(render(link.Parse("ver=2&copies=3&puzzles=decode&own-decode=1210,1230,27")), `class="handout key"`)
	for _, reason := range []string{
		"0 is no letter, so it adds nothing. 10 is J, which can follow each word that dp[2] counts.",
		"0 is no letter, so it adds nothing. 30 is no letter, so it adds nothing.",
		"7 is G, which can follow each word that dp[1] counts. 27 is no letter, so it adds nothing.",
	} {
		if !strings.Contains(inKey, reason) || strings.Contains(onSheets, reason) {
			t.Errorf("%q must be in the key alone", reason)
		}
	}
	if asked := strings.Count(onSheets, `data-testid="reason"`); asked != 3 {
		t.Errorf("three sheets ask for %d reasons", asked)
	}
}

func TestQRCodesCanBeLeftOut(t *testing.T) {
	for keys, want := range map[string]int{"ver=2": 3, "ver=2&qr=0": 0, "ver=1&qr=0": 0} {
		if got := strings.Count(render(link.Parse("copies=1&"+keys)), `class="exercise-check"`); got != want {
			t.Errorf("%s: %d codes, want %d", keys, got, want)
		}
	}
}

func TestOwnInputsAreDealtRound(t *testing.T) {
	mixed := sheets("ver=2&copies=3&own-bomb=1428&own-repunit=14,%20９９０１%C2%A014&own-decode=25114")
	for i, n := range []string{"14", "9901", "14"} {
		if got := fmt.Sprint(mixed[i][0].input, mixed[i][1].input, mixed[i][1].answer, mixed[i][2].input); got != "1428n = "+n+answerTo("repunit", n)+"25114" {
			t.Errorf("sheet %d is %v", i+1, mixed[i])
		}
	}
	for _, sheet := range sheets("ver=2&copies=40&level=2&puzzles=repunit&own-repunit=41") {
		if len(sheet) != 3 || sheet[2].input != "n = 41" || sheet[0] == sheet[2] || sheet[1] == sheet[2] {
			t.Errorf("want two drawn inputs and then 41, got %v", sheet)
		}
	}
}

func TestABadOwnInputIsNamedAndStopsPrinting(t *testing.T) {
	for _, c := range []struct{ puzzle, typed, want string }{
		{"repunit", "7 337", "“337”: It takes 336 steps"},
		{"repunit", "9,901", "“9,901” could be one number or several"},
		{"repunit", "11111", "up to 10,000"},
		{"decode", "12 <b>", "“<b>”:"},
		{"decode", "1234567890123", "room for 12 digits"},
		{"bomb", "12345678901234", "room for 13 digits"},
		{"bomb", strings.Repeat("6 ", 1001), "limit of 2,000"},
	} {
		page := render(link.Of("ver", "2", "copies", "1", "own-"+c.puzzle, c.typed))
		if !strings.Contains(html.UnescapeString(tags.ReplaceAllString(page, "")), c.want) || !strings.Contains(page, `aria-disabled="true" data-testid="print"`) {
			t.Errorf("%s %.20q: want %q, and Print off", c.puzzle, c.typed, c.want)
		}
	}
}

func FuzzOwnInputs(f *testing.F) {
	for _, typed := range []string{"7, 13", "0 00 1", "1?8;?", "*", "\ufeff１２", "9,901", "10000 2", ",,"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		page := render(link.Of("ver", "2", "copies", "2", "qr", "0", "own-bomb", typed, "own-repunit", typed, "own-decode", typed))
		if lines := len(keyLine.FindAllString(page, -1)); lines != 6 {
			t.Errorf("%q gives %d exercises", typed, lines)
		}
	})
}
