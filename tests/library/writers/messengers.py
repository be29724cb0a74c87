from tests.library.files import archive
from tests.library.writers import Writer

ENCRYPTED = "Messages and calls are end-to-end encrypted. Only people in this chat can read them."
CIFRADOS = "Los mensajes y las llamadas están cifrados de extremo a extremo."


def _each(turns, *layouts, top=""):
    """Lay out each turn in the next layout, with the start of the turn before as `quoted`."""
    lines, before = [top] if top else [], "Hello"
    for index, (name, text) in enumerate(turns):
        other = next(each for each, _ in (*turns[:50], ("Host", "")) if each != name)
        quoted = before[:20] + "..." * (len(before) > 20)
        clock = f"{index // 60 % 12 + 1}:{index % 60:02}"
        layout = layouts[index % len(layouts)]
        lines.append(layout.format(name=name, text=text, other=other, quoted=quoted, clock=clock))
        before = text
    return "\n".join(lines) + "\n"


def _android(turns):
    said = "2/4/26, {clock} - {name}: "
    return _each(
        turns,
        said + "{text}",
        said
        + "<Media omitted>\n{text}\n2/4/26, {clock} - Your security code with {other} changed.",
        said + "{text} <This message was edited>\n" + said + "This message was deleted",
        top=f'2/4/26, 1:00 - {ENCRYPTED}\n2/4/26, 1:00 - You created group "Week 3: sleep"',
    )


def _android_in_spanish(turns):
    said = "4/2/2026, {clock}\u00a0p.\u00a0m. - {name}: "
    return _each(
        turns,
        said + "{text}\n" + said + "PTT-20260204-WA0001.opus (archivo adjunto)",
        said + "{text} <Se editó este mensaje.>",
        top=f"4/2/2026, 1:00\u00a0p.\u00a0m. - {CIFRADOS}",
    )


def _iphone(turns):
    said = "[2/4/26, {clock}:09\u202fPM] \u202a{name}\u202c: "
    return _each(
        turns,
        said + "{text}\r\n\u200e" + said + "\u200eimage omitted\r",
        said + "{text} \u200e<This message was edited>\r",
        said + "\u200eVoice call, \u200e3 min\r\n" + said + "{text}\r",
        top=f"[2/4/26, 1:00:00\u202fPM] Week 3: \u200e{ENCRYPTED}\r",
    )


def _zip(turns):
    return archive({"00000003-notes.txt": "Ana: no\nBo: chat", "_chat.txt": _iphone(turns)})


def _web(turns):
    return _each(turns, "[{clock} pm, 04/02/2026] {name}: {text}")


def _zoom_saved(turns):
    said = "{clock}:05 From {name} to Everyone:\n\t"
    return _each(
        turns,
        said + "{text}",
        said + 'Replying to "{quoted}"\n\t\n\t{text}',
        said + 'Reacted to "{quoted}" with 👍\n' + said + "{text}",
        said + 'Removed a 👍 reaction from "{quoted}"\n' + said + "{text}",
    )


def _zoom_dated(turns):
    said = "2026-02-04 {clock}:05 From {name} to Everyone:\n\t"
    return _each(
        turns, said + "{text}\n\t{other}:👍\n\t", said + 'Replying to "{quoted}":\n\t{text}'
    )


def _zoom_direct(turns):
    return _each(turns, "{clock}:05 From {name} to {other}(Direct Message):\n\t{text}")


def _zoom_old(turns):
    return _each(
        turns,
        "{clock}:05\t From {name} : {text}",
        "{clock}:05\t From {name} : {text}",
        "{clock}:05\t From  {name}  to  {other}(Privately) : {text}",
    )


def _zoom_in_spanish(turns):
    said = "{clock}:05 De {name} para Todos:\n\t"
    return _each(turns, said + "{text}", said + 'Respondiendo a "{quoted}"\n\t\n\t{text}')


def _zoom_cloud(turns):
    said = "{clock}:05\t{name}:\t"
    return _each(
        turns,
        said + "{text}",
        said + 'Replying to "{quoted}"\n\n{text}',
        said + 'Se ha reaccionado a "{quoted}" con ❤️\n' + said + "{text}",
    )


def _zoom_copied(turns):
    return _each(turns, "From {name} to Everyone:  {clock} AM\n{text}")


def _ends_at_its_colon(name):
    # In “SP: Dale: Hello”, one message cannot show whether “Dale:” is name or speech.
    return ": " not in name


def _ends_at_its_spaced_colon(name):
    # The same goes for “From SP : Dale : Hello”.
    return " : " not in f" {name} "


WRITERS = [
    Writer("whatsapp-android.txt", _android, _ends_at_its_colon),
    Writer("whatsapp-android-es.txt", _android_in_spanish, _ends_at_its_colon),
    Writer("whatsapp-iphone.txt", _iphone, _ends_at_its_colon),
    Writer("whatsapp-iphone.zip", _zip, _ends_at_its_colon),
    Writer("whatsapp-web.txt", _web, _ends_at_its_colon),
    Writer("zoom-chat-saved.txt", _zoom_saved),
    Writer("zoom-chat-dated.txt", _zoom_dated),
    Writer("zoom-chat-direct.txt", _zoom_direct),
    Writer("zoom-chat-old.txt", _zoom_old, _ends_at_its_spaced_colon),
    Writer("zoom-chat-es.txt", _zoom_in_spanish),
    Writer("zoom-chat-cloud.txt", _zoom_cloud),
    Writer("zoom-chat-copied.txt", _zoom_copied),
]
