// Package floor builds a one-button go-app site, which Digitlab's weight and speed are measured
// against.
package floor

import "github.com/digitlab/digitlab/web/site"

// WasmPath names the compressed WASM among the files.
const WasmPath = "app.wasm.gz"

const page = `<!doctype html>
<html lang="en">
<title>One button</title>
<link rel="icon" href="data:,">
<body><div></div>
<script src="go.js" defer></script>
<script>
window.goappGetenv = () => "";
const compiled = fetch("` + WasmPath + `").then(({ body }) => WebAssembly.compileStreaming(
  new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } })));
addEventListener("DOMContentLoaded", async () => {
  const go = new Go();
  go.run(await WebAssembly.instantiate(await compiled, go.importObject));
});
</script>
`

// Build returns a site for a server's root. It has the page hooks data-ready, next and player.
func Build() (site.Files, error) {
	wasm, runtime, err := site.Compile("./web/floor/button")
	if err != nil {
		return nil, err
	}
	return site.Files{"index.html": []byte(page), "go.js": runtime, WasmPath: site.Gzip(wasm)}, nil
}
