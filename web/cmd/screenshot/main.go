// Command screenshot builds the site and takes pictures of it.
//
//	go run ./web/cmd/screenshot -size 1280x720,390x844 -lang en,ko \
//		'decode/#step=4' click:next press:End  bomb/ 'type:input=0076' as:typed
//
// Each link ("/" is home) is followed by what to do before its picture is taken: click:TARGET,
// press:KEY, type:TARGET=TEXT, upload:TARGET=FILE, wait:TARGET, eval:JAVASCRIPT (prints the value),
// at:SHARE (holds the page's animations at that share of their length, from 0 to 1), as:NAME (names the
// file). A TARGET is a data-testid or a CSS selector. There is a picture for each size, language and theme.
//
// With -out FILE.gif, each click is filmed to the end of its animation.
package main

import (
	"flag"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/web/chrome"
	"github.com/digitlab/digitlab/web/site"
)

var (
	out    = flag.String("out", ".cache/shots", "the folder for the pictures, or the .png or .gif file for a single one")
	sizes  = flag.String("size", "1280x720", "sizes, with commas between")
	langs  = flag.String("lang", "en", "languages: en, ko or en,ko")
	themes = flag.String("theme", "light", "themes: light, dark or light,dark")
	whole  = flag.Bool("full", false, "take the whole page, not just what is in view")
	early  = flag.Bool("early", false, "take the prerendered page, as it is while the app loads")
)

type shot struct {
	link, name string
	actions    []string
}

var (
	action   = regexp.MustCompile(`^(click|press|type|upload|wait|eval|at|as):`)
	unusable = regexp.MustCompile(`[^\w]+`)
)

func parseShots(args []string) []shot {
	var shots []shot
	for _, arg := range args {
		if !action.MatchString(arg) || len(shots) == 0 {
			name := fmt.Sprintf("%d-%.40s", len(shots)+1, unusable.ReplaceAllString(arg, "-"))
			shots = append(shots, shot{link: strings.TrimPrefix(arg, "/"), name: strings.Trim(name, "-")})
		} else if name, ok := strings.CutPrefix(arg, "as:"); ok {
			shots[len(shots)-1].name = name
		} else {
			shots[len(shots)-1].actions = append(shots[len(shots)-1].actions, arg)
		}
	}
	return shots
}

func main() {
	flag.Parse()
	s := &session{}
	if flag.NArg() == 0 {
		s.Fatalf("name a link, such as 'decode/#step=4'; see go doc ./web/cmd/screenshot")
	}
	root := serveSite(s)
	browser, err := chrome.Start()
	s.check(err)
	s.Cleanup(browser.Close)
	for _, shot := range parseShots(flag.Args()) {
		for size := range strings.SplitSeq(*sizes, ",") {
			for lang := range strings.SplitSeq(*langs, ",") {
				for theme := range strings.SplitSeq(*themes, ",") {
					kept := len(s.cleanups)
					shot.take(s, browser.NewTab(s, root), size, lang, theme)
					s.unwind(kept)
				}
			}
		}
	}
	s.exit()
}

func serveSite(s *session) (root string) {
	files, err := site.Build(site.Options{Quick: true})
	s.check(err)
	dir, err := os.MkdirTemp("", "digitlab-shots")
	s.check(err)
	s.Cleanup(func() { os.RemoveAll(dir) })
	s.check(files.Write(dir))
	server := httptest.NewServer(site.Handler(os.DirFS(dir)))
	s.Cleanup(server.Close)
	return server.URL + "/"
}

func (shot shot) take(s *session, tab *chrome.Tab, size, lang, theme string) {
	var width, height int
	if _, err := fmt.Sscanf(size, "%dx%d", &width, &height); err != nil {
		s.Fatalf("a size looks like 1280x720, not %q", size)
	}
	tab.Viewport(width, height).Language(lang).Theme(theme).BeforeLoad("delete Navigator.prototype.serviceWorker")
	filmed := strings.HasSuffix(*out, ".gif")
	if filmed || slices.ContainsFunc(shot.actions, func(action string) bool { return strings.HasPrefix(action, "at:") }) {
		tab.HoldAnimations()
	}
	if *early {
		tab.BeforeLoad("WebAssembly.instantiate = () => new Promise(() => {})").Load(shot.link)
	} else {
		tab.Open(shot.link)
	}
	if filmed {
		s.check(film(tab, shot.actions, *out))
		fmt.Println(*out)
		return
	}
	for _, action := range shot.actions {
		perform(tab, action)
	}
	path := *out
	if !strings.HasSuffix(path, ".png") {
		path = filepath.Join(path, strings.Join([]string{shot.name, size, lang, theme}, "-")+".png")
	}
	s.check(os.MkdirAll(filepath.Dir(path), 0o755))
	s.check(os.WriteFile(path, tab.Screenshot(*whole), 0o644))
	fmt.Println(path)
}

// typing splits TARGET=TEXT at the first "=" outside a selector's brackets.
var typing = regexp.MustCompile(`(?s)^((?:\[[^\]]*\]|[^=])*)=?(.*)$`)

func perform(tab *chrome.Tab, action string) {
	switch verb, object, _ := strings.Cut(action, ":"); verb {
	case "click":
		tab.Click(object)
	case "press":
		tab.Press(object)
	case "type":
		parts := typing.FindStringSubmatch(object)
		tab.Type(parts[1], parts[2])
	case "upload":
		parts := typing.FindStringSubmatch(object)
		tab.Upload(parts[1], parts[2])
	case "wait":
		tab.Wait(object)
	case "at":
		tab.SeekAnimations(object)
	case "eval":
		fmt.Printf("%s\n", chrome.Eval[[]byte](tab, object))
		tab.Settle()
	}
}

// session is a chrome.Reporter that prints failures, and runs its cleanups before it exits.
type session struct {
	cleanups []func()
	status   int
}

func (s *session) Helper()          {}
func (s *session) Cleanup(f func()) { s.cleanups = append(s.cleanups, f) }

func (s *session) Errorf(format string, args ...any) {
	fmt.Fprintf(os.Stderr, "screenshot: "+format+"\n", args...)
	s.status = 1
}

func (s *session) Fatalf(format string, args ...any) {
	s.Errorf(format, args...)
	s.exit()
}

func (s *session) check(err error) {
	if err != nil {
		s.Fatalf("%v", err)
	}
}

// unwind runs the cleanups after the first kept, the latest first.
func (s *session) unwind(kept int) {
	for _, cleanup := range slices.Backward(s.cleanups[kept:]) {
		cleanup()
	}
	s.cleanups = s.cleanups[:kept]
}

func (s *session) exit() {
	s.unwind(0)
	os.Exit(s.status)
}
