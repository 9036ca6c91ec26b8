import csv
import json
import random
import runpy
from itertools import combinations_with_replacement
from pathlib import Path

import pytest

from omap.core.errors import InputError, ResourceError
from omap.interpret import interpret
from omap.interpret.alleles import TABLES_VARIABLE, allele_tables
from omap.interpret.guidelines import guidance_for
from omap.interpret.phenotypes import diplotype_of
from omap.interpret.result import Pharmacogene
from support import reference
from support.people import SITES, from_definitions, key_sites, pharmcat_table, vcf

GENES = ["CYP2C19", "CYP2C9", "VKORC1", "SLCO1B1", "DPYD", "TPMT", "NUDT15"]
CARRIER = {"rs4244285": "0/1", "rs12248560": "0/1", "rs1057910": "0/1", "rs9923231": "1/1", "rs4149056": "0/1"}
CARRIER |= {"rs3918290": "0/1", "rs1142345": "0/1", "rs116855232": "1/1"}
CARRIERS_CALLS = {
    "CYP2C19": ("*2/*17", "Intermediate Metabolizer"),
    "CYP2C9": ("*1/*3", "Intermediate Metabolizer"),
    "VKORC1": ("rs9923231 variant (T)/rs9923231 variant (T)", "-1639 AA"),
    "SLCO1B1": ("*1/*5", "Decreased Function"),
    "DPYD": ("Reference/c.1905+1G>A (*2A)", "Intermediate Metabolizer"),
    "TPMT": ("*1/*3C", "Intermediate Metabolizer"),
    "NUDT15": ("*3/*3", "Poor Metabolizer"),
}


@pytest.fixture(params=["core", "full"])
def tables(request, monkeypatch):
    if request.param == "full":
        monkeypatch.setenv(TABLES_VARIABLE, str(reference("pharmacogenomics")))
    return request.param


def calls(result):
    return {each.gene: (each.diplotype, each.phenotype) for each in result.pharmacogenes}


def gene(result, name):
    return next(each for each in result.pharmacogenes if each.gene == name)


@pytest.mark.parametrize("example", ["pharmcat_example1", "pharmcat_example2"])
def test_calls_agree_with_pharmcats(example, tables):
    rows = csv.reader(reference(f"variants/{example}.report.tsv").read_text().splitlines(), delimiter="\t")
    result = interpret(reference(f"variants/{example}.vcf.gz"))
    assert calls(result) == {row[0]: (row[1], row[2]) for row in rows if row[0] in GENES}
    assert {each.status for each in result.pharmacogenes} == {"called"}
    assert [gene(result, name).tables for name in ("DPYD", "TPMT")] == ["2025-11-05", "2025-11-05, 2026-07"]


@pytest.mark.parametrize("name", GENES[:5])
def test_every_pair_of_alleles_has_cpics_phenotype(name):
    rows = pharmcat_table(f"{name}.phenotypes")["diplotypes"]
    expected = {frozenset(row["diplotypekey"]): row["generesult"] for row in rows}
    core = next(each for each in allele_tables().genes if each.name == name)
    for first, second in combinations_with_replacement(core.alleles, 2):
        listed = expected.get(frozenset({first.name, second.name}))
        assert listed or "unknown" in (first.function, second.function)
        assert listed in (None, diplotype_of(core, first, second).phenotype)


def test_the_built_in_alleles_are_what_the_script_draws():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts/draw_alleles.py"))
    assert script["drawn"](reference("pharmacogenomics")) == (script["DATA"] / "alleles.yml").read_text()


def test_each_genes_exons_add_up_to_its_protein():
    residues = dict(zip(GENES, (490, 490, 163, 691, 1025, 245, 164), strict=True))
    lengths = {each.name: sum(end - start + 1 for start, end in each.coding) for each in allele_tables().genes}
    assert lengths == {name: 3 * (count + 1) for name, count in residues.items()}


@pytest.mark.parametrize("name", ["TPMT", "NUDT15"])
def test_two_copies_of_each_thiopurine_allele_have_its_newest_function(read, name, tables):
    table = pharmcat_table(f"{name}.alleles")
    rows = csv.reader(
        reference("pharmacogenomics/thiopurine_functions_2026-07.tsv").read_text().splitlines(), "excel-tab"
    )
    functions = {allele: function.split()[0] for symbol, allele, function in rows if symbol == name}
    expected = {"No": "Poor Metabolizer", "Decreased": "Intermediate Metabolizer", "Normal": "Normal Metabolizer"}
    for allele in {each["name"] for each in table["namedAlleles"]} & set(functions):
        called = gene(read(vcf(*from_definitions(table, allele, allele))), name)
        assert called.phenotype == expected.get(functions[allele], "Indeterminate"), allele


def test_a_cell_may_allow_either_of_two_alleles(read, monkeypatch, tmp_path):
    table = pharmcat_table("NUDT15.alleles")
    third = next(each for each in table["namedAlleles"] if each["name"] == "*3")
    third["alleles"][2] = "GAGTCG(3) or AGGAGTCGGAGTC"
    records = from_definitions(table, "*2", "*2")
    table["namedAlleles"] = [each for each in table["namedAlleles"] if each["name"] != "*2"]
    (tmp_path / "NUDT15.alleles.json").write_text(json.dumps(table))
    (tmp_path / "NUDT15.json").write_text(json.dumps(pharmcat_table("NUDT15.phenotypes")))
    monkeypatch.setenv(TABLES_VARIABLE, str(tmp_path))
    assert calls(read(vcf(*records)))["NUDT15"] == ("*3/*3", "Poor Metabolizer")


@pytest.mark.parametrize("name", GENES)
def test_phased_pairs_built_from_the_definitions_are_found_again(read, name, tables):
    table, chance = pharmcat_table(f"{name}.alleles"), random.Random(name)
    known = next(each for each in allele_tables().genes if each.name == name)
    defined = {each["name"] for each in table["namedAlleles"]}
    # DPYD's variants of normal function are not named.
    names = [a.name for a in known.alleles if a.name in defined and (name != "DPYD" or a.function != "normal")]
    for first in names:
        pair = (first, chance.choice(names))
        called = gene(read(vcf(*from_definitions(table, *pair, separator="|"))), name)
        assert (sorted(called.diplotype.split("/")), called.alternatives) == (sorted(pair), [])


@pytest.mark.parametrize(
    ("name", "pair", "phenotype", "others"),
    [
        ("CYP2C19", "*2/*17", "Intermediate Metabolizer", []),
        ("CYP2C19", "*2/*3", "Poor Metabolizer", []),
        ("CYP2C19", "*1/*17", "Rapid Metabolizer", []),
        ("CYP2C9", "*2/*3", "Poor Metabolizer", []),
        ("TPMT", "*1/*3A", "Intermediate Metabolizer", [("*3B/*3C", "Poor Metabolizer")]),
        ("TPMT", "*3A/*3A", "Poor Metabolizer", []),
        ("NUDT15", "*1/*2", "Intermediate Metabolizer", [("*3/*6", "Poor Metabolizer")]),
        ("SLCO1B1", "*1/*15", "Decreased Function", [("*5/*37", "Decreased Function")]),
    ],
)
def test_unphased_heterozygotes_are_called_and_their_ambiguity_is_said(read, tables, name, pair, phenotype, others):
    called = gene(read(vcf(*from_definitions(pharmcat_table(f"{name}.alleles"), *pair.split("/")))), name)
    assert (called.diplotype, called.phenotype) == (pair, phenotype)
    assert [(each.diplotype, each.phenotype) for each in called.alternatives] == others
    assert any("phase is ambiguous" in note.en for note in called.notes) == bool(others)


def test_phase_holds_only_within_a_phase_set(read):
    def tpmt(second_set):
        records = ["6 18130687 . T C . . . GT:PS 0|1:7", f"6 18138997 . C T . . . GT:PS 1|0:{second_set}"]
        return gene(read(vcf(*records, "6 18143724 . C G . . . GT 0/0")), "TPMT")

    assert (tpmt(7).diplotype, tpmt(7).alternatives) == ("*3B/*3C", [])
    assert (tpmt(8).diplotype, len(tpmt(8).alternatives)) == ("*1/*3A", 1)


def test_two_dpyd_variants_count_as_on_different_chromosomes_unless_phased(read):
    unphased = gene(read(vcf(*key_sites(rs3918290="0/1", rs67376798="0/1"))), "DPYD")
    assert (unphased.activity_score, unphased.alternatives[0].activity_score) == (0.5, 1.0)
    assert gene(read(vcf(*key_sites(rs3918290="0|1", rs67376798="0|1"))), "DPYD").activity_score == 1.0


def test_hapb3s_tag_counts_only_where_its_cause_is_untested(read):
    tagged = key_sites(rs56038477="0/1")
    assert gene(read(vcf(*tagged)), "DPYD").activity_score == 1.5
    assert gene(read(vcf(*tagged, "chr1 97579893 . G C . . . GT 0/0")), "DPYD").activity_score == 2


@pytest.mark.parametrize("build", ["GRCh37", "GRCh38"])
@pytest.mark.parametrize("is_stated", [True, False])
def test_both_builds_give_the_same_calls(read, tables, build, is_stated):
    result = read(vcf(*key_sites(build, **CARRIER), meta=[f"##reference={build}"] * is_stated))
    assert (result.build, calls(result)) == (build, CARRIERS_CALLS)
    assert "*4" in gene(result, "CYP2C19").untested_alleles


@pytest.mark.parametrize("meta", ["##reference=GRCh38", "##contig=<ID=1,length=30427671>"])
def test_nothing_is_called_on_the_wrong_genome(read, meta):
    result = read(vcf(*key_sites("GRCh37", **CARRIER), meta=[meta]))
    assert (result.build, set(calls(result).values()), result.guidance) == (None, {(None, None)}, [])
    with pytest.raises(InputError, match="given as GRCh37"):
        read(vcf(meta=[meta]), build="GRCh37")


def test_one_nameless_record_does_not_settle_the_build(read):
    assert read(vcf("16 31096368 . C T . . . GT 0/1", meta=[])).build is None
    assert read(vcf("16 31096368 rs9923231 C T . . . GT 0/1", meta=[])).build == "GRCh38"


def test_grch37s_own_reference_base_is_star_1(read):
    block = "10 96500000 . A <NON_REF> . . END=96650000 GT:DP:GQ 0/0:30:60"
    assert calls(read(vcf(block, meta=["##reference=hs37d5"])))["CYP2C19"][0] == "*1/*1"
    assert calls(read(vcf(block.replace(" 965", " 947").replace("=9665", "=9490"))))["CYP2C19"][0] == "*38/*38"


@pytest.mark.parametrize(
    "record",
    [
        None,
        "chr10 94781859 . G A . . . GT ./.",
        "chr10 94781859 . G A . . . GT 0/.",
        "chr10 94781859 . G A . LowQual . GT 0/0",
        "chr10 94781859 . G T . . . GT 0/1",
        "chr10 94781859 . C A . . . GT 0/0",
        "chr10 94781857 . CCGG C . . . GT 0/1",
        "chr10 94781857 . CCGG C . . . GT 0/0",
        "chr10 94781800 . G <NON_REF> . . END=94781900 GT:DP:GQ 0/0:0:0",
    ],
)
def test_a_key_site_without_a_sound_call_is_never_normal(read, record):
    result = read(vcf(*key_sites(rs4244285=None), *filter(None, [record])))
    assert calls(result)["CYP2C19"] in ((None, None), (None, "Indeterminate"))
    assert "rs4244285" in gene(result, "CYP2C19").missing_sites
    assert calls(result)["TPMT"] == ("*1/*1", "Normal Metabolizer")
    assert not any("clopidogrel" in each.drugs and each.text.code != "cpic.none" for each in result.guidance)


def test_a_file_of_variants_alone_shows_what_it_holds_and_assumes_no_more(read):
    result = read(vcf("1 97450058 . C T . . . GT 0/1", "10 94781859 . G A . . . GT 1/1"))
    assert calls(result) == dict.fromkeys(GENES, (None, None)) | {
        "CYP2C19": ("*2/*2", "Poor Metabolizer"),
        "DPYD": (None, "At most Intermediate Metabolizer"),
    }
    assert "*2A) (no function)" in gene(result, "DPYD").notes[1].en


@pytest.mark.parametrize(
    "records",
    [
        ["13 48037782 . A AGGAGTC . . . GT 0/1"],
        ["13 48037782 . AGGAGTC A . . . GT 0/0", "13 48037782 . A AGGAGTC . . . GT 0/1"],
        ["13 48037782 . AGGAGTC AGGAGTCGGAGTC,<NON_REF> . . . GT 0/1"],
    ],
)
def test_an_indel_is_known_however_it_is_written(read, records):
    assert calls(read(vcf(*key_sites(rs116855232="0/1"), *records)))["NUDT15"][0] == "*1/*2"


def consumer_rows():
    for name, (chromosome, position, _, ref, alt) in SITES.items():
        yield name, chromosome, position, [(ref, alt)[int(n)] for n in CARRIER.get(name, "0/0").split("/")]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("# rsid\tchromosome\tposition\tgenotype", "{}\t{}\t{}\t{}{}"),
        ("rsid\tchromosome\tposition\tallele1\tallele2", "{}\t{}\t{}\t{}\t{}"),
        ("RSID,CHROMOSOME,POSITION,RESULT", '"{}","{}","{}","{}{}"'),
    ],
)
def test_consumer_genotypes_give_the_same_calls(read, header, row):
    result = read("\r\n".join([header, *(row.format(*first, *bases) for *first, bases in consumer_rows())]))
    assert (result.kind, result.build, calls(result)) == ("genotypes", "GRCh37", CARRIERS_CALLS)
    assert result.counts[0].significance is None


@pytest.mark.parametrize("letters", ["--", "CC"])
def test_a_chips_failed_or_reversed_call_is_unknown(read, letters):
    rows = (f"{n}\t{c}\t{p}\t{letters if n == 'rs4986893' else ''.join(bases)}" for n, c, p, bases in consumer_rows())
    assert calls(read("\n".join(rows)))["CYP2C19"] == (None, "At most Intermediate Metabolizer")


def test_a_faulty_first_row_is_not_taken_for_a_heading(read):
    rows = [f"{name}\t{c}\t{position}\t{''.join(bases)}" for name, c, position, bases in consumer_rows()]
    with pytest.raises(InputError, match="Line 1 of"):
        read("\n".join([rows[0].replace("\t10\t", "\t#N/A\t"), *rows[1:]]))


def test_consumer_genotypes_are_looked_up_in_clinvar(read):
    records = ["1 97915614 1 C T . . CLNSIG=Pathogenic", "1 97981343 2 A C . . CLNSIG=Pathogenic"]
    archive = vcf(*records, samples="", meta=["##source=ClinVar", "##reference=GRCh37"])
    text = "\n".join(f"{name}\t{c}\t{position}\t{''.join(bases)}" for name, c, position, bases in consumer_rows())
    assert [(each.id, each.zygosity) for each in read(text, clinvar=archive).variants] == [
        ("rs3918290", "heterozygous")
    ]


def advice(drug, **phenotypes):
    found = guidance_for([Pharmacogene(gene=name, phenotype=phenotype) for name, phenotype in phenotypes.items()])
    return next((each for each in found if drug in each.drugs), None)


def test_guidance_avoids_a_drug_wherever_cpics_2022_table_does():
    """The serotonin reuptake inhibitors' guideline has been rewritten since."""
    compared = 0
    for drug in pharmcat_table("cpic_recommendations"):
        for row in drug.get("recommendations") or ():
            stated = {name: each for name, each in row["phenotypes"].items() if each != "No Result"}
            ours = advice(drug["drugname"], **stated)
            is_comparable = ours and set(stated) <= set(ours.phenotypes) and "serotonin" not in ours.guideline
            if not is_comparable or row["population"].strip() in ("pediatrics", "NVI", "CVI non-ACS non-PCI"):
                continue
            theirs, compared = row["drugrecommendation"].lower(), compared + 1
            if theirs.startswith(("avoid", "choose an alternative", "prescribe an alternative")):
                assert any(word in ours.text.en for word in ("avoid", "choose an")), (drug["drugname"], stated)
            if any(
                words in theirs
                for words in ("reduce", "reduction", "prescribe ≤", "increase starting", "initiate dose at")
            ):
                assert ours.differs or "start with normal" in theirs, (drug["drugname"], stated)
            elif theirs.startswith(("no recommendation", "initiate therapy with recommended", "if considering")):
                assert not ours.differs, (drug["drugname"], stated)
    assert compared > 200


def test_a_normal_tpmt_alone_does_not_clear_thiopurines():
    assert "cannot be taken as normal" in advice("azathioprine", TPMT="Normal Metabolizer").text.en
    assert "drastically" in advice("azathioprine", TPMT="Normal Metabolizer", NUDT15="Poor Metabolizer").text.en
    assert "20–50%" in advice("thioguanine", TPMT="Intermediate Metabolizer", NUDT15="Intermediate Metabolizer").text.en


def test_a_folder_without_tables_is_refused(read, monkeypatch, tmp_path):
    monkeypatch.setenv(TABLES_VARIABLE, str(tmp_path))
    with pytest.raises(ResourceError, match=TABLES_VARIABLE):
        read(vcf())
