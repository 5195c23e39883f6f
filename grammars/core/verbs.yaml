# Verbs of liking, failing and needing.

polarity_rules:
  verb-before:
    about: A verb of opinion judges its subject or object.
    priority: 56
    match: Verb (<PREP> Pron)? Adverb{0,2} <PREP>? Determiner aspect=<ASPECT>
    not_preceded_by: <negator> (<_can> | <_notice> | <A> | <_know>) <that>? <DET>?
    not_followed_by: _OwnPredicate
    examples:
      - text: أعجبني هذا الفندق
        positive: الفندق
      - text: لا أنصح بهذا المنتجع
        negative: المنتجع
      - text: ماعجبنيش الاستقبال
        negative: الاستقبال
  verb-after:
    about: A verb of opinion judges the subject before it.
    priority: 58
    match: aspect=<ASPECT> Aside Be? Adverb? <REL>? Verb
    not_preceded_by: <negator> (<exist> | <in>)? <DET>?
    not_followed_by: <only> | <to> <N-def>
    examples:
      - text: المكيفات الهوائية لا تعمل
        negative: المكيفات الهوائية
      - text: فندق يتميز بموقعه
        positive: فندق
      - text: النت مابيشتغلش
        negative: النت
  verb-after-phrase:
    about: The rest of the noun phrase may stand between the subject and its verb.
    priority: 51
    match: aspect=<ASPECT> <DEM>? Place{1,2} Aside Be? Adverb? (Not <kaana>?)? opinion=<V+trigger-ASPECT-first> Pron? <tail>?
    not_preceded_by: _Negated
    examples:
      - text: التلفاز في غرفتنا يتعطل كل يوم
        negative: التلفاز
  not-working:
    about: Anything that does not work is blamed, though only a device is praised for working.
    priority: 46
    polarity: positive
    match: aspect=<ASPECT> Rest Aside Be? Not <kaana>? opinion=<working+V>
    examples:
      - text: الستائر لا تعمل
        negative: الستائر
  merely-working:
    about: That a thing works is often only the start of a complaint.
    priority: 61
    vote: true
    match:
      - aspect=<ASPECT> Rest Aside Be? opinion=<_expected>
      - opinion=<_expected> <PREP>? aspect=<ASPECT>
    not_preceded_by: _Negated
    not_followed_by: <manner> | <bi> <N+trigger>
    examples:
      - text: البرنامج يشتغل يوما ويقف يوما
        positive: البرنامج
  refusing:
    about: '"The app does not want to open."'
    priority: 81
    polarity: positive
    match: aspect=<ASPECT> Rest Aside Not opinion=(<_willing> <V>)
    examples:
      - text: البرنامج مش عايز يفتح
        negative: البرنامج
  manner:
    about: How a thing does its work says more than that it does.
    priority: 59
    match:
      - aspect=<ASPECT> Aside Be? Not? <V-negative> <tail>? (<manner> Not? opinion=<A+trigger> | <bi> opinion=<N+trigger>)
      - Not? <V-negative> aspect=<ASPECT> <manner> Not? opinion=<A+trigger>
    examples:
      - text: المكيف يعمل بشكل سيئ
        negative: المكيف
      - text: يقدم الطعام بطريقة أنيقة
        positive: الطعام
  needing:
    about: What needs something is blamed.
    priority: 80
    polarity: negative
    match:
      - aspect=<ASPECT> Rest Aside Be? (opinion=<need> | Not opinion=<need-_willing>)
      - Not? opinion=<need> aspect=<ASPECT> <PREP>? Modifier? <PREP>? <mend>
    not_preceded_by: <what>
    examples:
      - text: الخدمة تحتاج إلى تحسين
        negative: الخدمة
      - text: يحتاج المبنى إلى ترميم
        negative: المبنى
  needed:
    about: So is what is needed, or was expected to be better.
    priority: 79
    polarity: negative
    match: (opinion=<need> <PREP>? | opinion=<expect+past> <that>? <kaana>?) aspect=<ASPECT> Better
    examples:
      - text: يحتاج إلى إدارة جديدة
        negative: إدارة
      - text: توقعت بوفيه أفضل
        negative: بوفيه
  verb-before-noun:
    about: A verb of opinion may govern the aspect through a verbal noun.
    priority: 47
    match: Verb <PREP>? <N-def-trigger-ASPECT> (<PREP> | Pron <PREP>)? <DEM> aspect=<ASPECT>
    examples:
      - text: ندمت على اختيار هذا الفندق
        negative: الفندق
  thanking:
    about: Thanks go to the aspect.
    priority: 54
    match: opinion=<trigger+positive-V-ASPECT> Modifier? <to> Determiner aspect=<ASPECT>
    not_preceded_by: <negator> Gap{0,2} | <ASPECT> | <trigger>
    examples:
      - text: كل الشكر لطاقم العمل
        positive: طاقم العمل
