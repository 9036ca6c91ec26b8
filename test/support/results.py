"""Results of any size to draw, made up and not computed."""

import random
from functools import cache

import numpy as np
from matplotlib.text import Text

from omap.core.model import Chromosome, Domain, Gene, Interval, Member
from omap.engine.appearance import options_for
from omap.engine.figure_names import resolved
from omap.stages import get_stage
from omap.stages.expression.levels import View
from omap.stages.identify.result import Identification
from omap.stages.kaks.result import Divergence
from omap.stages.kaks.result import Result as Kaks
from omap.stages.karyotype.placing import karyotype_of
from omap.stages.motif.result import Motif, Motifs, Protein, Site
from omap.stages.pep import result as pep
from omap.stages.pep.properties import STANDARD, properties_of
from omap.stages.phylogeny.result import Leaf, Phylogeny
from omap.stages.promoter.elements import CATEGORIES
from omap.stages.promoter.result import Promoter, Promoters, Tally
from omap.stages.structure.result import Structure
from omap.stages.synteny.duplicates import synteny_of
from support.duplicates import collinearity_of, members_of
from support.families import domain
from support.figures import label_faults
from support.trees import random_tree

LONG = "evm.model.scaffold_1234_pilon_arrow.$1^2$_"


def heatmap(members, samples, stem="TsWRKY"):
    rng = np.random.default_rng(members)
    levels = rng.lognormal(0, 2, (members, 1)) * rng.lognormal(0, 1, (members, samples))
    levels[0, 0] = np.nan
    conditions = [f"drought_{hours}h" for hours in range(samples)]
    view = View(conditions=conditions, base=None, logged=True, scaled=True, least=1)
    family = [Member(name=f"{stem}{n}", gene=Gene(gene_id="", protein_id=""), protein="") for n in range(members)]
    profiles = [view.profile(member, [], row) for member, row in zip(family, levels, strict=True)]
    return view.heatmap(profiles, rows=True, columns=True, unit="TPM")


def karyotype(members, chromosomes, scaffolds, stem="TsWRKY"):
    rng = random.Random(members)
    sizes = {f"Chr{n}": rng.randint(15, 40) * 10**6 for n in range(1, chromosomes + 1)}
    sizes |= {f"scaffold_{n}": int(rng.lognormvariate(11.5, 1)) + 3000 for n in range(scaffolds)}
    genes = [
        Gene(gene_id=f"{name}g{start}", protein_id="", chromosome=name, start=start, end=start + 2000)
        for name, length in sizes.items()
        for start in sorted(rng.sample(range(1, length - 2000), length // 60_000))
    ]
    # A third of the family stands in a few crowded places.
    starts = rng.sample(range(len(genes) - members), 3)
    chosen = {starts[n % 3] + n // 3 for n in range(members // 3)}
    while len(chosen) < members:
        chosen.add(rng.randrange(len(genes)))
    names = {genes[place].gene_id: f"{stem}{n}" for n, place in enumerate(sorted(chosen))}
    sequences = [Chromosome(name=name, label=name, length=length) for name, length in sizes.items()]
    return karyotype_of(sequences, genes, names, spacers=5, distance=200_000), names


def names(count, stem):
    return [f"{stem}{number}" for number in range(count)]


def motifs(members, widths=(6, 21, 50) * 7, stem="TsWRKY"):
    generator = np.random.default_rng(1)
    found = [
        Motif(
            number=number,
            frequencies=generator.dirichlet([0.05] * 20, width).tolist(),
            log10_evalue=-1234.5,
            domain="SBP",
            sites=[
                Site(gene_id=name, start=60 * number, end=60 * number + width - 1, p_value=0)
                for name in names(members, stem)
            ],
        )
        for number, width in enumerate(widths, 1)
    ]
    return Motifs(
        motifs=found, proteins=[Protein(name=name, gene_id=name, length=1500) for name in names(members, stem)]
    )


def promoters(members, stem="TsWRKY"):
    generator = np.random.default_rng(2)
    flags = dict.fromkeys(["at_end", "starts_at_codon", "lacks_start", "repeats_another"], False)
    elements = [
        Tally(
            name=f"TC-rich repeats {number}",
            category=CATEGORIES[number % 4],
            counts=[120 if number == 0 else 1, *generator.poisson(0.1, members - 1).tolist()],
            expected=1,
            p_value=0.5,
            fdr=0.01 if number == 5 else 1,
            places=[(row, -1990 * generator.random()) for row in range(members) for _ in range(2)],
        )
        for number in range(60)
    ]
    rows = [Promoter(name=name, gene_id=name, length=2000, known=2000, **flags) for name in names(members, stem)]
    return Promoters(promoters=rows, missing=[], elements=elements, source="builtin", anchor="tss", background=999)


def phylogeny(count, *, references=True, stem="TsWRKY"):
    names = [f"{stem}{number}" for number in range(count)]
    leaves = [
        Leaf(
            name=name, gene_id="" if foreign else name, species="At" if foreign else "Ts", subfamily=f"II{int(n**0.45)}"
        )
        for n, name in enumerate(names)
        for foreign in [references and n % 3 == 2]
    ]
    fields = {"method": "standard", "rooting": "midpoint", "columns": 9, "kept_columns": 9, "groups_from": "user"}
    return Phylogeny(nodes=list(random_tree(names).nodes), leaves=leaves, **fields)


def members_and_motifs(result):
    rng, members = random.Random(1), []
    for leaf in result.members:
        cds, start = [], 200
        for _ in range(rng.choice((1, 2, 3, 4, 12))):
            cds.append(Interval(start, start + rng.randint(50, 300)))
            start = cds[-1].end + rng.randint(80, 600)
        gene = Gene(gene_id=leaf.gene_id, protein_id=leaf.name, strand="+", cds=tuple(cds), exons=(Interval(1, 220),))
        domain = Domain(name=f"Domain{rng.randrange(14)}", start=20, end=90, score=50, evalue=0, coverage=1)
        members.append(Member(name=leaf.name, gene=gene, protein="M" * rng.randint(250, 900), domains=[domain]))
    motifs = [
        Motif(
            number=n,
            frequencies=[],
            log10_evalue=-9,
            sites=[Site(gene_id=m.name, start=20 * n, end=20 * n + 15, p_value=0) for m in members],
        )
        for n in range(1, 11)
    ]
    proteins = [Protein(name=m.name, gene_id=m.name, length=len(m.protein)) for m in members]
    return members, Motifs(motifs=motifs, proteins=proteins)


def synteny(members, chromosomes, scaffolds, others=1, stem="TsWRKY"):
    rng = random.Random(members)
    sizes = {f"Chr{n}": rng.randint(100, 400) for n in range(1, chromosomes + 1)}
    sizes |= {f"scaffold_{n}": 1 + int(rng.lognormvariate(0, 1.2)) for n in range(scaffolds)}
    runs, first = [], 0
    for size in sizes.values():
        runs += [range(start, start + 10) for start in range(first, first + size - 9, 10)]
        first += size
    blocks = []
    for number in range(len(runs)):
        a, b = sorted(rng.sample(runs, 2), key=min)
        blocks.append((number % (others + 1), list(zip(a, b[:: rng.choice((1, -1))], strict=True))))
    paired = rng.sample([pair for _, pairs in blocks for pair in pairs], members // 4)
    tandem = [tuple(run[:2]) for run in rng.sample(runs, members // 10)]
    chosen = {gene for pair in paired + tandem for gene in pair}
    while len(chosen) < members:
        chosen.add(rng.randrange(first))
    genome = collinearity_of({f"Sp{n}": sizes for n in range(others + 1)}, blocks, tandem)
    return genome, synteny_of("WRKY", members_of(sorted(chosen), sizes, stem), genome)


def divergences(count, stem="TsWRKY"):
    rng = random.Random(count)
    kinds = ("segmental", "tandem", "proximal", "homoeologous")
    pairs = [
        Divergence(
            gene_a=f"{stem}{n}",
            gene_b=f"{stem}{n + 1}",
            status="ok",
            kind=kinds[n % 4],
            ks=(ks := 3 * rng.random()),
            ka=ks * rng.random() / 2,
        )
        for n in range(count)
    ]
    pairs += [Divergence(gene_a="a", gene_b="b", status="saturated", ka=0.4)] * (count > 1)
    return Kaks(pairs=pairs, rate=6.5e-9, rate_source="given", genome_ks=[rng.gammavariate(9, 0.1) for _ in range(300)])


def proteins(count, stem):
    rng, flags = random.Random(count), {"internal_stop": False, "starts_with_methionine": True}
    sequences = {name: "".join(rng.choices(sorted(STANDARD), k=rng.randint(80, 900))) for name in names(count, stem)}
    rows = [
        pep.Protein(name=name, gene_id=name, **dict(properties_of(text)), **flags) for name, text in sequences.items()
    ]
    return pep.Result(proteins=rows)


def aligned(members):
    """Every third has an insertion."""
    rows = {name: domain("SBP", number % 5)[:60] for number, name in enumerate(members)}
    return {name: row if number % 3 else f"{row[:30]}gak{row[30:]}" for number, (name, row) in enumerate(rows.items())}


@cache
def result_of(stage, count, stem="TsWRKY"):
    tree = phylogeny(count, references=stage == "phylogeny", stem=stem)
    members, found = members_and_motifs(tree)
    alignment = {"aligned_domain": "SBP", "alignment": aligned(member.name for member in members)}
    return {
        "identify": lambda: Identification(name="SPL", members=members, **alignment),
        "pep": lambda: proteins(count, stem),
        "phylogeny": lambda: tree.model_copy(update=alignment),
        "motif": lambda: motifs(count, (6, 21, 50, 60), stem),
        "structure": lambda: Structure(members=members, phylogeny=tree, motifs=found),
        "karyotype": lambda: karyotype(count, 7, 0, stem)[0],
        "promoter": lambda: promoters(count, stem),
        "expression": lambda: heatmap(count, 6, stem),
        "collinearity": lambda: synteny(count, 7, 0, 1, stem)[0],
        "synteny": lambda: synteny(count, 7, 0, 1, stem)[1],
        "kaks": lambda: divergences(count, stem),
    }[stage]()


STAGES = [
    "identify",
    "pep",
    "phylogeny",
    "motif",
    "structure",
    "karyotype",
    "promoter",
    "expression",
    "collinearity",
    "synteny",
    "kaks",
]
# By stem, each with its stage's name.
FIGURES = {figure.stem: (name, figure) for name in STAGES for figure in get_stage(name).figures}


def drawn(stem, result, shared=None, /, **own):
    """As a job would draw it. Gives the figure and its labels' faults."""
    figure = FIGURES[stem][1]
    appearance = (shared or {}) | {f"{stem}.{name}": value for name, value in own.items()}
    options = resolved(options_for(figure, appearance), result, [])
    with options.applied():
        picture = figure.drawn(result, options)
        return picture, label_faults(picture, least_size=options.small(0))


def texts(picture):
    return [text.get_text() for text in picture.findobj(Text) if text.get_text()]
