"""What the benchmarks share: percentiles, and tables that can be pasted into the docs."""

import math
import os
import platform
import re
import resource
from collections.abc import Iterable
from pathlib import Path


def percentile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[math.ceil(share * len(ordered)) - 1]


def heading(title: str) -> None:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    processor = named[1] if named else platform.processor()
    print(
        f"\n## {title}\n\n{processor}, {os.cpu_count()} cores, Python {platform.python_version()}"
    )


def table(*columns: str) -> None:
    print()
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def children_seconds() -> float:
    """The processor time of the child processes that have ended so far."""
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime
