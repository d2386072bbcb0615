"""A small Colony for a worked example."""

from bot.core.colonyz.view import ColonyView
from rendering.canvas import Canvas
from rendering.colonyz.cells import GROUND
from rendering.colonyz.colony import draw_colony
from rendering.colonyz.picture import link_label
from rendering.shapes import Box


def colony_closeup(view: ColonyView, width: int, height: int) -> Canvas:
    canvas = Canvas(GROUND, width, height)
    box = Box(0, 0, width, height).inset(16)
    if not view.newest:
        draw_colony(canvas, view, box)
        return canvas
    label = link_label(view.newest, box.width)
    draw_colony(canvas, view, box._replace(bottom=box.bottom - label.height))
    canvas.put(label, (width / 2, box.bottom - label.height / 2))
    return canvas
