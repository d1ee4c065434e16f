"""What `install.write` puts in the site: the images, and the text that it takes from the manual."""

import json
import re
import subprocess
from html import unescape
from pathlib import Path

import pytest
from click.testing import CliRunner

from firmware.config.builds import BUILDS
from host_tools.board import bundle
from host_tools.board.link import chips
from host_tools.board.link.files import digest
from host_tools.errors import Problem
from host_tools.generate.site import __main__, install
from host_tools.generate.site.install import choices, filesystem, kits, manual
from tests.host_tools.board.fake.board import FILESYSTEM, PARTITIONS, image
from tests.host_tools.generate.pages import table

# Mounts as ports/esp32/modules/_boot.py does, on the partition that ports/esp32/main.c adds.
MOUNT = """
import hashlib, json, os, vfs
class Flash:
    def __init__(self, data, megabytes):
        self.blocks = {n: bytearray(data[n * 4096 :][:4096]) for n in range(len(data) // 4096)}
        self.count = (megabytes - 2) * 256
    def readblocks(self, block, buffer, offset=0):
        buffer[:] = (self.blocks.get(block) or b'\\xff' * 4096)[offset : offset + len(buffer)]
    def writeblocks(self, block, data, offset=0):
        assert set(self.blocks[block][offset : offset + len(data)]) == {255}
        self.blocks[block][offset : offset + len(data)] = data
    def ioctl(self, request, block):
        if request == 6:
            self.blocks[block] = bytearray(b'\\xff' * 4096)
        return {4: self.count, 5: 4096}.get(request, 0)
for name, megabytes in json.load(open('wanted.json')):
    try:
        vfs.mount(Flash(open(name, 'rb').read(), megabytes), '/board')
    except OSError:
        print('null')
        continue
    with open('/board/more', 'wb') as file:
        file.write(bytes(60_000))  # more than the blocks that the image has spare
    os.remove('/board/more')
    read = lambda path: hashlib.sha256(open('/board/' + path, 'rb').read()).digest().hex()
    print(json.dumps({'/' + path: read(path) for path in os.listdir('/board')}))
    vfs.umount('/board')
"""


def catalogue_of(folder):
    return json.loads(re.search('id="catalogue">(.*)</', (folder / "install.html").read_text())[1])


def joined(folder, entry):
    return b"".join((folder / "install" / piece).read_bytes() for piece in entry["pieces"])


def mounted(micropython, wanted):
    """The hashes of the files in each (image, size of flash), or None if it does not mount."""
    for number, (data, _) in enumerate(wanted):
        Path(f"{number}.bin").write_bytes(data)
    Path("wanted.json").write_text(json.dumps([(f"{n}.bin", w[1]) for n, w in enumerate(wanted)]))
    command = [micropython, "-X", "heapsize=32m", "-c", MOUNT]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_every_image_mounts_on_its_own_size_of_flash_and_no_other(built, micropython):
    catalogue, wanted, expected = catalogue_of(built), [], []
    for build in BUILDS:
        for board in choices.BOARDS:
            entry = catalogue[f"{build} {board.key}"]
            assert joined(built, entry["micropython"]) == image(entry["chip"])
            config = choices.settings(build, board)
            assert (config["build"], config["chip"]) == (build, board.chip)
            files = bundle.build(bundle.compiled(), config).files
            for size in (4, 8, 16):
                assert entry["files"][f"{size}MB"]["address"] == FILESYSTEM
                wanted.append((joined(built, entry["files"][f"{size}MB"]), size))
                expected.append({path: digest(data) for path, data in files.items()})
    assert mounted(micropython, [*wanted, (wanted[-1][0], 4)]) == [*expected, None]
    stored = sum(path.stat().st_size for path in (built / "install/images").iterdir())
    assert stored < sum(len(data) for data, _ in wanted) / 8


def test_the_images_come_from_the_flashers_cache_the_second_time(npm, site, tmp_path):
    built = tmp_path / "site"
    assert install.write(built) == []
    assert sorted(site.asked) == sorted(chip.image for chip in chips.CHIPS)
    (built / "install/images/stale.bin").touch()
    first = catalogue_of(built)
    site.files.clear()
    assert install.write(built) == []
    assert (catalogue_of(built), len(site.asked)) == (first, 3)
    assert not (built / "install/images/stale.bin").exists()


@pytest.mark.parametrize(("sent", "cause"), [(None, "Cannot download"), (b"<html>", "SHA-256")])
def test_make_site_fails_if_an_image_cannot_be_had(npm, site, tmp_path, sent, cause):
    del site.files[chips.CHIPS[1].image]
    if sent:
        site.files[chips.CHIPS[1].image] = sent
    arguments = ["--no-stl", "--out", str(tmp_path / "site")]
    result = CliRunner().invoke(__main__.main, arguments, catch_exceptions=False)
    assert (result.exit_code, (tmp_path / "site").exists()) == (1, False)
    assert re.search(rf"ESP32-S3\. .*{cause}.*--no-images", result.stderr)


def test_without_images_nothing_is_fetched_and_every_link_leads_somewhere(clone, site, tmp_path):
    assert len(install.write(tmp_path / "site", with_images=False)) == 1
    assert (site.asked, catalogue_of(tmp_path / "site")) == ([], {})
    (tmp_path / "site/index.html").touch()
    pages = list((tmp_path / "site").rglob("*.html"))
    links = [(p, a) for p in pages for a in re.findall('(?:href|src)="(.*?)"', p.read_text())]
    assert len(links) > 100
    for page, link in links:
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert link.startswith("https://") or target.is_file(), (page.name, link)
        assert not anchor or f'id="{anchor}"' in target.read_text(), (page.name, link)


def test_the_filesystem_starts_where_the_images_own_partitions_end():
    chip = chips.CHIPS[0]
    larger = (*PARTITIONS, (1, 3, 0x200000, 0x10000, b"coredump"))
    assert filesystem.start(image(partitions=larger), chip) == 0x210000
    with pytest.raises(Problem, match="fixes its filesystem's size"):
        filesystem.start(image(partitions=(*PARTITIONS, (1, 129, 2 << 20, 4096, b"vfs"))), chip)
    with pytest.raises(Problem, match="no partition table"):
        filesystem.start(image(partitions=()), chip)


@pytest.mark.parametrize("build", BUILDS)
def test_a_builds_parts_add_up_to_its_total_and_stand_alone(build):
    kit = kits.read(build)
    readme = table((manual.WIRING.parent / "README.md").read_text("utf-8"), "Build one")
    (costs,) = [row[1:] for row in readme if "no case" in row[0]]
    assert kit.total(kit.chip) == costs[("matrix", "tower", "bare", "pips").index(build)]
    assert [part.board for part in kit.parts if "ESP32" in part.name] == [
        board.key for board in choices.BOARDS
    ]
    supplies = re.findall(r"Supply.*?(\d) A", "\n".join(part.name for part in kit.parts))
    assert supplies == ([] if build == "pips" else [str(BUILDS[build][2] // 1000)])


@pytest.mark.parametrize("build", BUILDS)
def test_a_builds_steps_are_in_order_and_wire_only_the_parts_that_it_has(build):
    steps = "\n\n".join(step for step in kits.read(build).instructions if isinstance(step, str))
    for stage in steps.strip("#").split("\n###"):
        numbers = list(map(int, re.findall(r"(?m)^(\d)\. ", stage)))
        assert numbers == list(range(1, max(numbers) + 1))
    assert "**It works when" in steps.rpartition("\n\n")[2]
    assert "Follow" not in steps
    titles = re.findall(r"(?m)^\d\. \*\*(.*?)\*\*", steps)
    for part in ("ring", "screen"):
        assert bool(re.search(rf"(?i)\b{part}", " ".join(titles))) == (part in BUILDS[build][1])


def test_the_page_installs_the_settings_that_the_manual_asks_for():
    asked = re.search(r"(?s)```toml\n(.*?)```", manual.WIRING.read_text("utf-8"))[1]
    assert re.sub(" +#.*", "", asked) == choices.settings_file("matrix", choices.BOARDS[0])


def test_the_manuals_text_stays_text():
    html = manual.to_html(
        "<script>a</script> [b](docs/developing/storage.md) [c](#pins)", manual.WIRING, "x/"
    )
    assert "<script" not in html
    assert unescape(html) == '<p><script>a</script> b <a href="x/wiring.html#pins">c</a></p>\n'


def test_a_build_that_the_manual_lacks_is_named():
    with pytest.raises(Problem, match="no column for cube"):
        kits.read("cube")
