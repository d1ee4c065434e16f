"""Comings and goings between matches: who joins, who sits out, who sits where, and their names."""

from engine.bots import LEVELS
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from firmware.flows.menu import people
from firmware.game import ledger, seating
from firmware.ui import dialogs, theme, widgets
from firmware.ui.scene import sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from firmware.ui.prompts import Asking, Flow, Ui

    Change = tuple[str, Callable[[Ui, int], Generator[int, int, object]]]


def _seats(ui: "Ui") -> list[str]:
    settings, colours, items = ui.settings, theme.SEAT_COLOURS.split(), []
    for seat, place in enumerate(settings.places[: settings.players]):
        person = settings.seats[seat]
        if settings.bots[seat]:
            who = "%s bot\t%s" % (LEVELS[settings.bots[seat] - 1], colours[place])
        elif ui.roster.balances[person]:
            who = people.balance(ui, person)
        else:
            who = ui.roster.name(person) + "\t" + colours[place]
        items.append("%d: %s" % (place + 1, who))
    return items


def _fill(ui: "Ui", seat: int) -> "Asking":
    """Asks who takes this seat. Returns whether anyone did."""
    settings, seated = ui.settings, seating.seated(ui.settings)
    away = [person for person in ledger.known(ui.roster) if person not in seated]

    def row(at: int) -> str:
        return people.balance(ui, away[at]) if at < len(away) else LEVELS[at - len(away)] + " bot"

    rows = dialogs.Rows(["Someone new"], range(len(away) + len(LEVELS)), row)
    at = yield from dialogs.choose(ui, "Who joins?", rows)
    if at > len(away):
        settings.bots[seat] = at - len(away)
        return True
    person = away[at - 1] if at > 0 else -1
    if at == 0:
        person = yield from people.newcomer(ui, seat)
    if person >= 0:
        seating.put(settings, person, seat)
    return person >= 0


def _arrange(ui: "Ui") -> "Flow":
    """Someone with initials may have to make way for a number, and is told."""
    settings = ui.settings
    before = dict(zip(settings.seats, settings.places))
    seating.arrange(settings, ui.roster)
    ui.table.store()
    for person in seating.seated(settings):
        seat = settings.seats.index(person)
        if ui.roster.initials[person] and settings.places[seat] != before[person]:
            name, number = ui.roster.name(person), settings.places[seat] + 1
            pages = sign("%s TO %d" % (name, number), seat)
            shown = widgets.banner(pages, name, "Moves to %d" % number)
            yield from ui.pause("say", shown, theme.CALLED, theme.NOTICE_MS)


def _swap(ui: "Ui", seat: int) -> "Flow":
    settings, other = ui.settings, seat
    if not seating.is_numbered(settings, ui.roster, seat):
        other = yield from dialogs.choose(ui, "Swap with", _seats(ui), seat)
    if other >= 0 and seating.is_numbered(settings, ui.roster, other):
        yield from people.refuse(
            ui, "Give %s initials first" % ui.roster.name(settings.seats[other])
        )
    elif other >= 0:
        seating.swap(settings, seat, other)


def join(ui: "Ui") -> "Flow":
    if (yield from _fill(ui, ui.settings.players)):
        ui.settings.players += 1
        yield from _arrange(ui)


def sit_out(ui: "Ui") -> "Flow":
    seat = yield from dialogs.choose(ui, "Who sits out?", _seats(ui), ui.settings.players - 1)
    if seat >= 0:
        seating.remove(ui.settings, seat)
        yield from _arrange(ui)


def _initials(ui: "Ui", seat: int) -> "Flow":
    settings, roster = ui.settings, ui.roster
    person = settings.seats[seat]
    new = yield from people.dial_initials(ui, person)
    if new == roster.initials[person]:
        return
    if new and new in roster.initials:
        other = roster.initials.index(new)
        if other in seating.seated(settings):
            yield from people.refuse(ui, new + " has a seat already")
        elif (yield from dialogs.confirm(ui, "Is %s back?" % new, people.balance(ui, other))):
            seating.put(settings, other, seat)
        return
    if person in ledger.known(roster) or ui.table.has(person):
        answers = ["Someone new", roster.name(person) + ", renamed"]
        answer = yield from dialogs.choose(ui, "Who is %s?" % (new or "this"), answers)
        person = (
            (yield from people.newcomer(ui, seat)) if answer == 0 else person if answer > 0 else -1
        )
        if person < 0:
            return
    seating.put(settings, person, seat)
    yield from people.rename(ui, person, new)


def seats(ui: "Ui") -> "Flow":
    settings, seat = ui.settings, 0
    while True:
        yield from _arrange(ui)
        items = _seats(ui) + ["Someone joins"] * (settings.players < MAX_PLAYERS)
        seat = yield from dialogs.choose(ui, "Seats", items, seat)
        if seat < 0:
            return
        if seat == settings.players:
            yield from join(ui)
            continue
        changes: list[Change] = [("Initials", _initials)] * (not settings.bots[seat])
        changes += [("Someone else, or a bot", _fill), ("Change seats", _swap)]
        labels = [label for label, _ in changes] + ["Sit out"] * (settings.players > MIN_PLAYERS)
        at = yield from dialogs.choose(ui, "Seat %d" % (settings.places[seat] + 1), labels)
        if at == len(changes):
            seating.remove(settings, seat)
            seat = min(seat, settings.players - 1)
        elif at >= 0:
            yield from changes[at][1](ui, seat)
