"""What a page needs, beyond the picture, to move about a Colony and lay Bugz on it."""

from typing import Final

from bot.core.colonyz.view import ColonyView
from rendering.canvas import FOR_PAGE, Canvas
from rendering.colonyz.bugz import loose_bug
from rendering.colonyz.cells import TALL, socket
from rendering.colonyz.grid import PAGE_CELL
from rendering.palette import INK, RUBY, WHITE, Rgb
from rendering.pen import Pen
from rendering.shapes import regular
from rendering.sprite import Sprite, kept

_OUT_OF_SIGHT: Final = (-500, -500)


def add_pieces(canvas: Canvas, view: ColonyView, top: int, foot: int) -> None:
    """`top` and `foot` are the heights of those layers, which a page pins to its board's edges."""
    if not FOR_PAGE.get():
        return
    width, row = PAGE_CELL
    faces = sorted({face for keeper in view.keepers for face in keeper.flipped})
    with canvas.layer("pieces"):
        canvas.note("sizes", {"width": width, "row": row, "top": top, "foot": foot})
        for face in faces:
            canvas.put(loose_bug(face, width), _OUT_OF_SIGHT, key=str(face))
        canvas.put(socket(0, width, row), _OUT_OF_SIGHT, key="empty")
        canvas.put(_ring(WHITE, width), _OUT_OF_SIGHT, key="lit")
        canvas.put(_ring(RUBY[0], width), _OUT_OF_SIGHT, key="pointed")


@kept
def _ring(colour: Rgb, width: int) -> Sprite:
    pen = Pen(1.16, 1.16 * TALL, width)
    corners = regular(6, 0.98 * TALL / 2)
    for ink, weight in ((INK, 0.14), (colour, 0.09)):
        pen.line([*corners, corners[0]], weight, ink)
    return pen.sprite("ring")
