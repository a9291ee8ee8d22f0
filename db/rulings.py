"""An adjudicator's answers, saved one by one, before they make a gold version."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from db.annotations import batches
from db.models.quality import AdjudicationRow, RulingRow


def of_documents(session: Session, document_ids: Sequence[int]) -> defaultdict[int, dict[str, str]]:
    """The choice for each question's key, by document id."""
    found: defaultdict[int, dict[str, str]] = defaultdict(dict)
    query = select(RulingRow.document_id, RulingRow.key, RulingRow.choice)
    for batch in batches(document_ids):
        rows = session.execute(query.where(RulingRow.document_id.in_(batch)))
        for document_id, key, choice in rows:
            found[document_id][key] = choice
    return found


def put(
    session: Session, document_id: int, user_id: int, choices: Mapping[str, str | None]
) -> None:
    """None takes a ruling back. Any gold version has to be checked against them again."""
    session.execute(delete(AdjudicationRow).filter_by(document_id=document_id))
    for key, choice in choices.items():
        session.execute(delete(RulingRow).filter_by(document_id=document_id, key=key))
        if choice is not None:
            session.add(RulingRow(document_id=document_id, key=key, choice=choice, user_id=user_id))
