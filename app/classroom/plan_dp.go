package classroom

import "github.com/digitlab/digitlab/app/say"

var dpPlan = plan{
	name:  "dp",
	title: say.Text{EN: "A first dynamic program", KO: "처음 만나는 동적 계획법"},
	goal: say.Text{
		EN: "From a list made by hand, through a recursion that explodes, to a table that students fill themselves.",
		KO: "손으로 나열하고, 재귀 호출이 폭증하는 것을 본 뒤, 학생이 직접 DP 표를 채웁니다.",
	},
	stages: []stage{{
		5, "decode/#code=25114&hide=1",
		say.Text{
			EN: "A is 1, B is 2, … Z is 26. On paper, list every word that 25114 could be. How do you know that you have them all?",
			KO: "A는 1, B는 2, … Z는 26입니다. 암호가 25114인 단어를 종이에 모두 적어 보세요. 빠짐없이 찾았는지 어떻게 알 수 있을까요?",
		},
		say.Text{
			EN: "Give three minutes alone, then let pairs compare. There are six: BEAAD, BEAN, BEKD, YAAD, YAN, YKD. Ask for the method of someone who found all six, and do not confirm the count yet.",
			KO: "3분 동안 혼자 찾게 한 뒤 짝과 비교하게 합니다. BEAAD, BEAN, BEKD, YAAD, YAN, YKD의 여섯 가지입니다. 모두 찾은 학생에게 방법을 물어보되, 개수는 아직 알려 주지 마세요.",
		},
	}, {
		3, "decode/#code=25114&view=explore&part=readings",
		say.Text{
			EN: "Check your list, then sort the words by their last letter. Cover that letter: which digits does each group read?",
			KO: "적은 것을 확인하고 마지막 글자에 따라 묶어 보세요. 마지막 글자를 가리면 각 묶음은 어떤 숫자를 해석한 것인가요?",
		},
		say.Text{
			EN: "Four end in D, and are the readings of 2511. Two end in N, and are the readings of 251. Write 6 = 4 + 2 on the board and leave it there: it is the whole lesson.",
			KO: "D로 끝나는 네 개는 2511의 해석이고, N으로 끝나는 두 개는 251의 해석입니다. 칠판에 6 = 4 + 2를 적어 두세요. 오늘 수업의 핵심입니다.",
		},
	}, {
		5, "decode/#code=11111&view=explore&part=recursion",
		say.Text{
			EN: "A program can split the problem the same way, again and again. Find a question that it answers more than once. Which one does it answer most often?",
			KO: "프로그램도 같은 방법으로 문제를 거듭 쪼갤 수 있습니다. 두 번 이상 푸는 문제를 찾아보세요. 어떤 문제를 가장 많이 풀까요?",
		},
		say.Text{
			EN: "Have a student point at two equal subtrees. Then add a 1 at a time, with a guess at the number of calls before each. Each digit multiplies it by about 1.6.",
			KO: "모양이 같은 부분 트리 두 개를 학생이 짚어 보게 합니다. 이어서 1을 하나씩 덧붙이며 호출 횟수를 먼저 어림하게 하세요. 숫자 하나마다 약 1.6배로 늘어납니다.",
		},
	}, {
		3, "decode/#code=111111111111111111111111111111111111111111111111111111111111&view=explore&part=recursion",
		say.Text{
			EN: "Now sixty digits. At 100 million calls a second, how long does the recursion take? How many different questions does it ask?",
			KO: "이번에는 60자리입니다. 1초에 1억 번 호출한다면 재귀는 얼마나 걸릴까요? 그중 서로 다른 문제는 몇 개일까요?",
		},
		say.Text{
			EN: "Its 6.6 trillion calls take about 18 hours, yet there are only 61 different questions, one for each length. Wait until someone proposes writing the answers down. The judge's codes have 5,000 digits.",
			KO: "호출이 약 6조 6천억 번이라 18시간쯤 걸리지만, 서로 다른 문제는 길이마다 하나씩 61개뿐입니다. 답을 적어 두자는 말이 학생에게서 나올 때까지 기다리세요. 채점 입력은 5,000자리까지입니다.",
		},
	}, {
		6, "decode/#code=25114&step=3&hide=1",
		say.Text{
			EN: "Finish this sentence: “dp[i] is the number of …”. Then step forward. Why does a cell need only the two cells before it?",
			KO: "“dp[i]는 …의 개수이다.” 이 문장을 완성하고 다음 단계로 넘겨 보세요. 왜 바로 앞의 두 칸만 보면 될까요?",
		},
		say.Text{
			EN: "Insist on “readings of the first i digits”. A last letter takes one digit or two, so there are two cases, with no overlap. Step 5 is the 6 = 4 + 2 on the board. End at step 0: with no digits there is one reading, the empty word.",
			KO: "‘앞 i자리의 해석’이라고 정확히 말하게 하세요. 마지막 글자는 한 자리 아니면 두 자리이므로 겹치지 않는 두 경우로 나뉩니다. 5단계가 칠판의 6 = 4 + 2입니다. 끝으로 0단계에서, 숫자가 없을 때의 해석은 빈 단어 하나임을 짚어 줍니다.",
		},
	}, {
		6, "decode/#code=122617&view=predict",
		say.Text{
			EN: "Your turn. For each cell, say which cells it reads, and then its value. When does the count stand still?",
			KO: "직접 채워 보세요. 칸마다 어느 칸을 읽는지 고른 다음 값을 구합니다. 값이 늘지 않는 것은 언제인가요?",
		},
		say.Text{
			EN: "From dp[1] on: 1, 2, 3, 5, 5, 10. It stands still at 61, which is not a letter. A student who gets 13 has added both cells every time.",
			KO: "dp[1]부터 1, 2, 3, 5, 5, 10입니다. 61은 글자가 아니어서 값이 그대로입니다. 13이 나온 학생은 매번 두 칸을 모두 더한 것입니다.",
		},
	}, {
		5, "decode/#code=21012&view=predict",
		say.Text{
			EN: "Here comes a zero. Is 0 a letter? Is 01? Can the count ever go down?",
			KO: "이번에는 0이 나옵니다. 0은 글자일까요? 01은요? 값이 줄어들 수도 있을까요?",
		},
		say.Text{
			EN: "From dp[1] on: 1, 2, 1, 1, 2, for BJAB and BJL. The 0 must take the 1 before it, so the reading U (21) dies. Letting 0 stand alone and taking 01 as A are the two usual mistakes; let them happen.",
			KO: "dp[1]부터 1, 2, 1, 1, 2이고 해석은 BJAB와 BJL입니다. 0이 앞의 1을 가져가므로 U(21)로 읽는 해석은 사라집니다. 0을 혼자 읽거나 01을 A로 읽는 실수가 흔하니, 먼저 틀려 보게 두세요.",
		},
	}, {
		3, "decode/#code=12305&step=3&hide=1",
		say.Text{
			EN: "Before you step: what goes into the next cell? Can any later digit repair that?",
			KO: "넘기기 전에 생각해 보세요. 다음 칸에는 무엇이 들어갈까요? 뒤에 오는 숫자로 되살릴 수 있을까요?",
		},
		say.Text{
			EN: "Neither 0 nor 30 is a letter, so dp[4] is 0. The next cell cannot skip it, since 05 is not a letter either. The answer is 0, with no special case in the program.",
			KO: "0도 30도 글자가 아니므로 dp[4]는 0입니다. 05도 글자가 아니어서 다음 칸이 이 칸을 건너뛸 수 없습니다. 프로그램에 예외 처리를 넣지 않아도 답 0이 나옵니다.",
		},
	}, {
		4, "decode/#code=21220114&hide=1",
		say.Text{
			EN: "Exit question, on paper: fill the table for 21220114, and say in one sentence what dp[5] counts.",
			KO: "마무리 문제입니다. 종이에 21220114의 표를 채우고, dp[5]가 무엇을 센 값인지 한 문장으로 쓰세요.",
		},
		say.Text{
			EN: "From dp[1] on: 1, 2, 3, 5, 3, 3, 6, 9. dp[5] counts the readings of 21220, which all end in T. A student with dp[5] = 8 let the 0 stand alone; one with dp[6] = 8 took 01 as a letter. Collect the sheets before you step through it.",
			KO: "dp[1]부터 1, 2, 3, 5, 3, 3, 6, 9입니다. dp[5]는 21220의 해석의 수이고, 모두 T로 끝납니다. dp[5]가 8이면 0을 혼자 읽은 것이고, dp[6]이 8이면 01을 글자로 읽은 것입니다. 답안을 걷은 뒤에 함께 확인하세요.",
		},
	}},
}
