"""What the store needs of a database: two kinds of transaction, and one kind of failure."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from sqlalchemy import Connection, Engine, exc

from ..refusals import UnavailableError


class Backend(ABC):
    engine: Engine

    @abstractmethod
    def reading(self) -> AbstractContextManager[Connection]:
        """A transaction that sees the database as it was at one moment."""

    @abstractmethod
    def writing(self) -> AbstractContextManager[Connection]:
        """A transaction that is on the disk when it ends. It must lock what it relies on."""

    @abstractmethod
    def migrating(self) -> AbstractContextManager[Connection]:
        """A transaction, for tables too, of which one runs at a time among all processes."""

    @abstractmethod
    def adopt(self) -> None:
        """Makes lasting settings, once the database is known to be one that may be changed."""

    def censor(self, message: str) -> str:
        return message

    @contextmanager
    def outages(self) -> Iterator[None]:
        """Turns whatever is the database's fault into UnavailableError."""
        try:
            yield
        except (exc.IntegrityError, exc.DataError):
            raise  # these would be Upcard's own fault
        except (exc.DBAPIError, exc.TimeoutError, OSError) as error:
            cause = self.censor(str(getattr(error, "orig", error)))
            raise UnavailableError(" ".join(cause.partition("\n")[0].split())) from None
