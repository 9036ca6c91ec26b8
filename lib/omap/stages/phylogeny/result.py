"""A family's tree and subfamilies: the result of the phylogeny stage."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel

from omap.algorithms.tree import Node, Tree
from omap.core.groups import UNASSIGNED
from omap.core.rows import Column, GeneId, Name, Row, column
from omap.engine.outputs import Table

# `distance` is for fewer than four different sequences, and `user` for a tree that was brought along.
Method = Literal["standard", "full", "quick", "distance", "user"]
Basis = Literal["given", "clade", "similarity", "proposed", "corrected", ""]
# In per cent: the least support at which a branch counts for something.
MODERATE = 70


def trusted_support(method: Method) -> int:
    """The usual thresholds: 80 for SH-aLRT, 95 for the ultrafast bootstrap."""
    return 80 if method == "quick" else 95


@dataclass(frozen=True)
class Inference:
    """An unrooted tree, and how it came about."""

    tree: Tree
    method: Method
    model: str = ""
    log_likelihood: float | None = None
    replicates: int = 0
    # Whether the search ended because the tree and its supports had stopped changing.
    settled: bool = True


class Leaf(BaseModel):
    # Its label in the tree.
    name: str
    # Empty for a reference protein.
    gene_id: str = ""
    species: str
    subfamily: str = UNASSIGNED
    support: float | None = None
    basis: Basis = ""
    closest: str = ""
    # Per cent, over the local alignment with `closest`.
    identity: float | None = None


class Phylogeny(BaseModel):
    nodes: list[Node]
    # The members in their own order, then the references.
    leaves: list[Leaf]
    method: Method
    model: str = ""
    log_likelihood: float | None = None
    replicates: int = 0
    settled: bool = True
    rooting: Literal["midpoint", "outgroup", "user"]
    columns: int
    kept_columns: int
    # Leaves with a residue in few of the kept columns.
    fragments: list[str] = []
    # Where the known groups came from, and for the catalogue's, the paper.
    groups_from: Literal["user", "catalogue", "none"]
    groups_source: str = ""
    groups_checked: Literal["table", "tree"] | None = None
    # Of all the Arabidopsis genes, in the tree or not, where the catalogue's groups cover them.
    group_sizes: dict[str, int] = {}
    # How many of the references are the catalogue's.
    built_in: int = 0
    # Leaves of known group that stand among another group, and so guided no assignment.
    strays: list[str] = []
    # The members' domain as `identify` aligned it, for the figure that groups it by subfamily.
    aligned_domain: str = ""
    alignment: dict[str, str] = {}

    @cached_property
    def tree(self) -> Tree:
        return Tree(tuple(self.nodes))

    @property
    def members(self) -> list[Leaf]:
        return [leaf for leaf in self.leaves if leaf.gene_id]

    @property
    def has_grouped_alignment(self) -> bool:
        return bool(self.alignment) and any(leaf.subfamily != UNASSIGNED for leaf in self.members)

    @property
    def references(self) -> list[Leaf]:
        return [leaf for leaf in self.leaves if not leaf.gene_id]


Subfamily = Annotated[
    str,
    Column(
        "Subfamily",
        "亚家族",
        is_category=True,
        words="subgroup|group|clade|class|亚族|亚组|亚类|分组|类群|组",
        terms="phylogeny.group",
    ),
]


class SubfamilyRow(Row):
    gene_id: GeneId
    subfamily: Subfamily
    support: float | None = column(
        "Support of its subfamily", "亚家族的支持率", unit="%", form="g", words="subfamily support"
    )
    name: Name
    closest_reference: str = column(
        "Closest reference",
        "最相似的参考蛋白",
        words="closest homolog|closest homologue|best match|reference|最近的同源基因|参考序列|参考基因"
        "|最近的参考序列|最近参考序列|best hit",
    )
    identity: float | None = column(
        "Identity", "一致性", unit="%", words="identity to closest reference|how identical|how similar|相似度"
    )
    basis: str = column("Basis", "归类依据", terms="phylogeny.basis")


SUBFAMILIES = Table(
    "subfamilies", SubfamilyRow, main=True, unique=True, in_paper={"subfamily": "", "closest_reference": ""}
)


_SUPPORT_CLASSES = {
    "weak|weakly supported|poorly supported|low support|poor support|weak support|unreliable|"
    "low bootstrap|low bootstrap support|支持率低|支持率较低|支持率比较低|支持率偏低|支持度低|支持度较低|可信度低|"
    "低支持率|不可靠|不靠谱|不太靠谱|不可信|弱": ("<", MODERATE),
    "well supported|strongly supported|high support|reliable|支持率高|支持度高|高支持率|可靠": (">=", MODERATE),
    "full support|fully supported|完全支持": (">=", 100),
}


class BranchRow(Row):
    support: float = column(
        "Support",
        "支持率",
        unit="%",
        form="g",
        words="support|supported|well supported is|bootstrap|bootstrap value|bootstrap support|支持率|支持度|自展值",
        high="strong|reliable|good|可靠",
        low="weak|bad|弱",
        classes=_SUPPORT_CLASSES,
    )
    size: int = column("Leaves", "叶数")
    leaves: list[str] = column("Leaves under the branch", "分支下的叶", holds_names=True)


BRANCHES = Table("tree_branches", BranchRow, optional=True, words="branch|branches|node|tree branch|clade|分支|节点|枝")
