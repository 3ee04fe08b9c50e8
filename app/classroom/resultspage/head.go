package resultspage

import (
	"strconv"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

func (p *Page) head() *ui.Node {
	s := &p.shown
	hide := func() {
		p.show(s.Group)
		p.shell.Replace(p.shell.State().WithChoice("names", "0", s.nameless))
	}
	count := say.Text{EN: "{0} {0|student|students}, {1} {1|hand-in|hand-ins}", KO: "학생 {0}명 · 제출 {1}건"}.With(say.N(len(s.Students)), say.N(len(s.Entries())))
	return ui.Div("results-head",
		p.chooser(),
		ui.P("soft small", count).Test("results-count"),
		ui.Div("row",
			widget.Switch(say.Text{EN: "Hide names", KO: "이름 가리기"}, s.nameless, hide).Test("results-hide"),
			ui.Button("button", func() { p.askRoster(s.roster.String()) }, ui.Say(rosterWord)).Test("results-roster"),
			ui.Button("button", p.saveCSV, ui.Text("CSV")).Test("results-csv"),
			widget.Menu("",
				widget.MenuButton("button", ui.Say(say.Text{EN: "More", KO: "더 보기"}), ui.Icon(ui.Down)).Test("results-menu"),
				ui.Div("menu-group", p.keepingButtons("menu-item")...),
				widget.MenuItem(renameWords, p.askClass).Test("results-rename"),
				onceButton("menu-item", say.Text{EN: "Delete the table", KO: "표 삭제"}, func() { p.delete(s.Entries()...) }).Test("results-delete"),
			),
		),
	)
}

// chooser is the table's title, and a list of the tables when there are several.
func (p *Page) chooser() *ui.Node {
	s := &p.shown
	if len(s.tables) == 1 {
		return ui.El("h2", "", ui.Text(s.titles[0])).Test("results-title")
	}
	list := ui.El("select", "field").Label(say.Text{EN: "Lesson and class", KO: "수업과 반"}).Test("results-title")
	for i, title := range s.titles {
		list.Add(ui.El("option", "", ui.Text(title)).Attr("value", say.N(i)))
	}
	return list.Field("results-tables", say.N(s.index), func(value string) {
		if i, err := strconv.Atoi(value); err == nil && i < len(s.tables) {
			p.show(s.tables[i].Group)
		}
	})
}

var (
	renameWords = say.Text{EN: "Name the class", KO: "반 이름 바꾸기"}
	saveWord    = say.Text{EN: "Save", KO: "저장"}
)

func (p *Page) askClass() {
	table, class := p.shown.Table, p.shown.Class
	p.shell.FocusSoon("#class-name")
	p.shell.Overlay().OpenDialog(renameWords, func() *ui.Node {
		return ui.El("form", "stack",
			ui.P("soft", say.Text{EN: "Tables of one lesson with the same class become one.", KO: "같은 수업에서 반 이름이 같은 표는 하나로 합쳐집니다."}),
			ui.Div("row",
				ui.Input("field").Label(stops.ClassWord).Attr("maxlength", say.N(handin.MaxName)).Field("class-name", class, func(text string) { class = text }).Test("class-name"),
				ui.El("button", "button primary", ui.Say(saveWord)).Attr("type", "submit").Test("class-save"),
			),
		).On("submit", func(e browser.Event) {
			e.PreventDefault()
			class = handin.Tidy(class)
			p.edit(say.Text{EN: "Renamed the class.", KO: "반 이름을 바꿨습니다."}, func() { p.results.Rename(table, class) })
			p.show(results.Group{Lesson: table.Lesson, Class: class})
		})
	})
}
