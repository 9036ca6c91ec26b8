"""The edges between the members and their partners."""

from pydantic import BaseModel

from omap.core.rows import FirstGene, FirstName, Row, SecondGene, SecondName, column
from omap.engine.outputs import Table

KINDS = ("coexpression", "regulation", "interaction")


class EdgeRow(Row):
    """A regulator comes first. In the other kinds, a member does."""

    gene_a: FirstGene
    gene_b: SecondGene
    kind: str = column(
        "Kind of edge",
        "边的类型",
        is_category=True,
        terms="network.edge",
        values={
            "coexpression": "co-expressed|coexpressed",
            "regulation": "regulator|regulate|调控因子|调控",
            "interaction": "interact",
        },
    )
    score: float = column("Score of the edge", "边的得分", form=".3f")
    name_a: FirstName
    name_b: SecondName
    evidence: str = column("Evidence", "证据")


class Node(BaseModel):
    name: str
    gene_id: str


class Result(BaseModel):
    members: list[Node]
    edges: list[EdgeRow]
    # The kinds that were looked for.
    kinds: list[str]
    samples: int = 0
    # Those that the matrix lacks, or that are off in most samples.
    untested: list[str] = []
    shuffles: int = 0
    # The other genes' promoters with which the members' were compared.
    background: int = 0
    through_orthologues: bool = False


EDGES = Table("network_edges", EdgeRow, main=True, words="edge|network partner|network edge|网络边|网络伙伴")
