package watch

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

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
		ui.Component(&codeHead{session: s, Lang: s.host.Lang(), Language: s.listing.Language, ByLine: s.byLine(), Unfolded: s.unfolded}),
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

// codeHead is a component so that a step does not draw it again.
type codeHead struct {
	app.Compo
	renderer ui.Renderer
	session  *session

	Lang     say.Lang
	Language listing.Language
	ByLine   bool
	Unfolded bool
}

func (c *codeHead) Render() app.UI { return c.renderer.Render(c.Draw(), c.Lang) }

func (c *codeHead) Draw() *ui.Node {
	host, languages := c.session.host, ui.Div("menu-group")
	for i, language := range listing.Languages {
		choose := func() { host.Replace(host.State().WithChoice("src", string(language), i == 0)) }
		languages.Add(widget.MenuItem(say.Same(language.Name()), choose).Pressed(language == c.Language).Test("src-" + string(language)))
	}
	copyAll := func() { host.Overlay().CopyListing(c.session.listing) }
	return ui.Div("code-head",
		widget.Menu("code-menu",
			widget.MenuButton("", ui.Text(c.Language.Name()), ui.Icon(ui.Down)).Test("languages"),
			languages,
			widget.MenuItem(widget.FoldWords(c.Unfolded), func() { c.session.unfolded = !c.Unfolded }).Test("fold"),
			widget.MenuItem(say.Text{EN: "Copy the program", KO: "전체 코드 복사"}, copyAll).Test("copy-code"),
		),
		widget.Switch(linesWords, c.ByLine, c.session.toggleLines).Test("lines"),
	)
}
