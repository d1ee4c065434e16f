"""The roster: new people, new names, two entries for one person, and those who have moved away."""

from firmware.flows.menu import disputes
from firmware.game import ledger, seating
from firmware.game.roster import LETTERS, PEOPLE
from firmware.ui import dialogs, theme, widgets
from firmware.ui.scene import sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from firmware.ui.prompts import Asking, Flow, Ui


def refuse(ui: "Ui", why: str) -> "Flow":
    shown = widgets.banner(sign(why, theme.RED, 450), "", "No", why)
    yield from ui.pause("say", shown, theme.NO, theme.NOTICE_MS)


def balance(ui: "Ui", person: int) -> str:
    amount = ui.roster.balances[person]
    owed = ("up " if amount > 0 else "down ") + ui.money(abs(amount)) if amount else "even"
    return ui.roster.name(person) + "\t" + owed


def who(ui: "Ui", question: str, people: list[int]) -> "Asking":
    """One of these, or -1."""
    rows = dialogs.Rows(["Go back"], people, lambda person: balance(ui, person))
    at = yield from dialogs.choose(ui, question, rows)
    return people[at - 1] if at > 0 else -1


def has_a_stake(ui: "Ui", person: int) -> bool:
    """Whether money is theirs, or would be if a payment or the end of a match were undone."""
    return bool(ui.roster.balances[person] or ui.roster.cleared[person]) or ui.table.has(person)


def newcomer(ui: "Ui", seat: int) -> "Asking":
    """A blank line of the roster for this seat, or -1. If there is none, it asks whom to remove."""
    settings, known = ui.settings, ledger.known(ui.roster)
    seated, places = seating.seated(settings), settings.places
    free = [p for p in range(PEOPLE) if p not in seated and not ui.table.has(p)]
    # P1 to P8 have their places, so the best number is of this seat's place, or of none.
    fitting = places[seat:] if seat == settings.players else [places[seat]]
    blank = [(p in places and p not in fitting, p) for p in free if p not in known]
    if blank:
        return min(blank)[1]
    even = [p for p in known[::-1] if p in free and not ui.roster.balances[p]]
    if not even:
        yield from refuse(ui, "The tab is full: settle up")
        return -1
    person = yield from who(ui, "Full. Remove who?", even)
    return person if person >= 0 and (yield from _remove(ui, person)) else -1


def dial_initials(ui: "Ui", person: int) -> "Generator[int, int, str]":
    old = (ui.roster.initials[person] + "---")[:3]
    return ((yield from dialogs.dial(ui, "Initials", old, "-" + LETTERS)) or old).replace("-", "")


def rename(ui: "Ui", person: int, initials: str) -> "Flow":
    guarded = has_a_stake(ui, person)
    if guarded and not (yield from disputes.allowed(ui)):
        return
    line = "%s is now %s" % (ui.roster.name(person), initials or "P%d" % (person + 1))
    if guarded or ui.roster.initials[person]:
        ui.table.log("%s (%+d)" % (line, ui.roster.balances[person]))
    ui.roster.initials[person] = initials
    ui.table.store()
    if guarded:
        yield from disputes.alarm(ui, line, line, False)


def _merge(ui: "Ui", person: int) -> "Flow":
    roster, seated = ui.roster, seating.seated(ui.settings)
    others = [p for p in ledger.known(roster) if p != person]
    other = yield from who(ui, "%s is really" % roster.name(person), others)
    if other < 0:
        return
    if person in seated and other in seated:
        yield from refuse(ui, "Both have seats")
        return
    line = "%s is now %s" % (roster.name(person), roster.name(other))
    guarded = has_a_stake(ui, person) or has_a_stake(ui, other)
    sure = yield from dialogs.confirm(ui, line + "?", "Yes, merge them for good")
    if not sure or (guarded and not (yield from disputes.allowed(ui))):
        return
    if person in seated:  # first, or a power cut could leave the seat to a blank line
        seating.put(ui.settings, other, ui.settings.seats.index(person))
        ui.table.store()
    both = ["%s (%+d)" % (roster.name(p), roster.balances[p]) for p in (person, other)]
    ui.table.log(" is merged into ".join(both))
    ledger.merge(roster, person, other)
    ui.table.store()
    if guarded:
        yield from disputes.alarm(ui, line, line, False)


def _remove(ui: "Ui", person: int) -> "Asking":
    name, guarded = ui.roster.name(person), has_a_stake(ui, person)
    if ui.roster.balances[person]:
        yield from refuse(ui, name + " must settle up first")
        return False
    if person in seating.seated(ui.settings):
        yield from refuse(ui, name + " has a seat")
        return False
    lost = "the last undo" if guarded else "their season"
    sure = yield from dialogs.confirm(ui, "Remove %s?" % name, "Yes, and " + lost)
    if not sure or (guarded and not (yield from disputes.allowed(ui))):
        return False
    ui.table.log(name + " is removed")
    ledger.remove(ui.roster, person)
    ui.table.store()
    if guarded:
        yield from disputes.alarm(ui, name + " GOES", name + " removed", False)
    return True


def people(ui: "Ui") -> "Flow":
    while (person := (yield from who(ui, "People", ledger.known(ui.roster)))) >= 0:
        name = ui.roster.name(person)
        at = yield from dialogs.choose(ui, name, ["Rename", "Merge with another", "Remove"])
        if at == 0:
            initials = yield from dial_initials(ui, person)
            if initials and initials != name and initials in ui.roster.initials:
                yield from refuse(ui, initials + " is taken: merge them")
            elif initials != ui.roster.initials[person]:
                yield from rename(ui, person, initials)
        elif at > 0 and ui.table.has(person):
            yield from refuse(ui, name + " is in the match")
        elif at > 0:
            yield from (_merge if at == 1 else _remove)(ui, person)
