"""Lines that the coach suggested."""

from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Row, child_of


class SuggestionRow(Row):
    """The one suggestion for a grade. Its text is empty until the model has written it."""

    __tablename__ = "suggestions"

    grade_id: Mapped[str] = child_of("grades", primary_key=True)
    criterion: Mapped[str]
    turn: Mapped[int]
    quote: Mapped[str]
    text: Mapped[str] = mapped_column(default="")


class CoachedLineRow(Row):
    """A suggested line's fingerprint. It holds no words and no name, so it outlives an erasure."""

    __tablename__ = "coached_lines"

    workspace: Mapped[str] = mapped_column(primary_key=True)
    scenario_id: Mapped[str] = mapped_column(primary_key=True)
    digest: Mapped[str] = mapped_column(primary_key=True)
    word_count: Mapped[int]
