// Command button is the least that a go-app page can be: one button that counts its clicks.
package main

import "github.com/maxence-charriere/go-app/v9/pkg/app"

type counter struct {
	app.Compo
	clicks int
}

func (c *counter) Render() app.UI {
	return app.Div().DataSet("testid", "player").DataSet("step", c.clicks).Body(
		app.Button().DataSet("testid", "next").Text(c.clicks).OnClick(func(app.Context, app.Event) { c.clicks++ }),
	)
}

func (c *counter) OnMount(app.Context) {
	app.Window().Get("document").Get("documentElement").Call("setAttribute", "data-ready", "")
}

func main() {
	app.Route("/", &counter{})
	app.RunWhenOnBrowser()
}
