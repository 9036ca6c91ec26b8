# requires: the least copies of each domain of domains.yml; the proteome is searched for the first.
# symbols: what the members' published symbols begin with, if not with the key.
# only, but: where other families meet the rule too, which Arabidopsis genes are members and which are not; see `Entry`.
# After a change here, run scripts/draw_references.py and scripts/draw_names.py.

# Transcription factors
SPL: {zh: SQUAMOSA 启动子结合蛋白, en: SQUAMOSA promoter-binding protein-like, aliases: [SBP, SBP-box, SBP-like], symbols: [SPL, SBP], requires: {SBP: 1}}
WRKY: {zh: WRKY 转录因子, en: WRKY transcription factor, requires: {WRKY: 1}}
NAC: {zh: NAC 转录因子, en: "NAM, ATAF and CUC", aliases: [NAM], symbols: [NAC, ANAC, ONAC], requires: {NAM: 1}}
bHLH: {zh: 碱性螺旋-环-螺旋, en: basic helix-loop-helix, aliases: [HLH], requires: {HLH: 1}}
bZIP: {zh: 碱性亮氨酸拉链, en: basic leucine zipper, requires: {bZIP: 1}, forbids: [HLH, Homeobox]}
AP2/ERF: {zh: AP2/ERF 超家族, en: APETALA2 and ethylene response factor superfamily, aliases: [AP2/EREBP, ERF/AP2], symbols: [ERF], requires: {AP2: 1}}
AP2: {zh: APETALA2 亚家族, en: APETALA2, aliases: [AP2-like], requires: {AP2_type: 1}, forbids: [B3]}
ERF: {zh: 乙烯响应因子, en: ethylene response factor, aliases: [EREBP, 乙烯应答因子], requires: {ERF_type: 1}, forbids: [B3, AP2_type]}
RAV: {zh: RAV 转录因子, en: related to ABI3 and VP1, requires: {AP2: 1, B3: 1}}
ARF: {zh: 生长素响应因子, en: auxin response factor, aliases: [生长素应答因子], requires: {Auxin_resp: 1, B3: 1}}
B3: {zh: B3 结构域转录因子, en: B3 domain, requires: {B3: 1}, forbids: [AP2, Auxin_resp]}
MYB: {zh: MYB 转录因子, en: MYB with two or more repeats, requires: {Myb_DNA-binding: 2}, forbids: [SWIRM]}
R2R3-MYB: {zh: R2R3-MYB 转录因子, en: R2R3-type MYB, aliases: [R2R3, 2R-MYB], symbols: [MYB], requires: {Myb_R2R3: 2}, at_most: {Myb_R2R3: 2}}
3R-MYB: {zh: 三重复 MYB, en: three-repeat MYB, aliases: [MYB3R, R1R2R3-MYB], symbols: [MYB3R], requires: {Myb_R2R3: 3}, at_most: {Myb_R2R3: 3}}
MYB-related: {zh: MYB 相关蛋白, en: MYB with one repeat, aliases: [1R-MYB], symbols: [MYBR], requires: {Myb_DNA-binding: 1}, at_most: {Myb_DNA-binding: 1}, forbids: [SWIRM, Response_reg]}
G2-like: {zh: GOLDEN2 类转录因子, en: GOLDEN2-like, aliases: [GLK, GARP-G2-like], symbols: [G2L], requires: {G2-like: 1}, forbids: [Response_reg]}
ARR-B: {zh: B 型响应调节因子, en: type-B response regulator, aliases: [type-B ARR, GARP-ARR-B], symbols: [RR, ARR], requires: {G2-like: 1, Response_reg: 1}}
GARP: {zh: GARP 超家族, en: GARP superfamily, requires: {G2-like: 1}}
Trihelix: {zh: 三螺旋转录因子, en: trihelix transcription factor, aliases: [GT factor], requires: {Trihelix: 1}}
MADS: {zh: MADS-box 转录因子, en: MADS-box, symbols: [MADS, AGL], requires: {SRF-TF: 1}}
MIKC: {zh: MIKC 型 MADS, en: MIKC-type MADS-box, aliases: [MIKC_MADS, MADS-MIKC, type II MADS], symbols: [MADS, AGL], requires: {SRF-TF: 1, K-box: 1}}
M-type: {zh: M 型 MADS, en: M-type MADS-box, aliases: [M-type_MADS, MADS-M-type, type I MADS], symbols: [MADS, AGL], requires: {SRF-TF: 1}, forbids: [K-box]}
Homeobox: {zh: 同源异型盒, en: homeobox superfamily, aliases: [HB, homeodomain, 同源框, 同源盒], symbols: [HB, HOX], requires: {Homeobox: 1}}
HD-ZIP: {zh: 同源异型域-亮氨酸拉链, en: homeodomain-leucine zipper, aliases: [HDZ], symbols: [HDZ, HB, HOX, HDG, HAT], requires: {HD-ZIP_homeodomain: 1}}
WOX: {zh: WUSCHEL 相关同源异型盒, en: WUSCHEL-related homeobox, requires: {WOX_homeodomain: 1}}
TALE: {zh: TALE 同源异型盒, en: three-amino-acid loop extension homeobox, symbols: [TALE, KNAT, BLH], requires: {TALE_homeodomain: 1}}
KNOX: {zh: KNOTTED 类同源异型盒, en: KNOTTED-like homeobox, aliases: [KNAT], symbols: [KNOX, KNAT], requires: {KNOX2: 1}}
BELL: {zh: BEL1 类同源异型盒, en: BEL1-like homeobox, aliases: [BLH, BEL1-like], symbols: [BLH, BEL], requires: {TALE_homeodomain: 1, POX: 1}}
HB-PHD: {zh: PHD 型同源异型盒, en: PHD-finger homeobox, requires: {Homeobox: 1, PHD: 1}}
HB-other: {zh: 其他同源异型盒, en: other homeobox, requires: {Homeobox: 1}, instead: [Other_homeodomain], forbids: [HD-ZIP_homeodomain, WOX_homeodomain, TALE_homeodomain, PHD, ZF-HD_dimer]}
ZF-HD: {zh: 锌指同源异型域, en: zinc-finger homeodomain, aliases: [ZHD], symbols: [ZHD, MIF], requires: {ZF-HD_dimer: 1}}
Dof: {zh: Dof 锌指转录因子, en: DNA binding with one finger, requires: {zf-Dof: 1}}
GATA: {zh: GATA 锌指转录因子, en: GATA zinc finger, requires: {GATA: 1}}
CO-like: {zh: CONSTANS 类蛋白, en: CONSTANS-like, aliases: [COL], symbols: [COL], requires: {zf-B_box: 1, CCT: 1}}
DBB: {zh: 双 B-box 锌指, en: double B-box, symbols: [DBB, BBX], requires: {zf-B_box: 2}, forbids: [CCT]}
BBX: {zh: B-box 锌指蛋白, en: B-box, requires: {zf-B_box: 1}}
CCT: {zh: CCT 结构域蛋白, en: CCT domain, requires: {CCT: 1}}
YABBY: {zh: YABBY 转录因子, en: YABBY transcription factor, aliases: [YAB], symbols: [YABBY, YAB], requires: {YABBY: 1}}
LSD: {zh: LSD1 类锌指, en: LSD1-like zinc finger, aliases: [LSD1], symbols: [LSD, LOL], requires: {zf-LSD1: 1}, forbids: [Peptidase_C14]}
C2H2: {zh: C2H2 锌指蛋白, en: C2H2 zinc finger, aliases: [C2H2-ZFP, zf-C2H2], symbols: [ZFP, ZAT, IDD], requires: {zf-C2H2: 1}, forbids: [RNase_T]}
CCCH: {zh: CCCH 锌指蛋白, en: CCCH zinc finger, aliases: [zf-CCCH], symbols: [C3H], requires: {zf-CCCH: 1}}
C3H: {zh: C3H 转录因子, en: C3H transcription factor, requires: {zf-CCCH: 1}, forbids: [RRM_1, Helicase_C]}
GRAS: {zh: GRAS 转录因子, en: "GAI, RGA and SCARECROW", symbols: [GRAS, SCL], requires: {GRAS: 1}}
TCP: {zh: TCP 转录因子, en: "TEOSINTE BRANCHED1, CYCLOIDEA and PCF", requires: {TCP: 1}}
HSF: {zh: 热激转录因子, en: heat shock factor, aliases: [heat shock transcription factor, 热休克转录因子, 热激因子], requires: {HSF_DNA-bind: 1}}
LBD: {zh: 侧生器官边界结构域, en: lateral organ boundaries domain, aliases: [LOB, AS2/LOB, LBD (AS2/LOB)], requires: {LOB: 1}}
NF-Y: {zh: 核因子 Y, en: nuclear factor Y, symbols: [NF-YA, NF-YB, NF-YC], requires: {CBFB_NFYA: 1}, instead: [NF-YB, NF-YC]}
NF-YA: {zh: 核因子 Y 的 A 亚基, en: nuclear factor Y subunit A, aliases: [HAP2], requires: {CBFB_NFYA: 1}}
NF-YB: {zh: 核因子 Y 的 B 亚基, en: nuclear factor Y subunit B, aliases: [HAP3], requires: {NF-YB: 1}}
NF-YC: {zh: 核因子 Y 的 C 亚基, en: nuclear factor Y subunit C, aliases: [HAP5], requires: {NF-YC: 1}}
GRF: {zh: 生长调控因子, en: growth-regulating factor, aliases: [生长调节因子], requires: {WRC: 1, QLQ: 1}}
GIF: {zh: GRF 互作因子, en: GRF-interacting factor, requires: {SSXT: 1}}
BES1: {zh: BES1/BZR1 转录因子, en: BRI1-EMS-SUPPRESSOR 1, aliases: [BZR, BZR1, BES1/BZR1], symbols: [BZR, BES, BEH], requires: {BES1_N: 1}}
BBR-BPC: {zh: GAGA 结合蛋白, en: BASIC PENTACYSTEINE, aliases: [BPC], symbols: [BPC], requires: {GAGA_bind: 1}}
CAMTA: {zh: 钙调素结合转录激活因子, en: calmodulin-binding transcription activator, requires: {CG-1: 1}}
CPP: {zh: 富含半胱氨酸的类多梳蛋白, en: cysteine-rich polycomb-like protein, symbols: [CPP, TCX], requires: {TCR: 1}}
E2F/DP: {zh: E2F/DP 转录因子, en: E2F and its dimerisation partner, aliases: [E2F], symbols: [E2F, DEL], requires: {E2F_TDP: 1}}
EIL: {zh: EIN3 类转录因子, en: ETHYLENE INSENSITIVE 3-like, aliases: [EIN3, EIN3/EIL], symbols: [EIL, EIN], requires: {EIN3: 1}}
FAR1: {zh: FAR1/FHY3 转录因子, en: FAR-RED IMPAIRED RESPONSE 1, aliases: [FHY3, FAR1/FHY3, FRS], symbols: [FRS, FAR], requires: {FAR1: 1}}
GeBP: {zh: GL1 增强子结合蛋白, en: GLABROUS1 enhancer-binding protein, requires: {DUF573: 1}}
HRT-like: {zh: HRT 类转录因子, en: Hordeum repressor of transcription-like, aliases: [HRT], symbols: [HRT], requires: {HRT: 1}}
LFY: {zh: LEAFY 转录因子, en: LEAFY, aliases: [FLO/LFY], requires: {FLO_LFY: 1}}
NF-X1: {zh: NF-X1 型锌指, en: NF-X1-type zinc finger, symbols: [NFXL], requires: {zf-NF-X1: 1}}
Nin-like: {zh: RWP-RK 转录因子, en: RWP-RK, symbols: [RWP, NLP, RKD], requires: {RWP-RK: 1}}
NLP: {zh: NIN 类蛋白, en: NIN-like protein, requires: {RWP-RK: 1, PB1: 1}}
NZZ: {zh: NOZZLE 转录因子, en: NOZZLE, aliases: [NZZ/SPL, SPOROCYTELESS], requires: {NOZZLE: 1}}
S1Fa-like: {zh: S1Fa 类转录因子, en: S1Fa-like transcription factor, aliases: [S1Fa], symbols: [S1Fa], requires: {S1FA: 1}}
STERILE-APETALA: {zh: STERILE APETALA 转录因子, en: STERILE APETALA, symbols: [SAP], requires: {STERILE_APETALA: 1}}
SRS: {zh: SHI 相关序列, en: SHI-related sequence, aliases: [SHI/STY], requires: {DUF702: 1}}
STAT: {zh: STAT 类蛋白, en: STAT-like, requires: {STAT_plant: 1}}
VOZ: {zh: 维管植物单锌指蛋白, en: vascular plant one-zinc finger, requires: {VOZ: 1}}
Whirly: {zh: Whirly 转录因子, en: Whirly transcription factor, symbols: [WHY], requires: {Whirly: 1}}
PLATZ: {zh: PLATZ 转录因子, en: plant AT-rich sequence and zinc-binding, requires: {PLATZ: 1}}
OFP: {zh: OVATE 家族蛋白, en: OVATE family protein, aliases: [OVATE], requires: {Ovate: 1}}
ALOG: {zh: ALOG 结构域蛋白, en: ALOG domain, aliases: [LSH], symbols: [ALOG, LSH], requires: {ALOG: 1}}
AHL: {zh: AT-hook 核定位蛋白, en: AT-hook motif nuclear-localised, requires: {PPC: 1}}
Alfin-like: {zh: Alfin 类蛋白, en: Alfin-like protein, aliases: [Alfin], symbols: [AL], requires: {Alfin: 1}}
Tubby: {zh: Tubby 类蛋白, en: Tubby-like protein, symbols: [TLP], requires: {Tub: 1}}
DREB: {zh: 脱水应答元件结合蛋白, en: dehydration-responsive element-binding protein, aliases: [CBF/DREB, DREB/CBF], symbols: [DREB, CBF], requires: {ERF_type: 1}, forbids: [B3, AP2_type], only: 'ERF: (I|II|III|IV)|DREB.*|ABI4', but: 'ERF: [VX].*|ERF: IX|AT4G13040'}
TGA: {zh: TGA 转录因子, en: TGACG-binding factor, requires: {DOG1: 1, bZIP: 1}}

# Other regulators
Aux/IAA: {zh: 生长素/吲哚乙酸蛋白, en: auxin/indole-3-acetic acid protein, aliases: [IAA], symbols: [IAA], requires: {AUX_IAA: 1}, forbids: [B3, Auxin_resp]}
TIFY: {zh: TIFY 蛋白, en: TIFY protein, symbols: [TIFY, JAZ], requires: {tify: 1}}
JAZ: {zh: 茉莉酸 ZIM 结构域蛋白, en: jasmonate ZIM-domain, requires: {tify: 1, Jas: 1}, forbids: [GATA]}
VQ: {zh: VQ 基序蛋白, en: VQ motif, requires: {VQ: 1}}
PEBP: {zh: 磷脂酰乙醇胺结合蛋白, en: phosphatidylethanolamine-binding protein, aliases: [FT/TFL1], requires: {PBP: 1}}
SAUR: {zh: 生长素上调小 RNA 蛋白, en: small auxin-up RNA, requires: {Auxin_inducible: 1}}
GH3: {zh: GH3 酰胺合成酶, en: GRETCHEN HAGEN 3, requires: {GH3: 1}}
GASA: {zh: 赤霉素诱导的富半胱氨酸蛋白, en: gibberellin-stimulated Arabidopsis, aliases: [Snakin, GAST], requires: {GASA: 1}}
PYL: {zh: 脱落酸受体 PYL, en: PYR1-like abscisic acid receptor, aliases: [PYR/PYL, RCAR, 脱落酸受体], symbols: [PYL, PYR], requires: {PYL: 1}}
JmjC: {zh: JmjC 组蛋白去甲基化酶, en: Jumonji C domain, aliases: [JMJ, Jumonji], symbols: [JMJ], requires: {JmjC: 1}}
SDG: {zh: SET 结构域蛋白, en: SET domain group, aliases: [SET domain], requires: {SET: 1}}
AGO: {zh: Argonaute 蛋白, en: Argonaute, requires: {Piwi: 1}}
mTERF: {zh: 线粒体转录终止因子, en: mitochondrial transcription termination factor, requires: {mTERF: 1}}
PP2C: {zh: 蛋白磷酸酶 2C, en: protein phosphatase 2C, requires: {PP2C: 1}}
CDPK: {zh: 钙依赖蛋白激酶, en: calcium-dependent protein kinase, aliases: [CPK], symbols: [CPK, CDPK], requires: {CDPK_EF-hands: 1, Pkinase: 1}}
CIPK: {zh: CBL 互作蛋白激酶, en: CBL-interacting protein kinase, requires: {NAF: 1, Pkinase: 1}}
CBL: {zh: 类钙调磷酸酶 B 蛋白, en: calcineurin B-like protein, requires: {CBL_EF-hands: 1}}
MAPK: {zh: 丝裂原活化蛋白激酶, en: mitogen-activated protein kinase, aliases: [MPK, MAP kinase], symbols: [MPK, MAPK], requires: {MAP_kinase: 1, Pkinase: 1}}
MAPKK: {zh: 丝裂原活化蛋白激酶激酶, en: mitogen-activated protein kinase kinase, aliases: [MKK, MAP2K], symbols: [MKK, MAPKK], requires: {MAP_kinase_kinase: 1, Pkinase: 1}}
SnRK2: {zh: SNF1 相关蛋白激酶 2, en: SNF1-related protein kinase 2, requires: {SnRK2_kinase: 1, Pkinase: 1}}
U-box: {zh: U-box 泛素连接酶, en: U-box ubiquitin ligase, symbols: [PUB], requires: {U-box: 1}}
HDAC: {zh: RPD3/HDA1 型组蛋白去乙酰化酶, en: RPD3/HDA1 histone deacetylase, aliases: [组蛋白去乙酰化酶, histone deacetylase], symbols: [HDA], requires: {Hist_deacetyl: 1}}
RDR: {zh: RNA 依赖的 RNA 聚合酶, en: RNA-dependent RNA polymerase, requires: {RdRP: 1}}
CKX: {zh: 细胞分裂素氧化酶, en: cytokinin oxidase, requires: {Cytokin-bind: 1}}
14-3-3: {zh: 14-3-3 蛋白, en: 14-3-3 protein, aliases: [GF14], symbols: [GF14, GRF], requires: {14-3-3: 1}}
PK: {zh: 蛋白激酶, en: protein kinase, aliases: [protein kinases, kinome, 激酶组], requires: {Pkinase: 1}}
LRR-RLK: {zh: 富含亮氨酸重复的类受体激酶, en: leucine-rich repeat receptor-like kinase, aliases: [LRR-RK, LRR 类受体激酶], requires: {LRR_8: 1, Pkinase: 1}}
LecRLK: {zh: 凝集素类受体激酶, en: lectin receptor-like kinase, aliases: [LecRK], symbols: [LecRK], requires: {Lectin_legB: 1, Pkinase: 1}, instead: [B_lectin]}
CRK: {zh: 富含半胱氨酸的类受体激酶, en: cysteine-rich receptor-like kinase, requires: {Stress-antifung: 1, Pkinase: 1}}
CrRLK1L: {zh: CrRLK1L 类受体激酶, en: Catharanthus roseus RLK1-like kinase, requires: {Malectin_like: 1, Pkinase: 1}, only: 'FER|THE1|HERK\d|ANX\d|BUPS\d|MDS\d|AT2G23200|AT5G24010|AT2G39360|AT5G61350|AT5G59700', but: '.*leucine-rich.*|IOS1|FRK1'}
WAK: {zh: 细胞壁相关激酶, en: wall-associated kinase, aliases: [WAK/WAKL, WAKL], symbols: [WAK, WAKL], requires: {WAK_kinase: 1, Pkinase: 1}, only: 'WAKL?\d+|RFO1|AT(1G17910|1G19390|1G69730|2G23450|3G25490|3G53840|4G311[01]0|5G02070|5G66790)'}
MAPKKK: {zh: 丝裂原活化蛋白激酶激酶激酶, en: mitogen-activated protein kinase kinase kinase, aliases: [MAP3K], symbols: [MAPKKK, MEKK, Raf, ZIK], requires: {MEKK_kinase: 1}, instead: [Raf_kinase, WNK_kinase], only: '.*\(MAPKKK\) Family.*'}
WNK: {zh: WNK 蛋白激酶, en: with-no-lysine kinase, requires: {WNK_kinase: 1}, only: '(WNK|ZIK)\d+'}
CML: {zh: 类钙调蛋白, en: calmodulin-like protein, aliases: [类钙调素], requires: {Calmodulin_EF-hands: 1}, forbids: [Pkinase], only: 'CML\d+|CAM[89]|TCH[23]|CEN[12]|MSS3|AT5G17480|.*calmodulin.like.*', but: 'CAM[1-7](-\d)?|EHD?\d|LPEAT2|CRSH|PSD\d|AT(1G2902[05]|1G73440|2G340[23]0|4G00140|4G13440|4G27790|5G0(7320|8580)|5G51050|5G61810)|CBL\d+|RBOH.|KIC|PBP1|NDB\d|.*(mitochondrial|phosphatase|ATPase|exchanger|kinase).*'}
IQD: {zh: IQ67 结构域蛋白, en: IQ67-domain protein, requires: {IQ67: 1}, only: 'IQD\d+|AT5G35670'}
PPR: {zh: 三角状五肽重复蛋白, en: pentatricopeptide repeat protein, aliases: [五肽重复蛋白], requires: {PPR: 1}}
F-box: {zh: F-box 蛋白, en: F-box protein, aliases: [FBX], symbols: [FBX], requires: {F-box: 1}}
BTB: {zh: BTB 结构域蛋白, en: BTB/POZ domain protein, aliases: [BTB/POZ], requires: {BTB: 1}}
UBC: {zh: 泛素结合酶, en: ubiquitin-conjugating enzyme, requires: {UQ_con: 1}}
RR: {zh: 响应调节因子, en: response regulator, symbols: [RR, ARR, PRR, APRR], requires: {Response_reg: 1}, only: 'Response Regulator.*|A?P?RR\d+'}
Snf2: {zh: Snf2 染色质重塑因子, en: Snf2 chromatin remodeller, symbols: [CHR], requires: {SNF2_N: 1}}
FKBP: {zh: FK506 结合蛋白, en: FK506-binding protein, requires: {FKBP_C: 1}}
Cyclophilin: {zh: 亲环蛋白, en: cyclophilin, aliases: [亲环素], symbols: [CYP], requires: {Pro_isomerase: 1}}
ADF: {zh: 肌动蛋白解聚因子, en: actin-depolymerising factor, requires: {Cofilin_ADF: 1}}
Formin: {zh: 形成素, en: formin, symbols: [FH], requires: {FH2: 1}}
Kinesin: {zh: 驱动蛋白, en: kinesin, symbols: [KIN], requires: {Kinesin: 1}}
Tubulin: {zh: 微管蛋白, en: tubulin, symbols: [TUA, TUB, TUBG], requires: {Tubulin: 1}, only: '.*tubulin.*chain.*|TU[AB]\d|TUBG\d'}
EXO70: {zh: 胞泌复合体亚基 EXO70, en: exocyst subunit EXO70, requires: {Exo70: 1}}

# Defence and stress
NLR: {zh: NBS-LRR 抗病基因, en: nucleotide-binding leucine-rich repeat receptor, aliases: [NBS-LRR, NBS, NB-ARC, NB-LRR], requires: {NB-ARC: 1}}
TNL: {zh: TIR-NBS 类抗病基因, en: TIR-NBS-LRR, aliases: [TIR-NBS], requires: {NB-ARC: 1, TIR: 1}}
MLO: {zh: 白粉病感病基因 MLO, en: mildew locus O, requires: {Mlo: 1}}
Thaumatin: {zh: 类甜蛋白, en: thaumatin-like protein, aliases: [PR5], symbols: [TLP], requires: {Thaumatin: 1}}
Chitinase: {zh: 几丁质酶, en: chitinases of GH18 and GH19, requires: {Glyco_hydro_19: 1}, instead: [Glyco_hydro_18]}
LEA: {zh: 胚胎发育晚期丰富蛋白, en: late embryogenesis abundant, aliases: [晚期胚胎发生丰富蛋白], requires: {LEA_2: 1}, instead: [LEA_1, LEA_3, LEA_4, LEA_5, LEA_6, Dehydrin, SMP]}
Dehydrin: {zh: 脱水素, en: dehydrin, aliases: [DHN], symbols: [DHN], requires: {Dehydrin: 1}}
HSP20: {zh: 小热激蛋白, en: small heat shock protein, aliases: [sHSP, 小热休克蛋白, 小分子热激蛋白], symbols: [HSP20, HSP], requires: {HSP20: 1}}
HSP70: {zh: 热激蛋白 70, en: heat shock protein 70, requires: {HSP70: 1}}
HSP90: {zh: 热激蛋白 90, en: heat shock protein 90, requires: {HSP90: 1}}
A20/AN1: {zh: 胁迫相关蛋白, en: stress-associated protein, aliases: [AN1], symbols: [SAP], requires: {zf-AN1: 1}}
SOD: {zh: 超氧化物歧化酶, en: superoxide dismutase, symbols: [SOD, CSD, FSD, MSD], requires: {Sod_Cu: 1}, instead: [Sod_Fe_C]}
Catalase: {zh: 过氧化氢酶, en: catalase, aliases: [CAT], symbols: [CAT], requires: {Catalase: 1}}
PRX: {zh: III 类过氧化物酶, en: class III peroxidase, aliases: [POD, peroxidase, 过氧化物酶], symbols: [PRX, PER], requires: {peroxidase: 1}}
APX: {zh: 抗坏血酸过氧化物酶, en: ascorbate peroxidase, requires: {APX: 1}}
GPX: {zh: 谷胱甘肽过氧化物酶, en: glutathione peroxidase, requires: {GSHPx: 1}}
GST: {zh: 谷胱甘肽 S-转移酶, en: glutathione S-transferase, aliases: [谷胱甘肽转移酶], symbols: [GST, DHAR], requires: {GST_N: 1}}
RBOH: {zh: 呼吸爆发氧化酶同源蛋白, en: respiratory burst oxidase homologue, requires: {NADPH_Ox: 1}}
GLP: {zh: 类萌发素蛋白, en: germin-like protein, aliases: [germin], requires: {Germin: 1}, only: 'GLP.*|GER\d|.*germin.*', but: 'CRU\d|AT1G07750|AT2G28680'}
Dirigent: {zh: Dirigent 蛋白, en: dirigent protein, symbols: [DIR], requires: {Dirigent: 1}}
BURP: {zh: BURP 结构域蛋白, en: BURP domain, requires: {BURP: 1}}
HSP40: {zh: 热激蛋白 40, en: heat shock protein 40, aliases: [DnaJ, J-protein], symbols: [DjA, DjB, DjC], requires: {DnaJ: 1}}
USP: {zh: 普遍胁迫蛋白, en: universal stress protein, requires: {Usp: 1}}
GRX: {zh: 谷氧还蛋白, en: glutaredoxin, requires: {Glutaredoxin: 1}, only: 'GRX.*|GRL\d+|ROXY\d+|THRUMIN1', but: NTRC}
PR-1: {zh: 病程相关蛋白 1, en: pathogenesis-related protein 1, requires: {CAP: 1}}
JRL: {zh: 木菠萝素类凝集素, en: jacalin-related lectin, symbols: [JRL, JAL], requires: {Jacalin: 1}}
HIPP: {zh: 重金属相关异戊二烯化植物蛋白, en: heavy metal-associated isoprenylated plant protein, aliases: [HIPP/HPP], symbols: [HIPP, HPP], requires: {HMA: 1}, forbids: [E1-E2_ATPase]}
Annexin: {zh: 膜联蛋白, en: annexin, symbols: [ANN, ANNAT], requires: {Annexin: 1}}

# Transporters
Aquaporin: {zh: 水通道蛋白, en: aquaporin, aliases: [AQP, MIP, 水孔蛋白], symbols: [AQP, PIP, TIP, NIP, SIP, XIP], requires: {MIP: 1}}
NPF: {zh: 硝酸盐/寡肽转运蛋白, en: nitrate and peptide transporter, aliases: [NRT1, NRT1/PTR, PTR], requires: {PTR2: 1}}
SWEET: {zh: SWEET 糖转运蛋白, en: SWEET sugar transporter, aliases: [MtN3], requires: {MtN3_slv: 1}}
HAK: {zh: 钾转运蛋白 HAK/KUP/KT, en: HAK/KUP/KT potassium transporter, aliases: [KUP, HAK/KUP/KT, KT/HAK/KUP], symbols: [HAK, KUP, KT], requires: {K_trans: 1}}
MATE: {zh: 多药及毒性化合物外排蛋白, en: multidrug and toxic compound extrusion, aliases: [DTX], symbols: [MATE, DTX], requires: {MatE: 1}}
NRAMP: {zh: 天然抗性相关巨噬细胞蛋白, en: natural resistance-associated macrophage protein, requires: {Nramp: 1}}
PIN: {zh: 生长素外排载体, en: PIN-FORMED auxin carrier, requires: {PIN_carrier: 1}}
NHX: {zh: 钠氢逆向转运蛋白, en: sodium/proton antiporter, requires: {NHX_exchanger: 1}}
ZRT/IRT: {zh: 锌铁转运蛋白, en: "ZRT, IRT-like protein", aliases: [ZIP, ZIP transporter], symbols: [ZIP, IRT], requires: {Zip: 1}}
AMT: {zh: 铵转运蛋白, en: ammonium transporter, requires: {Ammonium_transp: 1}}
NRT2: {zh: 高亲和硝酸盐转运蛋白, en: high-affinity nitrate transporter, requires: {NRT2_carrier: 1}}
SUT: {zh: 蔗糖转运蛋白, en: sucrose transporter, symbols: [SUC, SUT], requires: {SUT_carrier: 1}}
ABC: {zh: ABC 转运蛋白, en: ATP-binding cassette, aliases: [ABC transporter], requires: {ABC_tran: 1}, only: 'ABC[A-I]\d+', but: 'AT4G08450|AT5G46450'}
CNGC: {zh: 环核苷酸门控通道, en: cyclic nucleotide-gated channel, requires: {CNGC_channel: 1}}
NRT: {zh: 硝酸盐转运蛋白, en: nitrate transporters of NPF and NRT2, aliases: [nitrate transporter], symbols: [NRT, NPF], requires: {PTR2: 1}, instead: [NRT2_carrier]}
HMA: {zh: 重金属 ATP 酶, en: heavy metal ATPase, aliases: [P1B-ATPase], requires: {E1-E2_ATPase: 1}, only: 'HMA\d'}
AHA: {zh: 质膜质子泵, en: plasma membrane H+-ATPase, symbols: [AHA, OSA], requires: {E1-E2_ATPase: 1}, only: 'A?HA\d+'}
Ca-ATPase: {zh: 钙泵, en: calcium ATPase, aliases: [ACA/ECA], symbols: [ACA, ECA], requires: {E1-E2_ATPase: 1}, only: '[AE]CA\d+|.*Ca2\+-transporting.*'}
MTP: {zh: 金属耐受蛋白, en: metal tolerance protein, aliases: [cation diffusion facilitator], requires: {Cation_efflux: 1}}
CaCA: {zh: 钙/阳离子逆向转运蛋白, en: calcium/cation antiporter, symbols: [CAX, CCX], requires: {Na_Ca_ex: 1}}
CAX: {zh: 阳离子/质子交换蛋白, en: cation/proton exchanger CAX, requires: {Na_Ca_ex: 1}, only: 'CAX[1-6]'}
CHX: {zh: CHX 阳离子/质子逆向转运蛋白, en: cation/proton exchanger CHX, requires: {CHX_exchanger: 1}, only: 'CHX\d+[AB]?'}
HKT: {zh: 高亲和钾转运蛋白, en: high-affinity potassium transporter HKT, requires: {TrkH: 1}}
CLC: {zh: 氯离子通道, en: chloride channel, requires: {Voltage_CLC: 1}}
COPT: {zh: 铜转运蛋白, en: copper transporter, requires: {Ctr: 1}}
MSL: {zh: 类 MscS 机械敏感通道, en: MscS-like channel, requires: {MS_channel: 1}}
OSCA: {zh: 高渗门控钙通道, en: hyperosmolality-gated calcium channel, requires: {RSN1_7TM: 1}}
GLR: {zh: 类谷氨酸受体, en: glutamate receptor-like channel, requires: {Lig_chan: 1}}
ALMT: {zh: 铝激活苹果酸转运蛋白, en: aluminium-activated malate transporter, requires: {ALMT: 1}}
SULTR: {zh: 硫酸盐转运蛋白, en: sulfate transporter, requires: {Sulfate_transp: 1}, only: 'SULTR[1-4];\d|AST\d+'}
MST: {zh: 单糖转运蛋白, en: monosaccharide transporter, symbols: [MST, STP, PMT, INT, TMT, VGT], requires: {Sugar_tr: 1}, only: 'Monosaccharide transporter-like.*'}
STP: {zh: STP 己糖转运蛋白, en: sugar transport protein, requires: {Sugar_tr: 1}, only: '.*hexoses / pentoses.*'}
PHT1: {zh: 磷酸盐转运蛋白 1, en: phosphate transporter 1, symbols: [PHT, PT], requires: {Sugar_tr: 1}, only: 'PHT1;\d'}
AAAP: {zh: 氨基酸/生长素通透酶, en: amino acid/auxin permease, symbols: [AAAP, AAP, LHT, ProT, LAX], requires: {Aa_trans: 1}}
OPT: {zh: 寡肽转运蛋白, en: oligopeptide transporter, symbols: [OPT, YSL], requires: {OPT: 1}}
YSL: {zh: 类黄色条纹转运蛋白, en: YELLOW STRIPE-like transporter, requires: {OPT: 1}, only: 'YSL\d'}

# Enzymes and the cell wall
P450: {zh: 细胞色素 P450, en: cytochrome P450, aliases: [CYP, CYP450], symbols: [CYP], requires: {p450: 1}}
UGT: {zh: UDP-糖基转移酶, en: UDP-glycosyltransferase, requires: {UDPGT: 1}}
2OGD: {zh: 2-酮戊二酸依赖性双加氧酶, en: 2-oxoglutarate-dependent dioxygenase, aliases: [2ODD, 2OG-Fe(II)], requires: {2OG-FeII_Oxy: 1}}
CHS: {zh: 查尔酮合酶, en: chalcone synthase, aliases: [查耳酮合酶, 查尔酮合成酶], requires: {Chal_sti_synt_N: 1, Chal_sti_synt_C: 1}}
PAL: {zh: 苯丙氨酸解氨酶, en: phenylalanine ammonia-lyase, requires: {Lyase_aromatic: 1}}
SCPL: {zh: 类丝氨酸羧肽酶, en: serine carboxypeptidase-like, requires: {Peptidase_S10: 1}}
LOX: {zh: 脂氧合酶, en: lipoxygenase, requires: {Lipoxygenase: 1}}
Terpene-synthase: {zh: 萜类合酶, en: terpene synthase, aliases: [萜烯合酶], symbols: [TPS], requires: {Terpene_synth_C: 1}}
XTH: {zh: 木葡聚糖内转糖基酶/水解酶, en: xyloglucan endotransglucosylase/hydrolase, requires: {Glyco_hydro_16: 1}}
Expansin: {zh: 扩展蛋白, en: expansin, aliases: [膨胀素, 扩张蛋白], symbols: [EXP, EXPA, EXPB, EXLA, EXLB], requires: {Expansin_C: 1, DPBB_1: 1}}
CesA/Csl: {zh: 纤维素合酶超家族, en: cellulose synthase superfamily, symbols: [CESA, CSLA, CSLB, CSLC, CSLD, CSLE, CSLF, CSLG, CSLH], requires: {Cellulose_synt: 1}, instead: [Glyco_trans_2_3]}
CesA: {zh: 纤维素合酶, en: cellulose synthase, symbols: [CESA], requires: {zf-UDP: 1, Cellulose_synt: 1}}
SUS: {zh: 蔗糖合酶, en: sucrose synthase, aliases: [SuSy, 蔗糖合成酶], requires: {Sucrose_synth: 1}}
Trehalose-synthase: {zh: 海藻糖-6-磷酸合酶, en: trehalose-6-phosphate synthase, symbols: [TPS], requires: {Glyco_transf_20: 1}}
TPP: {zh: 海藻糖-6-磷酸磷酸酶, en: trehalose-6-phosphate phosphatase, requires: {Trehalose_PPase: 1}, forbids: [Glyco_transf_20]}
GDSL: {zh: GDSL 酯酶/脂肪酶, en: GDSL esterase/lipase, aliases: [GELP], symbols: [GELP, GLIP], requires: {Lipase_GDSL: 1}}
Polygalacturonase: {zh: 多聚半乳糖醛酸酶, en: polygalacturonase, aliases: [GH28], symbols: [PG], requires: {Glyco_hydro_28: 1}}
PME: {zh: 果胶甲酯酶, en: pectin methylesterase, requires: {Pectinesterase: 1}}
Laccase: {zh: 漆酶, en: laccase, aliases: [LAC], symbols: [LAC], requires: {Cu-oxidase_3: 1}, instead: [Cu-oxidase, Cu-oxidase_2], only: 'LAC\d+|AT5G01050'}
SKS: {zh: 类 SKU5 蛋白, en: SKU5-similar protein, requires: {Cu-oxidase_3: 1}, instead: [Cu-oxidase, Cu-oxidase_2], only: 'SKS\d+|SKU5'}
4CL: {zh: 4-香豆酸辅酶 A 连接酶, en: 4-coumarate-CoA ligase, requires: {AMP-binding: 1}, only: 'Monolignol Biosynthesis: 4CL.*'}
LACS: {zh: 长链酰基辅酶 A 合成酶, en: long-chain acyl-CoA synthetase, requires: {AMP-binding: 1}, only: 'LACS\d'}
CAD: {zh: 肉桂醇脱氢酶, en: cinnamyl alcohol dehydrogenase, requires: {ADH_N: 1}, instead: [ADH_zinc_N], only: 'Monolignol Biosynthesis: CAD.*'}
COMT: {zh: 咖啡酸 O-甲基转移酶, en: caffeic acid O-methyltransferase, requires: {Methyltransf_2: 1}}
CCoAOMT: {zh: 咖啡酰辅酶 A O-甲基转移酶, en: caffeoyl-CoA O-methyltransferase, requires: {Methyltransf_3: 1}, only: 'Monolignol Biosynthesis: CCoAOMT.*'}
CCR: {zh: 肉桂酰辅酶 A 还原酶, en: cinnamoyl-CoA reductase, requires: {Epimerase: 1}, only: 'Monolignol Biosynthesis: CCR.*'}
SABATH: {zh: SABATH 甲基转移酶, en: SABATH methyltransferase, requires: {Methyltransf_7: 1}}
BAHD: {zh: BAHD 酰基转移酶, en: BAHD acyltransferase, requires: {Transferase: 1}}
ALDH: {zh: 醛脱氢酶, en: aldehyde dehydrogenase, aliases: [乙醛脱氢酶], requires: {Aldedh: 1}}
AKR: {zh: 醛酮还原酶, en: aldo-keto reductase, requires: {Aldo_ket_red: 1}}
BGLU: {zh: β-葡萄糖苷酶, en: beta-glucosidase, aliases: [GH1], requires: {Glyco_hydro_1: 1}}
BGAL: {zh: β-半乳糖苷酶, en: beta-galactosidase, requires: {Glyco_hydro_35: 1}}
Beta-amylase: {zh: β-淀粉酶, en: beta-amylase, aliases: [BMY], symbols: [BAM, BMY], requires: {Glyco_hydro_14: 1}}
Acid-invertase: {zh: 酸性转化酶, en: acid invertase, aliases: [GH32], symbols: [CWINV, CIN, VIN, INV], requires: {Glyco_hydro_32N: 1}}
SPS: {zh: 蔗糖磷酸合酶, en: sucrose-phosphate synthase, aliases: [蔗糖磷酸合成酶], requires: {Glycos_transf_1: 1}, only: 'SPS\dF|SPS[ABC]\d?'}
HXK: {zh: 己糖激酶, en: hexokinase, symbols: [HXK, HKL], requires: {Hexokinase_2: 1}}
CXE: {zh: 羧酸酯酶, en: carboxylesterase, requires: {Abhydrolase_3: 1}}
CCO: {zh: 类胡萝卜素裂解加氧酶, en: carotenoid cleavage oxygenase, aliases: [CCD, 类胡萝卜素裂解双加氧酶], symbols: [NCED, CCD], requires: {RPE65: 1}}
NCED: {zh: 9-顺式-环氧类胡萝卜素双加氧酶, en: 9-cis-epoxycarotenoid dioxygenase, requires: {RPE65: 1}, only: 'NCED[23569]'}
GAox: {zh: 赤霉素氧化酶, en: gibberellin oxidase, symbols: [GA2ox, GA3ox, GA20ox], requires: {2OG-FeII_Oxy: 1}, only: 'GA(2|3|20)OX\d+'}
ACS: {zh: ACC 合酶, en: 1-aminocyclopropane-1-carboxylate synthase, aliases: [ACC synthase, ACC 合成酶], requires: {Aminotran_1_2: 1}, only: 'ACS\d+'}
YUCCA: {zh: YUCCA 黄素单加氧酶, en: YUCCA flavin monooxygenase, aliases: [YUC], symbols: [YUC, YUCCA], requires: {FMO-like: 1}, only: 'YUC\d+'}
IPT: {zh: 异戊烯基转移酶, en: isopentenyltransferase, requires: {IPPT: 1}}
OPR: {zh: 12-氧-植物二烯酸还原酶, en: 12-oxophytodienoate reductase, requires: {Oxidored_FMN: 1}}
PAO: {zh: 多胺氧化酶, en: polyamine oxidase, requires: {Amino_oxidase: 1}, only: 'PAO\d'}
FAD: {zh: 脂肪酸去饱和酶, en: fatty acid desaturase, aliases: [脂肪酸脱氢酶], symbols: [FAD, ADS, SAD], requires: {FA_desaturase: 1}, instead: [FA_desaturase_2]}
KCS: {zh: β-酮脂酰辅酶 A 合酶, en: 3-ketoacyl-CoA synthase, requires: {FAE1_CUT1_RppA: 1}, only: 'KCS\d+'}
PLD: {zh: 磷脂酶 D, en: phospholipase D, requires: {PLDc: 1}, only: 'Phospholipase D.*'}
OSC: {zh: 氧化鲨烯环化酶, en: oxidosqualene cyclase, requires: {SQHop_cyclase_C: 1}, only: '(LUP|PEN|CAS|LAS)\d', but: 'RGTB\d'}
SOT: {zh: 磺基转移酶, en: sulfotransferase, requires: {Sulfotransfer_1: 1}}
Glutamine-synthetase: {zh: 谷氨酰胺合成酶, en: glutamine synthetase, symbols: [GLN, GS], requires: {Gln-synt_C: 1}}
SBT: {zh: 类枯草杆菌蛋白酶, en: subtilase, aliases: [subtilisin-like protease], requires: {Peptidase_S8: 1}}
PMEI: {zh: 果胶甲酯酶抑制因子, en: pectin methylesterase inhibitor, requires: {PMEI: 1}, forbids: [Pectinesterase]}
FLA: {zh: 类成束蛋白阿拉伯半乳聚糖蛋白, en: fasciclin-like arabinogalactan protein, requires: {Fasciclin: 1}}
TBL: {zh: 类毛状体双折射蛋白, en: TRICHOME BIREFRINGENCE-like, requires: {PC-Esterase: 1}}
