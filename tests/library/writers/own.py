import json

from tests.library.writers import Writer


def _json(turns):
    return json.dumps({"turns": [{"speaker": name, "text": text} for name, text in turns]})


WRITERS = [Writer("own.json", _json)]
