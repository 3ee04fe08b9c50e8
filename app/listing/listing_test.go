package listing

import (
	"slices"
	"testing"
)

func TestTagsAndMarkersAreNeitherShownNorCopied(t *testing.T) {
	l := Parse("# @fold\r\nimport sys\r\n\r\n# @show\r\nr = 0  # @init\r\n\r\n# @fold\r\nprint(r)\r\n", Python)
	if got, want := l.Text(), "import sys\n\nr = 0\n\nprint(r)\n"; got != want {
		t.Errorf("Text() = %q, want %q", got, want)
	}
	shown := slices.DeleteFunc(l.Lines, func(line Line) bool { return line.Folded })
	if len(shown) != 1 || shown[0].Text != "r = 0" || shown[0].Tag != "init" {
		t.Errorf("shown lines are %+v, want only r = 0 with its tag", shown)
	}
}

func TestFix(t *testing.T) {
	l := Parse("if (a) {\n  b(); // @bug\n  // @fix if (c)\n  // @fix   b();\n}\n", Java)
	if got, want := l.Without(Fix).Text(), "if (a) {\n  b();\n}\n"; got != want {
		t.Errorf("wrong program is %q, want %q", got, want)
	}
	if got, want := l.Without(Bug).Text(), "if (a) {\n  if (c)\n    b();\n}\n"; got != want {
		t.Errorf("fixed program is %q, want %q", got, want)
	}
}

func TestATokenOfAWholeSource(t *testing.T) {
	for source, want := range map[string]string{"# one\ntwo": "# one", "합계1 = 0": "합계1"} {
		if _, size := NextToken(source, Python); source[:size] != want {
			t.Errorf("%q starts with %q, want %q", source, source[:size], want)
		}
	}
}

func TestTokens(t *testing.T) {
	for _, c := range []struct {
		language Language
		line     string
		want     []Token
	}{
		{Python, `if x1 // 4: # "a"`, []Token{{Keyword, "if"}, {Plain, " x1 // "}, {Number, "4"}, {Plain, ": "}, {Comment, `# "a"`}}},
		{Python, `iffy = "# if" + 1_000.5`, []Token{{Plain, "iffy = "}, {String, `"# if"`}, {Plain, " + "}, {Number, "1_000.5"}}},
		{Go, "\treturn '\\'' // é", []Token{{Plain, "    "}, {Keyword, "return"}, {Plain, " "}, {String, `'\''`}, {Plain, " "}, {Comment, "// é"}}},
		{CPP, `#include "open`, []Token{{Plain, "#"}, {Keyword, "include"}, {Plain, " "}, {String, `"open`}}},
		{Java, "", nil},
	} {
		if got := scan(c.line, c.language); !slices.Equal(got, c.want) {
			t.Errorf("%s %q: got %q, want %q", c.language, c.line, got, c.want)
		}
	}
}
