"""Which of the things that a user gives says what the family is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from omap.algorithms.definition import Definition
from omap.algorithms.profiles import Targets
from omap.catalogue import find_family
from omap.catalogue.store import pfam_accession
from omap.core.errors import InputError
from omap.core.messages import Message, say
from omap.io.profiles import MAX_COLUMNS, read_alignment
from omap.stages.identify.definitions import Library, by_names, for_entry, from_file, read_library, requiring
from omap.stages.identify.learned_profile import SHORTEST_CORE, from_alignment, from_proteins, natural_cutoff
from omap.stages.identify.naming import family_symbols
from omap.stages.identify.roster import GeneModel

# A reference file with more proteins is a proteome, and not a family.
MOST_FAMILY_PROTEINS = 1500


@dataclass(kw_only=True)
class Clues:
    family: str
    # Pfam accessions, or names of profiles.
    domains: Sequence[str] = ()
    hmm: Path | None = None
    alignment: Path | None = None
    references: Sequence[GeneModel] = ()
    # The proteins of a list of members.
    listed: Mapping[str, str] = field(default_factory=dict)


def define(clues: Clues, targets: Targets, *, threads: int) -> tuple[Definition | None, Message | None]:
    """With a warning. Only listed members that share nothing have no definition."""
    family, entry = clues.family, find_family(clues.family)
    library = read_library(clues.hmm, [family, *clues.domains]) if clues.hmm else Library()
    if clues.domains:
        return by_names(clues.domains, library.profiles), say("identify.alignment_unused") if clues.alignment else None
    if clues.alignment:
        return _from_alignment(family, clues.alignment), None
    if entry:
        return for_entry(entry, library)
    if pfam_accession(family) and not clues.listed:
        return by_names([family], library.profiles), None
    if library.size and (library.defines(family) or not (clues.listed or clues.references)):
        return from_file(family, library), None
    if clues.listed:
        model = from_proteins(_domain_name(family), "members", clues.listed, threads=threads)
        return requiring([model]) if model else None, None
    return _from_references(family, clues.references, targets, threads)


def _domain_name(family: str) -> str:
    return "_".join(family.split()) + "_core" if family.isascii() else "Conserved_core"


def _from_alignment(family: str, path: Path) -> Definition:
    rows = read_alignment(path)
    if all(set(row) <= set("ACGTUN-") for row in rows):
        raise InputError("identify.nucleotide_alignment", file=path.name)
    model = from_alignment(_domain_name(family), rows)
    if model is None or sum(map(str.isupper, model.rows[0])) + model.rows[0].count("-") > MAX_COLUMNS:
        raise InputError("identify.alignment_unusable", file=path.name, least=SHORTEST_CORE, most=MAX_COLUMNS)
    return requiring([model])


def _from_references(
    family: str, references: Sequence[GeneModel], targets: Targets, threads: int
) -> tuple[Definition, Message | None]:
    if (count := len(references)) > MOST_FAMILY_PROTEINS:
        references = [each for each in references if family_symbols(each.gene.symbols, prefix="", stems=[family])]
        if not references:
            raise InputError("identify.reference_is_proteome", family=family, count=count)
    proteins = {each.gene.gene_id: each.protein for each in references}
    model = from_proteins(_domain_name(family), "reference", proteins, threads=threads)
    if model is None:
        raise InputError("identify.references_unrelated", count=len(proteins))
    cutoff = natural_cutoff(model, targets, threads=threads)
    model.cutoff = cutoff or model.cutoff
    return requiring([model]), None if cutoff else say("identify.no_natural_edge")
