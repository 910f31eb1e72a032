"""Check that srctools reads every BSP, VTF, VMT and VPK below a directory.

Usage: python srctools_reads.py DIRECTORY
"""

import io
import sys
from collections.abc import Callable
from pathlib import Path

from srctools.bsp import BSP, ParsedLump
from srctools.vmt import Material
from srctools.vpk import VPK
from srctools.vtf import VTF


def read_vtf(data: bytes) -> None:
    """Decode every mip."""
    VTF.read(io.BytesIO(data)).load()


def read_vmt(data: bytes) -> None:
    """Parse a material."""
    Material.parse(data.decode())


def read_member(name: str, data: bytes) -> None:
    """Parse a loose or packed file, if it is a texture or a material."""
    if name.lower().endswith(".vtf"):
        read_vtf(data)
    elif name.lower().endswith(".vmt"):
        read_vmt(data)


def read_loose(path: Path) -> None:
    """Parse a texture or a material on disk."""
    read_member(path.name, path.read_bytes())


def read_bsp(path: Path) -> None:
    """Parse every lump that srctools knows, and the packed files."""
    bsp = BSP(path)
    for name, attribute in vars(BSP).items():
        if isinstance(attribute, ParsedLump):
            getattr(bsp, name)
    if not bsp.faces or not bsp.brushes:
        raise ValueError("no faces or no brushes")
    for name in bsp.pakfile.namelist():
        read_member(name, bsp.pakfile.read(name))


def read_vpk(path: Path) -> None:
    """Verify and parse every entry."""
    for entry in VPK(path):
        if not entry.verify():
            raise ValueError(f"{entry.filename} has the wrong checksum")
        read_member(entry.filename, entry.read())


READERS: dict[str, Callable[[Path], None]] = {
    "*.bsp": read_bsp,
    "*.vtf": read_loose,
    "*.vmt": read_loose,
    "*_dir.vpk": read_vpk,
}


def main(directory: Path) -> int:
    """Read each file, name those that fail, and return the exit status."""
    files = [
        (path, read)
        for pattern, read in READERS.items()
        for path in sorted(directory.rglob(pattern))
    ]
    failures = 0
    for path, read in files:
        try:
            read(path)
        except Exception as error:  # noqa: BLE001 - srctools raises many kinds.
            print(f"{path}: {error!r}", file=sys.stderr)
            failures += 1
    print(f"srctools read {len(files) - failures} of {len(files)} files in {directory}")
    return 1 if failures or not files else 0


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1])))
