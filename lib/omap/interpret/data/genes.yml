# What is needed of each gene beside its alleles, which are in alleles.yml. Positions are on GRCh38.
#
#   to_grch37   added to a GRCh38 position, it gives the GRCh37 one; the builds have no gap between them in these genes
#   grch37      the reference base of GRCh37, where it is another
#   common      the usual allele, then the others that are preferred where phase is unknown
#   key         the sites without which no diplotype is called
#   linked      sites that go with other alleles' own, and are let go in this order if nothing fits
#   merged      alleles that have become part of another, whose function they share
#   former      names that laboratories still print
#   changes     the site of a change as reports name it, on the gene's strand. DPYD's alleles bear such names already
#   silent      common synonymous changes, by position, as the base on the plus strand (dbSNP)
#   coding      the coding parts of the exons (RefSeq)
CYP2C19:
  chromosome: "10"
  strand: "+"
  to_grch37: 1759757
  grch37: {rs3758581: G}
  common: ["*1", "*2", "*17", "*3", "*38"]
  key: [rs4244285, rs4986893, rs12248560]
  linked: [rs3758581, rs12769205]
  changes: {681G>A: rs4244285, 636G>A: rs4986893, 806C>T: rs12248560, 1A>G: rs28399504, 991A>G: rs3758581}
  silent: {94762804: T, 94842865: T, 94850018: C}
  coding: >-
    94762706-94762873 94775058-94775220 94775390-94775539 94780499-94780659 94781821-94781997 94820496-94820637
    94842837-94843024 94849917-94850058 94852733-94852914
CYP2C9:
  chromosome: "10"
  strand: "+"
  to_grch37: 1759757
  common: ["*1", "*2", "*3"]
  key: [rs1799853, rs1057910]
  changes: {430C>T: rs1799853, 1075A>C: rs1057910, 269T>C: rs72558187}
  silent: {94988878: T, 94988980: T}
  coding: >-
    94938683-94938850 94941858-94942020 94942192-94942341 94947779-94947939 94949108-94949284 94972104-94972245
    94981183-94981370 94986033-94986174 94988847-94989028
VKORC1:
  chromosome: "16"
  strand: "-"
  to_grch37: 11321
  common: ["rs9923231 reference (C)"]
  key: [rs9923231]
  changes: {1639G>A: rs9923231}
  silent: {31091268: A, 31094601: A, 31094694: T}
  coding: >-
    31091134-31091342 31093312-31093421 31094557-31094729
SLCO1B1:
  chromosome: "12"
  strand: "+"
  to_grch37: 152934
  common: ["*1", "*37", "*15", "*14", "*20"]
  key: [rs4149056]
  former: {"*1B": "*37", "*17": "*15", "*18": "*14", "*21": "*20", "*35": "*20", "*46": "*45"}
  changes: {521T>C: rs4149056, 388A>G: rs2306283, 463C>A: rs11045819}
  silent: {21176827: A, 21178665: C, 21178691: T}
  coding: >-
    21141575-21141658 21172650-21172791 21174577-21174709 21176776-21176897 21178576-21178722 21178922-21179020
    21196946-21197188 21200508-21200672 21202491-21202686 21205868-21206033 21217119-21217303 21222300-21222364
    21224722-21224839 21238979-21239189
DPYD:
  chromosome: "1"
  strand: "-"
  to_grch37: 465556
  grch37: {rs1801265: G}
  common: ["Reference"]
  key: [rs3918290, rs55886062, rs67376798, rs75017182]
  former: {"*1": Reference, "*2": "c.1905+1G>A (*2A)"}
  changes: {1236G>A: rs56038477, IVS14+1G>A: rs3918290}
  coding: >-
    97078976-97079146 97082330-97082470 97098489-97098632 97193069-97193248 97234852-97234994 97305259-97305378
    97306177-97306297 97373561-97373644 97382393-97382461 97450059-97450223 97515726-97515941 97549560-97549744
    97573760-97573970 97593218-97593387 97595059-97595166 97679095-97679182 97691717-97691798 97699351-97699547
    97721510-97721671 97740392-97740479 97828114-97828196 97883264-97883374 97920884-97920922
TPMT:
  chromosome: "6"
  strand: "-"
  to_grch37: 231
  common: ["*1", "*3A", "*3C", "*2"]
  key: [rs1800462, rs1800460, rs1142345]
  former: {"*3": "*3C"}
  changes: {238G>C: rs1800462, 460G>A: rs1800460, 719A>G: rs1142345}
  silent: {18138983: A, 18143623: A}
  coding: >-
    18130668-18130780 18132133-18132177 18133804-18133889 18138963-18139037 18139665-18139717 18143596-18143728
    18147823-18147915 18148988-18149127
NUDT15:
  chromosome: "13"
  strand: "+"
  to_grch37: 574136
  common: ["*1", "*3", "*2"]
  key: [rs116855232]
  merged: {"*2": "*3"}
  changes: {415C>T: rs116855232, 416G>A: rs147390019, 52G>A: rs186364861}
  coding: >-
    48037747-48037904 48040920-48041116 48045660-48045799
