"""The table card and the templates, read back from their PDFs."""

import math
import re
from functools import cache
from itertools import combinations_with_replacement, pairwise
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from click.testing import CliRunner
from manifold3d import CrossSection, Manifold

from engine import calls, wording
from engine.dice import faces_of
from engine.hands import kicker_game, score
from engine.kicker import MISS
from firmware.config.defaults import defaults
from firmware.displays.matrix import Matrix
from host_tools.errors import Problem
from host_tools.generate.enclosure import sight, stance
from host_tools.generate.enclosure.scad import SCREENS, Scad
from host_tools.generate.paper import hood_net, table_card, templates, turntable
from host_tools.generate.paper.__main__ import main
from host_tools.generate.paper.box import box_for
from tests.conftest import find_or_skip
from tests.host_tools.generate.pages import table

ROOT = Path(__file__).parents[3]
MM = 72 / 25.4
A4, LETTER = (210, 297), (215.9, 279.4)
COMMITTED = ["docs/table-card.pdf", *(f"enclosure/templates-{b}.pdf" for b in templates.BUILDS)]


@cache
def facts_of(build, screen="2.42"):
    find_or_skip("openscad")
    return Scad(case=templates.BUILDS[build], screen=screen).facts()


@pytest.fixture
def facts():
    return facts_of("tower")


def pages(pdf):
    return list(pypdfium2.PdfDocument(pdf))


def shapes(page):
    """The middle and size of every line and outline, in mm from the top left, less its ink."""
    found = []
    for shape in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]):
        points = []
        for index in range(pypdfium2.raw.FPDFPath_CountSegments(shape)):
            x, y = pypdfium2.raw.c_float(), pypdfium2.raw.c_float()
            segment = pypdfium2.raw.FPDFPath_GetPathSegment(shape, index)
            pypdfium2.raw.FPDFPathSegment_GetPoint(segment, x, y)
            points.append((x.value / MM, (page.get_height() - y.value) / MM))
        low, high = np.min(points, axis=0), np.max(points, axis=0)
        found.append((*(low + high) / 2, *(high - low)))
    return np.round(found, 2)


def middles(page, width, height):
    return [(x, y) for x, y, *size in shapes(page) if np.allclose(size, (width, height), atol=0.02)]


def test_the_card_is_up_to_date(tmp_path):
    assert CliRunner().invoke(main, ["card", str(tmp_path / "card.pdf")]).exit_code == 0
    same = (tmp_path / "card.pdf").read_bytes() == (ROOT / COMMITTED[0]).read_bytes()
    assert same, "run make card"


def test_the_templates_are_up_to_date(tmp_path, facts):
    assert CliRunner().invoke(main, ["templates", str(tmp_path)]).exit_code == 0
    for name in COMMITTED[1:]:
        same = (tmp_path / Path(name).name).read_bytes() == (ROOT / name).read_bytes()
        assert same, "run make templates"


@pytest.mark.parametrize("name", COMMITTED)
def test_every_page_fits_a4_and_letter_with_a_margin(name):
    for page in pages(ROOT / name):
        assert all(np.array(page.get_size()) / MM <= np.minimum(A4, LETTER) + 0.01)
        inked = np.argwhere(np.array(page.render(1 / MM).to_pil().convert("L")) < 250)
        assert inked.min() >= 9
        assert all(inked.max(axis=0) <= np.array(page.get_size())[::-1] / MM - 9)


def test_the_card_is_one_page_with_every_game_and_button():
    (page,) = pages(table_card.draw())
    words = page.get_textpage().get_text_range()
    for call in calls.CALLS:
        assert re.sub(" (High|Low)$", "", wording.call_name(call)) in words
    assert all(button in words for button in ("ROLL", "KEEP", "CALL", "PASS", "PEEK"))


@pytest.mark.parametrize("game", table_card.KICKER_GAMES, ids=lambda game: str(game.call))
def test_the_card_lets_you_keep_what_the_engine_does(game):
    allowed = {
        tuple(sorted(faces_of(hand, mask)))
        for hand in combinations_with_replacement(range(1, 7), 5)
        for mask in kicker_game(game.call).starts(hand, 0, False)
        if mask
    }
    couples = list(combinations_with_replacement(range(1, 7), 2))
    in_words = {
        "Nothing": set(),
        "One pair": {(a, b) for a, b in couples if a == b},
        "One such couple": {(a, b) for a, b in couples if a + b in (7, 11)},
    }
    listed = {(int(a), int(b)) for a, b in re.findall(r"(\d)-(\d)", game.keeps)}
    assert allowed == in_words.get(game.keeps, listed)
    assert score(game.call, game.example) != MISS


@pytest.mark.parametrize("build", templates.BUILDS)
def test_each_page_has_a_true_ruler(build):
    for page in pages(templates.draw(build, facts_of(build))):
        ticks = middles(page, 0, 3)
        metric = sorted(x for x, y in ticks if y == templates.RULER_Y - 1.5)
        inches = sorted(x for x, y in ticks if y == templates.RULER_Y + 1.5)
        assert np.diff(metric) == pytest.approx([10] * 10, abs=0.01)
        assert np.diff(inches) == pytest.approx([25.4] * 4, abs=0.01)


def down_the_face(pdf, width, height):
    """The middles of the shapes of one size, with the face's three pages taped together."""
    found, above = [], 0
    for page in pages(pdf)[1:4]:
        _, middle, _, length = max((s for s in shapes(page) if s[2] == 0), key=lambda s: s[3])
        found += [(x, above + y - middle + length / 2) for x, y in middles(page, width, height)]
        above += length
    return np.array(found)


def test_the_pips_face_is_the_card_of_the_wiring_guide(facts):
    pdf = templates.draw("pips", facts)
    guide = " ".join((ROOT / "wiring.md").read_text("utf-8").split())
    pitch, grid, keep = map(
        int, re.search(r"(\d+) mm from centre.*?(\d+) mm grid.*?(\d+) mm hole", guide).groups()
    )
    snake = [(0, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 2), (2, 2)]
    wanted = [(x * grid, die * pitch + y * grid) for die in range(5) for x, y in snake]
    pixels = down_the_face(pdf, 8, 8)
    assert pixels - pixels[0] == pytest.approx(np.array(wanted), abs=0.02)
    assert down_the_face(pdf, keep, keep)[:, 1] == pytest.approx(pixels[3::7, 1], abs=0.02)


def test_the_tower_face_follows_the_models_sizes(facts):
    other = Scad(["panel=66", "die_pitch=71"]).facts()
    windows = down_the_face(templates.draw("tower", other), 64.2, 64.2)
    assert np.diff(windows[:, 1]) == pytest.approx([71] * 4, abs=0.02)


def test_each_keep_of_the_matrix_is_level_with_the_die_that_the_firmware_draws():
    facts, die = facts_of("matrix"), Matrix(defaults("matrix")["panels"])
    (pip,) = die.pixels(1, 0)
    lines = [(die.margin + number * die.leds + pip) // die.width for number in range(5)]
    wanted = [(line + 0.5) * facts["matrix_pitch"] for line in lines]
    assert facts["matrix_top"] - np.array(facts["die_heights"]) == pytest.approx(wanted)
    holes = down_the_face(templates.draw("matrix", facts), 12, 12)
    keeps = holes[holes[:, 0] == holes[:, 0].max(), 1]
    assert keeps - (facts["top_z"] - facts["matrix_top"]) == pytest.approx(wanted, abs=0.02)
    assert len(holes) == 9


def test_the_leads_listed_for_pips_reach_their_parts(facts):
    box = box_for("pips", facts)
    circuit = (box.width - box.axis, box.height / 2, box.depth / 2)
    places = [
        [(facts["keep_x"], y, 0) for y in box.dice],
        [(x, y, 0) for _, x, y, _ in box.actions],
        [(box.width / 2 - box.axis, box.height, box.depth / 2)],  # the tube, with 60 cm beyond it
    ]
    listed = table((ROOT / "wiring.md").read_text("utf-8"), "The `pips` build")
    for row, ends, beyond in zip(listed, places, (50, 50, 600), strict=True):
        assert int(row[2]) * 10 >= max(math.dist(circuit, end) for end in ends) + beyond


@pytest.mark.parametrize("first", [0, 2])
@pytest.mark.parametrize("build", ["matrix", "tower"])
def test_each_half_of_the_hood_folds_up_to_its_size(build, first):
    box = box_for(build, facts_of(build))
    throat, mouth = hood_net.unfold(box, first)
    opening = [box.facts["hood_width"], box.mouth[1] - box.mouth[0]]
    for edge, size in ((throat, box.facts["hood_throat"]), (mouth, opening)):
        assert [math.dist(*side) for side in pairwise(edge)] == pytest.approx(size)
    solid_throat, solid_mouth = hood_net.corners(box)
    for flat in range(3):
        for other in {flat, max(flat - 1, 0), min(flat + 1, 2)}:
            folded = math.dist(solid_throat[(first + flat) % 4], solid_mouth[(first + other) % 4])
            assert math.dist(throat[flat], mouth[other]) == pytest.approx(folded)
    assert all(a[0] < b[0] for a, b in pairwise(mouth)), "a wall lies over the one before"


def faults_of_a_card_hood(box):
    """Folds it up as a solid, on a stand in the middle of the table."""
    y = box.screen_behind_face - box.depth / 2
    screen = (0, y, turntable.HEIGHT + box.height - box.screen)
    inside = np.concatenate(hood_net.corners(box)) * (1, -1, 1)
    outside = inside + np.sign(inside - inside.mean(axis=0)) * (1, -0.01, 0)
    outside[:, 2] += [1, 1, -1, -1] * 2
    walls = (Manifold.hull_points(outside) - Manifold.hull_points(inside)).translate(screen)
    return sight.through_a_hood(walls, box.facts | {"screen_at": screen}).faults


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("build", ["matrix", "tower"])
def test_a_card_hood_shows_the_screen_to_the_player_alone(build, screen):
    box = box_for(build, facts_of(build, screen))
    assert not faults_of_a_card_hood(box)
    short = box._replace(facts=box.facts | {"hood_depth": box.facts["hood_depth"] / 2})
    assert any("seat along" in fault for fault in faults_of_a_card_hood(short))


@pytest.mark.parametrize("build", templates.BUILDS)
def test_a_press_neither_tips_slides_nor_turns_a_card_case(build):
    facts = facts_of(build)
    box = box_for(build, facts)
    assert min(box.limits) >= stance.PRESS_MARGIN * facts["keep_force"]
    assert math.hypot(box.width, box.depth) < turntable.SIZE


@pytest.mark.parametrize("build", templates.BUILDS)
def test_a_cork_turns_a_card_case_long_before_it_tips_or_slides(build):
    tips, slides, turns = turntable.BY_A_CORK
    assert min(tips, slides) >= stance.PRESS_MARGIN * turns
    box = box_for(build, facts_of(build))
    free = CrossSection.circle(turntable.SIZE / 2)
    free -= CrossSection.square((box.width, box.depth), center=True)
    for place in turntable.CORKS:
        assert (CrossSection.circle(turntable.CORK / 2).translate(place) - free).is_empty()


def test_a_card_case_turns_to_every_seat_and_then_stops(facts):
    tab, stop = (
        CrossSection.square(size, center=True).translate(middle)
        for middle, size in (turntable.TAB, turntable.STOP)
    )
    stand = CrossSection.circle(turntable.SIZE / 2) + tab
    plate = CrossSection.square((turntable.SIZE,) * 2, center=True).rotate(45)
    assert (stop - plate).is_empty()
    farthest = max(abs((angle + 180) % 360 - 180) for angle in facts["seat_angles"])
    for way in (1, -1):
        met = [turn for turn in range(180) if not (stand.rotate(way * turn) ^ stop).is_empty()]
        assert met[0] > farthest


def test_the_templates_for_the_small_screen(tmp_path, facts):
    assert CliRunner().invoke(main, ["templates", str(tmp_path), "--screen=0.96"]).exit_code == 0
    for build in templates.BUILDS:
        drawn = pages(tmp_path / f"templates-{build}.pdf")
        assert sum(len(middles(page, 24.14, 13.26)) for page in drawn) == 1


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"die_pitch": 80}, "too long"),
        ({"sides": [-70, 90]}, "too wide"),
        ({"hood_width": 170}, "hood is too wide"),
    ],
)
def test_sizes_that_run_off_the_page_are_refused(facts, change, complaint):
    with pytest.raises(Problem, match=complaint):
        templates.draw("tower", facts | change)


def test_a_file_that_cannot_be_written(tmp_path):
    result = CliRunner().invoke(main, ["card", str(tmp_path)], catch_exceptions=False)
    assert result.exit_code == 1
    assert "cannot write" in result.output
