//go:build unix

// Package webdriver drives Chromium, Firefox and WebKit through the few commands of the W3C protocol
// that the tests need.
package webdriver

import (
	"os"
	"path/filepath"

	"github.com/digitlab/digitlab/web/chrome"
)

// Engine is a browser engine with its driver.
type Engine struct {
	Name string
	// Command starts the driver, once "--port=N" is added. Each of its programs must be on PATH.
	Command      []string
	capabilities string // in JSON
}

// Engines lists the three engines.
func Engines() []Engine {
	chromeArgs := `"--headless", "--disable-gpu", "--disable-quic", "--disable-component-update", "--no-proxy-server",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"`
	if os.Geteuid() == 0 {
		chromeArgs += `, "--no-sandbox"` // Chrome has no sandbox for root.
	}
	webKit := `"args": ["--automation"]`
	if found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser"); found != nil {
		webKit += `, "binary": ` + chrome.Quote(found[0])
	}
	return []Engine{
		{"Chromium", []string{"chromedriver"}, `{"goog:chromeOptions": {"args": [` + chromeArgs + `]}}`},
		{"Firefox", []string{"geckodriver"}, `{"moz:firefoxOptions": {"args": ["-headless"]}}`},
		{"WebKit", []string{"xvfb-run", "--auto-servernum", "WebKitWebDriver"}, `{"webkitgtk:browserOptions": {` + webKit + `}}`},
	}
}
