"""From the text of system files to compiled rules."""
