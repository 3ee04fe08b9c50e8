// Package link turns a URL's fragment into a State and back.
package link

import (
	"slices"
	"strconv"
	"strings"
)

// State is all that a link restores: keys with their values, in the order they were set.
// It is never changed in place.
type State struct{ pairs []pair }

type pair struct{ key, value string }

// Parse reads a fragment, still escaped, with or without its "#". It cannot fail: a broken escape
// stands for itself, and of a repeated key the last one counts.
func Parse(fragment string) State {
	var s State
	for part := range strings.SplitSeq(strings.TrimPrefix(fragment, "#"), "&") {
		key, value, _ := strings.Cut(part, "=")
		if key != "" && (len(s.pairs) < maxKeys || s.Has(unescape(key))) {
			s = s.WithText(unescape(key), unescape(value))
		}
	}
	return s
}

// maxKeys keeps a mangled link from taking quadratic time. Real links have about ten.
const maxKeys = 200

// String returns the fragment without its "#". It never ends in punctuation, which chat apps
// would leave out of the link.
func (s State) String() string {
	parts := make([]string, len(s.pairs))
	for i, p := range s.pairs {
		parts[i] = escape(p.key)
		if p.value != "" {
			parts[i] += "=" + escape(p.value)
		}
	}
	return strings.Join(parts, "&")
}

func (s State) index(key string) int {
	return slices.IndexFunc(s.pairs, func(p pair) bool { return p.key == key })
}

// Has reports whether the key is there, even with an empty value.
func (s State) Has(key string) bool { return s.index(key) >= 0 }

// Get returns the key's value, or "".
func (s State) Get(key string) string {
	if i := s.index(key); i >= 0 {
		return s.pairs[i].value
	}
	return ""
}

// Flag reports whether the key is 1.
func (s State) Flag(key string) bool { return s.Get(key) == "1" }

// With sets a key. An empty value is the default, so it removes the key.
func (s State) With(key, value string) State {
	if value == "" {
		return s.Without(key)
	}
	return s.WithText(key, value)
}

// WithFlag sets a key to 1, or removes it.
func (s State) WithFlag(key string, on bool) State { return s.WithChoice(key, "1", !on) }

// AtStep goes to the whole of a step, and leaves out step 0.
func (s State) AtStep(k uint64) State {
	return s.Without("beat").WithChoice("step", strconv.FormatUint(k, 10), k == 0)
}

// WithChoice sets a key to one of its values, and leaves the key out if that is the default.
func (s State) WithChoice(key, value string, isDefault bool) State {
	if isDefault {
		return s.Without(key)
	}
	return s.With(key, value)
}

// WithText sets a key to what was typed, and keeps the key when that is empty.
func (s State) WithText(key, value string) State {
	pairs := slices.Clone(s.pairs)
	if i := s.index(key); i >= 0 {
		pairs[i].value = value
		return State{pairs}
	}
	return State{append(pairs, pair{key, value})}
}

// Merge sets every key of other.
func (s State) Merge(other State) State {
	for _, p := range other.pairs {
		s = s.WithText(p.key, p.value)
	}
	return s
}

// Without removes keys.
func (s State) Without(keys ...string) State {
	return s.filter(func(key string) bool { return !slices.Contains(keys, key) })
}

// Only removes all other keys.
func (s State) Only(keys ...string) State {
	return s.filter(func(key string) bool { return slices.Contains(keys, key) })
}

func (s State) filter(keep func(key string) bool) State {
	return State{slices.DeleteFunc(slices.Clone(s.pairs), func(p pair) bool { return !keep(p.key) })}
}

// Names lists the keys.
func (s State) Names() (names []string) {
	for _, p := range s.pairs {
		names = append(names, p.key)
	}
	return names
}

// IsZero reports whether there is no key.
func (s State) IsZero() bool { return len(s.pairs) == 0 }

// Equal reports whether both hold the same keys and values in the same order.
func (s State) Equal(other State) bool { return slices.Equal(s.pairs, other.pairs) }

// Of makes a State from keys and values in turn.
func Of(keysAndValues ...string) State {
	var s State
	for i := 0; i+1 < len(keysAndValues); i += 2 {
		s = s.With(keysAndValues[i], keysAndValues[i+1])
	}
	return s
}

// Size returns the bytes in all keys and values, which is the least that String can take.
func (s State) Size() int {
	size := 0
	for _, p := range s.pairs {
		size += len(p.key) + len(p.value)
	}
	return size
}
