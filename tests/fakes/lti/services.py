"""The endpoints that a tool calls by itself: keys, access tokens, the roster and grades."""

import secrets

from aiohttp import web
from yarl import URL

from tests.fakes.lti import keys, protocol
from tests.fakes.lti.protocol import bearer, is_number, json_body, require

MEMBERS_TYPE = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
LINE_ITEM_TYPE = "application/vnd.ims.lis.v2.lineitem+json"
LINE_ITEMS_TYPE = "application/vnd.ims.lis.v2.lineitemcontainer+json"
RESULTS_TYPE = "application/vnd.ims.lis.v2.resultcontainer+json"
SCORE_TYPE = "application/vnd.ims.lis.v1.score+json"
ASSERTION_TYPE = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
FILTERS = {"resource_link_id": "resourceLinkId", "resource_id": "resourceId", "tag": "tag"}


async def jwks(lms, request):
    key = lms.key.as_dict(private=False) | {"kid": lms.kid, "alg": "RS256", "use": "sig"}
    return web.json_response({"keys": [key]})


async def token(lms, request):
    require(request.content_type == "application/x-www-form-urlencoded", 400, "invalid_request")
    form = await request.post()
    require(form.get("grant_type") == "client_credentials", 400, "unsupported_grant_type")
    require(form.get("client_assertion_type") == ASSERTION_TYPE, 400, "invalid_request")
    require(lms.tool, 400, "invalid_client")
    claims = await keys.verify(lms.tool, form.get("client_assertion", ""), lms.token_url)
    require(claims.get("sub") == lms.client_id, 400, "invalid_client")
    lms.spend("jti", claims)
    asked = form.get("scope", "").split()
    granted = [scope for scope in asked if scope in lms.allowed_scopes]
    require(granted and (granted == asked or not lms.is_canvas), 400, "invalid_scope")
    access = secrets.token_urlsafe()
    lms.access_tokens[access] = set(granted)
    answer = {"access_token": access, "token_type": "Bearer", "expires_in": 3600}
    return web.json_response(answer | {"scope": " ".join(granted)})


async def members(lms, request):
    course = _course(lms, request, protocol.MEMBERS)
    _accepts(lms, request, MEMBERS_TYPE)
    everyone = [
        {
            "user_id": person.sub,
            "status": "Inactive" if person in course.dropped else "Active",
            "roles": course.roster_roles(person),
            **person.details(lms.privacy),
        }
        for person in course.roles
        if not (lms.is_canvas and person in course.dropped)
    ]
    if role := request.query.get("role"):
        short = role.rpartition("#")[2]
        everyone = [each for each in everyone if {role, short} & set(each["roles"])]
    shown, headers = _page(lms, request, everyone, 50)
    context = {"id": course.id, "label": course.title, "title": course.title}
    body = {"id": str(request.url), "context": context, "members": shown}
    return web.json_response(body, headers=headers, content_type=MEMBERS_TYPE)


async def list_line_items(lms, request):
    course = _course(lms, request, protocol.LINE_ITEM, protocol.LINE_ITEM_READ)
    _accepts(lms, request, LINE_ITEMS_TYPE)
    items = [_describe(lms, column) for column in course.columns]
    for parameter, name in FILTERS.items():
        if parameter in request.query:
            items = [item for item in items if item.get(name) == request.query[parameter]]
    shown, headers = _page(lms, request, items, 10)
    return web.json_response(shown, headers=headers, content_type=LINE_ITEMS_TYPE)


async def create_line_item(lms, request):
    course, fields = _course(lms, request, protocol.LINE_ITEM), await _line_item_body(request)
    if link := fields.get("resourceLinkId"):
        activity = next((each for each in course.activities if each.id == link), None)
        require(activity, 404 if lms.is_canvas else 403, "no such resource link")
        require(activity.column or not lms.is_canvas, 412, "the link is not an assignment")
    item = _describe(lms, course.add_column(fields))
    return web.json_response(item, status=201, content_type=LINE_ITEM_TYPE)


async def get_line_item(lms, request):
    _, column = _column(lms, request, protocol.LINE_ITEM, protocol.LINE_ITEM_READ)
    _accepts(lms, request, LINE_ITEM_TYPE)
    return web.json_response(_describe(lms, column), content_type=LINE_ITEM_TYPE)


async def put_line_item(lms, request):
    _, column = _column(lms, request, protocol.LINE_ITEM)
    fields, link = await _line_item_body(request), column.fields.get("resourceLinkId")
    require(fields.get("resourceLinkId", link) == link, 412, "the resource link cannot change")
    column.fields |= fields
    return web.json_response(_describe(lms, column), content_type=LINE_ITEM_TYPE)


async def score(lms, request):
    course, column = _column(lms, request, protocol.SCORE)
    body = await json_body(request, SCORE_TYPE)
    column.post(course.student(body.get("userId")), body)
    if lms.on_score:
        await lms.on_score()
    if lms.is_canvas:
        answer = {"resultUrl": f"{column.url}/results/{body['userId']}"}
        return web.json_response(answer, content_type=SCORE_TYPE)
    return web.Response()


async def results(lms, request):
    _, column = _column(lms, request, protocol.RESULT)
    _accepts(lms, request, RESULTS_TYPE)
    found, url = [], URL(column.url)
    for person, cell in column.cells.items():
        if (result := column.result(cell)) is not None:
            address = (url / "results" / person.sub).with_query(url.query)
            found.append(result | {"id": str(address), "userId": person.sub, "scoreOf": column.url})
    if wanted := request.query.get("user_id"):
        found = [each for each in found if each["userId"] == wanted and lms.finds_results_by_sub]
    shown, headers = _page(lms, request, found, 10)
    return web.json_response(shown, headers=headers, content_type=RESULTS_TYPE)


def _course(lms, request, *scopes):
    """Return the request's course, if its token has one of the scopes."""
    granted = lms.access_tokens.get(bearer(request))
    require(granted, 401, "the access token is missing, unknown or expired")
    require(granted.intersection(scopes, lms.allowed_scopes), 401, "the token lacks the scope")
    require(request.match_info["course"] in lms.courses, 404, "no such course")
    return lms.courses[request.match_info["course"]]


def _column(lms, request, *scopes):
    course, number = _course(lms, request, *scopes), request.match_info["column"]
    kept = lms.is_canvas or request.query.get("type_id") == lms.deployment_id
    require(kept, 403, "the line item's query string is missing")
    column = next((each for each in course.columns if each.number == number), None)
    require(column, 404, "no such line item")
    return course, column


def _accepts(lms, request, media_type):
    # Moodle compares the whole header, so it refuses the */* that clients send by default.
    accepted = lms.is_canvas or request.headers.get("Accept", media_type) == media_type
    require(accepted, 400, f"Accept must be {media_type}")


async def _line_item_body(request):
    body = await json_body(request, LINE_ITEM_TYPE)
    points = body.get("scoreMaximum")
    require(body.get("label"), 400, "label is required")
    require(is_number(points) and points > 0, 400, "scoreMaximum must be positive")
    kept = ("label", "scoreMaximum", "startDateTime", "endDateTime", *FILTERS.values())
    return {name: body[name] for name in kept if name in body}


def _describe(lms, column):
    blanks = {} if lms.is_canvas else {"resourceId": "", "tag": ""}
    return {"id": column.url, **blanks, **column.fields}


def _page(lms, request, items, size):
    """Return one page of the items, and the header that links to the other pages."""
    number = int(request.query.get("page", 1))
    size = min(int(request.query.get("limit", size)), 50)
    links = {"first": request.url.update_query(page=1)}
    if following := lms.faults.next_page:
        links["next"] = following
    elif number * size < len(items):
        links["next"] = request.url.update_query(page=number + 1)
    header = ",".join(f'<{url}>; rel="{name}"' for name, url in links.items())
    return items[(number - 1) * size : number * size], {"Link": header}
