// Package rand stands in for crypto/rand, from which go-app makes only an id for each tab.
package rand

import (
	"io"
	"math/rand/v2"
)

// Reader reads the runtime's generator, which the browser seeds.
var Reader io.Reader = reader{}

type reader struct{}

func (reader) Read(data []byte) (int, error) {
	for i := range data {
		data[i] = byte(rand.Uint32())
	}
	return len(data), nil
}
