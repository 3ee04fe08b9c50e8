package paste

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

var words = Format{Next: func(s *Scanner) (Case, bool) {
	word, ok := s.Word()
	if strings.Contains(word.Text, "x") {
		return Case{Text: word.Text, Err: word.RefuseCharacter(strings.Index(word.Text, "x"), Digits)}, ok
	}
	return Case{Line: word.Line, Text: word.Text, Answer: word.Text}, ok
}}

func ExampleScanner() {
	scanner, _ := NewScanner("Sample Input\r\n```\r\n１２\u00a034\r\n```")
	for word, ok := scanner.Word(); ok; word, ok = scanner.Word() {
		fmt.Println(word.Line, word.Text)
	}
	fmt.Println(scanner.Notices()[0].Kind)
	// Output:
	// 3 12
	// 3 34
	// skipped title
}

func TestDecodeRefuses(t *testing.T) {
	for text, want := range map[string]Cause{
		strings.Repeat("1", MaxBytes+1): TooLarge,
		"7\x00\n\x00":                   BadEncoding,
		"\xff\xfe\x00\x007\x00\x00\x00": BadEncoding,
	} {
		if _, err := Decode(text); err == nil || err.(*Error).Cause != want {
			t.Errorf("%.12q gives %v, not %s", text, err, want)
		}
	}
}

func TestHalfAUnitOfUTF16IsNotDropped(t *testing.T) {
	if text, _ := Decode("\xff\xfe1\x002"); text != "1\ufffd" {
		t.Errorf("got %q", text)
	}
}

func TestTitlesStandOnlyAboveTheData(t *testing.T) {
	cases := NewCases("\nOne\nTwo = \n3\nFour\n", words)
	var got []string
	for c, ok := cases.Next(); ok; c, ok = cases.Next() {
		got = append(got, c.Text)
	}
	want := Notice{Kind: SkippedTitle, Line: 2, Count: 2, Text: "One"}
	if !slices.Equal(got, []string{"3", "Four"}) || !slices.Equal(cases.Notices(), []Notice{want}) {
		t.Errorf("got %q and %+v", got, cases.Notices())
	}
}

// If finding a column went back to the start of the line, this would take hours.
func TestTheLargestTextOnOneLine(t *testing.T) {
	const piece = "７x\u3000 "
	cases, count, progress := NewCases(strings.Repeat(piece, MaxBytes/len(piece)), words), 0, 0.0
	for c, ok := cases.Next(); ok; c, ok = cases.Next() {
		if column := c.Err.(*Error).Column; column != 4*count+2 || cases.Progress() <= progress {
			t.Fatalf("case %d is at column %d, with progress %v", count, column, cases.Progress())
		}
		count, progress = count+1, cases.Progress()
	}
	if count != MaxBytes/len(piece) || progress != 1 {
		t.Errorf("read %d cases, up to %v", count, progress)
	}
}

func TestWholeNumber(t *testing.T) {
	for text, want := range map[string]string{
		"12": "12", " 007\u00a0": "7", "5,001": "5001", "４１": "41", "0": "0", "1，000": "1000", "\ufeff3": "3",
		"": "", "-1": "", "−1": "", "1.5": "", "1,5": "", "4 1": "", "six": "",
	} {
		if got, ok := WholeNumber(text); got != want || ok != (want != "") {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
