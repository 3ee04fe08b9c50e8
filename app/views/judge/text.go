package judge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/paste"
)

// source is what the view knows of its text beyond the link's text=.
type source struct {
	unlinked string // a text too long for a link
	loaded   bool   // from the store
	unsaved  bool   // so a reload would lose it

	replaced  *string  // the text before it was last replaced whole
	heavy     bool     // the text is too heavy for a field
	editLong  bool     // the reader wants it in the field, however slow that is
	fileError say.Text // why the last file was not taken
}

const (
	longestLinked = 16 << 10
	longestStored = 512 << 10 // more would crowd programs and lessons out of the browser's storage
	storedVersion = "1."
)

func (s *session) stored() store.Key { return s.host.Work().Of(store.JudgeText, s.puzzle.Key()) }

func (s *session) loadText() {
	if text, ok := strings.CutPrefix(s.stored().Load(), storedVersion); ok {
		s.unlinked = text
	}
	s.loaded = true
}

func (s *session) text() string {
	if state := s.host.State(); state.Has("text") {
		return state.Get("text")
	}
	return cmp.Or(s.unlinked, s.puzzle.Statement.SampleInput+"\n")
}

func (s *session) setText(text string) {
	s.fileError = say.Text{}
	if len(text) > longestLinked {
		s.unlinked, s.unsaved = text, len(text) > longestStored || !s.stored().Save(storedVersion+text)
		if s.unsaved {
			s.stored().Save("")
		}
		s.host.Replace(s.host.State().Without("text"))
		return
	}
	if s.unlinked != "" {
		s.stored().Save("")
	}
	s.unlinked, s.editLong = "", false
	s.host.Replace(s.host.State().WithText("text", text))
}

// replaceText is for the changes that the field's own undo does not know of.
func (s *session) replaceText(text string) {
	if before := s.text(); before != text {
		s.replaced, s.editLong = &before, false
		s.setText(text)
	}
}

func (s *session) undo() {
	if s.replaced != nil {
		s.setText(*s.replaced)
		s.replaced = nil
	}
	s.host.FocusSoon("#judge-input")
}

func allowDrop(e browser.Event) { e.PreventDefault() }

func (s *session) openFile(e browser.Event) {
	file, ok := e.File()
	if !ok {
		return
	}
	e.PreventDefault()
	file.Read(paste.MaxBytes+1, func(data []byte, ok bool) {
		defer s.host.Refresh()
		text, err := paste.Decode(string(data))
		switch {
		case !ok:
			s.fileError = say.Text{EN: "The browser could not read that file. Is it a folder?", KO: "브라우저가 파일을 읽지 못했습니다. 폴더가 아닌지 확인하세요."}
		case err != nil:
			s.fileError = explain.Error(err)
		case s.Mounted():
			s.replaceText(text)
		}
	})
}

// quickPaste is the most lines that are left to the browser, whose own paste takes a while for each.
const quickPaste = 200

func (s *session) pasted(e browser.Event) {
	if e.PastedLength() > paste.MaxBytes {
		e.PreventDefault()
		s.fileError = explain.Error(&paste.Error{Cause: paste.TooLarge, Limit: paste.MaxBytes})
		return
	}
	switch text := e.Pasted(); {
	case widget.TooHeavyForAField(text) || s.previewing():
		e.PreventDefault()
		s.replaceText(text)
	case strings.Count(text, "\n") > quickPaste:
		e.PreventDefault()
		s.replaceText(e.Insert(text))
	}
}

// looksLikeAProgram reports whether a text that is no input has the calls or statements of one.
func looksLikeAProgram(text string) bool {
	signs := []string{"print(", "input(", "import ", "def ", "#include", "class ", "stdin"}
	return len(text) <= longestLinked && slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(text, sign) })
}
