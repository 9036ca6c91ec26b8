"""Against Fisher's exact test, a planted term, and the formats as their programs write them."""

import gzip

import pytest
from scipy.stats import fisher_exact

from omap.catalogue.references import members_of
from omap.core.errors import InputError
from omap.core.ids import IdIndex
from omap.core.model import Gene
from omap.engine.archive import Archive
from omap.io.head import Head
from omap.stages import get_stage
from omap.stages.function.inputs import holds_terms, read_annotation
from omap.stages.function.ontology import Ontology, broader_terms
from omap.stages.function.references import carried_terms
from omap.stages.function.result import Result
from omap.stages.function.words import TERM_WORDS
from omap.stages.prepare.result import Prepared
from support import TEST_DATA, rows
from support.figures import label_faults
from support.studies import codes, manifest, planted, study

PROTEINS = ("--proteins", TEST_DATA / "proteins.faa.gz")
INDEX = IdIndex(Gene(gene_id=f"Ab0{n}", protein_id=f"Ab0{n}.1") for n in (1, 2, 3))
BINDING, FLOWER, SHOOT, KINASE = "GO:0003677", "GO:0009908", "GO:0048367", "GO:0016301"


def gaf(synonym, term, qualifier="enables"):
    cells = ["DB", "locus:1", "SYM", qualifier, term, "PMID:1", "IC", KINASE, "F", "", f"x|{synonym}", "protein"]
    return "\t".join([*cells, "taxon:1", "20200101", "DB", "", ""]) + "\n"


def wide(*cells):
    return "\t".join([*cells[:2], *"-" * 9, *cells[2:]]) + "\n"


FORMATS = {
    "gaf": "!gaf-version: 2.2\n" + gaf("Ab01", BINDING) + gaf("Ab01", FLOWER) + gaf("Ab02", KINASE, "NOT|enables"),
    "eggnog": "## emapper-2.1\n" + wide("#query", "seed_ortholog") + wide("Ab01.1", "Ab02", f"{BINDING},{FLOWER}"),
    "interproscan": wide("Ab01.1", "md5", "IPR004333", f"{BINDING}(InterPro)|{FLOWER}(PANTHER)") + wide("Ab02.1", "m"),
    "long": f"My terms\r\n\r\ngene\tgo\r\nAb01\t{BINDING}\r\nab01.1\t{FLOWER.lower()}\r\n",
    "listed": f"Ab01\t{BINDING};{FLOWER}\n",
    "from R": f'"","term","gene"\n"1","{BINDING}","Ab01"\n"2","{FLOWER}","Ab01"\n',
}


@pytest.mark.parametrize("name", FORMATS)
def test_a_format_is_recognised_and_read(tmp_path, name):
    (path := tmp_path / "terms.gz").write_bytes(gzip.compress(FORMATS[name].encode()))
    assert holds_terms(Head.of(path))
    found = read_annotation(path, INDEX)
    assert (found.go, found.strangers, found.negated) == ({"Ab01": {BINDING, FLOWER}}, {}, int(name == "gaf"))


@pytest.mark.parametrize(("text", "code"), [(f"Zz1\t{BINDING}\n", "other_genes"), ("Ab01\tkinase\n", "no_terms")])
def test_a_table_of_no_use_is_refused(tmp_path, text, code):
    (path := tmp_path / "terms.tsv").write_text(text)
    with pytest.raises(InputError) as raised:
        read_annotation(path, INDEX)
    assert raised.value.code == f"function.{code}"


def test_the_domain_gives_terms_and_a_table_gives_a_test(tmp_path):
    assert study(tmp_path, "function", *PROTEINS) == 0
    found = {(row["term"], row["source"], row["restates_domain"]) for row in rows(tmp_path / "Ts.SPL.go_terms.tsv")}
    assert (BINDING, "domain:SBP", "yes") in found
    assert rows(tmp_path / "Ts.SPL.go_enrichment.tsv") == []

    members = [row["gene_id"] for row in planted().values()]
    others = [gene.gene_id for gene in Prepared(Archive(tmp_path / "Ts.prepare.zip")).genes]
    others = [gene for gene in others if gene not in members][:200]
    pairs = [(gene, BINDING) for gene in members + others[:20]] + [(gene, KINASE) for gene in others]
    pairs += [(gene, f"{FLOWER},ko04075") for gene in members[:4] + others[:2]] + [
        (g, "map00010") for g in members + others
    ]
    pairs += [("nobody", BINDING), (members[0], "GO:9999999")]
    (table := tmp_path / "go.tsv").write_text("".join(f"{gene}\t{term}\n" for gene, term in pairs))
    assert study(tmp_path, "function", *PROTEINS, "--go", table) == 0
    tested = {row["term"]: row for row in rows(tmp_path / "Ts.SPL.go_enrichment.tsv")}
    expected = pytest.approx(fisher_exact([[4, 2], [2, 198]], alternative="greater").pvalue, rel=1e-5)
    # A flower is a part of the shoot system.
    assert [float(tested[term]["p_value"]) for term in (FLOWER, SHOOT)] == [expected, expected]
    assert float(rows(tmp_path / "Ts.SPL.kegg_enrichment.tsv")[0]["p_value"]) == expected
    assert [tested[term]["restates_domain"] for term in (BINDING, FLOWER)] == ["yes", "no"]
    record = manifest(tmp_path, "function")
    assert codes(record.warnings) == ["warning.strangers", "warning.unknown"]
    assert [finding.message.values["term"] for finding in record.findings] == [FLOWER]

    result = Archive(tmp_path / "Ts.SPL.function.zip").result(Result)
    for figure in get_stage("function").figures:
        with (options := figure.options()).applied():
            assert label_faults(figure.drawn(result, options), least_size=5) == []


def test_a_process_is_carried_over_from_a_like_protein_and_not_from_a_like_domain(tmp_path):
    references, ontology = members_of("SPL"), Ontology()
    spl7 = next(one for one in references if one.locus == "AT5G18830")
    (table := tmp_path / "theirs.tsv").write_text(f"AT5G18830\t{FLOWER},{BINDING}\nAT1G99990\t{KINASE}\n")
    proteins = {"whole": spl7.protein[20:], "domain": spl7.core, "other": "MDEKQ" * 30}
    carried = carried_terms(table, proteins, references, ontology)
    found = {gene: {term.id for term in ontology.most_specific(one.terms)} for gene, one in carried.items()}
    assert found == {"whole": {FLOWER, BINDING}, "domain": {BINDING}}
    with pytest.raises(InputError, match="none of this family"):
        carried_terms(table, proteins, members_of("WRKY"), ontology)


def test_a_study_names_the_reference_of_a_carried_term(tmp_path):
    (table := tmp_path / "theirs.tsv").write_text("".join(f"{one.locus}\t{KINASE}\n" for one in members_of("SPL")))
    assert study(tmp_path, "function", *PROTEINS, "--reference-go", table) == 0
    found = {(row["term"], row["source"].partition(":")[0]) for row in rows(tmp_path / "Ts.SPL.go_terms.tsv")}
    assert {(KINASE, "reference"), (BINDING, "domain")} <= found


def test_the_terms_that_have_other_words_are_the_ontologys():
    assert [name for name in TERM_WORDS if not broader_terms(name)] == []
