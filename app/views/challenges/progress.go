package challenges

import (
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/views/seeded"
)

// progress is the challenges that were solved unaided. Each is a key whose value does not matter, such as
// challenges.bomb.flips.1.2.7 for seed 7 of the bomb's game "flips", at version 1 and level 2.
type progress struct {
	docs   *store.Docs[string]
	puzzle string
}

func openProgress(work store.Key, puzzle string) progress {
	return progress{store.Strings.In(work.Of(store.Challenges)).From(work.Of(store.Challenges), splitProgress), puzzle}
}

// splitProgress reads the form that holds all seeds in one value: "format=1&bomb.flips.1.2=1.2.7".
func splitProgress(stored string) (map[string]string, error) {
	tracks, ticks := link.Parse(stored), map[string]string{}
	if tracks.Get("format") != "1" {
		return nil, record.ErrDamaged
	}
	for _, track := range tracks.Without("format").Names() {
		seeds := record.Line(strings.Split(tracks.Get(track), "."))
		for i, seed := range seeds {
			if seeds.Count(i) >= 0 {
				ticks[track+"."+seed] = string(solved)
			}
		}
	}
	return ticks, nil
}

func (pr progress) add(t task) { pr.docs.Put(pr.puzzle+"."+t.key(), string(solved)) }

func (pr progress) has(t task) bool {
	_, found := pr.docs.Get(pr.puzzle + "." + t.key())
	return found
}

// tally counts what is solved at a level of a game, in all its versions.
func (pr progress) tally(game Game, level int) (count int) {
	for _, id := range pr.docs.IDs() {
		puzzle, key, _ := strings.Cut(id, ".")
		if t := readTask(key); puzzle == pr.puzzle && t.game == game.Key && t.Level == level {
			count++
		}
	}
	return count
}

// levelsDone counts the levels of a puzzle's games at which a challenge is solved.
func (pr progress) levelsDone(games []Game) (done, all int) {
	for _, game := range games {
		for level := 1; level <= seeded.Levels; level++ {
			done, all = done+min(pr.tally(game, level), 1), all+1
		}
	}
	return done, all
}
