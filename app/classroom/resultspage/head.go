package resultspage

import (
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

var (
	renameWords = say.Text{EN: "Name the class", KO: "반 이름 바꾸기"}
	saveWord    = say.Text{EN: "Save", KO: "저장"}
)

func (t *table) head() *ui.Node {
	hide := func() {
		t.show(t.Group)
		t.shell.Replace(t.shell.State().WithChoice("names", "0", t.nameless))
	}
	count := say.Text{EN: "{0} {0|student|students}, {1} {1|hand-in|hand-ins}", KO: "학생 {0}명 · 제출 {1}건"}.With(say.N(len(t.rows)), say.N(len(t.Entries())))
	return ui.Div("results-head",
		t.chooser().Test("results-title"),
		ui.P("soft small", count).Test("results-count"),
		ui.Div("row",
			widget.Switch(say.Text{EN: "Hide names", KO: "이름 가리기"}, t.nameless, hide).Test("results-hide"),
			ui.Button("button", func() { t.askRoster(t.roster.String()) }, ui.Say(rosterWord)).Test("results-roster"),
			ui.Button("button", t.saveCSV, ui.Text("CSV")).Test("results-csv"),
			widget.Menu("",
				widget.MenuButton("button", ui.Say(say.Text{EN: "More", KO: "더 보기"}), ui.Icon(ui.Down)).Test("results-menu"),
				ui.Div("menu-group", t.keepingButtons("menu-item")...),
				widget.MenuItem(renameWords, t.askClass).Test("results-rename"),
				t.deleteButton("menu-item", say.Text{EN: "Delete the table", KO: "표 삭제"}, t.Entries()...).Test("results-delete"),
			),
		),
	)
}

// chooser is the table's title, and a list of the tables when there are several.
func (t *table) chooser() *ui.Node {
	if len(t.all) == 1 {
		return ui.El("h2", "", ui.Text(t.titles[0]))
	}
	list, groups := ui.El("select", "field").Label(say.Text{EN: "Lesson and class", KO: "수업과 반"}), map[string]results.Group{}
	for i, other := range t.all {
		groups[say.N(i)] = other.Group
		list.Add(ui.Option(say.N(i), ui.Text(t.titles[i])))
	}
	return list.Field("results-tables", say.N(t.index), func(index string) { t.show(groups[index]) })
}

func (t *table) askClass() {
	class := t.Class
	rename := func() {
		t.edit(say.Text{EN: "Renamed the class.", KO: "반 이름을 바꿨습니다."}, func() { t.results.Rename(t.Table, handin.Tidy(class)) })
		t.show(results.Group{Lesson: t.Lesson, Class: handin.Tidy(class)})
	}
	t.shell.FocusSoon("#class-name")
	t.shell.Overlay().OpenDialog(renameWords, func() *ui.Node {
		return ui.Form("stack", rename,
			ui.P("soft", say.Text{EN: "Tables of one lesson with the same class become one.", KO: "같은 수업에서 반 이름이 같은 표는 하나로 합쳐집니다."}),
			ui.Div("row",
				stops.NameField("class-name", class, func(name string) { class = name }).Label(stops.ClassWord),
				ui.Submit("button primary", saveWord).Test("class-save"),
			),
		)
	})
}
