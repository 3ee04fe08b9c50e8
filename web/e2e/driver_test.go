package e2e

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestDriverOpensMenusTapsDoubleClicksAndWaitsForMotion(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Write([]byte(`<!doctype html><link rel="icon" href="data:,">
			<details><summary>menu</summary><details><summary>more</summary><button data-testid="b">b</button></details></details>
			<p data-testid="log"></p><script>
			const [button, log] = document.querySelectorAll("button, p");
			button.onclick = event => log.append(" " + event.pointerType + event.detail);
		</script>`))
	}))
	defer server.Close()
	tab := browser.NewTab(t, server.URL).Viewport(390, 664).Load("/")
	tab.Tap("b")
	tab.WaitText("log", "touch1")
	tab.Viewport(1280, 720).DoubleClick("b")
	tab.WaitText("log", "touch1 mouse1 mouse2")

	tab.WaitFor(`matchMedia("(prefers-reduced-motion)").matches`)
	tab.WithMotion().Theme("dark").WaitFor(`!matchMedia("(prefers-reduced-motion)").matches`)
	tab.Do(`window.fade = button.animate({opacity: 0}, 300); void log.animate({opacity: 0}, {duration: 300, iterations: Infinity})`)
	tab.WaitStill()
	tab.Do(`if (fade.playState != "finished") throw new Error("the fade is still " + fade.playState)`)
}
