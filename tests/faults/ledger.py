"""A record, shared by a site's processes, of when each grading reply was asked for and stored."""

from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

from bot.store.replies import CachedModel

_FILE = "ledger"


def keep_ledger():
    """Have this process write to the ledger."""
    complete = CachedModel.complete

    async def recorded(kept, request):
        def enter(event):
            with Path(_FILE).open("a") as ledger:
                ledger.write(f"{event} {kept.scope}/{request.key}\n")

        async def buy(request):
            enter("asked")
            return await kept.model.complete(request)

        reply = await complete(
            replace(kept, model=SimpleNamespace(id=kept.id, complete=buy)), request
        )
        enter("stored")
        return reply

    CachedModel.complete = recorded


def bought_again(site):
    """Count the calls that began after their reply had been stored."""
    stored, again = set(), 0
    for entry in (site.home / _FILE).read_text().splitlines():
        event, name = entry.split()
        if event == "stored":
            stored.add(name)
        else:
            again += name in stored
    return again
