# expect: wrong
# never: multiples of
# never: recognise
DIGITS = "7b6f 1249 73e7 73cf 5bc9 79cf 79ef 7249 7bef 7bcf".split()
rows = [input() for _ in range(5)]
number = 0
for x in range(0, len(rows[0]), 4):
    cells = "".join(row[x:x + 3] for row in rows)
    glyph = "%04x" % int(cells.replace("*", "1").replace(" ", "0"), 2)
    if glyph not in DIGITS:
        print("BOOM!!")
        exit()
    number = number * 10 + DIGITS.index(glyph)
print("BEER!!" if number // 6 == 0 else "BOOM!!")
