package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func digitlab(name string) app.Value {
	if !Live {
		return app.Null()
	}
	return app.Window().Get("digitlab").Get(name)
}

// HasPython reports whether the site was built with the editor, Python and Clang.
func HasPython() bool {
	return digitlab("runner").Truthy() && digitlab("runner").Get("editor").Truthy()
}

var onEditorLoad []func(ok bool) // waiting for the script that is on its way

// LoadEditor loads the script that defines <program-editor> and the sandbox, unless it is there.
func LoadEditor(done func(ok bool)) {
	if digitlab("sandbox").Truthy() {
		done(true)
		return
	}
	if onEditorLoad = append(onEditorLoad, done); len(onEditorLoad) > 1 {
		return
	}
	script := document().Call("createElement", "script")
	ended := once(func() {
		waiting := onEditorLoad
		onEditorLoad = nil
		script.Call("remove")
		for _, done := range waiting {
			done(digitlab("sandbox").Truthy())
		}
	})
	script.Set("onload", ended)
	script.Set("onerror", ended)
	script.Set("src", digitlab("runner").Get("editor").Get("urls").Get("editor.js"))
	document().Get("head").Call("append", script)
}

// LanguageBytes is the size of a language's download, or 0 if the site was built without it.
func LanguageBytes(language string) int {
	if !HasPython() {
		return 0
	}
	if language != "python" {
		language = "clang"
	}
	return digitlab("runner").Get(language).Get("size").Int()
}

// StartLanguage downloads and starts a language, unless it is started. The failure is empty if it did.
func StartLanguage(language string, progress func(percent int), done func(failure string)) {
	LoadEditor(func(ok bool) {
		if !ok {
			settle(digitlab("isOutdated").Invoke(), func(outdated app.Value, _ bool) {
				done(map[bool]string{true: "outdated", false: "offline"}[outdated.Truthy()])
			})
			return
		}
		onProgress := callback(func(percent app.Value) { progress(percent.Int()) })
		settle(digitlab("sandbox").Call("start", language, onProgress), func(failure app.Value, _ bool) {
			onProgress.Release()
			done(failure.String())
		})
	})
}

// LoadNewRelease reloads the page as the release that the host has now.
func LoadNewRelease() { digitlab("loadNewRelease").Invoke() }

// CancelDownload ends the download of a language, if that is under way.
func CancelDownload(language string) {
	if sandbox := digitlab("sandbox"); sandbox.Truthy() {
		sandbox.Call("cancel", language)
	}
}

// SandboxRequest is the Request of web/runner/src/protocol.ts.
type SandboxRequest struct {
	Language, Source, Method string
	Inputs                   []string
	Traced                   bool
	Time                     time.Duration
	OutputBytes, MemoryBytes int
}

// AskSandbox gives done the sandbox's replies, which a learner's program may have forged. There are
// none if the language could not be started.
func AskSandbox(r SandboxRequest, done func(replies []string)) {
	inputs := app.Window().Get("Array").New()
	for _, input := range r.Inputs {
		inputs.Call("push", input)
	}
	request := app.Window().Get("Object").New()
	request.Set("language", r.Language)
	request.Set("source", r.Source)
	request.Set("method", r.Method)
	request.Set("inputs", inputs)
	request.Set("traced", r.Traced)
	request.Set("milliseconds", r.Time.Milliseconds())
	request.Set("outputBytes", r.OutputBytes)
	request.Set("memoryBytes", r.MemoryBytes)
	settle(digitlab("sandbox").Call("ask", request), func(list app.Value, ok bool) {
		var replies []string
		for i := 0; ok && i < list.Length(); i++ {
			replies = append(replies, list.Index(i).String())
		}
		done(replies)
	})
}

// StopSandbox ends the request that is running, if any. Its done gets the replies so far.
func StopSandbox() {
	if sandbox := digitlab("sandbox"); sandbox.Truthy() {
		sandbox.Call("stop")
	}
}
