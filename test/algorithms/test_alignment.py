from omap.algorithms.alignment import align

CORE = "MKWVTFISLLFLFSSAYSRGVFRRDAHKSEVAHRFKDLGEENFKALVLIAFAQYLQQCPFEDHVKLVNEVTEFAKTCVADESAENCDKS"


def test_a_deletion_is_placed_where_it_was_made():
    aligned = align({"whole": CORE, "cut": CORE[:30] + CORE[40:], "changed": CORE.replace("K", "R")}, threads=1)
    assert aligned["cut"] == CORE[:30] + "-" * 10 + CORE[40:]


def test_rows_keep_their_names_order_and_odd_letters():
    proteins = {"基因 (1)": CORE + "U*", "twin": CORE, "same": CORE, "empty": ""}
    aligned = align(proteins, threads=1)
    assert [(name, row.replace("-", "")) for name, row in aligned.items()] == list(proteins.items())
    assert len(set(map(len, aligned.values()))) == 1


def test_one_sequence_is_its_own_alignment():
    assert align({"only": CORE}, threads=2) == {"only": CORE}
