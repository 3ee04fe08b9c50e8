package board

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/paste"
)

// inbox is where hand-ins come in: by paste, file or link.
type inbox struct {
	pasted, class string
	opened        string // the value of result= that was last taken
	group         results.Group
	report        report
}

// report says what became of the last batch.
type report struct {
	tally  results.Tally
	faults []fault
}

type fault struct {
	source string // a file's name, or the words before a link
	line   int
	words  say.Text
}

var tooMuchWords = say.Text{
	EN: "That is too much at once, so reading stopped here. Add the rest separately.",
	KO: "한 번에 읽기에는 너무 많아 여기서 멈췄습니다. 나머지는 따로 넣으세요.",
}

func (b *Board) take(handIns []handin.HandIn, class string) {
	b.text.Reload()
	book, tally := b.book.With(handIns, class)
	if tally.New > 0 {
		b.set(book)
	}
	b.inbox.report.tally, b.inbox.group = tally, tally.Group
}

// scan finds the hand-ins of a paste or a file, and reports what else it met.
func (r *report) scan(file, content string) []handin.HandIn {
	text, err := paste.Decode(content)
	if err != nil {
		r.faults = append(r.faults, fault{source: file, words: say.Text{
			EN: "This is not text, or is over {0} MiB. Save a spreadsheet as CSV first.",
			KO: "텍스트가 아니거나 {0}MiB를 넘습니다. 스프레드시트는 CSV로 저장한 뒤 넣으세요.",
		}.With(say.N(paste.MaxBytes >> 20))})
		return nil
	}
	found := results.Scan(text)
	for _, f := range found.Faults {
		r.faults = append(r.faults, fault{strings.TrimSpace(file + " " + f.Before), f.Line, faultWords(f.Err)})
	}
	switch {
	case found.StoppedAt > 0:
		r.faults = append([]fault{{file, found.StoppedAt, tooMuchWords}}, r.faults...)
	case len(found.HandIns)+len(found.Faults) == 0:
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

// syncLink takes the hand-in of a link that the teacher opened.
func (b *Board) syncLink() {
	state := b.shell.State()
	if opened := state.Only("result").String(); opened != b.inbox.opened {
		if b.inbox.opened = opened; opened == "" {
			return
		}
		h, _, err := handin.Unpack(state.Get("result"))
		if b.inbox.report = (report{}); err != nil {
			b.inbox.report.faults = []fault{{words: faultWords(err)}}
			return
		}
		b.take([]handin.HandIn{h}, "")
		b.sheet.fresh, b.stale = h.Work, true
	}
}

func (b *Board) add(handIns []handin.HandIn, r report) {
	b.inbox.report = r
	if b.take(handIns, handin.Tidy(b.inbox.class)); b.inbox.group.Lesson != "" {
		b.show(b.inbox.group)
	}
}

// addPasted leaves the text in the box when the report has something to say about its lines.
func (b *Board) addPasted(e browser.Event) {
	if e.Repeated() {
		return
	}
	var r report
	handIns := r.scan("", b.inbox.pasted)
	if b.add(handIns, r); len(r.faults)+b.inbox.report.tally.NoRoom == 0 {
		b.inbox.pasted = ""
	}
}

// pasting takes at once a text that would freeze the box.
func (b *Board) pasting(e browser.Event) {
	if text := e.Pasted(); widget.TooHeavyForAField(text) {
		e.PreventDefault()
		var r report
		handIns := r.scan("", text)
		b.add(handIns, r)
	}
}

func (b *Board) dropped(e browser.Event) {
	if files := e.Files(); len(files) > 0 {
		e.PreventDefault()
		b.readFiles(files, nil, report{})
	}
}

// readFiles reads one file after another, and adds all their hand-ins at the end.
func (b *Board) readFiles(files []browser.File, handIns []handin.HandIn, r report) {
	if len(files) > 0 && len(handIns) >= results.MaxLinks {
		r.faults, files = append([]fault{{source: files[0].Name(), words: tooMuchWords}}, r.faults...), nil
	}
	if len(files) == 0 {
		b.add(handIns, r)
		b.shell.Refresh()
		return
	}
	files[0].Read(paste.MaxBytes+1, func(data []byte, _ bool) { // a file that cannot be read is reported as holding no hand-in
		handIns = append(handIns, r.scan(files[0].Name(), string(data))...)
		b.readFiles(files[1:], handIns, r)
	})
}

func (b *Board) drawInbox() *ui.Node {
	in := &b.inbox
	pasteWords := say.Text{EN: "Paste your students' links, or any text that has them", KO: "학생의 제출 링크나 링크가 든 글을 붙여 넣으세요"}
	return ui.El("section", "card stack board-inbox",
		ui.TextArea("field", 2).Label(pasteWords).AttrSay("placeholder", pasteWords).
			Field("results-input", in.pasted, func(text string) { in.pasted = text }).On("paste", b.pasting).Test("results-input"),
		ui.Div("board-add",
			ui.El("button", "button primary", ui.Say(say.Text{EN: "Add", KO: "추가"})).Attr("type", "button").On("click", b.addPasted).Test("results-add"),
			stops.FilePicker(say.Text{EN: "Open files", KO: "파일 열기"}, "results-file", true, b.dropped),
			ui.Input("field").Label(stops.ClassWord).AttrSay("placeholder", say.Text{EN: "Class (optional)", KO: "반 (선택)"}).Attr("maxlength", say.N(handin.MaxName)).
				Field("results-class", in.class, func(text string) { in.class = text }).Test("results-class"),
		),
		ui.Div("stack board-report", b.drawTally(), b.drawFaults(), b.drawUndo()).Attr("role", "status"),
	).Label(say.Text{EN: "Add hand-ins", KO: "제출 내용 추가"})
}
