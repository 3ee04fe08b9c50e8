package bomb

import (
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/solvers/internal/pastetest"
	"github.com/digitlab/digitlab/solvers/paste"
)

// In these texts a slash is a line break.
var fields = map[string]string{
	"0076": "0076", "１？": "1?", "14 28": "1428, joined", strings.Repeat("8", 64): strings.Repeat("8", 64),
	"": "no case", "12x": "1:3: bad character", "2*3": "1:2: bad character", "x": "1:1: bad character",
	strings.Repeat("8", 65): "too many glyphs",

	"   /   /   /   /   ":                                 "?",
	"```/*** ***/*   *  /       /* * * */*** ***/```":     "??, maybe damaged",
	"    ***/    * */    * */    * */    ***":             "?0, other alignment",
	"***    /* *    /* *    /* *    /***    ":             "0?, other alignment",
	"  ***/    */  ***/  */  ***":                         "2, shifted, also fits",
	"*** ***/ * * */* * ***/* * * */*** ***":              "06, shifted",
	"*** ***/** /* * ***/* * * */*** ***":                 "??, maybe damaged",
	"  *** ***/  **  */  * * ***/  * * * */  *** ***":     "?6, maybe damaged",
	"***/*/***/*/***":                                     "1:0: ambiguous shift",
	"***/* */* */* *":                                     "4:0: not five rows",
	"***/* */* */* */***/***/***":                         "6:0: not five rows",
	"***/* */*o*/* */***":                                 "3:2: bad character",
	"***/* */\t*/* */***":                                 "3:1: tab",
	"Title//*** ***/* * * */\u200b***** */* * * */*** **": "5:5: star between glyphs",
	strings.Repeat(strings.Repeat("*** ", 65)+"/", 5):     "too many glyphs",
	strings.Repeat(strings.Repeat("    ", 64)+"***/", 5):  "too many glyphs",
}

func TestParse(t *testing.T) {
	for text, want := range fields {
		display, notices, err := Parse(strings.ReplaceAll(text, "/", "\n"))
		got := display.Digits()
		for _, notice := range notices {
			got += ", " + string(notice.Kind)
		}
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("Parse(%q) gives %q, not %q", text, got, want)
		}
	}
}

func TestParseHexRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"": "no case", "7b6f.8000": "1:6: bad cells", "7b6f.": "1:6: bad cells", "+1": "1:1: bad cells",
		strings.Repeat("0.", 64) + "0": "too many glyphs",
	} {
		if _, err := ParseHex(text); err == nil || err.Error() != want {
			t.Errorf("ParseHex(%q) gives %v, not %s", text, err, want)
		}
	}
}

func TestPastingChangesNoAnswer(t *testing.T) {
	pastetest.Pastes(t, Cases, mustParse(t, "1476").Stars()+"\n")
}

func TestShiftedRowsAreNeverMisreadInSilence(t *testing.T) {
	d, restored := dice.New(1, "shift"), 0
	const trials = 5000
	for range trials {
		want := randomDigits(d, d.Between(2, 8))
		rows, indent := strings.Split(want.Stars(), "\n"), strings.Repeat(" ", d.Below(7))
		for i, row := range rows {
			rows[i] = []string{indent + row, indent + strings.TrimRight(row, " "), strings.TrimSpace(row)}[d.Below(3)]
		}
		text := strings.Join(rows, "\n")
		got, notices, err := ParseStars(text)
		switch {
		case slices.Equal(got, want):
			restored++
		case err != nil && err.(*paste.Error).Cause == paste.AmbiguousShift:
		case len(notices) > 0 && strings.Contains(notices[len(notices)-1].Text, want.Digits()):
		default:
			t.Fatalf("%s as\n%s\ngives %s, %v, %v", want.Digits(), text, got.Digits(), notices, err)
		}
	}
	if restored < trials*95/100 {
		t.Errorf("only %d of %d were restored", restored, trials)
	}
}

func TestADisplayIsTheWholeText(t *testing.T) {
	cases := Cases(mustParse(t, "12").Stars())
	if _, ok := cases.Next(); !ok || cases.Progress() != 1 {
		t.Errorf("after the display, the progress is %v", cases.Progress())
	}
}

func TestPastJudge(t *testing.T) {
	for digits, want := range map[string]bool{"6": true, "12": false, "12345678": false, "123456789": true} {
		if c, _ := Cases(mustParse(t, digits).Stars()).Next(); c.PastJudge != want {
			t.Errorf("%s: %+v", digits, c)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range fields {
		f.Add(strings.ReplaceAll(text, "/", "\n"))
	}
	f.Add("7b6f.1249")
	f.Fuzz(checkText)
}

func TestRandomTexts(t *testing.T) {
	for text := range pastetest.Jumbles("***\n", "* *\n", "  *\n", "*\n", "   \n", "*** ", "###\n", "?") {
		checkText(t, text)
	}
}

func checkText(t *testing.T, text string) {
	display, _, err := Parse(text)
	pastetest.CheckError(t, text, err)
	pastetest.CheckCases(t, Cases, text)
	if err == nil && (len(display) > MaxGlyphs || !slices.Equal(mustParse(t, display.Stars()), display)) {
		t.Fatalf("%q gives %s, which its own stars do not", text, display.Hex())
	}
	if display, err = ParseHex(text); err == nil {
		if again, _ := ParseHex(display.Hex()); !slices.Equal(again, display) {
			t.Fatalf("%q gives %s, which reads differently", text, display.Hex())
		}
	}
}
