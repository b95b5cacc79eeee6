"""What every family's search is written with. Only the build imports this, since it needs Numba.

docs/solver-building.md describes the compiled subset of Python, and how to add a family.
"""
