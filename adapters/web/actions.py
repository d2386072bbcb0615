"""What a page may send. None of it says who is acting: only the cookie does."""

from typing import Annotated, Final, Literal

from pydantic import Base64Bytes, BaseModel, Field, FiniteFloat, TypeAdapter

from bot.browser.classes import MOST_PUPILS
from bot.ports import LARGEST_UPLOAD

LARGEST_MESSAGE: Final = LARGEST_UPLOAD * 4 // 3 + 4096  # bytes: a file, in base 64

Short = Annotated[str, Field(max_length=200)]
Typed = Annotated[str, Field(max_length=1000)]


class Upload(BaseModel):
    name: Annotated[str, Field(max_length=255)]
    content: Base64Bytes


class Call(BaseModel):
    do: Literal["call"]
    name: Short
    values: Annotated[dict[Short, Typed], Field(max_length=20)] = {}
    file: Upload | None = None


class Press(BaseModel):
    do: Literal["press"]
    data: Short
    text: Typed = ""


class Open(BaseModel):
    """What was chosen on the front page."""

    do: Literal["open"]
    game: Short
    computer: bool = False


class Back(BaseModel):
    """From their private room. A game that is open there is put aside."""

    do: Literal["back"]


class Signing(BaseModel):
    """A pupil's way into a class, and anyone's way out."""

    do: Literal["sign-in", "sign-up", "sign-out", "my-code"]
    code: Short = ""


class Manage(BaseModel):
    """Only for an admin."""

    do: Literal[
        "new-link", "new-keys", "watch", "pupils", "cards", "add", "rename", "new-code", "remove"
    ]
    id: Short = ""
    names: Annotated[list[Short], Field(max_length=MOST_PUPILS)] = []


Action = Call | Press | Open | Back | Signing | Manage
ACTION: Final[TypeAdapter[Action]] = TypeAdapter(Annotated[Action, Field(discriminator="do")])


class Kept(BaseModel):
    """What an `?acks=1` page adds to an action, which it keeps until it is done."""

    id: Annotated[Short, Field(min_length=1)]
    at: FiniteFloat | None = None  # when it was made, in seconds by the page's own clock
    about: Short = ""  # stands for `Manage.id`


class Shown(BaseModel):
    do: Literal["shown"]
    mark: Short
    at: FiniteFloat
    age: Annotated[FiniteFloat, Field(ge=0)]  # seconds since


class Pong(BaseModel):
    do: Literal["pong"]
    n: int


ACK: Final[TypeAdapter[Shown | Pong]] = TypeAdapter(
    Annotated[Shown | Pong, Field(discriminator="do")]
)


class Enter(BaseModel):
    """Posted from a page that is in no room yet, or by a teacher about their classes."""

    do: Literal[
        "room",
        "code",
        "screen",
        "class",
        "recover",
        "teacher",
        "mine",
        "name",
        "cover",
        "end-cover",
    ]
    code: Short = ""
    name: Short = ""  # of a class
