from galaxy.agents.omap.answer.accounts import fitting_sentences
from omap.core.messages import Message, say
from omap.engine.manifest import Manifest


def manifest(stage, summary, methods=(), warnings=()):
    def told(text):
        return Message(code=f"{stage}.sentence", zh="", en=text) if isinstance(text, str) else text

    lines = {"methods": [*map(told, methods)], "warnings": [*map(told, warnings)]}
    return Manifest.model_construct(stage=stage, summary=told(summary), parameters={}, checks=[], **lines)


def answer(question, *manifests, named=()):
    return [one.en for one in fitting_sentences(question, manifests, named=named)]


def test_a_sentence_stands_alone_only_with_all_of_the_question():
    methods = [say(f"expression.method.{step}") for step in ("source", "logged", "scaled")]
    source, logged, scaled = (one.en for one in methods)
    done = manifest("expression", "Expression data cover every member.", methods)
    assert answer("Was the heatmap log-transformed?", done, named=["expression"]) == [logged]
    assert answer("Was it log-transformed or z-scored?", done, named=["expression"]) == [logged, scaled, source]


def test_a_definition_is_sought_in_the_stage_that_has_the_rule():
    rule = "Genes next to a homologue were classed as tandem duplicates."
    stages = (
        manifest("collinearity", "46 blocks.", [rule]),
        manifest("synteny", "7 pairs.", ["The shares of genes with a tandem copy were compared."]),
    )
    assert answer("how is a tandem duplication defined?", *stages, named=["synteny"]) == [rule]


def test_a_why_gets_the_warning_and_never_the_method():
    summary, warning = "The network has 0 edges.", "With 4 samples, co-expression was not tested; it needs 8."
    network = manifest("network", summary, ["A site made an edge if its matrix was enriched."], [warning])
    assert answer("why does the network have no edges", network, named=["network"]) == [summary, warning]
    assert answer("why is the matrix enriched?", network, named=["network"]) == []


def test_a_small_family_is_explained_by_a_partial_genome():
    partial = "The inputs hold only 13,232 genes."
    stages = manifest("identify", "33 members were identified."), manifest("report", "16 stages.", warnings=[partial])
    assert answer("为什么WRKY只有33个", *stages)[-1] == partial
