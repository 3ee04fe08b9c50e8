// Package bomb is the bomb puzzle's pictures and words.
package bomb

import (
	"embed"

	"github.com/digitlab/digitlab/app/classroom/worksheet"
	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/puzzles"
	"github.com/digitlab/digitlab/app/puzzles/bomb/mistakes"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/predict"
	"github.com/digitlab/digitlab/solvers/bomb"
)

//go:embed listings
var listings embed.FS

// Puzzle is all that the site knows of the puzzle.
var Puzzle = &puzzles.Puzzle{
	Puzzle: &about, Course: course, Parts: exploreParts, Mistakes: mistakes.Catalog, Bench: bugBench, Games: games, Judges: probeJudges, Output: &output,
	Quiz:      &predict.Quiz{Questions: questions, Another: anotherInput, FieldSpoils: true},
	Card:      &homeCard,
	Exercises: &worksheet.Exercises{Puzzle: &about, Pick: pickExercise, Own: ownExercise, Make: makeExercise},
}

var solver = lab.Solver[*run]{Solve: func(input link.State) (*run, error) {
	display, notices, err := readInput(input)
	if err != nil {
		return nil, err
	}
	return &run{trace: bomb.NewTrace(display), notice: explain.Notices(notices)}, nil
}}

func code(digits string) func() link.State {
	return func() link.State { return link.Of("code", digits) }
}

var about = lab.Puzzle{
	Path: "bomb/",
	Name: say.Text{EN: "Bomb", KO: "폭탄 해체"},
	Question: say.Text{
		EN: "Cut the wire only if the display is a multiple of 6.",
		KO: "화면의 수가 6의 배수일 때만 전선을 자르세요.",
	},
	SearchName: "백준 9242번: 폭탄 해체",
	AlsoKnown:  "Kattis timebomb",
	Statement: lab.Statement{
		Task: say.Text{
			EN: "A bomb's display draws each digit in 5 rows of 3 cells, and some of its glyphs may be broken. The wire is safe to cut only if every glyph is exactly one of the ten digits and the number is a multiple of 6. Leading zeros are allowed, and 0 is a multiple of 6.",
			KO: "폭탄의 화면은 숫자 하나를 5행 3열의 칸으로 그리는데, 깨진 자리가 있을 수도 있습니다. 모든 자리가 0부터 9까지의 모양과 정확히 같고 그 수가 6의 배수일 때만 전선을 안전하게 자를 수 있습니다. 수는 0으로 시작해도 되고, 0도 6의 배수입니다.",
		},
		Input: say.Text{
			EN: "Five rows of stars and spaces that show 2 to 8 glyphs, with one blank column between neighbours. This page takes 1 to 64.",
			KO: "2~8자리 수를 별과 공백으로 그린 다섯 줄이 주어집니다. 자리 사이는 한 열씩 비어 있습니다. 이 페이지에서는 1~64자리를 넣을 수 있습니다.",
		},
		Output: say.Text{
			EN: "<code>BEER!!</> if the wire is safe to cut, and <code>BOOM!!</> if it is not.",
			KO: "전선을 잘라도 되면 <code>BEER!!</>, 그렇지 않으면 <code>BOOM!!</>을 출력합니다.",
		},
		SampleInput:  "  * * * *** ***\n  * * *   * * *\n  * *** *** ***\n  *   * *   * *\n  *   * *** ***",
		SampleOutput: "BEER!!",
	},
	Field:     say.Text{EN: "The display's digits, with ? for a broken glyph", KO: "화면의 숫자 (깨진 자리는 ?)"},
	InputKeys: []string{"code", "cells"},
	Default:   link.Of("code", "1428"),
	Examples: []lab.Example{
		{
			Name:   say.Text{EN: "safe", KO: "안전"},
			Lesson: say.Text{EN: "The remainder ends at 0.", KO: "나머지가 0으로 끝납니다."},
			Input:  code("1428"),
		}, {
			Name:   say.Text{EN: "ends in 6", KO: "6으로 끝남"},
			Lesson: say.Text{EN: "The last digit alone is not enough.", KO: "끝자리만 보아서는 알 수 없습니다."},
			Input:  code("2026"),
		}, {
			Name:   say.Text{EN: "broken glyph", KO: "깨진 자리"},
			Lesson: say.Text{EN: "One missing cell is enough for BOOM!!", KO: "한 칸만 꺼져도 BOOM!!입니다."},
			Input: func() link.State {
				return inputOf(bomb.Display{bomb.GlyphOf(1), bomb.GlyphOf(4), bomb.GlyphOf(2).ToggleCell(13), bomb.GlyphOf(8)})
			},
		}, {
			Name:   say.Text{EN: "leading zeros", KO: "0으로 시작"},
			Lesson: say.Text{EN: "Zeros in front change nothing.", KO: "앞에 붙은 0은 결과와 상관없습니다."},
			Input:  code("0078"),
		}, {
			Name:   say.Text{EN: "8 glyphs", KO: "8자리"},
			Lesson: say.Text{EN: "Even the judge's longest input needs only a remainder.", KO: "가장 긴 채점 입력도 나머지 하나면 충분합니다."},
			Input:  code("97530864"),
		},
	},
	StepsTell: true,
	Spec:      spec, Open: open, Typist: typist, Thumbnail: thumbnail,
	Listings: listings,
}
