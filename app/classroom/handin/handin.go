package handin

import (
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/record"
)

const (
	// Version 2 added the lines "attempt" and "hinted".
	version = 2
	// MaxLink is the most characters that every chat app takes in one message.
	MaxLink = 2000
	// addressRoom is what a link spends on the site's address, before the packed hand-in.
	addressRoom = 120
	// MaxBytes is the most that a hand-in unpacks to.
	MaxBytes = 128 << 10
)

// HandIn is what a student sends the teacher.
type HandIn struct {
	Work
	// Outline gives the table its headings. A ready-made lesson needs none, which keeps its QR code small.
	// Hand-ins for one lesson may carry outlines of different lengths.
	Outline lesson.Lesson
}

// Lines is the work's lines, and then the outline.
func (h HandIn) Lines() string {
	var w record.Writer
	w.LineIf(len(h.Outline.Stops) > 0, "outline", h.Outline.Draft())
	return h.Work.String() + w.String()
}

// ReadLine takes one of the Lines, and reports whether it made sense.
func (h *HandIn) ReadLine(line record.Line) bool {
	if line.At(0) != "outline" {
		return h.Work.ReadLine(line)
	}
	outline, err := lesson.ParseDraft(line.At(1))
	h.Outline = outline.Outline(lesson.LongestHeading)
	return err == nil
}

// Pack writes the hand-in for a link. It shortens the outline's words if that brings the link within
// MaxLink, and never shortens what the student wrote.
func (h HandIn) Pack() (string, error) {
	if len(h.Lines()) > MaxBytes {
		return "", record.ErrTooBig
	}
	for _, length := range []int{lesson.LongestHeading, 32, 16, 8, 7, 0} {
		if packed := record.Pack(HandIn{h.Work, h.Outline.Outline(length)}.Lines()); len(packed) <= MaxLink-addressRoom {
			return record.WithVersion(version, packed), nil
		}
	}
	return record.WithVersion(version, record.Pack(h.Lines())), nil
}

// Unpack reads what Pack wrote. It also says how many bytes it may have unpacked, even in vain.
func Unpack(packed string) (h HandIn, cost int, err error) {
	_, body, err := record.CutVersion(packed, version)
	if err != nil {
		return HandIn{}, 0, err
	}
	text, err := record.Unpack(body, MaxBytes)
	if err != nil {
		const deflateAtBest = 1032
		return HandIn{}, min(len(body), MaxBytes/deflateAtBest) * deflateAtBest, err
	}
	h, err = ReadOne(text, (*HandIn).ReadLine)
	return h, len(text), err
}
