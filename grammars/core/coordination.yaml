# Aspects joined by و share an opinion.

graphs:
  And: <comma>? <and> | <comma>
  Member: <ASPECT> | <N-trigger> Pron?
  More: And <PREP+clitic>? Member Modifier?

polarity_rules:
  shared-predicate:
    about: One predicate after a list judges each member.
    priority: 50
    match: aspect=<ASPECT> (<N+def-trigger-ASPECT> | <A+def-trigger-ASPECT> | <DEM>)? (<comma> Member){0,3} (<and> Member Modifier?){1,4} Place? (Predicate | Aside Verb)
    examples:
      - text: الغرفة والحمام نظيفان
        positive: الغرفة
      - text: المصعد والمكيف لا يعملان
        negative: المصعد
  shared-negated-kaana:
    about: A negated kaana reaches over the whole list.
    priority: 65
    match: NotBe aspect=<ASPECT> (<and> <negator>? aspect=<ASPECT>){1,3} Adverb? Quality
    examples:
      - text: لم تكن الغرفة والحمام نظيفين
        negative: [الغرفة, الحمام]
  shared-verb:
    about: One verb or noun of opinion before a list judges each member.
    priority: 50
    match: (Verb | Not? opinion=<N+trigger>) (<PREP> Pron)? Adverb? <PREP>? Determiner Member More{0,3} And <negator>? <PREP+clitic>? aspect=<ASPECT>
    not_followed_by: <V> | <negator> | <A>
    examples:
      - text: أحببت الموقع والإطلالة والمسبح
        positive: [الإطلالة, المسبح]
      - text: لم يعجبني الأكل ولا الخدمة
        negative: الخدمة
  shared-absence:
    about: One "there is no" covers a list.
    priority: 50
    polarity: positive
    match: NotThere Member More{0,2} <and> <negator>? aspect=<ASPECT-def-negative>
    examples:
      - text: لا يوجد مصعد أو موقف
        negative: موقف
  likewise:
    about: '"…and so is the restaurant" repeats the opinion.'
    priority: 49
    match:
      - (Not <kaana>?)? opinion=<trigger-EMOJI> Gap{0,2} And? <also> <PREP>? aspect=<ASPECT> (<and> aspect=<ASPECT>){0,2}
      - (Not <kaana>?)? opinion=<trigger-EMOJI> Adverb{0,2} And aspect=<ASPECT> <also>
    not_followed_by: <V> | <negator> | <A>
    examples:
      - text: الاستقبال ممتاز وكذلك المطعم
        positive: المطعم
      - text: الغرفة غير نظيفة والحمام أيضا
        negative: الحمام
