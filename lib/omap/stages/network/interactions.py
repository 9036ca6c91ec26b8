"""Known interactions of the members or, from another species' table, of their orthologues."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pyhmmer import easel, hmmer

from omap.core.errors import InputError
from omap.core.ids import IdIndex
from omap.core.model import Gene, Member
from omap.engine.job import Job
from omap.io.fasta import read_fasta
from omap.stages.network.inputs import Pair, bare, read_pairs
from omap.stages.network.settings import Settings
from omap.stages.prepare.result import Prepared

_EVALUE, _LONGEST = 1e-20, 20_000


class Link(NamedTuple):
    member: str
    partner: str
    pair: Pair


def links(job: Job[Settings], path: Path, members: Sequence[Member], prepared: Prepared) -> list[Link]:
    own = {member.gene.gene_id: member.protein for member in members}
    if not (fasta := job.file("interaction_proteins")):
        return _links(job, path, _finder(prepared.genes), {gene: [gene] for gene in own})
    theirs = {bare(record.id): record.sequence for record in read_fasta(fasta)}
    ahead = _best_hits(own, theirs, job.threads)
    back = _best_hits({hit: theirs[hit] for hit in ahead.values()}, prepared.proteins, job.threads)
    carriers: dict[str, list[str]] = {}
    for gene, hit in ahead.items():
        # Copies that arose since the two species parted share one orthologue.
        if ahead.get(back.get(hit, "")) == hit:
            carriers.setdefault(hit, []).append(gene)
    found = _links(job, path, _finder(Gene(gene_id=name, protein_id=name) for name in theirs), carriers)
    partners = _best_hits({one.partner: theirs[one.partner] for one in found}, prepared.proteins, job.threads)
    lost = dict.fromkeys(one.partner for one in found if one.partner not in partners)
    job.warn_of("network.warning.no_counterpart", lost, shown=3)
    job.used("pyhmmer")
    return [one._replace(partner=partners[one.partner]) for one in found if one.partner in partners]


def _finder(genes: Iterable[Gene]) -> Callable[[str], str]:
    index = IdIndex(genes)
    return cache(lambda text: gene.gene_id if text and (gene := index.find(text)) else "")


def _links(job: Job[Settings], path: Path, find: Callable[[str], str], carriers: Mapping[str, list[str]]) -> list[Link]:
    """`carriers` are the members that each of the table's genes stands for."""
    found: dict[str, dict[str, Pair]] = {}
    strangers: dict[str, None] = {}
    is_ours, example = False, ""
    for pair in read_pairs(path):
        a, b = find(pair.a), find(pair.b)
        is_ours, example = is_ours or bool(a or b), example or pair.b
        for own, other, typed in ((a, b, pair.b), (b, a, pair.a)):
            if own in carriers and (pair.score is None or pair.score >= job.parameters.min_score):
                if other:
                    found.setdefault(own, {}).setdefault(other, pair)
                else:
                    strangers[typed[:60] or "—"] = None
    if not is_ours:
        raise InputError("network.other_genes", file=path.name, theirs=example[:60] or "—")
    job.warn_of("network.warning.strangers", strangers, shown=3)
    return [
        Link(member, other, pair)
        for own, pairs in found.items()
        for other, pair in sorted(pairs.items(), key=lambda item: -(item[1].score or 0))[: job.parameters.partners]
        for member in carriers[own]
    ]


def _best_hits(queries: Mapping[str, str], targets: Mapping[str, str], threads: int) -> dict[str, str]:
    alphabet, names = easel.Alphabet.amino(), list(targets)

    def block(proteins: Iterable[str]) -> Any:
        letters = ("".join(filter(str.isalpha, one))[:_LONGEST] or "X" for one in proteins)
        sequences = [easel.TextSequence(name=str(n), sequence=one).digitize(alphabet) for n, one in enumerate(letters)]
        return easel.DigitalSequenceBlock(alphabet, sequences)

    searches = hmmer.phmmer(block(queries.values()), block(targets.values()), cpus=threads, E=_EVALUE, F1=1e-4)
    return {query: names[int(hits[0].name)] for query, hits in zip(queries, searches, strict=True) if hits.reported}
