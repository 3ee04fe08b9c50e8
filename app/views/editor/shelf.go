package editor

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/store"
)

const (
	shelfVersion = 1
	mostEarlier  = 10
)

// shelf is a program as the browser keeps it, with those that it replaced.
type shelf struct {
	item     store.Key
	starter  string
	revision int
	found    bool

	program  string
	earlier  []string // the latest first
	replaced bool     // the last change put earlier[0] there
	unsaved  bool     // the browser refused the last change
}

func (s *shelf) sync() {
	if s.revision != store.Revision() && !s.unsaved {
		s.load()
	}
}

func (s *shelf) text() string {
	if s.sync(); s.found {
		return s.program
	}
	return s.starter
}

func (s *shelf) load() {
	*s = shelf{item: s.item, starter: s.starter, revision: store.Revision()}
	stored := s.item.Load()
	_, body, err := record.CutVersion(stored, shelfVersion)
	if err != nil && stored != "" {
		s.earlier = []string{stored} // unreadable, but it may be the only copy
	}
	for line := range record.Lines(body) {
		switch line.At(0) {
		case "program":
			s.program, s.found = line.At(1), true
		case "earlier":
			s.earlier = append(s.earlier, line.At(1))
		case "replaced":
			s.replaced = len(s.earlier) > 0
		}
	}
}

func (s *shelf) save() {
	var w record.Writer
	s.found = true
	w.Line("program", s.program)
	for _, source := range s.earlier {
		w.Line("earlier", source)
	}
	w.LineIf(s.replaced, "replaced")
	s.unsaved = !s.item.Save(record.WithVersion(shelfVersion, w.String())) || store.Blocked()
}

// edit changes the program, and replace also keeps what it was.
func (s *shelf) edit(source string) {
	s.program = source
	s.save()
}

func (s *shelf) replace(source string) {
	old := s.text()
	s.earlier = slices.DeleteFunc(s.earlier, func(earlier string) bool { return earlier == source || earlier == old })
	s.program, s.replaced = source, old != source && old != s.starter && strings.TrimSpace(old) != ""
	if s.replaced {
		s.earlier = slices.Insert(s.earlier[:min(len(s.earlier), mostEarlier-1)], 0, old)
	}
	s.save()
}

func (s *shelf) acknowledge() {
	s.replaced = false
	s.save()
}
