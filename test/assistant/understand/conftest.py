"""The simulated study, as the question reader sees it and as the standard library reads its TSVs."""

import pytest

from galaxy.agents.omap.understand.questions.vocabulary import Vocabulary
from omap import open_study
from support.stored import stored_study, tsv_reader


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return stored_study(tmp_path_factory.mktemp("stored"))


@pytest.fixture(scope="module")
def vocabulary(folder):
    return Vocabulary(open_study(folder), prefix="Ts", family="SPL", labels={})


@pytest.fixture(scope="module")
def tsv(folder):
    return tsv_reader(folder)


@pytest.fixture(scope="module")
def genes(tsv):
    """All that the tables say of each member, by name."""
    found = {}
    for row in (row for stem in ("members", "pep_properties", "structure", "member_types") for row in tsv(stem)):
        numbers = {name: float(cell) for name, cell in row.items() if cell.lstrip("-").replace(".", "").isdigit()}
        found.setdefault(row["name"], {}).update(row | numbers)
    return found
