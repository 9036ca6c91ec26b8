"""PCR by computer: where two primers bind in a transcriptome, and what they would amplify."""

from collections.abc import Iterable
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from omap.io.genes.genome import reverse_complement

SEED = 12
# A primer binds wherever it has this many mismatches at most; or one more, if its 3' end still pairs.
MISMATCHES = 3
_END = 5
_GAP = 64
_CODES = bytes("ACGT".index(chr(byte)) if chr(byte) in "ACGT" else 4 for byte in range(256))
_BLOCK = 2**22


class Product(NamedTuple):
    gene_id: str
    transcript: int
    size: int


def _encoded(bases: str) -> np.ndarray:
    return np.frombuffer(bases.encode("ascii", "replace").translate(_CODES), np.uint8)


def _changes() -> np.ndarray:
    """Each turns a seed, by exclusive or, into one of those within `MISMATCHES` of it."""
    masks = [
        sum(change << 2 * place for change, place in zip(changes, places, strict=True))
        for count in range(MISMATCHES + 1)
        for places in combinations(range(SEED), count)
        for changes in product((1, 2, 3), repeat=count)
    ]
    return np.array(masks)


class Transcriptome:
    """Holds the place of every word of `SEED` bases, so that no binding site is missed and none is scanned for."""

    def __init__(self, transcripts: Iterable[tuple[str, str]]) -> None:
        self.genes, sequences = map(list, zip(*transcripts, strict=True))
        self._starts = np.cumsum([_GAP, *(len(bases) + _GAP for bases in sequences)])
        self._bases = _encoded(("N" * _GAP).join(["", *sequences, ""]))
        del sequences
        # A word in the upper half and its place in the lower. An unknown base is indexed as A, and never pairs.
        self._index = np.empty(len(self._bases) - SEED, np.uint64)
        counts = np.zeros(4**SEED + 1, np.uint32)
        for start in range(0, len(self._index), _BLOCK):
            end = min(start + _BLOCK, len(self._index))
            words = np.zeros(end - start, np.uint32)
            for offset in range(SEED):
                words <<= 2
                words |= self._bases[start + offset : end + offset] & 3
            # The gaps between transcripts go last, where nothing looks.
            words[self._bases[start:end] + self._bases[start + SEED - 1 : end + SEED - 1] == 8] = 4**SEED
            self._index[start:end] = words.astype(np.uint64) << 32 | np.arange(start, end, dtype=np.uint64)
            np.add.at(counts, words, np.uint32(1))
        self._index.sort()
        self._ends, self._counts = np.cumsum(counts, dtype=np.uint32), counts
        self._changes = _changes()
        self._known: dict[tuple[str, bool], np.ndarray] = {}

    def _sites(self, primer: str, *, is_reverse: bool) -> np.ndarray:
        """The first base of each site on the transcripts, in ascending order."""
        if (primer, is_reverse) not in self._known:
            wanted = _encoded(reverse_complement(primer) if is_reverse else primer)
            offset = 0 if is_reverse else len(wanted) - SEED
            words = self._changes ^ int((wanted[offset : offset + SEED] & 3) @ 4 ** np.arange(SEED)[::-1])
            counts = self._counts[words].astype(np.int64)
            entries = np.repeat(self._ends[words] - np.cumsum(counts), counts) + np.arange(counts.sum())
            places = (self._index[entries] & 0xFFFFFFFF).astype(np.int64) - offset
            wrong = np.lib.stride_tricks.sliding_window_view(self._bases, len(wanted))[places] != wanted
            total, at_end = wrong.sum(axis=1), (wrong[:, :_END] if is_reverse else wrong[:, -_END:]).sum(axis=1)
            self._known[primer, is_reverse] = np.sort(places[total <= MISMATCHES + (at_end < 2)])
        return self._known[primer, is_reverse]

    def products(self, forward: str, reverse: str, *, longest: int) -> set[Product]:
        """Either primer may stand at either end."""
        found = set()
        for left, right in product((forward, reverse), repeat=2):
            starts, ends = self._sites(left, is_reverse=False), self._sites(right, is_reverse=True)
            transcripts = np.searchsorted(self._starts, starts + SEED, "right") - 1
            firsts = np.searchsorted(ends, starts, "right")
            lasts = np.searchsorted(ends, np.minimum(starts + longest, self._starts[transcripts + 1] - _GAP))
            for one in np.flatnonzero(lasts > firsts):
                transcript = int(transcripts[one])
                sizes = ends[firsts[one] : lasts[one]][:2] + len(right) - starts[one]
                found |= {Product(self.genes[transcript], transcript, int(size)) for size in sizes}
        return found
