# The fields are explained at `DomainEntry`. After a change here, run scripts/choose_seeds.py.
SBP: {pfam: PF03110}
WRKY: {pfam: PF03106}
NAM: {pfam: PF02365}
HLH: {pfam: PF00010, founders: [AT1G74500, AT1G32640, AT3G05800, AT5G64340, AT2G27230]}
bZIP: {pfam: PF00170}
AP2: {pfam: PF00847}
B3: {pfam: PF02362, cutoff: [30, 20]}
Auxin_resp: {pfam: PF06507}
AUX_IAA: {pfam: PF02309}
Myb_DNA-binding: {pfam: PF00249, clan: Myb, cutoff: [22, 18]}
SWIRM: {pfam: PF04433}
Response_reg: {pfam: PF00072}
SRF-TF: {pfam: PF00319}
K-box: {pfam: PF01486, cutoff: [20, 15]}
Homeobox: {pfam: PF00046, founders: [AT1G69780, AT1G46480, AT1G62360, AT1G75410, AT4G02560]}
KNOX1: {pfam: PF03790}
KNOX2: {pfam: PF03791}
START: {pfam: PF01852}
MEKHLA: {pfam: PF08670}
PHD: {pfam: PF00628}
ZF-HD_dimer: {pfam: PF04770}
zf-Dof: {pfam: PF02701}
GATA: {pfam: PF00320}
zf-B_box: {pfam: PF00643}
CCT: {pfam: PF06203}
YABBY: {pfam: PF04690}
zf-C2H2: {pfam: PF00096, cutoff: [13, 7], signature: "C.{2,4}C.{12}H.{3,5}H"}
zf-CCCH: {pfam: PF00642, cutoff: [16, 12], signature: "C.{4,15}C.{4,6}C.{3,4}H"}
Helicase_C: {pfam: PF00271}
GRAS: {pfam: PF03514}
TCP: {pfam: PF03634}
HSF_DNA-bind: {pfam: PF00447}
LOB: {pfam: PF03195}
CBFB_NFYA: {pfam: PF02045}
WRC: {pfam: PF08879}
QLQ: {pfam: PF08880}
SSXT: {pfam: PF05030}
BES1_N: {pfam: PF05687}
GAGA_bind: {pfam: PF06217}
CG-1: {pfam: PF03859}
TCR: {pfam: PF03638}
E2F_TDP: {pfam: PF02319}
EIN3: {pfam: PF04873}
DUF573: {pfam: PF04504}
FLO_LFY: {pfam: PF01698}
RWP-RK: {pfam: PF02042}
S1FA: {pfam: PF04689}
DUF702: {pfam: PF05142}
Whirly: {pfam: PF08536}
PLATZ: {pfam: PF04640}
Ovate: {pfam: PF04844}
ALOG: {pfam: PF04852}
PPC: {pfam: PF03479}
Tub: {pfam: PF01167}
tify: {pfam: PF06200}
JmjC: {pfam: PF02373}
JmjN: {pfam: PF02375}
SET: {pfam: PF00856}
Piwi: {pfam: PF02171}
PAZ: {pfam: PF02170}
mTERF: {pfam: PF02536}
PP2C: {pfam: PF00481}
Pkinase: {pfam: PF00069}
NB-ARC: {pfam: PF00931}
TIR: {pfam: PF01582}
Rx_N: {pfam: PF18052}
RPW8: {pfam: PF05659}
LRR_8: {pfam: PF13855}
Thaumatin: {pfam: PF00314}
Glyco_hydro_18: {pfam: PF00704, founders: [AT4G19810, AT5G24090, AT4G01040]}
Glyco_hydro_19: {pfam: PF00182}
zf-AN1: {pfam: PF01428}
PTR2: {pfam: PF00854}
p450: {pfam: PF00067}
2OG-FeII_Oxy: {pfam: PF03171}
DIOX_N: {pfam: PF14226}
Chal_sti_synt_N: {pfam: PF00195}
Chal_sti_synt_C: {pfam: PF02797}
Lyase_aromatic: {pfam: PF00221}
Peptidase_S10: {pfam: PF00450}
AP2_type: {pfam: PF00847, clan: AP2, founders: [AT1G72570, AT1G16060, AT2G28550, AT2G41710]}
ERF_type: {pfam: PF00847, clan: AP2, founders: [AT1G01250, AT1G04370, AT1G12610, AT1G22190, AT1G25470, AT1G50680, AT1G53910, AT1G75490, AT4G13040]}
DDT: {pfam: PF02791}
ARID: {pfam: PF01388}
WD40: {pfam: PF00400}
BTB: {pfam: PF00651}
IQ: {pfam: PF00612}
SNF2_N: {pfam: PF00176}
DEAD: {pfam: PF00270}
zf-C5HC2: {pfam: PF02928}
LysM: {pfam: PF01476}
G2-like: {clan: Myb, founders: [AT1G32240/214-266, AT1G79430, AT1G13300, AT1G67710, AT1G49560, AT1G14600, AT1G49190, AT2G20570, AT3G46640, AT4G28610]}
Trihelix: {clan: Myb, founders: [AT1G76890/40-126, AT1G13450, AT1G54060, AT1G21200, AT1G31310, AT1G33240, AT3G10030, AT5G01380, AT2G44730, AT3G24490, AT2G33550]}
Myb_R2R3: {pfam: PF00249, clan: Myb_repeat, founders: [AT1G06180, AT1G17950, AT1G66370, AT1G18960, AT2G37630, AT4G32730, AT1G14350]}
Myb_other: {pfam: PF00249, clan: Myb_repeat, founders: [AT1G01060, AT1G75250, AT1G49010, AT1G49950, AT1G70000, AT1G21700, AT1G09770, AT1G32240, AT1G07540]}
HD-ZIP_homeodomain: {pfam: PF00046, clan: Homeodomain, founders: [AT1G69780, AT1G27045, AT1G70920, AT1G79840, AT1G73360, AT1G34650, AT1G30490, AT1G52150, AT3G61890, AT4G17460]}
WOX_homeodomain: {pfam: PF00046, clan: Homeodomain, founders: [AT1G46480, AT1G20700, AT2G17950, AT2G33880, AT3G03660, AT3G18010]}
TALE_homeodomain: {pfam: PF00046, clan: Homeodomain, founders: [AT1G75410/347-412, AT1G62360, AT1G70510, AT1G62990, AT1G75430]}
Other_homeodomain: {pfam: PF00046, clan: Homeodomain, founders: [AT3G19510, AT4G29940, AT4G02560, AT4G03090, AT5G11270]}
DDT_homeodomain: {pfam: PF00046, clan: Homeodomain, founders: [AT1G28420, AT4G03250, AT4G12750]}
ZF-HD_homeodomain: {clan: Homeodomain, founders: [AT1G75240/239-300, AT1G69600, AT1G14440, AT1G14687]}
POX: {pfam: PF07526, founders: [AT1G75410/171-304]}
zf-LSD1: {pfam: PF06943, founders: [AT1G02170/18-43, AT1G32540]}
Peptidase_C14: {pfam: PF00656, founders: [AT1G02170/80-355]}
RNase_T: {pfam: PF00929, founders: [AT3G50100/145-293]}
RRM_1: {pfam: PF00076, founders: [AT2G21660/10-80]}
NF-YB: {clan: Histone_fold, founders: [AT1G09030/5-92, AT1G21970, AT2G27470, AT5G08190]}
NF-YC: {clan: Histone_fold, founders: [AT1G54830/69-147, AT1G08970, AT1G07980, AT3G12480, AT5G43250, AT5G27910]}
Histone_H2A: {pfam: PF00125, clan: Histone_fold, founders: [AT1G51060/15-95, AT1G08880, AT1G52740, AT5G59870]}
Histone_H2B: {pfam: PF00125, clan: Histone_fold, founders: [AT1G07790/55-130, AT1G08170]}
FAR1: {pfam: PF03101, founders: [AT1G52520/99-182]}
HRT: {founders: [AT4G26170/361-389]}
zf-NF-X1: {pfam: PF01422, founders: [AT1G10170/448-471]}
PB1: {pfam: PF00564, founders: [AT1G20640/745-825]}
NOZZLE: {pfam: PF08744, founders: [AT4G27330/1-314]}
STERILE_APETALA: {founders: [AT5G35770/1-446]}
STAT_plant: {founders: [AT1G17040/1-520]}
VOZ: {founders: [AT1G28520/200-430]}
Alfin: {pfam: PF12165, founders: [AT1G14510/10-138]}
Jas: {pfam: PF09425, founders: [AT1G19180/201-226, AT1G17380, AT1G30135, AT1G70700, AT5G13220]}
VQ: {pfam: PF05678, cutoff: [16, 16], signature: "[FY]...[VILM][QH]..[TV][GAS]", founders: [AT1G28280/57-79, AT1G17147, AT1G21320, AT1G35830, AT1G68450, AT1G80450, AT2G41010, AT3G56710, AT3G18690, AT1G78310, AT2G35230, AT2G22880, AT2G44340]}
PBP: {pfam: PF01161, founders: [AT1G18100/25-165]}
Auxin_inducible: {pfam: PF02519, founders: [AT1G19840/37-105]}
GH3: {pfam: PF03321, founders: [AT1G28130/15-580]}
GASA: {pfam: PF02704, founders: [AT1G75750/39-98]}
PYL: {clan: Bet_v_1, founders: [AT1G01360/33-180, AT1G73000, AT4G17870, AT5G45860, AT2G38310]}
Bet_v_1: {pfam: PF00407, clan: Bet_v_1, founders: [AT1G70890/5-156, AT1G24020, AT1G14930, AT1G35260]}
CDPK_EF-hands: {clan: EF-hands, founders: [AT1G35670/292-465, AT1G18890, AT1G76040, AT2G17890, AT4G04720]}
CRK_EF-hands: {clan: EF-hands, founders: [AT2G41140/392-570, AT1G49580, AT3G50530, AT2G46700]}
NAF: {pfam: PF03822, founders: [AT1G01140/313-366]}
14-3-3: {pfam: PF00244, founders: [AT1G78300/10-238]}
Mlo: {pfam: PF03094, founders: [AT1G11310/8-490]}
LEA_1: {pfam: PF03760, founders: [AT1G32560/1-72]}
LEA_2: {pfam: PF03168, founders: [AT1G01470/45-135, AT2G44060, AT2G46140]}
LEA_3: {pfam: PF03242, founders: [AT1G02820/1-91]}
LEA_4: {pfam: PF02987, founders: [AT1G52690/20-110]}
LEA_5: {pfam: PF00477, founders: [AT2G40170/1-92]}
LEA_6: {pfam: PF10714, founders: [AT2G23110/10-85]}
Dehydrin: {pfam: PF00257, founders: [AT5G66400/100-186, AT1G20440, AT1G76180, AT3G50970, AT4G39130]}
SMP: {pfam: PF04927, founders: [AT1G03120/58-114]}
HSP20: {pfam: PF00011, founders: [AT3G46230/52-155]}
HSP70: {pfam: PF00012, founders: [AT5G02500/9-618]}
HSP90: {pfam: PF00183, founders: [AT5G52640/185-690]}
Sod_Cu: {pfam: PF00080, founders: [AT1G08830/10-149]}
Sod_Fe_C: {pfam: PF02777, founders: [AT4G25100/100-203]}
Catalase: {pfam: PF00199, founders: [AT1G20630/18-399]}
peroxidase: {pfam: PF00141, clan: Peroxidase, founders: [AT3G49120/48-300, AT1G05240, AT1G30870, AT1G71695, AT1G77100]}
APX: {pfam: PF00141, clan: Peroxidase, founders: [AT1G07890/18-228, AT1G77490, AT4G35000, AT4G32320]}
MIP: {pfam: PF00230, founders: [AT1G01620/44-273]}
MtN3_slv: {pfam: PF03083, founders: [AT1G21460/6-92]}
K_trans: {pfam: PF02705, founders: [AT1G31120/55-630]}
MatE: {pfam: PF01554, founders: [AT2G04040/38-198, AT1G12950, AT4G22790, AT2G38330, AT4G38380, AT3G08040, AT4G39030]}
Nramp: {pfam: PF01566, founders: [AT1G80830/62-425]}
UDPGT: {pfam: PF00201, founders: [AT1G22400/275-450]}
Lipoxygenase: {pfam: PF00305, founders: [AT1G55020/175-842]}
Terpene_synth_C: {pfam: PF03936, founders: [AT5G23960/222-490]}
Glyco_hydro_16: {pfam: PF00722, founders: [AT1G65310/50-240]}
DPBB_1: {pfam: PF03330, founders: [AT1G69530/60-150, AT1G65680, AT3G45970, AT4G17030]}
Expansin_C: {pfam: PF01357, founders: [AT1G69530/170-233, AT1G65680, AT3G45970, AT4G17030]}
Cellulose_synt: {pfam: PF03552, founders: [AT2G25540/335-1050]}
Glyco_trans_2_3: {pfam: PF13632, founders: [AT5G22740/190-390, AT3G28180]}
zf-UDP: {pfam: PF14569, clan: CesA_ring, founders: [AT4G32410/30-105, AT5G17420, AT4G18780, AT5G44030, AT5G64740]}
CslD_ring: {clan: CesA_ring, founders: [AT3G03050/120-195, AT5G16910, AT4G38190, AT1G02730]}
MAP_kinase: {cutoff: [400, 400], founders: [AT3G45640/38-360, AT1G10210, AT1G07880, AT1G18150, AT1G73670]}
MAP_kinase_kinase: {cutoff: [240, 240], founders: [AT4G26070/68-328, AT1G51660, AT1G18350, AT5G40440, AT1G32320]}
SnRK2_kinase: {cutoff: [430, 430], founders: [AT4G33950/21-317, AT1G10940, AT1G78290, AT2G23030]}
CBL_EF-hands: {cutoff: [170, 170], founders: [AT4G17615/20-200, AT1G64480, AT4G33000, AT4G01420]}
U-box: {pfam: PF04564, clan: RING, cutoff: [30, 30], founders: [AT3G52450/7-79, AT1G10560, AT1G01660, AT5G15400, AT3G07370, AT1G04510, AT1G20780, AT5G05230, AT5G67530, AT5G65200]}
zf-C3HC4: {pfam: PF00097, clan: RING, founders: [AT4G03510/44-100, AT1G18660, AT5G39550, AT1G50410, AT1G04020, AT3G07200, AT3G24800, AT1G03770, AT2G34000, AT2G32950]}
PIN_carrier: {pfam: PF03547, clan: Mem_trans, founders: [AT1G73590/9-165, AT1G70940, AT1G77110, AT5G16530, AT5G15100]}
PILS_carrier: {pfam: PF03547, clan: Mem_trans, founders: [AT1G20925/9-165, AT1G71090, AT5G01990]}
NHX_exchanger: {pfam: PF00999, clan: Na_H_Exchanger, cutoff: [40, 40], founders: [AT5G27150/27-440, AT1G54370, AT1G14660, AT3G06370]}
CHX_exchanger: {pfam: PF00999, clan: Na_H_Exchanger, founders: [AT4G23700/40-425, AT1G05580, AT1G08135, AT2G19600, AT4G04850]}
Zip: {pfam: PF02535, founders: [AT4G19690/47-344, AT1G10970, AT1G55910, AT5G59520, AT3G20870, AT1G68100, AT3G08650]}
Ammonium_transp: {pfam: PF00909, founders: [AT4G13510/48-470, AT2G38290]}
SUT_carrier: {cutoff: [70, 70], founders: [AT1G22710/33-490, AT1G09960, AT2G02860]}
NRT2_carrier: {cutoff: [70, 70], founders: [AT1G08090/65-480, AT1G12940, AT5G14570]}
ABC_tran: {pfam: PF00005, founders: [AT2G36910/388-535, AT1G17840, AT1G30400, AT1G15520, AT1G64550, AT1G65410]}
CNGC_channel: {cutoff: [170, 170], founders: [AT5G53130/90-610, AT5G15410, AT3G17700, AT1G01340]}
GST_N: {pfam: PF02798, founders: [AT1G78380/4-76, AT1G02930, AT5G41210, AT2G02390, AT5G02790, AT1G19570, AT1G77290]}
GSHPx: {pfam: PF00255, founders: [AT2G31570/9-117]}
NADPH_Ox: {pfam: PF08414, founders: [AT5G47910/152-252]}
Sucrose_synth: {pfam: PF00862, cutoff: [200, 200], founders: [AT5G20830/8-555, AT1G73370, AT4G02280]}
Glyco_transf_20: {pfam: PF00982, founders: [AT1G78580/93-559, AT1G68020]}
Trehalose_PPase: {pfam: PF02358, founders: [AT5G51460/122-365, AT1G35910]}
Lipase_GDSL: {pfam: PF00657, founders: [AT1G29670/32-345, AT1G28580, AT1G75900, AT5G40990]}
Glyco_hydro_28: {pfam: PF00295, founders: [AT3G57510/94-420, AT1G02790, AT1G19170]}
Pectinesterase: {pfam: PF01095, founders: [AT1G53830/276-572, AT1G05310]}
Dirigent: {pfam: PF03018, founders: [AT1G64160/38-180, AT1G22900, AT1G07730]}
Germin: {cutoff: [55, 55], founders: [AT1G72610/22-205, AT1G09560, AT1G18970, AT3G05950]}
BURP: {pfam: PF03181, founders: [AT5G25610/177-390, AT1G23760, AT1G49320]}
Cytokin-bind: {pfam: PF09265, founders: [AT2G19500/215-495]}
Hist_deacetyl: {pfam: PF00850, founders: [AT4G38130/38-325, AT1G08460, AT5G26040, AT5G61060]}
RdRP: {pfam: PF05183, founders: [AT1G14790/368-935, AT2G19910]}
F-box: {pfam: PF00646, cutoff: [20, 20]}
Cu-oxidase: {pfam: PF00394}
Cu-oxidase_2: {pfam: PF07731}
Cu-oxidase_3: {pfam: PF07732}
E1-E2_ATPase: {pfam: PF00122}
HMA: {pfam: PF00403}
AMP-binding: {pfam: PF00501}
ADH_N: {pfam: PF08240}
ADH_zinc_N: {pfam: PF00107}
Methyltransf_2: {pfam: PF00891}
Methyltransf_3: {pfam: PF01596}
Methyltransf_7: {pfam: PF03492}
Epimerase: {pfam: PF01370}
Transferase: {pfam: PF02458}
Aldedh: {pfam: PF00171}
Aldo_ket_red: {pfam: PF00248}
Glyco_hydro_1: {pfam: PF00232}
Glyco_hydro_32N: {pfam: PF00251}
Abhydrolase_3: {pfam: PF07859}
RPE65: {pfam: PF03055}
FA_desaturase: {pfam: PF00487}
FA_desaturase_2: {pfam: PF03405}
FAE1_CUT1_RppA: {pfam: PF08392}
FKBP_C: {pfam: PF00254}
Pro_isomerase: {pfam: PF00160}
Fasciclin: {pfam: PF02469}
Glutaredoxin: {pfam: PF00462}
DnaJ: {pfam: PF00226}
IPPT: {pfam: PF01715}
FMO-like: {pfam: PF00743}
Aminotran_1_2: {pfam: PF00155}
PLDc: {pfam: PF00614, cutoff: [20, 12]}
Peptidase_S8: {pfam: PF00082}
SQHop_cyclase_C: {pfam: PF13243}
Gln-synt_C: {pfam: PF00120}
Glycos_transf_1: {pfam: PF00534}
Sulfotransfer_1: {pfam: PF00685}
Usp: {pfam: PF00582}
Jacalin: {pfam: PF01419}
Cation_efflux: {pfam: PF01545}
Na_Ca_ex: {pfam: PF01699}
Voltage_CLC: {pfam: PF00654}
Ctr: {pfam: PF04145}
MS_channel: {pfam: PF00924}
Sulfate_transp: {pfam: PF00916}
Sugar_tr: {pfam: PF00083}
TrkH: {pfam: PF02386}
CAP: {pfam: PF00188}
Kinesin: {pfam: PF00225}
Tubulin: {pfam: PF00091}
Lectin_legB: {pfam: PF00139}
B_lectin: {pfam: PF01453}
Oxidored_FMN: {pfam: PF00724}
Amino_oxidase: {pfam: PF01593}
PPR: {pfam: PF13041, cutoff: [30, 15], founders: [AT1G08070/199-247, AT1G62670, AT1G09900, AT2G31400]}
IQ67: {cutoff: [35, 35], founders: [AT3G09710/106-175, AT1G01110, AT1G14380, AT1G17480, AT1G19870, AT1G51960]}
Calmodulin_EF-hands: {cutoff: [30, 25], founders: [AT3G56800/10-75, AT1G05990, AT1G18530, AT1G66400, AT1G76650, AT2G15680, AT5G37770]}
DOG1: {pfam: PF14144, founders: [AT5G06950/130-205, AT1G08320, AT1G22070]}
Stress-antifung: {pfam: PF01657, founders: [AT4G23130/32-128, AT1G70520]}
Malectin_like: {pfam: PF12819, founders: [AT3G51550/38-407, AT5G54380, AT1G30570]}
WAK_kinase: {cutoff: [250, 250], founders: [AT1G21250/397-680, AT1G16120, AT1G16260, AT1G79670, AT1G69730]}
MEKK_kinase: {cutoff: [170, 170], founders: [AT4G08500/333-587, AT1G09000, AT1G63700, AT1G05100, AT1G07150, AT3G13530]}
Raf_kinase: {cutoff: [150, 150], founders: [AT5G03730/551-805, AT1G62400, AT2G17700, AT2G24360, AT3G46930, AT1G14000, AT3G22750, AT2G43850]}
WNK_kinase: {cutoff: [250, 250], founders: [AT3G04910/24-281, AT3G48260, AT5G41990, AT5G55560]}
Aa_trans: {pfam: PF01490, founders: [AT1G58360/37-470, AT1G24400, AT1G77690, AT2G39890, AT3G11900, AT2G41190, AT3G30390]}
OPT: {pfam: PF03169, founders: [AT4G16370/40-700, AT1G09930, AT4G24120, AT1G48370]}
Lig_chan: {pfam: PF00060, founders: [AT1G42540/580-850, AT2G24710, AT3G04110]}
RSN1_7TM: {pfam: PF02714, founders: [AT4G04340/370-640, AT1G30360, AT3G01100, AT4G35870]}
ALMT: {pfam: PF11744, founders: [AT1G08430/20-370, AT3G18440, AT4G17970]}
Annexin: {pfam: PF00191, founders: [AT1G35720/15-80, AT2G38750, AT1G68090]}
Hexokinase_2: {pfam: PF03727, founders: [AT4G29130/247-487, AT4G37840]}
Glyco_hydro_14: {pfam: PF01373, founders: [AT4G15210/17-435, AT3G23920, AT5G18670]}
Glyco_hydro_35: {pfam: PF01301, founders: [AT3G13750/40-345, AT1G72990]}
PMEI: {pfam: PF04043, founders: [AT1G62770/30-190, AT1G47960, AT1G48020, AT2G31430, AT2G47670]}
UQ_con: {pfam: PF00179, founders: [AT1G14400/8-144, AT1G17280, AT1G50490]}
Cofilin_ADF: {pfam: PF00241, founders: [AT4G25590/12-135, AT2G16700]}
PC-Esterase: {pfam: PF13839, founders: [AT1G29050/95-378, AT1G01430, AT1G60790]}
Exo70: {pfam: PF03081, founders: [AT5G03540/265-625, AT1G07000, AT1G51640]}
FH2: {pfam: PF02181, founders: [AT3G25500/590-990, AT1G31810]}
