# إلا, ما عدا and their kin: the exception takes the opposite of what was said of the rest.

polarity_rules:
  all-but:
    about: '"All was lovely but the breakfast", and "I liked nothing but the view".'
    priority: 70
    match:
      - (Not <kaana>? <tail>?)? opinion=<trigger-EMOJI> (Gap | <ASPECT>){0,4} <comma>? negation=<except> <PREP>? aspect=<ASPECT>
      - Not opinion=<trigger-EMOJI> Gap{0,3} negation=<ghayr> <PREP>? aspect=<ASPECT>
    not_followed_by: Predicate | Aside Verb
    examples:
      - text: كل شيء رائع ما عدا الإفطار
        negative: الإفطار
      - text: لم يعجبني إلا الموقع
        positive: الموقع
      - text: لا يعيبه سوى المصعد
        negative: المصعد
      - text: ما أحببت غير الحديقة
        positive: الحديقة
