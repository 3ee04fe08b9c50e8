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

// HasPython reports whether the site was built with the editor and Python.
func HasPython() bool { return digitlab("python").Truthy() }

var onEditorLoad []func(ok bool) // waiting for the script that is on its way

// LoadEditor loads the script that defines <python-editor> and the sandbox, unless it is there.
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
	script.Set("src", digitlab("python").Get("editor.js"))
	document().Get("head").Call("append", script)
}

var (
	onPythonProgress func(share float64)
	pythonProgress   app.Func // never released: a failed download's other files may still be arriving
)

// StartPython downloads and starts Python, unless it is started. It needs LoadEditor first.
func StartPython(progress func(share float64), done func(ok bool)) {
	if onPythonProgress = progress; pythonProgress == nil {
		pythonProgress = app.FuncOf(func(_ app.Value, args []app.Value) any {
			onPythonProgress(args[0].Float())
			return nil
		})
	}
	settle(digitlab("sandbox").Call("start", pythonProgress), func(_ app.Value, ok bool) { done(ok) })
}

// PythonRequest is the Request of web/runner/src/protocol.ts.
type PythonRequest struct {
	Source, Method           string
	Inputs                   []string
	Traced                   bool
	Time                     time.Duration
	OutputBytes, MemoryBytes int
}

// AskPython gives done the sandbox's replies, which a learner's program may have forged. There are
// none if Python could not be started.
func AskPython(r PythonRequest, done func(replies []string)) {
	inputs := app.Window().Get("Array").New()
	for _, input := range r.Inputs {
		inputs.Call("push", input)
	}
	request := app.Window().Get("Object").New()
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

// StopPython ends the request that is running, if any. Its done gets the replies so far.
func StopPython() {
	if sandbox := digitlab("sandbox"); sandbox.Truthy() {
		sandbox.Call("stop")
	}
}
