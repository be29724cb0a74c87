"""The cards that show a student their own spoken words."""

from bot.chat.cards import Button, Card, action, note, notice, quote
from bot.store.database import Transaction
from bot.store.messages import MessageRow
from bot.store.outbox import send_to_room
from bot.store.sessions import SessionRow


def words_card(session: SessionRow, message: MessageRow, *buttons: Button, foot: str = "") -> Card:
    """Show a spoken message as it will be graded, with the way to correct it."""
    label = session.translator("voice.corrected" if message.earlier_texts else "voice.heard")
    blocks = (note(label), quote(message.text), *([note(foot)] if foot else []))
    return Card(blocks, (_correct_button(session, message), *buttons))


async def retract_words(tx: Transaction, session: SessionRow, message: MessageRow) -> None:
    """Blank the cards that repeat a spoken message, which its student cannot delete."""
    if message.is_aloud:
        card = notice(session.translator("voice.retracted"), _correct_button(session, message))
        await send_to_room(tx, session, card, role="retraction", message_id=message.id)


def _correct_button(session: SessionRow, message: MessageRow) -> Button:
    correct = action("words", session=session.id, message=message.id)
    return Button(session.translator("voice.correct"), correct)
