package classroom

import "github.com/digitlab/digitlab/app/say"

var repunitPlan = plan{
	name:  "repunit",
	title: say.Text{EN: "A loop that has to end", KO: "반드시 끝나는 반복문"},
	goal: say.Text{
		EN: "Swap a huge number for its remainder, then use the pigeonhole principle to show how long the search can last.",
		KO: "거대한 수를 나머지로 바꾸고, 탐색이 언제까지 이어질 수 있는지 비둘기집 원리로 증명합니다.",
	},
	stages: []stage{{
		4, "repunit/#n=7&hide=1",
		say.Text{
			EN: "On paper, divide 1, 11, 111, … by 7 until one divides exactly. Write down each remainder. What work did you do twice?",
			KO: "종이에 1, 11, 111, …을 차례로 7로 나누고, 나누어떨어질 때까지 나머지를 적으세요. 되풀이한 계산이 있나요?",
		},
		say.Text{
			EN: "The remainders are 1, 4, 6, 5, 2, 0, and 111111 = 7 × 15873. Look for a student who extends one long division instead of starting again, and have them show it.",
			KO: "나머지는 차례로 1, 4, 6, 5, 2, 0이고 111111 = 7 × 15873입니다. 매번 새로 나누지 않고 세로셈 하나를 이어 가는 학생을 찾아 발표하게 하세요.",
		},
	}, {
		5, "repunit/#n=7&step=3&hide=1",
		say.Text{
			EN: "111 leaves 6. From that 6 alone, what does 1111 leave? Write your rule, and test it on the next steps.",
			KO: "111의 나머지는 6입니다. 이 6만으로 1111의 나머지를 구해 보세요. 규칙을 식으로 쓰고 다음 단계에서 확인하세요.",
		},
		say.Text{
			EN: "1111 = 105 × 10 + 61, and 105 is a multiple of 7, so 61 decides: it leaves 5. The rule is (r × 10 + 1) mod n. Stress that the next remainder depends on this one and nothing else.",
			KO: "1111 = 105 × 10 + 61이고 105는 7의 배수이므로 61만 보면 됩니다. 나머지는 5이고, 규칙은 (r × 10 + 1) mod n입니다. 다음 나머지가 오직 지금의 나머지로 정해진다는 점을 강조하세요.",
		},
	}, {
		5, "repunit/#n=13&view=predict",
		say.Text{
			EN: "Use the rule for n = 13, without writing a single long number.",
			KO: "n = 13에 규칙을 적용해 보세요. 긴 수는 한 번도 쓰지 않습니다.",
		},
		say.Text{
			EN: "The remainders are 1, 11, 7, 6, 9, 0. The usual slip is to leave out the + 1. Those who are quick can try 37, and then 17.",
			KO: "나머지는 차례로 1, 11, 7, 6, 9, 0입니다. 1을 더하지 않는 실수가 흔합니다. 빨리 끝낸 학생은 37과 17도 해 보게 하세요.",
		},
	}, {
		5, "repunit/#n=12&step=3&hide=1",
		say.Text{
			EN: "Step forward with n = 12. At what moment can you be certain that 0 will never come? Which other n behave like this?",
			KO: "n = 12로 한 단계씩 넘겨 보세요. 0이 영영 나오지 않는다고 확신할 수 있는 순간은 언제인가요? 또 어떤 n이 그럴까요?",
		},
		say.Text{
			EN: "The remainders are 1, 11, 3, 7, 11. Once one repeats, all that followed it repeats too. A number that ends in 1 has no factor 2 or 5, which is why the judge promises an n with neither.",
			KO: "나머지는 차례로 1, 11, 3, 7, 11입니다. 한 번 나온 나머지가 다시 나오면 그 뒤도 그대로 되풀이됩니다. 1로 끝나는 수는 2나 5의 배수가 아니어서, 문제에서도 그런 n은 주지 않습니다.",
		},
	}, {
		5, "repunit/#n=27&hide=1",
		say.Text{
			EN: "There are 27 points on this circle. Could the walk need more than 27 steps? Convince your neighbour, then press Play.",
			KO: "원 위에 점이 27개 있습니다. 27단계보다 오래 걸릴 수 있을까요? 짝을 설득한 뒤 재생해 보세요.",
		},
		say.Text{
			EN: "Without 0, there are 26 remainders for 27 repunits, so two leave the same one. Their difference, 11…100…0, is a multiple of n; n has no factor 2 or 5, so its 11…1 part is a multiple too. So 0 comes within n steps, and 27 needs them all.",
			KO: "0이 나오지 않는다면 레퓨닛은 27개, 나머지는 26가지이므로 나머지가 같은 두 수가 있습니다. 그 차 11…100…0은 n의 배수이고, n은 10과 서로소이므로 앞의 11…1도 n의 배수입니다. 따라서 n단계 안에 0이 나오며, 27은 꼭 27단계가 걸립니다.",
		},
	}, {
		3, "repunit/#n=287&view=explore&part=why",
		say.Text{
			EN: "7 needs six ones and 41 needs five. Why does 287 = 7 × 41 need thirty, and not eleven?",
			KO: "7에는 1이 여섯 개, 41에는 다섯 개 필요합니다. 287 = 7 × 41에는 왜 열한 개가 아니라 서른 개가 필요할까요?",
		},
		say.Text{
			EN: "One walk is back at 0 every 6 steps and the other every 5, so they first meet at 30. Then try 91 = 7 × 13, which needs 6: it is the least common multiple, not the product.",
			KO: "하나는 6단계마다, 다른 하나는 5단계마다 0으로 돌아오므로 30단계에서 처음 만납니다. 91 = 7 × 13은 6이면 된다는 것도 보여 주세요. 곱이 아니라 최소공배수입니다.",
		},
	}, {
		4, "repunit/#n=1019&view=explore&part=methods",
		say.Text{
			EN: "Three of these methods build the whole number, and one keeps a remainder. If the length doubles, what happens to the work of each?",
			KO: "세 방법은 수 전체를 만들고, 한 방법은 나머지만 기억합니다. 길이가 두 배가 되면 각 방법의 계산량은 몇 배가 될까요?",
		},
		say.Text{
			EN: "The remainder's work doubles. The others take twice the steps on numbers twice as long, so at least four times the work. All four are correct; this is how a correct program runs out of time.",
			KO: "나머지 방법은 두 배가 됩니다. 다른 방법은 두 배 긴 수를 두 배 많이 다루므로 적어도 네 배가 됩니다. 네 방법 모두 답은 맞습니다. 맞는 프로그램이 시간 초과를 받는 이유를 여기서 설명하세요.",
		},
	}, {
		4, "repunit/#n=39&hide=1",
		say.Text{
			EN: "Exit question, on paper: list the remainders for n = 39. Then say why a loop for n = 9,973 cannot run 10,000 times.",
			KO: "마무리 문제입니다. n = 39일 때의 나머지를 차례로 쓰세요. 그리고 n = 9,973일 때 반복문이 10,000번 돌 수 없는 이유를 쓰세요.",
		},
		say.Text{
			EN: "The remainders are 1, 11, 33, 19, 35, 0. For the second part, look for both ideas: there are only 9,973 remainders, and none can repeat before 0 comes.",
			KO: "나머지는 차례로 1, 11, 33, 19, 35, 0입니다. 두 번째 답에는 나머지가 9,973가지뿐이라는 점과, 0이 나오기 전에는 같은 나머지가 다시 나올 수 없다는 점이 모두 있어야 합니다.",
		},
	}},
}
