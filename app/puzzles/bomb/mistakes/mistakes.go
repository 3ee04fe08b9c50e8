// Package mistakes is the ways to go wrong at the bomb puzzle. The values of a model are remainders.
// A Refutation takes the guess, the remainder before, the digit, and the number that those two make.
package mistakes

import (
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/say"
)

// Catalog lists them all.
var Catalog = &mistake.Catalog{
	Bugs:   []*mistake.Mistake{LastDigit, DigitSum, SkipsBroken, BrokenAsZero, Backwards, TenTooOften, StripsRows},
	Others: []*mistake.Mistake{NearMatch, Mirrored, Quotient, OnlyEven, OnlyByThree, ZeroIsUnsafe},
	Right:  reader{carry: appendDigit}.run, Small: small,
}

// Each of these mistakes has a wrong program in Bugs.
var (
	LastDigit = &mistake.Mistake{
		ID: "last-digit", ShownBy: "code=16&step=1&view=predict",
		Name: say.Text{EN: "Looks only at the last digit", KO: "마지막 숫자만 봄"},
		Refutation: say.Text{
			EN: "{0} is {2} mod 6, from the new digit alone. The remainder {1} from before counts too.",
			KO: "{0}{은/는} 새 숫자만 본 {2} mod 6입니다. 앞에서 구한 나머지 {1}도 반영해야 합니다.",
		},
		Language: listing.Python, Watched: "r", Models: []mistake.Model{reader{carry: lastDigit}.run},
		Hint: say.Text{EN: "Does the first digit affect the result?", KO: "첫 번째 숫자가 결과에 영향을 주나요?"},
		Reason: say.Text{
			EN: "The last digit shows whether a number is even, but not whether 3 divides it. Every digit must go into the remainder.",
			KO: "끝자리로는 짝수인지만 알 수 있고, 3의 배수인지는 알 수 없습니다. 나머지에는 모든 자리가 반영되어야 합니다.",
		},
	}
	DigitSum = &mistake.Mistake{
		ID: "digit-sum", ShownBy: "code=15&step=1&view=predict",
		Name: say.Text{EN: "Adds the digit without multiplying by 10", KO: "10을 곱하지 않고 숫자를 더함"},
		Refutation: say.Text{
			EN: "{0} is ({1} + {2}) mod 6. But a new digit moves the others one place left, so multiply {1} by 10 first.",
			KO: "{0}{은/는} ({1} + {2}) mod 6입니다. 숫자를 붙이면 앞의 수가 10배가 되므로 {1}에 먼저 10을 곱해야 합니다.",
		},
		Language: listing.Python, Watched: "r", Models: []mistake.Model{reader{carry: digitSum}.run},
		Hint: say.Text{EN: "Swap two digits. Does this program notice?", KO: "두 숫자의 자리를 바꾸면 이 프로그램의 결과도 달라질까요?"},
		Reason: say.Text{
			EN: "The digit sum tests for 3 and 9, because 10 mod 3 and 10 mod 9 are 1. But 10 mod 6 is 4, so a digit's place matters.",
			KO: "각 자리의 합으로는 3과 9의 배수만 가릴 수 있습니다. 10을 6으로 나눈 나머지는 1이 아니라 4여서, 숫자가 놓인 자리가 중요합니다.",
		},
	}
	SkipsBroken = &mistake.Mistake{
		ID: "skips-broken", ShownBy: "code=6%3F&step=2&view=predict",
		Name:     say.Text{EN: "Takes a display with a broken glyph for safe", KO: "깨진 자리가 있어도 안전하다고 봄"},
		Language: listing.Python, Watched: "r", Models: []mistake.Model{reader{carry: appendDigit, skipsBroken: true}.run},
		Hint: say.Text{EN: "What happens to a glyph that is not a digit?", KO: "숫자가 아닌 모양을 만나면 어떻게 되나요?"},
		Reason: say.Text{
			EN: "One broken glyph sets the bomb off, whatever the others show. This program judges the rest as if it weren't there.",
			KO: "깨진 자리가 하나라도 있으면 다른 숫자와 상관없이 폭탄이 터집니다. 이 프로그램은 그 자리를 빼고 남은 숫자로 판단합니다.",
		},
	}
	BrokenAsZero = &mistake.Mistake{
		ID:       "broken-as-zero",
		Language: listing.Python, Watched: "r", Models: []mistake.Model{reader{carry: appendDigit, brokenIsZero: true}.run},
		Hint: say.Text{EN: "What does <code>get</> return for a glyph that is not in the table?", KO: "표에 없는 모양이면 <code>get</>은 무엇을 돌려줄까요?"},
		Reason: say.Text{
			EN: "A default of 0 makes a broken glyph look like the digit 0. “Not found” needs a value that no digit has.",
			KO: "기본값이 0이면 깨진 자리와 숫자 0을 구별할 수 없습니다. 표에 없을 때는 0~9가 아닌 값을 돌려주어야 합니다.",
		},
	}
	Backwards = &mistake.Mistake{
		ID:       "backwards",
		Language: listing.Python, Watched: "r", Models: []mistake.Model{reader{carry: backwards}.run},
		Hint: say.Text{EN: "Which glyph does it treat as the ones place?", KO: "이 프로그램은 어느 쪽 끝을 일의 자리로 보나요?"},
		Reason: say.Text{
			EN: "The leftmost glyph is worth the most, but here it is worth 1. So 12 is read as 21.",
			KO: "맨 왼쪽이 가장 높은 자리인데 일의 자리로 계산합니다. 그래서 12를 21로 읽습니다.",
		},
	}
	TenTooOften = &mistake.Mistake{
		ID: "extra-ten", ShownBy: "code=21&step=1&view=predict",
		Name: say.Text{EN: "Multiplies by 10 after adding the digit", KO: "숫자를 더한 뒤에 10을 곱함"},
		Refutation: say.Text{
			EN: "{0} is ({1} + {2}) × 10 mod 6. Multiply by 10 before you add the digit.",
			KO: "{0}{은/는} ({1} + {2}) × 10 mod 6입니다. 10을 먼저 곱한 다음에 숫자를 더해야 합니다.",
		},
		Language: listing.Python, Watched: "r", Models: []mistake.Model{reader{carry: extraTen}.run},
		Hint: say.Text{EN: "Leave out the <code>% 6</>. Which number does it build from 1 and 2?", KO: "<code>% 6</>이 없다고 생각해 보세요. 1과 2를 읽으면 어떤 수가 만들어지나요?"},
		Reason: say.Text{
			EN: "It multiplies by 10 after the last digit too. Ten times a number is always even, so every multiple of 3 passes.",
			KO: "마지막 숫자를 더한 뒤에도 10을 곱합니다. 10을 곱하면 항상 짝수가 되므로 3의 배수는 모두 통과합니다.",
		},
	}
	StripsRows = &mistake.Mistake{
		ID:       "strips-rows",
		Language: listing.Python, Watched: "r", Models: []mistake.Model{reader{carry: appendDigit, strips: true}.run},
		Hint: say.Text{EN: "The arithmetic is right. Which digits have a row that starts or ends with a space?", KO: "계산은 맞습니다. 줄이 공백으로 시작하거나 끝나는 숫자는 무엇일까요?"},
		Reason: say.Text{
			EN: "Spaces are part of the picture. <code>strip()</> shifts a row that starts with one, and shortens a row that ends with one.",
			KO: "공백도 그림의 일부입니다. <code>strip()</>을 쓰면 공백으로 시작하는 줄은 왼쪽으로 밀리고, 공백으로 끝나는 줄은 짧아집니다.",
		},
	}
)

// These mistakes are made only by hand, so they have no program.
var (
	NearMatch = &mistake.Mistake{
		ID: "near-match", ShownBy: "cells=1249.7b6e&step=1&view=predict",
		Name: say.Text{EN: "Reads a broken glyph as a digit", KO: "깨진 자리를 비슷한 숫자로 읽음"},
	}
	Mirrored = &mistake.Mistake{
		ID: "mirrored", ShownBy: "code=25&view=predict",
		Name: say.Text{EN: "Confuses 2 with 5, or 6 with 9", KO: "2와 5, 6과 9를 혼동함"},
	}
	Quotient = &mistake.Mistake{
		ID: "quotient", ShownBy: "code=25&step=1&view=predict",
		Name: say.Text{EN: "Gives the quotient for the remainder", KO: "나머지 대신 몫을 구함"},
		Refutation: say.Text{
			EN: "{0} is how often 6 goes into {3}. The remainder is what is left after that.",
			KO: "{0}{은/는} {3}{을/를} 6으로 나눈 몫입니다. 몫이 아니라 나머지를 구하세요.",
		},
	}
	OnlyEven = &mistake.Mistake{
		ID: "only-even", ShownBy: "code=16&step=2&view=predict",
		Name: say.Text{EN: "Takes an even number for safe without testing for 3", KO: "3의 배수가 아닌 짝수를 안전하다고 봄"},
	}
	OnlyByThree = &mistake.Mistake{
		ID: "only-by-three", ShownBy: "code=21&step=2&view=predict",
		Name: say.Text{EN: "Takes an odd multiple of 3 for safe", KO: "홀수인 3의 배수를 안전하다고 봄"},
	}
	ZeroIsUnsafe = &mistake.Mistake{
		ID: "zero-unsafe", ShownBy: "code=00&step=2&view=predict",
		Name: say.Text{EN: "Thinks that 0 is no multiple of 6", KO: "0을 6의 배수가 아니라고 봄"},
	}
)
