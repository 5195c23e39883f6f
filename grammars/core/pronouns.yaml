# A pronoun that points back to the last aspect.

graphs:
  It:
    - (<and> | <so>)? (<contrast> | <that> | <believe> | <exist+V>) Pron
    - (<and> | <so> | <contrast>)? <PRON-clitic-first-second>
    - (<and> | <so> | <stop>) <contrast>? <filler>?
    - <contrast>
  # Without a pronoun, a kaana or a negator, و may as well begin another matter.
  _Bare: (<and> | <so> | <stop> | <contrast>) Adverb{0,2} (opinion=<A+trigger-ASPECT-def> | opinion=<V+trigger-ASPECT>)

polarity_rules:
  pronoun:
    about: '"We tried the pool, and it was cold."'
    priority: 48
    match: aspect=<ASPECT> Gap{0,3} <PUNC>? It (Link opinion=<A+trigger-ASPECT-def> | Aside Be? Verb)
    not_preceded_by: <negator> Gap{0,3} | <trigger> Gap?
    not_followed_by: <ASPECT>
    examples:
      - text: دخلنا الغرفة فوجدناها متسخة
        negative: الغرفة
      - text: جربت المسبح وكان رائعا
        positive: المسبح
      - text: يوجد مصعد لكنه لا يعمل
        negative: مصعد
      - text: قرأت الرواية. إنها مذهلة
        positive: الرواية
  unspoken-pronoun:
    about: '"There are games, and cheaper" may be said of something else.'
    priority: 49
    vote: true
    match: aspect=<ASPECT> Gap{0,3} <PUNC>? _Bare
    not_preceded_by: <negator> Gap{0,3} | <trigger> Gap?
    not_followed_by: <ASPECT>
    examples:
      - text: أخذت دورات واستفدت كثيرا
        positive: دورات
