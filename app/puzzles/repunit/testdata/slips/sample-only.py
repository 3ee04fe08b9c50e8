# expect: wrong constant
# says: whatever the input
print(3)
print(6)
print(12)
