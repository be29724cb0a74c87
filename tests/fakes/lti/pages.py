"""The LMS's pages, for a browser to open or for a test to read."""

import re
from html import escape, unescape

from aiohttp import web

STORAGE_FRAME = "post_message_forwarding"
STORAGE_SCRIPT = """<script>
const frame = %r || undefined;
addEventListener("message", ({data, origin, source}) => {
  const answer = (fields) => source.postMessage(
    {subject: `${data.subject}.response`, message_id: data.message_id, ...fields}, origin);
  const slot = `${origin}|${data.key}`;
  if (data.subject === "lti.capabilities") {
    answer({supported_messages: [{subject: "lti.capabilities"},
      {subject: "lti.put_data", frame}, {subject: "lti.get_data", frame}]});
  } else if (data.subject === "lti.put_data" || data.subject === "lti.get_data") {
    if (!data.key || !data.message_id) {
      return answer({error: {code: "bad_request", message: "key and message_id are required"}});
    }
    if (data.subject === "lti.put_data") {
      data.value ? localStorage.setItem(slot, data.value) : localStorage.removeItem(slot);
    }
    answer({key: data.key, value: localStorage.getItem(slot)});
  }
});
</script>"""
CLOSE_SCRIPT = """<script>
addEventListener("message", async ({data}) => {
  if (data.subject !== "org.imsglobal.lti.close") return;
  await fetch("/closed", {method: "POST"});
  document.querySelector("iframe").outerHTML = "<p id='closed'>Registration closed</p>";
});
</script>"""
FRAME = '<iframe id="tool" name="tool" title="Tool" width="1000" height="700" src="%s"></iframe>'


def page(body):
    head = '<title>LMS</title><link rel="icon" href="data:,">'
    text = f'<!doctype html><html lang="en">{head}<body>{body}</body></html>'
    return web.Response(text=text, content_type="text/html")


def submitting(action, fields, *, target="_self", beside=""):
    """Return a page that posts a form once it, and the frames beside it, have loaded."""
    inputs = "".join(
        f'<input type="hidden" name="{escape(name)}" value="{escape(value)}">'
        for name, value in fields.items()
    )
    form = f'<form method="post" action="{escape(action)}" target="{target}">{inputs}</form>'
    return page(f"{beside}{form}<script>onload = () => document.forms[0].submit()</script>")


def read_form(text):
    """Return the address and the fields of a form that ``submitting`` wrote."""
    fields = re.findall(r'name="([^"]*)" value="([^"]*)"', text)
    action = re.search(r'action="([^"]*)"', text)[1]
    return unescape(action), {unescape(name): unescape(value) for name, value in fields}


def launching(lms, launch, frame):
    if not frame:
        return submitting(launch.url, launch.params)
    beside = FRAME % "about:blank"
    if lms.storage_target:
        beside += _storage_script(lms)
    if lms.storage_target not in (None, "_parent"):
        beside += f'<iframe hidden name="{lms.storage_target}" src="/storage"></iframe>'
    return submitting(launch.url, launch.params, target="tool", beside=beside)


def registering(url):
    return page(CLOSE_SCRIPT + FRAME % escape(url))


async def show(lms, request):
    return lms.pages[request.match_info["name"]]()


async def storage(lms, request):
    return page(_storage_script(lms))


async def closed(lms, request):
    lms.registration_closed.set()
    return web.Response()


def _storage_script(lms):
    return STORAGE_SCRIPT % ("" if lms.storage_target == "_parent" else lms.storage_target)
