package pages_test

import (
	"fmt"
	"hash/crc32"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/challenges"
	"github.com/digitlab/digitlab/app/views/seeded"
)

func checkFilledIn(t *testing.T, where string, texts ...say.Text) {
	t.Helper()
	for _, text := range texts {
		if both := text.In(say.EN) + text.In(say.KO); text.EN == "" || text.KO == "" || strings.ContainsAny(both, "{}<>") {
			t.Errorf("%s says %q", where, text)
		}
	}
}

// eachChallenge deals 100 challenges at each level of every version of every game.
func eachChallenge(visit func(puzzle *lab.Puzzle, newest bool, where string, c *challenges.Challenge)) {
	for _, puzzle := range pages.Puzzles {
		if puzzle.Games == nil {
			continue
		}
		for _, game := range puzzle.Games() {
			for i := range game.Newest {
				for n := range 300 {
					level, seed := 1+n%3, n/3
					visit(puzzle.Puzzle, i == game.Newest-1, fmt.Sprint(game.Key, " ver ", i+1, " level ", level, " seed ", seed), game.Deal(seeded.Pick{Level: level, Seed: seed, Version: i + 1}))
				}
			}
		}
	}
}

func TestEveryChallengeSaysHowToBeginAndHasHintsAndASolution(t *testing.T) {
	eachChallenge(func(_ *lab.Puzzle, _ bool, where string, c *challenges.Challenge) {
		c.Board.Replay(nil)
		if len(c.Hints) < 3 || len(c.Solution) < 2 || c.Board.Standing().Solved {
			t.Errorf("%s: %d hints and %d lines of solution", where, len(c.Hints), len(c.Solution))
		}
		checkFilledIn(t, where, append(append(c.Hints, c.Solution...), c.Goal, c.Board.Standing().Reply)...)
	})
}

func TestNoExampleSolvesANewChallenge(t *testing.T) {
	solvedOld := 0
	eachChallenge(func(puzzle *lab.Puzzle, newest bool, where string, c *challenges.Challenge) {
		search, typed := c.Board.(*challenges.Search)
		for _, example := range puzzle.Examples {
			if !typed || example.Input().Size() > 12 {
				continue
			}
			run, _ := puzzle.Open(example.Input())
			if solved := search.Judge(lab.FieldText(puzzle, run.Input()), run.Answer().Output).Solved; solved && newest {
				t.Errorf("%s is solved by the example %s", where, example.Input())
			} else if solved {
				solvedOld++
			}
		}
	})
	if solvedOld == 0 {
		t.Error("no example solves a first version's challenge either, though 25114 does")
	}
}

// Next challenge passes over up to six challenges that were seen lately, so it needs a seventh.
func TestEachLevelHasSevenDifferentChallenges(t *testing.T) {
	solutions := map[string]map[say.Text]bool{}
	eachChallenge(func(_ *lab.Puzzle, _ bool, where string, c *challenges.Challenge) {
		level, _, _ := strings.Cut(where, " seed")
		if solutions[level] == nil {
			solutions[level] = map[say.Text]bool{}
		}
		solutions[level][say.Join(c.Solution...)] = true
	})
	for level, different := range solutions {
		if len(different) < 7 {
			t.Errorf("%s has only %d", level, len(different))
		}
	}
}

func searchOf(puzzle, level, seed int) (*challenges.Challenge, *challenges.Search) {
	c := pages.Puzzles[puzzle].Games()[0].Deal(seeded.Pick{Level: level, Seed: seed, Version: 1})
	return c, c.Board.(*challenges.Search)
}

func TestRepliesToATypedTry(t *testing.T) {
	const repunit, decode = 1, 2
	for _, c := range []struct {
		puzzle, level, seed int
		typed, reply, slip  string
	}{
		{repunit, 1, 1, "111111", "Solved.", ""}, {repunit, 1, 1, "14", "is a multiple of 14", "waits-for-zero"},
		{repunit, 1, 1, "37", "needs only 3", "not-shortest"}, {repunit, 1, 1, "41", "needs 5 ones, not 6", ""},
		{repunit, 2, 2, "2167", "not a prime", ""}, {repunit, 3, 1, "2911", "a smaller n", ""},
		{decode, 1, 1, "25114", "Solved.", ""}, {decode, 1, 1, "12626", "Solved.", ""}, {decode, 1, 1, "30", "no word", "stranded-zero"},
		{decode, 1, 1, "11", "fewer than 6", ""}, {decode, 1, 1, "11111", "more than 6", ""},
		{decode, 1, 1, strings.Repeat("1", 100), "more than 6", ""}, {decode, 2, 1, "11113113999", "Do it in 10", ""},
	} {
		_, search := searchOf(c.puzzle, c.level, c.seed)
		search.Replay([]string{c.typed})
		got := search.Standing()
		if !strings.Contains(got.Reply.In(say.EN), c.reply) || got.Solved != (c.reply == "Solved.") || strings.Join(got.Mistake.AddTo(nil), "") != c.slip {
			t.Errorf("%+v gets %+v", c, got)
		}
	}
}

func TestARepunitChallengeTakesJustTheRightAnswers(t *testing.T) {
	var lengths [1000]int
	for n := 1; n < len(lengths); n++ {
		for k, r := 1, 1%n; k <= n && lengths[n] == 0; k, r = k+1, (10*r+1)%n {
			if r == 0 {
				lengths[n] = k
			}
		}
	}
	for i := range 60 {
		level, found := 1+i%3, false
		c, search := searchOf(1, level, i)
		length, _ := strconv.Atoi(regexp.MustCompile(`<write>(\d+)`).FindStringSubmatch(c.Goal.EN)[1])
		for n := 1; n < len(lengths); n++ {
			want := lengths[n] == length && (level != 2 || big.NewInt(int64(n)).ProbablyPrime(0)) && (level != 3 || !found)
			if found = found || want; search.Judge(say.N(n), say.N(lengths[n])).Solved != want {
				t.Fatalf("%s: %d must be solved = %v", c.Goal.EN, n, want)
			}
		}
	}
}

// A link must deal the same goal in every release.
func Example_challengesOfEachVersion() {
	sums, dealt := map[string]uint32{}, regexp.MustCompile(`<write>(\d+)|<b>(\d+)|(\d{3,}) is`)
	eachChallenge(func(_ *lab.Puzzle, _ bool, where string, c *challenges.Challenge) {
		name, _, _ := strings.Cut(where, " level")
		for _, number := range dealt.FindAllStringSubmatch(say.Join(c.Goal, c.Solution[len(c.Solution)-1]).EN, -1) {
			sums[name] = crc32.Update(sums[name], crc32.IEEETable, []byte(strings.Join(number[1:], "")))
		}
	})
	fmt.Println(sums)
	// Output:
	// map[find ver 1:3018410930 find ver 2:2782687917 flips ver 1:178026953 rounds ver 1:2470047156 write ver 1:3633992273 write ver 2:1328117321]
}

var (
	keyLine  = regexp.MustCompile(`<div class="key-line"><span>(.*?)</span><span>(.*?)</span><b>(.*?)</b>`)
	keySheet = regexp.MustCompile(`<div class="key-sheet".*?</h3>(.*?)</div></div>`)
)

func worksheets(keys string) string {
	return pages.Render("classroom/", link.Parse("view=worksheets&"+keys), say.EN)
}

// A teacher's seed must print these same sheets in every release.
func Example_worksheetsVersion1() {
	for _, keys := range []string{"level=1", "level=2&seed=5", "level=3&seed=999999999", "puzzles=repunit", "puzzles=bomb.decode&level=3"} {
		sum := crc32.NewIEEE()
		lines := keyLine.FindAllStringSubmatch(worksheets(keys+"&copies=40"), -1)
		for _, line := range lines {
			fmt.Fprintln(sum, line[1:])
		}
		fmt.Println(len(lines), lines[0][1:], lines[1][1:], lines[2][1:], sum.Sum32())
	}
	// Output:
	// 120 [1. 8920 2 5 4 4 BOOM!!] [2. n = 239 1 11 111 155 117 215 0 7] [3. 124212 1 1 2 3 3 6 9 9] 2325152932
	// 120 [1. 628702 0 2 4 5 2 4 BOOM!!] [2. n = 117 1 11 111 58 113 78 79 89 72 19 74 39 40 50 33 97 35 0 18] [3. 155511110 1 1 2 2 2 2 4 6 10 6 6] 590489304
	// 120 [1. 27042427 2 3 0 4 0 4 0 1 BOOM!!] [2. n = 703 1 11 111 408 566 37 371 196 555 630 677 444 223 122 518 260 492 0 18] [3. 231062252011 1 1 2 2 2 2 2 4 6 6 6 6 12 12] 3316401703
	// 160 [1. n = 239 1 11 111 155 117 215 0 7] [2. n = 73 1 11 38 16 15 5 51 0 8] [3. n = 9 1 2 3 4 5 6 7 8 0 9] 1908583228
	// 160 [1. 324912?3 3 2 0 3 1 0 BOOM!!] [2. 52416696 5 4 2 3 0 0 3 0 BEER!!] [3. 151021612101 1 1 2 2 2 2 4 6 6 12 18 12 12 12] 3157128380
}

func TestFortyStudentsGetFortySheets(t *testing.T) {
	for _, puzzles := range []string{"bomb", "repunit", "decode", "bomb.repunit.decode"} {
		for level := 1; level <= 3; level++ {
			different := map[string]bool{}
			for _, sheet := range keySheet.FindAllStringSubmatch(worksheets(fmt.Sprint("copies=40&puzzles=", puzzles, "&level=", level)), -1) {
				different[sheet[1]] = true
			}
			if len(different) != 40 {
				t.Errorf("%s at level %d: %d different sheets", puzzles, level, len(different))
			}
		}
	}
}
