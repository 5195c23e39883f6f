# Where the plain rules measure worse than the network. These outrank them and only vote, so the model decides,
# unless the trigger is from the user's pack.

graphs:
  # In no class whose ties are dependable, and not the user's.
  _Untied: <ASPECT-own-price-wait-noise-music-quality-hot_food-hot_drink-cold_drink-choice-battery-capacity-weight-portable-speed-signal-software-screen-fabric-cosmetic-perfume-heat-water-pressure-bedding-staff-story-venue-_advert>

polarity_rules:
  attribute:
    about: A definite adjective may only say which one, as in "the old town".
    priority: 61
    vote: true
    match: aspect=<ASPECT> opinion=<A+def+trigger>
    examples:
      - text: حجزنا الغرف الرخيصة
        positive: الغرف
  indefinite-object:
    about: An indefinite noun inside a clause is often wished for, denied or only described.
    priority: 61
    vote: true
    match: aspect=<ASPECT-def-poss> Adverb? opinion=<A+trigger-def>
    preceded_by: <V-kaana> Pron? | <PREP> Pron?
    examples:
      - text: تتوفر مقاسات صغيرة
        negative: مقاسات
  untied-adjective:
    about: '"High" or "strong" has only its usual polarity where no list ties it to the aspect.'
    priority: 61
    vote: true
    match: aspect=_Untied Rest Link opinion=<A+tied>
    examples:
      - text: السقف عالي
        positive: السقف
  compared:
    about: '"The airport is better" may be praise of a rival.'
    priority: 61
    vote: true
    match: aspect=<ASPECT> Rest Aside <kaana+present>? opinion=<A+elative+trigger-def>
    examples:
      - text: المطعم الآخر أفضل
        positive: المطعم
  faint-praise:
    about: '"Acceptable" is praise to one writer and so-so to another.'
    priority: 61
    vote: true
    match: aspect=<ASPECT> Rest Aside Be? opinion=<mild+positive>
    examples:
      - text: الخدمة مقبولة
        positive: الخدمة
