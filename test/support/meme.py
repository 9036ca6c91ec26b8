"""Writes a result as MEME does."""

from xml.sax.saxutils import quoteattr

from omap.core.model import AMINO_ACIDS


def meme_xml(proteins, motifs, *, alphabet=AMINO_ACIDS + "X", letter_prefix=""):
    """Each motif is its E-value as text, its width, and its sites as sequence name and start from one."""
    ids = {name: f"sequence_{number}" for number, name in enumerate(proteins)}
    lines = [
        "<?xml version='1.0' encoding='UTF-8' standalone='yes'?>",
        "<!DOCTYPE MEME[\n<!ELEMENT MEME (training_set, model, motifs)>\n]>",
        '<MEME version="5.5.5" release="today">\n<training_set>\n<alphabet name="Protein" like="protein">',
        *(f'<letter id="{letter_prefix}{letter}" symbol="{letter}"/>' for letter in alphabet),
        "</alphabet>",
        *(f'<sequence id="{ids[name]}" name={quoteattr(name)} length="{len(proteins[name])}"/>' for name in proteins),
        "</training_set>\n<model/>\n<motifs>",
    ]
    for number, (evalue, width, sites) in enumerate(motifs, 1):
        lines.append(f'<motif id="motif_{number}" width="{width}" e_value="{evalue}">\n<contributing_sites>')
        for name, start in sites:
            letters = proteins[name][start - 1 : start - 1 + width]
            lines += [
                f'<contributing_site sequence_id="{ids[name]}" position="{start - 1}" pvalue="1.5e-12">\n<site>',
                *(f'<letter_ref letter_id="{letter_prefix}{letter}"/>' for letter in letters),
                "</site>\n</contributing_site>",
            ]
        lines.append("</contributing_sites>\n</motif>")
    return "\n".join([*lines, "</motifs>\n</MEME>\n"])
