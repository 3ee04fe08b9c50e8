// Package repunit is the repunit puzzle's pictures and words.
package repunit

import (
	"embed"

	"github.com/digitlab/digitlab/app/classroom/worksheet"
	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/home"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/puzzles"
	"github.com/digitlab/digitlab/app/puzzles/repunit/mistakes"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/predict"
	"github.com/digitlab/digitlab/solvers/repunit"
)

//go:embed listings
var listings embed.FS

// Puzzle is all that the site knows of the puzzle.
var Puzzle = &puzzles.Puzzle{
	Puzzle: &about, Course: course, Parts: exploreParts, Mistakes: mistakes.Catalog, Games: games, Judges: probeJudges, Output: &output,
	Quiz: &predict.Quiz{Questions: questions, Another: anotherInput},
	Card: &home.Card{
		Puzzle: &about, Input: inputOf(13), Shown: "111…1 ÷ 13",
		Question: say.Text{EN: "How many ones until 13 divides it?", KO: "1을 몇 개 써야 13으로 나누어떨어질까요?"},
	},
	Exercises: &worksheet.Exercises{Puzzle: &about, Pick: pickExercise, Own: ownExercise, Make: makeExercise},
}

var solver = lab.Solver[*run]{Solve: func(input link.State) (*run, error) {
	n, notices, err := repunit.Parse(input.Get("n"))
	if err != nil {
		return nil, err
	}
	return &run{trace: repunit.NewTrace(n), notice: explain.Notices(notices)}, nil
}}

func thumbnail() *ui.Node { return walk{run: &run{trace: repunit.NewTrace(13)}, k: 5}.labelledCircle() }

func inputOf(n uint64) link.State { return link.Of("n", say.N(n)) }

func number(n uint64) func() link.State { return func() link.State { return inputOf(n) } }

var about = lab.Puzzle{
	Path: "repunit/",
	Name: say.Text{EN: "Repunit", KO: "레퓨닛"},
	Question: say.Text{
		EN: "Of 1, 11, 111, …, which is the first that n divides?",
		KO: "1을 몇 개 이어 써야 n으로 나누어떨어질까요?",
	},
	SearchName: "백준 4375번: 1",
	AlsoKnown:  "Kattis ones, LeetCode 1015, UVa 10127",
	Statement: lab.Statement{
		Task: say.Text{
			EN: "A repunit is a number written with ones only: 1, 11, 111 and so on. Any n that neither 2 nor 5 divides has a repunit among its multiples. Find how many digits the shortest one has.",
			KO: "1, 11, 111처럼 1만으로 적은 수를 레퓨닛이라고 합니다. n이 2의 배수도 5의 배수도 아니면 n의 배수 가운데 레퓨닛이 반드시 있습니다. 그중 가장 짧은 것이 몇 자리인지 구해 보세요.",
		},
		Input: say.Text{
			EN: "One n per line, from 1 to 10,000, until the input ends. This page takes any n below 2⁶⁴.",
			KO: "1 이상 10,000 이하의 n이 입력이 끝날 때까지 한 줄에 하나씩 주어집니다. 이 페이지에서는 2⁶⁴보다 작은 수를 모두 넣을 수 있습니다.",
		},
		Output: say.Text{
			EN: "The number of digits, on one line for each n. This page gives -1 where there is no such repunit.",
			KO: "n마다 자릿수를 한 줄씩 출력합니다. 그런 레퓨닛이 없을 때 이 페이지는 -1을 출력합니다.",
		},
		SampleInput:  "3\n7\n9901",
		SampleOutput: "3\n6\n12",
	},
	Field:     say.Text{EN: "The number n", KO: "수 n"},
	InputKeys: []string{"n"},
	Default:   inputOf(7),
	Examples: []lab.Example{
		{
			Name:   say.Same("7"),
			Lesson: say.Text{EN: "The walk visits every remainder but one.", KO: "하나만 빼고 모든 나머지를 지나갑니다."},
			Input:  number(7),
		}, {
			Name:   say.Same("13"),
			Lesson: say.Text{EN: "A larger n need not take longer.", KO: "n이 크다고 더 오래 걸리는 것은 아닙니다."},
			Input:  number(13),
		}, {
			Name:   say.Same("337"),
			Lesson: say.Text{EN: "Small remainders handle a repunit far too long for 64 bits.", KO: "64비트에 담을 수 없는 레퓨닛도 나머지만으로 다룹니다."},
			Input:  number(337),
		}, {
			Name:   say.Same("9901"),
			Lesson: say.Text{EN: "A large n with a short walk.", KO: "n은 크지만 금방 0이 나옵니다."},
			Input:  number(9901),
		}, {
			Name:   say.Text{EN: "never", KO: "답이 없을 때"},
			Lesson: say.Text{EN: "An even n: the walk is caught in a loop that misses 0.", KO: "n이 짝수이면 0 없이 같은 나머지만 되풀이됩니다."},
			Input:  number(14),
		}, {
			Name:   say.Text{EN: "19 digits", KO: "19자리"},
			Lesson: say.Text{EN: "A walk that no loop could finish.", KO: "반복문으로는 끝까지 갈 수 없는 길이입니다."},
			Input:  number(9_223_372_036_854_775_783),
		},
	},
	StepsTell: true,
	Spec:      spec, Open: solver.Open, Thumbnail: thumbnail,
	Listings: listings,
}
