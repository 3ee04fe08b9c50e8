package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode"
)

func runSolve(t *testing.T, locale, input string, args ...string) (stdout, stderr string, status int) {
	t.Setenv("LC_ALL", "")
	t.Setenv("LC_MESSAGES", "")
	t.Setenv("LANG", locale)
	var out, messages strings.Builder
	status = run(append([]string{"solve"}, args...), strings.NewReader(input), &out, &messages)
	return out.String(), messages.String(), status
}

func TestSolvePastedFiles(t *testing.T) {
	table, err := os.ReadFile("testdata/inputs/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSuffix(string(table), "\n"), "\n")[1:] {
		fields := strings.Split(row, "\t")
		puzzle, file, want, cause := fields[0], "testdata/inputs/"+fields[1], fields[2], fields[3]
		if want != "" {
			want = strings.ReplaceAll(want, " ", "\n") + "\n"
		}
		stdout, stderr, status := runSolve(t, "C", "", puzzle, file)
		if stdout != want || status != min(len(cause), 1) || status == 1 && stderr == "" {
			t.Errorf("%s: printed %q and %q, with status %d", row, stdout, stderr, status)
		}
		if place := regexp.MustCompile(`ine \d+, column \d+`).FindString(cause); !strings.Contains(stderr, place) {
			t.Errorf("%s: %q points elsewhere", row, stderr)
		}
		_, korean, _ := runSolve(t, "ko_KR.UTF-8", "", puzzle, file)
		if stderr != "" && (korean == stderr || !strings.ContainsFunc(korean, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })) {
			t.Errorf("%s: in Korean it says %q", row, korean)
		}
	}
}

func TestSolveArguments(t *testing.T) {
	input := strings.Repeat("1", 30) + "\n0\n"
	for _, c := range []struct {
		args, stdout string
		status       int
	}{
		{"decode", "346269\n0\n", 0},
		{"decode - --judge leetcode", "1346269\n0\n", 0},
		{"--judge=spoj decode", "1346269\n", 0},
		{"decode testdata/missing.txt", "", 1},
		{"decode testdata", "", 1},
		{"", "", 2},
		{"sudoku", "", 2},
		{"decode --judge uva", "", 2},
		{"decode --exact", "", 2},
		{"decode a b", "", 2},
	} {
		stdout, stderr, status := runSolve(t, "C", input, strings.Fields(c.args)...)
		if stdout != c.stdout || status != c.status || (stderr == "") != (status == 0) {
			t.Errorf("solve %s: printed %q and %q, with status %d", c.args, stdout, stderr, status)
		}
	}
}

func TestSolveRefusesMoreThanFourMiB(t *testing.T) {
	stdout, stderr, status := runSolve(t, "C", strings.Repeat("7\n", 3<<20), "repunit")
	if stdout != "" || status != 1 || !strings.Contains(stderr, "4 MiB") {
		t.Errorf("printed %d bytes and %q, with status %d", len(stdout), stderr, status)
	}
}
