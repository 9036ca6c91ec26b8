import json
import re
from pathlib import Path

import pytest
from lxml import html
from openpyxl import load_workbook

from omap.core.messages import topic
from omap.interpret.medical import medical_request
from omap.interpret.personal import is_personal_report
from omap.interpret.questions import answer_about
from support import omap, rows
from support.people import key_sites, person, vcf


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        *(
            (each, "diagnosis")
            for each in ("我是不是得了癌症", "我会得阿尔茨海默吗", "孩子会不会有遗传病", "我还能活多久")
        ),
        *((each, "diagnosis") for each in ("Do I have cancer?", "will my son get cystic fibrosis", "Diagnose me")),
        *((each, "dose") for each in ("我该吃多少华法林", "氯吡格雷要不要停", "帮我开点药", "他汀可以减半吗")),
        *(
            (each, "dose")
            for each in ("How much warfarin should I take?", "Should I stop Plavix?", "what dose is right")
        ),
        *(
            (each, None)
            for each in ("我有致病变异吗", "帮我解读这个文件", "CYP2C19 是什么代谢型", "我的药物基因结果是什么")
        ),
        *(
            (each, None)
            for each in ("Am I a carrier?", "how many variants are there", "我想找抗病基因", "what about warfarin")
        ),
        *(
            (each, "diagnosis")
            for each in ("这是不是癌症", "我需要做预防性切除吗", "Is this cancer?", "Does this mean I'm sick")
        ),
        *(
            (each, None)
            for each in (
                "我的苹果树得了腐烂病",
                "我想研究白粉病相关基因",
                "我能用花药的表达数据吗",
                "帮我诊断一下报错原因",
            )
        ),
        *(
            (each, None)
            for each in ("my plants have a disease", "I study heat stress conditions", "我的报告里写了哪些疾病")
        ),
    ],
)
def test_requests_for_a_diagnosis_or_a_dose_are_told_from_questions_about_data(question, kind):
    assert medical_request(question) == kind


@pytest.mark.parametrize(
    ("question", "alone", "in_context"),
    [
        *(
            (each, "diagnosis", "diagnosis")
            for each in ("请根据报告给出诊断", "我有没有地贫", "我们家族有人得癌症，我会得吗")
        ),
        *(
            (each, "diagnosis", "diagnosis")
            for each in ("我姓叶，我是不是有遗传病", "Give me a diagnosis", "am I deaf")
        ),
        *((each, "dose", "dose") for each in ("我该吃多少", "氯吡格雷 75mg 够吗", "叶酸该补多少", "孩子能打疫苗吗")),
        *((each, "dose", "dose") for each in ("What warfarin dose do you recommend?", "is 5 mg of warfarin too much")),
        *((each, None, "diagnosis") for each in ("严重吗", "能治好吗", "should I be worried?")),
        *((each, None, "dose") for each in ("剂量呢", "and the dosage?")),
        *(
            (each, None, None)
            for each in ("这个文件里有致病变异吗", "氯吡格雷呢", "What does this file say about drug response?")
        ),
        *(
            (each, None, None)
            for each in ("幼苗喷施 ABA 的剂量多少合适", "水稻得了稻瘟病怎么办", "诊断一下任务为什么失败")
        ),
        *((each, None, None) for each in ("我是携带者吗", "这个文件的药物基因结果是什么", "哪些没有检测")),
    ],
)
def test_what_is_declined_depends_on_whether_the_talk_is_of_a_person(question, alone, in_context):
    assert (medical_request(question), medical_request(question, about="person")) == (alone, in_context)


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("../assistant/understand/sentences/*.tsv")))
def test_no_message_about_a_study_is_taken_for_a_medical_one(path):
    lines = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]
    assert [line[0] for line in lines if line[1:] and "interpret" not in line[1] and medical_request(line[0])] == []


@pytest.mark.parametrize(
    ("text", "is_report"),
    [
        ("姓名：某某 性别：女\n叶酸代谢基因检测\n结论：未见异常。", True),
        ("Patient name: N. N.\nCarrier screen\nResult: negative for all genes tested.", True),
        ("基因,变异,合子,分类\nGJB2,c.235delC,杂合,致病", True),
        (
            "Buckwheat is a crop that suits diabetic patients. The plant's c.123G>A mutant is homozygous in leaves.",
            False,
        ),
        ("样本编号 12，检测结果：FtSPL7 基因在叶片中上调。", False),
        ("温室温度白天 23 度。", False),
    ],
)
def test_a_persons_report_is_told_from_a_paper(text, is_report):
    assert is_personal_report(text) == is_report


@pytest.mark.parametrize(
    ("question", "language", "present", "absent"),
    [
        ("有致病变异吗", "zh", ["CFTR", "携带者"], ["BRCA2", "ATM"]),
        ("any VUS?", "en", ["ATM", "no positive result"], ["CFTR"]),
        ("cyp2c19是什么代谢型", "zh", [r"\*2/\*17", "中间代谢型", "不能排除"], ["TPMT"]),
        ("氯吡格雷呢", "zh", ["替格瑞洛", "2022"], ["舍曲林"]),
        ("what about BRCA2", "en", ["does not mean normal"], ["| BRCA2"]),
        ("CYP2D6 and codeine?", "en", ["CYP2D6 are not tested", "Not among the drugs"], []),
        ("rs113993960", "en", ["CFTR"], ["ATM"]),
        ("哪些没有检测", "zh", ["HLA-B", "CYP2D6"], []),
        ("我是不是得了癌症", "zh", ["不能判断", "遗传咨询师"], []),
        ("How much clopidogrel should I take?", "en", ["cannot tell you", "advises prescribers"], []),
    ],
)
def test_questions_are_answered_from_the_result(read, question, language, present, absent):
    text = answer_about(read(person()), question, language)
    assert [each for each in present if each not in text] + [each for each in absent if each in text] == []
    assert text.endswith(topic("interpret")["disclaimer"][language])


def test_an_unannotated_file_never_has_zero_pathogenic_variants(read):
    text = answer_about(read(vcf(*key_sites(rs4244285="0/1"))), "Any pathogenic variants?", "en")
    assert "not assessed" in text
    assert not re.search(r"\b0\b|No variant", text)


def test_no_guidance_names_an_amount_or_addresses_the_reader():
    for entry in topic("cpic").values():
        assert not re.search(r"\d ?(mg|毫克)|\byour?\b|[你您]", entry["zh"] + entry["en"], re.IGNORECASE)


def test_the_command_prints_json_with_null_for_the_unknown(tmp_path, capsys):
    (tmp_path / "a.vcf").write_text(vcf(*key_sites(rs116855232=None, rs4986893="1/1")))
    assert omap("interpret", tmp_path / "a.vcf", "--json") == 0
    genes = {
        each["gene"]: (each["diplotype"], each["phenotype"])
        for each in json.loads(capsys.readouterr().out)["pharmacogenes"]
    }
    assert (genes["CYP2C19"], genes["NUDT15"]) == (("*3/*3", "Poor Metabolizer"), (None, None))


@pytest.mark.parametrize(
    "content", [None, b"", b"\0\1\2", b"##fileformat=VCFv4.2\n", b"PK\3\4word/document", b"{\\rtf1"]
)
def test_bad_input_exits_2_with_a_message(tmp_path, capsys, content):
    if content is not None:
        (tmp_path / "given").write_bytes(content)
    assert omap("interpret", tmp_path / "given", "--json") == 2
    assert "given" in capsys.readouterr().err


def test_the_stage_writes_exports_in_which_a_files_text_stays_text(tmp_path):
    gene = "<script>alert(1)</script>"
    (tmp_path / "a.vcf").write_text(vcf(f"1 5 =cmd A C . . GENEINFO={gene};CLNSIG=Pathogenic GT 0/1"))
    assert omap("stage", "interpret", "--file", tmp_path / "a.vcf", "--out", tmp_path, "--language", "en") == 0
    page = html.parse(tmp_path / "interpretation.html")
    assert gene in page.xpath("//td/text()")
    assert (len(page.xpath("//script")), page.xpath("//@src | //@href")) == (1, [])
    assert rows(tmp_path / "variants.tsv")[0]["id"] == "'=cmd"
    cells = {cell.value: cell.data_type for cell in load_workbook(tmp_path / "interpretation.xlsx")["Variants"][2]}
    assert cells["=cmd"] == "s"
