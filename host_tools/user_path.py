"""The type of every argument that names a file or a folder."""

import os
from pathlib import Path
from typing import Any

import click


class UserPath(click.Path):
    """Gives a `Path`, in which a leading ~ is the home folder.

    Most shells leave the ~ alone after an equals sign, as in FILE=~/a or --config=~/a.
    """

    def __init__(self, **checks: Any) -> None:
        super().__init__(path_type=Path, **checks)

    def convert(
        self,
        value: str | os.PathLike[str],
        param: click.Parameter | None,
        ctx: click.Context | None,
    ) -> Any:
        expanded = os.path.expanduser(value)  # noqa: PTH111 (Path's raises for an unknown ~name)
        return super().convert(expanded, param, ctx)
