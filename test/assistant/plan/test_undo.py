"""Undo and redo walk the states that a study has been in."""

import pytest

from galaxy.agents.omap.plan.undo import ways_from
from omap.core.errors import InputError
from support.world import World

CHANGES = [
    {"parameters": {"identify": {"drop": "TsSPL2"}}},
    {"stages": ["motif"], "parameters": {"motif": {"count": 5}}},
    {"stages": ["phylogeny"], "appearance": {"font_size": 9}},
]


@pytest.fixture
def world():
    world = World("genome.fa.gz", "annotation.gff3.gz")
    world.ask(full=True, family="SPL", prefix="Ts")
    return world


def test_every_change_is_undone_and_redone_with_no_job(world):
    states = [world.current()]
    for change in CHANGES:
        world.ask(**change)
        states.append(world.current())
    for step, expected in [*(("undo", each) for each in states[-2::-1]), *(("redo", each) for each in states[1:])]:
        world.ask(step=step)
        assert (world.submitted, world.current()) == ([], expected)
        assert world.top("report") == expected["report"]
    assert list(ways_from(world.study())) == ["undo"]


def test_a_first_study_has_nothing_to_undo(world):
    with pytest.raises(InputError) as raised:
        world.ask(step="undo")
    assert raised.value.problem.code == "assistant.nothing_to_undo"


def test_a_new_change_ends_what_could_be_redone(world):
    first = world.current()
    world.ask(**CHANGES[0])
    world.ask(step="undo")
    world.ask(**CHANGES[1])
    assert list(ways_from(world.study())) == ["undo"]
    world.ask(step="undo")
    assert world.current() == first


def test_a_cancelled_change_is_not_a_step(world):
    first = world.current()
    world.ask(**CHANGES[1])
    world.ask(**CHANGES[0], jobs=0)
    world.ask(step="undo")
    assert world.current() == first
