package code

import (
	"slices"
	"time"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
)

// mostCheckTime ends a check whose runs each keep to their limit, but are all slow.
const mostCheckTime = time.Minute

var checkTooLong = say.Text{
	EN: "The tests took over a minute in the browser, whose Python is slower than a judge's. Another language runs them with your own.",
	KO: "브라우저의 Python은 채점기보다 느려서 1분 안에 채점을 끝내지 못했습니다. '다른 언어' 탭에서는 내 컴퓨터의 Python으로 채점할 수 있습니다.",
}

func timeLimit(kit *probe.Judge, stdin string) time.Duration {
	if kit.Large(stdin) {
		return sandbox.LongTime
	}
	return sandbox.ShortTime
}

// underOneLimit returns the first inputs of a batch, as far as they have the same time limit.
func underOneLimit(kit *probe.Judge, batch []string) ([]string, time.Duration) {
	limit := timeLimit(kit, batch[0])
	if end := slices.IndexFunc(batch, func(stdin string) bool { return timeLimit(kit, stdin) != limit }); end > 0 {
		batch = batch[:end]
	}
	return batch, limit
}
