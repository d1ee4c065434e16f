"""A visitor with a phone's window, in real Chromium."""

import json
import os
import random
import re
import shutil
from base64 import b64decode, b64encode

import pytest
from playwright.sync_api import expect

from firmware.config.defaults import BUILDS
from firmware.storage.settings_loader import Stored
from host_tools.board.backup import contents
from host_tools.board.backup.summary import summary
from host_tools.generate.site import install, offline
from tests.firmware.storage.test_saves import SAVES
from tests.host_tools.board.backup.samples import MARKED, UNSOUND, evening, saved_again
from tests.host_tools.game.books import after, booked
from tests.host_tools.generate.site.static_host import hosted
from tests.host_tools.simulator.test_page import (
    FINGER_PX,
    PHONES,
    STANDARD_BLOBS,
    overlaps,
    saved_record,
    usable_sizes,
)

FLASH = "refusal-tower /some%20one/tower/ flash"
DEAF_MS = 600  # a new prompt ignores presses at first
NOTE_THE_LONGEST_MESSAGE = """() => {
    const post = Worker.prototype.postMessage;
    window.longest = 0;
    Worker.prototype.postMessage = function (message) {
        longest = Math.max(longest, JSON.stringify(message).length);
        post.call(this, message);
    };
}"""


def visit(context, address):
    page = context.new_page()
    page.goto(address)
    return page


def shows(page, words):
    expect(page.locator("#screen-text")).to_contain_text(words)


def tap(page, name):
    page.wait_for_timeout(DEAF_MS)
    page.locator(f"[data-button={name}]").tap()


def start_a_match(page):
    page.get_by_role("button", name="Play against bots").tap()
    shows(page, "3 easy bots")
    tap(page, "roll")
    shows(page, "The piddle")


def stored(page):
    return json.loads(page.evaluate("key => localStorage[key]", FLASH))


def kept_offline(page):
    expect(page.locator("#kept-offline")).not_to_have_attribute("hidden", "")


def test_two_taps_start_a_match_that_outlasts_reloads_and_the_host(context, site):
    asked = []
    context.on("request", lambda request: asked.append(request.url))
    with hosted(site.parents[1]) as root:
        page = visit(context, root + "some%20one/tower/")
        start_a_match(page)
        kept_offline(page)
    context.set_offline(True)
    match = stored(page)["save/match"]
    for _ in range(3):  # on a board, this many short boots would mean a failing supply
        page.reload()
        shows(page, "Resume?")
    assert stored(page)["save/match"] == match
    tap(page, "roll")
    shows(page, "The piddle")
    page.get_by_role("button", name="Rules and builds").tap()
    page.get_by_role("link", name="The rules").tap()
    expect(page.get_by_role("heading", name="Tres Away")).to_be_visible()
    assert [url for url in asked if not url.startswith(root + "some%20one/tower/")] == []


def test_every_build_fits_a_phone_and_carries_the_match_on(context, address):
    page = visit(context, address)
    expect(page.locator("body")).to_have_attribute("data-build", "matrix")
    for size in PHONES:
        page.set_viewport_size(size)
        assert min(usable_sizes(page, "[data-table], #builds label, #front nav a")) >= 40
    start_a_match(page)
    for build in BUILDS:
        page.get_by_role("button", name="Rules and builds").tap()
        page.check(f"[value={build}]")
        page.get_by_role("button", name="Back to the tower").tap()
        expect(page.locator("body")).to_have_attribute("data-build", build)
        if build == "bare":
            expect(page.locator("#tower-text")).to_contain_text("ON?")
        else:
            shows(page, "Resume?")
        for size in PHONES[1::2]:
            page.set_viewport_size(size)
            assert min(usable_sizes(page, "[data-button]")) >= FINGER_PX
            assert overlaps(page, "button, .die, #screen, h1") == []
    page.get_by_role("button", name="Rules and builds").tap()
    page.check("[value=pips]")
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-build", "pips")


def test_what_an_earlier_release_stored_opens_whole_and_its_match_can_be_saved(context, address):
    sample = SAVES / "v2/evening"
    files = {
        path.relative_to(sample).as_posix(): b64encode(path.read_bytes()).decode()
        for path in sample.rglob("*")
        if path.is_file()
    }
    page = visit(context, address + "licence.txt")
    for key, text in (("flash", json.dumps(files)), ("build", "pips"), ("greeted", "yes")):
        page.evaluate("([key, text]) => localStorage[key] = text", [FLASH[:-5] + key, text])
    page.goto(address)
    shows(page, "Resume?")
    page.reload()  # now from the files as they were brought up to date
    shows(page, "Resume?")
    expect(page.locator("body")).to_have_attribute("data-build", "pips")
    now = stored(page)
    assert "tab" in now
    assert [name for name in files if now[name] != files[name]] == [
        name for name in files if name in ("settings", "save/match")
    ]
    old, new = (Stored({k: b64decode(v) for k, v in f.items()}.get) for f in (files, now))
    old.roster.length = sum(map(len, old.unwritten))
    assert (vars(new.roster), vars(new.settings)) == (vars(old.roster), vars(old.settings))
    assert [new.roster.balance(name) for name in ("ANN", "BO", "CY")] == [-5, 0, 5]
    assert (new.faults, new.unwritten, "lost.txt" in now) == ({}, [], False)
    tap(page, "roll")
    shows(page, "CY calls")
    name, told = saved_record(page)
    assert (name, "wins the match" in told) == ("match-0001.txt", True)


def test_it_can_go_on_the_home_screen_and_asks_to_keep_its_storage(context, address):
    page = visit(context, address)
    page.evaluate("navigator.storage.persist = async () => ++window.asked; asked = 0")
    manifest = context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], address)
    assert manifest["manifest"]["display"] == "kStandalone"
    sizes = page.evaluate(
        """icons => Promise.all(icons.map(async ({ src }) => {
            const image = Object.assign(new Image(), { src });
            await image.decode();
            return image.width;
        }))""",
        json.loads(manifest["data"])["icons"],
    )
    assert set(sizes) == {192, 512}
    start_a_match(page)
    page.evaluate(
        """dispatchEvent(Object.assign(new Event("beforeinstallprompt"),
            { prompt: () => window.prompted = true }))"""
    )
    page.focus("#about")
    page.keyboard.press("Space")
    expect(page.locator("#may-be-cleared")).to_be_hidden()
    page.get_by_role("button", name="Add to the home screen").tap()
    page.focus("#carry-on")
    page.keyboard.press("Space")
    expect(page.locator("#front")).to_be_hidden()
    page.keyboard.down("Space")
    expect(page.locator(".roll.down")).to_be_visible()
    assert page.evaluate("[asked, prompted]") == [1, True]


def test_the_way_back_to_the_install_page_keeps_its_choice(context, address):
    page = visit(context, address + "?build=pips&board=esp32")
    link = page.get_by_role("link", name="Build a real one")
    expect(link).to_have_attribute("href", address + "install.html?build=pips&board=esp32")


def test_a_builder_who_saw_only_the_install_page_has_it_offline(clone, context, site):
    install.write(site, with_images=False)
    (site / offline.NAME).unlink()
    offline.write(site)
    with hosted(site) as address:
        page = visit(context, address + "install.html")
        page.evaluate("navigator.serviceWorker.ready")
        with page.expect_download() as started:
            page.get_by_role("link", name="The project's source").tap()
        assert started.value.failure() is None
    page.goto(address + "install.html?build=pips")
    templates = page.get_by_role("link", name="Templates for card")
    assert templates.get_attribute("href").endswith("templates-pips.pdf")
    assert templates.evaluate("async a => (await fetch(a.href)).text()").startswith("%PDF")
    page.get_by_role("link", name="The cases").tap()
    expect(page.get_by_role("heading", name="The cases")).to_be_visible()
    page.goto(address + "install/files/never-fetched.zip")
    expect(page.get_by_role("heading", name="That needs the network")).to_be_visible()


def test_starting_afresh_warns_and_then_wipes_the_match(context, address):
    page = visit(context, address)
    start_a_match(page)
    page.get_by_role("button", name="Rules and builds").tap()
    expect(page.get_by_role("button", name="Play with friends")).to_be_hidden()
    page.get_by_text("Start afresh").tap()
    expect(page.get_by_text("This wipes the match")).to_be_visible()
    page.get_by_role("button", name="Play with friends").tap()
    shows(page, "KEEP 4: play against bots")
    assert "save/match" not in stored(page)


def test_a_second_tab_takes_the_tower_and_the_first_can_take_it_back(context, address):
    first = visit(context, address)
    shows(first, "4 players")
    second = visit(context, address)
    start_a_match(second)
    expect(first.locator("#notice")).to_contain_text("another tab")
    first.get_by_role("button", name="Play with friends").tap()  # its first card is still up
    shows(first, "Resume?")
    expect(second.locator("#notice")).to_contain_text("another tab")
    second.get_by_role("switch", name="Power").tap()
    shows(second, "Resume?")


def test_a_hidden_tab_leaves_the_tower_alone_until_it_is_looked_at(context, address):
    page = context.new_page()
    page.add_init_script('Object.defineProperty(document, "hidden", { get: () => !window.shown })')
    page.goto(address)
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.evaluate("localStorage.length") == 0
    page.evaluate("window.shown = true")
    shows(page, "4 players")


@pytest.mark.parametrize(
    "refusal",
    [
        """for (const [owner, name] of [[window, "localStorage"], [navigator, "serviceWorker"]])
            Object.defineProperty(owner, name, { get() { throw new DOMException("no"); } });""",
        'Storage.prototype.setItem = () => { throw new DOMException("full"); };',
    ],
    ids=["forbidden", "full"],
)
def test_without_storage_it_says_so_and_plays(context, address, refusal):
    context.add_init_script(refusal)
    page = visit(context, address)
    start_a_match(page)
    page.get_by_role("button", name="not saving the match").tap()
    page.get_by_role("button", name="Rules and builds").tap()
    page.check("[value=pips]")
    shows(page, "Resume?")
    expect(page.locator("#unsaved")).to_be_hidden()


def test_damaged_storage_does_not_stop_the_tower(context, address):
    page = visit(context, address + "licence.txt")
    files = {"../lib/firmware": "", "live": "", "log.txt": "not base64!", "settings": "AAAA"}
    for text, words in (("{", "4 players"), (json.dumps(files), "settings were damaged")):
        page.evaluate("([key, text]) => localStorage[key] = text", [FLASH, text])
        page.goto(address)
        shows(page, words)
        page.goto(address + "licence.txt")


def test_a_failed_download_is_explained_and_can_be_tried_again(context, site, address):
    (site / "library.bin").rename(site / "gone")
    page = visit(context, address)
    expect(page.locator("#notice")).to_contain_text("cannot run")
    (site / "gone").rename(site / "library.bin")
    start_a_match(page)


def release(site, title):
    page = site / "index.html"
    later = (site / offline.NAME).stat().st_mtime + 1000  # the host tells changes by whole seconds
    page.write_text(re.sub("<title>.*</title>", f"<title>{title}</title>", page.read_text()))
    (site / offline.NAME).unlink()
    offline.write(site)
    for path in (page, site / offline.NAME):
        os.utime(path, (later, later))


def test_a_whole_new_release_replaces_the_kept_one_and_a_broken_one_does_not(
    context, site, address
):
    page = visit(context, address)
    start_a_match(page)
    kept_offline(page)
    release(site, "Second")
    page.reload()
    expect(page).to_have_title("Second")
    shows(page, "Resume?")
    assert len(page.evaluate("caches.keys()")) == 1

    shutil.copy(site / "icon.svg", site / "late.svg")
    release(site, "Half uploaded")
    (site / "late.svg").write_text("<svg")
    fate = page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            await new Promise(resolve => installing.onstatechange = resolve);
            return installing.state;
        }"""
    )
    assert fate == "redundant"
    page.reload()
    shows(page, "Resume?")
    assert page.title() == "Second"


def test_a_real_towers_backup_is_loaded_kept_and_saved_again(context, address):
    def choose(name, data):
        with page.expect_file_chooser() as asked:
            page.get_by_role("button", name="Load a backup").tap()
        asked.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})

    backup, page = evening(3, name="The Ship", currency="£"), visit(context, address)
    backup.files = booked(files=backup.files)
    start_a_match(page)
    before = stored(page)
    assert "reserve" not in before
    page.tap("#open-files")
    choose("<b>.jpg", bytes(range(256)) * 9)
    expect(page.locator("#backup-status")).to_contain_text("<b>.jpg is not a Refusal Tower backup")
    page.evaluate(STANDARD_BLOBS)
    for encoding in MARKED:
        marked = evening(3, name=encoding, currency="£")
        choose("again.backup", saved_again(marked, encoding))
        expect(page.locator("#would-hold li")).to_have_text(summary(marked))
    choose("bar.backup", contents.pack(backup))
    expect(page.locator("#holds-now")).to_contain_text("one in progress with 4 players")
    expect(page.locator("#would-hold li")).to_have_text(summary(backup))
    assert stored(page)["save/match"] == before["save/match"]
    page.tap("#replace")
    shows(page, "Resume?")
    page.reload()
    shows(page, "Resume?")
    page.tap("#open-files")
    with page.expect_download() as started:
        page.tap("#save-backup")
    assert re.fullmatch(r"tower-\d{4}-\d\d-\d\d\.backup", started.value.suggested_filename)
    assert vars(contents.unpack(started.value.path().read_bytes())) == vars(backup)


def test_a_full_book_outlasts_a_reload_behind_its_code_and_other_files_are_refused(
    context, address
):
    def choose(data):
        page.set_input_files(
            "#backup-file", {"name": "b", "mimeType": "text/plain", "buffer": data}
        )

    page, bar = visit(context, address), contents.blank().bar | {"code": "2413"}
    start_a_match(page)
    page.tap("#open-files")
    page.evaluate(NOTE_THE_LONGEST_MESSAGE)
    choose(b"\xff\xd8" + random.Random(1).randbytes(4_000_000))
    expect(page.locator("#backup-status")).to_contain_text("is not a Refusal Tower backup")
    assert page.evaluate("longest") < 1000  # the tower would take seconds just to receive it
    for case in sorted(UNSOUND.keys() - {"no attributes"}):  # which does MicroPython no harm
        files, why = UNSOUND[case]
        choose(contents.pack(contents.Backup(files, bar)))
        expect(page.locator("#backup-status")).to_contain_text(why)
    full = after(1350)
    choose(contents.pack(contents.Backup(full, bar)))
    page.tap("#replace")
    expect(page.locator("#files")).to_be_hidden()
    shows(page, "players")
    page.reload()
    shows(page, "players")
    page.tap("#open-files")
    page.tap("#save-backup")
    page.get_by_label("The owner's code").fill("2413")
    with page.expect_download() as saving:
        page.keyboard.press("Enter")
    assert contents.unpack(saving.value.path().read_bytes()).files == full
