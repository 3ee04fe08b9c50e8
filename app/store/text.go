package store

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/record"
)

// Text is something typed, such as a program, with the versions that it replaced whole.
type Text struct {
	Now      string
	Earlier  []string // the latest first
	Replaced bool     // the last change put Earlier[0] there
}

const mostEarlier = 10

// Strings is the format of a string that is kept as it is.
var Strings = Format[string]{
	Version: 1,
	Read:    func(_ int, text string) (string, error) { return text, nil },
	Write:   func(text string) string { return text },
}

// Texts is the format of a Text.
var Texts = Format[Text]{Version: 1, Read: readText, Write: Text.lines}

func readText(_ int, body string) (t Text, err error) {
	err = record.ErrDamaged
	for line := range record.Lines(body) {
		switch tag := line.At(0); {
		case tag == "program" && len(line) == 2:
			t.Now, err = line[1], nil
		case tag == "earlier" && len(line) == 2:
			t.Earlier = append(t.Earlier, line[1])
		case tag == "replaced":
			t.Replaced = len(t.Earlier) > 0
		default:
			return t, record.ErrDamaged
		}
	}
	return t, err
}

func (t Text) lines() string {
	var w record.Writer
	w.Line("program", t.Now)
	for _, text := range t.Earlier {
		w.Line("earlier", text)
	}
	w.LineIf(t.Replaced, "replaced")
	return w.String()
}

// Replace puts in another text, and keeps the old one unless that is blank or only the starter.
func (t *Text) Replace(text, starter string) {
	old := t.Now
	t.Earlier = slices.DeleteFunc(t.Earlier, func(earlier string) bool { return earlier == text || earlier == old })
	t.Now, t.Replaced = text, old != text && old != starter && strings.TrimSpace(old) != ""
	if t.Replaced {
		t.Earlier = slices.Insert(t.Earlier[:min(len(t.Earlier), mostEarlier-1)], 0, old)
	}
}
