"""The solver for programs: its route, its threads and its limit."""
