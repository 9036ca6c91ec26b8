import re
from importlib.resources import files
from string import Formatter

import pytest

from omap.core.messages import say, topic
from omap.stages import stage_names

TOPICS = [*stage_names(), *sorted(path.stem for path in files("omap.core.messages").glob("*.yml"))]


def test_english_nouns_and_verbs_agree_with_their_number():
    assert say("report.doubts", count=1).en.startswith("1 more warning stands with")
    assert say("report.doubts", count=2).en.startswith("2 more warnings stand with")
    assert "1 figure and 0 tables" in say("report.summary", stages=2, figures=1, tables=0, passed=1, checks=1).en


def test_a_users_text_is_not_taken_for_a_template():
    assert "“gene(s) {0}”" in say("formats.empty", file="gene(s) {0}").en


@pytest.mark.parametrize("name", TOPICS)
def test_every_entry_has_a_sound_template_in_both_languages(name):
    for key, entry in topic(name).items():
        for words in filter(None, (entry, entry.get("fix"))):
            # An unquoted comma in YAML's braces cuts a sentence short, and makes a key of the rest.
            assert set(words) - {"fix"} == {"zh", "en"}, key
            fields = [field for language in ("zh", "en") for _, field, _, _ in Formatter().parse(words[language])]
            assert all(field is None or re.fullmatch(r"[a-z_]\w*", field) for field in fields), key
