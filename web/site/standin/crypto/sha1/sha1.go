// Package sha1 stands in for crypto/sha1, which only go-app's server and name-based UUIDs use.
package sha1

import "hash"

func New() hash.Hash { panic("a stand-in was called") }

func Sum([]byte) [20]byte { panic("a stand-in was called") }
