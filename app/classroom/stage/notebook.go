package stage

import (
	"time"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/kept"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
)

// notebook is the student's work, which all the browser's tabs share.
type notebook struct {
	text     *kept.Text
	pages    handin.Notebook
	reported string // the view's result that was last written down
}

func (n *notebook) open() {
	n.text = kept.New(store.Work, func(stored string) (err error) {
		n.pages, err = handin.ParseNotebook(stored)
		return err
	})
}

func (s *Stage) page() handin.Page { return s.notebook.pages.Page(s.id) }

// write changes this lesson's page as storage has it now, so that an answer from another tab stays the first.
func (s *Stage) write(change func(page *handin.Page)) {
	n := &s.notebook
	n.text.Reload()
	page := s.page()
	before := page.String()
	change(&page)
	if class := handin.Tidy(s.shell.State().Get("class")); class != "" {
		page.Class = class
	}
	if page.String() != before {
		page.Time = max(time.Now().Unix(), page.Time+1) // so that a later hand-in never ties with an earlier one
	}
	n.pages = n.pages.With(page)
	n.text.Save(n.pages.String())
}

func (s *Stage) record(a handin.Answer) {
	s.write(func(page *handin.Page) { page.Work = page.With(a) })
}

// recordView writes down what the open view reports. What a class does together in Present is no student's work.
func (s *Stage) recordView() {
	_, session := s.shell.Current()
	otherTask := s.shell.State().Get("fix") != s.stop().State.Get("fix") // mending a program is not breaking it
	if session == nil || !stops.HasResult(s.shell.Site(), s.stop()) || s.presenting() || otherTask {
		return
	}
	r := session.Score()
	if !r.Done && r.Asked == 0 && r.Verdict == "" && len(r.Mistakes) == 0 {
		return
	}
	a := handin.Answer{
		Stop: s.position, Right: min(r.Right, r.Asked), Asked: r.Asked, Done: r.Done,
		Verdict: r.Verdict, Mistakes: r.Mistakes, Program: r.Program,
	}
	if now := (handin.Work{Lesson: s.id, Answers: []handin.Answer{a}}).String(); now != s.notebook.reported {
		s.notebook.reported = now
		s.record(a)
	}
}

func (s *Stage) storageWarning() *ui.Node {
	words := s.notebook.text.Trouble(say.Text{
		EN: "Hand in before you close or reload this page.",
		KO: "페이지를 닫거나 새로 고치기 전에 제출하세요.",
	})
	return ui.If(!words.IsZero() && !s.presenting(), ui.P("notice", words).Attr("role", "status").Test("work-trouble"))
}
