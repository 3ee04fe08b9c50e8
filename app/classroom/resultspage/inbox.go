package resultspage

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/app/widget"
)

// inbox is where hand-ins come in: by paste, file or link.
type inbox struct {
	pasted, class string
	linked        linked
	report        results.Report // of the last paste, files or edit
}

// linked is the part result= of the page's link, with the ID and the table of its hand-in.
type linked struct{ part, id, table string }

// syncLink takes the hand-in of a link that was opened.
func (p *Page) syncLink() {
	part := p.shell.State().Only("result")
	if part.String() == p.linked.part {
		return
	}
	switch h, _, err := handin.Unpack(part.Get("result")); {
	case part.IsZero():
		p.linked = linked{}
	case err != nil:
		p.linked, p.report = linked{part: part.String()}, results.Report{Faults: []results.Fault{{Words: results.LinkFaults[err]}}}
	default:
		p.report = results.Report{}
		p.linked = linked{part.String(), results.Entry{HandIn: h}.ID(), keyOf(p.results.Add([]handin.HandIn{h}, "", &p.report))}
	}
}

func (p *Page) add(handIns []handin.HandIn) {
	if len(handIns) > 0 {
		p.show(p.results.Add(handIns, handin.Tidy(p.class), &p.report))
	}
}

func (p *Page) addText(text string) {
	p.report = results.Report{}
	p.add(p.results.Read("", text, &p.report))
}

// addPasted leaves the text in the box when the report speaks of its lines, or the browser has not kept it.
func (p *Page) addPasted() {
	if p.addText(p.pasted); len(p.report.Faults) == 0 && !store.Unsaved() {
		p.pasted = ""
	}
}

// pasting takes at once a text that would freeze the box.
func (p *Page) pasting(e browser.Event) {
	if text := e.Pasted(); widget.TooHeavyForAField(text) {
		e.PreventDefault()
		p.addText(text)
	}
}

func (p *Page) dropped(files []browser.File) {
	p.report = results.Report{}
	p.readFiles(files, nil)
}

// readFiles reads one file after another, and adds all their hand-ins at the end.
func (p *Page) readFiles(files []browser.File, handIns []handin.HandIn) {
	if len(files) > 0 && len(handIns) < results.MaxLinks {
		files[0].Read(results.MaxBackup, func(data []byte, _ bool) { // A file that cannot be read is reported as holding no hand-in.
			p.readFiles(files[1:], append(handIns, p.results.Read(files[0].Name(), string(data), &p.report)...))
		})
		return
	}
	if len(files) > 0 {
		p.report.Stopped(files[0].Name(), 0)
	}
	p.add(handIns)
	p.shell.Refresh()
}

func (p *Page) drawInbox() *ui.Node {
	r, pasteWords := p.report, say.Text{EN: "Paste your students' links, or any text that has them", KO: "학생의 제출 링크나 링크가 든 글을 붙여 넣으세요"}
	asRoster := ui.Button("button", func() { p.shown.askRoster(r.Roster) }, ui.Say(say.Text{EN: "Use it as the roster", KO: "명단으로 쓰기"}))
	undo := func() {
		store.Results.Undo()
		p.report = results.Report{}
	}
	return ui.El("section", "card stack results-inbox",
		ui.TextArea("field", 2).Label(pasteWords).AttrSay("placeholder", pasteWords).
			Field("results-input", p.pasted, func(text string) { p.pasted = text }).On("paste", p.pasting).Test("results-input"),
		ui.Div("field-row results-add",
			drill.Action("results-add", say.Text{EN: "Add", KO: "추가"}, p.addPasted).Class("primary"),
			ui.FilePicker("button", say.Text{EN: "Open files", KO: "파일 열기"}, "results-file", true),
			stops.NameField("results-class", p.class, func(name string) { p.class = name }).
				Label(stops.ClassWord).AttrSay("placeholder", say.Text{EN: "Class, if any", KO: "반 (선택)"}),
		),
		ui.Div("stack results-report",
			ui.If(!r.News.IsZero(), ui.P("notice", r.News).Test("results-report")),
			ui.If(len(r.Faults) > 0, p.drawFaults(r.Faults)),
			ui.If(r.Roster != "" && len(p.shown.rows) > 0, asRoster.Test("results-as-roster")),
			ui.If(!r.Edited.IsZero(), ui.Div("notice row", ui.Say(r.Edited), drill.Action("results-undo", stops.UndoWord, undo))),
		).Attr("role", "status"),
	).Label(say.Text{EN: "Add hand-ins", KO: "제출 내용 추가"})
}

func (p *Page) drawFaults(faults []results.Fault) *ui.Node {
	const mostShown = 20
	list := ui.Div("error stack results-faults").Attr("tabindex", "0").Test("error")
	for _, f := range faults[:min(len(faults), mostShown)] {
		var where say.Text
		if f.Line > 0 {
			where = say.Text{EN: "Line {0}", KO: "{0}번째 줄"}.With(say.N(f.Line))
		}
		if f.Source != "" && !p.shown.nameless {
			where = say.Join(where, say.Same("({0})").With(f.Source))
		}
		list.Add(ui.El("p", "", ui.If(!where.IsZero(), ui.El("b", "", ui.Say(where), ui.Text(": "))), ui.Say(f.Words)))
	}
	return list.Add(ui.If(len(faults) > mostShown, ui.P("", say.Text{EN: "And {0} more.", KO: "이 밖에 {0}건이 더 있습니다."}.With(say.N(len(faults)-mostShown)))))
}
