### German. This file is model-translated, and has not been checked by a native speaker.

## A lesson

dial-minutes = Dauer
    .ask = Wie lange dauert die Stunde? Ist die Zeit um, spielt jeder Tisch seine Runde zu Ende.
    .number = { $n } Minuten
dial-size = Tische
    .ask = Wie viele Kinder pro Tisch? An kleinen Tischen wartet man weniger.
    .number = { $n }er-Tische

class-which-game = 🏫 Welches Spiel soll die Klasse spielen?
class-settings = ⚙️ Einstellungen für diese Stunde
class-gathering =
    🏫 **{ $game }-Stunde**
    Tippt auf „Mitspielen“. Eure Lehrkraft startet, wenn alle da sind.
class-here =
    { $count ->
        [0] Noch ist niemand da. Es gibt { $most } Plätze.
       *[other] **{ $count } dabei:** { $names }
    }
class-running =
    🏫 **{ $game }-Stunde** · ⏱ noch { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    }
    Gerade erst gekommen? Tippe auf „Mitspielen“, dann bekommst du einen Platz.
class-paused = ⏸ **{ $game }-Stunde**: Alle Tische haben Pause, und die Uhr steht.
class-closing = 🔔 **{ $game }-Stunde**: Die Zeit ist um. Jeder Tisch spielt seine Runde zu Ende. Wer dann vorn liegt, gewinnt.
class-over =
    🏫 Die **{ $game }-Stunde** ist vorbei. Das habt ihr gut gemacht!
    Kinder: { $pupils } · Beendete Spiele: { $games }
class-cancelled = Diese Stunde wurde abgesagt. /class öffnet eine neue.
class-key = ▰ Spielfortschritt · 🏁 beendete Spiele · 💤 abwesend · ⏳ hängt · ⏸ pausiert
class-button =
    .join = 🙋 Mitspielen
    .level = 🎚 Meine Stufe
    .begin = ▶️ Start
    .settings = ⚙️ Einstellungen
    .cancel = Absagen
    .pause = ⏸ Pause für alle
    .resume = ▶️ Alle weiter
    .longer = +{ $minutes } Minuten
    .end = 🔔 Stunde beenden
    .now = Sofort beenden
    .whose = Wessen Stufe
    .pupils = 👥 Wer spielt was
class-done =
    .pause = ⏸ Alle Tische haben Pause. Mit /resume geht es weiter.
    .resume = ▶️ Alle Tische spielen wieder.
    .longer = ⏱ Die Stunde ist verlängert.
    .cancel = Die Stunde ist abgesagt.
    .end = 🔔 Die Stunde geht zu Ende.
    .now = 🔔 Die Stunde endet jetzt.

class-joined = Du bist dabei, { $name }! Wenn die Stunde beginnt, kommst du an deinen Tisch.
class-your-table = { $name }, dein Platz ist an **Tisch { $number }**.
class-left = Du hast die Stunde verlassen. Mit /join kommst du zurück.
room-name = { $game } · Tisch { $number }
room-greeting = 👋 { $players }: Willkommen an **Tisch { $number }**!
room-farewell = 🏫 Die Stunde ist zu Ende. Gut gespielt! /stats zeigt deinen Fortschritt.
latecomer = 🙋 { $player } spielt jetzt mit.
last-round = 🔔 Die Zeit ist um! Wir spielen diese Runde zu Ende. Wer dann vorn liegt, gewinnt.
next-game-soon = Gleich beginnt das nächste Spiel. Lust auf etwas anderes? /level
won-on-time =
    🏆 { $count ->
        [one] { $players } liegt beim Klingeln vorn und gewinnt!
       *[other] { $players } liegen beim Klingeln vorn und gewinnen gemeinsam!
    } Ihr habt alle gut gespielt.
closed-in-lesson = ⏹ Dieses Spiel ist beendet.
closed-on-time = 🔔 Die Zeit ist um, bevor dieses Spiel richtig losging.

class-no-rooms = 🏫 In dieser App darf ich zu wenige Nachrichten senden, als dass eine ganze Klasse in einer Gruppe spielen könnte. Klassen spielen deshalb im Browser, ganz ohne Konten.
class-cannot-open = 🏫 Eine Stunde braucht einen Raum pro Tisch, und hier kann ich keine öffnen. Nimm auf Discord einen Textkanal, in dem ich **Öffentliche Threads erstellen** und **Nachrichten in Threads senden** darf. Eine Klasse kann auch im Browser spielen.
class-in-browser = Hier geht es los: { $link }
class-no-browser = { refused-screen-no-web }

refused-class-gathering = Hier ist die Lobby einer Stunde offen. Kinder machen mit /join mit. Eine Lehrkraft startet mit /begin oder bricht mit /stop ab.
refused-class-running = Hier läuft eine Stunde. /board zeigt sie, und eine Lehrkraft kann /pause oder /stop senden.
refused-class-paused = Die Stunde hat Pause. Eine Lehrkraft kann sie mit /resume fortsetzen.
refused-class-closing = Die Stunde geht gerade zu Ende. Bei der nächsten kannst du mitmachen.
refused-class-over = Hier läuft gerade keine Stunde. Eine Lehrkraft öffnet eine mit /class
refused-class-empty = Noch ist niemand da. Die Kinder tippen zuerst auf „Mitspielen“.
refused-class-full = Alle { $most } Plätze sind besetzt. Eine Lehrkraft kann in einem anderen Kanal eine zweite Stunde öffnen.
refused-class-table-here = Hier ist ein Spiel offen. Beende es erst mit /stop oder öffne die Stunde in einem anderen Kanal.
refused-class-unclear = „{ $typed }“ verstehe ich nicht. Sende nur /class und wähle dann mit den Knöpfen.
refused-class-own-table = Dieser Tisch gehört zu einer Stunde, darum verteile ich die Plätze. Das nächste Spiel beginnt von selbst.

teachers-admins = Nur die Admins dieses Chats gelten als Lehrkräfte. Auf Discord fügt /teachers mit einer Rolle alle hinzu, die diese Rolle haben.
teachers-role = Admins und alle mit der genannten Rolle gelten als Lehrkräfte: Sie können Stunden leiten, Stufen festlegen und Berichte sehen.
button-teachers-off = Nur Admins
refused-teachers-not-admin = Nur Chat-Admins können festlegen, wer Lehrkraft ist.
refused-teachers-everyone = Diese Rolle haben alle, also könnte jedes Kind die Berichte sehen. Wähle eine Rolle, die nur Lehrkräfte haben.

## The coach

coach-offers = 🎯 Nächstes Mal etwas anderes? Tippe zum Ausprobieren auf deine Farbe. /coach sagt dir, warum.
coach-bonus-for = 🎲 Ein Extrawürfel würde sich wohl lohnen für: { $players }
coach =
    .too-soon = 🎯 **{ $game }**: Spiel noch ein bisschen auf dieser Stufe, dann habe ich eine Idee für dich.
    .stay = 🎯 **{ $game }**: Deine Stufe passt gerade gut zu dir. Weiter so!
    .up = 🎯 **{ $game }**: Auf dieser Stufe bist du schnell und sicher. Das hier traue ich dir zu: **{ $change }**
    .up-for-bonus = 🎯 **{ $game }**: Auch mit Extrawürfeln rechnest du richtig. Das hier traue ich dir zu: **{ $change }**
    .gentler = 🎯 **{ $game }**: Du hast dir viel vorgenommen. Hiermit kommst du wohl weiter und hast mehr Spaß: **{ $change }**
    .more-time = 🎯 **{ $game }**: Mit genug Zeit rechnest du meistens richtig. Gönn dir mehr davon: **{ $change }**
coach-bonus = 🎲 Mit einem Extrawürfel kämst du wohl weiter. Probier mal /roll +1
coach-locked = 🔒 Darum kümmern sich deine Lehrkraft oder deine Eltern. Sprich doch mal mit ihnen.
coach-yours = Du entscheidest, und mit /level kannst du es jederzeit ändern.
button-try = Probieren: { $change }
coach-accepted = 🎯 Für dein nächstes Spiel: **{ $change }**. Mit /level stellst du es zurück.
refused-coach-not-yours = Diese Idee ist für jemand anderen. /coach hat eine für dich.
refused-coach-theirs = Diese Idee ist für { $name }. /coach hat eine für dich.
refused-coach-locked = { coach-locked }

## Help in Colonyz

colony-open-alone = Einzeln frei: `{ $numbers }`
colony-open-together = Zusammen frei: { $groups }
colony-open-threes = Zu dritt frei: { $groups }
colony-count-from = In { $step }er-Schritten vor oder zurück, von hier aus: `{ $numbers }`

colony-hint-bugz = Probier `{ $own }` von dir mit `{ $colony }` aus der Kolonie.
colony-hint-signs = So passen sie zusammen: `{ $shape }`
colony-hint-count =
    .up = Zähle in { $step }er-Schritten vorwärts: `{ $shape }`
    .down = Zähle in { $step }er-Schritten rückwärts: `{ $shape }`
colony-hint-link = Sende das: `{ $link }`
colony-hint-tap = Tippe bei deinen Bugz auf `{ $face }`.
colony-hint-stars =
    { $count ->
        [one] Der ★ steht für { $numbers }.
       *[other] Die ★ stehen für { $numbers }.
    }
colony-hint-none = Für diese Bugz sehe ich auch keine Kette. Das ist einfach Pech beim Aufdecken! /done beendet deinen Zug.
colony-hint-race =
    .sequence = Wähle einen deiner Bugz und zähle { $step } weiter. Hast du diese Zahl auch?
    .one = Wähle zwei deiner Bugz und probier `+ − × ÷` aus. Ist das Ergebnis auch unter deinen fünf?
    .full = Suche zwei Paare, die dieselbe Zahl ergeben, oder drei Bugz, die einen vierten ergeben.

## Colonyz

game-colonyz = Colonyz
    .command = /colonyz
    .about = Leg deine Zahlen-Bugz mit Rechnungen an die Kolonie an.
    .button = 🐞 Colonyz
    .lobby =
        🐞 **NumBugz Colonyz**
        Lege alle deine Bugz mit Rechnungen an die Kolonie an. Alle wählen ihre eigene Stufe. Neu hier? Tippe erst auf „Üben“.

button-link = ✏️ Kette eingeben
button-undo = ↩️ Rückgängig
button-done = ✅ Fertig
button-give-up = Zug aufgeben
button-give-up-sure = Ja, aufgeben
button-shout = { $name }: Bugz!
button-shout-run = Bugz! { $run }
button-start-again = Von vorn
box-link = Deine Kette
    .example = Zum Beispiel { $example }
box-flip = Wie viele Bugz?
    .title = 1 bis { $most } Bugz aufdecken
    .example = Zum Beispiel 4
said-to = { $player }: { $said }

colonyz-standings = 🐞 Übrige Bugz: { $left }
colonyz-flipped = Aufgedeckt: { $faces }
colonyz-race =
    🏁 **Das Wettrennen!**{ $new ->
        [1] {" "}Wer bildet zuerst eine Kette aus einigen der eigenen fünf Bugz?
       *[0] {""}
    }
colonyz-race-how =
    .type = Sende eine Rechnung wie `{ $example }`
    .tap = Tippe eine Folge wie `{ $example }` an. Zwei Bugz reichen.
colonyz-star = Ein ★ kann jede Zahl sein.
colonyz-race-hand = { $player } ({ $level }) { $hand }
colonyz-race-title = Wettrennen: Nimm deine fünf Bugz
colonyz-tap = Tippe Bugz in { $step }er-Schritten an und ruf dann **Bugz!**
colonyz-tapped = Bisher: `{ $faces }`
colonyz-tap-again = `{ $faces }` geht nicht in { $step }er-Schritten. Probier es noch einmal!
colonyz-flip = 👉 { $player }, du bist dran. Wie viele Bugz deckst du auf? /flip
colonyz-flip-how =
    { $spares ->
        [0] Du musst alle anlegen
        [one] Du musst alle bis auf einen anlegen
       *[other] Du musst alle bis auf { $spares } anlegen
    }{ $seconds ->
        [0] , ohne Zeitlimit.
       *[other] {" "}und hast { $seconds } Sekunden Zeit.
    }
colonyz-link =
    👉 { $player }, { $needed ->
        [0]
            { $made ->
                [0] leg an, was du kannst, dann /done
               *[other] das reicht schon! Leg mehr an oder sichere sie mit /done
            }
       *[other]
            { $made ->
                [0] leg mindestens **{ $needed }** an.
               *[other] leg noch mindestens **{ $needed }** an.
            }
    }
colonyz-how =
    .sequence = Tippe auf einen Bug, der um { $step } größer oder kleiner ist als eine Zahl der Kolonie.
    .one = Sende eine Rechnung mit einem Rechenzeichen, etwa `{ $example }`
    .full = Sende eine Rechnung mit mindestens zwei Rechenzeichen, etwa `{ $example }`
colonyz-touch = Nimm deine Bugz und eine Zahl, die **einzeln frei** ist, oder beide Zahlen eines Paars, das **zusammen frei** ist.
colonyz-give-up =
    Diesen Zug aufgeben? Alle Bugz, die du aufgedeckt hast, gehen zurück, auch die schon angelegten.
    Willst du weiterspielen, bilde einfach eine Kette.

colonyz-opened = 🐞 **Bugz!** { $player } gründet die Kolonie: { $links }
colonyz-computer-flipped = { $player } hat `{ $faces }` aufgedeckt
colonyz-linked = 🔗 { $player }: { $links }
colonyz-stars = { $link } (★ = { $stars })
colonyz-undone = ↩️ { $link } ist zurückgenommen.
colonyz-dealt-again = 🔄 Alle decken fünf neue Bugz auf.
colonyz-safe =
    ✅ { $late ->
        [1] Die Zeit ist um, und es hat gereicht.{" "}
       *[0] {""}
    }{ $player } hat { $linked } von { $flipped } angelegt{ $left ->
        [0] {" "}und ist alle los!
       *[other] . Noch übrig: { $left }.
    }
colonyz-passed = { $player } hat keinen von { $flipped } angelegt. Noch übrig: { $left }.
colonyz-lost =
    { $late ->
        [1] ⌛ Die Zeit ist um.
       *[0] Diesmal nicht.
    } { $player } hat { $linked } angelegt, brauchte aber { $needed }. Darum { $flipped ->
        [one] geht der Bug
       *[other] gehen die { $flipped } Bugz
    } zurück.
colonyz-missed =
    💡 { $linked ->
        [0] Das wäre gegangen
       *[other] Das wäre noch gegangen
    }: { $link }
colonyz-stalemate = Die Kolonie wächst nicht mehr. Darum gewinnt, wer den größten Anteil der eigenen Bugz angelegt hat.

refused-race-first = Erst kommt das Wettrennen! Sende eine Rechnung aus deinen fünf Bugz.
refused-one-opening = Im Wettrennen zählt nur eine Rechnung. Ich habe deine erste genommen.
refused-race-over = Das Wettrennen ist vorbei. /board zeigt den Spielstand.
refused-flip-first = Deck zuerst mit /flip ein paar Bugz auf.
refused-already-flipped = Du hast schon aufgedeckt. Sende eine Kette oder beende deinen Zug mit /done
refused-nothing-to-undo = Du hast in diesem Zug noch nichts angelegt, also gibt es nichts zurückzunehmen.
refused-flip-how-many = Wie viele? Sende eine Zahl von 1 bis { $most }, etwa /flip `{ $most ->
        [1] 1
       *[other] 2
    }`
refused-flip-too-many = Du hast nur noch { $most }. Deck höchstens { $most } auf.
refused-flip-house-rule = An diesem Tisch gilt eine Hausregel: Deck höchstens { $most } auf.

## The command menu

command-plyt = PLYT öffnen: würfeln, rechnen, den Berg erklimmen
command-colonyz = Colonyz öffnen: Bugz mit Rechnungen anlegen
command-join = Mitspielen
    .code = Ein Code von /invite für ein Spiel in einem anderen Chat
command-guest = Einen Platz für jemanden neben dir hinzufügen
    .name = Ein Spitzname, unter dem ich mir den Gast merke
    .standard = PLYT: die Aufgabenart für den Gast
    .calculation = Colonyz: die Kettenart für den Gast
    .spares = Colonyz: wie viele aufgedeckte Bugz übrig bleiben dürfen
    .bugz = Colonyz: wie viele Bugz es zu Beginn gibt
    .bonus = PLYT: Felder pro Extrawürfel
    .timer = Sekunden zum Antworten (10 bis 600) oder off
    .colour = Die Farbe für den Gast
    .other = Eine andere Stufe, etwa divide 7 oder bonds 100
command-computer = Den Computer mitspielen lassen
    .skill = Wie gut er spielt
    .standard = PLYT: seine Aufgabenart
    .calculation = Colonyz: seine Kettenart
    .spares = Colonyz: wie viele aufgedeckte Bugz übrig bleiben dürfen
    .bugz = Colonyz: wie viele Bugz es zu Beginn gibt
    .bonus = PLYT: Felder pro Extrawürfel
command-level = Deine Stufe, dein Zeitlimit und deine Farbe wählen
    .name = Ein Gast von dir, um für ihn zu wählen
    .standard = PLYT: deine Aufgabenart
    .calculation = Colonyz: deine Kettenart
    .spares = Colonyz: wie viele aufgedeckte Bugz übrig bleiben dürfen
    .bugz = Colonyz: wie viele Bugz es zu Beginn gibt
    .bonus = PLYT: Felder pro Extrawürfel
    .timer = Sekunden zum Antworten (10 bis 600) oder off
    .colour = Deine Farbe
    .other = Eine andere Stufe, etwa divide 7 oder bonds 100
command-begin = Das Spiel starten
command-roll = PLYT: würfeln
    .dice = +1 für einen Extrawürfel mit Bonus, oder die Zahl aller Würfel
command-answer = PLYT: deine Aufgabe beantworten
    .number = Deine Antwort
command-flip = Colonyz: Bugz aufdecken
    .count = Wie viele du aufdeckst
command-link = Colonyz: Bugz mit einer Rechnung anlegen
    .calculation = Etwa 3+2=5, oder 2 3 4 für eine Folge
command-undo = Colonyz: deine letzte Kette zurücknehmen
command-done = Colonyz: deinen Zug beenden
command-hint = Einen Tipp holen, Schritt für Schritt
command-board = Das Spielbrett noch einmal zeigen
    .show = Colonyz: freie Stellen mit Buchstaben zeigen, damit du eine nennen kannst
command-practice = Ein Spiel ausprobieren und lernen, ohne Zeitlimit
    .game = Welches Spiel
command-leave = Den Tisch verlassen
    .guest = Nur dieser Gast von dir geht
    .name = Nur dein Gast mit diesem Namen geht
command-pause = Das Spiel anhalten (Spielleitung oder Admin)
command-resume = Nach einer Pause weiterspielen
command-skip = Diesen Zug überspringen (Spielleitung oder Admin)
command-kick = Jemanden aus dem Spiel nehmen (Spielleitung oder Admin)
    .player = Name oder Farbe
command-stop = Das Spiel ohne Sieg beenden (Spielleitung oder Admin)
command-rematch = In derselben Runde noch einmal spielen
command-settings = Zeitlimits und Hausregeln ansehen oder ändern
    .timer = Sekunden zum Antworten (10 bis 600) oder off
    .wait = Sekunden, bis ein nicht begonnener Zug übersprungen wird (10 bis 3600), oder off
    .hints = Ob Tipps erlaubt sind
    .climb = PLYT: der ganze Berg oder nur die zwei oberen Ebenen
    .extra = PLYT-Hausregel: höchstens so viele Extrawürfel
    .flips = Colonyz-Hausregel: höchstens so viele Bugz aufdecken (1 bis 25) oder any
    .padding = Colonyz-Hausregel: Zahlen, die sich nur aufheben, × 0 und ÷ 1
    .bugz = Colonyz: wie viele Bugz alle zu Beginn höchstens haben
command-invite = Einen Code holen, mit dem ein anderer Chat mitspielen kann
command-screen = Einen Link holen, der das Spiel auf einem großen Bildschirm zeigt
    .links = off: alle Bildschirm-Links dieses Chats abschalten
command-class = Lehrkräfte: eine Stunde mit der ganzen Klasse an kleinen Tischen leiten
    .game = Welches Spiel
    .standard = PLYT: die Startstufe
    .calculation = Colonyz: die Startstufe
    .minutes = Dauer der Stunde in Minuten (5 bis 120)
command-teachers = Festlegen, wer diese Klasse unterrichtet oder einen Tag vertritt
    .role = Admins: eine Rolle für Lehrkräfte
    .teacher = Jemand, der diese Klasse unterrichtet
    .cover = Jemand, der sie in den nächsten 24 Stunden unterrichten darf
web-page-my-classes = Meine Klassen
web-page-unnamed-class = Klasse
web-page-class-name = Name der Klasse
web-page-save-name = Namen speichern
web-page-cover = Vertretung
web-page-cover-about = Mit einem Vertretungslink kann jemand diese Klasse 24 Stunden lang unterrichten, aber weder deine Schlüssel ersetzen noch Kinder entfernen oder die Klasse löschen. Er wird nur einmal angezeigt.
web-page-new-cover = Vertretungslink erstellen
web-page-cover-until = Vertretung endet:
web-page-end-cover = Vertretung jetzt beenden
web-page-sign-out-about = Um wieder als Lehrkraft in diese Klasse zu kommen, brauchst du deinen Lehrkraft-Link oder deinen Notfallcode. Hast du keins von beiden, brich ab und erstelle erst neue Schlüssel.
command-roster = Lehrkräfte und Eltern: Stufen festlegen und sperren
    .change = Ein Name oder „everyone“, dann eine Stufe. Mit „lock“ wird sie gesperrt
    .file = Eine Klassenliste oder bearbeitete Namensliste zum Prüfen
command-report = Lehrkräfte: vertraulich sehen, wie alle vorankommen
    .show = lesson (Stunde), today (heute), week (Woche) oder ein Name; csv für eine Tabelle
command-stats = Deinen Fortschritt sehen und welche Aufgaben du schon kannst
    .name = Ein Gast von dir, um seinen Fortschritt zu sehen
command-coach = Fragen, welche Stufe jetzt zu dir passt
    .name = Ein Gast von dir, um für ihn zu fragen
    .game = Welches Spiel
command-leaderboard = Die Bestenliste dieses Chats ansehen
    .change = Lehrkräfte: neu starten, ein- oder ausschalten
command-language = Die Sprache dieses Chats wählen
    .language = Welche Sprache
command-privacy = Sehen, was Sumhill über dich speichert
command-forget = Eine Kopie deiner Daten holen oder sie löschen
    .name = Ein Gast von dir, um nur ihn zu vergessen
    .what = export: Kopie deiner Daten. me: sie löschen. chat (Admins): Daten dieses Chats löschen
command-help = So funktioniert Sumhill
    .show = all: alle Befehle zeigen
command-rules = Die Spielregeln, mit Bildern
    .game = Welches Spiel
command-check = Eine Rechnung prüfen
    .calculation = Zum Beispiel 2x6=4x3

## What can be chosen

dial-suggested = Für ein ausgeglichenes Spiel probier: { $value }.
level-locked = 🔒 Von deiner Lehrkraft oder deinen Eltern gewählt: { $levels }
refused-level-locked = Dieser Teil deiner Stufe bleibt erst mal so. Wenn es dir zu leicht oder zu schwer ist, sag es ruhig deiner Lehrkraft oder deinen Eltern.

dial-standard = Aufgaben
    .ask = Welche Aufgabenart?
    .count = Punkte zählen
    .times = { $n }er-Reihe
    .times-group = Einmaleins…
    .times-ask = Welche Einmaleins-Reihe?
    .add = plus mit { $n } Würfeln
    .add-group = plus…
    .add-ask = Wie viele Würfel möchtest du zusammenzählen?
    .multiply = mal mit { $n } Würfeln
    .multiply-group = mal…
    .multiply-ask = Wie viele Würfel möchtest du malnehmen? Sie gehen bis 12.
    .plus = immer plus { $n }
    .plus-group = +1, +2, +3…
    .plus-ask = Welche Zahl soll jedes Mal dazukommen? Bei plus 2 rechnest du etwa `7 + 2`.
    .bonds = ergänzen bis { $n }
    .bonds-group = ergänzen…
    .bonds-ask = Bis zu welcher Zahl ergänzen? Bis 10 rechnest du etwa `7 + ? = 10`.
    .subtract =
        { $n ->
            [2] minus mit 2 Würfeln
           *[other] + und − mit { $n } Würfeln
        }
    .subtract-group = minus…
    .subtract-ask = Wie viele Würfel? Mit zweien rechnest du `9 − 4`, mit dreien `5 + 8 − 6`. Es geht nie unter null.
    .divide = geteilt durch { $n }
    .divide-all = geteilt, gemischt
    .divide-group = geteilt…
    .divide-ask = Durch welche Zahl teilen? Bei 6 rechnest du etwa `42 ÷ 6`, und das Ergebnis sagt, wie weit du kletterst.
    .negative =
        { $n ->
            [1] bis unter null
            [2] Start unter null
           *[3] mal mit Vorzeichen
        }
    .negative-group = negative Zahlen…
    .negative-ask =
        Was möchtest du mit negativen Zahlen rechnen?
        Bis unter null: `3 − 8`
        Start unter null: `−3 + 8`
        Mal mit Vorzeichen: `−3 × 8`
    .advanced-group = x², ¾, %, 3x…
    .advanced-ask =
        Das passt ab 13 Jahren. Was möchtest du rechnen?
        Quadrate und Wurzeln: `7²`, `√49`
        Brüche: `3/4 von 48`
        Prozente: `35% von 60`
        Gleichungen: `3x + 4 = 19`
    .squares = Quadrate und Wurzeln
    .fractions = Brüche
    .percent = Prozente
    .solve = Gleichungen
    .lesson = Stufe der Stunde
    .own = die eigene Stufe
dial-advanced = PLYT ab 13 Jahren: Quadrate, Brüche, Prozente oder Gleichungen
dial-bonus = Bonus
    .ask = Wie viele Bonusfelder pro Extrawürfel? Ein größerer Bonus hilft Neulingen mitzuhalten.
    .number = Bonus { $n }
dial-boost = Schub
    .ask = Hausregel: Wie viele Felder mehr für jede richtige Antwort?
    .number =
        { $n ->
            [0] kein Schub
           *[other] Schub { $n }
        }

dial-calculation = Ketten
    .ask =
        Welche Kettenart?
        Folgen: `2 3 4`
        Ein Rechenzeichen: `3 + 2 = 5`
        Mehrere Zeichen: `2 × 6 = 4 × 3`
    .sequence = { $n }er-Schritte
    .sequence-group = Folgen…
    .sequence-ask = In welchen Schritten möchtest du vor- oder zurückzählen?
    .one = ein Rechenzeichen
    .full = mehrere Zeichen
    .lesson = Stufe der Stunde
dial-spares = Reserven
    .ask = Reserven sind aufgedeckte Bugz, die du nicht anlegen musst. Mit mehr Reserven ist es leichter.
    .number =
        { $n ->
            [0] keine Reserve
            [one] 1 Reserve
           *[other] { $n } Reserven
        }
dial-bugz = Bugz
    .ask = Mit wie vielen Bugz geht es los? Der ganze Satz hat 25, mit weniger ist der Weg zum Sieg kürzer. Du kannst auch eine Zahl ab 6 hinter den Befehl schreiben, etwa `bugz 14`.
    .number = { $n } Bugz

dial-timer = Zeitlimit
    .ask = Wie viel Zeit zum Antworten? Du kannst auch 10 bis 600 Sekunden hinter den Befehl schreiben, etwa `timer 45`.
    .number = { $n } Sekunden
    .off = kein Zeitlimit
    .table = Zeit wie am Tisch
dial-colour = Farbe
    .ask = Welche Farbe?
    .red = 🔴 Rot
    .blue = 🔵 Blau
    .green = 🟢 Grün
    .yellow = 🟡 Gelb
    .purple = 🟣 Lila
    .orange = 🟠 Orange
dial-skill = Spielstärke
    .ask = Wie gut soll der Computer spielen?
    .easy = leicht
    .medium = mittel
    .hard = schwer

dial-wait = Wartezeit
    .ask = Wie lange warten wir, bis jemand würfelt oder aufdeckt? Ohne Überspringen kann ein Spiel tagelang dauern.
    .number = { $n } s warten
    .off = nie überspringen
    .days = über Tage
dial-hints = Tipps
    .ask = Sind Tipps erlaubt?
    .on = mit Tipps
    .off = ohne Tipps
dial-climb = Berg
    .ask = Der kurze Aufstieg hat nur die zwei oberen Ebenen und dauert etwa ein Drittel so lang.
    .full = ganzer Aufstieg
    .short = kurzer Aufstieg
dial-extra = Extrawürfel
    .ask = Hausregel: Begrenze die Extrawürfel, damit niemand mit einer leichten Stufe und vielen Würfeln davonzieht.
    .any = Extrawürfel beliebig
    .number =
        { $n ->
            [0] keine Extrawürfel
           *[other] max. { $n } Extrawürfel
        }
dial-flips = Aufdecken
    .ask = Hausregel: Begrenze, wie viele Bugz man pro Zug aufdecken darf.
    .any = beliebig aufdecken
    .number = max. { $n } aufdecken
dial-padding = Füllzahlen
    .ask = Hausregel: Verbiete Füllzahlen wie in `5 = 5 + 1 − 1`, `× 0` und `÷ 1`.
    .allowed = Füllzahlen erlaubt
    .banned = keine Füllzahlen

## Help with PLYT's dice

dice-working = So geht es: { $steps }
dice-working-so = { $steps }, also { $whole }
dice-skip-ones = Mal 1 ändert nichts. Lass also jede 1 weg.
dice-by-place = Rechne in Teilen und zähle sie dann zusammen: { $parts }

dice-dots-single =
    .idea = Zeig auf jeden Punkt und zähle laut mit.
    .start = Streck für jeden Punkt einen Finger hoch. Wie viele Finger sind oben?
    .finish = Welche Zahl sagst du beim Zählen zuerst?
dice-dots-few =
    .idea = { dice-dots-single.idea }
    .start = { dice-dots-single.start }
    .finish = Zeig auf die Punkte und zähl mit mir: { $counted }… Was sagst du beim letzten Punkt?
dice-dots-many =
    .idea = { dice-dots-single.idea }
    .start = Halte 5 Punkte zu, eine ganze Hand voll. Sag „5“ und zähle bei den übrigen Punkten weiter.
    .finish = { dice-dots-few.finish }

dice-one-more =
    .idea = Mit plus 1 kommst du zur nächsten Zahl.
    .start = Stell dir einen Zahlenstrahl vor. Du stehst auf der { $kept } und hüpfst einmal vor.
    .finish = Welche Zahl kommt beim Zählen gleich nach der { $kept }?
    .working = Es ist die Zahl nach der { $kept }, also { $whole }
dice-count-on =
    .idea = **Zähl weiter.** Fang bei der größeren Zahl an, der { $kept }.
    .start = Merk dir die { $kept } und streck { $other } Finger hoch. Zähl weiter, Finger für Finger.
    .finish = Zähl mit mir: { $counted }… Was sagst du beim letzten Finger?
    .working = Zähl von { $kept } aus weiter: { $counted }. Also { $whole }
dice-both-hands =
    .idea = Das ist **Verdoppeln**: zweimal dieselbe Zahl. Deine Hände helfen dir.
    .start = Streck an jeder Hand { $kept } Finger hoch und zähle alle.
    .finish = Zähl nach der ersten Hand weiter: { $counted }… Was kommt dann?
    .working = Das Doppelte von { $kept }, also { $whole }
dice-add-ten =
    .idea = **Plus 10** ändert nur die Zehner. Die Einer bleiben gleich.
    .start = Stell dir die Hundertertafel vor. Such die { $kept } und geh eine Zeile nach unten.
    .finish = Behalte die Einer von { $kept } und gib einen Zehner dazu. Welche Zahl ist das?
    .working = { $kept } und ein Zehner dazu: { $whole }
dice-near-double =
    .idea = Das ist **fast Verdoppeln**: { $other } ist nur 1 mehr als { $kept }.
    .start = Rechne zuerst { $first }. Dann kommt noch 1 dazu.
    .finish = { $done }. Jetzt noch 1 dazu: { $last }
dice-make-ten =
    .idea = **Erst bis zur 10.** Wie viel fehlt von { $kept } bis 10?
    .start = Zerlege die { $other } in { $part } und { $rest }. Fang mit { $first } an.
    .finish = { $done }. Jetzt noch { $rest } dazu: { $last }
dice-tens-and-ones =
    .idea = **Zerlege** die { $other } in Zehner und Einer.
    .start = { $other } ist 10 und { $rest }. Fang mit { $first } an und heb dir die 10 für den Schluss auf.
    .finish = { $done }. Jetzt die 10… { $last }

dice-all-ones =
    .idea = Mal ist nicht plus. Das × sagt, wie oft du etwas nimmst.
    .start = Stell dir einen Teller mit einem Kuchen vor. Mehr Teller gibt es nicht. Wie viele Kuchen sind es?
    .finish = Malnehmen mit diesen Würfeln ändert nichts. Was zeigt der schwarze Würfel?
    .working = Mal 1 ändert nichts: { $whole }
dice-times-one =
    .idea = Denk an **mal 1**. Was passiert dabei mit einer Zahl?
    .start = Stell dir nur 1 Beutel mit Murmeln vor. Die größte Würfelzahl sagt, wie viele darin sind.
    .finish = Mal 1 ändert nichts. Welcher Würfel zeigt keine 1?
    .working = { dice-all-ones.working }
dice-double =
    .idea = Mal 2 heißt **verdoppeln**.
    .start = Stell dir 2 Kisten mit je { $kept } Äpfeln vor. Wie viele sind das zusammen?
    .finish = Zum Verdoppeln nimmst du die { $kept } noch einmal dazu: { $last }
    .working = Das Doppelte von { $kept }, also { $step }
dice-tens =
    .idea = Mal 10 ergibt **Zehner**. Wie viele Zehner hast du?
    .start = Zähle { $kept } Zehnerschritte. Deine Finger zählen mit.
    .finish = Schieb die { $kept } eine Stelle nach links und schreib eine 0 an die leere Einerstelle.
    .working = Das sind { $kept } Zehner: { $whole }
dice-double-and-add =
    .idea = 3 mal { $kept } geht so: **verdoppeln und noch einmal dazu**.
    .start = Verdopple zuerst: { $first }. Dann noch einmal { $kept } dazu.
    .finish = { $done }. Jetzt das dritte Mal: { $last }
dice-double-twice =
    .idea = { $kept } mal 4 geht so: **verdoppeln und noch einmal verdoppeln**.
    .start = Fang mit { $first } an. Verdopple dann dein Ergebnis.
    .finish = { $done }. Noch einmal verdoppeln: { $last }
dice-double-thrice =
    .idea = { $kept } mal 8 geht so: **verdoppeln, verdoppeln und noch einmal verdoppeln**.
    .start = { $first } ist { $reached }. Das war das erste Mal. Verdopple noch zweimal.
    .finish = { $done }. Ein letztes Mal verdoppeln: { $last }
dice-half-of-ten =
    .idea = 5 mal { $kept } ist **die Hälfte von 10 mal { $kept }**.
    .start = Rechne zuerst { $first }. Nimm dann die Hälfte.
    .finish = { $done }. Jetzt halbieren: { $last }
dice-ten-less-one =
    .idea = 9 mal { $kept } ist **fast 10 mal { $kept }**.
    .start = Rechne zuerst { $first }. Das ist einmal { $kept } zu viel.
    .finish = { $done }. Nimm einmal { $kept } weg: { $last }
dice-split =
    .idea = **Zerlege** die { $other } in { $part } und { $rest }. Diese Reihen sind leichter.
    .start = Rechne { $first }, dann `{ $rest } × { $kept }`, und zähle beides zusammen.
    .finish = { $done }. Jetzt { $rest ->
        [1] noch einmal { $kept } dazu
       *[other] beides zusammen
    }: { $last }

dice-round-pair =
    .idea = **Rechne geschickt.** Die Reihenfolge ist egal. Welches Würfelpaar ergibt eine Zahl mit 0 am Ende?
    .start = Fang mit { $first } an, das ist { $reached }. Nimm dann die übrigen Würfel dran.
    .finish =
        { $done }
        Letzter Schritt: { $last }
dice-double-first =
    .idea = **Such einen Pasch.** Die Reihenfolge ist egal, also fang mit zwei gleichen Würfeln an.
    .start = { dice-round-pair.start }
    .finish = { dice-round-pair.finish }
dice-biggest-first =
    .idea = **Schritt für Schritt.** Die Reihenfolge ist egal: erst die großen Zahlen, die leichten zum Schluss.
    .start = { dice-round-pair.start }
    .finish = { dice-round-pair.finish }
dice-left-to-right =
    .idea = Rechne **von links nach rechts**, Schritt für Schritt. Achte auf jedes Zeichen.
    .start = Fang mit { $first } an, das ist { $reached }. Rechne von da aus weiter.
    .finish = { dice-round-pair.finish }

dice-take-all =
    .idea = Schau dir beide Würfel an. Was fällt dir auf?
    .start = Stell dir einen Teller mit Keksen vor. Du hast { $kept } und nimmst { $kept } weg.
    .finish = Du hast alles weggenommen. Welche Zahl sagt, wie viele übrig sind?
    .working = Nimmst du alles weg, bleibt nichts übrig: { $whole }
dice-count-back =
    .idea = **Zähl rückwärts**, von { $kept } aus.
    .start = Stell dir einen Zahlenstrahl vor. Du stehst auf der { $kept } und hüpfst { $other }-mal zurück.
    .finish = Zähl mit mir rückwärts: { $counted }… Was kommt dann?
    .working = Zähl von { $kept } aus rückwärts: { $counted }. Also { $whole }
dice-count-up =
    .idea = **Ergänze.** Wie weit ist es von { $other } bis { $kept }?
    .start = Sag „{ $other }“ und zähl weiter bis { $kept }. Streck für jede neue Zahl einen Finger hoch.
    .finish = Mach eine Plusaufgabe daraus: `{ $other } + ? = { $kept }`. Deine Finger zeigen, was fehlt.
    .working = { $easier }, also { $whole }

dice-down-past-zero =
    .idea = Stell dir ein **Thermometer** vor. Es zeigt { $kept } und fällt um { $other }. Dann steht es unter 0.
    .start = Fällt es um { $kept }, steht es auf 0. Wie weit muss es dann noch fallen?
    .finish = { $easier } sagt dir, wie weit unter 0 es landet. Denk an das Minuszeichen.
dice-up-past-zero =
    .idea = Stell dir ein **Thermometer** vor. Es zeigt −{ $kept } und steigt um { $other }. Dann steht es über 0.
    .start = Steigt es um { $kept }, steht es auf 0. Wie weit muss es dann noch steigen?
    .finish = { $easier } sagt dir, wie weit über 0 es landet.
dice-towards-zero =
    .idea = Stell dir ein **Thermometer** vor. Es zeigt −{ $kept } und steigt um { $other }.
    .start = Bis zur 0 müsste es um { $kept } steigen. Kommt es so weit?
    .finish = { $easier } sagt dir, wie weit es noch unter 0 steht. Denk an das Minuszeichen.
    .working = Es beginnt { $kept } unter 0, und { $easier }, also { $whole }
dice-further-down =
    .idea = Stell dir ein **Thermometer** vor. Es zeigt −{ $kept } und fällt um { $other }.
    .start = Es steht schon { $kept } unter 0, und jetzt wird es noch kälter.
    .finish = { $easier } sagt dir, wie weit unter 0 es landet. Denk an das Minuszeichen.
    .working = { dice-towards-zero.working }
dice-sign-last =
    .idea = **Das Vorzeichen kommt zuletzt.** Rechne, als gäbe es keine Minuszeichen.
    .start = Rechne zuerst { $unsigned }. Zähle dann die Minuszeichen.
    .finish = Dann das Vorzeichen: Minus mal minus ergibt plus. Bleibt ein Minus übrig, ist das Ergebnis negativ.
    .working =
        { $unsigned }, und { $odd ->
            [1] ein Minuszeichen bleibt übrig
           *[0] die Minuszeichen heben sich auf
        }: { $whole }

dice-bond-so-far = Bisher: { $have }
dice-bond-made =
    .idea = Du willst auf { $other } kommen. Schau, was du schon hast.
    .start = Stell dir eine Schachtel mit { $other } Fächern vor und fülle { $kept } davon. Ist noch etwas frei?
    .finish = Die Schachtel ist schon voll. Welche Zahl sagt, wie viele dir noch fehlen?
dice-bond-over =
    .idea = { $kept } ist **mehr als { $other }**. Diesmal nimmst du also etwas weg.
    .start = Sag „{ $kept }“ und zähl rückwärts bis { $other }. Streck für jede neue Zahl einen Finger hoch.
    .finish = Um wie viel ist { $kept } zu groß? { $last }
dice-bond-near =
    .idea = **Ergänze.** Du hast { $kept }. Wie viel fehlt bis { $other }?
    .start = Sag „{ $kept }“ und zähl weiter bis { $other }. Streck für jede neue Zahl einen Finger hoch.
    .finish = Stell dir eine Schachtel mit { $other } Fächern vor und fülle { $kept } davon. Zähle die leeren: { $last }
dice-bond-in-tens =
    .idea = **Zähle in 10er-Schritten** von { $kept } bis { $other }.
    .start = Streck für jeden 10er-Sprung einen Finger hoch. Wie viel sind diese Finger zusammen wert?
    .finish = Zieh vom Ziel ab, was du schon hast: { $last }
dice-bond-in-hops =
    .idea = **Hüpf erst zum nächsten Zehner** und spring dann weiter bis { $other }.
    .start = Wie weit ist es von { $kept } bis { $stop }? Und von { $stop } bis { $other }?
    .finish = Erst { $part } bis zur { $stop }, dann noch { $rest } bis zur { $other }. Zusammen: `{ $part } + { $rest } = ?`

dice-more-lots =
    .idea = Beim Teilen hilft die **Umkehraufgabe**: `{ $other } × ? = { $kept }`
    .start = Zähle in { $other }er-Schritten bis { $kept }. Streck für jeden Schritt einen Finger hoch.
    .finish = { $known }, das ist zu wenig. Gib immer { $other } dazu, bis du bei { $kept } bist. Wie oft hast du die { $other } dann insgesamt?
dice-fewer-lots =
    .idea = { dice-more-lots.idea }
    .start = { dice-more-lots.start }
    .finish = { $known }, das ist zu viel. Nimm immer { $other } weg, bis du bei { $kept } bist. Wie oft hast du die { $other } dann noch?

dice-unnumbered-take-away =
    .idea = **Nimm weg.** Stell dir so viele Plättchen vor, wie der erste Würfel zeigt.
    .start = Mal für jedes Plättchen einen Punkt. Streich so viele durch, wie der andere Würfel zeigt.
    .finish = Zähle die Punkte, die nicht durchgestrichen sind.
dice-unnumbered-line =
    .idea = Stell dir ein **Thermometer** vor und leg den Finger auf die erste Zahl.
    .start = Bei + geht dein Finger nach oben, bei − nach unten. Der andere Würfel sagt, wie weit.
    .finish = Zähle jeden Schritt mit und lies ab, wo du landest. Brauchst du ein Minuszeichen?
dice-unnumbered-chain =
    .idea = { dice-left-to-right.idea }
    .start = Rechne den ersten Schritt und schreib das Ergebnis auf. Rechne damit beim nächsten Würfel weiter.
    .finish = Mach weiter bis zum letzten Würfel. Achte auf Schritte, die nichts ändern oder sich aufheben.
dice-unnumbered-bond =
    .idea = **Finde den Unterschied** zwischen dem, was du hast, und der Zahl hinter dem `=`.
    .start = Zähle von dem, was du hast, bis zur Zahl hinter dem `=`. Wie viele Schritte sind das?
    .finish = Zieh die kleinere Zahl von der größeren ab. Setz deine Zahl zur Probe für das `?` ein.
dice-unnumbered-divide =
    .idea = Teilen ist **Malnehmen rückwärts**. Der rote Würfel sagt, welche Reihe du brauchst.
    .start = Zähle in Schritten des roten Würfels bis zur ersten Zahl. Streck für jeden Schritt einen Finger hoch.
    .finish = Sag die Reihe auf, bis du die erste Zahl hörst. Womit hast du malgenommen?
dice-unnumbered-signs =
    .idea = { dice-sign-last.idea }
    .start = Halte die Minuszeichen zu und nimm die Würfelzahlen mal. Zähle dann die Minuszeichen.
    .finish = { dice-sign-last.finish }

maths-of = von
refused-unreadable-answer-root = `√` meint die Wurzel über null, lass also das Minus weg. Du bist weiter dran.
dice-square =
    .idea = **Quadrieren** heißt, eine Zahl mit sich selbst malzunehmen. Das ist nicht Verdoppeln.
    .start = Rechne { $first }.
    .finish = Geh von der Aufgabe davor aus: { $nudge }
dice-root =
    .idea = Die **Wurzel** macht das Quadrieren rückgängig. Das ist nicht Halbieren.
    .start = Welche Zahl ergibt mit sich selbst malgenommen { $reached }?
    .finish = { $nudge }. Brauchst du eine größere oder eine kleinere Zahl? Quadriere der Reihe nach, bis { $reached } herauskommt.
dice-one-part =
    .idea = Gesucht ist einer von mehreren **gleichen Teilen**. Wie viele solche Teile ergeben das Ganze?
    .start = Teile gleichmäßig auf: { $first }
    .finish = Mach eine Malaufgabe daraus: { $nudge }
dice-fraction =
    .idea = **Teile durch den Nenner**, dann **nimm mit dem Zähler mal**.
    .start = Berechne zuerst einen einzelnen Teil: { $first }
    .finish = { dice-round-pair.finish }
dice-tenths =
    .idea = **Berechne zuerst 10 %**, indem du durch 10 teilst. Die Hälfte davon sind 5 %.
    .start = Fang mit { $first } an, das ist { $reached }. Rechne von da aus weiter.
    .finish = { dice-round-pair.finish }
dice-quarters =
    .idea = **Denk in Vierteln.** 25 % sind ein Viertel: halbieren, dann noch einmal halbieren.
    .start = { dice-tenths.start }
    .finish = { dice-round-pair.finish }
dice-term-by-term =
    .idea = Rechne **jeden Teil für sich** aus und schreib ihn auf. Plus und Minus kommen zuletzt.
    .start = { dice-tenths.start }
    .finish = { dice-round-pair.finish }
dice-undo =
    .idea = **Mach rückgängig**, was mit x passiert ist, das Letzte zuerst. Rechne auf beiden Seiten dasselbe.
    .start = Fang mit { $first } an. Mach weiter, bis x allein steht.
    .finish = { dice-round-pair.finish }
dice-collect =
    .idea = **Multipliziere die Klammer aus.** Fasse dann die x-Terme und die Zahlen zusammen.
    .start = Links ergibt sich { $first }. Mach weiter, bis x allein steht.
    .finish = { dice-round-pair.finish }
dice-unnumbered-squares =
    .idea = `²` heißt: eine Zahl **mal sich selbst**. `√` fragt, welche Zahl mit sich selbst malgenommen wurde.
    .start = Stell dir ein Quadrat aus Fliesen vor. `²` führt von der Seite zu allen Fliesen, `√` wieder zurück.
    .finish = Sag die Quadratzahlen der Reihe nach auf, von der kleinsten an, bis du die passende findest.
dice-unnumbered-fractions =
    .idea = { dice-fraction.idea }
    .start = Zeichne das Ganze als Balken. Teile ihn in so viele gleiche Teile, wie der Nenner sagt.
    .finish = Rechne aus, wie groß jeder Teil ist. Nimm dann so viele Teile, wie der Zähler sagt.
dice-unnumbered-percent =
    .idea = **Berechne zuerst ein Zehntel.** Die Hälfte davon ist ein Zwanzigstel.
    .start = Wie viele Zehntel stecken in deinem Prozentsatz? Bleibt ein halbes Zehntel übrig?
    .finish = Nimm so viele Zehntel vom Ganzen, und wenn nötig ein halbes Zehntel dazu.
dice-unnumbered-solve =
    .idea = { dice-undo.idea }
    .start = Multipliziere Klammern aus. Bring dann die Zahlen ohne x nach rechts: Aus + wird −, aus − wird +.
    .finish = Teile beide Seiten durch die Zahl vor dem x. Setz zur Probe deine Antwort für x ein.

## Discord

discord-how-to-answer = Drück zum Schreiben auf den Knopf oder antworte auf diese Nachricht.
discord-unheard = Diese Antwort konnte ich nicht lesen. Sende sie noch einmal mit **@ AN** oder drück zum Schreiben auf den Knopf.
discord-press-to-type = Drück zum Schreiben auf den Knopf.
discord-automod = Der AutoMod dieses Servers hat einige meiner Wörter blockiert, vielleicht einen Namen. Hier ist der Rest:
discord-box-button = ✏️ { $label }
discord-confided = Das ist privat, darum habe ich es dir als Direktnachricht geschickt.
discord-file-unfetched = Ich konnte die Datei nicht von Discord laden. Es hat sich nichts geändert. Bitte sende sie noch einmal.
discord-file-forbidden = Die Datei fehlt, weil ich hier nichts anhängen darf. Ein Admin kann mir die Berechtigung „Dateien anhängen“ geben.
discord-file-refused = Die Datei fehlt, weil Discord sie nicht angenommen hat. Bitte versuch es später noch einmal.
discord-role-unheard = Das konnte ich nicht lesen, weil es meine Rolle erwähnt und nicht mich. Wähle den Eintrag mit **APP**, antworte auf meine Nachricht oder nimm /answer oder /link.
discord-no-bot = Dieser Server hat meine Befehle, aber ich bin kein Mitglied und kann darum kein Spiel leiten. Wer die Berechtigung „Server verwalten“ hat, kann mich hinzufügen: { $link }

## Judging a calculation

refused-divide-by-zero = Durch 0 kann man nicht teilen. Probier dort eine andere Zahl.
refused-divide-by-zero-hidden = `{ $part }` ergibt 0, und durch 0 kann man nicht teilen. Teile durch etwas anderes.

refused-false = Nicht ganz: Die beiden Seiten von `{ $sum }` sind nicht gleich. Rechne beide noch einmal nach.
refused-false-total = Nicht ganz: `{ $left }` ergibt **{ $makes }**, nicht { $right }. Ändere eine Zahl oder ein Zeichen.
refused-false-sides = Nicht ganz: `{ $left }` ergibt **{ $makes }**, aber `{ $right }` ergibt **{ $other }**. Ändere eine Zahl oder ein Zeichen.
refused-false-order = Ganz knapp! Punkt vor Strich: × und ÷ kommen vor + und −, darum stimmt `{ $sum }` nicht. Mit Klammern stimmt es: `{ $mended }`
refused-false-left-first = Ganz knapp! + und − rechnet man von links nach rechts, × und ÷ auch. Darum stimmt `{ $sum }` nicht. Mit Klammern stimmt es: `{ $mended }`
refused-false-step =
    { $gap ->
        [0] `{ $before } { $after }` bleibt bei derselben Zahl.
       *[other] Von `{ $before }` bis `{ $after }` ist es ein { $gap }er-Schritt.
    } Jede Zahl muss um **{ $step }** größer oder kleiner sein als die davor.
refused-false-turns = Diese Folge kehrt bei `{ $at }` um. Zähle nur vorwärts oder nur rückwärts, etwa `{ $run }`.

refused-wrong-level-one =
    { $count ->
        [0] In `{ $sum }` steht kein `+ − × ÷`. Deine Ketten brauchen genau eins, etwa `3 + 2 = 5`.
       *[other] `{ $sum }` stimmt, hat aber { $count } Rechenzeichen (`+ − × ÷`). Deine Ketten brauchen genau eins, etwa `3 + 2 = 5`.
    }
refused-wrong-level-full =
    { $count ->
        [0] In `{ $sum }` steht kein `+ − × ÷`.
       *[other] `{ $sum }` stimmt, hat aber nur ein Rechenzeichen (`+ − × ÷`).
    } Deine Ketten brauchen mindestens zwei, etwa `2 × 6 = 4 × 3`.
refused-wrong-level-sequence = Das stimmt, aber deine Ketten sind Folgen in { $step }er-Schritten. Sende nur die Zahlen, etwa `{ $example }`.
refused-wrong-level-no-signs = Das ist eine Folge. { refused-unreadable-no-signs }

refused-times-one = Mal 1 ist nicht erlaubt, und `{ $function }` rechnet mal 1. Probier es mit plus 1 oder minus 1.
refused-times-one-hidden = `{ $part }` ergibt 1, also rechnet `{ $function }` mal 1. Das ist nicht erlaubt. Probier dort ein anderes Zeichen.
refused-mirror = `{ $left }` und `{ $right }` sind Spiegelbilder: zweimal dieselbe Rechnung. Bilde eine Seite anders.

refused-padding-zero = Keine Füllzahlen an diesem Tisch: `{ $function }` ergibt 0, egal wie die andere Zahl heißt. Jede Zahl soll etwas bewirken.
refused-padding-zero-hidden = Keine Füllzahlen an diesem Tisch: `{ $part }` ergibt 0 und löscht so den Rest von `{ $function }` aus. Jede Zahl soll etwas bewirken.
refused-padding-divide-one = Keine Füllzahlen an diesem Tisch: Geteilt durch 1 ändert in `{ $function }` nichts. Probier es mit plus 1 oder minus 1.
refused-padding-divide-one-hidden = Keine Füllzahlen an diesem Tisch: `{ $part }` ergibt 1, und geteilt durch 1 ändert nichts. Probier dort ein anderes Zeichen.
refused-padding-cancels = Keine Füllzahlen an diesem Tisch: `{ $part }` hebt sich nur selbst auf. Jede Zahl soll etwas bewirken.
refused-padding-both-sides = Keine Füllzahlen an diesem Tisch: `{ $part }` steht auf beiden Seiten und hebt sich so auf. Jede Zahl soll etwas bewirken.

check-one = ✅ `{ $sum }` stimmt. Das ist eine Kette für die Stufe **ein Rechenzeichen**.
check-full = ✅ `{ $sum }` stimmt. Mit { $count } Rechenzeichen ist das eine Kette für die Stufe **mehrere Zeichen**.
check-sequence = ✅ `{ $sum }` ist eine Folge. Das ist eine Kette für die Stufe **{ $step }er-Schritte**.
check-padding = Mit der Hausregel „keine Füllzahlen“ wäre sie nicht erlaubt.
check-no-function = `{ $sum }` stimmt, aber eine Kette braucht mindestens ein Zeichen aus `+ − × ÷`, etwa `3 + 2 = 5`.
check-lone-number = `{ $sum }` allein gilt nur bei Folgen als Kette, neben einem Bug der Kolonie, der einen Schritt entfernt ist. Probier eine Rechnung wie `3 + 2 = 5` oder eine Folge wie `2 3 4`.
check-no-run = `{ $sum }` ist keine Folge: Alle Schritte müssen gleich groß sein, von 1 bis { $most }. Für eine Rechnung setz die Zeichen ein, etwa `3 + 2 = 5`.
check-banned = `{ $sum }` stimmt, gilt aber nicht als Kette.

check-usage = Gib eine Rechnung an, etwa: sumhill check "2x6=4x3". Oder gib mit --cases DATEI eine Datei mit Fällen an.
check-no-file = { $file } lässt sich nicht lesen: { $why }. Prüfe den Namen und versuch es noch einmal.
check-bad-case = Zeile { $line }: { $why }
check-case-json = Jede Zeile muss ein JSON-Objekt in UTF-8 sein.
check-case-kind = "kind" muss "answer" oder "link" sein.
check-case-text = "text" muss eine Zeichenkette sein.
check-case-calculation = "calculation" muss "one", "full" oder "seq1" bis "seq6" sein.
check-case-flipped = "flipped" muss eine Liste von Werten sein, jeweils 1 bis 12 oder "*".
check-case-colony = "colony" muss eine Liste von [q, r, Wert] sein, jeder Eintrag in einer eigenen Zelle, mit Werten von 1 bis 12 oder "*", und keiner weit von den anderen entfernt.

## The language, and what players type

language-name = Deutsch
language-now = 🌐 Die Sprache dieses Chats ist **{ language-name }**. Admins und Lehrkräfte können sie ändern.
language-unknown = Diese Sprache kann ich noch nicht. Diese hier spreche ich.
language-translated = Diese Übersetzung stammt von einem KI-Modell. Noch hat sie niemand mit Deutsch als Muttersprache geprüft.

typed-words =
    plus: addiert mit, addiert zu
    minus: negativ
    take away: weniger, abzüglich, abzueglich
    below: unter
    times: mal, multipliziert mit, malgenommen mit, mal genommen mit
    divided by: durch, geteilt, geteilt durch, dividiert, dividiert durch
    equals: ist gleich, sind gleich, istgleich
    is: ist, das ist, das sind, das macht, das ergibt, sind, macht, ergibt, ergeben, gibt, ist dasselbe wie, ist das gleiche wie
    gives: gleich
    and: und
    then: dann, danach
    or: oder
    open bracket: klammer auf
    close bracket: klammer zu
    squared: quadrat, zum quadrat
    to the power of: hoch
    star: stern, sternchen, der stern
    as: als
    for: für, fuer, steht für, steht fuer
    with: mit
    at: auf, bei
    spot: stelle, an stelle, an der stelle, auf stelle, platz, auf platz
    bugz: bugs, bags, baks
    i think: ich glaube, ich glaub, glaube ich, glaub ich, ich denke, denke ich, ich meine, ich sage, ich sag, ich würde sagen, es ist, es sind, antwort, die antwort, meine antwort, ergebnis, das ergebnis, lösung, loesung, die lösung, die loesung, also, äh, ähm, öhm, na, bitte, danke, einfach
    maybe: vielleicht, vllt, vlt, ich habe, ich hab, ist es, sind es, ist das, sind das, wie wäre es mit, eine, ups
    yes: ja, jaa, jo, jep, jawohl, genau, richtig, stimmt, klar, natürlich
    no: nein, nee, nö
    not: nicht, falsch
    love: schatz, mein schatz, liebling, schätzchen
    xx: kuss, küsschen, bussi, lg, hdl
    till: um, bis, gegen, halb, viertel vor, viertel nach
    minutes: minuten, sekunde, sekunden, sek, stunde, stunden, std, uhr, tage, tagen, wochen, jahre, jahren
    euros: franken, prozent
    hello: gib 8, pass 8
    roll: würfeln, würfel, würfle, wuerfeln, wuerfel, wuerfle
    flip: aufdecken, umdrehen
    all: alle
    done: fertig
    pass: passe, ich passe, passen, weiß nicht, ich weiß nicht, keine ahnung
    undo: rückgängig, rueckgaengig, zurücknehmen, zuruecknehmen
    square: feld, auf feld
    red: rot
    blue: blau
    green: grün, gruen
    yellow: gelb
    purple: lila, violett
    orange: orangefarben
    one times: einmal
    two times: zweimal, zwomal
    three times: dreimal
    four times: viermal
    five times: fünfmal, fuenfmal
    six times: sechsmal
    seven times: siebenmal
    eight times: achtmal
    nine times: neunmal
    ten times: zehnmal
    eleven times: elfmal
    twelve times: zwölfmal, zwoelfmal
    flip all: alle aufdecken, alle umdrehen
    flip 1: 1 aufdecken, 1 umdrehen, deck 1 auf, decke 1 auf
    flip 2: 2 aufdecken, 2 umdrehen, deck 2 auf, decke 2 auf
    flip 3: 3 aufdecken, 3 umdrehen, deck 3 auf, decke 3 auf
    flip 4: 4 aufdecken, 4 umdrehen, deck 4 auf, decke 4 auf
    flip 5: 5 aufdecken, 5 umdrehen, deck 5 auf, decke 5 auf
    flip 6: 6 aufdecken, 6 umdrehen, deck 6 auf, decke 6 auf
    flip 7: 7 aufdecken, 7 umdrehen, deck 7 auf, decke 7 auf
    flip 8: 8 aufdecken, 8 umdrehen, deck 8 auf, decke 8 auf
    flip 9: 9 aufdecken, 9 umdrehen, deck 9 auf, decke 9 auf
    flip 10: 10 aufdecken, 10 umdrehen, deck 10 auf, decke 10 auf
    flip 11: 11 aufdecken, 11 umdrehen, deck 11 auf, decke 11 auf
    flip 12: 12 aufdecken, 12 umdrehen, deck 12 auf, decke 12 auf
    flip 13: 13 aufdecken, 13 umdrehen, deck 13 auf, decke 13 auf
    flip 14: 14 aufdecken, 14 umdrehen, deck 14 auf, decke 14 auf
    flip 15: 15 aufdecken, 15 umdrehen, deck 15 auf, decke 15 auf
    flip 16: 16 aufdecken, 16 umdrehen, deck 16 auf, decke 16 auf
    flip 17: 17 aufdecken, 17 umdrehen, deck 17 auf, decke 17 auf
    flip 18: 18 aufdecken, 18 umdrehen, deck 18 auf, decke 18 auf
    flip 19: 19 aufdecken, 19 umdrehen, deck 19 auf, decke 19 auf
    flip 20: 20 aufdecken, 20 umdrehen, deck 20 auf, decke 20 auf
    flip 21: 21 aufdecken, 21 umdrehen, deck 21 auf, decke 21 auf
    flip 22: 22 aufdecken, 22 umdrehen, deck 22 auf, decke 22 auf
    flip 23: 23 aufdecken, 23 umdrehen, deck 23 auf, decke 23 auf
    flip 24: 24 aufdecken, 24 umdrehen, deck 24 auf, decke 24 auf
    flip 25: 25 aufdecken, 25 umdrehen, deck 25 auf, decke 25 auf
typed-spellings =
    fünf: fuenf
    zwölf: zwoelf
    fünfzehn: fuffzehn, fuchzehn
    sechzehn: sechszehn
    siebzehn: siebenzehn
    dreißig: dreissig, dreizig, dreisig
    vierzig: virzig
    fünfzig: fuffzig, fuchzig
    sechzig: sechszig
    siebzig: siebenzig
    achtzig: achzig
    achtzehn: achzehn
    million: milion

## Pictures

picture-turn = { $name } ist dran
picture-question = { $name }, rechne aus
picture-count = { $name }, wie viele?
picture-over = Spielende
picture-wins =
    { $count ->
        [1] { $name } gewinnt!
        [2] { $name } und { $other } gewinnen!
       *[other] { $count } gewinnen!
    }
picture-die-master = Master
picture-die-fixed = Fest
picture-card-way =
    { $way ->
        [forward] Vor
        [back] Zurück
        [up] Hoch
       *[down] Runter
    }
picture-card-amount =
    { $way ->
        [forward] { $master }
        [back] { $master }
       *[other] 1 Ebene
    }
picture-race = Wer hat zuerst eine Kette?
picture-flipped = Computer deckte auf
picture-link =
    { $needed ->
        [0] Genug angelegt
       *[other] Noch { $needed } anlegen
    }

alt-player = { $name } ({ $hue })
alt-winner = { $name } gewinnt.
alt-turn = { $name } ist dran.
alt-mountain = Ein Berg mit dem Gipfel auf Feld { $summit }.
alt-question = Würfel: { $question }
alt-answered = Letzter Wurf: { $question }.
alt-count = Der Master-Würfel mit Punkten zum Zählen: { $dots }.
alt-at-foot = { $name } steht am Fuß des Berges.
alt-at-summit = { $name } steht auf dem Gipfel.
alt-on-square = { $name } steht auf { $square }.
alt-path =
    { $start ->
        [0] { $name } ist vom Fuß des Berges auf { $end } gezogen.
       *[other] { $name } ist von { $start } auf { $end } gezogen.
    }
alt-card = Karte: { picture-card-way }, { picture-card-amount }.
alt-card-opponent = Karte für jemand anderen: { picture-card-way }, { picture-card-amount }.
alt-squares = Mögliche Ziele: { $squares }.
alt-colony =
    { $count ->
        [0] Das Wettrennen um die Gründung der Kolonie.
       *[other] Eine Kolonie aus { $count } Bugz.
    }
alt-flipped = { $name } hat aufgedeckt: { $faces }.
alt-played = { $name } hat { $flipped } aufgedeckt und { $kept } angelegt.
alt-played-none = { $name } hat { $flipped } aufgedeckt, und alle gingen zurück.
alt-needed = Noch anzulegen: { $needed }.
alt-spots = Freie Stellen tragen die Buchstaben { $letters }.
alt-newest = Neueste Kette: { $calculation }.
alt-star = ★ stand für { $number }.
alt-provisional =
    { $count ->
        [one] 1 Bug ist noch nicht sicher.
       *[other] { $count } Bugz sind noch nicht sicher.
    }
alt-open = Frei zum Anlegen: { $faces }.
alt-left = { $name } hat noch { $left }.
alt-sheet = { $title }.
alt-example = { $caption }.
alt-counter-example = Nicht erlaubt: { $caption }.

## Placing a link

refused-too-hard = Das stimmt, ist aber so lang, dass ich die Suche nach einer Stelle aufgegeben habe. Probier eine Kette mit höchstens { $most } Zahlen: Dafür prüfe ich jede Stelle.

refused-no-link-missing =
    { $count ->
        [one] Du hast keine { $numbers } aufgedeckt, und in der Kolonie liegt auch keine.
       *[other] Diese Zahlen sind weder aufgedeckt noch in der Kolonie: { $numbers }.
    } Nimm nur Zahlen, die du siehst.
refused-no-link-missing-again = Du hast die { $number } { $written ->
        [2] zweimal
       *[other] { $written }-mal
    } geschrieben. Bei deinen aufgedeckten Bugz und in der Kolonie gibt es sie zusammen aber nur { $there ->
        [one] einmal
       *[other] { $there }-mal
    }. Nimm jeden Bug in einer Kette nur einmal.
refused-no-link-few-stars = Für diese Zahlen fehlen dir Bugz: { $numbers }. { $stars ->
        [one] Der ★ kann nur eine davon sein.
       *[other] Die ★ können nur { $stars } davon sein.
    } Nimm stattdessen eine Zahl, die du siehst.
refused-no-link-star-named = Dir { $count ->
        [one] fehlt ein Bug für die { $numbers }
       *[other] fehlen Bugz für diese Zahlen: { $numbers }
    }. Der ★ hilft nicht, denn er bleibt bis zum Ende deines Zugs { $named }. Nimm stattdessen eine Zahl, die du siehst.
refused-no-link-none-flipped = Eine Kette braucht mindestens einen deiner aufgedeckten Bugz. Probier einen davon: `{ $flipped }`

refused-no-link-no-colony = Das stimmt, schließt aber noch nicht an die Kolonie an. Nimm mindestens eine Zahl der Kolonie.
refused-no-link-walled = Die { $number } in der Kolonie ist eingebaut, neben ihr ist nichts frei. Probier eine Zahl am Rand.
refused-no-link-crowded =
    { $count ->
        [one] Das stimmt, aber jede freie Stelle neben der { $number } in der Kolonie berührt auch die { $others }, und jede berührte Zahl muss vorkommen. Nimm beide oder eine Zahl, die einzeln frei ist.
       *[other] Das stimmt, aber jede freie Stelle neben der { $number } in der Kolonie berührt auch eine von diesen: { $others }. Jede berührte Zahl muss vorkommen. Probier also eine, die einzeln frei ist.
    }
refused-no-link-cramped = Das stimmt, aber deine Bugz passen nicht neben die { $number } in der Kolonie, ohne andere Zahlen zu berühren. Probier eine andere Zahl der Kolonie oder ein Paar, das zusammen frei ist.
refused-no-link-apart = Das stimmt, braucht aber diese Zahlen der Kolonie: { $numbers }. Deine Bugz können nicht genau diese berühren. Probier eine Kette mit nur einer Zahl der Kolonie oder mit Zahlen, die zusammen frei sind.
refused-no-link-apart-star = Das stimmt, aber dein ★ kann nur eine von diesen sein: { $numbers }. Der Rest muss aus der Kolonie kommen, und deine Bugz können nicht genau diese berühren. Probier eine Kette mit weniger Zahlen der Kolonie.
refused-no-link-star-far = Dir { $count ->
        [one] fehlt ein Bug für die { $numbers }
       *[other] fehlen Bugz für diese Zahlen: { $numbers }
    }. Ein ★ in der Kolonie kann jede Zahl sein, aber diese Kette passt neben keinen. Nimm stattdessen eine Zahl, die du siehst.

refused-no-link-run-loose = Das schließt noch nicht an die Kolonie an. Beginne mit einem Bug, der um { $step } größer oder kleiner ist als eine Zahl der Kolonie.
refused-no-link-run-cramped = Neben der { $number } in der Kolonie ist kein Platz für diese Folge. Probier eine kürzere oder leg die Bugz einzeln an.
refused-no-link-run-apart = Diese Folge braucht aus der Kolonie: { $numbers }. Dafür liegen die Zahlen nicht passend. Probier eine kürzere Folge oder leg die Bugz einzeln an.

refused-no-link-spot-unknown = Die Stelle { $spot } gibt es nicht: Sie gehen von A bis { $last } und ändern sich nach jeder Kette. /board `spots` zeigt sie. Oder lass die Stelle weg, dann suche ich eine.
refused-no-link-spot-touches = Stelle { $spot } berührt { $others }, und das fehlt in deiner Rechnung. Wähle eine andere Stelle oder lass sie weg, dann suche ich eine.
refused-no-link-spot-unfit = Diese Kette passt nicht an Stelle { $spot }. Wähle eine andere Stelle oder lass sie weg, dann suche ich eine.
refused-no-link-marked-absent = Eckige Klammern meinen einen Bug der Kolonie, aber dort liegt keine { $number }. Sende es noch einmal ohne sie.
refused-no-link-marked-unfit = Mit { $numbers } aus der Kolonie passt das nicht. Sende es noch einmal ohne eckige Klammern, dann suche ich eine Stelle.
refused-no-link-no-star = Gerade gibt es keinen ★, dem du eine Zahl geben kannst. Sende nur die Rechnung.
refused-no-link-star-unused = Der ★ soll { $numbers } sein, aber das kommt in deiner Rechnung nicht vor. Schreib die Zahl einfach dorthin, wo der ★ hingehört. Den Rest mache ich.
refused-no-link-star-unfit = Mit einem ★ als { $numbers } passt das nicht. Sende nur die Rechnung, dann suche ich eine Stelle.

refused-no-link-race-short = Die erste Kette braucht mindestens zwei deiner Bugz. Sende zwei Zahlen, die aufeinander folgen.
refused-no-link-race-missing = Dir { $count ->
        [one] fehlt ein Bug für die { $numbers }
       *[other] fehlen Bugz für diese Zahlen: { $numbers }
    }. Nimm nur deine eigenen fünf Bugz, jeden nur einmal.
refused-no-link-race-one-star = Für diese Zahlen fehlen dir Bugz: { $numbers }. Dein ★ kann nur eine davon sein. Nimm nur deine eigenen fünf Bugz, jeden nur einmal.
refused-no-link-race-no-star = Du hast keinen ★. Sende nur die Rechnung.
refused-no-link-race-marked = Es gibt noch keine Kolonie. Sende es noch einmal ohne eckige Klammern.
refused-no-link-race-spot = Es gibt noch keine Stellen: Die erste Kette kommt in die Mitte. Sende nur die Rechnung.

refused-unreadable-laid = Ich erkenne nicht, wohin diese Bugz sollen. Leg sie noch einmal oder tippe deine Kette ein.
refused-laid-already = Diese Bugz sind schon angelegt.
refused-laid-unflipped = Das hast du nicht mehr zum Legen: `{ $faces }`. Nimm die Bugz aus deiner Hand.
refused-laid-taken = An dieser Stelle liegt schon ein Bug. Schieb deinen auf eine freie.
refused-laid-off-row = Die erste Kette kommt in einer Reihe in die Mitte. Schieb deine Bugz dorthin.
refused-laid-no-star = Dort hat die Kolonie keinen ★. Leg deine Bugz noch einmal.
refused-laid-star-named = Dieser ★ bleibt { $named }, bis dein Zug endet. Nimm diese Zahl oder leg deine Bugz woanders hin.
refused-laid-unsaid = Jetzt fehlt noch deine Rechnung: Ordne die Zahlen, mit Rechenzeichen und einem `=`.
refused-laid-apart = Das stimmt, aber deine Bugz müssen einander berühren. Schieb sie zusammen.
refused-laid-loose = Das stimmt, berührt aber die Kolonie noch nicht. Schieb deine Bugz neben eine Zahl der Kolonie und rechne auch mit ihr.
refused-laid-unused =
    { $count ->
        [one] Du hast { $numbers } gelegt, aber das fehlt in deiner Kette. Verwende den Bug oder nimm ihn zurück.
       *[other] Diese hast du gelegt, aber sie fehlen in deiner Kette: { $numbers }. Verwende sie oder nimm sie zurück.
    }
refused-laid-touches =
    { $count ->
        [one] Das stimmt, aber du berührst auch `{ $faces }` in der Kolonie. Rechne auch damit oder schieb deine Bugz davon weg.
       *[other] Das stimmt, aber du berührst auch diese in der Kolonie: `{ $faces }`. Rechne auch mit ihnen oder schieb deine Bugz von ihnen weg.
    }
refused-laid-absent =
    { $count ->
        [one] Das stimmt, aber es fehlt noch ein Bug für { $numbers }. Leg einen dazu oder schieb deine neben einen in der Kolonie.
       *[other] Das stimmt, aber es fehlen noch Bugz für diese: { $numbers }. Leg sie dazu oder schieb deine neben solche in der Kolonie.
    }
refused-laid-race-short = Die erste Kette braucht mindestens zwei deiner Bugz. Leg den nächsten daneben.
refused-laid-run-step = In { $step }er-Schritten kommst du nicht von `{ $low }` zu `{ $high }`. Nimm einen der beiden zurück.
refused-laid-run-apart = `{ $low }` und `{ $high }` müssen sich berühren. Schieb sie nebeneinander.
refused-laid-run-gap = Zwischen `{ $low }` und `{ $high }` fehlt etwas. Zähle in { $step }er-Schritten und leg jeden Bug neben den vorigen.
refused-laid-run-loose =
    { $count ->
        [one] Dieser Bug muss eine Zahl der Kolonie berühren, die um { $step } größer oder kleiner ist. Verschieb ihn oder probier einen anderen.
       *[other] Ein Ende deiner Folge muss die Zahl der Kolonie berühren, die als Nächstes kommt. Schieb deine Bugz daneben.
    }
refused-laid-no-room = Das ist eine gute Kette, aber deine früheren Bugz sind im Weg. Nimm sie mit /undo zurück und leg sie woanders hin, oder tippe die Kette ein, dann mache ich Platz.
puzzle-hint-no-room = Deine früheren Bugz sind im Weg. Nimm sie mit /undo zurück und leg sie woanders hin, oder tippe die Kette ein, dann mache ich Platz.

## PLYT

game-plyt = PLYT
    .command = /plyt
    .about = Würfeln, rechnen und um die Wette auf den Berg klettern.
    .button = 🏔 PLYT
    .lobby =
        🏔 **PLYT**
        Würfeln, rechnen und um die Wette zum Gipfel klettern. Alle wählen ihre eigene Stufe.

button-roll = 🎲 Würfeln
button-extra = +{ $dice } Würfel: Bonus { $bonus }
button-answer = ✏️ Antworten
button-confirm = Ja, { $number }
button-hop = 👣 Hüpfer { $count }
button-option = { $name } { $start } → { $end }
box-answer = Deine Antwort
    .example = Nur die Zahl

plyt-standings = 🏔 { $squares } · Gipfel { $summit }
plyt-roll = 👉 { $player }, du bist dran mit Würfeln: /roll
plyt-roll-time =
    { $seconds ->
        [0] Zum Antworten hast du so viel Zeit, wie du magst.
       *[other] Zum Antworten hast du { $seconds } Sekunden.
    }
plyt-question =
    👉 { $player }, wie viel ist das?
    { $question }
plyt-count =
    👉 { $player }, wie viele Punkte sind es?
    { $question }
plyt-choose =
    🃏 Checkpoint: { $card }.
    👉 { $player }, { $opponent ->
        [1] wer soll ziehen?
       *[0] auf welches Feld?
    }
    { $options }

plyt-opening =
    🎲 Die höchste Zahl beginnt: { $rolls }. { $tied ->
        [1] { $first } fängt an.
       *[other] Gleichstand, also wird noch einmal gewürfelt.
    }
plyt-right = ✅ { $player }: { $sum }. Um { $master } vor, auf Feld { $end }.
plyt-right-bonus = ✅ { $player }: { $sum }. Es geht { $master } vor und { $bonus } als Bonus, auf Feld { $end }!
plyt-hops = Zähl die Hüpfer: { $hops }!
plyt-hop = { $player }, tippe für jeden Hüpfer und zähl bis **{ $count }**!
plyt-hopped = 🎉 { $hops }! Du stehst auf { $end }.
plyt-wrong = Guter Versuch, { $player }. Du hast { $given } gesagt, aber { $sum }
plyt-late = ⌛ Diesmal nicht, { $player }. Die Lösung: { $sum }
plyt-wrong-short = Guter Versuch, { $player }. Du hast { $given } gesagt.
plyt-late-short = ⌛ Diesmal nicht, { $player }.
plyt-wrong-computer = { $player } hat { $given } gesagt, aber { $sum }
plyt-late-computer = ⌛ { $player } ist zu langsam: { $sum }

plyt-card =
    { $opponent ->
        [1] jemand anderes geht{" "}
       *[0] {""}
    }{ $way ->
       *[forward] { $master } vor
        [back] { $master } zurück
        [up] eine Ebene hoch
        [down] eine Ebene runter
    }
plyt-used = 🃏 Checkpoint-Karte: { $card }. { $moved } zieht von { $start } auf { $end }.
plyt-put-aside =
    🃏 { $count ->
        [one] Eine Karte passt nicht ({ $cards }).
       *[other] { $count } Karten passen nicht.
    }
plyt-chosen-for-you = ⌛ Es kam keine Wahl, also habe ich das Beste ausgesucht.

refused-roll-first = Es gibt noch keine Aufgabe. Würfle zuerst mit /roll
refused-answer-first = Du hast schon gewürfelt. Schreib deine Antwort oder hol dir einen Tipp mit /hint
refused-choose-first = Wähle zuerst, was die Karte tut. Tippe auf einen Knopf. /board zeigt die Knöpfe noch einmal.
refused-not-a-number = Ich brauche nur eine ganze Zahl, etwa `12`. Du bist weiter dran.
refused-unreadable-answer-gap = Sende nur die Zahl für das `?`
refused-inconceivable = { $given } kann bei diesen Würfeln nicht herauskommen. Vertippt? Du bist weiter dran, versuch es noch einmal.
refused-unconfirmed = Ist **{ $number }** deine Antwort?
refused-unconfirmed-withdrawn = Gut, das zähle ich nicht. Was ist deine Antwort?
refused-right-but-late = Richtig, gut gemacht! Es kam nur zu spät, um noch zu zählen.
refused-counted = Das war richtig und hat schon gezählt.
refused-which-option = Was wählst du? Tippe auf einen Knopf oder schreib eins davon: { $options }
refused-dice-unreadable = Sende /roll für deine üblichen Würfel, /roll `+1` für einen mehr oder /roll `{ $usual }` für insgesamt { $usual }.
refused-dice-too-few =
    Auf deiner Stufe würfelst du mit mindestens { $fewest } { $fewest ->
        [one] Würfel
       *[other] Würfeln
    }. Sende einfach /roll oder nimm einen dazu mit /roll `+1`
refused-dice-too-many =
    Es gibt nur sechs Würfel. { $extra ->
        [0] Du hast schon alle, also sende einfach /roll
       *[other] Mehr als /roll `+{ $extra }` geht nicht.
    }
refused-dice-house-rule =
    An diesem Tisch gilt eine Hausregel für Extrawürfel. { $extra ->
        [0] Es gibt keine, also sende einfach /roll
       *[other] Mehr als /roll `+{ $extra }` geht nicht.
    }

## Practice

practice-which =
    {""}**Welches Spiel möchtest du ausprobieren?**
    Es gibt kein Zeitlimit und keine Punkte. Lass dir ruhig Zeit.
practice-type = ✏️ Selbst eingeben
practice-level-kept = 🎚 Dein nächstes Spiel spielst du auf dieser Stufe: **{ $level }**. Mit /level änderst du das.
practice-hint =
    { $hinted ->
        [0] 💡 Tipp
       *[other] 💡 Mehr Hilfe
    }

practice-plyt-levels =
    {""}**PLYT üben.** Welche Aufgaben möchtest du?
    Das ist deine **Aufgabenart**. Ob leicht oder schwer: Alle klettern gleich schnell.
practice-level-count = Punkte zählen
practice-level-add-2 = Plus, 2 Würfel
practice-level-add-3 = Plus, 3 Würfel
practice-level-times-2 = 2er-Reihe
practice-level-times-5 = 5er-Reihe
practice-level-times-7 = 7er-Reihe
practice-level-multiply-2 = Mal, 2 Würfel
practice-level-multiply-3 = Mal, 3 Würfel
practice-level-bonds-10 = Ergänzen bis 10
practice-level-subtract-2 = Minus
practice-level-divide-all = Geteilt
practice-level-negative-1 = Negative Zahlen
practice-level-squares = Quadrate
practice-level-fractions = Brüche
practice-level-percent = Prozente
practice-level-solve = Gleichungen

practice-roll = 🎲 Würfeln
practice-roll-extra = 🎲 Mit Extrawürfel
practice-turn-card = Karte ziehen
practice-square = Feld { $square }
practice-keep-climbing = Weiterklettern
practice-answer-box =
    .title = PLYT üben
    .label = Deine Antwort
    .example = Nur die Zahl
practice-square-box =
    .title = PLYT üben
    .label = Welches Feld?
    .example = Seine Nummer

practice-plyt-start =
    Du bist **Rot** und stehst am Fuß des Berges. Im Spiel gewinnt, wer zuerst auf dem Gipfel ist.
    Jeder Zug beginnt mit Würfeln. Los geht’s!
practice-plyt-first = Hier ist dein Wurf. Tippe die Antwort an oder schreib sie.
practice-plyt-ask =
    { $bonus ->
        [0] Lass dir Zeit.
       *[other] Der Extrawürfel bringt { $bonus } Felder mehr. Lass dir Zeit.
    }
practice-plyt-dots = Wie viele Punkte sind es? `{ $dots }`
practice-plyt-no-number = Hier brauche ich eine Zahl. Tippe eine an oder schreib sie.
practice-plyt-wrong = Nicht ganz. Im Spiel würdest du einfach stehen bleiben. Hier darfst du gleich noch mal!
practice-plyt-right =
    ✅ Ja, `{ $solved }`!
    Der schwarze **Master**-Würfel zeigt { $master }, also gehst du { $master } vor{ $bonus ->
        [0] {""}
       *[other] {" "}und { $bonus } als Bonus
    }. Du landest auf **{ $end }**.
practice-plyt-gamble =
    { $room ->
        [0] Andere können Extrawürfel für einen Bonus nehmen, aber du hast schon alle sechs! Würfle noch einmal.
       *[other] Jetzt kannst du etwas wagen. Ein **Extrawürfel** macht die Aufgabe schwerer, bringt aber { $bonus } Felder mehr. Probier’s aus!
    }
practice-plyt-check-point = Das ist ein **Checkpoint**. Wer darauf landet, zieht eine Karte.
practice-plyt-card =
    {""}**Eine Ebene hoch!** Du kletterst direkt auf ein Feld, das deins berührt.
    Das tun { $first } und { $second }, also darfst du wählen. Welches nimmst du?
practice-plyt-carded =
    ✅ Hoch mit dir, auf die **{ $end }**.
    Andere Karten führen runter, vor oder zurück. Eine mit **?** bewegt statt dir jemand anderen.
    Das ist schon das ganze Spiel!
practice-plyt-onward = Auf zum Gipfel! Mit deinen üblichen Würfeln oder mit Extrawürfel für einen Bonus?
practice-plyt-summit = **Du bist auf dem Gipfel!** Würfle wieder für einen neuen Aufstieg.
practice-plyt-real = Bereit für ein echtes Spiel? Sende /plyt.

practice-colonyz-levels =
    {""}**Colonyz üben.** Welche Ketten möchtest du legen?
    {""}**Zählen**, vor oder zurück: `2 3 4`
    {""}**Ein Rechenzeichen**: `3 + 2 = 5`
    {""}**Mehrere Zeichen**: `2 × 6 = 4 × 3`
practice-level-seq1 = 1er-Schritte
practice-level-seq2 = 2er-Schritte
practice-level-seq3 = 3er-Schritte
practice-level-one = Ein Rechenzeichen
practice-level-full = Mehrere Zeichen

practice-flip-button = { $count } aufdecken
practice-flip-again = Neu aufdecken
practice-stop = Hier aufhören
practice-again = Zug neu beginnen
practice-puzzle-button = Noch ein Rätsel
practice-sequence-box =
    .title = Colonyz üben
    .label = Deine Folge
    .example = Zahlen mit Leerzeichen dazwischen
practice-one-box =
    .title = Colonyz üben
    .label = Deine Kette
    .example = Zum Beispiel 3+2=5
practice-full-box =
    .title = Colonyz üben
    .label = Deine Kette
    .example = Zum Beispiel 2x6=4x3

practice-flipped = Aufgedeckt: `{ $faces }`
practice-linked =
    ✅ Mit `{ $link }` legst du { $count ->
        [one] einen Bug
       *[other] { $count } Bugz
    } an.
practice-star-stood = Der ★ stand für { $number }.
practice-all-at-once = Diese Kette ist zu lang, als dass ich sie mir hier merken könnte. Fang neu an und sende alle Ketten auf einmal, mit `;` dazwischen.
practice-colonyz-real = Bereit für ein echtes Spiel? Sende /colonyz.
practice-race =
    .ask =
        🏁 Ein Spiel beginnt mit einem **Wettrennen**: Wer bildet zuerst eine Kette aus einigen der eigenen fünf Bugz?
        Tippe auf die Rechnung, die stimmt, oder schreib eine eigene. Im Spiel schreibst du sie selbst.
    .right = 🐞 **Bugz!** Du gründest die **Kolonie**. Ab jetzt geht es reihum.
practice-race-sequence =
    .ask =
        🏁 Ein Spiel beginnt mit einem **Wettrennen**: Wer bildet zuerst eine Kette aus einigen der eigenen fünf Bugz?
        Tippe zwei Bugz in { $step }er-Schritten an und ruf dann **Bugz!**

practice-link =
    .right = Du sagst die Rechnung, ich suche die Stelle. Leg alle deine Bugz an, dann gewinnst du.
practice-link-sequence =
    .ask =
        Die Bugz, die schon liegen, sind die **Kolonie**. Leg deine als **Kette** an: Zähle von einer ihrer Zahlen in { $step }er-Schritten weiter.
        Tippe auf einen Bug, der um { $step } größer oder kleiner ist als eine Zahl der Kolonie.
    .right = Du tippst einen Bug an, ich suche die Stelle. Leg alle deine Bugz an, dann gewinnst du.
practice-link-one =
    .ask =
        Die Bugz, die schon liegen, sind die **Kolonie**. Leg deine als **Kette** an: mit einer Rechnung, in der eine Zahl der Kolonie vorkommt.
        Tippe auf die, die stimmt, oder schreib eine eigene.
practice-link-full =
    .ask =
        Die Bugz, die schon liegen, sind die **Kolonie**. Leg deine als **Kette** an: mit einer Rechnung aus mindestens zwei Rechenzeichen, in der eine Zahl der Kolonie vorkommt.
        Tippe auf die, die stimmt, oder schreib eine eigene.

practice-touch =
    .ask =
        Ein Rätsel: `{ $bait }` stimmt, und in der Kolonie liegt eine 5.
        Aber ist dort Platz? Probier es aus.
    .met = Das ist die **Berührregel**: Nimm jede Zahl der Kolonie, die deine Bugz berühren. Kriegst du das hin?
    .right =
        Deine Kette enthält jede Zahl der Kolonie, die sie berührt. Das ist die **Berührregel**.
        Eine Zahl, die **einzeln frei** ist, kannst du allein nehmen. Ist ein Paar **zusammen frei**, brauchst du beide.
practice-touch-sequence =
    .ask = Folgen gehen auch **rückwärts**. Zähle von der 8 in der Kolonie in { $step }er-Schritten zurück.
    .right = Wer Rechnungen legt, muss jede Zahl nehmen, die die Bugz berühren. Das ist die **Berührregel**. Für deine Folgen gilt sie nicht.

practice-spares =
    Jetzt kannst du etwas wagen. **Du** wählst, wie viele Bugz du aufdeckst.
    Du hast 1 **Reserve**, musst also alle bis auf einen anlegen. Schaffst du zu wenige, gehen alle zurück!
    Lieber sicher oder mutig?
practice-flip =
    .ask = Du hast { $flipped } aufgedeckt und 1 Reserve, also **leg { $needed } an**.{ $needed ->
        [one] {""}
       *[other] {" "}Du darfst mehrere Ketten legen.
    }
    .more = Das reicht noch nicht: **Leg noch { $needed } an**. Du darfst auch an deine neuen Bugz anlegen.
    .right =
        Das reicht, also { $kept ->
            [one] bleibt er
           *[other] bleiben die { $kept }
        } in der Kolonie. { $spare ->
            [0] Du hast nicht mal deine Reserve gebraucht!
           *[other] Deine Reserve geht zurück in deinen Vorrat.
        }
    .lost =
        Du hättest noch { $needed } gebraucht, darum **gehen alle { $flipped } zurück**{ $kept ->
            [0] {""}
           *[other] , auch die schon angelegten
        }.
        Das ist das Risiko, und das passiert allen mal. Im nächsten Zug würdest du neu aufdecken.

practice-star =
    .ask = Du hast den **★** aufgedeckt! Er kann jede Zahl sein. Leg ihn an: Schreib einfach die Zahl, die du brauchst.
    .right = Nach deinem Zug dürfen alle an den ★ anlegen und ihm eine neue Zahl geben. Das ist schon das ganze Spiel!
practice-star-sequence =
    .ask = Du hast den **★** aufgedeckt! Er kann jede Zahl sein. Tippe ihn an, dann wird er zu der, die du brauchst.
practice-puzzle-sequence =
    .ask = Eine größere Kolonie! Tippe auf einen Bug, der passt.

practice-puzzle =
    .ask = Eine größere Kolonie! Leg irgendeine Kette: Tippe eine an oder finde selbst eine.
    .right =
        { $spare ->
            [0] Das waren alle!
           *[other] Gut gefunden.
        }

## Privacy

privacy =
    {""}**Was Sumhill speichert**
    • Deinen Namen und deine Konto-ID, sobald du mitspielst, eine Stufe wählst oder in eine Klasse aufgenommen wirst.
    • Deine Stufen und Einstellungen und die deiner Gäste.
    • Den Namen, den du einem Gast gibst, und die Stufen, die er probiert hat. Seinen Fortschritt nur, wenn du es willst, und nie auf Discord. All das liegt unter deinem Konto und wird mit ihm gelöscht.
    • Die Züge jedes Spiels und wie deine liefen: Aufgabe, Antwort, Zeit und Tipps.
    • Deine Sprints, Hausaufgaben und Tagesrätsel und die ID des privaten Ortes, an dem du sie machst.
    • ID, Einstellungen und Stunden dieses Chats sowie seine Codes und Links.
    {""}**Was nicht gespeichert wird**
    Alles andere, was du schreibst, dein Üben und der Fortschritt von Gästen ohne Namen.
    {""}**Wer es sieht**
    Admins und Lehrkräfte dieses Chats sehen deinen Fortschritt hier. Den deiner Gäste kannst nur du abrufen. Alle hier sehen die Punkte unter /leaderboard. Andere Chats sehen nur Namen und Züge in einem gemeinsamen Spiel. Wer diesen Bot betreibt, kann seine Datenbank lesen.
    {""}**Wie lange**
    { $days ->
        [one] Spiele und Ergebnisse werden nach einem Tag gelöscht. Dein Name und deine Stufen auch, wenn du so lange nicht spielst.
       *[other] Spiele und Ergebnisse werden nach { $days } Tagen gelöscht. Dein Name und deine Stufen auch, wenn du so lange nicht spielst.
    }
    Mit /forget bekommst du eine Kopie oder löschst es sofort.

button-forget-export = Kopie holen
button-forget-me = Meine Daten löschen…
button-forget-chat = Chat-Daten löschen…
button-forget-keep = Behalten

forget =
    {""}**Deine Daten**
    /forget export schickt dir privat eine Kopie.
    /forget me löscht sie aus allen Chats. Ich frage vorher nach.
    .admin = /forget chat löscht die Daten aller in diesem Chat. Ich frage vorher nach.
forget-nothing = Zu deinem Konto habe ich weder Namen noch Stufen oder Ergebnisse.
forget-exported =
    { $chats ->
        [one] Hier sind dein Name, deine Stufen und Ergebnisse aus dem einen Chat, in dem es welche gibt.
       *[other] Hier sind dein Name, deine Stufen und Ergebnisse aus den { $chats } Chats, in denen es welche gibt.
    }
forget-kept = Es wurde nichts gelöscht.

forget-me =
    {""}**Deine Daten aus allen Chats löschen?**
    Name, Stufen, Fortschritt und Punkte verschwinden, auch die deiner Gäste, und du verlässt alle laufenden Spiele. Nachrichten, die schon in einem Chat stehen, bleiben dort. Das lässt sich nicht rückgängig machen.
    Zum Löschen tippe auf den Knopf oder sende { $confirm }
    .sure = Ja, meine Daten löschen
    .done = Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du neu an.
forget-chat =
    {""}**Alle Daten dieses Chats löschen?**
    Namen, Stufen und Fortschritt aller verschwinden, in jeder Klasse und jedem Kanal, Thema und Raum, dazu die Einstellungen, Codes und Links. Spiele und Stunden enden. Nachrichten, die schon hier stehen, bleiben. Das lässt sich nicht rückgängig machen.
    Zum Löschen tippe auf den Knopf oder sende { $confirm }
    .sure = Ja, alles löschen
    .done = Die Daten dieses Chats sind gelöscht.
refused-forget-not-admin = Nur Chat-Admins können die Daten des ganzen Chats löschen. Deine eigenen löschst du mit /forget me.

## Progress

stats = **Fortschritt: { $name }**
stats-none = In diesem Chat gibt es noch keine Züge von dir. Spiel /plyt oder /colonyz, dann siehst du hier deinen Fortschritt. Üben wird nicht gespeichert.
stats-unplayed = Noch keine Züge gespeichert.
level-next = { $last } (als Nächstes: { $next })
stats-games =
    { $games ->
        [0] Noch kein Spiel beendet
        [one]
            { $wins ->
                [0] { $games } Spiel gespielt
               *[other] { $games } Spiel gespielt, { $wins } gewonnen
            }
       *[other]
            { $wins ->
                [0] { $games } Spiele gespielt
               *[other] { $games } Spiele gespielt, { $wins } gewonnen
            }
    }
stats-plyt = **{ $percent } % richtig** auf dieser Stufe ({ $right } von { $turns })
    .pace =
        { $seconds ->
            [one] Etwa { $seconds } Sekunde pro richtige Antwort
           *[other] Etwa { $seconds } Sekunden pro richtige Antwort
        }
stats-colonyz = **{ $percent } % der Züge geschafft** auf dieser Stufe ({ $right } von { $turns })
    .pace =
        { $seconds ->
            [one] Etwa { $seconds } Sekunde pro angelegten Bug
           *[other] Etwa { $seconds } Sekunden pro angelegten Bug
        }
stats-hinted = { $count } mit Tipp
stats-facts = **Einmaleins:** { $known } sicher, { $shaky } wackelig, { $unseen } noch offen
stats-shaky = Schau dir diese noch mal an: { $facts }

trend-rising = sicherer
    .mark = ↗ sicherer
    .own = ↗ Du wirst sicherer: von { $before } % auf { $after } %
trend-quicker = schneller
    .mark = ↗ schneller
    .own = ↗ Du wirst schneller: von { $before } s auf { $after } s
trend-steady = stabil
    .mark = → stabil
    .own = → Du hältst dein Niveau
trend-dipping = weniger sicher
    .mark = ↘ weniger sicher
    .own = ↘ Zuletzt war es kniffliger. Bei /practice gibt es keine Uhr und keine Punkte.
trend-unknown = noch zu früh
    .own = Nach ein paar Tagen auf einer Stufe siehst du einen Trend.

facts-own = Das Einmaleins
    .note = Zweimal hintereinander richtig: Aus wackelig wird sicher
    .alt = Das Einmaleins von 1 bis 12. Sichere Aufgaben: { $known }. Wackelig: { $shaky }. Noch offen: { $unseen }.
facts-class = Klasse: So viel % sind sicher
    .note = Es zählen nur Kinder, die die Aufgabe schon hatten
    .alt = Das Einmaleins der Klasse von 1 bis 12. Bei den meisten sicher: { $known }. Wackelig: { $shaky }. Noch offen: { $unseen }.
facts-alt-shaky = Noch wackelig: { $facts }.
facts-known = { $count } sicher
facts-shaky = { $count } wackelig
facts-unseen = { $count } offen

report =
    {""}**Klassenbericht**
    Kinder: { $pupils } · Gespielte Züge: { $turns }
report-more = Im Chat der Klasse sendet /report csv das als Tabellen, und /report mit einem Namen zeigt ein einzelnes Kind. Es gibt auch /report lesson (Stunde), /report today (heute) und /report week (Woche).
button-report-csv = Tabellen holen
report-missed = **Häufigste Fehler der letzten { $weeks } Wochen**
    .line =
        { $pupils ->
            [one] { $sum } · { $times }× nicht gelöst · Antworten: { $answers }
           *[other] { $sum } · { $times }× nicht gelöst, von { $pupils } Kindern · Antworten: { $answers }
        }
report-given = { $given } ({ $times }×)
    .none = keine Antwort ({ $times }×)
report-pupils =
    {""}**Kinder**
    Stufe · richtige Züge · Zeit pro Antwort oder Bug · Trend über { $weeks } Wochen
report-level = { $game }: { $level }
report-score = { $percent } % von { $turns }
report-pace = { $seconds } s
report-unplayed = noch keine Züge
report-cut =
    { $count ->
        [one] … und { $count } weiteres Kind. Im Chat der Klasse zeigt /report csv alle.
       *[other] … und { $count } weitere Kinder. Im Chat der Klasse zeigt /report csv alle.
    }
report-file = Eine Zeile pro Kind und Spiel. „Zuletzt“ meint die letzten { $weeks } Wochen, auf der zuletzt gespielten Stufe.
    .missed = Alle nicht gelösten Aufgaben der letzten { $weeks } Wochen, mit den Antworten.
report-column =
    .name = Name
    .game = Spiel
    .level = Stufe
    .day = Letzter Spieltag
    .games = Spiele
    .wins = Siege
    .all-turns = Züge
    .played = Zuletzt gespielte Stufe
    .turns = Züge zuletzt
    .percent = % richtig zuletzt
    .hinted = Züge mit Tipp zuletzt
    .pace = Sekunden pro Antwort oder Bug
    .trend = Trend
    .known = Anzahl sicher
    .shaky = Anzahl wackelig
    .unseen = Anzahl offen
    .shaky-facts = Wackelige Aufgaben
    .question = Aufgabe
    .times = Anzahl Fehler
    .pupils = Kinder
    .answers = Antworten
refused-report-empty = In diesem Chat gibt es noch nichts zu berichten. Sende /report nach dem ersten Spiel dort, wo deine Klasse spielt.
refused-report-which = Ich weiß nicht, welches Kind du meinst. Sende nur /report für alle Namen oder /report csv für Tabellen.

leaderboard = **Bestenliste dieses Chats** · letzte { $days } Tage
    .line =
        { $points ->
            [one] { $name } · { $points } Punkt
           *[other] { $name } · { $points } Punkte
        }
    .own =
        { $points ->
            [one] { $name }, du hast { $points } Punkt.
           *[other] { $name }, du hast { $points } Punkte.
        }
    .effort = 💪 Die meisten Züge: { $names } ({ $count })
    .improved =
        { $count ->
            [one] 🌱 Größter Fortschritt: { $names } ({ $count } besserer Tag)
           *[other] 🌱 Größter Fortschritt: { $names } ({ $count } bessere Tage)
        }
    .how = Punkte: { $turn } pro Zug, { $right } dazu, wenn er ohne Tipp stimmt, { $win } für einen Sieg und { $better } für einen Tag, der besser ist als dein letzter. Es zählen nur Spiele mit anderen Menschen.
leaderboard-empty = In diesem Chat gibt es noch keine Punkte. Im Spiel mit anderen Menschen bringt jeder Zug welche. Spiele nur mit Computern oder deinen Gästen zählen nicht.
leaderboard-changed =
    .reset = Die Bestenliste beginnt von vorn. Alle behalten ihren Fortschritt unter /stats.
    .on = Die Bestenliste ist an.
    .off = Die Bestenliste ist aus. /leaderboard on holt sie zurück.
refused-leaderboard-off = Die Bestenliste dieses Chats ist aus. /stats zeigt deinen Fortschritt, und eine Lehrkraft kann /leaderboard on senden.
refused-leaderboard-unknown = Sende nur /leaderboard, um sie zu sehen. Eine Lehrkraft kann reset, off oder on anhängen.

praise-all-right = { $player } hatte alle { $count } Antworten richtig.
praise-run = { $player } hatte { $count } hintereinander richtig.
praise-bonus = { $player } hat Extrawürfel gewagt und { $count } Bonusfelder geholt.
praise-solved = { $player } hat `{ $sum }` gelöst.
praise-counted =
    { $count ->
        [one] { $player } hat die Punkte gezählt.
       *[other] { $player } hat { $count } Punkte gezählt.
    }
praise-bounced = { $player } ist drangeblieben und lag danach richtig.
praise-big-turn = { $player } hat { $count } Bugz in einem Zug angelegt.
praise-every-turn = { $player } hat die Kolonie in allen { $count } Zügen vergrößert.
praise-link = { $player } hat `{ $sum }` entdeckt.
praise-opened = { $player } hat die Kolonie gegründet.
praise-tried = { $player } hat sich getraut und ist bis zum Schluss geblieben.
praise-joined = { $player } hat mitgemacht.

## Reading what was typed

refused-unreadable-too-long = Das ist mir zu lang. Versuch es noch einmal mit höchstens { $most } Zeichen.

refused-unreadable-answer-unsure = { refused-unconfirmed }
refused-unreadable-answer-working = Das sieht nach einem Rechenweg aus, darum gilt es noch nicht. Wenn **{ $number }** deine Antwort ist, sende nur die Zahl.
refused-unreadable-answer-apart = Meinst du **{ $number }** oder die einzelnen Zahlen `{ $apart }`? Sende eine Zahl ohne Lücken.
refused-unreadable-answer-several = Da sehe ich mehr als eine Zahl. Sende nur deine Antwort, in Ziffern.
refused-unreadable-answer-sum = Was kommt da heraus? Sende nur die Zahl.
refused-unreadable-answer-not-whole = Die Antwort ist eine ganze Zahl. Versuch es noch einmal, nur mit Ziffern.
refused-unreadable-answer-too-big = So eine große Zahl schaffen keine Würfel! Versuch es noch einmal.

refused-unreadable-nothing = Da sehe ich keine Rechnung. Schreib eine wie `3 + 2 = 5` oder eine Folge wie `2 3 4`.
refused-unreadable-muddle = Da komme ich nicht mit. Schreib eine Rechnung wie `3 + 2 = 5` oder eine Folge wie `2 3 4`.
refused-unreadable-too-many = Das sind { $count } Zahlen, und eine Kette darf höchstens { $most } haben. Probier zwei kürzere Ketten.
refused-unreadable-too-big = Die Zahlen gehen nur bis { $most }, auch beim ★. Fehlt ein Leerzeichen oder ein Rechenzeichen?
refused-unreadable-power = Potenzen gibt es in diesem Spiel nicht. Nimm `+ − × ÷`: 3 hoch 2 ist `3 × 3`.
refused-unreadable-not-whole = Bugz sind ganze Zahlen. Für einen Bruch teilst du einen durch einen anderen, etwa `1 ÷ 2`.
refused-unreadable-point = Bugz sind ganze Zahlen, also kann `{ $written }` keiner sein. Setz zwischen zwei Bugz ein Rechenzeichen (`{ $first } × { $second }`) oder in einer Folge ein Leerzeichen (`{ $first } { $second }`).
refused-unreadable-negative = Kein Bug ist kleiner als null. Vor dem `−` muss also eine Zahl stehen, etwa `8 − 3`.
refused-unreadable-star = Schreib statt des ★ die Zahl, für die er steht. Ich merke dann, dass es der ★ ist.
refused-unreadable-blank = Da ist noch eine Lücke. Finde die fehlende Zahl und sende dann die ganze Rechnung.
refused-unreadable-word = „{ $word }“ kenne ich in einer Rechnung nicht. Sende sie noch einmal, nur mit Zahlen und `+ − × ÷ =`.
refused-unreadable-symbol = Ich weiß nicht, was `{ $symbol }` da bedeutet. Sende es noch einmal, nur mit Zahlen und `+ − × ÷ =`.
refused-unreadable-times-or-divide = Meinst du mal (`{ $first } × { $second }`) oder geteilt? Sende es noch einmal mit `×` oder `÷`.
refused-unreadable-two-readings =
    Das kann man auf zwei Arten lesen. Sende die, die du meinst:
    `{ $first }`
    `{ $second }`
refused-unreadable-run-or-sum = Ist das eine Folge oder eine Minusaufgabe? Für eine Folge sende `{ $run }`. Eine Minusaufgabe schreibst du zu Ende: `{ $sum } = …`
refused-unreadable-no-equals = Fast! Schreib noch dazu, was herauskommt: `{ $sum } = …`
refused-unreadable-two-equals = Eine Kette hat nur ein `=`. Für zwei Ketten setz ein `;` dazwischen.
refused-unreadable-two-spots = Eine Kette kommt an eine Stelle. Wähle **{ $first }** oder **{ $second }** und sende sie noch einmal.
refused-unreadable-brackets = Die Klammern passen nicht zusammen. Jede `(` braucht ihre `)`, auf derselben Seite vom `=`.
refused-unreadable-no-sign = Zwischen `{ $first }` und `{ $second }` fehlt ein Zeichen. Setz eins ein oder schließ die Lücke, wenn es eine Zahl ist.
refused-unreadable-no-number = Das `{ $sign }` braucht auf jeder Seite eine Zahl. Füll die Lücke und sende es noch einmal.
refused-unreadable-no-signs =
    Deine Ketten sind Rechnungen, darum braucht `{ $run }` Rechenzeichen und ein `=`, etwa { $level ->
        [full] `2 × 6 = 4 × 3`
       *[one] `3 + 2 = 5`
    }.

## The roster

spreadsheet-decimal-point = {","}

roster-people =
    📋 **Namensliste**: { $count ->
        [one] 1 Person
       *[other] { $count } Personen
    }
    Tippe auf einen Namen, um Stufen festzulegen oder zu sperren. Oder schreib es, etwa /roster `Anna times 6 lock`
roster-page = Seite { $page } von { $pages }
roster-everyone = 👥 Alle
roster-export = 📄 Tabelle
roster-which = Dieser Name passt zu mehreren Personen. Wen meinst du?
roster-of = 🎚 Stufen für **{ $name }**
roster-of-everyone = 👥 Stufen für **alle** ({ $count }). Bevor sich etwas ändert, siehst du eine Vorschau.
roster-game = { $game }: { $levels }
roster-lock = 🔒 Sperren
    .all = 🔒 Alle sperren
roster-unlock = 🔓 Freigeben
    .all = 🔓 Alle freigeben
roster-saved = ✅ Gespeichert.
roster-next-game = In einem laufenden Spiel ändern sich nur die Zeitlimits. Der Rest gilt ab dem nächsten Spiel.

refused-roster-empty = Die Namensliste ist noch leer. Hier erscheint, wer in diesem Chat mitgespielt oder mit /level eine Stufe gewählt hat.
refused-roster-who = Diesen Namen kenne ich nicht. Hier erscheint, wer in diesem Chat mitgespielt oder mit /level eine Stufe gewählt hat.

roster-column-id = ID
roster-column-name = Name
roster-column-plyt-standard = Aufgabenart
    .locked = Aufgabenart gesperrt
roster-column-plyt-bonus = Bonus
    .locked = Bonus gesperrt
roster-column-plyt-boost = Schub
    .locked = Schub gesperrt
roster-column-plyt-timer = PLYT-Zeit
    .locked = PLYT-Zeit gesperrt
roster-column-colonyz-calculation = Kettenart
    .locked = Kettenart gesperrt
roster-column-colonyz-spares = Reserven
    .locked = Reserven gesperrt
roster-column-colonyz-bugz = Bugz
    .locked = Bugz gesperrt
roster-column-colonyz-timer = Colonyz-Zeit
    .locked = Colonyz-Zeit gesperrt
roster-yes = ja
roster-no = nein
roster-exported =
    📄 Hier ist die Namensliste. Bearbeite sie und sende sie mit /roster in dem Chat, für den sie gilt. Bevor sich etwas ändert, siehst du eine Vorschau.
    {""}**Aufgabenart**: `lesson`, `count`, `plus 2`, `bonds 10`, `add 3`, `subtract 2`, `times 6`, `multiply 2`, `divide 6`, `negative 1`, `fractions` und so weiter
    {""}**Kettenart**: `lesson`, `sequence 1`, `one` oder `full`
    {""}**Bonus**: 4 bis 12. **Schub**: 0 bis 12. **Reserven**: 0 bis 5. **Bugz**: 6 bis 25. **Zeit**: 10 bis 600, `off` oder `table`
    {""}**Gesperrt**: { roster-yes } oder { roster-no }. Eine leere Zelle ändert nichts.

roster-preview =
    👀 **Noch hat sich nichts geändert.** Das würde sich für { $count ->
        [one] 1 Person
       *[other] { $count } Personen
    } ändern:
roster-changes = **{ $name }**: { $changes }
roster-change = { $setting }: { $old } → { $new }
    .keep = { $setting }: { $new }
    .unlock = 🔓 { $setting } freigeben
roster-apply = ✅ Übernehmen
roster-cancel = Abbrechen
roster-applied =
    ✅ Gespeichert für { $count ->
        [one] 1 Person
       *[other] { $count } Personen
    }.
roster-cancelled = Abgebrochen. Es hat sich nichts geändert.
roster-no-changes = Es gibt nichts zu ändern.
roster-bad-rows =
    ⚠️ { $count ->
        [one] Ich lasse 1 Zeile aus.
       *[other] Ich lasse { $count } Zeilen aus.
    } Du kannst sie korrigieren und die Datei noch einmal senden.
roster-bad-row = Zeile { $row }: { $why }
roster-more-bad-rows =
    { $count ->
        [one] Außerdem Zeile { $rows }
       *[other] Außerdem die Zeilen { $rows }
    }
roster-ignored = Diese Spalten brauche ich nicht und behalte nichts daraus: { $headings }
roster-renamed = Einige Namen lauten in diesem Chat anders, darum habe ich mich nach der ID gerichtet: { $names }

refused-roster-gone = Diese Vorschau wurde schon benutzt oder ersetzt, oder sie ist älter als 30 Minuten. Fang neu an mit /roster
refused-roster-not-yours = Nur wer diese Vorschau angefordert hat, kann ihre Knöpfe benutzen.

refused-file-workbook = Diese Arbeitsmappe kann ich nicht öffnen. Hat sie ein Passwort, entferne es. Oder speichere sie als .xlsx oder CSV und sende sie noch einmal.
refused-file-unpacks = Diese Arbeitsmappe ist entpackt zu groß. Die Grenze liegt bei { $most } MB und { $rows } Zeilen. Kopiere nur die Klasse in eine neue Datei und sende die.
refused-file-not-text = Das ist keine Liste, die ich lesen kann. Sende eine Datei als CSV, .xlsx, .xls oder .ods, oder füge die Namen ein.
refused-file-too-big = Die Datei ist größer als { $most } kB, so viel braucht keine Namensliste. Speichere nur das Blatt mit der Liste als CSV und sende das.
refused-file-too-long = Die Datei hat mehr als { $most } Zeilen. Lösche die, die du nicht brauchst, oder teile sie in mehrere Dateien auf, jede mit den Überschriften.
refused-file-too-wide = Die Datei hat mehr als { $most } Spalten. Lösche die, die die Liste nicht braucht, und sende sie noch einmal.
refused-file-no-headings = Ich finde darin keine Kinder. Schreib in jede Zeile einen Namen oder gib den Spalten Überschriften wie „{ roster-column-name }“ und „{ roster-column-plyt-standard }“.
refused-file-column-twice = Die Spalte „{ $heading }“ gibt es mehrmals. Behalte nur eine und sende die Datei noch einmal.
refused-file-quotes = In Zeile { $row } steht ein Anführungszeichen falsch, darum erkenne ich nicht, wo die Zellen enden. Entferne es und sende die Datei noch einmal.

refused-row-nobody = ID und Name fehlen.
refused-row-stranger = „{ $name }“ kann ich nicht zuordnen. Sehen die Buchstaben falsch aus, speichere die Datei als CSV UTF-8.
refused-row-namesakes = Mehrere Personen heißen { $name }. Trag die richtige ID ein: { $ids }
refused-row-mismatch = { $id } ist { $known }, aber in der Zeile steht { $name }. Wurde eine Spalte ohne die anderen sortiert?
refused-row-twice = { $name } steht mit anderen Stufen in einer weiteren Zeile. Behalte nur eine.
refused-row-too-long = Sie hat mehr Zellen, als es Überschriften gibt.
refused-row-lock = „{ $typed }“ sagt nicht, ob gesperrt werden soll. Trag für { $name } { roster-yes } oder { roster-no } ein.
refused-row-plyt-standard = „{ $typed }“ ist keine Aufgabenart. Trag für { $name } etwa `lesson`, `times 6` oder `add 2` ein.
refused-row-plyt-bonus = „{ $typed }“ ist kein Bonus. Trag für { $name } 4 bis 12 ein.
refused-row-plyt-timer = „{ $typed }“ ist kein Zeitlimit. Trag für { $name } 10 bis 600, `off` oder `table` ein.
refused-row-plyt-boost = „{ $typed }“ ist kein Schub. Trag für { $name } 0 bis 12 ein.
refused-row-colonyz-calculation = „{ $typed }“ ist keine Kettenart. Trag für { $name } etwa `lesson`, `sequence 1`, `one` oder `full` ein.
refused-row-colonyz-spares = „{ $typed }“ ist keine Anzahl von Reserven. Trag für { $name } 0 bis 5 ein.
refused-row-colonyz-bugz = „{ $typed }“ ist keine Anzahl von Bugz für den Start. Trag für { $name } 6 bis 25 ein.
refused-row-colonyz-timer = { refused-row-plyt-timer }

## The rules

rules-which =
    {""}**Welches Spiel möchtest du lernen?**
    {""}**PLYT**: würfeln, rechnen und einen Berg erklimmen.
    {""}**Colonyz**: Zahlen-Bugz mit Rechnungen aneinanderlegen.
    In beiden wählst du deine eigene Stufe. So können alle gewinnen.
rules-heading = **{ $title }** ({ $number } von { $pages })
rules-back = ‹ Zurück
rules-next = Weiter ›
rules-try = Ausprobieren
rules-games = Beide Spiele

rules-plyt = PLYT
    .start = Bereit? Mit /plyt öffnest du ein Spiel.
rules-plyt-aim =
    Wer zuerst auf dem Gipfel ist, gewinnt. Bist du dran, würfelst du und rechnest. Du hast einen Versuch und meist 30 Sekunden.
    Richtig? Klettere so viele Felder, wie der schwarze **Master**-Würfel zeigt.
    Falsch oder zu spät? Dann bleibst du einfach stehen.
    .title = Rauf auf den Berg
rules-plyt-standards =
    Deine **Aufgabenart** sagt, was du rechnest: Punkte zählen, eine Einmaleins-Reihe oder plus oder mal mit 2 bis 6 Würfeln.
    Alle wählen ihre eigene mit /level.
    Ob leicht oder schwer: Der Master sagt, wie weit du kletterst. So bleibt es fair.
    .title = Wähle deine Aufgabenart
rules-plyt-more-standards =
    Bei mir gibt es noch mehr Aufgabenarten: plus eine feste Zahl, ergänzen, minus, geteilt und negative Zahlen.
    Auch hier sagt der Master, wie weit du kletterst.
    Beim Teilen liegt er verdeckt. Rechne aus, was er zeigt!
    .title = Mehr Aufgabenarten
rules-plyt-advanced-standards =
    Ab 13 Jahren gibt es bei mir noch vier: Quadrate und Wurzeln, Brüche, Prozente und Gleichungen.
    Auch hier sagt der Master, wie weit du kletterst. Außer beim Quadrat liegt er bis zur Antwort verdeckt.
    Mit jedem Extrawürfel kommt ein Teil dazu.
    .title = Aufgabenarten ab 13
rules-plyt-bonus =
    Vor dem Wurf darfst du **Extrawürfel** dazunehmen, bis du sechs Würfel hast.
    Rechnest du richtig, bringt jeder Extrawürfel **4 Felder mehr**.
    Aber die Aufgabe ist schwerer, und bei einer falschen Antwort bleibst du stehen.
    .title = Hol dir einen Bonus
rules-plyt-cards =
    Landest du auf einem **Checkpoint**, ziehst du eine Karte.
    Sie schickt dich so weit vor oder zurück, wie dein Master zeigt, oder eine Ebene hoch oder runter.
    Berühren zwei Felder deins, darfst du wählen.
    .title = Checkpoint-Karten
rules-plyt-more-cards =
    Eine Karte mit **?** bewegt statt dir jemand anderen. Du wählst, wen.
    Bringt eine Karte jemanden auf einen Checkpoint, ziehst du noch eine.
    Keine Karte führt auf den Gipfel oder vom Berg herunter. Dann ziehst du die nächste.
    .title = Mehr zu den Karten

rules-eg-count = Zähle die Punkte und geh { $climb } vor
rules-eg-times = 6er-Reihe: Ein Würfel bleibt 6. Geh { $climb } vor
rules-eg-add = Plus mit drei Würfeln. Geh { $climb } vor
rules-eg-multiply = Mal mit zwei Würfeln. Geh { $climb } vor
rules-eg-bonds = Ergänzen: Was fehlt bis 10? Geh { $climb } vor
rules-eg-subtract = Minus: Zieh die kleinere Zahl ab. Geh { $climb } vor
rules-eg-divide = Geteilt: Heraus kommt der Master. Geh { $climb } vor
rules-eg-negative = Zähl zurück bis unter null. Geh { $climb } vor
rules-eg-squares = Quadrate: der Master mal sich selbst. Geh { $climb } vor
rules-eg-fractions = Brüche: Ein Teil ist der Master. Geh { $climb } vor
rules-eg-percent = Prozente: 5 % sind der Master. Geh { $climb } vor
rules-eg-solve = Gleichungen: x ist der Master. Geh { $climb } vor
rules-eg-usual = Deine üblichen zwei Würfel. Der Master zeigt { $master }, also { $climb } vor
rules-eg-bonus = Ein Extrawürfel: { $master } plus 4 Bonusfelder, also { $climb } vor
rules-eg-forward = Um den Master vor: von { $start } auf { $end }
rules-eg-back = Um den Master zurück: von { $start } auf { $end }
rules-eg-up = Eine Ebene hoch: von { $start } auf { $end } oder { $other }
rules-eg-down = Eine Ebene runter: von { $start } auf { $end } oder { $other }
rules-eg-hinder = Mit einer ?-Karte kannst du andere bremsen
rules-eg-help = Manchmal musst du damit jemandem helfen
rules-eg-chain = { $end } ist auch ein Checkpoint: Zieh noch eine Karte
rules-eg-summit = { $master } vor wäre der Gipfel: Die Karte gilt nicht

rules-colonyz = Colonyz
    .start = Bereit? Mit /colonyz öffnest du ein Spiel.
rules-colonyz-aim =
    Du hast 25 verdeckte **Bugz** mit Zahlen. Wer zuerst alle an die **Kolonie** anlegt, gewinnt.
    Bist du dran, deckst du einige auf. Bilde aus ihnen und den Bugz der Kolonie eine Rechnung, etwa `2 + 5 = 7`. Das ist eine **Kette**.
    Schreib sie einfach. Ich suche die Stelle.
    .title = Leg alle deine Bugz an
rules-colonyz-links =
    Alle wählen mit /level ihre eigene **Kettenart**.
    {""}**Folge**: in gleichen Schritten vor- oder zurückzählen.
    {""}**Ein Rechenzeichen**: eine Gleichung mit genau einem Zeichen aus `+ − × ÷`.
    {""}**Mehrere Zeichen**: eine Gleichung mit mindestens zwei.
    .title = Drei Kettenarten
rules-colonyz-touch =
    Deine neuen Bugz liegen beieinander und berühren die Kolonie.
    {""}**Jede Zahl der Kolonie, die sie berühren, muss in deiner Rechnung vorkommen**, genau einmal.
    Eine Zahl, die **einzeln frei** ist, kannst du allein berühren: Im Bild führt von einem Punkt nur eine Linie zu ihr. Ein Paar, das **zusammen frei** ist, teilt sich einen Punkt, also nimm beide.
    Für Folgen gilt diese Regel nicht.
    .title = Die Berührregel
rules-colonyz-spares =
    Du wählst, wie viele du aufdeckst. Dann legst du alle bis auf deine **Reserven** an, in beliebig vielen Ketten. Meist hast du 90 Sekunden.
    Hier hat Rot 4 aufgedeckt und 1 Reserve, muss also 3 anlegen.
    Schaffst du zu wenige, gehen **alle** Bugz dieses Zugs zurück. Das ist das Risiko!
    .title = Reserven und Risiko
rules-colonyz-star =
    Dein **★** kann jede ganze Zahl von 0 bis 9999 sein. Schreib einfach die Zahl, die du willst.
    Die behält er bis zum Ende deines Zugs.
    Wer danach an ihn anlegt, darf ihm eine neue Zahl geben.
    .title = Der ★ ist ein Joker
rules-colonyz-bans =
    {""}**Kein „mal 1“** und **keine Spiegelbilder** mit derselben Rechnung auf beiden Seiten.
    Ist eine Kette nicht erlaubt, sage ich dir, warum. Das kostet nur Zeit, also probier eine andere.
    .title = Zwei Dinge gehen nicht
rules-colonyz-race =
    Am Anfang decken alle 5 auf. Bilde aus deinen eigenen Bugz eine Kette deiner Art. Hier könnte Rot `3 + 2 = 5` senden.
    Die schnellste Kette gründet die Kolonie. Danach geht es reihum.
    .title = Das Wettrennen am Anfang

rules-eg-count-up = 1er-Schritte: vorwärts ab der 2 in der Kolonie
rules-eg-count-down = 3er-Schritte: rückwärts ab der 9
rules-eg-one = Ein Rechenzeichen: 3 und 2 kommen an die 5 der Kolonie
rules-eg-full = Mehrere Zeichen: hier zwei, mit der 6 der Kolonie
rules-eg-alone = Die neuen Bugz berühren nur die 5
rules-eg-touching = Die 3 berührt auch eine 9, die nicht vorkommt
rules-eg-both = Die 4 berührt 5 und 9. Beide kommen vor
rules-eg-exempt = Eine Folge darf andere Zahlen berühren
rules-eg-star = Du legst deinen ★ als 5
rules-eg-star-again = Später legt jemand an einen ★ an und macht ihn zur 12
rules-eg-times-one = Hier wird mal 1 gerechnet
rules-eg-not-times-one = Dieselben Bugz, anders gerechnet
rules-eg-mirror = Die Seiten sind Spiegelbilder
rules-eg-not-mirror = Zwei verschiedene Wege zur 11

## Sharing a table

invited =
    🌍 Sende im anderen Chat, egal in welcher App oder im Browser: /join `{ $code }`
    Der Code gilt { $minutes } Minuten lang oder bis das Spiel beginnt.
    Die anderen sehen eure Züge und Anzeigenamen, und ihr seht ihre. Beide Chats können das Spiel auf einem großen Bildschirm zeigen. Was ihr sonst schreibt, wird nicht übertragen.
invite-consent =
    🌍 Dieser Code gehört zu einem Spiel **{ $game }** in einem anderen Chat.
    Wenn du beitrittst, sehen die anderen die Züge und Anzeigenamen aller, die von hier mitspielen, und ihr seht ihre. Beide Chats können das Spiel auf einem großen Bildschirm zeigen. Was ihr sonst schreibt, wird nicht übertragen.
button-agree = Dort mitspielen
lobby-shared = 🌍 Dieser Tisch ist offen für andere Chats. Nur Züge und Anzeigenamen werden übertragen.
parted = Aus diesem Chat sitzt niemand mehr am gemeinsamen Tisch, darum hat er das Spiel verlassen. /plyt oder /colonyz öffnet hier ein neues.
claimed = **Bugz!** In { $seconds } Sekunden. Ich schaue kurz, ob ein anderer Chat schneller war …
unreached = 📵 Ich erreiche den Chat von { $player } nicht, darum geht der Zug weiter.
unreached-sits-out = 📵 { $player } setzt aus, weil ich den Chat nicht erreiche. Mit /join geht es dort zurück ins Spiel.

refused-invite-too-late = Andere Chats können nur vor Spielbeginn dazukommen. Sende /invite in der nächsten Lobby.
refused-invite-table-here = In diesem Chat ist schon ein Tisch offen. Schließ ihn mit /stop und sende den Code dann noch einmal.
refused-invite-unknown = Diesen Code kenne ich nicht. Codes gelten { $minutes } Minuten. Prüfe ihn oder bitte die Spielleitung, noch einmal /invite zu senden.
refused-invite-slow-down = Das waren zu viele falsche Codes. Warte zwei Minuten und versuch es dann noch einmal.
refused-pipped = Gut gemacht, aber jemand war ein bisschen schneller!

screen-link =
    📺 Öffne das auf dem großen Bildschirm: { $link }
    Wer den Link hat, kann { $days } Tage lang die Spiele dieses Chats sehen, mit Namen. Mitspielen kann man darüber nicht.
screen-off = 📺 Alle Bildschirm-Links dieses Chats sind abgeschaltet.
    .some = 📺 Deine Bildschirm-Links sind abgeschaltet. Die der anderen funktionieren noch, ein Chat-Admin kann sie abschalten.
screen-code = 📺 Öffne auf dem Fernseher { $address } und gib innerhalb von { $minutes } Minuten `{ $code }` ein.
screen-empty = Gerade läuft kein Spiel. Das nächste erscheint hier.
button-screen-off = Bildschirm-Links abschalten
refused-screen-not-yours = Nur wer mitspielt oder Chat-Admin ist, kann das Spiel auf einem Bildschirm zeigen.
refused-screen-not-maker = Diese Bildschirm-Links gehören jemand anderem. Bitte diese Person oder einen Chat-Admin, sie abzuschalten.
refused-screen-pupil = In einer Klasse kann nur deine Lehrkraft ein Spiel auf einem Bildschirm zeigen.
refused-screen-no-web = Meine Webseiten sind ausgeschaltet. Wer mich betreibt, kann sie mit WEB_PORT einschalten.

## At any table

colour =
    { $colour ->
       *[red] Rot
        [blue] Blau
        [green] Grün
        [yellow] Gelb
        [purple] Lila
        [orange] Orange
    }
badge =
    { $colour ->
       *[red] 🔴
        [blue] 🔵
        [green] 🟢
        [yellow] 🟡
        [purple] 🟣
        [orange] 🟠
    }
computer = Computer
guest = { $guest } (bei { $account })
the-host = die Spielleitung

time-left =
    ⏱ { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    }
untimed = Kein Zeitlimit, lass dir Zeit.

lobby-seat = { $player }: { $level }
lobby-settings = ⚙️ { $settings }
lobby-waiting = Wer ist noch dabei? Tippe auf „Mitspielen“, oder hol den Computer dazu.
lobby-ready = Tippe auf „Start“, wenn alle da sind.
lobby-begun = Diese Partie **{ $game }** hat begonnen.
lobby-closed = Diese Lobby ist geschlossen. { $command } öffnet eine neue.

button-join = 🙋 Mitspielen
button-level = 🎚 Meine Stufe
button-begin = ▶️ Start
button-guest = 🧸 Gast dazu
button-computer = 🤖 Computer dazu
button-practice = 🎓 Üben
button-settings = ⚙️ Einstellungen
button-leave = Verlassen
button-resume = ▶️ Weiter
button-rematch = 🔁 Revanche
button-hint = 💡 Tipp
button-more-hint = 💡 Noch ein Tipp
button-back = ← Zurück
button-remove = Platz entfernen
button-rules = 📖 Regeln
button-new-game = Beenden und { $game } öffnen

began = **{ $game }** beginnt! { $players }
level-set = 🎚 { $player }: { $level }, ab der nächsten Aufgabe.
settings-set = ⚙️ Einstellungen geändert: { $settings }
left = 👋 { $player } ist gegangen.
kicked = 👋 { $player } wurde aus dem Spiel genommen.
hosted = { $player } hat jetzt die Spielleitung.
reminded =
    ⏰ { $timed ->
        [1] Bist du noch da? Gleich wird dein Zug übersprungen.
       *[0] Der Tisch wartet, bis du so weit bist.
    }
skipped = 💤 { $player } ist nicht da und wird übersprungen.
skipped-by-host = ⏭ { $player } wurde übersprungen.
sits-out = 💤 { $player } setzt aus. Zurück geht es mit /join
unheard = 📵 Ich höre { $player } gerade nicht, darum geht der Zug weiter. Das zählt nicht als Fehler.
returned = 🙌 { $player } ist zurück.
gone-quiet = 💤 Es ist still geworden.
resumed = ▶️ Weiter geht’s!
interrupted = 🔌 Ich konnte kurz nicht zuhören, darum startet die Uhr neu.
computer-thinking = { $player } denkt nach …
paused-host = ⏸ Pause, bis { $host } oder ein Admin /resume sendet.
paused-own-question =
    { paused-host }
    Bei der eigenen Aufgabe läuft die Uhr weiter. Läuft sie ab, geht der Zug weiter, zählt aber nicht als Fehler.
paused-teacher = ⏸ Pause, bis deine Lehrkraft /resume sendet.
paused-anyone = ⏸ Pause. Wer mitspielt, macht weiter mit /resume
won = 🏆 { $players } gewinnt! Ihr habt alle gut gespielt.
won-shared = 🏆 { $players } gewinnen gemeinsam! Ihr habt alle gut gespielt.
won-last = 🏆 Nur { $players } ist noch im Spiel und gewinnt.
closed =
    { $ending ->
       *[stopped] ⏹ Das Spiel wurde abgebrochen.
        [idle] Seit 14 Tagen hat niemand gespielt, darum ist dieses Spiel beendet.
        [deserted] Alle sind gegangen, darum ist dieses Spiel beendet.
    } /plyt oder /colonyz öffnet ein neues.

refused-stage-lobby = Das Spiel hat noch nicht begonnen. Wenn alle da sind, sende /begin
refused-stage-playing = Das Spiel läuft schon. /board zeigt den Spielstand.
refused-stage-over = { refused-no-table }
refused-no-table = Hier läuft gerade kein Spiel. Öffne eins mit /plyt oder /colonyz
refused-not-host = Das kann nur { $host } oder ein Admin im Chat der Spielleitung.
refused-already-seated = Du hast schon einen Platz. /level ändert deine Stufe, und /guest holt jemanden neben dir dazu.
refused-not-seated-lobby = Nimm zuerst Platz, mit /join
refused-not-seated-playing = Du spielst gerade nicht mit, aber schau gern zu! Beim nächsten Spiel kannst du dabei sein.
refused-too-late-to-join = Dieses Spiel läuft schon. Beim nächsten kannst du dabei sein und bis dahin mit /practice üben.
refused-table-full = Alle { $most } Plätze sind besetzt. Spiel beim nächsten Mal mit oder an einem neuen Tisch in einem anderen Kanal oder Thema.
refused-too-few-seats = Zum Spielen braucht es zwei. Lass jemanden mit /join mitspielen oder füge mit /guest einen Gast oder mit /computer den Computer hinzu.
refused-not-your-seat = Das ist nicht dein Platz.
refused-no-such-seat = Auf diesem Platz sitzt niemand mehr.
refused-colour-taken = { colour } ist schon vergeben. Wähle eine andere Farbe.
refused-nothing-to-leave = Du hast hier keinen Platz, den du verlassen könntest.
refused-paused = Das Spiel hat Pause. Mit /resume kann { $host } oder ein Admin es fortsetzen.
refused-not-a-player = Nur wer mitspielt, oder ein Admin, kann das Spiel fortsetzen.
refused-not-paused = Das Spiel hat keine Pause. /board zeigt den Spielstand.
refused-not-your-turn = Noch nicht! { $player } ist dran.
refused-other-game = Das gehört nicht zu { $game }. /board zeigt, was du jetzt tun kannst.
refused-sent-too-soon = Das wurde vor dieser Aufgabe gesendet, darum gilt es nicht. Sende es noch einmal.
refused-hints-off = An diesem Tisch sind Tipps aus. Unter /settings kann { $host } sie einschalten.
refused-nothing-to-hint = Tipps gibt es, sobald du etwas zu rechnen hast. Würfle zuerst oder deck auf!
refused-stale = Dieser Knopf gehört zu einem früheren Zug oder Spiel. /board zeigt den Spielstand.
refused-too-late = Das kam erst nach dem Ende des Zugs an, darum gilt es nicht. /board zeigt den Spielstand.
refused-not-in-last-game = Im letzten Spiel waren schon sechs dabei. Öffne ein eigenes mit /plyt oder /colonyz
refused-pressed-already = Das ist schon erledigt.
refused-game-open = Hier läuft eine Partie { $game }. /board zeigt sie, und { $host } kann sie mit /stop beenden.
refused-lobby-open = Hier ist eine Lobby für { $game } offen. Mit /join bist du dabei, oder { $host } schließt sie mit /stop
refused-no-rematch = Hier gibt es kein früheres Spiel für eine Revanche. Öffne eins mit /plyt oder /colonyz
refused-not-admin = Ohne offenes Spiel können nur Chat-Admins und Lehrkräfte die Einstellungen ändern. Öffne ein Spiel, dann hast du die Spielleitung.
refused-not-teacher = Das können nur Chat-Admins und die Lehrkräfte dieser Klasse.
refused-check-in-play = Solange deine Aufgabe offen ist, prüfe ich nichts! Aber /hint hilft dir.
refused-too-many-tables = In diesem Chat sind { $most } Spiele offen, mehr schaffe ich nicht. Beende erst eins mit /stop
refused-anonymous = Solange du anonym oder als Kanal schreibst, weiß ich nicht, wer du bist, und kann dir keinen Platz geben. Wechsle zu deinem eigenen Namen und versuch es noch einmal.
refused-unknown-command = Diesen Befehl kenne ich nicht. /help zeigt, welche ich kenne.
refused-store-down = Das konnte ich nicht speichern, darum gilt es nicht. Euer Spiel ist sicher, und niemand verliert Zeit. Versuch es gleich noch einmal.
refused-erased = Gerade als du das gesendet hast, wurden hier Daten gelöscht, darum hat sich nichts geändert. Sende es noch einmal, um neu anzufangen.
refused-bug = Bei mir ist etwas schiefgegangen, und es hat sich nichts geändert. Versuch es noch einmal oder sieh dir mit /board den Spielstand an.
refused-which-player = Wen meinst du? Nenne Name oder Farbe: { $players }
refused-dial-unknown = „{ $typed }“ verstehe ich nicht. Tippe lieber auf einen Knopf.
refused-dial-value = „{ $typed }“ steht nicht zur Wahl. Tippe auf einen dieser Knöpfe.

paused-game-here = Hier hat eine Partie **{ $game }** Pause. Weiterspielen oder beenden?
kick-whom = Wer soll den Tisch verlassen?
pick-game = Für welches Spiel?
level-of = 🎚 Stufe für { $player }
level-yours = 🎚 Deine Stufe in **{ $game }**
settings-of = ⚙️ Einstellungen für **{ $game }** in diesem Chat
from-next-game = Das ist gespeichert und gilt ab dem nächsten Spiel.
computer-seated = 🤖 { $player } spielt mit. Stell ein, wie er spielt, oder starte gleich mit /begin
joined = Willkommen, { $player }! Deine Stufe (/level): { $level }.
rematch-open = Die Lobby fürs nächste Spiel ist offen, und du hast einen Platz. /begin startet es.
seat-freed = Der Platz ist wieder frei.
lobby-stopped = Die Lobby ist geschlossen.
hello = 👋 Ich bin **Sumhill**. Ich spiele zwei Mathespiele, und alle wählen ihre eigene Stufe, also können alle gewinnen. Tippt auf eines, um anzufangen.

welcome =
    👋 Ich bin **Sumhill** und spiele zwei Mathespiele mit dir. Alle wählen ihre eigene Stufe, so können alle gewinnen.
    🏔 /plyt: würfeln, rechnen und den Berg erklimmen.
    🐞 /colonyz: Zahlen-Bugz mit Rechnungen anlegen.
    🧩 /daily hat jeden Tag ein neues Rätsel.
    Spiel mit anderen in einer Gruppe oder hier gegen den Computer. Neu hier? Probier /practice
help =
    🏔 /plyt oder 🐞 /colonyz öffnet ein Spiel. Die anderen senden /join, dann /begin
    🎚 /level stellt deine Stufe und dein Zeitlimit ein.
    🧸 /guest Lilli holt jemanden neben dir dazu, 🤖 /computer den Computer.
    🎲 PLYT: /roll, dann einfach die Antwort schreiben.
    🔗 Colonyz: /flip, dann Ketten wie `3+2=5` schreiben, dann /done
    💡 /hint gibt Tipps, /board zeigt das Spiel, mit /leave steigst du aus.
    🧩 /daily hat jeden Tag ein neues Rätsel. 🏃 /sprint lässt alle ein paar Minuten lang gleichzeitig rechnen.
    📖 /rules erklärt die Regeln, mit /practice kannst du üben.
    📈 /stats zeigt deinen Fortschritt. 🏫 Für Lehrkräfte: /class startet eine Stunde. 📚 /homework zeigt deine Hausaufgaben. Lehrkräfte geben sie damit auf.
    Alle Befehle: /help all
button-help-all = Alle Befehle
cannot-confide = Das ist privat, und ich konnte es dir nicht schicken. Schreib mir erst eine Direktnachricht oder erlaube meine, und frag dann hier noch einmal.
nudge = Öffne ein Spiel mit /plyt oder /colonyz. Hilfe gibt es mit /help
check-how = Gib mir eine Rechnung zum Prüfen, etwa /check `2x6=4x3`

obstacle-cannot-post = Ich darf hier nicht schreiben und kann darum kein Spiel leiten. Ein Admin kann mir Nachrichten erlauben, oder du probierst einen anderen Kanal.
obstacle-cannot-attach = Ich darf hier keine Bilder senden, darum spielt ihr nur mit Text. Ein Admin kann mir erlauben, Dateien anzuhängen.
obstacle-slow-mode = Hier ist der Slow-Modus an, darum können Antworten zu spät kommen. Ein Admin kann ihn ausschalten, oder die Spielleitung gibt mehr Zeit unter /settings
obstacle-cannot-hear-discord = Ich kann hier keine normalen Nachrichten lesen. Antworte darum mit den Knöpfen, /answer oder /link. Wer mich betreibt, kann im Developer Portal **Message Content Intent** einschalten.
obstacle-cannot-hear-telegram = Der **Privatsphäre-Modus** ist an, darum höre ich nur Befehle, Knöpfe und Antworten an mich. Schreib jede Lösung als Antwort auf ihre Aufgabe. Mach mich zum Admin, dann geht auch normales Schreiben.
obstacle-cannot-hear = Ich kann hier keine normalen Nachrichten lesen. Antworte darum mit den Knöpfen oder Befehlen.

## Telegram

telegram-prompt = ✏️ **{ $label }**: Antworte dazu auf diese Nachricht.
telegram-prompt-for = ✏️ { $name }, **{ $label }**: Antworte dazu auf diese Nachricht.
telegram-prompt-again = ✏️ **{ $label }**? Ich höre noch zu.
telegram-prompt-again-for = ✏️ { $name }, **{ $label }**? Ich höre noch zu.
telegram-reply = ✏️ Antworte auf diese Nachricht.
telegram-reply-or = ✏️ Antworte oder tippe auf { $commands }
telegram-reply-by-hand = ✏️ Zum Antworten wisch diese Nachricht nach links oder klick sie mit rechts an und wähle **Antworten**. Dann schreib.
telegram-topics-off = Die Themen wurden ausgeschaltet, darum musste ich ein Spiel beenden, das in einem Thema lief. Starte hier ein neues mit /plyt oder /colonyz.
telegram-claim = Telegram verbirgt, wer das geschickt hat. Wenn es dein Zug war, tippe auf den Knopf, dann nehme ich ihn an.
telegram-claim-button = ✋ Das war ich
telegram-claim-late = Gerade wird keine Antwort gebraucht.
telegram-claim-gone = Dieser Zug ist nicht mehr da. Schick ihn noch einmal.
telegram-for = Für { $name }:
telegram-confided = Das ist privat, darum habe ich es in unseren eigenen Chat geschickt.
telegram-file-unfetched = Ich konnte die Datei nicht von Telegram laden. Es hat sich nichts geändert. Prüfe, ob sie kleiner als { $kilobytes } kB ist, und sende sie noch einmal.
telegram-file-forbidden = Die Datei fehlt, weil Telegram sie nicht angenommen hat. Falls ich hier keine Dateien senden darf, kann ein Admin das in den Gruppenrechten erlauben.

## The terminal

terminal-welcome = Schreib hier Antworten und Befehle. /help zeigt die Befehle, /quit beendet das Programm.
terminal-picture = Bild: { $file }
terminal-unsaved = Das Bild lässt sich nicht als { $file } speichern ({ $why }). Wähle mit --picture eine andere Datei.
terminal-not-a-move = Das ist gerade kein Zug. /board zeigt, was du tun kannst.
terminal-ask = { $label } ({ $example }):
terminal-echo = > { $line }
terminal-file = Gespeichert als { $file }
terminal-file-unsaved = { $file } lässt sich in diesem Ordner nicht speichern ({ $why }). Starte mich in einem Ordner, in den du schreiben darfst.
terminal-carrying-on = Weiter geht’s mit dem gespeicherten Spiel. /stop beendet es.
web-page-erased = Hier wurde alles gelöscht
web-page-erased-about = Namen, Stufen, Fortschritt und Spiele sind weg, und die Links funktionieren nicht mehr. Auf der Startseite kannst du neu anfangen.

## On a page

web-control =
    .plyt = PLYT
    .colonyz = Colonyz
    .join = Mitspielen
    .guest = Gast
    .computer = Computer
    .level = Stufe
    .even = Ausgleichen
    .begin = Start
    .roll = Würfeln
    .answer = Antworten
    .flip = Aufdecken
    .link = Verbinden
    .undo = Rückgängig
    .done = Fertig
    .hint = Tipp
    .board = Spielbrett
    .daily = Tagesrätsel
    .sprint = Sprint
    .homework = Hausaufgaben
    .practice = Üben
    .leave = Verlassen
    .pause = Pause
    .resume = Weiter
    .skip = Überspringen
    .kick = Entfernen
    .stop = Beenden
    .rematch = Revanche
    .settings = Einstellungen
    .invite = Einladungscode
    .screen = Großer Bildschirm
    .class = Stunde
    .register = Klassenbuch
    .roster = Stufen
    .report = Bericht
    .stats = Fortschritt
    .coach = Coach
    .leaderboard = Bestenliste
    .language = Sprache
    .timezone = Zeitzone
    .privacy = Datenschutz
    .forget = Meine Daten
    .help = Hilfe
    .rules = Regeln
    .check = Rechnung prüfen

page-command-join =
    .code = Ein Code für ein Spiel an einem anderen Ort
page-command-pause = Das Spiel anhalten (Spielleitung)
page-command-skip = Den laufenden Zug überspringen (Spielleitung)
page-command-kick = Jemanden aus dem Spiel nehmen (Spielleitung)
page-command-stop = Das Spiel ohne Sieg beenden (Spielleitung)
page-command-even = Dieses Spiel ausgleichen, nach Stufen und bisherigen Spielen (Spielleitung)
page-command-invite = Einen Code holen, mit dem andere von anderswo mitspielen
page-command-screen =
    .links = Alle Bildschirm-Links abschalten
page-command-leaderboard = Sehen, wer die meisten Punkte hat
page-command-language = Die Sprache für alle hier wählen
page-command-timezone = Die Zeitzone für Hausaufgaben und Tagesrätsel wählen
page-command-forget =
    .what = Was möchtest du tun?
page-command-help =
    .show = Was gezeigt wird
page-button-help-all = Alles, was du tun kannst
page-web-choice =
    .all = alles, was du tun kannst
page-help =
    🏔 /plyt oder 🐞 /colonyz öffnet ein Spiel.
    🎚 /level legt deine Schwierigkeit und dein Zeitlimit fest.
    🧸 /guest gibt jemandem neben dir einen Platz. 🤖 /computer holt einen Gegner.
    🎲 PLYT: würfeln, antworten, klettern.
    🔗 Colonyz: Bugz aufdecken und mit Rechnungen wie `3+2=5` verbinden.
    📖 /rules erklärt die Spiele. 🎓 Mit /practice probierst du sie aus.
    🧩 Das /daily ist jeden Tag neu. 📚 /homework zeigt, was auf ist.
    📈 /stats zeigt, wie du vorankommst.
    ☰ Alles andere steht im Menü.
page-plyt-roll = 👉 { $player }, du bist dran mit Würfeln.
page-colonyz-flip = 👉 { $player }, du bist dran. Wie viele Bugz deckst du auf?
page-refused-roll-first = Es gibt noch keine Aufgabe. Würfle zuerst.
page-refused-flip-first = Deck zuerst Bugz auf.
page-refused-flip-how-many = Wie viele? Wähle eine Zahl von 1 bis { $most }.
page-refused-choose-first = Wähle zuerst, was die Karte macht.
page-refused-dice-unreadable = Tippe auf /roll für deine üblichen Würfel oder auf +1 für einen mehr.
page-check-how = Gib mir eine Rechnung zum Prüfen, zum Beispiel `2x6=4x3`
page-rules-plyt =
    .start = Für ein echtes Spiel öffne /plyt
page-rules-colonyz =
    .start = Für ein echtes Spiel öffne /colonyz
page-practice-plyt-real = Für ein echtes Spiel öffne /plyt
page-practice-colonyz-real = Für ein echtes Spiel öffne /colonyz
page-dial-bugz =
    .ask = Mit wie vielen Bugz anfangen? Der ganze Satz hat 25, mit weniger ist der Weg zum Sieg kürzer.
page-dial-timer =
    .ask = Wie viel Zeit zum Antworten?
page-paused-host = ⏸ Pause, bis { $host } weitermacht.
page-paused-teacher = ⏸ Pause, bis deine Lehrkraft weitermacht.
page-refused-paused = Das Spiel ist angehalten, bis { $host } weitermacht.
page-refused-game-open = Hier läuft { $game }. Spielt erst zu Ende, oder { $host } beendet es im Menü.
page-refused-not-host = Das kann nur { $host }.
page-refused-not-a-player = Nur wer mitspielt, kann das Spiel fortsetzen.
page-refused-not-teacher = Das kann nur die Lehrkraft oder wer diesen Raum angelegt hat.
page-refused-not-admin = { page-refused-not-teacher }
page-refused-daily-not-admin = { page-refused-not-teacher }
page-refused-homework-not-teacher = { page-refused-not-teacher }
page-refused-zone-admin = { page-refused-not-teacher }
page-refused-zone-no-seat = { page-refused-not-teacher }
page-refused-forget-not-admin = { refused-web-not-yours }
page-refused-sprint-teachers = { page-refused-not-teacher }
page-refused-table-full = Alle { $most } Plätze sind besetzt. Du kannst im nächsten Spiel mitspielen.
page-refused-class-full = Alle { $most } Plätze sind besetzt.
page-refused-sprint-full = { page-refused-class-full }
page-refused-too-many-tables = Hier laufen { $most } Spiele, mehr schaffe ich nicht. Warte, bis eins endet.
page-refused-unknown-command = Das geht hier nicht. Im Menü steht alles, was ich kann.
page-settings-of = ⚙️ Einstellungen für **{ $game }**
page-class-cannot-open = 🏫 Eine Stunde braucht eine Klasse. Wähle **{ web-page-set-up-class }** auf der Startseite.
page-refused-class-table-here = Hier ist ein Spiel offen. Zuerst: /stop
page-refused-invite-table-here = { page-refused-class-table-here }
page-refused-class-unclear = Ich verstehe „{ $typed }“ nicht. Wähle lieber aus der Liste.
page-refused-daily-early = Die Lösung gibt es, wenn der Tag vorbei ist.
page-refused-daily-unclear = Das habe ich nicht verstanden. Hier ist das /daily
page-refused-even-how = Tippe in der Lobby auf **{ button-even }**, und zum Zurücknehmen noch einmal.
page-guest-not-kept = Von { $name } merke ich mir nur Namen und Stufen. Auch den Fortschritt speichern, für Ergebnisse, Coach und Bestenliste?
page-guest-kept = 📈 Ab jetzt speichere ich den Fortschritt von { $name }. Du findest ihn unter /stats
page-refused-guest-seated = Dieser Gast hat schon einen Platz.
page-refused-guest-unclear = Ich konnte Namen und Stufe nicht trennen und habe keinen Platz angelegt. Gib nur den Namen an, dann frage ich nach der Stufe.
page-refused-guest-too-many = So viele Gäste kann ich mir hier für dich merken ({ $most }): { $names }. Löschen kannst du einen unter /forget
page-refused-guest-not-yours = Das ist hier keiner deiner Gäste.
page-forget-guest =
    {""}**{ $name } vergessen?**
    Name, Stufen und Fortschritt hier werden gelöscht, und der Gast verlässt jedes Spiel. Das lässt sich nicht rückgängig machen.
page-homework-none =
    .teacher = 📚 Es sind keine Hausaufgaben auf.
page-homework-ask =
    .sure = Soll ich sie aufgeben?
page-homework-button =
    .once = Aufgeben
    .weekly = 🔁 Jede Woche aufgeben
page-refused-homework-two-ways = Das kann ich auf zwei Arten lesen. Nimm lieber die Knöpfe.
page-refused-sprint-unclear = Das habe ich nicht verstanden. Ein Sprint ist PLYT, 1 bis 10 Minuten lang, alle zusammen oder in 2 bis 6 Teams.
page-language-now = 🌐 Die Sprache hier ist **{ language-name }**. Ändern kann sie die Lehrkraft oder wer diesen Raum angelegt hat.
page-zone-now = 🕔 Hier gilt die Zeit von **{ $city }**, dort ist es { $time }.
page-zone-ask = Wie spät ist es bei dir?
page-list-how = Um Kinder hinzuzufügen, füge eine Namensliste ein oder wähle die Datei deiner Schule.
page-refused-own-unknown = Das finde ich hier nicht. Geh zurück und tippe auf der Karte auf Start.
page-refused-own-elsewhere = Diese Seite ist für dein eigenes Spiel. Tippe dafür zuerst oben auf Zurück.
page-privacy =
    {""}**Was Sumhill speichert**
    • Deinen Namen und deine Konto-ID, sobald du mitspielst, eine Stufe wählst oder in eine Klasse aufgenommen wirst.
    • Deine Stufen und Einstellungen und die deiner Gäste.
    • Den Namen, den du einem Gast gibst, und seine Stufen. Auch seinen Fortschritt, aber nur, wenn du das willst. Alles wird mit deinen Daten gelöscht.
    • Die Züge jedes Spiels und wie deine liefen: Aufgabe, Antwort, Zeit und Tipps.
    • Einstellungen, Stunden, Codes und Links dieses Raums oder dieser Klasse, und ein Cookie, das deinen Platz hält.
    {""}**Was nicht gespeichert wird**
    Alles andere, was du schreibst, dein Üben und der Fortschritt von Gästen ohne Namen.
    {""}**Wer es sieht**
    Die Lehrkraft oder wer diesen Raum angelegt hat, sieht hier deinen Fortschritt. Den deiner Gäste kannst nur du abfragen. Alle hier sehen die Punkte in der Bestenliste. Wer anderswo mitspielt, sieht nur Namen und Züge des gemeinsamen Spiels. Wer diese Seite betreibt, kann ihre Datenbank lesen.
    {""}**Wie lange**
    { $days ->
        [one] Spiele und Ergebnisse werden nach einem Tag gelöscht. Dein Name und deine Stufen auch, wenn du so lange nicht spielst.
       *[other] Spiele und Ergebnisse werden nach { $days } Tagen gelöscht. Dein Name und deine Stufen auch, wenn du so lange nicht spielst.
    }
    Mit /forget bekommst du eine Kopie oder löschst es sofort.
page-button-forget-chat = Die Daten aller löschen…
page-forget =
    {""}**Deine Daten**
    Du kannst eine Kopie bekommen.
    Du kannst sie löschen. Ich frage vorher nach.
    .admin = Du kannst auch diesen ganzen Raum oder diese Klasse löschen.
page-forget-exported = Hier sind dein Name, deine Stufen und deine Ergebnisse.
page-forget-me =
    {""}**Deine Daten löschen?**
    Dein Name, deine Stufen, dein Fortschritt und deine Punkte werden gelöscht, auch die deiner Gäste, und du verlässt jedes Spiel. Das lässt sich nicht rückgängig machen.
page-forget-chat =
    {""}**Diesen ganzen Raum oder diese Klasse löschen?**
    Namen, Stufen und Fortschritt aller werden gelöscht, dazu Einstellungen, Codes und Links. Spiele und Stunden enden. Das lässt sich nicht rückgängig machen.
    .done = Alles hier ist gelöscht.
page-stats-none = Hier sind noch keine Züge von dir gespeichert. Spiel eine Runde, dann siehst du hier deinen Fortschritt. Üben zählt nicht.
page-report-more = Tippe auf einen Namen für den Bericht zu diesem Kind.
page-report-cut = …und weitere ({ $count }). In den Tabellen stehen alle.
page-period-cut = …und weitere. In der Tabelle stehen alle.
page-period-lessons =
    .older = Für eine ältere öffne im Menü ⋯ neben Bericht und gib `lesson { $number }` ein.
page-refused-report-no-lesson = Hier gab es noch keine Stunde.
page-refused-report-which-lesson = Diese Stunde habe ich nicht. /report führt zu den letzten.
page-refused-report-empty = Es gibt noch nichts zu berichten. Schau nach dem ersten Spiel wieder vorbei.
page-refused-report-which = Ich weiß nicht, welches Kind das ist. Öffne /report und tippe auf den Namen.
page-leaderboard = {""}**Bestenliste** · letzte { $days } Tage
page-leaderboard-empty = Hier gibt es noch keine Punkte. Jeder Zug in einem Spiel mit einer anderen Person bringt welche. Spiele nur mit Computern oder eigenen Gästen zählen nicht.
page-leaderboard-changed =
    .off = Die Bestenliste ist aus. Zum Einschalten öffne im Menü ⋯ daneben.
page-refused-leaderboard-off = Die Bestenliste ist hier aus. /stats zeigt, wie du vorankommst.
page-refused-leaderboard-unknown = { page-refused-unknown-command }
page-refused-roster-empty = Die Liste ist noch leer. Wer mitgespielt oder eine Stufe gewählt hat, erscheint hier.
page-refused-roster-who = Diesen Namen kenne ich nicht. Öffne /roster und tippe auf einen Namen.
page-roster-exported =
    📄 Hier ist die Liste. Bearbeite sie und wähle unten die Datei. Bevor sich etwas ändert, siehst du eine Vorschau.
    {""}**Aufgabenart**: `lesson`, `count`, `plus 2`, `bonds 10`, `add 3`, `subtract 2`, `times 6`, `multiply 2`, `divide 6`, `negative 1`, `fractions` und so weiter
    {""}**Kettenart**: `lesson`, `sequence 1`, `one` oder `full`
    {""}**Bonus**: 4 bis 12. **Schub**: 0 bis 12. **Reserven**: 0 bis 5. **Bugz**: 6 bis 25. **Zeit**: 10 bis 600, `off` oder `table`
    {""}**Gesperrt**: { roster-yes } oder { roster-no }. Eine leere Zelle ändert nichts.
page-roster-renamed = Manche Namen sind hier anders, darum habe ich mich an die ID gehalten: { $names }
page-invited =
    🌍 Gib den anderen diesen Code: `{ $code }`
    Sie geben ihn auf der Startseite unter **{ web-page-have-code }** ein oder spielen damit in ihrer eigenen App mit. Er gilt { $minutes } Minuten oder bis das Spiel beginnt.
    Sie sehen die Züge und die Namen, und ihr seht ihre. Beide Seiten können das Spiel auf einem großen Bildschirm zeigen.
page-invite-consent =
    🌍 Dieser Code gehört zu einem Spiel **{ $game }** an einem anderen Ort.
    Wenn du mitspielst, sehen die anderen die Züge und die Namen aller, die hier Platz nehmen, und ihr seht ihre. Beide Seiten können das Spiel auf einem großen Bildschirm zeigen.
page-lobby-shared = 🌍 Hier können auch andere von anderswo mitspielen. Sie sehen nur Züge und Namen.
page-parted = Von hier sitzt niemand mehr am gemeinsamen Tisch, ihr habt das Spiel also verlassen.
page-claimed = {""}**Bugz!** In { $seconds } Sekunden. Ich prüfe nur kurz, ob anderswo jemand schneller war…
page-unreached = 📵 Ich erreiche { $player } nicht, darum geht der Zug weiter.
page-unreached-sits-out = 📵 Ich erreiche { $player } nicht. Bis zur Rückkehr wird ausgesetzt.
page-refused-invite-too-late = Andere können nur vor dem Start dazukommen. Lade sie vor dem nächsten Spiel ein.
page-refused-invite-unknown = Diesen Code kenne ich nicht. Codes gelten { $minutes } Minuten. Prüfe ihn oder bitte um einen neuen.
page-screen-link =
    📺 Oder öffne dort diesen Link: { $link }
    Wer den Link hat, sieht { $days } Tage lang die Spiele hier, mit Namen. Mitspielen kann darüber niemand.
page-screen-off = 📺 Alle Bildschirm-Links sind abgeschaltet.
    .some = 📺 Deine Bildschirm-Links sind abgeschaltet. Die der anderen gehen noch.
page-refused-screen-not-yours = Nimm erst Platz. Dann kannst du das Spiel auf einem Bildschirm zeigen.
page-refused-screen-not-maker = Diese Bildschirm-Links gehören jemand anderem. Bitte diese Person, sie abzuschalten.
page-stream-stopped-homework = 📚 Du hast { $done } von { $count } geschafft, alles ist gespeichert. Zum Weitermachen öffne /homework
page-refused-stage-lobby = Das Spiel hat noch nicht begonnen. Wenn alle da sind, tippe auf /begin
page-refused-too-few-seats = Ein Spiel braucht zwei. Lade jemanden ein. Oder wähle /computer oder /guest
page-even-done-colonyz = ⚖️ Ich habe Reserven und Bugz für alle so gesetzt, dass es knapp wird.
page-even-done-plyt = ⚖️ Ich habe Bonus und Schub für alle so gesetzt, dass es knapp wird.
page-even-later = ⚖️ Ich gleiche aus, sobald jemand dazukommt.
page-sits-out = 💤 { $player } setzt erst einmal aus.
page-refused-class-not-out = Dieses Kind setzt nicht aus.
page-refused-sprint-running = Der Sprint läuft. Tippe auf Start, um mitzumachen.
page-refused-lobby-open = Hier beginnt gleich { $game }. Du kannst /join
page-colonyz-race-how =
    .type = Leg Bugz zu einer Rechnung wie `{ $example }`
page-colonyz-how =
    .sequence = Leg einen Bug neben eine Zahl der Kolonie, die um { $step } größer oder kleiner ist.
    .one = Leg deine Bugz an die Kolonie und bilde eine Rechnung mit einem Rechenzeichen, etwa `{ $example }`
    .full = Leg deine Bugz an die Kolonie und bilde eine Rechnung mit mindestens zwei Rechenzeichen, etwa `{ $example }`
page-colonyz-touch = In deiner Kette muss jede Zahl der Kolonie vorkommen, die deine Bugz berühren.
page-colony-hint-link = Leg das: `{ $link }`
page-colony-hint-tap = Leg deine `{ $face }` an.
page-refused-race-first = Erst kommt das Wettrennen! Bilde eine Rechnung aus deinen fünf Bugz.
page-refused-already-flipped = Du hast schon aufgedeckt. Leg eine Kette oder tippe auf /done
page-rules-colonyz-aim =
    Du hast 25 verdeckte **Bugz** mit Zahlen. Wer zuerst alle an die **Kolonie** anlegt, gewinnt.
    Bist du dran, deckst du einige auf. Bilde aus ihnen und den Bugz der Kolonie eine Rechnung, etwa `2 + 5 = 7`. Das ist eine **Kette**.
    Leg deine Bugz an die Kolonie und ordne die Zahlen und Zeichen.
page-puzzle-how =
    .sequence = Leg einen Bug neben die Zahl der Kolonie, die direkt davor oder danach kommt. Zählst du an einem der Enden weiter, bleibt es eine Kette, auch über Zahlen der Kolonie hinweg.
    .one = Leg deine Bugz an die Kolonie und bilde eine Rechnung mit einem Rechenzeichen, etwa `{ $example }`. In eine Kette passen zwei von deinen, und angelegte Bugz gehören dann zur Kolonie.
    .full = Leg deine Bugz an die Kolonie und bilde eine Rechnung mit mindestens zwei Rechenzeichen, etwa `{ $example }`. Klammern sind erlaubt.
page-puzzle-hint-star = Leg deinen `★` an und mach ihn zur `{ $number }`.
page-practice-race =
    .ask =
        🏁 Ein Spiel beginnt mit einem **Wettrennen**: Wer bildet zuerst eine Kette aus einigen der eigenen fünf Bugz?
        Tippe deine Bugz an und ordne dann die Zahlen und Zeichen.
page-practice-link =
    .right = Deine Bugz bleiben, wo du sie hinlegst. Leg alle an, dann gewinnst du.
page-practice-link-sequence =
    .ask =
        Die Bugz, die schon liegen, sind die **Kolonie**. Leg deine als **Kette** an: Zähle von einer ihrer Zahlen in { $step }er-Schritten weiter.
        Leg einen Bug neben eine Zahl der Kolonie, die um { $step } größer oder kleiner ist.
    .right = Deine Bugz bleiben, wo du sie hinlegst. Leg alle an, dann gewinnst du.
page-practice-link-one =
    .ask =
        Die Bugz, die schon liegen, sind die **Kolonie**. Leg deine als **Kette** an: mit einer Rechnung, in der eine Zahl der Kolonie vorkommt.
        Leg deine Bugz neben diese Zahl und ordne dann die Zahlen und Zeichen.
page-practice-link-full =
    .ask =
        Die Bugz, die schon liegen, sind die **Kolonie**. Leg deine als **Kette** an: mit einer Rechnung aus mindestens zwei Rechenzeichen, in der eine Zahl der Kolonie vorkommt.
        Leg deine Bugz neben diese Zahl und ordne dann die Zahlen und Zeichen.
page-practice-star =
    .ask = Du hast den **★** aufgedeckt! Er kann jede Zahl sein. Leg ihn an und wähle die Zahl, die du brauchst.
page-practice-star-sequence =
    .ask = Du hast den **★** aufgedeckt! Er kann jede Zahl sein. Leg ihn an und wähle die Zahl, die du brauchst.
page-practice-puzzle-sequence =
    .ask = Eine größere Kolonie! Leg einen Bug an, der passt.
page-practice-puzzle =
    .ask = Eine größere Kolonie! Leg irgendeine Kette, die du findest.
page-box-link =
    .example = z. B. { $example }
page-practice-one-box =
    .example = z. B. 3+2=5
page-practice-full-box =
    .example = z. B. 2x6=4x3
page-practice-sequence-box =
    .example = Deine Folge

## The browser

web-noscript = Sumhill braucht JavaScript. Schalte es für diese Seite ein und lade sie neu.
web-you = Du bist { $name }
web-outdated = ✨ Sumhill wurde verbessert. Lade diese Seite neu, wenn es dir passt, oder öffne { $link } stattdessen. Dein Platz bleibt dir.
web-teacher = Lehrkraft
web-names =
    Otter, Panda, Koala, Falke, Delfin, Tiger, Dachs, Amsel, Pinguin, Fuchs, Eule, Zebra,
    Luchs, Gecko, Möwe, Biber, Bison, Gepard, Adler, Flamingo, Gazelle, Igel, Reiher, Jaguar,
    Kiwi, Lemur, Leopard, Löwe, Lama, Erdmännchen, Elch, Narwal, Ozelot, Orca, Panther, Papagei,
    Pelikan, Puma, Quokka, Hase, Rabe, Rentier, Robbe, Spatz, Eichhörnchen, Seestern, Schwan, Tukan,
    Schildkröte, Waschbär, Wolf, Wombat, Alpaka, Antilope, Eisbär, Hamster, Kondor, Libelle, Kolibri,
    Giraffe, Känguru, Kranich, Seepferdchen, Schwalbe

web-page-title = Sumhill
web-page-tagline = Zwei Mathespiele. Alle wählen ihre eigene Stufe, so können alle gewinnen.
web-page-play-computer = Gegen den Computer
web-page-play-friends = Mit anderen
web-page-back-to-room = Zurück zu deinem Spiel
web-page-back-to-class = Zurück zu deiner Klasse
web-page-have-code = Hast du einen Code?
web-page-code-about = Aus einer Einladung oder vom Ende eines Raum- oder Klassenlinks
web-page-tv-title = Ein Spiel auf diesem Bildschirm zeigen
web-page-tv-about = Wähle auf dem Gerät mit dem Spiel „Großer Bildschirm“. Gib den sechsstelligen Code hier ein.
web-page-rules = { button-rules }
web-page-practice = { button-practice }
web-page-go = Los
web-page-unofficial = Du brauchst kein Konto. Sumhill ist eine inoffizielle Umsetzung von PLYT und NumBugz Colonyz.
web-page-unreachable = Sumhill ist gerade nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal.
web-page-gone = Dieser Link funktioniert nicht
web-page-gone-about = Vielleicht ist er vertippt oder wurde ersetzt, oder sein Raum oder seine Klasse wurde gelöscht. Frag die Person, die ihn dir gegeben hat. Mit einem neuen Link zum selben Ort bleiben dein Platz und dein Fortschritt erhalten.
web-page-home = Zur Startseite

web-page-reconnecting = Verbinde neu … Dein Platz bleibt dir.
web-page-sending = Wird gesendet …
web-page-kept = Was du gesendet hast, bleibt erhalten und geht von selbst raus.
web-page-too-much = Das ist zu viel auf einmal. Versuch es mit weniger.
web-page-your-turn = Du bist dran!
web-page-time-left = Restzeit
web-page-ten-seconds = Noch zehn Sekunden.
web-page-story = Was gerade passiert
web-page-moves = Deine Züge
web-page-zoom-in = Vergrößern
web-page-zoom-out = Verkleinern
web-page-lay-hand = Deine Bugz
web-page-lay-seats = Wessen Bugz
web-page-lay-start = Zieh einen Bug an die Kolonie oder tippe ihn an.
web-page-lay-start-race = Tippe deine Bugz der Reihe nach an.
web-page-lay-where = Tippe jetzt auf seinen Platz.
web-page-lay-where-else = Tippe auf einen anderen Platz, oder auf den Bug: zurück.
web-page-lay-order = Tippe Zahlen und Zeichen der Reihe nach an.
web-page-lay-call = Anlegen!
web-page-lay-shout = Bugz!
web-page-lay-type = Lieber eintippen
web-page-lay-by-hand = Bugz selbst legen
web-page-lay-star = Für welche Zahl steht der ★?
web-page-lay-star-range = Wähle eine ganze Zahl:
web-page-lay-cells = Die Kolonie. Pfeiltasten bewegen, Enter legt oder nimmt einen Bug, Entf nimmt ihn zurück.
web-page-lay-colony = Kolonie-Bug
web-page-lay-yours = Dein Bug
web-page-lay-free = Freier Platz
web-page-lay-touches = Berührt
web-page-lay-alone = Berührt nichts
web-page-lay-taken = Da liegt schon ein Bug.
web-page-lay-pointed = Schau hier:
web-page-lay-take-back = Zurücknehmen:
web-page-lay-calculation = Deine Rechnung
web-page-lay-gathered = Noch freie Zahlen
web-page-lay-signs = Zeichen
web-page-lay-gap = Lücke
web-page-lay-take-out = herausnehmen
web-page-only-you = Das siehst nur du
web-page-close = Schließen
web-page-cancel = Abbrechen
web-page-are-you-sure = Bist du sicher? Das lässt sich nicht rückgängig machen.
web-page-send = Senden
web-page-keypad = Tastenfeld
web-page-keyboard = Ganze Tastatur ein- oder ausblenden
web-page-rub-out = Löschen
web-page-plus = plus
web-page-minus = minus
web-page-times = mal
web-page-divide = geteilt durch
web-page-equals = ist gleich
web-page-open-bracket = Klammer auf
web-page-close-bracket = Klammer zu
web-page-space = Leerzeichen

web-page-menu = Menü
web-page-options = Optionen
web-section =
    .play = Spielen
    .learn = Lernen
    .host = Spielleitung
    .teach = Lehrkräfte und Eltern
    .moves = Züge
    .more = Mehr
web-choice =
    .own = alle auf eigener Stufe
    .weekly = jede Woche
    .on = an
    .off = aus
    .all = alle Befehle
    .spots = freie Stellen
    .reset = neu starten
    .export = Kopie holen
    .me = meine Daten löschen
    .chat = Raum oder Klasse löschen

web-page-share = Einladen
web-page-scan-to-join = Auf einem anderen Gerät mitspielen
web-page-qr-code = Ein QR-Code für den Link
web-page-copy = Link kopieren
web-page-copied = Kopiert ✓
web-page-only-here = Dieser Link funktioniert bisher nur auf diesem Computer. Für Handys und Tablets starte Sumhill mit WEB_HOST=0.0.0.0
web-page-screen = 📺 Großer Bildschirm
web-page-invite-chat = 🌍 Einladungscode
web-page-new-link = Link ersetzen
web-page-new-link-about = Der alte Link funktioniert dann nicht mehr, ebenso Bildschirm-Links und Einladungen, und alle anderen verlassen den Raum. Wer von dir den neuen Link bekommt, erhält den eigenen Platz zurück.
web-page-new-class-link-about = Der alte Link funktioniert dann nicht mehr, ebenso Bildschirm-Links, Lesezeichen und die QR-Codes auf gedruckten Karten. Wer von dir eingetragen wurde und gerade hier ist, bleibt. Die anderen brauchen den neuen Link, und alle behalten ihren Code.

web-page-teachers = Für Lehrkräfte
web-page-class-about = Eine ganze Klasse spielt an kleinen Tischen. Jedes Kind hat seine eigene Stufe, und du siehst den Fortschritt.
web-page-set-up-class = Klasse einrichten
web-page-class-title = Eine Klasse, die von Stunde zu Stunde bleibt
web-page-class-how = Niemand braucht ein Konto oder eine E-Mail-Adresse. Die Kinder bekommen einen Klassenlink und je einen sechsstelligen Code.
web-page-start-class = Neue Klasse anlegen
web-page-lost-link = Lehrkraft-Link verloren?
web-page-keys = 🔑 Deine Schlüssel
web-page-keys-about = Sie werden nur einmal angezeigt. Druck sie aus oder bewahre sie sicher auf. Zeig sie nicht den Kindern.
web-page-recovery-code = Notfallcode
web-page-recovery-about = Wenn du deinen Link verlierst, gib diesen Code auf der Seite für Lehrkräfte ein.
web-page-teacher-link = Dein Lehrkraft-Link, für jedes Gerät
web-page-print = Drucken
web-page-open-class = Meine Klasse öffnen
web-page-new-keys = Neue Schlüssel erstellen
web-page-new-keys-about = Lehrkraft-Link und Notfallcode lassen sich nicht noch einmal anzeigen, aber du kannst neue erstellen. Die alten gelten dann nicht mehr, ebenso Bildschirm-Links, und deine anderen Geräte werden abgemeldet.
web-page-start-lesson = Stunde starten
web-page-whole-class = Ganze Klasse
web-page-pupils = 🧒 Kinder
web-page-roster = 🎚 Stufen
web-page-report = 📈 Bericht
web-page-leaderboard = ⭐ Bestenliste
web-page-no-pupils = Noch sind keine Kinder da. Füge sie hier hinzu, oder lass sie den Klassenlink öffnen und auf „Ich bin neu“ tippen.
web-page-name = Name
web-page-add = Hinzufügen
web-page-add-by-name = Tippe oder füge Namen ein, oder Zeilen aus einer Tabelle. Vornamen reichen.
web-page-add-from-file = Oder wähle die Liste deiner Schule: CSV, .xlsx, .xls oder .ods
web-page-add-generated = Oder füge so viele mit Tiernamen hinzu
web-page-code-cards = Codekarten zum Drucken
web-page-new-code = Neuer Code
web-page-new-code-about = Der alte Code gilt dann nicht mehr, und die Geräte des Kindes werden abgemeldet. Stufen und Fortschritt bleiben erhalten.
web-page-remove = Entfernen
web-page-remove-about = Der Code des Kindes gilt dann nicht mehr. Name, Stufen und Fortschritt werden gelöscht. Das lässt sich nicht rückgängig machen.

web-page-type-your-code = Gib deinen Code ein
web-page-your-code = Dein Code
web-page-no-code = Noch kein Code?
web-page-i-am-new = Ich bin neu
web-page-keep-code = Das ist dein Code fürs nächste Mal. Deine Lehrkraft hat ihn auch.
web-page-not-me = Das bin ich nicht
web-page-sign-out = Von dieser Klasse abmelden
web-page-no-lesson = Wenn deine Lehrkraft eine Stunde startet, erscheint sie hier.
web-page-practise = 🎓 Solange üben

refused-web-cookies = Sumhill braucht ein Cookie, um dir deinen Platz zu sichern. Erlaube Cookies für diese Seite und lade sie neu.
refused-web-full = Bei Sumhill ist gerade zu viel los. Schließ Tabs, die du nicht brauchst, und versuch es in einer Minute noch einmal.
refused-web-slow-down = Das war viel auf einmal. Warte kurz und versuch es dann noch einmal.
refused-web-database-away = Sumhill erreicht gerade seine Datenbank nicht. Dein Spiel ist sicher, und niemand verliert Zeit.
refused-web-wrong-address = Sumhill ist für diese Adresse nicht eingerichtet. Wer es betreibt, sollte WEB_URL auf die Adresse dieser Website setzen.
refused-web-no-sockets = Etwas zwischen dir und Sumhill blockiert die Live-Verbindung. Versuch ein anderes Netz, oder bitte die Person, die Sumhill betreibt, WebSockets durch ihren Proxy zu lassen.
refused-web-store-down = Das ließ sich nicht speichern. Versuch es gleich noch einmal.
refused-web-unreadable = Das konnte ich nicht lesen. Wenn es lang war, probier etwas Kürzeres. Sonst lade die Seite neu.
refused-web-not-yours = Das kann nur, wer diesen Raum oder diese Klasse angelegt hat.
refused-web-wrong-link = Zu diesem Code gibt es keinen Raum und keine Klasse. Prüfe ihn oder frag noch einmal nach dem Link.
refused-web-wrong-screen = Kein Bildschirm hat diesen Code. Prüfe ihn oder wähle noch einmal „Großer Bildschirm“.
refused-web-unknown-code = Dieser Code geht nicht. Prüfe ihn oder bitte um einen neuen.
refused-web-class-link-first = Das sieht nach deinem persönlichen Code aus. Öffne zuerst den Klassenlink: Er steht auf deiner Karte, oder du fragst deine Lehrkraft.
refused-web-wrong-teacher-link = Dieser Lehrkraft-Link wurde ersetzt oder ist vertippt. Mit deinem Notfallcode bekommst du einen neuen.
refused-web-wrong-recovery = Zu diesem Notfallcode gibt es keine Klasse. Prüfe ihn und schau, ob es dein neuester ist.
refused-web-wrong-code = Das stimmt noch nicht ganz. Schau dir deinen Code an und versuch es noch einmal.
refused-web-teacher-here = Auf diesem Gerät ist die Lehrkraft angemeldet. Um hier den Code eines Kindes zu nutzen, melde dich erst im Menü ab.
refused-web-guessing = Warte eine Minute bis zum nächsten Versuch oder frag deine Lehrkraft nach deinem Code.
refused-web-class-full = Eine Klasse kann bis zu { $most } Kinder haben. Eine Lehrkraft kann welche entfernen oder eine weitere Klasse anlegen.
refused-web-no-such-pupil = Dieses Kind ist nicht mehr in der Klasse.
refused-web-wait-for-teacher = In einer Klasse startet deine Lehrkraft die Spiele. Bis dahin kannst du mit /practice üben.
refused-allowance-own = Das war viel in kurzer Zeit. Warte zehn Sekunden und frag dann noch einmal.
refused-allowance-shared = Danach wurde ich gerade sehr oft gefragt. Warte ein paar Sekunden und frag dann noch einmal.

refused-guest-seated = Dieser Gast hat schon einen Platz. /level mit dem Namen ändert die Stufe.
refused-guest-unclear = Ich konnte Name und Stufe nicht auseinanderhalten und habe keinen Platz hinzugefügt. Sende /guest Lilli, dann frage ich nach der Stufe. Setze ungewöhnliche Namen in "Anführungszeichen".
refused-guest-name = Ein Name braucht einen Buchstaben und darf bis zu { $most } Zeichen haben. Versuch einen anderen.
refused-guest-too-many = Ich kann mir hier { $most } Gäste für dich merken: { $names }. Mit /forget löschst du einen, und /guest allein gibt einen Platz ohne Namen.
refused-guest-not-yours = Das ist hier keiner deiner Gäste. /guest mit einem Namen fügt einen hinzu.
refused-guest-pupil = In einer Klasse kann nur die Lehrkraft einem Gast einen Namen geben.

command-even = Das Spiel in dieser Lobby ausgleichen, nach Stufen und bisherigen Spielen
    .undo = off: Alle bekommen ihre eigene Wahl zurück
button-even = ⚖️ Ausgleichen
button-uneven = ✓ Ausgeglichen
lobby-evened = ⚖️ Für diese Runde ausgeglichen.
even-done-colonyz = ⚖️ Ich habe Reserven und Bugz für alle so gesetzt, dass es knapp wird. Rückgängig: `/even off`
even-done-plyt = ⚖️ Ich habe Bonus und Schub für alle so gesetzt, dass es knapp wird. Rückgängig: `/even off`
even-already = ⚖️ Nach euren Stufen und bisherigen Spielen gibt es nichts zu ändern.
even-later = ⚖️ Ich gleiche aus, sobald jemand dazukommt. Rückgängig: `/even off`
even-undone = Alle haben wieder ihre eigene Wahl.
refused-even-begun = Dieses Spiel läuft schon. Gleiche das nächste aus, bevor es beginnt.
refused-even-lesson = Im Unterricht legt die Lehrkraft die Stufen fest, mit /roster
refused-even-how = Sende /even, um das Spiel auszugleichen, oder `/even off`, um es rückgängig zu machen.

guest-asked =
    🧸 **Was übt { $player } gerade?**
    Bis du wählst: { $level }.
guest-ready = 🧸 { $player } spielt über dein Konto: { $level }.
topic-plyt =
    .counting = Zählen
    .adding = Plus
    .subtracting = Minus
    .bonds = Ergänzen
    .tables = Einmaleins…
    .multiplying = Alle Reihen
    .dividing = Teilen…
    .advanced = Ab 13 Jahren…
topic-colonyz =
    .counting = Zählen
    .twos = Zweierschritte
    .adding = Plus
    .tables = Einmaleins
    .longer = Lange Aufgaben
button-guest-more = Mehr Auswahl
button-guest-change = 🎚 Stufe ändern
guest-name = Gib einen Namen an, dann merke ich mir den Gast hier.
    .button = ✏️ Name
    .box = Vorname oder Spitzname deines Gasts
    .example = Lilli
guest-nickname = Gib einen Spitznamen an, keinen echten Namen. Ich merke ihn mir hier.
    .button = ✏️ Spitzname
    .box = Ein Spitzname, nicht der echte Name
    .example = Tiger
guest-not-kept = Von { $name } merke ich mir nur Name und Stufen. Auch den Fortschritt speichern, für /stats, /coach und /leaderboard in diesem Chat?
guest-never-kept = Nimm hier einen Spitznamen, keinen echten Namen. Die Regeln dieser App verbieten Daten über Kinder unter { $age }, darum speichere ich keinen Fortschritt von Gästen.
guest-kept = 📈 Ab jetzt speichere ich den Fortschritt von { $name }, unter deinem Konto. Gib bei /stats und /coach den Namen an.
button-guest-keep = 📈 Fortschritt speichern
button-guest-coach = 🎯 Coach fragen
button-guest-stop = Nicht mehr speichern…
button-guest-forget = { $name } vergessen…
coach-for = **Für { $name }**
forget-guest =
    {""}**{ $name } vergessen?**
    Name, Stufen und Fortschritt in diesem Chat verschwinden, und der Gast verlässt laufende Spiele. Das lässt sich nicht rückgängig machen.
    Zum Löschen tippe auf den Knopf oder sende { $confirm }
    .sure = Ja, vergessen
    .done = Dieser Gast ist vergessen.
forget-progress =
    {""}**Den Fortschritt von { $name } löschen und nicht mehr speichern?**
    Name und Stufen bleiben. Das lässt sich nicht rückgängig machen.
    Zum Löschen tippe auf den Knopf oder sende { $confirm }
    .sure = Ja, löschen
    .done = Der Fortschritt von { $name } ist gelöscht, und ich speichere keinen mehr.

dial-preset = Fair Play, Kurz oder Über Tage
    .fair = Fair Play
    .quick = Kurz
    .days = Über Tage
preset-icon =
    .fair = 🤝
    .quick = ⚡
    .days = 🌙
fair-rematch = 🤝 Lust auf ein knapperes Rennen? Fair Play: { $rules }
button-fair-rematch = 🤝 Revanche mit Fair Play
days-chosen = 🌙 Niemand wird übersprungen, und die Uhr läuft erst, wenn du würfelst oder aufdeckst. Ich erinnere einmal am Tag, gegen { $hour } Uhr.
    .in-zone = 🌙 Niemand wird übersprungen. Ich erinnere einmal am Tag, gegen { $hour } Uhr ({ $city }). /timezone ändert das.
drawn-by-lot = 🎲 Über Tage gibt es kein Wettrennen: Das Los sagt, { $player } fängt an.
nudged =
    ⏰ { $days ->
       *[0] Euer Spiel wartet, bis du so weit bist.
        [1] Euer Spiel endet binnen eines Tages, wenn niemand spielt.
        [2] Euer Spiel endet binnen 2 Tagen, wenn niemand spielt.
    }
command-timezone = Die Zeitzone dieses Chats für die tägliche Erinnerung wählen
    .place = Eine große Stadt, ein Land oder die Uhrzeit bei euch
zone-now = 🕔 Die Zeitzone dieses Chats ist **{ $city }**. Dort ist es { $time }.
zone-assumed = 🕔 Ich nehme UTC an, bis ihr mit /timezone eine Zeitzone wählt.
zone-ask = Wie spät ist es bei euch? Tippe darauf, oder sende eine große Stadt: /timezone Berlin
zone-others = Die Uhren werden nicht überall am selben Tag umgestellt. Tippe auf einen Ort, wenn er besser passt.
zone-unknown = Diesen Ort oder diese Uhrzeit kenne ich nicht.
button-zone-change = Andere Zeitzone
refused-zone-admin = Ein Admin hat die Zeitzone dieses Chats gewählt, darum kann nur ein Admin sie ändern.
refused-zone-no-seat = Die Zeitzone wählt ein Admin oder wer hier mitspielt. Öffne zuerst ein Spiel.

list-words =
    .pupil = Schüler, Schülerin, Schüler/in, SchülerInnen, Schülername, Kind, Kinder, Namen, Vollständiger Name, Teilnehmer/in, Vor- und Nachname, Name Vorname, Nachname Vorname, Vorname Nachname
    .first = Vorname, Vornamen, Rufname
    .last = Nachname, Familienname, Zuname, Langname
    .level = Niveau, Reihe, Einmaleins
    .role = Rolle, Rollen
    .staff = Lehrer, Lehrerin, Lehrkraft, Trainer, Trainerin, Dozent, Eltern
    .titles = Herr, Frau, Klasse, Klassenliste, Schuljahr, Lehrkraft, Seite, Stand, Gesamt, Anzahl
    .no-pupil = Datum, Punkte, Mögliche Punkte, Summe, Gesamt, Durchschnitt, Mittelwert, Testteilnehmer, Klassenliste
    .times-table = er, Reihe, Einmaleins
list-paste = 📋 Liste einfügen
    .title = Kinder hinzufügen oder Stufen festlegen
    .label = Namen oder Zeilen aus einer Tabelle
    .example = Anna Weber, Ben Schmidt, Özlem Kaya
list-how = Um Kinder hinzuzufügen, füge eine Liste mit Namen ein oder sende /roster mit der Datei deiner Schule.
list-found = Schon auf der Liste: { $count }
list-new = ➕ **{ $name }** (neu)
list-only-known = Übernehmen, ohne Neue
list-added =
    { $count ->
        [one] ➕ 1 Kind ist neu auf der Liste.
       *[other] ➕ { $count } Kinder sind neu auf der Liste.
    }
list-ways = Ich lese das als „{ $example }“. Stimmt das nicht, tippe auf das Richtige.
list-others =
    { $count ->
        [one] Zeile { $rows } ist kein Kind, darum habe ich sie übergangen.
       *[other] Die Zeilen { $rows } sind keine Kinder, darum habe ich sie übergangen.
    }
list-left-out =
    { $count ->
        [one] ⚠️ Ich lasse Zeile { $rows } aus.
       *[other] ⚠️ Ich lasse die Zeilen { $rows } aus.
    }
list-no-room = ⚠️ Eine Klasse hat höchstens { $most } Kinder. Hier ist noch Platz für { $room }, darum füge ich die neuen Namen ({ $count }) nicht hinzu. Sende eine kürzere Liste.
list-which = ❓ Zeile { $row }: Wer ist **{ $name }**?
list-again = ❓ Zeile { $row }: **{ $name }** steht noch einmal auf der Liste. Ist das ein anderes Kind?
list-more-questions = Fragen nach dieser: { $count }
list-new-button = ➕ Ein neues Kind
list-skip-button = Auslassen
list-skip-all = Alle auslassen
list-likely = Das sind wohl dieselben Kinder:
list-likely-button = ✅ Ja, alle { $count }

dial-levels = Wessen Stufe
    .ask = Auf wessen Stufe wird gespielt? Wer keine hat, spielt die der Stunde. Zeitlimit, Bonus, Boost, Spares und Bugz legst immer du fest, mit /roster
    .lesson = die der Stunde, für alle
    .set = wie ich sie festgelegt habe
    .own = die selbst gewählte
dial-limit = Längste Wartezeit
    .ask = Wie lange wartet ein Tisch höchstens auf einen Zug? Das gilt immer: Ein längeres Zeitlimit wird darauf gekürzt.
    .number = höchstens { $n } s
class-levels =
    .own = 🎚 Startstufe: { $level }. Wer schon eine eigene Stufe hat, behält sie.
    .set = 🎚 Stufe: { $level }, außer deine Lehrkraft hat dir eine andere gegeben.
    .lesson = 🎚 Stufe für alle: { $level }.
class-limit = Kein Tisch wartet länger als { $seconds } s auf einen Zug.
class-out = 🚫 Setzen aus: { $count }
class-pupils = 👥 **Womit alle spielen.** Tippe auf einen Namen, um das zu ändern oder das Kind aussetzen zu lassen.
class-pupil-button =
    .level = 🎚 Stufe festlegen
    .out = 🚫 Aussetzen lassen
    .in = Wieder mitspielen lassen
    .pupils = 👥 Wer spielt was
class-sat-out = 🚫 { $name } setzt für den Rest der Stunde aus, bis du es aufhebst.
class-sat-out-open =
    🚫 { $name } setzt für den Rest der Stunde aus, bis du es aufhebst.
    Das Klassenbuch ist offen: Mit einem neuen Namen käme das Kind wieder herein.
class-let-back = 🙌 { $name } ist wieder in der Stunde.
refused-class-sat-out = Du setzt gerade aus. Deine Lehrkraft kann dich wieder mitspielen lassen.
refused-class-not-out = Dieses Kind setzt nicht aus. Wer gegangen ist, kommt mit /join zurück.
refused-class-which-pupil = In dieser Stunde heißt niemand so. /class `pupils` zeigt alle.
next-game = Gleich beginnt das nächste Spiel.
untimed-in-lesson = Kein Zeitlimit. Der Tisch wartet bis zu { $seconds } s.
overdue = ⏭ Der Tisch muss weiterspielen, { $player }. Das zählt nicht als Fehler.
button-im-back = 🙋 Bin wieder da
you-sit-out = 💤 Du warst weg, darum spielen die anderen weiter.
you-left = Du hast die Stunde verlassen.
roster-own = ✋ Selbst gewählt. In einer Stunde gilt so ein Zeitlimit oder Vorteil nur, wenn du es festlegst oder sperrst.

ending-panel = 🏫 Die **{ $game }-Stunde** ist vorbei.
ending-well-played = Das habt ihr gut gemacht!
ending-plyt =
    { $count ->
        [one] ⛰ Zusammen seid ihr **{ $count } Feld** geklettert!
       *[other] ⛰ Zusammen seid ihr **{ $count } Felder** geklettert!
    }
    .picture =
        { $count ->
            [one] Feld zusammen geklettert
           *[other] Felder zusammen geklettert
        }
ending-colonyz =
    { $count ->
        [one] 🐞 Zusammen habt ihr **{ $count } Bug** angelegt!
       *[other] 🐞 Zusammen habt ihr **{ $count } Bugz** angelegt!
    }
    .picture =
        { $count ->
            [one] Bug zusammen angelegt
           *[other] Bugz zusammen angelegt
        }
ending-praise = ⭐ { $name } · { $reason }.
ending-accuracy = Genauigkeit: { $count } richtig ohne Tipp
ending-effort = Einsatz: { $count }-mal versucht
ending-improvement = Fortschritt: sicherer als zuvor
button-lesson-report = 📋 Bericht für die Lehrkraft
period-title =
    .lesson = { $game }-Stunde, { $date }, { $time }
    .running = { $game }-Stunde bisher, { $date }, { $time }
    .today = Heute, { $date }
    .week = Diese Woche, ab { $date }
period-summary = Mitgemacht: { $pupils } von { $listed } · Züge: { $turns } · Richtig: { $percent } %
    .none = Es wurden keine Züge gespielt.
period-reteach = **Noch einmal üben**
    .none = Keine Aufgaben zum Wiederholen: Es zählen nur PLYT-Aufgaben mit einem oder zwei Würfeln, und keine davon war falsch.
    .own = **Nicht gelöst**
period-note =
    .help = Braucht Hilfe
    .idle = Keine Züge
    .absent = Abwesend
period-pupils = Kinder: zuerst, wer Hilfe braucht
period-names = **{ $note }:** { $names }
period-cut = …und weitere. /report { $asked } csv enthält alle.
period-score = { $right } von { $turns } richtig ({ $percent } %)
period-late = { $count } zu spät
period-column =
    .note = Hinweis
    .right = Richtig
    .percent = % richtig
    .hinted = Mit Tipp
    .late = Zu spät
    .pace = Sekunden, wenn richtig
    .missed = Nicht gelöst
period-file = Eine Zeile pro Kind: zuerst, wer Hilfe braucht.
    .missed = Alle nicht gelösten Aufgaben und die Antworten darauf.
period-lessons = Welche Stunde?
    .older = Für eine ältere zähle zurück: /report lesson { $number }
    .button = { $date }, { $time } · { $game }
button-period =
    .lesson = Letzte Stunde
    .lessons = Andere Stunden
    .today = Heute
    .week = Diese Woche
    .back = ← Ganze Klasse
refused-report-no-lesson = Hier gab es noch keine Stunde. /class öffnet eine, und /report today zeigt die anderen Spiele von heute.
refused-report-which-lesson = Diese Stunde habe ich nicht. /report lessons zeigt die letzten.

command-register = Lehrkräfte: sehen, wer zur Klasse gehört, und Kinder hereinlassen
    .change = Schließen, damit Neue auf dich warten, oder öffnen
command-claim = Für die Klasse: sagen, welcher Name auf der Liste deiner ist
    .name = Dein Name, wie ihn deine Lehrkraft geschrieben hat
register-heading =
    .open =
        📋 **Klassenbuch** · Kinder: { $count }
        Es ist offen. Wenn du es schließt, warten Neue, bis du sie hereinlässt.
    .closed =
        📋 **Klassenbuch** · Kinder: { $count }
        🔒 Es ist geschlossen: Neue warten, bis du sie hereinlässt.
register-matter =
    .waiting = 🚪 **{ $name }** wartet.
    .says = 🚪 **{ $name }** wartet und gibt an, **{ $says }** zu sein.
    .erasing = 🗑 **{ $name }** bittet um Löschung.
    .claimed = 🏷 { $account } hat den Namen **{ $name }** gewählt.
register-more = … und danach noch { $count }.
register-gone =
    { $count ->
        [one] 🕳 Ein Platz im Klassenbuch ist weg: Jemand hat die eigenen Daten gelöscht, samt allen Sperren.
       *[other] 🕳 { $count } Plätze im Klassenbuch sind weg: Kinder haben ihre Daten gelöscht, samt allen Sperren.
    }
register-adding =
    { $count ->
        [0] Mit /roster trägst du Namen ein, bevor jemand gespielt hat. Beim Beitritt zur Stunde wählt jedes Kind seinen.
       *[other] Noch freie Namen: { $count }. Kinder wählen ihren beim Beitritt zur Stunde, oder du ordnest sie unter Namen zu.
    }
register-names = 📋 Tippe auf einen Namen. ✏️ noch frei · 🚪 wartet · 🚫 abgewiesen
    .browser = 📋 Tippe auf einen Namen. 🚪 wartet
register-person =
    .pupil = **{ $name }** trägt den Namen des eigenen Kontos.
    .matched = **{ $name }** spielt mit dem Konto { $account }.
    .listed = **{ $name }** ist eingetragen, und noch niemand hat den Namen gewählt.
    .turned-away = **{ $name }** darf nicht in die Stunden dieser Klasse.
    .browser = **{ $name }** steht im Klassenbuch. Name und Code findest du unter Kinder.
register-who = Wer ist **{ $name }**? Name und Stufe dieses Kindes werden übernommen.
register-erase = **{ $name } löschen?** Name, Stufen und Fortschritt gehen verloren. Das lässt sich nicht rückgängig machen.
register-button =
    .names = Namen
    .close = 🔒 Schließen
    .open = Öffnen
    .in = ✅ { $name } hereinlassen
    .is = ✅ { $name } ist { $says }
    .match = Das ist …
    .away = Abweisen
    .remove = Austragen
    .right = ✅ { $name }
    .undo = ↩️ Stimmt nicht
    .erase = 🗑 { $name } löschen …
    .erased = Ja, löschen
    .keep = Ablehnen
    .all-in = Alle { $count } hereinlassen
    .all-away = Alle { $count } abweisen
    .all-right = Alle { $count } stimmen
    .seen = 🕳 Gesehen
    .not-listed = Ich stehe nicht auf der Liste
register-done =
    .in = ✅ { $name } ist dabei.
    .is = ✅ { $name } ist jetzt { $other }.
    .away = { $name } wurde abgewiesen.
    .remove = { $name } ist ausgetragen und nicht mehr in den Stunden. Unter Namen kannst du das zurücknehmen.
    .right = ✅ { $name } behält den Namen.
    .undo = ↩️ Der Name { $name } ist wieder frei, mit der eingetragenen Stufe. { $account } behält die eigenen Ergebnisse und kann keinen anderen Namen wählen.
    .erased = { $name } ist gelöscht.
    .keep = { $name } behält den Platz und erfährt das.
    .all-in = ✅ Hereingelassen: { $count }.
    .all-away = Abgewiesen: { $count }.
    .all-right = ✅ Namen geprüft: { $count }.
register-stale = Das hat sich inzwischen geändert, darum habe ich nichts getan. So ist der Stand.
register-unclear = Das habe ich nicht verstanden. Wähle mit den Knöpfen.
claim-which = **Welcher Name ist deiner?** Deine Lehrkraft sieht, wer welchen Namen nimmt.
claim-done = ✅ In dieser Klasse bist du **{ $name }**. Falscher Name? Sag es deiner Lehrkraft.
claim-waiting = 🚪 Deine Lehrkraft sieht, dass du **{ $name }** angegeben hast. Warte bitte, bis sie dich hereinlässt.
claim-not-free = Dieser Name ist nicht frei. Wenn es deiner ist, sag es deiner Lehrkraft.
claim-not-listed = In Ordnung. Wenn dein Name dort stehen sollte, sag es deiner Lehrkraft und sende dann /claim
refused-claim-named = In dieser Klasse bist du { $name }. Wenn das nicht stimmt, sag es deiner Lehrkraft.
refused-claim-undone = Bitte deine Lehrkraft, dir deinen Namen zuzuordnen.
refused-claim-teacher = Lehrkräfte stehen nicht im Klassenbuch. /register zeigt, wer darin steht.
refused-claim-no-names = Hier gibt es keine Namen zu wählen. Mach einfach mit!
refused-register-turned-away = Deine Lehrkraft hat dich nicht in diese Klasse gelassen. Wenn das ein Versehen ist, frag nach.
refused-register-queue-full = Es warten schon { $most }, und mehr Platz gibt es nicht. Sag es deiner Lehrkraft und versuch es dann noch einmal.
class-absent = **Es fehlen ({ $count }):** { $names }
class-waiting = 🚪 Warten auf Einlass: { $count }. Lehrkräfte: auf Klassenbuch tippen.
class-see-register = 📋 Lehrkräfte: Im Klassenbuch gibt es Neues.
class-wait = 🚪 Warte bitte, bis deine Lehrkraft dich hereinlässt. Dann bekommst du einen Platz, ohne noch einmal zu tippen.
class-register = 📋 Klassenbuch
web-page-register = 📋 Klassenbuch
web-page-waiting-title = Warte auf deine Lehrkraft
web-page-waiting-about = Sag ihr, dass du unter diesem Namen wartest. Lass die Seite offen.
web-turned-away = Deine Lehrkraft hat dich nicht hereingelassen. Wenn du einen Code hast, gib ihn ein. Sonst frag sie.
forget-ask =
    {""}**Deine Lehrkraft bitten, deine Daten zu löschen?**
    In einer Klasse entscheidet die Lehrkraft. Stimmt sie zu, werden dein Name, deine Stufen, dein Fortschritt und deine Punkte gelöscht.
    .sure = Ja, Lehrkraft fragen
forget-asked = Deine Lehrkraft wurde gebeten, deine Daten zu löschen. Bis dahin kannst du eine Kopie bekommen.
    .declined = Du hast um Löschung gebeten, und deine Lehrkraft behält deine Daten. Du kannst mit ihr darüber sprechen und weiter eine Kopie bekommen.
privacy-in-class = In dieser Klasse entscheidet deine Lehrkraft über eine Bitte um Löschung. Eine Kopie bekommst du immer.
privacy-on-register = Wenn du deine Daten löschst, sieht eine Lehrkraft, dass ein Platz im Klassenbuch weg ist, aber nicht, wessen.

command-classes = Lehrkräfte: Klassen benennen und alle sehen
    .new = In diesem Kanal eine Klasse mit diesem Namen anlegen
    .rename = Ein Name für die Klasse, die schon hier ist
    .pupils = Die Rolle, die die Kinder dieser Klasse haben
classes-unnamed = Hauptklasse
classes-class = 🏫 **{ $name }** · { $count ->
        [one] 1 Kind
       *[other] { $count } Kinder
    }
classes-about = Zu dieser Klasse gehört jeder Kanal, den keine andere hat. Eine neue Klasse hat einen Kanal und eigene Klassenliste, Stufen, Berichte und Bestenliste.
classes-role = Zur Klasse gehört, wer die genannte Rolle hat. Alle anderen warten auf Einlass.
classes-no-role = In ihrem Kanal nimmt /classes mit einer Rolle die Kinder aus dieser Rolle, und /teachers fügt eine Lehrkraft oder Vertretung hinzu.
classes-yours = Deine Klassen:
classes-none = Du hast noch keine Klasse. Leg eine in einem Kanal an, den keine andere Klasse hat.
classes-made = ✅ Dieser Kanal gehört jetzt zu **{ $name }**. /class startet eine Stunde.
classes-box =
    .title = Name der Klasse
    .label = Wie heißt sie?
    .example = 5a
classes-delete = **{ $name }** löschen? Klassenliste, Stufen und Ergebnisse der Kinder werden endgültig gelöscht, und ihre Spiele enden. Die anderen Klassen behalten ihre.
classes-deleted = **{ $name }** wurde gelöscht.
classes-bring = Tippe auf ein Kind aus **{ $source }**, um es mit Stufen und Ergebnissen nach **{ $name }** zu holen.
    .nobody = In **{ $source }** ist kein Kind, das nach **{ $name }** wechseln könnte.
classes-brought = { $count ->
        [1] ✅ { $name } hat gewechselt.
       *[other] ✅ { $count } Kinder haben gewechselt.
    }
button-classes =
    .new = Neue Klasse hier
    .rename = Umbenennen
    .bring = Kinder holen
    .no-role = Ohne Rolle
    .move = Hierher verlegen
    .delete = Löschen
    .all = Meine Klassen
    .more = Mehr
    .source = Andere Klasse
    .done = Fertig
    .keep = Behalten
    .sure = Ja, löschen
button-classes-lesson = Letzte Stunde hier ({ $count })
refused-classes-unclear = Gib der Klasse einen Namen: /classes new 5a legt in diesem Kanal eine an, und /classes rename 5a benennt die, die schon hier ist.
refused-classes-not-yours = Das ist keine deiner Klassen. /classes zeigt deine.
refused-classes-cover = Das kann eine Vertretung nicht. Frag die Lehrkraft der Klasse.
refused-classes-everyone = Diese Rolle haben alle. Wähle eine, die nur die Kinder dieser Klasse haben.
refused-classes-one-only = Dieser Chat ist eine einzige Klasse. Für mehrere nimm einen Discord-Server oder den Browser.
refused-classes-channel-taken = Dieser Kanal hat schon eine Klasse. Nimm einen anderen Kanal.
refused-classes-not-a-channel = Eine Klasse braucht einen normalen Textkanal, in dem ich Threads erstellen und darin schreiben darf. Versuch es dort.
refused-classes-busy = Hier oder in dieser Klasse läuft ein Spiel oder eine Stunde. Versuch es danach noch einmal.
refused-classes-playing = { $name } ist in einem Spiel oder einer Stunde, darum hat niemand gewechselt. Versuch es danach noch einmal.
refused-classes-name-taken = So heißt hier schon eine andere Klasse. Wähle einen anderen Namen.
refused-classes-too-many = Ich schaffe { $most } Klassen pro Server. Lösche erst eine.
refused-classes-chats-own = Das ist die Hauptklasse mit allen Kanälen, die keine andere hat. Sie lässt sich nicht verlegen, und nur /forget löscht sie, zusammen mit allem anderen.
refused-classes-no-source = Du kannst Kinder nur aus einer anderen eigenen Klasse holen. Bitte einen Admin darum.
teachers-own-role = Admins und alle mit der eigenen Rolle dieser Klasse unterrichten sie.
teachers-named = Nur Admins und diese Personen können diese Klasse unterrichten und ihre Berichte sehen:
teachers-one = { $number } · { $who }
    .cover = { $number } · { $who } · Vertretung, für 24 Stunden
teachers-how = /teachers kann auch eine Lehrkraft namentlich hinzufügen, oder eine Vertretung für einen Tag.
button-teachers-remove = { $number } entfernen
refused-teachers-too-many = Eine Klasse kann { $most } namentliche Lehrkräfte haben. Entferne eine, oder gib ihnen eine Rolle.

## Own games

refused-own-alone = Dieses Spiel gehört nur dir, darum bewirkt das hier nichts. Du kannst mit /stop aufhören und später weitermachen.
refused-own-finished = Das hast du schon geschafft.
refused-own-game-here = Dort, wo du das spielen würdest, läuft ein Spiel. Beende es oder stoppe es dort mit /stop, und starte dann noch einmal.
refused-own-unknown = Das finde ich hier nicht. Tippe auf den Startknopf seiner Nachricht, im Chat oder in der Klasse, aus der es kommt.
refused-own-link = Dieser Link ist für jemand anderen oder zu alt. Tippe in deinem Chat oder deiner Klasse auf den Startknopf, dann bekommst du deinen.
refused-own-busy = Ich konnte deinen privaten Platz gerade nicht anlegen. Tippe gleich noch einmal auf den Startknopf.
refused-own-no-place = Ich habe keinen privaten Platz für dein Spiel. Erlaube Direktnachrichten in den Privatsphäre-Einstellungen dieses Servers, oder bitte einen Admin, mir hier „Private Threads erstellen“ zu erlauben. Tippe dann noch einmal auf den Startknopf.
own-who = Wer spielt? An diesem Gerät spielt immer nur eine Person.
own-nudge = Darin habe ich keine Antwort gefunden, und es kostet dich nichts. Wenn du nicht weiterkommst, hilft /hint
own-me = Ich
own-wait = 🚪 Warte bitte, bis deine Lehrkraft dich hereinlässt, und tippe dann noch einmal auf den Startknopf.
own-go = Hier ist dein eigenes Spiel, nur für dich: { $link }
own-over = ⏱ Das ist vorbei. Alles, was du rechtzeitig geschafft hast, wurde gezählt.
    .finished = Das hast du geschafft, es gibt nichts mehr zu beantworten. Das Nächste hat seinen eigenen Startknopf.
own-stopped = Du hast hier aufgehört, und dein Stand ist gespeichert.
    .button = ▶️ Weitermachen
refused-own-elsewhere = Dieser Platz ist für dein eigenes Spiel. Nutze { $command } im Chat oder in der Klasse, aus der es kommt.
discord-own-thread = 🎒 Meine Spiele
    .again = 🎒 Willkommen zurück!
discord-own-direct = 🎒 Du hast auf einem Server den Startknopf getippt, darum ist dein eigenes Spiel hier. Schreib einfach deine Antworten.
    .button = ▶️ Mein Spiel öffnen
web-page-own-to-class = ‹ Zur Klasse
web-page-own-to-room = ‹ Zum Raum
web-page-called-to-lesson = 🏫 Eine Stunde wurde eröffnet.
web-page-called-to-sprint = 🏃 Ein Sprint wurde eröffnet.
web-page-challenges = Hier auch offen

### Das Tagesrätsel.

command-daily = Das Rätsel des Tages: Leg alle Bugz mit möglichst wenigen Ketten an
    .post = Jeden Tag hier posten, oder damit aufhören
    .hour = Um wie viel Uhr, etwa 8 oder 17:30
daily-title = 🧩 **Tagesrätsel** · { $date }
daily-about = Leg alle deine Bugz mit möglichst wenigen Ketten an. Du spielst für dich, auf deiner Stufe und ohne Uhr.
daily-nobody-yet = Löst es und startet eine Serie 🔥
daily-stars = ⭐ Mit den wenigsten Ketten gelöst: { $names }
daily-solvers = ✅ Gelöst: { $names }
daily-more = und { $count } mehr
daily-streak = 🔥 Serie: **{ $days }** { $days ->
        [one] Tag
       *[other] Tage
    }
    .waiting = 🔥 Serie: **{ $days }** { $days ->
        [one] Tag
       *[other] Tage
    }. Eine Lösung reicht, und sie geht weiter.
daily-no-zone = 🕔 Der Tag endet um Mitternacht UTC, bis ihr mit /timezone eine Zeitzone wählt.
daily-solutions = 💡 **Beste Lösungen** · { $date }
    .one = { $level }: { $links }
daily-closed = { $solvers ->
        [0] Dieses Rätsel ist vorbei.
        [one] ✅ Von { $solvers } Person gelöst.
       *[other] ✅ Von { $solvers } Personen gelöst.
    }
daily-stopped = 🧩 Seit einer Woche hat niemand gespielt, also poste ich das Tagesrätsel nicht mehr. Mit /daily gibt es weiter das von heute, und mit /daily on poste ich es wieder.
button-daily = 🧩 Tagesrätsel
button-daily-start = ▶️ Los
button-daily-my-level = 🎚 Meine Stufe
button-daily-level = 🎚 Leichter oder schwerer
button-daily-child = 🧸 Für ein Kind
button-daily-last = 💡 Letzte Lösung
button-daily-solution = 💡 Lösung
button-daily-today = 🧩 Rätsel von heute
button-daily-again = 🔔 Täglich posten
button-daily-off = 🔕 Nicht mehr posten
button-daily-hour = 🕔 Andere Uhrzeit
daily-yours = 🧩 Das heutige Rätsel für { $player }: { $level }
daily-done = ✅ { $player } hat das heutige Rätsel gelöst. Morgen gibt es ein neues, und eine beste Lösung für dieses.
daily-solved = Morgen gibt es mit /daily ein neues Rätsel und eine beste Lösung für dieses.
daily-switching = Jede Stufe hat ihr eigenes Rätsel und zählt gleich viel.
daily-whose = 🧸 Wer spielt? Das Kind nutzt dein Gerät und hat seine eigene Stufe und sein eigenes Ergebnis.
daily-solution = 💡 **Eine beste Lösung** · { $date } · { $level }
refused-daily-over = Das Rätsel dieses Tages ist vorbei. Mit /daily gibt es das von heute.
refused-daily-early = Die Lösung gibt es erst, wenn der Tag vorbei ist. Für die von gestern: /daily solution
refused-daily-unclear =
    Das habe ich nicht verstanden. Mit /daily gibt es das Rätsel von heute. Du kannst auch senden:
    /daily level
    /daily solution
    /daily on 8:00
    /daily off
daily-offer-posts = 🔔 Ich kann das Rätsel jeden Tag lautlos hier posten, zu einer Uhrzeit deiner Wahl.
daily-ask-hour = 🕔 Um wie viel Uhr soll ich das Rätsel jeden Tag posten? Tippe auf eine Zeit, oder sende eine andere: /daily on 17:30
daily-bad-hour = Diese Uhrzeit kenne ich nicht.
daily-on = 🔔 Ich poste das Tagesrätsel hier um **{ $time }**, lautlos. Wenn eine Woche lang niemand spielt, höre ich auf.
    .in-zone = Es gilt die Zeitzone { $city }. Mit /timezone änderst du sie.
daily-off = 🔕 Ich poste das Tagesrätsel nicht von selbst. Mit /daily gibt es weiter das von heute, und mit /daily on poste ich es täglich.
refused-daily-not-admin = Nur Chat-Admins und Lehrkräfte können das tägliche Posten ein- oder ausschalten. Das Rätsel von heute bekommen alle mit /daily
refused-daily-cannot-post = Ich darf hier nichts posten. Erlaube mir Nachrichten in diesem Kanal, oder sende /daily on in einem anderen.
web-page-daily = Tagesrätsel
web-page-daily-about = Ein paar Bugz, keine Uhr und jeden Tag ein neues. Wie wenige Ketten brauchst du?
web-page-daily-play = Heute spielen

## Homework

command-homework = Deine Hausaufgaben. Lehrkräfte: welche aufgeben und sehen, wer sie gemacht hat
    .what = Alles auf einmal, etwa: 7er-Reihe, 30 Aufgaben, Freitag
    .levels = Jedes Kind auf seiner eigenen Stufe
    .amount = Wie viele Aufgaben oder Rätsel
    .due = Bis wann, etwa Freitag oder 14. Januar
    .repeat = Jede Woche neu aufgeben
web-page-homework = 📚 Hausaufgaben
homework-typed =
    .plyt = Aufgaben, Aufgabe, Fragen, Frage
    .colonyz = Rätsel, Colonyz-Rätsel
    .own = eigene, eigenen, eigener
    .weekly = wöchentlich, jede Woche, jeden, wiederholen
    .once = einmal, einmalig
    .today = heute
    .tomorrow = morgen
    .after-tomorrow = übermorgen, uebermorgen
    .next = nächsten, nächster, naechsten
    .next-week = nächste Woche, nächster Woche, einer Woche
    .days = Tage, Tagen, Tag
    .weeks = Wochen, Woche
    .ordinal = ten, ter
    .filler = neu, Hausaufgabe, Hausaufgaben, fällig, bis, zum, am, für, den, dem, der, diesen, auf, alle, jeder, jedes Kind, seiner, ihrer, Stufe, bitte
homework-title = 📚 **Hausaufgabe:** { $title }
homework-amount =
    .plyt =
        { $count ->
            [one] { $count } Aufgabe
           *[other] { $count } Aufgaben
        }
    .colonyz = { $count } Colonyz-Rätsel
homework-own-level = alle auf der eigenen Stufe
homework-standing =
    .due = Bis **{ $due }**
    .late = War fällig: { $due } · Noch offen bis **{ $last }**
    .closed = Geschlossen. War fällig: { $due }
    .cancelled = Abgesagt
homework-repeats = 🔁 Jeden { $weekday } eine neue
    .idle = 💤 { $weeks } Wochen lang hat niemand angefangen, darum wiederholt sie sich nicht mehr. Eine Lehrkraft kann sie neu aufgeben.
homework-about = Es läuft keine Uhr, und die anderen sehen deine Antworten nicht. Hör auf, wann du willst: /homework bringt dich zurück.
    .plyt = Die Aufgaben werden für dich ausgesucht, nicht gewürfelt: Was falsch war oder lange gedauert hat, kommt wieder.
    .colonyz = Lege in jedem Rätsel alle deine Bugz an die Kolonie an.
homework-mine = 📚 **Deine Hausaufgaben**
    .not-started = Noch nicht angefangen
    .started = ✏️ { $done } von { $amount } geschafft
    .done = ✅ Fertig
homework-none = 📚 Du hast hier gerade keine Hausaufgaben.
    .teacher =
        📚 Es ist nichts aufgegeben. Tippe unten, oder schreib alles auf einmal:
        /homework 7er-Reihe, 30 Aufgaben, Freitag
homework-new = 📚 **Neue Hausaufgabe**
homework-game =
    .plyt = 🏔 PLYT-Aufgaben
    .colonyz = 🐞 Colonyz-Rätsel
homework-ask =
    .game = Aufgaben oder Rätsel?
    .amount = Wie viele?
    .day = Bis wann? Es gilt das Ende dieses Tages.
    .sure = Soll ich sie aufgeben?
    .cancel = Absagen? Dann kann niemand weitermachen. Die bisherigen Antworten bleiben in deinem /report
    .cancel-weekly = Sie wiederholt sich dann auch nicht mehr.
homework-set = ✅ Aufgegeben bis **{ $due }** · Verspätetes nehme ich noch eine Woche an. /homework zeigt dir, wer sie gemacht hat.
    .already = Die ist schon aufgegeben. Um sie zu ändern, sag sie erst ab.
homework-pick =
    .who = 📚 **Hausaufgaben.** Tippe auf eine Zahl, um zu sehen, wer sie gemacht hat.
    .csv = Welche möchtest du als Tabelle?
    .cancel = Welche soll ich absagen?
    .stop = Welche soll sich nicht mehr wiederholen?
homework-number =
    .who = 👀 { $number }
    .csv = 📄 { $number }
    .cancel = 🗑 { $number }
    .stop = ⏹ { $number }
homework-done =
    .cancel = ✅ Sie ist abgesagt.
    .stop = ✅ Sie wiederholt sich nicht mehr. Was schon aufgegeben ist, bleibt offen.
    .nothing = Hier gibt es keine Hausaufgabe, bei der das geht.
homework-button =
    .start = ▶️ Los
    .carry-on = ▶️ Weitermachen
    .new = ➕ Aufgeben
    .own = Alle auf eigener Stufe
    .once = Aufgeben
    .weekly = 🔁 Jede Woche aufgeben
    .all = 📚 Alle Hausaufgaben
    .csv = 📄 Tabelle
    .cancel = 🗑 Absagen…
    .cancelled = Ja, absagen
    .stop = ⏹ Nicht wiederholen
homework-counts = Fertig: **{ $done }** · Angefangen: **{ $started }** · Nicht angefangen: **{ $not_started }**
homework-those =
    .not-started = ⬜ **Nicht angefangen**
    .started = ✏️ **Angefangen**
    .done = ✅ **Fertig**
homework-result =
    .rushed = { $count } weitere zu hastig, nicht gezählt
    .plyt-started = { $name }: bisher { $done } von { $amount }, { $right } richtig
    .plyt-done = { $name }: { $right } von { $done } richtig
    .colonyz-started = { $name }: bisher { $done } von { $amount } gelöst
    .colonyz-done = { $name }: { $done } gelöst, { $right } gleich mit den wenigsten Rechnungen
    .hints = 💡 { $count }
    .late =
        { $count ->
            [one] { $count } Tag später
           *[other] { $count } Tage später
        }
homework-unseen = Fehlt jemand? Ich kenne nur, wer hier gespielt hat, und die Namen aus /roster
homework-status =
    .not-started = nicht angefangen
    .started = angefangen
    .done = fertig
homework-column =
    .name = Name
    .status = Stand
    .level = Stufe
    .done = Gemacht
    .amount = Aufgegeben
    .plyt = Gleich richtig
    .colonyz = Gleich mit den wenigsten Rechnungen
    .hints = Tipps
    .day = Fertig am
    .late = Tage später
refused-homework-not-teacher = Nur Lehrkräfte und Chat-Admins können Hausaufgaben aufgeben oder nachsehen. Deine eigenen siehst du mit /homework
refused-homework-closed = Diese Hausaufgabe ist geschlossen. /homework zeigt, was offen ist.
refused-homework-cancelled = Diese Hausaufgabe wurde abgesagt, du musst sie nicht machen. /homework zeigt, was offen ist.
refused-homework-too-many = Hier sind { $most } Hausaufgaben offen, mehr schaffe ich nicht. Sag erst mit /homework eine ab.
refused-homework-cannot-post = Ich darf hier nicht schreiben, darum würde sie niemand sehen. Ein Admin kann es mir erlauben, oder du gibst sie in einem anderen Kanal auf.
refused-homework-unknown = „{ $typed }“ verstehe ich nicht, darum habe ich es weggelassen. Noch ist nichts aufgegeben.
refused-homework-two-ways = Das kann ich auf zwei Arten lesen. Nimm die Knöpfe, oder trenne die Teile mit Kommas: /homework 7er-Reihe, 30 Aufgaben, Freitag
refused-homework-amount = Davon kann ich 1 bis { $most } aufgeben.
refused-homework-which-day = Das kann **{ $one }** oder **{ $other }** sein. Tippe auf den Tag, oder schreib ihn mit dem Monatsnamen.
refused-homework-no-such-day = Dieses Datum gibt es nicht.
refused-homework-weekday = Dieses Datum fällt auf einen anderen Wochentag.
refused-homework-past = { $day } ist schon vorbei.
refused-homework-far = { $day } ist zu weit weg. Es geht bis zu { $most } Tage im Voraus.
refused-homework-weekly-far = Was sich jede Woche wiederholt, muss innerhalb einer Woche fällig sein.

## PLYT in a sprint or as homework

button-stream-pass = Passen
button-stream-dice =
    🎲 { $dice ->
        [0] Danach: wie üblich
       *[other] Danach: +{ $dice } Würfel
    }
stream-sprint = 🏔 Jede richtige Antwort bringt dich höher. Ein Fehler nach einem echten Versuch kostet nichts, aber wer hastig rät, verliert den Halt.
stream-homework = 📚 Es läuft keine Uhr, und du kannst mit /stop aufhören und später weitermachen. Diese Aufgaben sind für dich ausgesucht, nicht gewürfelt: Die kniffligen kommen wieder.
stream-climbed = 🏔 Geklettert: { $gained }
stream-progress = 📚 { $number } von { $count }
stream-progress-back = 📚 { $number } von { $count } · 🔁 Die hier kommt zum Üben noch einmal.
stream-rushed = 🐢 Das ging zu schnell, um zu zählen. Lass dir Zeit: Ein echter Versuch zählt, auch wenn er falsch ist.
stream-left =
    ⏱ Noch { $minutes ->
        [0] weniger als eine Minute
        [one] etwa { $minutes } Minute
       *[other] etwa { $minutes } Minuten
    }
stream-slipping =
    🧗 Lass dir Zeit. Mit { $count ->
        [one] einer richtigen Antwort
       *[other] { $count } richtigen Antworten
    } hast du wieder Halt, und dann geht es weiter nach oben.
stream-at-stake = 🎲 Für { $bonus } als Bonus:
stream-question = 👉 { $question }
stream-count =
    👉 Wie viele Punkte sind es?
    { $question }
stream-right = ✅ { $sum }
stream-forward =
    ✅ { $sum }. Es geht { $master } vor{ $bonus ->
        [0] .
       *[other] {" "}und { $bonus } als Bonus!
    }
stream-gripped = ✅ { $sum }. Du hast wieder Halt!
stream-wrong = Guter Versuch. Du hast { $given } gesagt, aber { $sum }
stream-passed = Das macht nichts. Es war { $sum }
stream-wrong-short = Guter Versuch. Du hast { $given } gesagt.
stream-passed-short = Das macht nichts. So geht es.
stream-dice =
    🎲 { $dice ->
        [0] Nach dieser Aufgabe hast du wieder deine üblichen Würfel.
       *[other] Nach dieser Aufgabe bringt jede richtige Antwort { $bonus } als Bonus, aber bei jedem Fehler verlierst du den Halt.
    }
stream-set-aside = Die { $given } kam sehr schnell, darum habe ich sie für diese Aufgabe nicht gezählt. Wenn das deine Antwort ist, sende sie noch einmal.
stream-pass-aside = Das kam sehr schnell, darum habe ich diese Aufgabe nicht auch noch ausgelassen.
stream-finished = 🎉 Deine Hausaufgabe ist geschafft: { $count } von { $count }!
stream-time = 🏁 Die Zeit ist um!
stream-closed = 📚 Diese Hausaufgabe ist beendet.
stream-stopped-homework = 📚 Du hast { $done } von { $count } geschafft, und alles ist gespeichert. Zum Weitermachen sende /homework
stream-stopped-sprint = 🏔 Du hast aufgehört, und dein Aufstieg zählt trotzdem. Solange noch Zeit ist, kannst du beim Sprint wieder auf **Los** tippen.
stream-tried = Schön, dass du drangeblieben bist.
stream-got-right = Du hattest { $right } richtig.
stream-got-up =
    Du hattest { $right } richtig und bist { $gained } { $gained ->
        [one] Feld
       *[other] Felder
    } geklettert.
stream-mended =
    Du hast { $count } knifflige { $count ->
        [one] Aufgabe
       *[other] Aufgaben
    } geknackt.
refused-dice-homework = Du musst nicht würfeln: Die Aufgaben sind für dich ausgesucht. Sende einfach deine Antwort.

## /sprint

own-waiting =
    ✅ **Du bist dabei!** Bleib hier.
    Deine erste Aufgabe kommt von selbst, wenn der Sprint beginnt. Tippe jede Antwort ein, dann folgt die nächste.
    .begin = Wenn alle auf „Los“ getippt haben, tippe auf „Start“.
    .over = ⏹ Du wartest nicht mehr auf den Sprint. Falls er noch läuft, bringt dich sein Knopf „Los“ zurück.
refused-own-waiting = Der Sprint hat noch nicht begonnen. Bleib hier, deine erste Aufgabe kommt von selbst.
team =
    .red = 🔴 Team Rot
    .blue = 🔵 Team Blau
    .green = 🟢 Team Grün
    .yellow = 🟡 Team Gelb
    .purple = 🟣 Team Lila
    .orange = 🟠 Team Orange
command-sprint = Alle rechnen ein paar Minuten lang gleichzeitig und erklimmen einen Berg
    .minutes = Wie lange er dauert (1 bis 10)
    .teams = Zusammen klettern oder in Teams um die Wette
    .level = Eine Stufe für alle, etwa times 7. Sonst spielen alle ihre eigene
dial-length = Dauer
    .ask = Wie lange dauert der Sprint?
    .number = { $n } Min.
dial-teams = Teams
    .ask = Zusammen zu einem Ziel klettern oder in Teams um die Wette? Die Teams teile ich beim Start ein.
    .together = alle zusammen
    .number = { $n } Teams
sprint-settings = ⚙️ Einstellungen für diesen Sprint
sprint-button =
    .open = 🏃 Sprint
    .start = 🏃 Los
    .end = 🔔 Jetzt beenden
    .again = 🔁 Noch ein Sprint
sprint-done =
    .begin = ▶️ Es geht los! Die ersten Aufgaben sind unterwegs.
    .end = 🔔 Der Sprint endet.
    .cancel = Der Sprint ist abgesagt.
sprint-instead = 🏃 Ein **Sprint** geht hier aber: Ein paar Minuten lang lösen alle Aufgaben im eigenen Chat mit mir, und die ganze Klasse erklimmt einen Berg. /sprint öffnet einen.
sprint-report = Sprint, { $date }, { $time }
    .button = { $date }, { $time } · Sprint
sprint-lobby =
    🏃 **Sprint** · { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
    Alle lösen gleichzeitig ihre eigenen Aufgaben, ganz für sich. Jede richtige Antwort bringt uns den Berg hinauf.
sprint-how =
    .class = Tippt auf „Los“ und wartet dort. Eure Lehrkraft startet, wenn alle bereit sind.
    .family = Tippt auf „Los“ und wartet dort. Wenn alle bereit sind, tippt jemand von euch auf „Start“.
sprint-level =
    .own = 🎚 Alle spielen auf ihrer eigenen Stufe.
    .named = 🎚 Stufe für alle: { $level }.
sprint-teams =
    { $count ->
        [0] ⛰ Wir klettern alle zusammen zu einem Ziel.
       *[other] 🏁 Wir klettern in { $count } Teams um die Wette, wenn wir für jedes mindestens zwei sind.
    }
sprint-here =
    { $count ->
        [0] Noch ist niemand bereit.
       *[other] **Bereit ({ $count }):** { $names }
    }
sprint-not-ready = **Noch nicht bereit ({ $count }):** { $names }
sprint-yours = 🏔 Deine eigenen Felder: **{ $gained }**
sprint-running = 🏃 **Sprint** · ⏱ noch { $left }
sprint-late = Gerade erst da? Tippe auf „Los“ und mach mit.
sprint-closing = 🔔 **Sprint**: Die Zeit ist um!
sprint-cancelled = Dieser Sprint wurde abgesagt. /sprint öffnet einen neuen.
sprint-over =
    🏃 Der **Sprint** ist vorbei. Das habt ihr gut gemacht!
    Mitgeklettert: { $pupils }
    .panel = 🏃 Der **Sprint** ist vorbei.
sprint-standing =
    .climbing = ⛰ Gekletterte Felder: **{ $gained }** von { $goal }
    .summit = 🚩 **Wir sind auf dem Gipfel!** Gekletterte Felder: **{ $gained }**, das Ziel war { $goal }
    .ended = ⛰ Gekletterte Felder: **{ $gained }** von { $goal }
    .level = ⛰ Die Teams liegen gleichauf. Felder von allen zusammen: { $gained }
    .leading =
        🏁 In Führung: **{ $teams }**
        ⛰ Felder von allen zusammen: { $gained }
    .won =
        🏆 Auf dem Gipfel: **{ $teams }**
        ⛰ Felder von allen zusammen: { $gained }
sprint-result =
    .summit = 🚩 **Ihr habt den Gipfel erreicht!** Das Ziel war { $goal }.
    .ended = 🚩 Das Ziel war { $goal }. Der Gipfel wartet beim nächsten Mal auf euch!
    .level = 🏁 Die Teams liegen am Ende gleichauf.
    .won = 🏆 Auf dem Gipfel: **{ $teams }**
sprint-picture =
    .climbing = { $gained } von { $goal }
    .ended = { $gained } von { $goal }
    .summit = Gipfel! { $gained } von { $goal }
    .level = Alle gleichauf
    .leading = In Führung
    .won = Auf dem Gipfel!
    .alt = Ein Berg mit Kletterfiguren auf dem Weg zum Gipfel.
refused-sprint-gathering = Der Sprint hat noch nicht begonnen. Tippe auf „Los“, um mitzumachen.
refused-sprint-running = Der Sprint läuft schon. Tippe auf „Los“, um mitzumachen; /stop beendet ihn früher.
refused-sprint-closing = Der Sprint endet gerade. Beim nächsten kannst du mitmachen.
refused-sprint-over = Hier ist gerade kein Sprint. /sprint öffnet einen.
refused-sprint-empty = Noch ist niemand bereit. Zuerst tippen alle auf „Los“.
refused-sprint-full = Alle { $most } Plätze sind besetzt. In einem anderen Kanal lässt sich ein zweiter Sprint öffnen.
refused-sprint-teachers = Hier leitet eine Lehrkraft oder ein Admin den Sprint. Wenn einer läuft, tippe auf „Los“, um mitzumachen.
refused-sprint-lesson-here = Hier ist eine Stunde offen. Beende sie erst mit /stop und öffne dann den Sprint.
refused-sprint-table-here = Hier ist ein Spiel offen. Spielt es zu Ende oder beende es mit /stop und öffne dann den Sprint.
refused-sprint-here = Hier läuft ein Sprint. Warte auf sein Ende oder beende ihn erst mit /stop
refused-sprint-cannot-post = Ich darf hier nicht schreiben, also sähe niemand den Berg. Öffne den Sprint dort, wo ich Nachrichten senden darf.
refused-sprint-unclear = Das habe ich nicht verstanden. Ein Sprint ist PLYT, 1 bis 10 Minuten lang, alle zusammen oder in 2 bis 6 Teams. Versuche /sprint `3 minutes, times 7, 4 teams` oder nur /sprint und dann „Einstellungen“.
web-page-sprint = 🏃 Sprint

### Colonyz-Rätsel.
button-puzzle-try = 🔁 Mit { $links } versuchen
button-puzzle-easier = 🙂 Leichter: Zählen
button-puzzle-harder = 🤓 Schwerer: lange Terme
button-puzzle-keep = ✅ Bei { $links } bleiben
puzzle-title =
    { $count ->
        [1] Rätsel
       *[other] Rätsel { $number } von { $count }
    }
puzzle-aim =
    .first = 🧩 **{ $title }:** Lege alle deine Bugz an, mit so wenigen Ketten wie möglich.
    .again = 🧩 **{ $title }:** Schaffst du es mit **{ $best }**?
puzzle-how =
    .sequence = Tippe auf einen Bug, der direkt vor oder nach einer Zahl der Kolonie kommt. Zählst du an einem der Enden weiter, bleibt es eine Kette, auch über Zahlen der Kolonie hinweg.
    .one = Sende eine Rechnung mit einem Rechenzeichen, etwa `{ $example }`, aus deinen Bugz und denen der Kolonie. In eine Kette passen zwei von deinen, und angelegte Bugz gehören dann zur Kolonie.
    .full = Sende eine Rechnung mit mindestens zwei Rechenzeichen, etwa `{ $example }`, aus deinen Bugz und mindestens einem der Kolonie. Klammern sind erlaubt.
puzzle-which-level = 🎚 Neu hier? Das ist die mittlere Stufe. Spiel sie oder wähle eine andere: Jede zählt gleich viel.
puzzle-link = 🔗 { $number }: { $link }
puzzle-colony = Kolonie: { $faces }
puzzle-hand = Deine Bugz: { $faces }
puzzle-count = Zähle in { $step }er-Schritten vor oder zurück.
puzzle-name-star = 👉 Welche Zahl soll dein ★ sein?
puzzle-moved = Ich habe deine Bugz verschoben, damit Platz ist.
puzzle-stuck = 🤔 Von hier aus sehe ich keine Kette mehr. Geh mit /undo zurück und versuch es anders.
puzzle-could-be =
    🎉 Alle angelegt, mit **{ $links }** Ketten!
    Es geht auch mit **{ $best }**. Willst du es versuchen? Dein Ergebnis bleibt dir sicher.
puzzle-solved =
    ⭐ Alle angelegt, mit { $links ->
        [one] **einer Kette**
       *[other] **{ $links } Ketten**
    }. Mit weniger geht es nicht!
puzzle-kept = ✅ Gelöst mit **{ $links } Ketten**.
puzzle-all-done =
    { $count ->
        [one] 🎉 Dein Rätsel ist geschafft!
       *[other] 🎉 Alle { $count } Rätsel sind geschafft!
    }
puzzle-stopped = Dein Rätsel ist gespeichert, so wie du es verlassen hast. Starte es noch einmal, um weiterzumachen.
puzzle-closed = Dieses Rätsel ist vorbei.
puzzle-hint-star = Tippe auf deinen `★` und mach ihn zur `{ $number }`.
puzzle-hint-undo = Ich sehe nicht, wie von hier aus alle passen. Nimm deine letzte Kette mit /undo zurück und frag mich noch einmal.
puzzle-hint-again = Fang von vorn an, dann zeigen dir meine Tipps den kürzesten Weg.
refused-puzzle-flip = Im Rätsel sind die Bugz schon aufgedeckt. Bilde einfach eine Kette.
refused-puzzle-unsolved = Es sind noch Bugz übrig. Hol dir mit /hint einen Tipp, oder mach mit /stop eine Pause.
refused-puzzle-nothing-to-undo = Du hast keine Kette, die du zurücknehmen kannst.
picture-puzzle =
    { $left ->
        [0] Geschafft mit { $links }!
       *[other] Lege alle an
    }
alt-puzzle = Ein Rätsel. In der Kolonie liegen { $faces }.
alt-puzzle-hand = Noch anzulegen: { $faces }.
alt-puzzle-link = Kette { $number }: { $calculation }.

web-page-sound = Ton
web-page-aloud = Vorlesen
web-page-standings = Spielstand
web-page-closer = Näher heran
web-page-whole-mountain = Den ganzen Berg zeigen
web-page-dot = Punkt
web-page-dots = Tippe auf jeden Punkt
web-page-hop = Hüpfer
web-page-say-squared = zum Quadrat
web-page-say-root = Wurzel aus
web-page-say-percent = Prozent
web-page-say-what = wie viel
web-page-say-x = ix
web-page-say-to = nach
web-page-say-star = Stern
web-page-say-1-3 = ein Drittel
web-page-say-2-3 = zwei Drittel
web-page-say-1-4 = ein Viertel
web-page-say-3-4 = drei Viertel
web-page-say-2-5 = zwei Fünftel
web-page-say-3-5 = drei Fünftel
web-page-say-4-5 = vier Fünftel
web-page-say-5-6 = fünf Sechstel
web-page-say-3-7 = drei Siebtel
web-page-say-3-8 = drei Achtel
web-page-say-5-8 = fünf Achtel
web-page-say-7-10 = sieben Zehntel
