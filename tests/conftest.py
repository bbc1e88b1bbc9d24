import os
from pathlib import Path

import pytest
from hypothesis import settings

pytest_plugins = [
    "tests.support.command",
    "tests.support.postgres",
    "tests.support.server",
    "tests.support.proxies",
    "tests.support.site",
]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder beside the checkout that holds other people's games."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "games").is_dir():
        reason = f"{folder} is missing: it holds other people's games, which are not part of this project"
        if os.environ.get("CI") == "true":
            pytest.fail(reason)
        pytest.skip(reason)
    return folder
