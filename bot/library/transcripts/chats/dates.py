"""Patterns for the dates and times that a chat's window shows."""

TIME = r"\d{1,2}[:.]\d\d(?::\d\d)?(?: ?(?i:[ap]\.? ?m\.?)| h)?"
AT = r"(?:,? (?:at|a las?|às|à|um|alle))?,? "
NEAR_DAY = "(?i:today|yesterday|hoy|ayer|hoje|ontem|aujourd['’]hui|hier|heute|gestern|oggi|ieri)"
WEEKDAY = (
    "(?i:(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    "|lunes|martes|miércoles|jueves|viernes|sábado|domingo)"
)
NUMERIC_DATE = r"\d{1,4}[-/.] ?\d{1,2}[-/.] ?\d{2,4}\.?"

_MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic)[a-z]{0,7}\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
DAY_AND_MONTH = rf"(?:{WEEKDAY},? )?(?:{_MONTH} {_DAY}|{_DAY}(?: de)? {_MONTH})"
YEAR = r"(?:,| de)? \d{4}"
WRITTEN_DATE = rf"{DAY_AND_MONTH}(?:{YEAR})?"
