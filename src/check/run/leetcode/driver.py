"""Calls a LeetCode solution as the site does, with its imports and with the arguments on standard input."""

from __future__ import annotations

import importlib
import json
import os
import re
import sys
from typing import Any

MODULES = (
    "string", "re", "collections", "heapq", "bisect", "copy", "math", "itertools", "functools", "operator",
    "builtins", "typing",
)

scope: dict[str, Any] = {"__name__": "__main__", "sys": sys}
for module in MODULES:
    exec(f"from {module} import *", scope)
scope.update((module, importlib.import_module(module)) for module in MODULES)

path = os.path.join(os.path.dirname(__file__), "@FILE@")
with open(path, encoding="utf-8") as source:
    exec(compile(source.read(), path, "exec", dont_inherit=True), scope)

sys.setrecursionlimit(550_000)
arguments = json.loads("[" + re.sub(r"\w+ = ", "", sys.stdin.read()) + "]")
print(json.dumps(getattr(scope["Solution"](), "@METHOD@")(*arguments)))
