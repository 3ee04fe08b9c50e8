package lab

import "strconv"

// Number returns the key's value if it is a whole number from least to most, and otherwise the usual one.
func (p *Page) Number(key string, usual, least, most int) int {
	text := p.state.Get(key)
	if n, err := strconv.Atoi(text); err == nil && least <= n && n <= most {
		return n
	}
	if text != "" {
		p.BadValue(key)
	}
	return usual
}
