### /roster.

# A full stop or a comma, as spreadsheets have it in this language.
spreadsheet-decimal-point = {"."}
