package decode

import (
	"strings"
	"testing"

	"github.com/digitlab/digitlab/solvers/internal/pastetest"
	"github.com/digitlab/digitlab/solvers/paste"
)

var longest = strings.Repeat("1", MaxDigits)

var fields = map[string]string{
	"06": "06", `s = "226"`: "226", `Input: s = “12”`: "12", "'12'": "12", "25 11\n4": "25114, joined",
	"예제 입력\n12": "12, skipped title", "": "no case", `""`: "no case", "25l14": "1:3: bad character",
	`"12`: "1:1: bad character", `s = "1x"`: "1:7: bad character", "BEAN": "1:1: bad character", "12\n\xb0": "2:1: bad encoding",
}

func describe(text string, notices []paste.Notice, err error) string {
	if err != nil {
		return err.Error()
	}
	for _, notice := range notices {
		text += ", " + string(notice.Kind)
	}
	return text
}

func TestParse(t *testing.T) {
	for text, want := range fields {
		if got := describe(Parse(text)); got != want {
			t.Errorf("Parse(%q) gives %q, not %q", text, got, want)
		}
	}
	if describe(Parse(longest)) != longest || describe(Parse(longest+"1")) != "too many digits" {
		t.Error("the limit is not MaxDigits")
	}
}

func TestParseWord(t *testing.T) {
	for text, want := range map[string]string{
		"Be an": "BEAN", "ｚ": "Z", " ": "no case", "a1": "1:2: bad character", "a{": "1:2: bad character", "콩": "1:1: bad character",
		strings.Repeat("z", maxLetters+1): "too many letters",
	} {
		if word, err := ParseWord(text); describe(word, nil, err) != want {
			t.Errorf("ParseWord(%.9q) gives %q, %v", text, word, err)
		}
	}
}

func TestJudges(t *testing.T) {
	text := longest[:30] + "\n1 2\n0\n12\n"
	for judge, want := range map[Judge]string{BOJ: "346269 error 0 2 ", LeetCode: "1346269 error 0 2 ", SPOJ: "1346269 error , after end"} {
		cases, got := Cases(text, judge), ""
		for _, c := range pastetest.All(cases) {
			got += c.Answer + " "
		}
		if got = describe(got, cases.Notices(), cases.Err()); got != want {
			t.Errorf("%s prints %q, not %q", judge, got, want)
		}
	}
	if cases := Cases("12", SPOJ); len(pastetest.All(cases)) != 1 || cases.Clean() != "12\n0\n" || !cases.Repaired() {
		t.Errorf("without its last line, the clean form is %q", cases.Clean())
	}
}

func TestLimitsOfACase(t *testing.T) {
	all := pastetest.All(Cases(longest[:JudgeMaxDigits]+"\n"+longest+"\n"+longest+"1", BOJ))
	if all[0].PastJudge || !all[1].PastJudge || describe("", nil, all[2].Err) != "3:100001: too many digits" {
		t.Errorf("got %v, %v and %v", all[0].PastJudge, all[1].PastJudge, all[2].Err)
	}
}

func readBOJ(text string) *paste.Cases  { return Cases(text, BOJ) }
func readSPOJ(text string) *paste.Cases { return Cases(text, SPOJ) }

func TestPastingChangesNoAnswer(t *testing.T) { pastetest.Pastes(t, readSPOJ, "25114\n017\n0\n") }

func FuzzParse(f *testing.F) {
	for text := range fields {
		f.Add(text)
	}
	f.Fuzz(checkText)
}

func TestRandomTexts(t *testing.T) {
	for text := range pastetest.Jumbles("0", "1", "26", "7", "s = ", "'") {
		checkText(t, text)
	}
}

func checkText(t *testing.T, text string) {
	code, _, err := Parse(text)
	pastetest.CheckError(t, text, err)
	if err == nil && (code == "" || strings.Trim(code, digits) != "") {
		t.Fatalf("%q gives the code %q", text, code)
	}
	pastetest.CheckCases(t, readSPOJ, text)
	if cases := pastetest.CheckCases(t, readBOJ, text); len(cases) == 1 && cases[0].Err == nil && cases[0].Text != code {
		t.Fatalf("%q is %q in a field, but %+v for the judge", text, code, cases)
	}
	_, err = ParseWord(text)
	pastetest.CheckError(t, text, err)
}
