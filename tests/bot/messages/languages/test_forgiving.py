"""Loose answers in every translation. The expected readings are model-labelled."""

import pytest

from bot.core.maths.answers import has_denial, number_mentioned, read_answer, read_yes_or_no
from bot.core.maths.reading import read_links
from bot.core.refusal import Refusal
from bot.messages.words import words_for

# By what it is taken for, then by language. A bar parts one message from the next.
TYPED = {
    "answer": {
        "de": "ich glaube, es sind 28|Die Antwort ist achtundzwanzig|das macht 28 Schatz|28 Bussi",
        "es": "creo que es 28|son veintiocho, cariño|28 un beso|la respuesta es 28|es el 28",
        "fr": "je pense que c’est 28|ça fait vingt-huit|28 bisous|euh, 28 ma chérie",
        "ru": "я думаю, это 28|думаю, что будет 28|Ответ — 28|двадцать восемь, целую|это 28",
    },
    "asked": {
        "de": "28, das war leicht|vielleicht 28|ist es 28?",
        "es": "28, qué fácil era|¿será 28?|tal vez veintiocho",
        "fr": "28 trop facile|est-ce 28 ?|peut-être vingt-huit",
        "ru": "28, это было просто|может, 28?|наверное двадцать восемь",
    },
    "chatter": {
        "de": "um 5|bin in 5 Minuten da|5 Uhr|kostet 5 Euro|ein Moment|halb acht|gib acht",
        "es": "a las 5|vuelvo en 5|5 minutos|cuesta 5 euros|un momento|mil gracias|5 €",
        "fr": "à 5 heures|5h|je reviens dans 5 min|5 euros|un instant|quoi de neuf ?|une fois",
        "ru": "в 5|буду через пять минут|5 часов|стоит 50 рублей|один момент|50 ₽",
    },
    "yes": {"de": "Ja!|ja genau", "es": "¡Sí!|si", "fr": "oui|oui, c’est ça", "ru": "Да|ага"},
    "no": {"de": "nein", "es": "no", "fr": "non", "ru": "нет"},
}


def taken_for(text):
    if (yes := read_yes_or_no(text)) is not None:
        return "yes" if yes else "no"
    try:
        if (answer := read_answer(text, (7, 4))) is not None:
            return "answer" if answer == 28 else answer
        number = number_mentioned(text, (7, 4))
    except Refusal as refusal:
        number = int(refusal.facts["number"])
    return {None: "chatter", 28: "asked"}.get(number, number)


@pytest.mark.parametrize("language", ["de", "es", "fr", "ru"])
@pytest.mark.parametrize("kind", TYPED)
def test_a_message_is_taken_for_what_it_is(kind, language):
    typed, glossary = TYPED[kind][language].split("|"), words_for(language).glossary
    assert {t: taken_for(glossary.in_english(t)) for t in typed} == dict.fromkeys(typed, kind)


@pytest.mark.parametrize(
    "language, denial, kiss",
    [
        ("de", "nicht 28", "Küsschen"),
        ("es", "no es 28", "besos"),
        ("fr", "pas 28", "bises"),
        ("ru", "не 28", "целую"),
    ],
)
def test_denials_and_kisses(language, denial, kiss):
    in_english = words_for(language).glossary.in_english
    assert has_denial(in_english(denial))
    assert read_links(in_english(f"2 3 4 {kiss}")) == read_links("2 3 4")
