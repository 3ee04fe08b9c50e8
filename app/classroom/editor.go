package classroom

import (
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/qrcode"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/share"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// editor is where the teacher orders the stops, writes the prompts and gets the link.
func (c *classroom) editor(p lab.Shell) *ui.Node {
	d := &c.draft
	card := ui.El("section", "card padded stack editor",
		ui.Div("editor-head",
			ui.El("h2", "", ui.Say(say.Text{EN: "Your lesson", KO: "내 수업안"})).Attr("id", "draft-heading").Attr("tabindex", "-1"),
			d.undoOrClear(),
		),
		ui.If(!d.trouble.IsZero(), ui.P("notice", d.trouble).Attr("role", "status").Test("draft-trouble")),
	)
	if len(d.Stops) == 0 {
		return card.Add(ui.Div("row", ui.P("soft", say.Text{
			EN: "Set up any view of a puzzle and press <b>Add to lesson</>. Each press adds a stop here.",
			KO: "퍼즐에서 원하는 화면을 만든 뒤 <b>수업안에 담기</>를 누르세요. 누를 때마다 활동이 하나씩 담깁니다.",
		}), puzzleLinks(p)))
	}
	stops := ui.El("ol", "editor-stops")
	for i := range d.Stops {
		stops.Add(d.stopRow(p, i))
	}
	title := say.Text{EN: "Title of the lesson", KO: "수업 제목"}
	return card.Add(
		ui.El("input", "field editor-title").Attr("type", "text").Label(title).AttrSay("placeholder", title).Test("draft-title").
			Field("draft-title", d.Title, func(text string) { d.set(lesson.Lesson{Title: text, Stops: d.Stops}) }),
		stops,
		ui.Div("row", ui.P("soft small", say.Text{EN: "Add more stops from:", KO: "활동 더 담기:"}), puzzleLinks(p)),
		d.linkRow(p),
	)
}

func puzzleLinks(p lab.Shell) *ui.Node {
	links := ui.Div("chips")
	for _, puzzle := range p.Site().Puzzles {
		links.Add(lab.Link(p, "chip", puzzle.About().Path, link.State{}, ui.Say(puzzle.About().Name)))
	}
	return links
}

func (d *draft) undoOrClear() *ui.Node {
	if before := d.undo; before != nil {
		return ui.Button("button", func() { d.set(*before) }, ui.Say(say.Text{EN: "Undo", KO: "되돌리기"})).Test("draft-undo")
	}
	return ui.If(len(d.Stops) > 0,
		ui.Button("button quiet", func() { d.shrink(lesson.Lesson{}) }, ui.Say(say.Text{EN: "Clear", KO: "모두 지우기"})).Test("draft-clear"))
}

func (d *draft) stopRow(p lab.Shell, i int) *ui.Node {
	stop, view, n := d.Stops[i], viewOf(p, d.Stops[i]), say.N(i+1)
	write := func(text string) {
		stop.Prompt = text
		d.set(d.Splice(i, 1, stop))
	}
	cover := func() {
		stop.State = stop.State.WithFlag("hide", !stop.State.Flag("hide"))
		puzzle := p.Site().PuzzleAt(stop.Path)
		run, err := puzzle.Open(puzzle.About().InputIn(stop.State))
		if stop.State.Flag("hide") && err == nil && link.Read(stop.State).Position("step", run.Last()) == run.Last() {
			stop.State = stop.State.AtStep(run.Last() - 1) // the last step shows the answer
		}
		d.set(d.Splice(i, 1, stop))
	}
	mover := func(name string, to int, icon ui.Shape, tip say.Text) *ui.Node {
		move := func() {
			d.set(d.Splice(i, 1).Splice(to, 0, d.Stops[i]))
			p.FocusSoon("#" + name + say.N(to+1))
		}
		return ui.Button("button icon-only quiet", move, ui.Icon(icon)).Tip(tip.With(n)).Disabled(to < 0 || to >= len(d.Stops)).Attr("id", name+n).Test(name + n)
	}
	remove := func() {
		d.shrink(d.Splice(i, 1))
		p.FocusSoon(".editor-head .button")
	}
	return ui.El("li", "editor-stop",
		number(i),
		ui.Div("editor-place",
			lab.Link(p, "", stop.Path, stop.State, ui.Text(describe(p, stop))).Test("place-"+n),
			ui.If(view.Lead.IsZero() && !view.Asks,
				widget.Switch(say.Text{EN: "Cover the answer", KO: "정답 가리기"}, stop.State.Flag("hide"), cover).Test("cover-"+n)),
		),
		ui.Div("editor-tools",
			mover("up-", i-1, ui.Up, say.Text{EN: "Move stop {0} up", KO: "활동 {0} 위로"}),
			mover("down-", i+1, ui.Down, say.Text{EN: "Move stop {0} down", KO: "활동 {0} 아래로"}),
			ui.Button("button icon-only quiet", remove, ui.Icon(ui.Close)).Tip(say.Text{EN: "Remove stop {0}", KO: "활동 {0} 빼기"}.With(n)).Test("remove-"+n),
		),
		ui.El("textarea", "field").Attr("rows", "2").Field("prompt-"+n, stop.Prompt, write).Test("prompt-"+n).
			Label(say.Text{EN: "Prompt for stop {0}", KO: "활동 {0}의 질문"}.With(n)).
			AttrSay("placeholder", say.Text{EN: "What should students do or notice here?", KO: "여기서 학생이 무엇을 해 보고 알아내면 좋을까요?"}),
	)
}

func (d *draft) linkRow(p lab.Shell) *ui.Node {
	packed, err := d.Pack()
	if err != nil {
		return ui.P("error", tooBig()).Attr("role", "alert").Test("error")
	}
	url := lessonURL(p, packed)
	remark := say.Text{
		EN: "The link holds the whole lesson. After a change, send it again.",
		KO: "링크에 수업안 전체가 들어 있습니다. 고친 뒤에는 링크를 다시 보내세요.",
	}
	if len(url) > qrcode.MaxLength {
		remark = say.Text{
			EN: "The link is too long for a QR code. Send it as text, or shorten the prompts and inputs.",
			KO: "링크가 길어서 QR 코드에 담을 수 없습니다. 링크를 그대로 보내거나 질문과 입력을 줄이세요.",
		}
	}
	return ui.Div("row editor-link",
		ui.Button("button primary", func() { show(p, link.Of(lessonKey, packed)) }, ui.Icon(ui.QRCode), ui.Say(openWords)).Test("draft-open"),
		ui.Button("button", func() { share.CopyLink(p, url) }, ui.Say(say.Text{EN: "Copy the link", KO: "링크 복사"})).Test("draft-copy"),
		ui.P("soft small", remark).Test("draft-remark"),
	)
}
