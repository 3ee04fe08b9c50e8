package ui

import "github.com/digitlab/digitlab/app/say"

// Div is a block.
func Div(class string, children ...*Node) *Node { return El("div", class, children...) }

// Span is a stretch of a line.
func Span(class string, children ...*Node) *Node { return El("span", class, children...) }

// P is a paragraph that says one thing.
func P(class string, words say.Text) *Node { return El("p", class, Say(words)) }

// Button is a button that submits nothing.
func Button(class string, clicked func(), children ...*Node) *Node {
	return El("button", class, children...).Attr("type", "button").OnClick(clicked)
}

// Input is a field for codes and numbers, which no browser should correct or complete.
func Input(class string) *Node { return verbatim(El("input", class).Attr("type", "text")) }

// TextArea is an Input of many lines.
func TextArea(class string, rows int) *Node {
	return verbatim(El("textarea", class).Attr("rows", say.N(rows)))
}

func verbatim(field *Node) *Node {
	return field.Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("spellcheck", "false")
}

// Spoken is heard by screen readers and not seen.
func Spoken(words say.Text) *Node { return Span("visually-hidden", Say(words)) }

// Error says what is wrong with what the reader gave, and is nil if there are no words.
func Error(words say.Text) *Node {
	return If(!words.IsZero(), P("error", words).Attr("role", "alert").Test("error"))
}
