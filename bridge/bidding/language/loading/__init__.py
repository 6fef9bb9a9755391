"""From the files of a system to a `System`, with each fault reported at its place."""
