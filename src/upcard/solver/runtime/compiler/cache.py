"""Compiles a module only if its sources have changed."""

import ast
import hashlib
import os
import subprocess
import sys
from importlib.metadata import version
from importlib.util import resolve_name
from pathlib import Path
from uuid import uuid4

_SOURCE = Path(__file__).parents[4]
_CHECKOUT = _SOURCE.parent
_EMIT = f"{__package__}.emit"


def wasm_of(module: str) -> bytes:
    """The WebAssembly of a module's EXPORTS. UPCARD_BUILD_CACHE lets checkouts share the work."""
    folder = Path(os.environ.get("UPCARD_BUILD_CACHE") or _CHECKOUT / ".build-cache")
    digest = hashlib.sha256(f"{version('numba')} {version('llvmlite')}".encode())
    for _, source in sorted(sources_of(*module.split(":"), _EMIT).items()):
        digest.update(source)
    cached = folder / f"{module.replace(':', '-')}-{digest.hexdigest()[:16]}.wasm"
    if not cached.exists():
        folder.mkdir(parents=True, exist_ok=True)
        partial = folder / uuid4().hex
        # In a process of its own, with the salt of sets fixed so that the bytes never vary.
        path = os.pathsep.join([str(_SOURCE), str(_CHECKOUT), *sys.path])
        environment = os.environ | {"PYTHONPATH": path, "PYTHONHASHSEED": "0"}
        subprocess.run([sys.executable, "-m", _EMIT, module, partial], env=environment, check=True)
        partial.replace(cached)
    return cached.read_bytes()


def _file_of(module: str) -> Path | None:
    files = [root / f"{module.replace('.', '/')}.py" for root in (_SOURCE, _CHECKOUT)]
    return next(filter(Path.exists, files), None)


def sources_of(*modules: str) -> dict[str, bytes]:
    """These modules, and all of the project's own that they import."""
    found: dict[str, bytes] = {}
    waiting = list(modules)
    while waiting:
        name = waiting.pop()
        file = _file_of(name)
        if file is None or name in found:
            continue
        found[name] = file.read_bytes()
        for node in ast.walk(ast.parse(found[name])):
            if isinstance(node, ast.ImportFrom):
                base = resolve_name("." * node.level + (node.module or ""), name.rpartition(".")[0])
                names = [f"{base}.{each.name}" for each in node.names]
                waiting += [base, *(n if _file_of(n) else f"{base}.__init__" for n in names)]
    return found
