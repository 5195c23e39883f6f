# Kaana and her sisters, before or after their subject. "Kaana, aspect, adjective" needs no rule of its own.

polarity_rules:
  kaana:
    about: The predicate of kaana judges its subject.
    priority: 60
    match: aspect=<ASPECT> Aside <kaana> Adverb{0,2} Quality
    examples:
      - text: الفطور كان جيدا في هذا الفندق
        positive: الفطور
      - text: الأثاث ما زال متهالكا
        negative: الأثاث
  negated-kaana:
    about: Negating kaana negates its predicate.
    priority: 65
    match:
      - NotBe Determiner aspect=<ASPECT> Rest Adverb{0,2} (<bi>? Quality | opinion=<V+trigger>)
      - aspect=<ASPECT> Aside Not <kaana> <tail>? Adverb{0,2} <bi>? Quality
    not_preceded_by: <A+elative>
    examples:
      - text: لم يكن الفطور جيدا في هذا الفندق
        negative: الفطور
      - text: الفطور لم يكن جيدا
        negative: الفطور
      - text: لم تكن الأسعار مرتفعة
        positive: الأسعار
      - text: السرير ماكانش مريح
        negative: السرير
  never-came:
    about: A thing that did not arrive is blamed, and an indefinite noun after the verb begins another clause.
    priority: 66
    vote: true
    polarity: positive
    match: Not opinion=<_arrive> Pron? <tail>? aspect=<ASPECT-def>
    examples:
      - text: انتظرت وما وصل تطبيق فاشل
        negative: تطبيق
