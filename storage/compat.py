"""Released names that Sumhill itself no longer uses."""

from sqlalchemy import bindparam, insert, select

from storage.schema import people, turns

# These were in `storage.recording`.
ADD_TURN = insert(turns)
_KNOWN = select(people.c.id).where(people.c.id.in_(bindparam("ids", expanding=True)))
STILL_KNOWN = _KNOWN.with_for_update(read=True, key_share=True)
