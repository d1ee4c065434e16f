"""A user's file as text."""

import pytest

from host_tools.errors import Problem
from host_tools.text_file import read_text

SIGNS = bytes(range(128, 256)).decode("cp1252", "ignore")
FORMS = ("#{}", "# caf{}\nplayers 2\n", '[bar]\nname = "Caf{}"\n', 'bar.currency="{}"')


@pytest.fixture
def read(tmp_path):
    def written(data):
        (tmp_path / "file").write_bytes(data)
        return read_text(tmp_path / "file", "a sample", 100)

    return written


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("", "cp1252"), *(("\ufeff", f"utf-{n}") for n in ("8", "16-le", "16-be"))],
)
def test_a_short_file_with_any_one_sign_is_read_as_written(read, mark, encoding):
    for text in ("", "a", *(form.format(sign) for form in FORMS for sign in SIGNS)):
        assert read((mark + text).encode(encoding)) == text


def test_a_comment_does_not_choose_the_encoding(read):
    assert read("# coding: cp1252 £".encode()) == "# coding: cp1252 £"


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0", b"\x81\x8d", b"\xff\xfea\0b", "ab".encode("utf-16-le")]
)
def test_what_is_not_text_is_refused(read, data):
    with pytest.raises(Problem, match="file is not a sample, or is damaged: it should be plain"):
        read(data)


def test_a_file_that_is_too_large_is_refused(read):
    assert read(b"a" * 100) == "a" * 100
    with pytest.raises(Problem, match="file is not a sample: it has over 100 bytes"):
        read(b"a" * 101)
