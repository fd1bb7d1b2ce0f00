"""Reading the text files and spreadsheets that people hand in."""
