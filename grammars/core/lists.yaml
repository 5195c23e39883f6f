# Lists of pros and cons.

polarity_rules:
  under-heading:
    about: A bare aspect in a list takes the polarity of the heading.
    priority: 45
    across_lines: true
    match: opinion=<_heading+trigger> Pron? <colon> (<comma>? <and>? <ASPECT>){0,5} <comma>? <and>? aspect=<ASPECT>
    not_followed_by: <ANY-PUNC-CONJ-line>
    examples:
      - text: "السلبيات:\n- المواقف\n- السعر"
        negative: [المواقف, السعر]
  empty-list:
    about: '"Cons: none" is praise.'
    priority: 66
    match: opinion=(<_heading+trigger> Pron? (<colon> | <question_mark>) <and>? negation=<negator> (<exist> | <in> <tail>? | <not_aspect>)?)
    not_followed_by: <ANY-PUNC>
    category: GENERAL
    examples:
      - text: "السلبيات: لا يوجد"
        positive: السلبيات
  no-remarks:
    about: So is "Remarks, complaints or problems? None."
    priority: 65
    polarity: negative
    match: opinion=((<_grievance> | <N+negative>) (<colon> | <question_mark>) <and>? negation=<negator> (<exist> | <in> <tail>? | <not_aspect>)?)
    not_followed_by: <ANY-PUNC>
    examples:
      - text: "ملاحظات: لا يوجد"
        positive: ملاحظات
