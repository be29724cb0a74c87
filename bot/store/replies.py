"""Model replies, kept from the moment they arrive so that none is bought twice."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Double, Index, bindparam, delete, insert, select
from sqlalchemy.orm import Mapped, mapped_column

from bot.errors import RefusalError
from bot.store.assignments import AttemptRow
from bot.store.columns import Json, Row, child_of
from bot.store.database import WITHOUT_ORM, Database, Transaction
from bot.store.sessions import SessionRow, session_exists
from grading.cost import cost
from grading.model import Model, Reply, Request


class ReplyRow(Row):
    """A raw reply, under the piece of work that asked for it."""

    __tablename__ = "model_replies"

    scope: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    session_id: Mapped[str | None] = child_of("sessions", index=True)
    reply: Mapped[Reply] = mapped_column(Json(Reply))


class SpendRow(Row):
    """The tokens of one call. It names nobody, so it outlives an erasure."""

    __tablename__ = "spend"
    # They hold what is summed, so that a class's sums read no row.
    __table_args__ = (
        Index(None, "class_id", "at", "tokens", "dollars"),
        Index(None, "class_id", "assignment_id", "tokens", "dollars"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[str | None] = child_of("classes")
    model: Mapped[str]
    tokens: Mapped[int]
    at: Mapped[datetime]
    assignment_id: Mapped[str | None]
    dollars: Mapped[float | None] = mapped_column(Double)
    """At list prices, if the model's are known. Revision 0005 began to store this and the above."""


_CACHED = select(ReplyRow.reply).filter_by(scope=bindparam("scope"), key=bindparam("key"))
_SPEND = (
    insert(SpendRow)
    .values(
        assignment_id=select(AttemptRow.assignment_id)
        .filter_by(session_id=bindparam("session"))
        .scalar_subquery()
    )
    .execution_options(dml_strategy="raw")
)
_FORGET = delete(ReplyRow).filter_by(scope=bindparam("of")).execution_options(**WITHOUT_ORM)


@dataclass(frozen=True)
class CachedModel:
    """A model that stores each reply before anyone reads it, and reuses what is stored."""

    model: Model
    database: Database
    scope: str
    session_id: str | None
    class_id: str | None

    @classmethod
    def for_session(
        cls, model: Model, database: Database, scope: str, session: SessionRow
    ) -> "CachedModel":
        """Keep replies with a session, and charge them to its class."""
        return cls(model, database, scope, session.id, session.class_id)

    @property
    def id(self) -> str:
        """Return the model's pin."""
        return self.model.id

    async def complete(self, request: Request) -> Reply:
        """Return the stored reply to this request, buying it first if there is none."""
        name = {"scope": self.scope, "key": request.key}
        async with self.database.read() as tx:
            if cached := await tx.scalar(_CACHED, name):
                return cached
        reply = await self.model.complete(request)
        async with self.database.write() as tx:
            await add_spend(tx, self.class_id, self.session_id, self.id, reply)
            if self.session_id is None or await session_exists(tx, self.session_id):
                await tx.add_once(ReplyRow, **name, session_id=self.session_id, reply=reply)
                return reply
        # Erased meanwhile. The work stops here, so that no more of its words go to a model.
        raise RefusalError("store.erased")


async def add_spend(
    tx: Transaction, class_id: str | None, session_id: str | None, model: str, reply: Reply
) -> None:
    """Charge a reply to a class, and to the assignment that its session is an attempt at."""
    charge = {"model": model, "tokens": reply.usage.tokens, "dollars": cost(model, reply.usage)}
    await tx.execute(_SPEND, {"class_id": class_id, "session": session_id, "at": tx.now, **charge})


async def forget_replies(tx: Transaction, scope: str, keys: Sequence[str] = ()) -> None:
    """Delete these replies, or else all of a scope's."""
    await tx.execute(_FORGET.where(ReplyRow.key.in_(keys)) if keys else _FORGET, {"of": scope})
