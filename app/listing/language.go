package listing

import "cmp"

// Language is a programming language, named as in a link's src=.
type Language string

const (
	Python Language = "python"
	Go     Language = "go"
	Java   Language = "java"
	CPP    Language = "cpp"

	// A learner may write in these too, though no listing is.
	C          Language = "c"
	JavaScript Language = "js"
)

// Languages are in the order of the code pane's tabs. The first is the default.
var Languages = []Language{Python, Go, Java, CPP}

var names = map[Language]string{Python: "Python", Go: "Go", Java: "Java", CPP: "C++", C: "C", JavaScript: "JavaScript"}

// Name is what people call the language.
func (l Language) Name() string { return cmp.Or(names[l], names[Python]) }

// Extension ends the name of a source file, and starts with its dot.
func (l Language) Extension() string {
	if l == Python {
		return ".py"
	}
	return "." + string(l)
}

func (l Language) comment() string {
	if l == Python {
		return "#"
	}
	return "//"
}
