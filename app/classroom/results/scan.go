package results

import (
	"strings"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/record"
)

// The limits of one paste or file, which keep a hostile one from freezing the page.
const (
	MaxLinks    = 1000
	maxUnpacked = 16 << 20
)

// Found is what a text held.
type Found struct {
	HandIns []handin.HandIn
	Faults  []Fault
	// StoppedAt is the line of the first link that was left unread for the limits, or 0.
	StoppedAt int
}

// Fault is a link that could not be read.
type Fault struct {
	Line   int
	Before string // the words before it on its line, which often name the student
	Err    error
}

// Scan finds the hand-ins in any text, such as a chat's export or a form's column.
func Scan(text string) Found {
	var found Found
	number, links, unpacked := 0, 0, 0
	for line := range strings.Lines(plain.Replace(text)) {
		number++
		before := ""
		for piece := range strings.SplitSeq(line, "#result=") {
			if before != "" {
				if links++; links > MaxLinks || unpacked > maxUnpacked {
					found.StoppedAt = number
					return found
				}
				h, cost, err := handin.Unpack(packedAt(piece))
				if unpacked += cost; err == nil {
					found.HandIns = append(found.HandIns, h)
				} else {
					found.Faults = append(found.Faults, Fault{number, lastWords(before), err})
				}
			}
			before = " " + piece
		}
	}
	return found
}

// plain undoes what exports do to a link: other line ends, the escapes of a mail scanner's redirect
// and of Markdown, and the invisible characters that let a long word wrap.
var plain = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n",
	"%23result%3D", "#result=", "%23result%3d", "#result=", "%23result=", "#result=", "#result%3D", "#result=", "&result=", "#result=",
	`\_`, "_", `\-`, "-", `\.`, ".", `\=`, "=", "\u200b", "", "\u00ad", "",
)

// packedAt returns the packed hand-in that a text starts with.
func packedAt(text string) string {
	version := record.Letters(text)
	return version + "." + record.Letters(strings.TrimPrefix(text[len(version):], "."))
}

// lastWords returns the end of what stands before a link's address.
func lastWords(before string) string {
	before = before[:max(strings.LastIndex(before, "http"), 0)]
	words := []rune(strings.TrimSpace(strings.TrimRight(before[max(len(before)-200, 0):], " \t,;\"<([")))
	return string(words[max(len(words)-40, 0):])
}
