import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from support.people import key_sites, person, vcf

pytestmark = [pytest.mark.galaxy, pytest.mark.browser]
VARIANTS = ".cg-interpret [data-section=variants]"


def test_a_dataset_is_chosen_sorted_asked_about_and_exported(browser, user, tmp_path):
    history = user.new_history()
    dataset = history.upload({"person.vcf": person().encode()})["person.vcf"]
    browser.log_in(history).open()
    browser.click("#omap-interpret a, a#omap-interpret")
    browser.find(".cg-interpret select[name=dataset]", "person.vcf")
    Select(browser.find(".cg-interpret select[name=dataset]")).select_by_value(dataset)
    assert "CFTR" in browser.find(f"{VARIANTS} tbody tr:first-child").text
    browser.screenshot(tmp_path / "page.png")

    browser.click(f"{VARIANTS} th button", "位置")
    browser.click(f"{VARIANTS} th button", "位置")
    browser.find(f"{VARIANTS} tbody tr:first-child", "chr11")
    browser.find(".cg-interpret input[name=question]").send_keys("我是不是得了癌症", Keys.ENTER)
    browser.find(".cg-interpret-answer", "遗传咨询师")

    # The address alone brings the result back.
    browser.reload()
    browser.devtools("Page.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    browser.click(".cg-interpret a[download$=html]")
    browser.until((tmp_path / "interpretation.html").exists, "the download")
    assert browser.errors() == []

    browser.driver.get((tmp_path / "interpretation.html").as_uri())
    browser.click("#variants th button", "位置")
    browser.click("#variants th button", "位置")
    browser.find("#variants tbody tr:first-child", "chr11")


def test_the_chats_link_opens_the_named_sample(browser, user):
    history = user.new_history()
    history.upload({"family.vcf": vcf(*(f"{each} 0/0" for each in key_sites()), samples="张三 李四").encode()})
    browser.log_in(history).open()
    browser.ask("解读李四的结果")
    browser.click("#chatgxy a", "打开完整结果")
    browser.find(".cg-interpret select[name=sample]", "李四")
    assert browser.find(".cg-interpret select[name=sample]").get_property("value") == "李四"
    assert browser.errors() == []
