"""Playing a line out on one layout: declarer, who sees only two hands, against defenders who keep to plain rules."""
