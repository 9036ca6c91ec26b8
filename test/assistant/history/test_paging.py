from itertools import repeat

from hypothesis import given, settings
from hypothesis import strategies as st

from galaxy.agents.omap.history.paging import LONGEST_LINE, page_of


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.text("a基\t\n", max_size=60), st.integers(1, 9), st.integers(1, 12), st.integers(1, 5))
def test_a_page_equals_a_slice_of_the_lines_however_the_text_is_cut(text, size, start, count):
    lines = text.removesuffix("\n").split("\n") if text else []
    chunks = (text[at : at + size] for at in range(0, len(text), size))
    page = page_of(chunks, start_line=start, max_lines=count)
    assert page.lines == lines[start - 1 : start - 1 + count]
    assert page.next_line == (start + count if start + count <= len(lines) else None)


def test_a_line_without_end_is_cut():
    page = page_of(repeat("ACGT" * 2**18), start_line=1, max_lines=200)
    assert ([len(line) for line in page.lines], page.cut_lines) == ([LONGEST_LINE], [1])
