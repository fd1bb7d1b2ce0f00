"""What everything else stands on: errors, input checks, numerals, stored formats and files."""
