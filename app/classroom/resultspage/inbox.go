package resultspage

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/paste"
)

// inbox is where hand-ins come in: by paste, file or link.
type inbox struct {
	pasted, class string
	linked        linked
	report        report
}

// linked is the part result= of the page's link, with the ID and the table of its hand-in.
type linked struct{ part, id, table string }

// report says what became of the last paste, files or edit.
type report struct {
	news   say.Text
	faults []fault
	roster string // a text that had no hand-in, and may be a roster
	edited say.Text
}

type fault struct {
	source string // a file's name, or the words before a link
	line   int
	words  say.Text
}

func (r *report) fail(source string, words say.Text) {
	r.faults = append(r.faults, fault{source, 0, words})
}

// count adds a sentence about a number, unless that is 0.
func (r *report) count(n int, sentence say.Text) {
	if n > 0 {
		r.news = say.Join(r.news, sentence.With(say.N(n)))
	}
}

// stopped puts first that a limit was reached, since only the first few faults are shown.
func (r *report) stopped(source string, line int) {
	r.faults = slices.Insert(r.faults, 0, fault{source, line, say.Text{
		EN: "That is too much at once, so reading stopped here. Add the rest separately.",
		KO: "한 번에 읽기에는 너무 많아 여기서 멈췄습니다. 나머지는 따로 넣으세요.",
	}})
}

func faultWords(err error) say.Text {
	switch err {
	case record.ErrNewer:
		return stops.Newer
	case record.ErrTooBig:
		return say.Text{EN: "The link holds more than a hand-in can.", KO: "제출 하나에 담을 수 있는 크기를 넘는 링크입니다."}
	}
	return say.Text{EN: "The link is cut short or damaged. Ask for it again.", KO: "링크가 잘렸거나 손상되었습니다. 다시 받으세요."}
}

// take returns the hand-ins of a paste or a file, restores it if it is a backup, and reports what else it met.
func (p *Page) take(file, content string) []handin.HandIn {
	switch text, err := paste.Decode(content[:min(len(content), paste.MaxBytes)]); {
	case results.IsBackup(content): // It may be longer than Decode takes.
		p.restore(file, content)
	case err != nil:
		p.report.fail(file, say.Text{EN: "This is not text. Save a spreadsheet as CSV first.", KO: "텍스트 파일이 아닙니다. 스프레드시트는 CSV로 저장한 뒤 넣으세요."})
	case len(content) > paste.MaxBytes:
		p.report.fail(file, say.Text{
			EN: "This is over {0} MiB. Split it into smaller parts, and add each.", KO: "{0}MiB를 넘습니다. 더 작게 나누어 하나씩 넣으세요.",
		}.With(say.N(paste.MaxBytes>>20)))
	case results.IsBackup(text):
		p.restore(file, text)
	default:
		return p.report.scan(file, text)
	}
	return nil
}

func (r *report) scan(file, text string) []handin.HandIn {
	found := results.Scan(text)
	for _, f := range found.Faults {
		r.faults = append(r.faults, fault{strings.TrimSpace(file + " " + f.Before), f.Line, faultWords(f.Err)})
	}
	switch {
	case found.StoppedAt > 0:
		r.stopped(file, found.StoppedAt)
	case len(found.HandIns)+len(found.Faults) == 0:
		if roster, _ := results.ParseRoster(text); roster != nil {
			r.roster = text
		}
		r.fail(file, say.Text{
			EN: "No hand-in is in this text. A hand-in's link has <code>#result=</> in it.",
			KO: "제출 링크를 찾지 못했습니다. 제출 링크에는 <code>#result=</> 부분이 들어 있습니다.",
		})
	}
	return found.HandIns
}

// file adds hand-ins to the results, reports it, and returns the group of the last.
func (p *Page) file(handIns []handin.HandIn, class string) results.Group {
	tally := p.results.Add(handIns, class)
	p.report.count(tally.New, say.Text{EN: "Added {0} {0|hand-in|hand-ins}.", KO: "{0}건을 추가했습니다."})
	p.report.count(tally.Known, say.Text{EN: "{0} {0|was|were} here already.", KO: "{0}건은 이미 있습니다."})
	if tally.Groups > 1 {
		p.report.count(tally.Groups, say.Text{EN: "They are in {0} tables, by lesson and class.", KO: "수업과 반에 따라 표 {0}개에 나뉘어 있습니다."})
	}
	browser.KeepStorage()
	return tally.Group
}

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
		p.linked, p.report = linked{part: part.String()}, report{faults: []fault{{words: faultWords(err)}}}
	default:
		p.report = report{}
		p.linked = linked{part.String(), results.Entry{HandIn: h}.ID(), keyOf(p.file([]handin.HandIn{h}, ""))}
	}
}

func (p *Page) add(handIns []handin.HandIn) {
	if len(handIns) > 0 {
		p.show(p.file(handIns, handin.Tidy(p.class)))
	}
}

func (p *Page) addText(text string) {
	p.report = report{}
	p.add(p.take("", text))
}

// addPasted leaves the text in the box when the report speaks of its lines, or the browser has not kept it.
func (p *Page) addPasted() {
	if p.addText(p.pasted); len(p.report.faults) == 0 && !store.Unsaved() {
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
	p.report = report{}
	p.readFiles(files, nil)
}

// readFiles reads one file after another, and adds all their hand-ins at the end.
func (p *Page) readFiles(files []browser.File, handIns []handin.HandIn) {
	if len(files) > 0 && len(handIns) < results.MaxLinks {
		files[0].Read(results.MaxBackup, func(data []byte, _ bool) { // A file that cannot be read is reported as holding no hand-in.
			p.readFiles(files[1:], append(handIns, p.take(files[0].Name(), string(data))...))
		})
		return
	}
	if len(files) > 0 {
		p.report.stopped(files[0].Name(), 0)
	}
	p.add(handIns)
	p.shell.Refresh()
}

func (p *Page) drawInbox() *ui.Node {
	r, pasteWords := p.report, say.Text{EN: "Paste your students' links, or any text that has them", KO: "학생의 제출 링크나 링크가 든 글을 붙여 넣으세요"}
	asRoster := ui.Button("button", func() { p.shown.askRoster(r.roster) }, ui.Say(say.Text{EN: "Use it as the roster", KO: "명단으로 쓰기"}))
	undo := func() {
		store.Results.Undo()
		p.report = report{}
	}
	return ui.El("section", "card stack results-inbox",
		ui.TextArea("field", 2).Label(pasteWords).AttrSay("placeholder", pasteWords).
			Field("results-input", p.pasted, func(text string) { p.pasted = text }).On("paste", p.pasting).Test("results-input"),
		ui.Div("results-add",
			drill.Action("results-add", say.Text{EN: "Add", KO: "추가"}, p.addPasted).Class("primary"),
			ui.FilePicker("button", say.Text{EN: "Open files", KO: "파일 열기"}, "results-file", true),
			stops.NameField("results-class", p.class, func(name string) { p.class = name }).
				Label(stops.ClassWord).AttrSay("placeholder", say.Text{EN: "Class (optional)", KO: "반 (선택)"}),
		),
		ui.Div("stack results-report",
			ui.If(!r.news.IsZero(), ui.P("notice", r.news).Test("results-report")),
			ui.If(len(r.faults) > 0, p.drawFaults(r.faults)),
			ui.If(r.roster != "" && len(p.shown.rows) > 0, asRoster.Test("results-as-roster")),
			ui.If(!r.edited.IsZero(), ui.Div("notice row", ui.Say(r.edited), drill.Action("results-undo", stops.UndoWord, undo))),
		).Attr("role", "status"),
	).Label(say.Text{EN: "Add hand-ins", KO: "제출 내용 추가"})
}

func (p *Page) drawFaults(faults []fault) *ui.Node {
	const mostShown = 20
	list := ui.Div("error stack results-faults").Attr("tabindex", "0").Test("error")
	for _, f := range faults[:min(len(faults), mostShown)] {
		var where say.Text
		if f.line > 0 {
			where = say.Text{EN: "Line {0}", KO: "{0}번째 줄"}.With(say.N(f.line))
		}
		if f.source != "" && !p.shown.nameless {
			where = say.Join(where, say.Same("({0})").With(f.source))
		}
		list.Add(ui.El("p", "", ui.If(!where.IsZero(), ui.El("b", "", ui.Say(where), ui.Text(": "))), ui.Say(f.words)))
	}
	return list.Add(ui.If(len(faults) > mostShown, ui.P("", say.Text{EN: "And {0} more.", KO: "이 밖에 {0}건이 더 있습니다."}.With(say.N(len(faults)-mostShown)))))
}
