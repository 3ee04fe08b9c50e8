package editor

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Progress is a bar under its words. With a total of 0 it only shows that something is going on.
func Progress(words say.Text, done, total int) *ui.Node {
	bar := ui.El("progress", "").Label(words).AttrIf(total > 0, "max", say.N(total)).AttrIf(total > 0, "value", say.N(done))
	return ui.Div("code-progress", ui.P("", words), bar)
}

// Running is the Progress of a request to the sandbox, or that of the tools for which it is waiting.
func Running(words say.Text, done, total int) *ui.Node {
	if tools := sandbox.Awaited(); tools != nil {
		return DrawTools(tools)
	}
	return Progress(words, done, total)
}

// StopButton ends a request to the sandbox, or the download for which it is waiting.
func StopButton(class string, stop func()) *ui.Node {
	label := say.Text{EN: "Stop", KO: "중단"}
	if sandbox.Awaited() != nil {
		label = say.Text{EN: "Cancel", KO: "취소"}
	}
	return ui.Button(class, stop, ui.Say(label)).Test("code-stop")
}

// Megabytes is the size of the tools' download.
func Megabytes(tools *sandbox.Tools) string {
	return say.N((tools.DownloadBytes() + 500_000) / 1_000_000)
}

// DrawTools shows how far the tools have loaded, or why they did not.
func DrawTools(tools *sandbox.Tools) *ui.Node {
	name := say.Text{EN: "the C and C++ compiler", KO: "C/C++ 컴파일러"}
	if tools == sandbox.Python {
		name = say.Same("Python")
	}
	words := say.Text{EN: "Could not download {0}. The first use needs a connection.", KO: "{1} 내려받기에 실패했습니다. 처음 한 번은 인터넷에 연결되어 있어야 합니다."}
	action := ui.Button("button", tools.Load, ui.Say(say.Text{EN: "Retry", KO: "다시 시도"})).Test("code-retry")
	switch tools.Phase {
	case sandbox.Idle:
		return nil
	case sandbox.Ready:
		return ui.Div("").Test("code-ready")
	case sandbox.Loading:
		return drawLoading(tools, name).Test("code-loading")
	case sandbox.NotBuilt:
		words, action = say.Text{EN: "This copy of Digitlab was built without {0}.", KO: "{1} 없이 빌드된 사이트입니다."}, nil
	case sandbox.Outdated:
		words = say.Text{EN: "Digitlab has been updated. Reload the page to go on; your program is kept.", KO: "Digitlab이 업데이트되었습니다. 새로 고침한 뒤 계속하세요. 코드는 그대로 남습니다."}
		action = ui.Button("button", browser.LoadNewRelease, ui.Say(say.Text{EN: "Reload", KO: "새로 고침"})).Test("code-reload")
	case sandbox.Unsupported:
		words = say.Text{EN: "This browser could not start {0}. It may be too old, or short of memory.", KO: "이 브라우저에서는 {1} 실행에 실패했습니다. 브라우저가 오래되었거나 메모리가 부족할 수 있습니다."}
	}
	return ui.Div("error row", ui.P("", words.With(name.EN, name.KO)), action).Attr("role", "alert")
}

func drawLoading(tools *sandbox.Tools, name say.Text) *ui.Node {
	if tools.Percent == 100 {
		return Progress(say.Text{EN: "Starting {0}…", KO: "{1} 시작하는 중…"}.With(name.EN, name.KO), 0, 0)
	}
	words := say.Text{EN: "Downloading {0}, {2} MB: {3}%", KO: "{1} 내려받는 중({2}MB): {3}%"}
	return Progress(words.With(name.EN, name.KO, Megabytes(tools), say.N(tools.Percent)), tools.Percent, 100)
}
