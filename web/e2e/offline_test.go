package e2e

import (
	"bytes"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"

	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/web/chrome"
	"github.com/digitlab/digitlab/web/site"
)

func TestOfflineAfterOneVisit(t *testing.T) {
	h := newHost(t, "/lab/", published(t))
	tab := h.newTab(t).Open("bomb/")
	waitOffline(tab)
	h.stop()

	for _, page := range pages.All() {
		if page.Path != "table/" {
			tab.Open(page.Path)
		}
	}
	// These open too, and say that Python needs a connection the first time.
	tab.ExpectErrors("ERR_FAILED", "ERR_CONNECTION_REFUSED").Open("table/").Wait("code-retry")
	tab.Open("problems/#id=stairs").WaitContains("main h1", "tairs")
	for _, spelling := range []string{"decode", "decode/index.html", "decode/?from=chat"} {
		tab.Open(spelling+"#code=226").WaitText("answer", "3")
	}
	tab.ExpectErrors("404", "ERR_CONNECTION_REFUSED").Load("nowhere").WaitText("body h1", "404")
}

// downloads are the files that a first visit leaves out, in the packings that Chromium takes.
func downloads(files site.Files) []string {
	return only(files.Paths(), regexp.MustCompile(`^[^/]*\.(py|zip|txt)$|^assets/(editor\.|(python|worker)\..*\.gz$)`).MatchString)
}

func TestOfflineDownloadsAreStoredWhenFirstUsed(t *testing.T) {
	h := newHost(t, "/lab/", published(t))
	tab := h.newTab(t).Open("")
	waitOffline(tab)
	for _, path := range h.takeLog() {
		if slices.Contains(downloads(published(t)), strings.TrimPrefix(path, h.folder)) {
			t.Errorf("a first visit asked for %s", path)
		}
	}
	tab.Go("decode/#view=judge&check=run")
	saveRunner(t, tab)
	tab.WaitFor("cached('check.py')")
	h.stop()
	if !bytes.Equal(saveRunner(t, tab), published(t)["check.py"]) {
		t.Error("check.py differs when it is saved offline")
	}
}

// saveRunner lets the browser really save check.py, since a download can pass the service worker by.
func saveRunner(t *testing.T, tab *chrome.Tab) (content []byte) {
	dir, profile := t.TempDir(), chrome.Call(tab, target.GetTargetInfo, target.GetTargetInfoParams{}).TargetInfo.BrowserContextID
	chrome.Call(tab, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir, BrowserContextID: profile})
	tab.Click("check-runner")
	tab.WaitValue("'no file'", "check.py to be saved", func(string) bool {
		content, _ = os.ReadFile(filepath.Join(dir, "check.py"))
		return len(content) > 0
	})
	return content
}

// Python is fetched here before there is a service worker to see it.
func TestOfflinePythonIsKeptFromAFirstVisit(t *testing.T) {
	listingtest.Need(t, "npm")
	program := filepath.Join(t.TempDir(), "one.py")
	if err := os.WriteFile(program, []byte("print(1)"), 0o644); err != nil {
		t.Fatal(err)
	}
	h := newHost(t, "/lab/", published(t))
	tab := h.newTab(t).BeforeLoad(`if (location.pathname.startsWith("/lab/")) {
		const workers = navigator.serviceWorker, register = workers.register.bind(workers);
		workers.register = (...args) => new Promise(done => { window.startWorker = done; }).then(() => register(...args));
	}`)
	check := func() {
		tab.Open("decode/#view=code").Upload("code-file", program)
		tab.Click("code-check")
		tab.WaitAttr("code-verdict", "data-verdict", "wrong")
	}
	check()
	tab.Do("startWorker()")
	waitOffline(tab)
	tab.WaitFor("caches.match(digitlab.runner.editor.urls['editor.js'])")
	h.stop()
	tab.Do("localStorage.clear()")
	check()
	tab.Open("table/#step=9").Wait("trace-write")
}

func TestOfflineStoringEverythingOutlastsARelease(t *testing.T) {
	h := newHost(t, "/lab/", built)
	tab := h.newTab(t).Open("classroom/")
	if chrome.Eval[bool](tab, "digitlab.offline.isStored()") {
		t.Error("a first visit is said to have stored everything")
	}
	shares := chrome.Eval[[]float64](tab, "(shares => digitlab.offline.storeAll(share => shares.push(share)).then(() => shares))([])")
	if !slices.IsSorted(shares) || shares[0] > 0.5 || shares[len(shares)-1] < 0.9 {
		t.Errorf("the progress went %v", shares)
	}
	tab.WaitFor("digitlab.offline.isStored()")

	h.publish(published(t))
	tab.Reload()
	takeRelease(tab, h)
	tab.WaitFor("digitlab.offline.isStored()")
	for _, path := range downloads(published(t)) {
		got := chrome.Eval[int](tab, "fetch(root + "+chrome.Quote(path)+").then(r => r.blob()).then(b => b.size)")
		if want := len(published(t)[path]); got != want {
			t.Errorf("%s has %d bytes offline, want %d", path, got, want)
		}
	}
}

// takeRelease accepts the offer of a new release, by which time it must need no host.
func takeRelease(tab *chrome.Tab, h *host) {
	old := releaseOf(tab)
	tab.Wait("notice-release")
	h.stop()
	tab.Click("notice-reload")
	tab.WaitFor("site.release !== " + chrome.Quote(old))
	tab.Ready()
}

func TestOfflineReleaseIsOfferedToATabOpenSinceItsFirstVisit(t *testing.T) {
	h := newHost(t, "/lab/", built)
	tab := h.newTab(t).Open("decode/")
	waitOffline(tab)
	tab.Settle()
	if tab.Count("notice-release") > 0 {
		t.Error("a first visit offers a new release")
	}
	h.publish(published(t))
	tab.Do("document.dispatchEvent(new Event('visibilitychange'))") // as on coming back to the tab
	takeRelease(tab, h)
}

func TestOfflineSecondVisitOnlyChecksForARelease(t *testing.T) {
	h := newHost(t, "/lab/", published(t))
	tab := h.newTab(t).Open("")
	waitOffline(tab)
	h.takeLog()
	tab.Open("repunit/").Do("navigator.serviceWorker.ready.then(registration => registration.update())")
	if log := slices.Compact(h.takeLog()); !slices.Equal(log, []string{"/lab/sw.js"}) {
		t.Errorf("a second visit asked for %q", log)
	}
}

func TestOfflineSiteIsInstallable(t *testing.T) {
	tab := newHost(t, "/lab/", built).newTab(t).Open("decode/")
	waitOffline(tab)
	if manifest := chrome.Call(tab, page.GetAppManifest, page.GetAppManifestParams{}); manifest.Data == "" || len(manifest.Errors) > 0 {
		t.Errorf("the manifest is missing or has errors: %+v", manifest)
	}
	for _, obstacle := range chrome.Call(tab, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		if obstacle.ErrorID != "in-incognito" { // as each test's profile is
			t.Errorf("not installable: %s", obstacle.ErrorID)
		}
	}
}

func releaseOf(tab *chrome.Tab) string { return chrome.Eval[string](tab, "site.release") }

func TestOfflineNewReleaseIsOffered(t *testing.T) {
	const link = "decode/#code=226&step=2"
	h := newHost(t, "/lab/", built)
	tab := h.newTab(t).Open(link)
	waitOffline(tab)
	old := releaseOf(tab)
	others := []string{"another site", "digitlab " + h.root() + "copy/ 1"}
	for _, name := range others {
		tab.Do("caches.open(" + chrome.Quote(name) + ")")
	}

	h.publish(published(t))
	tab.Reload()
	tab.Click("notice-later")
	tab.Reload()
	if releaseOf(tab) != old {
		t.Error("the new release took over unasked")
	}
	takeRelease(tab, h)
	tab.WaitLink(link)
	tab.WaitAttr("player", "data-step", "2")

	want := append(others, "digitlab "+h.root()+" "+releaseOf(tab))
	if got := chrome.Eval[[]string](tab, "caches.keys()"); !slices.Equal(got, want) {
		t.Errorf("the caches are %q, want %q", got, want)
	}
}

func TestOfflineHalfUploadedReleaseIsRefused(t *testing.T) {
	wasm := packedApp(t)
	for path, content := range map[string][]byte{"bomb/index.html.gz": site.Gzip(built["bomb/index.html"]), wasm: published(t)[wasm][:100_000]} {
		// Each in its own profile: a refused release keeps its good files, which would mend the next.
		h := newHost(t, "/lab/", built)
		tab := h.newTab(t).ExpectErrors("is not of release").Open("decode/")
		waitOffline(tab)

		mixed := maps.Clone(published(t))
		mixed[path] = content
		h.publish(mixed)
		fate := chrome.Eval[string](tab, `navigator.serviceWorker.ready.then(registration => new Promise(done => {
			registration.onupdatefound = () => registration.installing.onstatechange = ({target}) => done(target.state);
			registration.update();
		}))`)
		if fate != "redundant" {
			t.Errorf("a release with a wrong %s became %s", path, fate)
		}

		h.publish(published(t))
		tab.Reload()
		tab.Wait("notice-release")
	}
}

func TestOfflineCacheIsRefilledWhenAnotherSiteClearsIt(t *testing.T) {
	h := newHost(t, "/lab/", built)
	tab := h.newTab(t).Open("decode/")
	waitOffline(tab)
	const kept = "caches.keys().then(async ([name]) => name && (await (await caches.open(name)).keys()).length)"
	tab.Do(kept + ".then(count => sessionStorage.kept = count)")
	tab.Do("caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))")
	tab.Reload()
	tab.WaitFor(kept + ".then(count => count == sessionStorage.kept)")
	h.stop()
	tab.Open("repunit/#n=7").WaitText("answer", "6")
}

func TestOfflineWorkerLeavesWhenTheSiteIsTakenDown(t *testing.T) {
	h := newHost(t, "/", built)
	tab := h.newTab(t).ExpectErrors("404").Open("")
	waitOffline(tab)
	h.setFault(func(w http.ResponseWriter, r *http.Request, _ []byte) bool {
		http.NotFound(w, r)
		return true
	})
	tab.Reload()
	tab.WaitFor("navigator.serviceWorker.getRegistration().then(registration => !registration)")
	tab.WaitFor("caches.keys().then(names => names.length === 0)")
}

func TestOfflineOnAHostThatRefusesPython(t *testing.T) {
	files := maps.Clone(built)
	delete(files, "check.py")
	h := newHost(t, "/", files)
	tab := h.newTab(t).ExpectErrors("404").Open("")
	if chrome.Eval[bool](tab, "digitlab.offline.storeAll(() => {}).then(() => true, digitlab.offline.isStored)") {
		t.Error("everything is said to be stored, without check.py")
	}
	h.stop()
	tab.Open("decode/").WaitText("answer", "6")
}
