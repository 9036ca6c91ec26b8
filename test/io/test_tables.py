import gzip

import pytest
from openpyxl import Workbook

from omap.core.errors import InputError
from omap.io import tables
from omap.io.tables import read_rows

ROWS = [["基因", "亚家族"], ["AT1G02065", "第一组"], ["AT1G20980", "IIa"], ["AT1G27360", "III"]]


def read(tmp_path, content):
    (tmp_path / "file").write_bytes(content.encode() if isinstance(content, str) else content)
    return read_rows(tmp_path / "file")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("separator", ["\t", ",", ";", ", ", "，", " ", "   ", " \t"])
def test_separator_and_encoding_do_not_change_the_rows(tmp_path, separator, encoding):
    text = "# made by hand, twice\r\n\r\n" + "\r\n".join(separator.join(row) for row in ROWS)
    assert read(tmp_path, gzip.compress(text.encode(encoding))) == ROWS


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("My SPL genes, 2024\nA1\nA2\xa0\nA3", [["My SPL genes, 2024"], ["A1"], ["A2"], ["A3"]]),
        ("Table S1\nid,group\nA1,Group I", [["Table S1"], ["id", "group"], ["A1", "Group I"]]),
        ("id;leaf\nA1;1,5\nA2;2,25", [["id", "leaf"], ["A1", "1,5"], ["A2", "2,25"]]),
        ("id leaf\nA1 1,5\nA2 2,25", [["id", "leaf"], ["A1", "1,5"], ["A2", "2,25"]]),
        ("id,go\nA1,x;y\nA2,y;z", [["id", "go"], ["A1", "x;y"], ["A2", "y;z"]]),
        ("PIP1;2\nPIP2;1", [["PIP1;2"], ["PIP2;1"]]),
        ('"","a ""b""","two\nlines"\n"A1",1,2', [["", 'a "b"', "two lines"], ["A1", "1", "2"]]),
        ("sep=|\nA1|x,y", [["A1", "x,y"]]),
        (",,,\n,A1,x,\n,A2,,\n", [["A1", "x"], ["A2", ""]]),
        ("# note\n#gene\tleaf\nA1\t2\n#N/A\t3", [["gene", "leaf"], ["A1", "2"], ["#N/A", "3"]]),
        ("A1\t5' end 3\" long\nA2\tx", [["A1", "5' end 3\" long"], ["A2", "x"]]),
    ],
)
def test_marks_inside_cells_are_no_separators(tmp_path, text, rows):
    assert read(tmp_path, text) == rows


def test_western_text_from_excel_keeps_its_accents(tmp_path):
    text = "Gène;Région\nAT1G02065;Fleur à maturité\n"
    assert read(tmp_path, text.encode("cp1252")) == [["Gène", "Région"], ["AT1G02065", "Fleur à maturité"]]


@pytest.mark.parametrize(
    ("cell", "encoding"), [("Raë Gägâ-Taçsövî", "utf-8"), ("０．２５", "utf-8"), ("根", "gbk"), ("花瓣", "gbk")]
)
def test_one_foreign_cell_among_ids_is_decoded_rightly(tmp_path, cell, encoding):
    assert read(tmp_path, f"id,group\nXy00100,{cell}\nXy00200,II\n".encode(encoding))[1] == ["Xy00100", cell]


def test_a_workbook_gives_its_first_sheet_with_content(tmp_path):
    book = Workbook()
    sheet = book.create_sheet()
    for row in ([], [None, "Title"], [None, " A1 ", 2.0, 0.25], [None, 839580, None, 1]):
        sheet.append(row)
    book.save(tmp_path / "dataset.dat")
    assert read_rows(tmp_path / "dataset.dat") == [["Title"], ["A1", "2", "0.25"], ["839580", "", "1"]]


def test_a_stray_quote_swallows_no_rows(tmp_path):
    with pytest.raises(InputError, match="A1"):
        read(tmp_path, 'A1\t"big\nA2\tx\nA3\ty\n')


def test_a_table_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "MAX_BYTES", 10**6)
    with pytest.raises(InputError) as refusal:
        read(tmp_path, gzip.compress(b"A1\n" * 10**6))
    assert refusal.value.code == "formats.table_too_large"


@pytest.mark.parametrize("separator", ["\t", ","])
@pytest.mark.parametrize(
    ("titles", "encoding"),
    [
        *((titles, "cp1252") for titles in ("4°C", "4°C 22°C 37°C", "10µM 50µM", "Blüte Größe", "día1 día2")),
        *((titles, "gbk") for titles in ("根 茎 叶", "对照 干旱 盐胁迫", "低温4℃ 高温", "种子")),
        *((titles, "big5") for titles in ("葉片 花 果實", "對照 乾旱 鹽逆境", "種子")),
        *(("4°C 根", encoding) for encoding in ("utf-8", "utf-16")),
    ],
)
def test_a_few_words_above_many_numbers_are_decoded_rightly(tmp_path, titles, encoding, separator):
    rows = [["gene", *titles.split()], *([f"g{n}", *["4.5"] * len(titles.split())] for n in range(500))]
    assert read(tmp_path, "\r\n".join(map(separator.join, rows)).encode(encoding)) == rows


@pytest.mark.parametrize(
    ("line", "cells"),
    [
        ('id\t"wet" leaf\tleaf "A"\t5" pot', ["id", '"wet" leaf', 'leaf "A"', '5" pot']),
        ('"a,b","wet" leaf,"5"" pot"', ["a,b", '"wet" leaf', '5" pot']),
        ('"id" "5\\" pot" "leaf 1"', ["id", '5" pot', "leaf 1"]),
    ],
)
def test_only_the_quotes_around_a_whole_cell_are_taken_off(tmp_path, line, cells):
    assert read(tmp_path, line) == [cells]
