# @fold
DIGITS = {
    "**** ** ** ****": 0,
    "  *  *  *  *  *": 1,
    "***  *****  ***": 2,
    "***  ****  ****": 3,
    "* ** ****  *  *": 4,
    "****  ***  ****": 5,
    "****  **** ****": 6,
    "***  *  *  *  *": 7,
    "**** ***** ****": 8,
    "**** ****  ****": 9,
}


# @show
def cut(rows: list[str], x: int) -> str:
    return "".join(s[x : x + 3] for s in rows)


def verdict(rows: list[str]) -> str:
    r = 0
    for x in range(0, len(rows[0]), 4):
        g = DIGITS.get(cut(rows, x))
        if g is None:
            continue  # @bug
            # @fix return "BOOM!!"
        r = (r * 10 + g) % 6
    return "BOOM!!" if r else "BEER!!"


rows = [input() for _ in range(5)]
print(verdict(rows))
