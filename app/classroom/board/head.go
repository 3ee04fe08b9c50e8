package board

import (
	"slices"
	"strconv"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

func (b *Board) head() *ui.Node {
	s := &b.sheet
	hide := func() {
		b.show(s.group)
		b.shell.Replace(b.shell.State().WithChoice("names", "0", s.nameless))
	}
	deleteAll := func(e browser.Event) {
		if !e.Repeated() {
			b.delete(b.inGroup)
		}
	}
	return ui.Div("board-head",
		b.chooser(),
		ui.P("soft small", say.Text{EN: "{0} {0|student|students}, kept in this browser", KO: "{0}명 제출 · 이 브라우저에만 저장됨"}.With(say.N(len(s.table)))).Test("results-count"),
		ui.Div("row",
			widget.Switch(say.Text{EN: "Hide names", KO: "이름 가리기"}, s.nameless, hide).Test("results-hide"),
			ui.Button("button", b.saveCSV, ui.Text("CSV")).Test("results-csv"),
			ui.Button("button quiet", b.askClass, ui.Say(renameWords)).Test("results-rename"),
			ui.El("button", "button quiet", ui.Say(say.Text{EN: "Delete the table", KO: "표 삭제"})).Attr("type", "button").On("click", deleteAll).Test("results-delete"),
		),
	)
}

// chooser is the table's title, and a list of the tables when there are several.
func (b *Board) chooser() *ui.Node {
	s := &b.sheet
	current := slices.Index(s.groups, s.group)
	if len(s.groups) == 1 {
		return ui.El("h2", "", ui.Text(s.titles[0])).Test("results-title")
	}
	list := ui.El("select", "field").Label(say.Text{EN: "Lesson and class", KO: "수업과 반"}).Test("results-title")
	for i, title := range s.titles {
		list.Add(ui.El("option", "", ui.Text(title)).Attr("value", say.N(i)))
	}
	return list.Field("results-tables", say.N(current), func(value string) {
		if i, err := strconv.Atoi(value); err == nil && i < len(s.groups) {
			b.show(s.groups[i])
		}
	})
}

var renameWords = say.Text{EN: "Name the class", KO: "반 이름 바꾸기"}

func (b *Board) askClass() {
	class := b.sheet.group.Class
	b.shell.FocusSoon("#class-name")
	b.shell.Overlay().OpenDialog(renameWords, func() *ui.Node {
		return ui.El("form", "stack",
			ui.P("soft", say.Text{EN: "Tables of one lesson with the same class become one.", KO: "같은 수업에서 반 이름이 같은 표는 하나로 합쳐집니다."}),
			ui.Div("row",
				ui.Input("field").Label(stops.ClassWord).Attr("maxlength", say.N(handin.MaxName)).Field("class-name", class, func(text string) { class = text }).Test("class-name"),
				ui.El("button", "button primary", ui.Say(say.Text{EN: "Save", KO: "저장"})).Attr("type", "submit").Test("class-save"),
			),
		).On("submit", func(e browser.Event) {
			e.PreventDefault()
			b.rename(handin.Tidy(class))
		})
	})
}
