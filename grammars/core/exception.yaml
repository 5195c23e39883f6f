# إلا, ما عدا and their kin: the exception takes the opposite of what was said of the rest.

polarity_rules:
  all-but:
    about: '"All was lovely but the breakfast", and "I liked nothing but the view".'
    priority: 70
    match:
      - (Not (<kaana> | <exist>)? <tail>? <not_aspect>?)? opinion=<trigger-EMOJI> (Gap | <ASPECT>){0,4} <comma>? negation=<except> <PREP>? aspect=<ASPECT>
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
  but-for:
    about: The exception may come first, and "but for the noise" blames it.
    priority: 70
    polarity: negative
    match:
      - opinion=<but_for> aspect=<ASPECT-positive>
      - opinion=<except> aspect=<ASPECT> <comma>? (<so> | <kaana> | <that> | <DET> | Pron | <not_aspect>){1,5} <positive>
    examples:
      - text: لولا الضجيج لكان كل شيء مثاليا
        negative: الضجيج
      - text: فيما عدا الإنترنت كان كل شيء مثاليا
        negative: الإنترنت
