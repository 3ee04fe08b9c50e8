package editor

import (
	"os"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/sandbox"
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
	if got, _ := readFile([]byte("# \xb0\xe6\xbf\xec\r\nprint(1)\r\n")); !strings.HasSuffix(got, "\nprint(1)\n") || !utf8.ValidString(got) {
		t.Errorf("a file in CP949 gave %q", got)
	}
	for file, cause := range map[string]string{
		"PK\x03\x04\x14\x00\x00\x00": "not plain text",
		" \r\n":                      "empty",
		strings.Repeat("#", sandbox.MostSourceBytes+1):              "64 KB",
		inUTF16(strings.Repeat("#", mostFileBytes))[:mostFileBytes]: "64 KB",
	} {
		if got, problem := readFile([]byte(file)); got != "" || !strings.Contains(problem.EN, cause) {
			t.Errorf("%.30q gave %.30q and %q, which should say %q", file, got, problem.EN, cause)
		}
	}
}

func TestGuess(t *testing.T) {
	for _, puzzle := range []string{"bomb", "repunit", "decode"} {
		for extension, want := range map[string]listing.Language{"py": "python", "go": "go", "java": "java", "cpp": "cpp"} {
			if got := Guess(golden(t, "../../../puzzles/"+puzzle+"/listings/solution."+extension)); got != want {
				t.Errorf("%s in .%s looks like %q", puzzle, extension, got)
			}
		}
	}
	for source, want := range map[string]listing.Language{
		"class Solution {\npublic:\n    int numDecodings(string s) {":  "cpp",
		"class Solution {\n    public int numDecodings(String s) {":    "java",
		"void input() { }\nint main() {\n  input();\n  print(1);\n}\n": "cpp",
		"\"\"\"\n#include <x>\n\"\"\"\ns = input()\nprint(s)\n":        "python",
		"# as in int main()\nif x\n":                                   "",
	} {
		if got := Guess(source); got != want {
			t.Errorf("%q looks like %q", source, got)
		}
	}
}

func TestCodeFromABlog(t *testing.T) {
	const clean = "n = int(input())\nif n > 1:\n    print(n)\n"
	for pasted, cause := range map[string]string{
		"1 n = int(input())\n2 if n > 1:\n3     print(n)\n":             "line numbers",
		"01.  n = int(input())\n02.  if n &gt; 1:\n03.      print(n)\n": "line numbers",
		"1\tn = int(input())\n2\tif n > 1:\n3\t    print(n)\n":          "line numbers",
		"1\n2\n3\n" + clean:                    "line numbers",
		strings.ReplaceAll(clean, ">", "&gt;"): "&gt;",
	} {
		if got, words := fromBlog(pasted); got != clean || !strings.Contains(words.EN, cause) {
			t.Errorf("%q gave %q, saying %q", pasted, got, words.EN)
		}
	}
	if _, words := fromBlog(clean + "1\n"); !words.IsZero() {
		t.Errorf("a clean program is told %q", words.EN)
	}
}

func TestOnlyAnEntitysNameIsBlamedOnABlog(t *testing.T) {
	if !namesEntity("NameError: name 'gt' is not defined") || namesEntity("NameError: name 'cs' is not defined") || namesEntity("") {
		t.Error("gt is the name of an entity, and cs is not")
	}
}

func TestPython2Line(t *testing.T) {
	for source, want := range map[string]int{
		"while True:\n    try:\n        n = raw_input()\n    except:\n        break\n": 3,
		"raw_input = input\nraw_input()\n":                                             0,
		"input() # not raw_input()\n":                                                  0,
	} {
		if got := python2Line(source); got != want {
			t.Errorf("%q gave line %d", source, got)
		}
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
