"""A sheet for each islander."""

from characters.folk import families, harbour, highlands, lowlands, neighbours, roads
from characters.rig import Person
from characters.sheets import Action, clips, sheet
from kit.output import Output


def islanders() -> list[Person]:
    return [make() for home in (harbour, lowlands, highlands, families, roads, neighbours) for make in home.PEOPLE]


def _sheet(person: Person, number: int) -> Output:
    # No two breathe at one rate, or a crowd would move as one.
    idle = Action.idle(person.habit, person.habit_ms, breath_ms=1400 + 52 * number)
    return sheet(person.look, clips(person.look, person.facing, [idle, Action.moving("walk", person.gait)]))


def outputs() -> list[Output]:
    return [_sheet(person, number) for number, person in enumerate(islanders())]
