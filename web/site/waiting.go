package site

import (
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/say"
)

// waitingCard is what a puzzle's page can show of a link before the app has started.
type waitingCard struct {
	Name     map[say.Lang]string `json:"name"`
	Question map[say.Lang]string `json:"question"`
	InputKey string              `json:"inputKey"`
	// The input is shown if the link has only these keys, and its view and hide are among Showing.
	Keys    []string `json:"keys"`
	Showing []string `json:"showing"` // such as "explore,1"
}

// waitingCardOf returns nil for a page that is no puzzle. It draws each view to see whether that
// shows the input, so the card never gives away what the app would cover.
func waitingCardOf(page pages.Page) *waitingCard {
	puzzle := page.Puzzle
	if puzzle == nil {
		return nil
	}
	card := &waitingCard{Name: byLanguage(puzzle.Name), Question: byLanguage(puzzle.Question), InputKey: puzzle.InputKeys[0]}
	for _, key := range link.Keys {
		if key.Scope != link.Lesson {
			card.Keys = append(card.Keys, key.Name)
		}
	}
	for _, view := range append([]lab.View{{Key: ""}}, page.Views...) {
		for _, hide := range []string{"", "1"} {
			if strings.Contains(pages.Render(page.Path, link.Of("view", view.Key, "hide", hide), say.EN), `data-testid="input"`) {
				card.Showing = append(card.Showing, view.Key+","+hide)
			}
		}
	}
	return card
}
