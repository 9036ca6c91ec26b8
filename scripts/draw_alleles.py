"""Draws the built-in star alleles from PharmCAT's tables, and writes interpret/data/alleles.yml.

    python scripts/draw_alleles.py FOLDER

FOLDER holds PharmCAT's two files for each gene. A table `*_functions_YYYY-MM.tsv` beside them, of gene, allele and
function, replaces the functions of its genes.
"""

import argparse
import csv
from pathlib import Path

import yaml

import omap.interpret
from omap.interpret.pharmcat import function_word, gene_table

DATA = Path(omap.interpret.__file__).parent / "data"
HEADER = """\
# Every star allele of each gene. Written by scripts/draw_alleles.py.
# Facts from the allele definition and function tables of CPIC (CC0) and PharmVar, through ClinPGx (CC BY-SA 4.0) and
# PharmCAT (MPL-2.0; Sangkuhl et al. 2020). TPMT's and NUDT15's functions are those of CPIC's thiopurine update, as
# the fork phonegor95/PharmCAT had them.
#
#   defined, assigned   the dates of the definitions and of the functions
#   sites               GRCh38 position and reference allele, on the plus strand
#   alleles             function, and where they differ from GRCh38; A/G is either
#   structural          the function of alleles that no site defines
"""


def drawn(folder: Path) -> str:
    tables = {}
    for gene in yaml.safe_load((DATA / "genes.yml").read_text()):
        table = gene_table(folder, gene)
        if table is None:
            raise SystemExit(f"{folder} has no definitions of {gene}")
        del table["phenotypes"]
        tables[gene] = table
    for path in sorted(folder.glob("*_functions_*.tsv")):
        for row in csv.DictReader(path.read_text().splitlines(), delimiter="\t"):
            table, function = tables[row["gene"]], function_word(row["function"])
            table["assigned"] = path.stem.rpartition("_")[2]
            if row["allele"] in table["alleles"]:
                table["alleles"][row["allele"]][0] = function
            else:
                table["structural"][row["allele"]] = function
    lines = []
    for gene, table in tables.items():
        lines.append(f"{gene}:")
        for key, value in table.items():
            if key in ("sites", "alleles"):
                lines += [f"  {key}:", *(f"    {_flow({name: each})[1:-1]}" for name, each in value.items())]
            else:
                lines.append(f"  {_flow({key: value})[1:-1]}")
    return HEADER + "\n".join(lines) + "\n"


def _flow(value: object) -> str:
    return yaml.safe_dump(value, default_flow_style=True, sort_keys=False, width=1000).strip()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    (DATA / "alleles.yml").write_text(drawn(parser.parse_args().folder))
