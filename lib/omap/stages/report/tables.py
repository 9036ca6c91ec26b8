"""Tables 1 and 2 of the paper, from the columns that the stages' tables declare for them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from omap.core.messages import Message
from omap.core.model import Chromosome, Member
from omap.core.rows import Column
from omap.query.model import Query
from omap.query.study import Study
from omap.stages.report.result import Joined

Cells = dict[str, str]


def member_table(members: Sequence[Member], chromosomes: Sequence[Chromosome], study: Study) -> Joined:
    labels = {chromosome.name: chromosome.label for chromosome in chromosomes}
    columns, declared = _declared(study, genes=1)
    names = {member.name for member in members}

    def row(member: Member) -> Cells:
        gene = member.gene
        position = f"{labels.get(gene.chromosome, gene.chromosome)}:{gene.start}–{gene.end}"
        strand = {"+": " (+)", "-": " (−)", ".": ""}[gene.strand]
        return {
            "name": member.name,
            "gene_id": gene.gene_id,
            "position": position + strand if gene.chromosome else "",
            "exons": str(len(gene.exons or gene.cds) or ""),
            "length": str(len(member.protein)),
            # In a species that is its own reference, the closest would merely be another member.
            **{name: cell for name, cell in declared[frozenset([gene.gene_id])].items() if cell not in names},
        }

    return _joined([row(member) for member in members], ["name", "gene_id", "position", "exons", "length"], columns)


def pair_table(members: Sequence[Member], study: Study) -> Joined:
    """Duplicate pairs, then any other pair whose Ka and Ks were asked for."""
    names = {member.gene.gene_id: member.name for member in members}
    columns, declared = _declared(study, genes=2)
    rows = [row | {side: names.get(row[side], row[side]) for side in ("gene_a", "gene_b")} for row in declared.values()]
    return _joined(rows, ["gene_a", "gene_b"], columns)


def _declared(study: Study, *, genes: int) -> tuple[dict[str, Column], dict[frozenset[str], Cells]]:
    """Of the tables about single genes, or about pairs: their columns for the paper, and the cells by those genes."""
    columns: dict[str, Column] = {}
    cells: dict[frozenset[str], Cells] = defaultdict(dict)
    for table in study.tables.values():
        if table.in_paper and len(table.genes) == genes:
            answer = study.query(Query(table=table.stem, columns=(*table.genes, *table.in_paper)))
            for record in answer.records():
                row = cells[frozenset(record[gene] for gene in table.genes)]
                for name, value in record.items():
                    row.setdefault(name, _cell(table.columns[name], value, table.in_paper.get(name, "")))
            for name, form in table.in_paper.items():
                columns[name] = replace(one := table.columns[name], unit="k" * form.startswith("k") + one.unit)
    return columns, cells


def _cell(column: Column, value: Any, form: str) -> str:
    """A form that begins with `k` counts in thousands."""
    if value is None or not form:
        return column.text(value)
    return format(value / 1000 if form.startswith("k") else value, form.removeprefix("k"))


def _joined(rows: Sequence[Cells], own: Sequence[str], declared: Mapping[str, Column]) -> Joined:
    """Without the columns that say nothing."""
    columns = [name for name in (*own, *declared) if {row.get(name, "") for row in rows} - {"", "ok"}]
    return Joined(
        columns=columns,
        rows=[[row.get(name, "") for name in columns] for row in rows],
        titles={name: Message(code=name, zh=one.title("zh"), en=one.title("en")) for name, one in declared.items()},
        terms={name: one.terms for name, one in declared.items()},
    )
