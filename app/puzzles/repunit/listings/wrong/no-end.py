def length(n: int) -> int:
    k, r = 1, 1 % n
    while r != 0:
        k += 1
        r = (r * 10 + 1) % n
    return k


while True:
    n = int(input())  # @bug
    # @fix try:
    # @fix     n = int(input())
    # @fix except EOFError:
    # @fix     break
    print(length(n))
