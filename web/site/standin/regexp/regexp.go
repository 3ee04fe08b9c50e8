// Package regexp stands in for its namesake. go-app matches only the routes that were given as
// patterns, and Digitlab has none.
package regexp

import "errors"

type Regexp struct{}

func MustCompile(string) *Regexp { panic(errors.ErrUnsupported) }

func (*Regexp) MatchString(string) bool { panic(errors.ErrUnsupported) }
