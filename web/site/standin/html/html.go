// Package html stands in for its namesake. It escapes in the same way, and lacks the 2,000 entities that
// only unescaping needs.
package html

import "strings"

var escaper = strings.NewReplacer("&", "&amp;", "'", "&#39;", "<", "&lt;", ">", "&gt;", `"`, "&#34;")

func EscapeString(text string) string { return escaper.Replace(text) }
