import numpy as np
import pytest
from openpyxl import Workbook

from omap.core.errors import InputError
from omap.io.matrix import read_matrix
from omap.io.sample_groups import groups_in, read_sheet
from support import reference

VALUES = [[1.5, 1200.25], [0, 7]]


def read(tmp_path, text):
    (tmp_path / "matrix").write_text(text, encoding="utf-8")
    return read_matrix(tmp_path / "matrix")


@pytest.mark.parametrize(
    "text",
    [
        "gene\troot\tleaf\ng1\t1.5\t1200.25\ng2\t0\t7\n",
        "root\tleaf\ng1\t1.5\t1200.25\ng2\t0\t7\n",
        '"root" "leaf"\n"g1" 1.5 1200.25\n"g2" 0 7\n',
        '"gene" "note" "root" "leaf"\n"1" "g1" "a, b" 1.5 1200.25\n"2" "g2" "c; d" 0 7\n',
        "root\tleaf\t\ng1\t1.5\t1200.25\ng2\t0\t7\n",
        '"","root","leaf"\n"g1",1.5,1200.25\n"g2",0,7\n',
        "#ID\troot\tleaf\ng1\t1.5\t1.20025e3\ng2\t0\t7\n",
        "gene\troot\tleaf\ng1\t１．５\t1 200.25\ng2\t0\t７\n",
        "gene;root;leaf\ng1;1,5;1.200,25\ng2;0;7\n",
        'gene,root,leaf\ng1,1.5,"1,200.25"\ng2,0,7\n',
        "Table S1. Levels in 2 tissues\t\t\n\ngene\troot\tleaf\ng1\t1.5\t1200.25\ng2\t0\t7\n",
        ",gene,root,leaf\n0,g1,1.5,1200.25\n1,g2,0,7\n",
        "root\tleaf\tgene\n1.5\t1200.25\tg1\n0\t7\tg2\n",
        "gene\tname\troot\tleaf\tnote\ng1\tSPL1\t1.5\t1200.25\ng2\t-\t0\t7\ta kinase\n",
        "Geneid\tChr\tStart\tEnd\tStrand\tLength\troot\tleaf\ng1\t1\t5\t90\t+\t86\t1.5\t1200.25\ng2\t2\t7\t9\t-\t3\t0\t7\n",
        "gene\troot\tleaf\tlog2FoldChange\tpadj\ng1\t1.5\t1200.25\t-2\t0.1\ng2\t0\t7\t3\t0.5\n",
    ],
)
def test_a_matrix_reads_the_same_however_it_was_saved(tmp_path, text):
    matrix = read(tmp_path, text)
    assert (matrix.samples, matrix.values.tolist()) == (["root", "leaf"], VALUES)
    assert ["g1", "g2"] in matrix.labels


def test_a_workbook_with_merged_titles_joins_both_tiers(tmp_path):
    book = Workbook()
    for row in (["gene", "root", None, "leaf", None], [None, "a", "b", "a", "b"], ["g1", 1, 2, 3, 4.5]):
        book.active.append(row)
    book.save(tmp_path / "dataset.dat")
    matrix = read_matrix(tmp_path / "dataset.dat")
    assert (matrix.samples, matrix.values.tolist()) == (["root a", "root b", "leaf a", "leaf b"], [[1, 2, 3, 4.5]])


@pytest.mark.parametrize("header", ["gene\t0\t6", "\t0\t6", "0\t6", "基因ID\t0\t6"])
def test_samples_may_be_called_by_numbers(tmp_path, header):
    matrix = read(tmp_path, f"{header}\ng1\t1.5\t1200.25\ng2\t0\t7\n")
    assert (matrix.samples, matrix.values.tolist()) == (["0", "6"], VALUES)


def test_a_row_of_units_is_part_of_the_header(tmp_path):
    matrix = read(tmp_path, "gene\troot\tleaf\n\tTPM\tTPM\ng1\t1.5\t1200.25\ng2\t0\t7\n")
    assert (matrix.samples, matrix.unit, matrix.values.tolist()) == (["root TPM", "leaf TPM"], "TPM", VALUES)


def test_numeric_gene_ids_are_no_sample(tmp_path):
    matrix = read(tmp_path, "GeneID\troot\tleaf\n839580\t1.5\t1200.25\n839569\t0\t7\n")
    assert (matrix.labels, matrix.values.tolist()) == ([["839580", "839569"]], VALUES)


def test_of_several_units_the_most_comparable_is_kept(tmp_path):
    matrix = read(tmp_path, "id\ta_count\tb_count\ta_fpkm\tb_fpkm\ng1\t30\t9000\t1.5\t1200.25\ng2\t0\t50\t0\t7\n")
    assert (matrix.unit, matrix.values.tolist(), matrix.set_aside) == ("FPKM", VALUES, ["a_count", "b_count"])


def test_empty_cells_are_told_from_unavailable_and_unreadable_ones(tmp_path):
    matrix = read(tmp_path, "id\ta\tb\ng0\tNA\tNA\ng1\t\t2\ng2\t1\t#DIV/0!\ng3\t4\ng4\t1\t3\n")
    assert np.argwhere(matrix.empty).tolist() == [[1, 0], [3, 1]]
    assert np.isnan(matrix.values).sum() == 5
    assert matrix.unreadable == {(2, 1): "#DIV/0!"}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("g1\t5\t6\ng2\t7\t8\n", "no_header"),
        ("gene1\t5\t6\ngene2\t7\t8\n", "no_header"),
        ("gene\troot\tleaf\n", "no_samples"),
        (">p1\nMKV\n", "no_samples"),
        ("gene\tname\ng1\tSPL1\n", "no_samples"),
        ("gene\troot\tleaf\ng1\t1\t2\ng2\t1\t2\t3\ng3\t1\t2\n", "ragged_row"),
        ("gene\troot\ng1\t1\t2\ng2\t1\t2\n", "ragged_row"),
        ("id\tlogFC\tlogCPM\tF\tPValue\tFDR\ng1\t5\t1\t0.2\t3\t0.01\n", "statistics"),
        ("gene\troot\tleaf\ng1\t1,200\t7\n", "ambiguous_number"),
        ("id\tbaseMean\tlog2FoldChange\tlfcSE\tstat\tpvalue\ng1\t5\t1\t0.2\t3\t0.01\n", "statistics"),
    ],
)
def test_what_is_no_matrix_is_refused_with_its_cause(tmp_path, text, code):
    with pytest.raises(InputError) as error:
        read(tmp_path, text)
    assert error.value.code == f"expression.{code}"


def test_expression_atlas_reads_as_it_is_delivered():
    matrix = read_matrix(reference("expression/E-GEOD-38612_organs.tpm.tsv.gz"))
    assert (matrix.samples, matrix.values.shape) == (["leaf", "flower", "fruit", "root"], (28903, 4))
    assert [labels[0] for labels in matrix.labels] == ["AT1G01010", "NAC001"]
    assert (matrix.values[0].tolist(), matrix.empty.sum()) == ([4, 10, 3, 38], 15862)


@pytest.mark.parametrize(
    "text",
    [
        "L-1\tleaf\nR-1\troot\nR-2\troot\n",
        "Groups\ngroup,sample\nleaf,l.1\nroot,r.1\nRoot,r.2\n",
        "no\tsample\tbatch\tcondition\n1\tL-1\tx\tleaf\n2\tR-1\tx\troot\n3\tR-2\ty\troot\n",
    ],
)
def test_groups_keep_their_order_in_any_layout(tmp_path, text):
    (tmp_path / "groups").write_text(text)
    groups, unknown = groups_in(read_sheet(tmp_path / "groups", ["R-1", "R-2", "L-1"]))
    assert (list(groups.items()), unknown) == ([("leaf", [2]), ("root", [0, 1])], [])


@pytest.mark.parametrize(
    ("text", "code"), [("a\tx\na\ty\n", "two_groups"), ("c\tx\n", "no_groups"), ("a\n", "no_groups")]
)
def test_unusable_groups_are_refused(tmp_path, text, code):
    (tmp_path / "groups").write_text(text)
    with pytest.raises(InputError) as error:
        groups_in(read_sheet(tmp_path / "groups", ["a", "b"]))
    assert error.value.code == f"expression.{code}"


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        ("id,group,dpi\na,CK,1\nb,CK,1\nc,CK,3\nd,salt,3\n", {"CK_1d": [0, 1], "CK_3d": [2], "salt_3d": [3]}),
        ("样本,处理,组织\na,CK,根\nb,CK,根\nc,盐,根\nd,盐,叶\n", {"根_CK": [0, 1], "根_盐": [2], "叶_盐": [3]}),
        ("id,group,time\na,CK,-\nb,CK,NA\nc,salt,1h\nd,salt,6h\n", {"CK": [0, 1], "salt_1h": [2], "salt_6h": [3]}),
        ("id,group,time\na,CK2h,2h\nb,CK2h,2h\nc,CK6h,6h\nd,CK6h,6h\n", {"CK2h": [0, 1], "CK6h": [2, 3]}),
        ("id,type,time\na,CK,1h\nb,CK,6h\nc,salt,1h\nd,salt,1h\n", {"CK_1h": [0], "CK_6h": [1], "salt_1h": [2, 3]}),
        ("id,tissue,stress\na,leaf,CK\nb,leaf,CK\nc,leaf,salt\nd,leaf,salt\n", {"CK": [0, 1], "salt": [2, 3]}),
        ("a,CK,1 h\nb,CK,6 h\nc,salt,1 h\nd,salt,1 h\n", {"CK_1 h": [0], "CK_6 h": [1], "salt_1 h": [2, 3]}),
        (
            "id,treatment,time\na,CK,1h\nb,ck.,1H\nc,salt,1h\nd,salt,6h\n",
            {"CK_1h": [0, 1], "salt_1h": [2], "salt_6h": [3]},
        ),
        ("a,CK,1h_a.fq\nb,CK,1h_b.fq\nc,salt,1h_c.fq\nd,salt,1h_d.fq\n", {"CK": [0, 1], "salt": [2, 3]}),
        ("id,rep,batch,treatment\na,1,x,CK\nb,2,y,CK\nc,1,x,salt\nd,2,y,salt\n", {"CK": [0, 1], "salt": [2, 3]}),
    ],
)
def test_samples_of_other_times_or_tissues_are_no_replicates(tmp_path, text, groups):
    (tmp_path / "groups").write_text(text, encoding="utf-8")
    assert groups_in(read_sheet(tmp_path / "groups", "abcd")) == (groups, [])


def test_a_workbooks_cover_sheet_is_passed_over(tmp_path):
    book = Workbook()
    book.active.append(["Supplementary data, exported today"])
    sheet = book.create_sheet("TPM")
    for row in (["gene", "root", "leaf"], ["g1", 1.5, 2]):
        sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    assert read_matrix(tmp_path / "book.xlsx").values.tolist() == [[1.5, 2]]


def test_a_group_typed_in_several_ways_is_one_group(tmp_path):
    (tmp_path / "groups").write_text("a,Root\nb,root.\nc,ｒｏｏｔ\nd,Fe+\ne,Fe-\n", encoding="utf-8")
    assert groups_in(read_sheet(tmp_path / "groups", "abcde")) == ({"Root": [0, 1, 2], "Fe+": [3], "Fe-": [4]}, [])


@pytest.mark.parametrize(
    "titles",
    [
        "length coverage *a_FPKM a_conf_lo a_conf_hi *b_FPKM b_conf_lo b_conf_hi",
        "length coverage *FPKM FPKM_conf_lo FPKM_conf_hi",
        "t_id start end num_exons length cov.a *FPKM.a cov.b *FPKM.b",
        "t_id cov.a *FPKM.a",
        "Length logFC logCPM LR PValue FDR *a *b",
        "*F *LR *B logFC logCPM F PValue FDR",
        "logFC AveExpr t P.Value adj.P.Val B *a *b",
        "*a *b logCPM",
        "length effective_length expected_count *TPM FPKM pme_TPM TPM_ci_lower_bound",
        "GC *a_count *b_count",
        "*a_1 *a_2 a_mean a_sd *b_1 *b_2 b_mean b_sd",
        "*a_mean a_se *b_mean b_se",
        "*leaf_SD *leaf_LD *CoV_1",
        "*a_TPM *b_TPM a_log2TPM b_log2TPM mean_TPM",
        "*a(TPM) *b *c",
        "*a_TPM *b",
    ],
)
def test_only_the_starred_columns_are_samples(tmp_path, titles):
    header = titles.replace("*", "").split()
    matrix = read(tmp_path, "\t".join(["gene", *header]) + "\ng1" + "\t1.5" * len(header))
    assert matrix.samples == [title[1:] for title in titles.split() if title[0] == "*"]


@pytest.mark.parametrize(
    ("head", "measure"),
    [
        ("gene\ta log2(TPM+1)\tb log2(TPM+1)", ("TPM", "log2")),
        ("gene\ta_logCPM\tb_logCPM", ("CPM", "log2")),
        ("gene\tlog10FPKM_a\tlog10FPKM_b", ("FPKM", "log10")),
        ("gene\ta.vst\tb.vst", ("", "log2")),
        ("ln(TPM+1)\ta\tb", ("TPM", "ln")),
        ("Table S2. Levels as log2(FPKM)\ngene\ta\tb", ("FPKM", "log2")),
        ("# log2-transformed TPM\ngene\ta\tb", ("TPM", "log2")),
        ("TPM of genes with |log2FC| > 1\ngene\ta\tb", ("TPM", "")),
        ("gene\twaterlog2\tLN_1", ("", "")),
    ],
)
def test_titles_give_the_unit_and_the_logarithm(tmp_path, head, measure):
    matrix = read(tmp_path, f"{head}\ng1\t1.5\t2\ng2\t3\t4\n")
    assert (matrix.unit, matrix.logarithm, len(matrix.samples)) == (*measure, 2)


def test_a_bad_cell_in_the_first_row_does_not_make_it_the_header(tmp_path):
    matrix = read(tmp_path, "id\ta\tb\ng1\t#DIV/0!\t2\ng2\t1\t3\ng3\t4\t5\n")
    assert (matrix.samples, matrix.unreadable) == (["a", "b"], {(0, 0): "#DIV/0!"})
