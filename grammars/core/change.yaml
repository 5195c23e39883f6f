# "It was good and is now bad": only the present counts.

graphs:
  _Past: <ANY-ASPECT-stop-_now-_became> | <PREP> <ASPECT>
  _Then: _Past{1,6}
  _Now: <_now> | <_day+def-plural-dual>
  _Since: _Now | <_became> | <_after> <N> <A+def>?
  _Turn: ((<and> | <contrast> | <comma> | <so>) Pron? <filler>? _Since | <_now>) _Since{0,2} Be?
  _Was: aspect=<ASPECT> Rest (Aside | <_formerly>) <_was> | <_was> (<V+trigger> <PREP>?)? Determiner aspect=<ASPECT>

polarity_rules:
  changed:
    about: What the aspect has become decides.
    priority: 75
    match:
      - _Was _Then? _Turn Adverb? (Not? Adverb? Quality | Verb)
      - _Was _Then? (<contrast> | <_then>) Pron? (Not <kaana> Adverb? Quality | opinion=<_changing+trigger>)
    not_followed_by: <ASPECT+def>
    examples:
      - text: المطعم كان نظيفا وصار قذرا
        negative: المطعم
      - text: كانت الشبكة ضعيفة لكنها الآن ممتازة
        positive: الشبكة
  changed-somehow:
    about: Where the words for the present are unknown, it is likely the opposite of the past.
    priority: 74
    vote: true
    match: _Was Adverb? Not? opinion=<trigger-EMOJI> _Past{0,4} negation=(<and> | <contrast>) Pron? (_Now | <_became>)
    not_followed_by: <_became>? <ASPECT+def>
    examples:
      - text: الشاورما كانت لذيذة والحين كلها شحم
        negative: الشاورما
  was-but:
    about: Past praise before "but" or "then" may no longer hold.
    priority: 73
    vote: true
    match:
      - _Was Adverb? opinion=<trigger+positive> <ANY-ASPECT-stop>{0,3} (<contrast> | <_then> | <_now>)
      - <_was> opinion=<V+trigger> <PREP>? Determiner aspect=<ASPECT> <ANY-ASPECT-stop>{0,2} (<contrast> | <_then> | <_now>)
      - <_was> <_formerly>? opinion=<A+elative+positive> aspect=<ASPECT-def> <ANY-ASPECT-stop>{0,6} (<contrast> | <_then> | <_now>)
    not_followed_by: <ASPECT+def>
    examples:
      - text: التطبيق كان ممتازا ثم توقف
        positive: التطبيق
  turned-out:
    about: What it turned out to be counts, not what the writer expected.
    priority: 75
    match: (<expect+past> | <believe+past-exist>) <that>? Determiner aspect=<ASPECT> <kaana>? <trigger> Adverb? (<and> | <contrast> | <so>) Pron? <kaana> Adverb? Not? Quality
    examples:
      - text: توقعت الفيلم مملا وطلع ممتعا
        positive: الفيلم
