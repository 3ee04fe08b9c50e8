package resultspage

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/paste"
)

// inbox is where hand-ins come in: by paste, file or link.
type inbox struct {
	pasted, class string
	link          string // the part result= of the link that was last taken
	opened        string // the ID of its hand-in
}

var tooMuchWords = say.Text{
	EN: "That is too much at once, so reading stopped here. Add the rest separately.",
	KO: "한 번에 읽기에는 너무 많아 여기서 멈췄습니다. 나머지는 따로 넣으세요.",
}

// take returns the hand-ins of a paste or a file, restores it if it is a backup, and reports what else it met.
func (p *Page) take(file, content string) []handin.HandIn {
	r := &p.report
	if results.IsBackup(content) { // It may be longer than Decode takes.
		p.restore(file, content)
		return nil
	}
	text, err := paste.Decode(content[:min(len(content), paste.MaxBytes)])
	switch {
	case err != nil:
		r.faults = append(r.faults, fault{source: file, words: say.Text{
			EN: "This is not text. Save a spreadsheet as CSV first.", KO: "텍스트 파일이 아닙니다. 스프레드시트는 CSV로 저장한 뒤 넣으세요.",
		}})
	case len(content) > paste.MaxBytes:
		r.faults = append(r.faults, fault{source: file, words: say.Text{
			EN: "This is over {0} MiB. Split it into smaller parts, and add each.", KO: "{0}MiB를 넘습니다. 더 작게 나누어 하나씩 넣으세요.",
		}.With(say.N(paste.MaxBytes >> 20))})
	case results.IsBackup(text):
		p.restore(file, text)
	default:
		return r.scan(file, text)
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
		r.faults = append([]fault{{file, found.StoppedAt, tooMuchWords}}, r.faults...)
	case len(found.HandIns)+len(found.Faults) == 0:
		if roster, _ := results.ParseRoster(text); roster != nil {
			r.roster = text
		}
		r.faults = append(r.faults, fault{source: file, words: say.Text{
			EN: "No hand-in is in this text. A hand-in's link has <code>#result=</> in it.",
			KO: "제출 링크를 찾지 못했습니다. 제출 링크에는 <code>#result=</> 부분이 들어 있습니다.",
		}})
	}
	return found.HandIns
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

// syncLink takes the hand-in of a link that was opened.
func (p *Page) syncLink() {
	state := p.shell.State()
	link := state.Only("result").String()
	if link == p.inbox.link {
		return
	}
	if p.inbox.link, p.inbox.opened = link, ""; link == "" {
		return
	}
	h, _, err := handin.Unpack(state.Get("result"))
	if err != nil {
		p.report = report{faults: []fault{{words: faultWords(err)}}}
		return
	}
	p.report, p.inbox.opened = report{tally: p.results.Add([]handin.HandIn{h}, "")}, results.Entry{HandIn: h}.ID()
	browser.KeepStorage()
}

func (p *Page) add(handIns []handin.HandIn) {
	if len(handIns) > 0 {
		p.report.tally = p.results.Add(handIns, handin.Tidy(p.inbox.class))
		p.show(p.report.tally.Group)
		browser.KeepStorage()
	}
}

// addPasted leaves the text in the box when the report speaks of its lines, or the browser has not kept it.
func (p *Page) addPasted() {
	p.report = report{}
	if p.add(p.take("", p.inbox.pasted)); len(p.report.faults) == 0 && !store.Unsaved() {
		p.inbox.pasted = ""
	}
}

// pasting takes at once a text that would freeze the box.
func (p *Page) pasting(e browser.Event) {
	if text := e.Pasted(); widget.TooHeavyForAField(text) {
		e.PreventDefault()
		p.report = report{}
		p.add(p.take("", text))
	}
}

func (p *Page) dropped(e browser.Event) {
	if files := e.Files(); len(files) > 0 {
		e.PreventDefault()
		p.report = report{}
		p.readFiles(files, nil)
	}
}

// readFiles reads one file after another, and adds all their hand-ins at the end.
func (p *Page) readFiles(files []browser.File, handIns []handin.HandIn) {
	if len(files) > 0 && len(handIns) >= results.MaxLinks {
		p.report.faults, files = append([]fault{{source: files[0].Name(), words: tooMuchWords}}, p.report.faults...), nil
	}
	if len(files) == 0 {
		p.add(handIns)
		p.shell.Refresh()
		return
	}
	files[0].Read(results.MaxBackup, func(data []byte, _ bool) { // A file that cannot be read is reported as holding no hand-in.
		p.readFiles(files[1:], append(handIns, p.take(files[0].Name(), string(data))...))
	})
}

func (p *Page) drawInbox() *ui.Node {
	in := &p.inbox
	pasteWords := say.Text{EN: "Paste your students' links, or any text that has them", KO: "학생의 제출 링크나 링크가 든 글을 붙여 넣으세요"}
	return ui.El("section", "card stack results-inbox",
		ui.TextArea("field", 2).Label(pasteWords).AttrSay("placeholder", pasteWords).
			Field("results-input", in.pasted, func(text string) { in.pasted = text }).On("paste", p.pasting).Test("results-input"),
		ui.Div("results-add",
			onceButton("button primary", say.Text{EN: "Add", KO: "추가"}, p.addPasted).Test("results-add"),
			stops.FilePicker(say.Text{EN: "Open files", KO: "파일 열기"}, "results-file", true, p.dropped),
			ui.Input("field").Label(stops.ClassWord).AttrSay("placeholder", say.Text{EN: "Class (optional)", KO: "반 (선택)"}).Attr("maxlength", say.N(handin.MaxName)).
				Field("results-class", in.class, func(text string) { in.class = text }).Test("results-class"),
		),
		p.drawReport(),
	).Label(say.Text{EN: "Add hand-ins", KO: "제출 내용 추가"})
}
