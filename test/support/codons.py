"""Coding sequences with a known divergence."""

from omap.core.translate import CODONS

_TRANSITIONS = dict(zip("ACGT", "GTAC", strict=True))


def random_cds(rng, codons, *, gc=0.5):
    sense = [codon for codon in CODONS if CODONS[codon] != "*"]
    return "".join(rng.choices(sense, [gc if codon[2] in "GC" else 1 - gc for codon in sense], k=codons))


def diverged(rng, cds, *, ks, omega, kappa=1):
    """Propose `ks` changes a base, and keep those of an amino acid `omega` times as often as silent ones."""
    codons = [cds[at : at + 3] for at in range(0, len(cds), 3)]
    for _ in range(round(len(cds) * ks * max(omega, 1))):
        site, at = divmod(rng.randrange(len(cds)), 3)
        old = codons[site]
        bases = "ACGT".replace(old[at], "")
        (base,) = rng.choices(bases, [kappa if base == _TRANSITIONS[old[at]] else 1 for base in bases])
        new = old[:at] + base + old[at + 1 :]
        if CODONS[new] != "*" and rng.random() * max(omega, 1) < (1 if CODONS[new] == CODONS[old] else omega):
            codons[site] = new
    return "".join(codons)
