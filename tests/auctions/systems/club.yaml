extends: sayc
conventions:
  texas: on
  smolen: on
  garbage-stayman: on
  lebensohl: on
  support-doubles: on
  responsive-doubles: on
  ogust: on
