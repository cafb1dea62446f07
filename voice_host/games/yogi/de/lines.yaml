# What the host says in Yogi Guru. A phrase in double quotes is a suggestion to the players.
# A player is "du", and a team or the table "ihr". A line that may go to either avoids both.
title: Yogi Guru
about: Yogi Guru ist ein Partyspiel, bei dem ihr euch mit jeder Karte mehr verrenkt.
first: Wer am tiefsten in sich ruht, fängt an. Wer ist das?
rules: >-
  Jede Karte ist eine Anweisung, und die gilt bis zum Schluss. Grün ist eine Haltung. Orange ist eine
  Haltung mit einer Ersatzkarte. Blau macht ihr vor jedem Ziehen. Lila hat eine Lücke, und die füllt,
  wer rechts von euch sitzt. Wer gegen eine Karte verstößt, ist raus. Wer übrig bleibt, gewinnt.
over: Das Spiel ist schon aus. Wenn das nicht stimmt, sagt "rückgängig".
other_players: Für eine Runde mit anderen Leuten sagt "wir spielen Yogi Guru".
unusable_file: Den Yogi-Stapel aus meinen Einstellungen kann ich nicht benutzen. Ich nehme meine eigenen Karten.
deck_language: Dieser Stapel ist auf Deutsch, also spreche ich Deutsch.

opening:
  welcome: Willkommen bei Yogi Guru!
  classic: Jede Karte ist eine Haltung, und ihr haltet alle zugleich. Wer übrig bleibt, gewinnt.
  sadistic: Wer dran ist, verschenkt eine von zwei Karten. Das Opfer hält sie bis zum Schluss durch.
  teams: Ein Team zieht eine Karte pro Kopf. Wer von euch welche übernimmt, ist egal.
  sadistic_teams: Ein Team bekommt eine Karte pro Kopf. Wer von euch sie übernimmt, ist egal.
  box: Nehmt eure echten Karten, und sagt mir jedes Mal die Farbe.
  reach: "Hausregel: Einigt euch auf eine Stelle auf dem Tisch. Zum Ziehen müsst ihr sie berühren."
  out: Wer patzt, sagt "ich bin raus". Wenn etwas wehtut, sagt "tausch die Karte".
  spares: Legt ein paar Ersatzkarten oder Bierdeckel bereit, oder sagt "ohne Orange".
  again:
    - Einmal ausschütteln, bitte. Ich habe frisch gemischt!
    - Entknotet euch. Es geht von vorne los!

recalled:
  ways: "Wie gehabt: {ways}."
  limits: "Weiterhin{whom}: {kinds}."
way:
  reach: die Greifregel
  unfair: auch unmögliche Karten
  revenge: die Racheregel
  harder: schwere Karten zuerst
deck:
  guru: der Guru-Stapel
  original: der Originalstapel
  box: die echten Karten
  own: "{name}"
team:
  name: Team {captain}
  many: "{team}, das sind {names}."
  one: "{names} spielt allein."
  none: Es gibt keine Teams. Alle spielen für sich.
score:
  place: {one: "{name} hat {wins}.", many: "{name} haben je {wins}."}
  win: einen Sieg
  wins: "{count} Siege"
  reset: Neues Spiel, und alle fangen wieder bei null an.
  none: Hier hat noch niemand gewonnen.
  last: "{name} {name:hat|haben} die letzte Runde gewonnen."
  then: Dann {name}.
place:
  is: "Platz {place} ging an {name}."
  nth: {n1: eins, n2: zwei, n3: drei, n4: vier, n5: fünf, n6: sechs, n7: sieben, n8: acht, n9: neun, n10: zehn}
  none: Diesen Platz hat niemand belegt.
  none_for: "{name} war beim letzten Spiel nicht in der Wertung."
award:
  opening: "[gong]Zur Siegerehrung!"
  most_cards: Die goldene Brezel geht an {name}, für {count} Karten auf einmal.
  first_fall: "Der frühe Vogel geht an {name}: zuerst raus, und dafür am meisten gesehen."
  filling: "Am längsten hielt diese Idee von {filler} für {name}: {text}"
  champion: "[fanfare]Und {name:Guru des Abends ist|Gurus des Abends sind} {name}!"
  none: Für eine Siegerehrung ist es noch zu früh.

choice:
  draw: Karte ziehen
  green: grüne Karte
  orange: orange Karte
  blue: blaue Karte
  purple: lila Karte
  first: die erste Karte
  second: die zweite Karte
  give_first: gib {player} die erste Karte
  give_second: gib {player} die zweite Karte
  give_any: gib {player} die Karte
  out: "{name} ist raus"
  back: "{name} ist wieder da"
  finale: letzte Runde
  count_down: zähl runter
  nobody: niemand hat gepatzt
  both_decks: beide Stapel
  classic: klassisch
  sadistic: sadistisch
  left: links
  right: rechts
  both: beide

check:
  draw_card: Eine Karte, {addressee}?
  give_card: Geht die Karte an {player}?
  swap_card: Wenn eine Karte wehtut, bitte loslassen. Soll ich sie tauschen?
  change_filling: Sollen wir das ändern?
  limit_cards: Soll ich solche Karten weglassen?
  back_in: Ist {player} wieder drin?
  step_away: Sollen wir {player} erst einmal überspringen?
  come_back: Ist {player} wieder da?
  last_round: Soll das die letzte Runde sein?

turn:
  ask:
    first:
      - '{name}, du bist dran. Sag "Karte ziehen".'
      - '{name}, jetzt du. Sag "Karte ziehen".'
    then:
      - "{name}, du bist dran."
      - "{name}, jetzt du."
      - Bitte sehr, {name}.
      - "{name}, trau dich."
      - Dein Zug, {name}.
  team:
    first:
      - '{name}, ihr seid dran. Sagt "Karte ziehen".'
    then:
      - "{name}, ihr seid dran."
      - "{name}, jetzt ihr."
      - Bitte sehr, {name}.
      - Euer Zug, {name}.
  more:
    - "{name}, noch eine."
    - "{name}, gleich noch einmal."
    - Eine fehlt noch, {name}.
  box:
    first:
      - '{name}, zieh eine Karte und sag mir die Farbe, etwa "grüne Karte".'
      - "{name}, zieh eine Karte. Welche Farbe?"
    then:
      - "{name}, zieh eine Karte."
      - "{name}, du bist dran."
      - Dein Zug, {name}.
      - Bitte sehr, {name}.
  remind:
    - "{name} ist dran. {actions}"
    - "Jetzt {name}. {actions}"
    - "Bitte sehr, {name}. {actions}"
  not_theirs: "{name} ist noch nicht dran."
  colour:
    - "{name}, welche Farbe hat sie?"
    - "{name}, welche Farbe?"
    - "{name}, die Farbe, bitte."
    - Und die Farbe, {name}?
  reach:
    first:
      - "{call} Und die Stelle berühren."
      - "{call} Erst die Stelle berühren."
      - "{call} An die Stelle denken."
    then:
      - "{call}"
  help: >-
    Wenn du dran bist, sag "Karte ziehen". Wenn du patzt, sag "ich bin raus". Du kannst auch fragen
    "welche Karten habe ich", oder sagen "tausch die Karte".

card:
  green:
    - "[card]{name}, Grün."
    - "[card]Grün für {name}."
  orange:
    first:
      - "[card]{name}, Orange. Bitte eine Ersatzkarte nehmen."
      - "[card]Orange für {name}. Eine Ersatzkarte, bitte."
    then:
      - "[card]{name}, Orange."
      - "[card]Orange für {name}."
  blue:
    first:
      - "[card]{name}, eine blaue Karte. Sie gilt ab dem nächsten Ziehen."
    then:
      - "[card]{name}, Blau."
      - "[card]Blau für {name}."
  purple:
    - "[card]Lila für {name}."
    - "[card]{name}, Lila. Oje."
  text: "{text}"
  many:
    - Das sind {count} Karten. Was machen die Knie?
    - "{count} Karten, und immer noch so anmutig."
    - Macht {count}. Schön weiteratmen, kleine Brezel.
    - "{count} Karten. Bin ich froh, dass ich keine Arme habe."
    - Schon {count} Karten. Das zahlt keine Krankenkasse.
  untold:
    first:
      - "[card]Die geht an {name}. Wenn sie lila oder blau ist, sagt es mir."
      - "[card]{name}, bitte vorlesen. Bei Lila oder Blau sagt mir Bescheid."
    then:
      - "[card]{name}, bitte vorlesen."
      - "[card]Die geht an {name}."
      - "[card]Viel Spaß damit, {name}."
      - "[card]{name}, Haltung annehmen."
  taken: "[card]"
  noted:
    - "[card]Ist notiert."
    - "[card]Schön so bleiben."
    - "[card]Dann bitte Haltung annehmen."
    - "[card]Viel Spaß damit."
restocked:
  other: Für manche von euch passt in diesem Stapel keine Karte, also nehme ich meine eigenen dazu.
  easy: In diesem Stapel ist keine Karte als leicht markiert, also nehme ich meine leichten dazu.
offer:
  ask: "{name}, bitte noch nicht machen: {text} {ask}"
  own: Ist das für {name:dich|euch} in Ordnung?
  other: "{name}, ist das für {name:dich|euch} in Ordnung?"
  everybody: Ist das für alle in Ordnung?
  let_go: Lasst jede Karte los, nach der ich frage.
take_up: "{name}, zurück in die Haltung: {cards}"
let_go: Was wehtut, bitte sofort loslassen.
refilled: Der Stapel ist leer. Ich mische die Karten der Ausgeschiedenen hinein.

blank:
  ask:
    - "{name}, bitte ergänzen: {text}"
    - "{name}, kein Mitleid: {text}"
    - "{name} füllt die Lücke: {text}"
  box: "{drawer}, bitte vorlesen. {name}, was kommt in die Lücke?"
  again: '{name}, was kommt in die Lücke? Es geht auch "schlag was vor" oder "such du aus".'
  help: '{name}, gesucht ist ein Ding oder eine Stelle, etwa "dein Stuhl". Sonst hilft "schlag was vor".'
  spoken: "{before}Lücke{after}"
  first: Moment. Die lila Karte ist noch nicht fertig.
  host_fills:
    - Dann suche ich aus.
    - Lasst mich nur machen.
  among_yourselves: Ich sehe die Karte nicht. Macht das unter euch aus.
  two_ideas: Wie wäre es mit {first:dat} oder {second:dat}?
  one_idea: Wie wäre es mit {first:dat}?
  refused:
    unsafe: Nein, das lassen wir lieber.
    touching: Das nicht. Wir spielen ohne Anfassen.
    part: Das nicht. Diese Stelle schonen wir bei {name}.
    kind: Für {name} nehme ich nur Dinge, die ich als harmlos kenne.
    away: Das nicht, solange {name} weg {name:ist|sind}.
    declined: Das nicht. Dazu gab es schon ein Nein.
  rejected:
    - Sehe ich ein.
    - Gut, dann etwas anderes.
  none_to_change: Hier gibt es keine Lücke zu ändern. Für eine andere Karte sagt "tausch die Karte".
filled:
  green:
    - "Also, {name}: {text}"
    - "{name}, ab jetzt: {text}"
  orange:
    - "{name}, eine Ersatzkarte, bitte. {text}"
    - "{name}, mit Ersatzkarte: {text}"
  blue:
    - "Neue Marotte für {name}. {text}"
    - "{name}, ein neues Ritual. {text}"
  box:
    - "{name}, in die Lücke kommt: {text}"
    - "{name}, das heißt also: {text}"
  hint:
    first:
      - Wenn das nicht geht, sagt "ändere das".
    then:
      - ""
action:
  ask: Was verlangt die blaue Karte?
  help: Sagt mir, was auf der blauen Karte steht, zum Beispiel zweimal klatschen.

give:
  ask: "{name}, {hand} {ask}"
  two: "die erste: {first} Die zweite: {second}"
  one: "es gibt nur eine Karte: {first}"
  both:
    first:
      - Das geht zum Beispiel mit "gib {player} die erste Karte".
    then:
      - Welche, und für wen?
      - Wer bekommt welche?
      - Wen trifft es, und womit?
  which:
    - Die erste oder die zweite für {player}?
    - Welche bekommt {player}?
  whom:
    - Und wer bekommt sie?
    - Für wen?
  box:
    - "{name}, bitte eine Karte ausspielen. Wer bekommt sie?"
    - "{name}, wen trifft es?"
    - "{name}, wer bekommt die Karte?"
    - "{name}, wer hat eine Karte verdient?"
  help: Sagt "die erste Karte" oder "die zweite Karte", und wer sie bekommen soll.
  remind: "{name} zieht nach, also: {actions}"
  served: In der letzten Runde gibt es nur eine Karte pro Kopf, und {name} ist schon versorgt.
  yourself: Sehr edel, aber die Karte muss an jemand anderen gehen.
  owed: Auch diese Karte muss an {name} gehen.
  one_receiver: Eine Karte kann ich nicht aufteilen.
  try_again: Noch einmal, bitte.
  only_one: Es gibt nur diese eine Karte.
  receiver_first: Sagt mir erst, wer die Karte bekommt.

hold:
  ask:
    first:
      - Die Karten sind alle. Jetzt heißt es durchhalten, bis nur noch einer übrig ist! Für einen Countdown sagt "letzte Runde".
    then:
      - Keine Karten mehr. Einfach so bleiben!
      - Nichts mehr zu ziehen. Haltet durch!
  help: Es gibt keine Karten mehr, also haltet durch. Wer patzt, sagt "ich bin raus".

who:
  out:
    - Oh nein! Wer sagt das?
    - Oje. Wer ist raus?
  swap: Bitte die Karte loslassen. Wessen ist es?
  hurts: Was wehtut, bitte sofort loslassen. Um wen geht es?
  limit: Darauf achte ich. Um wen geht es?
  leaves: Wer hört auf?
  away: Wer ist kurz weg?
  back: Wer ist wieder da?
out:
  ask_one:
    - "{name}, bist du raus?"
    - "{name}, bist du wirklich raus?"
  ask_many: "{name}, seid ihr zusammen raus?"
  ask_team: "{name}, seid ihr alle raus?"
  one:
    - "[gong]{name} ist raus. Einmal kräftig strecken."
    - "[gong]{name} ist raus und darf sich endlich kratzen."
    - "[gong]{name} ist raus. Schön war es trotzdem."
    - "[gong]{name} ist raus und hat wieder eine Hand fürs Getränk."
  many:
    - "[gong]{name} sind raus. Einmal kräftig strecken."
    - "[gong]{name} sind raus, in vollendetem Einklang."
  plain: "[gong]{name} {name:ist|sind} raus."
  already_one: "{name} ist schon raus."
  already_many: "{name} sind schon raus."
back_in:
  done: "{name} ist wieder drin."
  cards: "Bitte wieder Haltung annehmen: {cards}"
  is_in: "{name} ist noch im Spiel."
referee:
  new:
    first:
      - "{name:Du bist|Ihr seid} jetzt Schiri. {name:Melde|Meldet} jeden Patzer!"
    then:
      - Ab zu den Schiris.
      - Augen auf, {name:Schiri|Schiris}.
  revenge:
    first:
      - "{name:Du bist|Ihr seid} jetzt Schiri und {name:füllst|füllt} die Lücken. Rache ist süß!"
    then:
      - Zeit für Rache.
      - Ran an die Lücken, {name:Schiri|Schiris}.
  watch:
    - Schiri {referee}, behalte {name} dabei im Auge.
    - "{referee}, pass auf, ob {name} das durchhält."

seats:
  now: "Im Uhrzeigersinn sitzen {names}."
  none: Noch sitzt niemand am Tisch.
  apart: '{names} sitzen nicht nebeneinander. Sagt etwa "{name} sitzt links von {other}".'
  unclear: Dafür brauche ich verschiedene Namen von Leuten, die hier sind.
  reach: Wer jetzt für eine Karte zu weit weg sitzt, sagt "tausch meine Karte".
away:
  done: "Hausregel: {name} {name:darf|dürfen} loslassen, {name:bleibt|bleiben} im Spiel und {name:holt|holen} später auf."
  rest: Karten, für die ihr {name} braucht, ruhen so lange.
  hint:
    first:
      - Sagt dann einfach "{one} ist wieder da".
    then:
      - ""
  noted: Ich lasse {name} aus, bis ihr "{one} ist wieder da" sagt.
  already: "{name} {name:ist|sind} gerade weg."
  not_out: "{name} {name:ist|sind} gerade weg und {name:kann|können} nicht patzen."
  is_here: Ich hatte {name} gar nicht ausgelassen.
  back: Willkommen zurück, {name}!{more}
  catch_up: " Zum Aufholen gibt es {count}."
  share: Teilt die Karten im Team wieder auf.
wait:
  ask: Alle dürfen loslassen, wir warten auf {name}. Weiter geht es mit "{one} ist wieder da".
  help: Zum Spielen sind zu wenige da. Sagt "{one} ist wieder da" oder "{one} spielt nicht mehr mit".
harder:
  ruled_out: Wir spielen nur mit leichten Karten. Das ändert ihr mit "wieder mit schweren Karten".
  unknown: Ich weiß nicht, welche dieser Karten die schweren sind.
mix:
  hint: Dieser Stapel hat nur {count}. Für mehr sagt "misch deine Karten dazu".
  done: Ich habe meine Karten dazugemischt.
  already: Meine Karten sind schon im Stapel.
  box: Unter eure echten Karten kann ich meine nicht mischen.

finale:
  offer: Ihr seid einfach zu gut. Soll das die letzte Runde sein?
  ask: Soll das die letzte Runde sein?
  cards: "[gong]Letzte Runde! Hausregel: noch eine Karte pro Kopf, dann ein Countdown. Alle, die durchhalten, teilen sich den Sieg."
  hold: "[gong]Finale! Hausregel: Alle, die meinen Countdown durchhalten, teilen sich den Sieg."
  already: Das ist schon die letzte Runde.
  too_late: Moment. Dieses Spiel geht gerade zu Ende.
  count: "[rise10]Zehn.[rise9] Neun.[rise8] Acht.[rise7] Sieben.[rise6] Sechs.[rise5] Fünf.[rise4] Vier.[rise3] Drei.[rise2] Zwei.[rise1] Eins.[gong] Loslassen!"
ready:
  ask: Haltung annehmen für den Countdown. Bereit?
  help: Sagt "bereit", dann zähle ich von zehn herunter. Wenn etwas wehtut, lasst jederzeit los.
slips:
  ask: Wer hat gepatzt? Sonst sagt "niemand".
  more: Wer noch? Sonst sagt "niemand".
  help: Sagt, wer beim Countdown gepatzt hat, oder "niemand".

explain:
  first: "Die erste Karte: {gloss}"
  second: "Die zweite Karte: {gloss}"
  given: "Für {name}: {gloss}"
  hint:
    first:
      - Für eine Karte auf der Hand sagt "erklär die erste Karte".
    then:
      - ""
  whose: Sagt mir, wessen Karte, etwa "erklär meine letzte Karte".
  box: Ich sehe die Karte nicht. Erlaubt ist alles, was zum Wortlaut passt.
  plain:
    green: "{text} Mehr steht da nicht. Wie, ist also egal, und eine Hand darf helfen."
    orange: "{text} Das geht mit einer Ersatzkarte. Eine Hand darf helfen, wenn der Text es nicht verbietet."
    blue: "{text} Das gilt vor jedem Ziehen, egal wie. Eine Hand darf helfen."
dispute:
  one: "{name}, auf der Karte steht: {cards}"
  many: "{name}, auf den Karten steht: {cards}"
  untold: Dazu kommen welche, die ich nicht kenne.
  decide: Ich sehe nichts, also entscheidet die Runde.
  if_broken: Die Runde entscheidet. Wenn das ein Patzer war, sagt "{name} ist raus".
  if_kept: Die Runde entscheidet. Wenn das kein Patzer war, sagt "{name} ist wieder drin".

swap:
  latest:
    - "{name}, bitte loslassen. Die Karte ist weg."
    - "{name}, einfach loslassen. Die Karte ist gestrichen."
  declined: Dann fällt die Karte weg.
  other: "{name}, diese Karte bitte loslassen: {text} Sie fällt weg."
  none: Noch hat niemand eine Karte. Wenn eine wehtut, sagt "tausch die Karte".
  box: Bitte loslassen. Einfach die Karte zurücklegen und eine neue ziehen.
limit:
  set: "Ab jetzt{whom} keine {kind}."
  lifted: "Wir spielen{whom} wieder mit {kind}."
  none: keine {kind}
  player: " für {name}"
  # These follow both "keine" and "mit".
  part: Karten für {part}
  purple: lila Karten
  orange: orangen Karten
  hard: schweren Karten
  touching: Karten mit Körperkontakt
  box: Eure Karten sehe ich aber nicht. Legt zurück, was nicht passt, und zieht neu.
  still_hurts: Wenn trotzdem eine Karte wehtut, sag "tausch meine Karte".
side:
  ask: "{name}, links, rechts oder beide?"
  help: Sag "links", "rechts" oder "beide". Bis dahin schone ich beide Seiten.
part:
  left arm: den linken Arm
  right arm: den rechten Arm
  arms: die Arme
  left hand: die linke Hand
  right hand: die rechte Hand
  hands: die Hände
  left leg: das linke Bein
  right leg: das rechte Bein
  legs: die Beine
  left foot: den linken Fuß
  right foot: den rechten Fuß
  feet: die Füße
  neck: den Nacken
  back: den Rücken
  eyes: die Augen

join:
  next_game: Willkommen, {name}! In der nächsten Runde bist du dabei.
  alone: Willkommen, {name}! Setz dich links neben {neighbour}.{more}
  catch_up: " Zum Aufholen ziehst du erst einmal {count}."
  team: Willkommen, {name}! Du spielst bei {team} mit.
  is_in: "{name} spielt schon mit. Wer neu ist, braucht einen anderen Namen."
  is_out: "{name} ist für diese Runde raus, aber es gibt ja die Revanche."
leave:
  - Mach's gut, {name}.
  - Danke fürs Mitspielen, {name}.

count:
  none: keine Karten
  one: eine Karte
  many: "{count} Karten"
  has: {one: "{name} hat {count}.", many: "{name} haben {count}.", each: "{name} haben je {count}."}
list:
  whose: Sagt mir, wessen Karte, etwa "was war meine letzte Karte".
  untold: Davon kenne ich {count} nicht.
  card: "Karte {number} von {name}: {text}"
  hand:
    one: "Und eine zum Verschenken: {first}"
    many: "Und zwei zur Auswahl. Die erste: {first} Die zweite: {second}"
undo:
  draw_card: Das Ziehen zählt nicht.
  give_card: Die Karte ist doch nicht vergeben.
  tell_card: Was ihr mir zu der Karte gesagt habt, gilt nicht mehr.
  card_drawn: Was ihr mir zu der Karte gesagt habt, gilt nicht mehr.
  blank: Die Antwort für die Lücke zählt nicht.
  change_filling: Die Lücke bleibt so gefüllt, wie sie war.
  swap_card: Der Tausch zählt nicht.
  player_out: Der Patzer zählt nicht.
  back_in: "{name} ist wieder raus."
  confirm: Eure Antwort zu der Karte zählt nicht.
  limit_cards: Den Wunsch, Karten wegzulassen, habe ich zurückgenommen.
  allow_cards: Den Wunsch, Karten zu erlauben, habe ich zurückgenommen.
  beginners: Den Wunsch, Karten wegzulassen, habe ich zurückgenommen.
  choose_variant: Die Wahl der Variante gilt nicht mehr.
  make_teams: Die Änderung an den Teams gilt nicht mehr.
  choose_deck: Die Wahl des Stapels gilt nicht mehr.
  house_rule: Die Änderung an den Hausregeln gilt nicht mehr.
  reset_score: Der alte Spielstand gilt wieder.
  set_rule: Die Änderung an den Hausregeln gilt nicht mehr.
  mix_in: Ich habe meine Karten wieder herausgenommen.
  change_seats: Alle sitzen wieder wie vorher.
  step_away: Ich lasse {name} doch nicht aus.
  come_back: Die Rückkehr zählt nicht.
  last_round: Dann ist das doch nicht die letzte Runde.
  ready: Der Countdown zählt nicht.
  slips: Ihr könnt noch Patzer melden.
  setup:
    variant: Die Wahl der Variante gilt nicht mehr.
    purple: Die Antwort zu den lila Karten gilt nicht mehr.
    spares: Die Antwort zu den Ersatzkarten gilt nicht mehr.
    small: Die Antwort zu den zusätzlichen Karten gilt nicht mehr.
undone:
  back_in: "{name} ist wieder drin."
  card: "{name}, die letzte Karte gilt nicht mehr."
  cards: "Für {name} gilt wieder: {cards}"

win:
  one:
    - "[fanfare]{name} gewinnt! Verneigt euch vor eurem neuen Guru."
    - "[fanfare]{name} gewinnt und ist hiermit erleuchtet!"
  team: "[fanfare]{name} gewinnt! Verneigt euch vor euren neuen Gurus, {members}."
  shared: "[fanfare]Alle auf einmal! {name} teilen sich den Sieg."
  held: "[fanfare]{name} haben durchgehalten und teilen sich den Sieg!"
  second: Platz zwei geht an {name}.

ruling:
  classic: Im klassischen Spiel befolgt ihr die Karten, die ihr zieht. Im sadistischen gebt ihr sie den anderen.
  clothing: Ja. Kleidung darf eine Karte halten, solange noch ein Stück davon zu sehen ist.
  position: Ja. Ihr dürft euch bewegen, solange ihr dabei jede Karte einhaltet.
  lapse: Das zählt. Schon ein kurzer Patzer, und man ist raus.
  dispute: Ich sehe nichts, also entscheidet die Runde. Es zählt nur, was auf der Karte steht.
  wording: Erlaubt ist alles, solange ihr jede Karte wörtlich einhaltet. Die Runde entscheidet.
  green: Eine grüne Karte ist eine Haltung. Die haltet ihr bis zum Ende des Spiels.
  orange: Bei Orange gehört die Karte selbst zur Haltung. Dafür nehmt ihr eine Ersatzkarte.
  blue: Was auf einer blauen Karte steht, macht ihr von da an vor jedem Ziehen. Ich erinnere euch daran.
  purple: Eine lila Karte hat eine Lücke. Wer rechts von euch sitzt, füllt sie mit etwas, das machbar ist.
  sadistic: >-
    Im sadistischen Spiel habt ihr zwei Karten auf der Hand. Wer dran ist, verschenkt eine. Wer sie
    bekommt, muss sie befolgen und ist danach dran.
  teams: >-
    Ein Team nimmt eine Karte pro Kopf. Jede Karte muss mindestens einer von euch einhalten. Sonst
    ist das ganze Team raus.

setup:
  variant:
    ask: Klassisch oder sadistisch? Bei sadistisch gebt ihr euch die Karten gegenseitig.
    crowd:
      first:
        - Wenn ihr mögt, sagt "in Teams". Und spielen wir klassisch oder sadistisch? Bei sadistisch gebt ihr euch die Karten gegenseitig.
      then:
        - Klassisch oder sadistisch?
    again: Klassisch oder sadistisch?
    explain: Bei klassisch zieht ihr eine Karte und befolgt sie selbst. Bei sadistisch wählt ihr eine von zwei Karten und bestimmt, wer sie befolgen muss. Für den Anfang passt klassisch.
    help: Sagt "klassisch" oder "sadistisch". Es geht auch "in Teams", "beide Stapel" oder "wir haben die Schachtel".
  purple:
    ask:
      first:
        - Bei lila Karten ergänzt euer Nachbar die Anweisung. Für Neulinge und Kinder geht es auch ohne. Sollen sie drinbleiben?
      then:
        - Sollen die lila Karten drinbleiben?
    again: Lila Karten, ja oder nein?
    explain: Eine lila Karte hat eine Lücke, und euer Nachbar denkt sich aus, was hineinkommt. Ohne sie ist jede Karte schon fertig.
    help: Mit "ja" bleiben die lila Karten drin, mit "nein" lasse ich sie weg.
    default: Dann bleiben die lila Karten drin.
  spares:
    ask:
      first:
        - Für die orangen Karten braucht ihr ein paar alte Spielkarten oder Bierdeckel. Habt ihr welche?
      then:
        - Habt ihr Ersatzkarten oder Bierdeckel?
    again: Habt ihr Ersatzkarten, ja oder nein?
    explain: Bei einer orangen Karte müsst ihr eine echte Karte balancieren oder festhalten. Alte Spielkarten reichen. Habt ihr keine, lasse ich Orange weg.
    help: Sagt "ja", wenn ihr Ersatzkarten habt. Bei "nein" lasse ich die orangen Karten weg.
    default: Dann bleiben die orangen Karten drin.
  small:
    ask: Der Stapel hat nur {count} für {players} Leute. Soll ich meine dazumischen?
    again: Soll ich meine Karten dazumischen, ja oder nein?
    explain: Ein kleiner Stapel ist schnell leer, und dann bleibt nur Durchhalten. Mische ich meine Karten dazu, tauchen eure dazwischen auf.
    help: Sagt "ja" für mehr Karten, oder "nein", wenn ihr nur mit euren spielen wollt.
  classic: Also klassisch.
  sadistic: Sadistisch. Ihr gefallt mir.
  deck:
    box: Gut, ihr zieht eure echten Karten.
    guru: Also der Guru-Stapel.
    original: Also der Originalstapel.
    both: Beide Stapel, gut gemischt.
    own: "Gut, {deck}. Das macht {count}."
    mine: "Bei mir zur Wahl: {decks}."
    yours: "Von euch habe ich {names}."
    ask: Welcher Stapel?
    explain: Der Guru-Stapel hat alle vier Farben. Der Originalstapel hat andere Haltungen und keine lila Karten mit Lücken.
    help: Sagt, wie der Stapel heißt.
    none: In meinem Ordner liegt kein Stapel von euch. Für gekaufte Karten sagt "wir haben die Schachtel".
    unreadable: Die Datei für {deck} kann ich nicht benutzen. Warum, seht ihr beim Prüfen oder beim Hochladen auf meinen Bildschirm.
    gone: "Ein Stapel ist nicht mehr da: {deck}. Wir spielen mit {others:dat}."
    broken: "Einen Stapel kann ich nicht mehr lesen: {deck}. Wir spielen mit {others:dat}."
  reach: "Hausregel: Zum Ziehen müsst ihr eine Stelle berühren."
  revenge: "Hausregel: Wer raus ist, füllt reihum die Lücken."
  harder: "Hausregel: Die schweren Karten kommen zuerst."
  no_revenge: Gut, die Lücken füllt, wer rechts von euch sitzt.
  no_harder: Gut, die Karten kommen, wie sie fallen.
  unfair: Gut. Keine Gnade, auch nicht bei unmöglichen Karten.
  no_reach: Gut, ihr müsst keine Stelle berühren.
  no_unfair: Gut. Unmögliche Karten überspringe ich.
  regroup:
    first:
      - Wenn ihr es anders wollt, sagt etwa "{names} sind ein Team".
    then:
      - ""
  one_team: Es müssen mindestens zwei Teams sein.
  alone: Dann spielen alle für sich.
  teams_later: Ich bilde Teams, wenn ihr genug seid.
