package explain

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/paste"
)

// declared returns the values of paste's constants of a type, so that a new one cannot be forgotten.
func declared(t *testing.T, typeName string) (values []string) {
	source, err := os.ReadFile("../../solvers/paste/error.go")
	for _, match := range regexp.MustCompile(typeName+` = "(.*?)"`).FindAllStringSubmatch(string(source), -1) {
		values = append(values, match[1])
	}
	if len(values) == 0 {
		t.Fatalf("found no %s: %v", typeName, err)
	}
	return values
}

func TestEveryCauseAndKindHasItsSentences(t *testing.T) {
	check := func(name string, words say.Text) {
		if words.EN == words.KO || !strings.HasSuffix(words.EN, ".") || strings.Contains(words.EN+words.KO, "{") {
			t.Errorf("%s: %+v", name, words)
		}
	}
	for _, cause := range declared(t, "Cause") {
		check(cause, Error(&paste.Error{Cause: paste.Cause(cause), Text: "7"}))
	}
	for _, kind := range declared(t, "Kind") {
		check(kind, Notice(paste.Notice{Kind: paste.Kind(kind), Text: "7"}))
	}
}

func TestBadCharactersCanBeSeen(t *testing.T) {
	for character, want := range map[string]string{"<": "“<”", "\x1b": "U+001B", "О": "“О” (U+041E)"} {
		got := Error(&paste.Error{Cause: paste.BadCharacter, Line: 2, Column: 3, Text: character}).In(say.EN)
		if got != "Line 2, column 3: "+want+" is not a digit." {
			t.Errorf("%q: %s", character, got)
		}
	}
}
