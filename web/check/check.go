// Package check writes what a learner downloads to test a program of their own: the runner, check.py,
// and each puzzle's test pack as a zip.
package check

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/digitlab/digitlab/solvers/fault"
)

// Puzzle is a puzzle's tests, under the name that its page has.
type Puzzle struct {
	Name string
	*fault.Catalog
}

//go:embed check.py
var runner string

const noData = `{"site": "", "packs": {}}`

// Script returns check.py with the packs inside. Given the site's address, it ends in a link, and
// otherwise in a code to paste.
func Script(site string, puzzles []Puzzle) []byte {
	var packs []string
	for _, p := range puzzles {
		var tricky, files []string
		for _, input := range p.Tricky {
			tricky = append(tricky, p.pair(input))
		}
		for _, file := range p.Pack() {
			var pairs []string
			for _, input := range file {
				pairs = append(pairs, p.pair(input))
			}
			files = append(files, "["+strings.Join(pairs, ", ")+"]")
		}
		packs = append(packs, fmt.Sprintf(`%s: {"prefix": "%c%d", "tricky": [%s], "files": [%s]}`,
			quote(p.Name), p.Letter, fault.Version, lines(tricky), lines(files)))
	}
	data := fmt.Sprintf(`{"site": %s, "packs": {%s}}`, quote(site), lines(packs))
	return []byte(strings.Replace(runner, noData, data, 1))
}

func (p Puzzle) pair(input string) string {
	return "[" + quote(input) + ", " + quote(p.Right(input).Output) + "]"
}

func lines(items []string) string { return "\n" + strings.Join(items, ",\n") + "\n" }

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always can be
	return string(quoted)
}

// File returns one test file as the judge would hold it, and its right output.
func (p Puzzle) File(inputs []string) (in, out string) {
	for _, input := range inputs {
		in += input + "\n"
		out += p.Right(input).Output + "\n"
	}
	return in, out
}

// Zip returns the pack as 001.in, 001.out and so on, in a folder named after the puzzle.
func (p Puzzle) Zip() ([]byte, error) {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	// One date for every build keeps builds reproducible.
	date := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	for i, inputs := range p.Pack() {
		in, out := p.File(inputs)
		for _, file := range [][2]string{{"in", in}, {"out", out}} {
			name := fmt.Sprintf("%s/%03d.%s", p.Name, i+1, file[0])
			w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: date})
			if err != nil {
				return nil, err
			}
			if _, err := io.WriteString(w, file[1]); err != nil {
				return nil, err
			}
		}
	}
	err := archive.Close()
	return b.Bytes(), err
}
