// Package trim makes a WASM file from Go's linker compress better, without touching its code.
package trim

import (
	"encoding/binary"
	"errors"
	"slices"
)

const (
	headerSize  = 8
	dataSection = 11
	pageSize    = 4096

	// A data segment is segmentStart, its address, addressEnd, its length and its bytes.
	segmentStart = "\x00\x41"
	addressEnd   = "\x0b"
)

// Wasm returns the file with its data in few segments, and without its tables of source lines. A
// panic still prints its message and the functions that led to it.
func Wasm(wasm []byte) ([]byte, error) {
	for rest := wasm[headerSize:]; len(rest) > 0; {
		before, id := wasm[:len(wasm)-len(rest)+1], rest[0]
		var section []byte
		if section, rest = cutSized(rest[1:]); id == dataSection {
			memory := load(section)
			err := dropLines(memory)
			return slices.Concat(before, sized(segments(memory)), rest), err
		}
	}
	return nil, errors.New("the WASM has no data section")
}

// segments describes memory, and skips only whole pages of zeros. The linker skips every eight
// zeros, but those compress to almost nothing, and the address that takes their place does not.
func segments(memory []byte) []byte {
	var section []byte
	var count uint64
	for start := 0; start < len(memory); start += pageSize {
		end := start
		for end < len(memory) && !allZero(memory[end:min(end+pageSize, len(memory))]) {
			end = min(end+pageSize, len(memory))
		}
		if end > start {
			section = slices.Concat(section, []byte(segmentStart), signed(start), []byte(addressEnd), sized(memory[start:end]))
			count, start = count+1, end
		}
	}
	return append(binary.AppendUvarint(nil, count), section...)
}

func allZero(data []byte) bool { return slices.Max(data) == 0 }

// signed writes a number with a last group of 0, so that its top bit is not read as a sign.
func signed(positive int) []byte {
	groups := binary.AppendUvarint(nil, uint64(positive))
	groups[len(groups)-1] |= 0x80
	return append(groups, 0)
}

// load returns the memory that a data section describes.
func load(section []byte) (memory []byte) {
	count, rest := cutNumber(section)
	for range count {
		var address int // signed, but a positive number reads the same either way
		var data []byte
		address, rest = cutNumber(rest[len(segmentStart):])
		data, rest = cutSized(rest[len(addressEnd):])
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory
}

func cutNumber(data []byte) (number int, rest []byte) {
	value, size := binary.Uvarint(data)
	return int(value), data[size:]
}

func cutSized(data []byte) (content, rest []byte) {
	size, rest := cutNumber(data)
	return rest[:size], rest[size:]
}

func sized(content []byte) []byte {
	return append(binary.AppendUvarint(nil, uint64(len(content))), content...)
}
