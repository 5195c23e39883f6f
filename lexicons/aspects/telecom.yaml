# Phone lines and the internet. Words with another usual sense stand in the telecom pack.

aspects:
  CONNECTIVITY:
    - شريحة، فايبر، ألياف، مودم، تجوال، ريزو، كونيكسيون
    - 4g، 5g
  PRICES:
    - باقة إنترنت، باقة نت
