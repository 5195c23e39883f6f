# An opinion some words away from its aspect. These rules measure worse than the classifier, so they only vote.

polarity_rules:
  dispersed-after:
    about: The next trigger in the clause.
    priority: 21
    vote: true
    match: aspect=<ASPECT> (Gap | <ASPECT>){0,8} (Not Gap{0,2})? opinion=<trigger-EMOJI>
    examples:
      - text: الغرفة التي حجزناها عبر الهاتف قبل شهر قذرة
        negative: الغرفة
  dispersed-before:
    about: The last trigger in the clause.
    priority: 20
    vote: true
    match: (Not Gap{0,2})? opinion=<trigger-EMOJI> (Gap | <ASPECT>){0,8} aspect=<ASPECT>
    examples:
      - text: استمتعت أنا وأولادي طوال النهار في المسبح
        positive: المسبح
