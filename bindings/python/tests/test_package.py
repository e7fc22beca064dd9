"""What the installed package tells an index and its users."""

import re
from importlib import metadata

import minesweeper as ms

PACKAGE = "minesweeper-engine"


def test_the_version_is_that_of_the_package():
    assert ms.__version__ == metadata.version(PACKAGE)


def test_the_package_holds_both_licences():
    package = metadata.distribution(PACKAGE)
    assert package.metadata["License-Expression"] == "MIT OR Apache-2.0"
    assert "Apache License" in package.read_text("licenses/LICENSE-APACHE")
    assert "Permission is hereby granted" in package.read_text("licenses/LICENSE-MIT")


def test_the_description_has_no_link_that_needs_the_repository():
    description = metadata.metadata(PACKAGE)["Description"]
    assert "## Gymnasium" in description
    assert not re.findall(r"\]\((?!https://)[^)]*\)", description)
