package ui

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
)

// Form calls submit on Enter in one of its fields, and on a click on its Submit.
func Form(class string, submit func(), children ...*Node) *Node {
	return El("form", class, children...).On("submit", func(e browser.Event) {
		e.PreventDefault()
		submit()
	})
}

// Submit is the button of a Form.
func Submit(class string, words say.Text) *Node { return El("button", class, Say(words)) }

// Input is a field for codes and numbers, which no browser should correct or complete.
func Input(class string) *Node { return verbatim(El("input", class).Attr("type", "text")) }

// TextArea is an Input of many lines.
func TextArea(class string, rows int) *Node {
	return verbatim(El("textarea", class).Attr("rows", say.N(rows)))
}

func verbatim(field *Node) *Node {
	return field.Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("spellcheck", "false")
}

// Option is one choice of a select.
func Option(value string, label *Node) *Node { return El("option", "", label).Attr("value", value) }

// OnEnter handles the Enter key in a field, except when it only ends a Hangul syllable.
func (n *Node) OnEnter(run func()) *Node {
	return n.On("keydown", func(e browser.Event) {
		if e.Key() == "Enter" && !e.Composing() {
			e.PreventDefault()
			run()
		}
	})
}

// FilePicker is a button that lets the user choose files. OnFile or OnFiles, on it or around it, gets them.
func FilePicker(class string, name say.Text, hook string, many bool) *Node {
	field := El("input", "visually-hidden").Attr("type", "file").AttrIf(many, "multiple", "true")
	return El("label", class, Say(name), field.Test(hook))
}

// OnFiles handles the files that are dropped on the element, or chosen with a FilePicker in it.
func (n *Node) OnFiles(open func([]browser.File)) *Node {
	take := func(e browser.Event) {
		if files := e.Files(); files != nil {
			e.PreventDefault()
			open(files)
		}
	}
	return n.On("dragover", browser.Event.PreventDefault).On("drop", take).On("change", take)
}

// OnFile is OnFiles for an element that takes only the first.
func (n *Node) OnFile(open func(browser.File)) *Node {
	return n.OnFiles(func(files []browser.File) { open(files[0]) })
}
