"""What WhatsApp itself writes into an export, in English and Spanish."""

import re
from collections.abc import Sequence

MARK = "\u200e"
"""An iPhone puts this invisible character before its own words, in every language."""

_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_MEDIA = (
    r"(?:view once )?(?:image|photo|video(?: note)?|audio|voice message|sticker|GIF|contact card)"
    r" omitted|(?:imagen|v[ií]deo|audio|sticker|GIF|nota de \w{3,5}|tarjeta de contacto)"
    r" omitid[oa]|se omitió la nota de v[ií]deo"
)
_ATTACHED = r"<[^\W\d][\w ]{2,20}: [^<>]{1,250}\.\w{2,5}>"
# Whatever follows one of these is a caption, which the sender typed.
_ATTACHMENT = re.compile(
    rf"^<[\w ]{{0,60}}(?:omit|omis|omess|ocult|ausgeschlossen|weggelaten)[\w ]{{0,60}}>$"
    r"|^<(?:Media omitted|Multimedia omitido)>"
    rf"|^.{{1,250}}\.\w{{2,5}}(?: • .{{1,20}})?\s{{1,2}}(?:{_ATTACHED}|document omitted"
    r"|documento omitido|\((?:file attached|archivo adjunto)\))$"
    rf"|{_ATTACHED}",
    re.IGNORECASE,
)
_AFTER_CAPTION = re.compile(rf"{MARK}(?:{_MEDIA}|document omitted|documento omitido)$", re.I)
_EDITED = re.compile(
    rf"<(?:This message was edited|Se editó este mensaje)\.?>$|{MARK}<[^<>:]{{5,50}}>$", re.I
)
_CALL_DETAILS = (
    r"[.,]?\s{1,2}(?:\d{1,3} (?:sec|min|hr|s|h)\b.{0,30}|(?:Tap|Click) to call back|No answer"
    r"|Answered on other device|Sin respuesta|(?:Toca|Haz clic) para (?:volver a|devolver) .{1,12})"
)
_PLACEHOLDER = re.compile(
    rf"(?:(?i:{_MEDIA}|document omitted|documento omitido)|null"
    r"|(?:This message was deleted|You deleted this message)(?: (?:by|as) admin.{0,100})?"
    r"|Se eliminó este mensaje|Eliminaste este mensaje|Este mensaje fue eliminado"
    r"|Waiting for this message(?:\. This may take a while)?"
    r"|Esperando (?:este|el) mensaje(?:\. Esto puede .{1,30})?"
    r"|(?:Missed (?:group )?(?:voice|video) call|(?:Llamada(?: de voz)?|Videollamada) perdida)"
    rf"(?:{_CALL_DETAILS})?"
    rf"|(?:Voice call|Video call|Llamada(?: de voz)?|Videollamada){_CALL_DETAILS}"
    r"|(?i:live location shared|ubicación en tiempo real compartida)"
    r"|(?i:location|ubicación): https://maps\.google\.com/\S{1,100})\.?"
)
_POLL = re.compile(r"(?:POLL|ENCUESTA|EVENT|EVENTO):")
_POLL_DETAIL = re.compile(r"(?:OPTION|OPCIÓN|Event Start time|Hora de inicio del evento):", re.I)
_ENCRYPTION = (
    r"(?:Messages (?:and calls are|to this \w{4,5} (?:and calls )?are now secured with) end-to-end"
    r"|(?:Los mensajes y las llamadas|Las llamadas y los mensajes)[\w ]{1,50} extremo a extremo"
    r"|Your security code with |(?:Cambió tu|Tu) código de seguridad con )"
)
_NOTICE = re.compile(
    rf"^{_ENCRYPTION}|\s(?:is a contact|es un contacto)\.?$"
    r"|\s(?:created|changed|added|removed|pinned|blocked|turned o(?:n|ff)"
    r"|creó|cambió|añadió|eliminó|fijó|activó|desactivó)\s"
    r"|^(?:Creaste|Cambiaste|Añadiste|Eliminaste|Fijaste|Bloqueaste|Activaste|Desactivaste)\s"
)
_OPEN_QUOTATION = re.compile(r'\s[“"„«][^“”"»]*$')
_DEED = re.compile(
    r"(?:^|\s)(?:is a contact|es un contacto|left|salió del grupo|added you|te añadió"
    r"|pinned a message|(?:fijó|Fijaste) un mensaje|changed (?:this group's|the group) \w{4,11}"
    r"|joined using this group's invite link|se unió (?:con|usando) el enlace.{1,40}"
    r"|(?:created (?:this )?group|(?:creó|Creaste) (?:el|este) grupo)(?: [“\"].{1,100})?"
    r"|(?:changed the (?:group name|subject)|(?:cambió|Cambiaste) el (?:nombre del grupo|asunto))"
    r" (?:to|from|a|de) [“\"].{1,200}"
    r"|(?:turned o(?:n|ff) disappearing messages|(?:des)?activó los mensajes temporales).{0,250}"
    r")\.?$"
)


def unmarked(text: str, keep: str = "") -> str:
    """Remove the invisible marks that set the direction of writing."""
    return _DIRECTION_MARKS.sub(lambda mark: keep if mark[0] == keep else "", text)


def is_notice(start: str, line: str) -> bool:
    """Tell whether what stands before a line's colon is half of a notice, and so no sender."""
    ends_quotation = line.rstrip(".").endswith(tuple('”"“»'))
    return bool(_NOTICE.search(start[:200]) or (ends_quotation and _OPEN_QUOTATION.search(start)))


def is_signed_notice(line: str, sender: str) -> bool:
    """Spot a notice under someone's name, in an iPhone's export that has lost its marks."""
    if not (deed := _DEED.search(line[:400])):
        return bool(re.match(_ENCRYPTION, line))
    doer = " ".join(line[: deed.start()].split())
    return doer == sender or (doer in ("You", "") and deed[0].strip(" .") != "left")


def typed_lines(lines: Sequence[str], has_marks: bool) -> list[str]:
    """Return what the sender typed of a message. With marks, unmarked words are the sender's."""
    if not lines:
        return []
    first, *rest = [*lines[:-1], _EDITED.sub("", lines[-1]).strip()]
    plain = unmarked(first).strip()
    if attachment := _ATTACHMENT.search(plain):
        return [plain[: attachment.start()] + plain[attachment.end() :], *rest]
    if re.fullmatch(f"(?i:{_MEDIA})", plain) and (first.startswith(MARK) or not has_marks):
        return rest
    is_poll = _POLL.match(plain) and any(_POLL_DETAIL.match(unmarked(line)) for line in rest)
    if first.startswith(MARK) or is_poll:
        return []
    if not has_marks and not rest and _PLACEHOLDER.fullmatch(plain):
        return []
    kept = [first, *rest]
    last = _AFTER_CAPTION.sub("", kept.pop())
    return kept if rest and _ATTACHMENT.fullmatch(unmarked(last)) else [*kept, last]
