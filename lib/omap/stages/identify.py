"""The members of a family, each with the evidence for it."""

from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from omap.analysis.identification import Identification
from omap.analysis.naming import split_ids
from omap.catalogue import can_search, domains, find_family, suggest_families
from omap.catalogue.store import cached_profile, pfam_accession
from omap.engine.declaration import (
    ANNOTATION,
    FASTA,
    TABLE,
    Cost,
    Example,
    FamilyName,
    Input,
    Need,
    Output,
    Parameters,
    Stage,
    figure,
    table,
)
from omap.engine.job import Job, Page
from omap.engine.manifest import Check, Citation, Finding, Review
from omap.engine.prepared import Prepared
from omap.errors import InputError
from omap.formats import identification_tables as tables
from omap.formats.fasta import write_fasta
from omap.formats.tables import write_table
from omap.messages import Message, say, some

if TYPE_CHECKING:
    from omap.catalogue.identifier import Species

HMMER = Citation(
    text="Eddy SR (2011) Accelerated profile HMM searches. PLoS Computational Biology 7: e1002195.",
    doi="10.1371/journal.pcbi.1002195",
)
PYHMMER = Citation(
    text="Larralde M, Zeller G (2023) PyHMMER: a Python library binding to HMMER for efficient sequence analysis. "
    "Bioinformatics 39: btad214.",
    doi="10.1093/bioinformatics/btad214",
)
PFAM = Citation(
    text="Mistry J, Chuguransky S, Williams L, et al. (2021) Pfam: the protein families database in 2021. "
    "Nucleic Acids Research 49: D412-D419.",
    doi="10.1093/nar/gkaa913",
)
# Unasked, a larger genome is not searched for unannotated loci: that would take most of a study's time.
LARGEST_SCANNED = 1_000_000_000
_MOST_FINDINGS = 3


class IdentifyParameters(Parameters):
    family: FamilyName = ""
    # Without it, each profile's own cut-off in bits.
    evalue: float | None = Field(None, gt=0, le=10)
    domains: str = Field("", max_length=200)
    add: str = Field("", max_length=20_000)
    drop: str = Field("", max_length=20_000)
    naming: Literal["symbols", "position", "reference"] = "symbols"
    unannotated: Literal["auto", "yes", "no"] = "auto"


def precheck(parameters: IdentifyParameters, inputs: Collection[str]) -> None:
    family = parameters.family
    if not family:
        raise InputError("identify.no_family")
    if parameters.naming == "reference" and "reference" not in inputs:
        raise InputError("identify.naming_needs_reference")
    named = split_ids(parameters.domains)
    if "hmm" not in inputs and (missing := [name for name in named if not (name in domains() or can_search(name))]):
        raise InputError("identify.profile_missing", name=missing[0][:60])
    if not (named or can_search(family) or {"hmm", "alignment", "reference", "members"} & set(inputs)):
        if pfam_accession(family):
            raise InputError("identify.profile_missing", name=family)
        alike = suggest_families(family)
        hint = say("identify.did_you_mean", names=alike) if alike else ""
        raise InputError("identify.unknown_family", family=family, hint=hint)


def fetched(parameters: IdentifyParameters) -> set[Path]:
    entry = find_family(parameters.family)
    own = [domains()[name].pfam for name in entry.rule.domains] if entry else [parameters.family]
    return {path for name in split_ids(parameters.domains) or own if (path := cached_profile(pfam_accession(name)))}


def compute(job: Job[IdentifyParameters]) -> Identification:
    from omap.analysis.profiles import match_columns
    from omap.catalogue.identifier import Identifier

    settings, prepared = job.parameters, Prepared(job.upstream["prepare"])
    precheck(settings, job.files)
    species = species_of(prepared)
    identifier = Identifier(
        job.family, species, {name: paths[0] for name, paths in job.files.items()}, threads=job.threads
    )
    job.progress("identify.searching", count=len(species.proteins), family=job.family)
    identifier.search(domains=split_ids(settings.domains), evalue=settings.evalue)
    identifier.name(settings.naming)
    identifier.amend(add=split_ids(settings.add), drop=split_ids(settings.drop))
    result = identifier.result()
    if result.definition and _should_scan(job, sum(species.genome.lengths.values()) if species.genome else 0):
        job.progress("identify.scanning")
        result.unannotated = identifier.unannotated()
        job.write_table("unannotated_loci.tsv", tables.unannotated_rows(result))
    job.warnings += identifier.warnings
    job.write_table("members.tsv", tables.member_rows(result))
    job.write_table("domains.tsv", tables.domain_rows(result))
    write_fasta(job.output("members.faa"), {member.name: member.protein for member in result.members})
    if cds := {member.name: member.cds for member in result.members if member.cds}:
        write_fasta(job.output("members.fna"), cds)
    if result.alignment:
        rows = {label: match_columns(row) for label, row in result.alignment.items()}
        write_fasta(job.output("domain_alignment.faa"), rows)
    job.used("pyhmmer", HMMER, PYHMMER)
    models = result.definition.models.values() if result.definition else ()
    if accessions := sorted({model.accession for model in models if model.hmm and pfam_accession(model.accession)}):
        job.used("Pfam", PFAM, program_version=", ".join(accessions))
    return result


def species_of(prepared: Prepared) -> "Species":
    from omap.catalogue.identifier import Species

    return Species(
        prefix=prepared.prefix,
        genes=prepared.genes,
        proteins=prepared.proteins,
        cds=prepared.cds,
        chromosomes=prepared.assembly.chromosomes,
        genome=prepared.genome,
    )


def _should_scan(job: Job[IdentifyParameters], bases: int) -> bool:
    wish = job.parameters.unannotated
    if wish == "auto":
        if bases > LARGEST_SCANNED and "members" not in job.files:
            job.warn("identify.not_scanned", gigabases=bases / 1e9)
        return 0 < bases <= LARGEST_SCANNED and "members" not in job.files
    if wish == "yes" and not bases:
        job.warn("identify.scan_needs_genome")
    return wish == "yes" and bases > 0


def review(result: Identification, parameters: IdentifyParameters) -> Review:
    accepted = [candidate for candidate in result.candidates if candidate.decision == "accepted"]
    flagged = {
        flag: [candidate.name for candidate in accepted if flag in candidate.flags]
        for flag in ("lacks_domain", "truncated", "borderline")
    }
    names = [member.name for member in result.members]
    counts = {"members": len(names), "candidates": len(result.candidates), "searched": result.searched}
    counts |= {flag: len(flagged[flag]) for flag in ("truncated", "borderline")}
    checks = [_check(flag, faulty) for flag, faulty in flagged.items() if result.definition or faulty]
    if result.unannotated is not None:
        counts["unannotated"] = len(result.unannotated)
        missed = [each for each in result.unannotated if each.status == "possible_gene"]
        checks.append(_check("unannotated", [f"{each.chromosome}:{each.start}-{each.end}" for each in missed]))
    code = "identify.summary.listed" if result.is_listed else "identify.summary.searched"
    return Review(
        summary=say(code, count=len(names), family=result.name, searched=result.searched, names=some(names, 8)),
        methods=list(_methods(result)),
        counts=dict(counts),
        checks=checks,
        findings=list(_findings(result)),
        legends={"domain_alignment": list(_legend(result))},
    )


def _legend(result: Identification) -> Iterator[Message]:
    if any(row != row.upper() for row in result.alignment.values()):
        yield say("identify.key.insertions")
    if result.alignment.keys() - {member.name for member in result.members}:
        yield say("identify.key.copies")


def _check(name: str, faulty: list[str]) -> Check:
    outcome = "failed" if faulty else "passed"
    message = say(f"identify.check.{name}.{outcome}", count=len(faulty), names=some(faulty))
    return Check(passed=not faulty, message=message)


def _methods(result: Identification) -> Iterator[Message]:
    if result.is_listed:
        yield say("identify.method.listed", family=result.name)
    if definition := result.definition:
        rule = definition.rule
        for model in (definition.models[name] for name in rule.domains):
            role = "located" if result.is_listed else "searched" if model.name in rule.searched else "checked"
            cutoff = model.own_cutoff or model.cutoff
            by_evalue = definition.evalue is not None and model.name in rule.searched
            yield say(
                f"identify.method.{role}",
                domain=model.name,
                source=model.source,
                searched=result.searched,
                profile=say(
                    f"identify.source.{model.source}", accession=model.accession or model.name, rows=len(model.rows)
                ),
                threshold=f"E ≤ {definition.evalue:g}" if by_evalue else f"≥ {cutoff.protein:g} bits",
            )
        if not result.is_listed:
            yield from _search_methods(result)
    if any(not each.defining for member in result.members for each in member.domains):
        yield say("identify.method.companions")
    reasons = Counter[str](candidate.reason for candidate in result.candidates)
    kinds = [kind for kind in ("added", "dropped", "corrected") if reasons[kind]]
    if changes := [say(f"identify.curated.{kind}", count=reasons[kind]) for kind in kinds]:
        yield say("identify.method.curated", changes=changes)
    yield say(f"identify.method.naming.{result.naming}")
    if result.unannotated is not None:
        yield say("identify.method.unannotated")


def _search_methods(result: Identification) -> Iterator[Message]:
    assert result.definition
    rule, models = result.definition.rule, result.definition.models
    if result.rounds > 1:
        yield say("identify.method.rounds", rounds=result.rounds)
    if result.references:
        yield say("identify.method.references", count=result.references)
    if rivals := sorted({rival for name in rule.searched for rival in models[name].clan} - set(rule.searched)):
        yield say("identify.method.rivals", rivals=rivals)
    conditions = [
        *(
            say(
                "identify.rule.requires",
                domain=" / ".join(rule.searched) if name in rule.searched else name,
                count=count,
            )
            for name, count in rule.requires.items()
        ),
        *(say("identify.rule.at_most", domain=name, count=count) for name, count in rule.at_most.items()),
        *(say("identify.rule.forbids", domain=name) for name in rule.forbids),
    ]
    yield say("identify.method.rule", conditions=conditions)


def _findings(result: Identification) -> Iterator[Finding]:
    def finding(code: str, names: list[str], source: str, *, members: bool = True, **values: object) -> Finding:
        message = say(f"identify.finding.{code}", count=len(names), names=some(names), **values)
        return Finding(message=message, source=source, members=names if members else [])

    members = result.members
    copies = {member.name: sum(each.name == result.aligned_domain for each in member.domains) for member in members}
    if copies and (more := [name for name, count in copies.items() if count > max(min(copies.values()), 1)]):
        yield finding("copies", more, "domains.tsv", domain=result.aligned_domain, most=max(copies.values()))
    bearers: dict[str, list[str]] = {}
    for member in members:
        for name in dict.fromkeys(each.name for each in member.domains if not each.defining):
            bearers.setdefault(name, []).append(member.name)
    for name in sorted(bearers, key=lambda name: -len(bearers[name]))[:_MOST_FINDINGS]:
        yield finding("companion", bearers[name], "domains.tsv", domain=name)
    proteins = Counter(member.protein for member in members)
    if twins := [member.name for member in members if proteins[member.protein] > 1]:
        yield finding("identical", twins, "members.faa")
    if later := [each.name for each in result.candidates if each.reason == "later_round"]:
        yield finding("later_round", later, "candidates.tsv")
    rejected = [each for each in result.candidates if each.decision == "rejected"]
    if near := [each.gene_id for each in rejected if each.reason == "weak" and "borderline" in each.flags]:
        yield finding("near_miss", near, "candidates.tsv", members=False)
    if similar := [each.gene_id for each in rejected if each.reason == "similar_only"]:
        yield finding("similar_only", similar, "candidates.tsv", members=False)
    if result.unannotated:
        kinds = Counter(locus.status for locus in result.unannotated)
        numbers = [say(f"identify.status.{kind}", count=count) for kind, count in kinds.most_common()]
        message = say("identify.finding.unannotated", count=len(result.unannotated), kinds=numbers)
        yield Finding(message=message, source="unannotated_loci.tsv")


def present(result: Identification, page: Page) -> None:
    from omap.figures.domain_alignment import alignment_figure

    write_table(page.output("candidates.tsv"), tables.CANDIDATES, tables.candidate_rows(result, page.language))
    if result.alignment:
        title = f"{result.aligned_domain.replace('_', ' ')} domain"
        page.save(alignment_figure(title, result.alignment, page.style), "domain_alignment")


STAGE = Stage(
    name="identify",
    order=20,
    result_version=2,
    words=(
        *("identify", "identification", "hmmsearch", "hmmer", "family members"),
        *("鉴定", "家族成员", "成员筛选", "成员鉴定"),
    ),
    needs=(Need("prepare"),),
    inputs=(
        Input("hmm", ("hmm3", "hmm2", "txt")),
        Input("members", TABLE),
        Input("reference", FASTA),
        Input("alignment", (*FASTA, "stockholm", "clustal", "txt")),
        Input("names", TABLE),
        Input("models", (*ANNOTATION, *FASTA)),
    ),
    requires=frozenset({"proteins"}),
    parameters=IdentifyParameters,
    result=Identification,
    outputs=(
        table("members.tsv", *tables.MEMBERS, main=True),
        table("candidates.tsv", *tables.CANDIDATES),
        table("domains.tsv", *tables.DOMAINS),
        table("unannotated_loci.tsv", *tables.UNANNOTATED, optional=True),
        Output("members.faa", "fasta"),
        Output("members.fna", "fasta", optional=True),
        Output("domain_alignment.faa", "fasta", optional=True),
        *figure("domain_alignment", main=True, optional=True),
    ),
    citations=(HMMER, PYHMMER, PFAM),
    cost=Cost(cores=2, memory_mb=1000, seconds=15),
    example=Example(expect={"members.tsv": "TsSPL6", "domains.tsv": "PF03110"}, parameters={"family": "SPL"}),
    precheck=precheck,
    fetched=fetched,
    compute=compute,
    review=review,
    present=present,
)
