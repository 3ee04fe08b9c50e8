package bomb

import (
	"github.com/digitlab/digitlab/app/home"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/puzzles/bomb/practice"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/seeded"
	"github.com/digitlab/digitlab/solvers/bomb"
)

var homeCard = home.Card{
	Puzzle: &about, Deal: dailyBomb,
	Question: say.Text{
		EN: "It explodes unless it shows a multiple of 6. Switch one segment, then cut the wire.",
		KO: "6의 배수가 아니면 터집니다. 세그먼트 하나만 켜거나 끈 뒤 전선을 자르세요.",
	},
}

// dailyBomb is the challenge of level 1 whose seed is the day.
func dailyBomb(day int) home.Daily {
	c := practice.NewDefusal(1, uint64(day))
	daily := home.Daily{Name: say.Text{EN: "Today's bomb", KO: "오늘의 폭탄"}}
	if day == 0 {
		c.Start = make(bomb.Display, len(c.Start))
	} else {
		daily.Task = seeded.Pick{Level: 1, Seed: day, Version: 1}.In(link.Of("view", "challenges", "game", "flips"))
		daily.Shown = inputOf(c.Start).Merge(link.Of("view", "explore", "part", "flips"))
	}
	daily.Board = &defusal{Defusal: c, display: c.Start}
	return daily
}
