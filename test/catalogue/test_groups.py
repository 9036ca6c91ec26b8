import gzip

from omap.catalogue import find_family
from omap.catalogue.groups import checksum, scheme_of, schemes
from omap.core.model import Gene
from omap.core.taxa import Taxon
from omap.io.fasta import read_fasta
from support import reference, rows


def taxon(name, protein="MK", **fields):
    return Taxon(name=name, gene=Gene(gene_id=name, protein_id=name, **fields), protein=protein)


def proteome():
    records = read_fasta(reference("proteomes/arabidopsis_thaliana.faa.gz"))
    return {record.id.partition(".")[0]: record.sequence.rstrip("*") for record in records}


def test_every_scheme_is_of_a_known_family_and_lists_a_gene_once():
    for key, scheme in schemes().items():
        assert [find_family(name).key for name in (key, *scheme.also)] == [key, *scheme.also]
        assert (
            len({gene.locus for gene in scheme.genes})
            == len({gene.symbol for gene in scheme.genes})
            == len(scheme.genes)
        )
        assert len({gene.group for gene in scheme.genes}) > 1


def test_wrky_groups_are_tair_s():
    published = {row["gene_id"]: row["group"] for row in rows(reference("expected/arabidopsis_wrky_groups.tsv"))}
    assert {gene.locus: gene.group for gene in scheme_of("WRKY").genes} == published


def test_the_other_compared_groups_are_spelled_by_araport_s_symbols():
    lines = gzip.decompress(reference("proteomes/arabidopsis_thaliana.symbols.tsv.gz").read_bytes()).decode()
    symbols = {
        cells[1]: cells[2].upper().replace("-", "") for line in lines.splitlines() for cells in [line.split("\t")]
    }
    for key, scheme in schemes().items():
        for gene in scheme.genes if scheme.compared and key != "WRKY" else ():
            group = ("HSF" * (key == "HSF") + gene.group).upper().replace("-", "")
            assert group in symbols[gene.locus], gene


def test_listed_loci_are_members_by_planttfdb():
    listed = rows(reference("expected/arabidopsis_families.tsv"))
    for key, family in (("SPL", "SPL"), ("TCP", "TCP"), ("GRAS", "GRAS"), ("R2R3-MYB", "MYB")):
        assert {gene.locus for gene in scheme_of(key).genes} <= {r["gene_id"] for r in listed if r["family"] == family}


def test_arabidopsis_is_known_by_sequence_under_foreign_ids():
    proteins, scheme = proteome(), scheme_of("SPL")
    assert all(checksum(proteins[gene.locus]) == gene.checksum for own in schemes().values() for gene in own.genes)
    spl8 = taxon("NP_000001.1", proteins["AT1G02065"])
    assert scheme.recognise([spl8])[spl8].group == "III"
    assert not scheme.recognise([spl8, *(taxon(f"Aa{number}") for number in range(9))])


def test_a_locus_or_an_at_name_is_recognised_and_another_species_symbol_is_not():
    taxa = [
        taxon("At5g18830.2"),
        taxon("AtSPL9"),
        taxon("NP_1", aliases=("AT1G02065",)),
        taxon("g1", symbols=("SPL8",)),
    ]
    found = scheme_of("SPL").recognise(taxa)
    assert {leaf.name: gene.group for leaf, gene in found.items()} == {
        "At5g18830.2": "I",
        "AtSPL9": "VIII",
        "NP_1": "III",
    }
