package ui

import "github.com/digitlab/digitlab/app/say"

func Div(class string, children ...*Node) *Node  { return El("div", class, children...) }
func Span(class string, children ...*Node) *Node { return El("span", class, children...) }

// P is a paragraph that says one thing.
func P(class string, words say.Text) *Node { return El("p", class, Say(words)) }

// Button is a button that submits nothing.
func Button(class string, clicked func(), children ...*Node) *Node {
	return El("button", class, children...).Attr("type", "button").OnClick(clicked)
}

// H2 and H3 are headings.
func H2(class string, words say.Text) *Node { return El("h2", class, Say(words)) }
func H3(class string, words say.Text) *Node { return El("h3", class, Say(words)) }

// Row, Cell, RowHead and ColumnHead are the parts of a table.
func Row(class string, cells ...*Node) *Node     { return El("tr", class, cells...) }
func Cell(class string, children ...*Node) *Node { return El("td", class, children...) }
func RowHead(name say.Text) *Node                { return El("th", "", Say(name)).Attr("scope", "row") }
func ColumnHead(name say.Text) *Node             { return El("th", "", Say(name)).Attr("scope", "col") }

// Map draws each item.
func Map[T any](items []T, draw func(T) *Node) []*Node {
	nodes := make([]*Node, len(items))
	for i, item := range items {
		nodes[i] = draw(item)
	}
	return nodes
}

// Spoken is heard by screen readers and not seen.
func Spoken(words say.Text) *Node { return Span("visually-hidden", Say(words)) }

// Error says what is wrong with what the reader gave, and is nil if there are no words.
func Error(words say.Text) *Node {
	return If(!words.IsZero(), P("error", words).Attr("role", "alert").Test("error"))
}
