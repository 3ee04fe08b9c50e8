package browser

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// File is a file that the user chose or dropped.
type File struct{ js app.Value }

// Files returns the files of a drop or of a file field's change.
func (e Event) Files() (files []File) {
	source := e.js.Get("dataTransfer")
	if !source.Truthy() {
		source = e.js.Get("target")
	}
	for _, file := range itemsOf(source.Get("files")) {
		files = append(files, File{file})
	}
	if len(files) > 0 && source.Get("tagName").Truthy() {
		source.Set("value", "") // so that choosing the same file again is a change
	}
	return files
}

// Name is the file's name, without its folder.
func (f File) Name() string { return f.js.Get("name").String() }

// Read gives done the file's first limit bytes.
func (f File) Read(limit int, done func(data []byte, ok bool)) {
	settle(f.js.Call("slice", 0, limit).Call("arrayBuffer"), func(buffer app.Value, ok bool) {
		if !ok {
			done(nil, false)
			return
		}
		bytes := global("Uint8Array").New(buffer)
		data := make([]byte, bytes.Length())
		app.CopyBytesToGo(data, bytes)
		done(data, true)
	})
}

// Download saves text as a file.
func Download(name, mimeType, text string) { save(name, urlOf(textBlob(mimeType, text))) }

func textBlob(mimeType, text string) app.Value {
	bytes := global("Uint8Array").New(len(text)) // as a string it would lose a byte-order mark
	app.CopyBytesToJS(bytes, []byte(text))
	return global("Blob").New(global("Array").Call("of", bytes), option("type", mimeType))
}

func urlOf(blob app.Value) string {
	url := global("URL").Call("createObjectURL", blob).String()
	After(time.Minute, func() { global("URL").Call("revokeObjectURL", url) })
	return url
}

// CannotSave is called where the browser is known to ignore saving and printing.
var CannotSave = func() {}

// warnInAndroidApp knows the browser that is built into an Android app, such as a chat app. Saving a
// file and printing do nothing there, and raise no error.
func warnInAndroidApp() {
	if strings.Contains(global("navigator").Get("userAgent").String(), "; wv)") {
		CannotSave()
	}
}

// Print opens the browser's print dialog.
func Print() {
	warnInAndroidApp()
	app.Window().Call("print")
}

func save(name, url string) {
	warnInAndroidApp()
	anchor := document().Call("createElement", "a")
	anchor.Set("href", url)
	anchor.Set("download", name)
	anchor.Call("click")
}
