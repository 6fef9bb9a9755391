renamed:
  notrump-defence: cappelletti
