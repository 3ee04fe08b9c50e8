// Package cipher stands in for crypto/cipher, which only go-app's encrypted states use.
package cipher

type AEAD interface {
	NonceSize() int
	Seal(dst, nonce, plain, extra []byte) []byte
	Open(dst, nonce, sealed, extra []byte) ([]byte, error)
}

func NewGCM(struct{}) (AEAD, error) { panic("a stand-in was called") }
