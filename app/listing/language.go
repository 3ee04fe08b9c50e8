package listing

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

// Name is what people call the language.
func (l Language) Name() string {
	switch l {
	case Go:
		return "Go"
	case Java:
		return "Java"
	case CPP:
		return "C++"
	case C:
		return "C"
	case JavaScript:
		return "JavaScript"
	}
	return "Python"
}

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

// keywords returns those that the listings use, each between spaces.
func (l Language) keywords() string {
	const shared = " break continue else for if return "
	switch l {
	case Python:
		return shared + "False None True and def elif except from import in is not or try while "
	case Go:
		return shared + "bool const false func import int map nil package range string true var "
	case Java:
		return shared + "boolean char class double false final import int long new null public static true void while "
	}
	return shared + "auto bool char const double false include int long namespace size_t true unsigned using while "
}
