package classroom

import "github.com/digitlab/digitlab/app/say"

var bombPlan = plan{
	name:  "bomb",
	title: say.Text{EN: "Keep only the remainder", KO: "나머지만 기억하기"},
	goal: say.Text{
		EN: "Read digits from a picture, reject what is not a digit, and test a number without ever storing it.",
		KO: "그림에서 숫자를 읽고, 숫자가 아닌 것은 걸러 내고, 수 전체를 저장하지 않고도 배수인지 판정합니다.",
	},
	stages: []stage{{
		4, "bomb/#code=1458",
		say.Text{
			EN: "This display is safe. Find two one-click changes that make it explode for different reasons. Then write down the rule for “safe”.",
			KO: "지금은 안전합니다. 세그먼트를 한 번만 눌러 폭탄을 터뜨려 보세요. 터지는 이유가 서로 다른 두 가지 방법을 찾으세요. 그리고 ‘안전’의 조건을 적어 보세요.",
		},
		say.Text{
			EN: "Turning the 8 into 0, 6 or 9 gives a number that 6 does not divide. Most other clicks leave a shape that is not a digit. Safe needs both: every glyph a digit, and a multiple of 6.",
			KO: "8을 0, 6, 9로 바꾸면 6의 배수가 아닌 수가 되고, 다른 곳을 누르면 대개 숫자가 아닌 모양이 됩니다. 모든 자리가 숫자이고 그 수가 6의 배수여야 안전합니다.",
		},
	}, {
		4, "bomb/#code=1%3F2&hide=1",
		say.Text{
			EN: "The middle glyph is broken. One program skips it, and another counts it as 0. What does each print, and what is right?",
			KO: "가운데 자리가 깨졌습니다. 이 자리를 건너뛰는 프로그램과 0으로 읽는 프로그램은 각각 무엇을 출력할까요? 정답은 무엇일까요?",
		},
		say.Text{
			EN: "They read 12 and 102, both multiples of 6, and print BEER!!. The answer is BOOM!!. Ask why 1?3 would be a useless test: the wrong programs pass it by luck.",
			KO: "각각 12와 102로 읽는데 둘 다 6의 배수여서 BEER!!를 출력합니다. 정답은 BOOM!!입니다. 1?3은 왜 쓸모없는 테스트인지 물어보세요. 틀린 프로그램도 우연히 통과하기 때문입니다.",
		},
	}, {
		5, "bomb/#code=7314&step=2&hide=1",
		say.Text{
			EN: "73 leaves 1 when divided by 6. Forget the 73. From that 1 and the next digit alone, what does 731 leave? Why does that work?",
			KO: "73을 6으로 나눈 나머지는 1입니다. 73은 잊고, 이 1과 다음 숫자만으로 731의 나머지를 구해 보세요. 왜 그렇게 해도 될까요?",
		},
		say.Text{
			EN: "731 = 72 × 10 + 11, and the first part is a multiple of 6, so only 11 matters: it leaves 5. Then 54 leaves 0. Write the rule as (r × 10 + digit) mod 6, and point out that long division does just this.",
			KO: "731 = 72 × 10 + 11에서 앞부분은 6의 배수이므로 11만 보면 되고, 나머지는 5입니다. 이어서 54의 나머지는 0입니다. 규칙을 (r × 10 + 숫자) mod 6으로 정리하고, 나눗셈의 세로셈과 같다는 점을 짚어 주세요.",
		},
	}, {
		5, "bomb/#code=52938&view=predict",
		say.Text{
			EN: "Be the program: read each glyph, then give the new remainder. What is the largest number that you ever have to divide?",
			KO: "프로그램이 되어 보세요. 한 자리씩 읽고 새 나머지를 구합니다. 6으로 나누게 되는 수는 최대 얼마일까요?",
		},
		say.Text{
			EN: "The remainders are 5, 4, 1, 1, 0. Nothing is ever larger than 5 × 10 + 9 = 59, however long the display is, so no type can overflow.",
			KO: "나머지는 차례로 5, 4, 1, 1, 0입니다. 입력이 아무리 길어도 나누어지는 수는 5 × 10 + 9 = 59를 넘지 않으므로 오버플로가 생기지 않습니다.",
		},
	}, {
		4, "bomb/#code=7314&view=explore&part=six",
		say.Text{
			EN: "Someone says: “Just test whether the digits add up to a multiple of 6.” Find a safe number that fails this test, and an unsafe one that passes.",
			KO: "“각 자리의 합이 6의 배수인지만 보면 된다”는 주장이 있습니다. 합이 6의 배수가 아닌데 안전한 수와, 합이 6의 배수인데 터지는 수를 찾으세요.",
		},
		say.Text{
			EN: "12 is safe with a sum of 3; 15 explodes with a sum of 6. The sum tests only for 3, and the last digit for 2. The remainder needs no such trick, and works for any divisor.",
			KO: "12는 합이 3인데 안전하고, 15는 합이 6인데 터집니다. 각 자리의 합으로는 3의 배수만, 끝자리로는 2의 배수만 알 수 있습니다. 나머지를 쓰는 방법은 어떤 수로 나누든 통합니다.",
		},
	}, {
		4, "bomb/#view=challenges&level=1&seed=6&ver=1",
		say.Text{
			EN: "Defuse this one. Plan your clicks before you make them, and cut the wire only when you are sure.",
			KO: "이 폭탄을 해체하세요. 어디를 누를지 먼저 계획하고, 확신이 설 때 전선을 자르세요.",
		},
		say.Text{
			EN: "Everyone gets 854, and one flip makes it 054, 654, 864, 894 or 954. Ask those who are stuck for the last digit and the digit sum. Those who are quick can go up a level.",
			KO: "모두 854를 받으며, 한 번 눌러 054, 654, 864, 894, 954 중 하나로 만들면 됩니다. 막힌 학생에게는 끝자리와 각 자리의 합을 물어보고, 빨리 끝낸 학생은 레벨을 올리게 하세요.",
		},
	}, {
		4, "bomb/#code=90210457&hide=1",
		say.Text{
			EN: "Exit question, on paper: write the remainder after each digit. Which last digits would make this display safe?",
			KO: "마무리 문제입니다. 한 자리를 읽을 때마다 나머지를 종이에 쓰세요. 끝자리를 무엇으로 바꾸면 안전해질까요?",
		},
		say.Text{
			EN: "The remainders are 3, 0, 2, 3, 0, 4, 3, 1. Before the last digit it is 3, and 30 + digit is a multiple of 6 for 0 and for 6.",
			KO: "나머지는 차례로 3, 0, 2, 3, 0, 4, 3, 1입니다. 끝자리 직전의 나머지가 3이므로, 30 + 끝자리가 6의 배수가 되는 0과 6이 답입니다.",
		},
	}},
}
