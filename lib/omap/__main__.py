"""`python -m omap`."""

import sys

from omap.cli.main import program

if __name__ == "__main__":
    sys.exit(program())
