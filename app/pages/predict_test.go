package pages_test

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/puzzles"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/predict"
)

// wrongGuesses returns every other choice. For a typed number it returns all up to 420, all within
// 12 of the answer, and what a slip of the hand or an overflow would make of it.
func wrongGuesses(q predict.Question) (guesses []string) {
	for _, choice := range q.Choices {
		guesses = append(guesses, choice.Key)
	}
	if q.Choices == nil {
		answer, _ := strconv.ParseUint(q.Answer, 10, 64)
		for n := range uint64(421) {
			guesses = append(guesses, say.N(n))
		}
		for n := max(answer, 12) - 12; n <= answer+12; n++ {
			guesses = append(guesses, say.N(n))
		}
		guesses = append(guesses, say.N(answer*2), say.N(answer*10+1), say.N(answer+10_000), say.N(answer+1_000_000),
			"111111", "999999", "18446744073709551615", strings.Repeat("9", 40))
	}
	return slices.DeleteFunc(guesses, func(guess string) bool { return guess == q.Answer })
}

// askedSteps returns every step of a run that can be done by hand, and a sample of a longer one.
func askedSteps(run lab.Run) (steps []uint64) {
	for k := uint64(1); k <= min(run.Last(), 12); k++ {
		steps = append(steps, k)
	}
	if last := run.Last(); last > 12 {
		steps = append(steps, min(last, 33), min(last, 60), last/2, last)
	}
	return steps
}

func TestEveryWrongAnswerGetsAReasonFromItself(t *testing.T) {
	for _, puzzle := range pages.Puzzles {
		if puzzle.Quiz == nil {
			continue
		}
		for _, example := range puzzle.Examples {
			for _, options := range []link.State{{}, link.Of("exact", "1")} {
				if !options.IsZero() && puzzle.Key() != "decode" {
					continue
				}
				run, _ := puzzle.Open(example.Input().Merge(options))
				for _, k := range askedSteps(run) {
					for _, q := range puzzle.Quiz.Questions(run.Input().Merge(options), k) {
						checkQuestion(t, fmt.Sprint(puzzle.Path, example.Name.EN, " step ", k), puzzle, q)
					}
				}
				if _, err := puzzle.Open(puzzle.Quiz.Another(run.Input(), 1)); err != nil {
					t.Errorf("another like %s: %v", example.Name.EN, err)
				}
			}
		}
	}
}

func checkQuestion(t *testing.T, where string, puzzle *puzzles.Puzzle, q predict.Question) {
	checkFilledIn(t, where, q.Prompt, q.Hint)
	if q.Choices != nil && len(wrongGuesses(q)) != len(q.Choices)-1 {
		t.Errorf("%s: %q is no choice", where, q.Answer)
	}
	said := map[say.Text]string{}
	for _, guess := range wrongGuesses(q) {
		why, slip := q.Refute(guess)
		checkFilledIn(t, where, why)
		if _, isNumber := new(big.Int).SetString(guess, 10); isNumber && !(holdsNumber(why.EN, guess) && holdsNumber(why.KO, guess)) {
			t.Errorf("%s: %s gets %q", where, guess, why)
		}
		if other, taken := said[why]; taken && other != guess {
			t.Errorf("%s: %s and %s both get %q", where, guess, other, why.EN)
		}
		if said[why] = guess; falseClaim(why.EN) {
			t.Errorf("%s: %q is false", where, why.EN)
		}
		if slip == nil {
			continue
		}
		if _, _, known := puzzle.Mistakes.Name(slip.ID); !known {
			t.Errorf("%s: the slip %q has no name", where, slip.ID)
		}
	}
}

func holdsNumber(text, number string) bool {
	return slices.Contains(strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' }), number)
}

var noMultiple = regexp.MustCompile(`(\d+) − (\d+) = (\d+) would be a multiple of (\d+)`)

// falseClaim checks the arithmetic by which a remainder is refuted.
func falseClaim(text string) bool {
	var n []*big.Int
	for _, digits := range noMultiple.FindStringSubmatch(text) {
		number, _ := new(big.Int).SetString(digits, 10)
		n = append(n, number)
	}
	return n != nil && (n[1].Sub(n[1], n[2]).Cmp(n[3]) != 0 || n[3].Mod(n[3], n[4]).Sign() == 0)
}

func questionsAt(path string, state link.State, k uint64) []predict.Question {
	puzzle := pages.Puzzles[slices.IndexFunc(pages.Puzzles, func(p *puzzles.Puzzle) bool { return p.Path == path })]
	return puzzle.Quiz.Questions(puzzle.InputIn(state), k)
}

func TestReasons(t *testing.T) {
	for _, c := range []struct {
		path, input      string
		step             uint64
		part             int
		guess, why, slip string
	}{
		{"bomb/", "code=1428", 5, 0, "B", "BOOM!! needs a broken glyph or a remainder other than 0, and 1428 has neither.", ""},
		{"bomb/", "code=1428", 1, 0, "7", "The digit 7 needs the whole top segment", ""},
		{"bomb/", "code=1428", 2, 1, "5", "5 is (1 + 4) mod 6.", "digit-sum"},
		{"bomb/", "cells=7f6f", 1, 0, "0", "The digit 0 has no star in row 2, column 2", "near-match"},
		{"repunit/", "n=7", 3, 0, "2", "4 × 10 + 1 = 41. If 41 left 2, then 41 − 2 = 39 would be a multiple of 7. It is not.", ""},
		{"repunit/", "n=7", 6, 1, "5", "With 5 ones the remainder is still 2", "one-short"},
		{"decode/", "code=25114", 2, 1, "3", "3 is dp[1] + 2, but the other cell to add is dp[0] = 1.", ""},
		{"decode/", "code=25114", 3, 1, "3", "3 is dp[2] + dp[1], but only dp[2] is added here.", "both-always"},
		{"decode/", "code=17", 2, 0, "B", "Leaving out dp[0] loses the words that end in 17, which is Q.", "below-seven"},
		// The learner has just said "both", so they did not leave 17 out.
		{"decode/", "code=17", 2, 1, "1", "1 is dp[1] alone, but both cells are added.", "one-cell"},
		{"decode/", "code=" + strings.Repeat("1", 30), 30, 1, "5", "5 is what dp[29] + 167965 leaves", ""},
	} {
		why, slip := questionsAt(c.path, link.Parse(c.input), c.step)[c.part].Refute(c.guess)
		if !strings.HasPrefix(why.In(say.EN), c.why) || strings.Join(slip.AddTo(nil), "") != c.slip {
			t.Errorf("%s#%s, step %d: %s gets %q and %v", c.path, c.input, c.step, c.guess, why.In(say.EN), slip)
		}
	}
}

func TestWhichSlipGivesAGuess(t *testing.T) {
	for _, c := range []struct {
		path, input string
		step        uint64
		part        int
		slips       string // each is a guess, a colon, and the mistake that gives it, if any
	}{
		{"bomb/", "code=12", 2, 1, "3:digit-sum 2:last-digit 5:"},
		{"bomb/", "code=25", 2, 1, "4:quotient"},
		{"bomb/", "code=23", 2, 1, "2:extra-ten"},
		{"bomb/", "code=25", 1, 0, "5:mirrored 3:"},
		{"bomb/", "cells=5bef", 1, 0, "8:near-match 1:"},
		{"bomb/", "code=%3F6", 2, 0, "A:skips-broken"},
		{"bomb/", "code=16", 3, 0, "A:only-even"},
		{"bomb/", "code=03", 3, 0, "A:only-by-three"},
		{"bomb/", "code=00", 3, 0, "B:zero-unsafe"},
		{"bomb/", "code=12", 3, 0, "B:"},
		{"decode/", "code=10", 2, 0, "C:lone-zero"},
		{"decode/", "code=106", 3, 0, "C:zero-first-pair"},
		{"decode/", "code=30", 2, 0, "A:over-26 C:"},
		{"decode/", "code=26", 2, 0, "B:missed-pair A:missed-single"},
		// At step 4 of n = 41 the remainder goes from 29 to 4.
		{"repunit/", "n=41", 4, 0, "291:unreduced 1111:unreduced 3:no-one 30:no-ten 7:quotient 17:resets 0:step-ahead 37:shortfall 5: 99999999999999999999999:"},
		{"repunit/", "n=41", 5, 1, "4:one-short 11111:the-repunit 1: 11:"},
		{"repunit/", "n=18446744073709551613", 21, 0, "111111111111111111111:unreduced"},
	} {
		for pair := range strings.FieldsSeq(c.slips) {
			guess, want, _ := strings.Cut(pair, ":")
			if _, slip := questionsAt(c.path, link.Parse(c.input), c.step)[c.part].Refute(guess); strings.Join(slip.AddTo(nil), "") != want {
				t.Errorf("%s#%s, step %d: %s is the slip %v, want %q", c.path, c.input, c.step, guess, slip.AddTo(nil), want)
			}
		}
	}
}

func TestExactCellsAreAskedWhileTheyCanBeTyped(t *testing.T) {
	for ones, want := range map[int]string{30: "1346269", 5000: "626"} {
		q := questionsAt("decode/", link.Of("code", strings.Repeat("1", ones), "exact", "1"), uint64(ones))[1]
		if q.Answer != want || strings.Contains(q.Prompt.EN, "last four digits") != (ones == 5000) {
			t.Errorf("%d ones: %s %s", ones, q.Prompt.EN, q.Answer)
		}
	}
}

func TestEachSlipCanBeMadeOnTheInputThatShowsIt(t *testing.T) {
	for _, puzzle := range pages.Puzzles {
		if puzzle.Mistakes == nil {
			continue
		}
		for _, slip := range slices.Concat(puzzle.Mistakes.Bugs, puzzle.Mistakes.Others) {
			if slip.Name.IsZero() {
				continue
			}
			checkFilledIn(t, slip.ID, slip.Name)
			state := link.Parse(slip.ShownBy)
			if _, err := puzzle.Open(state); err != nil {
				t.Fatalf("%s: %v", slip.ID, err)
			}
			made := state.Get("view") != "predict"
			done, _ := strconv.ParseUint(state.Get("step"), 10, 64)
			for _, q := range questionsAt(puzzle.Path, state, done+1) {
				for _, guess := range wrongGuesses(q) {
					_, id := q.Refute(guess)
					made = made || id == slip
				}
			}
			if !made {
				t.Errorf("no answer at %s%s is the slip %s", puzzle.Path, slip.ShownBy, slip.ID)
			}
		}
	}
}

// The markup is all that a screen reader has, so what is not in it is hidden from both.
func TestPredictHoldsNothingOfTheFuture(t *testing.T) {
	for _, c := range []struct{ path, keys, secrets string }{
		{"repunit/", "n=2003&step=5", "946 1449 1001"},
		{"decode/", "code=11111111111111111111&step=16", "2584 4181 10946"},
		{"bomb/", "code=987654", "987654 BEER!!</b>"},
	} {
		for _, lang := range []say.Lang{say.EN, say.KO} {
			state := link.Parse(c.keys)
			watched := ""
			for _, k := range []uint64{6, 7, 17, 18, 1 << 40} {
				watched += pages.Render(c.path, state.AtStep(k), lang)
			}
			_, asked, _ := strings.Cut(pages.Render(c.path, state.With("view", "predict"), lang), `class="entry-bar`) // after the statement
			for i, secret := range strings.Fields(c.secrets) {
				if asked == "" || strings.Contains(asked, secret) || i < 2 && !strings.Contains(watched, secret) {
					t.Errorf("%s#%s: %s must be in Watch, and not in Predict", c.path, c.keys, secret)
				}
			}
		}
	}
}
