# The keys and {fields} of en.yaml. A count mostly follows a colon, so that no noun has to agree with it.
direction: rtl
months: يناير فبراير مارس أبريل مايو يونيو يوليو أغسطس سبتمبر أكتوبر نوفمبر ديسمبر
comma: "، "

title: ماذا يقول العملاء
title_of: "ماذا يقول العملاء: {file}"
nothing: لم يُعثر على آراء. تأكد من أن العمود يحوي مراجعات عربية.

# The heading
arabic_reviews: المراجعات العربية
with_complaint: فيها شكوى
mean_stars: متوسط النجوم
all_rows: "الصفوف المقروءة: {count}."
apart: "خارج كل النسب: {outcomes}."
with no Arabic: "{count} بغير العربية"
empty: "{count} بلا نص"
refused: "{count} تعذّرت قراءتها"
only: يقتصر التقرير على {filters}.
stars_from: النجوم من عمود «{column}».
dates_from: التواريخ من عمود «{column}».
unrated: "بلا نجوم مقروءة: {count}."
own_labels: الآراء من تصنيفات الملف نفسه.
few_reviews: المراجعات قليلة، فالترتيب والنسب للاستئناس فقط.

# The four questions
fix: ما الذي نصلحه أولًا؟
cost: كم يكلّفنا؟
trend: هل نتحسّن؟
groups: من الأفضل؟
fix_answer: "{name}: {share} من المراجعات."
fix_next: ثم {names}.
named_share: "{name} ({share})"
no_problems: لا تذكر أي مراجعة مشكلة محددة.
cost_answer: "{name}: {stars} نجمة أقل في كل مراجعة تشكو ذلك ({interval})."
cost_total: "الأشد أثرًا في المتوسط العام: {name}، بمقدار {stars} نجمة."
cost_none: لا تظهر بعدُ لأي مشكلة كلفة تتجاوز الصدفة.
cost_few: المراجعات ذات النجوم لا تكفي للتقدير.
no_stars: لم يُعثر على نجوم.
better: نعم. انخفضت نسبة الشكاوى من {before} إلى {after} منذ {since}.
worse: لا. ارتفعت نسبة الشكاوى من {before} إلى {after} منذ {since}.
steady: لم تتغير الشكاوى إجمالًا بما يتجاوز الصدفة.
rose: "{name}: ارتفاع من {before} إلى {after} منذ {since}."
fell: "{name}: انخفاض من {before} إلى {after} منذ {since}."
no_change: لم تزد أي مشكلة ولم تنقص بما يتجاوز الصدفة.
unclear: غير واضح.
mix: "{change} وقد لا يعكس ذلك إلا تغيّر توزيع المراجعات على {column}."
no_trend: التواريخ قليلة أو متقاربة، فلا يظهر اتجاه.
no_dates: لم يُعثر على تواريخ.
date_doubt: "لا يتبيّن أيّهما الأول في {example}: اليوم أم الشهر. لعرض الاتجاه أضف \u200e--date-order dmy\u200e أو mdy أو ymd."
leads: "في المقدمة: {name}، {figures}."
trails: "في المؤخرة: {name}، {figures}."
highest: "الأعلى: {name}، {figures}."
lowest: "الأدنى: {name}، {figures}."
group_stars: النجوم {stars} والشكاوى {share}
group_share: الشكاوى {share}
gap_chance: لا تتقدم أي مجموعة بما يتجاوز الصدفة.
group_problem: "{name} لدى {group}: {share} مقابل {rest} لدى البقية."
groups_small: أحجام المجموعات لا تكفي لترتيبها.
under: "حسب {column}: {answer}"
one_group: لا توجد إلا مجموعة واحدة.

# Problems, requests and praise
problems: المشكلات
problem: المشكلة
share: نسبة المراجعات
reviews: المراجعات
star_cost: النجوم المفقودة
interval: "{low}\u00a0إلى\u00a0{high}"
any_complaint: أي شكوى
unspecified: "{topic} عمومًا"
more_problems: مشكلات أخرى
more: المزيد
open_hint: افتح أي صف لقراءة المزيد من مراجعاته.
bare_complaints: "ذمّ عام بلا سبب: {count} ({share})."
bare_praise: "مدح عام فقط: {count} ({share})."
association: >-
  النجوم المفقودة هي الفرق بين مراجعات فيها المشكلة وأخرى تخلو منها، مع تثبيت المشكلات الأخرى، بفترة ثقة 95%.
  وهي ارتباط لا سبب مُثبَت.
requests: ما يطلبه العملاء
praise: ما يمدحونه

# The trend
week: الأسبوع
month: الشهر
year: السنة
week_of: أسبوع {day}
chart: نسبة الشكاوى حسب {unit}
trend_table: المشكلات حسب {unit}
pale: "اللون الباهت: أقل من {count} مراجعة."
counted_from: التواريخ النسبية ({count}) محسوبة من {day}.
left_out: "لم تُعرض لقِدمها أو لقلة دقة تاريخها: {count}."
undated: "بلا تاريخ: {count}."
unreadable_dates: "بلا تاريخ مقروء، مثل {example}: {count}."

# Groups
groups_by: المشكلات حسب {column}
group: المجموعة
all: الكل
blank: (فارغ)
small: عينة صغيرة
small_note: "* عينة صغيرة، أقل من {count} مراجعة."
largest: أكبر المجموعات، {count} من أصل {total}.
marks: ▲ أعلى و▼ أدنى من بقية المراجعات بما يتجاوز الصدفة. الأخضر أفضل والأحمر أسوأ.

method: >-
  أُعدّ هذا التقرير بأداة arabsa. التحليل آلي وقد يخطئ، فاقرأ الاقتباسات قبل أن تبني قرارًا على رقم.
  كل النسب والمتوسطات من المراجعات العربية، وتُحسب المراجعة مرة واحدة لكل مشكلة. أرقام الهواتف وعناوين البريد محجوبة.

# The workbook
about: عن التقرير
request: المطلوب
topic: الموضوع
usual_aspects: أكثر ما يُذكر
cost_low: الحد الأدنى
cost_high: الحد الأعلى
quote: الاقتباس
quotes: الاقتباسات
stars: النجوم
date: التاريخ
groups_sheet: المجموعات
period: الفترة
changes: التغيّرات
since: منذ
before: قبل
after: بعد
note: ملاحظة
better_at: أفضل من البقية في
worse_at: أسوأ من البقية في
bare: ذمّ عام بلا سبب
