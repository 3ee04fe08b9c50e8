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

// Outside a browser no tools are to be had, as in a site that was built without them.
func TestARequestWaitsForItsOwnToolsUntilItIsStopped(t *testing.T) {
	for language, tools := range ToolsFor {
		Program{Language: language}.Compile(func(Compiled) { t.Errorf("%s compiled with no tools", language) })
		if Awaited() != tools || tools.Phase != NotBuilt {
			t.Errorf("%s waits for %+v", language, Awaited())
		}
	}
	if Stop(); Awaited() != nil {
		t.Errorf("after Stop it waits for %+v", Awaited())
	}
}
