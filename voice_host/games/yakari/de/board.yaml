# What a board file may say in place of each English word.

headings:
  track: [strecke, weg, felder]
  colours: [farben]
  entry: [start, startfeld]
  finish: [ziel, haus]

words:
  circle: [kreis]
  sun: [sonne]
  wave: [welle]
  feather: [feder]
  square: [viereck, quadrat]
  red: [rot]
  blue: [blau]
  yellow: [gelb]
  green: [grün, gruen]
  purple: [lila, violett]
  pink: [rosa]
  brown: [braun]
  black: [schwarz]
  white: [weiß, weiss]
