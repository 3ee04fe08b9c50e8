// Package aes stands in for crypto/aes, which only go-app's encrypted states use.
package aes

import "errors"

func NewCipher([]byte) (struct{}, error) { panic(errors.ErrUnsupported) }
