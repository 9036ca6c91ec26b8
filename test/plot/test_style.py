import pytest
from PIL import Image
from pypdf import PdfReader

from omap.plot.finishing import save_figure
from omap.plot.sheet import new_sheet
from omap.plot.style import Style


def saved(folder, kind, style, inches=(2, 1)):
    with style.applied():
        figure = new_sheet(72 * inches[0], 72 * inches[1])
        figure.text(0.1, 0.5, "AtSPL8 $a^2$")
        save_figure(figure, folder / "figure", style)
    return folder / f"figure.{kind}"


def test_text_stays_text_in_pdf_and_svg_and_a_png_has_300_dpi(tmp_path):
    (page,) = PdfReader(saved(tmp_path, "pdf", Style())).pages
    assert page.extract_text() == "AtSPL8 $a^2$"
    assert {font.get_object()["/Subtype"] for font in page["/Resources"]["/Font"].values()} == {"/Type0"}
    assert ">AtSPL8 $a^2$</text>" in saved(tmp_path, "svg", Style()).read_text(encoding="utf-8")
    with Image.open(saved(tmp_path, "png", Style())) as image:
        assert (image.size, image.info["dpi"]) == ((600, 300), pytest.approx((300, 300), abs=0.01))


@pytest.mark.parametrize("kind", ["png", "pdf", "svg"])
def test_one_figure_gives_the_same_bytes_twice(tmp_path, kind):
    assert saved(tmp_path, kind, Style()).read_bytes() == saved(tmp_path, kind, Style()).read_bytes()


def test_an_svg_names_the_journal_s_font_though_a_stand_in_was_measured(tmp_path):
    from matplotlib.font_manager import get_font_names

    if "Liberation Serif" not in get_font_names():
        pytest.skip("Liberation Serif is not installed")
    assert "font-family: 'Times New Roman'" in saved(tmp_path, "svg", Style(font="times new roman")).read_text()


def test_the_subgroups_of_myb_all_differ_in_colour():
    colors = Style(colors="#0072b2").group_colors(f"S{number}" for number in range(1, 26))
    assert len(set(colors.values())) == 26


@pytest.mark.parametrize(
    "groups", ["I IIa IIb III IV V VI VI-L IX X", "A H I J S", "C2 C10", "Ancient Intermediate WUS"]
)
def test_groups_take_their_colours_in_the_order_of_reading(groups):
    colors = Style().group_colors(reversed(groups.split()))
    assert [colors[group] for group in groups.split()] == Style().palette[: len(groups.split())]
