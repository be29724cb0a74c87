"""What a heading says that its column holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.library.words import fold, vocabulary

_LINKS = vocabulary("of, the, de, del, la, el, s")
# A column about another row, or a copy of the text, is never the one that is wanted.
_ELSEWHERE = vocabulary(
    """previous, prev, next, parent, reply, quoted, target, addressee, context, translated,
    translation, anterior, siguiente, traducido, traducción, count, length, confidence, gender, age,
    note, notes, comment, comments, feedback, code, criterion, item, question, descriptor, level"""
)


def words_of(heading: str) -> list[str]:
    """Split ``speakerName`` and ``Nombre del hablante`` into the words that count."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", heading[:200]).replace("#", " number ")
    return [word for word in fold(spaced).split() if word not in _LINKS]


@dataclass(frozen=True)
class Kind:
    """The headings of one kind of column."""

    spellings: Sequence[frozenset[str]]
    """The likeliest first. The order of a heading's words does not matter."""
    cores: frozenset[str]
    """Words that settle it at the end of any heading, as in ``asr_text``."""

    @classmethod
    def of(cls, spellings: str, cores: str = "") -> "Kind":
        """Take two lists separated by commas."""
        return cls([frozenset(words_of(each)) for each in spellings.split(",")], vocabulary(cores))

    def columns(self, headings: Sequence[str]) -> list[int]:
        """Return the columns that may be of this kind, the likeliest first."""
        ranks = {column: self._rank(heading) for column, heading in enumerate(headings)}
        found = {column: rank for column, rank in ranks.items() if rank is not None}
        return sorted(found, key=found.__getitem__)

    def _rank(self, heading: str) -> int | None:
        # “Text (verbatim)”, and a prefix such as “segments.”
        for part in (heading, heading.partition("(")[0]):
            if (words := frozenset(words_of(part))) in self.spellings:
                return self.spellings.index(words)
        ordered = words_of(heading.partition("(")[0])
        if not 0 < len(ordered) <= 4 or not _ELSEWHERE.isdisjoint(ordered):
            return None
        ends = {ordered[-1], " ".join(ordered[-2:]), ordered[0] * (ordered[0] == "texto")}
        return None if self.cores.isdisjoint(ends - {""}) else len(self.spellings)


def _crossed(things: str, tags: str) -> str:
    return ",".join(f"{thing} {tag}" for thing in things.split(",") for tag in tags.split(","))


_SPEAKERS = "speaker, hablante, interlocutor, orador, locutor"
_PEOPLE = "author, autor, participant, participante, sender, remitente, emisor, user, usuario"
_ROLES = "role, rol, papel, speaker role, speaker type, rol hablante, tipo hablante, sender type"
_IDS = _crossed(f"{_SPEAKERS}, {_PEOPLE}", "id, idx, number, code, tag")

SPEAKER = Kind.of(
    f"""{_SPEAKERS}, {_crossed(_SPEAKERS, "name, nombre, label, etiqueta")}, who, quién,
    quién habla, who spoke, spoken by, said by, {_crossed(_PEOPLE, "name, nombre")},
    {_PEOPLE}, username, from, display name, name, nombre, character, personaje, {_ROLES}, person,
    persona, actor, who is speaking, {_IDS}""",
    f"{_SPEAKERS}, speaker name, speaker label, speaker id",
)
ROLE = Kind.of(f"{_ROLES}, participant role, author role, user role")
SPEAKER_ID = Kind.of(_IDS)
TEXT = Kind.of(
    f"""text, texto, {_crossed("utterance, transcript, message, turn", "text, content")}, utterance,
    message, mensaje, content, contenido, transcript, transcription, transcripción, dialogue,
    dialog, diálogo, intervención, enunciado, speech, said, what was said, what they said,
    lo que dice, lo que dijo, words, words spoken, sentence, frase, statement, talk, verbatim,
    message body, body, line""",
    "text, texto, utterance, transcript, transcription, transcripción",
)
_TALKS = "conversation, conversación, transcript, transcripción, dialogue, diálogo, session, sesión"
CONVERSATION = Kind.of(f"{_crossed(_TALKS, 'id')}, conversation, conversación, session, sesión")
_MORE_TALKS = f"""{_TALKS}, conv, dialog, interview, entrevista, consultation, consulta, encounter,
    chat, call, meeting, recording, grabación, file, archivo"""
MAYBE_CONVERSATION = Kind.of(
    f"""{_crossed(_MORE_TALKS, "id, number, no, name")}, {_MORE_TALKS}, filename, id, student,
    estudiante, alumno""",
    "conversation id, transcript id, session id",
)
_STEPS = "utterance, utt, turn, turno, line, línea, sentence, segment, message, intervención, row"
ORDER = Kind.of(
    f"""order, orden, sequence, seq, secuencia,
    {_crossed(_STEPS, "order, number, no, num, n, número, index, idx, id")}, {_STEPS},
    number, no, n, nº, num, número, index"""
)
START = Kind.of(
    "start, start time, begin, onset, xmin, timestamp, time, inicio, tiempo, hora, marca tiempo"
)
ANNOTATOR = Kind.of(
    _crossed("annotator, coder, rater, anotador, codificador, evaluador", ", id, name")
)
