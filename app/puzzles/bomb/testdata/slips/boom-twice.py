# expect: wrong twice
# says: prints the answer twice
# never: prompt
DIGITS = "7b6f 1249 73e7 73cf 5bc9 79cf 79ef 7249 7bef 7bcf".split()
table = {DIGITS[d]: d for d in range(0, 10)}
rows = [input().strip("\n") for _ in range(5)]
number = 0
for x in range(0, len(rows[0]), 4):
    cells = "".join(row[x:x + 3] for row in rows)
    glyph = "%04x" % int(cells.replace("*", "1").replace(" ", "0"), 2)
    if glyph not in table:
        print("BOOM!!")
        number = 1
        break
    number = number * 10 + table[glyph]
print("BEER!!" if number % 6 == 0 else "BOOM!!")
