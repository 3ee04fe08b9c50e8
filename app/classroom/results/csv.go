package results

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// CSV writes rows for a spreadsheet: with the byte-order mark that makes Excel read UTF-8, and with
// no cell that it would run as a formula or change into another number or a date.
func CSV(rows [][]string) string {
	var file strings.Builder
	file.WriteString("\ufeff")
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = quoted(asText(cell))
		}
		file.WriteString(strings.Join(cells, ",") + "\r\n")
	}
	return file.String()
}

// quoted goes further than encoding/csv, because LibreOffice also splits at tabs and semicolons.
func quoted(cell string) string {
	if !strings.ContainsAny(cell, ",;\t\"\r\n") {
		return cell
	}
	return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
}

// Where Excel's separator is the semicolon, it starts a cell after each one.
var afterSemicolon = strings.NewReplacer(";=", ";'=", ";+", ";'+", ";-", ";'-", ";@", ";'@")

// asText puts an apostrophe before a formula. A number or a date gets a tab after it, which does not show.
func asText(cell string) string {
	const shownWhole = 11 // Excel writes a longer number with an exponent.
	visible := strings.TrimLeftFunc(cell, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	switch n, err := strconv.ParseInt(cell, 10, 64); {
	case err == nil && strconv.FormatInt(n, 10) == cell && len(cell) <= shownWhole:
	case strings.IndexAny(visible, "=+-@＝＋－＠") == 0:
		cell = "'" + cell
	case readsAsValue(cell):
		cell += "\t"
	}
	return afterSemicolon.Replace(cell)
}

// valueWords are those that a spreadsheet in English or Korean takes as part of a number, a date or a time.
var valueWords = strings.Fields(`e t am pm jan feb mar apr may jun jul aug sep sept oct nov dec january february march april
	june july august september october november december 년 월 일 시 분 초 오전 오후`)

func readsAsValue(cell string) bool {
	words := wordsOf(cell)
	if len(words) == 1 && (words[0] == "true" || words[0] == "false") {
		return true
	}
	isText := func(word string) bool { return !isDigit(rune(word[0])) && !slices.Contains(valueWords, word) }
	return slices.ContainsFunc(words, func(word string) bool { return isDigit(rune(word[0])) }) && !slices.ContainsFunc(words, isText)
}
