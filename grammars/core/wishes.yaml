# Wishes and conditions: what is wished for is not so.

graphs:
  Better: <A+trigger-def-negative> | <A+elative> | <more> | <less> | <V+trigger-negative> | <available>

polarity_rules:
  wish:
    about: Wishing an aspect better blames it.
    priority: 80
    request: true
    match:
      - opinion=<wish> (<would> | <that> | <kaana> | <V> | Pron){0,3} aspect=<ASPECT> Rest <kaana>? Better
      - aspect=<ASPECT> opinion=<wish> (<would> | <that> | Pron){0,2} (<kaana> Better | <mend>)
    examples:
      - text: أتمنى لو كانت الغرفة أنظف
        negative: الغرفة
      - text: ياريت الأسعار تكون أقل
        negative: الأسعار
    counter_examples:
      - text: أتمنى أن أعود إلى الفندق الرائع
        tagged: الفندق
  request:
    about: Asking for an aspect to be mended or provided blames it.
    priority: 80
    request: true
    match:
      - opinion=<wish> Gap{0,3} (<mend> | <exist-V> | <kaana> (<exist> | <in> Pron?)) Modifier? <PREP>? aspect=<ASPECT>
      - opinion=(<_please> Pron? <mend>) Pron? <PREP>? aspect=<ASPECT>
    examples:
      - text: نتمنى إصلاح المصعد
        negative: المصعد
      - text: ليت كان هناك مسبح
        negative: مسبح
      - text: لو سمحتم حسنوا الخدمة
        negative: الخدمة
  counterfactual:
    about: '"Had the bed been soft…" says that it was not.'
    priority: 80
    request: true
    match: opinion=<would> (<kaana> | <that>)? aspect=<ASPECT> Rest <kaana>? Better
    examples:
      - text: لو كان السرير مريحا لنمت جيدا
        negative: السرير
  would-be-better:
    about: '"If you added Arabic, it would be better."'
    priority: 80
    request: true
    match: opinion=(<would> | <wish> | <_please>) <ANY-PUNC-contrast-ASPECT>{0,4} aspect=<ASPECT> Modifier{0,2} <kaana> <A+elative+positive>
    examples:
      - text: لو تضيفون خريطة يكون أفضل
        negative: خريطة
  within-wish:
    about: Praise inside a wish is not meant, but "you must try the pizza" is no complaint either.
    priority: 76
    vote: true
    request: true
    match: opinion=(<would> | <wish> | <_please>) <ANY-PUNC-contrast-ASPECT-and>{0,4} aspect=<ASPECT>
    examples:
      - text: أرجو سهولة الدفع
        negative: الدفع
  condition:
    about: '"If the battery is good…" and "I am looking for a quiet hotel" assert nothing.'
    priority: 80
    polarity: neutral
    match:
      - (<if> <_was>? | <that> <kaana+past>) aspect=<ASPECT> Link <A+positive>
      - <search+first> <PREP> aspect=<ASPECT-def> <A+trigger-elative>
    examples:
      - text: إذا كانت البطارية جيدة فسأشتريه
        neutral: البطارية
      - text: أبحث عن فندق هادئ
        neutral: فندق
