package link

import (
	"strconv"
	"strings"
)

func escape(text string) string {
	const hex = "0123456789ABCDEF"
	var b strings.Builder
	b.Grow(len(text))
	for i := range len(text) {
		c := text[i]
		alphanumeric := '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
		joiner := c == '.' || c == '-' || c == '_'
		if alphanumeric || joiner && i < len(text)-1 {
			b.WriteByte(c)
		} else {
			b.Write([]byte{'%', hex[c>>4], hex[c&15]})
		}
	}
	return b.String()
}

func unescape(text string) string {
	var b strings.Builder
	for {
		before, after, found := strings.Cut(text, "%")
		b.WriteString(before)
		if !found {
			return strings.ToValidUTF8(b.String(), "\ufffd")
		}
		c, width := escapedByte(after)
		b.WriteByte(c)
		text = after[width:]
	}
}

// escapedByte reads what follows a "%". Without two hex digits there, the "%" is itself.
func escapedByte(text string) (c byte, width int) {
	if len(text) >= 2 {
		if n, err := strconv.ParseUint(text[:2], 16, 8); err == nil {
			return byte(n), 2
		}
	}
	return '%', 0
}
