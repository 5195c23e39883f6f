# A real question asserts nothing. "Why is it slow?" and "Can it be this dirty?" do.

polarity_rules:
  question:
    about: An aspect that is asked about is neutral.
    priority: 90
    polarity: neutral
    match: <question-clitic-how-_when> <ANY-PUNC-contrast-DEM-trigger>{0,3} <DEM>? aspect=(<ASPECT> | <implicit>)
    not_preceded_by: <ANY-PUNC-CONJ-contrast-V>
    not_followed_by: <ANY-question_mark>{0,8} <stop-question_mark> | <ANY-question_mark>{7,7}
    examples:
      - text: هل الفندق نظيف؟
        neutral: الفندق
    counter_examples:
      - text: لماذا الخدمة بطيئة؟
        tagged: الخدمة
  bare-question:
    about: Praise that ends in a question mark is a question.
    priority: 90
    polarity: neutral
    match: aspect=<ASPECT> <A+positive> (<CONJ>? <negator>{1,2})? <question_mark>
    not_preceded_by: Word
    examples:
      - text: المسبح نظيف؟
        neutral: المسبح
  rhetorical-question:
    about: '"Is it reasonable that…" is a complaint.'
    priority: 91
    polarity: negative
    match:
      - opinion=<rhetorical> <ANY-PUNC>{0,4} aspect=<ASPECT>
      - opinion=<where> aspect=<ASPECT+positive>
    examples:
      - text: هل يعقل أن يكون الحمام بهذه القذارة؟
        negative: الحمام
