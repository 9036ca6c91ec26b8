import re

from pydantic import BaseModel

from omap.core.messages import say
from omap.core.model import Family
from omap.core.rows import GeneId, Name, Row, column
from omap.core.settings import setting
from omap.engine.declaration import Example, Input, Need, Stage
from omap.engine.manifest import Review
from omap.engine.outputs import Figure, Table
from omap.engine.parameters import Parameters
from omap.plot.style import Style


class Settings(Parameters):
    least: int = setting(0, "fewest sequons|最少位点", ge=0)


class BarOptions(Style):
    bar_height: float = setting(0.8, "bar height|柱高", gt=0, le=1)


class Count(Row):
    name: Name
    gene_id: GeneId
    sequons: int = column("Sequons", "糖基化位点数", words="sequon|糖基化位点")


class Result(BaseModel):
    counts: list[Count]
    genomes: int


COUNTS = Table("sequon_counts", Count, main=True, unique=True, in_paper={"sequons": ""})


def compute(job):
    pattern = job.file("pattern").read_text().split()[1] if job.file("pattern") else "N[^P][ST]"
    members = job.upstream["identify"].result(Family).members
    counts = [Count(name=m.name, gene_id=m.gene.gene_id, sequons=len(re.findall(pattern, m.protein))) for m in members]
    counts = [count for count in counts if count.sequons >= job.parameters.least]
    job.write_table(COUNTS, counts)
    return Result(counts=counts, genomes=len(job.many["prepare"]))


def draw(result, options):
    from matplotlib.figure import Figure

    figure = Figure(figsize=(options.inches(), 2))
    figure.subplots().barh(
        [one.name for one in result.counts], [one.sequons for one in result.counts], options.bar_height
    )
    return figure


def review(result, settings):
    return Review(summary=say("sequons.summary", count=len(result.counts), genomes=result.genomes), methods=[])


STAGE = Stage(
    name="sequons",
    order=35,
    opt_in=True,
    words=("glycosylation", "糖基化"),
    needs=(Need("identify"), Need("prepare", many=True)),
    inputs=(Input("pattern", ("txt",), recognise=lambda head: head.signed("^PATTERN "), words="pattern file"),),
    parameters=Settings,
    result=Result,
    tables=(COUNTS,),
    figures=(Figure("sequon_bars", draw, BarOptions, main=True),),
    example=Example(expect={COUNTS.name: "TsSPL6"}),
    compute=compute,
    review=review,
)
