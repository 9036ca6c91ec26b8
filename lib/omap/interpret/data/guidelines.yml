# What CPIC's guidelines say of each phenotype. The sentences are `cpic.NAME` in the message catalogue.
# A phenotype that is listed under no sentence has no recommendation. `usual` sentences call for no change.
# All were compared with CPIC's table of September 2022 (v1.20.0) and, in December 2026, as noted beside each DOI.
usual: [none, standard, ppi_normal, warfarin_algorithm, warfarin_half_known, thiopurine_half_known]
phenotypes:
  UM: [Ultrarapid Metabolizer]
  RM: [Rapid Metabolizer]
  NM: [Normal Metabolizer, Normal Function, Increased Function]
  IM:
    - Intermediate Metabolizer
    - Likely Intermediate Metabolizer
    - Possible Intermediate Metabolizer
    - Decreased Function
    - Possible Decreased Function
  PM: [Poor Metabolizer, Likely Poor Metabolizer, Poor Function]
  AA: ["-1639 AA"]
  AG: ["-1639 AG"]
  GG: ["-1639 GG"]
# The first rule that fits is taken. In a rule for two genes, `*` is anything, an unknown result too.
guidelines:
  - version: CPIC clopidogrel, 2022 update
    # An undated copy of CPIC's page lists no update.
    doi: 10.1002/cpt.2526
    genes: [CYP2C19]
    rules:
      clopidogrel: {UM RM NM: standard, IM: clopidogrel_intermediate, PM: clopidogrel_poor}
  - version: CPIC voriconazole, 2016
    # For adults.
    doi: 10.1002/cpt.583
    genes: [CYP2C19]
    rules:
      voriconazole: {UM RM: voriconazole_rapid, NM IM: standard, PM: voriconazole_poor}
  - version: CPIC proton pump inhibitors, 2020
    # Also compared with a review of 2023.
    doi: 10.1002/cpt.2015
    genes: [CYP2C19]
    rules:
      omeprazole lansoprazole pantoprazole dexlansoprazole: {UM: ppi_ultrarapid, RM NM: ppi_normal, IM PM: ppi_slow}
  - version: CPIC serotonin reuptake inhibitors, 2023
    # Compared only with others' quotations.
    doi: 10.1002/cpt.2903
    genes: [CYP2C19]
    rules:
      citalopram escitalopram:
        {UM: citalopram_ultrarapid, RM: citalopram_rapid, NM: standard, IM: ssri_intermediate, PM: ssri_poor}
      sertraline: {UM RM NM: standard, IM: ssri_intermediate, PM: ssri_poor}
  - version: CPIC tricyclic antidepressants, 2016 update
    # Without CYP2D6.
    doi: 10.1002/cpt.597
    genes: [CYP2C19]
    rules:
      amitriptyline clomipramine doxepin imipramine trimipramine: {UM RM PM: tricyclic_avoid, NM IM: standard}
  - version: CPIC statins, 2022
    # Without ABCG2.
    doi: 10.1002/cpt.2557
    genes: [SLCO1B1]
    rules:
      simvastatin lovastatin: {NM: standard, IM: statin_other_or_low, PM: statin_other}
      atorvastatin pitavastatin: {NM: standard, IM PM: statin_limit}
      rosuvastatin pravastatin: {NM: standard, IM: statin_aware, PM: statin_limit}
  - version: CPIC fluoropyrimidines, 2017 update, revised 2018 and 2024
    # Also compared with CPIC's notices to March 2024.
    doi: 10.1002/cpt.911
    genes: [DPYD]
    rules:
      fluorouracil capecitabine: {NM: standard, IM: dpyd_intermediate, PM: dpyd_poor}
  - version: CPIC thiopurines, 2025 update
    # Compared with CPIC's notice of 2024 and others' summaries, not with the paper.
    doi: 10.1002/cpt.70209
    genes: [TPMT, NUDT15]
    rules:
      azathioprine mercaptopurine thioguanine:
        PM/* */PM: thiopurine_poor
        IM/IM: thiopurine_both
        IM/* */IM: thiopurine_intermediate
        NM/NM: standard
        NM/* */NM: thiopurine_half_known
  - version: CPIC warfarin, 2017 update
    # Compared only with its abstract and chart's legend. Without CYP4F2 and rs12777823.
    doi: 10.1002/cpt.668
    genes: [CYP2C9, VKORC1]
    rules:
      warfarin:
        PM/*: warfarin_poor
        NM/GG: warfarin_algorithm
        IM/* */AG */AA: warfarin_sensitive
        NM/* */GG: warfarin_half_known
# The names that a report or a question may use, besides the English one. Those with no rule above are not assessed.
drugs:
  clopidogrel: [氯吡格雷, 波立维, plavix]
  voriconazole: [伏立康唑]
  omeprazole: [奥美拉唑]
  lansoprazole: [兰索拉唑]
  pantoprazole: [泮托拉唑]
  dexlansoprazole: [右兰索拉唑]
  citalopram: [西酞普兰]
  escitalopram: [艾司西酞普兰]
  sertraline: [舍曲林]
  amitriptyline: [阿米替林]
  clomipramine: [氯米帕明]
  doxepin: [多塞平]
  imipramine: [丙米嗪]
  trimipramine: [曲米帕明]
  simvastatin: [辛伐他汀, 他汀, statin]
  lovastatin: [洛伐他汀, 他汀, statin]
  atorvastatin: [阿托伐他汀, 立普妥, lipitor, 他汀, statin]
  pitavastatin: [匹伐他汀, 他汀, statin]
  rosuvastatin: [瑞舒伐他汀, 他汀, statin]
  pravastatin: [普伐他汀, 他汀, statin]
  fluorouracil: [氟尿嘧啶, 5-fu, fluoropyrimidine]
  capecitabine: [卡培他滨, fluoropyrimidine]
  azathioprine: [硫唑嘌呤, thiopurine]
  mercaptopurine: [巯嘌呤, 6-mp, thiopurine]
  thioguanine: [硫鸟嘌呤, thiopurine]
  warfarin: [华法林, coumadin]
  fluvastatin: [氟伐他汀]
  esomeprazole: [艾司奥美拉唑, 埃索美拉唑]
  rabeprazole: [雷贝拉唑]
  ticagrelor: [替格瑞洛]
  prasugrel: [普拉格雷]
  aspirin: [阿司匹林]
  codeine: [可待因]
  tramadol: [曲马多]
  tamoxifen: [他莫昔芬]
  metoprolol: [美托洛尔]
  paroxetine: [帕罗西汀]
  carbamazepine: [卡马西平]
  oxcarbazepine: [奥卡西平]
  phenytoin: [苯妥英]
  allopurinol: [别嘌醇, 别嘌呤醇]
  abacavir: [阿巴卡韦]
  tacrolimus: [他克莫司]
  irinotecan: [伊立替康]
  celecoxib: [塞来昔布]
  ibuprofen: [布洛芬]
  methotrexate: [甲氨蝶呤]
  nitroglycerin: [硝酸甘油]
  olaparib: [奥拉帕利]
  osimertinib: [奥希替尼]
  gefitinib: [吉非替尼]
not_tested: [CYP2D6, HLA-B, HLA-A, CYP2B6, CYP3A5, CYP4F2, ABCG2, UGT1A1, G6PD, RYR1, CACNA1S, MT-RNR1]
