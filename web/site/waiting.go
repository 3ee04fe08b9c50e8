package site

import (
	"strings"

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

// waitingCardAt returns nil for a page that is no puzzle. It draws each view to see whether that
// shows the input, so the card never gives away what the app would cover.
func waitingCardAt(path string) *waitingCard {
	site := pages.Site()
	for _, route := range site.Puzzles() {
		puzzle := route.Puzzle
		about := puzzle
		if about.Path != path {
			continue
		}
		card := &waitingCard{Name: byLanguage(about.Name), Question: byLanguage(about.Question), InputKey: about.InputKeys[0]}
		for _, key := range link.Keys {
			if key.Scope != link.Lesson {
				card.Keys = append(card.Keys, key.Name)
			}
		}
		views := []string{""}
		for _, view := range route.Views {
			views = append(views, view.Key)
		}
		for _, view := range views {
			for _, hide := range []string{"", "1"} {
				if strings.Contains(pages.Render(path, link.Of("view", view, "hide", hide), say.EN), `data-testid="input"`) {
					card.Showing = append(card.Showing, view+","+hide)
				}
			}
		}
		return card
	}
	return nil
}
