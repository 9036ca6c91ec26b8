import io
import subprocess
import sys

import pytest
from docx import Document
from openpyxl import Workbook

from omap.io.head import Head
from omap.io.text import read_head
from omap.stages import kind_of
from support import reference

REAL = {
    "genomes/*/*.f*a.gz": None,
    "genomes/*/*.gff3.gz": "annotation",
    "annotation_dialects/*.g?f*.gz": "annotation",
    "annotation_dialects/*.genome.fa.gz": "genome",
    "annotation_dialects/*.faa.gz": "proteins",
    "proteomes/*.faa.gz": "proteins",
    "proteomes/*.bed.gz": "annotation",
    "hmm/*.hmm*": "hmm",
    "cis_elements/*.meme.gz": "elements",
    "cis_elements/place.*": "elements",
    "counts/*.samples.tsv": "sample_groups",
    "counts/*.counts.tsv.gz": "expression",
    "expression/*": "expression",
    "variants/*.vcf.gz": "vcf",
    "expected/*.cds.fa.gz": "cds",
    "expected/*duplicate_pairs*": "pairs",
    "pharmacogenomics/TPMT*": "text",
    "README.md": "text",
}


@pytest.mark.parametrize("pattern", REAL)
def test_published_files_are_known_by_their_content(pattern):
    paths = sorted(reference("").glob(pattern))
    by_name = {"protein": "proteins", "cds": "cds"}
    expected = {path: REAL[pattern] or by_name.get(path.name.split(".")[0], "genome") for path in paths}
    assert paths
    assert {path: kind_of(Head(read_head(path))) for path in paths} == expected


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("members", "SPL 家族成员\nGene ID\nAT1G02065\nat1g20980\n"),
        ("members", "AT1G02065, AT1G20980, AT1G27360, AT1G27370"),
        ("pairs", "gene_a,gene_b\nAT1G02065,AT1G20980\nAT1G27360,AT1G27370\n"),
        ("pairs", "AT1G02065\tOs01g0100100\n"),
        ("reference_groups", "id\tsubfamily\nAT1G02065\tIIa\nAT1G20980\tGroup1\n"),
        ("reference_groups", "AT1G02065 1\nAT1G20980 2\n"),
        ("expression", "gene\tleaf\troot\tseed\nAT1G02065\t1\t20\t3\nAT1G20980\t0\t5\t6\n"),
        ("sample_groups", "sample\tgroup\nSRR101\tleaf\nSRR102\troot\n"),
        ("sample_groups", "root_1,root\nroot_2,root\nleaf_1,leaf\nleaf_2,leaf\n"),
        ("sample_groups", "样本\t分组\nCK1\t对照\nT1\t处理\n"),
        ("subgenomes", "chr1A\tA\nchr1B\tB\nchr1D\tD\n"),
        ("names", "gene_id\tname\nAT1G02065\tAtSPL8\nAT1G20980\tAtSPL14\n"),
        ("elements", "name\tsequence\nG-box\tCACGTG\nW-box\tTTGACY\n"),
        ("meme", "MEME version 4\n\nALPHABET= ACDEFGHIKLMNPQRSTVWY\n"),
        ("expression", "gene;leaf\nAT1G02065;1,5\nAT1G20980;0,25\n"),
        ("annotation", "at1\tAT1G01010\t3631\t5899\nat1\tAT1G01020\t5928\t8737\n"),
        ("alignment", ">a\nMK-L\n>b\nMKKL\n"),
        ("alignment", "# STOCKHOLM 1.0\na MK-L\n//\n"),
        ("alignment", "CLUSTAL W\n\na MK-L\n"),
        ("tree", "((a:0.1,b:0.2)95:0.1,c:0.3);"),
        ("tree", "(\n(\na:0.1,\nb:0.2)\n:0.1,\nc:0.3);"),
        ("blocks", "## Alignment 0: score=1 e_value=0 N=5 at1&at1 plus\n  0-  0:\tA1\tA2\t0\n"),
        ("genotypes", "# rsid\tchromosome\tposition\tgenotype\nrs4477212\t1\t82154\tAA\ni300\t1\t90000\t--\n"),
        ("proteins", ">a\nGATTACA\n>b\nMKKLLEEWWPQ\n"),
        ("genome", ">scaffold1\nTTACGATCG\n>scaffold2\nGGATCAC\n"),
        ("document", "%PDF-1.7\n"),
        ("text", "<html><body>Not found</body></html>"),
        ("text", "Dear all,\nthe samples were sent on Monday.\n"),
        ("text", "实验记录 2024-03-01\nSPL9 和 SPL15 是一对旁系同源基因。\nAtSPL9，AtSPL15，都受 miR156 调控。\n"),
        ("text", "我们测了 SPL3、SPL4、SPL5 的表达。\n"),
        ("text", "实验记录 2024-03-01\n"),
        ("text", "NF-YA is the subunit of the NF-Y complex that recognises the CCAAT box.\n"),
        ("pairs", "AT1G02065，AT1G20980\nAT1G27360，AT1G27370\n"),
        ("pairs", "下面是复制基因对。\nAT1G02065 AT1G20980\n"),
        ("reference_groups", "AT1G02065,IIa,It is a small protein.\nAT1G20980,III,It is a large one.\n"),
        ("reference_groups", "AT1G02065\tIIa\t已验证。\nAT1G20980\tIII\t待验证。\n"),
        ("text", ""),
        ("text", "# OMAP answer\nName\tpI\tMass\nAtSPL1\t9.1\t300\nAtSPL2\t8.2\t400\n"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_small_files_are_known_by_their_content(kind, text, encoding):
    assert kind_of(Head(text.encode(encoding))) == kind


def test_office_files_are_told_from_each_other_and_from_binaries():
    kinds = []
    for file in (Workbook(), Document()):
        file.save(content := io.BytesIO())
        kinds.append(kind_of(Head(content.getvalue())))
    assert [*kinds, kind_of(Head(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"))] == ["workbook", "document", "binary"]


def test_chromosome_names_are_read_from_either_kind_of_head():
    assert Head(b">Chr1 first\nACGT\n>Chr2\nAC").sequence_names == ["Chr1", "Chr2"]
    assert Head(b"##sequence-region 2 1 9\n1\t.\tgene\t1\t9\t.\t+\t.\tID=a\n").sequence_names == ["1", "2"]


def test_the_declarations_and_their_recognisers_need_no_numpy():
    script = "import sys, omap.stages as s; s.kind_of(s.Head(b'a')); sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
