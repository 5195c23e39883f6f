# A noun that only says where is not judged: in العمال في المطعم غير محترمين, only the workers are.

span_rules:
  place-of-aspect:
    about: The predicate belongs to the subject, not to the place between them.
    priority: 81
    action: drop
    match: aspect=(<ASPECT+def> | <ASPECT+poss> | <N+def> | <N+poss> Pron)
    preceded_by: (<ASPECT+def> | <aspect_word+def>) Modifier? <REL>? <_at> <DEM>?
    followed_by: <A+def-trigger>? Link <trigger-EMOJI-def-ASPECT-first>
    examples:
      - text: العمال في المطعم غير محترمين
        tagged: [العمال, المطعم]
        dropped: المطعم
  place-that-disagrees:
    about: An adjective of another gender or number cannot belong to the place before it.
    priority: 80
    action: drop
    match: <_at> <DEM>? aspect=<ASPECT+def> Link opinion=<A+trigger-def-ASPECT>
    disagree: gender number
    examples:
      - text: اللي يشتغلون في المطعم محترمين
        tagged: المطعم
        dropped: المطعم
  field-of-superlative:
    about: In "the best hotel on the coast", the coast is only where the rivals are.
    priority: 80
    action: drop
    match: aspect=<ASPECT+def>
    preceded_by: <A+elative+trigger-def> <ASPECT-def> <_at> <DEM>?
    not_followed_by: <ANY-PUNC-CONJ-contrast>
    examples:
      - text: أجمل مقهى على الكورنيش
        tagged: [مقهى, الكورنيش]
        dropped: الكورنيش
