package lab

import (
	"math"
	"testing"
)

func TestParseStep(t *testing.T) {
	for text, want := range map[string]uint64{"": 0, "007": 7, "18446744073709551614": math.MaxUint64 - 1, "99999999999999999999999": math.MaxUint64} {
		if k, ok := parseStep(text); k != want || !ok {
			t.Errorf("%q gives %d, %v", text, k, ok)
		}
	}
	for _, text := range []string{"-1", "+1", "1.5", "1e3", " 1", "1_0", "1x1", "99999999999999999999999x9"} {
		if k, ok := parseStep(text); k != 0 || ok {
			t.Errorf("%q gives %d, %v", text, k, ok)
		}
	}
}

func TestScrubberReachesBothEndsOfAnyRun(t *testing.T) {
	for _, last := range []uint64{1, 5, notches, notches + 1, math.MaxUint64} {
		top := min(last, notches)
		if scale(0, top, last) != 0 || scale(top, top, last) != last || scale(last, last, top) != top {
			t.Errorf("a run of %d steps", last)
		}
	}
}

func TestIsLoopback(t *testing.T) {
	for url, want := range map[string]bool{
		"http://127.0.0.1:8000/bomb/": true, "http://127.8.9.1/": true, "http://localhost/#code=1": true, "http://lab.localhost:1/": true,
		"http://[::1]:8000/": true, "http://0.0.0.0:8000/": true,
		"http://192.168.0.127:8000/": false, "https://127.example.org/": false, "https://localhost.example.org/": false,
		"https://example.org/localhost/": false, "http://[fe80::1]/": false,
	} {
		if isLoopback(url) != want {
			t.Errorf("%s: want %v", url, want)
		}
	}
}
