# Comparatives and superlatives.

polarity_rules:
  superlative:
    about: An elative judges the noun that it governs.
    priority: 61
    match:
      - opinion=<A+elative+trigger-def> aspect=<ASPECT-def>
      - <from> opinion=<A+elative+trigger-def> (<and> <A+elative>)? aspect=<ASPECT>
    not_preceded_by: <negator> <kaana>? <tail>? (<DEM> | <PRON>)?
    examples:
      - text: أفضل فندق على البحر
        positive: فندق
      - text: من أسوأ المطاعم
        negative: المطاعم
  negated-superlative:
    about: '"Not the best" is a complaint.'
    priority: 66
    match:
      - NotBe (<DEM> | <PRON>)? opinion=<A+elative+trigger-def> aspect=<ASPECT-def>
      - NotBe (<DEM> | <PRON>)? <from> opinion=<A+elative+trigger-def> aspect=<ASPECT>
      - aspect=<ASPECT> Rest Aside NotBe <from> opinion=<A+elative+trigger>
    not_preceded_by: <if> | <would> | <that>
    examples:
      - text: ليس أفضل فندق
        negative: فندق
      - text: الصوت ليس من أروع ما سمعت
        negative: الصوت
  best-thing:
    about: '"The best thing in it is…"'
    priority: 55
    match: opinion=<A+elative+trigger> (<ma> | <not_aspect>) Place? Be? aspect=<ASPECT>
    not_preceded_by: <negator>
    examples:
      - text: أجمل ما في الفندق هو الشاطئ
        tagged: الفندق
        positive: الشاطئ
  unsurpassed:
    about: '"I saw none cleaner than…" is a superlative.'
    priority: 72
    match:
      - <negator> (<V> | <exist> | <in>)? Pron? <tail>? Gap? opinion=<A+elative+trigger> <from> <DEM>? aspect=<ASPECT>
      - <negator> (<V-kaana> | <exist> | <in>) Pron? <tail>? aspect=<ASPECT-def> opinion=<A+elative+trigger> <from>
    examples:
      - text: لم أر أنظف من هذه الغرف
        positive: الغرف
      - text: لا يوجد فندق أسوأ منه
        negative: فندق
  surpassed:
    about: What something else is better than is blamed.
    priority: 54
    vote: true
    match: opinion=<A+elative+trigger> Adverb? negation=<from> <DEM> aspect=<ASPECT>
    examples:
      - text: أي مكان أنظف من هذا المطعم
        negative: المطعم
