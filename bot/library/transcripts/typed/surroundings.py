"""What people type around a dialogue and nobody says: a cover, headings, and an afterword."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.library.transcripts.labels import SENTENCE_END, Label, bare, is_prose, looks_like_name
from bot.library.transcripts.names import name_key
from bot.library.transcripts.roles import ROLES
from bot.library.transcripts.typed.label_kinds import kind_of_label
from bot.library.transcripts.typed.lines import Line
from bot.library.transcripts.typed.turn_starts import Start
from bot.library.words import fold, vocabulary

_COVER = vocabulary(
    """title, date, time, duration, location, place, subject, topic, course, class, week, unit,
    participants, attendees, speakers, present, keywords, transcript, transcription, recording,
    recorded, exported, generated, created, source, file, interview, meeting, conversation, call,
    consultation, session, scenario, case, practice, roleplay, play, exercise, assignment, report,
    setting, context, background, task, instructions, summary, name, author, module, id, number,
    key, título, fecha, hora, duración, lugar, asunto, tema, curso, clase, semana, unidad,
    participantes, asistentes, transcripción, grabación, entrevista, reunión, conversación, llamada,
    consulta, sesión, escenario, caso, práctica, ejercicio, tarea, contexto, instrucciones, resumen,
    nombre, clave, leyenda"""
)
_DIALOGUE = vocabulary(
    "transcript, transcription, conversation, dialogue, transcripción, conversación, diálogo"
)
_JUDGEMENTS = vocabulary(
    """feedback, reflection, reflections, comment, comments, debrief, evaluation, analysis, grade,
    references, retroalimentación, reflexión, comentario, comentarios, evaluación, análisis,
    calificación, referencias, bibliography, bibliografía, autoevaluación"""
)
_RECAPS = vocabulary(
    """summary, notes, items, takeaways, conclusion, conclusions, learned, learnt, resumen, notas,
    conclusiones"""
)
_GREETINGS = vocabulary("hi, hello, hey, good, morning, thanks, hola, buenos, buenas, gracias")
_THE_END = re.compile(
    r"\W*(?:end(?: of (?:the )?(?:transcript|recording|conversation|interview|role.?play))"
    r"|fin de la (?:transcripción|grabación|conversación|entrevista)"
    r"|(?:meeting|transcription|recording) ended(?: after [\d:]+)?|word count:? [\d,]+)\W*",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"#{1,6}\s.*|[*_]{0,2}(?:\([^()]*\)|\[[^\[\]]*\])[*_]{0,2}|\*[^*?!]+\*"
    r"|(?i:(?:part|scene|page|parte|escena|página) \d{1,3}(?: (?:of|de) \d{1,3})?)"
    r"|(?i:part|scene|parte|escena) \d{1,3} [-–—] [A-ZÁÉÍÓÚ][^.?!]{0,40}"
    r"|[^:]{1,60} (?:joined|left) the (?:meeting|call|chat|conversation)\.?"
)
_LONGEST_COVER = 200
_LONGEST_HEADING = 4


def dialogue_start(lines: Sequence[Line]) -> int:
    """Skip a title, lines such as ``Date: 3 May``, and a list of who takes part."""
    counts = Counter(name_key(bare(each.label.name)) for each in lines if each.label)
    has_dialogue = sum(count > 1 for count in counts.values()) > 1
    start, heard = 0, set[str]()
    for index, line in enumerate(lines[:_LONGEST_COVER]):
        label = line.label
        if _heading(line)[-1:] and _DIALOGUE.issuperset(_heading(line)) and len(heard) < 2:
            start, heard = index + 1, set()
        elif label is None:
            start += start == index
        elif not heard and _is_cover(label, counts, has_dialogue=has_dialogue):
            start = index + 1
        elif counts[name_key(bare(label.name))] > 1 or not has_dialogue:
            heard.add(name_key(bare(label.name)))
        if len(heard) > 1:
            break
    return start if any(each.label for each in lines[start:]) or not heard else 0


def afterword_start(lines: Sequence[Line], starts: dict[int, Start]) -> int:
    """Find where a closing line, a marker's feedback or the student's reflection begins."""
    turns = [
        index
        for index, start in starts.items()
        if start.reading == "turn" and not _opens_afterword(lines[index])
    ]
    after = range(turns[-1] + 1 if turns else len(lines), len(lines))
    ends = (index for index, line in enumerate(lines) if index and _THE_END.fullmatch(line.text))
    closed = next((index for index in ends if not _resumes(index, starts)), len(lines))
    return min(closed, next((i for i in after if _opens_afterword(lines[i])), len(lines)))


def is_remark(line: Line) -> bool:
    """Tell whether a line is a heading, a notice or a stage direction such as ``(She cries.)``."""
    return bool(_REMARK.fullmatch(line.words)) and not (line.mid_sentence and line.text[0] in "(*")


def _resumes(index: int, starts: dict[int, Start]) -> bool:
    """Tell whether people go on taking turns, as when a recording is begun again."""
    later = {
        start.speaker for at, start in starts.items() if at > index and start.reading == "turn"
    }
    return len(later) > 1


def _opens_afterword(line: Line) -> bool:
    heading = _heading(line)
    words = heading or (fold(line.label.name).split() if line.label else [])
    if line.indented or (line.label and line.label.timed) or not 0 < len(words) <= _LONGEST_HEADING:
        return False
    # A student may sum up aloud, in the middle of a turn.
    is_recap = words[-1] in _RECAPS and (line.after_gap or (bool(heading) and not line.label))
    return words[-1] in _JUDGEMENTS or (bool(heading) and words[0] in _JUDGEMENTS) or is_recap


def _heading(line: Line) -> list[str]:
    """Return the words of a line that could be a heading."""
    is_heading = len(line.text) < 60 and not line.text.endswith(SENTENCE_END[:3])
    return fold(line.text).split() if is_heading and not (line.label and line.label.text) else []


def _is_cover(label: Label, counts: Counter[str], *, has_dialogue: bool) -> bool:
    if label.timed:
        return False
    is_once = counts[name_key(bare(label.name))] == 1
    words, is_sentence = fold(label.name).split(), label.text.endswith(SENTENCE_END[:3])
    if is_once and words and not _COVER.isdisjoint(words):
        return not is_sentence or words[-1] in _COVER
    # “E: Entrevistadora” explains an initial.
    is_initial = len(label.name) <= 3 and label.text.startswith(label.name[0])
    if has_dialogue and is_initial and fold(label.text) in ROLES and not is_sentence:
        return True
    is_role = kind_of_label(label.name) == "role"
    if is_once and is_role and has_dialogue and not label.text.endswith(SENTENCE_END):
        return looks_like_name(label.text) and _GREETINGS.isdisjoint(fold(label.text).split())
    return is_full_name(label.text) and (has_dialogue or is_role)


def is_full_name(text: str) -> bool:
    """Tell whether all that follows a label is a full name, and not a greeting."""
    words = fold(text).split()
    titled = 2 <= len(words) <= 5 and text.istitle() and _GREETINGS.isdisjoint(words)
    return titled and not (text.endswith(SENTENCE_END) or is_prose(text))
