package e2e

import (
	"bufio"
	"bytes"
	"net/http"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/web/chrome"
)

func TestHostingInAnyFolderByAnySpelling(t *testing.T) {
	for _, folder := range []string{"/", "/~kim/수학 3반/bomb/"} {
		h := newHost(t, folder, published(t))
		tab := h.newTab(t).BeforeLoad("delete Navigator.prototype.serviceWorker")
		root := chrome.Eval[string](tab, "new URL("+chrome.Quote(h.root())+").href")
		for _, page := range []string{"decode/", "decode", "decode/index.html", "decode/?from=chat"} {
			tab.Open(page + "#code=226")
			tab.WaitText("answer", "3")
			tab.Click(`header a[href*="repunit/"]`)
			tab.WaitFor("location.href.startsWith(" + chrome.Quote(root+"repunit/") + ")")
		}
		for _, home := range []string{root, strings.TrimSuffix(root, "/"), root + "index.html"} {
			tab.Open(home).WaitLink(root)
		}
		if outside := only(h.takeLog(), func(path string) bool { return !strings.HasPrefix(path+"/", folder) }); len(outside) > 0 {
			t.Errorf("requests left %s: %q", folder, outside)
		}
	}
}

func TestHostingOnPythonsServer(t *testing.T) {
	dir := t.TempDir()
	if err := published(t).Write(dir + "/lab"); err != nil {
		t.Fatal(err)
	}
	server := exec.CommandContext(t.Context(), listingtest.Need(t, "python3"), "-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", dir, "0")
	output, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { server.Wait() })
	greeting, _ := bufio.NewReader(output).ReadString('\n')
	tab := browser.NewTab(t, regexp.MustCompile(`http://[\d.:]+/`).FindString(greeting)+"lab/").Open("repunit#n=9901")
	tab.WaitText("answer", "12")
	waitOffline(tab)
}

func TestHostingSendsTheWasmCompressedAndOnce(t *testing.T) {
	h := newHost(t, "/lab/", published(t))
	waitOffline(h.newTab(t).Open("bomb/"))
	log := h.takeLog()
	if wasm := only(log, isWasm); len(wasm) != 1 || wasm[0] != h.folder+packedApp(t) {
		t.Errorf("a first visit asked for %q, want the compressed WASM once", wasm)
	}
	if outside := only(log, func(path string) bool { return !strings.HasPrefix(path, h.folder) }); len(outside) > 0 {
		t.Errorf("requests left the folder: %q", outside)
	}
}

func TestHostingThatNamesTheEncoding(t *testing.T) {
	h := newHost(t, "/", published(t))
	h.setFault(func(w http.ResponseWriter, r *http.Request, _ []byte) bool {
		if strings.HasSuffix(r.URL.Path, ".gz") {
			w.Header().Set("Content-Encoding", "gzip") // as Apache may
		}
		return false
	})
	tab := h.newTab(t).Open("decode/")
	waitOffline(tab)
	tab.Reload()
	tab.WaitText("answer", "6")
}

func TestHostingForABrowserThatCannotUnpack(t *testing.T) {
	tab := newHost(t, "/", published(t)).newTab(t).BeforeLoad("delete window.DecompressionStream")
	tab.Open("decode/").WaitText("answer", "6")
}

func TestHostingOverPlainHTTP(t *testing.T) {
	root := strings.Replace(siteURL, "127.0.0.1", chrome.PlainHost, 1)
	tab := browser.NewTab(t, root).Open("decode/#code=226&step=2")
	if chrome.Eval[bool](tab, "isSecureContext || 'clipboard' in navigator || 'serviceWorker' in navigator") {
		t.Fatal("the page is in a secure context, which a classroom's is not")
	}
	if got, want := tab.Copied("share-view"), root+"decode/#code=226&step=2"; got != want {
		t.Errorf("Share copied %q, want %q", got, want)
	}
}

func TestHostingPolicyBlocksWhatIsNotTheSites(t *testing.T) {
	other := newHost(t, "/", built)
	tab := newTab(t).ExpectErrors("Content Security Policy").Open("")
	tab.Do(`window.blocked = new Set();
		addEventListener("securitypolicyviolation", event => blocked.add(event.effectiveDirective));
		document.head.append(Object.assign(document.createElement("script"), {textContent: "window.ran = true"}));
		new Image().src = ` + chrome.Quote(other.root()))
	tab.WaitFor("blocked.has('script-src-elem') && blocked.has('img-src') && !window.ran")
	if log := other.takeLog(); len(log) > 0 {
		t.Errorf("another host was asked for %q", log)
	}
}

func TestHostingNotFoundPage(t *testing.T) {
	h := newHost(t, "/lab/", built)
	tab := h.newTab(t).ExpectErrors("404")
	for _, missing := range []string{"bom", "bom/", "bomb/deep/er.html"} {
		tab.Load(missing).WaitText("body h1", "404")
		tab.WaitAttr("main a", "href", h.root())
		if log := h.takeLog(); len(log) != 1 {
			t.Errorf("the 404 page is not self-contained: %q", log)
		}
	}
	h.publish(published(t))
	tab.Load("any/where/at/all").WaitAttr("main a", "href", publicURL)
}

func TestHostingFromAFileSaysHowToServe(t *testing.T) {
	for _, page := range pages.All() {
		newTab(t).Load("file://"+siteDir+"/"+page.Path+"index.html").WaitContains("notice-file", "python3 -m http.server")
	}
}

func TestTheTestsRunTheWasmThatIsPublished(t *testing.T) {
	tested := only(built.Paths(), func(path string) bool { return strings.HasPrefix(path, "assets/app.") })
	if len(tested) != 1 || !bytes.Equal(built[tested[0]], published(t)[tested[0]]) {
		t.Errorf("the published site lacks %q", tested)
	}
}
