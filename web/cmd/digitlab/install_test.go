package main

import (
	"archive/zip"
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/web/chrome"
	"github.com/digitlab/digitlab/web/site"
)

// The module is installed from a git repository in a temporary folder, with its dependencies from
// this machine's module cache, so nothing is downloaded. That the installed command serves the
// very bytes that the checkout builds also shows that a build does not depend on its folder.
func TestInstalledCommandAndItsZipRunTheSite(t *testing.T) {
	const module = "github.com/digitlab/digitlab"
	if testing.Short() {
		t.Skip("it compiles the module and its dependencies afresh")
	}
	if _, err := exec.LookPath("git"); err != nil && os.Getenv("CI") == "" {
		t.Skip("git is not installed")
	}
	source, err := site.Source()
	if err != nil {
		t.Fatal(err)
	}
	repository, bin, empty := t.TempDir(), t.TempDir(), t.TempDir()
	env := os.Environ()
	command := func(dir, name string, args ...string) *exec.Cmd {
		command := exec.CommandContext(t.Context(), name, args...)
		command.Dir, command.Env = dir, env
		return command
	}
	do := func(dir, name string, args ...string) string {
		t.Helper()
		output, err := command(dir, name, args...).CombinedOutput()
		if err != nil {
			t.Fatalf("%s %q: %v\n%s", name, args, err, output)
		}
		return strings.TrimSpace(string(output))
	}

	do(source, "go", "mod", "download")
	env = append(env,
		"GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_COUNT=1", "GIT_ALLOW_PROTOCOL=file:https",
		"GIT_CONFIG_KEY_0=url.file://"+repository+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+module,
		"GOPRIVATE="+module, "GONOPROXY="+module, "GOPROXY=file://"+do(source, "go", "env", "GOMODCACHE")+"/cache/download", "GOSUMDB=off",
		"GOMODCACHE="+t.TempDir(), "GOBIN="+bin, "GOFLAGS=-trimpath",
	)
	t.Cleanup(func() { // the cache is read-only, as a user's is
		clean := exec.Command("go", "clean", "-modcache")
		clean.Env = env
		clean.Run()
	})
	do(repository, "git", "init", "--quiet")
	do(repository, "git", "--work-tree", source, "add", "--all")
	do(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "--quiet", "--message", "test")
	do(empty, "go", "install", module+"/web/cmd/digitlab@latest")

	server := command(empty, filepath.Join(bin, "digitlab"), "serve", "--addr", "127.0.0.1:0")
	server.Stderr = os.Stderr
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	output, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { server.Wait() })
	url := announcedURL(t, output)

	files, err := site.Build(site.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range files {
		if !strings.HasPrefix(path, ".") && !bytes.Equal(get(t, url+path), want) {
			t.Errorf("%s differs from the checkout's", path)
		}
	}
	t.Run("served", func(t *testing.T) { useSite(t, url) })

	zipPath := filepath.Join(empty, "site.zip")
	if err := write(files, zipPath); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.OpenReader(zipPath)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	unzipped := t.TempDir()
	if err := os.CopyFS(filepath.Join(unzipped, "kim", "lab"), archive); err != nil {
		t.Fatal(err)
	}
	host := httptest.NewServer(http.FileServer(http.Dir(unzipped)))
	defer host.Close()
	t.Run("unzipped", func(t *testing.T) { useSite(t, host.URL+"/kim/lab/") })
}

// useSite solves an input and steps through it, and then has a wrong program in Python and one in C++ checked.
func useSite(t *testing.T, url string) {
	browser, err := chrome.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(browser.Close)
	tab := browser.NewTab(t, url).BeforeLoad("delete Navigator.prototype.serviceWorker").Open("decode/")
	tab.Type("input", "226")
	tab.WaitText("answer", "3")
	tab.Click("next")
	tab.WaitAttr("player", "data-step", "1")

	listingtest.Need(t, "npm")
	for name, source := range map[string]string{"one.py": "input()\nprint(1)\n", "one.cpp": "#include <cstdio>\nint main() { puts(\"1\"); }\n"} {
		program := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(program, []byte(source), 0o644); err != nil {
			t.Fatal(err)
		}
		tab.Open("decode/#view=code").Upload("code-file", program)
		tab.WaitGone("code-verdict")
		tab.Click("code-check")
		tab.WaitAttr("code-verdict", "data-verdict", "wrong")
	}
}
