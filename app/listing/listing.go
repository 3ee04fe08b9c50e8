// Package listing reads the programs that the pages show.
//
// A listing is a real source file. Comments that start with @ speak to the page, and are neither
// shown nor copied:
//
//	r = 0  # @init    names the line, so that a step can light it
//	# @fold           the lines below are folded away
//	# @show           the lines below are shown
package listing

import (
	"embed"
	"strings"
)

// Listing is one program.
type Listing struct {
	Language Language
	Lines    []Line
}

// Line is a line of a program.
type Line struct {
	Text   string // as copied
	Tag    string // without its @; several lines may share one, and most folded lines have none
	Folded bool
	Tokens []Token // as shown, with four spaces for a tab
}

// Load reads a puzzle's listings/solution.py, or its like in another language.
func Load(files embed.FS, language Language) Listing { return load(files, "solution", language) }

// load panics if the file is missing, since the files are fixed when the program is built. A listing
// in Go starts with a line that keeps it out of that build.
func load(files embed.FS, name string, language Language) Listing {
	source, err := files.ReadFile("listings/" + name + language.Extension())
	if err != nil {
		panic(err)
	}
	return Parse(strings.TrimPrefix(string(source), "//go:build ignore\n\n"), language)
}

// Parse reads the text of a source file.
func Parse(source string, language Language) Listing {
	l, folded := Listing{Language: language}, false
	for text := range strings.Lines(source) {
		text, tag, _ := strings.Cut(text, language.comment()+" @")
		if added, ok := strings.CutPrefix(tag, Fix+" "); ok {
			text, tag = text+added, Fix
		}
		text, tag = strings.TrimRight(text, " \t\r\n"), strings.TrimRight(tag, "\r\n")
		if tag == "fold" || tag == "show" {
			folded = tag == "fold"
			continue
		}
		l.Lines = append(l.Lines, Line{text, tag, folded, scan(text, language)})
	}
	// A blank line next to a fold belongs to it.
	for i := len(l.Lines) - 2; i >= 0; i-- {
		if l.Lines[i].Text == "" && l.Lines[i+1].Folded {
			l.Lines[i].Folded = true
		}
	}
	return l
}

// Text is the whole program, ready to submit.
func (l Listing) Text() string {
	var b strings.Builder
	for _, line := range l.Lines {
		b.WriteString(line.Text)
		b.WriteByte('\n')
	}
	return b.String()
}
