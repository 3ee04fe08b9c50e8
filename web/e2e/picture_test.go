package e2e

import (
	"bytes"
	"encoding/base64"
	"errors"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/web/chrome"
)

// savedPictures are Watch for each puzzle and every part of Explore, by the names they are saved under.
var savedPictures = [][2]string{
	{"bomb-6", "bomb/#code=100002&step=6"},
	{"repunit-4", "repunit/#n=13&step=4"},
	{"decode-4", "decode/#step=4"},
	{"bomb-why-6", "bomb/#code=7315&view=explore"},
	{"bomb-fewest-flips", "bomb/#code=7771&view=explore&part=flips"},
	{"repunit-why-this-length", "repunit/#n=287&view=explore"},
	{"repunit-every-n", "repunit/#n=47&view=explore&part=chart&upto=100"},
	{"repunit-four-methods", "repunit/#n=97&view=explore&part=methods"},
	{"decode-all-words", "decode/#view=explore"},
	{"decode-recursion", "decode/#code=11111&view=explore&part=recursion&memo=1"},
	{"decode-fibonacci-blocks", "decode/#view=explore&part=runs&code=" + strings.Repeat("1", 5000)},
	{"decode-your-word", "decode/#view=explore&part=word&word=LOVE"},
}

func TestSavedPicturesMatchTheScreen(t *testing.T) {
	for name, width := range map[string]int{"phone": 390, "desktop": 1280} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tab := newTab(t).Viewport(width, 760).Open("")
			for _, picture := range savedPictures {
				tab.Go(picture[1]).WaitGone("progress")
				screen := pictureOnScreen(t, tab)
				file, drawing := savePicture(tab)
				if file != "digitlab-"+picture[0]+".svg" {
					t.Errorf("%s is saved as %s", picture[0], file)
				}
				saved := painted(t, tab, drawing)
				if at, found := difference(screen, saved); found {
					t.Errorf("%s differs from the screen around %v; see %s", picture[0], at, keep(t, name+"-"+picture[0], screen, saved))
				}
				if picture[0] != "decode-your-word" {
					continue
				}
				for _, lost := range []string{`>LOVE<`, `>13<`} {
					if _, found := difference(screen, painted(t, tab, bytes.Replace(drawing, []byte(lost), []byte("><"), 1))); !found {
						t.Errorf("the loss of %s went unnoticed", lost)
					}
				}
			}
		})
	}
}

func TestSavedPicturesMatchTheScreenAtEveryBeat(t *testing.T) {
	for _, address := range []string{"bomb/#code=6", "bomb/#code=%3F", "repunit/#n=3&step=1", "repunit/#n=2&step=1", "decode/#code=25114&step=3", "decode/#code=30"} {
		t.Run(address, func(t *testing.T) {
			t.Parallel()
			tab := open(t, address+"&lines=1")
			for tab.Attr("next", "aria-disabled") == "" {
				tab.Click("next")
				screen := pictureOnScreen(t, tab)
				_, drawing := savePicture(tab)
				saved := painted(t, tab, drawing)
				if at, found := difference(screen, saved); found {
					t.Fatalf("%s differs from the screen around %v; see %s", tab.URL(), at, keep(t, "beat", screen, saved))
				}
			}
		})
	}
}

func TestAPictureSavedInMidAnimationIsFinished(t *testing.T) {
	tab := newTab(t).HoldAnimations().Open("")
	for address, press := range map[string]string{
		"decode/#step=3": "next", "repunit/#n=13&step=3": "next", "bomb/#step=2": "next",
		"decode/#code=11111&view=explore&part=recursion": "memo",
	} {
		tab.Go(address).Click(press)
		tab.WaitFor(`document.getAnimations().length > 0`)
		tab.SeekAnimations("0.2")
		_, early := savePicture(tab)
		tab.Do("document.getAnimations().forEach(a => a.finish())")
		_, late := savePicture(tab)
		if at, found := difference(painted(t, tab, early), painted(t, tab, late)); found {
			t.Errorf("%s is unfinished around %v", address, at)
		}
	}
}

func savePicture(tab *chrome.Tab) (name string, drawing []byte) {
	tab.Do(chrome.Element("share-more") + ".click()")
	name, drawing = tab.Downloaded("save-svg")
	tab.Press("Escape")
	tab.WaitGone("dialog[open]")
	return name, drawing
}

// pictureOnScreen is a screenshot of the picture, without the controls that are not saved.
func pictureOnScreen(t *testing.T, tab *chrome.Tab) *image.RGBA {
	const hide = `document.querySelectorAll("[data-unsaved]").forEach(e => e.style.opacity = `
	tab.Do("scrollTo(0, 0); " + hide + "0)")
	screen := decoded(t, tab.Screenshot(false))
	tab.Do(hide + `"")`)
	sides := chrome.Eval[[4]int](tab, `(b => [b.left, b.top, b.right, b.bottom].map(Math.round))(document.querySelector("[data-picture]").getBoundingClientRect())`)
	return screen.SubImage(image.Rect(sides[0], sides[1], sides[2], sides[3]).Inset(4)).(*image.RGBA) // inside the card's own edge
}

var viewBoxCorner = regexp.MustCompile(`viewBox="(\S+) (\S+)`)

// painted draws a saved SVG as an image, with no style sheet, at the place on the screen that it came from.
func painted(t *testing.T, tab *chrome.Tab, drawing []byte) *image.RGBA {
	corner := viewBoxCorner.FindSubmatch(drawing)
	tab.Do(`{
		window.painted = "";
		const image = new Image(), canvas = Object.assign(document.createElement("canvas"), { width: innerWidth, height: innerHeight });
		image.onload = () => {
			canvas.getContext("2d").drawImage(image, ` + string(corner[1]) + `, ` + string(corner[2]) + `);
			painted = canvas.toDataURL().split(",")[1];
		};
		image.src = "data:image/svg+xml;base64,` + base64.StdEncoding.EncodeToString(drawing) + `";
	}`)
	tab.WaitFor(`painted != ""`)
	content, _ := base64.StdEncoding.DecodeString(chrome.Eval[string](tab, "painted"))
	return decoded(t, content)
}

func decoded(t *testing.T, content []byte) *image.RGBA {
	picture, err := png.Decode(bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	plain := image.NewRGBA(picture.Bounds())
	draw.Draw(plain, plain.Rect, picture, image.Point{}, draw.Src)
	return plain
}

// difference finds a patch, about the size of one small letter, in which too many pixels of either
// image have nothing like them nearby in the other. That forgives soft edges and the phase of dashes.
func difference(a, b *image.RGBA) (at image.Point, found bool) {
	const patch, mostStrays = 16, 10
	strays := map[image.Point]int{}
	for y := a.Rect.Min.Y; y < a.Rect.Max.Y; y++ {
		for x := a.Rect.Min.X; x < a.Rect.Max.X; x++ {
			if at = image.Pt(x/patch*patch, y/patch*patch); !hasLike(a, b, x, y) || !hasLike(b, a, x, y) {
				if strays[at]++; strays[at] > mostStrays {
					return at, true
				}
			}
		}
	}
	return at, false
}

// hasLike reports whether a's pixel lies, in each channel, about between the darkest and the
// lightest of b's pixels nearby.
func hasLike(a, b *image.RGBA, x, y int) bool {
	const reach, slack = 2, 80 // pixels, and levels of 255
	own := a.RGBAAt(x, y)
	if own == b.RGBAAt(x, y) {
		return true
	}
	least, most := [3]int{255, 255, 255}, [3]int{}
	around := image.Rect(x-reach, y-reach, x+reach+1, y+reach+1).Intersect(b.Rect)
	for row := around.Min.Y; row < around.Max.Y; row++ {
		for column := around.Min.X; column < around.Max.X; column++ {
			for channel, level := range b.Pix[b.PixOffset(column, row):][:3] {
				least[channel], most[channel] = min(least[channel], int(level)), max(most[channel], int(level))
			}
		}
	}
	for channel, level := range [...]uint8{own.R, own.G, own.B} {
		if int(level) < least[channel]-slack || int(level) > most[channel]+slack {
			return false
		}
	}
	return true
}

// keep writes one image over the other, for whoever has to see why they differ.
func keep(t *testing.T, name string, screen, saved *image.RGBA) (path string) {
	area := screen.Rect
	both := image.NewRGBA(image.Rect(0, 0, area.Dx(), 2*area.Dy()))
	draw.Draw(both, both.Rect, screen, area.Min, draw.Src)
	draw.Draw(both, both.Rect.Add(image.Pt(0, area.Dy())), saved, area.Min, draw.Src)
	var content bytes.Buffer
	path = filepath.Join(t.ArtifactDir(), name+".png")
	if err := errors.Join(png.Encode(&content, both), os.WriteFile(path, content.Bytes(), 0o644)); err != nil {
		t.Error(err)
	}
	return path + ", which go test -artifacts keeps"
}

func TestPicturesFitSmallScreensAndFrames(t *testing.T) {
	const spilt = `[...document.querySelectorAll(".bomb-panel svg")].filter(e => {
		const own = e.getBoundingClientRect(), panel = e.closest(".bomb-panel").getBoundingClientRect();
		return own.top < panel.top || own.bottom > panel.bottom;
	}).length + Math.max(document.documentElement.scrollHeight - innerHeight, 0)`
	tab := open(t, "bomb/#view=predict&embed=1")
	for _, width := range []int{320, 560, 640, 700, 900, 1000} {
		tab.Viewport(width, 600).Settle()
		if chrome.Eval[int](tab, spilt) > 0 {
			t.Errorf("the bomb's Predict spills out of a frame of %d px", width)
		}
	}
	for _, width := range []int{320, 360, 390} {
		tab.Viewport(width, 640).Go("bomb/#view=rule")
		if narrowest := chrome.Eval[float64](tab, `Math.min(...[...document.querySelectorAll(".star-column button")].map(e => e.getBoundingClientRect().width))`); narrowest < 24 {
			t.Errorf("at %d px a column is %.1f px wide", width, narrowest)
		}
	}
	tab.Viewport(320, 640).Go("decode/#step=30&code=" + strings.Repeat("1", 31))
	const lines = `Object.values(Object.groupBy(document.querySelector(".dp-formula").children, e => e.offsetTop)).map(parts => parts.map(e => e.textContent).join("").trim()).join("|")`
	if got := chrome.Eval[string](tab, lines); got != "dp[30] = (832040 + 514229)|mod 1000000 = 346269" {
		t.Errorf("the formula breaks as %q", got)
	}
}
