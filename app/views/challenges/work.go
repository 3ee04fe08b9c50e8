package challenges

import (
	"strings"

	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/seeded"
)

// mostRecords is how many of a puzzle's latest challenges keep their work.
const mostRecords = 200

// task names one challenge of a puzzle.
type task struct {
	game string
	seeded.Pick
}

// key names the task in the store.
func (t task) key() string {
	return strings.Join([]string{t.game, say.N(t.Version), say.N(t.Level), say.N(t.Seed)}, ".")
}

// readTask undoes key. What it cannot read is 0.
func readTask(key string) task {
	parts := record.Line(strings.Split(key, "."))
	number := func(i int) int { return int(max(parts.Count(i), 0)) }
	return task{parts.At(0), seeded.Pick{Version: number(1), Level: number(2), Seed: number(3)}}
}

// fate is whether a challenge can still count. Only an open one ever changes.
type fate string

const (
	open   fate = "open"
	solved fate = "solved"
	told   fate = "told" // its solution was read first
	lost   fate = "lost"
)

// work is what is stored of the work on a challenge. Its line holds the fate, the hints taken,
// whether the solution is on show, the mistakes, and the board's moves:
//
//	find.2.1.7 open 1 0 not-shortest 37 101
type work struct {
	fate      fate
	hints     int
	explained bool
	mistakes  []string
	moves     []string
}

func readWork(line record.Line) work {
	w := work{fate: open, hints: int(max(line.Count(1), 0)), explained: line.At(2) == "1", mistakes: mistake.ReadIDs(line.At(3)), moves: line[min(len(line), 4):]}
	if f := fate(line.At(0)); f == solved || f == told || f == lost {
		w.fate = f
	}
	return w
}

func (w work) Line() record.Line {
	explained := "0"
	if w.explained {
		explained = "1"
	}
	return append(record.Line{string(w.fate), say.N(w.hints), explained, strings.Join(w.mistakes, ",")}, w.moves...)
}
