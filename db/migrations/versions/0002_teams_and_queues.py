"""Accounts, assignments, queues, learning and comparisons of corpora."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "login_attempts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("created", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_login_attempts"),
    )
    op.create_table(
        "accounts",
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.Column("password_hash", sa.Text(), nullable=False),
        sa.Column("disabled", sa.Boolean(), nullable=False),
        sa.Column("rights_lost", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_accounts_user_id"),
        sa.PrimaryKeyConstraint("user_id", name="pk_accounts"),
    )
    op.create_table(
        "comparisons",
        sa.Column("project_id", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("token", sa.Text(), nullable=False),
        sa.Column("request", sa.JSON(), nullable=False),
        sa.Column("saved", sa.JSON(), nullable=False),
        sa.Column("result", sa.JSON(), nullable=True),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("created", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["project_id"], ["projects.id"], name="fk_comparisons_project_id"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_comparisons_user_id"),
        sa.PrimaryKeyConstraint("project_id", "user_id", "kind", name="pk_comparisons"),
    )
    op.create_table(
        "curve_points",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("project_id", sa.Integer(), nullable=False),
        sa.Column("basis", sa.Text(), nullable=False),
        sa.Column("events", sa.Integer(), nullable=False),
        sa.Column("scored_events", sa.Integer(), nullable=False),
        sa.Column("trigger_f1", sa.Double(), nullable=False),
        sa.Column("argument_f1", sa.Double(), nullable=False),
        sa.Column("zero_shot_trigger_f1", sa.Double(), nullable=False),
        sa.Column("zero_shot_argument_f1", sa.Double(), nullable=False),
        sa.Column("created", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["project_id"], ["projects.id"], name="fk_curve_points_project_id"),
        sa.PrimaryKeyConstraint("id", name="pk_curve_points"),
    )
    op.create_index("ix_curve_points_project_id", "curve_points", ["project_id"], unique=False)
    op.create_table(
        "learners",
        sa.Column("project_id", sa.Integer(), nullable=False),
        sa.Column("paused", sa.Boolean(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("checked_round", sa.Integer(), nullable=False),
        sa.Column("checked_work", sa.Integer(), nullable=False),
        sa.Column("check_wanted", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["project_id"], ["projects.id"], name="fk_learners_project_id"),
        sa.PrimaryKeyConstraint("project_id", name="pk_learners"),
    )
    op.create_table(
        "logins",
        sa.Column("token_digest", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.Column("expires", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_logins_user_id"),
        sa.PrimaryKeyConstraint("token_digest", name="pk_logins"),
    )
    op.create_index("ix_logins_user_id", "logins", ["user_id"], unique=False)
    op.create_table(
        "members",
        sa.Column("project_id", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.Column("right", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["project_id"], ["projects.id"], name="fk_members_project_id"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_members_user_id"),
        sa.PrimaryKeyConstraint("project_id", "user_id", name="pk_members"),
    )
    op.create_table(
        "uploaded_corpora",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("project_id", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("documents", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["project_id"], ["projects.id"], name="fk_uploaded_corpora_project_id"
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_uploaded_corpora_user_id"),
        sa.PrimaryKeyConstraint("id", name="pk_uploaded_corpora"),
    )
    op.create_index(
        "ix_uploaded_corpora_project_id", "uploaded_corpora", ["project_id"], unique=False
    )
    op.create_table(
        "deletions",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("project_id", sa.Integer(), nullable=False),
        sa.Column("hidden_id", sa.Integer(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("documents", sa.Integer(), nullable=False),
        sa.Column("version_id", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.Column("created", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["hidden_id"], ["projects.id"], name="fk_deletions_hidden_id"),
        sa.ForeignKeyConstraint(["project_id"], ["projects.id"], name="fk_deletions_project_id"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_deletions_user_id"),
        sa.ForeignKeyConstraint(
            ["version_id"], ["ontology_versions.id"], name="fk_deletions_version_id"
        ),
        sa.PrimaryKeyConstraint("key", name="pk_deletions"),
        sa.UniqueConstraint("hidden_id", name="uq_deletions_hidden_id"),
    )
    op.create_index("ix_deletions_project_id", "deletions", ["project_id"], unique=False)
    op.create_table(
        "adjudications",
        sa.Column("document_id", sa.Integer(), nullable=False),
        sa.Column("last_history_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["document_id"], ["documents.id"], name="fk_adjudications_document_id"
        ),
        sa.PrimaryKeyConstraint("document_id", name="pk_adjudications"),
    )
    op.create_table(
        "assignments",
        sa.Column("document_id", sa.Integer(), nullable=False),
        sa.Column("layer_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["document_id"], ["documents.id"], name="fk_assignments_document_id"
        ),
        sa.ForeignKeyConstraint(["layer_id"], ["layers.id"], name="fk_assignments_layer_id"),
        sa.PrimaryKeyConstraint("document_id", "layer_id", name="pk_assignments"),
    )
    op.create_index("ix_assignments_layer_id", "assignments", ["layer_id"], unique=False)
    op.create_table(
        "doubts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("document_id", sa.Integer(), nullable=False),
        sa.Column("layer_id", sa.Integer(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("start", sa.Integer(), nullable=False),
        sa.Column("end", sa.Integer(), nullable=False),
        sa.Column("why", sa.Text(), nullable=False),
        sa.Column("proposed", sa.JSON(), nullable=True),
        sa.Column("closed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], name="fk_doubts_document_id"),
        sa.ForeignKeyConstraint(["layer_id"], ["layers.id"], name="fk_doubts_layer_id"),
        sa.PrimaryKeyConstraint("id", name="pk_doubts"),
        sa.UniqueConstraint(
            "document_id", "layer_id", "key", name="uq_doubts_document_id_layer_id_key"
        ),
    )
    op.create_index("ix_doubts_layer_id_source", "doubts", ["layer_id", "source"], unique=False)
    op.create_table(
        "rulings",
        sa.Column("document_id", sa.Integer(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("choice", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], name="fk_rulings_document_id"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_rulings_user_id"),
        sa.PrimaryKeyConstraint("document_id", "key", name="pk_rulings"),
    )
    op.create_table(
        "sent_back",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("document_id", sa.Integer(), nullable=False),
        sa.Column("layer_id", sa.Integer(), nullable=False),
        sa.Column("comment", sa.Text(), nullable=False),
        sa.Column("created", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], name="fk_sent_back_document_id"),
        sa.ForeignKeyConstraint(["layer_id"], ["layers.id"], name="fk_sent_back_layer_id"),
        sa.PrimaryKeyConstraint("id", name="pk_sent_back"),
        sa.UniqueConstraint("layer_id", "document_id", name="uq_sent_back_layer_id_document_id"),
    )
    op.create_table(
        "suggested_rounds",
        sa.Column("document_id", sa.Integer(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["document_id"], ["documents.id"], name="fk_suggested_rounds_document_id"
        ),
        sa.PrimaryKeyConstraint("document_id", name="pk_suggested_rounds"),
    )
    op.add_column(
        "documents",
        sa.Column("in_test_sample", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    op.create_index(
        "ix_documents_state",
        "documents",
        ["project_id", "id", "in_test_sample", "encoded", "suggested_version_id"],
        unique=False,
    )
    op.create_index(
        "ix_events_in_doubt",
        "events",
        ["layer_id"],
        unique=False,
        sqlite_where=sa.text("look_again IS NOT NULL"),
        postgresql_where=sa.text("look_again IS NOT NULL"),
    )
    op.add_column("history", sa.Column("step", sa.Text(), nullable=True))
    op.create_index(
        "ix_history_layer_id_document_id", "history", ["layer_id", "document_id"], unique=False
    )
    op.create_index("ix_history_step", "history", ["step"], unique=False)
    op.create_index(
        "ix_statuses_layer_id_finished_version_id_document_id",
        "statuses",
        ["layer_id", "finished_version_id", "document_id"],
        unique=False,
    )
    op.add_column("suggestions", sa.Column("teaching_value", sa.Double(), nullable=True))
