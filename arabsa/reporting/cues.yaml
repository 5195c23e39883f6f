# The words by which a report files opinions, finds columns and reads dates. Lists are parted by spaces.

# A verdict in one of these topics is about the whole business, unless its aspect names a part.
whole_topics: GENERAL SOFTWARE HOTEL HOTEL#GENERAL HOTEL#QUALITY HOTEL#MISCELLANEOUS PRODUCT BOOK MOVIE ATTRACTION

# "The service is bad" is often a verdict on the business too, so any named problem in the review explains it.
sweeping_topics: SERVICE SERVICE#GENERAL QUALITY

# Names for the whole thing, alone or at the head of a phrase such as مطعم سمك (a fish restaurant). With or without ال.
whole_aspects: >
  تطبيق برنامج ابلكيشن ابليكيشن ابلكشن ابليكشن اب متجر منصة لعبة شركة مؤسسة تجربة زيارة إقامة رحلة
  مكان محل مطعم مقهى كافيه كوفي فندق منتجع عيادة مستشفى مركز صالون مول فرع منتج كتاب رواية فيلم
  سلعة ماركة بنك صيدلية جيم نادي منتزه حديقة متحف سوق تجربتي تطبيقكم برنامجكم شركتكم

# Aspects that, alone, add nothing to their topic. With or without ال.
vague_aspects: >
  شيء شي حاجة موضوع وضع مستوى مشكلة حل فكرة موقع
  خدمة خدمات خدمتكم تعامل معاملة سعر أسعار أكل طعام جودة توصيل نظافة

# Negators that may stand a few words before an opinion's words. They match with or without و or ف.
negators: لا لم لن ما ليس ليست ليسوا لست غير بلا بدون دون عدم مش مو مب ماشي ماش مهو ماهو ماهي مهوش مكنش مكانش مفيش مافي ماكو

# The usual headers of stars and of dates, the surest first. Case, spaces and underscores make no difference.
star_headers: >
  star_rating review_rating review_stars user_rating rating stars star rate review_score score
  عدد_النجوم النجوم نجوم التقييم تقييم درجة_التقييم
date_headers: >
  review_date published_at_date published_at date created_at posted_at submitted_at review_datetime_utc review_time
  datetime timestamp at created published publish_at time month
  تاريخ_المراجعة تاريخ_التقييم تاريخ_التعليق تاريخ_النشر التاريخ تاريخ الوقت الشهر

# What dateparser does not know, and the words that it does know for the same. Both are in folded spelling.
date_words:
  منذ: قبل
  واحد: "1"
  واحده: "1"
  ثلاث: "3"
  ثلاثه: "3"
  اربع: "4"
  اربعه: "4"
  خمس: "5"
  خمسه: "5"
  ست: "6"
  سته: "6"
  كانون الثاني: january
  جانفي: january
  شباط: february
  فيفري: february
  اذار: march
  نيسان: april
  افريل: april
  ايار: may
  ماي: may
  حزيران: june
  جوان: june
  تموز: july
  جويليه: july
  يوليوز: july
  اب: august
  اوت: august
  غشت: august
  ايلول: september
  شتنبر: september
  تشرين الاول: october
  تشرين الثاني: november
  نونبر: november
  كانون الاول: december
  دجنبر: december
