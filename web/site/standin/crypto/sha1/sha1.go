// Package sha1 stands in for crypto/sha1, which only go-app's server and name-based UUIDs use.
package sha1

import (
	"errors"
	"hash"
)

func New() hash.Hash { panic(errors.ErrUnsupported) }

func Sum([]byte) [20]byte { panic(errors.ErrUnsupported) }
