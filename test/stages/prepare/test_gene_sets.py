"""Which models and proteins are one gene, against planted genes."""

import random
import re

import pytest

from omap.core.errors import InputError
from omap.io import fasta as fasta_format
from omap.io.genes import genome as genome_format
from omap.stages.prepare.gene_files import read_gene_set
from support.gene_models import CODONS, fasta, table
from support.preparing import CLEAN, EVERY_KIND, GENES, GENOME, PROTEINS, ROWS, changed, counts, prepare, warnings


def proteins(folder, rows):
    return list(prepare(folder, genome=CLEAN["genome"], annotation=table(rows)).proteins.values())


@pytest.mark.parametrize("kind", ["prediction", "model", "mRNA"])
def test_the_parent_of_a_cds_is_a_transcript_whatever_its_type(tmp_path, kind):
    rows = [gene.row("gene", gene.span, f"ID={gene.name}") for gene in GENES]
    for gene in GENES:
        for name in (f"a{gene.name}_R0", f"b{gene.name}_R0"):
            rows += [gene.row(kind, gene.span, f"ID={name};Parent={gene.name}"), *gene.cds_rows(f"Parent={name}")]
    prepared = prepare(tmp_path, genome=CLEAN["genome"], annotation=table(rows))
    assert (prepared.proteins, warnings(prepared)) == (PROTEINS, [])


@pytest.mark.parametrize("copy", [1, 2], ids=["next and turned", "beyond a gene"])
@pytest.mark.parametrize("kinds", [("gene", "transcript"), ("transcript",), ()])
def test_copies_under_one_id_stay_genes(tmp_path, copy, kinds):
    rows = []
    for number, gene in enumerate(GENES):
        name = GENES[0 if number == copy else number].name
        attributes = f'gene_id "{name}"; transcript_id "{name}.1";'
        rows += [*(gene.row(kind, gene.span, attributes) for kind in kinds), *gene.cds_rows(attributes)]
    assert proteins(tmp_path, rows) == list(PROTEINS.values())


def test_models_of_one_locus_are_one_gene(tmp_path):
    extra = [row for gene in GENES[:2] for row in gene.cds_rows(f"Parent=hit{gene.name}")[:2]]
    prepared = prepare(tmp_path, genome=CLEAN["genome"], annotation=table([*extra, *ROWS]))
    assert (prepared.proteins, warnings(prepared)) == (PROTEINS, ["prepare.same_locus"])
    assert f"hit{GENES[0].name}" in prepared.genes[0].aliases


@pytest.mark.parametrize("ids", ["ID={gene};", "ID={gene}_{row};", ""])
@pytest.mark.parametrize("first", [0, 1], ids=["plus", "minus"])
def test_of_two_coding_sequences_under_one_mrna_the_longer_is_kept(tmp_path, ids, first):
    short, long = GENES[first], GENES[first + 2]
    rows = [short.row("mRNA", (short.span[0], long.span[1]), "ID=t")]
    for gene in (short, long):
        rows += [[*row[:8], ids.format(gene=gene.name, row=row[3]) + "Parent=t"] for row in gene.cds_rows("")]
    assert proteins(tmp_path, rows) == [long.protein]


@pytest.mark.parametrize("gene", GENES[:2], ids=["plus", "minus"])
@pytest.mark.parametrize("shifts", [(0, -30), (7, 0), (-20, 21), (-80, 80)])
@pytest.mark.parametrize("genome", [True, False])
def test_overlapping_cds_rows_are_not_joined(tmp_path, gene, shifts, genome):
    start, end = gene.pieces[1]
    rows = [*gene.rows(), gene.row("CDS", (start + shifts[0], end + shifts[1]), f"Parent={gene.name}.1")]
    files = {"genome": CLEAN["genome"]} if genome else {"proteins": fasta({f"{gene.name}.1": gene.protein})}
    prepared = prepare(tmp_path, annotation=table(rows), **files)
    assert (list(prepared.genes[0].cds), prepared.proteins) == (gene.pieces, {gene.name: gene.protein})


@pytest.mark.parametrize(
    ("header", "seqid"),
    [
        ("{} Some plant, chromosome sequence", "{} Some plant, chromosome sequence"),
        ("{}", "{} len=9"),
        ("gi|{}", "{}"),
        ("gi|7|ref|{}| plant", "{}"),
        ("{}", "gi|7|gb|{}|"),
        ("gnl|Lab|{}", "{}"),
    ],
)
def test_a_sequence_is_found_under_its_header_or_a_databases_tags(tmp_path, header, seqid):
    genome = fasta({header.format(name): bases for name, bases in GENOME.items()})
    assert prepare(tmp_path, genome=genome, annotation=table(changed(EVERY_KIND, 0, seqid.format))).proteins == PROTEINS


def substituted(protein, count, seed):
    chance, residues = random.Random(seed), list(protein)
    for place in range(15, len(protein) - 12, (len(protein) - 27) // count)[:count]:
        residues[place] = chance.choice(sorted(set(CODONS) - {residues[place]}))
    return "".join(residues)


@pytest.mark.parametrize("label", ["[gene=SPL]", "locus=Chr1", "locus=scaffold_1024", "OS=Some plant GN=SPL"])
def test_a_shared_label_joins_isoforms_and_not_paralogues(tmp_path, label):
    protein = GENES[0].protein + GENES[1].protein
    isoforms = [protein, protein[:60] + protein[90:], protein[:150] + "WWHHCCWW"]
    others = [substituted(protein, 4, 1), substituted(protein, 40, 2), GENES[2].protein]
    records = {f"P{letter} {label}": text for letter, text in zip("abcdef", [*isoforms, *others], strict=True)}
    prepared = prepare(tmp_path, proteins=fasta(records))
    assert list(prepared.proteins.values()) == [protein, *others]
    assert (counts(prepared)["other_isoforms"], warnings(prepared)) == (2, ["prepare.label_shared"])


def test_identical_proteins_from_two_places_of_one_record_stay_two_genes(tmp_path):
    places = {"A": "1..300", "B": "complement(5001..5300)", "C": "join(1..90,121..300)"}
    records = {f"lcl|CP1.1_prot_{n}_1 [gene=SPL13] [location={at}]": GENES[0].protein for n, at in places.items()}
    assert [gene.protein_id for gene in prepare(tmp_path, proteins=fasta(records)).genes] == ["A", "B"]


def test_uniprots_gene_name_groups_isoforms(tmp_path):
    records = {f"tr|A{n}|A{n}_PLANT x OS=Some plant GN={GENES[n // 2].name} PE=4": GENES[n].protein for n in range(4)}
    assert list(prepare(tmp_path, proteins=fasta(records)).proteins) == [gene.name for gene in GENES[:2]]


@pytest.mark.parametrize("form", ['Xy"{}', 'Xy{}"', "Xy{}'", 'Xy"{}"b'])
def test_quotes_in_an_id_are_kept(tmp_path, form):
    def quoted(text):
        return re.sub(r"Xy(\d+)", lambda found: form.format(found[1]), text)

    expected = {quoted(name): protein for name, protein in PROTEINS.items()}
    gtf = [row for gene in GENES for row in gene.cds_rows(f'gene_id "{gene.name}"; transcript_id "{gene.name}";')]
    for annotation in (CLEAN["annotation"], table(gtf)):
        assert prepare(tmp_path, genome=CLEAN["genome"], annotation=quoted(annotation)).proteins == expected
    assert prepare(tmp_path, proteins=fasta(expected)).proteins == expected


@pytest.mark.parametrize(("name", "code"), [("genome", "genome_too_large"), ("proteins", "too_many_sequences")])
def test_too_many_records_are_refused_before_they_are_read(tmp_path, monkeypatch, name, code):
    for module, limit in ((genome_format, "MAX_SEQUENCES"), (fasta_format, "MAX_RECORDS")):
        monkeypatch.setattr(module, "MANY_RECORDS", 10)
        monkeypatch.setattr(module, limit, 100)
    # Reading would stop at the bad letter, long before the limit.
    sequence = "ACGT" * 9 if name == "genome" else GENES[0].protein
    files = {"annotation": tmp_path / "annotation", name: tmp_path / name}
    files["annotation"].write_text(CLEAN["annotation"])
    files[name].write_text(fasta({f"s{n}": sequence + "!" * (n == 50) for n in range(101)}))
    with pytest.raises(InputError) as refusal:
        read_gene_set(files, None, lambda _: None)
    assert refusal.value.code == f"formats.{code}"
