"""Files that cannot be used, each with its own cause."""

import gzip

import pytest

from omap.core.errors import Problem
from support import omap
from support.gene_models import fasta, plant, table
from support.preparing import (
    CDS,
    CDS_FILE,
    CLEAN,
    EVERY_KIND,
    GENOME,
    PROTEIN_FILE,
    ROWS,
    arguments,
    changed,
)

BIG, BIG_GENES = plant(chromosomes=[f"Chr{number}" for number in range(1, 7)], genes_each=20)
REFUSALS = {
    "prepare.wrong_assembly": CLEAN | {"genome": fasta((name, "ACGTACG" + bases) for name, bases in GENOME.items())},
    "prepare.wrong_chromosome": {
        "genome": fasta(BIG | {"Chr3": "A" + BIG["Chr3"]}),
        "annotation": table(row for gene in BIG_GENES for row in gene.rows()),
    },
    "prepare.beyond_chromosome": CLEAN | {"genome": fasta((name, bases[:700]) for name, bases in GENOME.items())},
    "prepare.chromosomes_differ": CLEAN | {"genome": CLEAN["genome"].replace(">Chr", ">scaffold_")},
    "prepare.swapped": {"genome": CLEAN["annotation"], "annotation": CLEAN["genome"]},
    "prepare.wrong_kind": {"proteins": CLEAN["annotation"]},
    "prepare.nucleotides_as_proteins": {"proteins": CDS_FILE},
    "prepare.proteins_as_nucleotides": CLEAN | {"genome": PROTEIN_FILE},
    "prepare.ids_differ": {"proteins": PROTEIN_FILE.replace(">Xy", ">Zz"), "annotation": CLEAN["annotation"]},
    "prepare.cds_ids_differ": {"proteins": PROTEIN_FILE, "cds": CDS_FILE.replace(">Xy", ">Zz")},
    "prepare.cds_differ": {
        "proteins": PROTEIN_FILE,
        "cds": fasta(zip((f"{name}.1" for name in CDS), reversed(CDS.values()), strict=True)),
    },
    "prepare.no_cds": CLEAN | {"annotation": table(row for row in ROWS if row[2] != "CDS")},
    "prepare.no_genes": CLEAN | {"annotation": table(changed(EVERY_KIND, 2, lambda _: "repeat_region"))},
    "formats.damaged": CLEAN | {"genome": gzip.compress(CLEAN["genome"].encode())[:-200]},
    "formats.web_page": CLEAN | {"annotation": "<!DOCTYPE html>\n<title>Sign in</title>"},
    "formats.bad_annotation_row": CLEAN | {"annotation": CLEAN["annotation"] + "Chr1\ttest\tCDS\t12"},
    "formats.not_annotation": CLEAN | {"annotation": "Xy00100\nXy00200\n"},
    "formats.repeated_chromosome": CLEAN | {"genome": CLEAN["genome"] * 2},
    "formats.id_overused": CLEAN | {"annotation": table([ROWS[0]] * 101)},
    "formats.long_id": CLEAN | {"annotation": CLEAN["annotation"].replace("Xy00100", "Xy" * 300)},
    "formats.one_id_for_all": {"proteins": "".join(f">Xylia examplis g{n}\nM{'E' * n}\n" for n in range(1, 102))},
    "formats.empty": {"proteins": ""},
}


@pytest.mark.parametrize("code", REFUSALS)
def test_unusable_inputs_are_refused_with_their_own_cause_and_a_fix(tmp_path, capsys, code):
    contents = REFUSALS[code]
    assert omap(*arguments(tmp_path, contents)) == 2
    problem = Problem.from_stderr(capsys.readouterr().err)
    assert problem.code == code
    assert problem.fix
    assert not list((tmp_path / "out").iterdir())


def test_a_damaged_first_row_is_not_taken_for_a_title(tmp_path, capsys):
    bed = "Chr1\tNA\t536\tXy00100\nChr1\t577\t1025\tXy00200\n"
    assert omap(*arguments(tmp_path, {"proteins": PROTEIN_FILE, "annotation": bed})) == 2
    assert "Line 1 " in capsys.readouterr().err
