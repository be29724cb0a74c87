"""Sessions that wait for a platform to give them a room."""

from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Row, child_of


class RoomRequestRow(Row):
    """A place in line. Meanwhile the session has no channel, and its opening cards are held."""

    __tablename__ = "room_requests"

    id: Mapped[int] = mapped_column(primary_key=True)
    session_id: Mapped[str] = child_of("sessions", unique=True)
    origin: Mapped[str]
    """The workspace and the channel that the room is to hang from. Each has its own line."""
