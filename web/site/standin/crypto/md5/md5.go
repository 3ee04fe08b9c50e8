// Package md5 stands in for crypto/md5, which only name-based UUIDs use.
package md5

import "hash"

func New() hash.Hash { panic("a stand-in was called") }
