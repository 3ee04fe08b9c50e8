//go:build unix

package webdriver

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"testing"
	"time"
)

// Window is a browser in a fresh profile. Any failure ends its test.
type Window struct {
	t   testing.TB
	url string // of the driver, and then of the session
}

const patience = 90 * time.Second

// Open starts the engine's driver and browser, and stops both when the test ends.
func (e Engine) Open(t testing.TB) *Window {
	t.Helper()
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := free.Addr().(*net.TCPAddr)
	free.Close()
	driver := exec.Command(e.Command[0], append(e.Command[1:], "--port="+strconv.Itoa(address.Port))...)
	driver.Env = append(os.Environ(), "XDG_CACHE_HOME="+t.TempDir(), "XDG_DATA_HOME="+t.TempDir(), "LANG=C.UTF-8")
	driver.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that the browser and its X server stop with it
	if err := driver.Start(); err != nil {
		t.Fatal(err)
	}
	w := &Window{t, "http://" + address.String()}
	t.Cleanup(func() {
		send[json.RawMessage](w, http.MethodDelete, "", struct{}{})
		syscall.Kill(-driver.Process.Pid, syscall.SIGTERM)
		driver.Wait()
	})
	w.retry("the driver", func() error {
		_, err := send[json.RawMessage](w, http.MethodGet, "/status", struct{}{})
		return err
	})
	session := must[struct{ SessionID string }](w, "/session", map[string]map[string]capabilities{"capabilities": {"alwaysMatch": e.capabilities}})
	w.url += "/session/" + session.SessionID
	must[json.RawMessage](w, "/window/rect", map[string]int{"width": 1280, "height": 860})
	return w
}

func send[Result, Body any](w *Window, method, path string, body Body) (result Result, err error) {
	var encoded bytes.Buffer
	if method == http.MethodPost {
		if err := json.NewEncoder(&encoded).Encode(body); err != nil {
			return result, err
		}
	}
	request, err := http.NewRequest(method, w.url+path, &encoded)
	if err != nil {
		return result, err
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return result, err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || response.StatusCode != http.StatusOK {
		return result, fmt.Errorf("%s: %s %.300s", path, response.Status, reply.Value)
	}
	return result, json.Unmarshal(reply.Value, &result)
}

func must[Result, Body any](w *Window, path string, body Body) Result {
	w.t.Helper()
	result, err := send[Result](w, http.MethodPost, path, body)
	if err != nil {
		w.t.Fatal(err)
	}
	return result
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

func (w *Window) eval(expression string) (string, error) {
	return send[string](w, http.MethodPost, "/execute/sync", struct {
		Script string   `json:"script"`
		Args   []string `json:"args"`
	}{"return Promise.resolve(" + expression + ").then(String)", []string{}})
}

// Eval returns a JavaScript expression's value as a string, once any promise has settled.
func (w *Window) Eval(expression string) string {
	w.t.Helper()
	value, err := w.eval(expression)
	if err != nil {
		w.t.Fatal(err)
	}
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
	must[json.RawMessage](w, "/url", map[string]string{"url": url})
}

// Click clicks the element with a data-testid, as soon as that is possible.
func (w *Window) Click(id string) {
	w.t.Helper()
	w.act(id, "/click", map[string]string{})
}

// Type sends keys to the element with a data-testid, or gives a file field a path.
func (w *Window) Type(id, text string) {
	w.t.Helper()
	w.act(id, "/value", map[string]string{"text": text})
}

func (w *Window) act(id, command string, body map[string]string) {
	w.t.Helper()
	const reference = "element-6066-11e4-a52e-4f735466cecf" // the protocol's key for an element
	w.retry(id, func() error {
		found, err := send[map[string]string](w, http.MethodPost, "/element", map[string]string{"using": "css selector", "value": `[data-testid="` + id + `"]`})
		if err == nil {
			_, err = send[json.RawMessage](w, http.MethodPost, "/element/"+found[reference]+command, body)
		}
		return err
	})
}
