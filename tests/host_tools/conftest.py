"""Each worker compiles a file only once, and no test sees the user's data folder."""

from functools import cache

import platformdirs
import pytest

from host_tools.board import bundle, compiler


@pytest.fixture(scope="session", autouse=True)
def compiled_once():
    """The firmware takes over a second to compile."""
    compiled, compile_file, made = cache(bundle.compiled), compiler._compile, {}

    def compile_unless_made(name, target):
        output = target / name.replace(".py", ".mpy")
        source = name, (compiler.ROOT / name).read_bytes()
        if source in made:
            output.parent.mkdir(parents=True, exist_ok=True)
            output.write_bytes(made[source])
        else:
            compile_file(name, target)
            made[source] = output.read_bytes()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compiler, "_compile", compile_unless_made)
        patch.setattr(bundle, "compiled", lambda: dict(compiled()))
        yield


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory):
    """The variable is for a command that runs in a process of its own."""
    folder = tmp_path_factory.mktemp("data") / "refusal-tower"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(folder.parent))
        patch.setattr(platformdirs, "user_data_path", lambda *_, **__: folder)
        yield folder
