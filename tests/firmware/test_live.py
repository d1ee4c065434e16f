"""What the board prints for a computer that watches is what its wires carry."""

import os
import sys

import pytest

from firmware.drivers.disk import Disk
from host_tools.live.mirror import Mirror
from host_tools.mock import pictures
from host_tools.mock.board import install
from tests.parts import ACCEPTED, config_of

KINDS = {"tower": "", "bare": 'build = "bare"', "pips": 'build = "pips"', **ACCEPTED}


@pytest.fixture
def watch(monkeypatch, capsys):
    """Taps a rig's drivers. Returns a function that plays for a while, and gives the mirror."""
    install()
    from firmware import live  # noqa: PLC0415 (it needs the mocks in place)

    def tap(rig):
        for part, name in ((live.Buttons, "closed"), (live.Oled, "send"), (live.Piezo, "tone")):
            monkeypatch.setattr(part, name, getattr(part, name))  # so that each is put back
        monkeypatch.setattr(sys, "stdin", keyboard)
        link, mirror = live.Link(rig.board.config, False), Mirror(rig.board.config)
        rig.cut_power()
        monkeypatch.setattr(live.main, "running", [rig.board.app])
        link.start()

        def look(between_ticks=True):
            if between_ticks:
                rig.board.chip.wait(100_000)
                link.feed()
            for line in capsys.readouterr().out.splitlines():
                mirror.hear(line)
            return mirror

        return look

    reading, writing = os.pipe()
    with open(reading) as keyboard, open(writing, "w"):  # noqa: PTH123
        yield tap


@pytest.mark.parametrize("kind", KINDS)
def test_the_page_gets_the_same_lights_and_screen_through_a_roll(new_rig, watch, kind):
    rig = new_rig(config=config_of(KINDS[kind]))
    look, seen = watch(rig), set()
    rig.start(3)
    rig.press("roll")
    for _ in range(30):
        rig.board.run(60)
        mirror = look()
        rig.board.app.lights.tower.chain.send()  # with the blink, which reaches only the first die
        for part in (pictures.dice_duties, pictures.screen):
            assert part(mirror) == part(rig.board)
        assert pictures.ring(mirror) == pictures.ring(rig.board)
        seen.add(tuple(pictures.dice_duties(mirror)))
    assert len(seen) > 3


@pytest.mark.parametrize("button", ["roll", "keep1"])
def test_the_page_has_the_answer_to_a_press_before_the_slow_write(
    tower, watch, monkeypatch, button
):
    def seen(mirror):
        return pictures.dice_duties(mirror)[1:], pictures.screen(mirror)  # the first die blinks

    def writing(*call):
        at_writes.append(seen(look(between_ticks=False)))
        return write(*call)

    look, write, at_writes = watch(tower), Disk.write, []
    tower.wait()
    dice, screen = seen(look())
    monkeypatch.setattr(Disk, "write", writing)
    tower.press(button)
    assert at_writes[0][0] != dice
    assert at_writes[0][1] != screen


def test_the_page_has_the_glint_of_a_press_before_its_flow_runs(tower, watch):
    look = watch(tower)
    tower.wait()
    look()
    tower.board.run(500)  # until the blink that the first look set off is over
    before = pictures.dice_duties(look()), pictures.ring(look())
    tower.board.app.lights.acknowledge()
    mirror = look(between_ticks=False)
    assert (pictures.dice_duties(mirror), pictures.ring(mirror)) != before


def test_a_damaged_line_is_dropped(tower, watch):
    mirror = watch(tower)()
    before = pictures.dice_duties(mirror), pictures.screen(mirror)
    for line in ("~leds 0 0 6 AAA!", "~leds 7 0 6 AAAA AA==", "~screen gL", "~screen", "~tone x 1"):
        mirror.hear(line)
        mirror.hear("~shown")
    assert (pictures.dice_duties(mirror), pictures.screen(mirror)) == before
