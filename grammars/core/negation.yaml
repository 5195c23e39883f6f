# Negation and its scope. Each negation flips the polarity once, so a negated complaint is praise.

graphs:
  # "There is no", "does not offer", "without", "lacks".
  Without:
    - Not <kaana>? (<exist> | <in-bi>) Pron? <tail>? (<exist> | <PREP> Pron | <PREP-in>)?
    - Not <PREP> Pron <tail>?
    - negation=<absent> (<PREP> Pron)?
    - Not? negation=<lacking> Pron? Adverb? <PREP>?
  NotThere: Not <kaana>? opinion=(<exist> | <in-bi>) Pron? <tail>? (<exist> | <PREP> Pron | <PREP-in>)? <DET>?
  _Neither: negation=<negator-ma-absent-ghayr> aspect=<ASPECT> <kaana>? (Quality | opinion=<V+trigger>)
  Missing: Without (<DET> | <also>)?

polarity_rules:
  negated-adjective:
    about: A negator before the predicate flips it.
    priority: 60
    match: aspect=<ASPECT> Aside Be? Adverb? Not <PRON-clitic>? Adverb{0,2} <bi>? Quality
    examples:
      - text: الحمام غير نظيف
        negative: الحمام
      - text: الموقع ليس بعيدا عن المطار
        positive: الموقع
      - text: الأوضة مش نضيفة خالص
        negative: الأوضة
  denied-clause:
    about: A verb of denying, or a negated verb of believing, negates the clause that follows.
    priority: 66
    match: (Not <believe> Pron? <tail>? | Not? negation=<deny> Modifier?) (<bi>? <that>)? Determiner aspect=<ASPECT> Rest Predicate
    examples:
      - text: نفى السائح أن الطعام لذيذ
        negative: الطعام
      - text: لا أعتقد أن الحي آمن
        negative: الحي
      - text: لا أنكر أن البوفيه شهي
        positive: البوفيه
  absent-quality:
    about: The absence of something good is a complaint, and of something bad, praise.
    priority: 65
    match:
      - Missing Modifier? aspect=<ASPECT-def> Modifier? opinion=<A+positive-elative-phrase>
      - Missing aspect=(<ASPECT+smell-def> | <ASPECT+sound-def> | <ASPECT+noise-def>) opinion=<A+trigger-elative-phrase>
    not_preceded_by: <elative>
    examples:
      - text: لا يوجد طعام لذيذ
        negative: طعام
      - text: الغرفة خالية من أي رائحة كريهة
        positive: رائحة
    counter_examples:
      - text: لا يوجد فندق أفضل منه
        tagged: فندق
  absent-nuisance:
    about: An aspect that is itself a nuisance is praised by its absence.
    priority: 64
    match:
      - Missing aspect=<ASPECT+negative>
      - Not aspect=<ASPECT+negative-def>
    examples:
      - text: لا يوجد إزعاج
        positive: إزعاج
  absent-burden:
    about: So are adverts, fees and queues.
    priority: 64
    polarity: negative
    match: Missing aspect=<ASPECT+_burden>
    examples:
      - text: التحويل بدون رسوم
        positive: رسوم
  absent-aspect:
    about: An aspect that is not there is a complaint.
    priority: 57
    polarity: positive
    match:
      - NotThere aspect=<ASPECT>
      - aspect=<ASPECT> Rest Aside Be? Not (<kaana> <tail>?)? opinion=<available>
    not_preceded_by: <elative> | <if> Gap{0,3}
    not_followed_by: <A+elative> | Gap{0,3} <except>
    examples:
      - text: إن الفندق لا يوفر خدمة إيقاف السيارات
        negative: خدمة إيقاف السيارات
      - text: الإنترنت غير متوفر
        negative: الإنترنت
  without-aspect:
    about: So is one that something is without.
    priority: 57
    polarity: negative
    match:
      - Not? opinion=(<absent> | <lacking>) Pron? <PREP>? Pron? <DET>? aspect=<ASPECT>
      - opinion=<negator-laysa-ma-ghayr> aspect=<ASPECT-def>
    not_followed_by: <_one> | <A+elative> | Gap{0,3} <except>
    examples:
      - text: مفيش مواقف
        negative: مواقف
      - text: لا خدمة ولا نظافة
        negative: [خدمة, نظافة]
  neither-nor:
    about: '"Neither is the bed soft, nor…"'
    priority: 65
    match:
      - _Neither Adverb? <comma>? <and> <negator>
      - <negator> <ANY-PUNC-CONJ>{1,3} <comma>? <and> _Neither
      - negation=<negator-ma-ghayr> aspect=<ASPECT-def> <_was>? opinion=<A+positive-elative-def>
    examples:
      - text: لا الفراش مريح ولا الدش نظيف
        negative: [الفراش, الدش]
  negated-finding:
    about: '"We did not find the guards helpful", "met no trouble in the booking".'
    priority: 65
    match:
      - Not <exist> Pron? <tail>? <DET>? opinion=<N+trigger> aspect=<ASPECT>
      - _HadNo opinion=<N+trigger> _About aspect=<ASPECT>
    not_followed_by: Gap{0,2} (<except> | <ghayr>)
    examples:
      - text: لم نواجه أي مشكلة في الحجز
        positive: الحجز
  negated-verb-scope:
    about: A negated verb may reach over the aspect to its adjective.
    priority: 63
    vote: true
    match: Not <V-kaana> Pron? <tail>? (Modifier | <PREP> | <DET> | <V>){0,3} aspect=<ASPECT> <manner> opinion=<A+trigger-def>
    not_followed_by: <ASPECT>
    examples:
      - text: لم يتم ترتيب الغرف بشكل جيد
        negative: الغرف
  lacking-subject:
    about: What lacks a virtue is blamed, and what lacks a fault is praised.
    priority: 59
    match:
      - aspect=<ASPECT> Rest Aside Be? Not? negation=<lacking> Pron? Adverb? <PREP>? <DET>? (Modifier | <ASPECT-trigger>)? opinion=<trigger>
      - aspect=<ASPECT> Rest Aside Be? Missing opinion=<N+trigger-def>
      - Not? negation=<lacking+V> aspect=<ASPECT> <PREP> <DET>? opinion=<trigger>
    examples:
      - text: الحمام يفتقر إلى النظافة
        negative: الحمام
      - text: الغرفة خالية من أي رائحة كريهة
        positive: الغرفة
      - text: الجهاز ما فيه عيوب
        positive: الجهاز
  lacking-something:
    about: What lacks anything else is blamed.
    priority: 53
    polarity: negative
    match:
      - aspect=<ASPECT> Rest Aside Be? opinion=<lacking>
      - aspect=<ASPECT+def> Be? opinion=<absent> <aspect_word-negative-_burden-smell>
    examples:
      - text: المطبخ ينقصه الكثير من الأدوات
        negative: المطبخ
