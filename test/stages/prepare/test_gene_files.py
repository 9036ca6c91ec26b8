"""Damaged inputs give sound genes or an InputError, and nothing else."""

import io
import os
import zipfile
from contextlib import suppress

from hypothesis import example, given, settings
from hypothesis import strategies as st

from omap.core.errors import InputError
from omap.io.genes.gff import write_gff3
from omap.io.head import Head
from omap.io.tables import read_rows
from omap.stages import kind_of
from omap.stages.prepare.gene_files import read_gene_set
from support.gene_models import fasta, plant, table

GENOME, GENES = plant(chromosomes=["Chr1"], genes_each=3)
FUZZ = settings(derandomize=True, database=None, deadline=None, max_examples=int(os.environ.get("OMAP_FUZZ", "100")))
GTF = 'gene_id "{0}"; transcript_id "{0}.1";'
ANNOTATIONS = [
    [row for gene in GENES for row in gene.rows()],
    [row for gene in GENES for row in gene.cds_rows(GTF.format(gene.name))],
    [[gene.chromosome, *gene.span, gene.name, 0, gene.strand, *gene.span, 0, 2, "50,60", "0,200"] for gene in GENES],
]
CELLS = st.sampled_from(
    [
        *("", ".", "?", "-", "+", "0", "1", "2", "130", "99999999999", "1e+03", "²", "٣", '"', " ", "#", "Chr2", "Pt"),
        *("CDS", "gene", "mRNA", "exon", "stop_codon", "protein", "region", "ID=", "Parent=", "Parent=,", "ID=%20"),
        *("ID=Xy00100", "Parent=Xy00100", "Parent=Xy00200.1", "ID=a;Parent=a", "protein_id=gene:", "ID=>x;Name=\x0b"),
        *('transcript_id "";', "exception=trans-splicing;Parent=Xy00100.1", "g1.t1", "locus_tag=,;protein_id=,"),
    ]
)
HEADERS = st.lists(
    st.sampled_from(
        [
            *("Xy00100", ".1", "|", "lcl|", "sp|", "_cds_", "_1", " ", "\t", "[", "]", "gene=", "gene:", "protein_id="),
            *("locus_tag=", "| Symbols:", "description:", "基因", "|PACid:", ".p", "\n>", "\nMKL*\n", "\n*\n", '"'),
        ]
    ),
    max_size=8,
).map("".join)


@FUZZ
@given(
    rows=st.sampled_from(ANNOTATIONS),
    edits=st.lists(st.tuples(st.integers(0, 23), st.integers(0, 11), CELLS), max_size=6),
    header=HEADERS,
    inputs=st.sampled_from(
        ["genome annotation", "proteins annotation", "proteins cds", "genome annotation proteins cds"]
    ),
)
@example(rows=ANNOTATIONS[2], edits=[(1, 1, "1e+03")], header="", inputs="genome annotation")
def test_damaged_files_give_sound_genes_or_a_refusal(tmp_path_factory, rows, edits, header, inputs):
    rows = [list(row) for row in rows]
    for row, column, cell in edits:
        rows[row % len(rows)][column % len(rows[0])] = cell
    headers = [header, *(f"{gene.name}.1" for gene in GENES[1:])]
    contents = {
        "genome": fasta(GENOME),
        "annotation": table(rows),
        "proteins": fasta(zip(headers, (gene.protein for gene in GENES), strict=True)),
        "cds": fasta(zip(headers, (gene.cds for gene in GENES), strict=True)),
    }
    folder = tmp_path_factory.getbasetemp()
    for name, content in contents.items():
        (folder / name).write_text(content, encoding="utf-8")
    with suppress(InputError), zipfile.ZipFile(io.BytesIO(), "w") as archive:
        found = read_gene_set({name: folder / name for name in inputs.split()}, archive, lambda _: None)
        write_gff3(folder / "written", found.genes, found.chromosomes)
        assert len(found.proteins) == len({gene.gene_id for gene in found.genes}) == len(found.genes)
        assert all(protein.isalpha() and protein.isupper() for protein in found.proteins.values())
        for gene in found.genes:
            assert [gene.gene_id, gene.protein_id] == f"{gene.gene_id} {gene.protein_id}".split()
            assert all(1 <= gene.start <= part.start <= part.end <= gene.end for part in gene.cds + gene.exons)


@FUZZ
@given(st.binary(max_size=40) | st.text('A1,;\t "#\n\r>(.-\0é基', max_size=40).map(str.encode))
def test_any_bytes_are_sniffed_and_give_rows_or_a_refusal(tmp_path_factory, content):
    assert kind_of(Head(content))
    assert all(Head(content).sequence_names)
    path = tmp_path_factory.getbasetemp() / "table"
    path.write_bytes(content)
    with suppress(InputError):
        assert all(any(row) for row in read_rows(path))
