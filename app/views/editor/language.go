package editor

import (
	"path"
	"strings"

	"github.com/digitlab/digitlab/app/listing"
)

// languages are in the order in which they are offered.
var languages = []listing.Language{listing.Python, listing.CPP, listing.C, listing.Java, listing.Go, listing.JavaScript}

// Family is the language under which a program is kept. C and C++ share one text, since a learner
// who changes between them wants the same program compiled the other way.
func Family(l listing.Language) listing.Language {
	if l == listing.C {
		return listing.CPP
	}
	return l
}

// languageOfFile returns "" if the extension names none.
func languageOfFile(name string) listing.Language {
	return map[string]listing.Language{
		".py": listing.Python, ".c": listing.C, ".cpp": listing.CPP, ".cc": listing.CPP, ".cxx": listing.CPP, ".c++": listing.CPP,
		".java": listing.Java, ".go": listing.Go, ".js": listing.JavaScript, ".mjs": listing.JavaScript, ".cjs": listing.JavaScript,
	}[strings.ToLower(path.Ext(name))]
}

// signs are what a line of each language may hold. A sign that starts with a newline must start the line.
// The last three languages are not offered, and are here only to be named.
var signs = []struct {
	language listing.Language
	marks    []string
}{
	{listing.CPP, []string{"\n#include", "\nusing namespace", "\nint main(", "\npublic:"}},
	{listing.Java, []string{"\nimport java.", "static void main", "System.out.", "\npublic int "}},
	{listing.Go, []string{"\npackage main", "\nfunc ", "fmt.Print"}},
	{listing.JavaScript, []string{"console.log(", "= function", "require('", `require("`}},
	{"C#", []string{"\nusing System", "Console.ReadLine", "Console.Write"}},
	{"Kotlin", []string{"\nfun ", "readLine()!!"}},
	{"Rust", []string{"\nfn ", "println!("}},
	{listing.Python, []string{"\ndef ", "\nprint(", "\nimport sys", "\nelif ", " in range(", "input()", "sys.stdin"}},
}

// Guess returns the language that most lines of a text point to, or "". It takes C for C++.
func Guess(source string) (language listing.Language) {
	var code strings.Builder
	for line := range strings.Lines(source) {
		line = strings.TrimSpace(line)
		if !strings.HasPrefix(line, "# ") && !strings.HasPrefix(line, "//") {
			code.WriteString("\n" + line)
		}
	}
	most := 0
	for _, s := range signs {
		count := 0
		for _, mark := range s.marks {
			count += strings.Count(code.String(), mark)
		}
		if s.language == listing.Python {
			count -= strings.Count(code.String(), ";\n") // C too may have a function called input or print
		}
		if count > most {
			language, most = s.language, count
		}
	}
	return language
}

// NameOf names any language that Guess can return.
func NameOf(l listing.Language) string {
	switch l {
	case listing.Python:
		return "Python 3"
	case listing.CPP, listing.C, listing.Java, listing.Go, listing.JavaScript:
		return l.Name()
	}
	return string(l)
}
