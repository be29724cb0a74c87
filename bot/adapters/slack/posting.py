"""Posting a card so that an interrupted attempt can be finished without repeating a part."""

from collections import Counter

from bot.adapters.slack import render
from bot.adapters.slack.api import Api, Json, RejectedError
from bot.adapters.slack.clips import is_clip
from bot.adapters.slack.markup import message_id, position
from bot.adapters.slack.messages import latest, replies
from bot.chat.cards import Card, File, note
from bot.chat.events import Place
from bot.chat.platform import MissingRightError, Receipt

_PART = "saywell_part"
_TOO_LONG = {"msg_blocks_too_long", "msg_too_long"}
_MESSAGES_SEARCHED = 2_000


async def upload(api: Api, place: Place, files: list[File]) -> None:
    """Share files in a place, as one message with no words."""
    # Slack refuses a file of no bytes.
    uploads = [{"filename": file.name, "content": file.data or b"\n"} for file in files]
    await api.call(
        lambda web: web.files_upload_v2(
            file_uploads=uploads, channel=place.channel, thread_ts=place.thread or None
        )
    )


class Posting:
    """One card on its way to one place. Each message's metadata names the card and the part."""

    def __init__(self, api: Api, place: Place, key: str) -> None:
        self._api = api
        self._place = place
        self._key = key
        self._parts: dict[str, str] = {}
        self._uploads: Counter[int] = Counter()
        self.has_sent_words = False

    async def recover(self) -> None:
        """Learn what an earlier attempt posted."""
        if self._place.thread:
            found = await replies(self._api, self._place.channel, self._place.thread)
        else:
            found = await latest(self._api, self._place.channel, self._is_far_enough)
        for message in sorted(found, key=lambda each: position(each["ts"])):
            if part := self._part_of(message):
                self._parts.setdefault(part, message["ts"])
            elif self._parts and message.get("bot_id"):
                # An upload can carry no metadata, and Slack may respell its name.
                # A persona's audio is no card's file, whatever its size.
                files = message.get("files", [])
                self._uploads.update(file.get("size") for file in files if not is_clip(file))

    async def send(self, card: Card) -> Receipt:
        """Post whatever of the card is missing."""
        # A card of files alone gets a message too: the receipt and ``recover`` need one.
        names = Card((note(", ".join(file.name for file in card.files) or "…"),))
        stamps: list[str] = []
        for number, page in enumerate(render.split(card) or render.split(names)):
            stamps += await self._send_page(page, str(number))
        self.has_sent_words = True
        ids = tuple(message_id(self._place.channel, ts) for ts in stamps)
        try:
            if missing := [file for file in card.files if not self._claim_upload(file)]:
                await upload(self._api, self._place, missing)
        except MissingRightError as refusal:
            return Receipt(ids, position(stamps[0]), files_refused=refusal)
        return Receipt(ids, position(stamps[0]))

    async def _send_page(self, page: Card, part: str) -> list[str]:
        if part in self._parts:
            return [self._parts[part]]
        if not any(posted.startswith(f"{part}.") for posted in self._parts):
            try:
                self._parts[part] = await self._post(page, part)
                return [self._parts[part]]
            except RejectedError as rejected:
                if rejected.code not in _TOO_LONG or render.size(page) <= render.SMALLEST_BUDGET:
                    raise
        pieces = render.split(page, max(render.size(page) * 2 // 3, render.SMALLEST_BUDGET))
        if pieces == [page]:
            raise RejectedError("msg_blocks_too_long")
        stamps: list[str] = []
        for number, piece in enumerate(pieces):
            stamps += await self._send_page(piece, f"{part}.{number}")
        return stamps

    async def _post(self, page: Card, part: str) -> str:
        posted = await self._api.post(
            self._place.channel,
            lambda web: web.chat_postMessage(
                channel=self._place.channel,
                thread_ts=self._place.thread or None,
                metadata={"event_type": _PART, "event_payload": {"key": self._key, "part": part}},
                **render.message(page),
            ),
        )
        return str(posted["ts"])

    def _claim_upload(self, file: File) -> bool:
        size = len(file.data) or 1
        self._uploads[size] -= 1
        return self._uploads[size] >= 0

    def _is_far_enough(self, read: list[Json]) -> bool:
        """Stop at the card's first part, which is numbered 0, 0.0 and so on."""
        parts = filter(None, map(self._part_of, read))
        return len(read) >= _MESSAGES_SEARCHED or any(set(each) <= set("0.") for each in parts)

    def _part_of(self, message: Json) -> str | None:
        metadata = message.get("metadata", {})
        payload = metadata.get("event_payload", {})
        ours = metadata.get("event_type") == _PART and payload.get("key") == self._key
        return payload.get("part") if ours else None
