package challenges

import (
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/store"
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

// unsolvedAfter returns the first later seed that is still to do.
func (pr *progress) unsolvedAfter(track string, seed int) int {
	seed++
	for _, solved := range pr.solved(track) {
		if solved == seed {
			seed++
		}
	}
	return seed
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

func (pr *progress) reset() {
	pr.tracks, pr.unsaved = link.State{}, !store.Challenges.Save("")
}
