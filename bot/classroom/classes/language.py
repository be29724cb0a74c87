"""Each person's own choice of language, which goes before their class's."""

from sqlalchemy import update

from bot.classroom.access import Caller
from bot.errors import RefusalError
from bot.i18n import LANGUAGES, Translator
from bot.library.words import fold
from bot.store.people import PreferenceRow
from bot.store.sessions import SessionRow

_CODES = {"english": "en", "ingles": "en", "spanish": "es", "espanol": "es"}


async def choose_language(caller: Caller, named: str) -> Translator:
    """Speak to the caller from now on in a language, given by its code or its name."""
    # The first word, since a code can come with a region, as in "es-419".
    word = fold(named).partition(" ")[0]
    if (code := _CODES.get(word, word)) not in LANGUAGES:
        raise RefusalError("language.unknown", typed=named)
    workspace, user = caller.workspace, caller.actor.id
    async with caller.database.write() as tx:
        await tx.merge(PreferenceRow(platform=workspace.platform, user_id=user, language=code))
        # Finished ones too: a release or a decision can come weeks later.
        theirs = update(SessionRow).filter_by(workspace=workspace.key, student_id=user)
        await tx.execute(theirs.values(language=code))
    return Translator(code)
