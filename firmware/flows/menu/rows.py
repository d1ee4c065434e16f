"""The kinds of row in a menu. A row knows its label, when it is offered, and what it does."""

from firmware.ui import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.ui.prompts import Ui

    Test = Callable[[Ui], object]


def _always(_: "Ui") -> bool:
    return True


class Item:
    """Opens a flow, named as `Ui.hand_back` takes it."""

    def __init__(self, title: str, flow: str, offered: "Test" = _always) -> None:
        self.title, self.flow, self.offered = title, flow, offered

    def label(self, ui: "Ui") -> str:
        return self.title

    def step(self, ui: "Ui") -> None:
        """Whatever the row does in place, before any flow is opened."""


class Ante(Item):
    def label(self, ui: "Ui") -> str:
        return self.title + "\t" + ui.money(ui.settings.ante)


class Parity(Item):
    def label(self, ui: "Ui") -> str:
        return self.title + "\t" + ui.settings.parity


class Setting(Item):
    """Steps an attribute of the settings through its values, and `then` may open a flow.

    The attribute is a bool or an index, which picks one of `values`.
    """

    def __init__(
        self,
        title: str,
        name: str,
        values: tuple[str, ...] = ("off", "on"),
        offered: "Test" = _always,
        then: str = "",
    ) -> None:
        super().__init__(title, then, offered)
        self.name, self.values = name, values

    def label(self, ui: "Ui") -> str:
        return "%s\t%s" % (self.title, self.values[getattr(ui.settings, self.name)])

    def step(self, ui: "Ui") -> None:
        value = getattr(ui.settings, self.name)
        setattr(ui.settings, self.name, type(value)((value + 1) % len(self.values)))
        ui.apply_settings()
        ui.table.store()


class Brightness(Setting):
    """It also says what holds the lights down, and ends the dimming for a poor supply."""

    def __init__(self, title: str, name: str) -> None:
        super().__init__(title, name, tuple([str(n + 1) for n in range(len(theme.LEVELS))]))

    def label(self, ui: "Ui") -> str:
        if ui.dimmed:
            return self.title + "\t1 (power?)"
        return super().label(ui) + " (power limit)" * ui.limited

    def step(self, ui: "Ui") -> None:
        if ui.dimmed:
            ui.dimmed, ui.settings.brightness = False, 0
        super().step(ui)


class Volume(Setting):
    def step(self, ui: "Ui") -> None:
        ui.sound.play(theme.SAFE)  # as a sample
        super().step(ui)
