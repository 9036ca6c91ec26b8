from openpyxl import load_workbook

from omap.io.document import Grid
from omap.io.workbook import write_workbook


def test_only_what_a_spreadsheet_keeps_exactly_becomes_a_number(tmp_path):
    texts = ["=SUM(A1)", "+1", "@x", "#N/A", "MARCH1", "1-2", "007", "1e-400", "1234567890123456789", "TRUE"]
    cells = [[text, text] for text in (*texts, "-1.5e-30", "a\x01")]
    write_workbook(tmp_path / "book.xlsx", [Grid(label="T", columns=["id", "n"], rows=cells, numeric=frozenset({1}))])
    *kept, number, control = list(load_workbook(tmp_path / "book.xlsx")["T"])[1:]
    for row, text in zip(kept, texts, strict=True):
        assert [(cell.value, cell.data_type, cell.number_format) for cell in row] == [(text, "s", "@")] * 2
    assert [cell.value for cell in number] == ["-1.5e-30", -1.5e-30]
    assert control[0].value == "a\ufffd"
