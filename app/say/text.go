// Package say holds what the pages say, in English and Korean side by side.
//
// A Text is a whole sentence or label in each language, with these marks:
//
//	{0}                   the first argument of With
//	{0|reading|readings}  the first form if that argument is 1, else the second
//	{을/를}                the Korean particle that fits the word before it
//	<read>…</>            a style: b, code, read, second, write, good or bad
//
// Arguments are only ever text: marks inside them mean nothing.
package say

import (
	"strconv"
	"strings"
)

// Lang is a language, named as in links and in HTML.
type Lang string

const (
	EN Lang = "en"
	KO Lang = "ko"
)

// Text is one thing to say, in both languages.
type Text struct{ EN, KO string }

// Same is a text that no language changes, such as a number or a formula. It may hold marks, so
// pass what a user typed through With.
func Same(s string) Text { return Text{s, s} }

// N writes a whole number for With.
func N[T ~int | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64](n T) string {
	if n < 0 {
		return strconv.FormatInt(int64(n), 10)
	}
	return strconv.FormatUint(uint64(n), 10)
}

// Join puts whole sentences one after another, and skips empty ones.
func Join(sentences ...Text) (all Text) {
	for _, s := range sentences {
		if all.IsZero() {
			all = s
		} else if !s.IsZero() {
			all = Text{all.EN + " " + s.EN, all.KO + " " + s.KO}
		}
	}
	return all
}

// IsZero reports whether there is nothing to say.
func (t Text) IsZero() bool { return t.EN == "" && t.KO == "" }

// With fills in the arguments, plurals and particles.
func (t Text) With(args ...string) Text { return Text{fill(t.EN, args), fill(t.KO, args)} }

// In returns the text in one language, without its styles.
func (t Text) In(lang Lang) string {
	var b strings.Builder
	for _, span := range t.Spans(lang) {
		b.WriteString(span.Text)
	}
	return b.String()
}

// literalAngle stands for a "<" that came from an argument, so that it opens no style.
const literalAngle = "\ufdd0"

func fill(pattern string, args []string) string {
	var b strings.Builder
	for {
		before, rest, opened := strings.Cut(pattern, "{")
		mark, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			return b.String() + pattern
		}
		b.WriteString(before)
		b.WriteString(expand(mark, args, b.String()))
		pattern = after
	}
}

func expand(mark string, args []string, written string) string {
	if afterConsonant, afterVowel, ok := strings.Cut(mark, "/"); ok {
		return particle(strings.ReplaceAll(written, styleEnd, ""), afterConsonant, afterVowel)
	}
	index, forms, counted := strings.Cut(mark, "|")
	i, err := strconv.Atoi(index)
	if err != nil || i >= len(args) {
		return "{" + mark + "}"
	}
	if !counted {
		return strings.ReplaceAll(args[i], "<", literalAngle)
	}
	one, many, _ := strings.Cut(forms, "|")
	if args[i] == "1" {
		return one
	}
	return many
}
