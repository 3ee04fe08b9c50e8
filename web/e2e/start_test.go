package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/web/chrome"
)

func TestEveryPageStarts(t *testing.T) {
	tab := newTab(t)
	for _, page := range pages.All() {
		tab.Open(page.Path)
		if got := tab.Attr(":root", "data-root"); got != siteURL {
			t.Errorf("%s: the root is %q, want %q", page.Path, got, siteURL)
		}
		if got := tab.Count(".page"); got != 1 {
			t.Errorf("%s: %d pages in the document", page.Path, got)
		}
	}
}

// holdApp keeps the page as it arrived until the test calls startApp().
const holdApp = `{
	const fetchNow = fetch, released = new Promise(done => { window.startApp = done; });
	window.fetch = (...args) => released.then(() => fetchNow(...args));
}`

// boxes is the JavaScript for where each element of the page is, to the pixel. It leaves out the bars of
// today's bomb, which only the app can light.
const boxes = `[...document.querySelectorAll(".page, .page :not(.daily .bar)")].map(e => {
	const {x, y, width, height} = e.getBoundingClientRect();
	return [e.tagName, ...e.classList, ...[x, y, width, height].map(Math.round), e.value ?? (e.children.length ? "" : e.textContent)].join(" ");
})`

// The app replaces every element, which a browser does not count as a layout shift. So this
// compares the places themselves.
func TestNothingMovesWhenTheAppTakesOver(t *testing.T) {
	for _, tab := range []*chrome.Tab{newTab(t), newTab(t).Viewport(390, 844).Language("ko")} {
		tab.BeforeLoad(holdApp)
		for _, page := range pages.All() {
			if page.Path == "table/" { // It starts to load Python and draw its example at once.
				continue
			}
			before := chrome.Eval[[]string](tab.Load(page.Path), boxes)
			tab.Do("startApp()")
			after := chrome.Eval[[]string](tab.Ready(), boxes)
			if len(before) != len(after) {
				t.Errorf("/%s: %d elements became %d", page.Path, len(before), len(after))
			}
			for i := range min(len(before), len(after)) {
				if before[i] != after[i] {
					t.Errorf("/%s: %q became %q", page.Path, before[i], after[i])
					break
				}
			}
		}
	}
}

func TestFirstPaintHasTheReadersLanguageAndTheme(t *testing.T) {
	tab := newTab(t).Language("ko-KR").Theme("dark").BeforeLoad(holdApp)
	expect := func(link, lang, theme string) {
		t.Helper()
		tab.Load(link).WaitAttr(":root", "data-theme", theme)
		tab.WaitAttr(":root", "lang", lang)
		tab.WaitAttr(".page", "lang", lang)
		if tab.Count(".page, template") != 1 || !tab.Visible("answer") {
			t.Errorf("%s: the page must be there once, and visible", link)
		}
	}
	expect("decode/", "ko", "dark")
	expect("decode/#lang=en", "en", "dark")
	expect("decode/#lang=xx", "ko", "dark")
	tab.Do(`localStorage["digitlab.lang"] = "en"; localStorage["digitlab.theme"] = "light"`)
	expect("decode/", "en", "light")
	expect("decode/#lang=ko", "ko", "light")
}

func TestFirstPaintShowsNoAnswerThatTheLinkDoesNot(t *testing.T) {
	tab := newTab(t).BeforeLoad(holdApp)
	for _, link := range []string{
		"decode/#code=226", "decode/#hide=1", "decode/#view=predict", "decode/#code=1%", "bomb/#present=1", "repunit/#embed=1", "repunit/#lesson=dp&stop=2",
	} {
		if tab.Load(link).Visible("answer") || tab.Visible("narration") {
			t.Errorf("%s shows the default input's answer or sentence while it loads", link)
		}
	}
}

func TestFirstPaintShowsTheLinksInputUnlessItsViewCoversIt(t *testing.T) {
	tab := newTab(t).BeforeLoad(holdApp)
	for link, want := range map[string]string{
		"decode/#code=226": "226", "decode/#code=226&view=predict": "226", "repunit/#n=13).": "13", "bomb/#code=1%3F2&present=1": "1?2",
		"bomb/#code=12&view=predict": "", "bomb/#code=12&view=predict.": "", "bomb/#code=12&amp;view=predict": "",
		"repunit/#n=9,901": "", "decode/#code=226&lesson=dp&stop=2": "", "decode/#code=226&view=challenges": "",
	} {
		if got := tab.Load(link).Text("waiting-input"); got != want || !tab.Visible(".waiting-question") || tab.Visible("input") {
			t.Errorf("%s shows the input %q while it loads, want only %q and the question", link, got, want)
		}
	}
	tab.Do("startApp()")
	if tab.Ready().Visible("#waiting") {
		t.Error("the card stays after the app has started")
	}
}

func TestLoadingShowsRealProgressAndIdleControls(t *testing.T) {
	h, resume := newHost(t, "/", published(t)), make(chan struct{})
	h.setFault(func(w http.ResponseWriter, r *http.Request, content []byte) bool {
		if !isWasm(r.URL.Path) {
			return false
		}
		w.Write(content[:len(content)/2]) // and no Content-Length
		w.(http.Flusher).Flush()
		select {
		case <-resume:
			w.Write(content[len(content)/2:])
		case <-r.Context().Done():
		}
		return true
	})
	tab := h.newTab(t).Load("decode/")
	tab.WaitFor(`(share => share > 0.3 && share < 0.7)(` + chrome.Element("#loading progress") + `.value)`)
	tab.WaitFor("(e => e.inert && getComputedStyle(e).opacity < 1)(" + chrome.Element("next") + ")")
	close(resume)
	if tab.Ready().Visible("#loading progress") {
		t.Error("the progress bar stays after the app has started")
	}
}

func TestLoadingGivesUpOnAnyFileThatNeverComes(t *testing.T) {
	for _, file := range []string{"/assets/go.", "/assets/style."} {
		h := newHost(t, "/", built)
		h.setFault(func(_ http.ResponseWriter, r *http.Request, _ []byte) bool {
			if strings.HasPrefix(r.URL.Path, file) {
				<-r.Context().Done()
			}
			return r.Context().Err() != nil
		})
		tab := h.newTab(t).BeforeLoad(`delete Navigator.prototype.serviceWorker;
			{ const set = setTimeout; window.setTimeout = (f, delay) => (delay === 30_000 && (window.losePatience = f), set(f, delay)); }`)
		tab.Load("decode/#code=226").WaitContains("#loading span", "100%")
		tab.Do("losePatience()")
		tab.Wait("notice-failed")
		h.setFault(nil)
		tab.Click("notice-retry")
		tab.Ready().WaitText("answer", "3")
	}
}

func TestLoadingOutlastsASlowCompiler(t *testing.T) {
	tab := newTab(t).BeforeLoad(`{
		const set = setTimeout, compile = WebAssembly.compileStreaming;
		window.setTimeout = (f, delay, ...rest) => (delay === 30_000 && (window.losePatience = f), set(f, delay, ...rest));
		WebAssembly.compileStreaming = bytes => compile(bytes).then(module => new Promise(done => { window.finish = () => done(module); }));
	}`).Load("decode/")
	tab.WaitFor("window.finish && window.Go && document.querySelector('style').textContent.includes('.predict')")
	tab.Do("losePatience(); setTimeout(finish)")
	tab.Ready()
}

func TestTheAppWorksHardAndNamesTheFunctionsOfAPanic(t *testing.T) {
	tab := newTab(t).BeforeLoad(`
		Storage.prototype.setItem = () => { throw new Error("full"); };
		window.printed = ""; console.log = line => { printed += line + "\n"; };`)
	tab.Open("decode/#exact=1&step=99999&code=" + strings.Repeat("12", 50_000)).Click("lang")
	tab.WaitAttr(":root", "lang", "ko")
	tab.Click("next")
	tab.WaitAttr("player", "data-step", "100000")

	tab.ExpectErrors("Digitlab stopped").Do(`Element.prototype.closest = () => { throw new Error("broken on purpose"); }`)
	tab.Press("ArrowLeft")
	tab.Wait("notice-crashed")
	tab.WaitFor(`printed.includes("broken on purpose") && printed.includes("digitlab/app/browser.")`)
}
