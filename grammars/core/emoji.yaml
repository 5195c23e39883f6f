# An emoji judges the aspect before it, and is never negated.

polarity_rules:
  emoji:
    about: The nearest emoji decides where no word does.
    priority: 30
    match:
      - aspect=<ASPECT> (Gap | <colon>){0,3} opinion=<EMOJI+trigger>
      - opinion=<EMOJI+trigger> aspect=<ASPECT>
    examples:
      - text: الحمام 🤮
        negative: الحمام
      - text: الفطور اليوم😍
        positive: الفطور
