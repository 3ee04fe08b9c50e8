package trim

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// tableStart opens the runtime's table of functions. Go changes it whenever the layout changes.
const tableStart = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// header is the runtime's pcHeader. Its last five fields are offsets from its own start.
type header struct {
	Start, FuncCount, FileCount, _         uint64
	Names, Units, Files, Values, Functions uint64
}

// function is the runtime's _func. It is followed by ValueCount offsets into header.Values.
type function struct {
	Entry, Name, Args, DeferReturn uint32
	StackSizes, Files, Lines       uint32 // offsets into header.Values, or 0 for none
	ValueCount, Unit, FirstLine    uint32
	Flags                          uint32
}

// dropLines erases what maps code to files and lines. What the garbage collector, a growing stack
// and recover need is kept, and moved together.
func dropLines(memory []byte) error {
	if bytes.Count(memory, []byte(tableStart)) != 1 {
		return errors.New("this Go release lays out its table of functions in an unknown way")
	}
	table := memory[bytes.Index(memory, []byte(tableStart)):]
	var h header
	binary.Decode(table, binary.LittleEndian, &h)
	values, functions := table[h.Values:h.Functions], table[h.Functions:]

	kept, moved := []byte{0}, map[uint32]uint32{0: 0}
	keep := func(offset uint32) uint32 {
		if _, done := moved[offset]; !done {
			moved[offset] = uint32(len(kept))
			kept = append(kept, firstTable(values[offset:])...)
		}
		return moved[offset]
	}
	for i := range h.FuncCount {
		record := functions[binary.LittleEndian.Uint32(functions[8*i+4:]):]
		var f function
		size, _ := binary.Decode(record, binary.LittleEndian, &f)
		f.StackSizes, f.Files, f.Lines, f.Unit, f.FirstLine = keep(f.StackSizes), 0, 0, 0, 0
		binary.Encode(record, binary.LittleEndian, f)
		for k := range int(f.ValueCount) {
			offset := record[size+4*k:]
			binary.LittleEndian.PutUint32(offset, keep(binary.LittleEndian.Uint32(offset)))
		}
	}
	clear(table[h.Units:h.Functions])
	copy(values, kept)
	return nil
}

// firstTable returns pairs of numbers, a change of value and a distance, up to a later change of 0.
func firstTable(values []byte) []byte {
	for rest := values; ; {
		if rest[0] == 0 && len(rest) < len(values) {
			return values[:len(values)-len(rest)+1]
		}
		_, rest = cutNumber(rest)
		_, rest = cutNumber(rest)
	}
}
