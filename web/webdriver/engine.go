//go:build unix

// Package webdriver drives Chromium, Firefox and WebKit through the few commands of the W3C protocol
// that the tests need.
package webdriver

import (
	"os"
	"path/filepath"
)

// Engine is a browser engine with its driver.
type Engine struct {
	Name string
	// Command starts the driver, once "--port=N" is added. Each of its programs must be on PATH.
	Command      []string
	capabilities capabilities
}

type capabilities struct {
	Chrome  *options `json:"goog:chromeOptions,omitempty"`
	Firefox *options `json:"moz:firefoxOptions,omitempty"`
	WebKit  *options `json:"webkitgtk:browserOptions,omitempty"`
}

type options struct {
	Binary string   `json:"binary,omitempty"`
	Args   []string `json:"args"`
}

// Engines lists the three engines.
func Engines() []Engine {
	chrome := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--disable-component-update", "--no-proxy-server",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 {
		chrome = append(chrome, "--no-sandbox") // Chrome has no sandbox for root
	}
	var miniBrowser string
	if found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser"); found != nil {
		miniBrowser = found[0]
	}
	return []Engine{
		{"Chromium", []string{"chromedriver"}, capabilities{Chrome: &options{Args: chrome}}},
		{"Firefox", []string{"geckodriver"}, capabilities{Firefox: &options{Args: []string{"-headless"}}}},
		{"WebKit", []string{"xvfb-run", "--auto-servernum", "WebKitWebDriver"}, capabilities{WebKit: &options{miniBrowser, []string{"--automation"}}}},
	}
}
