"""Players, their devices, results and games, and the limits' counters."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _player(*, primary_key: bool) -> sa.Column[int]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player", sa.BigInteger, owner, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("stamp", sa.BigInteger, nullable=False),
        sa.Column("results", sa.Integer, nullable=False),
        sa.Column("bytes", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.Uuid, primary_key=True),
        _player(primary_key=False),
        sa.Column("hash", sa.LargeBinary, nullable=False, unique=True),
        sa.Column("linked", sa.Double, nullable=False),
    )
    op.create_index("ix_devices_player", "devices", ["player"])
    device = sa.ForeignKey("devices.id", ondelete="CASCADE")
    op.create_table(
        "codes",
        sa.Column("hash", sa.LargeBinary, primary_key=True),
        sa.Column("device", sa.Uuid, device, nullable=False, unique=True),
        sa.Column("ends", sa.Double, nullable=False),
    )
    op.create_table(
        "results",
        _player(primary_key=True),
        sa.Column("sequence", sa.BigInteger, primary_key=True),
        sa.Column("id", sa.Uuid, nullable=False),
        sa.Column("bytes", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.UniqueConstraint("player", "id"),
    )
    op.create_table(
        "games",
        _player(primary_key=True),
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("bytes", sa.Integer, nullable=False),
        sa.Column("save", sa.Text, nullable=False),
    )
    op.create_table(
        "counters",
        sa.Column("hash", sa.LargeBinary, primary_key=True),
        sa.Column("uses", sa.BigInteger, nullable=False),
        sa.Column("ends", sa.Double, nullable=False),
    )
    salt = op.create_table("salt", sa.Column("value", sa.LargeBinary, nullable=False))
    op.bulk_insert(salt, [{"value": secrets.token_bytes(32)}])
