//go:build unix

package e2e

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/views/editor"
	"github.com/digitlab/digitlab/web/chrome"
	"github.com/digitlab/digitlab/web/webdriver"
)

// visitor is one browser at the published site.
type visitor struct {
	*webdriver.Window
	t    *testing.T
	host *host
}

func (v visitor) open(link string) {
	v.t.Helper()
	v.Visit(v.host.root() + link)
	v.WaitFor(`"ready" in document.documentElement.dataset && !document.documentElement.dataset.fault`)
}

func (v visitor) waitText(id, want string) {
	v.t.Helper()
	v.WaitFor(chrome.Element(id) + "?.textContent === " + chrome.Quote(want))
}

// TestEngines runs one visit in each engine whose driver is installed, which in CI is all three.
func TestEngines(t *testing.T) {
	t.Parallel()
	for _, engine := range webdriver.Engines() {
		t.Run(engine.Name, func(t *testing.T) {
			listingtest.Need(t, engine.Command[0])
			listingtest.Need(t, engine.Command[len(engine.Command)-1])
			v := visitor{engine.Open(t), t, newHost(t, "/lab/", published(t))}
			for _, part := range []struct {
				name string
				run  func()
			}{
				{"every page and view", v.everyPageAndView}, {"typing, stepping and Share", v.typingSteppingAndShare},
				{"a lesson", v.lessonToItsHandIn}, {"Python", v.python}, {"C++", v.cpp}, {"a table and a problem", v.tableAndProblem},
				{"offline", v.offline}, {"a new release", v.newRelease}, {"taken down", v.takenDown},
			} {
				start := time.Now()
				part.run()
				t.Logf("%s: %.1f s", part.name, time.Since(start).Seconds())
			}
		})
	}
}

func (v visitor) everyPageAndView() {
	for _, page := range pages.All() {
		v.open(page.Path)
		v.WaitFor(`document.querySelector("h1") !== null`)
	}
	for _, address := range append(everyView(), "classroom/#view=worksheets", "classroom/#view=results") {
		v.Eval(`(history.pushState(null, "", ` + chrome.Quote(v.host.root()+address) + `), dispatchEvent(new PopStateEvent("popstate")))`)
		path, fragment, _ := strings.Cut(address, "#")
		tab := link.Parse(fragment).Get("view")
		if link.Parse(fragment).Has("check") {
			tab = "check"
		}
		v.WaitFor(`document.querySelector(".pages [aria-current]").href.endsWith(` + chrome.Quote(path) + `) && ` +
			"(" + chrome.Element("view-"+tab) + `?.ariaCurrent === "true" || document.querySelector(".view")?.dataset.view === ` + chrome.Quote(tab) + `) && !` + chrome.Element("error") + ` && !document.documentElement.dataset.fault`)
	}
}

func (v visitor) typingSteppingAndShare() {
	v.open("decode/#code=22")
	v.waitText("answer", "2")
	v.Type("input", "6")
	v.waitText("answer", "3")
	v.Click("next")
	v.Click("next")
	v.WaitFor(chrome.Element("player") + `.dataset.step === "2" && location.hash === "#code=226&step=2"`)
	v.Eval(`navigator.clipboard.writeText = (write => text => write(text).then(() => window.copied = text))(navigator.clipboard.writeText.bind(navigator.clipboard))`)
	v.Click("share")
	v.Click("share-view")
	v.WaitFor(`window.copied === location.href`)
}

func (v visitor) lessonToItsHandIn() {
	v.open("classroom/#lesson=dp")
	v.Click("lesson-start")
	for stop := 1; v.Eval(`location.hash.includes("hand-in")`) != "true"; stop++ {
		v.WaitFor(`document.querySelector(".lesson-count").textContent.startsWith("` + strconv.Itoa(stop) + `")`)
		v.Click("lesson-next")
	}
	v.Type("student-name", "17")
	v.Click("hand-in")
	v.WaitFor(chrome.Element("hand-in-link") + " !== null")
	v.Visit(v.Eval("(link => link.value || link.textContent)(" + chrome.Element("hand-in-link") + ")"))
	v.Click("add-own-result") // This browser made the hand-in, so it asks first.
	v.WaitFor(chrome.Element("results-row") + `?.textContent.includes("17")`)
}

func (v visitor) check(program, verdict string) {
	v.t.Helper()
	language := "python"
	if strings.HasPrefix(program, "#include") {
		language = "cpp"
	}
	v.open("decode/#view=code&src=" + language + "&source=" + editor.Pack(program))
	v.WaitFor(chrome.Element("code-editor") + "?.value === " + chrome.Quote(program) + " && !" + chrome.Element("code-verdict"))
	v.Click("code-check")
	v.WaitFor(chrome.Element("code-verdict") + "?.dataset.verdict === " + chrome.Quote(verdict))
}

func (v visitor) python() {
	v.check(below26, "wrong")
	v.WaitFor(chrome.Element("code-verdict") + `.dataset.input.trim() === "26" && ` + chrome.Element("code-finding") + " !== null")
	v.check(endless, "slow")

	// The program is right unless one of its tries gets through.
	v.host.takeLog()
	v.check(`def reaches(attempt):
    try:
        attempt()
        return True
    except Exception:
        return False
def request():
    import js
    asked = js.XMLHttpRequest.new()
    asked.open("GET", "`+v.host.root()+`reached", False)
    asked.send()
if reaches(request) or reaches(lambda: __import__("js").localStorage.length) or reaches(lambda: __import__("js").document.title):
    exit()
`+rightDecode, "passed")
	if log := v.host.takeLog(); slices.Contains(log, "/lab/reached") {
		v.t.Errorf("a program reached the host: %q", log)
	}
}

func (v visitor) cpp() {
	v.check(strings.Replace(unsetDecode, "<= 26", "< 26", 1), "wrong")
	v.WaitFor(chrome.Element("code-verdict") + `.dataset.input.trim() === "26"`)
}

func (v visitor) tableAndProblem() {
	v.open("table/#step=3&text=5&source=" + editor.Pack(pastedStairs))
	v.Click("trace-draw")
	v.WaitFor(chrome.Element("trace-write") + `?.dataset.cell === "dp[4]" && ` + chrome.Element("trace-read") + " !== null")
	v.open("problems/#id=stairs&source=" + editor.Pack(pastedStairs))
	v.WaitFor(chrome.Element("code-editor") + "?.value === " + chrome.Quote(pastedStairs))
	v.Click("code-check")
	v.WaitFor(chrome.Element("code-verdict") + `?.dataset.verdict === "passed"`)
}

func (v visitor) offline() {
	v.WaitFor("navigator.serviceWorker.controller?.state === 'activated'")
	v.host.setFault(func(http.ResponseWriter, *http.Request, []byte) bool { panic(http.ErrAbortHandler) })
	v.open("repunit/#n=7")
	v.waitText("answer", "6")
	v.check(rightDecode, "passed")
	v.host.setFault(nil)
}

func (v visitor) newRelease() {
	old := v.Eval("navigator.serviceWorker.ready.then(() => caches.keys())")
	v.host.publish(built)
	v.open("bomb/")
	v.Click("notice-reload")
	v.WaitFor("caches.keys().then(names => names.length === 1 && names[0] !== " + chrome.Quote(old) + ")")
	v.waitText("answer", "BEER!!")
}

func (v visitor) takenDown() {
	v.host.publish(nil)
	v.open("decode/") // not a reload, which in Firefox's driver passes the service worker by
	v.WaitFor("navigator.serviceWorker.getRegistration().then(registration => !registration)")
	v.WaitFor("caches.keys().then(names => names.length === 0)")
}
