"""How the solver's functions are compiled, and where the machine code is kept."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, ParamSpec, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic
from numpy.typing import NDArray
from platformdirs import user_cache_path

P = ParamSpec("P")
R = TypeVar("R")

# Every number is an int64: Numba turns a mix of signed and unsigned into a float.
Words = NDArray[np.int64]


def _cache_folder() -> str | None:
    """A writable folder outside the package, which may be read-only.

    It is named after all the solver's source, because Numba would miss a change to a function
    that is called from another file.
    """
    digest = hashlib.sha256()
    for source in sorted(Path(__file__).parent.rglob("*.py")):
        digest.update(source.read_bytes())
    root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("upcard", appauthor=False)
    folder = Path(root, f"solver-{digest.hexdigest()[:16]}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return str(folder)


_CACHE = _cache_folder()
# Without Numba's runtime, a function cannot allocate and spends nothing on reference counts.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    """For a function that Python calls: cached on disk, and run without the GIL."""
    # Numba reads the folder now, so other users of Numba keep their own setting.
    before = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = _CACHE or before
    try:
        return cast(Callable[P, R], numba.njit(cache=_CACHE is not None, **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = before


def inlined(function: Callable[P, R]) -> Callable[P, R]:
    """For a function that only compiled code calls. Calling it from Python would crash."""
    options = {"forceinline": True, "no_cpython_wrapper": True}
    return cast(Callable[P, R], numba.njit(**_OPTIONS, **options)(function))


if TYPE_CHECKING:

    def count(mask: int) -> int:
        """How many bits are set."""

    def first(mask: int) -> int:
        """The index of the lowest set bit."""

    def last(mask: int) -> int:
        """The index of the highest set bit."""

else:
    first = trailing_zeros

    @inlined
    def last(mask: int) -> int:
        return 63 - leading_zeros(mask)

    @intrinsic
    def count(_context, mask):  # noqa: ANN001, ANN201, ARG001
        return numba.int64(numba.int64), lambda _c, builder, _s, values: builder.ctpop(values[0])
