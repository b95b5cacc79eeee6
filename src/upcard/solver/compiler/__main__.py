"""Writes solver/built/NAME.wasm for each solver/NAME/main.py."""

import sys
from concurrent.futures import ThreadPoolExecutor
from subprocess import CalledProcessError

from ...cores import usable_cores
from ..machine import BUILT
from .cache import wasm_of

names = sorted(main.parent.name for main in BUILT.parent.glob("*/main.py"))
try:
    with ThreadPoolExecutor(usable_cores()) as pool:
        compiled = list(pool.map(wasm_of, [f"upcard.solver.{name}.main" for name in names]))
except CalledProcessError:
    sys.exit("The solver did not compile; the cause is above.")
BUILT.mkdir(exist_ok=True)
for stale in BUILT.glob("*.wasm"):
    if stale.stem not in names:
        stale.unlink()
for name, wasm in zip(names, compiled, strict=True):
    (BUILT / f"{name}.wasm").write_bytes(wasm)
