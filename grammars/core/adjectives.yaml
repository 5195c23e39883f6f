# Adjectives and nouns of opinion beside their aspect.

polarity_rules:
  adjective-after:
    about: The predicate or attribute of the aspect gives its polarity.
    priority: 60
    match: aspect=<ASPECT> Aside (<PRON-clitic> | <colon>)? Adverb{0,2} Quality <softener>?
    examples:
      - text: الغرفة نظيفة جدا
        positive: الغرفة
      - text: الحمام في غاية القذارة
        negative: الحمام
      - text: الأسعار مرتفعة والجودة مرتفعة
        negative: الأسعار
        positive: الجودة
      - text: الفطور عادي
        neutral: الفطور
  predicate-over-attribute:
    about: In "the great update is slow", the first adjective only says which one.
    priority: 62
    match: aspect=<ASPECT+def> <A+def+trigger> Link opinion=<trigger-def-EMOJI-ASPECT-N>
    not_followed_by: <ASPECT>
    examples:
      - text: النسخة القديمة أفضل
        positive: النسخة
  adjective-after-phrase:
    about: The rest of the noun phrase may stand between the aspect and its predicate.
    priority: 52
    match: aspect=<ASPECT> Rest Link (opinion=<A+trigger-def-ASPECT> | opinion=<trigger-V-EMOJI-ASPECT-def> | <degree> opinion=<N+trigger>)
    agree: gender number
    examples:
      - text: الطعام في هذا الفندق لذيذ
        positive: الطعام
      - text: المصعد عندهم ليس سريعا
        negative: المصعد
  mixed-adjectives:
    about: '"Small but clean" is for the classifier to weigh.'
    priority: 61
    vote: true
    match:
      - aspect=<ASPECT> <kaana>? <A+negative-strong> Adverb? <and>? (<contrast> Pron?)? opinion=<A+positive-tied>
      - aspect=<ASPECT> <kaana>? <A+neutral> Adverb? <and>? (<contrast> Pron?)? Not? opinion=<A+trigger>
    not_followed_by: <ASPECT>
    examples:
      - text: فندق صغير ولطيف
        positive: فندق
  adjective-before:
    about: A predicate that opens its clause may come before the aspect.
    priority: 55
    match: Not? opinion=(<A+trigger-def> | <trigger+strong-V-EMOJI-def>) Adverb{0,2} <PRON-clitic>? <DEM>? aspect=<ASPECT>
    not_preceded_by: (<ANY-PUNC-CONJ-contrast-intensifier-filler-kaana> | <trigger> Adverb? <and>) Adverb{0,2}
    not_followed_by: _OwnPredicate
    examples:
      - text: جميل هو هذا الفندق ورائع
        positive: الفندق
      - text: مش حلو الأكل
        negative: الأكل
  idiom-before:
    about: A set phrase may take its aspect after a preposition.
    priority: 53
    match: opinion=<A+trigger+phrase> <PREP>? <DEM>? aspect=<ASPECT+def>
    not_preceded_by: Word
    examples:
      - text: لا بأس بالفطور
        positive: الفطور
  adjective-in-construct:
    about: In "high of price" the noun is what the adjective judges.
    priority: 56
    match: Not? opinion=<A+trigger-def-ASPECT> aspect=(<ASPECT+price+def> | <ASPECT+quality+def>)
    not_followed_by: Pron | _OwnPredicate
    examples:
      - text: السيارة غالية الثمن
        negative: الثمن
      - text: قماش عالي الجودة
        positive: الجودة
  noun-before:
    about: A noun of opinion judges the aspect that it governs.
    priority: 55
    match: (Not <exist>? | negation=<lacking>)? opinion=<N+trigger> (<in> | <sole>)? Determiner aspect=<ASPECT>
    not_preceded_by: <degree> | _Negated
    not_followed_by: Rest <negator> | _OwnPredicate
    examples:
      - text: غادرنا بسبب سوء الخدمة
        negative: الخدمة
      - text: لاحظنا عيبا في الأثاث
        negative: الأثاث
      - text: لاحظنا عدم نظافة المسبح
        negative: المسبح
  named-fault:
    about: '"Its only fault is…" blames what follows.'
    priority: 55
    match: opinion=<N+trigger> (Pron <sole>? | <sole> | <colon>) (<PRON-clitic> | <kaana> | <colon> | <in>)? aspect=<ASPECT>
    examples:
      - text: عيبه الوحيد هو المصعد
        negative: المصعد
  in-respect-of:
    about: '"Good as to…" judges what follows.'
    priority: 54
    match: Not? opinion=<trigger-EMOJI> Adverb{0,2} <respect-_relative> <PREP>? aspect=<ASPECT> (<and> aspect=<ASPECT>){0,3}
    examples:
      - text: ممتاز من حيث الموقع والسعر
        positive: [الموقع, السعر]
