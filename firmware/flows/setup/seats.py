"""Comings and goings between matches: who joins, who sits out, who sits where, and their names."""

from engine.bots import LEVELS
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from firmware.flows.menu import people
from firmware.game import ledger, seating
from firmware.game.roster import has_left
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
        if settings.bots[seat]:
            who = "%s bot\t%s" % (LEVELS[settings.bots[seat] - 1], colours[place])
        elif ui.roster.balance(settings.seats[seat]):
            who = dialogs.balance(ui, settings.seats[seat])
        else:
            who = settings.name(seat) + "\t" + colours[place]
        items.append("%d: %s" % (place + 1, who))
    return items


def _fill(ui: "Ui", seat: int) -> "Asking":
    """Asks who takes this seat. Returns whether anyone did."""
    seated = seating.people(ui.settings)
    away = [name for name in ledger.known(ui.roster) if name not in seated and not has_left(name)]

    def row(at: int) -> str:
        return dialogs.balance(ui, away[at]) if at < len(away) else LEVELS[at - len(away)] + " bot"

    rows = dialogs.Rows(["Someone new"], range(len(away) + len(LEVELS)), row)
    at = yield from dialogs.choose(ui, "Who joins?", rows)
    if at >= 0:
        seating.put(ui.settings, away[at - 1] if 0 < at <= len(away) else "", seat)
        ui.settings.bots[seat] = max(0, at - len(away))
    return at >= 0


def _arrange(ui: "Ui") -> "Flow":
    """Someone with initials may have to make way for a number, and is told."""
    settings = ui.settings
    before = dict(zip(settings.seats, settings.places))
    seating.arrange(settings)
    ui.table.store()
    for seat, name in enumerate(settings.seats):
        if name.isalpha() and settings.places[seat] != before[name]:
            number = settings.places[seat] + 1
            shown = widgets.banner(
                sign("%s TO %d" % (name, number), seat), name, "Moves to %d" % number
            )
            yield from ui.pause("say", shown, theme.CALLED, theme.NOTICE_MS)


def _swap(ui: "Ui", seat: int) -> "Flow":
    settings, other = ui.settings, seat
    if seating.place_of(settings, seat) < 0:
        other = yield from dialogs.choose(ui, "Swap with", _seats(ui), seat)
    if other >= 0 and seating.place_of(settings, other) >= 0:
        yield from people.refuse(ui, "Give %s initials first" % settings.seats[other])
    elif other >= 0:
        seating.swap(settings, seat, other)


def join(ui: "Ui") -> "Flow":
    """If it can be, the place is one whose number no guest of this sitting has had."""
    settings = ui.settings
    if (yield from _fill(ui, settings.players)):
        free = settings.places[settings.players :]
        free.sort(key=lambda place: ("P%d" % (place + 1) in ui.roster.accounts, place))
        settings.places[settings.players :] = free
        settings.players += 1
        yield from _arrange(ui)


def sit_out(ui: "Ui") -> "Flow":
    seat = yield from dialogs.choose(ui, "Who sits out?", _seats(ui), ui.settings.players - 1)
    if seat >= 0:
        seating.remove(ui.settings, seat)
        yield from _arrange(ui)


def _initials(ui: "Ui", seat: int) -> "Flow":
    settings, accounts = ui.settings, ui.roster.accounts
    old = settings.seats[seat]
    new = yield from people.dial_initials(ui, old)
    answer = 0
    if not new:
        return
    if new in seating.people(settings):
        yield from people.refuse(ui, new + " has a seat already")
        return
    if new in accounts:
        answer = (yield from dialogs.confirm(ui, "Is %s back?" % new, dialogs.balance(ui, new))) - 1
    elif old in accounts:
        answer = yield from dialogs.choose(
            ui, "Who is %s?" % new, ["Someone new", old + ", renamed"]
        )
    if answer == 1:
        yield from people.move(ui, old, new)
    elif answer == 0:
        seating.put(settings, new, seat)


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
