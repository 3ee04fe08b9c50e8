package sandbox

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/run"
)

func TestARunCannotPassForALoadOrForNonsense(t *testing.T) {
	for reply, want := range map[string]run.Result{
		"crashed\n7\nlong-ints\nIndexError: x\n1\n2\n": {Ending: run.Crashed, Fault: run.BadIndex, Line: 7, Error: "IndexError: x", Output: "1\n2\n", LongInts: true},
		"finished\n9\n\nindex out of range: -1 of 5\n": {Fault: run.BadIndex, Line: 9, Error: "index out of range: -1 of 5", Index: -1, Length: 5},
		"finished\n-3\n\n\n":                           {Ending: run.Finished},
		"syntax\n2\n\n\n":                              {Ending: run.Undecided, Line: 2},
		"finished":                                     {Ending: run.Undecided},
		"":                                             {Ending: run.Undecided},
	} {
		if got := ReadRun(reply); got != want {
			t.Errorf("ReadRun(%q) = %+v, want %+v", reply, got, want)
		}
	}
	if got := ReadCompiled("finished\n0\n\n\n").Failure; got.Ending != run.Undecided {
		t.Errorf("a load ended %s", got.Ending)
	}
}

func FuzzReadRun(f *testing.F) {
	f.Add("finished\n0\n\n\n42\n")
	f.Add("crashed\n99999999999\nx\n" + strings.Repeat("가", 400) + "\n\xff")
	f.Fuzz(func(t *testing.T, reply string) {
		r := ReadRun(reply)
		if r.Line < 0 || len(r.Error) > mostErrorBytes || len(r.Output) > MostOutputBytes || !utf8.ValidString(r.Error+r.Output) {
			t.Errorf("%+v is out of bounds", r)
		}
	})
}

func FuzzTrace(f *testing.F) {
	f.Add("N 0 2\nI 0 0 1\nK 0 0 'a'\nG dp #0\nL 1 0 \n( 1 f(1)\nV n 1\nC 2 1 \nI 0 1 5\nR 3 2 1\n)\nG dp \nE 4 9 Error\n")
	f.Add(")\n)\nG x #7\nN 9 2147483647\nI 0 10000 x\nG y #0\nL -1 99999999 \nL 1")
	f.Fuzz(func(t *testing.T, records string) {
		reader := NewTraceReader(run.Result{Output: "가나\n"}, records)
		trace := reader.Read(3)
		for trace == nil {
			trace = reader.Read(3)
		}
		for k := 0; k <= trace.Last(); k++ {
			s := trace.Step(k, 2, 3)
			if len(s.Calls) != min(s.Depth, 2) || !utf8.ValidString(s.Output+s.Text) {
				t.Fatalf("step %d is %+v", k, s)
			}
			for _, v := range append(s.Locals, s.Globals...) {
				if len(v.Cells) > min(v.Length, 3) || len(v.Text) > mostTextBytes {
					t.Fatalf("step %d has %+v", k, v)
				}
			}
		}
	})
}
