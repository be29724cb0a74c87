"""Telling a clip among a message's files, and downloading it later."""

from contextlib import suppress
from dataclasses import replace

from bot.adapters.slack.api import Api, Json, RejectedError
from bot.chat.audio import Clip, is_audio
from bot.chat.events import Message
from bot.chat.platform import MissingRightError, PlaceGoneError
from bot.errors import RefusalError

_RECORDED = ("slack_audio", "slack_video")
_WEB_PAGE = (b"<!doctype html", b"<html")


def is_clip(file: Json) -> bool:
    """Tell a recording made in Slack, or an audio file."""
    return file.get("subtype") in _RECORDED or is_audio(
        file.get("name") or "", file.get("mimetype")
    )


async def with_clips(api: Api, message: Message, sent: Json) -> Message:
    """Add the clips among the files that were sent with a message."""
    clips = []
    for listed in sent.get("files", []):
        file = listed
        if _is_stub(file):
            with suppress(RefusalError):
                file = await _describe(api, file["id"])
        # A file that is still unknown may be a clip, and fetching it asks again.
        if is_clip(file) or _is_stub(file):
            seconds = file["duration_ms"] / 1000 if file.get("duration_ms") else None
            clips.append(Clip(file["id"], file.get("size", 0), seconds))
    return replace(message, clips=tuple(clips))


async def fetch(api: Api, file_id: str) -> bytes:
    """Download a clip by its file's id."""
    file = await _describe(api, file_id)
    data = (await api.download(file)).data
    # The sign-in page can come with status 200. The size tells it from a misnamed web page.
    if len(data) != file.get("size") and data[:100].lstrip().lower().startswith(_WEB_PAGE):
        raise MissingRightError("slack.missing_scope", scope="files:read")
    return data


def _is_stub(file: Json) -> bool:
    """Tell a file from another organisation, of which Slack Connect sends only the id."""
    return file.get("file_access") == "check_file_info"


async def _describe(api: Api, file_id: str) -> Json:
    try:
        file: Json = (await api.call(lambda web: web.files_info(file=file_id)))["file"]
    except RejectedError as rejected:
        if rejected.code in ("file_deleted", "file_not_found"):
            raise PlaceGoneError("slack.gone") from None
        raise
    return file
