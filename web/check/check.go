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
	"slices"
	"strings"
	"time"

	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/views/diagnosis"
)

//go:embed check.py
var runner string

// data is what the build tells check.py. Its Data class describes the fields.
type data struct {
	Site    string            `json:"site"`
	Opening int               `json:"opening"`
	Kept    int               `json:"kept"`
	Causes  []cause           `json:"causes"`
	Packs   map[string][]pack `json:"packs"`
}

type cause struct {
	Status int      `json:"status"`
	Signs  []string `json:"signs"`
}

type pack struct {
	Prefix   string   `json:"prefix"`
	Judge    string   `json:"judge"`
	Method   string   `json:"method"`
	Many     bool     `json:"many"`
	End      string   `json:"end"`
	Sign     string   `json:"sign"`
	Prefixes int      `json:"prefixes"`
	Tests    []string `json:"tests"`
	Probes   []string `json:"probes"`
	Spare    []string `json:"spare"`
}

// Downloads returns the files by their paths in the site. Given the site's address, check.py knows
// where its link leads without being told.
func Downloads(site string) (map[string][]byte, error) {
	files := map[string][]byte{}
	told := data{Site: site, Opening: probe.Opening, Kept: probe.KeptEnds, Packs: map[string][]pack{}}
	for _, puzzle := range pages.Puzzles {
		if puzzle.Judges == nil {
			continue
		}
		archive, err := zipOf(puzzle.Key(), puzzle.Judges()[0])
		if err != nil {
			return nil, err
		}
		files[diagnosis.PackFile(puzzle.Puzzle)] = archive
		for _, j := range puzzle.Judges() {
			told.Packs[puzzle.Key()] = append(told.Packs[puzzle.Key()], packOf(j))
		}
	}
	for fault, signs := range run.Signs {
		if status := probe.CrashStatus(run.Fault(fault)); status >= 0 && signs != nil {
			told.Causes = append(told.Causes, cause{status, signs})
		}
	}
	text, err := json.MarshalIndent(told, "", "") // a line for each run spares editors
	files[diagnosis.RunnerFile] = []byte(strings.Replace(runner, `r"""{}"""`, `r"""`+string(text)+`"""`, 1))
	return files, err
}

func packOf(j *probe.Judge) pack {
	return pack{
		Prefix: fmt.Sprintf("%c%d", j.Letter, probe.Version), Judge: j.Key, Method: j.Method,
		Many: j.ManyCases, End: j.End, Sign: j.Sign(), Prefixes: j.Prefixes,
		Tests: j.Tests, Probes: slices.Concat(j.Quick, j.Ladder, j.SmallFiles()), Spare: j.Spare(),
	}
}

// zipOf returns the pack as 001.in, 001.out and so on, in a folder named after the puzzle.
func zipOf(puzzle string, j *probe.Judge) ([]byte, error) {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	// One date for every build keeps builds reproducible.
	date := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	for i, input := range j.Tests {
		for _, file := range [][2]string{{"in", input}, {"out", j.Output(input)}} {
			name := fmt.Sprintf("%s/%03d.%s", puzzle, i+1, file[0])
			w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: date})
			if err != nil {
				return nil, err
			}
			if _, err := io.WriteString(w, file[1]+"\n"); err != nil {
				return nil, err
			}
		}
	}
	err := archive.Close()
	return b.Bytes(), err
}
