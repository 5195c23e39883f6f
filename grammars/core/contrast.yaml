# Contrast and concession. No other rule reads across لكن, so each side keeps its own polarity.

polarity_rules:
  as-for:
    about: In "as for the service, it is slow", the comment follows ف.
    priority: 60
    match:
      - aspect=<ASPECT> Rest <comma>? <so> (<PRON-clitic> | <filler>? <kaana>)? Adverb? (Not? Quality | Verb)
      - aspect=<ASPECT> Rest <comma>? negation=<so_not-def> <kaana+present> Quality
    examples:
      - text: الطعام لذيذ أما الخدمة فبطيئة
        negative: الخدمة
      - text: أما الغرف فلم تكن نظيفة
        negative: الغرف
  conceded:
    about: What is conceded with رغم weighs less than what follows, but keeps its own polarity.
    priority: 62
    match: <although> <from>? opinion=<trigger-V> aspect=<ASPECT>
    examples:
      - text: رغم ضيق الغرفة فالسرير مريح
        negative: الغرفة
