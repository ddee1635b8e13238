"""Runs a Python program unchanged, and writes what each of its lines changes.

Usage: tracer.py FILE_TO_FOLLOW LONGEST_ROW SCRIPT

Each record is one line of standard error: a mark, and then JSON. A record is about the line that has just run.
"""

from __future__ import annotations

import collections
import json
import os
import queue
import runpy
import sys
from types import FrameType
from typing import Any

MARK = "gridwave-line "
MAX_STEPS = 30_000
MAX_BYTES = 8_000_000
MAX_ENTRIES = 400
CONTAINERS = (list, collections.deque, queue.Queue, dict, set)


class Tracer:
    def __init__(self, path: str, longest_row: int) -> None:
        self.path = path
        self.longest_row = longest_row
        self.values: dict[str, str] = {}
        self.line = 0
        self.steps = 0
        self.bytes = 0
        self.printed = ""

    def plain(self, value: Any, depth: int = 0) -> Any:
        """The value as JSON can hold it. An array that is far larger than the board is cut short."""
        if isinstance(value, str):
            return value[: self.longest_row]
        if isinstance(value, int) and abs(value) < 1 << 62:
            return value
        if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
            return int(value)
        if depth > 4:
            return None
        if isinstance(value, queue.Queue):
            value = collections.deque(value.queue)
        if isinstance(value, collections.deque):
            return {"queue": self.each(list(value)[: MAX_ENTRIES + 1], depth)}
        if isinstance(value, (set, frozenset)):
            return {"set": self.each(list(value)[:MAX_ENTRIES], depth)}
        if isinstance(value, dict):
            return {"map": self.each(list(value.items())[:MAX_ENTRIES], depth)}
        if isinstance(value, (list, tuple, bytearray)):
            is_array = depth > 0 or len(value) > MAX_ENTRIES
            return self.each(value[: self.longest_row if is_array else None], depth)
        if depth > 0 and type(value).__module__ == "__main__":
            names = getattr(value, "__slots__", None) or vars(value)
            return [self.plain(getattr(value, name, None), 4) for name in names]
        return None

    def each(self, items: Any, depth: int) -> list[Any]:
        return [item if type(item) is int and abs(item) < 1 << 62 else self.plain(item, depth + 1) for item in items]

    def variables(self, frame: FrameType) -> dict[str, Any]:
        """Those of every function that is running. A container that is passed down keeps its outermost name."""
        scopes: list[tuple[str, dict[str, Any]]] = []
        outer: Any = frame
        while outer and len(scopes) < 6:
            if outer.f_code.co_filename == self.path and not outer.f_code.co_name.startswith("<"):
                scopes.append((outer.f_code.co_name + ".", outer.f_locals))
            outer = outer.f_back
        found: dict[str, Any] = {}
        known: set[int] = set()
        for prefix, scope in [("", frame.f_globals), *reversed(scopes)]:
            own = {name: value for name, value in scope.items() if not name.startswith("__")}
            own.update(getattr(own.get("self"), "__dict__", {}))
            found.update((prefix + name, value) for name, value in own.items() if id(value) not in known)
            known.update(id(value) for value in own.values() if isinstance(value, CONTAINERS))
        return found

    def record(self, frame: FrameType) -> None:
        changed, shared = {}, []
        for name, value in self.variables(frame).items():
            plain = self.plain(value)
            text = repr(plain)
            if plain is not None and self.values.get(name) != text:
                self.values[name], changed[name] = text, plain
                if shares_rows(value):
                    shared.append(name)
        if self.line:
            self.emit({"line": self.line, "changed": changed, "shared": shared, "printed": self.printed})
        self.printed = ""
        is_swollen = any(len(plain.get("queue", ())) > MAX_ENTRIES for plain in changed.values() if type(plain) is dict)
        if self.steps >= MAX_STEPS or self.bytes >= MAX_BYTES or is_swollen:
            self.emit({"line": self.line, "is_cut_off": True})
            os._exit(0)

    def emit(self, record: dict[str, Any]) -> None:
        data = ("\n" + MARK + json.dumps(record, separators=(",", ":")) + "\n").encode()
        self.steps += 1
        self.bytes += len(data)
        while data:
            data = data[os.write(2, data) :]

    def trace(self, frame: FrameType, event: str, _: Any) -> Any:
        name = frame.f_code.co_name
        if frame.f_code.co_filename != self.path or (name.startswith("<") and name != "<module>"):
            return None
        # A comprehension repeats its line, and is one step.
        if event == "return" or (event == "line" and (frame.f_lineno != self.line or frame.f_lasti == 0)):
            self.record(frame)
            caller = frame.f_back
            if event == "line":
                self.line = frame.f_lineno
            else:
                self.line = caller.f_lineno if caller and caller.f_code.co_filename == self.path else 0
        return self.trace

    def write(self, text: str) -> int:
        self.printed = (self.printed + text)[:200]
        return sys.__stdout__.write(text) if sys.__stdout__ else 0

    def __getattr__(self, name: str) -> Any:
        """In all else it stands in for standard output."""
        return getattr(sys.__stdout__, name)


def shares_rows(value: Any) -> bool:
    if type(value) is not list or not value or type(value[0]) is not list:
        return False
    return (len(value) > 1 and value[0] is value[1]) or shares_rows(value[0])


def main() -> None:
    tracer = Tracer(sys.argv[1], int(sys.argv[2]))
    sys.argv = sys.argv[3:]
    sys.path[0] = os.path.dirname(sys.argv[0])
    sys.stdout = tracer
    sys.settrace(tracer.trace)
    runpy.run_path(sys.argv[0], run_name="__main__")


main()
