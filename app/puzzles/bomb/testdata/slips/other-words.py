# expect: wrong non-answer
FONT = """\
***   * *** *** * * *** *** *** *** ***
* *   *   *   * * * *   *     * * * * *
* *   * *** *** *** *** ***   * *** ***
* *   * *     *   *   * * *   * * *   *
***   * *** ***   * *** ***   * *** ***""".split("\n")


def glyphs(rows: list[str]) -> list[str]:
    return ["".join(row[x : x + 3] for row in rows) for x in range(0, len(rows[0]), 4)]


table = glyphs(FONT)
text = ""
for glyph in glyphs([input() for _ in range(5)]):
    if glyph not in table:
        print("NO")
        exit()
    text += str(table.index(glyph))
print("YES" if int(text) % 6 == 0 else "NO")
