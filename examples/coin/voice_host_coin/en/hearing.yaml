usual:
  call_side: [heads, tails]
harmless: [ask_score]
