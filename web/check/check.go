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
	"github.com/digitlab/digitlab/app/views/diagnosis"
)

//go:embed check.py
var runner string

// Downloads returns the files by their paths in the site. Given the site's address, check.py ends in a
// link, and otherwise in a code to paste.
func Downloads(site string) (map[string][]byte, error) {
	files := map[string][]byte{}
	var packs, causes []string
	for _, puzzle := range pages.Puzzles {
		if puzzle.Probes == nil {
			continue
		}
		name, kit := puzzle.Key(), puzzle.Probes()
		archive, err := zipOf(name, kit)
		if err != nil {
			return nil, err
		}
		files[diagnosis.PackFile(puzzle.Puzzle)] = archive
		packs = append(packs, quote(name)+": "+packOf(kit))
	}
	for _, cause := range probe.Causes {
		var signs []string
		for _, sign := range cause.Signs {
			signs = append(signs, quote(sign))
		}
		causes = append(causes, fmt.Sprintf("[%d, [%s]]", cause.Status, strings.Join(signs, ", ")))
	}
	data := fmt.Sprintf(`r"""{"site": %s, "opening": %d, "kept": %d, "causes": [%s], "packs": {%s}}"""`,
		quote(site), probe.Opening, probe.KeptEnds, lines(causes), lines(packs))
	files[diagnosis.RunnerFile] = []byte(strings.Replace(runner, `r"""{}"""`, data, 1))
	return files, nil
}

func packOf(kit *probe.Kit) string {
	pairs := func(inputs []string) (all []string) {
		for _, input := range inputs {
			all = append(all, "["+quote(input)+", "+quote(kit.Answer(input))+"]")
		}
		return all
	}
	var files []string
	for _, input := range kit.Pack {
		files = append(files, "["+strings.Join(pairs(kit.Cases(input)), ", ")+"]")
	}
	return fmt.Sprintf(`{"prefix": "%c%d", "prefixes": %d, "probes": [%s], "files": [%s]}`,
		kit.Catalog.Letter, probe.Version, kit.Prefixes, lines(pairs(slices.Concat(kit.Probes, kit.Ladder))), lines(files))
}

func lines(items []string) string { return "\n" + strings.Join(items, ",\n") + "\n" }

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always can be
	return string(quoted)
}

// zipOf returns the pack as 001.in, 001.out and so on, in a folder named after the puzzle.
func zipOf(puzzle string, kit *probe.Kit) ([]byte, error) {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	// One date for every build keeps builds reproducible.
	date := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	for i, input := range kit.Pack {
		for _, file := range [][2]string{{"in", input}, {"out", kit.Answer(input)}} {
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
