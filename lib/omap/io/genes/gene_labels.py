"""Whether the proteins whose headers name one gene are its isoforms, or paralogues under a shared name."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from omap.core.ids import locus_of, names_sequence
from omap.io.genes.loci import Entry, Tally

# A serial number makes an id of a label. Without one it is a symbol, which a whole family may bear.
_SERIAL = re.compile(r".*\d{4}.*|(?:gene|g|m?strg|pb)[._-]?\d+", re.IGNORECASE)
_WORD = 10
_LEAST_SHARED = 0.3
# Isoforms differ by whole stretches. The codons at splice sites may pass for substitutions.
_MOST_SUBSTITUTIONS = 2
_FLANK = 12
_MOST_TRIED = 3


def part_paralogues(entries: Sequence[Entry], tally: Tally) -> None:
    """Where several genes share a label, each is called by its first protein instead."""
    labelled = defaultdict(list)
    for entry in entries:
        if entry.gene_ids:
            labelled[entry.gene_ids[0]].append(entry)
    for label, group in labelled.items():
        genes = _genes(label, group) if group[1:] else [group]
        if len(genes) > 1:
            tally.add("label_shared", label)
            for gene in genes:
                first = min(entry.id for entry in gene)
                for entry in gene:
                    entry.gene_ids = [locus_of(first) or first]


def _genes(label: str, entries: Sequence[Entry]) -> list[list[Entry]]:
    stems = {entry: locus_of(entry.id) for entry in entries}
    is_id = bool(_SERIAL.fullmatch(label)) and not names_sequence(label)
    one_stem = len({*stems.values()}) == 1 and all(stems.values())
    if one_stem or (is_id and len({*stems.values()} - {None}) < 2 and len({each.species for each in entries}) == 1):
        return [list(entries)]
    genes: list[list[Entry]] = []
    numbers: dict[Entry, int] = {}
    by_key: dict[str, Entry] = {}
    by_word: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: -len(entry.sequence)):
        keys = [key for key in (entry.gene_number, stems[entry]) if key]
        alike = Counter(other for word in _words(entry.sequence, 1) for other in by_word.get(word, ())[-20:])
        # Records of one genome sequence say by their places what their sequences may not.
        near = [other for other in list(numbers)[-20:] if _same_record(entry, other)] if entry.place else []
        tried = [*near, *(other for other, _ in alike.most_common(_MOST_TRIED))]
        kin = next((by_key[key] for key in keys if key in by_key), None)
        kin = kin or next((other for other in tried if _are_isoforms(entry, other)), None)
        numbers[entry] = numbers[kin] if kin else len(genes)
        if not kin:
            genes.append([])
        genes[numbers[entry]].append(entry)
        by_key |= dict.fromkeys(keys, entry)
        for word in _words(entry.sequence, _WORD):
            by_word[word].append(entry)
    return genes


def _words(sequence: str, step: int) -> Iterator[str]:
    return (sequence[start : start + _WORD] for start in range(0, len(sequence) - _WORD + 1, step))


def _same_record(one: Entry, other: Entry) -> bool:
    return bool(one.place and other.place and one.place[0] == other.place[0])


def _are_isoforms(shorter: Entry, longer: Entry) -> bool:
    if shorter.gene_number and longer.gene_number:
        return shorter.gene_number == longer.gene_number
    if shorter.place and longer.place and _same_record(shorter, longer):
        return bool(shorter.place[1].overlap(longer.place[1]))
    if shorter.species != longer.species:
        return False
    stems = locus_of(shorter.id), locus_of(longer.id)
    if all(stems) and stems[0] != stems[1] and shorter.sequence == longer.sequence:
        return False
    return _differ_by_splicing(shorter.sequence, longer.sequence)


def _differ_by_splicing(shorter: str, longer: str) -> bool:
    """Whether they share long stretches, beyond whose ends they do not go on being nearly alike."""
    shared = at = shift = 0
    substituted: set[int] = set()
    while at <= len(shorter) - _WORD:
        word = shorter[at : at + _WORD]
        found = at + shift if longer.startswith(word, max(at + shift, 0)) else longer.find(word)
        if found < 0:
            at += 1
            continue
        start, shift = at, found - at
        while at < len(shorter) and shorter[at] == longer[at + shift : at + shift + 1]:
            at += 1
        shared += at - start
        for flank in (range(start - _FLANK, start), range(at, at + _FLANK)):
            places = [place for place in flank if 0 <= place < len(shorter) and 0 <= place + shift < len(longer)]
            differing = [place for place in places if shorter[place] != longer[place + shift]]
            if len(differing) <= len(places) / 2:
                substituted.update(differing)
    return shared >= _LEAST_SHARED * len(shorter) and len(substituted) <= _MOST_SUBSTITUTIONS
