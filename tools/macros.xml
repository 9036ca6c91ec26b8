<!-- Written by scripts/generate_tools.py from the stages' declarations. Do not edit. -->
<macros>
    <token name="@TOOL_VERSION@">0.1.0</token>
    <xml name="errors">
        <stdio>
            <regex match="engine.out_of_memory|MemoryError|std::bad_alloc" source="stderr" level="fatal_oom"/>
            <exit_code range="137" level="fatal_oom"/>
            <exit_code range="1:" level="fatal"/>
            <exit_code range=":-1" level="fatal"/>
        </stdio>
    </xml>
    <!-- The sanitiser would turn Chinese into XX. Text reaches a job only in files, never in its command. -->
    <xml name="verbatim">
        <options sanitize="false"/>
    </xml>
    <xml name="appearance">
        <section name="appearance" title="外观与语言 / Appearance and language">
            <param name="language" type="select" label="报告和消息的语言 / Language of reports and messages">
                <option value="zh" selected="true">中文 / Chinese</option>
                <option value="en">英文 / English</option>
            </param>
            <param name="width_mm" type="float" optional="true" min="50" max="600" label="图宽（毫米） / Figure width in mm" help="留空则用期刊的单栏或双栏宽度。 Empty gives a journal's single or double column."/>
            <param name="journal" type="select" label="期刊尺寸 / Journal's width">
                <option value="none" selected="true">无 / None</option>
                <option value="nature">Nature（89 或 183 mm） / Nature (89 or 183 mm)</option>
                <option value="nature_single">Nature 单栏（89 mm） / Nature, one column (89 mm)</option>
                <option value="nature_double">Nature 通栏（183 mm） / Nature, full width (183 mm)</option>
                <option value="science">Science（57 或 184 mm） / Science (57 or 184 mm)</option>
                <option value="science_single">Science 单栏（57 mm） / Science, one column (57 mm)</option>
                <option value="science_double">Science 通栏（184 mm） / Science, full width (184 mm)</option>
                <option value="cell">Cell Press（85 或 174 mm） / Cell Press (85 or 174 mm)</option>
                <option value="cell_single">Cell Press 单栏（85 mm） / Cell Press, one column (85 mm)</option>
                <option value="cell_double">Cell Press 通栏（174 mm） / Cell Press, full width (174 mm)</option>
                <option value="pnas">PNAS（87 或 178 mm） / PNAS (87 or 178 mm)</option>
                <option value="pnas_single">PNAS 单栏（87 mm） / PNAS, one column (87 mm)</option>
                <option value="pnas_double">PNAS 通栏（178 mm） / PNAS, full width (178 mm)</option>
                <option value="elsevier">Elsevier（90 或 190 mm） / Elsevier (90 or 190 mm)</option>
                <option value="elsevier_single">Elsevier 单栏（90 mm） / Elsevier, one column (90 mm)</option>
                <option value="elsevier_double">Elsevier 通栏（190 mm） / Elsevier, full width (190 mm)</option>
                <option value="springer">Springer（84 或 174 mm） / Springer (84 or 174 mm)</option>
                <option value="springer_single">Springer 单栏（84 mm） / Springer, one column (84 mm)</option>
                <option value="springer_double">Springer 通栏（174 mm） / Springer, full width (174 mm)</option>
                <option value="wiley">Wiley（80 或 180 mm） / Wiley (80 or 180 mm)</option>
                <option value="wiley_single">Wiley 单栏（80 mm） / Wiley, one column (80 mm)</option>
                <option value="wiley_double">Wiley 通栏（180 mm） / Wiley, full width (180 mm)</option>
                <option value="bmc">BMC（85 或 170 mm） / BMC (85 or 170 mm)</option>
                <option value="bmc_single">BMC 单栏（85 mm） / BMC, one column (85 mm)</option>
                <option value="bmc_double">BMC 通栏（170 mm） / BMC, full width (170 mm)</option>
                <option value="frontiers">Frontiers（85 或 180 mm） / Frontiers (85 or 180 mm)</option>
                <option value="frontiers_single">Frontiers 单栏（85 mm） / Frontiers, one column (85 mm)</option>
                <option value="frontiers_double">Frontiers 通栏（180 mm） / Frontiers, full width (180 mm)</option>
                <option value="plos">PLOS（132 或 190 mm） / PLOS (132 or 190 mm)</option>
                <option value="plos_single">PLOS 单栏（132 mm） / PLOS, one column (132 mm)</option>
                <option value="plos_double">PLOS 通栏（190 mm） / PLOS, full width (190 mm)</option>
            </param>
            <param name="font" type="text" value="Arial" label="字体 / Font">
                <validator type="regex" message="含有不允许的字符，或者太长。 / It is too long, or holds a character that is not allowed.">^[\w -]{1,60}$</validator>
            </param>
            <param name="font_size" type="float" value="7" min="4" max="24" label="字号（磅） / Font size in points"/>
            <param name="colors" type="text" optional="true" label="颜色 / Colours" help="颜色名、色值或配色名，例如“红色, 蓝色”“#0072B2”“set2”。留空则用色盲友好的配色。 Names, values or a palette, such as “red, blue”, “#0072B2” or “set2”. Empty gives a palette for colour-blind readers."/>
            <param name="subfamily_colors" type="text" optional="true" label="各亚家族的颜色 / Colours of subfamilies" help="例如 IIa=红色, III=蓝色。 Such as IIa=red, III=blue."/>
            <param name="motif_colors" type="text" optional="true" label="各基序的颜色 / Colours of motifs" help="例如 1=红色, 2=蓝色。 Such as 1=red, 2=blue."/>
            <param name="legend" type="select" label="图例 / Legend">
                <option value="bottom" selected="true">下方 / Below</option>
                <option value="right">右侧 / On the right</option>
                <option value="none">无 / None</option>
            </param>
            <param name="panel_letters" type="select" label="分图字母 / Panel letters">
                <option value="upper" selected="true">A, B</option>
                <option value="lower">a, b</option>
            </param>
            <param name="members" type="text" optional="true" label="只显示这些成员 / Show only these members" help="名称或基因 ID，用逗号分隔。 Names or gene ids, parted by commas."/>
            <param name="hidden" type="text" optional="true" label="隐藏的成员 / Hidden members"/>
            <param name="order" type="text" optional="true" label="成员顺序 / Order of members" help="列出的成员排在最前。 Those listed come first."/>
            <param name="sort" type="select" label="其余成员的排序 / Sorting of the other members">
                <option value="auto" selected="true">自动 / Automatic</option>
                <option value="name">按名称 / By name</option>
            </param>
            <param name="highlight" type="text" optional="true" label="突出显示的成员 / Highlighted members"/>
            <param name="highlight_by" type="select" label="突出的方式 / Highlighted by">
                <option value="color_bold" selected="true">变色并加粗 / Colour and bold</option>
                <option value="color">变色 / Colour</option>
                <option value="bold">加粗 / Bold</option>
                <option value="mark">星号 / An asterisk</option>
            </param>
            <param name="highlight_color" type="text" value="red" label="突出显示的颜色 / Colour of highlights"/>
            <param name="tiff" type="boolean" checked="false" label="另存 TIFF / Also save a TIFF"/>
            <param name="dpi" type="integer" value="300" min="72" max="1200" label="PNG 和 TIFF 的分辨率（dpi） / Resolution of PNG and TIFF in dpi"/>
        </section>
    </xml>
    <xml name="advanced">
        <section name="advanced" title="高级 / Advanced">
            <param name="previous" type="data" format="zip" optional="true" label="本步骤以前的结果包 / An earlier archive of this stage" help="输入和参数都没变时，只按新的外观重画，不重新计算。 If inputs and parameters are unchanged, the figures are redrawn and nothing is computed again."/>
            <param name="max_threads" type="integer" optional="true" min="1" label="线程数上限 / Most threads" help="留空则用 Galaxy 分配的全部核心。线程少，内存也用得少。 Empty uses all the cores that Galaxy gives. Fewer need less memory."/>
        </section>
    </xml>
</macros>
