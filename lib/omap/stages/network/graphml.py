"""The network for Cytoscape."""

from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

from omap.core.messages import legible
from omap.stages.network.result import Result

_KEYS = {"name": "node", "role": "node", "kind": "edge", "score": "edge", "evidence": "edge"}


def write_graphml(path: Path, result: Result) -> None:
    root = Element("graphml", xmlns="http://graphml.graphdrawing.org/xmlns")
    for key, owner in _KEYS.items():
        kind = "double" if key == "score" else "string"
        SubElement(root, "key", {"id": key, "for": owner, "attr.name": key, "attr.type": kind})
    graph = SubElement(root, "graph", edgedefault="directed")
    nodes = {
        gene: (name, "partner") for e in result.edges for gene, name in ((e.gene_a, e.name_a), (e.gene_b, e.name_b))
    }
    nodes |= {one.gene_id: (one.name, "member") for one in result.members}
    for gene, (name, role) in nodes.items():
        _fill(SubElement(graph, "node", id=legible(gene)), name=name, role=role)
    for edge in result.edges:
        element = SubElement(graph, "edge", source=legible(edge.gene_a), target=legible(edge.gene_b))
        _fill(element, kind=edge.kind, score=f"{edge.score:.3f}", evidence=edge.evidence)
    ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)


def _fill(element: Element, **values: str) -> None:
    for key, value in values.items():
        SubElement(element, "data", key=key).text = legible(value)
