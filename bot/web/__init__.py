"""The web console: the second door to the use-cases. Each handler: fields, a use-case, a page."""

from bot.web import entrance, student_reports, usage
from bot.web.assignments import accommodations, listing, overview
from bot.web.core.routes import routes_in
from bot.web.lms import course, launch, marks, picking, registering, visit
from bot.web.marking import attempt, evidence, history
from bot.web.material import editor, importing, rubrics
from bot.web.moderation import calibration, second_marking
from bot.web.queue import blanks, criteria, unfinished, waiting
from bot.web.regrades import one_attempt, whole_assignment
from bot.web.term import export, roster, students

ROUTES = routes_in(
    entrance,
    listing,
    overview,
    accommodations,
    second_marking,
    calibration,
    usage,
    waiting,
    criteria,
    blanks,
    unfinished,
    rubrics,
    editor,
    importing,
    attempt,
    evidence,
    history,
    one_attempt,
    whole_assignment,
    students,
    roster,
    export,
    student_reports,
    course,
    marks,
    registering,
    launch,
    visit,
    picking,
)
