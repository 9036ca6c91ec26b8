"""Whatever is done to a file, prepare gives a sound result or a refusal."""

import pytest

from omap.core.errors import InputError
from omap.engine.archive import Archive
from omap.engine.draft import Destination
from omap.engine.runner import Task, run_task
from omap.stages.prepare.declaration import STAGE
from omap.stages.prepare.result import Prepared
from support.gene_models import fasta, plant, table
from support.mutation import ROUNDS, mutated

GENOME, GENES = plant(chromosomes=("Chr1", "Chr2"), genes_each=2)
FILES = {
    "genome": fasta((f"{name} Xylia examplis chromosome {name[3:]}", bases) for name, bases in GENOME.items()),
    "gff3": "##sequence-region Chr1 1 1200\n" + table(row for gene in GENES for row in gene.rows()),
    "gtf": table(row for g in GENES for row in g.cds_rows(f'gene_id "{g.name}"; transcript_id "{g.name}.1";')),
    "bed": table([g.chromosome, *g.span, f"{g.name}.1", 0, g.strand, *g.span, 0, 2, "90,60", "0,200"] for g in GENES),
    "proteins": fasta((f"{g.name}.1 gene={g.name} gene_symbol:SPL{n}", g.protein) for n, g in enumerate(GENES)),
    "cds": fasta((f"lcl|Chr1_cds_{g.name}.1_1 [locus_tag={g.name}] [protein_id={g.name}.1]", g.cds) for g in GENES),
}
# The first of each is damaged.
CASES = [
    "gff3 genome",
    "gtf genome",
    "gff3 proteins",
    "bed proteins genome",
    "genome gff3",
    "proteins",
    "proteins gff3 genome",
    "cds proteins",
]


@pytest.mark.parametrize("case", CASES)
def test_a_damaged_file_gives_sound_genes_or_a_refusal(tmp_path, case):
    accepted = 0
    for seed in range(ROUNDS):
        files = {}
        for place, kind in enumerate(case.split()):
            (tmp_path / kind).write_bytes(FILES[kind].encode() if place else mutated(FILES[kind], seed))
            files["annotation" if kind in ("gff3", "gtf", "bed") else kind] = [tmp_path / kind]
        task = Task(stage=STAGE, parameters=STAGE.validate({}), files=files, upstream={})
        try:
            run_task(task, Destination(folder=tmp_path), threads=1, progress=lambda _: None)
        except InputError as refusal:
            assert refusal.problem.fix, seed
        else:
            accepted += 1
            assert faults(Prepared(Archive(tmp_path / "prepare.zip"))) == [], seed
    assert 0 < accepted < ROUNDS


def faults(prepared):
    """What later stages rely on."""
    genes, lengths = prepared.genes, {one.name: one.length for one in prepared.assembly.chromosomes}
    placed = [gene for gene in genes if gene.chromosome]
    ids = [identifier for gene in genes for identifier in (gene.gene_id, gene.protein_id)]
    claims = {
        "one protein a gene": list(prepared.proteins) == [gene.gene_id for gene in genes],
        "residues": all(protein.isalpha() and protein.isascii() for protein in prepared.proteins.values()),
        "bases": all(cds.isalpha() for cds in prepared.cds.values()),
        "ids are words": all(identifier.split() == [identifier] for identifier in ids),
        "on the chromosome": all(1 <= gene.start <= gene.end <= lengths[gene.chromosome] for gene in placed),
        "parts in the gene": all(g.start <= start <= end <= g.end for g in placed for start, end in g.cds + g.exons),
    }
    return [claim for claim, holds in claims.items() if not holds]
