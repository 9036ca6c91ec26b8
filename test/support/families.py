"""Identification without its figure and files, and proteins to identify."""

import subprocess
from functools import cache

from omap.algorithms.profiles import residues
from omap.catalogue import seeds
from omap.core.model import Gene
from omap.engine.archive import Archive
from omap.io.fasta import read_fasta, write_fasta
from omap.stages.identify import declaration as identify_stage
from omap.stages.identify.identifier import Identifier, Species
from omap.stages.prepare.result import Prepared
from support import omap, program, reference
from support.genomes import Evolution


def prepare(folder, *inputs, prefix="Ts"):
    assert omap("run", "--out", folder, "--prefix", prefix, "--stages", "prepare", *inputs) == 0
    return identify_stage.species_of(Prepared(Archive(folder / f"{prefix}.prepare.zip")))


def species_of(proteins, prefix="Ts"):
    genes = [Gene(gene_id=name, protein_id=name) for name in proteins]
    return Species(prefix=prefix, genes=genes, proteins=proteins, cds={})


def identifier_of(species, family="SPL", *, domains=(), evalue=None, naming="symbols", add=(), drop=(), **files):
    identifier = Identifier(family, species, files, threads=1)
    identifier.search(domains=domains, evalue=evalue)
    identifier.name(naming)
    identifier.amend(add=add, drop=drop)
    return identifier


def identify(species, family="SPL", **options):
    return identifier_of(species, family, **options).result()


def names(result):
    return {member.gene.gene_id: member.name for member in result.members}


def reasons(result):
    return {candidate.gene_id: candidate.reason for candidate in result.candidates}


def warned(identifier):
    return [warning.code.partition(".")[2] for warning in identifier.warnings]


def domain(name, number=0):
    return residues(seeds()[name][number].row)


def protein_with(*domains, seed=0):
    """Real domains in random sequence."""
    evolution = Evolution(seed)
    return "M" + "".join(evolution.protein(40) + each for each in domains) + evolution.protein(40)


@cache
def proteome(species):
    """By locus."""
    records = read_fasta(reference(f"proteomes/{species}.faa.gz"))
    return {record.id.partition(".")[0]: record.sequence.rstrip("*") for record in records}


@cache
def listed(family):
    """PlantTFDB's Arabidopsis loci."""
    rows = (line.split() for line in reference("expected/arabidopsis_families.tsv").read_text().splitlines())
    return {locus for name, locus in rows if name == family}


def hmmbuild(folder, rows, *, name="Mine", header=""):
    """A user's profile, made by HMMER itself. `header` holds further lines, such as a cut-off."""
    write_fasta(folder / "rows.afa", {f"row{number}": row for number, row in enumerate(rows)})
    command = [program("hmmbuild"), "--amino", "-n", name, folder / f"{name}.hmm", folder / "rows.afa"]
    subprocess.run(command, check=True, capture_output=True)
    path = folder / f"{name}.hmm"
    path.write_text(path.read_text().replace("\nSTATS ", f"\n{header}\nSTATS " if header else "\nSTATS ", 1))
    return path
