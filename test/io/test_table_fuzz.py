"""Whatever is done to a table, its readers give a sound result or a refusal."""

import io
import random
import zipfile

import numpy as np
import pytest
from openpyxl import Workbook

from omap.core.errors import InputError
from omap.io.head import Head
from omap.io.matrix import read_matrix
from omap.io.sample_groups import groups_in, read_sheet
from omap.io.tables import read_rows
from omap.stages import kind_of
from omap.stages.kaks.coding_sequences import CodingSequences
from support.mutation import ROUNDS, mutated
from support.preparing import CDS_FILE, CLEAN

SAMPLES = ["root_1", "root_2", "leaf_1", "leaf_2"]
LEVELS = [["gene_id", "name", *SAMPLES], *([f"g{n}", f"SPL{n}", n, 1.5 * n, 1200, "NA"] for n in range(6))]
GROUPS = [["sample", "group"], *([sample, sample[:4]] for sample in SAMPLES)]


def text_of(rows, separator):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def matrix(path):
    found = read_matrix(path)
    assert found.values.shape == (len(found.labels[0]), len(found.samples))
    assert not np.isinf(found.values).any()


def groups(path):
    places = [place for own in groups_in(read_sheet(path, SAMPLES))[0].values() for place in own]
    assert len(places) == len(set(places))


def coding_sequences(path):
    assert set(CodingSequences(path).find("Xy00100")) <= set("ACGTRYKMSWBDHVNX")


CASES = {
    **{f"matrix {mark!r}": (matrix, text_of(LEVELS, mark)) for mark in "\t, "},
    "matrix with decimal commas": (matrix, text_of(LEVELS, ";").replace(".", ",")),
    **{f"groups {mark!r}": (groups, text_of(GROUPS, mark)) for mark in "\t,"},
    "coding sequences": (coding_sequences, CDS_FILE),
}


def accepted(reader, path, contents):
    count = 0
    for content in contents:
        path.write_bytes(content)
        try:
            reader(path)
            count += 1
        except InputError as refusal:
            assert refusal.problem.fix
    return count


@pytest.mark.parametrize("case", CASES)
def test_a_damaged_table_is_read_or_refused(tmp_path, case):
    reader, text = CASES[case]
    assert 0 < accepted(reader, tmp_path / "table", (mutated(text, seed) for seed in range(ROUNDS))) < ROUNDS


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_damaged_workbook_is_read_or_refused(tmp_path):
    book, whole = Workbook(), io.BytesIO()
    for row in LEVELS:
        book.active.append(row)
    book.save(whole)

    def damaged(seed):
        chance, copy = random.Random(seed), io.BytesIO()
        with zipfile.ZipFile(whole) as old, zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as new:
            victim = chance.choice(old.namelist())
            for name in old.namelist():
                text = old.read(name).decode().replace('"', '" \n').replace('=" \n', '= "')
                new.writestr(name, mutated(text, seed) if name == victim and seed % 2 else old.read(name))
        content = bytearray(copy.getvalue())
        if not seed % 2:
            content[chance.randrange(len(content))] = chance.randrange(256)
        return content

    assert 0 < accepted(read_rows, tmp_path / "book", map(damaged, range(ROUNDS))) < ROUNDS


@pytest.mark.parametrize(
    ("kind", "text"),
    [("annotation", CLEAN["annotation"]), ("cds", CDS_FILE), ("expression", text_of(LEVELS, ","))],
    ids=["annotation", "cds", "expression"],
)
def test_a_damaged_head_is_always_given_a_kind_and_mostly_its_own(kind, text):
    heads = [mutated(text, seed) for seed in range(ROUNDS)]
    assert all(name for head in heads for name in Head(head).sequence_names)
    assert [kind_of(Head(head)) for head in heads].count(kind) > ROUNDS / 2


def test_a_matrix_of_repeated_headers_alone_is_refused(tmp_path):
    (tmp_path / "matrix").write_text("gene,1,2\n" * 3)
    with pytest.raises(InputError, match="no column of levels"):
        read_matrix(tmp_path / "matrix")
