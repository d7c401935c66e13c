_, health = map(int, input().split())
villages = sorted(zip(map(int, input().split()), map(int, input().split()), strict=True))
# Strongest first, the k-th village chosen costs k times its attack.
most = {(0, 0): 0}
for attack, population in reversed(villages):
    for (fights, used), freed in list(most.items()):
        after = (fights + 1, used + (fights + 1) * attack)
        if after[1] <= health:
            most[after] = max(most.get(after, 0), freed + population)
print(max(most.values()))
