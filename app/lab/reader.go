package lab

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
)

// reader is what belongs to the person and the device, and so to no link. The boot script reads the
// language and the theme too, before the first paint.
type reader struct {
	lang   say.Lang
	theme  theme
	narrow bool
	// mutedLetters is for those who dictate, and would set off a shortcut with every word.
	mutedLetters bool
}

type theme string

const (
	light theme = "light"
	dark  theme = "dark"

	langKey    = "digitlab.lang"
	themeKey   = "digitlab.theme"
	lettersKey = "digitlab.letterkeys"

	darkSystem   = "(prefers-color-scheme: dark)"
	narrowScreen = "(max-width: 40em)"
)

func meetReader() reader {
	return reader{
		lang:         preferredLang(),
		theme:        preferredTheme(),
		narrow:       browser.Matches(narrowScreen),
		mutedLetters: browser.Load(lettersKey) == "off",
	}
}

func preferredLang() say.Lang {
	if stored := say.Lang(browser.Load(langKey)); stored == say.EN || stored == say.KO {
		return stored
	}
	if primary, _, _ := strings.Cut(browser.Language(), "-"); strings.EqualFold(primary, "ko") {
		return say.KO
	}
	return say.EN
}

func preferredTheme() theme {
	if stored := theme(browser.Load(themeKey)); stored == light || stored == dark {
		return stored
	}
	if browser.Matches(darkSystem) {
		return dark
	}
	return light
}

func (p *Page) followReader() {
	browser.OnMediaChange(darkSystem, func() {
		p.reader.theme = preferredTheme()
		p.Refresh()
	})
	browser.OnMediaChange(narrowScreen, func() {
		p.reader.narrow = browser.Matches(narrowScreen)
		p.Refresh()
	})
}

// Lang returns the link's language, or else the reader's.
func (p *Page) Lang() say.Lang {
	if named := say.Lang(p.state.Get("lang")); named == say.EN || named == say.KO {
		return named
	}
	return p.reader.lang
}

// Narrow reports whether the screen is a phone's, at most 640 px wide. It is false while
// prerendering, so a page's first picture must not depend on it.
func (p *Page) Narrow() bool { return p.reader.narrow }

func (p *Page) switchLang() {
	if p.Lang() == say.EN {
		p.reader.lang = say.KO
	} else {
		p.reader.lang = say.EN
	}
	browser.Store(langKey, string(p.reader.lang))
	if p.state.Has("lang") {
		p.Replace(p.state.Without("lang"))
	}
}

func (p *Page) switchTheme() {
	if p.reader.theme == dark {
		p.reader.theme = light
	} else {
		p.reader.theme = dark
	}
	browser.Store(themeKey, string(p.reader.theme))
}

func (p *Page) switchLetters() {
	stored := ""
	if p.reader.mutedLetters = !p.reader.mutedLetters; p.reader.mutedLetters {
		stored = "off"
	}
	browser.Store(lettersKey, stored)
}
