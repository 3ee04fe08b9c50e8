package site

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
)

const modulePath = "github.com/digitlab/digitlab"

// Source finds the module that this program was built from: a checkout, or after `go install` the
// copy in Go's module cache.
func Source() (string, error) {
	_, file, _, _ := runtime.Caller(0)
	if _, err := os.Stat(file); err == nil {
		return filepath.Join(file, "../../.."), nil
	}
	// The program was built with -trimpath, or its source has gone since.
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		answer, err := runGo("go", os.TempDir(), nil, "mod", "download", "-json", modulePath+"@"+info.Main.Version)
		var module struct{ Dir string }
		err = cmp.Or(err, json.Unmarshal([]byte(answer), &module))
		return module.Dir, err
	}
	dir, err := runGo("go", "", nil, "list", "-m", "-f", "{{.Dir}}", modulePath)
	if err != nil {
		return "", fmt.Errorf("cannot find Digitlab's source; run this in a checkout (%w)", err)
	}
	return dir, nil
}

// runGo returns what a go command prints.
func runGo(program, dir string, env []string, args ...string) (string, error) {
	var messages bytes.Buffer
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = dir, &messages
	command.Env = slices.Concat(os.Environ(), []string{"GOWORK=off"}, env)
	output, err := command.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", errors.New("building the site needs the go command on PATH; see https://go.dev/dl/")
	}
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s%s", args[0], err, &messages, output)
	}
	return strings.TrimSpace(string(output)), nil
}
