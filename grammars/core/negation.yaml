# Negation and its scope. Each negation flips the polarity once, so a negated complaint is praise.

graphs:
  # "There is no", "does not offer", "without", "lacks".
  Without:
    - Not <kaana>? (<exist> | <in>) Pron? <tail>? (<exist> | <PREP> Pron | <PREP-in>)?
    - Not <PREP> Pron <tail>?
    - negation=<absent> (<PREP> Pron)?
    - Not? negation=<lacking> Pron? Adverb? <PREP>?
  Missing: Without (<DET> | <also>)?

polarity_rules:
  negated-adjective:
    about: A negator before the predicate flips it.
    priority: 60
    match: aspect=<ASPECT> Aside Be? Adverb? Not Adverb{0,2} <bi>? Quality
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
    match: Missing aspect=<ASPECT> Modifier? opinion=<A+trigger-elative>
    examples:
      - text: لا يوجد ماء ساخن
        negative: ماء ساخن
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
  absent-aspect:
    about: A missing aspect is a complaint.
    priority: 57
    polarity: positive
    match:
      - Missing aspect=<ASPECT>
      - Not aspect=<ASPECT-def>
      - aspect=<ASPECT> Rest Aside Be? Not (<kaana> <tail>?)? <available>
    not_followed_by: <A+elative>
    examples:
      - text: إن الفندق لا يوفر خدمة إيقاف السيارات
        negative: خدمة إيقاف السيارات
      - text: مفيش مواقف
        negative: مواقف
      - text: الإنترنت غير متوفر
        negative: الإنترنت
  lacking-subject:
    about: What lacks a virtue is blamed, and what lacks a fault is praised.
    priority: 59
    match:
      - aspect=<ASPECT> Rest Aside Be? Missing Modifier? opinion=<trigger>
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
    match: aspect=<ASPECT> Rest Aside Be? opinion=<lacking>
    examples:
      - text: المطبخ ينقصه الكثير من الأدوات
        negative: المطبخ
