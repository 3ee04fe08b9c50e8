package say_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/say"
)

func ExampleText_With() {
	words := say.Text{EN: "{0} {0|reading|readings} of {1}", KO: "{1}{을/를} 읽는 방법 {0}가지"}
	fmt.Println(words.With("1", "7").In(say.EN))
	fmt.Println(words.With("6", "25114").In(say.KO))
	// Output:
	// 1 reading of 7
	// 25114를 읽는 방법 6가지
}

func TestParticlesFollowTheSpokenWord(t *testing.T) {
	for _, want := range []string{
		"0은 0으로", "1은 1로", "2는 2로", "3은 3으로", "4는 4로", "5는 5로", "6은 6으로", "7은 7로", "8은 8로", "9는 9로",
		"10은 10으로", "20은 20으로", "1,000,000은 1,000,000으로", "1000000000000는 1000000000000로", "10000000000000000은 10000000000000000으로",
		"L은 L로", "M은 M으로", "K는 K로", "K(11)는 K(11)로", "dp[3]은 dp[3]으로", "칸은 칸으로", "줄은 줄로", "자리는 자리로",
	} {
		word := strings.TrimRight(strings.Fields(want)[0], "은는")
		if got := say.Same("<b>{0}</>{은/는} {0}{으로/로}").With(word).In(say.KO); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestArgumentsAreOnlyText(t *testing.T) {
	const typed = "<bad>{1}</>{을/를}"
	got := say.Same("a <read>{0}</> < b").With(typed, "secret").Spans(say.EN)
	if want := []say.Span{{"", "a "}, {"read", typed}, {"", " < b"}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNumbersAndShortTexts(t *testing.T) {
	for got, want := range map[string]string{
		say.Short("1234567", 7):                 "1234567",
		say.Short("12345678", 7):                "123…678",
		say.Short("가나다", 3):                     "가나다",
		say.Short(strings.Repeat("가나", 500), 5): "가나…가나",
		say.Grouped(999):                        "999",
		say.Grouped(-100000):                    "-100,000",
		say.Grouped(^uint64(0)):                 "18,446,744,073,709,551,615",
		say.Join(say.Text{}, say.Same("a."), say.Text{}, say.Same("b.")).EN: "a. b.",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
