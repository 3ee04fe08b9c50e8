package link

import (
	"encoding/hex"
	"net/url"
	"strings"
)

var plainer = strings.NewReplacer("+", "%20", "~", "%7E")

// escape leaves only letters and digits as they are, and the marks . - _ where they do not end the text.
func escape(text string) string {
	text = plainer.Replace(url.QueryEscape(text))
	if last := len(text) - 1; last >= 0 && strings.Contains(".-_", text[last:]) {
		return text[:last] + "%" + strings.ToUpper(hex.EncodeToString([]byte(text[last:])))
	}
	return text
}

// unescape takes a "%" without two hex digits after it for itself.
func unescape(text string) string {
	parts := strings.Split(text, "%")
	for i, part := range parts[1:] {
		if c, _ := hex.DecodeString(part[:min(len(part), 2)]); len(c) == 1 {
			parts[i+1] = string(c) + part[2:]
		} else {
			parts[i+1] = "%" + part
		}
	}
	return strings.ToValidUTF8(strings.Join(parts, ""), "\ufffd")
}
