// Package chrome drives a headless Chrome or Chromium as a user would, for tests, benchmarks and
// screenshots.
package chrome

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"time"

	"github.com/chromedp/chromedp"
)

// Browser is one running Chrome.
type Browser struct {
	ctx  context.Context
	stop context.CancelFunc
}

// find returns the program named by $CHROME, or else one on PATH or in its usual place. The headless
// shell comes first: it draws no toolbar, so a tab in a fresh profile takes under half the CPU time.
func find() (string, error) {
	if chosen := os.Getenv("CHROME"); chosen != "" {
		return exec.LookPath(chosen)
	}
	for _, name := range []string{
		"chromium-headless-shell", "chrome-headless-shell",
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`,
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("no browser found: install Chrome or Chromium (apt-get install chromium), or set CHROME to its path")
}

// Start runs the browser. Besides 127.0.0.1 it can reach only PlainHost.
func Start() (*Browser, error) {
	path, err := find()
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(2*time.Minute),
		chromedp.Flag("disable-quic", true),
		// Without these two, a WebAssembly trap kills a tab of the headless shell.
		chromedp.Flag("enable-crash-reporter", true),
		chromedp.Flag("disable-breakpad", false),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+PlainHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chrome has no sandbox for root
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ := chromedp.NewContext(allocator)
	if err := chromedp.Do(ctx); err != nil {
		stop()
		return nil, err
	}
	return &Browser{ctx, stop}, nil
}

// PlainHost is a name for 127.0.0.1 that the browser does not trust, so that a page from it is
// like one from a laptop in a classroom: without a service worker or a clipboard API.
const PlainHost = "laptop.test"

// Close ends the browser.
func (b *Browser) Close() {
	chromedp.Cancel(b.ctx)
	b.stop()
}
