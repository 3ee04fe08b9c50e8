package trace_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/trace"
	"github.com/digitlab/digitlab/app/trace/tracetest"
)

func realRecords(t testing.TB) (all []string) {
	var cases []tracetest.Case
	for _, c := range arrowCases(t) {
		cases = append(cases, c.Case)
	}
	for _, r := range tracetest.All(t, cases...) {
		all = append(all, r.Records)
	}
	return all
}

// explore asks of a trace all that a page can.
func explore(t *testing.T, records string) {
	tr := trace.Read(run.Result{}, records)
	tr.UsedLines()
	tr.Deciding(trace.Evidence{Passing: tr, Prefixes: []string{"1", "2"}, PassingPrefixes: []string{"1", "1"}})
	for _, table := range append(tr.Tables, tr.First()) {
		for step := range min(table.Last(), 8) + 1 {
			moment := table.At(step)
			for _, v := range append(moment.Variables(), moment.Write, tr.Answer()) {
				moment.Ancestry(v)
				if text := told(moment.Why(v)); !utf8.ValidString(text) {
					t.Fatalf("%q is not text", text)
				}
				if at, found := table.Place(v); found {
					moment.Twin(at)
					_ = moment.Cell(at).Name + table.RowName(at) + table.Rows.Label(at.Row) + table.Columns.Label(at.Column) + table.Columns.Key(at.Column)
				}
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, records := range realRecords(f) {
		f.Add(records)
	}
	f.Add("B\tlist\ta\t0\t60000000\t\t0\nW\t0\t0\t1\t0\ta\t\t1\t\t0\t1\t1\t0\t\t\nV\t0\t0\t0\t\ta\t\t1")
	f.Fuzz(explore)
}

func TestForgedFieldsAreHarmless(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	forgeries := []string{"", "0", "1", "2", "3", "-1", "99999999999", "\x1f", "1\x1f\x1f2", "\xff", "\n", "\nW", "\nV\t1\t0\t2", "\nB\tcalls", "list", "e", "]["}
	for _, records := range realRecords(t) {
		for range 40 {
			fields := strings.Split(records, "\t")
			for range 12 {
				fields[2+random.IntN(len(fields)-2)] = forgeries[random.IntN(len(forgeries))]
			}
			explore(t, strings.Join(fields, "\t"))
		}
	}
}

func TestAFloodOfBoxesIsCutOff(t *testing.T) {
	const written = "B\tlist\ta\t0\nW\t0\t0\t%d\t0\ta[0]\t1\n"
	for before, steps := range map[int]int{9: 1, 400_000: 0} {
		records := strings.Repeat("B\n", before) + fmt.Sprintf(written, before+1)
		want(t, trace.Read(run.Result{}, records).First().Last(), steps)
	}
}
