package results

import (
	"strings"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
)

// The limits of one paste or file, which keep a hostile one from freezing the page.
const (
	MaxLinks    = 1000
	maxUnpacked = 16 << 20
)

// Scan finds the hand-ins in any text, such as a chat's export or a form's column.
func Scan(file, text string, report *Report) (found []handin.HandIn) {
	number, links, unpacked := 0, 0, 0
	for line := range strings.Lines(plain.Replace(text)) {
		number++
		for before, rest, more := strings.Cut(line, "#result="); more; before, rest, more = strings.Cut(rest, "#result=") {
			if links++; links > MaxLinks || unpacked > maxUnpacked {
				report.Stopped(file, number)
				return found
			}
			h, cost, err := handin.Unpack(packedAt(rest))
			if unpacked += cost; err == nil {
				found = append(found, h)
			} else {
				report.Faults = append(report.Faults, Fault{strings.TrimSpace(file + " " + lastWords(before)), number, LinkFaults[err]})
			}
		}
	}
	if links > 0 {
		return found
	}
	if roster, _ := ParseRoster(text); roster != nil {
		report.Roster = text
	}
	report.fail(file, say.Text{
		EN: "No hand-in is in this text. A hand-in's link has <code>#result=</> in it.",
		KO: "제출 링크를 찾지 못했습니다. 제출 링크에는 <code>#result=</> 부분이 들어 있습니다.",
	})
	return nil
}

// LinkFaults puts the errors of handin.Unpack into words.
var LinkFaults = map[error]say.Text{
	record.ErrNewer:   stops.Newer,
	record.ErrTooBig:  {EN: "The link holds more than a hand-in can.", KO: "제출 하나에 담을 수 있는 크기를 넘는 링크입니다."},
	record.ErrDamaged: {EN: "The link is cut short or damaged. Ask for it again.", KO: "링크가 잘렸거나 손상되었습니다. 다시 받으세요."},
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
