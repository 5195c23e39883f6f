# Words that name the aspect and judge it at once: غالي is an opinion of the price.

polarity_rules:
  implicit:
    about: A trigger listed under `implicit`, where no aspect takes it, is an opinion of its category.
    priority: 10
    match:
      - ((Not <kaana>? <tail>? <PRON-clitic>? | negation=<lacking>) Adverb{0,2} <bi>?)? aspect=<implicit+trigger-elative>
      - (Not <kaana> <tail>? | Not <exist>) (Gap | <ASPECT>){0,2} <A+trigger> Adverb? <and> aspect=<implicit+trigger>
    not_preceded_by:
      - (<wish> | <would> | <if> | <need> | <search>) <ANY-PUNC-contrast>{0,6}
      - <not_aspect+def> | <not_aspect+poss> Pron | <title> Pron?
    not_followed_by: <ANY-ASPECT-stop>{0,2} (<and> | <contrast>) Pron? (_Now | <_became>)
    examples:
      - text: غالي جدا
        negative: غالي
      - text: لم يكن نظيفا
        negative: نظيفا
  nuisance:
    about: An aspect that is itself a nuisance is a complaint.
    priority: 25
    match: aspect=<ASPECT+negative+N>
    not_preceded_by: <from> | <kaana>
    not_followed_by: <A+tied>
    examples:
      - text: سمعنا الضجيج طوال الليل
        negative: الضجيج
  negated-verdict:
    about: A bare "not bad" praises the whole.
    priority: 9
    match:
      - (NotBe | negation=<ghayr>) Adverb? <bi>? opinion=<A+trigger-tied-def-elative>
      - opinion=<mild+positive+phrase> (<in> Pron)?
    not_preceded_by: <ANY-stop>
    not_followed_by: Adverb{0,2} <ANY-PUNC-intensifier-softener-filler>
    examples:
      - text: ليس سيئا
        positive: سيئا
