# Films and series. Words with another usual sense stand in the movies pack.

aspects:
  MOVIE:
    - فيلم، فلم، مسلسل، مسرحية، وثائقي، أنمي
    - movie، film
  ACTING:
    - تمثيل، ممثل، ممثلة، طاقم تمثيل، كاست، أداء تمثيلي، تجسيد، دبلجة
  DIRECTING:
    - إخراج، مونتاج
  PLOT:
    - قصة، حبكة، أحداث، سيناريو، حوار، دراما، كوميديا، أكشن
  VISUALS:
    - مشهد، مؤثرات، مؤثرات بصرية، مؤثرات خاصة، خدع بصرية، تصوير سينمائي
  MUSIC:
    - موسيقى تصويرية، مؤثرات صوتية، ساوند تراك، تتر
