package results

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/solvers/paste"
)

// Roster lists the students of a class, each by a number, a name or both.
type Roster []string

// String has a student on each line.
func (r Roster) String() string { return strings.Join(r, "\n") }

// The limits of a roster as it is pasted or saved.
const (
	maxRoster      = 500
	maxRosterBytes = 256 << 10
)

var (
	rosterTooBig = say.Text{EN: "A roster takes at most {0} students and 256 KiB. Give one class.", KO: "명단은 {0}명, 256KiB까지 넣을 수 있습니다. 한 반만 넣으세요."}.With(say.N(maxRoster))
	notUTF8      = say.Text{
		EN: "This file is not text in UTF-8. Copy the names in your spreadsheet and paste them here, or save it as CSV UTF-8.",
		KO: "UTF-8 텍스트 파일이 아닙니다. 스프레드시트에서 이름을 복사해 붙여 넣거나, ‘CSV UTF-8’ 형식으로 저장하세요.",
	}
)

var rosterFormat = store.Format[Roster]{
	Version: 1,
	Read:    func(_ int, body string) (Roster, error) { return strings.Split(body, "\n"), nil },
	Write:   Roster.String,
}

// ParseRoster reads a list of students, or the rows of a spreadsheet. Where a row of headings names
// the columns, it takes the numbers and names under it. Otherwise it takes all but e-mail addresses.
func ParseRoster(file string) (roster Roster, fault say.Text) {
	if len(file) > maxRosterBytes {
		return nil, rosterTooBig
	}
	text, err := paste.Decode(file)
	if err != nil || !utf8.ValidString(text) { // An older encoding would garble the names.
		return nil, notUTF8
	}
	rows := rowsOf(text)
	var headings []string
	isStudent := func(row []string) bool { return isNumbered(row) || slices.ContainsFunc(row, isPlaceholder) }
	numbered, first := slices.ContainsFunc(rows, isNumbered), slices.IndexFunc(rows, isStudent)
	switch at := slices.IndexFunc(rows, func(row []string) bool { return slices.ContainsFunc(row, isHeading) }); {
	case at >= 0:
		headings, rows = rows[at], rows[at+1:]
	case numbered && first > 0 && len(rows[first]) > 1 && isStudent(rows[len(rows)-1]):
		// A title or headings stand above the numbered students. A row that lacks only its first cell is a student with no number.
		isTitle := func(row []string) bool { return row[0] != "" || rows[first][0] == "" }
		rows = slices.Concat(slices.DeleteFunc(rows[:first], isTitle), rows[first:])
	case !numbered && len(rows) == 1:
		rows = slices.Collect(slices.Chunk(rows[0], 1)) // The one line lists the class.
	}
	for _, row := range rows {
		var words []string
		for i, cell := range row {
			wanted := headings == nil && !strings.Contains(cell, "@") || i < len(headings) && isWanted(headings[i]) && cell != headings[i]
			if wanted && !isPlaceholder(cell) {
				words = append(words, strings.FieldsFunc(withoutPoint(cell), isSeparator)...)
			}
		}
		if len(words) > 0 {
			roster = append(roster, strings.Join(words, " "))
		}
	}
	if len(roster) > maxRoster {
		return nil, rosterTooBig
	}
	return roster, fault
}

func isNumbered(row []string) bool {
	return slices.ContainsFunc(row, func(cell string) bool {
		_, err := strconv.ParseUint(withoutPoint(cell), 10, 64)
		return err == nil
	})
}

// placeholders stand where a student has no number. Na and Nan are not among them, since they are names.
var placeholders = strings.Fields("n/a #n/a n.a. none null tbd ? - – — 없음 미정")

func isPlaceholder(cell string) bool {
	return slices.Contains(placeholders, strings.ToLower(strings.TrimSpace(cell)))
}

// withoutPoint gives 12 for a cell that a spreadsheet has written as 12.0 or 1.2E+01.
func withoutPoint(cell string) string {
	cell = strings.TrimSpace(cell)
	if n, err := strconv.ParseFloat(cell, 64); err == nil && strings.ContainsAny(cell, ".+") && n == float64(int64(n)) {
		return strconv.FormatInt(int64(n), 10)
	}
	return cell
}

const separators = "\t;|,"

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(separators+`"`, r) }

// rowsOf splits a text into cells at its commonest separator, and leaves out the blank rows.
func rowsOf(text string) [][]string {
	text = paste.Plain(strings.ReplaceAll(text, "\r", "\n"))
	reader := csv.NewReader(strings.NewReader(text))
	reader.FieldsPerRecord, reader.LazyQuotes = -1, true
	reader.Comma = slices.MaxFunc([]rune(separators), func(a, b rune) int { return strings.Count(text, string(a)) - strings.Count(text, string(b)) })
	rows, _ := reader.ReadAll() // With these settings no text is an error.
	return slices.DeleteFunc(rows, func(row []string) bool { return len(wordsOf(strings.Join(row, ""))) == 0 })
}

var headingWords = strings.Fields(`name names fullname studentname firstname lastname givenname familyname surname nickname
	student students number studentno studentnumber numberornickname 이름 성명 학생 학생명 학생이름 별명 번호 출석번호 학번 번호또는별명`)

func isHeading(cell string) bool {
	return slices.Contains(headingWords, strings.Join(wordsOf(cell), ""))
}

// isWanted takes two more headings, which alone do not make a row one of headings: No is also a family name.
func isWanted(heading string) bool {
	return isHeading(heading) || strings.TrimSpace(heading) == "#" || slices.Equal(wordsOf(heading), []string{"no"})
}

// Attendance is a roster set against a table.
type Attendance struct {
	// Missing are those whom no row's name matches.
	Missing Roster
	// Unsure are those who match fewer rows than they are, as two of one name do with one hand-in.
	Unsure Roster
	// Unlisted holds the IDs of the students who match nobody on the roster.
	Unlisted map[string]bool
}

// Attendance says who has handed in.
func (t Table) Attendance(roster Roster) Attendance {
	a := Attendance{Unlisted: map[string]bool{}}
	rowsFor, listedAs := make([][]int, len(roster)), make([]int, len(t.Students))
	for i, listed := range roster {
		name := parseName(listed)
		for row, s := range t.Students {
			if name.matches(s.name) {
				rowsFor[i] = append(rowsFor[i], row)
				listedAs[row]++
			}
		}
	}
	for i, rows := range rowsFor {
		if len(rows) == 0 {
			a.Missing = append(a.Missing, roster[i])
		} else if !slices.ContainsFunc(rows, func(row int) bool { return listedAs[row] <= len(rows) }) {
			a.Unsure = append(a.Unsure, roster[i])
		}
	}
	for row, s := range t.Students {
		if len(roster) > 0 && listedAs[row] == 0 {
			a.Unlisted[s.ID] = true
		}
	}
	return a
}
