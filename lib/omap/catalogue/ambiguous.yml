# Names that papers use for several families. None is a key or an alias of families.yml, so each is asked about.
# families: its meanings in the catalogue, the commonest first. other: a meaning that the catalogue lacks.
SAP: {families: [A20/AN1, STERILE-APETALA]}
TPS: {families: [Terpene-synthase, Trehalose-synthase]}
TLP: {families: [Thaumatin, Tubby]}
TUB: {families: [Tubby], other: {zh: 微管蛋白（PF00091）, en: tubulin (PF00091)}}
CAT: {families: [Catalase], other: {zh: 阳离子氨基酸转运蛋白, en: cationic amino acid transporter}}
ZIP: {families: [ZRT/IRT, bZIP, HD-ZIP]}
NRT: {families: [NPF, NRT2]}
HSP: {families: [HSP20, HSP70, HSP90]}
