import gzip
import subprocess

import pytest

from omap.algorithms.profiles import Targets, match_columns
from omap.catalogue import seeds
from omap.core.errors import InputError
from omap.io.profiles import read_alignment, read_profiles
from support import program
from support.families import domain, hmmbuild, protein_with

ROWS = ["CQVEGCNADLSHAKHYHRRHKV", "CQID--ELDLSSSKDYHRKHRV"]


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    rows = [match_columns(seed.row) for seed in seeds()["SBP"]]
    return hmmbuild(tmp_path_factory.mktemp("hmm"), rows, header="ACC   PF03110.15\nGA    21.6 21.6;").read_text()


def read(tmp_path, content):
    (tmp_path / "p.hmm").write_bytes(content if isinstance(content, bytes) else content.encode())
    return [stored.parse() for stored in read_profiles(tmp_path / "p.hmm")]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: gzip.compress(text.encode()),
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("GA    21.6 21.6;\n", "").replace("LENG", "GA    21.6 21.6;\nLENG"),
        lambda text: "My SBP profile\n\n" + text.replace("\n", " \n\n").rstrip(),
    ],
)
def test_a_profile_is_read_however_it_was_saved(text, tmp_path, saved):
    [profile] = read(tmp_path, saved(text))
    assert (profile.name, profile.accession, profile.M) == ("Mine", "PF03110.15", 74)
    assert profile.cutoffs.gathering == pytest.approx((21.6, 21.6))


def test_a_profile_of_hmmer_2_finds_its_domain(text, tmp_path):
    (tmp_path / "new.hmm").write_text(text)
    old = subprocess.run([program("hmmconvert"), "-2", tmp_path / "new.hmm"], check=True, capture_output=True).stdout
    found = next(Targets({"a": protein_with(domain("SBP"))}).search(read(tmp_path, old)))
    assert found["a"][0].score > 100


@pytest.mark.parametrize(
    ("damaged", "code"),
    [
        (lambda text: text[: len(text) // 2], "damaged_profile"),
        (lambda text: text + text[:3000], "damaged_profile"),
        (lambda text: text.replace("ALPH  amino\n", ""), "damaged_profile"),
        (lambda text: text.replace("STATS", "COM"), "damaged_profile"),
        (lambda text: text.replace("LENG  74", "LENG  90"), "damaged_profile"),
        (lambda text: ">a\nMKV\n", "not_a_profile"),
        (lambda text: "<!DOCTYPE html><title>InterPro</title>", "web_page"),
    ],
)
def test_a_damaged_profile_is_refused(text, tmp_path, damaged, code):
    with pytest.raises(InputError) as raised:
        read(tmp_path, damaged(text))
    assert raised.value.code.endswith(code)


@pytest.mark.parametrize(
    "text",
    [
        f">a\n{ROWS[0]}\n>b\n{ROWS[1]}\n",
        f">a one\r\n{ROWS[0].lower()}\r\n\r\n>b\r\n{ROWS[1].replace('-', '.')}",
        f"# STOCKHOLM 1.0\n#=GF ID x\na {ROWS[0]}\nb {ROWS[1].replace('-', '.')}\n//\n",
        f"CLUSTAL W (1.83) multiple sequence alignment\n\na  {ROWS[0]}\nb  {ROWS[1]}\n   **\n",
        f"CLUSTAL format alignment by MAFFT\n\n\na  {ROWS[0]}\nb  {ROWS[1]}\n{' ' * 25}\n",
        f"CLUSTAL O(1.2.4)\n\na  {ROWS[0][:10]} 10\nb  {ROWS[1][:10]} 8\n{' ' * 13}\n\n"
        f"a  {ROWS[0][10:]} 22\nb  {ROWS[1][10:]} 20\n",
    ],
)
def test_alignments_of_every_format_give_the_same_rows(tmp_path, text):
    (tmp_path / "a").write_text(text)
    assert read_alignment(tmp_path / "a") == ROWS
