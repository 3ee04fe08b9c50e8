package link

import (
	"net/url"
	"testing"
)

func TestASentencesEndIsNoPartOfALink(t *testing.T) {
	for _, fragment := range []string{"#code=25114&hide=1", "#view=predict", "#n=13", "lesson=dp", "#ver=1", "#lesson=1.eJz-a_%2D", "#code=1%3F"} {
		for _, tail := range []string{"", ".", ")", ").", ";", "…", "。", "”", "*", "**", "~", "!?", "\u200b", "입니다", "입니다.", ">", `"`, " 😀"} {
			escaped := ""
			for _, r := range tail { // as a browser's address bar holds it
				if r > 127 || r == '"' || r == '>' || r == ' ' {
					escaped += url.PathEscape(string(r))
				} else {
					escaped += string(r)
				}
			}
			for _, sent := range []string{fragment + tail, fragment + escaped} {
				if got := ParseSent(sent); !got.Equal(Parse(fragment)) {
					t.Errorf("%s opens %s", sent, got)
				}
			}
		}
	}
}

func TestWhatBelongsToALinkStays(t *testing.T) {
	for _, fragment := range []string{
		"", "#", "#code", "#code=1?", "#try=??", "#code=12%2E", "#code=12%EF%BC%93", "#word=%EC%82%AC%EA%B3%BC", "#text=7%20",
		"#out1=%ED%8B%80%EB%A6%BC", "#code=***%0A*%20*%0A***", "#n=%EA%B0%80", "#code=1.&step=2", "#n=12%",
	} {
		if got := ParseSent(fragment); !got.Equal(Parse(fragment)) {
			t.Errorf("%s opens %s", fragment, got)
		}
	}
}
