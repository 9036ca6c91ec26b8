"""Which of the history's contents may go to a model."""

import re

from galaxy.agents.omap.history.access import Entry, OwnedHistory
from galaxy.agents.omap.history.contents import GENETIC, describe
from galaxy.agents.omap.history.ledger import Ledger
from omap.io.text import decode_head, read_head

# A laboratory's report may be any table or text. Taking a plant paper for one costs only a question.
_CLINICAL = re.compile(
    r"致病|受检|患者|病人|检测报告|送检|用药|代谢型|杂合|纯合|基因型|意义未明|"
    r"pathogenic|patient|zygo|diplotype|genotype|metaboli[sz]er|clinvar|clnsig|"
    r"\brs\d{3,}|\bc\.\d+[ACGT_+d-]|\*\d+ ?/ ?\*\d+",
    re.IGNORECASE,
)
_PLANT_DATA = ("genome", "proteins", "cds", "annotation", "hmm", "alignment", "tree", "collinearity", "meme")


def personal_origins(history: OwnedHistory, entry: Entry) -> set[int]:
    """The Datasets with a person's genotypes or report that this entry is, or was made from. Empty for others."""
    ledger = Ledger(history)
    record = ledger.records.get(entry.job_id or 0)
    if record:
        made_from = {dataset for datasets in record.inputs.values() for dataset in datasets}
        return made_from | {entry.dataset_id} if record.stage.scope == "file" else set()
    kind = describe(history, entry).kind
    is_interpreted = any(
        entry.dataset_id in datasets
        for record in ledger.records.values()
        if record.stage.scope == "file"
        for datasets in record.inputs.values()
    )
    reads_clinical = kind not in _PLANT_DATA and _CLINICAL.search(decode_head(read_head(history.path(entry)))[0])
    return {entry.dataset_id} if kind in GENETIC or is_interpreted or reads_clinical else set()


def withheld(history: OwnedHistory, entry: Entry, *, consent: bool) -> str | None:
    """The code of the reason why an entry's contents stay here. Consent covers the active dataset, for one message."""
    deps = history.deps
    if not deps.runtime.settings.send_dataset_contents:
        return "model.contents_forbidden"
    origins = personal_origins(history, entry)
    allowed = history.by_id(deps.active_dataset_id).dataset_id if consent and deps.active_dataset_id else None
    return "model.needs_consent" if origins and allowed not in origins else None
