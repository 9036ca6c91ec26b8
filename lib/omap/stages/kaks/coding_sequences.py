"""A user's CDS file, searched by the ids of a list."""

from pathlib import Path

from omap.core.errors import InputError
from omap.core.ids import IdIndex, locus_of, same_locus, same_record
from omap.core.messages import some
from omap.core.model import Gene
from omap.core.translate import translate
from omap.io.fasta import read_fasta
from omap.io.genes.gene_labels import part_paralogues
from omap.io.genes.headers import parse_header
from omap.io.genes.loci import Entry, Tally

# An aligned file has gaps, and a transcript may be spelled as RNA.
_TO_BASES = str.maketrans("U?", "TN", "-.~*")


class CodingSequences:
    def __init__(self, path: Path) -> None:
        self.sequences: dict[str, str] = {}
        entries: dict[str, Entry] = {}
        for record in read_fasta(path):
            bases = record.sequence.translate(_TO_BASES)
            if self.sequences.setdefault(record.id, bases) != bases:
                raise InputError("kaks.id_twice", name=record.id[:60])
            entries.setdefault(record.id, parse_header(record._replace(sequence=translate(bases))))
        part_paralogues(list(entries.values()), Tally())
        self.species = {entry.species for entry in entries.values()} - {""}
        self._loci = {name: same_locus(next(iter(entry.gene_ids), entry.id)) for name, entry in entries.items()}
        records = (
            Gene(gene_id=name, protein_id=entry.id, aliases=(*entry.aliases, *entry.gene_ids))
            for name, entry in entries.items()
        )
        self._index = IdIndex(records)

    def locus(self, name: str) -> str:
        """Equal for all ids of one gene, and empty for an unknown id."""
        return next((self._loci[record.gene_id] for record in self._index.candidates(name)), "")

    def find(self, name: str) -> str:
        """A gene's id gives its longest isoform, an isoform's id only that isoform, and an unknown id nothing."""
        records = self._index.candidates(name)
        if locus_of(name):
            spelling = same_record(name)
            records = [r for r in records if spelling in map(same_record, (r.gene_id, r.protein_id, *r.aliases))]
        if len({self._loci[record.gene_id] for record in records}) > 1:
            raise InputError("kaks.ambiguous_id", name=name[:60], candidates=some(r.gene_id for r in records))
        bases = max((self.sequences[record.gene_id] for record in records), key=len, default="")
        if set(bases) - set("ACGTRYKMSWBDHVNX"):
            raise InputError("kaks.not_cds", name=name[:60])
        return bases
