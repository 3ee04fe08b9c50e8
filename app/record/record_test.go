package record_test

import (
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/record"
)

func FuzzLinesComeBack(f *testing.F) {
	f.Add("stop", "", "a \"b\"\r\n\\ 왜\u2028")
	f.Add(" ", "\"", "\t")
	f.Fuzz(func(t *testing.T, a, b, c string) {
		want := record.Line{a, b, c}
		for i := range want {
			want[i] = strings.ToValidUTF8(want[i], "?")
		}
		var w record.Writer
		w.Line(want...)
		if got := slices.Collect(record.Lines(w.String())); len(got) != 1 || !slices.Equal(got[0], want) {
			t.Errorf("%q came back as %q", want, got)
		}
	})
}

func TestAPackedTextEndsInNoPunctuationAndIgnoresWhatFollows(t *testing.T) {
	for n := range 600 {
		text := strconv.Itoa(n * n * n)
		packed := record.Pack(text)
		if strings.TrimRight(packed, "-_") != packed {
			t.Fatalf("%s ends in punctuation", packed)
		}
		for _, extra := range []string{"", "_", "--", "https", ";", "…", "。", "”", "*", "~", "\u200b", "입니다", "==", " ok"} {
			if got, err := record.Unpack(packed+extra, 100); got != text {
				t.Fatalf("%s with %q after it gives %q, %v", packed, extra, got, err)
			}
		}
	}
}

func TestTheLimitIsCheckedWhileUnpacking(t *testing.T) {
	const limit = 256 << 10
	packed := record.Pack(strings.Repeat("x", 16<<20))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := record.Unpack(packed, limit)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err != record.ErrTooBig || used > 8*limit {
		t.Errorf("a link that unpacks to 16 MiB gave %v after taking %d bytes", err, used)
	}
}
