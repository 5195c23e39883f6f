# An opinion some words away from its aspect. These rules measure worse than the classifier, so they only vote.

graphs:
  # A step within a clause. A و before a noun may open another.
  _Step: <ANY-PUNC-trigger-negator-lacking-contrast-except-wish-need-title-and> | <ASPECT> | <and> <V-trigger-lacking-wish-need>

polarity_rules:
  dispersed-after:
    about: The next trigger in the clause.
    priority: 21
    vote: true
    match: aspect=<ASPECT> _Step{0,8} <and>? (Not Gap{0,2})? opinion=<trigger-EMOJI>
    examples:
      - text: الغرفة التي حجزناها عبر الهاتف قبل شهر قذرة
        negative: الغرفة
  dispersed-before:
    about: The last trigger in the clause.
    priority: 20
    vote: true
    match: (Not Gap{0,2})? opinion=<trigger-EMOJI> _Step{0,8} aspect=<ASPECT>
    examples:
      - text: استمتعت مع أولادي طوال النهار في المسبح
        positive: المسبح
    counter_examples:
      - text: التوصيل بطيء والموظف مش فاهم
        tagged: الموظف
