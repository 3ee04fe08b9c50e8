package diagnosis

import "testing"

func TestCodeIn(t *testing.T) {
	const code = "D11R-0200-0000-0020-001S-FPR5"
	for text, want := range map[string]string{
		code: code,
		"https://example.org/decode/#view=judge&check=" + code + "&lang=ko": code,
		"붙여 넣으세요:" + code + "\r\nC:\\>":                                     code,
		"D11R-0200":  "D11R-0200",
		code + "X":   code + "X",
		"d11r 0200 ": "d11r 0200 ",
	} {
		if got := codeIn(text); got != want {
			t.Errorf("codeIn(%q) = %q, want %q", text, got, want)
		}
	}
}
