// Package pages lists the site's pages.
package pages

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Page is one folder of the site.
type Page struct {
	Path               string
	Title, Description say.Text
}

// All lists the pages.
func All() []Page {
	var all []Page
	for _, path := range []string{"", "bomb/", "repunit/", "decode/", "classroom/"} {
		all = append(all, Page{Path: path, Title: say.Same("Digitlab")})
	}
	return all
}

func view(lang say.Lang) *ui.Node {
	return ui.Div("page", ui.El("h1", "", ui.Text("Digitlab"))).Attr("lang", string(lang))
}

// Prerender draws a page's default state.
func Prerender(path string, lang say.Lang) string { return ui.HTML(view(lang), lang) }

type root struct {
	app.Compo
	renderer ui.Renderer
}

func (r *root) Render() app.UI      { return r.renderer.Render(view(say.EN), say.EN) }
func (r *root) OnMount(app.Context) { browser.SetRootAttr("data-ready", "") }

// Run starts the app.
func Run() { browser.Run(&root{}) }
