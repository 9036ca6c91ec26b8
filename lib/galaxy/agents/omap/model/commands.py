"""The commands as a model's tools. They are flat, with no optional fields, since some providers refuse the rest."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Proposal(BaseModel):
    # A field that is not known must not be dropped in silence.
    model_config = ConfigDict(extra="forbid")


class RunStages(Proposal):
    """Offer to run stages of a gene-family study, or to run them with other settings."""

    stages: list[str] = Field([], description="Stage names")
    full: bool = Field(False, description="The whole study")
    family: str = Field("", description="The gene family, such as SPL")
    settings: list[str] = Field([], description="Each as stage.parameter=value")


class EditMembers(Proposal):
    """Offer to change who the family's members are, or their subfamilies."""

    add: list[str] = Field([], description="Gene ids")
    drop: list[str] = Field([], description="Gene names or ids")
    assign: list[str] = Field([], description="Each as gene=subfamily")


class EditFigure(Proposal):
    """Offer to draw the figures again with another look."""

    settings: list[str] = Field(
        min_length=1, description="Each as figure.option=value, or as option=value for all figures"
    )


class QueryStudy(Proposal):
    """Answer a question from one of the study's tables. The user is shown the result; you are not.

    A column of another table is written table.column. count(table) or mean(table.column) gives one value for each gene.
    """

    table: str
    columns: list[str] = Field([], description="The columns to show")
    where: list[str] = Field(
        [], description="Conditions that all hold, each as: column op value. op: = != < <= > >= has"
    )
    any_of: list[str] = Field([], description="Conditions of which at least one holds")
    none_of: list[str] = Field([], description="Conditions of which none holds")
    group_by: list[str] = []
    aggregates: list[str] = Field([], description="count, or one of sum mean median min max distinct with (column)")
    order_by: str = Field("", description="A column, or one of the aggregates")
    descending: bool = False
    top: int = Field(0, ge=0, description="Only so many of the first rows")


class ControlRun(Proposal):
    """Tell how the run stands or why it failed, or offer to cancel or retry it."""

    action: Literal["status", "diagnose", "cancel", "retry"]


class Ask(Proposal):
    """List the datasets, say what the assistant can do, or leave a question about Galaxy itself to Galaxy."""

    action: Literal["list", "help", "galaxy"]


TOOLS: dict[str, type[Proposal]] = {
    "run_stages": RunStages,
    "edit_members": EditMembers,
    "edit_figure": EditFigure,
    "query_study": QueryStudy,
    "control_run": ControlRun,
    "ask": Ask,
}
