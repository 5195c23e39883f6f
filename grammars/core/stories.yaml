# Virtues and plain facts told as a story. Most stories are the network's to read; these few have a fixed shape.

graphs:
  _Story: <ANY-PUNC-negator-contrast-except-wish-would-if>

polarity_rules:
  unharmed:
    about: '"The phone fell and was not scratched."'
    priority: 49
    polarity: negative
    match: aspect=<ASPECT+def> _Story{0,6} (<and> | <contrast>) Not opinion=<_harm-def> <tail>?
    preceded_by: <V> Pron? <PREP>?
    not_followed_by: <N> | <ASPECT> | <except>
    examples:
      - text: سقطت النظارة مرارا ولم تنكسر
        positive: النظارة
  rid-of:
    about: What takes a fault away is praised.
    priority: 59
    polarity: positive
    match: aspect=<ASPECT> Aside Not? opinion=(<_remove-def> Pron? (<PREP> Pron?)? <DET>? (<_ailment> | <N+negative+def> | <N+negative+poss> | <N+negative> <N+def>))
    not_preceded_by: <ANY-PUNC-CONJ-contrast-DEM-filler>
    examples:
      - text: الغسول أزال الحبوب
        positive: الغسول
      - text: الدعم ما حل المشكلة
        negative: الدعم
  lasted:
    about: A battery that lasts for days is praised.
    priority: 59
    polarity: positive
    match: aspect=<ASPECT+_charged> Aside opinion=(<_last+V> _Story{0,3} (<_day+plural> | <_day+dual> | <_week>))
    not_followed_by: <only> | <and>? (<_then> | <V+negative>)
    examples:
      - text: البطارية تقعد معي يومين
        positive: البطارية
  free-of-charge:
    about: Whoever did something for nothing is praised.
    priority: 47
    match:
      - <V+past-kaana> Pron aspect=<ASPECT+def> _Story{0,4} opinion=<_free>
      - aspect=<ASPECT+def> <V+past-kaana> _Story{1,4} opinion=<_free>
    not_preceded_by: <ANY-PUNC-CONJ-contrast>
    examples:
      - text: الورشة غيرت لي الزيت دون مقابل
        positive: الورشة
  untried:
    about: '"I have not tried the pool" is no complaint.'
    priority: 66
    polarity: neutral
    match: opinion=(<_did_not> <_try+V>) <tail>? aspect=<ASPECT+def>
    not_followed_by: Gap{0,2} (<trigger> | <except>)
    examples:
      - text: لم نستخدم المسبح
        neutral: المسبح
  given-name:
    about: In "my sister Jamila", the adjective is a name.
    priority: 85
    polarity: neutral
    match: <title> Pron? opinion=<_name-def>
    not_followed_by: <bi> | <intensifier> | <and> <trigger>
    examples:
      - text: حجزت مع أخي سعيد
        neutral: سعيد
