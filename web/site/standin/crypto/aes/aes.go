// Package aes stands in for crypto/aes, which only go-app's encrypted states use.
package aes

func NewCipher([]byte) (struct{}, error) { panic("a stand-in was called") }
