package trim

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

func TestSegmentsDescribeTheSameMemory(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		memory := make([]byte, 1+random.IntN(40*pageSize))
		for range random.IntN(20) {
			memory[random.IntN(len(memory))] = byte(random.Uint32())
		}
		if got := load(segments(memory)); !bytes.Equal(bytes.TrimRight(got, "\x00"), bytes.TrimRight(memory, "\x00")) {
			t.Fatalf("%d bytes of memory came back changed", len(memory))
		}
	}
}

func TestAnUnknownLayoutIsRefused(t *testing.T) {
	section := sized(segments([]byte("\xf2" + tableStart[1:])))
	if _, err := Wasm(append([]byte("\x00asm\x01\x00\x00\x00\x0b"), section...)); err == nil {
		t.Error("a table with another mark is accepted")
	}
}
