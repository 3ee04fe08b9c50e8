// Package decode is the decode puzzle's pictures and words.
package decode

import (
	"embed"
	"strings"
	"sync"

	"github.com/digitlab/digitlab/app/classroom/worksheet"
	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/home"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/puzzles"
	"github.com/digitlab/digitlab/app/puzzles/decode/mistakes"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/predict"
	"github.com/digitlab/digitlab/solvers/decode"
)

//go:embed listings
var listings embed.FS

// Puzzle is all that the site knows of the puzzle.
var Puzzle = &puzzles.Puzzle{
	Puzzle: &about, Course: course, Parts: exploreParts, Mistakes: mistakes.Catalog, Bench: bugBench, Games: games, Judges: probeJudges, Output: &output,
	Quiz: &predict.Quiz{Questions: questions, Another: anotherInput},
	Card: &home.Card{
		Puzzle: &about, Input: inputOf("25114"), Shown: "2 5 1 1 4",
		Question: say.Text{EN: "A is 1 and Z is 26. How many words is this?", KO: "A는 1, Z는 26입니다. 몇 가지로 읽힐까요?"},
	},
	Exercises: &worksheet.Exercises{Puzzle: &about, Pick: pickExercise, Own: ownExercise, Make: makeExercise},
}

var solver = lab.Solver[*run]{Solve: func(input link.State) (*run, error) {
	code, notices, err := decode.Parse(input.Get("code"))
	if err != nil {
		return nil, err
	}
	r := &run{trace: decode.NewTrace(code), exact: input.Flag("exact"), notice: explain.Notices(notices)}
	r.strip = sync.OnceValues(r.stripPaths)
	return r, nil
}}

func inputOf(code string) link.State { return link.Of("code", code) }

func repeated(digits string, times int) func() link.State {
	return func() link.State { return inputOf(strings.Repeat(digits, times)) }
}

var about = lab.Puzzle{
	Path: "decode/",
	Name: say.Text{EN: "Decode", KO: "암호코드"},
	Question: say.Text{
		EN: "With A = 1 … Z = 26, how many words could these digits be?",
		KO: "A = 1, …, Z = 26일 때 이 암호로 몇 가지 단어를 만들 수 있을까요?",
	},
	SearchName: "백준 2011번: 암호코드",
	AlsoKnown:  "LeetCode 91, SPOJ ACODE",
	Statement: lab.Statement{
		Task: say.Text{
			EN: "A word was turned into digits by writing 1 for A, 2 for B, and so on up to 26 for Z, with nothing in between. The digits alone do not tell where one letter ends: 25114 may have been BEAN, YAN, or four other strings of letters. Any such string counts as a word. How many words could the code be?",
			KO: "A는 1, B는 2, …, Z는 26으로 바꾸고 사이를 띄우지 않고 이어 적어 암호를 만들었습니다. 숫자만 보아서는 글자의 경계를 알 수 없어서, 25114는 BEAN일 수도, YAN일 수도, 그 밖의 네 가지일 수도 있습니다. 이 암호가 나타낼 수 있는 단어의 경우의 수를 구하세요.",
		},
		Input: say.Text{
			EN: "One line of at most 5,000 digits. This page takes up to 100,000.",
			KO: "5,000자리 이하의 숫자 한 줄이 주어집니다. 이 페이지에서는 100,000자리까지 넣을 수 있습니다.",
		},
		Output: say.Text{
			EN: "The count modulo 1,000,000. It is 0 if no word gives the code.",
			KO: "경우의 수를 1,000,000으로 나눈 나머지를 출력합니다. 만들 수 있는 단어가 없으면 0을 출력합니다.",
		},
		SampleInput:  "25114",
		SampleOutput: "6",
	},
	Field:     say.Text{EN: "The code, in digits", KO: "암호 (숫자)"},
	InputKeys: []string{"code"},
	Default:   inputOf("25114"),
	Examples: []lab.Example{
		{
			Name:   say.Same("25114"),
			Lesson: say.Text{EN: "Some pairs are letters, and some are not.", KO: "두 자리가 글자가 될 때도 있고 안 될 때도 있습니다."},
			Input:  repeated("25114", 1),
		}, {
			Name:   say.Text{EN: "a zero", KO: "0이 있을 때"},
			Lesson: say.Text{EN: "A 0 must pair with the digit before it, so the count falls.", KO: "0은 앞 숫자와 묶여야 해서 경우의 수가 줄어듭니다."},
			Input:  repeated("121067", 1),
		}, {
			Name:   say.Text{EN: "a dead end", KO: "막다른 길"},
			Lesson: say.Text{EN: "One 30, and no word fits the code.", KO: "30이 한 번만 나와도 경우의 수는 0입니다."},
			Input:  repeated("123012", 1),
		}, {
			Name:   say.Text{EN: "Fibonacci", KO: "피보나치"},
			Lesson: say.Text{EN: "Where every pair is a letter, each cell is the sum of the two before it.", KO: "모든 두 자리가 글자가 되면 각 칸은 앞 두 칸의 합입니다."},
			Input:  repeated("1", 9),
		}, {
			Name:   say.Text{EN: "5,000 digits", KO: "5,000자리"},
			Lesson: say.Text{EN: "The judge's longest input, where the modulus matters.", KO: "가장 긴 채점 입력입니다. 나머지 연산이 꼭 필요합니다."},
			Input:  repeated("25114"+strings.Repeat("12", 60)+"2019"+strings.Repeat("937", 20)+strings.Repeat("1726", 15)+"8", 20),
		},
	},
	Spec: spec, Open: solver.Open, Thumbnail: thumbnail,
	Listings: listings,
}
