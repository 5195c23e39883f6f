# The pieces that the other files build on.

graphs:
  Pron: <PRON+clitic>
  Adverb: <intensifier> | <softener> | <filler>
  Aside: (Adverb | <DET> Pron | <DET+nominal>){0,2}
  Not: negation=<negator>
  NotBe: negation=<negator> <kaana> <tail>? | negation=<so_not-def> <kaana+present> | negation=<laysa>
  Be: <kaana> | <PRON-clitic> | <so> (<PRON-clitic> | <filler>? <kaana>)? | <colon>
  # What may stand between a subject and its predicate, negation included.
  Link: Aside ((Be | Not <kaana> <tail>?) Adverb{0,2})? (Not <PRON-clitic>? Adverb? <bi>?)?
  Quality:
    - opinion=(<A+trigger-ASPECT> | <trigger-V-EMOJI-ASPECT-def>)
    - (<degree> | <more> | negation=<less>) opinion=<N+trigger>
  Predicate: Link Quality
  # A verb of opinion with its negation: لم يعجبني, ماعجبنيش.
  Verb: (Not <kaana>?)? opinion=<V+trigger-ASPECT> Pron? <tail>?
  Determiner: (<DEM> | <DET>){0,2}
  Modifier: <N-trigger-ASPECT-lacking-need-negator-title-so_not> | <A-trigger-ASPECT-lacking-need-negator-available> | <DEM> | <NUM>
  Place: (<PREP-except> | <REL>? <_at>) (Pron | Determiner (<N+def-trigger> | <ASPECT+def> | <proper> | <N-trigger> (Pron | <def-trigger> | <proper> | <guessed>)) Modifier?)
  # The rest of a noun phrase: الطعام "في هذا الفندق".
  Rest: Modifier{0,2} Place{0,2}
  # A token that neither ends a clause nor bears on polarity.
  Gap: <ANY-PUNC-ASPECT-trigger-negator-lacking-contrast-except-wish-need-title-line>
  Word: <ANY-PUNC-CONJ-contrast>
  # A negator shortly before, which the rule has not accounted for.
  _Negated: <negator> <ANY-PUNC-CONJ-contrast-except-trigger>{0,3}
  # A predicate of the aspect's own. Reviews run on without commas, so the opinion before it was of something else.
  _OwnPredicate: (<PREP> Pron)? Link <A+trigger-def>
