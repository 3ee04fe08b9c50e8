package e2e

import (
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/views/editor"
	"github.com/digitlab/digitlab/web/chrome"
)

// scene is a link, and what is clicked there.
type scene struct {
	link   string
	clicks []string
}

// scenes lists every page and every view of every puzzle, and the states that look different.
func scenes() []scene {
	all := []scene{
		{link: ""},
		{link: "bomb/#code=1%3F8&step=3"},
		{link: "repunit/#n=12&step=5"},
		{link: "repunit/#n=9967&step=5000"},
		{link: "decode/#code=12305&step=4", clicks: []string{".statement summary"}},
		{link: "decode/#code=" + strings.Repeat("1", 5000) + "&step=2500&exact=1"},
		{link: "decode/#code=12x&src=cobol"},
		{link: "decode/", clicks: []string{"share-more"}},
		{link: "decode/", clicks: []string{"stored"}},
		{link: "bomb/", clicks: []string{"examples"}},
		{link: "decode/", clicks: []string{"share-more", "send"}},
		{link: "bomb/#code=1%3F8", clicks: []string{"show-cells"}},
		{link: "decode/#code=1&view=predict", clicks: []string{"hint"}},
		{link: "decode/#view=bugs&bug=2"},
		{link: "decode/#view=bugs&bug=2&try=101"},
		{link: "repunit/#view=challenges&level=2&seed=1&ver=1", clicks: []string{"hint"}},
		{link: "bomb/#view=challenges&game=rounds&level=2&seed=1&ver=1"},
		{link: "repunit/#view=judge&text=3%0Ax%0A9%2C901"},
		{link: "decode/#view=judge&check=D11R-0200-0000-0020-001S-FPR5"},
		{link: "repunit/#view=judge&check=hand&end2=slow&out3=4"},
		{link: "classroom/"},
		{link: "classroom/#lesson=dp"},
		{link: "classroom/#lesson=dp&view=notes"},
		{link: "classroom/#lesson=dp&view=hand-in"},
		{link: "classroom/#lesson=dp&stop=5&view=stop"},
		{link: "classroom/#view=results"},
		{link: "classroom/#lesson=dp&view=notes", clicks: []string{"lesson-edit", "stop-5"}},
		{link: "decode/#code=25114&hide=1&lesson=dp&stop=1"},
		{link: "bomb/#present=1&lesson=bomb&stop=1", clicks: []string{"lesson-count"}},
		{link: "classroom/#view=worksheets"},
		{link: "classroom/#lesson=dp&view=teach"},
		{link: "table/#step=9", clicks: []string{"trace-write"}},
		{link: "table/#step=1&text=5&source=" + editor.Pack(pastedStairs)},
		{link: "decode/#view=code&src=java"},
		{link: "problems/"},
		{link: "problems/#id=paths"},
		{link: "problems/#id=stairs&view=watch&step=2", clicks: []string{"trace-write"}},
		{link: "problems/#view=write"},
	}
	for _, address := range everyView() {
		all = append(all, scene{link: address})
	}
	for _, puzzle := range pages.Puzzles {
		path := puzzle.Path
		all = append(all, scene{link: path + "#step=2&present=1&hide=1"}, scene{link: path + "#step=2&embed=1"})
	}
	// A verdict stays for the visit, so this comes last.
	return append(all, scene{link: "decode/#view=code&src=python&source=" + editor.Pack(below26), clicks: []string{"code-check", "trace-write"}})
}

// tour shows each scene in turn, and each part of one that has parts.
func tour(tab *chrome.Tab, check func(name string)) {
	tab.Open("")
	for _, scene := range scenes() {
		name := scene.link[:min(len(scene.link), 60)] + " " + strings.Join(scene.clicks, " ")
		tab.Go(scene.link)
		for _, target := range scene.clicks {
			tab.Click(target)
		}
		check(name)
		eachPart(tab, func(part string) { check(name + part) })
	}
}

func eachPart(tab *chrome.Tab, check func(part string)) {
	for _, part := range chrome.Eval[[]string](tab, `[...document.querySelectorAll("[data-testid^=part-]")].slice(1).map(e => e.dataset.testid)`) {
		tab.Click(part)
		check(part)
	}
}

const sidewaysScroll = "document.documentElement.scrollWidth - document.documentElement.clientWidth"

// unmarkedFocus is the JavaScript for the kinds of control that look the same with the focus on them.
const unmarkedFocus = `(() => {
	const look = e => [e, ...e.children].flatMap(e => [null, "::before", "::after"].map(part => getComputedStyle(e, part)))
		.map(style => [style.outline, style.boxShadow, style.stroke, style.background, style.filter]).join();
	const scope = document.querySelector("dialog[open]") ?? document;
	const controls = [...scope.querySelectorAll("a[href], button, input, textarea, select, summary, [tabindex]")];
	const kinds = new Map(controls.filter(e => e.tabIndex >= 0 && !e.inert && e.checkVisibility({visibilityProperty: true}))
		.map(e => [e.tagName + "." + e.classList, e]));
	return [...kinds].filter(([, e]) => {
		e.blur();
		const before = look(e);
		e.focus({focusVisible: true, preventScroll: true});
		return look(e) === before;
	}).map(([kind]) => kind);
})()`

func TestAccessAxeFindsNothingAndFocusShows(t *testing.T) {
	axe := axeScript(t)
	for _, reader := range []struct {
		theme, language string
		width, height   int
	}{{"light", "en", 1280, 720}, {"dark", "ko", 390, 844}} {
		t.Run(reader.theme, func(t *testing.T) {
			t.Parallel()
			tab := newTab(t).Theme(reader.theme).Language(reader.language).Viewport(reader.width, reader.height).BeforeLoad(axe)
			check := func(name string) {
				for _, violation := range chrome.Eval[[]string](tab, axeViolations) {
					t.Errorf("%s: %s", name, violation)
				}
				if kinds := chrome.Eval[[]string](tab, unmarkedFocus); len(kinds) > 0 {
					t.Errorf("%s: no visible focus on %q", name, kinds)
				}
			}
			tour(tab, check)
			tab.Load("404.html")
			check("the 404 page")
			tab.BeforeLoad("delete WebAssembly.compileStreaming").Load("").Wait("notice-noWasm")
			check("a notice")
		})
	}
}

func TestAccessChecksNoticeAFault(t *testing.T) {
	tab := newTab(t).BeforeLoad(axeScript(t)).Open("")
	tab.Do(`document.querySelector("main").append(document.createElement("input"))`)
	if found := chrome.Eval[[]string](tab, axeViolations); len(found) == 0 {
		t.Error("axe passed a field with no label")
	}
	tab.Do(`document.querySelector("main > input").style.outline = "none"`)
	if kinds := chrome.Eval[[]string](tab, unmarkedFocus); len(kinds) != 1 {
		t.Errorf("one field has no outline, but these were found: %q", kinds)
	}
}

// A width of 640 is a 1280 px window at 200% zoom.
func TestAccessNoSidewaysScroll(t *testing.T) {
	for _, language := range []string{"en", "ko"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			tab := newTab(t).Language(language).Viewport(320, 640)
			tour(tab, func(name string) {
				for _, size := range [][2]int{{640, 360}, {320, 640}} {
					tab.Viewport(size[0], size[1]).Settle()
					if extra := chrome.Eval[int](tab, sidewaysScroll); extra > 0 {
						t.Errorf("%s: scrolls %d px sideways at %d px", name, extra, size[0])
					}
				}
			})
		})
	}
}
