// Package md5 stands in for crypto/md5, which only name-based UUIDs use.
package md5

import (
	"errors"
	"hash"
)

func New() hash.Hash { panic(errors.ErrUnsupported) }
