"""What a program's values may say about squares and boards."""

from collections import deque

COORDINATES = [("row", "col"), ("row", "column"), ("r", "c"), ("y", "x"), ("i", "j"), ("rank", "file")]
WRAPPERS = ["pos", "position", "square", "cell", "id", "key"]
SEQUENCES = (list, tuple, deque)
SETS = (set, frozenset)
COLLECTIONS = (*SEQUENCES, *SETS, dict)


def key_of(item):
    """The square that an item may name."""
    if isinstance(item, (tuple, list)):
        if len(item) > 1 and type(item[0]) is int and type(item[1]) is int:
            return item[0], item[1]
        return key_of(item[0]) if item and item[0] is not item else None
    if isinstance(item, int):
        return int(item) if abs(item) < 2**31 else None
    if isinstance(item, str):
        return item[:20]
    if isinstance(item, complex):
        return int(item.real), int(item.imag)
    field = item.get if isinstance(item, dict) else lambda name: getattr(item, name, None)
    for names in COORDINATES:
        if all(type(field(name)) is int for name in names):
            return field(names[0]), field(names[1])
    wrapped = (field(name) for name in WRAPPERS)
    return next((key_of(inner) for inner in wrapped if isinstance(inner, (int, tuple, list))), None)


def value_of(item):
    key = key_of(int(item) if isinstance(item, float) and item.is_integer() else item)
    return type(item).__name__ if key is None else key


def entries(container):
    if isinstance(container, dict):
        return container.items()
    return enumerate(container) if isinstance(container, (*SEQUENCES, bytearray)) else ()


def cells(container, depth):
    if depth == 1:
        return dict(entries(container))
    return {(i, j): value for i, row in entries(container) for j, value in entries(row)}


def copied(container, depth):
    """Rows that are one list stay one list."""
    if depth == 1:
        return container.copy() if hasattr(container, "copy") else container
    rows = {id(row): copied(row, 1) for _, row in entries(container)}
    if isinstance(container, dict):
        return {i: rows[id(row)] for i, row in container.items()}
    return [rows[id(row)] for row in container]


def is_grid(sequence):
    return len(sequence) > 2 and isinstance(sequence[0], (list, tuple)) and len(sequence[0]) > 3 and not any(
        isinstance(cell, COLLECTIONS) for cell in sequence[0])


def shape_of(container, reading):
    """Boards of different sizes are different searches."""
    if reading not in (1, 2) or not isinstance(container, list) or not container:
        return None
    return len(container), len(container[0]) if isinstance(container[0], list) else None
