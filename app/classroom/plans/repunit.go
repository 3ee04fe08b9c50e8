package plans

import (
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/say"
)

var repunit = Plan{
	Name: "repunit", ID: "repunit-2", Path: "repunit/",
	Title: say.Text{EN: "A loop that has to end", KO: "반드시 끝나는 반복문"},
	Goal: say.Text{
		EN: "Swap a huge number for its remainder, then bound the search by the pigeonhole principle.",
		KO: "큰 수 대신 나머지만 계산하고, 탐색이 반드시 끝나는 이유를 비둘기집 원리로 설명합니다.",
	},
	stops: []stop{{
		minutes: 4, link: "repunit/#n=41", ask: lesson.Number, noPicture: true,
		label: say.Text{EN: "Ones for 41", KO: "n = 41의 답"},
		prompt: say.Text{
			EN: "On paper, divide 1, 11, 111, … by 41. How many ones does the first multiple of 41 have?",
			KO: "종이에 1, 11, 111, …을 차례로 41로 나누어 보세요. 처음으로 나누어떨어지는 수는 몇 자리일까요?",
		},
		why: say.Text{
			EN: "11111 = 41 × 271. Other numbers need thousands of ones, so we need a way that never writes them out.",
			KO: "11111 = 41 × 271입니다. 수천 자리까지 가야 하는 수도 있으므로, 긴 수를 직접 쓰지 않는 방법이 필요합니다.",
		},
		notes: say.Text{
			EN: "The remainders are 1, 11, 29, 4, 0. Look for a student who extends one long division instead of starting again, and have them show it.",
			KO: "나머지는 차례로 1, 11, 29, 4, 0입니다. 매번 새로 나누지 않고 세로셈 하나를 이어 가는 학생을 찾아 발표하게 하세요.",
		},
	}, {
		minutes: 3, link: "repunit/#view=rule&stage=2",
		prompt: say.Text{EN: "Look for a way that never writes the long number.", KO: "긴 수를 직접 쓰지 않는 방법을 찾아봅시다."},
		notes: say.Text{
			EN: "Stress that the next remainder depends on this one and on nothing else. Long division does just this.",
			KO: "다음 나머지가 지금의 나머지만으로 정해진다는 점을 강조하세요. 나눗셈의 세로셈과 같은 원리입니다.",
		},
	}, {
		minutes: 3, link: "repunit/#view=rule&stage=3",
		prompt: say.Text{EN: "Write what you found as a rule.", KO: "알아낸 것을 규칙으로 써 봅시다."},
		notes: say.Text{
			EN: "The step is (r × 10 + 1) mod n, until r is 0. Accept any rule that fits n = 7: the next stop tests it.",
			KO: "r이 0이 될 때까지 (r × 10 + 1) mod n을 되풀이합니다. n = 7에만 맞는 규칙이어도 넘어가세요. 다음 활동에서 시험합니다.",
		},
	}, {
		minutes: 3, link: "repunit/#view=rule&stage=4",
		prompt: say.Text{EN: "Now test your rule, and mend it until it holds.", KO: "내 규칙을 시험하고, 반례가 없어질 때까지 고치세요."},
		notes: say.Text{
			EN: "Give no hints: have students read out their counterexample, and say what it shows. Watch for n = 1.",
			KO: "힌트를 주지 말고, 학생이 자기 반례를 읽고 무엇이 문제인지 말하게 하세요. n = 1인 경우를 놓치기 쉽습니다.",
		},
	}, {
		minutes: 4, link: "repunit/#n=13&view=predict",
		prompt: say.Text{EN: "Use the rule for n = 13.", KO: "n = 13일 때 규칙대로 계산해 보세요."},
		notes: say.Text{
			EN: "The remainders are 1, 11, 7, 6, 9, 0. The usual slip is to leave out the + 1.",
			KO: "나머지는 차례로 1, 11, 7, 6, 9, 0입니다. 1을 더하지 않는 실수가 흔합니다.",
		},
	}, {
		minutes: 3, link: "repunit/#n=12&step=4", ask: lesson.Choice, right: "B",
		label: say.Text{EN: "A repeat for 12", KO: "되풀이되는 나머지"},
		prompt: say.Text{
			EN: "For n = 12, the next remainder is 11 again. When will 0 come?",
			KO: "n = 12일 때 다음 나머지는 다시 11입니다. 0은 언제 나올까요?",
		},
		choices: []say.Text{
			{EN: "Within 12 steps", KO: "12단계 안에"}, {EN: "Never", KO: "나오지 않는다"},
			{EN: "Much later", KO: "한참 뒤에"}, {EN: "We cannot tell", KO: "알 수 없다"},
		},
		why: say.Text{
			EN: "Each remainder fixes the next, so 11, 3, 7 repeat for ever. A number that ends in 1 is no multiple of 2 or 5.",
			KO: "나머지가 같으면 다음 나머지도 같으므로 11, 3, 7이 끝없이 반복됩니다. 1로 끝나는 수는 2나 5의 배수가 될 수 없습니다.",
		},
		notes: say.Text{
			EN: "The remainders are 1, 11, 3, 7, 11. Ask which other n behave like this. It is why the problem promises an n with no factor 2 or 5.",
			KO: "나머지는 차례로 1, 11, 3, 7, 11입니다. 또 어떤 n이 그럴지 물어보세요. 문제에서 2나 5의 배수를 주지 않는 이유입니다.",
		},
	}, {
		minutes: 3, link: "repunit/#view=rule&stage=5",
		prompt: say.Text{EN: "Can the loop go on for ever with no repeat?", KO: "같은 나머지 없이 끝없이 이어질 수도 있을까요?"},
		notes: say.Text{
			EN: "There are only n remainders, so within n + 1 steps one comes twice. Name it: the pigeonhole principle.",
			KO: "나머지는 n가지뿐이므로 n + 1단계 안에 같은 나머지가 반드시 다시 나옵니다. 이것이 비둘기집 원리라고 정리해 주세요.",
		},
	}, {
		minutes: 4, link: "repunit/#n=27&hide=1",
		prompt: say.Text{
			EN: "Could n = 27 need more than 27 steps? Convince your neighbour, then press Play.",
			KO: "n = 27일 때 27단계를 넘길 수 있을까요? 짝에게 설명한 뒤 재생하세요.",
		},
		notes: say.Text{
			EN: "Without 0, there are 26 remainders for 27 repunits, so two leave the same one. Their difference, 11…100…0, is a multiple of n; n has no factor 2 or 5, so its 11…1 part is a multiple too. So 0 comes within n steps, and 27 needs them all.",
			KO: "0이 나오지 않는다면 수는 27개인데 나머지는 26가지이므로 나머지가 같은 두 수가 있습니다. 그 차 11…100…0은 n의 배수이고, n은 10과 서로소이므로 앞의 11…1도 n의 배수입니다. 따라서 n단계 안에 0이 나오며, 27은 꼭 27단계가 걸립니다.",
		},
	}, {
		minutes: 3, link: "repunit/#n=287", ask: lesson.Number, noPicture: true,
		label: say.Text{EN: "Ones for 287", KO: "n = 287의 답"},
		prompt: say.Text{
			EN: "7 needs six ones, and 41 needs five. How many does 287 = 7 × 41 need?",
			KO: "n = 7의 답은 6, n = 41의 답은 5입니다. n = 287 = 7 × 41의 답은 얼마일까요?",
		},
		why: say.Text{
			EN: "One remainder is 0 at every sixth step, and the other at every fifth. Both are 0 at the least common multiple.",
			KO: "7로는 6단계마다, 41로는 5단계마다 나누어떨어집니다. 둘 다 나누어떨어지는 것은 최소공배수일 때입니다.",
		},
		notes: say.Text{
			EN: "Expect 11 from those who add. Those who multiply are right by luck, as the next stop shows.",
			KO: "두 답을 더해 11이라고 하는 학생이 많을 것입니다. 곱해서 맞힌 학생은 다음 활동에서 반례를 만납니다.",
		},
	}, {
		minutes: 3, link: "repunit/#n=91&view=explore&part=why",
		prompt: say.Text{
			EN: "It is not always the product. See how 91 = 7 × 13 gets its length.",
			KO: "답을 곱하면 되는 것은 아닙니다. 91 = 7 × 13의 경우를 살펴보세요.",
		},
		notes: say.Text{
			EN: "7 and 13 both need six ones, so 91 needs six as well, and not 36.",
			KO: "7과 13의 답이 모두 6이므로 91의 답도 36이 아니라 6입니다.",
		},
	}, {
		minutes: 4, link: "repunit/#n=33", ask: lesson.Number, noPicture: true,
		label: say.Text{EN: "Final question: n = 33", KO: "마무리: n = 33"},
		prompt: say.Text{
			EN: "Exit question. List the remainders for n = 33 on paper. How many ones does it need?",
			KO: "마무리 문제입니다. n = 33일 때의 나머지를 종이에 차례로 적으세요. 1이 몇 개 필요할까요?",
		},
		why: say.Text{EN: "The remainders are 1, 11, 12, 22, 23, 0.", KO: "나머지는 차례로 1, 11, 12, 22, 23, 0입니다."},
		notes: say.Text{
			EN: "A student who says 5 may have left out the first step. Reveal only after all have answered.",
			KO: "5라고 답한 학생은 첫 단계를 세지 않았을 수 있습니다. 모두 답한 뒤에 정답을 보여 주세요.",
		},
	}, {
		minutes: 3, ask: lesson.Free,
		label: say.Text{EN: "Why it ends", KO: "반드시 끝나는 이유"},
		prompt: say.Text{
			EN: "In your own words: why can the loop for n = 9,973 not run 10,000 times?",
			KO: "n = 9,973일 때 반복문이 10,000번까지 돌 수 없는 이유를 설명해 보세요.",
		},
		why: say.Text{
			EN: "There are only 9,973 remainders, and none can come twice before 0 does. That is the pigeonhole principle.",
			KO: "나머지는 9,973가지뿐이고, 0이 나오기 전에는 같은 나머지가 두 번 나올 수 없습니다. 비둘기집 원리입니다.",
		},
		notes: say.Text{
			EN: "Look for both ideas: there are only n remainders, and a repeat would mean that 0 never comes.",
			KO: "나머지가 n가지뿐이라는 점과, 같은 나머지가 다시 나오면 0이 나올 수 없다는 점이 모두 있는지 보세요.",
		},
	}, ownCode("repunit/", say.Text{
		EN: "For those who finish early, or as homework. Common slips are n = 1, and not reading to the end of the input.",
		KO: "먼저 끝낸 학생에게 주거나 과제로 내세요. n = 1인 경우와 입력의 끝 처리를 놓치기 쉽습니다.",
	})},
}
