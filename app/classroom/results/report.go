package results

import (
	"slices"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/paste"
)

// Report says what became of a paste, some files or an edit.
type Report struct {
	News   say.Text
	Faults []Fault
	Roster string   // a text that had no hand-in, and may be a roster
	Edited say.Text // names a change that Undo can take back
}

// Fault is something that could not be read.
type Fault struct {
	Source string // a file's name, and the words before a link, which often name the student
	Line   int    // from 1, or 0 if there is none to name
	Words  say.Text
}

func (r *Report) fail(source string, words say.Text) {
	r.Faults = append(r.Faults, Fault{source, 0, words})
}

// count adds a sentence about a number, unless that is 0.
func (r *Report) count(n int, sentence say.Text) {
	if n > 0 {
		r.News = say.Join(r.News, sentence.With(say.N(n)))
	}
}

// Stopped says that a limit was reached. It goes first, since only the first few faults are shown.
func (r *Report) Stopped(source string, line int) {
	r.Faults = slices.Insert(r.Faults, 0, Fault{source, line, say.Text{
		EN: "That is too much at once, so reading stopped here. Add the rest separately.",
		KO: "한 번에 읽기에는 너무 많아 여기서 멈췄습니다. 나머지는 따로 넣으세요.",
	}})
}

// Read returns the hand-ins of a paste or a file, restores it if it is a backup, and reports what else it met.
func (r *Results) Read(file, content string, report *Report) []handin.HandIn {
	switch text, err := paste.Decode(content[:min(len(content), paste.MaxBytes)]); {
	case isBackup(content): // It may be longer than Decode takes.
		r.restore(file, content, report)
	case err != nil:
		report.fail(file, say.Text{EN: "This is not text. Save a spreadsheet as CSV first.", KO: "텍스트 파일이 아닙니다. 스프레드시트는 CSV로 저장한 뒤 넣으세요."})
	case len(content) > paste.MaxBytes:
		report.fail(file, say.Text{
			EN: "This is over {0} MiB. Split it into smaller parts, and add each.", KO: "{0}MiB를 넘습니다. 더 작게 나누어 하나씩 넣으세요.",
		}.With(say.N(paste.MaxBytes>>20)))
	case isBackup(text):
		r.restore(file, text, report)
	default:
		return Scan(file, text, report)
	}
	return nil
}
