# What attaches to a stem. Rebuilding the shipped models compiles this file and learns how likely each affix is.
#
# A word is: conjunction + particle + stem + ending + enclitic. `kinds` are the stems that an affix joins:
#   N noun, A adjective, NAME proper name, PV past verb, IV present verb,
#   P preposition, C particle that takes a pronoun, F other function word.
# `clitics` lists the tokens that an affix gives, as lemma and tags; a "+" in a form ends each of them.
# What follows the last "+" stays with the stem, which takes `tags`. `bars` names flags of the end of the word.

conjunctions:
  - clitics:
      - CONJ و
    forms: و+
  - clitics:
      - CONJ ف
    forms: ف+

particles:
  - kinds: N A NAME PV P C F
    bars: sh
  - kinds: PV P
    bars: no_sh
  - kinds: N A NAME
    tags: def
    bars: pronoun acc
    forms: ال
  - kinds: N A NAME F C
    clitics:
      - PREP ب
    bars: acc
    forms: ب+
  - kinds: N A NAME F C
    clitics:
      - PREP ل
    bars: acc
    forms: ل+
  - kinds: N A NAME C
    clitics:
      - PREP ك
    bars: acc
    forms: ك+
  - kinds: N A NAME
    clitics:
      - PREP ب
    tags: def
    bars: pronoun acc
    forms: ب+ال ب+ل
  - kinds: N A NAME
    clitics:
      - PREP ل
    tags: def
    bars: pronoun acc
    forms: لل+ ل+ال
  - kinds: N A NAME
    clitics:
      - PREP ك
    tags: def
    bars: pronoun acc
    forms: ك+ال
  - kinds: N NAME
    clitics:
      - PREP على
    tags: def
    bars: pronoun acc
    forms: ع+ال
  - kinds: N
    clitics:
      - PREP في
    tags: def
    bars: pronoun acc
    forms: في+ال
  - kinds: N
    clitics:
      - DEM هذا
    tags: def
    bars: pronoun acc
    forms: ه+ال
  # Negators that writers join to the next word.
  - kinds: A
    clitics:
      - PART غير
    forms: غير+
  - kinds: A
    clitics:
      - PART مش
    forms: مش+ مو+
  - kinds: PV P
    clitics:
      - PART ما
    forms: ما+
  - kinds: PV P
    clitics:
      - PART ما
    bars: no_sh
    forms: م+
  # Present verbs: person, after the dialects' progressive and future marks.
  - kinds: IV
    forms: ي ت بي بت كي كت سي ست حي حت هي هت
  - kinds: IV
    tags: first
    bars: agreement
    forms: ا ن با بن سا سن حن هن
  - kinds: IV
    clitics:
      - PREP ل
    forms: ل+ي ل+ت ل+ن ل+ا
  - kinds: IV
    clitics:
      - PART ما
    forms: ما+ي ما+ت ما+بي ما+بت ما+كي ما+كت ما+ا ما+ن
  - kinds: IV
    clitics:
      - PART ما
    bars: no_sh
    forms: م+ي م+ت م+بي م+بت م+ن م+ب ما+ب ما+ م+
  - kinds: IV
    clitics:
      - PART لا
    forms: لا+ي لا+ت لا+ن لا+ا
  - kinds: IV
    clitics:
      - PART لم
    forms: لم+ي لم+ت

# `cell` is the place in a paradigm, which a stem has or lacks. `alone` is the spelling at the end of a word and
# `joined` the one before an enclitic; "-" is no letters. The first `alone` spelling is the standard one.
endings:
  - {cell: MS, kinds: N A NAME, alone: "-", joined: "-"}
  - cell: MS
    kinds: N A
    tags: acc
    flags: acc
    alone: ا
  - cell: FS
    kinds: N A NAME
    tags: fem
    alone: ة ه
    joined: ت
  - cell: MD
    kinds: N A
    tags: dual
    alone: ان ين
  - cell: FD
    kinds: N A
    tags: fem dual
    alone: تان تين
  - cell: MP
    kinds: N A
    tags: plural
    alone: ون ين ي و وا
    joined: ي و ين
  - cell: FP
    kinds: N A
    tags: fem plural
    alone: ات
    joined: ات
  - {cell: bare, kinds: PV IV P C F, alone: "-", joined: "-"}
  - cell: vowel
    kinds: PV
    alone: ت وا و ا
    joined: ت و
  - cell: consonant
    kinds: PV
    alone: ت نا تم تو
    joined: ت نا تو
  - cell: doubled
    kinds: PV
    alone: يت ينا
    joined: يت ينا
  - cell: nun
    kinds: PV
    alone: ا
    joined: ا
  - cell: vowel
    kinds: IV
    flags: agreement
    alone: ون وا و ان ين ي
    joined: ون و

enclitics:
  - kinds: N A PV IV P C
    clitics:
      - PRON ه
    flags: pronoun
    forms: ه ة
  - kinds: N P
    clitics:
      - PRON ه
    flags: pronoun
    forms: و
  - kinds: N A PV IV P C
    clitics:
      - PRON ها
    flags: pronoun
    forms: ها
  - kinds: N A PV IV P C
    clitics:
      - PRON هم
    flags: pronoun
    forms: هم هما هن
  - kinds: N A PV IV P C
    clitics:
      - PRON+second ك
    flags: pronoun
    forms: ك كم
  - kinds: N A PV IV P C
    clitics:
      - PRON+first نا
    flags: pronoun
    forms: نا
  - kinds: N P C
    clitics:
      - PRON+first ي
    flags: pronoun
    forms: ي
  - kinds: PV IV C
    clitics:
      - PRON+first ي
    flags: pronoun
    forms: ني
  # The dialects' second half of a negation.
  - kinds: PV IV P
    clitics:
      - PART ش
    flags: sh
    forms: ش
  - kinds: PV IV P
    clitics:
      - PRON+first ي
      - PART ش
    flags: sh
    forms: ني+ش ي+ش نا+ش
  - kinds: PV IV P
    clitics:
      - PRON ه
      - PART ش
    flags: sh
    forms: هو+ش و+ش ها+ش هم+ش ه+ش
