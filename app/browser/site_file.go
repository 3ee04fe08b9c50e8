package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// ReadSiteFile gives done the text of one of the release's files, or "" if it could not be fetched.
func ReadSiteFile(name string, done func(text string)) {
	settle(digitlab("readFile").Invoke(name), func(text app.Value, ok bool) {
		if !ok {
			text = app.Null()
		}
		done(stringOf(text))
	})
}
