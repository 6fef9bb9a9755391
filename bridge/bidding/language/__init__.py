"""From YAML to plain data: rules, patterns and expressions. Nothing here knows of a hand or a position."""
