"""Parse every lump of a map that srctools knows, and print the seconds it took.

Usage: python srctools_parse.py MAP | --version
"""

import struct
import sys
import time

import srctools
from srctools.bsp import BSP, ParsedLump


def parse(path: str) -> float:
    """Return the time to open a map and parse its lumps, which srctools does lazily."""
    started = time.perf_counter()
    bsp = BSP(path)
    for name, attribute in vars(BSP).items():
        if isinstance(attribute, ParsedLump):
            try:
                getattr(bsp, name)
            except struct.error as error:
                # Going on can only make srctools look quicker than it is.
                print(f"{path}: srctools cannot parse {name}: {error}", file=sys.stderr)
    return time.perf_counter() - started


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print(srctools.__version__ if sys.argv[1] == "--version" else parse(sys.argv[1]))
