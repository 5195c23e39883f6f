# Span rules: they correct the tagger's aspects and add those that it missed.
# A proposed aspect is kept only where a polarity rule decides it.

graphs:
  Noun: <N-trigger-not_aspect-person-time-number-lacking-mend-exist-need-wish-filler-intensifier-softener-what-also-respect-manner-negator-contrast-except-acc>
  Head: <aspect_word-ASPECT> | Noun
  Genitive: <N+def-trigger-not_aspect-person-time-filler-intensifier-softener-wish-contrast>
  Said: Link <trigger-ASPECT> | Aside (<need> | <lacking>)

span_rules:
  switched-off:
    about: A word under `ignore` is never an aspect.
    priority: 100
    action: drop
    match: aspect=<ASPECT+ignored>
  person-name:
    about: The name of a person is not an aspect.
    priority: 90
    action: drop
    match: aspect=<ASPECT+person-aspect_word>
    examples:
      - text: أحمد رائع
        tagged: أحمد
        dropped: أحمد
  empty-word:
    about: Empty nouns and opinion words are not aspects.
    priority: 90
    action: drop
    match: aspect=(<ASPECT+not_aspect-phrase> | <ASPECT+trigger-N-aspect_word> | <ASPECT-N-A-V-aspect_word>)
    examples:
      - text: كل شيء رائع
        tagged: شيء
        dropped: شيء
  idafa-compound:
    about: A bare aspect noun takes in the definite noun after it.
    priority: 60
    match: aspect=(<ASPECT-def-trigger> <N+def-trigger-person-filler-intensifier>)
    followed_by: Said
    examples:
      - text: كان فطور الصباح جيدا
        tagged: فطور
        aspect: فطور الصباح
  long-idafa:
    about: A chain of three nouns is one aspect.
    priority: 60
    match: aspect=(<ASPECT-def-trigger> <N-def-trigger-not_aspect-proper-guessed> Genitive)
    not_followed_by: Word
    examples:
      - text: لا يوفر خدمة إيقاف السيارات
        tagged: خدمة
        aspect: خدمة إيقاف السيارات
  classifying-adjective:
    about: An adjective that only says which kind belongs to the aspect.
    priority: 60
    match: aspect=(<ASPECT+def> <A+def-trigger-not_aspect>)
    followed_by: Said
    examples:
      - text: المكيفات الهوائية لا تعمل
        tagged: المكيفات
        aspect: المكيفات الهوائية
  listed-aspect:
    about: A pack's aspect word is an aspect where something is said of it.
    priority: 20
    action: propose
    match: aspect=(<aspect_word-ASPECT> | <aspect_word-ASPECT-def-trigger> Genitive)
    examples:
      - text: الواي فاي بطيء
        aspect: الواي فاي
  noun-with-predicate:
    about: Any noun phrase with an opinion right after it is an aspect.
    priority: 20
    action: propose
    match: aspect=(Head | Head Genitive | Head <A+def-trigger-not_aspect>)
    followed_by: Pron? (<and> Head)? Said
    examples:
      - text: الدرابزين متهالك
        aspect: الدرابزين
    counter_examples:
      - text: قضينا وقتا ممتعا
  noun-after-opinion:
    about: So is a noun phrase right after a verb of opinion, a superlative or an exception.
    priority: 20
    action: propose
    match: aspect=Head
    preceded_by: (<V+trigger> Pron? <tail>? <bi>? <DEM>? | <A+elative+trigger> | <except>)
    examples:
      - text: أعجبتني الزخارف
        aspect: الزخارف
