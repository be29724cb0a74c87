"""Copying a whole installation from SQLite into PostgreSQL."""

from sqlalchemy import Table, TableClause, Text, column, func, insert, select, table
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import RefusalError
from bot.store.columns import Json
from bot.store.database import Database, Transaction
from bot.store.schema import metadata

_BATCH = 2_000


async def copy_store(source: Database, target: Database) -> dict[str, int]:
    """Copy every row or none, between two migrated databases. Return the count for each table."""
    tables = metadata.sorted_tables
    # The source is opened for writing only so that nothing else can change it meanwhile.
    async with source.write() as reading, target.engine.begin() as writing:
        for each in tables:
            if await writing.scalar(select(select(each).exists())):
                raise RefusalError("move.not_empty", table=each.name)
        return {each.name: await _copy(each, reading, writing) for each in tables}


async def _copy(original: Table, reading: Transaction, writing: AsyncConnection) -> int:
    plain, count = _with_json_as_text(original), 0
    in_order = select(plain).order_by(*(plain.c[key.name] for key in original.primary_key))
    while rows := (await reading.execute(in_order.offset(count).limit(_BATCH))).mappings().all():
        await writing.execute(insert(plain), [dict(row) for row in rows])
        count += len(rows)
    if (serial := original.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(original.name, serial.name)
        await writing.execute(select(func.setval(sequence, func.max(serial))))
    return count


def _with_json_as_text(original: Table) -> TableClause:
    # Parsing a record and writing it out again could change it.
    kinds = {each.name: Text() if isinstance(each.type, Json) else each.type for each in original.c}
    return table(original.name, *(column(name, kind) for name, kind in kinds.items()))
