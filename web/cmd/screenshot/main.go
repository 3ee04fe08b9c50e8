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
	"errors"
	"flag"
	"fmt"
	"log"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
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

// actions holds what each verb does with its object.
var actions = map[string]func(tab *chrome.Tab, object string){
	"click":  (*chrome.Tab).Click,
	"wait":   (*chrome.Tab).Wait,
	"at":     (*chrome.Tab).SeekAnimations,
	"press":  func(tab *chrome.Tab, key string) { tab.Press(key) },
	"type":   func(tab *chrome.Tab, object string) { tab.Type(targetAndValue(object)) },
	"upload": func(tab *chrome.Tab, object string) { tab.Upload(targetAndValue(object)) },
	"eval": func(tab *chrome.Tab, script string) {
		fmt.Printf("%s\n", chrome.Eval[[]byte](tab, script))
		tab.Settle()
	},
}

// targetAndValue splits at the first "=" outside a selector's brackets.
func targetAndValue(object string) (target, value string) {
	parts := regexp.MustCompile(`(?s)^((?:\[[^\]]*\]|[^=])*)=?(.*)$`).FindStringSubmatch(object)
	return parts[1], parts[2]
}

type shot struct {
	link, name string
	actions    []func(*chrome.Tab)
	animated   bool
}

func parseShots(args []string) (shots []*shot) {
	var last *shot
	for _, arg := range args {
		switch verb, object, _ := strings.Cut(arg, ":"); {
		case last != nil && verb == "as":
			last.name = object
		case last != nil && actions[verb] != nil:
			last.actions = append(last.actions, func(tab *chrome.Tab) { actions[verb](tab, object) })
			last.animated = last.animated || verb == "at"
		default:
			name := fmt.Sprintf("%d-%.40s", len(shots)+1, regexp.MustCompile(`\W+`).ReplaceAllString(arg, "-"))
			last = &shot{link: strings.TrimPrefix(arg, "/"), name: strings.Trim(name, "-")}
			shots = append(shots, last)
		}
	}
	return shots
}

func main() {
	log.SetFlags(0)
	if flag.Parse(); flag.NArg() == 0 {
		log.Fatal("name a link, such as 'decode/#step=4'; see go doc ./web/cmd/screenshot")
	}
	files, err := site.Build(site.Options{Quick: true})
	if err != nil {
		log.Fatal(err)
	}
	root := httptest.NewServer(site.Handler(files.FS())).URL + "/"
	r := &reporter{}
	if r.browser, err = chrome.Start(); err != nil {
		log.Fatal(err)
	}
	for _, shot := range parseShots(flag.Args()) {
		for size := range strings.SplitSeq(*sizes, ",") {
			for lang := range strings.SplitSeq(*langs, ",") {
				for theme := range strings.SplitSeq(*themes, ",") {
					if err := shot.take(r.browser.NewTab(r, root), size, lang, theme); err != nil {
						r.Errorf("%v", err)
					}
					r.closeTab()
				}
			}
		}
	}
	r.browser.Close()
	os.Exit(r.status)
}

func (shot *shot) take(tab *chrome.Tab, size, lang, theme string) error {
	var width, height int
	if _, err := fmt.Sscanf(size, "%dx%d", &width, &height); err != nil {
		return fmt.Errorf("a size looks like 1280x720, not %q", size)
	}
	tab.Viewport(width, height).Language(lang).Theme(theme).BeforeLoad("delete Navigator.prototype.serviceWorker")
	path, filmed := *out, strings.HasSuffix(*out, ".gif")
	if filmed || shot.animated {
		tab.HoldAnimations()
	}
	if *early {
		tab.BeforeLoad("WebAssembly.instantiate = () => new Promise(() => {})").Load(shot.link)
	} else {
		tab.Open(shot.link)
	}
	if filmed {
		return film(tab, shot.actions, path)
	}
	for _, action := range shot.actions {
		action(tab)
	}
	if !strings.HasSuffix(path, ".png") {
		path = filepath.Join(path, strings.Join([]string{shot.name, size, lang, theme}, "-")+".png")
	}
	return save(path, tab.Screenshot(*whole))
}

func save(path string, picture []byte) error {
	fmt.Println(path)
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, picture, 0o644))
}

// reporter is a chrome.Reporter that prints the failures of one tab after another.
type reporter struct {
	browser  *chrome.Browser
	closeTab func()
	status   int
}

func (r *reporter) Cleanup(closeTab func()) { r.closeTab = closeTab }

func (r *reporter) Errorf(format string, args ...any) {
	log.Printf("screenshot: "+format, args...)
	r.status = 1
}

func (r *reporter) Fatalf(format string, args ...any) {
	r.closeTab()
	r.browser.Close()
	log.Fatalf("screenshot: "+format, args...)
}
