import sys

from harness import BINARY, SANITIZED

# The module beside the program under test. A sanitized build has none.
sys.path.insert(0, str((BINARY.parents[1] / "release" if SANITIZED else BINARY.parent) / "python"))
