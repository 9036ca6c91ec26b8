"""A normal phenotype needs evidence, and a risk allele that was seen is never silent."""

import pytest

from omap.interpret.questions import answer_about
from support.people import key_sites, vcf

AT_MOST = "At most Intermediate Metabolizer"
BAD_CALLS = ["FT LowGQ", "GQ 18", "RGQ 0", "GQX 3", "AD 0,0", "DP 2", "LAD 1,1"]


def phenotype(result, name):
    return next(each.phenotype for each in result.pharmacogenes if each.gene == name)


def warning(result, drug):
    return next((each for each in result.guidance if drug in each.drugs and each.differs), None)


def marked(field):
    key, value = field.split()
    return f". . . GT:{key} {{}}:{value}"


@pytest.mark.parametrize(
    "call",
    [
        *(marked(each).format("0/1") for each in BAD_CALLS),
        ". . . GT ./1",
        ". . . GT 1",
        ". q10 . GT 1/1",
        ". . DP=1 GT 0/1",
    ],
)
def test_an_allele_in_an_unsure_call_gives_the_best_case_with_its_warning(read, call):
    result = read(vcf(*key_sites(), f"chr1 97740410 . GATGA G {call}"))
    assert phenotype(result, "DPYD") == AT_MOST
    assert warning(result, "capecitabine").text.code == "cpic.dpyd_intermediate"
    assert "avoid fluorouracil" in answer_about(result, "capecitabine?", "en")


@pytest.mark.parametrize("call", [*(marked(each).format("0/0") for each in BAD_CALLS), ". . DP=0 GT 0/0"])
def test_a_bad_reference_call_is_no_evidence(read, call):
    assert phenotype(read(vcf(*key_sites(rs116855232=None), f"chr13 48045719 . C T {call}")), "NUDT15") is None


@pytest.mark.parametrize("field", BAD_CALLS)
def test_a_pathogenic_allele_in_a_bad_call_is_marked(read, field):
    key, value = field.split()
    result = read(vcf(f"1 5 . A C . PASS CLNSIG=Pathogenic GT:{key} 0/1:{value} 0/1:.", samples="a b"))
    assert {each.sample: each.filters for each in result.variants} == {"a": [f"{key}={value}"], "b": []}
    assert [each.significance for each in result.counts] == [{}, {"pathogenic": 1}]


def test_a_good_call_is_not_marked(read):
    record = "1 5 . A C . PASS DP=30 GT:FT:GQ:AD:DP 1/1:PASS:99:0,30:30"
    assert read(vcf(record)).variants[0].filters == []


def test_alleles_that_fit_no_pair_still_warn(read):
    result = read(vcf(*key_sites(rs1142345="1/1", rs1800460="1/1", rs1800462="0/1")))
    assert phenotype(result, "TPMT") == "Poor Metabolizer"
    assert warning(result, "azathioprine").text.code == "cpic.thiopurine_poor"


def test_one_warfarin_gene_is_enough_for_a_warning(read):
    assert warning(read(vcf("10 94981296 . A C . . . GT 0/1")), "warfarin").text.code == "cpic.warfarin_sensitive"


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        ("6 18143650 . G A . . ANN=A|stop_gained|HIGH|TPMT GT 0/1", "Indeterminate"),
        ("6 18143650 . G A . . ANN=A|synonymous_variant|LOW|TPMT GT 0/1", "Normal Metabolizer"),
        ("6 18143650 . G A . . ANN=A|stop_gained|HIGH|TPMT GT 0/0", "Normal Metabolizer"),
        ("6 18143650 . G A . . . GT 0/1", "Indeterminate"),
        ("6 18143650 . GA G . . . GT 0/1", "Indeterminate"),
        ("6 18138983 rs2842934 G A . . . GT 1/1", "Normal Metabolizer"),
        ("6 18141000 . G A . . . GT 1/1", "Normal Metabolizer"),
        ("6 18133847 . C A . . . GT 0/1", "Indeterminate"),
        ("6 18130762 . C T . . . GT 0/1", "Normal Metabolizer"),
        ("6 18120000 . A <DEL> . . SVLEN=40000 GT 1/1", "Poor Metabolizer"),
        ("6 18120000 . A <DEL> . . SVLEN=-40000 GT 0/1", "Indeterminate"),
        ("6 18147000 . A <DEL> . . END=18148000 GT ./.", "Indeterminate"),
        ("6 18120000 . A <CNV> . . END=18160000 GT:CN ./.:0", "Poor Metabolizer"),
        ("6 18120000 . A <DEL> . . SVLEN=40000 GT 0/0", "Normal Metabolizer"),
        ("6 18140000 . A <DEL> . . SVLEN=500 GT 1/1", "Normal Metabolizer"),
    ],
)
def test_another_change_of_the_protein_is_never_normal(read, record, expected):
    result = read(vcf(*key_sites(), record))
    assert phenotype(result, "TPMT") == expected
    assert bool(warning(result, "azathioprine")) == ("<" in record and expected != "Normal Metabolizer")


def test_an_indel_is_known_further_along_its_repeat(read):
    assert phenotype(read(vcf(*key_sites(), "13 48037794 . C CGGAGTC . . . GT 1/1")), "NUDT15") == "Poor Metabolizer"


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("GT |0|1", "GT |1|0", "Poor Metabolizer"),
        ("GT /0/1", "GT /1/0", "Intermediate Metabolizer"),
        ("GT:PSL |0|1:a,a", "GT:PSL |1|0:a,a", "Poor Metabolizer"),
        ("GT:PSL |0|1:a,a", "GT:PSL |1|0:b,b", "Intermediate Metabolizer"),
        ("GT:PSL |1/0:a,.", "GT:PSL 1|0:.,a", "Poor Metabolizer"),
    ],
)
def test_phase_is_read_as_vcf_4_4_gives_it(read, first, second, expected):
    records = [f"6 18130687 . T C . . . {first}", f"6 18138997 . C T . . . {second}", "6 18143724 . C G . . . GT 0/0"]
    assert phenotype(read(vcf(*records)), "TPMT") == expected


def test_each_samples_reference_block_has_its_own_length(read):
    result = read(vcf("13 48037000 . A <*> . . . GT:LEN 0/0:10000 0/0:100", samples="a b"))
    assert [each.phenotype for each in result.pharmacogenes if each.gene == "NUDT15"] == ["Normal Metabolizer", None]
    assert result.kind == "gvcf"


def archive(*records, build="GRCh38"):
    return vcf(*records, samples="", meta=["##source=ClinVar", f"##reference={build}"])


@pytest.mark.parametrize(
    ("known", "record", "expected", "missed"),
    [
        ("GA G . . ", "101 . AA A", "pathogenic", 0),
        ("GCT G . . ", "102 . TCT T", "pathogenic", 0),
        ("G GCT . . ", "101 . C CTC", "pathogenic", 0),
        ("GA G . . CLNHGVS=NC_000007.14:g.108del;", "107 . AA A", "pathogenic", 0),
        ("G GA . . CLNHGVS=NC_000007.14:g.108dup;", "108 . A AA", "pathogenic", 0),
        ("GA G . . CLNHGVS=NC_000007.14:g.103del;", "107 . AA A", None, 1),
        ("GA G . . ", "107 . AA A", None, 1),
        ("GA G . . ", "107 . CA C", None, 0),
        ("G A . . ", "99 . CG TA", "pathogenic", 0),
        ("G A . . ", "99 . CG TT", None, 0),
        ("G A . . ", "99 . C <DEL>", None, 1),
    ],
)
def test_clinvar_matches_what_it_can_and_counts_the_rest(read, known, record, expected, missed):
    result = read(vcf(f"7 {record} . . . GT 0/1"), clinvar=archive(f"7 100 1 {known}CLNSIG=Pathogenic"))
    assert (result.variants[0].significance, result.counts[0].not_looked_up) == (expected, missed)
    assert ("could not be looked up" in answer_about(result, "pathogenic?", "en")) == bool(missed)


@pytest.mark.parametrize(("length", "positions"), [(16571, [1557, 3244]), (16569, [1555, 3243])])
def test_hg19s_mitochondrion_is_moved_onto_clinvars(read, length, positions):
    known = archive("MT 1555 1 A G . . CLNSIG=Pathogenic", "MT 3243 2 A G . . CLNSIG=Pathogenic", build="GRCh37")
    records = [f"chrM {position} . A G . . . GT 1" for position in (1555, 1557, 3243, 3244)]
    result = read(vcf(*records, meta=["##reference=hg19", f"##contig=<ID=chrM,length={length}>"]), clinvar=known)
    assert [each.position for each in result.variants if each.significance] == positions


def test_a_chips_indels_and_numbered_chromosomes_are_looked_up(read):
    sites = [
        "7 100 1 ATCT A . . RS=11;",
        "7 500 2 A AC . . ",
        "7 900 3 AT A . . RS=13;",
        "MT 1555 4 A G . . ",
        "X 9 5 C T . . ",
    ]
    rows = ["rs11 7 102 D I", "i12 7 500 D I", "rs13 7 900 I I", "rs14 26 1555 G G", "rs15 25 9 C T", "rs16 7 2000 D I"]
    result = read("\n".join(rows), clinvar=archive(*(f"{each}CLNSIG=Pathogenic" for each in sites), build="GRCh37"))
    assert ({each.id for each in result.variants}, result.counts[0].not_looked_up) == (
        {"rs11", "i12", "rs14", "rs15"},
        1,
    )


@pytest.mark.parametrize("is_joined", [True, False])
def test_a_conflicts_submissions_and_a_tumours_classes_are_shown(read, is_joined):
    sites = [
        "7 1 . A C . . CLNSIG=Conflicting_classifications_of_pathogenicity;CLNSIGCONF=Pathogenic(9)|Benign(1)",
        "7 2 . A C . . ONC=Likely_oncogenic",
        "7 3 . A C . . SCI=Tier_I_-_Strong",
    ]
    own = [f"{each.rpartition(' ')[0]} . GT 0/1" if is_joined else f"{each} GT 0/1" for each in sites]
    result = read(vcf(*own), clinvar=archive(*sites) if is_joined else None)
    assert [(each.submissions, each.oncogenicity, each.somatic_impact) for each in result.variants] == [
        ("Pathogenic(9); Benign(1)", None, None),
        (None, "Likely oncogenic", None),
        (None, None, "Tier I - Strong"),
    ]
    text = answer_about(result, "Any pathogenic variants?", "en")
    assert ("Likely oncogenic" in text, "No variant" in text) == (True, False)
