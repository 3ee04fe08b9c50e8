package site

import "testing"

func TestMinifyStyle(t *testing.T) {
	for css, want := range map[string]string{
		"/* it's a note */\na > b ,\nc {\n  color: red;\n}\n": "a>b,c{color:red}",
		`a::after { content: " ; } /* kept */ "; }`:           `a::after{content:" ; } /* kept */ "}`,
		".page :is(a, b) { width: calc(1px + 2rem); }":        ".page :is(a,b){width:calc(1px + 2rem)}",
		"@media (a: 1) and (b: 2) {\r\n a { b: c; }\r\n}":     "@media (a:1) and (b:2){a{b:c}}",
	} {
		if got := minifyStyle(css); got != want {
			t.Errorf("minifyStyle(%q) = %q, want %q", css, got, want)
		}
	}
}

func TestEveryLoaderSentenceIsTranslated(t *testing.T) {
	for name, text := range loaderWords {
		if text.EN == "" || text.KO == "" || text.EN == text.KO {
			t.Errorf("%s is not in both languages", name)
		}
	}
}
