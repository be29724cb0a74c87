"""Speakers' roles, and files that give a role or an id beside each name."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence

from bot.library.words import vocabulary

ROLES = vocabulary(
    """student, persona, learner, trainee, candidate, patient, sp, actor, client, customer, caller,
    doctor, physician, gp, nurse, pharmacist, clinician, therapist, counsellor, counselor, coach,
    teacher, tutor, instructor, examiner, assessor, facilitator, observer, supervisor, moderator,
    interviewer, interviewee, manager, employee, colleague, agent, receptionist, interpreter,
    parent, mother, father, mum, mom, dad, wife, husband, partner, son, daughter, relative, carer,
    speaker, participant, narrator, user, assistant, dr, mr, mrs, ms, miss, prof, professor,
    estudiante, alumno, alumna, candidato, candidata, paciente, cliente, doctora, médico, médica,
    enfermero, enfermera, terapeuta, profesor, profesora, docente, tutora, examinador, examinadora,
    entrevistador, entrevistadora, madre, padre, esposa, esposo, marido, hijo, hija, familiar,
    hablante, orador, participante, dra, sr, sra, srta, don, doña, entrevistado,
    entrevistada, usuario"""
)


def unspoken(roles: Collection[str]) -> set[str]:
    """Return the roles under which a chat model's log keeps text that nobody said."""
    # Elsewhere, someone may play a developer.
    is_models = any(role.lower() == "assistant" for role in roles)
    silent = ("system", "sistema", *(("developer", "tool", "function") if is_models else ()))
    return {role for role in roles if role.lower() in silent}


def told_apart(pairs: Sequence[tuple[str, str]]) -> list[str]:
    """Name each speaker from a name and a role or id. With two of those, one name is two people."""
    distinct = {(name.casefold(), other.casefold()) for name, other in pairs if name and other}
    sharing = Counter(name for name, _ in distinct)
    holders = Counter(other for _, other in distinct)
    names = {
        (name, other): f"{name} ({other})" if other and sharing[name.casefold()] > 1 else name
        for name, other in pairs
    }
    sole = {
        other: full
        for (name, other), full in names.items()
        if name and holders[other.casefold()] == 1
    }
    return [names[name, other] or sole.get(other, other) for name, other in pairs]


def aliases(labels: Iterable[tuple[str, str]]) -> dict[str, str]:
    """From labels and their speakers, keep the labels that only one speaker has."""
    owners: dict[str, dict[str, str]] = defaultdict(dict)
    for label, speaker in labels:
        owners[label][speaker.casefold()] = speaker
    return {label: min(own.values()) for label, own in owners.items() if label and len(own) == 1}
