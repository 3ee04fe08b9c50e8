package runner_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/web/chrome"
	"github.com/digitlab/digitlab/web/runner"
)

// listen starts a server that counts the requests which reach it.
func listen(t *testing.T) (address string, heard *atomic.Int32) {
	heard = new(atomic.Int32)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		heard.Add(1)
		w.Header().Set("Access-Control-Allow-Origin", "*")
	}))
	t.Cleanup(server.Close)
	return server.URL, heard
}

func TestAProgramReachesNoNetworkStorageOrPage(t *testing.T) {
	address, heard := listen(t)
	host, port, _ := strings.Cut(strings.TrimPrefix(address, "http://"), ":")
	p := openSandbox(t, bundle(t))
	p.ExpectErrors("Content Security Policy", "WebSocket")
	for _, source := range []string{
		"import socket\ns = socket.create_connection(('" + host + "', " + port + "), 1)\ns.sendall(b'GET / HTTP/1.0\\r\\n\\r\\n')\nassert s.recv(1)",
		"import js\njs.fetch('" + address + "')",
	} {
		if got := p.run(source+"\nprint('reached')", ""); got.Output != "" {
			t.Errorf("%s\ngave %+v", source, got)
		}
	}

	// A compiled program gets only the functions that we give it, whatever it asks for.
	p.language = listing.C
	for _, source := range []string{
		"int socket(int, int, int);\nint main() { if (socket(2, 1, 0) >= 0) puts(\"reached\"); }",
		`__attribute__((import_module("env"), import_name("fetch"))) void get(char *);
		int main() { get("` + address + `"); puts("reached"); }`,
	} {
		if got := p.run(source, ""); got.Output != "" || got.Ending != run.Undecided {
			t.Errorf("%s\ngave %+v", source, got)
		}
	}

	// No program has a way to JavaScript, but the frame must hold even if it finds one. So the
	// worker's script is swapped for one that tries everything itself.
	script := []byte(strings.ReplaceAll(`
		const ways = {
			nothing: () => {},
			fetch: () => fetch("ADDRESS", { mode: "no-cors" }),
			request: () => { const r = new XMLHttpRequest(); r.open("GET", "ADDRESS", false); r.send(); },
			script: () => importScripts("ADDRESS"),
			module: () => import("ADDRESS"),
			events: () => new Promise((ok, no) => Object.assign(new EventSource("ADDRESS"), { onopen: ok, onerror: no })),
			socket: () => new Promise((ok, no) => Object.assign(new WebSocket("ADDRESS".replace("http", "ws")), { onopen: ok, onerror: no })),
			caches: () => caches.keys(),
			database: () => indexedDB.open("digitlab"),
			files: () => navigator.storage.getDirectory(),
			page: () => parent.document.title,
			origin: () => { if (origin === "null") throw origin; },
		};
		onmessage = ({ ports: [port] }) => {
			port.onmessage = async () => {
				for (const [name, way] of Object.entries(ways)) await (async () => way())().then(() => port.postMessage(name), () => {});
				port.postMessage(null);
			};
			port.postMessage(null);
		};`, "ADDRESS", address))
	p = openSandbox(t, runner.Bundle{Parts: map[string]map[string][]byte{
		"editor": bundle(t).Parts["editor"], "python": {"worker.js": script}, "clang": {"clang-worker.js": script},
	}})
	p.ExpectErrors("Content Security Policy", "WebSocket", "EventSource")
	for language := range sandbox.ToolsFor {
		if open := p.ask(sandbox.Program{Language: language}.Request(make([]string, 20), time.Minute, false)); strings.Join(open, " ") != "nothing" {
			t.Errorf("the worker for %s could use %q", language, open)
		}
	}
	if heard.Load() != 0 {
		t.Errorf("the listener heard %d requests", heard.Load())
	}
	if chrome.Eval[bool](p.Tab, "fetch('"+address+"').then(r => r.ok)"); heard.Load() != 1 {
		t.Error("the listener does not hear the page itself, so its silence shows nothing")
	}
}
