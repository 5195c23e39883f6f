from arabsa.display.highlight import MARKS as MARKS
