// Package mistakes is the ways to go wrong at the decode puzzle. The values of a model are the cells of the table.
package mistakes

import (
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/say"
)

// Catalog lists them all.
var Catalog = &mistake.Catalog{
	Bugs: []*mistake.Mistake{
		LoneZero, ZeroPair, EveryZeroPairs, BelowSeven, FirstCell, SecondCell, SilentZero,
		AsInteger, KeepsNewline, NoModulus, LateModulus, NoMemo, DeepRecursion,
	},
	Others: []*mistake.Mistake{Over26, MissedPair, MissedSingle, PlusOne, Product, OneCell, BothAlways, StrandedZero},
	Right:  right, Small: small,
}

// Each of these mistakes has a wrong program in Bugs.
var (
	LoneZero = &mistake.Mistake{
		ID: "lone-zero", ShownBy: "code=110&step=2&view=predict",
		Name:     say.Text{EN: "Counts a 0 on its own as a letter", KO: "0 하나를 글자로 셈"},
		Language: listing.Python, Watched: "dp[i]", Models: []mistake.Model{guarded(table(orLoneZero)), table(orLoneZero)},
		Hint: say.Text{EN: "Is every digit a letter on its own?", KO: "숫자 하나는 언제나 글자가 될 수 있나요?"},
		Reason: say.Text{
			EN: "A is 1, so no letter is 0. A 0 can only end 10 or 20, and adds nothing on its own.",
			KO: "A가 1이므로 0에 해당하는 글자는 없습니다. 0은 10이나 20의 끝자리로만 쓸 수 있고, 혼자서는 글자가 되지 못합니다.",
		},
	}
	ZeroPair = &mistake.Mistake{
		ID: "zero-first-pair", ShownBy: "code=106&step=2&view=predict",
		Name:     say.Text{EN: "Counts a pair such as 06 as a letter", KO: "06처럼 0으로 시작하는 두 자리를 글자로 셈"},
		Language: listing.Python, Watched: "dp[i]", Models: []mistake.Model{guarded(table(from1To26)), guarded(table(upTo26))},
		Hint: say.Text{EN: "Which two digits make a number from 1 to 26, but are not a letter?", KO: "값은 1~26인데 글자는 아닌 두 자리가 있을까요?"},
		Reason: say.Text{
			EN: "<code>int(\"06\")</> is 6, but F is written 6, never 06. A pair is a letter only from 10 to 26.",
			KO: "<code>int(\"06\")</>은 6이지만, F는 06이 아니라 6으로만 씁니다. 두 자리는 10~26일 때만 글자입니다.",
		},
	}
	EveryZeroPairs = &mistake.Mistake{
		ID:       "every-zero-pairs",
		Language: listing.Python, Watched: "dp[i]", Models: []mistake.Model{guarded(table(orEndsInZero))},
		Hint: say.Text{EN: "Can a 0 join any digit before it?", KO: "0은 앞에 어떤 숫자가 와도 짝이 될 수 있나요?"},
		Reason: say.Text{
			EN: "A 0 makes a letter only in 10 and 20. After any other digit a 0 is a dead end, and the whole code stands for no word.",
			KO: "0이 들어간 글자는 10과 20뿐입니다. 다른 숫자 뒤에 0이 오면 암호 전체의 경우의 수가 0입니다.",
		},
	}
	BelowSeven = &mistake.Mistake{
		ID: "below-seven", ShownBy: "code=17&step=1&view=predict",
		Name:     say.Text{EN: "Leaves out 17, 18 or 19", KO: "17, 18, 19를 빠뜨림"},
		Language: listing.Python, Watched: "dp[i]", Models: []mistake.Model{guarded(table(belowSeven))},
		Hint: say.Text{EN: "List the pairs that it accepts. Are all of 10 to 26 there?", KO: "이 프로그램이 받아들이는 두 자리를 모두 적어 보세요. 10~26이 다 있나요?"},
		Reason: say.Text{
			EN: "The second digit is limited to 6 only after a 2. After a 1 any digit will do: 17, 18 and 19 are Q, R and S.",
			KO: "둘째 자리가 6 이하여야 하는 것은 앞이 2일 때뿐입니다. 1 뒤에는 어떤 숫자든 올 수 있습니다. 17, 18, 19는 Q, R, S입니다.",
		},
	}
	FirstCell = &mistake.Mistake{
		ID:       "first-cell",
		Language: listing.Python, Watched: "dp[i]", Models: []mistake.Model{table(isLetter)},
		Hint: say.Text{EN: "The loop checks every digit but one.", KO: "반복문이 검사하지 않는 자리가 하나 있습니다."},
		Reason: say.Text{
			EN: "The base case is wrong. The first digit makes a word only if it is not 0, so a code that starts with 0 has none.",
			KO: "초기값이 틀렸습니다. 첫 자리가 0이면 만들 수 있는 단어가 없으므로 dp[1]은 1이 아니라 0입니다.",
		},
	}
	SecondCell = &mistake.Mistake{
		ID:       "second-cell",
		Language: listing.Python, Watched: "dp[i]", Models: []mistake.Model{guarded(secondCell)},
		Hint: say.Text{EN: "How many digits does it assume that the code has?", KO: "이 프로그램은 암호가 적어도 몇 자리라고 가정하나요?"},
		Reason: say.Text{
			EN: "A code of one digit has no <code>code[1]</> and no <code>dp[2]</>. Each cell that is set before the loop assumes a length.",
			KO: "한 자리 암호에는 <code>code[1]</>도 <code>dp[2]</>도 없습니다. 반복문 앞에서 칸을 미리 채울 때는 길이부터 확인하세요.",
		},
	}
	SilentZero = &mistake.Mistake{
		ID:       "silent-zero",
		Language: listing.Python, Watched: "dp[i]", Models: []mistake.Model{silentZero},
		Hint: say.Text{EN: "Does every path through the program print something?", KO: "어느 경우에나 무언가를 출력하고 끝나나요?"},
		Reason: say.Text{
			EN: "The 0 in <code>sys.exit(0)</> is an exit status, not output. A code with no words must still print 0.",
			KO: "<code>sys.exit(0)</>의 0은 종료 코드일 뿐 출력이 아닙니다. 경우의 수가 0일 때도 0을 출력해야 합니다.",
		},
	}
	AsInteger = &mistake.Mistake{
		ID:       "as-integer",
		Language: listing.Python, Watched: "dp[i]", Models: []mistake.Model{asInteger},
		Hint: say.Text{EN: "Does every code survive being turned into a number and back?", KO: "암호를 정수로 바꿨다가 되돌리면 항상 그대로일까요?"},
		Reason: say.Text{
			EN: "A code is text. As a number it loses its leading zeros, and a long one is too large to convert.",
			KO: "암호는 문자열입니다. 정수로 읽으면 앞의 0이 사라지고, 긴 암호는 변환조차 되지 않습니다.",
		},
	}
	KeepsNewline = &mistake.Mistake{
		ID:       "keeps-newline",
		Language: listing.Python, Watched: "dp[i]", Models: []mistake.Model{keepsNewline},
		Hint: say.Text{EN: "What is the last character that <code>readline</> returns?", KO: "<code>readline</>이 돌려주는 문자열의 마지막 글자는 무엇일까요?"},
		Reason: say.Text{
			EN: "Unlike <code>input()</>, <code>readline()</> keeps the newline. The loop takes it for one more digit, and <code>int</> refuses it.",
			KO: "<code>input()</>과 달리 <code>readline()</>은 줄바꿈 문자를 남깁니다. 반복문이 그것까지 숫자로 읽다가 <code>int</>에서 에러가 납니다.",
		},
	}
	NoModulus = &mistake.Mistake{
		ID: "no-modulus", ShownBy: "code=111111111111111111111111111111&step=29&view=predict",
		Name:     say.Text{EN: "Forgets the modulus", KO: "나머지 연산을 빠뜨림"},
		Language: listing.Python, Watched: "dp[i]", Models: []mistake.Model{noModulus, wraps(32, false), wraps(64, false)}, Smallest: ones(30),
		Hint: say.Text{EN: "It counts correctly. Read what the problem asks you to print, then try many ones.", KO: "경우의 수는 맞게 셉니다. 출력 조건을 다시 읽고, 1을 많이 넣어 보세요."},
		Reason: say.Text{
			EN: "The problem asks for the count modulo 1,000,000. Small tests hide that: it takes 30 digits to count so high.",
			KO: "문제는 1,000,000으로 나눈 나머지를 요구합니다. 30자리는 되어야 그만큼 커지므로, 작은 입력에서는 드러나지 않습니다.",
		},
	}
	LateModulus = &mistake.Mistake{
		ID:       "late-modulus",
		Language: listing.Java, Watched: "dp[i] % 1_000_000", Models: []mistake.Model{wraps(32, true), wraps(64, true)}, Smallest: ones(46),
		Hint: say.Text{EN: "An <code>int</> ends at about 2.1 billion. How many ones does it take to get more words than that?", KO: "<code>int</>는 약 21억까지입니다. 1이 몇 개면 경우의 수가 그보다 커질까요?"},
		Reason: say.Text{
			EN: "The cells overflow before the modulus is taken, and a <code>long</> only delays that. Take it in every cell.",
			KO: "나머지를 구하기 전에 오버플로가 납니다. <code>long</>으로 바꿔도 조금 늦어질 뿐이니, 칸마다 나머지를 구하세요.",
		},
	}
	NoMemo = &mistake.Mistake{
		ID:       "no-memo",
		Language: listing.Python, Watched: "ways(i)", Models: []mistake.Model{noMemo}, Smallest: ones(37),
		Hint: say.Text{EN: "It makes at least one call for each word. Which codes have very many?", KO: "단어 하나마다 함수를 한 번 이상 호출합니다. 경우의 수가 아주 큰 암호는 무엇일까요?"},
		Reason: say.Text{
			EN: "It works out the same <code>ways(i)</> again and again: 37 ones take over 100 million calls. Remember each result (memoization), and it takes O(n).",
			KO: "같은 <code>ways(i)</>를 중복 호출해서 1이 37개면 1억 번 넘게 호출합니다. 한 번 구한 값을 저장해 두면(메모이제이션) O(n)입니다.",
		},
	}
	DeepRecursion = &mistake.Mistake{
		ID:       "deep-recursion",
		Language: listing.Python, Watched: "ways(i)", Models: []mistake.Model{deepRecursion}, Smallest: ones(999),
		Hint: say.Text{EN: "How deep does the recursion go on a long code?", KO: "암호가 길면 재귀 호출이 얼마나 깊어질까요?"},
		Reason: say.Text{
			EN: "It goes one call deeper for each digit, and Python stops at about 1,000. Raise the limit, or fill the table in a loop.",
			KO: "한 자리마다 재귀 깊이가 1씩 늘어나는데, 파이썬의 기본 한도는 약 1,000입니다. 한도를 늘리거나 반복문으로 표를 채우세요.",
		},
	}
)

// These mistakes are made only by hand, so they have no program.
var (
	Over26 = &mistake.Mistake{
		ID: "over-26", ShownBy: "code=27&step=1&view=predict",
		Name: say.Text{EN: "Counts a pair over 26 as a letter", KO: "26보다 큰 두 자리를 글자로 셈"},
	}
	MissedPair = &mistake.Mistake{
		ID: "missed-pair", ShownBy: "code=12121&step=4&view=predict",
		Name: say.Text{EN: "Leaves out a letter of two digits", KO: "두 자리 글자를 빠뜨림"},
	}
	MissedSingle = &mistake.Mistake{
		ID: "missed-single", ShownBy: "code=12121&step=4&view=predict",
		Name: say.Text{EN: "Leaves out a letter of one digit", KO: "한 자리 글자를 빠뜨림"},
	}
	PlusOne = &mistake.Mistake{
		ID: "plus-one", ShownBy: "code=12121&step=4&view=predict",
		Name: say.Text{EN: "Adds 1 for the new letter", KO: "새 글자마다 1을 더함"},
	}
	Product = &mistake.Mistake{
		ID: "product", ShownBy: "code=12121&step=4&view=predict",
		Name: say.Text{EN: "Multiplies the two cells", KO: "두 칸을 곱함"},
	}
	OneCell = &mistake.Mistake{
		ID: "one-cell", ShownBy: "code=12121&step=4&view=predict",
		Name: say.Text{EN: "Copies one cell where two are added", KO: "두 칸을 더할 때 한 칸만 옮겨 적음"},
	}
	BothAlways = &mistake.Mistake{
		ID: "both-always", ShownBy: "code=1234&step=3&view=predict",
		Name: say.Text{EN: "Adds both cells where only one counts", KO: "한 칸만 더할 때도 두 칸을 더함"},
	}
	StrandedZero = &mistake.Mistake{
		ID: "stranded-zero", ShownBy: "code=1301&step=3",
		Name: say.Text{EN: "Writes a 0 that no letter can take", KO: "글자가 될 수 없는 0을 넣음"},
	}
)
