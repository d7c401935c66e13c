import random
import sys

dice = random.Random(int(sys.argv[1]))
count = dice.randint(1, 20)
print(count)
print(*(dice.randint(-99, 99) for _ in range(count)))
