package bomb

import (
	"strings"

	"github.com/digitlab/digitlab/solvers/paste"
)

// readStars returns the display and the line that it starts on.
func readStars(scanner *paste.Scanner) (Display, int, error) {
	if legal, ok := judgeRows(*scanner); ok {
		display, err := readLegal(scanner, legal)
		return display, 1, err
	}
	rows, err := pastedRows(scanner)
	if err != nil {
		return nil, 0, err
	}
	display, err := readPasted(scanner, rows)
	return display, rows[0].Line, err
}

// judgeRows returns the text's rows if, with no line skipped, it is legal for the judge.
func judgeRows(scanner paste.Scanner) (picture, bool) {
	var p picture
	for row := range p {
		line, _ := scanner.AnyLine()
		p[row] = line.Text
	}
	if !p.isLegal() {
		return p, false
	}
	for line, ok := scanner.AnyLine(); ok; line, ok = scanner.AnyLine() {
		if strings.Trim(line.Text, " \t") != "" {
			return p, false
		}
	}
	return p, true
}

func readLegal(scanner *paste.Scanner, p picture) (Display, error) {
	if p.glyphCount() > MaxGlyphs {
		return nil, tooManyGlyphs(p.glyphCount())
	}
	display := p.display()
	if display.firstBroken() >= 0 {
		if others, _ := p.trim(strings.TrimRight).alignments(); len(others) > 0 {
			scanner.Notify(paste.Notice{Kind: paste.OtherAlignment, Text: others[0].Digits()})
		}
	}
	return display, nil
}

// pastedRows returns the five rows among blank lines, fences, titles and rulers.
func pastedRows(scanner *paste.Scanner) ([]paste.Field, error) {
	var starred, all []paste.Field // each keeps at most six rows, which shows that there are too many
	count := 0
	for row, ok := scanner.Row(); ok; row, ok = scanner.Row() {
		blank := strings.Trim(row.Text, " \t") == ""
		if !blank && strings.Trim(row.Text, "# ") == "" {
			continue
		}
		if len(all) <= Rows {
			all = append(all, row)
		}
		if blank {
			continue
		}
		if rest := strings.TrimLeft(row.Text, "* "); strings.HasPrefix(rest, "\t") {
			return nil, row.Refuse(paste.Tab, len(row.Text)-len(rest))
		} else if rest != "" {
			return nil, row.RefuseCharacter(len(row.Text)-len(rest), paste.StarsOrSpaces)
		}
		if count++; len(starred) <= Rows {
			starred = append(starred, row)
		}
	}
	switch {
	case count == Rows:
		return starred, nil
	case count == 0:
		return nil, &paste.Error{Cause: paste.NoCase}
	case len(all) == Rows && pictureOf(all).isLegal(): // a row of spaces, as wide as the rest, is unlit
		return all, nil
	}
	return nil, &paste.Error{Cause: paste.RowCount, Line: starred[len(starred)-1].Line, Count: count}
}

func readPasted(scanner *paste.Scanner, rows []paste.Field) (Display, error) {
	p := pictureOf(rows).trim(strings.TrimRight)
	if count := p.trim(strings.TrimLeft).glyphCount(); count > MaxGlyphs {
		return nil, tooManyGlyphs(count)
	}
	found, alike := p.alignments()
	if len(found) == 0 {
		return readDamaged(scanner, p, rows)
	}
	codes := make([]string, len(found))
	for i, display := range found {
		codes[i] = display.Digits()
	}
	if len(found) > 1 && !alike {
		return nil, &paste.Error{Cause: paste.AmbiguousShift, Line: rows[0].Line, Text: strings.Join(codes, ", ")}
	}
	if _, asItStands := p.digits(); !asItStands {
		scanner.Notify(paste.Notice{Kind: paste.Shifted, Text: codes[0]})
	}
	if len(found) > 1 {
		scanner.Notify(paste.Notice{Kind: paste.AlsoFits, Text: strings.Join(codes[1:], ", ")})
	}
	return found[0], nil
}

// readDamaged reads rows that no shift turns into digits. They stay as they stand, but for an
// indent that puts stars between the glyphs.
func readDamaged(scanner *paste.Scanner, p picture, rows []paste.Field) (Display, error) {
	row, column, between := p.starBetween()
	for less := 0; between && less < Columns; less++ {
		if moved := p.withIndent(less); less < p.indent() && !moved.hasStarBetween() {
			p, between = moved, false
		}
	}
	if between {
		return nil, rows[row].Refuse(paste.StarBetween, column)
	}
	if p.glyphCount() > MaxGlyphs {
		return nil, tooManyGlyphs(p.glyphCount())
	}
	display := p.display()
	scanner.Notify(paste.Notice{Kind: paste.MaybeDamaged, Count: display.firstBroken() + 1})
	return display, nil
}
