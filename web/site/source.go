package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
)

const modulePath = "github.com/digitlab/digitlab"

// Source finds the module that this program was built from: a checkout, or after `go install` the
// copy in Go's module cache.
func Source() (string, error) {
	if _, file, _, ok := runtime.Caller(0); ok && filepath.IsAbs(file) {
		if dir := filepath.Join(file, "../../.."); isSource(dir) {
			return dir, nil
		}
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		return downloadSource(info.Main.Version)
	}
	if goMod, err := runGo("", nil, "env", "GOMOD"); err == nil && isSource(filepath.Dir(goMod)) {
		return filepath.Dir(goMod), nil
	}
	return "", errors.New("cannot find Digitlab's source; run this in a checkout")
}

func isSource(dir string) bool {
	goMod, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	return err == nil && bytes.Contains(goMod, []byte("module "+modulePath))
}

func downloadSource(version string) (string, error) {
	answer, err := runGo(os.TempDir(), nil, "mod", "download", "-json", modulePath+"@"+version)
	if err != nil {
		return "", err
	}
	var module struct{ Dir string }
	err = json.Unmarshal([]byte(answer), &module)
	return module.Dir, err
}

func runGo(dir string, env []string, args ...string) (string, error) {
	return runProgram("go", dir, env, args...)
}

func runProgram(goCommand, dir string, env []string, args ...string) (string, error) {
	command := exec.Command(goCommand, args...)
	command.Dir = dir
	command.Env = append(append(os.Environ(), "GOWORK=off"), env...)
	var messages bytes.Buffer
	command.Stderr = &messages
	output, err := command.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", errors.New("building the site needs the go command on PATH; see https://go.dev/dl/")
	}
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s%s", args[0], err, &messages, output)
	}
	return strings.TrimSpace(string(output)), nil
}
