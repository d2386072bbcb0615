"""Everyone's levels and locks."""


def lock_scope(game: str) -> str:
    return f"{game} locked"
