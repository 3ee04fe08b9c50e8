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

// RunnerBytes is the size of the "editor", "python" or "clang", or 0 if the site was built without it.
func RunnerBytes(part string) int {
	if !Live || !digitlab("runner").Get(part).Truthy() {
		return 0
	}
	return digitlab("runner").Get(part).Get("size").Int()
}

// LoadEditor loads the script that defines <program-editor> and the sandbox, unless it is there. The
// failure is a sandbox.Phase, or empty.
func LoadEditor(done func(failure string)) {
	if RunnerBytes("editor") == 0 {
		done("not-built")
		return
	}
	settle(digitlab("loadEditor").Invoke(), func(failure app.Value, loaded bool) {
		if loaded {
			failure = app.Null()
		}
		done(stringOf(failure))
	})
}

// StartTools downloads and starts "python" or "clang", and gives done the sandbox.Phase that it has reached.
func StartTools(name string, progress func(percent int), done func(phase string)) {
	LoadEditor(func(failure string) {
		if failure != "" {
			done(failure)
			return
		}
		onProgress := callback(func(percent app.Value) { progress(percent.Int()) })
		settle(digitlab("sandbox").Call("start", name, onProgress), func(phase app.Value, _ bool) {
			onProgress.Release()
			done(phase.String())
		})
	})
}

// LoadNewRelease reloads the page as the release that the host has now.
func LoadNewRelease() { digitlab("loadNewRelease").Invoke() }

// SandboxRequest is the Request of web/runner/src/protocol.ts.
type SandboxRequest struct {
	Language, Source, Method string
	Inputs                   []string
	Traced, KeepsDigitLimit  bool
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
	request.Set("keepsDigitLimit", r.KeepsDigitLimit)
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

// StopSandbox ends the request that is running, or else the download of the tools that it needs.
func StopSandbox(tools string) {
	if sandbox := digitlab("sandbox"); sandbox.Truthy() {
		sandbox.Call("stop")
		sandbox.Call("cancel", tools)
	}
}
