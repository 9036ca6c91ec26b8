"""IQ-TREE, through the compiled core of piqtree.

It runs in a process of its own, since it prints from C++, writes into the working folder, and ends the process on
an error. Reaching past the `piqtree` package also spares the several seconds that cogent3 takes to import.
"""

import json
import sys
import tempfile
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import yaml

from omap.core.errors import ResourceError
from omap.core.programs import PYTHON, run_program

FEWEST_REPLICATES = 1000


class Run(NamedTuple):
    # Its leaves are the numbers of the alignment's rows.
    newick: str
    model: str
    log_likelihood: float


def run_iqtree(rows: Sequence[str], *, replicates: int, seed: int, model: str = "") -> Run:
    """Search under `model`, or under ModelFinder's choice. One thread, as more would let a seed's tree vary."""
    # IQ-TREE takes the seed 0 for none.
    request = json.dumps({"rows": rows, "replicates": replicates, "seed": seed or 2**31 - 1, "model": model})
    with tempfile.TemporaryDirectory() as folder:
        try:
            run_program(PYTHON, "-m", __name__, stdin=request.encode(), folder=Path(folder))
        except ResourceError as error:
            raise error.suggesting(method="standard") from None
        return Run(*json.loads(Path(folder, "answer.json").read_text(encoding="utf-8")))


def _answer(rows: list[str], replicates: int, seed: int, model: str) -> Run:
    import _piqtree as core

    names = [str(number) for number in range(len(rows))]
    # From 0.8 on, each function ends in an argument of further options.
    options = () if version("piqtree").startswith("0.7.") else ("",)
    model = model or yaml.safe_load(core.iq_model_finder(names, rows, seed, "", "", "", 1, *options))["best_model_BIC"]
    found = yaml.safe_load(core.iq_build_tree(names, rows, model, seed, replicates, 1, *options))
    score = max(float(candidate.split()[0]) for candidate in found["CandidateSet"].values())
    return Run(found["PhyloTree"]["newick"], model, score)


if __name__ == "__main__":
    Path("answer.json").write_text(json.dumps(_answer(**json.load(sys.stdin))), encoding="utf-8")
