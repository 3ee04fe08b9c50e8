package plans

import (
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/say"
)

var bomb = Plan{
	Name: "bomb", ID: "bomb-2", Path: "bomb/",
	Title: say.Text{EN: "Keep only the remainder", KO: "나머지만 기억하기"},
	Goal: say.Text{
		EN: "Read digits from a picture, reject what is not a digit, and test a number without storing it.",
		KO: "그림에서 숫자를 읽고 잘못된 모양을 걸러 낸 뒤, 수 전체를 저장하지 않고 배수인지 판정합니다.",
	},
	stops: []stop{{
		minutes: 3, link: "bomb/#code=1%3F6", ask: lesson.Choice,
		label: say.Text{EN: "A broken digit", KO: "깨진 숫자"},
		prompt: say.Text{
			EN: "A bomb prints BEER!! if it shows a multiple of 6, and BOOM!! otherwise. What does this one print?",
			KO: "화면의 수가 6의 배수이면 BEER!!, 아니면 BOOM!!입니다. 이 폭탄은 어느 쪽일까요?",
		},
		choices: []say.Text{say.Same("BEER!!"), say.Same("BOOM!!")},
		why: say.Text{
			EN: "126 would be safe, but the middle shape is not quite a 2. A display that is no number explodes.",
			KO: "126이라면 안전하지만, 가운데 모양은 2와 조금 다릅니다. 수로 읽을 수 없으면 폭탄이 터집니다.",
		},
		notes: say.Text{
			EN: "Many will read 126, as does a program that checks only a few cells. Ask why a last digit of 7 would make this a useless test: that program would pass by luck.",
			KO: "126으로 읽는 학생이 많을 것입니다. 몇 칸만 확인하는 프로그램도 그렇게 읽습니다. 끝자리가 7이면 왜 좋은 테스트가 아닌지 물어보세요. 틀린 프로그램도 우연히 통과하기 때문입니다.",
		},
	}, {
		minutes: 2, link: "bomb/#view=rule&stage=1",
		prompt: say.Text{EN: "A program gets only five lines of text.", KO: "프로그램이 받는 것은 문자열 다섯 줄뿐입니다."},
		notes: say.Text{
			EN: "A shape takes three columns and a gap, so number i starts at column 4 × i. Expect 3 × i from those who forget the gap.",
			KO: "한 자리가 세 열과 빈 열 하나를 차지하므로 i번 자리는 4 × i번 열에서 시작합니다. 빈 열을 잊으면 3 × i라고 답합니다.",
		},
	}, {
		minutes: 2, link: "bomb/#view=rule&stage=2",
		prompt: say.Text{EN: "Nearly a digit is not a digit.", KO: "비슷하게 생겼다고 숫자인 것은 아닙니다."},
		notes: say.Text{
			EN: "A shape must match a digit in all 15 cells. Ask what goes wrong in a program that checks only a few.",
			KO: "15칸이 모두 같아야 숫자로 인정합니다. 몇 칸만 확인하는 프로그램은 어디서 틀릴지 물어보세요.",
		},
	}, {
		minutes: 4, ask: lesson.Number, right: "5",
		label: say.Text{EN: "One more digit", KO: "숫자 이어 쓰기"},
		prompt: say.Text{
			EN: "A secret number leaves 4 when divided by 6. We write a 7 at its end. What does the new number leave?",
			KO: "어떤 수를 6으로 나눈 나머지가 4입니다. 이 수의 끝에 7을 이어 쓰면 나머지는 얼마가 될까요?",
		},
		why: say.Text{
			EN: "The secret does not matter. Its multiple of 6 stays one when multiplied by 10, so only 4 × 10 + 7 = 47 is left to divide.",
			KO: "원래 수는 몰라도 됩니다. 6의 배수인 부분은 10을 곱해도 6의 배수이므로 4 × 10 + 7 = 47만 나누어 보면 됩니다.",
		},
		notes: say.Text{
			EN: "Have each student pick a secret of their own, such as 10, 16 or 22. All get the same remainder: ask why. Long division does just this.",
			KO: "10, 16, 22처럼 학생마다 다른 수를 골라 계산하게 하세요. 모두 같은 나머지가 나오는 이유를 묻고, 나눗셈의 세로셈과 같은 원리임을 짚어 줍니다.",
		},
	}, {
		minutes: 3, link: "bomb/#view=rule&stage=3",
		prompt: say.Text{EN: "Write what you found as a rule.", KO: "알아낸 것을 규칙으로 써 봅시다."},
		notes: say.Text{
			EN: "Each digit joins as r × 10 + digit. Accept any rule that fits this display: the next stop tests it.",
			KO: "숫자를 읽을 때마다 r × 10 + 숫자를 계산합니다. 이 입력에만 맞는 규칙이어도 넘어가세요. 다음 활동에서 시험합니다.",
		},
	}, {
		minutes: 3, link: "bomb/#view=rule&stage=4",
		prompt: say.Text{EN: "Now test your rule, and mend it until it holds.", KO: "내 규칙을 시험하고, 반례가 없어질 때까지 고치세요."},
		notes: say.Text{
			EN: "Give no hints: have students read out their counterexample, and say what it shows. The idea is called Horner's rule.",
			KO: "힌트를 주지 말고, 학생이 자기 반례를 읽고 무엇이 문제인지 말하게 하세요. 이 계산법을 호너의 방법이라고 합니다.",
		},
	}, {
		minutes: 3, link: "bomb/#code=7314&hide=1",
		prompt: say.Text{EN: "Watch the rule run. Say each remainder before you step.", KO: "다음 나머지를 먼저 말한 뒤 한 단계씩 넘겨 보세요."},
		notes: say.Text{
			EN: "The remainders are 1, 1, 5, 0. Point out that the program never needs 731, only its remainder.",
			KO: "나머지는 차례로 1, 1, 5, 0입니다. 731이라는 수는 필요 없고 그 나머지만 있으면 된다는 점을 짚어 주세요.",
		},
	}, {
		minutes: 4, link: "bomb/#code=52938&view=predict",
		prompt: say.Text{EN: "Be the program.", KO: "프로그램이 되어 직접 계산해 보세요."},
		notes: say.Text{
			EN: "The remainders are 5, 4, 1, 1, 0. Watch for students who add the digit without multiplying by 10.",
			KO: "나머지는 차례로 5, 4, 1, 1, 0입니다. 10을 곱하지 않고 숫자만 더하는 학생이 있는지 살펴보세요.",
		},
	}, {
		minutes: 2, ask: lesson.Number, right: "59",
		label: say.Text{EN: "Largest number", KO: "가장 큰 수"},
		prompt: say.Text{
			EN: "A display has a million digits, and we keep only the remainder. What is the largest number that we may have to divide by 6?",
			KO: "100만 자리 수를 나머지만 기억하며 읽습니다. 이때 6으로 나누게 되는 수는 최대 얼마일까요?",
		},
		why: say.Text{
			EN: "The remainder is at most 5 and the digit at most 9, which makes 5 × 10 + 9. Nothing can overflow.",
			KO: "나머지는 최대 5, 숫자는 최대 9이므로 5 × 10 + 9를 넘지 않습니다. 오버플로가 생길 수 없습니다.",
		},
		notes: say.Text{EN: "A student who says 69 has let the remainder reach 6.", KO: "69라고 답한 학생은 나머지가 6이 될 수 있다고 생각한 것입니다."},
	}, {
		minutes: 4, link: "bomb/#view=challenges&level=1&seed=6&ver=1",
		prompt: say.Text{EN: "Defuse this one. Plan before you press.", KO: "어디를 바꿀지 먼저 생각한 뒤 폭탄을 해체하세요."},
		notes: say.Text{
			EN: "Everyone gets 854, and one flip makes it 054, 654, 864, 894 or 954. Ask those who are stuck for the last digit and the digit sum.",
			KO: "모두 854를 받으며, 한 번 눌러 054, 654, 864, 894, 954 중 하나로 만들면 됩니다. 막힌 학생에게는 끝자리와 각 자리의 합을 물어보세요.",
		},
	}, {
		minutes: 3, link: "bomb/#code=90210451", ask: lesson.Number, right: "1", noPicture: true,
		label: say.Text{EN: "Final question: 90210451", KO: "마무리: 90210451"},
		prompt: say.Text{
			EN: "Exit question. On paper, go through 90210451 a digit at a time. What does it leave when divided by 6?",
			KO: "마무리 문제입니다. 90210451을 한 자리씩 읽으며 나머지를 종이에 적으세요. 6으로 나눈 나머지는 얼마일까요?",
		},
		why: say.Text{EN: "The remainders are 3, 0, 2, 3, 0, 4, 3, 1.", KO: "나머지는 차례로 3, 0, 2, 3, 0, 4, 3, 1입니다."},
		notes: say.Text{
			EN: "A student who says 4 may have divided the digit sum, 22. Ask the quick ones which last digits would be safe: 0 and 6.",
			KO: "4라고 답한 학생은 각 자리의 합 22를 나눈 것일 수 있습니다. 먼저 푼 학생에게는 끝자리를 무엇으로 바꾸면 안전한지 물어보세요. 0과 6입니다.",
		},
	}, {
		minutes: 2, ask: lesson.Free,
		label: say.Text{EN: "Why forget digits", KO: "숫자를 잊어도 되는 이유"},
		prompt: say.Text{
			EN: "In your own words: why may the program forget the digits that it has read?",
			KO: "이미 읽은 숫자를 기억하지 않아도 되는 이유를 설명해 보세요.",
		},
		why: say.Text{
			EN: "The next remainder depends only on this remainder and the next digit. All the rest is a multiple of 6, and stays one.",
			KO: "다음 나머지는 지금의 나머지와 다음 숫자만으로 정해집니다. 그 밖의 부분은 10을 곱해도 6의 배수이기 때문입니다.",
		},
		notes: say.Text{
			EN: "Look for the reason as well as the rule: a multiple of 6, times 10, is still a multiple of 6.",
			KO: "규칙만 쓰지 않고, 6의 배수에 10을 곱해도 6의 배수라는 근거까지 썼는지 보세요.",
		},
	}, ownCode("bomb/", say.Text{
		EN: "For those who finish early, or as homework. A common slip is to strip the input's lines, which shifts the columns.",
		KO: "먼저 끝낸 학생에게 주거나 과제로 내세요. 입력 줄의 앞 공백을 지워 열이 밀리는 실수가 흔합니다.",
	})},
}
