"""Jobs move to Procrastinate on PostgreSQL. Sessions gain a revision, and messages a status."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

# Procrastinate's jobs, in the shape that the table has on SQLite.
_JOBS_VIEW = """
CREATE VIEW jobs AS SELECT
    id, args->>'kind' AS kind, args->>'target' AS target,
    split_part(queue_name, ':', 1) AS queue, split_part(queue_name, ':', 2) AS platform,
    attempts, (args->>'requested_at')::timestamptz AS requested_at, scheduled_at AS due_at
FROM procrastinate_jobs WHERE task_name = 'saywell';

CREATE FUNCTION defer_job() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.id := (procrastinate_defer_jobs_v1(ARRAY[ROW(
        NEW.queue || ':' || NEW.platform, 'saywell', 0, NEW.kind || ':' || NEW.target, NULL,
        jsonb_build_object(
            'kind', NEW.kind, 'target', NEW.target, 'requested_at', NEW.requested_at
        ),
        NEW.due_at
    )]::procrastinate_job_to_defer_v1[]))[1];
    RETURN NEW;
END $$;

CREATE TRIGGER defer_job INSTEAD OF INSERT ON jobs FOR EACH ROW EXECUTE FUNCTION defer_job();
"""


def upgrade() -> None:
    """Change the tables, and carry the waiting jobs over in their order."""
    op.drop_table("duties")
    op.drop_table("workers")
    op.rename_table("jobs", "former_jobs")
    _create_jobs()
    op.execute(
        "INSERT INTO jobs (kind, target, queue, platform, attempts, requested_at) "
        "SELECT kind, target, queue, platform, 0, requested_at FROM former_jobs ORDER BY id"
    )
    op.drop_table("former_jobs")
    op.alter_column("sessions", "standing_grade_id", new_column_name="current_grade_id")
    op.add_column("sessions", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.add_column("messages", sa.Column("status", sa.Text, nullable=False, server_default="spoken"))
    op.execute("UPDATE messages SET status = 'set_aside' WHERE text = ''")
    # A line that waits matches no revision, so it is written anew for the conversation as it is.
    op.add_column("outbox", sa.Column("revision", sa.Integer))
    op.execute("UPDATE outbox SET revision = -1 WHERE follows IS NOT NULL AND card IS NOT NULL")
    op.drop_column("outbox", "follows")


def _create_jobs() -> None:
    if op.get_bind().dialect.name == "postgresql":
        from procrastinate.schema import SchemaManager

        script = SchemaManager.get_schema() + _JOBS_VIEW
        op.get_bind().exec_driver_sql(script, execution_options={"no_parameters": True})
        return
    op.create_table(
        "jobs",
        sa.Column("id", sa.Integer, primary_key=True),
        *(
            sa.Column(name, sa.Text, nullable=False)
            for name in ("kind", "target", "queue", "platform")
        ),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("requested_at", sa.DateTime, nullable=False),
        sa.Column("due_at", sa.DateTime),
        sqlite_autoincrement=True,
    )
