"""Gene models as annotations really give them, against planted genes."""

import random
import re
import tracemalloc
import zipfile

import pytest

from omap.stages.prepare.declaration import STAGE
from omap.stages.prepare.gene_files import read_gene_set
from support import TEST_DATA
from support.gene_models import fasta, table
from support.preparing import CDS, CLEAN, EVERY_KIND, GENES, GENOME, PROTEINS, ROWS, changed, counts, prepare, warnings


def test_planted_genes_come_back_in_natural_chromosome_order(tmp_path):
    prepared = prepare(tmp_path, genome=fasta(sorted(GENOME.items())), annotation=table(sorted(ROWS)))
    assert list(prepared.proteins.items()) == list(PROTEINS.items())
    assert prepared.cds == CDS
    assert [(each.name, each.length) for each in prepared.assembly.chromosomes] == [
        (name, len(bases)) for name, bases in GENOME.items()
    ]
    assert [(gene.start, gene.end, gene.strand, list(gene.cds)) for gene in prepared.genes] == [
        (*gene.span, gene.strand, gene.pieces) for gene in GENES
    ]
    assert all(check.passed for check in prepared.archive.manifest.checks)


def without_stop_codons():
    rows = [list(row) for row in ROWS]
    for gene in GENES:
        last = [row for row in rows if row[2] == "CDS" and gene.name in row[8]][-1]
        column, step = (4, -3) if gene.strand == "+" else (3, 3)
        last[column] = str(int(last[column]) + step)
    return rows


ANNOTATIONS = {
    "no_exon_rows": [row for row in ROWS if row[2] != "exon"],
    "phase_inferred": changed(["CDS"], 7, lambda _: "."),
    "phase_corrected": changed(["CDS"], 7, lambda _: "1"),
    "strand_inferred": changed(EVERY_KIND, 6, lambda _: "?"),
    "stop_outside_cds": without_stop_codons(),
    "chromosome_renamed": changed(EVERY_KIND, 0, lambda name: {"Chr1": "1", "Chr2": "chr02"}.get(name, name)),
    "cds_without_parent": changed(["CDS"], 8, lambda _: "."),
    "missing_parent": [row for row in ROWS if row[2] == "CDS"],
    "repeated_rows": ROWS + ROWS,
    "unsorted_rows": random.Random(1).sample(ROWS, len(ROWS)),
    "fasta_section": [*ROWS, ["##FASTA"], [">Chr1"], ["ACGT"]],
    "title_line": [["Gene models"], ["seqid", "source", "type", "start", "end"], *ROWS],
    "reversed_coordinates": [[*row[:3], row[4], row[3], *row[5:]] if row[6] == "-" else row for row in ROWS],
}


@pytest.mark.parametrize("repair", ANNOTATIONS)
def test_a_flawed_annotation_gives_the_same_genes_and_its_repair_is_counted(tmp_path, repair):
    prepared = prepare(tmp_path, genome=CLEAN["genome"], annotation=table(ANNOTATIONS[repair]))
    assert (prepared.proteins, prepared.cds) == (PROTEINS, CDS)
    assert [(gene.chromosome, gene.strand, list(gene.cds)) for gene in prepared.genes] == [
        (gene.chromosome, gene.strand, gene.pieces) for gene in GENES
    ]
    assert f"| {counts(prepared)[repair]} |" in (tmp_path / "out" / "Xy.input_report.md").read_text()


def test_cds_rows_alone_are_grouped_by_their_own_ids(tmp_path):
    rows = [row for gene in GENES for row in gene.cds_rows(f"ID={gene.name}")]
    assert prepare(tmp_path, genome=CLEAN["genome"], annotation=table(rows)).proteins == PROTEINS


def test_the_longest_cds_represents_its_gene_when_rows_have_several_parents(tmp_path):
    gene = GENES[0]
    rows = [
        gene.row("gene", gene.span, "ID=g"),
        gene.row("mRNA", gene.span, "ID=short;Parent=g"),
        gene.row("mRNA", gene.span, "ID=long;Parent=g"),
        gene.cds_rows("Parent=short,long")[0],
        *gene.cds_rows("Parent=long")[1:],
    ]
    prepared = prepare(tmp_path, genome=CLEAN["genome"], annotation=table(rows))
    assert prepared.proteins == {"g": gene.protein}
    assert prepared.genes[0].transcript_id == "long"
    assert "short" in prepared.genes[0].aliases
    assert counts(prepared)["several_parents"] == counts(prepared)["other_isoforms"] == 1


@pytest.mark.parametrize("gene", GENES[:2], ids=["plus", "minus"])
def test_a_gene_that_starts_inside_a_codon_is_read_in_its_phase(tmp_path, gene):
    rows = gene.cds_rows("Parent=t")[1:]
    lost = gene.pieces[0 if gene.strand == "+" else -1]
    codons = -(-(lost[1] - lost[0] + 1) // 3)
    prepared = prepare(tmp_path, genome=CLEAN["genome"], annotation=table(rows))
    assert prepared.proteins == {"t": gene.protein[codons:]}
    assert prepared.cds == {"t": gene.cds[3 * codons :]}
    assert "partial" in prepared.genes[0].flags
    written = [line.split("\t") for line in (tmp_path / "out" / "Xy.genes.gff3").read_text().splitlines()]
    assert {(row[3], row[7]) for row in written if row[2:3] == ["CDS"]} == {(row[3], row[7]) for row in rows}


def with_bases(chromosome, start, bases):
    old = GENOME[chromosome]
    return fasta(GENOME | {chromosome: old[: start - 1] + bases + old[start - 1 + len(bases) :]})


def test_a_stop_inside_a_gene_becomes_x_and_is_flagged(tmp_path):
    gene = GENES[0]
    prepared = prepare(
        tmp_path, genome=with_bases("Chr1", gene.pieces[0][0] + 30, "TAA"), annotation=table(gene.rows())
    )
    assert prepared.proteins[gene.name] == gene.protein[:10] + "X" + gene.protein[11:]
    assert prepared.genes[0].flags == ("internal_stop",)


def test_organelle_genes_are_flagged_come_last_and_may_start_at_gtg(tmp_path):
    genome = with_bases("Chr1", GENES[0].pieces[0][0], "GTG").replace(">Chr1\n", ">ChrC\n")
    prepared = prepare(tmp_path, genome=genome, annotation=CLEAN["annotation"].replace("Chr1\t", "Pt\t"))
    assert prepared.proteins == PROTEINS
    assert [gene.flags for gene in prepared.genes] == [()] * 8 + [("organelle",)] * 4


def test_a_trans_spliced_gene_is_joined_in_the_order_of_its_rows(tmp_path):
    first, second = GENES[2], GENES[1]
    attributes = "Parent=t;exception=trans-splicing"
    head = first.row("CDS", (first.pieces[0][0], first.pieces[0][0] + 29), attributes, 0)
    prepared = prepare(tmp_path, genome=CLEAN["genome"], annotation=table([head, *second.cds_rows(attributes)]))
    assert prepared.proteins == {"t": first.protein[:10] + second.protein}


def test_an_id_that_is_used_for_several_genes_loses_none_of_them(tmp_path):
    prepared = prepare(tmp_path, genome=CLEAN["genome"], annotation=re.sub(r"Xy\d+", "g1", CLEAN["annotation"]))
    assert list(prepared.proteins.values()) == list(PROTEINS.values())
    assert "prepare.ids_repeated" in warnings(prepared)


def test_tairs_protein_rows_are_no_isoforms(tmp_path):
    gene = GENES[0]
    protein = gene.row("protein", gene.span, f"ID={gene.name}.1-Protein;Derives_from={gene.name}.1")
    rows = [*gene.rows()[:2], protein, *gene.cds_rows(f"Parent={gene.name}.1,{gene.name}.1-Protein;")]
    assert counts(prepare(tmp_path, genome=CLEAN["genome"], annotation=table(rows)))["isoforms"] == 1


def test_a_partial_genome_gives_its_own_genes_and_says_so(tmp_path):
    prepared = prepare(tmp_path, genome=fasta({"Chr2": GENOME["Chr2"]}), annotation=CLEAN["annotation"])
    assert list(prepared.proteins) == [gene.name for gene in GENES if gene.chromosome == "Chr2"]
    assert counts(prepared)["outside_genome"] == 8
    assert warnings(prepared) == ["prepare.partial_genome"]


def test_accessions_are_matched_and_labelled_by_the_chromosome_that_their_header_names(tmp_path):
    genome = {
        f"NC_00{9 - n}.1 Xylia examplis chromosome {name[3:]} sequence": GENOME[name] for n, name in enumerate(GENOME)
    }
    prepared = prepare(tmp_path, genome=fasta(genome), annotation=CLEAN["annotation"])
    assert prepared.proteins == PROTEINS
    assert [each.label for each in prepared.assembly.chromosomes] == ["Chr1", "Chr2", "Chr10"]
    assert prepared.assembly.species == "Xylia examplis"


def test_an_annotation_that_ends_in_its_genome_serves_as_both(tmp_path):
    both = f"##gff-version 3\n{CLEAN['annotation']}##FASTA\n{CLEAN['genome']}"
    assert prepare(tmp_path, genome=both, annotation=both).proteins == PROTEINS


def test_the_example_of_the_galaxy_tool_holds(tmp_path):
    prepared = prepare(tmp_path, **{name: TEST_DATA / file for name, file in STAGE.example.files.items()})
    assert all(text in prepared.archive.text(name) for name, text in STAGE.example.expect.items())


def test_memory_does_not_grow_with_a_chromosome_on_one_line(tmp_path):
    files = {"genome": tmp_path / "genome", "annotation": tmp_path / "annotation"}
    files["annotation"].write_text(CLEAN["annotation"])
    peaks = []
    for length in (1_000_000, 1_000_000, 21_000_000):
        files["genome"].write_text(fasta(GENOME | {"Chr1": GENOME["Chr1"] + "N" * length}))
        with zipfile.ZipFile(tmp_path / "archive", "w") as archive:
            tracemalloc.start()
            read_gene_set(files, archive, lambda _: None)
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
    assert peaks[2] < peaks[1] + 1_000_000


def test_cds_rows_that_lost_their_attributes_fail_a_check(tmp_path):
    rows = [row for gene in GENES for row in gene.cds_rows(".")]
    checks = prepare(tmp_path, genome=CLEAN["genome"], annotation=table(rows)).archive.manifest.checks
    assert [check.message.code for check in checks if not check.passed] == ["prepare.check.whole"]
