"""Reads files of records, and of other solvers' deals, for the commands, the routes and the page.

`files` and `python_json` are CPython's way in, and `page` is the browser's. The rest keeps to the
Python that both CPython and MicroPython run.
"""
