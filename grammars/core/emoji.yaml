# An emoji judges the aspect before it, and is never negated.

polarity_rules:
  emoji:
    about: The nearest emoji decides where no word does.
    priority: 30
    match: aspect=<ASPECT> (Gap | <colon>){0,3} opinion=<EMOJI+trigger>
    examples:
      - text: الحمام 🤮
        negative: الحمام
      - text: الفطور اليوم😍
        positive: الفطور
  emoji-before:
    about: An emoji may also open the clause.
    priority: 29
    match: opinion=<EMOJI+trigger> aspect=<ASPECT>
    not_preceded_by: Word
    examples:
      - text: 👎 الخدمة
        negative: الخدمة
