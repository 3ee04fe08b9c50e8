package lab

import (
	"cmp"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
)

const (
	darkSystem   = "(prefers-color-scheme: dark)"
	narrowScreen = "(max-width: 40em)"
)

// readersLang chooses the language as the boot script did before the first paint.
func readersLang() say.Lang {
	if lang := cmp.Or(store.Language.Load(), browser.Language()); strings.EqualFold(strings.Split(lang, "-")[0], "ko") {
		return say.KO
	}
	return say.EN
}

// Lang returns the link's language, or else the reader's.
func (p *Page) Lang() say.Lang {
	if named := say.Lang(p.state.Get("lang")); named == say.EN || named == say.KO {
		return named
	}
	return p.lang
}

func (p *Page) chooseLang(lang say.Lang) {
	p.lang, p.choseLang = lang, true
	store.Language.Save(string(lang))
	if p.state.Has("lang") {
		p.Replace(p.state.Outside(link.Language))
	}
}

// showTheme uses the theme that the reader chose, or else the system's.
func showTheme() {
	theme := "light"
	if chosen := store.Theme.Load(); chosen == "dark" || chosen != "light" && browser.Matches(darkSystem) {
		theme = "dark"
	}
	browser.SetRootAttr("data-theme", theme)
}

func switchTheme() {
	store.Theme.Save(map[string]string{"light": "dark", "dark": "light"}[browser.RootAttr("data-theme")])
	showTheme()
}
