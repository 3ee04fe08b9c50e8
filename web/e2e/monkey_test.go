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

	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/web/chrome"
)

var (
	monkeySeed  = flag.Uint64("monkey", 1, "the seed of the monkey test")
	monkeyMoves = flag.Int("moves", 2000, "how many moves the two monkeys make between them")
)

// A monkey on a laptop and one on a phone visit every scene, and use whatever controls they find
// there. The console must stay clean, and a reload must bring back what was shown.
func TestMonkey(t *testing.T) {
	for i, name := range []string{"laptop", "phone"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := &monkey{t: t, phone: name == "phone", random: rand.New(rand.NewPCG(*monkeySeed, uint64(i))), used: map[string]int{}}
			t.Cleanup(func() {
				if t.Failed() {
					t.Logf("the last moves:\n%s", strings.Join(m.log[max(len(m.log)-15, 0):], "\n"))
				}
			})
			m.tab = m.prepare(newTab(t).BeforeLoad(monkeyCage)).Open("")
			all, moves := scenes(), *monkeyMoves/2
			m.random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
			for n, scene := range all {
				share := (n+1)*moves/len(all) - n*moves/len(all)
				if share > 0 {
					m.follow(scene.link)
				}
				for range share {
					m.move()
				}
			}
			m.reload()
			t.Logf("used %d kinds of control", len(m.used))
		})
	}
}

// monkeyCage keeps a click from opening the system's dialogs, saving files or leaving the app.
const monkeyCage = `
	window.print = window.open = HTMLAnchorElement.prototype.click = () => {};
	Element.prototype.requestFullscreen = async () => {};
	addEventListener("click", event => event.target.closest?.("a[href]") && event.preventDefault());
	window.controlsByKind = selector => Object.groupBy(
		[...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter(e => e.checkVisibility()),
		e => (e.dataset.testid ?? e.localName + "." + e.classList).replace(/\d+/g, "N").replace(/^(segment-N|choice)-.$/, "$1"));`

const (
	monkeyFields   = "textarea, [contenteditable=true], input:not([type=file], [type=checkbox], [type=radio], [type=range], [type=button])"
	monkeyControls = "button, a[href], summary, input, label, [role=button], [role=slider], [tabindex], main svg:not(button *), " + monkeyFields
)

type monkey struct {
	t          *testing.T
	tab, other *chrome.Tab // other is nil until a second tab is opened
	phone      bool
	random     *rand.Rand
	log        []string
	used       map[string]int // how often each kind of control
}

func pick[T any](m *monkey, from ...T) T { return from[m.random.IntN(len(from))] }

func (m *monkey) note(format string, args ...any) {
	m.log = append(m.log, fmt.Sprintf("%.200s", fmt.Sprintf(format, args...)))
}

func (m *monkey) prepare(tab *chrome.Tab) *chrome.Tab {
	if m.phone {
		tab.Viewport(390, 844).Language("ko")
	}
	chrome.Call(tab, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	return tab
}

// move ends when the page has drawn the result.
func (m *monkey) move() {
	switch roll := m.random.IntN(100); {
	case roll < 50:
		m.click(1)
	case roll < 55:
		m.click(2)
	case roll < 74:
		m.press(pick(m, "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowUp", "ArrowDown", "Home", "End", "Space", "Enter", "Enter",
			"Tab", "Shift+Tab", "Escape", "PageDown", "PageUp", "Backspace", "f", "c", "n", "p", "?", "0", "1", "2", "6"))
	case roll < 85:
		m.paste()
	case roll < 87:
		m.tab.Do(m.choose("select") + "?.focus()") // a click would open the system's list
		m.press(pick(m, "ArrowDown", "ArrowUp"))
	case roll < 94:
		m.follow(m.mangle(strings.TrimPrefix(m.tab.URL(), siteURL)))
	case roll < 97:
		m.traverse()
	case roll < 99:
		m.switchTab()
	default:
		m.reload()
	}
	if errors := m.tab.Errors(); len(errors) > 0 {
		m.t.Fatalf("the console has errors at %.300s", m.tab.URL())
	}
}

// choose returns the JavaScript for one of the matching elements on show, if there is any. Of two
// kinds drawn it takes the less used, so that a button is not lost among a hundred cells or links.
func (m *monkey) choose(selector string) string {
	groups := "controlsByKind(" + chrome.Quote(selector) + ")"
	kinds := chrome.Eval[[]string](m.tab, "Object.keys("+groups+")")
	if len(kinds) == 0 {
		return "undefined"
	}
	kind := slices.MinFunc([]string{pick(m, kinds...), pick(m, kinds...)}, func(a, b string) int { return m.used[a] - m.used[b] })
	m.used[kind]++
	m.note("at %s:", kind)
	return fmt.Sprintf("(all => all?.[Math.floor(%v * all.length)])(%s[%s])", m.random.Float64(), groups, chrome.Quote(kind))
}

func (m *monkey) click(times int) {
	spot := chrome.Eval[[2]float64](m.tab, fmt.Sprintf(`(e => {
		e?.scrollIntoView({block: "center", behavior: "instant"});
		const box = (e ?? document.body).getBoundingClientRect();
		return [box.x + box.width * %f, box.y + box.height * %f];
	})(%s)`, m.random.Float64(), m.random.Float64(), m.choose(monkeyControls)))
	m.note("click %d times", times)
	m.tab.ClickAt(spot[0], spot[1], times)
}

func (m *monkey) press(key string) {
	m.note("press %s", key)
	m.tab.Press(key)
}

func (m *monkey) traverse() {
	if m.random.IntN(2) == 0 && chrome.Eval[bool](m.tab, "navigation.canGoForward") {
		m.note("forward")
		m.tab.Forward()
	} else if chrome.Eval[bool](m.tab, "navigation.canGoBack") {
		m.note("back")
		m.tab.Back()
	}
}

// switchTab goes on in the other of two tabs that share their storage.
func (m *monkey) switchTab() {
	m.note("switch tabs")
	if m.other == nil {
		m.other = m.prepare(m.tab.Sibling()).Open(m.tab.URL())
	}
	m.tab, m.other = m.other.Front(), m.tab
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
	m.tab.Do(`(e => e && (e.focus(), document.execCommand("selectAll")))(` + m.choose(monkeyFields) + ")")
	text := m.text()
	m.note("type %q", text)
	chrome.Call(m.tab, input.InsertText, input.InsertTextParams{Text: text})
	m.tab.Settle()
}

// mangle cuts a link, drops a character, or gives a key a value that may not be for it.
func (m *monkey) mangle(link string) string {
	path, fragment, _ := strings.Cut(link, "#")
	keys := map[string]bool{}
	for _, pair := range strings.Split(fragment+"&code&cells&n&step&view&part&src&lang&hide&present&embed&exact&level&seed&ver&bug&lesson&stop&check&text&lines&beat&stage&source&result&id&own&judge&hold", "&") {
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

// These are the JavaScript for what a reload must bring back.
const (
	shownState = `JSON.stringify({
		mode: document.querySelector(".page").dataset.mode,
		view: document.querySelector("[data-view]")?.dataset.view,
		input: document.querySelector(".page:not(:has([data-view=predict])) [data-testid=input]")?.value, // Predict may cover it again
		step: document.querySelector("[data-view=watch] [data-testid=player]")?.dataset.step,
		answer: document.querySelector(".page:has([data-view=watch]) [data-testid=answer]")?.textContent,
	})`
	shownWords = `JSON.stringify([document.title,
		...[...document.querySelectorAll("[data-view=watch] [data-testid=narration], [data-testid=lesson-prompt]")].map(e => e.textContent)])`
)

// reload does not wait for the address bar, as a user would not.
func (m *monkey) reload() {
	m.press("Escape")
	// A step back ends any playing, which would move the step on between the look and the reload.
	m.tab.Do(chrome.Element("[data-view=watch] [data-testid=prev]") + "?.click()")
	m.tab.Settle()
	state, words, lang := chrome.Eval[string](m.tab, shownState), chrome.Eval[string](m.tab, shownWords), m.tab.Attr(":root", "lang")
	m.note("reload %s", m.tab.URL())
	m.tab.Reload()
	expect := func(script, want string) {
		m.tab.WaitValue(script, fmt.Sprintf("what was shown before the reload, %.600s", want), func(got string) bool { return got == want })
	}
	expect(shownState, state)
	if m.other == nil || m.tab.Attr(":root", "lang") == lang { // the other tab may have changed the language
		expect(shownWords, words)
	}
}
