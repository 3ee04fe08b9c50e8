package rule

import "testing"

func TestTypedNumber(t *testing.T) {
	for text, want := range map[string]string{
		"12": "12", " 007\u00a0": "7", "5,001": "5001", "４１": "41", "0": "0",
		"": "", "-1": "", "1.5": "", "1,5": "", "4 1": "", "six": "", "99999999999999999999": "",
	} {
		if got := typedNumber(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
