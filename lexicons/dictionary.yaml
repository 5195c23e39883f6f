# Words that the morphology would misread in a review.

dictionary:
  - pos: PART
    word: مفيش، مهوش، ماهوش، ماهيش، مهيش، مانيش، مكنش، مكانش، ماش، حبذا، ياحبذا، سيما، لاسيما، ولاكن، ملهوش، معندوش
  - pos: ADV
    word: بنوب، بالمرة، موت، هلبا، باللزاف، ياسر، جدآ، أوى، اوووى، للأسف، للاسف
  - pos: A
    word: كويس، ودود، خدام، بايخ، تمام، زين، حلو، نضيف، وحش، معقول، مقبول، متوسط، محترم، مميز، عادي، رايع، سيء، سئ
  - pos: A+elative
    word: اكتر، اسوء
  - pos: N
    word: خامة، خدمة، عمال، مبلغ، جو، أكل
  - pos: DET
    word: ذو، ذات، واحد
  - split: ل+كم
    lemma: كم
    pos: PRON+clitic+second
  - pos: DET
    word: ال
