"""A correction of members or subfamilies adds to the earlier ones: "去掉 AtSPL7" leaves AtSPL2 dropped too.

Genes are kept by their ids, so that a correction means the same gene however it was called, and after a renaming.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from galaxy.agents.omap.history.ledger import Ledger, Record
from omap.core.ids import IdIndex
from omap.core.model import Gene
from omap.engine.archive import Archive
from omap.engine.manifest import Scalar
from omap.io.tables import parse_table
from omap.stages.identify.naming import split_ids
from omap.stages.phylogeny.tree_choices import parse_corrections
from omap.stages.prepare.result import Prepared

CANDIDATES = "candidates.tsv"


class GeneNames:
    """Finds a gene as identify does. All the species' genes are read only for a word that no candidate answers to."""

    def __init__(
        self,
        candidates: Iterable[Mapping[str, str]] = (),
        prefix: str = "",
        all_genes: Callable[[], Sequence[Gene]] = tuple,
    ) -> None:
        rows = list(candidates)
        # Those that are members, or would be had they not been dropped.
        self.named = {row["gene_id"] for row in rows if row["name"]}
        spellings = [(row[column], row["gene_id"]) for column in ("protein_id", "gene_id") for row in rows]
        spellings += [
            (name, row["gene_id"]) for row in rows for name in (row["name"].removeprefix(prefix), row["name"])
        ]
        self._known = {text.casefold(): gene_id for text, gene_id in spellings}
        self._all_genes = all_genes

    @classmethod
    def of(cls, ledger: Ledger, identified: Record) -> "GeneNames":
        history, prepared = ledger.history, ledger.maker(min(identified.inputs.get("prepare", {0})))
        rows = parse_table(history.path(identified.outputs[CANDIDATES]).read_text(encoding="utf-8"))

        def all_genes() -> Sequence[Gene]:
            return Prepared(Archive(history.path(prepared.archive))).genes if prepared and prepared.archive else ()

        return cls(rows, prepared.value("prefix") if prepared else "", all_genes)

    def gene_id(self, text: str) -> str:
        """The text itself where no one gene fits. The job will say so."""
        if known := self._known.get(text.casefold()):
            return known
        gene = self._index.find(text)
        return gene.gene_id if gene else text

    @cached_property
    def _index(self) -> IdIndex:
        return IdIndex(self._all_genes())


def is_correction(stated: Mapping[str, Scalar]) -> bool:
    return any(stated.get(name) for name in ("add", "drop", "assign"))


def with_earlier(stated: Mapping[str, Scalar], earlier: Mapping[str, Scalar], genes: GeneNames) -> dict[str, Scalar]:
    """The stated parameters, with the lists among them joined to the earlier lists. An empty one clears its list.

    A gene stays in `add` when it is dropped, so that those added after it keep their numbers.
    """

    def listed(text: Scalar) -> list[str]:
        return list(dict.fromkeys(map(genes.gene_id, split_ids(str(text or "")))))

    def assigned(text: Scalar) -> dict[str, str]:
        # What is no member's name may be a reference's.
        found = ((name, genes.gene_id(name), group) for name, group in parse_corrections(str(text or "")).items())
        return {gene if gene in genes.named else name: group for name, gene, group in found}

    merged, added = dict(stated), listed(stated.get("add"))
    if added:
        before = listed(earlier.get("add"))
        # Taking a dropped member back is going back to the state before, unless the search changes too.
        found = genes.named if stated.keys() <= {"add", "drop"} else set()
        new = [gene for gene in added if gene not in before and gene not in found]
        merged["add"] = ",".join([*before, *new]) if new else earlier.get("add", "")
    if stated.get("drop") or (added and "drop" not in stated):
        before = listed(earlier.get("drop"))
        dropped = {*before} - {*added} | {*listed(stated.get("drop"))}
        merged["drop"] = earlier.get("drop", "") if dropped == {*before} else ",".join(sorted(dropped))
    if stated.get("assign"):
        groups = assigned(earlier.get("assign")) | assigned(stated["assign"])
        merged["assign"] = ", ".join(f"{gene}={group}" for gene, group in sorted(groups.items()))
    return merged
