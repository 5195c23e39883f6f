# Span rules: they correct the tagger's aspects and add those that it missed.
# A proposed aspect is kept only where a polarity rule decides it. A token is `likely` where the tagger half believes
# in it, and anywhere in a text of one short sentence.

graphs:
  Noun: <aspect_word+likely-def-trigger-ASPECT> | <N+likely-def-ASPECT-trigger-not_aspect-person-time-number-proper-guessed-lacking-mend-exist-need-wish-filler-intensifier-softener-what-also-respect-manner-negator-contrast-except-acc>
  Subject: <aspect_word+likely+def-ASPECT> | <aspect_word+likely+poss-ASPECT> | <aspect_word+likely+latin-ASPECT> | <N+likely+def-ASPECT-trigger-not_aspect-person-time-number-proper-wish-filler-intensifier-softener-contrast>
  Governor: <PREP> | <N-def-trigger-measure-kaana-filler-intensifier-softener-respect-what> | <V-kaana-trigger-believe-deny> | <DET+nominal>
  Genitive: <N+def-ASPECT-line-trigger-not_aspect-person-time-filler-intensifier-softener-wish-contrast>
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
    match: aspect=(<ASPECT+not_aspect-phrase-_rarely_aspect> | <ASPECT+title-phrase-aspect_word-_rarely_aspect> | <ASPECT+kaana> | <ASPECT+also> | <ASPECT+filler> | <ASPECT+softener> | <ASPECT+trigger-N-aspect_word> | <ASPECT-N-A-V-DET-aspect_word>)
    examples:
      - text: كل شيء رائع
        tagged: شيء
        dropped: شيء
  scene:
    about: In "the internet is slow in the rooms", the rooms are only where it happens.
    priority: 80
    action: drop
    match: aspect=<ASPECT+venue+def> | aspect=<ASPECT+indoors+def>
    preceded_by: <ASPECT> Modifier? Link <trigger-V> Adverb? <in> Determiner
    not_followed_by: <ANY-PUNC-CONJ-contrast>
    examples:
      - text: الإنترنت بطيء جدا في الغرف
        tagged: [الإنترنت, الغرف]
        dropped: الغرف
  whole-of-the-best:
    about: In "the best thing in the hotel is its pool", only the pool is judged.
    priority: 80
    action: drop
    match: aspect=<ASPECT+def>
    preceded_by: <A+elative+trigger> (<ma> | <not_aspect>) <in> <DEM>?
    examples:
      - text: أفضل ما في المطعم ديكوراته
        tagged: المطعم
        dropped: المطعم
  idafa-compound:
    about: A bare aspect noun takes in the definite noun after it.
    priority: 60
    match: aspect=(<ASPECT-def-trigger> <N+def-line-trigger-person-filler-intensifier>)
    followed_by: Said
    examples:
      - text: كان فطور الصباح جيدا
        tagged: فطور
        aspect: فطور الصباح
  measured-aspect:
    about: '"The level of service" is one aspect, and a low level blames it.'
    priority: 60
    match: aspect=((<aspect_word+quality-def-trigger-ASPECT> | <aspect_word+price-def-ASPECT>) <ASPECT+def>)
    followed_by: Link <A+tied>
    examples:
      - text: مستوى الخدمة منخفض
        tagged: الخدمة
        aspect: مستوى الخدمة
  long-idafa:
    about: A chain of three nouns is one aspect.
    priority: 60
    match: aspect=(<ASPECT-def-trigger> <N-def-trigger-not_aspect-proper-guessed> <N+def-line-trigger-not_aspect-person-time>)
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
  listed-compound:
    about: A listed word that the tagger missed takes in the rest of its construct too.
    priority: 25
    action: propose
    match: aspect=(<aspect_word+likely-def-poss-trigger-ASPECT> <N+def-trigger-person-filler-intensifier-ASPECT>)
    not_preceded_by: <N-def-trigger-kaana> | <PREP>
    followed_by: Said
    examples:
      - text: كانت خدمة الخميس رائعة
        aspect: خدمة الخميس
  listed-long-idafa:
    about: So does one that heads a chain of three nouns.
    priority: 25
    action: propose
    match: aspect=(<aspect_word+likely-def-poss-trigger-ASPECT> <N-def-trigger-not_aspect-proper-guessed-ASPECT> <N+def-trigger-not_aspect-person-time-ASPECT>)
    not_followed_by: Word
    examples:
      - text: لا توجد خدمة نقل الحقائب
        aspect: خدمة نقل الحقائب
  own-aspect:
    about: An aspect word of the user's own pack counts wherever something is said of it.
    priority: 30
    action: propose
    match: aspect=<own+aspect_word-ASPECT>
  subject:
    about: The subject of a predicate of opinion is an aspect, whether or not the tagger knows the word.
    priority: 20
    action: propose
    match: aspect=(Subject | Noun Genitive | Subject <A+def-trigger-not_aspect>)
    not_preceded_by: Governor | Governor <DEM>
    followed_by: Pron? <DEM>? Link <trigger-ASPECT-def-EMOJI> | Pron? Aside (<need> | <lacking+V> | <EMOJI+trigger>)
    examples:
      - text: الدرابزين متهالك
        aspect: الدرابزين
    counter_examples:
      - text: قضينا وقتا ممتعا في المدينة القديمة
  object:
    about: What the writer liked or disliked is an aspect.
    priority: 20
    action: propose
    match: aspect=(Subject | Noun Genitive)
    preceded_by: <V+trigger> <PRON+clitic+first> <tail>? (<except> | <ghayr> | <DEM>)?
    examples:
      - text: أعجبتني الزخارف
        aspect: الزخارف
  headline:
    about: A clause may be just a listed word and its adjective.
    priority: 20
    action: propose
    match: aspect=<aspect_word+likely-def-ASPECT>
    not_preceded_by: <ANY-PUNC-CONJ-contrast>
    followed_by: Adverb? <negator>? <A+trigger-def>
    examples:
      - text: مصاعد بطيئة
        aspect: مصاعد
  judged-word:
    about: A listed word is an aspect after a verb of opinion, an exception, a wish or "there is no".
    priority: 20
    action: propose
    match: aspect=<aspect_word+likely-ASPECT-poss>
    preceded_by: <V+trigger> <tail>? (<to>? Pron | <PREP>)? <DEM>? | <lacking+V> | <except> | <negator> <exist> | <absent> | <wish> Gap{0,2}
    examples:
      - text: لا أنصح بهذا المستشفى
        aspect: المستشفى
  nuisance-word:
    about: A listed nuisance is an aspect, unless it is said of another.
    priority: 20
    action: propose
    match: aspect=<aspect_word+likely+negative-ASPECT>
    not_preceded_by: <ASPECT> Link
    examples:
      - text: في الليل إزعاج
        aspect: إزعاج
  likely-noun:
    about: So is any noun that the tagger half believes in, if an adjective of opinion follows.
    priority: 10
    action: propose
    match: aspect=<N+likely-ASPECT-trigger-not_aspect-person-time-number-kaana-filler-intensifier-softener-proper-poss>
    not_preceded_by: <PREP> <DEM>?
    followed_by: Pron? Link <A+trigger>
    examples:
      - text: جربنا الحصى الناعم
        aspect: الحصى
  likely-word:
    about: A listed word that the tagger half believes in counts wherever something is said of it.
    priority: 10
    action: propose
    match: aspect=<aspect_word+likely-ASPECT>
    not_preceded_by: <ASPECT-def-poss-kaana-V>
    examples:
      - text: كل الشكر للموظفين
        aspect: موظفين
