"""Who sits where. A seat with no name is a new guest's, until a match starts."""

from firmware.game.lineup import FUN, SOLID_BOT, Seat
from firmware.game.roster import is_guest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.game.settings import Settings


def people(settings: "Settings") -> list[str]:
    """The name on each seat that no bot has."""
    return [settings.seats[seat] for seat in range(settings.players) if not settings.bots[seat]]


def is_at_stake(settings: "Settings") -> bool:
    """Whether a match would count for anyone but new guests."""
    return len(people(settings)) > 1 and any(people(settings)) and settings.stakes != FUN


def put(settings: "Settings", name: str, seat: int) -> None:
    """Seat someone who is sitting out. Whoever had the seat sits out."""
    if name and name in settings.seats:  # under a bot
        settings.seats[settings.seats.index(name)] = ""
    settings.seats[seat], settings.bots[seat] = name, 0


def swap(settings: "Settings", seat: int, other: int) -> None:
    """Two people change places."""
    lists: tuple[list[Any], ...] = settings.seats, settings.bots
    for by_seat in lists:
        by_seat[seat], by_seat[other] = by_seat[other], by_seat[seat]


def _move(settings: "Settings", seat: int, to: int) -> None:
    """Give a seat another turn in the order. It keeps its place on the ring."""
    lists: tuple[list[Any], ...] = settings.seats, settings.bots, settings.places
    for by_seat in lists:
        by_seat.insert(to, by_seat.pop(seat))


def remove(settings: "Settings", seat: int) -> None:
    put(settings, "", seat)
    settings.players -= 1
    _move(settings, seat, settings.players)


def place_of(settings: "Settings", seat: int) -> int:
    """The place of a guest from P1 to P8, whose name says where they sit. -1 for anyone else."""
    name = settings.seats[seat]
    place = int(name[1:]) - 1 if is_guest(name) and not settings.bots[seat] else -1
    return place if place in settings.places else -1


def arrange(settings: "Settings") -> None:
    """P3 takes the ring's third place, so that the two agree, and turns go round the ring."""
    places = settings.places
    for seat in range(settings.players):
        if (place := place_of(settings, seat)) >= 0:
            other = places.index(place)
            places[seat], places[other] = places[other], places[seat]
    for seat, place in enumerate(sorted(places[: settings.players])):
        _move(settings, places.index(place), seat)


def lineup(settings: "Settings", players: int) -> list[Seat]:
    seats = zip(range(players), settings.places, settings.bots)
    return [Seat("" if bot else settings.name(seat), place, bot) for seat, place, bot in seats]


def after_match(settings: "Settings", played: list[Seat]) -> None:
    """Those of this lineup who have gone give up their seats."""
    for gone in [seat for seat in played if seat.gone]:
        for seat in range(settings.players):
            is_that_bot = (
                not gone.name and settings.bots[seat] and settings.places[seat] == gone.place
            )
            if is_that_bot or (gone.name and settings.seats[seat] == gone.name):
                remove(settings, seat)
                break
    if not people(settings):
        settings.players += 1
    if settings.players == 1:
        settings.players, settings.bots[1] = 2, SOLID_BOT  # for company
    arrange(settings)


def bring_back(settings: "Settings", back: Seat) -> None:
    """Undo `after_match` for one person. A bot or a new guest who has their place gives way."""
    seat = settings.places.index(back.place)
    if seat >= settings.players or settings.seats[seat]:
        seat = settings.players
    if back.name not in settings.seats and seat < len(settings.seats):
        put(settings, back.name, seat)
        settings.players = max(settings.players, seat + 1)
        arrange(settings)
