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
def verdict(rows: list[str]) -> str:
    r = 0  # @init
    for x in range((len(rows[0]) + 1) // 4):  # @loop
        cells = ""  # @clear
        for row in rows:  # @cut
            cells += row[4 * x : 4 * x + 3]  # @cut
        g = DIGITS.get(cells)  # @match
        if g is None:  # @if-broken
            return "BOOM!!"  # @broken
        r = (r * 10 + g) % 6  # @carry
    if r == 0:  # @if-zero
        return "BEER!!"  # @beer
    return "BOOM!!"  # @boom
# @fold


rows = [input() for _ in range(5)]
print(verdict([row.ljust(len(rows[0])) for row in rows]))
