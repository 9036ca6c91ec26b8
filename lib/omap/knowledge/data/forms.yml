# Patterns ignore case.

# A question's form. The first that fits counts.
asked:
  why: '为什么|为啥|为何|怎么(?:会|只|才|没|这么|那么|都|是空)|(?:什么|啥)原因|\bwhy\b|\bhow come\b'
  may: '(?<!how )(?<!what )(?<!where )\b(?:can|could|may) (?:i|we)\b|\bis it (?:possible|ok|okay) to\b|能不能|可不可以|能否|行不行|(?:可以|(?<![功可才])能(?!说明|用吗))[^,，]*[吗么嘛]\W*$'
  should: '\b(?:should|would|best|better|worse|enough|normal|unusual|too \w+|bad|good|a problem|usually|typical(?:ly)?|in general|(?:do|can) (?:i|we)|how to)\b|(?<!我)[应该]该|该[怎用选]|要不要|一定要|需要|合适|合理|适合|[更较最个]好(?!的是哪)|够|正常|一般|通常|怎么办|咋办|注意|还能用|太[长短多少高低大小]|\bi need\b'
  count: '\bhow many\b|(?:多少|(?<![这那])几)[个条对列次轮]|有多少'
  which: '(?:^|[,.] )(?:and |so )?which\b|哪[些个几]'
  # A comparison of two terms, which the article on both answers.
  other: '\bthe same as\b|区别吗|一回事|[和跟与].+一样吗'
  whether: '(?:^|[,.] )(?:and |so )?(?:is|are|do|does|did|has|have|was|were|will|any)\b|是否|是不是|有没有|会不会|[吗嘛]\W*$'
  how: '\bhow (?!long|far|much|big)|(?:怎么|怎样|咋)(?!样|么?回事|\W*$)|如何(?!\W*$)'

# A sentence answers these forms only if it gives a reason, or says what can be done.
answered:
  why: '\b(?:why|what if|because|since|so|or the|causes?|means?|which (?:is|has|shows|helps|only)|must|purpose)\b|为什么|怎么办|因为|所以|因此|从而|原因|否则|以免|以便|说明|可能是|多半是|有什么用'
  may: '\b(?:can|cannot|may|upload|say|serves?|works?|fine|do not|should|instead|no need)\b|可以|可|能|上传|不要|不必|说“'

# Why something is not so is answered only by a sentence that also denies.
denies: '\b(?:no|(?<!and )not|none|nothing|never|zero|without|empty|missing|lacks?)\b|n''t\b|没|不(?!同|一[样致]|稳定|是|能|可以|行)|空的|(?<!\d)0个|零个'
