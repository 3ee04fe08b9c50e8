package plans

import (
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/say"
)

var stairs = Plan{
	Name: "stairs", ID: "stairs-1", Path: "problems/",
	Title: say.Text{EN: "From stairs to paths", KO: "계단에서 격자로"},
	Goal: say.Text{
		EN: "Ask where the last move came from, first on a line and then on a grid.",
		KO: "마지막 이동이 어디서 왔는지 따져서 1차원 DP를 2차원으로 넓힙니다.",
	},
	stops: []stop{{
		minutes: 4, ask: lesson.Number, right: "5",
		label:  say.Text{EN: "Four stairs", KO: "계단 4칸"},
		prompt: say.Text{EN: "A stride is one stair or two. In how many ways can you climb four stairs?", KO: "한 걸음에 한 칸 또는 두 칸을 오릅니다. 계단 4칸을 오르는 경우의 수는 얼마일까요?"},
		why:    say.Text{EN: "1111, 121 and 211 end in one stair. 112 and 22 end in two.", KO: "1111, 121, 211은 한 칸으로 끝나고 112, 22는 두 칸으로 끝납니다."},
		notes:  say.Text{EN: "An answer of 3 ignores the order. Sort the five by their last stride on the board.", KO: "3은 순서를 무시한 답입니다. 다섯 가지를 마지막 걸음에 따라 칠판에 나눠 적으세요."},
	}, {
		minutes: 3, ask: lesson.Number, right: "89",
		label:  say.Text{EN: "Ten stairs", KO: "계단 10칸"},
		prompt: say.Text{EN: "There are 34 ways up eight stairs, and 55 up nine. How many up ten?", KO: "8칸을 오르는 경우의 수는 34, 9칸은 55입니다. 10칸은 얼마일까요?"},
		why:    say.Text{EN: "The last stride starts on stair 9 or stair 8, so 55 + 34.", KO: "마지막 걸음은 9번째 칸이나 8번째 칸에서 시작하므로 55 + 34입니다."},
		notes:  say.Text{EN: "123 counts 8, 9, 10 a second time: those ways are among the 55.", KO: "123은 8, 9, 10번째 칸을 차례로 밟는 경우를 두 번 센 답입니다. 이미 55에 들어 있습니다."},
	}, {
		minutes: 3, link: "problems/#id=stairs&view=watch&text=6",
		prompt: say.Text{EN: "dp[i] counts the ways to stair i. Say each value before it is written.", KO: "dp[i]는 i번째 칸까지 오르는 경우의 수입니다. 값이 채워지기 전에 먼저 말해 보세요."},
		notes:  say.Text{EN: "Ask why the base case dp[0] is 1: standing still is one way.", KO: "초기값 dp[0]이 왜 1인지 물어보세요. 가만히 서 있는 것도 한 가지 경우입니다."},
	}, {
		minutes: 9, link: "problems/#id=stairs",
		prompt: say.Text{EN: "Write it yourself, and press Check.", KO: "직접 구현하고 채점해 보세요."},
		notes:  say.Text{EN: "Plain recursion runs out of time, and a 32-bit int overflows at 46 stairs.", KO: "단순 재귀는 시간 초과가 나고, 32비트 int는 46칸에서 넘칩니다."},
	}, {
		minutes: 4, ask: lesson.Number, right: "6",
		label:  say.Text{EN: "A 3×3 grid", KO: "3×3 격자"},
		prompt: say.Text{EN: "Now move right or down on 3×3 cells. How many paths lead from the top left to the bottom right?", KO: "이번에는 3×3 격자에서 오른쪽이나 아래로 움직입니다. 맨 왼쪽 위 칸에서 맨 오른쪽 아래 칸까지 가는 경로는 몇 개일까요?"},
		why:    say.Text{EN: "Three arrive from above, and three from the left.", KO: "위에서 오는 경로가 3개, 왼쪽에서 오는 경로가 3개입니다."},
		notes:  say.Text{EN: "Have them write in each cell how many paths reach it. That is the table.", KO: "칸마다 그 칸까지 오는 경로의 수를 적게 하세요. 그것이 곧 DP 테이블입니다."},
	}, {
		minutes: 3, ask: lesson.Choice, right: "C",
		label:   say.Text{EN: "A wall's cell", KO: "벽이 있는 칸"},
		prompt:  say.Text{EN: "A cell is a wall. 2 paths reach the cell above it, and 3 the cell on its left. What goes into it?", KO: "벽이 있는 칸의 위 칸까지는 경로가 2개, 왼쪽 칸까지는 3개입니다. 벽이 있는 칸에는 무엇을 적을까요?"},
		choices: []say.Text{say.Same("5"), say.Same("1"), say.Same("0"), say.Same("−1")},
		why:     say.Text{EN: "No path ends on a wall. With 0 there, its neighbours need no special case.", KO: "벽에서 끝나는 경로는 없습니다. 0을 적어 두면 이웃한 칸을 따로 처리하지 않아도 됩니다."},
		notes:   say.Text{EN: "Ask what a wall in the top row does to the rest of that row.", KO: "맨 윗줄에 벽이 있으면 그 오른쪽 칸들은 어떻게 되는지 물어보세요."},
	}, {
		minutes: 4, link: "problems/#id=paths&view=watch",
		prompt: say.Text{EN: "Each cell reads two others, as each stair did. Try the quiz.", KO: "계단에서처럼 한 칸이 다른 두 칸을 읽습니다. 퀴즈도 풀어 보세요."},
		notes:  say.Text{EN: "Move the wall in the input, and take guesses before you draw again.", KO: "입력에서 벽을 옮긴 뒤, 다시 그리기 전에 답을 예상하게 하세요."},
	}, {
		minutes: 12, link: "problems/#id=paths",
		prompt: say.Text{EN: "Now write the grid's program.", KO: "이제 격자 문제를 구현해 보세요."},
		notes:  say.Text{EN: "Expect a top row filled with 1 past a wall, and a missing modulus.", KO: "맨 윗줄을 벽 너머까지 1로 채우거나, 나머지 연산을 빠뜨리기 쉽습니다."},
	}, {
		minutes: 3, ask: lesson.Free,
		label:  say.Text{EN: "What both share", KO: "두 문제의 공통점"},
		prompt: say.Text{EN: "In your own words: what do the two programs have in common?", KO: "두 풀이의 공통점을 설명해 보세요."},
		why:    say.Text{EN: "Each adds up the ways to the places from which the last move can start.", KO: "둘 다 마지막 이동 직전에 있을 수 있는 칸들의 경우의 수를 더합니다."},
		notes:  say.Text{EN: "Look for the split by the last move, and for cells that are filled before they are read.", KO: "마지막 이동으로 경우를 나눈다는 점과, 읽을 칸을 먼저 채운다는 점이 있는지 보세요."},
	}, {
		link:   "problems/#id=coins",
		prompt: say.Text{EN: "Does asking for the last move still work here?", KO: "여기에서도 마지막 선택으로 경우를 나누면 될까요?"},
		notes:  say.Text{EN: "For those who finish early. It counts each order apart, so the table needs a row for each coin.", KO: "먼저 끝낸 학생에게 주세요. 그렇게 하면 순서만 다른 경우를 따로 세므로, 동전마다 한 행이 필요합니다."},
	}},
}
