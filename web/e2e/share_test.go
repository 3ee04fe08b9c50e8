package e2e

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/web/chrome"
)

func TestShareWithOrWithoutStepAndAnswer(t *testing.T) {
	tab := open(t, "repunit/#n=013&step=99")
	tab.Click("share-more")
	tab.WaitText("share-link", siteURL+"repunit/#n=13&step=6")
	tab.Click("with-step")
	tab.WaitText("share-link", siteURL+"repunit/#n=13")
	tab.Click("with-step")
	tab.Click("with-answer") // which the last step would show
	if got := tab.Copied("copy-share-link"); got != siteURL+"repunit/#n=13&hide=1" {
		t.Errorf("copied %s", got)
	}
	tab.Wait("loopback")
}

func TestShareQRCodeOpensPredictWithPresentOff(t *testing.T) {
	reader := listingtest.Need(t, "zbarimg")
	tab := open(t, "bomb/#cells=73e5.7bef&step=1&present=1&hide=1&lang=ko")
	tab.Click("send")
	tab.Wait(".scan-card .qr")
	picture := filepath.Join(t.TempDir(), "screen.png")
	if err := os.WriteFile(picture, tab.Screenshot(false), 0o644); err != nil {
		t.Fatal(err)
	}
	read, err := exec.Command(reader, "--quiet", "--raw", "--nodbus", picture).Output()
	if want := siteURL + "bomb/#cells=73e5.7bef&lang=ko&view=predict\n"; err != nil || string(read) != want {
		t.Errorf("the code reads %q (%v), want %q", read, err, want)
	}

	tab.Go("decode/#present=1&code=" + strings.Repeat("1", 5000))
	tab.Click("send")
	tab.WaitContains("too-long", "Copy the link")
}

func TestShareSavesThePicture(t *testing.T) {
	tab := open(t, "")
	for address, words := range map[string][]string{
		"decode/#step=4":       {"dp[4]", "11 = K", "BEA"},
		"repunit/#n=13&step=4": {"12", "71 = 13 × 5 + 6", "remainder"},
		"bomb/#step=4":         {"number so far", "8"},
	} {
		tab.Go(address)
		tab.Click("share-more")
		_, drawing := tab.Downloaded("save-svg")
		texts := textsOf(t, drawing)
		for _, word := range words {
			if !slices.Contains(texts, word) {
				t.Errorf("%s: the SVG lacks %q among %q", address, word, texts)
			}
		}
		if bytes.Contains(drawing, []byte("var(")) || bytes.Contains(drawing, []byte("foreignObject")) || !bytes.Contains(drawing, []byte("<path")) {
			t.Errorf("%s: the SVG does not stand alone", address)
		}
		_, content := tab.Downloaded("save-png")
		if colours := coloursOf(t, content); !colours["ffff f3f3 cccc"] {
			t.Errorf("%s: none of the PNG's %d colours is the amber of the step", address, len(colours))
		}
	}
	tab.Go("bomb/#step=5")
	tab.Click("share-more")
	if _, drawing := tab.Downloaded("save-svg"); !slices.Contains(textsOf(t, drawing), "BEER!!") {
		t.Error("the bomb's last step is saved without its verdict")
	}
}

func textsOf(t *testing.T, drawing []byte) (texts []string) {
	for decoder := xml.NewDecoder(bytes.NewReader(drawing)); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return texts
		} else if err != nil {
			t.Fatal(err)
		}
		if text, ok := token.(xml.CharData); ok {
			texts = append(texts, string(text))
		}
	}
}

func coloursOf(t *testing.T, content []byte) map[string]bool {
	picture, err := png.Decode(bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	colours := map[string]bool{}
	for y := 0; y < picture.Bounds().Dy(); y += 10 {
		for x := 0; x < picture.Bounds().Dx(); x += 10 {
			r, g, b, _ := picture.At(x, y).RGBA()
			colours[fmt.Sprintf("%x %x %x", r, g, b)] = true
		}
	}
	return colours
}

func TestPresentHidesTheAnswerAndFollowsAClicker(t *testing.T) {
	tab := open(t, "repunit/#n=3")
	tab.Press("f")
	tab.WaitLink("repunit/#n=3&present=1&hide=1")
	tab.WaitFor("document.fullscreenElement")
	tab.WaitGone("answer")
	tab.Press("PageDown", "PageDown", "PageUp", "c")
	tab.WaitText(".step-count", "step 1")
	tab.Wait("program")
	tab.WaitGone("scrubber") // its thumb would tell the length
	tab.Press("End")
	tab.WaitText("answer", "3")
	tab.Press("Home")
	tab.Click("reveal")
	tab.WaitText("answer", "3")
	tab.Do("document.exitFullscreen()") // as Esc does
	tab.WaitLink("repunit/#n=3")
}

func TestPresentFillsAnyScreenWithLargeType(t *testing.T) {
	tab := open(t, "")
	for _, size := range [][2]int{{1024, 768}, {1280, 720}, {1920, 1080}, {3840, 2160}} {
		tab.Viewport(size[0], size[1])
		for _, address := range []string{"bomb/#step=2", "repunit/#n=14&step=7", "decode/#step=4&program=1", "decode/#view=predict&step=3", "decode/#view=explore"} {
			tab.Go(address + "&present=1")
			got := chrome.Eval[struct{ Spill, Type float64 }](tab, `(root => ({
				Spill: Math.max(root.scrollHeight - innerHeight, root.scrollWidth - innerWidth),
				Type: parseFloat(getComputedStyle(document.querySelector(".narration") ?? root).fontSize) / innerHeight,
			}))(document.documentElement)`)
			if watch := !strings.Contains(address, "view=") && !strings.Contains(address, "program="); got.Spill > 1 || watch && got.Type < 0.03 {
				t.Errorf("%s at %v: %+v", address, size, got)
			}
		}
	}
}

func TestEmbedLeavesItsHostAlone(t *testing.T) {
	tab := open(t, "decode/#step=1")
	tab.Click("share-more")
	snippet := tab.Text("share-embed")
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" { // the same origin, so that the test can see into the frame
			http.StripPrefix("/lab", http.FileServer(http.Dir(siteDir))).ServeHTTP(w, r)
			return
		}
		fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,"><input autofocus><div style="width: 320px">`+strings.Replace(snippet, siteURL, "/lab/", 1))
	}))
	defer host.Close()
	tab.Load(host.URL)
	tab.WaitFor(`frames[0]?.document.documentElement?.hasAttribute("data-ready")`)
	entries := chrome.Eval[int](tab, "history.length")
	tab.Do(`frames[0].` + chrome.Element("next") + `.click()`)
	tab.WaitFor(`frames[0].location.hash == "#code=25114&step=2&embed=1"`)
	tab.WaitFor(`frames[0].` + chrome.Element("full-page") + `.hash == "#code=25114&step=2"`)
	tab.WaitFor(`(root => root.scrollWidth <= 320 && root.scrollHeight <= 600)(frames[0].document.documentElement)`)
	if chrome.Eval[string](tab, "document.activeElement.localName") != "input" || chrome.Eval[int](tab, "history.length") != entries {
		t.Error("the frame took the focus, or added to the history")
	}
}

func TestShareOffersThePuzzleFirstWithNoAnswerInIt(t *testing.T) {
	tab := open(t, "")
	for address, want := range map[string]string{
		"repunit/#n=13&step=6&guess=6&src=go":   "repunit/#n=13&view=predict",
		"decode/#code=226&view=explore&lang=ko": "decode/#code=226&lang=ko&view=predict",
		"decode/#code=226&view=predict&step=2":  "decode/#code=226&view=predict",
		"repunit/#view=bugs&bug=4&try=23":       "repunit/#view=bugs&bug=4",
		"bomb/#view=challenges&level=2&seed=7":  "bomb/#view=challenges&level=2&seed=7",
	} {
		tab.Go(address)
		if got := tab.Copied(".share-menu .menu-item"); got != siteURL+want {
			t.Errorf("%s is shared as %s, want %s", address, got, want)
		}
	}
}
