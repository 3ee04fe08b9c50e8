package ui

import (
	"html"
	"strings"

	"github.com/digitlab/digitlab/app/say"
)

// HTML prerenders a node. go-app's own printer is of no use here: it puts line breaks between
// siblings, quotes attributes as Go strings, and orders them at random.
func HTML(n *Node, lang say.Lang) string {
	var b strings.Builder
	writeHTML(&b, n, lang, false)
	return b.String()
}

func writeHTML(b *strings.Builder, n *Node, lang say.Lang, inSVG bool) {
	n = n.resolve(lang, inSVG)
	switch {
	case n.component != nil:
		writeHTML(b, n.component.Draw(), lang, inSVG)
		return
	case n.memo != nil:
		writeHTML(b, n.memo.draw(), lang, inSVG)
		return
	case n.tag == "":
		b.WriteString(html.EscapeString(n.text))
		return
	}
	writeAttr := func(name, value string) { b.WriteString(" " + name + `="` + html.EscapeString(value) + `"`) }
	b.WriteString("<" + n.tag)
	if n.class != "" {
		writeAttr("class", n.class)
	}
	for _, a := range n.attrs {
		writeAttr(a.name, a.in(lang))
	}
	if n.value != nil && n.tag == "input" {
		writeAttr("value", *n.value)
	}
	b.WriteString(">")
	if n.tag == "input" || n.tag == "br" || n.tag == "hr" || n.tag == "img" {
		return
	}
	if n.value != nil && n.tag == "textarea" {
		b.WriteString(html.EscapeString(*n.value))
	}
	for _, child := range n.children {
		writeHTML(b, child, lang, inSVG || n.tag == "svg")
	}
	b.WriteString("</" + n.tag + ">")
}
