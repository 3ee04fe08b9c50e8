package site

import "github.com/digitlab/digitlab/app/say"

// loaderWords is what a page can say before the app runs, or after it has stopped.
var loaderWords = map[string]say.Text{
	"loading": {EN: "Loading", KO: "불러오는 중"},
	"failed":  {EN: "The download did not finish. Check the connection.", KO: "내려받기를 마치지 못했습니다. 인터넷 연결을 확인하세요."},
	"retry":   {EN: "Retry", KO: "다시 시도"},
	"file": {
		EN: "This page needs a web server. In the site’s folder, run “python3 -m http.server” or “digitlab serve .”, then open http://localhost:8000/.",
		KO: "이 페이지는 웹 서버로 열어야 합니다. 사이트 폴더에서 “python3 -m http.server” 또는 “digitlab serve .” 명령을 실행한 뒤 http://localhost:8000/ 주소를 여세요.",
	},
	"noWasm": {
		EN: "Digitlab needs WebAssembly, which this browser lacks or has turned off. Open the link in a recent Chrome, Edge, Firefox or Safari.",
		KO: "이 브라우저에는 WebAssembly 기능이 없거나 꺼져 있습니다. 최신 Chrome, Edge, Firefox, Safari에서 링크를 여세요.",
	},
	"crashed":   {EN: "Digitlab stopped on an internal error. Reloading keeps your link.", KO: "Digitlab이 내부 오류로 멈췄습니다. 새로 고쳐도 링크는 그대로 남습니다."},
	"reload":    {EN: "Reload", KO: "새로 고침"},
	"startOver": {EN: "Start over", KO: "처음부터"},
	"release":   {EN: "A new version is ready.", KO: "새 버전이 준비되었습니다."},
	"later":     {EN: "Later", KO: "나중에"},
}

var noScript = say.Text{
	EN: "Turn on JavaScript to use Digitlab. This is only a picture of its opening example.",
	KO: "Digitlab을 쓰려면 JavaScript를 켜세요. 지금 보이는 것은 첫 예시의 그림입니다.",
}

// byLanguage is a text as the scripts read it.
func byLanguage(text say.Text) map[say.Lang]string {
	return map[say.Lang]string{say.EN: text.In(say.EN), say.KO: text.In(say.KO)}
}
