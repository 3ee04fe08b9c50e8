package plans

import (
	"slices"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/say"
)

var dp = Plan{
	Name: "dp", ID: "dp-3", Path: "decode/",
	Title: say.Text{EN: "A first dynamic program", KO: "처음 만나는 동적 계획법"},
	Goal: say.Text{
		EN: "Count words by hand, find the recurrence, and see why a table beats recursion.",
		KO: "경우의 수를 손으로 세어 본 뒤 점화식을 세우고, 재귀 대신 표를 쓰는 이유를 알아봅니다.",
	},
	stops: []stop{{
		minutes: 4, link: "decode/#code=25114", ask: lesson.Number, noPicture: true,
		label: say.Text{EN: "Words for 25114", KO: "25114의 경우의 수"},
		prompt: say.Text{
			EN: "A is 1, B is 2, … Z is 26, so AB and L are both written 12. How many words are written 25114? List them on paper.",
			KO: "A는 1, B는 2, …, Z는 26으로 적습니다. 그러면 AB도 L도 12가 됩니다. 25114가 되는 단어는 몇 개일까요? 종이에 모두 적어 보세요.",
		},
		why: say.Text{
			EN: "They are BEAAD, BEAN, BEKD, YAAD, YAN and YKD. A longer code has too many to list, so we need a rule.",
			KO: "BEAAD, BEAN, BEKD, YAAD, YAN, YKD입니다. 암호가 길어지면 일일이 적을 수 없으므로 규칙이 필요합니다.",
		},
		notes: say.Text{
			EN: "Any string of letters counts as a word. Give two minutes alone, then let pairs compare. Before you reveal, ask someone how they know that none is missing.",
			KO: "뜻이 없는 문자열도 단어로 칩니다. 2분 동안 혼자 찾은 뒤 짝과 비교하게 합니다. 답을 보여 주기 전에, 빠뜨린 것이 없다고 어떻게 확신하는지 물어보세요.",
		},
	}, {
		minutes: 3, link: "decode/#view=rule&stage=2",
		prompt: say.Text{EN: "Here are the words for 25114. Look for a rule, starting with the last letter.", KO: "25114의 단어들입니다. 마지막 글자에서 규칙을 찾아봅시다."},
		notes: say.Text{
			EN: "Four words end in D, and two in N. Write 6 = 4 + 2 on the board and leave it there: it is the whole lesson.",
			KO: "D로 끝나는 단어가 4개, N으로 끝나는 단어가 2개입니다. 칠판에 6 = 4 + 2를 적어 두세요. 오늘 수업의 핵심입니다.",
		},
	}, {
		minutes: 4, link: "decode/#view=rule&stage=3",
		prompt: say.Text{
			EN: "dp[i] is the number of words for the first i digits. Write what you found as a recurrence.",
			KO: "앞 i자리의 경우의 수를 dp[i]라고 합시다. 찾은 규칙을 점화식으로 쓰세요.",
		},
		notes: say.Text{
			EN: "dp[i] is dp[i − 1] plus dp[i − 2], each only if its digits are a letter, from dp[0] = 1. Accept any rule that fits this code: the next stop tests it.",
			KO: "dp[0] = 1에서 시작해, 글자가 되는 경우에만 dp[i − 1]과 dp[i − 2]를 더합니다. 이 암호에만 맞는 식이어도 넘어가세요. 다음 활동에서 시험합니다.",
		},
	}, {
		minutes: 4, link: "decode/#view=rule&stage=4",
		prompt: say.Text{EN: "Now test your rule, and mend it until it holds.", KO: "내 규칙을 시험하고, 반례가 없어질 때까지 고치세요."},
		notes: say.Text{
			EN: "Expect counterexamples with a zero, or with 27. Give no hints: have students read out theirs, and say what it shows.",
			KO: "0이나 27이 들어간 반례가 나올 것입니다. 힌트를 주지 말고, 학생이 자기 반례를 읽고 무엇이 문제인지 말하게 하세요.",
		},
	}, {
		minutes: 3, link: "decode/#code=2210&step=3", ask: lesson.Choice, right: "C",
		label:   say.Text{EN: "The cell at a zero", KO: "0이 나온 칸"},
		prompt:  say.Text{EN: "The next digit is 0. What goes into dp[4]?", KO: "다음 숫자는 0입니다. dp[4]에는 무엇이 들어갈까요?"},
		choices: []say.Text{say.Same("dp[3] + dp[2]"), say.Same("dp[3]"), say.Same("dp[2]"), say.Same("0")},
		why: say.Text{
			EN: "0 is no letter, but 10 is J. So every word ends in J, after a word for the first two digits.",
			KO: "0은 글자가 아니지만 10은 J입니다. 따라서 앞 두 자리로 만든 단어 뒤에 J를 붙이는 경우만 남습니다.",
		},
		notes: say.Text{
			EN: "A and B let the 0 stand alone, and D forgets that it can pair. The count falls from 3 to 2. Ask what a 3 before the 0 would do: no word is left.",
			KO: "A와 B는 0을 한 글자로 본 답이고, D는 앞 숫자와 묶을 수 있다는 점을 놓친 답입니다. 경우의 수는 3에서 2로 줄어듭니다. 0 앞이 3이면 어떻게 되는지도 물어보세요. 만들 수 있는 단어가 없습니다.",
		},
	}, {
		minutes: 5, link: "decode/#code=21012&view=predict",
		prompt: say.Text{EN: "Fill the table yourself, and mind the zero.", KO: "0에 주의하며 표를 직접 채워 보세요."},
		notes: say.Text{
			EN: "From dp[1] on: 1, 2, 1, 1, 2. The words are BJAB and BJL. The usual mistakes are to let 0 stand alone and to take 01 as A. Let them happen: Results will count them.",
			KO: "dp[1]부터 1, 2, 1, 1, 2이고 단어는 BJAB와 BJL입니다. 0을 한 글자로 보거나 01을 A로 읽는 실수가 흔합니다. 미리 알려 주지 마세요. 제출 결과에서 실수별로 집계됩니다.",
		},
	}, {
		minutes: 3, ask: lesson.Choice, right: "D",
		label: say.Text{EN: "Calls on sixty 1s", KO: "재귀 호출 횟수"},
		prompt: say.Text{
			EN: "As plain recursion, the rule makes 232 calls on a code of ten 1s. How many does it make on sixty 1s?",
			KO: "이 점화식을 그대로 재귀 함수로 만들면 1이 10개인 암호에서 232번 호출됩니다. 1이 60개이면 몇 번쯤 호출될까요?",
		},
		choices: []say.Text{
			{EN: "About 1,400", KO: "약 1,400번"}, {EN: "About 8,000", KO: "약 8,000번"},
			{EN: "About a million", KO: "약 100만 번"}, {EN: "Over a trillion", KO: "1조 번 이상"},
		},
		why: say.Text{
			EN: "Each digit multiplies the calls by about 1.6, to 6.6 trillion. Yet only 61 of those calls are different.",
			KO: "한 자리가 늘 때마다 호출이 약 1.6배가 되어 6조 6천억 번에 이릅니다. 그런데 서로 다른 호출은 61가지뿐입니다.",
		},
		notes: say.Text{
			EN: "Take a vote. A assumes that the work grows like the length, and B like its square. At 100 million calls a second the recursion takes 18 hours.",
			KO: "손을 들어 보게 하세요. A는 길이에 비례한다고, B는 길이의 제곱에 비례한다고 본 답입니다. 1초에 1억 번 호출해도 18시간이 걸립니다.",
		},
	}, {
		minutes: 4, link: "decode/#code=11111&view=explore&part=recursion&at=0",
		prompt: say.Text{
			EN: "The call f(k) works out dp[k] by recursion. Spot work that is done twice, then switch the memo on.",
			KO: "f(k)는 dp[k]를 재귀로 구하는 함수입니다. 중복되는 부분 문제를 찾은 뒤 메모이제이션을 켜 보세요.",
		},
		notes: say.Text{
			EN: "Have a student point at two equal subtrees, and wait for someone to propose writing answers down. That is memoization, and the same values in a row are the table.",
			KO: "모양이 같은 부분 트리 두 개를 학생이 짚게 하고, 답을 적어 두자는 말이 나올 때까지 기다리세요. 그것이 메모이제이션이고, 적어 둔 값을 한 줄로 놓은 것이 DP 표입니다.",
		},
	}, {
		minutes: 3, link: "decode/#view=rule&stage=5",
		prompt: say.Text{EN: "Make the recursion fast.", KO: "재귀를 빠르게 만들어 봅시다."},
		notes: say.Text{
			EN: "Each length is worked out once, so the work is O(n). Name it: dynamic programming is a recurrence whose answers are kept.",
			KO: "길이마다 한 번씩만 계산하므로 O(n)입니다. 점화식의 답을 저장해 다시 쓰는 것이 동적 계획법이라고 정리해 주세요.",
		},
	}, {
		minutes: 4, link: "decode/#code=21220114", ask: lesson.Number, noPicture: true,
		label: say.Text{EN: "Final question: 21220114", KO: "마무리: 21220114"},
		prompt: say.Text{
			EN: "Exit question. Fill the table for 21220114 on paper. How many words are there?",
			KO: "마무리 문제입니다. 암호 21220114의 표를 종이에 채워 보세요. 경우의 수는 얼마일까요?",
		},
		why: say.Text{EN: "From dp[1] on: 1, 2, 3, 5, 3, 3, 6, 9.", KO: "dp[1]부터 1, 2, 3, 5, 3, 3, 6, 9입니다."},
		notes: say.Text{
			EN: "A student with dp[5] = 8 let the 0 stand alone. One with dp[6] = 8 took 01 as a letter. Reveal only after all have answered.",
			KO: "dp[5]가 8이면 0을 한 글자로 본 것이고, dp[6]이 8이면 01을 글자로 읽은 것입니다. 모두 답한 뒤에 정답을 보여 주세요.",
		},
	}, {
		minutes: 3, ask: lesson.Free,
		label: say.Text{EN: "Why two cells", KO: "두 칸만 보는 이유"},
		prompt: say.Text{
			EN: "In your own words: why does a cell need only the two cells before it?",
			KO: "한 칸을 채울 때 바로 앞의 두 칸만 보면 되는 이유를 설명해 보세요.",
		},
		why: say.Text{
			EN: "A word's last letter takes one digit or two. What stands before it is a word for the rest, and those are already counted.",
			KO: "마지막 글자는 한 자리 아니면 두 자리이고, 그 앞부분의 경우의 수는 이미 표에 구해 두었기 때문입니다.",
		},
		notes: say.Text{
			EN: "Look for both ideas: two cases for the last letter, and a smaller problem that is already solved.",
			KO: "마지막 글자에 따라 두 경우로 나뉜다는 점과, 남은 부분이 이미 푼 부분 문제라는 점이 모두 있는지 보세요.",
		},
	}, ownCode("decode/", say.Text{
		EN: "For those who finish early, or as homework. Most first tries fail on a zero, or leave out the modulus.",
		KO: "먼저 끝낸 학생에게 주거나 과제로 내세요. 0 처리와 나머지 연산을 빠뜨리기 쉽습니다.",
	})},
}

// dp2 is the edition of dp whose first question was about another code.
var dp2 = func() Plan {
	plan := dp
	plan.ID, plan.stops = "dp-2", slices.Clone(dp.stops)
	first := &plan.stops[0]
	first.link = "decode/#code=2126"
	first.label = say.Text{EN: "Words for 2126", KO: "2126의 경우의 수"}
	first.prompt = say.Text{EN: "A is 1, B is 2, … Z is 26. How many words are written 2126?", KO: "A는 1, B는 2, …, Z는 26으로 적습니다. 2126이 되는 단어는 몇 개일까요?"}
	first.why = say.Text{EN: "They are BABF, BAZ, BLF, UBF and UZ.", KO: "BABF, BAZ, BLF, UBF, UZ입니다."}
	return plan
}()
