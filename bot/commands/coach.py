"""A report's two ways forward: a suggested line, and another go from any turn."""

from bot.chat.cards import Button, Card, Menu, action, notice, text
from bot.chat.language import RefusalError
from bot.classroom.feedback import standing_report
from bot.classroom.limits import check_budget, check_may_begin
from bot.classroom.reserved import check_not_reserved
from bot.classroom.rights import class_in_reach
from bot.classroom.shelf import pinned_material
from bot.commands.call import Call
from bot.commands.command import control
from bot.commands.criteria import turn_choice
from bot.commands.practice import way_to_room
from bot.commands.session import SessionOptions
from bot.practice.coach import coachable, suggestion_card
from bot.practice.drill import drill_feedback, start_drill
from bot.practice.start import Plan
from bot.reports.report import Report
from bot.store.coaching import SuggestionRow
from bot.store.jobs import request_job
from bot.store.sessions import SessionRow


class DrillOptions(SessionOptions):
    """The student's turn to take again."""

    turn: int | None = None


@control("coach")
async def coach(call: Call, options: SessionOptions) -> Card:
    """Ask for a better line, or show the one already written."""
    session, report = await _released(call, options.session)
    say, grade_id = call.say, session.standing_grade_id or ""
    classroom = await class_in_reach(call.services, call.workspace, session.class_id)
    async with call.database.write() as tx:
        if suggestion := await tx.get(SuggestionRow, grade_id):
            if suggestion.text:
                return suggestion_card(session, report.rubric, suggestion, say)
            return notice(say("coach.thinking"))
        if not (target := coachable(report)):
            again = Button(say("coach.from_here"), action("drill", session=session.id))
            return notice(say("coach.nothing_against"), again)
        await check_budget(tx, classroom)
        result, evidence = target
        about = {"criterion": result.criterion.id, "turn": evidence.turn, "quote": evidence.quote}
        tx.add(SuggestionRow(grade_id=grade_id, **about))
        request_job(tx, "coach", grade_id, queue="replies", workspace=session.workspace)
    return notice(say("coach.thinking"))


@control("drill")
async def drill(call: Call, options: DrillOptions) -> Card:
    """Begin again from one of the student's turns, asking which if need be."""
    session, report = await _released(call, options.session)
    turns = report.transcript.turns
    answers = {
        number: turn.text
        for number, turn in enumerate(turns[1:], start=2)
        if turn.speaker == "student" and turns[number - 2].speaker == "persona"
    }
    if options.turn is None or options.turn not in answers:
        return _which_turn(call, session, answers)
    classroom = await call.attended_class(session.class_id) if session.class_id else None
    workspace = session.room.workspace
    async with call.database.read() as tx:
        material = await pinned_material(tx, session.pins)
        await check_may_begin(tx, workspace, classroom, call.actor.id)
    await check_not_reserved(call.services, call.actor, workspace, classroom, material)
    origin = classroom.place if classroom else session.room
    feedback = drill_feedback(session, classroom)
    plan = Plan(call.actor, origin, classroom, session.pins, feedback, "drill")
    return way_to_room(call, await start_drill(call.services, plan, turns[: options.turn - 1]))


def _which_turn(call: Call, session: SessionRow, answers: dict[int, str]) -> Card:
    if not answers:
        raise RefusalError("coach.no_turn")
    choices = tuple(turn_choice(number, words, call.say) for number, words in answers.items())
    menu = Menu(call.say("coach.pick_turn"), action("drill", session=session.id), "turn", choices)
    return Card((text(call.say("coach.which_turn")),), menus=(menu,))


async def _released(call: Call, session_id: str) -> tuple[SessionRow, Report]:
    session = await call.own_session(session_id)
    if session.released_at is None:
        raise RefusalError("feedback.held")
    if session.persona is None:
        raise RefusalError("coach.no_persona")
    async with call.database.read() as tx:
        return session, await standing_report(tx, session)


COMMANDS = (coach, drill)
