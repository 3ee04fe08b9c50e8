// Package regexp stands in for its namesake. go-app matches only the routes that were given as
// patterns, and Digitlab has none.
package regexp

type Regexp struct{}

func MustCompile(string) *Regexp { panic("a stand-in was called") }

func (*Regexp) MatchString(string) bool { panic("a stand-in was called") }
