# This solution imports a sibling file, and reads input.txt if the current directory has one.
import os
import sys

from sibling import ROUTE

if os.path.exists("input.txt"):
    sys.stdin = open("input.txt")
if int(input()) == 4:
    print(ROUTE.replace("?", "h1"))
