import pytest
from openpyxl import Workbook

from omap.core.errors import InputError
from omap.core.model import Gene
from omap.stages.identify.member_lists import read_members, read_names

GENES = [
    Gene(gene_id=f"AT1G0{n}000", protein_id=f"NP_00{n}.1", transcript_id=f"AT1G0{n}000.1", symbols=(f"SPL{n}",))
    for n in range(1, 6)
]
FIRST_THREE = ["AT1G01000", "AT1G02000", "AT1G03000"]


def saved(tmp_path, text, encoding="utf-8"):
    (tmp_path / "list").write_bytes(text.encode(encoding))
    return tmp_path / "list"


@pytest.mark.parametrize(
    "text",
    [
        "AT1G01000\nAT1G02000\nAT1G03000",
        "at1g01000.1\r\n\r\nNP_002.1 \r\nSPL3\r\nAT1G01000\r\n",
        "AT1G01000, AT1G02000，AT1G03000",
        "AT1G01000 AT1G02000\nAT1G03000\n",
        "表1 SPL家族成员\n序号\t基因ID\n1\tAT1G01000\n2\tAT1G02000\n3\tAT1G03000\n",
        "name,gene_id,length\nSPL5,AT1G01000,300\nSPL4,AT1G02000,200\nSPL1,AT1G03000,100\n",
        "gene_id\tclosest\nAT1G01000\tAT1G04000\nAT1G02000\tAT1G05000\nAT1G03000\tAT1G05000\n",
        ">AT1G01000.1\n>AT1G02000.1\n>AT1G03000.1\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "gb18030"])
def test_a_list_is_read_however_it_was_typed(tmp_path, text, encoding):
    listing = read_members(saved(tmp_path, text, encoding), GENES)
    assert (list(listing.rows), listing.unmatched) == (FIRST_THREE, [])


def test_a_workbook_with_a_title_is_read(tmp_path):
    book = Workbook()
    for row in (["Table S1"], ["Gene ID", "Name"], *([gene_id, f"Ft{n}"] for n, gene_id in enumerate(FIRST_THREE))):
        book.active.append(row)
    book.save(tmp_path / "list.xlsx")
    assert list(read_members(tmp_path / "list.xlsx", GENES).rows) == FIRST_THREE
    assert list(read_names(tmp_path / "list.xlsx", GENES)[0].values()) == ["Ft0", "Ft1", "Ft2"]


def test_unknown_ids_are_reported_wherever_they_stand(tmp_path):
    listing = read_members(saved(tmp_path, "AT9G00001\nAT1G01000\nAT9G00002\n"), GENES)
    assert listing.unmatched == ["AT9G00001", "AT9G00002"]


@pytest.mark.parametrize(
    "text",
    [
        "AT1G01000\tSPL2\nAT1G02000\tPIP1;2\n",
        "SPL2,AT1G01000\nPIP1;2,AT1G02000\n",
        "name\tgene_id\tchromosome\nSPL2\tAT1G01000\tChr1\nPIP1;2\tAT1G02000\tChr1\n",
    ],
)
def test_a_new_name_may_be_another_genes_symbol(tmp_path, text):
    assert read_names(saved(tmp_path, text), GENES) == ({"AT1G01000": "SPL2", "AT1G02000": "PIP1;2"}, [])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("AT1G01000\tA\nAT1G02000\ta\n", "name_shared"),
        ("AT1G01000\tA\nAT1G01000\tB\n", "named_twice"),
        ("AT1G01000\t=SUM(A1)\n", "bad_member_name"),
        ("AT1G01000\nAT1G02000\n", "names_no_column"),
        ("AT1G01000\tA\tB\n", "names_no_column"),
        ("Os01g01\tA\n", "list_matches_nothing"),
    ],
)
def test_a_doubtful_table_of_names_is_refused(tmp_path, text, code):
    with pytest.raises(InputError) as raised:
        read_names(saved(tmp_path, text), GENES)
    assert raised.value.code == f"identify.{code}"
