import gzip
import random
import subprocess
from collections import Counter

import pytest

from omap.core.errors import InputError
from omap.interpret import interpret, tally
from omap.interpret import vcf as vcf_reader
from omap.interpret.annotations import significance_of, stars_of
from support import program, reference
from support.people import REVIEWED, person, vcf

ARCHIVE = ("##source=ClinVar", "##reference=GRCh38")


def bcftools(*arguments, given=None):
    command = [program("bcftools"), *map(str, arguments)]
    return subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout.splitlines()


def test_clinvar_classes_agree_with_bcftools():
    path = reference("variants/clinvar.vcf.gz")
    expected = Counter(bcftools("query", "-f", r"%POS %CLNSIG %CLNREVSTAT\n", path))
    result = interpret(path)
    found = (
        f"{v.position} {v.classification.replace(' ', '_')} {v.review_status.replace(' ', '_')}"
        for v in result.variants
    )
    assert Counter(found) == expected
    assert result.counts[0].significance["pathogenic"] == sum(" Pathogenic " in line for line in expected) == 5
    assert [each.significance for each in result.variants[:6]] == ["pathogenic"] * 5 + ["likely_pathogenic"]


def test_each_alleles_worst_impact_agrees_with_bcftools_split_vep():
    path, order = reference("variants/vep_csq.vcf.gz"), ["HIGH", "MODERATE", "LOW", "MODIFIER"]
    text = gzip.decompress(path.read_bytes()).decode().replace("#CHROM", "##contig=<ID=1>\n#CHROM")
    expected = {}
    for line in bcftools("+split-vep", "-d", "-f", r"%POS %REF %ALT %ALLELE_NUM %IMPACT\n", given=text):
        position, ref, alts, number, impact = line.split()
        key = (int(position), ref, alts.split(",")[int(number) - 1])
        expected[key] = min(impact, expected.get(key, impact), key=order.index)
    found = {(each.position, each.ref, each.alt): each.impact for each in interpret(path).variants}
    assert found == {key: impact for key, impact in expected.items() if key[2] != "*"}


def test_vep_alleles_are_matched_by_name_where_they_are_not_numbered(read):
    text = gzip.decompress(reference("variants/vep_csq.vcf.gz").read_bytes()).decode()
    assert read(text.replace("ALLELE_NUM", "UNUSED")).variants == read(text).variants


def test_genotype_counts_agree_with_bcftools_across_batches(read, monkeypatch):
    monkeypatch.setattr(vcf_reader, "_BATCH", 2000)
    chance, calls = random.Random(8), ["0/0", "0/1", "1|1", "1/2", "0|2", "2/2", "./.", "1"]
    records = [
        f"1 {position} . A C,G . {chance.choice(['PASS', '.', 'q10'])} . GT {' '.join(chance.choices(calls, k=2))}"
        for position in range(1, 501)
    ]
    meta = [
        "##contig=<ID=1>",
        '##FILTER=<ID=q10,Description="">',
        '##FORMAT=<ID=GT,Number=1,Type=String,Description="">',
    ]
    text = vcf(*records, samples="a b", meta=meta)
    split = "\n".join(bcftools("norm", "-m-", given=text))
    for counts in read(text).counts:
        rows = [line.split() for line in bcftools("query", "-s", counts.sample, "-f", r"%FILTER [%GT]\n", given=split)]
        passed = Counter(call.replace("|", "/") for failed, call in rows if failed != "q10")
        assert counts.filtered == sum(failed == "q10" and "1" in call for failed, call in rows)
        expected = {
            "heterozygous": passed["0/1"] + passed["1/0"],
            "homozygous": passed["1/1"],
            "hemizygous": passed["1"],
        }
        assert counts.zygosity == expected


def test_each_sample_gets_the_annotation_of_its_own_allele():
    path = reference("variants/snpeff_ann_cancer.vcf.gz")
    found = {(each.sample[11:], each.alt, each.consequence) for each in interpret(path).variants}
    low = "initiator_codon_variant"
    assert found == {("Germline", "C", low), ("Somatic", "C", low), ("Somatic", "G", "start_lost")}
    assert [each.alt for each in interpret(path, sample="Patient_01_Germline").variants] == ["C"]


def test_an_unannotated_file_is_not_assessed():
    path = reference("variants/snpeff_ann_chr22.vcf.gz")
    high = sum(b"|HIGH|" in line for line in gzip.decompress(path.read_bytes()).splitlines())
    counts = interpret(path).counts[0]
    assert (counts.variants, counts.significance, counts.impact["HIGH"]) == (20, None, high)


def test_an_allele_that_is_not_carried_is_no_finding(read):
    result = read(person())
    assert [(each.gene, each.stars) for each in result.variants[:2]] == [("CFTR", 3), ("ATM", None)]
    assert result.counts[0].significance == {"pathogenic": 1, "uncertain": 1, "unclassified": 2}
    none_carried = read(vcf("1 5 . A C . . CLNSIG=Pathogenic GT 0/0", "1 6 . A C . . CLNSIG=Pathogenic GT ./."))
    assert (none_carried.variants, none_carried.counts[0].significance, none_carried.counts[0].no_call) == ([], {}, 1)


@pytest.mark.parametrize(
    ("stated", "expected"),
    [("Pathogenic,Benign", "benign"), ("Pathogenic,.", None), ("Pathogenic,_low_penetrance", "unassigned")],
)
def test_a_classification_goes_to_its_own_allele(read, stated, expected):
    (variant,) = read(vcf(f"1 5 . A C,G . . CLNSIG={stated} GT 0/2")).variants
    assert (variant.alt, variant.significance) == ("G", expected)


def test_a_filtered_pathogenic_allele_is_shown_but_not_counted(read):
    result = read(vcf("1 5 . A C . LowQual CLNSIG=Pathogenic GT 0/1"))
    assert (result.variants[0].filters, result.counts[0].significance) == (["LowQual"], {})
    assert "interpret.note.filtered_pathogenic" in [note.code for note in result.notes]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Conflicting_classifications_of_pathogenicity", "conflicting"),
        ("Pathogenic/Likely_pathogenic|risk_factor", "pathogenic_or_likely"),
        ("Likely_pathogenic,_low_penetrance", "likely_pathogenic"),
        ("benign&pathogenic", "conflicting"),
        ("Benign/Likely_benign", "benign_or_likely"),
        ("not_provided", "other"),
    ],
)
def test_clinvars_words_are_classed(text, expected):
    assert significance_of(text) == expected


def test_stars_follow_clinvars_scale():
    statuses = ["no_assertion_criteria_provided", "criteria_provided,_conflicting_classifications"]
    statuses += [
        "criteria_provided,_multiple_submitters,_no_conflicts",
        "reviewed_by_expert_panel",
        "practice_guideline",
    ]
    assert [stars_of(status) for status in statuses] == [0, 1, 2, 3, 4]


def test_the_last_record_of_a_long_file_still_comes_first(read, monkeypatch):
    monkeypatch.setattr(tally, "MOST_LISTED", 10)
    records = [f"1 {position} . A C . . CLNSIG=Benign GT 0/1" for position in range(1, 100)]
    result = read(vcf(*records, "2 7 . A C . . CLNSIG=Pathogenic GT 0/1"))
    assert (result.variants[0].chromosome, len(result.variants), result.unlisted) == ("2", 10, 90)


def test_clinvar_is_joined_by_allele_however_it_is_written(read):
    archive = vcf(
        f"7 100 1 ATCT A . . CLNSIG=Pathogenic;{REVIEWED};GENEINFO=CFTR:1080",
        "7 200 2 G A . . CLNSIG=Pathogenic",
        "MT 50 3 T C . . CLNSIG=Benign",
        samples="",
        meta=ARCHIVE,
    )
    sample = vcf("chr7 100 . ATCTT AT,CTCTT . . . GT 0/1", "chr7 200 . G T . . . GT 1/1", "chrM 50 . T C . . . GT 1")
    found = [(each.position, each.gene, each.significance) for each in read(sample, clinvar=archive).variants]
    assert found == [(100, "CFTR", "pathogenic"), (200, None, None), (50, None, "benign")]
    with pytest.raises(InputError, match="GRCh37"):
        read(sample.replace("GRCh38", "hg19"), clinvar=archive)
    assert read(vcf("1 1 . A C . . . GT 0/1"), clinvar=archive).counts[0].significance is None


def test_a_gvcfs_blocks_are_no_variants(read):
    result = read(vcf("1 1 . A <NON_REF> . . END=90 GT 0/0", "1 91 . A C,<NON_REF> . . CLNSIG=Benign GT 0/1"))
    assert (result.kind, [(each.alt, each.significance) for each in result.variants]) == ("gvcf", [("C", "benign")])


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: gzip.compress(text.encode()),
        lambda text: text.replace("\n", "\r\n\r\n").encode("utf-16"),
        lambda text: text.replace("\t", "  "),
        lambda text: "a log line\n" + text.partition("\n")[2].replace("\n", "\t\t\n"),
        lambda text: "\n".join(",".join(f'"{cell}"' for cell in line.split("\t")) for line in text.splitlines()),
    ],
)
def test_a_vcf_reads_the_same_however_it_was_saved(read, saved):
    assert read(saved(person())) == read(person())


@pytest.mark.parametrize("record", ["1 6 . A C . .", "1 six . A C . . . GT 0/1", "1 6 . A C . . . GT x"])
def test_a_bad_record_is_refused_by_its_line(read, record):
    with pytest.raises(InputError, match="Line 5 of"):
        read(vcf("1 5 . A C . . . GT 0/1", record, "1 7 . A C . . . GT 0/1"))


def test_a_truncated_file_is_refused(read):
    with pytest.raises(InputError, match="truncated"):
        read(gzip.compress(person().encode())[:-20])
