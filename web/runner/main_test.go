package runner_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/web/chrome"
	"github.com/digitlab/digitlab/web/npm"
	"github.com/digitlab/digitlab/web/runner"
)

var build = sync.OnceValues(func() (runner.Bundle, error) { return runner.Build("../..") })

func bundle(t *testing.T) runner.Bundle {
	t.Helper()
	b, err := build()
	if errors.Is(err, npm.ErrUnavailable) && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// page is a page with the sandbox and nothing else. Its own policy forbids no request, so that
// only the frame's can.
type page struct {
	*chrome.Tab
	t        *testing.T
	language listing.Language
}

func openSandbox(t *testing.T, b runner.Bundle) page {
	t.Helper()
	files, downloads := map[string][]byte{}, map[string]any{}
	for part, named := range b.Parts {
		urls := map[string]string{}
		for name, file := range named {
			files["/"+name], urls[name] = file, name
		}
		downloads[part] = map[string]any{"urls": urls, "size": 1}
	}
	listed, _ := json.Marshal(downloads)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if file, ok := files[r.URL.Path]; ok {
			if strings.HasSuffix(r.URL.Path, ".bin") {
				w.Header().Set("Content-Encoding", "gzip")
			}
			w.Write(file)
			return
		}
		fmt.Fprintf(w, `<!doctype html><script>window.digitlab = {runner: %s, fetchFile: (url) => fetch(url), isOutdated: () => false}</script><script src="editor.js"></script>`, listed)
	}))
	t.Cleanup(server.Close)
	chromium, err := chrome.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(chromium.Close)
	tab := chromium.NewTab(t, server.URL+"/").Load("")
	tab.WaitFor("window.digitlab?.sandbox !== undefined")
	return page{tab, t, listing.Python}
}

func (p page) ask(r browser.SandboxRequest) []string {
	inputs, _ := json.Marshal(append([]string{}, r.Inputs...))
	return chrome.Eval[[]string](p.Tab, fmt.Sprintf(
		"digitlab.sandbox.ask({language: %q, source: %s, method: %q, inputs: %s, traced: %t, milliseconds: %d, outputBytes: %d, memoryBytes: %d})",
		r.Language, chrome.Quote(r.Source), r.Method, inputs, r.Traced, r.Time.Milliseconds(), r.OutputBytes, r.MemoryBytes))
}

func (p page) decoder(source string) sandbox.Program {
	return sandbox.Program{Language: p.language, Source: source, Method: "numDecodings"}
}

// run returns the result of a run, or of loading a program that cannot be run.
func (p page) run(source, input string) run.Result {
	replies := p.ask(p.decoder(source).Request([]string{input}, sandbox.LongTime, false))
	if len(replies) == 1 {
		return sandbox.ReadCompiled(replies[0]).Failure
	}
	return sandbox.ReadRun(replies[1])
}
