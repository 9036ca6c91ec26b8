"""Marks what shows in the order of a question's words, and in the small ones that the rules drop."""

import re

from galaxy.agents.omap.understand.questions.schema import has_conditions
from galaxy.agents.omap.understand.questions.sentence import (
    ASKING,
    AUXILIARIES,
    Sentence,
    categories,
    is_genes,
    things,
)

_WHETHER = re.compile(
    r"(?i)^(?:(?:and|so|ok) )?(?:is|are|do|does|did|was|were|has|have|any)(?:n'?t)?\b"
    r"|, (?:right|correct)\?$|是否|是不是|有没有|吗|对不对"
)


# It asks whether something holds of them, and not whether there are any.
_COPULAR = re.compile(r"(?i)^(?:(?:and|so) )?(?:are|do|were) (?:the|they|these|those)\b|(?<!有)是(?:不是|否|.*吗)")


_TWO = re.compile(
    r"(?i)[它他这那]俩|这两个|两者|二者|\b(?:both|the two) of them|\bof the two (?:genes|proteins)|\bthose two\W*$"
)


_INCLUDES = re.compile("(?i)contains?|includes?|包含|包括")


_KINDS = re.compile(
    r"(?i)种[类数]|[少几\d二两三四五六七八九十] ?种|\b(?:kinds|types) of\b"
    r"|\bwhat kinds\b|\bdistinct\b|(?:most|many) different\b"
)


_BOTH_SIDES = re.compile(r"(?i)\bwith (?:and|versus|vs|or) without\b|[含有带]有?[和与及][不没]")


def mark_form(s: Sentence) -> None:
    mark, words = s.frame.mark, [one for one in s.words if not one.has("stop", "ellipsis", "comma")] or s.words
    opening = next((one for one in words if one.text not in ("and", "so", "ok")), words[0])
    verbless = [one for one in s.words if one.text != "是"]
    is_relative = any(one.text == "的" and s.after(one, verbless).has("having", *ASKING) for one in words)
    for kind in (
        "all",
        "any",
        "genome",
        "species",
        "all_species",
        "expansion",
        "ones",
        "than",
        "usual",
        "having",
        "overall",
    ):
        mark(kind, s.says(kind))
    mark("any", re.search(r"有吗\W*$", s.text) and not s.says("gene", "it", "them"))
    mark("each", any(one.has("each") and one.text != "by" for one in words))
    mark("whether", _WHETHER.search(s.text))
    mark("claim", re.search(r"(?i)^is it true that|(?:对吗|对不对|是吧|, (?:right|correct))\W*$", s.text))
    mark("method", s.says("how") and s.says("doing") and not (s.says("spread") or words[-1].has("how")))
    # A word such as "enriched" sets a limit that the user may be asking about.
    mark("class", s.says("class") or (s.says("expressed") and not s.says("number")))
    # Four ways to leave the subject out: "which are tandem?", 有几个 W-box, "e-value?" and 哪些基因有.
    mark("unnamed", opening.has(*ASKING) and not is_relative)
    verb = s.after(opening, [one for one in words if one.has("having") or not one.has("filler")])
    is_inside = s.is_chinese and opening.has("stage") and verb.has("having")
    mark("elided", (opening.has("having", "any", "predicate") or is_inside) and not is_relative)
    mark("elided_verb", words[-1].text in ("do", "does", "did") and opening.has(*ASKING) and len(words) < 4)
    mark("how_many", words[-1].text in ("多少个", "几个"))
    mark("verbless", not s.is_chinese and not any(one.has("having") or one.text in AUXILIARIES for one in words))
    mark("the_end", re.search(r"(?i)\bthe (?:most|least|\w+est)\b|最.的", s.text))
    mark("relative", is_relative)
    mark("neither", any(one.text == "neither" for one in words) or "都没有" in s.text or "都不" in s.text)
    mark(
        "not_having",
        re.search(
            r"(?i)没有|不含|\black|\b(?:ha(?:ve|s)|with) no\b|\bwithout\b|(?:n'?t|not) (?:have|contain|carry)", s.text
        ),
    )
    mark("at_all", re.search(r"(?i)完全[不没]|\bcompletely not\b|\bnot expressed\b.*\bat all\b", s.text))
    degrees = (one for word in words for one in word.all("adjective", "more_adjective", "extreme_adjective"))
    mark("of_a_change", any(one.ref and has_conditions(one.ref.table) for one in degrees))
    mark("terse", len(words) < 3)
    mark("mutual", s.says("mutual") or (s.says("between") and not s.says("number", "gene")))
    mark("copular", _COPULAR.search(s.text) and not s.says("any"))
    mark(
        "includes",
        any(_INCLUDES.fullmatch(one.text) and s.after(one, words).has("gene") for one in words[:4])
        and not s.says("noun", "column"),
    )
    mark("two", _TWO.search(s.text))
    mark("passive", re.search(r"(?i)\b(?:were|was|did|are there|we|what are the)\b|找到|鉴定|发现", s.text))
    mark(
        "holds_genes",
        re.search(
            r"(?i)^(?:how many|which)(?: of (?:them|these|those))? (?:contain|have|hold|include)\b|^(?:其中)?包?含.+的",
            s.text,
        ),
    )
    mark("genitive", words[0].has("gene") and re.match(".*?的(?:在|位于)", s.text))
    mark("instead", re.match(r"(?i)(?:and|what about) by\b|那?(?:如果|要是)?按.+呢", s.text))
    mark("that_pair", re.search("(?i)th(?:at|is) pair|[这那]一?对", s.text))
    mark("plural", any(is_genes(one) and one.text.endswith("s") for one in words))
    is_a_gene = words[0].has("gene") and not words[1:] and s.words[-1].text == "?"
    is_likewise = s.says("gene") and all(one.has("gene", "also", "filler") for one in words) and s.says("also")
    mark("ellipsis", s.earlier and (is_a_gene or (is_likewise and sum(one.has("gene") for one in words) == 1)))
    mark("number_of", re.search("(?i)number of|数量|数目|个数", s.text))
    is_of_members = s.says("family", "them", "gene", "expansion", "all_species") or re.search(
        "(?i)member|成员|家族|family", s.text
    )
    mark("of_the_genome", s.says("genome") and not is_of_members)
    mark("extent", s.says("extent"))
    mark("sites", re.search(r"(?i)\bsites?\b|位点", s.text))
    mark("kinds", _KINDS.search(s.text))
    mark("both_sides", _BOTH_SIDES.search(s.text))
    kinds = (s.after(one, s.words) for one in s.words if one.has("each", "all"))
    mark("had_by_kind", any(categories(one) and not things(one) for one in kinds) and s.says("having", "any"))
    after_all = [s.after(one, [w for w in words if not w.has("filler")]) for one in words if one.text == "all"]
    is_of_genes = any(is_genes(one) or one.has("them") or (one.has("family") and one.text[-1] == "s") for one in words)
    mark("all_rows", any(one.has("noun", "value", "weak_value") for one in after_all) and not is_of_genes)
    mark(
        "objectless",
        words[-1].has("having")
        or (words[-1].text in ("one", "any") and s.says("having"))
        or re.search(r"(?i)^在[几多]|^in how many|有吗|^涉及|are involved\W*$", s.text),
    )
    mark("other", re.search("还.{0,4}(?:谁|哪些(?:基因|蛋白|成员|也))", s.text))
