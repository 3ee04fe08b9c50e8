package chrome

import (
	"encoding/base64"
	"path/filepath"

	"github.com/chromedp/chromedp"
)

// Copied clicks the target, and returns what the page then puts on the clipboard, by either API.
func (tab *Tab) Copied(target string) string {
	tab.t.Helper()
	tab.Do(`window.copied = undefined;
		if (navigator.clipboard) navigator.clipboard.writeText = async text => { window.copied = text; };
		addEventListener("copy", () => { window.copied = document.activeElement.value; }, {once: true});`)
	tab.Click(target)
	tab.WaitFor("window.copied !== undefined")
	return Eval[string](tab, "window.copied")
}

// Downloaded clicks the target, and returns the file that the page offers in answer.
func (tab *Tab) Downloaded(target string) (name string, content []byte) {
	tab.t.Helper()
	// Blobs are kept as they are made, because the page's policy forbids fetching them.
	tab.Do(`window.offered = undefined;
		if (!window.blobs) {
			window.blobs = new Map();
			const create = URL.createObjectURL, click = HTMLAnchorElement.prototype.click;
			URL.createObjectURL = blob => { const url = create(blob); blobs.set(url, blob); return url; };
			HTMLAnchorElement.prototype.click = function () { if (this.hasAttribute("download")) window.offered = this; else click.call(this); };
			addEventListener("click", event => {
				const anchor = event.target.closest("a[download]");
				if (anchor) { window.offered = anchor; event.preventDefault(); }
			});
		}`)
	tab.Click(target)
	tab.WaitFor("window.offered")
	name = Eval[string](tab, "offered.download || offered.pathname.split('/').pop()")
	encoded := Eval[string](tab, `(async () => {
		const response = blobs.has(offered.href) ? new Response(blobs.get(offered.href)) : await fetch(offered.href);
		if (!response.ok) throw new Error(offered.href + ": " + response.status);
		return btoa(Array.from(new Uint8Array(await response.arrayBuffer()), byte => String.fromCharCode(byte)).join(""));
	})()`)
	content, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		tab.t.Fatalf("reading the download: %v", err)
	}
	return name, content
}

// Upload chooses a file in a file field.
func (tab *Tab) Upload(target, path string) {
	tab.t.Helper()
	path, err := filepath.Abs(path)
	if err != nil {
		tab.t.Fatalf("%v", err)
	}
	tab.Wait(target)
	Run(tab, chromedp.SetUploadFiles(chromedp.CSS(selector(target)), []string{path}))
	tab.Settle()
}
