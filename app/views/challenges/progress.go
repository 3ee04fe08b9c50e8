package challenges

import (
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/views/seeded"
)

// The stored form is a link's fragment: "format=1&bomb.flips.1.2=1.2.7" says that seeds 1, 2 and 7
// are solved in the bomb's game "flips", at version 1 and level 2.
const format = 1

// progress is the solved seeds of each track, which is one level of one game.
type progress struct {
	tracks link.State
	// unsaved says that the browser refuses to store, or holds a later release's format.
	unsaved bool
}

// read takes in what is stored now, which another tab may have changed. What it cannot read counts
// as unsolved.
func (pr *progress) read() {
	if pr.unsaved {
		return
	}
	stored := link.Parse(store.Challenges.Load())
	version, _ := strconv.Atoi(stored.Get("format"))
	pr.tracks, pr.unsaved = link.State{}, version > format
	if version == format {
		pr.tracks = stored.Without("format")
	}
}

func (pr *progress) solved(track string) (seeds []int) {
	for text := range strings.SplitSeq(pr.tracks.Get(track), ".") {
		if seed, err := strconv.Atoi(text); err == nil && seed >= 0 {
			seeds = append(seeds, seed)
		}
	}
	slices.Sort(seeds)
	return slices.Compact(seeds)
}

func (pr *progress) add(track string, seed int) {
	pr.read()
	seeds := pr.solved(track)
	if slices.Contains(seeds, seed) {
		return
	}
	text := ""
	for _, solved := range seeds {
		text += strconv.Itoa(solved) + "."
	}
	pr.tracks = pr.tracks.With(track, text+strconv.Itoa(seed))
	pr.unsaved = pr.unsaved || !store.Challenges.Save(link.Of("format", strconv.Itoa(format)).Merge(pr.tracks).String())
}

// tally counts what is solved at a level of a game, in all its versions.
func (pr *progress) tally(puzzle string, game Game, level int) (count int) {
	for i := range game.Versions {
		count += len(pr.solved(puzzle + "." + task{game.Key, seeded.Pick{Level: level, Version: i + 1}}.track()))
	}
	return count
}

// levelsDone counts the levels of a puzzle's games at which a challenge is solved.
func levelsDone(puzzle lab.Puzzle) (done, all int) {
	var pr progress
	pr.read()
	for _, game := range puzzle.(Puzzle).Games() {
		for level := 1; level <= seeded.Levels; level++ {
			done, all = done+min(pr.tally(puzzle.About().Key(), game, level), 1), all+1
		}
	}
	return done, all
}
