# A pronoun that points back to the last aspect.

graphs:
  It:
    - (<and> | <so>)? (<contrast> | <that> | <believe> | <exist+V>) Pron
    - (<and> | <so> | <contrast>)? <PRON-clitic-first-second>
    - (<and> | <so> | <stop>) <contrast>? <filler>?
    - <contrast>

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
