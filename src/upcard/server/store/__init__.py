"""What the server keeps for players, on SQLite or PostgreSQL.

The routes come in by `database`, which imports the rest, and SQLAlchemy, only when it is used.
"""
