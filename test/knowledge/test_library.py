import gzip

import docx
import pytest

from omap.knowledge.excerpts import excerpts_of_text, is_prose
from omap.knowledge.library import MOST_FILES, File, excerpts_of, part_asked_for, search_files
from support.papers import NOTES, PAGES, pdf


def saved(path, content, *, is_document=False):
    path.write_bytes(content)
    return File(path, len(content), is_document)


def search(question, *files):
    return search_files(question, files, seconds=300)


def quoted(question, *files):
    return [(each.excerpt.place.en, each.excerpt.text) for each in search(question, *files).quotations]


@pytest.fixture(scope="module")
def paper(tmp_path_factory):
    return saved(tmp_path_factory.mktemp("paper") / "dataset.dat", pdf(), is_document=True)


@pytest.mark.parametrize("question", ["Which gene is induced by salt?", "盐胁迫处理用的是什么", "FtSPL7 在哪里被诱导"])
def test_an_english_pdf_answers_either_language_with_its_page(paper, question):
    assert quoted(question, paper)[0] == ("page 2", PAGES[1].replace("\n", " "))


@pytest.mark.parametrize("question", ["What is the melting point of iron?", "Is a WRKY induced by salt stress?"])
def test_a_paper_is_not_quoted_on_another_subject_or_family(paper, question):
    assert quoted(question, paper) == []


JOURNAL = [
    """Doe et al. Test Journal (2020) 21:5 Page 1 of 3
The WRKY family of a made-up buckwheat
Abstract
Drought limits the yield of buckwheat, and the genes that answer it are hardly known.
Here we identified 41 WRKY genes in its genome, and sorted them by their domains.
2. Materials and Methods
2.1. Phylogenetic analysis
The genome was searched to find genes, and its citation is given in the supplement.
The proteins of all the members were then aligned with MAFFT, and a maximum-
likelihood tree was built from the columns that remained after those with gaps
1""",
    """Doe et al. Test Journal (2020) 21:5 Page 2 of 3
had been removed. The structure with three exons was found in 15 genes of these
results.
Promoter analysis
The 1500 bp before each start codon were searched for known elements in PlantCARE.
2""",
    """Doe et al. Test Journal (2020) 21:5 Page 3 of 3
References
Roe J (2019) Salt and the barley root. Test Journal 1: 1.
3""",
]


@pytest.fixture(scope="module")
def article(tmp_path_factory):
    file = saved(tmp_path_factory.mktemp("article") / "dataset.dat", pdf(JOURNAL), is_document=True)
    search("", file)
    return file


def test_a_quotation_holds_no_heading_or_page_number_and_goes_on_over_the_page(article):
    _, abstract, tree, rest, promoter, references = excerpts_of(article)
    assert (abstract.heading, tree.heading, rest.heading) == ("Abstract", *["2.1. Phylogenetic analysis"] * 2)
    assert "maximum-likelihood" in tree.text and tree.text.endswith("with gaps had been removed.")
    assert rest.text == "The structure with three exons was found in 15 genes of these results."
    assert promoter.text.startswith("The 1500 bp") and promoter.text.endswith("PlantCARE.")
    assert references.text == "Roe J (2019) Salt and the barley root. Test Journal 1: 1."


@pytest.mark.parametrize("question", ["how many WRKY genes did they find?", "鉴定了多少个成员"])
def test_how_many_is_answered_by_the_count_of_that_thing(article, question):
    assert "41 WRKY genes" in quoted(question, article)[0][1]


def test_a_part_is_found_by_its_heading_and_references_are_not_searched(article):
    assert "Roe J" in part_asked_for("引用了哪些", article)[0].text
    assert {one.part for one in part_asked_for("which methods", article)} == {"2. Materials and Methods"}
    assert part_asked_for("methods for the tree", article) == [] and quoted("salt barley root", article) == []


def test_a_word_files_list_is_not_lost_as_headings(tmp_path):
    document = docx.Document()
    for text in ("The samples are kept as follows.", "Roots in the blue freezer", "Seeds in the cellar"):
        document.add_paragraph(text)
    document.save(tmp_path / "dataset.dat")
    assert all(quoted(place, File(tmp_path / "dataset.dat", 1, True)) for place in ("blue freezer", "cellar"))


def test_a_word_file_is_quoted_by_paragraph(tmp_path):
    document = docx.Document()
    for text in PAGES:
        document.add_paragraph(text)
    document.save(tmp_path / "dataset.dat")
    assert quoted("什么推迟了开花 flowering", File(tmp_path / "dataset.dat", 1, True))[0] == ("paragraph 3", PAGES[2])


@pytest.mark.parametrize(
    "content",
    [
        NOTES.encode(),
        NOTES.replace("\n", "  \n").encode("utf-8-sig"),
        NOTES.replace("\n", "\r\n").encode("gbk"),
        NOTES.replace("\n", "\r").encode("utf-16"),
        gzip.compress(NOTES.encode()),
    ],
    ids=["plain", "bom", "gbk", "utf-16", "gzip"],
)
def test_notes_are_quoted_by_line_however_they_were_saved(tmp_path, content):
    [(place, text)] = quoted("样品放在哪个冰箱", saved(tmp_path / "notes", content))
    assert place == "line 6" and text.startswith("## 取样 3 月") and "温室" not in text


def test_files_without_text_are_named(tmp_path):
    files = [
        saved(tmp_path / name, data, is_document=True) for name, data in (("scan", pdf([""])), ("cut", pdf()[:99]))
    ]
    assert search("salt", *files).unreadable == files


def test_a_file_that_is_still_being_read_is_named_and_answers_the_next_question(tmp_path):
    file = saved(tmp_path / "slow", pdf(), is_document=True)
    assert search_files("salt stress", [file], seconds=0).pending == [file]
    assert quoted("salt stress", file)[0][0] == "page 2"


def test_a_list_of_references_is_not_searched(tmp_path):
    text = "\n\n".join([*PAGES * 5, "References", "Doe J (2020) Drought and the barley root. Test J 1: 1."])
    assert quoted("drought barley root", saved(tmp_path / "paper", text.encode())) == []


@pytest.mark.parametrize(
    "text", ["Many words here. " * 10**5, "字" * 10**6, "word\n" * 10**6], ids=["prose", "han", "lines"]
)
def test_a_long_file_is_cut_into_short_excerpts_and_says_so(tmp_path, text):
    excerpts = excerpts_of_text(saved(tmp_path / "long", text.encode()).path)
    sizes = [len(excerpt.text) for excerpt in excerpts.items]
    assert excerpts.is_cut and 80_000 < sum(sizes) < 125_000 and max(sizes) < 700


def test_only_so_many_files_are_searched(tmp_path):
    files = [saved(tmp_path / str(n), f"Sample tube{n} is in the freezer.".encode()) for n in range(MOST_FILES + 1)]
    assert quoted(f"tube{MOST_FILES - 1}", *files) and not quoted(f"tube{MOST_FILES}", *files)


@pytest.mark.parametrize("text", ["", "a\tb\tc\n" * 9, '{"key": "some words"}', "<html>Log in</html>", "1,2.5,3\n" * 9])
def test_tables_and_machine_output_are_no_notes(text):
    assert is_prose(NOTES.encode()) and not is_prose(text.encode())
