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

func (h HandIn) text() string {
	var w record.Writer
	h.Write(&w)
	w.LineIf(len(h.Outline.Stops) > 0, "outline", h.Outline.Draft())
	return w.String()
}

// Pack writes the hand-in for a link. It shortens the outline's words if that brings the link within
// MaxLink, and never shortens what the student wrote.
func (h HandIn) Pack() (string, error) {
	text := h.text()
	if len(text) > MaxBytes {
		return "", record.ErrTooBig
	}
	whole := record.Pack(text)
	packed := whole
	for length := 32; len(packed) > MaxLink-addressRoom; length /= 2 {
		if length == 1 {
			return record.WithVersion(version, whole), nil
		}
		h.Outline = h.Outline.WithWordsCut(length)
		packed = record.Pack(h.text())
	}
	return record.WithVersion(version, packed), nil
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
	h, err = parse(text)
	return h, len(text), err
}

func parse(text string) (HandIn, error) {
	var h HandIn
	for line := range record.Lines(text) {
		if line.At(0) == "outline" {
			outline, err := lesson.ParseDraft(line.At(1))
			if err != nil {
				return HandIn{}, err
			}
			h.Outline = outline.Outline()
		} else if !h.Read(line) {
			return HandIn{}, record.ErrDamaged
		}
	}
	if h.Lesson == "" {
		return HandIn{}, record.ErrDamaged
	}
	return h, nil
}
