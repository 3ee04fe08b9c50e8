// Command wasm is the app, as the browser runs it.
package main

import "github.com/digitlab/digitlab/app/pages"

func main() { pages.Run() }
