package browser

import (
	"net/url"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func location(part string) string { return stringOf(global("location").Get(part)) }

// Address returns the page's URL up to its query or fragment.
func Address() string { return location("origin") + location("pathname") }

// Document returns the page's URL up to its fragment.
func Document() string { return Address() + location("search") }

// Fragment returns the URL's fragment, still escaped.
func Fragment() string { return location("hash") }

// PushURL adds a history entry, which remembers its author. A browser that refuses, over length or rate, keeps the old URL.
func PushURL(url, author string) { changeURL("pushState", url, author) }

// ReplaceURL changes the current history entry.
func ReplaceURL(url, author string) { changeURL("replaceState", url, author) }

func changeURL(method, url, author string) {
	try(func() { global("history").Call(method, "by "+author, "", url) })
}

// Revisited reports whether the app itself wrote this history entry, as it did one that Back or a
// reload returns to.
func Revisited() bool { return global("history").Get("state").Truthy() }

// Author returns the name that the current history entry was written under, or "".
func Author() string {
	_, author, _ := strings.Cut(stringOf(global("history").Get("state")), "by ")
	return author
}

// Reload loads the page again.
func Reload() { global("location").Call("reload") }

// Reloaded reports whether this page came from a reload.
func Reloaded() bool {
	return global("performance").Get("navigation").Get("type").Int() == 1
}

// Run shows the component at whatever address the page has, and never returns.
func Run(component app.Composer) {
	// go-app panics on a URL that it cannot parse.
	if _, err := url.Parse(location("href")); err != nil {
		ReplaceURL(Address()+strings.ReplaceAll(Fragment(), "%", "%25"), "")
	}
	path, _ := url.PathUnescape(location("pathname"))
	app.RouteFunc(path, func() app.Composer { return component })
	app.RunWhenOnBrowser()
}

// OwnNavigation takes links and history away from go-app, which would capture every click on an
// <a> and loses track of a replaced URL. It calls moved after Back, Forward or an edited fragment.
func OwnNavigation(moved func()) {
	app.Window().Set("onclick", app.Null())
	app.Window().Set("onpopstate", app.Null())
	Listen("popstate", func(Event) { moved() })
}
