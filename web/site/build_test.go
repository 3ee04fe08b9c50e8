package site_test

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"image/png"
	"io/fs"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/web/site"
)

const publicURL = "https://school.example/lab/"

var buildOnce = sync.OnceValues(func() (site.Files, error) {
	return site.Build(site.Options{URL: strings.TrimSuffix(publicURL, "/")})
})

func built(t *testing.T) site.Files {
	t.Helper()
	if testing.Short() {
		t.Skip("it compresses the whole site")
	}
	files, err := buildOnce()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestAssetsAreNamedByTheirHash(t *testing.T) {
	assets := 0
	for path, content := range built(t) {
		if strings.HasPrefix(path, "assets/") {
			assets++
			if hash := fmt.Sprintf(".%.6x.", sha256.Sum256(content)); !strings.Contains(path, hash) {
				t.Errorf("%s does not hold its hash %s", path, hash)
			}
		}
	}
	if assets == 0 {
		t.Error("the site has no assets")
	}
}

func TestPagesHaveTheirTags(t *testing.T) {
	policy := regexp.MustCompile(`<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src 'self' blob: data:; ` +
		`worker-src 'self' blob:; style-src 'self'( 'sha256-[^']+')+; script-src 'self' 'wasm-unsafe-eval'( 'sha256-[^']+')+">`)
	preview := regexp.MustCompile(`<meta property="og:image" content="` + publicURL + `([^"]+)">`)
	for _, page := range pages.All() {
		html := string(built(t)[page.Path+"index.html"])
		for _, tag := range []string{
			`<link rel="canonical" href="` + publicURL + page.Path + `">`,
			`<meta property="og:url" content="` + publicURL + page.Path + `">`,
			`<meta name="viewport" content="width=device-width, initial-scale=1">`,
			`<div class="page" lang="en"`, `<div class="page" lang="ko"`,
		} {
			if !strings.Contains(html, tag) {
				t.Errorf("/%s lacks %s", page.Path, tag)
			}
		}
		if !policy.MatchString(html) {
			t.Errorf("/%s lacks the strict policy", page.Path)
		}
		picture := preview.FindStringSubmatch(html)
		if picture == nil {
			t.Fatalf("/%s names no preview", page.Path)
		}
		if _, err := png.Decode(bytes.NewReader(built(t)[picture[1]])); err != nil {
			t.Errorf("the preview %s: %v", picture[1], err)
		}
	}
}

func TestLicencesAreShipped(t *testing.T) {
	for _, part := range []string{"digitlab\n==", "go-app/v9\n==", "Maxence Charriere", "google/uuid\n==", "The Go runtime", "The Go Authors"} {
		if !bytes.Contains(built(t)["licenses.txt"], []byte(part)) {
			t.Errorf("licenses.txt lacks %q", part)
		}
	}
}

func TestNoPathOfTheBuildersMachineIsShipped(t *testing.T) {
	source, err := site.Source()
	if err != nil {
		t.Fatal(err)
	}
	for path, content := range built(t) {
		if bytes.Contains(content, []byte(source+"/app")) {
			t.Errorf("%s holds the path %s", path, source)
		}
	}
}

func TestPublicURL(t *testing.T) {
	for address, want := range map[string]string{
		"": "", "https://a.example": "https://a.example/", "http://a.example:81/x/": "http://a.example:81/x/",
		"https://a.example/수학": "https://a.example/%EC%88%98%ED%95%99/",
	} {
		if got, err := site.PublicURL(address); got != want || err != nil {
			t.Errorf("PublicURL(%q) = %q, %v; want %q", address, got, err, want)
		}
	}
	for _, address := range []string{"a.example/lab", "/lab/", "ftp://a.example/", "https://", "https://a.example/#x", "https://a.example/?x", "http://a b/"} {
		if _, err := site.PublicURL(address); err == nil {
			t.Errorf("PublicURL(%q) is accepted", address)
		}
	}
}

func TestWriteReplacesOnlyAnEarlierBuild(t *testing.T) {
	dir := t.TempDir()
	exists := func(name string) bool {
		_, err := os.Stat(filepath.Join(dir, name))
		return err == nil
	}
	earlier := site.Files{"sw.js": built(t)["sw.js"], "assets/old.js": nil, "CNAME": nil}
	for _, files := range []site.Files{earlier, built(t)} {
		if err := files.Write(dir); err != nil {
			t.Fatal(err)
		}
	}
	if exists("assets/old.js") || !exists("CNAME") || !exists("bomb/index.html") {
		t.Error("a build must replace the old assets and keep the CNAME")
	}

	dir = t.TempDir()
	if err := (site.Files{"assets/thesis.txt": nil}).Write(dir); err != nil {
		t.Fatal(err)
	}
	if err := built(t).Write(dir); err == nil || !exists("assets/thesis.txt") || exists("index.html") {
		t.Errorf("a folder of other files must be refused and left alone; got %v", err)
	}
}

func TestZipHoldsEveryFile(t *testing.T) {
	packed := built(t).Zip()
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range built(t) {
		if got, err := fs.ReadFile(archive, path); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s differs in the zip (%v)", path, err)
		}
	}
}

func TestHandler(t *testing.T) {
	handler := site.Handler(site.Files{
		"index.html": []byte("home"), "bomb/index.html": []byte("bomb"), "404.html": []byte("lost"),
		"assets/a.js": []byte("asset"), ".git/config": []byte("private"),
	}.FS())
	for path, want := range map[string]string{
		"/":            "200 no-cache home",
		"/bomb/":       "200 no-cache bomb",
		"/bomb":        "301 no-cache ",
		"/assets/a.js": "200 max-age=31536000, immutable asset",
		"/assets/":     "404  lost",
		"/.git/config": "404  lost",
		"/nothing":     "404  lost",
	} {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest("GET", path, nil))
		if got := fmt.Sprint(response.Code, " ", response.Header().Get("Cache-Control"), " ", response.Body); got != want {
			t.Errorf("%s gives %q, want %q", path, got, want)
		}
	}
}
