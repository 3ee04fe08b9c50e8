package bomb

import (
	"cmp"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/solvers/bomb"
	"github.com/digitlab/digitlab/solvers/paste"
)

func readInput(input link.State) (bomb.Display, []paste.Notice, error) {
	if input.Has("cells") {
		display, err := bomb.ParseHex(input.Get("cells"))
		return display, nil, err
	}
	return bomb.Parse(input.Get("code"))
}

// inputOf names a display by its digits where those say it all, and otherwise by its cells.
func inputOf(display bomb.Display) link.State {
	if digits := display.Digits(); !strings.Contains(digits, "?") {
		return link.Of("code", digits)
	}
	return link.Of("cells", display.Hex())
}

var typist = &lab.Typist{Text: fieldText, Typed: typedInput, TakesWhole: isStarText}

// lastGood gives each "?" its pattern back after a slip of the keyboard.
var lastGood atomic.Pointer[bomb.Display]

func open(input link.State) (lab.Run, error) {
	opened, err := solver.Open(input)
	if err == nil {
		lastGood.Store(&solver.Of(input).trace.Display)
	}
	return opened, err
}

func fieldText(input link.State) string {
	if !input.Has("cells") {
		return input.Get("code")
	}
	if display, _, err := readInput(input); err == nil {
		return display.Digits()
	}
	return input.Get("cells")
}

// typedInput turns star text into digits, and leaves any other text as it was typed.
func typedInput(text string) (link.State, lab.Repair) {
	display, notices, err := bomb.Parse(text)
	repair := lab.Repair{Words: explain.Notices(notices)}
	for _, notice := range notices {
		if notice.Kind == paste.OtherAlignment || notice.Kind == paste.AlsoFits {
			repair.Other = link.Of("code", notice.Text)
		}
	}
	if err == nil && isStarText(text) {
		return inputOf(display), repair
	}
	if kept := display.KeepBroken(*cmp.Or(lastGood.Load(), &display)); err == nil && !slices.Equal(kept, display) {
		return inputOf(kept), repair
	}
	return link.State{}.WithText("code", text), lab.Repair{}
}

func isStarText(pasted string) bool { return strings.ContainsAny(pasted, "*＊") }
