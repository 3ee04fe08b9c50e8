package main

import (
	"strings"
	"testing"
)

// Scripts use these command lines, so they keep their meaning. Those of build and serve end in a
// fault that is found only after every flag has been read, which saves building the site.
func TestReleasedCommandLines(t *testing.T) {
	ones, empty := strings.Repeat("1", 30)+"\n0\n12\n", t.TempDir()
	for _, c := range []struct {
		args, input string
		status      int
		stdout      string
		complaint   string
	}{
		{"solve bomb", "  * ***\n  * * *\n  * ***\n  * * *\n  * ***\n", 0, "BEER!!\n", ""},
		{"solve repunit -", "3\n7\n9901\n", 0, "3\n6\n12\n", ""},
		{"solve repunit testdata/inputs/repunit-clean.txt", "", 0, "3\n6\n12\n", ""},
		{"solve repunit", "3\n7x\n", 1, "3\nerror\n", "x"},
		{"solve decode", ones, 0, "346269\n0\n2\n", ""},
		{"solve decode --judge boj", ones, 0, "346269\n0\n2\n", ""},
		{"solve --judge=spoj decode", ones, 0, "1346269\n", ""},
		{"solve decode -judge leetcode -", ones, 0, "1346269\n0\n2\n", ""},
		{"solve decode --judge nope", ones, 2, "", "nope"},
		{"build --out site.zip --url school.example", "", 2, "", "https://"},
		{"serve --addr 127.0.0.1:0 --qr " + empty, "", 1, "", "index.html"},
	} {
		var stdout, stderr strings.Builder
		status := run(strings.Fields(c.args), strings.NewReader(c.input), &stdout, &stderr)
		complaint, _, _ := strings.Cut(stderr.String(), "\n")
		if status != c.status || stdout.String() != c.stdout || !strings.Contains(complaint, c.complaint) {
			t.Errorf("digitlab %s: status %d, %q and %q", c.args, status, &stdout, complaint)
		}
	}
	for _, help := range []string{"help", "-h", "-help", "--help"} {
		var stdout strings.Builder
		status := run([]string{help}, nil, &stdout, &stdout)
		for _, part := range []string{"--addr 127.0.0.1:8000", "--qr", "--out dist", "--url", "--judge"} {
			if status != 0 || !strings.Contains(stdout.String(), part) {
				t.Errorf("digitlab %s: status %d, and no %s in %q", help, status, part, &stdout)
			}
		}
	}
}
