import gzip

import pytest
from openpyxl import Workbook

from omap.core.errors import InputError
from omap.stages.promoter.inputs import read_elements
from support import reference

TABLES = [
    "MYB\tCAACTG\nW box\tTTGACY\n",
    "name,pattern\r\nMYB,caactg\r\n\r\nW box,TTGAC(C/T)\r\n",
    "My elements\n\nSequence;No;Element\nCAACTG;1;MYB\nTTGAC[CT];2;W box\n",
    "元件\t序列\nMYB\t5'-CAACTG-3'\nW box\tUUGACY\nMYB\tCAACTG\n",
    ">MYB\nCAACTG\n>W box\nTTG\nACY\n",
]
PLANTCARE = (
    "p1\t\tmotif_sequence\t10\t4\t+\torganism\tshort_function\n"
    'p1\tDRE\tTACCGACAT\t9\t9\t-\tArabidopsis thaliana\t"involved in dehydration, low-temp, salt stresses\n'
    "p1\tG-Box\tCACGTG\t54\t6\t+\tPisum sativum\tinvolved in light responsiveness\n"
    "p2\tG-box\tCACGTG\t7\t6\t-\tZea mays\tinvolved in light responsiveness\n"
    "p2\tG-box\tTACGTG\t70\t6\t-\tZea mays\tinvolved in light responsiveness\n"
    "p2\tMYC\tCATGTG\t17\t6\t+\tZea mays\t\n"
    "p2\tMyc\tTCTCTTA\t27\t7\t+\tZea mays\t\n"
)
JASPAR = ">MA1.1\tDof\nA [ 8 8 0 0 ]\nC [ 0 0 0 6 ]\nG [ 0 0 8 2 ]\nT [ 0 0 0 0 ]\n"
MEME = (
    "MEME version 4\n\nALPHABET= ACGT\n\nMOTIF MA1.1 Dof\nletter-probability matrix: alength= 4 w= 4 nsites= 8 E= 0\n"
    " 1 0 0 0\n 1 0 0 0\n 0 0 1 0\n 0 0.75 0.25 0\nURL none\n"
)


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "dataset.dat").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_elements(tmp_path / "dataset.dat")

    return read


def patterns(found):
    return {element.name: element.patterns for element in found.elements}


@pytest.mark.parametrize("content", [*TABLES, gzip.compress(TABLES[0].encode()), TABLES[3].encode("utf-16")])
def test_a_table_is_read_however_it_was_typed(read, content):
    found = read(content)
    assert (found.source, patterns(found)) == ("table", {"MYB": ("CAACTG",), "W box": ("TTGACY",)})


def test_a_workbook_keeps_its_own_categories_and_functions(tmp_path):
    book = Workbook()
    for row in [
        ("Function", "Name", "Motif", "Category"),
        ("cold", "LTR", "CCGAAA", "Abiotic"),
        ("ABA", "ABRE", "ACGTG"),
    ]:
        book.active.append(row)
    book.save(tmp_path / "book")
    found = [(e.name, e.patterns, e.category, e.function) for e in read_elements(tmp_path / "book").elements]
    assert found == [("LTR", ("CCGAAA",), "Abiotic", "cold"), ("ABRE", ("ACGTG",), "hormone", "ABA")]


@pytest.mark.parametrize("header", ["", "ID\tElement\tMotif\tStart\tLength\tStrand\tOrganism\tFunction\n"])
def test_a_plantcare_result_gives_its_elements_and_counts_its_blank_rows(read, header):
    found = read(header + PLANTCARE + header + PLANTCARE)
    assert patterns(found) == {
        "DRE": ("TACCGACAT",),
        "G-box": ("CACGTG", "TACGTG"),
        "MYC": ("CATGTG",),
        "Myc": ("TCTCTTA",),
    }
    assert [element.category for element in found.elements] == ["stress", "light", "other", "other"]
    assert (found.source, found.unnamed) == ("plantcare", 2)


@pytest.mark.parametrize("position", ["", "n/a", "1 009"])
def test_a_first_plantcare_row_with_a_spoilt_position_is_no_header(read, position):
    found = read(f"```\np1\tLTR\tCCGAAA\t{position}\t6\t+\tHordeum vulgare\tcold\n{PLANTCARE}```\n")
    assert patterns(found)["LTR"] == ("CCGAAA",)


def test_keywords_outrank_a_description_in_any_order_of_columns(read):
    (element,) = read("Description\tKeywords\tSequence\tID\nfound in a light-grown leaf\tcold\tCCGAAA\tLTR\n").elements
    assert (element.name, element.category) == ("LTR", "stress")


def test_a_category_is_the_same_in_any_letter_case(read):
    found = read("name,pattern,class\nA1,CCGAAA,Stress\nA2,ACGTG,Mine\nA3,CAACTG,MINE\n")
    assert [element.category for element in found.elements] == ["stress", "Mine", "Mine"]


def test_a_list_of_sites_is_known_for_a_result(read):
    found = read("Element\tPosition\tStrand\tSequence\nABRE\t5\t+\tACGTG\nLTR\t9\t-\tCCGAAA\nABRE\t50\t-\tACGTG\n")
    assert (found.source, patterns(found)) == ("sites", {"ABRE": ("ACGTG",), "LTR": ("CCGAAA",)})


@pytest.mark.parametrize("content", [JASPAR, MEME, ">MA1.1 Dof\n8 8 0 0\n0 0 0 6\n0 0 8 2\n0 0 0 0\n"])
def test_jaspar_and_meme_give_the_same_matrix(read, content):
    (element,) = read(content).elements
    assert (element.name, element.spelling) == ("Dof MA1.1", "AAGC")
    assert element.matrix == ((1, 0, 0, 0), (1, 0, 0, 0), (0, 0, 1, 0), (0, 0.75, 0.25, 0))


def test_an_open_quotation_mark_in_places_table_loses_no_entry(read):
    found = read('ONE\tS000001\tCCGAAA\t"LTR of barley\nTWO\tS000002\tACGTG\tthe ABRE" of erd1\n')
    assert (found.source, patterns(found)) == ("place", {"ONE": ("CCGAAA",), "TWO": ("ACGTG",)})


def test_places_flat_file_and_table_give_the_same_entries():
    flat, table = (read_elements(reference(f"cis_elements/place.{kind}.gz")) for kind in ("seq", "tsv"))
    assert flat.source == table.source == "place"
    assert patterns(flat) == patterns(table)
    assert [element.category for element in flat.elements] == [element.category for element in table.elements]
    assert (len(flat.elements), patterns(flat)["TRANSINITDICOTS"]) == (469, ("AMNATGGC",))


def test_all_of_jaspars_plant_matrices_are_read():
    assert len(read_elements(reference("cis_elements/JASPAR2024_plants.meme.gz")).elements) == 805


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("gene\tleaf\ng1\t0.5\n", "no_elements"),
        ("ABRE\tACGTX\nLTR\tCCGAAA\n", "bad_pattern"),
        ("LTR\tCCGAAA\nABRE\t\nMBS\tCAACTG\n", "bad_pattern"),
        ("name\tpattern\nABRE\t?\nMBS\tCAACTG\n", "bad_pattern"),
        ("LTR\tCCGAAA\nany\tANNNT\n", "vague_pattern"),
        (">promoter\n" + "ACGT" * 500, "bad_length"),
        (PLANTCARE + "p3\tABRE\tACG", "bad_plantcare_row"),
        ("ID   ONE\nSQ\n     ACGTG\n//\nID   TWO\nDE   cut", "cut_entry"),
        (JASPAR.replace("0 6 ]", "6 ]"), "bad_matrix"),
        (JASPAR + JASPAR.replace("8", "9", 1).replace("2", "3"), "repeated_matrix"),
        (MEME.replace(" 0 0 1 0\n", ""), "bad_matrix"),
        (MEME.replace("0.75", "-0.75"), "bad_matrix"),
        ("MOTIF one\nletter-probability matrix: w= 1\n" + "0.05 " * 20, "protein_matrices"),
        ("".join(f"e{number}\tACGTACGT\n" for number in range(5001)), "too_many_elements"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_is_refused_with_its_cause(read, content, code):
    with pytest.raises(InputError) as refusal:
        read(content)
    assert refusal.value.code == f"promoter.{code}"
