extends: two-over-one
conventions:
  invitational-jump-shifts: on
