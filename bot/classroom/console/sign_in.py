"""Signing in to the console, by a link that a teacher asks for in chat."""

import hashlib
import secrets
from dataclasses import replace
from datetime import timedelta

from sqlalchemy import delete

from bot.chat.events import TERMINAL, Actor, Workspace
from bot.classroom.access import Caller, classes_taught, member_of
from bot.entities import Classroom
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.services import Services
from bot.store.classes import ClassRow
from bot.store.courses import MemberRow
from bot.store.database import Transaction
from bot.store.people import PreferenceRow
from bot.store.sign_ins import SignInRow, TokenKind

LINK_LIFETIME = timedelta(minutes=10)
SIGN_IN_LIFETIME = timedelta(hours=12)


class SignedOutError(RefusalError):
    """There is no sign-in, or it has ended."""

    def __init__(self, services: Services) -> None:
        super().__init__("web.signed_out" if services.is_terminal else "rights.signed_out")


async def console_link(caller: Caller) -> str:
    """Give a teacher an address that signs them in once."""
    classes = await classes_taught(caller)
    if not (classes or caller.teaches_themselves):
        raise RefusalError("rights.teachers_only")
    if caller.services.public_url is None:
        raise RefusalError("console.no_address")
    classroom = await _class_attended(caller, classes)
    async with caller.database.write() as tx:
        holder = SignInRow(
            workspace=caller.workspace.key,
            user_id=caller.actor.id,
            language=caller.t.language,
            class_id=classroom.id if classroom else None,
        )
        token = issue_token(tx, holder, "link", LINK_LIFETIME)
    # After the #, a token reaches no log and no link preview.
    return f"{caller.services.public_url}/sign-in#{token}"


async def sign_in(services: Services, link_token: str) -> str:
    """Spend a link, and return the token for the browser to keep."""
    is_it = (SignInRow.token_hash == hash_token(link_token)) & (SignInRow.kind == "link")
    async with services.database.write() as tx:
        link = await tx.scalar(delete(SignInRow).where(is_it).returning(SignInRow))
        if link is None or link.expires_at <= tx.now:
            raise RefusalError("web.link_spent" if services.is_terminal else "console.link_spent")
        return issue_token(tx, link, "browser", SIGN_IN_LIFETIME)


async def sign_out(services: Services, token: str) -> None:
    """End a browser's sign-in."""
    async with services.database.write() as tx:
        await tx.execute(delete(SignInRow).filter_by(token_hash=hash_token(token)))


async def sweep_sign_ins(services: Services) -> None:
    """Delete the links and sign-ins that have ended."""
    async with services.database.write() as tx:
        await tx.execute(delete(SignInRow).where(SignInRow.expires_at <= tx.now))


async def signed_in_caller(services: Services, token: str) -> Caller:
    """Meet a browser's teacher as their platform describes them now, with today's roles."""
    async with services.database.read() as tx:
        row = await tx.get(SignInRow, hash_token(token))
        if row is None or row.kind != "browser" or row.expires_at <= services.database.clock():
            raise SignedOutError(services)
        workspace = Workspace.from_key(row.workspace)
        chosen = await tx.get(PreferenceRow, (workspace.platform, row.user_id))
        classroom = await tx.get(ClassRow, row.class_id) if row.class_id else None
        member = await tx.get(MemberRow, row.member_id) if row.member_id else None
    is_barred = member and not (member.is_teacher and member.user_id == row.user_id)
    if is_barred or workspace.platform not in services.platforms:
        raise SignedOutError(services)
    t = Translator.of((chosen or row).language)
    you = Actor(row.user_id, t("console.you"), is_admin=workspace == TERMINAL)
    caller = Caller(services, you, workspace, t, only_class=row.class_id if member else None)
    if classroom is None:
        return caller
    if (actor := await member_of(caller, classroom)) is None:
        raise SignedOutError(services)
    return replace(caller, actor=actor)


async def console_classes(caller: Caller) -> tuple[Classroom, ...]:
    """Return the classes that a teacher can open."""
    classes = await classes_taught(caller)
    if not (classes or caller.teaches_themselves):
        raise RefusalError("rights.teachers_only")
    return tuple(each.frozen() for each in classes)


async def _class_attended(caller: Caller, classes: list[ClassRow]) -> ClassRow | None:
    if caller.teaches_themselves:
        return None
    here = caller.here.id if caller.here else None
    for classroom in sorted(classes, key=lambda each: each.id != here):
        if await member_of(caller, classroom):
            return classroom
    raise RefusalError("console.not_in_channel")


def issue_token(tx: Transaction, holder: SignInRow, kind: TokenKind, lifetime: timedelta) -> str:
    """Store a new token for the same person as ``holder``, and return it."""
    token = secrets.token_urlsafe(32)
    tx.add(
        SignInRow(
            token_hash=hash_token(token),
            kind=kind,
            workspace=holder.workspace,
            user_id=holder.user_id,
            language=holder.language,
            class_id=holder.class_id,
            member_id=holder.member_id,
            expires_at=tx.now + lifetime,
        )
    )
    return token


def hash_token(token: str) -> str:
    """Return the form in which a token is stored."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
