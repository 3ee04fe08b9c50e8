package probe

import (
	"math"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/say"
)

// Class is a sort of input, such as the codes that start with 0.
type Class struct {
	Key  string
	Name say.Text // follows "on", and in Korean comes before "에서"
	// Hint and Signs are as in a Kind, and go with a failure on just these inputs.
	Hint  say.Text
	Signs []string
	Has   func(input string) bool
	Apart bool // programs often deal with these before their main loop

	guessed bool // it was drawn from one run, so that run says nothing for it
}

// These classes fit any problem. All but the first get their members, and a closer name, from the runs.
var (
	everyInput  = Class{Key: "all", Name: say.Text{EN: "every input", KO: "모든 입력"}, Has: func(string) bool { return true }}
	someInputs  = Class{Key: "some", Name: say.Text{EN: "some inputs", KO: "일부 입력"}}
	largeInputs = Class{Key: "large", Name: say.Text{EN: "large inputs", KO: "큰 입력"}}
	smallInputs = Class{Key: "small", Name: say.Text{EN: "small inputs", KO: "작은 입력"}}
	oneAnswer   = Class{Key: "answer", Name: say.Text{EN: "inputs that have a certain answer", KO: "정답이 특정한 값인 입력"}}
	oneStart    = Class{Key: "start", Name: say.Text{EN: "inputs that start in a certain way", KO: "시작이 특정한 모양인 입력"}}
	oneEnding   = Class{Key: "ending", Name: say.Text{EN: "inputs that end in a certain way", KO: "끝이 특정한 모양인 입력"}}
	onePart     = Class{Key: "part", Name: say.Text{EN: "inputs that hold certain characters", KO: "특정한 글자가 들어 있는 입력"}}

	generalClasses = []Class{everyInput, someInputs, largeInputs, smallInputs, oneAnswer, oneStart, oneEnding, onePart}
)

func (c Class) narrowed(name say.Text, has func(string) bool) Class {
	c.Name, c.Has, c.guessed = name, has, true
	return c
}

func (c Class) opposite() Class {
	return Class{
		Key: "not-" + c.Key, Apart: c.Apart, Name: say.Text{EN: "inputs other than {0}", KO: "{1} 이외의 입력"}.With(c.Name.EN, c.Name.KO),
		Has: func(input string) bool { return !c.Has(input) },
	}
}

func (c Class) holds(r *Result) bool { return c.Has(r.Input) }

// UpTo returns the class of the cases up to a Size.
func (j *Judge) UpTo(size int) Class {
	return smallInputs.narrowed(j.AtMost.With(say.Grouped(size)), func(input string) bool { return j.Size(input) <= size })
}

func (j *Judge) opposites() (classes []Class) {
	for _, class := range j.Classes {
		classes = append(classes, class.opposite())
	}
	return classes
}

// sizesOf returns the least and the greatest Size of some runs.
func (j *Judge) sizesOf(runs []*Result) (least, most int) {
	least = math.MaxInt
	for _, r := range runs {
		least, most = min(least, j.Size(r.Input)), max(most, j.Size(r.Input))
	}
	return least, most
}

// sizesAround widens those to just short of the nearest other runs, since the sizes between may fail too.
func (l *Log) sizesAround(failures []*Result) (least, most int) {
	least, most = l.Judge.sizesOf(failures)
	_, below := l.Judge.sizesOf(l.Where(func(r *Result) bool { return l.Judge.Size(r.Input) < least }))
	above, _ := l.Judge.sizesOf(l.Where(func(r *Result) bool { return l.Judge.Size(r.Input) > most }))
	return min(least, below+1), above - 1
}

// classesAround returns the classes that may hold some failures, of which the first is the smallest.
func (l *Log) classesAround(failures []*Result, sizes func([]*Result) (least, most int)) []Class {
	j, seed := l.Judge, failures[0]
	classes := slices.Clone(j.Classes)
	if l.fresh == nil && len(l.results) < len(j.Quick) {
		return classes // among so few runs, some class drawn from them would fit by luck
	}
	least, most := sizes(failures)
	answer := say.Short(oneLine(seed.Right), 20)
	classes = append(classes,
		largeInputs.narrowed(j.AtLeast.With(say.Grouped(least)), func(input string) bool { return j.Size(input) >= least }),
		j.UpTo(most),
		oneAnswer.narrowed(say.Text{EN: "inputs whose answer is {0}", KO: "정답이 {0}인 입력"}.With(answer), func(input string) bool { return l.right(input) == seed.Right }),
	)
	if l.fresh == nil {
		return classes // one of the many that follow would fit by luck, and no fresh input can refute it
	}
	text := l.text(seed.Input)
	with := func(class Class, name say.Text, part string, has func(text, part string) bool) {
		if strings.Trim(part, "0123456789*#.?") == "" {
			classes = append(classes, class.narrowed(name.With(part), func(input string) bool { return has(l.text(input), part) }))
		}
	}
	for length := 1; length <= min(2, len(text)); length++ {
		with(oneEnding, say.Text{EN: "inputs that end in {0}", KO: "{0}{으로/로} 끝나는 입력"}, text[len(text)-length:], strings.HasSuffix)
		with(oneStart, say.Text{EN: "inputs that start with {0}", KO: "{0}{으로/로} 시작하는 입력"}, text[:length], strings.HasPrefix)
		for start := max(len(text)-8, 0); start+length <= len(text); start++ {
			with(onePart, say.Text{EN: "inputs that hold {0}", KO: "{0}{이/가} 들어 있는 입력"}, text[start:start+length], strings.Contains)
		}
	}
	return classes
}

func (l *Log) right(input string) string {
	if r := l.byInput[input]; r != nil {
		return r.Right
	}
	return l.Judge.Output(input)
}

// listed returns the closed class of a few runs, which names them.
func (l *Log) listed(runs []*Result) Class {
	class, last := someInputs, l.Judge.Name(runs[len(runs)-1].Input)
	if len(runs) > 1 && len(runs) == len(l.Where((*Result).Tried)) {
		class = everyInput
	}
	class.Name, class.Has = last, func(input string) bool { return slices.Contains(runs, l.Of(input)) }
	if first := l.Judge.Name(runs[0].Input); len(runs) > 1 {
		class.Name = say.Text{EN: "{0} and {1}", KO: "{2}, {3}"}.With(first.EN, last.EN, first.KO, last.KO)
	}
	if i := slices.IndexFunc(l.Judge.Classes, func(c Class) bool { return c.Name == class.Name }); i >= 0 {
		return l.Judge.Classes[i]
	}
	return class
}
