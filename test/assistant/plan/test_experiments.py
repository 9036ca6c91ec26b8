"""qPCR and differential expression, in a study and outside one."""

from support.world import World

GENOME = ("genome.fa.gz", "annotation.gff3.gz")


def wires(plan):
    assert plan.problems == []
    return {step.key: set(step.wires) for step in plan.steps if step.is_unsubmitted}


def test_ct_values_alone_are_analysed_with_no_genome():
    assert wires(World("ct.tsv").plan(stages=["qpcr"])[0]) == {"qpcr": set()}


def test_ct_values_join_the_study_that_the_history_holds():
    world = World(*GENOME, "expression.tsv", "ct.tsv")
    world.ask(stages=["expression"], family="SPL")
    assert wires(world.plan(stages=["qpcr"])[0]) == {"qpcr": {"prepare", "identify", "expression"}}


def test_missing_ct_values_are_named_with_where_to_get_them():
    ((stage, problem),) = World().plan(stages=["qpcr"])[0].problems
    assert stage == "qpcr"
    assert "Ct values" in problem.message.en
    assert "instrument's software" in problem.fix.en


def test_a_full_study_takes_what_its_files_allow_and_never_primers():
    new = {"qpcr", "differential", "primers"}
    assert not new & set(wires(World(*GENOME, "counts.tsv").plan(full=True, family="SPL")[0]))
    planned = wires(World(*GENOME, "counts.tsv", "sample_groups.tsv", "ct.tsv").plan(full=True, family="SPL")[0])
    assert new & set(planned) == {"qpcr", "differential"}
    assert "synteny" in planned["differential"]
