package e2e

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/digitlab/digitlab/app/views/editor"
	"github.com/digitlab/digitlab/web/chrome"
)

// unsetDecode is right wherever dp starts as zeros.
const unsetDecode = `#include <bits/stdc++.h>
int main() {
    std::string s;
    std::cin >> s;
    long dp[5001];
    dp[0] = 1;
    for (int i = 1; i <= (int)s.size(); i++) {
        if (s[i - 1] != '0') dp[i] = dp[i - 1];
        if (i > 1 && s[i - 2] != '0' && std::stoi(s.substr(i - 2, 2)) <= 26) dp[i] += dp[i - 2];
        dp[i] %= 1000000;
    }
    std::cout << dp[s.size()];
}
`

func isClang(path string) bool { return strings.Contains(path, "assets/clang") }

func checkCpp(tab *chrome.Tab, source string) {
	tab.Open("decode/#view=code&src=cpp&source=" + editor.Pack(source))
	wantProgram(tab, source)
	tab.Click("code-check")
}

func TestClangIsFetchedOnFirstUseCanBeCancelledAndThenWorksOffline(t *testing.T) {
	needPython(t)
	h := newHost(t, "/lab/", built)
	tab := h.newTab(t).Open("decode/#view=code&src=cpp")
	waitOffline(tab)
	tab.WaitContains("code-size", " MB")
	if early := only(h.takeLog(), isClang); len(early) > 0 {
		t.Errorf("before Check it fetched %q", early)
	}

	dropped := make(chan bool, 1)
	h.setFault(func(w http.ResponseWriter, r *http.Request, content []byte) bool {
		if !strings.Contains(r.URL.Path, "assets/clang.") {
			return false
		}
		w.Write(content[:len(content)/2])
		<-r.Context().Done()
		dropped <- true
		return true
	})
	checkCpp(tab, unsetDecode)
	tab.WaitFor(chrome.Element("code-loading") + "?.querySelector('progress').value > 60")
	tab.Click("code-stop")
	select {
	case <-dropped:
	case <-time.After(time.Minute):
		t.Error("the download went on after Cancel")
	}

	h.setFault(nil)
	tab.Click("code-check")
	tab.WaitAttr("code-verdict", "data-verdict", "passed")
	tab.WaitContains(".code-results", "never set")

	h.stop()
	checkCpp(tab.ExpectErrors("ERR_CONNECTION_REFUSED"), "class Solution { public: int numDecodings(string s) { return missing; } };")
	tab.WaitAttr("code-verdict", "data-verdict", "syntax")
}

func TestCheckOffersTheReleaseThatTookItsFilesAway(t *testing.T) {
	needPython(t)
	h := newHost(t, "/lab/", built)
	tab := h.newTab(t).Open("decode/")
	waitOffline(tab)
	old := chrome.Eval[string](tab, "caches.keys().then(names => names[0])")
	h.publish(published(t))
	// These two releases have the same Python, so its loss has to be staged.
	h.setFault(func(w http.ResponseWriter, r *http.Request, _ []byte) bool {
		gone := strings.Contains(r.URL.Path, "assets/python.")
		if gone {
			w.WriteHeader(http.StatusNotFound)
		}
		return gone
	})
	tab.ExpectErrors("404").Go("decode/#view=code&source=" + editor.Pack(rightDecode))
	tab.Wait("code-reload")
	h.setFault(nil)
	tab.Click("code-reload")
	tab.WaitFor("caches.keys().then(names => !names.includes(" + chrome.Quote(old) + "))")
	tab.Wait("code-ready")
	tab.Click("code-check")
	tab.WaitAttr("code-verdict", "data-verdict", "passed")
}
