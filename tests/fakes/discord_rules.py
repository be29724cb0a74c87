"""Discord's own rules, where simcord is more lenient or stricter than the service."""

import base64
import re
from unittest.mock import patch

import discord
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http import router

NONCE_SECONDS = 300
MAX_UPLOAD_BYTES = 10 * 1024 * 1024
UPLOAD_BYTES_A_SECOND = 250_000
VOICE_MESSAGE = 1 << 13


class Rules:
    """Stands between discord.py and simcord's routes."""

    def __init__(self):
        self.members_intent = True
        self._nonces = {}
        self._media_types = []
        self._simcord, self._parse_form = router.dispatch, router.parse_form

    def enforced(self):
        return patch.multiple(router, dispatch=self._dispatch, parse_form=self._read_form)

    def _read_form(self, form, files):
        """Keep the types of the files in the request at hand, which simcord drops."""
        self._media_types = [part.get("content_type", "") for part in form if "filename" in part]
        return self._parse_form(form, files)

    def _dispatch(self, backend, method, path, **request):
        rule = {
            "POST /channels/#/messages": self._send,
            "PATCH /channels/#/messages/#": self._edit,
            "POST /channels/#/threads": self._open_thread,
            "PATCH /channels/#": self._edit_thread,
            "PUT /channels/#/thread-members/#": self._add_to_thread,
            "GET /channels/#/messages": self._history,
            "GET /guilds/#/members": self._members,
        }.get(f"{method} {re.sub(r'[0-9]+', '#', path)}")

        def proceed(**changes):
            return self._simcord(backend, method, path, **request | changes)

        if path.endswith("/callback") and request.get("files"):
            size = sum(len(file.fp.getvalue()) for file in request["files"])
            backend.advance_clock(size / UPLOAD_BYTES_A_SECOND)
        if rule is None:
            return proceed()
        return rule(backend, int(path.split("/")[2]), request, proceed)

    def _send(self, backend, channel_id, request, proceed):
        channel, body = backend.get_channel(channel_id), request["json"]
        if len(body["nonce"]) > 25:
            raise BackendError(400, 50035, "nonce: Must be 25 or fewer in length.")
        if channel.type == discord.ChannelType.forum.value:
            raise BackendError(400, 50008, "Cannot send messages in a non-text channel")
        if sum(len(file.fp.getvalue()) for file in request["files"]) > MAX_UPLOAD_BYTES:
            raise BackendError(413, 40005, "Request entity too large")
        if request["files"] and channel.guild_id:
            bot = backend.bot_user.id
            backend.require_permissions(channel.guild_id, bot, channel_id, "attach_files")
        if body.get("flags", 0) & VOICE_MESSAGE:
            self._check_voice_message(backend, channel, request)
        reopen(backend, channel)
        now = backend.clock.elapsed
        when, sent = self._nonces.get(body["nonce"], (None, None))
        if sent is None or not body["enforce_nonce"] or now - when > NONCE_SECONDS:
            sent = proceed()
            self._nonces[body["nonce"]] = now, sent
        return sent

    def _check_voice_message(self, backend, channel, request):
        body = request["json"]
        if any(body.get(each) for each in ("content", "embeds", "components", "sticker_ids")):
            raise BackendError(400, 50159, "Voice messages do not support additional content")
        if len(request["files"]) != 1 or not self._media_types[0].startswith("audio/"):
            raise BackendError(400, 50160, "Voice messages must have a single audio attachment")
        (described,) = body["attachments"]
        points = len(base64.b64decode(described.get("waveform", ""), validate=True))
        if "duration_secs" not in described or not 0 < points <= 256:
            raise BackendError(400, 50161, "Voice messages must have supporting metadata")
        if channel.guild_id:
            try:
                bot = backend.bot_user.id
                backend.require_permissions(
                    channel.guild_id, bot, channel.id, "send_voice_messages"
                )
            except BackendError:
                raise BackendError(400, 50173, "You cannot send voice messages here") from None

    def _edit(self, backend, channel_id, request, proceed):
        thread = backend.get_channel(channel_id).thread_metadata
        if thread and thread.archived:
            raise BackendError(400, 50083, "Thread is archived")
        return proceed()

    def _open_thread(self, backend, channel_id, request, proceed):
        body = request["json"]
        if not 1 <= len(body["name"]) <= 100:
            raise BackendError(400, 50035, "name: Must be between 1 and 100 in length.")
        if backend.get_channel(channel_id).type != discord.ChannelType.text.value:
            raise BackendError(400, 50024, "Cannot execute action on this channel type")
        opened = proceed()
        backend.get_channel(int(opened["id"])).thread_metadata.invitable = body["invitable"]
        return opened

    def _add_to_thread(self, backend, channel_id, request, proceed):
        """The stricter reading: not even its creator can add to a thread that is not invitable."""
        if not backend.get_channel(channel_id).thread_metadata.invitable:
            raise BackendError(403, 50013, "Missing Permissions")
        return proceed()

    def _edit_thread(self, backend, channel_id, request, proceed):
        """A thread's creator needs no permission to archive or reopen it."""
        channel, body = backend.get_channel(channel_id), request["json"]
        if channel.owner_id != backend.bot_user.id or "locked" in body:
            return proceed()
        if body.get("archived") is False:
            reopen(backend, channel)
        elif channel.thread_metadata.archived:
            raise BackendError(400, 50083, "Thread is archived")
        backend.edit_channel(channel_id, {}, thread_metadata=body)
        return dict(serializers.channel_payload(backend, channel))

    def _history(self, backend, channel_id, request, proceed):
        """A page after a message holds the messages nearest to it, not the newest."""
        params = request["params"]
        if "after" not in params:
            return proceed()
        return proceed(params=params | {"limit": 10**6})[-params["limit"] :]

    def _members(self, backend, guild_id, request, proceed):
        if not self.members_intent:
            raise BackendError(403, 50001, "Missing Access")
        return proceed()


def hide(backend, channel):
    """Show the bot a channel as it arrives when the bot may not view it."""
    payload = serializers.channel_payload(backend, backend.get_channel(channel.id))
    nobody = {"id": payload["guild_id"], "type": 0, "allow": "0", "deny": str(1 << 10)}
    obfuscated = {"name": "___hidden___", "permission_overwrites": [nobody]}
    backend.emit("CHANNEL_UPDATE", {**payload, **obfuscated})


def sign_again(backend, attachment):
    """Let an attachment's address expire. Fetching its message gives the new one."""
    blobs, expired = backend.cdn._blobs, attachment["url"]
    attachment["url"] = f"{expired.partition('?')[0]}?hm={backend.snowflake()}"
    blobs[attachment["url"]] = blobs.pop(expired)


def reopen(backend, channel):
    """A new message reopens an archived thread, unless it is locked."""
    thread = channel.thread_metadata
    if thread and thread.locked:
        raise BackendError(403, 160005, "Thread is locked")
    if thread and thread.archived:
        backend.edit_channel(channel.id, {}, thread_metadata={"archived": False})
