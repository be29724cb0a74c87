"""A scripted model: it shows mechanics, never grading quality."""

import json
import re
from collections import defaultdict, deque

from grading import Reply, Request, Usage

_TURN = re.compile(r'^(\d+) (student|persona): (".*")$', re.MULTILINE)
_CRITERION = re.compile(r"^## (\S+)", re.MULTILINE)
_LEVEL = re.compile(r"^(\S+) = ", re.MULTILINE)


def item(criterion, turn, quote, kind="shown", cue=None):
    return {"criterion": criterion, "kind": kind, "cue": cue, "quote": quote, "turn": turn}


def evidence(*items):
    """Write a pass-one reply."""
    return json.dumps({"evidence": items})


def scores(**given):
    """Write a pass-two reply."""
    marks = [
        {"criterion": name, "reason": f"Scripted reason for {name}.", "score": score}
        for name, score in given.items()
    ]
    return json.dumps({"scores": marks})


def anchors(*texts):
    """Write a calibration's reply, with a text for each case in turn."""
    return json.dumps({"anchors": [{"text": each, "case": n} for n, each in enumerate(texts, 1)]})


class ScriptedModel:
    """Answers every request validly, unless a test has queued something else.

    Pass one quotes the request's own student turns, once for each criterion. Pass two gives
    ``self.scores[criterion]``, or else the middle level. The persona says "Scripted line N."
    """

    def __init__(self, id="scripted:model", scores=None):  # noqa: A002
        self.id = id
        self.scores = dict(scores or {})
        self.distressing = set()
        """The messages that it judges to be real distress."""
        self.requests = []
        self._queued = defaultdict(deque)
        self._lines = 0

    def queue(self, prefix, *answers):
        """Answer the next requests whose keys begin so: "extract", "retry", "score/2", "reply".

        An answer is text, a dict (sent as JSON), a Reply, an exception to raise, None for the
        usual answer, or an async function from the request to one of those.
        """
        self._queued[prefix].extend(answers)

    def asked(self, prefix):
        """Return the requests so far whose keys begin with the prefix."""
        return [request for request in self.requests if request.key.startswith(prefix)]

    async def complete(self, request):
        self.requests.append(request)
        prefixes = [p for p, left in self._queued.items() if left and request.key.startswith(p)]
        answer = self._queued[max(prefixes, key=len)].popleft() if prefixes else None
        if callable(answer):
            answer = await answer(request)
        if isinstance(answer, BaseException):
            raise answer
        if isinstance(answer, Reply):
            return answer
        if answer is None:
            answer = self._usual(request)
        text = answer if isinstance(answer, str) else json.dumps(answer)
        sent = len(request.system) + sum(len(message.text) for message in request.messages)
        usage = Usage(input_tokens=sent // 4, output_tokens=len(text) // 4)
        return Reply(text=text, model=self.id.partition(":")[2], usage=usage)

    def _usual(self, request: Request):
        fields = (request.schema or {}).get("properties", {})
        if "evidence" in fields:
            return self._evidence(request)
        if "scores" in fields:
            return self._scores(request)
        if "real_distress" in fields:
            said = json.loads(request.messages[-1].text.rpartition("message: ")[2])
            return {"real_distress": said in self.distressing}
        self._lines += 1
        line = f"Scripted line {self._lines}."
        return json.dumps(_fitting(request.schema, line)) if request.schema else line

    def _evidence(self, request):
        if request.key.startswith(("retry", "look/retry")):
            return evidence()
        quotable = ("\n" + request.messages[-1].text).rpartition("\nTranscript:\n")[2]
        turns = [
            (int(number), " ".join(json.loads(text).split()[:12]))
            for number, speaker, text in _TURN.findall(quotable)
            if speaker == "student"
        ]
        turns = [(number, quote) for number, quote in turns if any(map(str.isalnum, quote))]
        names = _CRITERION.findall(request.system) if turns else []
        return evidence(*(item(name, *turns[i % len(turns)]) for i, name in enumerate(names)))

    def _scores(self, request):
        middle = {}
        for section in request.system.split("\n## ")[1:]:
            levels = _LEVEL.findall("\n".join(section.split("\n")[2:]))
            middle[section.split()[0]] = json.loads(levels[len(levels) // 2])
        asked = _CRITERION.findall(request.messages[-1].text)
        return scores(**{name: self.scores.get(name, middle[name]) for name in asked})


def _fitting(schema, line):
    """Make the plainest value that fits a schema, with the line wherever text is wanted."""
    if "enum" in schema:
        return schema["enum"][0]
    if "anyOf" in schema:
        return _fitting(schema["anyOf"][0], line)
    if schema.get("type") == "object":
        return {name: _fitting(each, line) for name, each in schema["properties"].items()}
    plainest = {"string": line, "boolean": False, "integer": 0, "number": 0, "array": []}
    return plainest.get(schema.get("type"))
