# Negators that do not negate. Set phrases such as لا بأس به and ما زال stand in the lexicons.

polarity_rules:
  exclamation:
    about: '"How lovely is…!"'
    priority: 72
    match: <ma> opinion=<A+elative+trigger> Pron? <from>? <DEM>? aspect=<ASPECT>
    examples:
      - text: ما أسوأ الاستقبال
        negative: الاستقبال
  how-very:
    about: '"How lovely the welcome was" is no question.'
    priority: 92
    match: <how> (<kaana> | <PRON>) aspect=<ASPECT> Quality
    examples:
      - text: كم كان الترحيب جميلا
        positive: الترحيب
  exclamation-after:
    about: The same, with a pronoun that points back.
    priority: 72
    match: aspect=<ASPECT> <comma>? <ma> opinion=<A+elative+trigger> <PRON+clitic-first>
    not_followed_by: <tail>
    examples:
      - text: الإطلالة ما أجملها
        positive: الإطلالة
    counter_examples:
      - text: القهوة ما أعجبتني
        tagged: القهوة
  not-only:
    about: '"Not only spacious" is still spacious.'
    priority: 72
    match:
      - aspect=<ASPECT> <negator> <kaana>? (<only> Quality | Quality <only-contrast>)
      - <negator> <kaana>? aspect=<ASPECT> Quality <only-contrast>
    examples:
      - text: الغرفة ليست واسعة فحسب بل نظيفة أيضا
        positive: الغرفة
      - text: الأكل مش بس غالي
        negative: الأكل
  what-pleased:
    about: In "what pleased me is…", ما is a pronoun.
    priority: 72
    match: <ma> opinion=<V+trigger> Pron? Place? Adverb? <PRON-clitic> aspect=<ASPECT>
    not_preceded_by: <REL>
    examples:
      - text: ما أعجبني في الفندق هو المسبح
        positive: المسبح
