package check_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/web/check"
)

// runner writes check.py, and returns a function that runs it. $CHECK_PYTHON may name an older Python.
func runner(t *testing.T, site string) func(env string, args ...string) (printed string, status int) {
	var all []check.Puzzle
	for _, p := range puzzles() {
		all = append(all, p.Puzzle)
	}
	script := filepath.Join(t.TempDir(), "check.py")
	if err := os.WriteFile(script, check.Script(site, all), 0o644); err != nil {
		t.Fatal(err)
	}
	python := cmp.Or(os.Getenv("CHECK_PYTHON"), listingtest.Python(t))
	return func(env string, args ...string) (string, int) {
		cmd := exec.Command(python, append([]string{script}, args...)...)
		cmd.Env = append(os.Environ(), "LC_ALL=", "LC_MESSAGES=", "LANG=C.UTF-8", "PYTHONIOENCODING=utf-8", env)
		printed, err := cmd.CombinedOutput()
		if exit := new(exec.ExitError); err != nil && !errors.As(err, &exit) {
			t.Error(err)
		}
		return string(printed), cmd.ProcessState.ExitCode()
	}
}

const repunitLength = `
def length(n):
    k, r = 1, 1 % n
    while r:
        k, r = k + 1, (r * 10 + 1) % n
    return k
`

func TestRunnerSaysWhatHappened(t *testing.T) {
	run := runner(t, "")
	for name, c := range map[string]struct {
		args, program string
		status        int
		want          []string
	}{
		"wrong answer": {"decode", "print(7)", 1, []string{"Test 1 of 160 failed: wrong answer", "input:\n0\n", "Correct output:\n0\n", "printed:\n7\n", "\nD100-0222-"}},
		"in Korean":    {"decode --lang=ko", "print(7)", 1, []string{"틀렸습니다", "가장 작은 반례:\n0\n"}},
		"nothing":      {"bomb", "", 1, []string{"it printed nothing", "input:\n*** ***\n* * * *\n"}},
		"crash":        {"decode", "print(0)\n[][1]", 1, []string{"it crashed (exit status 1)", "printed:\n0\n", "IndexError: list index out of range"}},
		"time-out":     {"decode --time .2", "while True: pass", 1, []string{"still running after 0.2 s"}},
		"flood":        {"decode", "while True: print('1' * 999)", 1, []string{"too much output", "(999 characters)"}},
		"not text":     {"decode", `import os; os.write(1, b"\xff\x1b[2J")`, 1, []string{"printed:\n\ufffd?[2J\n"}},
		"a child that holds the pipe": {
			"decode --time .2", "import subprocess, sys; subprocess.run([sys.executable, '-c', 'while True: pass'])", 1, []string{"still running"},
		},
		"one case of many": {
			"repunit", repunitLength + "for line in open(0): print(length(int(line)) + (int(line) == 123))", 1, []string{"input:\n123\n", "Correct output:\n15\n", "printed:\n16\n"},
		},
		"only the first case": {"repunit", repunitLength + "print(length(int(input())))", 1, []string{"input:\n3\n7\n", "Each case passes alone"}},
		"all on one line":     {"repunit", repunitLength + "for line in open(0): print(length(int(line)), end=' ')", 1, []string{"printed:\n3 6\n"}},
		"loose ends of lines, and much on stderr": {
			"repunit", repunitLength + `import sys; sys.stderr.write("x" * 999999)` + "\n" + `for line in open(0): print(length(int(line)), end=" \r\n")` + "\nprint()", 0, []string{"Test 1 of 31", "All passed: 31 tests."},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			args := strings.Fields(c.args)
			if !strings.Contains(c.args, "--time") {
				args = append(args, "--time", "120")
			}
			printed, status := run("", append(append(args, "--"), listingtest.Build(t, c.program, listing.Python).Command...)...)
			for _, want := range c.want {
				if status != c.status || !strings.Contains(printed, want) {
					t.Fatalf("want %q and exit status %d, got %d and:\n%s", want, c.status, status, printed)
				}
			}
		})
	}
}

func TestRunnerRefusesBadUsage(t *testing.T) {
	run := runner(t, "")
	for args, want := range map[string]string{
		"":                                  "Name a puzzle.\nusage: python3 check.py bomb|repunit|decode",
		"bom -- x":                          "no such puzzle: bom",
		"bomb":                              "give the command",
		"bomb --":                           "give the command",
		"bomb --fast -- x":                  "no such option: --fast",
		"bomb --time 0 -- x":                "--time takes",
		"bomb --time nan -- x":              "--time takes",
		"bomb --lang":                       "--lang takes",
		"bomb -- ./no-such-program":         "Cannot start ./no-such-program",
		"bomb ruff.toml":                    "Give the command that runs it",
		"bomb --time 120 python3 absent.py": "can't open file",
	} {
		if printed, status := run("", strings.Fields(args)...); status != 2 || !strings.Contains(printed, want) {
			t.Errorf("%q: want %q and exit status 2, got %d and:\n%s", args, want, status, printed)
		}
	}
	if printed, status := run("LANG=ko_KR.UTF-8", "--help"); status != 0 || !strings.HasPrefix(printed, "사용법") {
		t.Errorf("--help on a Korean system gives exit status %d and:\n%s", status, printed)
	}
	if printed, status := run("PYTHONIOENCODING=ascii", "--lang", "ko"); status != 2 || strings.Contains(printed, "Traceback") {
		t.Errorf("a console without Hangul gives exit status %d and:\n%s", status, printed)
	}
}

func TestRunnerLinksToASiteThatItKnows(t *testing.T) {
	printed, _ := runner(t, `https://example.org/"""/`)("", "decode", "--time", "120", "--", "python3", "-Sc", "print(7)")
	if want := "\n" + `https://example.org/"""/decode/#view=judge&check=D100-0222-`; !strings.Contains(printed, want) {
		t.Errorf("want %q in:\n%s", want, printed)
	}
}

func TestZip(t *testing.T) {
	for _, p := range puzzles() {
		data, err := p.Zip()
		if err != nil {
			t.Fatal(err)
		}
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil || len(archive.File) != 2*len(p.Pack()) {
			t.Fatalf("%s: the zip lacks files, or cannot be read: %v", p.Name, err)
		}
		second := map[string][2]string{
			"bomb": {"***   *\n* *   *\n* *   *\n* *   *\n***   *\n", "BOOM!!\n"}, "repunit": {"3\n7\n", "3\n6\n"}, "decode": {"1\n", "1\n"},
		}[p.Name]
		for i, extension := range []string{"in", "out"} {
			name := fmt.Sprintf("%s/002.%s", p.Name, extension)
			if got, err := fs.ReadFile(archive, name); err != nil || string(got) != second[i] {
				t.Errorf("%s is %q, %v; want %q", name, got, err, second[i])
			}
		}
	}
}
