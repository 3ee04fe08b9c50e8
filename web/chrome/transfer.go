package chrome

import (
	"path/filepath"

	"github.com/chromedp/chromedp"
)

// Copied clicks the target, and returns what the page then puts on the clipboard, by either API.
func (tab *Tab) Copied(target string) string {
	tab.Do(`window.copied = undefined;
		if (navigator.clipboard) navigator.clipboard.writeText = async text => { window.copied = text; };
		addEventListener("copy", () => { window.copied = document.activeElement.value; }, {once: true});`)
	tab.Click(target)
	tab.WaitFor("window.copied !== undefined")
	return Eval[string](tab, "window.copied")
}

// Downloaded clicks the target, and returns the file that the page offers in answer.
func (tab *Tab) Downloaded(target string) (name string, content []byte) {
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
	file := Eval[struct {
		Name    string
		Content []byte
	}](tab, `(async () => {
		const response = blobs.has(offered.href) ? new Response(blobs.get(offered.href)) : await fetch(offered.href);
		if (!response.ok) throw new Error(offered.href + ": " + response.status);
		const bytes = Array.from(new Uint8Array(await response.arrayBuffer()), byte => String.fromCharCode(byte));
		return {Name: offered.download || offered.pathname.split("/").pop(), Content: btoa(bytes.join(""))};
	})()`)
	return file.Name, file.Content
}

// Upload chooses a file in a file field.
func (tab *Tab) Upload(target, path string) {
	path, err := filepath.Abs(path)
	if err != nil {
		tab.fail("%v", err)
	}
	tab.Wait(target)
	Run(tab, chromedp.SetUploadFiles(chromedp.CSS(selector(target)), []string{path}))
	tab.Settle()
}
