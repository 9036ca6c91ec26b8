"""The parameters and limits of karyotype."""

from omap.core.settings import setting
from omap.engine.parameters import Parameters


class Settings(Parameters):
    cluster_genes: int = setting(
        5,
        "genes between|intervening gene|spacer|lie between|in between?|genes apart|间隔基因|间隔的基因|间隔?|隔?|相隔?"
        "|tandem gap",
        ge=0,
        le=100,
    )
    cluster_kb: int = setting(
        200,
        "cluster distance|cluster genes within|genes within|cluster window|tandem cluster|gene cluster|cluster?|window?"
        "|基因簇间距|最大间距|簇间距|基因簇?|间距?|窗口?",
        unit="kb",
        ge=1,
        le=10_000,
    )
