players: [Ana, Ben]
shows: coin.call
longest: 6
answers:
  coin.call: [I say heads., I say tails.]
