import io
import zipfile
from unittest.mock import patch

from Bio.Seq import reverse_complement
from hypothesis import given, settings
from hypothesis import strategies as st

from omap.core.model import Interval
from omap.io.genes import genome
from omap.io.genes.loci import Tally


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(
    sequences=st.lists(st.text("ACGTNacgtRY", min_size=1, max_size=60), min_size=1, max_size=4),
    width=st.integers(1, 70),
    block=st.integers(1, 40),
    start=st.integers(-3, 65),
    length=st.integers(0, 65),
    newline=st.sampled_from(["\n", "\r\n", "\n\n"]),
)
def test_any_interval_is_read_back_wherever_lines_and_blocks_end(
    tmp_path_factory, sequences, width, block, start, length, newline
):
    lines = []
    for number, bases in enumerate(sequences):
        lines += [f">c{number} A>C allele", *(bases[at : at + width] for at in range(0, len(bases), width))]
    path = tmp_path_factory.getbasetemp() / "genome"
    path.write_bytes(newline.join(lines).encode())
    with patch.object(genome, "BLOCK", block), zipfile.ZipFile(io.BytesIO(), "w") as archive:
        genome.store_genome(path, archive, Tally())
        stored = genome.Genome(archive)
        assert list(stored.lengths.values()) == list(map(len, sequences))
        for number, bases in enumerate(sequences):
            expected = bases.upper()[max(start - 1, 0) : max(start + length, 0)]
            assert stored.fetch(f"c{number}", Interval(start, start + length)) == expected
            assert stored.fetch(f"c{number}", Interval(start, start + length), "-") == reverse_complement(expected)
