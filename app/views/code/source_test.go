package code

import (
	"os"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/store"
)

const sample = "# 경우의 수\nif input():\n    print(\"1\")\n"

func golden(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestLinks(t *testing.T) {
	link := strings.TrimSpace(golden(t, "v1.link"))
	for _, packed := range []string{link, link + ".", link + "입니다", Pack(sample)} {
		if got, err := Unpack(packed); got != sample || err != nil {
			t.Errorf("Unpack(%q) = %q, %v", packed, got, err)
		}
	}
	for packed, want := range map[string]error{
		link[:len(link)-8]: record.ErrDamaged,
		"print(1)":         record.ErrDamaged,
		"2" + link[1:]:     record.ErrNewer,
		Pack(strings.Repeat("#", sandbox.MostSourceBytes+1)): record.ErrTooBig,
	} {
		if got, err := Unpack(packed); got != "" || err != want {
			t.Errorf("Unpack(%.30q) = %.30q, %v, want %v", packed, got, err, want)
		}
	}
}

func inUTF16(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	windows := strings.ReplaceAll(sample, "\n", "\r\n")
	for _, file := range []string{
		sample, "\ufeff" + windows, inUTF16(windows), strings.ReplaceAll(sample, "\n", "\r"),
		strings.ReplaceAll(sample, " ", "\u00a0") + "\u200b",
		"```python\n" + sample + "```\n",
		"  " + strings.TrimRight(strings.ReplaceAll(sample, "\n", "\n  "), " "),
	} {
		if got, problem := readFile([]byte(file)); got != sample {
			t.Errorf("%q gave %q %s", file, got, problem.EN)
		}
	}
	for file, cause := range map[string]string{
		"# \xb0\xe6\xbf\xec\nprint(1)\n":               "cp949",
		"PK\x03\x04\x14\x00\x00\x00":                   "not plain text",
		" \r\n":                                        "empty",
		strings.Repeat("#", sandbox.MostSourceBytes+1): "64 KB",
		inUTF16(strings.Repeat("#", mostFileBytes))[:mostFileBytes]: "64 KB",
	} {
		if got, problem := readFile([]byte(file)); got != "" || !strings.Contains(problem.EN, cause) {
			t.Errorf("%.30q gave %.30q and %q, which should say %q", file, got, problem.EN, cause)
		}
	}
}

func TestOtherLanguages(t *testing.T) {
	for _, puzzle := range []string{"bomb", "repunit", "decode"} {
		for extension, want := range map[string]string{"py": "", "go": "Go", "java": "Java", "cpp": "C/C++"} {
			if got := otherLanguage(golden(t, "../../../puzzles/"+puzzle+"/testdata/solution."+extension)); got != want {
				t.Errorf("%s in .%s looks like %q", puzzle, extension, got)
			}
		}
	}
	for source, want := range map[string]string{
		"class Solution {\npublic:\n    int numDecodings(string s) {": "C/C++",
		"class Solution {\n    public int numDecodings(String s) {":   "Java",
		"# as in int main()\nif x\n":                                  "",
	} {
		if got := otherLanguage(source); got != want {
			t.Errorf("%q looks like %q", source, got)
		}
	}
}

func memoryShelf(t *testing.T, stored string) *shelf {
	lasting := store.Lasting
	t.Cleanup(func() { store.Lasting = lasting })
	store.Lasting = store.Memory{"program": stored}
	s := &shelf{item: "program", starter: "s = input()\n"}
	s.load()
	return s
}

func TestAKeptProgramOpensAndIsWrittenAsItWas(t *testing.T) {
	stored := golden(t, "v1.kept")
	s := memoryShelf(t, stored)
	if s.program != sample || strings.Join(s.earlier, "|") != "print(2)\n|pass" || !s.replaced {
		t.Errorf("opened as %+v", s)
	}
	if s.save(); s.item.Load() != stored {
		t.Errorf("written as %q", s.item.Load())
	}
}

func TestNoReplacedProgramIsLost(t *testing.T) {
	s := memoryShelf(t, "9.from a later release")
	for _, source := range []string{"a", "b", "b", " ", "c"} {
		s.replace(source)
	}
	s.restore("a")
	if s.load(); s.program != "a" || strings.Join(s.earlier, "|") != "c|b|9.from a later release" || s.replaced {
		t.Errorf("the shelf is %+v", s)
	}
	for i := range 2 * mostEarlier {
		s.replace(strings.Repeat("x", i+1))
	}
	if len(s.earlier) != mostEarlier || len(s.earlier[0]) != 2*mostEarlier-1 {
		t.Errorf("it keeps %q", s.earlier)
	}
}

func FuzzSource(f *testing.F) {
	f.Add(sample)
	f.Add(Pack(sample))
	f.Add(inUTF16("```\n\t a\r\n```"))
	f.Add("```")
	f.Fuzz(func(t *testing.T, text string) {
		fromLink, _ := Unpack(text)
		fromFile, _ := readFile([]byte(text))
		for _, source := range []string{fromLink, fromFile} {
			if len(source) > sandbox.MostSourceBytes || !utf8.ValidString(source) || strings.Contains(source, "\r") {
				t.Errorf("%q gave %q", text, source)
			}
		}
	})
}
