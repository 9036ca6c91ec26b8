"""The planted genome's files, and the prepare stage run on them or on flawed copies."""

from omap.engine.archive import Archive
from omap.stages.prepare.result import Prepared
from support import omap
from support.gene_models import fasta, plant, table

GENOME, GENES = plant()
ROWS = [row for gene in GENES for row in gene.rows()]
PROTEINS = {gene.name: gene.protein for gene in GENES}
CDS = {gene.name: gene.cds for gene in GENES}
CLEAN = {"genome": fasta(GENOME), "annotation": table(ROWS)}
PROTEIN_FILE = fasta((f"{name}.1", protein) for name, protein in PROTEINS.items())
CDS_FILE = fasta((f"{name}.1", cds) for name, cds in CDS.items())
EVERY_KIND = ("gene", "mRNA", "exon", "CDS")


def arguments(folder, contents):
    """Each input is a path, or the content of a file."""
    words = ["stage", "prepare", "--out", folder / "out", "--set", "prefix=Xy", "--language", "en"]
    for name, content in contents.items():
        path = content
        if isinstance(content, str | bytes):
            path = folder / f"我的 {name}.dat"
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        words += [f"--{name}", path]
    return words


def prepare(folder, **contents):
    assert omap(*arguments(folder, contents)) == 0
    return Prepared(Archive(folder / "out" / "Xy.prepare.zip"))


def counts(prepared):
    return prepared.archive.manifest.counts


def warnings(prepared):
    return [warning.code for warning in prepared.archive.manifest.warnings]


def changed(kinds, column, value):
    return [[*row[:column], value(row[column]), *row[column + 1 :]] if row[2] in kinds else row for row in ROWS]
