import pytest

from omap.plot.style import Style
from omap.stages.identify.figures import alignment_figure
from support.families import domain
from support.figures import label_faults


def drawn(rows, **settings):
    style = Style(**settings)
    with style.applied():
        figure = alignment_figure("SBP domain", rows, style)
        assert label_faults(figure) == []
    return figure


@pytest.mark.parametrize(("count", "title"), [(3, "n = 3"), (17, "n = 17"), (72, "n = 72"), (300, "72 of 300 shown")])
def test_no_label_overlaps_or_is_cut(count, title):
    figure = drawn({f"FtSPL{number}/120-180": domain("SBP", number % 5)[:60] for number in range(count)})
    assert figure.get_figheight() * 25.4 < 240
    assert title in figure.texts[0].get_text()


def test_a_long_domain_in_one_column_goes_on_in_blocks():
    figure = drawn({f"Os01g0{number}00100": domain("SBP") * 2 for number in range(4)}, width_mm=85)
    assert sum(len(axes.get_xticks()) for axes in figure.axes) == 14
    assert figure.get_figwidth() * 25.4 == pytest.approx(85)


def test_columns_that_no_member_reaches_are_left_out():
    figure = drawn({"a": "--CQ-VaaEG---", "b": "---Q-VEGC--"})
    assert figure.axes[0].get_xlim() == (0.5, 6.5)
