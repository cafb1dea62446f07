# What the host says in every game. A phrase in double quotes is a suggestion to the players.
# The table is "ihr", and one player "du". docs/develop/adding-a-language.md explains {field:form}.
hello: Hallo! Ich leite heute euer Spiel.
welcome_back:
  - Schön, dass ihr wieder da seid!
  - Da seid ihr ja wieder!
help: Ihr könnt jederzeit "wie bitte", "rückgängig", "Pause" oder "erklär die Regeln" sagen.
screen: Mein Bildschirm ist eine Webseite.
waiting: Lasst euch Zeit. Ich höre zu.
unsure:
  - "Hieß das: {words}?"
  - "Habe ich richtig gehört: {words}?"
check:
  undo: Soll ich das zurücknehmen?
  pause: Machen wir eine Pause?
  resume: Spielen wir weiter?
  quit: Sollen wir aufhören?
  start_game: Ein neues Spiel?
  rematch: Heißt das, noch eine Runde?
  leave: "{player:Hört|Hören} {player} auf?"
  join: "{name:Spielt|Spielen} {name} mit?"
  name_player: Meint ihr {player}?
  dont_know: Soll ich aussuchen?
  louder: Soll ich lauter sprechen?
  quieter: Soll ich leiser sprechen?
  slower: Soll ich langsamer sprechen?
  faster: Soll ich schneller sprechen?
puzzled:
  no_choice: Das habe ich nicht verstanden. Sagt ruhig "Hilfe".
  one_choice: Das habe ich nicht verstanden. Sagt "{first}" oder "Hilfe".
  two_choices: Das habe ich nicht verstanden. Sagt "{first}" oder "{second}".
  again:
    - Tut mir leid, das habe ich auch nicht verstanden.
    - Da stehe ich auf dem Schlauch. Versucht es mit "Hilfe".

choice:
  "yes": ja
  "no": nein
  cancel: abbrechen
  resume: weiterspielen
  quit: Spiel beenden
  sits_out: "{name} setzt aus"
  sit_out: ich setze aus
  play: wir spielen {game}
  everyone: das sind alle
  any: such du aus
  screen: wo ist der Bildschirm?
  words: "{words}"

language:
  switched: Gern, ab jetzt spreche ich Deutsch.
  unavailable: In dieser Sprache kann ich unser Spiel leider nicht leiten.

resting:
  ask: Wenn ihr Lust habt, sagt "lass uns spielen".
  help: Ich kenne {games}. Sagt "lass uns spielen".

offer:
  found: Wir haben noch eine angefangene Runde {game}.
  ask: Wollen wir sie weiterspielen?
  again: Das alte Spiel weiterspielen, ja oder nein?
  explain: Bei Ja geht das alte Spiel da weiter, wo ihr aufgehört habt. Bei Nein hebe ich es auf, und wir fangen ein neues an.
  help: Mit "ja" geht das alte Spiel weiter, mit "nein" fangen wir ein neues an.

shelf:
  kept: Eure angefangene Runde {game} habe ich aufgehoben. Mit "zurück zum alten Spiel" geht sie weiter.
  found: Ich habe noch eine angefangene Runde {game} mit {players}.
  back: Wir sind wieder bei der früheren Runde {game}.
  empty: Ich habe kein anderes angefangenes Spiel.

lobby:
  game:
    ask: Ich kenne {games}. Was wollen wir spielen?
    again: Welches Spiel?
    about: "{game} ist für {fewest} bis {most} Leute."
    help: Sagt einfach, wie das Spiel heißt. Ich kenne {games}.
  chosen:
    - "{game}! Gute Wahl."
    - Also {game}.
  abandon: Dieses Spiel ist noch nicht zu Ende. Soll ich es aufheben und ein neues anfangen?
  resumed: Wir waren gerade dabei, {game} vorzubereiten.
  given_up: Ich laufe nicht weg. Wenn ihr so weit seid, sagt "lass uns spielen".
  same:
    ask: "{players:Spielt|Spielen} wieder {players}?"
    again: Alles wie beim letzten Mal, ja oder nein?
    explain: Bei Ja bleiben Namen und Plätze wie beim letzten Mal. Bei Nein sagt ihr mir neue Namen.
    help: Bei "ja" {players:spielt|spielen} {players}. Bei "nein" frage ich nach neuen Namen.
  name:
    first: Sagt mir eure Namen, der Reihe nach im Uhrzeigersinn. Wer zuerst?
    next: Und wer noch?
    more:
      first:
        - Wer noch? Oder sagt "das sind alle".
      then:
        - Noch jemand?
        - Spielt noch jemand mit?
    again: Ich habe keinen Namen verstanden. Noch einmal, bitte?
    explain: Ich rufe euch mit Namen auf, in der Reihenfolge, in der ihr sitzt. Ein Spitzname reicht.
    help: Sagt immer nur einen Namen, etwa "ich heiße Anna". Und am Ende "das sind alle".
  first:
    again: Wer fängt an? Sagt einen Namen oder "such du aus".
    explain: Es geht nur darum, wer zuerst dran ist. Nehmt irgendwen, oder sagt "such du aus".
    help: Sagt mir, wer anfängt, oder sagt "such du aus".
    picked:
      - Dann nehme ich {name}.
      - Meine Wahl fällt auf {name}!
  ready:
    ask: Bist du bereit, {name}?
    explain: Wenn du Ja sagst, geht das Spiel los.
    help: Sag "ja", wenn du so weit bist, {name}.

names:
  added:
    - Hallo, {names}.
    - Willkommen, {names}.
    - Schön, dass {names:du|ihr} da {names:bist|seid}, {names}.
  all: Es {names:spielt|spielen} also {names}.
  guessed: Meint ihr {names}?
  seated: "{name} ist schon dabei."
  so_far: Bisher habe ich {names}.
  removed: Ich habe {name} gestrichen.
  no_room: Hier können höchstens {most} mitspielen. Für {names} ist leider kein Platz mehr.
  dropped: Da habe ich mich wohl verhört. Den Namen bitte noch einmal.
  taken: "{name} haben wir schon. Ich brauche einen anderen Namen oder einen Spitznamen."
  alike: '{other} und {name} klingen für mich ähnlich. Falls ich euch verwechsle, sagt "nenn {name} {nickname}".'
  numbered: Den Namen {name} gibt es jetzt zweimal. Wer zurück ist, heißt deshalb {numbered}.
  nickname: Mit Namen tue ich mich schwer. Darf ich dich {name} nennen?
  too_few: Für dieses Spiel {fewest:muss|müssen} mindestens {fewest:eine Person|#} mitmachen.
  too_many: Mehr als {most} können hier nicht mitspielen.

who:
  ask: Wer sagt das?
  again: Wie war der Name?
  help: Sag einfach deinen Namen.
  leaves: Wer hört auf?
  names_first: Sagt mir erst die Namen, und dann das noch einmal.

newcomer:
  ask: Na klar! Wie ist der Name?
  help: Sagt nur den Namen. Wer kommt dazu?

rename:
  who:
    ask: Welcher Name stimmt nicht? Ich habe {players}.
    help: Sagt den falschen Namen so, wie ich ihn sage. Ich habe {players}.
  name:
    ask: Wie soll ich {name} nennen?
    help: Sagt nur den richtigen Namen, oder buchstabiert ihn. Wie soll ich {name} nennen?
  done:
    - "{name}. Entschuldigung, jetzt habe ich es."
    - Also {name}.

sound:
  ask: "{name}, ich weiß nicht, wie man deinen Namen ausspricht. Wie klingt er?"
  help: Sag deinen Namen, oder schreib ihn so, wie man ihn auf Deutsch liest.
  seat: Nummer {number}
  learnt: "{name}. Danke schön."
  unusable: Das kann ich leider auch nicht aussprechen, {name}.

confirm:
  again: War das ein Ja oder ein Nein?
  help: Einfach "ja" oder "nein" sagen.
aside:
  dropped:
    - Dann bleibt alles, wie es ist.
    - In Ordnung, wir lassen es so.
    - Gut, weiter geht's.
  lapsed:
    - Dann machen wir weiter.
    - Lassen wir das.

paused:
  ask: Wir machen Pause. Sagt "weiterspielen", wenn ihr so weit seid.
  help: Gerade ist Pause. Sagt "weiterspielen", dann geht es weiter.
  over:
    - Weiter geht's.
    - Wo waren wir? Ach ja.
  empty_room: Hier ist es so still geworden. Ich warte auf euch.

unwell:
  adults: Bitte alle loslassen und zurücklehnen. Das Spiel ist angehalten, und niemand ist raus.
  children: Das Spiel ist angehalten. Kinder, holt jetzt sofort einen Erwachsenen.
  anybody: Bitte alle aufhören und zurücklehnen. Kinder, holt einen Erwachsenen.
  grave: Ich kann niemanden anrufen. Wählt jetzt den Notruf.
  check: Geht es allen gut?
  ask: Lasst euch Zeit. Sagt später "weiterspielen" oder "Spiel beenden".
  ask_or_sit_out: Lasst euch Zeit. Sagt später "weiterspielen", "{sit_out}" oder "Spiel beenden".
  sits_out: "{name} {name:setzt|setzen} aus. Die anderen spielen weiter."
  too_few: Dann sind wir zu wenige. Das Spiel kann warten.

turn:
  is: "{name} {name:ist|sind} dran."
  nobody: Gerade ist niemand dran.

undo:
  done: Ich habe den letzten Zug zurückgenommen.
  nothing: Es gibt nichts zurückzunehmen.
  question: Dann vergesst die Frage.
  give_name: Ich habe {name} wieder gestrichen.
  correct_name: Ich habe {name} gestrichen, es bleibt beim Namen von vorher.
  join: "{name} {name:spielt|spielen} doch nicht mit."
  leave: "{name} {name:ist|sind} wieder dabei."
  rename: "{called} heißt wieder {name}."
  pronounce: Ich spreche {name} wieder aus wie vorher.
  start_game: Dann fangen wir das Spiel doch nicht an.
  start: Dann haben wir noch nicht angefangen.
  old_game: Dann kann das alte Spiel noch warten.
  resume: Dann kann das angefangene Spiel noch warten.
  offer: Eure Antwort zum angefangenen Spiel gilt nicht mehr.
  switch_language: Ich spreche wieder Deutsch.
  lobby:
    game: Dann ist noch kein Spiel gewählt.
    same: Dann ist wieder offen, wer mitspielt.
    name: Dann können noch Namen dazukommen.
  rematch: Zurück zum Ende der letzten Runde.
  no_rematch: Dann hören wir doch noch nicht auf.
  win: Das Spiel ist noch nicht aus.
  limits: Was ihr eben erlaubt oder ausgeschlossen habt, gilt nicht mehr.
  pause: Die Pause ist vorbei.
  volume: Ich spreche wieder so laut wie vorher.
  speed: Ich spreche wieder so schnell wie vorher.

rematch:
  ask:
    - Spielen wir noch mal?
    - Noch eine Runde?
  again: Noch eine Runde, ja oder nein?
  help: Sagt "ja" für eine neue Runde, "nein" zum Aufhören, oder "rückgängig", wenn das Spiel noch nicht aus war.
  too_few: Dafür sind wir zu wenige.
  declined: Danke fürs Mitspielen! Wenn ihr wieder Lust habt, sagt "lass uns spielen".

quit:
  ask: Wollt ihr wirklich aufhören?
  goodbye: Tschüss, bis bald!
  resting: Das war's. Danke fürs Mitspielen!

forget:
  name: Soll ich {name} für immer vergessen, samt allen Einschränkungen?
  player: "{name} wäre dann aus diesem Spiel, und das lässt sich nicht zurücknehmen. Soll ich {name} für immer vergessen, samt allen Einschränkungen?"
  everything: Soll ich alle Namen, Einschränkungen, Siege und Spielstände für immer vergessen?
  whom: Sagt mir den Namen, etwa "vergiss Anna".
  somebody: jemand
  done: Es ist vergessen.
  failed: Ich konnte nicht jede Kopie löschen. Der Grund steht in meinem Protokoll. Fragt mich bitte später noch einmal.

level:
  louder: {done: Ich spreche lauter., limit: Lauter kann ich nicht.}
  quieter: {done: Ich spreche leiser., limit: Leiser kann ich nicht.}
  faster: {done: "Gut, ich lege einen Zahn zu.", limit: Schneller kann ich nicht.}
  slower: {done: Ich spreche langsamer., limit: Langsamer kann ich nicht.}

notice:
  microphone_lost: Ich höre euch nicht. Schaut bitte nach meinem Mikrofon.
  microphone_denied: Ich höre gar nichts. Erlaubt bitte dem Terminal das Mikrofon, in den Systemeinstellungen unter Datenschutz und Sicherheit. Startet mich dann neu.
  microphone_back: Jetzt höre ich euch wieder.
  too_slow: Ich bin gerade etwas langsam und überhöre vielleicht manches.
  not_saving: Ich kann das Spiel nicht speichern, mein Speicher ist voll oder gesperrt. Weiterspielen können wir trotzdem.
  saved: Das Spiel ist gespeichert.
  not_saved: Ich konnte das Spiel nicht speichern, mein Speicher ist voll oder gesperrt.
  fault: Entschuldigung, bei mir ist etwas schiefgegangen. Am Spiel hat sich nichts geändert.
  damaged: Mein Spielstand war beschädigt. Ich habe die Datei beiseitegelegt und gerettet, was noch lesbar war.
  game_missing: Mein Spielstand gehört zu einem Spiel, das ich gerade nicht kenne. Ich habe ihn beiseitegelegt.
  too_long: Das war mir zu lang. Ein paar Worte reichen.
  unreadable: Die Zeile konnte ich nicht lesen, sie ist kein UTF-8-Text. Bitte noch einmal tippen.
  installed: "Ich bin fertig eingerichtet. Zum Spielen sagt einfach: {request}."
  speaker_test: So klinge ich. Wenn ihr mich hört, funktioniert der Lautsprecher.
  screen:
    offered: Meine Einstellungen findet ihr auf einer Webseite, die auch das Spiel zeigt.
    shared: >-
      Öffnet in diesem Netzwerk {address}. Gebt dann den Code ein: {code}. Noch einmal: {code}.
      Er gilt {minutes} Minuten.
    local: Sie lässt sich nur auf diesem Computer öffnen, unter {address}.
    paired: Gerade wurde ein neuer Bildschirm verbunden. Dort kann man zusehen und mitspielen.
    no_network: Ich bin aber gerade in keinem Netzwerk. Prüft bitte das WLAN und fragt mich noch einmal.
    address: "{host}, Doppelpunkt, {port}"
    dotted: "{first} Punkt {rest}"

doctor:
  greeting: Hallo! So klinge ich. Jetzt bist du dran.

wyoming:
  no_game: Ich leite nur Spiele. Sagt "{first}" oder "{second}".
  full: In zu vielen Chats läuft gerade ein Spiel. Beendet eins und fragt mich noch einmal.
  unavailable: Ich kann das Spiel für diesen Raum nicht öffnen. Der Grund steht in meinem Protokoll.
