"""Every rule of every game, in the Python that both CPython and MicroPython run.

No I/O, no clock and no imports from the rest of the package. docs/architecture.md lists what
MicroPython lacks.
"""
