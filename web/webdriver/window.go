//go:build unix

package webdriver

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/digitlab/digitlab/web/chrome"
)

// Window is a browser in a fresh profile. Any failure ends its test.
type Window struct {
	t   testing.TB
	url string // of the driver, and then of the session
}

const patience = 90 * time.Second

// Open starts the engine's driver and browser, and stops both when the test ends.
func (e Engine) Open(t testing.TB) *Window {
	w := &Window{t: t}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	w.check(err)
	w.url = "http://" + free.Addr().String()
	free.Close()
	driver := exec.Command(e.Command[0], append(e.Command[1:], "--port="+strconv.Itoa(free.Addr().(*net.TCPAddr).Port))...)
	driver.Env = append(os.Environ(), "XDG_CACHE_HOME="+t.TempDir(), "XDG_DATA_HOME="+t.TempDir(), "LANG=C.UTF-8")
	driver.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // The browser and its X server then stop with it.
	w.check(driver.Start())
	t.Cleanup(func() {
		w.send("DELETE", "", "")
		syscall.Kill(-driver.Process.Pid, syscall.SIGTERM)
		driver.Wait()
	})
	w.retry("the driver", func() error {
		_, err := w.send("GET", "/status", "")
		return err
	})
	var session struct{ SessionID string }
	w.check(json.Unmarshal(w.post("/session", `{"capabilities": {"alwaysMatch": `+e.capabilities+`}}`), &session))
	w.url += "/session/" + session.SessionID
	w.post("/window/rect", `{"width": 1280, "height": 860}`)
	return w
}

func (w *Window) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// send gives the driver a command with a body in JSON, and returns the value of its reply.
func (w *Window) send(method, path, body string) (json.RawMessage, error) {
	request, err := http.NewRequest(method, w.url+path, strings.NewReader(body))
	w.check(err)
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s %.300s", path, response.Status, reply.Value)
	}
	return reply.Value, nil
}

// post is send for a command that must succeed.
func (w *Window) post(path, body string) json.RawMessage {
	w.t.Helper()
	value, err := w.send("POST", path, body)
	w.check(err)
	return value
}

func (w *Window) retry(what string, try func() error) {
	w.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(100 * time.Millisecond) {
		if err := try(); err == nil {
			return
		} else if time.Now().After(deadline) {
			page, _ := w.eval("document.body.innerText.slice(0, 600)")
			w.t.Fatalf("waiting for %s: %v\nThe page says: %s", what, err, page)
		}
	}
}

func (w *Window) eval(expression string) (text string, err error) {
	script := "return Promise.resolve(" + expression + ").then(String)"
	value, err := w.send("POST", "/execute/sync", `{"args": [], "script": `+chrome.Quote(script)+`}`)
	err = cmp.Or(err, json.Unmarshal(value, &text))
	return text, err
}

// Eval returns a JavaScript expression's value as a string, once any promise has settled.
func (w *Window) Eval(expression string) string {
	w.t.Helper()
	value, err := w.eval(expression)
	w.check(err)
	return value
}

// WaitFor waits until a JavaScript expression is true.
func (w *Window) WaitFor(expression string) {
	w.t.Helper()
	w.retry(expression, func() error {
		value, err := w.eval(expression)
		if err == nil && value != "true" {
			return errors.New("it is " + value)
		}
		return err
	})
}

// Visit goes to a URL.
func (w *Window) Visit(url string) {
	w.t.Helper()
	w.post("/url", `{"url": `+chrome.Quote(url)+`}`)
}

// Click clicks the element with a data-testid, as soon as that is possible.
func (w *Window) Click(id string) {
	w.t.Helper()
	w.act(id, "/click", "{}")
}

// Type sends keys to the element with a data-testid, or gives a file field a path.
func (w *Window) Type(id, text string) {
	w.t.Helper()
	w.act(id, "/value", `{"text": `+chrome.Quote(text)+`}`)
}

func (w *Window) act(id, command, body string) {
	w.t.Helper()
	w.retry(id, func() error {
		var found struct {
			Element string `json:"element-6066-11e4-a52e-4f735466cecf"` // The protocol fixes this key.
		}
		value, err := w.send("POST", "/element", `{"using": "css selector", "value": "[data-testid='`+id+`']"}`)
		if err = cmp.Or(err, json.Unmarshal(value, &found)); err == nil {
			_, err = w.send("POST", "/element/"+found.Element+command, body)
		}
		return err
	})
}
