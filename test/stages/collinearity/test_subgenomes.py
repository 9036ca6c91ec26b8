import pytest

from omap.core.errors import InputError
from omap.core.model import Chromosome
from omap.stages.collinearity.subgenomes import read_subgenomes

CHROMOSOMES = [Chromosome(name=f"chr{name}", label=f"chr{name}", length=1) for name in ("1A", "2A", "1B", "2B")]
MAP = {"chr1A": "A", "chr2A": "A", "chr1B": "B", "chr2B": "B"}
TABLE = "".join(f"{name}\t{subgenome}\n" for name, subgenome in MAP.items())


def read(tmp_path, text):
    (tmp_path / "map.txt").write_text(text, encoding="utf-8")
    return read_subgenomes(tmp_path / "map.txt", CHROMOSOMES)


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        "Wheat\n染色体,亚基因组\n1A,A\nChr2A,a\n1b,B\nchr02B,B\n",
        "subgenome chromosome\nA chr1A\nA chr2A\nB chr1B\nB chr2B\n",
        "chr\tlength\tsubgenome\nchr1A\t5941020\tA\nchr2A\t7807985\tA\nchr1B\t6898518\tB\nchr2B\t8012567\tB\n",
        "n\tchr\tsubgenome\n1\tchr1A\tA\n2\tchr2A\tA\n3\tchr1B\tB\n4\tchr2B\tB\n",
        "chr,group,subgenome\nchr1A,1,A\nchr2A,2,A\nchr1B,1,B\nchr2B,2,B\n",
        "A\tchr1A\tchr2A\nB\tchr1B\tchr2B\n",
    ],
)
def test_the_map_is_read_however_it_is_laid_out(tmp_path, text):
    assert read(tmp_path, text) == (MAP, [])


def test_a_chromosome_that_the_annotation_lacks_is_named(tmp_path):
    assert read(tmp_path, "chr9A\tA\n" + TABLE + "chrUn\tU\n") == (MAP, ["chr9A", "chrUn"])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("A01\tA\nC01\tC\n", "subgenomes_unknown"),
        ("chr1A\tA\nchr2A\tA\n", "subgenome_count"),
        ("chr1A\nchr1B\n", "subgenome_count"),
        ("chr1A,I,A\nchr2A,II,A\nchr1B,I,B\nchr2B,II,B\n", "subgenome_column"),
        (TABLE + "1A\tB\n", "subgenome_twice"),
    ],
)
def test_a_map_that_cannot_be_used_is_refused(tmp_path, text, code):
    with pytest.raises(InputError) as error:
        read(tmp_path, text)
    assert error.value.code == f"collinearity.{code}"
