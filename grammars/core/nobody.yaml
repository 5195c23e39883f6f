# "Nobody" negates as a negator does. محد and محدش are negators themselves.

graphs:
  _Among: (<from> | <in>) (Pron | <N-ASPECT-trigger> Pron?)?
  _Nobody:
    - negation=<negator-laysa-ghayr> (<exist> | <in> | <from>)? <tail>? <_one> _Among?
    - <and> negation=<negator-laysa-ghayr-ma> <_once>

polarity_rules:
  nobody:
    about: What nobody liked is blamed, and what nobody complained of is praised.
    priority: 67
    match:
      - _Nobody <kaana>? opinion=<trigger-EMOJI-elative> Pron? <PREP>? Determiner aspect=<ASPECT>
      - Not opinion=<trigger-EMOJI-A> Pron? <_one> _Among? <PREP>? Determiner aspect=<ASPECT>
    not_followed_by: _OwnPredicate
    examples:
      - text: لا أحد يحب التطبيق
        negative: التطبيق
      - text: لم يتذمر أحد منا من الغرف
        positive: الغرف
  none-of:
    about: '"Not one of the nurses was kind."'
    priority: 67
    match: Not <N>? <_one> (<from> | <in>) Determiner aspect=<ASPECT> Rest (Predicate | Aside <kaana>? Verb)
    examples:
      - text: ولا وحدة من الممرضات كانت لطيفة
        negative: الممرضات
  nobody-says:
    about: What nobody can say is not so, and what nobody denies is.
    priority: 67
    match: (_Nobody <_can>? | Not <_can> <PREP>? <_one> | Not <_can>) <that>? (<believe> | <_claim> | negation=<deny>) (<bi>? <that> Pron?)? Determiner aspect=<ASPECT> Rest Predicate
    examples:
      - text: لا يستطيع أحد أن يقول إن الأسعار غالية
        positive: الأسعار
      - text: لا أحد ينكر أن الإطلالة ساحرة
        positive: الإطلالة
