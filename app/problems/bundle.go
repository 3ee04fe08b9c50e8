package problems

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/order"
	"github.com/digitlab/digitlab/app/say"
)

// BundleName is the site's file that holds all the Python of this package. The page fetches it when
// it first needs a problem, so the app does not grow with their number.
const BundleName = "problems.txt"

//go:embed files/*.py python/*.py
var sources embed.FS

// Bundle returns each file's path and text, with a NUL after each. It is for the build, and fails on a
// problem that cannot be read.
func Bundle() (bundle string, err error) {
	names, _ := fs.Glob(sources, "*/*.py") // fails only on a bad pattern
	for _, name := range names {
		text, _ := sources.ReadFile(name) // it was just listed
		if _, fault := Parse(string(text)); path.Dir(name) == "files" && !fault.IsZero() {
			err = fmt.Errorf("app/problems/%s: %s", name, fault.In(say.EN))
		}
		bundle += name + "\x00" + string(text) + "\x00"
	}
	return bundle, err
}

// These are filled from the bundle. If it could not be fetched, they are empty but python is not nil.
var (
	shipped []*Problem        // in their order
	python  map[string]string // the oracle and the templates, by path
)

func init() {
	if !browser.Live {
		bundle, _ := Bundle() // the build reports a bad file
		readBundle(bundle)
	}
}

func readBundle(bundle string) {
	python = map[string]string{}
	for fields := strings.Split(bundle, "\x00"); len(fields) > 2; fields = fields[2:] {
		if name, isProblem := strings.CutPrefix(fields[0], "files/"); !isProblem {
			python[fields[0]] = fields[1]
		} else if p, _ := Parse(fields[1]); p != nil {
			p.ID = strings.TrimSuffix(name, ".py")
			shipped = append(shipped, p)
		}
	}
	order.By(shipped, func(a, b *Problem) int { return a.Order - b.Order })
}

// fetch asks for the bundle, once. The channel is closed when that has ended.
var fetch = sync.OnceValue(func() chan struct{} {
	ended := make(chan struct{})
	browser.ReadSiteFile(BundleName, func(bundle string) {
		readBundle(bundle)
		close(ended)
		browser.AfterEvent()
	})
	return ended
})

// Shipped lists the problems that come with the site. In a browser there are none until the bundle
// has arrived, and the page is then drawn again.
func Shipped() []*Problem {
	if browser.Live {
		fetch()
	}
	return shipped
}

// Await waits for the bundle if the visit starts at problems/, so that the app takes over the
// prerendered list without a gap.
func Await() {
	if strings.HasPrefix(browser.Address()+"/", browser.RootAttr("data-root")+Path) {
		<-fetch()
	}
}
