package problems

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
)

// askNatively is Problem.ask with this computer's Python in place of the sandbox.
func askNatively(t testing.TB, p *Problem, c command, argument string) reply {
	t.Helper()
	return readReply(run.Result{Output: runOracle(t, p, c, argument)})
}

func runOracle(t testing.TB, p *Problem, c command, argument string) string {
	t.Helper()
	oracle := listingtest.Program{Command: []string{listingtest.Python(t), "-S", "-B", "-X", "utf8", "python/oracle.py"}}
	result := oracle.Run(p.request(c, argument), listingtest.Patience)
	if result.Crashed || result.TimedOut {
		t.Fatalf("the oracle stopped: %s", result.Errors)
	}
	return result.Output
}

func shippedProblem(t *testing.T, id string) *Problem {
	t.Helper()
	return Shipped()[slices.IndexFunc(Shipped(), func(p *Problem) bool { return p.ID == id })]
}

func TestTheTemplatesPassTheCheckWithTheSameTestsEachTime(t *testing.T) {
	english := askNatively(t, mustParse(t, changed(t)), checkTests, "")
	korean := askNatively(t, mustParse(t, python["python/template_ko.py"]), checkTests, "")
	if len(english.tests) < 10 || len(english.fresh) < 10 || !slices.Equal(english.tests, korean.tests) {
		t.Errorf("got %+v and %+v", english, korean)
	}
}

func TestTheCheckNamesWhatIsWrongWithATeachersProblem(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"dp[1] = 2", "dp[2] = 2", "crashes on the input “1”. Line 36: IndexError"},
		{"dp[1] = 2", "dp[1] = = 2", "cannot load the file. Line 36: SyntaxError"},
		{"print(dp[n])", "import random\nprint(dp[n] + (n > 3) * random.random())", "two answers to the input"},
		{"print(dp[n])", "pass", "prints nothing"},
		{"print(dp[n])", "print('1' * 70000)", "over 60 KB"},
		{"[answer] 5", "[answer] 6", "has the answer “6”, but the solution prints “5”"},
		{"def tests", "def test", "needs a function tests()"},
		{"typed + generated", "typed + generate", "tests() crashes. Line 24: NameError"},
		{"typed + generated", "[1, 2]", "a list of texts"},
		{"typed + generated", "[str(i) for i in range(300)]", "300 tests, and the limit is 200"},
		{"typed + generated", "[' ' * 10**6 + '1']", "limit of 1 MB"},
		{`"80"]`, `"81"]`, "refuses the test “81”. n is from 1 to 80."},
		{`"80"]`, `"x"]`, "refuses the test “x”. It does not have the form"},
	} {
		r := askNatively(t, mustParse(t, changed(t, c.old, c.new)), checkTests, "")
		if !strings.Contains(r.fault.In(say.EN), c.want) || r.fault.KO == r.fault.EN || r.tests != nil {
			t.Errorf("with %q the fault is %q, want %q", c.new, r.fault, c.want)
		}
	}
}

func TestASolutionMayReadAndEndAsOnAJudge(t *testing.T) {
	for _, reading := range []string{
		"int(open(0).read())", "int(__import__('sys').stdin.buffer.readline())", "int(next(open('/dev/stdin', 'rb')))",
	} {
		p := mustParse(t, changed(t, "int(input())", reading, "print(dp[n])", "if __name__ == '__main__':\n    print(dp[n], '')\n    exit()"))
		if r := askNatively(t, p, checkTests, ""); !r.fault.IsZero() {
			t.Errorf("with %s: %s", reading, r.fault.EN)
		}
	}
}

func TestARunThatIsCutOffHasNoTests(t *testing.T) {
	output := runOracle(t, mustParse(t, changed(t)), makeTests, "")
	untilLargest := output[:strings.Index(output, "“80”에서")+100]
	if r := readReply(run.Result{Ending: run.TimedOut, Output: untilLargest}); !strings.Contains(r.fault.EN, "too slow. Time ran out on the input “80”") {
		t.Errorf("a time-out gives %+v", r)
	}
	for _, result := range []run.Result{{Ending: run.OutOfMemory, Output: untilLargest}, {Ending: run.Undecided}, {Output: "fault\x00\x00\x00"}} {
		if r := readReply(result); r.fault != unfinished || r.tests != nil {
			t.Errorf("%v gives %+v", result.Ending, r)
		}
	}
}

func TestATypedInputIsAnsweredOrRefusedWithItsReason(t *testing.T) {
	for _, c := range []struct{ id, input, answer, reason string }{
		{"stairs", "10 \r\n\n", "89", ""},
		{"stairs", "91", "", "from 1 to 90"},
		{"stars", "1a", "", "only digits and *"},
		{"paths", "2 2\n..", "", "asks for 2 × 2 cells"},
		{"coins", "2 5\n1 1", "", "all different"},
		{"remainder", "12", "", "does not have the form"},
	} {
		r := askNatively(t, shippedProblem(t, c.id), answerOne, c.input)
		if !strings.Contains(r.fault.EN, c.reason) || c.reason == "" && (len(r.tests) != 1 || r.tests[0].Output != c.answer) {
			t.Errorf("%s on %q gives %+v", c.id, c.input, r)
		}
	}
}

func TestShrinkingKeepsTheCountsOfAnInputInStep(t *testing.T) {
	for _, c := range []struct {
		id, from, want string
		fails          func(input string) bool
	}{
		{"paths", "4 6\n......\n......\n...#..\n......", "1 1\n#", func(input string) bool { return strings.Contains(input, "#") }},
		{"coins", "4 100\n5 17 2 30", "1 1\n17", func(input string) bool { return strings.Contains(input[strings.Index(input, "\n"):], "17") }},
	} {
		input := c.from
		for range 10 {
			smaller := askNatively(t, shippedProblem(t, c.id), shrink, input).tests
			i := slices.IndexFunc(smaller, func(test probe.Case) bool { return c.fails(test.Input) })
			if i < 0 {
				break
			}
			input = smaller[i].Input
		}
		if input != c.want {
			t.Errorf("%s shrinks to %q, want %q", c.id, input, c.want)
		}
	}
}

func TestTheZipHoldsEachTestAndItsAnswer(t *testing.T) {
	data, _ := base64.StdEncoding.DecodeString(askNatively(t, shippedProblem(t, "stairs"), makeZip, "").zip)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	input, _ := fs.ReadFile(archive, "047.in")
	answer, _ := fs.ReadFile(archive, "047.out")
	if len(archive.File) != 180 || string(input) != "47\n" || string(answer) != "4807526976\n" {
		t.Errorf("of %d files, test 47 is %q and %q", len(archive.File), input, answer)
	}
}

func FuzzReply(f *testing.F) {
	f.Add("test\x001\x002\x00fresh\x003\x004\x00fault\x00\x00\x00")
	f.Add("zip\x00AA\x00\x00fault\x00<b>a</>\x00b\x00")
	f.Fuzz(func(t *testing.T, output string) {
		r := readReply(run.Result{Output: output})
		if r.fault.IsZero() == (r.tests == nil && r.zip == "") || len(r.fault.Spans(say.EN)) > 1 {
			t.Errorf("got %+v", r)
		}
	})
}
