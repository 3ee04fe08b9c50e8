package watch

import (
	"slices"
	"strconv"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

var linesWords = say.Text{EN: "Line by line", KO: "한 줄씩 보기"}

func (s *session) codePane(note say.Text) *ui.Node {
	beats := s.beats
	if s.beat > 0 {
		beats = beats[:s.beat]
	}
	// Line by line leaves the earlier beats dark, but in their places, by which the clock knows the last.
	lit := make([][]string, len(beats))
	for i, beat := range beats {
		if !s.byLine() || i == len(beats)-1 {
			lit[i] = beat.Lit
		}
	}
	variables := ui.El("dl", "variables").Test("variables")
	for _, variable := range beats[len(beats)-1].Variables {
		value := ui.El("dd", "enters", ui.Text(variable.Value)).Cue(settledAt(beats, variable))
		variables.Add(ui.Div("", ui.El("dt", "", ui.Text(variable.Name)), value))
	}
	return ui.El("section", "card code-pane",
		ui.Memo([3]string{string(s.listing.Language), s.host.State().Get("lines"), strconv.FormatBool(s.unfolded)}, s.codeHead),
		widget.ProgramInBeats(s.host.Lang(), s.listing, lit, s.unfolded),
		ui.Div("code-foot", variables, ui.If(!note.IsZero(), ui.P("code-note", note).Test("note"))),
	).Label(say.Text{EN: "Program", KO: "코드"})
}

// settledAt is the beat from which a variable has kept its value, and so may be shown while the beats play.
func settledAt(beats []lab.Beat, variable lab.Variable) int {
	beat := len(beats)
	for beat > 1 && slices.Contains(beats[beat-2].Variables, variable) {
		beat--
	}
	return beat
}

func (s *session) codeHead() *ui.Node {
	host, languages := s.host, ui.Div("menu-group")
	for i, language := range listing.Languages {
		choose := func() { host.Replace(host.State().WithChoice("src", string(language), i == 0)) }
		languages.Add(widget.MenuItem(say.Same(language.Name()), choose).Pressed(language == s.listing.Language).Test("src-" + string(language)))
	}
	copyAll := func() { host.Overlay().CopyListing(s.listing) }
	return ui.Div("code-head",
		widget.Menu("code-menu",
			widget.MenuButton("", ui.Text(s.listing.Language.Name()), ui.Icon(ui.Down)).Test("languages"),
			languages,
			widget.MenuItem(widget.FoldWords(s.unfolded), func() { s.unfolded = !s.unfolded }).Test("fold"),
			widget.MenuItem(say.Text{EN: "Copy the program", KO: "전체 코드 복사"}, copyAll).Test("copy-code"),
		),
		widget.Switch(linesWords, s.byLine(), s.toggleLines).Test("lines"),
	)
}
