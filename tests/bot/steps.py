"""Steps that many tests take, going by what the chat shows."""

import re

from tests.support.player import equation, next_move, solve


def labels(message):
    return [button.label for row in message.buttons for button in row]


def on_turn(chat):
    return next_move(chat.last.text).name


def off_turn(chat):
    return "Ben" if on_turn(chat) == "Ada" else "Ada"


def question(chat):
    return re.search(r"^(.+) = \?", chat.last.text, re.M)[1]


def opening(chat, name):
    five = re.search(rf"{name} \(one function\) Flipped: (.+)", chat.last.text)[1]
    return equation(five.split(), [])


async def rolled(chat, *names, settings=""):
    """Begin PLYT and roll: whose question it is, and its answer."""
    await chat.begin("plyt", *names, settings=settings)
    player = on_turn(chat)
    await chat.say(player, "/roll")
    return player, str(solve(question(chat)))


async def raced(chat):
    """Begin Colonyz. Ada wins the race, so Ben is to flip."""
    await chat.begin("colonyz")
    await chat.say("Ada", opening(chat, "Ada"))


def told(chat, text):
    """How many of the chat's messages hold that."""
    return sum(text in post.message.text for post in chat.posts)
