package say

// Short returns a text of more than limit characters with "…" for its middle.
func Short(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	// Only the ends are decoded, so the cost does not grow with the text.
	head, tail := limit/2, (limit-1)/2
	if len(text) > 8*limit {
		text = text[:4*limit] + text[len(text)-4*limit:]
	}
	runes := []rune(text)
	if len(runes) <= limit {
		return text
	}
	return string(runes[:head]) + "…" + string(runes[len(runes)-tail:])
}

// Grouped writes a count with commas between thousands. It is for amounts, such as steps and
// lines, and not for a puzzle's own numbers, whose digits matter.
func Grouped[T ~int | ~uint64](n T) string { return GroupedDigits(N(n)) }

// GroupedDigits is Grouped for a count that is already in decimal.
func GroupedDigits(digits string) string {
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
