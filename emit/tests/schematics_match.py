"""Checks a build's schematics against its bundle, with none of the compiler's code.

Usage: schematics_match.py OUT_DIR

The bundle is read as docs/format.md describes it, and the schematics with nbtlib.
"""

import hashlib
import json
import struct
import sys
import zipfile
import zlib
from pathlib import Path
from typing import Any

import nbtlib
import numpy as np
from numpy.typing import NDArray

Cells = NDArray[np.int64]
"""Rows of map-local x, y and z."""

BLOCKS = ("src2mc:surface", "src2mc:carrier", "src2mc:prop_root")
ANCHOR = "src2mc:map_anchor"
AIR = "minecraft:air"
DIRECTORY_ROW = struct.Struct("<3i3I8s")


class MismatchError(Exception):
    """The outputs contradict the format or each other."""


def expect(what: str, found: object, wanted: object) -> None:
    """Raises unless the two values are equal."""
    if found != wanted:
        message = f"{what} is {found!r}, not {wanted!r}"
        raise MismatchError(message)


def check_manifest(bundle: zipfile.ZipFile) -> None:
    """Checks the list of entries, each size and hash, and the fingerprint."""
    manifest = json.loads(bundle.read("manifest.json"))
    expect("the format version", manifest["format_version"], 1)
    paths = [entry["path"] for entry in manifest["entries"]]
    expect("the list of entries", bundle.namelist(), sorted([*paths, "manifest.json"]))
    fingerprint = hashlib.sha256()
    for entry in manifest["entries"]:
        data = bundle.read(entry["path"])
        digest = hashlib.sha256(data).hexdigest()
        expect(entry["path"], (len(data), digest), (entry["size"], entry["sha256"]))
        fingerprint.update(f"{digest} {len(data)} {entry['path']}\n".encode())
    expect("the fingerprint", manifest["fingerprint"], fingerprint.hexdigest())


def read_cells(table: bytes) -> dict[str, Cells]:
    """Decodes cells.bin into the cells of each block."""
    magic, version, count = struct.unpack_from("<4sII", table)
    expect("the header of cells.bin", (magic, version), (b"S2CE", 1))
    found: dict[str, list[Cells]] = {b: [np.empty((0, 3), np.int64)] for b in BLOCKS}
    for row in DIRECTORY_ROW.iter_unpack(table[12 : 12 + count * DIRECTORY_ROW.size]):
        *section, offset, stored, length, short_hash = row
        raw = zlib.decompress(table[offset : offset + stored], wbits=-15)
        expect(f"the length of section {section}", len(raw), length)
        expect("its hash", hashlib.sha256(raw).digest()[:8], short_hash)
        bits = np.unpackbits(np.frombuffer(raw, np.uint8), bitorder="little")
        for block, mask in zip(BLOCKS, bits.reshape(3, 16, 16, 16), strict=True):
            found[block].append(np.argwhere(mask)[:, [2, 0, 1]] + 16 * np.array(section))
    return {block: np.concatenate(parts) for block, parts in found.items()}


def check_blocks(schematic: nbtlib.Compound, blocks: dict[str, Cells]) -> int:
    """Checks the box and every cell, and returns how many are not air."""
    everything = np.concatenate(list(blocks.values()))
    least, greatest = everything.min(axis=0), everything.max(axis=0)
    size = [int(schematic[side]) & 0xFFFF for side in ("Width", "Height", "Length")]
    expect("Offset", schematic["Offset"].tolist(), least.tolist())
    expect("the size", size, (greatest - least + 1).tolist())

    palette = schematic["Blocks"]["Palette"]
    expect("air's index", int(palette[AIR]), 0)
    expect("the palette's size", len(set(palette.values())), len(palette))
    # With so small a palette, every varint is one byte.
    data = np.asarray(schematic["Blocks"]["Data"]).reshape(size[1], size[2], size[0])
    for block, cells in blocks.items():
        x, y, z = (cells - least).T
        wrong = cells[data[y, z, x] != int(palette[block])]
        expect(f"the list of cells that lack their {block}", wrong[:3].tolist(), [])
    expect("the count of blocks", int(np.count_nonzero(data)), len(everything))
    return len(everything)


def check_map(out: Path, bundle: zipfile.ZipFile, campaign: str, name: str) -> int:
    """Checks one map's schematic, and returns how many blocks it has."""
    info: dict[str, Any] = json.loads(bundle.read(f"maps/{name}/map.json"))
    schematic = nbtlib.load(out / "schematics" / f"{name}.schem", gzipped=True)["Schematic"]
    expect("Version", int(schematic["Version"]), 3)
    expect("DataVersion", int(schematic["DataVersion"]), 3955)

    expect("the count of block entities", len(schematic["Blocks"]["BlockEntities"]), 1)
    entity = schematic["Blocks"]["BlockEntities"][0]
    data = entity["Data"]
    place = np.asarray(entity["Pos"]) + np.asarray(schematic["Offset"])
    expect("the anchor's Id", entity["Id"], ANCHOR)
    expect("the anchor's place", place.tolist(), info["anchor"])
    expect("the anchor's cell", data["cell"].tolist(), info["anchor"])
    expect("the anchor's names", (data["campaign"], data["map"]), (campaign, name))

    blocks = read_cells(bundle.read(info["tables"]["cells"]["path"]))
    return check_blocks(schematic, {**blocks, ANCHOR: np.array([info["anchor"]])})


def check_build(out: Path) -> None:
    """Checks the one bundle in a folder, and the schematic of each of its maps."""
    bundles = sorted(out.glob("*.src2mc"))
    expect("the count of bundles", len(bundles), 1)
    with zipfile.ZipFile(bundles[0]) as bundle:
        check_manifest(bundle)
        campaign = json.loads(bundle.read("campaign.json"))
        for name in campaign["maps"]:
            try:
                count = check_map(out, bundle, campaign["name"], name)
            except MismatchError as error:
                message = f"{name}: {error}"
                raise MismatchError(message) from None
            print(f"{name}: {count} blocks match")


def main() -> None:
    """Runs the check on the folder named on the command line."""
    match sys.argv[1:]:
        case [out]:
            try:
                check_build(Path(out))
            except (MismatchError, OSError, zipfile.BadZipFile) as error:
                sys.exit(f"{out}: {error}")
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
