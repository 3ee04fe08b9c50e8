package lab

import (
	"cmp"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
)

// reader is what belongs to the person and the device, and so to no link.
type reader struct {
	lang         say.Lang
	choseLang    bool // during this visit
	theme        theme
	narrow       bool
	mutedLetters bool
}

type theme string

const (
	light theme = "light"
	dark  theme = "dark"

	darkSystem   = "(prefers-color-scheme: dark)"
	narrowScreen = "(max-width: 40em)"
)

// loadReader chooses the language and the theme as the boot script did before the first paint.
func loadReader() reader {
	r := reader{lang: say.EN, mutedLetters: store.LetterKeys.Load() == "off"}
	if lang := cmp.Or(store.Language.Load(), browser.Language()); strings.EqualFold(strings.Split(lang, "-")[0], "ko") {
		r.lang = say.KO
	}
	r.followDevice()
	return r
}

func (r *reader) followDevice() {
	r.narrow, r.theme = browser.Matches(narrowScreen), light
	if stored := theme(store.Theme.Load()); stored == dark || stored != light && browser.Matches(darkSystem) {
		r.theme = dark
	}
}

// A setting that the browser will not keep still holds for the visit, which needs no warning.

func (r *reader) chooseLang(lang say.Lang) {
	r.lang, r.choseLang = lang, true
	store.Language.Save(string(lang))
}

func (r *reader) switchTheme() {
	if r.theme == dark {
		r.theme = light
	} else {
		r.theme = dark
	}
	store.Theme.Save(string(r.theme))
}

func (r *reader) switchLetters() {
	stored := ""
	if r.mutedLetters = !r.mutedLetters; r.mutedLetters {
		stored = "off"
	}
	store.LetterKeys.Save(stored)
}
