extends: two-over-one
conventions:
  void-answers: on
