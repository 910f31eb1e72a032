"""Prints the digest of every value that srctools reads in each binary DMX named.

`assets/effects.rs` digests our reader's values in the same way, and expects these figures.
"""

import hashlib
import struct
import sys
from pathlib import Path

from srctools.dmx import Element, ValueType


def words(kind, value):
    if kind is ValueType.ELEMENT:
        return ["none" if value.is_null else value.uuid.bytes_le.hex()]
    if kind is ValueType.STRING:
        return [value]
    if kind is ValueType.BINARY:
        return list(value)
    if kind is ValueType.TIME:
        return [round(value.value * 10_000)]
    if kind in (ValueType.INTEGER, ValueType.BOOL):
        return [int(value)]
    if kind is ValueType.COLOR:
        return [value.r, value.g, value.b, value.a]
    floats = [value] if kind is ValueType.FLOAT else list(value)
    return [struct.pack("<f", number + 0.0).hex() for number in floats]


def lines(element, seen):
    if element.is_null or element.uuid in seen:
        return
    seen.add(element.uuid)
    identity = element.uuid.bytes_le.hex()
    yield f"{identity} {element.type} {element.name}"
    for name, attribute in element.items():
        values = attribute._value if attribute.is_array else [attribute._value]
        if name != "name":
            spelled = (str(word) for value in values for word in words(attribute.type, value))
            yield " ".join([identity, name, *spelled])
        if attribute.type is ValueType.ELEMENT:
            for child in values:
                yield from lines(child, seen)


for path in map(Path, sys.argv[1:]):
    with path.open("rb") as file:
        found = sorted(lines(Element.parse(file)[0], set()))
    digest = hashlib.sha256("\n".join(found).encode()).hexdigest()
    print(f'("{path.name}", {len(found)}, "{digest[:12]}"),')
