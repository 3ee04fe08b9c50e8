package sandbox

import (
	"github.com/digitlab/digitlab/app/browser"
)

// Language is a language that the page can run. Its value is its key in links and in storage.
type Language string

const (
	Python Language = "python"
	C      Language = "c"
	Cpp    Language = "cpp"
)

// Languages are in the order in which they are offered.
var Languages = []Language{Python, Cpp, C}

// Name is the same in English and in Korean.
func (l Language) Name() string {
	return map[Language]string{Python: "Python", C: "C", Cpp: "C++"}[l]
}

// DownloadBytes is how much the language's first use downloads. It is 0 if the site was built without it.
func (l Language) DownloadBytes() int { return browser.LanguageBytes(string(l)) }
