"""The two aids for newcomers: the coach, and "first time", which explains each word once."""

from engine.calls import game_of, has_kicker
from engine.games import GAMES
from engine.phases import BOTTOM, FIRST_CALL, REFUSAL
from firmware import assets
from firmware.input.keys import PASS, PEEK, ROLL
from firmware.ui import markup, theme, widgets
from firmware.ui.scene import Scene, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine import View
    from firmware.ui.prompts import Asking, Flow, Ui

_WORDS = ("Hammer", "Bark", "Refusal", "Kicker", "Bottom", "All day", "Pencil")


def _topics(view: "View") -> list[int]:
    """What this moment calls for, as bits of `Settings.explained`: the words, then the games."""
    rolling, called = view.phase == BOTTOM, view.call >= 0
    due = (
        view.hammer is not None,
        view.phase == FIRST_CALL,
        view.phase == REFUSAL,
        called and has_kicker(view.call),
        rolling,
        rolling and not all(view.rolls[seat] for seat in view.order),
        view.hammer is not None,
    )
    topics = [topic for topic, now in enumerate(due) if now]
    if called:
        topics.insert(
            len([n for n in topics if n < 3]), len(_WORDS) + GAMES.index(game_of(view.call))
        )
    return topics


def _card(ui: "Ui", title: str, told: str) -> "Asking":
    """Returns whether the table wants any more."""
    pages = sign(title, theme.GOLD, 800) + sign(told * (not ui.has_screen), theme.BLUE, 450)
    buttons = (ROLL, "ROLL: next", "ROLL =NEXT"), (PASS, "PASS: stop help", "PASS =STOP")
    shown = Scene(pages, [""] + markup.wrap(told), title, "First time", buttons)
    shown.hint = buttons[0][2]
    ui.begin("explaining", 0, theme.YOUR_TURN)
    while (key := (yield from ui.ask(shown))) > PEEK:
        pass
    yield from ui.tapped()
    return key != PASS


def explain(ui: "Ui") -> "Flow":
    view, settings = ui.table.view(), ui.settings
    for topic in _topics(view):
        if settings.explain and not (settings.explained | ui.cards_read) >> topic & 1:
            if topic < len(_WORDS):
                title = key = _WORDS[topic]
            else:
                title, key = game_of(view.call).label, "game " + game_of(view.call).word
            if not (yield from _card(ui, title, assets.text(key))):
                settings.explain = False
                ui.table.store()
            ui.cards_read |= 1 << topic
    ui.explained_at = ui.table.progress


def announce_coach(ui: "Ui") -> "Flow":
    pages = sign("COACH ON", theme.GOLD, 700)
    shown = widgets.banner(pages, "For everyone at the table", "Coach on", "Hold PEEK on your turn")
    yield from ui.pause("say", shown, theme.CALLED)


def coach_switched(ui: "Ui") -> "Flow":
    if ui.settings.coach:
        yield from announce_coach(ui)


def first_time_switched(ui: "Ui") -> "Flow":
    ui.settings.explained, ui.cards_read, ui.explained_at = 0, 0, -1
    ui.table.store()
    if ui.settings.explain:
        pages = sign("HELP ON", theme.GOLD, 700)
        shown = widgets.banner(pages, "Each game and word, once", "First time")
        yield from ui.pause("say", shown, theme.CALLED)
