"""The app's manifest, and the check that an installation matches it."""

from collections.abc import Sequence

from bot.adapters.slack.api import Api, Json, translated
from bot.adapters.slack.connection import socket_address
from bot.chat.declarations import GROUP, Declaration
from bot.chat.paging import shorten
from bot.chat.platform import Check
from bot.errors import RefusalError
from bot.i18n import Translator

SCOPES = (
    "channels:history",
    "channels:read",
    "chat:write",
    "commands",
    "files:read",
    "files:write",
    "groups:history",
    "groups:read",
    "im:history",
    "im:write",
    "users:read",
)
_OPTIONAL_SCOPES = ("users:read.email",)
"""Without this, more claims to a roster wait for the teacher."""
_EVENTS = (
    "member_joined_channel",
    "member_left_channel",
    "message.channels",
    "message.groups",
    "message.im",
)


def manifest(declarations: Sequence[Declaration], *, language: str = "en") -> Json:
    """Describe the Slack app that offers these commands."""
    t = Translator(language)
    commands = [
        _slash(each.name, each.describe(t), [o.name for o in each.options if o.kind != "file"])
        for each in declarations
        if each.standalone
    ]
    shortcuts = [
        {
            "name": each.name.capitalize(),
            "type": "message",
            "callback_id": each.name,
            "description": shorten(each.describe(t), 50),
        }
        for each in declarations
        if each.in_message_menu
    ]
    return {
        "display_information": {"name": "Saywell", "description": t("slack.app.about")},
        "features": {
            "bot_user": {"display_name": "Saywell", "always_online": True},
            "app_home": {"messages_tab_enabled": True, "messages_tab_read_only_enabled": False},
            "slash_commands": [*commands, _slash(GROUP, t("slack.app.group"), ["help"])],
            **({"shortcuts": shortcuts} if shortcuts else {}),
        },
        "oauth_config": {"scopes": {"bot": [*SCOPES, *_OPTIONAL_SCOPES]}},
        "settings": {
            "socket_mode_enabled": True,
            "interactivity": {"is_enabled": True},
            "event_subscriptions": {"bot_events": list(_EVENTS)},
        },
    }


async def check(
    bot_token: str, app_token: str, *, base_url: str | None = None, language: str = "en"
) -> list[Check]:
    """Try both tokens and compare the granted scopes with those needed. Nothing is posted."""
    t, api = Translator(language), Api(bot_token, base_url)
    try:
        return [*await _check_bot(api, t), await _check_app(api, app_token, t)]
    finally:
        await api.close()


def _slash(name: str, description: str, hints: list[str]) -> Json:
    hint = {"usage_hint": " ".join(f"[{each}]" for each in hints)} if hints else {}
    return {"command": f"/{name}", "description": description, **hint, "should_escape": True}


async def _check_bot(api: Api, t: Translator) -> list[Check]:
    try:
        with translated():
            identity = await api.client.auth_test()
        if not identity.get("bot_id"):
            raise RefusalError("slack.bad_bot_token")
    except RefusalError as refusal:
        return [Check(False, t("slack.check.bot_failed"), refusal.explain(t))]
    signed_in = Check(True, t("slack.check.bot", name=identity["user"], team=identity["team"]))
    granted = identity.headers.get("x-oauth-scopes", "").replace(" ", "").split(",")
    if missing := ", ".join(scope for scope in SCOPES if scope not in granted):
        finding = t("slack.check.scopes_failed", scopes=missing)
        return [signed_in, Check(False, finding, t("slack.check.add_scopes"))]
    return [signed_in, Check(True, t("slack.check.scopes")), *await _check_uploads(api, t)]


async def _check_uploads(api: Api, t: Translator) -> list[Check]:
    """Ask for a place to upload to. Slack discards an upload that is never completed."""
    try:
        await api.call(lambda web: web.files_getUploadURLExternal(filename="report.html", length=1))
    except RefusalError as refusal:
        # It passes, since a class can do without files.
        return [Check(True, t("slack.check.no_uploads"), refusal.explain(t))]
    return []


async def _check_app(api: Api, app_token: str, t: Translator) -> Check:
    try:
        await socket_address(api, app_token)
    except RefusalError as refusal:
        return Check(False, t("slack.check.app_failed"), refusal.explain(t))
    return Check(True, t("slack.check.app"))
