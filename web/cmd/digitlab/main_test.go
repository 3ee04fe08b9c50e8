package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/qrcode"
)

func TestBadCommandLines(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for _, c := range []struct {
		args   []string
		status int
		says   string
	}{
		{nil, 2, "usage:"},
		{[]string{"bulid"}, 2, `no command "bulid"`},
		{[]string{"build", "dist"}, 2, "does not take dist"},
		{[]string{"build", "--out", ""}, 2, "--out needs"},
		{[]string{"build", "--url", "school.example"}, 2, "must look like https://"},
		{[]string{"serve", "--port", "80"}, 2, "not defined: -port"},
		{[]string{"serve", "--addr", "8000"}, 2, "--addr must look like"},
		{[]string{"serve", t.TempDir(), "--addr", "127.0.0.1:0"}, 1, "has no index.html"},
		{[]string{"serve", "--addr", taken.Addr().String()}, 1, "choose another address"},
		{[]string{"serve", "--help"}, 0, "usage:"},
	} {
		var output strings.Builder
		if status := run(c.args, nil, &output, &output); status != c.status || !strings.Contains(output.String(), c.says) {
			t.Errorf("digitlab %q: status %d and %q, want %d and %q", c.args, status, &output, c.status, c.says)
		}
	}
}

// announcedURL reads a server's output up to the address that it prints.
func announcedURL(t *testing.T, output io.Reader) string {
	t.Helper()
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if url := regexp.MustCompile(`http://\S+`).FindString(lines.Text()); url != "" {
			return url
		}
	}
	t.Fatal("the server ended without printing an address")
	return ""
}

func get(t *testing.T, url string) []byte {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return body
}

func TestServeAFolderUntilStopped(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "index.html"), []byte("as it is"), 0o644); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	output, stdout := io.Pipe()
	ended := make(chan error, 1)
	go func() {
		ended <- serve(ctx, []string{"--addr", "127.0.0.1:0", dir}, stdout)
		stdout.Close()
	}()
	if got := get(t, announcedURL(t, output)); string(got) != "as it is" {
		t.Errorf("served %q", got)
	}
	stop()
	if err := <-ended; err != nil {
		t.Error(err)
	}
}

// The addresses here are only printed.
func TestAnnounce(t *testing.T) {
	own := []net.IP{net.IPv4(192, 0, 2, 7), net.IPv4(198, 51, 100, 1)}
	announced := func(listening net.IP, own []net.IP) string {
		var output strings.Builder
		announce(&output, &net.TCPAddr{IP: listening, Port: 8000}, own, listening.IsUnspecified())
		return output.String()
	}
	if got, want := announced(net.IPv4(127, 0, 0, 1), own), "Digitlab is at http://127.0.0.1:8000/ (Ctrl+C stops it)\n"; got != want {
		t.Errorf("on loopback: %q, want %q", got, want)
	}
	code, _ := qrcode.Terminal("http://192.0.2.7:8000/")
	for _, part := range []string{"is at http://192.0.2.7:8000/", code, "try http://198.51.100.1:8000/"} {
		if got := announced(net.IPv6unspecified, own); !strings.Contains(got, part) {
			t.Errorf("for a classroom: %q lacks %q", got, part)
		}
	}
	if got := announced(net.IPv6unspecified, nil); !strings.Contains(got, "on no network") {
		t.Errorf("without a network: %q", got)
	}
}
