package link

import (
	"slices"
	"strconv"
	"strings"
)

// Reader reads the settings of a state. Where a value makes no sense it gives the default, and notes
// the key so that the page can say so.
type Reader struct {
	state    State
	rejected []string
}

// Read starts by rejecting what the table of keys rules out.
func Read(state State) *Reader {
	r := &Reader{state: state}
	for _, p := range state.pairs {
		if !declared(p.key).allows(p.value) {
			r.Reject(p.key)
		}
	}
	return r
}

// Reject notes a key whose value makes no sense.
func (r *Reader) Reject(key string) {
	if !slices.Contains(r.rejected, key) {
		r.rejected = append(r.rejected, key)
	}
}

// Rejected lists the keys noted so far.
func (r *Reader) Rejected() []string { return r.rejected }

// Pick returns the item that the key's value names, and otherwise the first.
func Pick[T any](r *Reader, key string, items []T, valueOf func(T) string) T {
	value := r.state.Get(key)
	i := slices.IndexFunc(items, func(item T) bool { return valueOf(item) == value })
	if i < 0 && value != "" {
		r.Reject(key)
	}
	return items[max(i, 0)]
}

// Choice returns the key's value if it is one of the choices, and otherwise the first of them.
func (r *Reader) Choice(key string, choices ...string) string {
	return Pick(r, key, choices, func(choice string) string { return choice })
}

// Number returns the key's value if it is a whole number from least to most, and otherwise the usual one.
func (r *Reader) Number(key string, usual, least, most int) int {
	text := r.state.Get(key)
	if n, err := strconv.Atoi(text); err == nil && least <= n && n <= most {
		return n
	}
	if text != "" {
		r.Reject(key)
	}
	return usual
}

// Position returns the key's value as a place from 0 to last. One past the end means the end.
func (r *Reader) Position(key string, last uint64) uint64 {
	text := r.state.Get(key)
	if strings.Trim(text, "0123456789") != "" {
		r.Reject(key)
		return 0
	}
	k, _ := strconv.ParseUint(text, 10, 64) // 0 when empty, and the largest value when out of range
	return min(k, last)
}
