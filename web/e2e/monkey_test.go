package e2e

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/web/chrome"
)

var monkeySeed = flag.Uint64("monkey", 1, "the seed of the monkey test")

// Two monkeys, on a laptop and on a phone, make 2,000 moves between them.
func TestMonkey(t *testing.T) {
	const moves, checkEvery = 1000, 125
	for i, name := range []string{"laptop", "phone"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := &monkey{t: t, tab: newTab(t), random: rand.New(rand.NewPCG(*monkeySeed, uint64(i))), seen: map[string]bool{}}
			if name == "phone" {
				m.tab.Viewport(390, 844).Language("ko")
			}
			t.Cleanup(func() {
				if t.Failed() {
					t.Logf("the last moves:\n%s", strings.Join(m.log[max(len(m.log)-15, 0):], "\n"))
				}
			})
			chrome.Call(m.tab, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
			m.tab.BeforeLoad(monkeyCage).Open("")
			all := scenes()
			for move := range moves {
				if scene := move * len(all) / moves; move == 0 || scene != (move-1)*len(all)/moves {
					m.follow(all[scene].link)
				}
				m.move()
				if (move+1)%checkEvery == 0 {
					m.checkLink()
				}
			}
			t.Logf("used %d kinds of control", len(m.seen))
		})
	}
}

// monkeyCage keeps a click from opening the system's dialogs, saving files or leaving the app.
const monkeyCage = `
	window.print = HTMLAnchorElement.prototype.click = () => {};
	Element.prototype.requestFullscreen = async () => {};
	addEventListener("click", event => event.target.closest?.("a[href]") && event.preventDefault());
	window.pickControl = (selector, share) => {
		const scope = document.querySelector("dialog[open]") ?? document;
		const all = [...scope.querySelectorAll(selector)].filter(e => e.checkVisibility());
		return all[Math.floor(share * all.length)];
	};
	window.nameOf = e => e ? e.dataset.testid ?? e.getAttribute("class") ?? e.tagName : "nothing";`

type monkey struct {
	t      *testing.T
	tab    *chrome.Tab
	random *rand.Rand
	log    []string
	seen   map[string]bool
}

func pick[T any](m *monkey, from ...T) T { return from[m.random.IntN(len(from))] }

func (m *monkey) note(format string, args ...any) {
	m.log = append(m.log, fmt.Sprintf("%.200s", fmt.Sprintf(format, args...)))
}

func (m *monkey) move() {
	switch roll := m.random.IntN(100); {
	case roll < 46:
		m.click(":is(.view, .classroom, dialog) :is(button, a[href], summary, input, svg, [role=button])")
	case roll < 58:
		m.click("button, a[href], summary, input")
	case roll < 78:
		key := pick(m, "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowUp", "ArrowDown", "Home", "End", "Space", "Enter", "Enter",
			"Tab", "Shift+Tab", "Escape", "PageDown", "PageUp", "Backspace", "f", "c", "n", "p", "?", "0", "1", "2", "6")
		m.note("press %s", key)
		m.tab.Strike(key)
	case roll < 89:
		m.paste()
	case roll < 98:
		m.follow(m.mangle(strings.TrimPrefix(m.tab.URL(), siteURL)))
	default:
		m.note("back")
		m.tab.Do("if (navigation.canGoBack) history.back()")
	}
	// go-app draws on its next tick.
	m.tab.Do("new Promise(done => setTimeout(done, 10))")
	if errors := m.tab.Errors(); len(errors) > 0 {
		m.t.Fatalf("the console has errors at %.300s", m.tab.URL())
	}
}

func (m *monkey) click(selector string) {
	spot := chrome.Eval[struct {
		Name string  `json:"name"`
		X    float64 `json:"x"`
		Y    float64 `json:"y"`
	}](m.tab, fmt.Sprintf(`(e => {
		e?.scrollIntoView({block: "center", behavior: "instant"});
		const box = (e ?? document.body).getBoundingClientRect();
		return {name: nameOf(e), x: box.x + box.width * %f, y: box.y + box.height * %f};
	})(pickControl(%s, %f))`, m.random.Float64(), m.random.Float64(), chrome.Quote(selector), m.random.Float64()))
	m.note("click %s", spot.Name)
	m.seen[strings.TrimRight(spot.Name, "0123456789")] = true
	chrome.Run(m.tab, chromedp.MouseClickXY(spot.X, spot.Y))
}

func (m *monkey) text() string {
	if m.random.IntN(2) == 0 {
		return fmt.Sprint(m.random.Uint64() >> m.random.IntN(64))
	}
	return pick(m, "0", "1", "-1", "00", "10", "1.5", "1e9", "18446744073709551615", "18446744073709551616", "９９０１", "3\n7\n9901",
		"?", "1?", " ", "%", "%zz", "&=#", "ffff.0", "7b6f.1249", "BEAN", "한글 🙂", "<b>{0}</>", "\u202e1", "* *\n***",
		"***   *\n* *   *\n* *   *\n* *   *\n***   *", strings.Repeat("1", 70), strings.Repeat("12", 3000))
}

func (m *monkey) paste() {
	field := chrome.Eval[string](m.tab, fmt.Sprintf(
		`(e => (e?.focus(), e?.select(), nameOf(e)))(pickControl("input[type=text], input[type=number], textarea", %f))`, m.random.Float64()))
	text := m.text()
	m.note("type %q into %s", text, field)
	chrome.Call(m.tab, input.InsertText, input.InsertTextParams{Text: text})
}

// mangle cuts a link, drops a character, or gives a key a value that may not be for it.
func (m *monkey) mangle(link string) string {
	path, fragment, _ := strings.Cut(link, "#")
	keys := map[string]bool{}
	for _, pair := range strings.Split(fragment+"&code&cells&n&step&view&part&src&lang&hide&present&embed&exact&level&seed&ver&bug&lesson&stop", "&") {
		key, _, _ := strings.Cut(pair, "=")
		keys[key] = true
	}
	switch at := m.random.IntN(len(fragment) + 1); m.random.IntN(6) {
	case 0:
		fragment = fragment[:at]
	case 1:
		fragment = fragment[:at] + fragment[min(at+1, len(fragment)):]
	case 2:
		path = pick(m, pages.All()...).Path
	default:
		fragment += "&" + pick(m, slices.Sorted(maps.Keys(keys))...) + "=" + m.text()
	}
	return path + "#" + fragment
}

func (m *monkey) follow(link string) {
	m.note("go to %s", link)
	m.tab.Go(link)
}

// shown is the JavaScript for what a link must bring back.
const shown = `JSON.stringify({
	title: document.title,
	mode: document.querySelector(".page").dataset.mode,
	view: document.querySelector(".tab[aria-current]")?.textContent,
	input: document.querySelector("[data-testid=input]")?.value,
	step: document.querySelector("[data-view=watch] [data-testid=player]")?.dataset.step,
	texts: [...document.querySelectorAll("[data-view=watch] [data-testid=narration], .puzzle:has([data-view=watch]) [data-testid=answer], .lesson-prompt")].map(e => e.textContent),
})`

func (m *monkey) checkLink() {
	m.tab.Strike("Escape")
	m.tab.Do(`(play => /Pause|멈춤/.test(play?.textContent) && play.click())(` + chrome.Element("play") + `)`)
	m.tab.Settle()
	// Timers fire in order, so this one comes after the app's own, which writes the address.
	m.tab.Do("new Promise(done => setTimeout(done, 450))")
	want, url := chrome.Eval[string](m.tab, shown), m.tab.URL()
	m.note("reload %s", url)
	m.tab.Reload()
	if got := chrome.Eval[string](m.tab, shown); got != want {
		m.t.Errorf("%.300s showed\n%.600s\nand after a reload\n%.600s", url, want, got)
	}
}
