"""Interprets a VCF or a gVCF in one pass."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from omap.core.errors import InputError
from omap.core.messages import say, some
from omap.interpret.alleles import Tables
from omap.interpret.annotations import Annotations, Clinical
from omap.interpret.clinvar import ClinVar, Lookup
from omap.interpret.diplotypes import call_gene
from omap.interpret.genome import has_hg19_mitochondrion, on_rcrs, stated_build, trimmed
from omap.interpret.quality import QUALITY_FIELDS, faults_of
from omap.interpret.result import IMPACTS, Build, Interpretation, Pharmacogene, Zygosity
from omap.interpret.sites import SiteReader
from omap.interpret.tally import Tally
from omap.interpret.vcf import read_batches, read_header

MOST_SAMPLES = 12
# These stand for any other allele, or for a deletion that has a record of its own.
_NO_ALLELES = frozenset({"<NON_REF>", "<*>", "<X>", "*", "."})
_NO_IMPACT = (len(IMPACTS), "")


def interpret_vcf(
    path: Path, tables: Tables, *, sample: str, build: Build | None, clinvar: ClinVar | None
) -> Interpretation:
    header = read_header(path)
    if sample and sample not in header.samples:
        raise InputError("interpret.unknown_sample", sample=sample[:60], known=some(header.samples, 10) or "-")
    columns = [header.samples.index(sample)] if sample else list(range(len(header.samples)))[:MOST_SAMPLES]
    names = [header.samples[column] for column in columns]
    stated = stated_build(header.meta)
    if build and stated not in (None, build):
        raise InputError("interpret.build_contradicted", given=build, stated=stated)
    if clinvar:
        clinvar.require_build(build or stated)
    tally, sites = Tally(names or [None]), SiteReader(tables)
    reader = _Reader(tally, clinvar, has_samples=bool(names), is_hg19=has_hg19_mitochondrion(header.meta))
    is_gvcf = False
    for batch, records in read_batches(path, columns):
        is_gvcf |= ("END=" in batch or ":LEN" in batch) and any(f"\t{alt}\t" in batch for alt in ("<NON_REF>", "<*>"))
        reader.read(records, Annotations(header, batch), sites, batch)
    settled, notes = sites.settle_build(build or stated)
    if clinvar:
        clinvar.require_build(settled)
        notes += clinvar.notes(settled, reader.joined)
    if not names:
        notes.append(say("interpret.note.no_samples"))
    if not sample and len(header.samples) > len(names):
        notes.append(say("interpret.note.more_samples", total=len(header.samples), shown=len(names)))
    genes = [
        call_gene(gene, sites.evidence(gene, settled, column)).model_copy(update={"sample": name})
        for column, name in enumerate(names)
        for gene in tables.genes
    ]
    return Interpretation(
        kind="gvcf" if is_gvcf else "vcf",
        build=settled,
        records=tally.records,
        samples=header.samples,
        counts=tally.counts(),
        variants=tally.variants(),
        unlisted=tally.unlisted(),
        pharmacogenes=genes or [Pharmacogene(gene=gene.name, tables=gene.date) for gene in tables.genes],
        notes=[*notes, *tally.notes()],
    )


@lru_cache(maxsize=1024)
def _carried(genotype: tuple[int | None, ...]) -> tuple[tuple[int, Zygosity | None], ...] | None:
    """The alternative alleles of a genotype. None if it has none and is not wholly called."""
    is_whole = bool(genotype) and None not in genotype
    alleles = sorted({index for index in genotype if index})
    if not is_whole:
        return tuple((index, None) for index in alleles) or None
    zygosity: Zygosity = (
        "hemizygous" if len(genotype) == 1 else "homozygous" if len(set(genotype)) == 1 else "heterozygous"
    )
    return tuple((index, zygosity) for index in alleles)


def _type_of(ref: str, alt: str) -> str:
    if not alt.isalpha():
        return "indel" if alt == "-" else "structural"
    if len(ref) != len(alt) or ref == "-":
        return "indel"
    return "snv" if len(trimmed(0, ref, alt)[1]) == 1 else "mnv"


class _Reader:
    """Its loop runs five million times for a genome, so it asks htslib for no field that it does not need."""

    def __init__(self, tally: Tally, clinvar: ClinVar | None, *, has_samples: bool, is_hg19: bool | None) -> None:
        self.tally, self.clinvar, self.has_samples, self.is_hg19 = tally, clinvar, has_samples, is_hg19
        self.joined = 0

    def read(self, records: Any, annotations: Annotations, sites: SiteReader, batch: str) -> None:
        tally, samples = self.tally, list(enumerate(self.tally.samples))
        tally.has_effects |= annotations.has_effects
        is_annotated = bool(annotations.effects_key or annotations.is_classified or self.clinvar)
        fields_here = tuple(key for key in QUALITY_FIELDS if f":{key}" in batch or f"\t{key}" in batch)
        has_depth, has_lengths = "DP=" in batch, "LEN" in batch
        for record in records:
            tally.records += 1
            alleles, calls = record.alleles, record.samples
            sites.offer(record, annotations, has_lengths=has_lengths)
            # A file in which the sample carries none of the classified alleles has still been assessed.
            if annotations.is_classified and not tally.is_classified:
                tally.is_classified = any(
                    self._about(record, alleles, i, annotations)[2] for i in range(1, len(alleles))
                )
            for column, sample in samples:
                if self.has_samples:
                    carried = _carried(calls[column].allele_indices)
                else:
                    carried = tuple((index, None) for index in range(1, len(alleles)))
                if not carried:
                    sample.no_call += carried is None
                    sample.reference += carried is not None
                    continue
                failed = record.filter.keys()
                failed = [] if failed == ["PASS"] else failed
                for index, zygosity in carried:
                    ref, alt = alleles[0], alleles[index]
                    if alt in _NO_ALLELES:
                        continue
                    filters = failed
                    if self.has_samples and (fields_here or has_depth):
                        filters = failed + faults_of(record, calls[column], fields_here, index, has_depth=has_depth)
                    is_filtered = bool(filters)
                    impact, entry, clinical = (
                        self._about(record, alleles, index, annotations) if is_annotated else (*_NO_IMPACT, None)
                    )
                    if self.clinvar:
                        joined, is_settled = self._look_up(self.clinvar, record, alt)
                        if joined:
                            clinical, tally.is_classified = joined, True
                            self.joined += 1
                        if not is_settled:
                            tally.miss(sample, f"{record.chrom}:{record.pos}")
                    if is_filtered:
                        sample.filtered += 1
                    else:
                        kind = "snv" if len(ref) == 1 == len(alt) and alt != "-" != ref else _type_of(ref, alt)
                        sample.alleles[kind, zygosity, impact, clinical.significance if clinical else None] += 1
                    rank = tally.rank(clinical, impact, is_filtered=is_filtered)
                    if rank < tally.bar:
                        call = calls[column] if self.has_samples else None
                        fields = _described(record, call, annotations, entry)
                        fields |= {"ref": ref, "alt": alt, "filters": filters}
                        tally.keep(rank, clinical, sample=sample.name, zygosity=zygosity, **fields)

    def _look_up(self, clinvar: ClinVar, record: Any, alt: str) -> Lookup:
        if self.is_hg19 is False or record.chrom.upper() not in ("CHRM", "M"):
            return clinvar.find(record.chrom, record.pos, record.ref, alt)
        position = on_rcrs(record.pos)
        found = clinvar.find("MT", position, record.ref, alt) if position else Lookup(None, False)
        return found if found.clinical or self.is_hg19 else Lookup(None, False)

    @staticmethod
    def _about(
        record: Any, alleles: Sequence[str], index: int, annotations: Annotations
    ) -> tuple[int, str, Clinical | None]:
        impact, entry = annotations.effect(record, alleles, index)
        return impact, entry, annotations.clinical(record, alleles, index, entry) if annotations.is_classified else None


def _described(record: Any, call: Any, annotations: Annotations, entry: str) -> dict[str, Any]:
    fields = {name: unquote(annotations.field(entry, name)).rpartition(":")[2] for name in ("hgvs_c", "hgvs_p")}
    if call is not None:
        fields["genotype"] = ("|" if call.phased else "/").join(allele or "." for allele in call.alleles)
    rs = record.info.get("RS")
    return fields | {
        "chromosome": record.chrom,
        "position": record.pos,
        "id": f"rs{rs[0]}" if isinstance(rs, tuple) and rs[0] else record.id,
        "gene": annotations.gene(record, entry),
        "consequence": annotations.consequence(record, entry),
        "impact": annotations.field(entry, "impact"),
        "transcript": annotations.field(entry, "transcript"),
    }
