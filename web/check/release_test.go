package check_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/digitlab/digitlab/app/listing/listingtest"
)

// Scripts and handouts use these command lines, so they keep their meaning and their exit status.
func TestReleasedCommandLines(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts Python a thousand times")
	}
	const right = `for n in map(int, open(0)):
    k, r = 1, 1 % n
    while r: k, r = k + 1, (r * 10 + 1) % n
    print(k)`
	run, python := runner(t, ""), listingtest.Python(t)
	for _, c := range []struct {
		env, args, program string
		status             int
		korean             bool
	}{
		{"", "repunit --time 120 --", right, 0, false},
		{"", "repunit --time 0.001 --", right, 1, false},
		{"", "decode --", "print(7)", 1, false},
		{"", "decode", "print(7)", 1, false},
		{"", "bomb --lang ko --time 10 --", "print(7)", 1, true},
		{"", "--lang=ko --time=9.5 bomb --", "print(7)", 1, true},
		{"LANG=ko_KR.UTF-8", "decode --", "print(7)", 1, true},
		{"LANG=ko_KR.UTF-8", "decode --lang en --", "print(7)", 1, false},
		{"", "-h", "", 0, false},
		{"", "--help", "", 0, false},
		{"", "sudoku --", "print(7)", 2, false},
		{"", "decode --time 0 --", "print(7)", 2, false},
		{"", "decode -- ./no-such-program", "", 2, false},
	} {
		args := strings.Fields(c.args)
		if c.program != "" {
			args = append(args, python, "-Sc", c.program)
		}
		printed, status := run(c.env, args...)
		korean := strings.ContainsFunc(printed, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })
		if status != c.status || korean != c.korean || strings.Contains(printed, "Traceback") {
			t.Errorf("%s check.py %s: exit status %d, want %d, after:\n%s", c.env, c.args, status, c.status, printed)
		}
	}
}
