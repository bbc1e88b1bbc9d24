"""The Hatch build hook: every wheel and sdist carries the built client."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

client = runpy.run_path(str(Path(__file__).with_name("client.py")))


class BuildClient(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [] if client["is_built"]() or client["has_node"]() else [client["NODE_PACKAGE"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        client["build"]()
