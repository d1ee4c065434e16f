"""No test sees the user's data folder."""

import platformdirs
import pytest


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory):
    """The variable is for a command that runs in a process of its own."""
    folder = tmp_path_factory.mktemp("data") / "refusal-tower"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(folder.parent))
        patch.setattr(platformdirs, "user_data_path", lambda *_, **__: folder)
        yield folder
