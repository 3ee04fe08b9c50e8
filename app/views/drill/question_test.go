package drill

import (
	"strings"
	"testing"
)

func TestReadNumber(t *testing.T) {
	for text, want := range map[string]string{
		"0": "0", "000": "0", "007": "7", " 12\u00a0": "12", "１２": "12", "346,269": "346269", "1，000": "1000",
		"": "", " ": "", "-1": "", "1.5": "", "1 2": "", "3,7": "", ",123": "", "1234,567": "", "1x1": "", strings.Repeat("1", 41): "",
	} {
		if got, fault := ReadNumber(text, 40); got != want || fault.IsZero() != (want != "") {
			t.Errorf("%q: got %q and %q", text, got, fault.EN)
		}
	}
}
