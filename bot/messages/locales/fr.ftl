### French. Model-translated: no native speaker has checked it.
### The spaces before : ; ! ? % and inside « » are no-break spaces (U+00A0).
### Master: Maître. Standard: Défi. Check Point: Balise. A mountain's level: étage. Spares: Marge.
### Link: lien, relier. Flip: retourner. A player's set: pioche. Run: suite. Function: opération.

## Class

dial-minutes = Durée
    .ask = Combien de temps dure la séance ? À la fin, chaque table termine son tour de table.
    .number = { $n } minutes
dial-size = Tables
    .ask = Combien d’élèves par table ? Aux petites tables, on attend moins.
    .number = tables de { $n }

class-which-game = 🏫 À quel jeu la classe va-t-elle jouer ?
class-settings = ⚙️ Réglages de la séance
class-gathering =
    🏫 **Séance de { $game }**
    Élèves : appuyez sur Rejoindre. Votre prof commencera quand tout le monde sera là.
class-here =
    { $count ->
        [0] Personne pour l’instant. Il y a { $most } places.
        [one] **{ $count } élève :** { $names }
       *[other] **{ $count } élèves :** { $names }
    }
class-running =
    🏫 **Séance de { $game }** · ⏱ encore { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
    Tu viens d’arriver ? Appuie sur Rejoindre pour avoir une place.
class-paused = ⏸ **Séance de { $game }** : toutes les tables sont en pause, et le chrono aussi.
class-closing = 🔔 **Séance de { $game }** : c’est l’heure ! Chaque table termine son tour de table, et qui est en tête gagne.
class-over =
    🏫 La **séance de { $game }** est finie. Bravo à tout le monde !
    Élèves : { $pupils } · Parties terminées : { $games }
class-cancelled = Cette séance a été annulée. /class en ouvre une nouvelle.
class-key = ▰ avancée de la partie · 🏁 parties terminées · 💤 absence · ⏳ bloquée · ⏸ en pause
class-button =
    .join = 🙋 Rejoindre
    .level = 🎚 Mon niveau
    .begin = ▶️ Commencer
    .settings = ⚙️ Réglages
    .cancel = Annuler
    .pause = ⏸ Pause générale
    .resume = ▶️ Tout reprendre
    .longer = +{ $minutes } minutes
    .end = 🔔 Finir la séance
    .now = Finir tout de suite
    .whose = Quel niveau
    .pupils = 👥 Qui joue quoi
class-done =
    .pause = ⏸ Toutes les tables sont en pause. /resume pour reprendre.
    .resume = ▶️ Toutes les tables ont repris.
    .longer = ⏱ La séance est prolongée.
    .cancel = La séance est annulée.
    .end = 🔔 La séance se termine.
    .now = 🔔 La séance s’arrête maintenant.

class-joined = C’est noté, { $name } ! Tu iras à ta table au début de la séance.
class-your-table = { $name }, ta place est à la **table { $number }**.
class-left = Tu as quitté la séance. /join pour revenir.
room-name = { $game } · Table { $number }
room-greeting = 👋 { $players } : bienvenue à la **table { $number }** !
room-farewell = 🏫 La séance est finie. Bien joué ! /stats montre tes progrès.
latecomer = 🙋 { $player } entre dans la partie.
last-round = 🔔 C’est l’heure ! On termine ce tour de table, et qui sera en tête gagnera.
next-game-soon = La prochaine partie commence dans un instant. Envie de changer ? /level
won-on-time =
    🏆 { $count ->
        [one] { $players } est en tête à la sonnerie et gagne !
       *[other] { $players } sont en tête à la sonnerie et se partagent la victoire !
    } Bravo à tout le monde.
closed-in-lesson = ⏹ Cette partie est terminée.
closed-on-time = 🔔 C’est l’heure ! Cette partie n’a pas eu le temps de démarrer.

class-no-rooms = 🏫 Cette appli ne me laisse pas envoyer assez de messages pour faire jouer toute une classe dans un groupe. Une classe peut jouer dans le navigateur, sans aucun compte.
class-cannot-open = 🏫 Une séance a besoin d’une salle par table, et je ne peux pas en ouvrir ici. Sur Discord, choisis un salon textuel où je peux **Créer des fils publics** et **Envoyer des messages dans les fils**. Une classe peut aussi jouer dans le navigateur.
class-in-browser = Pour commencer, c’est ici : { $link }
class-no-browser = { refused-screen-no-web }

refused-class-gathering = Une séance se prépare ici. Les élèves entrent avec /join, et leur prof peut choisir /begin ou /stop.
refused-class-running = Une séance est en cours ici. /board l’affiche, et les profs peuvent envoyer /pause ou /stop.
refused-class-paused = La séance est en pause. Les profs peuvent la reprendre avec /resume.
refused-class-closing = La séance se termine. Tu pourras rejoindre la prochaine.
refused-class-over = Il n’y a pas de séance ici pour l’instant. Les profs peuvent en ouvrir une avec /class
refused-class-empty = Personne n’est encore là. Les élèves doivent d’abord appuyer sur Rejoindre.
refused-class-full = Les { $most } places sont prises. Les profs peuvent ouvrir une deuxième séance dans un autre salon.
refused-class-table-here = Une partie est ouverte ici. Arrête-la avec /stop, ou ouvre la séance dans un autre salon.
refused-class-unclear = Je ne comprends pas « { $typed } ». Envoie juste /class et choisis avec les boutons.
refused-class-own-table = Cette table fait partie d’une séance : les places sont distribuées pour toi, et la prochaine partie démarre toute seule.

teachers-admins = Seuls les admins de cette discussion comptent comme profs. Sur Discord, /teachers suivi d’un rôle ajoute toutes les personnes qui ont ce rôle.
teachers-role = Les admins et les personnes qui ont le rôle choisi comptent comme profs : séances, niveaux et bilans leur sont ouverts.
button-teachers-off = Admins seulement
refused-teachers-not-admin = Seuls les admins de la discussion peuvent désigner les profs.
refused-teachers-everyone = Tout le monde a ce rôle, donc chaque élève verrait les bilans. Choisis un rôle réservé aux profs.

## Coach

coach-offers = 🎯 Envie de changer la prochaine fois ? Appuie sur ta couleur pour essayer, ou demande pourquoi avec /coach.
coach-bonus-for = 🎲 Un dé en plus vaudrait sans doute le coup pour { $players }
coach =
    .too-soon = 🎯 **{ $game }** : joue encore un peu à ce niveau, et j’aurai une idée pour toi.
    .stay = 🎯 **{ $game }** : ton niveau te va bien pour l’instant. Continue !
    .up = 🎯 **{ $game }** : à ce niveau, tu réponds vite et bien. Tu pourrais essayer ceci : **{ $change }**
    .up-for-bonus = 🎯 **{ $game }** : les dés en plus te réussissent. Tu pourrais essayer ceci : **{ $change }**
    .gentler = 🎯 **{ $game }** : tu as visé haut ! Tu irais sans doute plus loin, en t’amusant davantage, avec ceci : **{ $change }**
    .more-time = 🎯 **{ $game }** : quand tu as le temps, tu trouves souvent. Accorde-t’en un peu plus : **{ $change }**
coach-bonus = 🎲 Un dé en plus te mènerait sans doute plus loin. Essaie /roll +1
coach-locked = 🔒 C’est ton ou ta prof, ou un parent, qui s’en occupe. Tu peux lui en parler.
coach-yours = C’est toujours toi qui choisis, et tu peux changer quand tu veux avec /level.
button-try = Essayer : { $change }
coach-accepted = 🎯 Pour ta prochaine partie : **{ $change }**. /level pour revenir en arrière.
refused-coach-not-yours = Cette idée est pour quelqu’un d’autre. /coach en a une pour toi.
refused-coach-theirs = Cette idée est pour { $name }. /coach en a une pour toi.
refused-coach-locked = { coach-locked }

## Colony help

colony-open-alone = Accessibles seuls : `{ $numbers }`
colony-open-together = Accessibles ensemble : { $groups }
colony-open-threes = Accessibles par trois : { $groups }
colony-count-from = Monte ou descends de { $step } en { $step } à partir de : `{ $numbers }`

colony-hint-bugz = Essaie `{ $own }` dans tes Bugz, avec `{ $colony }` dans la Colonie.
colony-hint-signs = Ils se placent comme ça : `{ $shape }`
colony-hint-count =
    .up = Compte de { $step } en { $step } : `{ $shape }`
    .down = Compte à rebours de { $step } en { $step } : `{ $shape }`
colony-hint-link = Envoie ceci : `{ $link }`
colony-hint-tap = Appuie sur ton Bug `{ $face }`.
colony-hint-stars =
    { $count ->
        [one] L’étoile ★ vaut { $numbers }.
       *[other] Les ★ valent { $numbers }.
    }
colony-hint-none = Moi non plus, je ne vois pas de lien avec ces Bugz. C’est le hasard de la pioche ! /done termine ton tour.
colony-hint-race =
    .sequence = Choisis un de tes Bugz et compte { $step } de plus. As-tu aussi ce nombre ?
    .one = Choisis deux de tes Bugz et essaie `+ − × ÷`. Le résultat est-il un autre de tes cinq ?
    .full = Cherche deux paires qui donnent le même nombre, ou trois Bugz qui en donnent un quatrième.

## Colonyz

game-colonyz = Colonyz
    .command = /colonyz
    .about = Relie tes Bugz numérotés à la Colonie avec des calculs.
    .button = 🐞 Colonyz
    .lobby =
        🐞 **NumBugz Colonyz**
        Relie tous tes Bugz à la Colonie avec des calculs. Tout le monde choisit son niveau. Tu débutes ? Appuie d’abord sur S’entraîner.

button-link = ✏️ Écrire un lien
button-undo = ↩️ Annuler
button-done = ✅ Fini
button-give-up = Abandonner ce tour
button-give-up-sure = Oui, abandonner
button-shout = { $name } : Bugz !
button-shout-run = Bugz ! { $run }
button-start-again = Recommencer
box-link = Ton lien
    .example = Par exemple { $example }
box-flip = Combien de Bugz ?
    .title = Retourne de 1 à { $most } Bugz
    .example = Par exemple 4
said-to = { $player } : { $said }

colonyz-standings = 🐞 Bugz restants : { $left }
colonyz-flipped = Retournés : { $faces }
colonyz-race =
    🏁 **La course !**{ $new ->
        [1] {" "}Fais avant les autres un lien avec des Bugz pris parmi tes cinq.
       *[0] {""}
    }
colonyz-race-how =
    .type = Envoie un calcul comme `{ $example }`
    .tap = Appuie sur une suite comme `{ $example }`. Deux Bugz suffisent.
colonyz-star = Une ★ vaut le nombre que tu veux.
colonyz-race-hand = { $player } ({ $level }) { $hand }
colonyz-race-title = La course : utilise tes cinq Bugz
colonyz-tap = Appuie sur des Bugz qui vont de { $step } en { $step }, puis crie **Bugz !**
colonyz-tapped = Pour l’instant : `{ $faces }`
colonyz-tap-again = `{ $faces }` ne va pas de { $step } en { $step }. Essaie encore !
colonyz-flip = 👉 { $player }, à toi. Combien de Bugz retournes-tu ? /flip
colonyz-flip-how =
    { $spares ->
        [0] Tu devras tous les relier
       *[other] Tu devras tous les relier sauf { $spares }
    }{ $seconds ->
        [0] , sans chrono.
       *[other] , en { $seconds } secondes.
    }
colonyz-link =
    👉 { $player }, { $needed ->
        [0]
            { $made ->
                [0] relie ce que tu peux, puis /done
               *[other] tu en as relié assez ! Continue, ou garde-les avec /done
            }
       *[other]
            { $made ->
                [0] relies-en au moins **{ $needed }**.
               *[other] relies-en encore au moins **{ $needed }**.
            }
    }
colonyz-how =
    .sequence = Appuie sur un Bug qui vaut { $step } de plus ou { $step } de moins qu’un nombre de la Colonie.
    .one = Envoie un calcul avec un seul signe, comme `{ $example }`
    .full = Envoie un calcul avec au moins deux signes, comme `{ $example }`
colonyz-touch = Utilise tes Bugz et un nombre **accessible seul**, ou les deux nombres d’une paire **accessibles ensemble**.
colonyz-give-up =
    Abandonner ce tour ? Tous les Bugz que tu as retournés repartent, même ceux que tu as déjà liés.
    Pour continuer, fais simplement un lien.

colonyz-opened = 🐞 **Bugz !** { $player } fonde la Colonie : { $links }
colonyz-computer-flipped = { $player } a retourné `{ $faces }`
colonyz-linked = 🔗 { $player } : { $links }
colonyz-stars = { $link } (★ = { $stars })
colonyz-undone = ↩️ Le lien { $link } est annulé.
colonyz-dealt-again = 🔄 Tout le monde retourne cinq nouveaux Bugz.
colonyz-safe =
    ✅ { $late ->
        [1] Temps écoulé, mais c’était assez.{" "}
       *[0] {""}
    }{ $player } en a relié { $linked } sur { $flipped }{ $left ->
        [0] , et n’en a plus aucun !
       *[other] . Il lui en reste { $left }.
    }
colonyz-passed = { $player } n’en a relié aucun sur { $flipped }. Il lui en reste toujours { $left }.
colonyz-lost =
    { $late ->
        [1] ⌛ Temps écoulé.
       *[0] Pas cette fois.
    } { $player } en a relié { $linked } et il en fallait { $needed } : { $flipped ->
        [one] ce Bug repart
       *[other] ces { $flipped } Bugz repartent
    } dans sa pioche.
colonyz-missed =
    💡 { $linked ->
        [0] Un lien possible
       *[other] Un autre lien possible
    } : { $link }
colonyz-stalemate = La Colonie ne grandit plus : la victoire va à qui a relié la plus grande part de ses Bugz.

refused-race-first = D’abord, la course ! Envoie un calcul fait avec des Bugz pris parmi tes cinq.
refused-one-opening = La course se joue avec un seul calcul, alors j’ai pris ton premier.
refused-race-over = La course est finie. /board montre où on en est.
refused-flip-first = Retourne d’abord des Bugz avec /flip.
refused-already-flipped = Tu as déjà retourné tes Bugz. Envoie un lien, ou /done pour finir ton tour.
refused-nothing-to-undo = Tu n’as rien relié pendant ce tour, il n’y a donc rien à annuler.
refused-flip-how-many = Combien ? Envoie un nombre de 1 à { $most }, par exemple /flip `{ $most ->
        [1] 1
       *[other] 2
    }`
refused-flip-too-many = Il ne t’en reste que { $most }. Retournes-en { $most } au maximum.
refused-flip-house-rule = Cette table a une règle maison : retournes-en { $most } au maximum.

## Commands

command-plyt = Ouvrir une partie de PLYT : lance, réponds, gravis la montagne
command-colonyz = Ouvrir une partie de Colonyz : relie des Bugz avec des calculs
command-join = Prendre une place
    .code = Un code donné par /invite, pour rejoindre la partie d’une autre discussion
command-guest = Ajouter une place pour quelqu’un qui joue à côté de toi
    .name = Un surnom, pour m’en souvenir
    .standard = PLYT : son type de question
    .calculation = Colonyz : son type de lien
    .spares = Colonyz : sa Marge, le nombre de Bugz retournés qui peuvent rester de côté
    .bugz = Colonyz : son nombre de Bugz au départ
    .bonus = PLYT : cases gagnées par dé en plus
    .timer = Secondes pour répondre (10 à 600), ou off
    .colour = Sa couleur
    .other = Tout autre niveau, comme divide 7 ou bonds 100
command-computer = Ajouter un ordinateur comme adversaire
    .skill = Sa force
    .standard = PLYT : son type de question
    .calculation = Colonyz : son type de lien
    .spares = Colonyz : sa Marge, le nombre de Bugz retournés qui peuvent rester de côté
    .bugz = Colonyz : son nombre de Bugz au départ
    .bonus = PLYT : cases gagnées par dé en plus
command-level = Choisir ta difficulté, ton chrono et ta couleur
    .name = Un de tes invités, pour choisir son niveau
    .standard = PLYT : ton type de question
    .calculation = Colonyz : ton type de lien
    .spares = Colonyz : ta Marge, le nombre de Bugz retournés qui peuvent rester de côté
    .bugz = Colonyz : ton nombre de Bugz au départ
    .bonus = PLYT : cases gagnées par dé en plus
    .timer = Secondes pour répondre (10 à 600), ou off
    .colour = Ta couleur
    .other = Tout autre niveau, comme divide 7 ou bonds 100
command-begin = Commencer la partie
command-roll = PLYT : lancer tes dés
    .dice = +1 pour un dé en plus et un bonus, ou le nombre total de dés
command-answer = PLYT : répondre à ta question
    .number = Ta réponse
command-flip = Colonyz : retourner des Bugz
    .count = Combien en retourner
command-link = Colonyz : relier des Bugz avec un calcul
    .calculation = Par exemple 3+2=5, ou 2 3 4 pour une suite
command-undo = Colonyz : annuler ton dernier lien
command-done = Colonyz : finir ton tour
command-hint = Recevoir un indice, étape par étape
command-board = Revoir le plateau
    .show = Colonyz : mettre une lettre sur les cases libres, pour pouvoir en choisir une
command-practice = Apprendre un jeu en l’essayant, sans chrono
    .game = Quel jeu
command-leave = Quitter la table
    .guest = Faire partir seulement cet invité
    .name = Seul ton invité de ce nom quitte la table
command-pause = Mettre la partie en pause (hôte ou admin)
command-resume = Reprendre après une pause
command-skip = Passer le tour en cours (hôte ou admin)
command-kick = Retirer quelqu’un de la table (hôte ou admin)
    .player = Son nom ou sa couleur
command-stop = Arrêter la partie sans vainqueur (hôte ou admin)
command-rematch = Rejouer avec les mêmes personnes
command-settings = Voir ou changer les chronos et les règles maison
    .timer = Secondes pour répondre (10 à 600), ou off
    .wait = Secondes pour commencer son tour avant qu’il passe (10 à 3600), ou off
    .hints = Autoriser ou non les indices
    .climb = PLYT : toute la montagne, ou seulement les deux derniers étages
    .extra = Règle maison de PLYT : le maximum de dés en plus
    .flips = Règle maison de Colonyz : le maximum de Bugz retournés (1 à 25), ou any
    .padding = Règle maison de Colonyz : les nombres qui ne font que s’annuler, × 0 et ÷ 1
    .bugz = Colonyz : le maximum de Bugz de chacun au départ
command-invite = Obtenir un code pour qu’une autre discussion rejoigne la partie
command-screen = Obtenir un lien pour afficher la partie sur grand écran
    .links = off : désactiver tous les liens d’écran de cette discussion
command-class = Profs : mener une séance, avec toute la classe en petites tables
    .game = Quel jeu
    .standard = PLYT : le niveau de départ
    .calculation = Colonyz : le niveau de départ
    .minutes = La durée de la séance (5 à 120)
command-teachers = Dire qui enseigne à cette classe, ou la remplace un jour
    .role = Admins : un rôle dont les membres sont profs
    .teacher = Quelqu’un qui enseigne à cette classe
    .cover = Quelqu’un qui peut y enseigner pendant 24 heures
web-page-my-classes = Mes classes
web-page-unnamed-class = Classe
web-page-class-name = Nom de la classe
web-page-save-name = Enregistrer le nom
web-page-cover = Remplaçant
web-page-cover-about = Un lien de remplacement permet d’enseigner à cette classe pendant 24 heures, mais pas de changer tes clés, de retirer des élèves ni d’effacer la classe. Il n’est affiché qu’une fois.
web-page-new-cover = Créer un lien de remplacement
web-page-cover-until = Fin du remplacement :
web-page-end-cover = Finir le remplacement
web-page-sign-out-about = Pour revenir comme prof de cette classe, il te faudra ton lien de prof ou ton code de récupération. Si tu n’as ni l’un ni l’autre, annule et crée d’abord de nouvelles clés.
command-roster = Profs et parents : régler et verrouiller les niveaux
    .change = Un nom ou « everyone », puis un niveau. Ajoute « lock » pour le verrouiller
    .file = Une liste de classe ou une liste modifiée, à vérifier
command-report = Profs : voir en privé où en est chaque élève
    .show = lesson (séance), today (aujourd’hui), week (semaine) ou un nom ; csv pour un tableur
command-stats = Voir tes progrès et les tables que tu connais
    .name = Un de tes invités, pour voir ses progrès
command-coach = Demander quel niveau te conviendrait
    .name = Un de tes invités, pour demander à sa place
    .game = Quel jeu
command-leaderboard = Voir le classement de cette discussion
    .change = Profs : le remettre à zéro, l’activer ou le désactiver
command-language = Choisir la langue de cette discussion
    .language = Quelle langue
command-privacy = Voir ce que Sumhill garde sur toi
command-forget = Obtenir une copie de tes données, ou les effacer
    .name = Un de tes invités, pour n’oublier que lui
    .what = export : copier tes données. me : les effacer. chat (admins) : effacer celles de la discussion
command-help = Comment utiliser Sumhill
    .show = all : afficher toutes les commandes
command-rules = Les règles du jeu, en images
    .game = Quel jeu
command-check = Faire vérifier un calcul
    .calculation = Par exemple 2x6=4x3

## Dials

dial-suggested = Pour une partie équilibrée, essaie : { $value }.
level-locked = 🔒 Choisi pour toi par ton ou ta prof, ou par un parent : { $levels }
refused-level-locked = Cette partie de ton niveau ne change pas pour l’instant. Si c’est trop facile ou trop dur, dis-le à ton ou ta prof, ou à tes parents.

dial-standard = Questions
    .ask = Quel type de question ?
    .count = compter les points
    .times = table de { $n }
    .times-group = tables…
    .times-ask = Quelle table de multiplication ?
    .add = additionner { $n } dés
    .add-group = additions…
    .add-ask = Combien de dés à additionner ?
    .multiply = multiplier { $n } dés
    .multiply-group = multiplications…
    .multiply-ask = Combien de dés à multiplier ? Ils vont jusqu’à 12.
    .plus = ajouter { $n }
    .plus-group = +1, +2, +3…
    .plus-ask = Quel nombre ajouter à chaque fois ? Avec 2, on calcule `7 + 2`.
    .bonds = compléments à { $n }
    .bonds-group = compléments…
    .bonds-ask = Les compléments à quel nombre ? Avec 10, on cherche `7 + ? = 10`.
    .subtract =
        { $n ->
            [2] soustraire 2 dés
           *[other] + et − avec { $n } dés
        }
    .subtract-group = soustractions…
    .subtract-ask = Combien de dés ? Avec deux, on calcule `9 − 4`, et avec trois, `5 + 8 − 6`. On ne passe jamais sous zéro.
    .divide = diviser par { $n }
    .divide-all = toutes les divisions
    .divide-group = divisions…
    .divide-ask = Diviser par quel nombre ? Avec 6, on calcule `42 ÷ 6`, et la réponse dit de combien tu avances.
    .negative =
        { $n ->
            [1] passer sous zéro
            [2] partir sous zéro
           *[3] multiplier des relatifs
        }
    .negative-group = négatifs…
    .negative-ask =
        Quelle étape avec les nombres négatifs ?
        Passer sous zéro : `3 − 8`
        Partir sous zéro : `−3 + 8`
        Multiplier des relatifs : `−3 × 8`
    .advanced-group = x², ¾, %, 3x…
    .advanced-ask =
        C’est pour les 13 ans et plus. Que choisis-tu ?
        Carrés et racines : `7²`, `√49`
        Fractions : `3/4 de 48`
        Pourcentages : `35% de 60`
        Équations : `3x + 4 = 19`
    .squares = carrés et racines
    .fractions = fractions
    .percent = pourcentages
    .solve = équations
    .lesson = niveau de la séance
    .own = le niveau de chacun
dial-advanced = PLYT, dès 13 ans : carrés, fractions, pourcentages ou équations
dial-bonus = Bonus
    .ask = Combien de cases de bonus par dé en plus ? Un gros bonus aide à suivre quand on débute.
    .number = bonus de { $n }
dial-boost = Élan
    .ask = Règle maison : combien de cases en plus à chaque bonne réponse ?
    .number =
        { $n ->
            [0] sans élan
           *[other] élan { $n }
        }

dial-calculation = Liens
    .ask =
        Quel type de lien ?
        Suites : `2 3 4`
        Une opération : `3 + 2 = 5`
        Plusieurs opérations : `2 × 6 = 4 × 3`
    .sequence = de { $n } en { $n }
    .sequence-group = suites…
    .sequence-ask = Monter ou descendre de combien en combien ?
    .one = une opération
    .full = plusieurs opérations
    .lesson = niveau de la séance
dial-spares = Marge
    .ask = La Marge, c’est le nombre de Bugz retournés que tu peux laisser de côté. Plus elle est grande, plus c’est facile.
    .number =
        { $n ->
            [0] sans Marge
           *[other] Marge de { $n }
        }
dial-bugz = Bugz
    .ask = Combien de Bugz au départ ? Le jeu complet en compte 25 ; avec moins, la victoire est plus proche. Tu peux aussi taper un nombre à partir de 6 après la commande, comme `bugz 14`.
    .number = { $n } Bugz

dial-timer = Chrono
    .ask = Combien de temps pour répondre ? Tu peux aussi écrire une durée de 10 à 600 secondes après la commande, comme `timer 45`.
    .number = { $n } secondes
    .off = sans chrono
    .table = chrono de la table
dial-colour = Couleur
    .ask = Quelle couleur ?
    .red = 🔴 Rouge
    .blue = 🔵 Bleu
    .green = 🟢 Vert
    .yellow = 🟡 Jaune
    .purple = 🟣 Violet
    .orange = 🟠 Orange
dial-skill = Force
    .ask = Quelle force pour l’ordinateur ?
    .easy = facile
    .medium = moyen
    .hard = difficile

dial-wait = Attente
    .ask = Combien de temps attendre qu’on lance les dés ou qu’on retourne des Bugz ? Sans limite, une partie peut durer des jours.
    .number = passer après { $n } s
    .off = attente sans limite
    .days = sur plusieurs jours
dial-hints = Indices
    .ask = Peut-on demander des indices ?
    .on = avec indices
    .off = sans indices
dial-climb = Montagne
    .ask = La petite ascension se joue sur les deux derniers étages, et dure environ trois fois moins longtemps.
    .full = grande ascension
    .short = petite ascension
dial-extra = Dés en plus
    .ask = Règle maison : limiter les dés en plus, pour qu’un niveau facile avec beaucoup de dés ne gagne pas à tous les coups.
    .any = dés en plus à volonté
    .number =
        { $n ->
            [0] aucun dé en plus
            [one] 1 dé en plus max.
           *[other] { $n } dés en plus max.
        }
dial-flips = Bugz retournés
    .ask = Règle maison : limiter le nombre de Bugz retournés à chaque tour.
    .any = Bugz à volonté
    .number = { $n } Bugz max.
dial-padding = Remplissage
    .ask = Règle maison : interdire le remplissage, comme `5 = 5 + 1 − 1`, `× 0` et `÷ 1`.
    .allowed = remplissage permis
    .banned = sans remplissage

## Dice help. "Un" and "une" are also 1, so hints whose answer must be 1 do without them.

dice-working = Une méthode : { $steps }
dice-working-so = { $steps }, donc { $whole }
dice-skip-ones = Multiplier par 1 ne change rien, alors laisse les 1 de côté.
dice-by-place = Calcule par morceaux, puis additionne-les : { $parts }

dice-dots-single =
    .idea = Touche chaque point en comptant à voix haute.
    .start = Lève autant de doigts qu’il y a de points. Combien de doigts as-tu levés ?
    .finish = Quand tu comptes, par quel nombre commences-tu ?
dice-dots-few =
    .idea = { dice-dots-single.idea }
    .start = { dice-dots-single.start }
    .finish = Touche les points et compte avec moi : { $counted }… Que dis-tu pour le dernier point ?
dice-dots-many =
    .idea = { dice-dots-single.idea }
    .start = Cache 5 points, comme les doigts de ta main. Dis « 5 », puis continue avec les points qui restent.
    .finish = { dice-dots-few.finish }

dice-one-more =
    .idea = Ajouter 1, c’est passer au nombre suivant.
    .start = Imagine la file des nombres. Mets-toi sur { $kept } et fais un bond en avant.
    .finish = Quand tu comptes, quel nombre vient juste après { $kept } ?
    .working = C’est le nombre qui suit { $kept }, donc { $whole }
dice-count-on =
    .idea = **Continue à compter** à partir du plus grand nombre, { $kept }.
    .start = Garde { $kept } dans ta tête et lève { $other } doigts. Continue à compter, doigt après doigt.
    .finish = Compte avec moi : { $counted }… Que dis-tu pour le dernier doigt ?
    .working = Compte à partir de { $kept }… { $counted }. Donc { $whole }
dice-both-hands =
    .idea = C’est un **double** : les dés sont pareils. Tes mains peuvent t’aider.
    .start = Lève { $kept } doigts à chaque main, et compte-les tous.
    .finish = Pars de ta première main et continue : { $counted }… Et après ?
    .working = Le double de { $kept }, donc { $whole }
dice-add-ten =
    .idea = **Ajouter 10** ne change que les dizaines. Les unités ne bougent pas.
    .start = Imagine le tableau des nombres. Trouve { $kept }, puis descends d’une ligne.
    .finish = Garde le chiffre des unités de { $kept }, et ajoute une dizaine. Quel nombre obtiens-tu ?
    .working = { $kept } avec une dizaine de plus : { $whole }
dice-near-double =
    .idea = C’est **presque un double** : { $other }, c’est juste 1 de plus que { $kept }.
    .start = Calcule d’abord { $first }. Puis ajoute encore 1.
    .finish = { $done }. Ajoute encore 1… { $last }
dice-make-ten =
    .idea = **Passe par 10.** Combien manque-t-il à { $kept } pour faire 10 ?
    .start = Décompose { $other } en { $part } et { $rest }. Commence par { $first }.
    .finish = { $done }. Il reste { $rest } à ajouter : { $last }
dice-tens-and-ones =
    .idea = **Décompose** { $other } en dizaine et unités.
    .start = { $other }, c’est 10 et { $rest }. Commence par { $first }, et garde le 10 pour la fin.
    .finish = { $done }. Maintenant, le 10… { $last }

dice-all-ones =
    .idea = Multiplier, ce n’est pas additionner. Le signe × se lit « fois ».
    .start = Imagine ton assiette, avec ton gâteau dessus. Il n’y a pas d’autre assiette. Combien de gâteaux ?
    .finish = Multiplier par ces dés ne change rien. Que montre le dé noir ?
    .working = Multiplier par 1 ne change rien : { $whole }
dice-times-one =
    .idea = Que devient un nombre quand on le **multiplie par 1** ?
    .start = Imagine 1 seul sac de billes. Le plus grand dé dit combien il y en a dans le sac.
    .finish = Multiplier par 1 ne change rien. Quel dé n’est pas un 1 ?
    .working = { dice-all-ones.working }
dice-double =
    .idea = Multiplier par 2, c’est **doubler**.
    .start = Imagine 2 boîtes de { $kept } billes. Combien de billes en tout ?
    .finish = Pour doubler { $kept }, ajoute-le à lui-même : { $last }
    .working = Le double de { $kept }, donc { $step }
dice-tens =
    .idea = Multiplier par 10 donne des **dizaines**. Combien de dizaines as-tu ?
    .start = Compte de 10 en 10, { $kept } fois. Aide-toi de tes doigts.
    .finish = Décale { $kept } d’un rang vers la gauche, et mets un 0 au rang des unités.
    .working = Ça fait { $kept } dizaines : { $whole }
dice-double-and-add =
    .idea = Pour 3 fois { $kept }, **double-le, puis ajoute-le encore une fois**.
    .start = Double d’abord : { $first }. Puis ajoute encore { $kept }.
    .finish = { $done }. Ajoute-le encore une fois : { $last }
dice-double-twice =
    .idea = Pour multiplier { $kept } par 4, **double, puis double encore**.
    .start = Commence par { $first }. Puis double le résultat.
    .finish = { $done }. Double encore : { $last }
dice-double-thrice =
    .idea = Pour multiplier { $kept } par 8, **double, double et double encore**.
    .start = { $first }, ça fait { $reached }. C’est le premier double. Double encore deux fois.
    .finish = { $done }. Double une dernière fois : { $last }
dice-half-of-ten =
    .idea = 5 fois { $kept }, c’est **la moitié de 10 fois { $kept }**.
    .start = Calcule d’abord { $first }. Puis prends la moitié.
    .finish = { $done }. Prends la moitié : { $last }
dice-ten-less-one =
    .idea = 9 fois { $kept }, c’est **presque 10 fois { $kept }**.
    .start = Calcule d’abord { $first }. Ça fait { $kept } de trop.
    .finish = { $done }. Enlève { $kept }… { $last }
dice-split =
    .idea = **Décompose** { $other } en { $part } et { $rest }. Ces tables sont plus faciles.
    .start = Calcule { $first }, puis `{ $rest } × { $kept }`, et additionne les résultats.
    .finish = { $done }. Maintenant, { $rest ->
        [1] ajoute encore { $kept }
       *[other] additionne
    } : { $last }

dice-round-pair =
    .idea = **Regroupe ce qui est facile.** L’ordre ne compte pas. Quelle paire de dés donne un nombre qui finit par 0 ?
    .start = Commence par { $first }, qui fait { $reached }. Puis passe aux autres dés.
    .finish =
        { $done }
        Dernière étape : { $last }
dice-double-first =
    .idea = **Cherche un double.** L’ordre ne compte pas, alors commence par des dés pareils.
    .start = { dice-round-pair.start }
    .finish = { dice-round-pair.finish }
dice-biggest-first =
    .idea = **Dé après dé.** L’ordre ne compte pas : commence par les grands, et garde les faciles pour la fin.
    .start = { dice-round-pair.start }
    .finish = { dice-round-pair.finish }
dice-left-to-right =
    .idea = Va **de gauche à droite**, étape par étape. Regarde bien chaque signe.
    .start = Commence par { $first }, qui fait { $reached }. Continue à partir de là.
    .finish = { dice-round-pair.finish }

dice-take-all =
    .idea = Regarde bien les dés. Que remarques-tu ?
    .start = Imagine ton assiette de fraises. Il y en a { $kept }, et tu en manges { $kept }.
    .finish = Tu as enlevé tout ce que tu avais. Quel nombre dit combien il en reste ?
    .working = Si on enlève tout, il ne reste rien : { $whole }
dice-count-back =
    .idea = **Compte à rebours** à partir de { $kept }.
    .start =
        Imagine la file des nombres. Mets-toi sur { $kept } et recule { $other ->
            [1] jusqu’à la case d’avant
           *[other] de { $other } cases
        }.
    .finish = Compte à rebours avec moi : { $counted }… Et après ?
    .working = Compte à rebours à partir de { $kept }… { $counted }. Donc { $whole }
dice-count-up =
    .idea = **Cherche l’écart.** Combien faut-il pour aller de { $other } à { $kept } ?
    .start = Dis « { $other } », puis compte jusqu’à { $kept }. Marque chaque nouveau nombre sur tes doigts.
    .finish = Pense à l’addition à trou : `{ $other } + ? = { $kept }`. Tes doigts montrent ce qui manque.
    .working = { $easier }, donc { $whole }

dice-down-past-zero =
    .idea = Imagine le **thermomètre**. Il indique { $kept }, puis baisse de { $other }. Il passe sous 0.
    .start = En baissant de { $kept }, il arrive à 0. De combien doit-il encore baisser ?
    .finish = { $easier } te dit de combien il finit sous 0. N’oublie pas le signe moins.
dice-up-past-zero =
    .idea = Imagine le **thermomètre**. Il indique −{ $kept }, puis monte de { $other }. Il passe au-dessus de 0.
    .start = En montant de { $kept }, il arrive à 0. De combien doit-il encore monter ?
    .finish = { $easier } te dit de combien il finit au-dessus de 0.
dice-towards-zero =
    .idea = Imagine le **thermomètre**. Il indique −{ $kept }, puis monte de { $other }.
    .start = Il doit monter de { $kept } pour arriver à 0. Y arrive-t-il ?
    .finish = { $easier } te dit de combien il reste sous 0. N’oublie pas le signe moins.
    .working = On part de { $kept } sous 0, et { $easier }, donc { $whole }
dice-further-down =
    .idea = Imagine le **thermomètre**. Il indique −{ $kept }, puis baisse de { $other }.
    .start = Il est déjà à { $kept } sous 0, et il va faire encore plus froid.
    .finish = { $easier } te dit de combien il finit sous 0. N’oublie pas le signe moins.
    .working = { dice-towards-zero.working }
dice-sign-last =
    .idea = **Garde le signe pour la fin.** Multiplie comme s’il n’y avait pas de signes moins.
    .start = Calcule d’abord { $unsigned }. Puis compte les signes moins.
    .finish = Ensuite, le signe : les signes moins s’annulent par paires. S’il en reste, le résultat est négatif.
    .working =
        { $unsigned }, et { $odd ->
            [1] il reste un signe moins
           *[0] les signes moins s’annulent
        } : { $whole }

dice-bond-so-far = Pour l’instant : { $have }
dice-bond-made =
    .idea = Tu veux { $other }. Regarde ce que tu as déjà.
    .start = Imagine ta boîte de { $other } places, et remplis-en { $kept }. Reste-t-il des places vides ?
    .finish = La boîte est déjà pleine. Quel nombre dit combien il en manque ?
dice-bond-over =
    .idea = { $kept }, c’est **plus que { $other }** : cette fois, il faut enlever.
    .start = Dis « { $kept } », puis compte à rebours jusqu’à { $other }. Marque chaque nouveau nombre sur tes doigts.
    .finish = Avec { $kept }, combien y en a-t-il de trop ? { $last }
dice-bond-near =
    .idea = **Complète.** Tu as { $kept }. Combien manque-t-il pour faire { $other } ?
    .start = Dis « { $kept } », puis compte jusqu’à { $other }. Marque chaque nouveau nombre sur tes doigts.
    .finish = Imagine ta boîte de { $other } places, et remplis-en { $kept }. Compte les places vides : { $last }
dice-bond-in-tens =
    .idea = **Compte par dizaines** de { $kept } jusqu’à { $other }.
    .start = Marque chaque bond de 10 sur tes doigts. Combien valent ces doigts en tout ?
    .finish = Enlève ce que tu as de ce que tu veux : { $last }
dice-bond-in-hops =
    .idea = **Va d’abord à la dizaine suivante**, puis saute jusqu’à { $other }.
    .start = Combien faut-il pour aller de { $kept } à { $stop } ? Et de { $stop } à { $other } ?
    .finish = Il faut { $part } pour arriver à { $stop }, puis { $rest } pour arriver à { $other }. Additionne : `{ $part } + { $rest } = ?`

dice-more-lots =
    .idea = Diviser, c’est **lire la table à l’envers** : `{ $other } × ? = { $kept }`
    .start = Compte de { $other } en { $other } jusqu’à { $kept }. Marque chaque bond sur tes doigts.
    .finish = { $known }, ce n’est pas assez. Ajoute des paquets de { $other } jusqu’à { $kept }. Combien de paquets en tout ?
dice-fewer-lots =
    .idea = { dice-more-lots.idea }
    .start = { dice-more-lots.start }
    .finish = { $known }, c’est trop. Enlève des paquets de { $other } jusqu’à { $kept }. Combien de paquets reste-t-il ?

dice-unnumbered-take-away =
    .idea = **Enlève.** Imagine autant de jetons que l’indique le premier dé.
    .start = Dessine tous ces jetons. Barres-en autant que l’indique l’autre dé.
    .finish = Compte les jetons que tu n’as pas barrés.
dice-unnumbered-line =
    .idea = Imagine le **thermomètre**, et pose ton doigt sur le premier nombre.
    .start = Monte ton doigt pour +, descends-le pour −. L’autre dé te dit de combien.
    .finish = Compte chaque pas, et lis où tu t’arrêtes. Faut-il le signe moins ?
dice-unnumbered-chain =
    .idea = { dice-left-to-right.idea }
    .start = Fais la première étape, et note le résultat. Puis continue avec le dé suivant.
    .finish = Va jusqu’au dernier dé. Repère les étapes qui ne changent rien, ou qui s’annulent.
dice-unnumbered-bond =
    .idea = **Cherche l’écart** entre ce que tu as et le nombre après le `=`.
    .start = Pars de ce que tu as, et compte jusqu’au nombre après le `=`. Combien de pas ?
    .finish = Enlève le plus petit du plus grand. Pour vérifier, mets ton nombre à la place du `?`.
dice-unnumbered-divide =
    .idea = Diviser, c’est **lire la table à l’envers**. Le dé rouge te dit quelle table.
    .start = Fais des bonds de la valeur du dé rouge jusqu’au premier nombre. Marque chaque bond sur tes doigts.
    .finish = Récite cette table jusqu’à entendre le premier nombre. Par combien as-tu multiplié ?
dice-unnumbered-signs =
    .idea = { dice-sign-last.idea }
    .start = Cache les signes moins et multiplie les dés. Puis compte les signes moins.
    .finish = { dice-sign-last.finish }

maths-of = de
refused-unreadable-answer-root = `√` demande la racine positive, alors enlève le signe moins. Tu n’as pas perdu ton tour.
dice-square =
    .idea = **Mettre au carré**, c’est multiplier un nombre par lui-même. Ce n’est pas le doubler.
    .start = Calcule { $first }.
    .finish = Pars du résultat d’avant : { $nudge }
dice-root =
    .idea = La **racine carrée** défait le carré. Ce n’est pas la moitié.
    .start = Quel nombre, multiplié par lui-même, fait { $reached } ?
    .finish = { $nudge }. Te faut-il un nombre plus grand ou plus petit ? Essaie leurs carrés jusqu’à trouver { $reached }.
dice-one-part =
    .idea = Tu cherches une seule des **parts égales**. Combien de ces parts font le tout ?
    .start = Partage la quantité en parts égales : { $first }
    .finish = Fais-en une multiplication : { $nudge }
dice-fraction =
    .idea = **Divise par le dénominateur**, puis **multiplie par le numérateur**.
    .start = Trouve d’abord une seule part : { $first }
    .finish = { dice-round-pair.finish }
dice-tenths =
    .idea = **Trouve d’abord 10 %**, en divisant par 10. La moitié de cela fait 5 %.
    .start = Commence par { $first }, qui fait { $reached }. Continue à partir de là.
    .finish = { dice-round-pair.finish }
dice-quarters =
    .idea = **Pense en quarts.** 25 %, c’est le quart : la moitié de la moitié.
    .start = { dice-tenths.start }
    .finish = { dice-round-pair.finish }
dice-term-by-term =
    .idea = Calcule **chaque partie séparément** et note-la. Garde les additions et les soustractions pour la fin.
    .start = { dice-tenths.start }
    .finish = { dice-round-pair.finish }
dice-undo =
    .idea = **Défais** ce qu’on a fait à x, en commençant par la fin. Fais la même chose de chaque côté.
    .start = Commence par { $first }. Continue jusqu’à isoler x.
    .finish = { dice-round-pair.finish }
dice-collect =
    .idea = **Développe la parenthèse**, puis regroupe les termes en x et les nombres seuls.
    .start = À gauche, cela donne { $first }. Continue jusqu’à isoler x.
    .finish = { dice-round-pair.finish }
dice-unnumbered-squares =
    .idea = `²`, c’est un nombre **multiplié par lui-même**. `√` demande quel nombre a été multiplié par lui-même.
    .start = Imagine un carré de carreaux. `²` va du côté au nombre de carreaux, et `√` revient au côté.
    .finish = Récite les carrés dans l’ordre, depuis le plus petit, jusqu’à celui qu’il te faut.
dice-unnumbered-fractions =
    .idea = { dice-fraction.idea }
    .start = Dessine la quantité comme une barre. Coupe-la en autant de parts égales que le dit le dénominateur.
    .finish = Calcule ce que vaut chaque part, puis prends-en autant que le dit le numérateur.
dice-unnumbered-percent =
    .idea = **Trouve d’abord le dixième** de la quantité. Sa moitié est le vingtième.
    .start = Combien de dixièmes y a-t-il dans ton pourcentage ? Reste-t-il un demi-dixième ?
    .finish = Prends autant de dixièmes de la quantité, et ajoute un demi-dixième s’il le faut.
dice-unnumbered-solve =
    .idea = { dice-undo.idea }
    .start = Développe les parenthèses. Puis enlève les nombres seuls à gauche : défais + avec −, et − avec +.
    .finish = Divise chaque côté par le nombre devant x. Pour vérifier, remplace x par ta réponse.

## Discord

discord-how-to-answer = Appuie sur le bouton pour écrire, ou réponds à ce message.
discord-unheard = Je n’ai pas pu lire cette réponse. Renvoie-la avec **@ ACTIVÉ**, ou appuie sur le bouton pour écrire.
discord-press-to-type = Appuie sur le bouton pour écrire.
discord-automod = L’AutoMod de ce serveur a bloqué certains de mes mots, peut-être un nom. Voici le reste :
discord-box-button = ✏️ { $label }
discord-confided = C’est personnel, alors je te l’ai envoyé en message privé.
discord-file-unfetched = Je n’ai pas pu récupérer ce fichier sur Discord. Rien n’a changé. Peux-tu le renvoyer ?
discord-file-forbidden = Il manque le fichier, car je n’ai pas le droit d’en joindre ici. Un admin peut me donner la permission Joindre des fichiers.
discord-file-refused = Il manque le fichier, car Discord l’a refusé. Réessaie plus tard.
discord-role-unheard = Je n’ai pas pu lire ce message, car il mentionne mon rôle et pas moi. Choisis la ligne marquée **APP**, réponds à mon message, ou utilise /answer ou /link.
discord-no-bot = Ce serveur a mes commandes, mais je n’en suis pas membre, donc je ne peux pas mener de partie. Quelqu’un qui a la permission Gérer le serveur peut m’ajouter : { $link }

## Judging

refused-divide-by-zero = On ne peut pas diviser par 0. Essaie un autre nombre à cet endroit.
refused-divide-by-zero-hidden = `{ $part }` fait 0, et on ne peut pas diviser par 0. Essaie de diviser par autre chose.

refused-false = Pas tout à fait : les deux côtés de `{ $sum }` ne sont pas égaux. Recalcule-les un par un.
refused-false-total = Pas tout à fait : `{ $left }` fait **{ $makes }**, et non { $right }. Change un nombre ou un signe.
refused-false-sides = Pas tout à fait : `{ $left }` fait **{ $makes }**, mais `{ $right }` fait **{ $other }**. Change un nombre ou un signe.
refused-false-order = Presque ! × et ÷ passent avant + et −, donc `{ $sum }` ne marche pas. Avec des parenthèses, c’est juste : `{ $mended }`
refused-false-left-first = Presque ! + et − se calculent de gauche à droite, tout comme × et ÷, donc `{ $sum }` ne marche pas. Avec des parenthèses, c’est juste : `{ $mended }`
refused-false-step =
    { $gap ->
        [0] `{ $before } { $after }` reste sur le même nombre.
       *[other] De `{ $before }` à `{ $after }`, l’écart est de { $gap }.
    } Chaque nombre doit valoir **{ $step }** de plus, ou { $step } de moins, que le précédent.
refused-false-turns = Cette suite fait demi-tour à `{ $at }`. Va dans un seul sens, comme `{ $run }`.

refused-wrong-level-one =
    { $count ->
        [0] `{ $sum }` n’a aucune opération (`+ − × ÷`). Il t’en faut exactement une, comme dans `3 + 2 = 5`.
       *[other] `{ $sum }` est juste, mais a { $count } opérations (`+ − × ÷`). Il t’en faut exactement une, comme dans `3 + 2 = 5`.
    }
refused-wrong-level-full =
    { $count ->
        [0] `{ $sum }` n’a aucune opération (`+ − × ÷`).
       *[other] `{ $sum }` est juste, mais n’a qu’une opération (`+ − × ÷`).
    } Il t’en faut au moins deux, comme dans `2 × 6 = 4 × 3`.
refused-wrong-level-sequence = C’est juste, mais tes liens sont des suites de { $step } en { $step }. Envoie seulement les nombres, comme `{ $example }`.
refused-wrong-level-no-signs = Ça, c’est une suite. { refused-unreadable-no-signs }

refused-times-one = On n’a pas le droit de multiplier par 1, comme le fait `{ $function }`. Essaie d’ajouter le 1, ou de l’enlever.
refused-times-one-hidden = `{ $part }` fait 1, donc `{ $function }` multiplie par 1, et ce n’est pas permis. Essaie un autre signe à cet endroit.
refused-mirror = `{ $left }` et `{ $right }` sont en miroir : c’est deux fois le même calcul. Fais l’un des côtés autrement.

refused-padding-zero = Pas de remplissage à cette table : `{ $function }` fait 0, quel que soit l’autre nombre. Chaque nombre doit servir.
refused-padding-zero-hidden = Pas de remplissage à cette table : `{ $part }` fait 0, ce qui efface le reste de `{ $function }`. Chaque nombre doit servir.
refused-padding-divide-one = Pas de remplissage à cette table : diviser par 1 ne change rien dans `{ $function }`. Essaie d’ajouter le 1, ou de l’enlever.
refused-padding-divide-one-hidden = Pas de remplissage à cette table : `{ $part }` fait 1, et diviser par 1 ne change rien. Essaie un autre signe à cet endroit.
refused-padding-cancels = Pas de remplissage à cette table : `{ $part }` ne fait que s’annuler. Chaque nombre doit servir.
refused-padding-both-sides = Pas de remplissage à cette table : `{ $part }` fait pareil des deux côtés, donc ça s’annule. Chaque nombre doit servir.

check-one = ✅ `{ $sum }` est juste. C’est un lien pour le niveau **une opération**.
check-full = ✅ `{ $sum }` est juste. Avec ses { $count } opérations, c’est un lien pour le niveau **plusieurs opérations**.
check-sequence = ✅ `{ $sum }` est une suite. C’est un lien pour le niveau **de { $step } en { $step }**.
check-padding = Une table qui interdit le remplissage le refuserait.
check-no-function = `{ $sum }` est juste, mais un lien demande au moins un signe parmi `+ − × ÷`, comme `3 + 2 = 5`.
check-lone-number = `{ $sum }` tout seul n’est un lien que si on joue les suites, à côté d’un Bug de la Colonie qui le précède ou le suit. Essaie un calcul comme `3 + 2 = 5`, ou une suite comme `2 3 4`.
check-no-run = `{ $sum }` n’est pas une suite : l’écart doit toujours être le même, entre 1 et { $most }. Pour un calcul, mets les signes, comme dans `3 + 2 = 5`.
check-banned = `{ $sum }` est juste, mais ce n’est pas un lien.

check-usage = Donne un calcul, par exemple : sumhill check "2x6=4x3". Ou donne un fichier de cas avec --cases FICHIER.
check-no-file = Impossible de lire { $file } : { $why }. Vérifie le nom et réessaie.
check-bad-case = Ligne { $line } : { $why }
check-case-json = chaque ligne doit être un seul objet JSON, en UTF-8.
check-case-kind = "kind" doit valoir "answer" ou "link".
check-case-text = "text" doit être une chaîne de caractères.
check-case-calculation = "calculation" doit valoir "one", "full", ou de "seq1" à "seq6".
check-case-flipped = "flipped" doit être une liste de faces, chacune de 1 à 12 ou "*".
check-case-colony = "colony" doit être une liste de [q, r, face], chacun dans sa propre case, avec des faces de 1 à 12 ou "*", et aucun loin des autres.

## Language

language-name = Français
language-now = 🌐 Langue de cette discussion : **{ language-name }**. Les admins et les profs peuvent la changer.
language-unknown = Je ne parle pas encore cette langue. Voici celles que je connais.
language-translated = Cette traduction a été faite par un modèle d’IA, et aucun francophone ne l’a encore relue.

# Number words are digits by the time that these are looked for, hence "sous 0".
typed-words =
    plus: ajouté à, additionné à, j'ajoute
    minus: moins, négatif
    take away: j'enlève, je retire, j'ôte
    times: fois, foi, multiplié par, multiplier par, que multiplie, paquets de, groupes de
    divided by: divisé par, diviser par, divisé en, divisé, que divise, partagé en, partagé entre, sur
    equals: égale, égal, égalent, égale à, égal à, est égal à, est égale à, sont égaux à, c'est égal à
    is: est, c'est, cest, font, fait, ça fait, sa fait, cela fait, ça donne, donne, donnent, vaut, valent, il reste
    and: et
    then: puis, ensuite, et puis, et ensuite
    or: ou, ou bien
    open bracket: ouvre la parenthèse, ouvrez la parenthèse, ouvrir la parenthèse, parenthèse ouvrante, parenthèse ouverte
    close bracket: ferme la parenthèse, fermez la parenthèse, fermer la parenthèse, parenthèse fermante, parenthèse fermée
    squared: au carré
    cubed: au cube
    to the power of: puissance, à la puissance, exposant
    below zero: sous 0, en dessous de 0, en-dessous de 0, au-dessous de 0
    double: le double de, double de
    half of: la moitié de, moitié de
    from: ôté de
    more than: de plus que
    less than: de moins que
    star: étoile, l'étoile, joker, le joker
    with: avec
    spot: case, en case, à la case, sur la case, dans la case, en
    bugz: bugs
    i think: je pense, je pense que, je crois, je crois que, je dirais, je dis, je trouve, j'ai trouvé, réponse, la réponse, ma réponse, le résultat, euh, heu, ben, bah, alors, donc, facile, mdr, stp, svp, merci
    maybe: peut-être, peut être, est-ce, est-ce que, pardon, oups
    yes: oui, ouais, ouaip, c'est ça, exact, exactement, bien sûr, voilà, tout à fait
    no: non, nan
    not: pas, faux
    love: chéri, chérie, mon chéri, ma chérie, mon cœur, mon coeur, ma puce
    xx: bisou, bisous, gros bisous, bise, bises, biz
    till: dans, vers, jusqu'à
    minutes: mn, seconde, secondes, heure, heures, jours, semaines, ans
    euros: balles, centimes, francs
    hello: quoi de 9, 1000 mercis
    roll: lance, lancer, je lance, lance les dés, lancer les dés, je lance les dés
    flip: retourne, retourner, je retourne, j'en retourne
    all: tout, tous
    done: fini, j'ai fini, terminé, j'ai terminé
    pass: passe, je passe, passer, je ne sais pas, je sais pas
    undo: annule, annuler, j'annule
    red: rouge
    blue: bleu, bleue
    green: vert, verte
    yellow: jaune
    purple: violet, violette, mauve
    orange:
# text2num knows septante, huitante, octante and nonante, but not "huitante-un".
typed-spellings =
    zéro:
    quatre: catre, quattre
    onze: onse
    douze: douse
    treize: treise, traize
    quatorze: quatorse, catorze
    quinze: quinse
    seize: seise, saize
    dix sept: dixsept
    dix huit: dixhuit
    dix neuf: dixneuf
    vingt: vint, vingth
    trente: trante
    quarante: quarente, carante
    cinquante: cinquente, sinquante
    soixante: soixente, soissante
    septante: septente, settante
    quatre vingt: quatrevingt, huitante, huitente, octante
    nonante: nonente, nonnante
    million: milion

## Pictures

picture-turn = À toi, { $name }
picture-question = { $name }, calcule
picture-count = { $name }, combien ?
picture-over = Partie terminée
picture-wins =
    { $count ->
        [1] { $name } gagne !
        [2] { $name } et { $other } gagnent !
       *[other] { $count } vainqueurs !
    }
picture-die-master = Maître
picture-die-fixed = Fixe
picture-card-way =
    { $way ->
        [forward] Avance
        [back] Recule
        [up] Monte
       *[down] Descends
    }
picture-card-amount =
    { $way ->
        [forward] de { $master }
        [back] de { $master }
       *[other] d’un étage
    }
picture-race = Qui fera le premier lien ?
picture-flipped = L’ordinateur a retourné
picture-link =
    { $needed ->
        [0] C’est assez
       *[other] Encore { $needed } à relier
    }

alt-player = { $name } ({ $hue })
alt-winner = { $name } gagne.
alt-turn = C’est à { $name } de jouer.
alt-mountain = Une montagne dont le sommet est la case { $summit }.
alt-question = Dés : { $question }
alt-answered = Derniers dés : { $question }.
alt-count = Le dé Maître, avec des points à compter : { $dots }.
alt-at-foot = { $name } est au pied de la montagne.
alt-at-summit = { $name } est au sommet.
alt-on-square = { $name } est sur la case { $square }.
alt-path =
    { $start ->
        [0] { $name } va du pied de la montagne à la case { $end }.
       *[other] { $name } va de la case { $start } à la case { $end }.
    }
alt-card = Carte : { picture-card-way } { picture-card-amount }.
alt-card-opponent = Carte pour un adversaire : { picture-card-way } { picture-card-amount }.
alt-squares = Elle peut mener à : { $squares }.
alt-colony =
    { $count ->
        [0] La course pour fonder la Colonie.
       *[other] Une Colonie de { $count } Bugz.
    }
alt-flipped = { $name } a retourné { $faces }.
alt-played = { $name } a retourné { $flipped } et relié { $kept }.
alt-played-none = { $name } a retourné { $flipped }, et tous sont repartis.
alt-needed = Il faut encore en relier { $needed }.
alt-spots = Les cases libres portent les lettres { $letters }.
alt-newest = Dernier lien : { $calculation }.
alt-star = ★ valait { $number }.
alt-provisional =
    { $count ->
        [one] { $count } Bug n’est pas encore à l’abri.
       *[other] { $count } Bugz ne sont pas encore à l’abri.
    }
alt-open = Nombres accessibles : { $faces }.
alt-left = { $name } en a encore { $left }.
alt-sheet = { $title }.
alt-example = { $caption }.
alt-counter-example = Interdit : { $caption }.

## Placing

refused-too-hard = C’est juste, mais si long que j’ai renoncé à lui chercher une place. Essaie un lien de { $most } nombres au maximum : pour ceux-là, je regarde partout.

refused-no-link-missing =
    { $count ->
        [one] Tu n’as pas retourné de { $numbers }, et il n’y en a pas dans la Colonie.
       *[other] Ces nombres ne sont ni dans tes Bugz retournés ni dans la Colonie : { $numbers }.
    } Utilise seulement les nombres que tu vois.
refused-no-link-missing-again = Tu as écrit { $written } fois le nombre { $number }, mais { $there ->
        [one] il n’y en a qu’un
       *[other] il n’y en a que { $there }
    } en tout, dans tes Bugz retournés et la Colonie. Chaque Bug ne sert qu’une fois par lien.
refused-no-link-few-stars = Il te manque des Bugz pour ces nombres : { $numbers }. { $stars ->
        [one] L’étoile ★ ne peut en remplacer qu’un.
       *[other] Les ★ ne peuvent en remplacer que { $stars }.
    } Prends plutôt un nombre que tu vois.
refused-no-link-star-named = Il te manque { $count ->
        [one] un Bug pour { $numbers }
       *[other] des Bugz pour ces nombres : { $numbers }
    }. L’étoile ★ ne peut pas t’aider : elle vaut { $named } jusqu’à la fin de ton tour. Prends plutôt un nombre que tu vois.
refused-no-link-none-flipped = Un lien doit utiliser au moins un de tes Bugz retournés. Essaie avec l’un de ceux-ci : `{ $flipped }`

refused-no-link-no-colony = C’est juste, mais ça ne rejoint pas encore la Colonie. Utilise au moins un de ses nombres.
refused-no-link-walled = Le { $number } de la Colonie est encerclé, sans case libre à côté. Essaie un nombre au bord de la Colonie.
refused-no-link-crowded =
    { $count ->
        [one] C’est juste, mais chaque case libre à côté du { $number } de la Colonie touche aussi { $others }, et il faut utiliser chaque nombre touché. Utilise les deux, ou essaie un nombre accessible seul.
       *[other] C’est juste, mais chaque case libre à côté du { $number } de la Colonie touche aussi l’un de ces nombres : { $others }. Il faut utiliser chaque nombre touché, alors essaie un nombre accessible seul.
    }
refused-no-link-cramped = C’est juste, mais tes Bugz ne tiennent pas à côté du { $number } de la Colonie sans toucher d’autres nombres. Essaie un autre nombre de la Colonie, ou deux nombres accessibles ensemble.
refused-no-link-apart = C’est juste, mais il faut ces nombres de la Colonie : { $numbers }. Tes Bugz ne peuvent pas tous les toucher sans en toucher d’autres. Essaie avec un seul nombre de la Colonie, ou avec des nombres accessibles ensemble.
refused-no-link-apart-star = C’est juste, mais ton ★ ne peut remplacer qu’un de ces nombres : { $numbers }. Les autres doivent venir de la Colonie, et tes Bugz ne peuvent pas toucher seulement ceux-là. Essaie avec moins de nombres de la Colonie.
refused-no-link-star-far = Il te manque { $count ->
        [one] un Bug pour { $numbers }
       *[other] des Bugz pour ces nombres : { $numbers }
    }. Une ★ de la Colonie vaut le nombre que tu veux, mais ce lien ne tient à côté d’aucune. Prends plutôt un nombre que tu vois.

refused-no-link-run-loose = Ça ne rejoint pas encore la Colonie. Commence par un Bug qui vaut { $step } de plus ou { $step } de moins qu’un de ses nombres.
refused-no-link-run-cramped = Il n’y a pas de place pour cette suite à côté du { $number } de la Colonie. Essaie une suite plus courte, ou un Bug à la fois.
refused-no-link-run-apart = Pour cette suite, il faut ces nombres de la Colonie : { $numbers }. Ils ne sont pas aux bons endroits, alors essaie une suite plus courte, ou un Bug à la fois.

refused-no-link-spot-unknown = Il n’y a pas de case { $spot } : elles vont de A à { $last }, et changent après chaque lien. /board `spots` les montre. Sinon, n’indique pas de case, et je trouverai une place.
refused-no-link-spot-touches = La case { $spot } touche { $others }, que ton calcul n’utilise pas. Choisis-en une autre, ou n’en indique pas, et je trouverai une place.
refused-no-link-spot-unfit = Ce lien ne tient pas sur la case { $spot }. Choisis-en une autre, ou n’en indique pas, et je trouverai une place.
refused-no-link-marked-absent = Les crochets désignent un Bug de la Colonie, mais elle n’a pas de { $number }. Renvoie ton lien sans crochets.
refused-no-link-marked-unfit = Ça ne tient pas si la Colonie doit fournir { $numbers }. Renvoie ton lien sans crochets, et je trouverai une place.
refused-no-link-no-star = Il n’y a pas d’étoile ★ à nommer pour l’instant. Envoie seulement le calcul.
refused-no-link-star-unused = Tu as dit que l’étoile ★ vaut { $numbers }, mais ce n’est pas dans ton calcul. Écris simplement le nombre à sa place, et je m’occupe du reste.
refused-no-link-star-unfit = Ça ne tient pas avec une ★ qui vaut { $numbers }. Envoie seulement le calcul, et je trouverai une place.

refused-no-link-race-short = Le premier lien demande au moins deux de tes Bugz. Envoie deux nombres qui se suivent.
refused-no-link-race-missing = Il te manque { $count ->
        [one] un Bug pour { $numbers }
       *[other] des Bugz pour ces nombres : { $numbers }
    }. Utilise seulement tes cinq Bugz, une fois chacun au maximum.
refused-no-link-race-one-star = Il te manque des Bugz pour ces nombres : { $numbers }. Ton ★ ne peut en remplacer qu’un. Utilise seulement tes cinq Bugz, une fois chacun au maximum.
refused-no-link-race-no-star = Tu n’as pas d’étoile ★ à nommer. Envoie seulement le calcul.
refused-no-link-race-marked = Il n’y a pas encore de Colonie, alors renvoie ton lien sans crochets.
refused-no-link-race-spot = Il n’y a pas encore de cases : le premier lien va au milieu. Envoie seulement le calcul.

refused-unreadable-laid = Je ne vois pas où vont ces Bugz. Pose-les à nouveau, ou écris ton lien.
refused-laid-already = Ces Bugz sont déjà reliés.
refused-laid-unflipped = Tu n’as plus de `{ $faces }` à poser. Utilise les Bugz de ta main.
refused-laid-taken = Il y a déjà un Bug sur cette case. Déplace le tien sur une case libre.
refused-laid-off-row = Le premier lien se pose en ligne, au milieu. Déplaces-y tes Bugz.
refused-laid-no-star = La Colonie n’a pas d’étoile ★ à cet endroit. Pose tes Bugz à nouveau.
refused-laid-star-named = Cette étoile ★ vaut { $named } jusqu’à la fin de ton tour. Utilise ce nombre, ou pose tes Bugz ailleurs.
refused-laid-unsaid = Maintenant, fais ton calcul : mets les nombres dans l’ordre, avec des signes et un `=`.
refused-laid-apart = C’est juste, mais tes Bugz doivent se toucher. Rapproche-les.
refused-laid-loose = C’est juste, mais ça ne touche pas encore la Colonie. Déplace tes Bugz à côté d’un de ses nombres, et utilise-le aussi.
refused-laid-unused =
    { $count ->
        [one] Tu as posé le { $numbers }, mais ton lien ne l’utilise pas. Utilise-le, ou reprends-le.
       *[other] Tu as posé ceux-ci, mais ton lien ne les utilise pas : { $numbers }. Utilise-les, ou reprends-les.
    }
refused-laid-touches =
    { $count ->
        [one] C’est juste, mais tu touches aussi `{ $faces }` dans la Colonie. Utilise-le aussi, ou éloigne tes Bugz.
       *[other] C’est juste, mais tu touches aussi ceux-ci dans la Colonie : `{ $faces }`. Utilise-les aussi, ou éloigne tes Bugz.
    }
refused-laid-absent =
    { $count ->
        [one] C’est juste, mais il manque un Bug pour le { $numbers }. Poses-en un, ou déplace les tiens pour en toucher un dans la Colonie.
       *[other] C’est juste, mais il manque des Bugz pour ceux-ci : { $numbers }. Pose-les, ou déplace les tiens pour les toucher dans la Colonie.
    }
refused-laid-race-short = Le premier lien demande au moins deux de tes Bugz. Pose le suivant à côté.
refused-laid-run-step = En comptant de { $step } en { $step }, on ne va pas de `{ $low }` à `{ $high }`. Reprends l’un des deux.
refused-laid-run-apart = `{ $low }` et `{ $high }` doivent se toucher. Mets-les côte à côte.
refused-laid-run-gap = Il manque quelque chose entre `{ $low }` et `{ $high }`. Compte de { $step } en { $step }, et pose chaque Bug à côté du précédent.
refused-laid-run-loose =
    { $count ->
        [one] Ce Bug doit toucher un nombre de la Colonie qui vaut { $step } de plus ou { $step } de moins. Déplace-le, ou essaies-en un autre.
       *[other] Un bout de ta suite doit toucher le nombre de la Colonie qui vient ensuite. Déplace tes Bugz à côté.
    }
refused-laid-no-room = C’est un bon lien, mais tes Bugz précédents gênent. Fais /undo et pose-les ailleurs, ou écris-le et je ferai de la place.
puzzle-hint-no-room = Tes Bugz précédents gênent. Fais /undo et pose-les ailleurs, ou écris le lien et je ferai de la place.

## PLYT

game-plyt = PLYT
    .command = /plyt
    .about = Lance les dés, réponds, et file vers le sommet.
    .button = 🏔 PLYT
    .lobby =
        🏔 **PLYT**
        Lance les dés, réponds, et file vers le sommet. Tout le monde choisit son niveau.

button-roll = 🎲 Lancer
button-extra =
    +{ $dice } { $dice ->
        [one] dé
       *[other] dés
    } : bonus { $bonus }
button-answer = ✏️ Répondre
button-confirm = Oui, { $number }
button-hop = 👣 Bond { $count }
button-option = { $name } { $start } → { $end }
box-answer = Ta réponse
    .example = Juste le nombre

plyt-standings = 🏔 { $squares } · sommet { $summit }
plyt-roll = 👉 { $player }, à toi de lancer : /roll
plyt-roll-time =
    { $seconds ->
        [0] Tu auras tout ton temps pour répondre.
       *[other] Tu auras { $seconds } secondes pour répondre.
    }
plyt-question =
    👉 { $player }, à toi de trouver !
    { $question }
plyt-count =
    👉 { $player }, combien de points ?
    { $question }
plyt-choose =
    🃏 Balise : { $card }.
    👉 { $player }, { $opponent ->
        [1] qui se déplace ?
       *[0] quelle case ?
    }
    { $options }

plyt-opening =
    🎲 Le plus grand dé l’emporte : { $rolls }. { $tied ->
        [1] C’est à { $first } de commencer.
       *[other] Égalité, on relance.
    }
plyt-right = ✅ { $player } : { $sum }. Avance de { $master }, case { $end }.
plyt-right-bonus = ✅ { $player } : { $sum }. Avance de { $master }, plus { $bonus } de bonus, jusqu’à la case { $end } !
plyt-hops = Compte les bonds : { $hops } !
plyt-hop = { $player }, appuie à chaque bond et compte jusqu’à **{ $count }** !
plyt-hopped = 🎉 { $hops } ! Te voilà case { $end }.
plyt-wrong = Bien essayé, { $player }. Tu as dit { $given }, mais { $sum }
plyt-late = ⌛ Pas cette fois, { $player }. C’était { $sum }
plyt-wrong-short = Bien essayé, { $player }. Tu as dit { $given }.
plyt-late-short = ⌛ Pas cette fois, { $player }.
plyt-wrong-computer = { $player } a dit { $given }, mais { $sum }
plyt-late-computer = ⌛ { $player } n’a pas répondu à temps : { $sum }

plyt-card =
    { $opponent ->
        [1] un adversaire
       *[0] on
    } { $way ->
       *[forward] avance de { $master }
        [back] recule de { $master }
        [up] monte d’un étage
        [down] descend d’un étage
    }
plyt-used = 🃏 Carte Balise : { $card }. { $moved } passe de { $start } à { $end }.
plyt-put-aside =
    🃏 { $count ->
        [one] Une carte est injouable ({ $cards }).
       *[other] { $count } cartes sont injouables.
    }
plyt-chosen-for-you = ⌛ Sans réponse, j’ai fait le meilleur choix.

refused-roll-first = Il n’y a pas encore de question. Lance d’abord les dés avec /roll.
refused-answer-first = Tu as déjà lancé les dés. Écris ta réponse, ou demande un indice avec /hint
refused-choose-first = Choisis d’abord ce que fait la carte. Appuie sur un bouton, ou envoie /board pour les revoir.
refused-not-a-number = Il me faut un seul nombre entier, comme `12`. Tu n’as pas perdu ton tour.
refused-unreadable-answer-gap = Envoie seulement le nombre qui va à la place du `?`
refused-inconceivable = Ces dés ne peuvent pas faire { $given }. Ton doigt a glissé ? Tu n’as pas perdu ton tour, réessaie.
refused-unconfirmed = Ta réponse, c’est **{ $number }** ?
refused-unconfirmed-withdrawn = D’accord, je ne le compte pas. Quelle est ta réponse ?
refused-right-but-late = C’est juste, bravo ! C’est seulement arrivé trop tard pour compter.
refused-counted = C’était juste, et ça a déjà compté.
refused-which-option = Que choisis-tu ? Appuie sur un bouton, ou écris l’un de ces choix : { $options }
refused-dice-unreadable = Envoie /roll pour tes dés habituels, /roll `+1` pour un dé en plus, ou /roll `{ $usual }` pour en lancer { $usual } en tout.
refused-dice-too-few =
    À ton niveau, on lance au moins { $fewest } { $fewest ->
        [one] dé
       *[other] dés
    }. Envoie juste /roll, ou ajoutes-en un avec /roll `+1`
refused-dice-too-many =
    Il n’y a que six dés. { $extra ->
        [0] Tu les utilises déjà tous, alors envoie juste /roll
       *[other] Tu peux aller jusqu’à /roll `+{ $extra }`
    }
refused-dice-house-rule =
    Cette table a une règle maison sur les dés en plus. { $extra ->
        [0] Il n’y en a pas, alors envoie juste /roll
       *[other] Tu peux aller jusqu’à /roll `+{ $extra }`
    }

## Practice

practice-which =
    {""}**Quel jeu veux-tu essayer ?**
    Il n’y a ni chrono ni score. Prends tout ton temps.
practice-type = ✏️ Écrire moi-même
practice-level-kept = 🎚 Ta prochaine partie sera à ce niveau : **{ $level }**. /level permet d’en changer.
practice-hint =
    { $hinted ->
        [0] 💡 Indice
       *[other] 💡 Plus d’aide
    }

practice-plyt-levels =
    {""}**Entraînement PLYT.** Quel type de question veux-tu ?
    Ce sera ton **Défi**. Facile ou difficile, tout le monde grimpe aussi vite.
practice-level-count = Compter
practice-level-add-2 = Additionner 2 dés
practice-level-add-3 = Additionner 3 dés
practice-level-times-2 = Table de 2
practice-level-times-5 = Table de 5
practice-level-times-7 = Table de 7
practice-level-multiply-2 = Multiplier 2 dés
practice-level-multiply-3 = Multiplier 3 dés
practice-level-bonds-10 = Compléments à 10
practice-level-subtract-2 = Soustraire
practice-level-divide-all = Diviser
practice-level-negative-1 = Nombres négatifs
practice-level-squares = Carrés
practice-level-fractions = Fractions
practice-level-percent = Pourcentages
practice-level-solve = Équations

practice-roll = 🎲 Lancer
practice-roll-extra = 🎲 Un dé en plus
practice-turn-card = Tirer la carte
practice-square = Case { $square }
practice-keep-climbing = Grimper encore
practice-answer-box =
    .title = Entraînement PLYT
    .label = Ta réponse
    .example = Juste le nombre
practice-square-box =
    .title = Entraînement PLYT
    .label = Quelle case ?
    .example = Son numéro

practice-plyt-start =
    Tu es **Rouge**, au pied de la montagne. Pour gagner une partie, il faut atteindre le sommet avant les autres.
    Chaque tour commence par un lancer de dés. Vas-y !
practice-plyt-first = Voici ton lancer. Appuie sur la réponse, ou écris-la.
practice-plyt-ask =
    { $bonus ->
        [0] Prends ton temps.
       *[other] Le dé en plus rapporte { $bonus } cases de bonus. Prends ton temps.
    }
practice-plyt-dots = Combien de points ? `{ $dots }`
practice-plyt-no-number = Ici, il me faut un nombre. Choisis-en un, ou écris-le.
practice-plyt-wrong = Pas tout à fait. Dans une partie, tu resterais simplement sur ta case. Ici, tu peux réessayer !
practice-plyt-right =
    ✅ Oui, `{ $solved }` !
    Le dé noir, le **Maître**, montre { $master } : tu avances de { $master }{ $bonus ->
        [0] {""}
       *[other] , plus { $bonus } de bonus
    }. Te voilà sur la case **{ $end }**.
practice-plyt-gamble =
    { $room ->
        [0] Les autres peuvent ajouter des dés pour un bonus, mais toi, tu lances déjà les six ! Relance.
       *[other] Maintenant, le pari. Un **dé en plus** rend la question plus difficile, mais rapporte { $bonus } cases de bonus. Essaie !
    }
practice-plyt-check-point = C’est une **Balise**. Quand tu t’arrêtes dessus, tu tires une carte.
practice-plyt-card =
    {""}**Monte d’un étage !** Tu grimpes tout droit sur une case qui touche la tienne.
    Il y en a deux, { $first } et { $second }. Laquelle choisis-tu ?
practice-plyt-carded =
    ✅ Et hop, te voilà sur la case **{ $end }**.
    D’autres cartes font descendre, avancer ou reculer. Une carte avec un **?** déplace un adversaire.
    Tu connais tout le jeu !
practice-plyt-onward = En route vers le sommet ! Tes dés habituels, ou un de plus pour un bonus ?
practice-plyt-summit = **Tu es au sommet !** Relance les dés pour une nouvelle ascension.
practice-plyt-real = Envie d’une vraie partie ? Envoie /plyt.

practice-colonyz-levels =
    {""}**Entraînement Colonyz.** Quel type de lien veux-tu faire ?
    {""}**Une suite**, qui monte ou qui descend : `2 3 4`
    {""}**Une opération**, avec un seul signe : `3 + 2 = 5`
    {""}**Plusieurs opérations**, avec deux signes ou plus : `2 × 6 = 4 × 3`
practice-level-seq1 = De 1 en 1
practice-level-seq2 = De 2 en 2
practice-level-seq3 = De 3 en 3
practice-level-one = Une opération
practice-level-full = Plusieurs opérations

practice-flip-button = En retourner { $count }
practice-flip-again = En retourner d’autres
practice-stop = M’arrêter là
practice-again = Recommencer ce tour
practice-puzzle-button = Une autre énigme
practice-sequence-box =
    .title = Entraînement Colonyz
    .label = Ta suite
    .example = Des nombres séparés par des espaces
practice-one-box =
    .title = Entraînement Colonyz
    .label = Ton lien
    .example = Comme 3+2=5
practice-full-box =
    .title = Entraînement Colonyz
    .label = Ton lien
    .example = Comme 2x6=4x3

practice-flipped = Retournés : `{ $faces }`
practice-linked =
    ✅ `{ $link }` relie { $count ->
        [one] un Bug
       *[other] { $count } Bugz
    }.
practice-star-stood = L’étoile ★ valait { $number }.
practice-all-at-once = Ce lien est trop long pour que je le retienne ici. Recommence, et envoie tous tes liens d’un coup, séparés par `;`.
practice-colonyz-real = Envie d’une vraie partie ? Envoie /colonyz.
practice-race =
    .ask =
        🏁 Une partie commence par une **course** : fais avant les autres un lien avec des Bugz pris parmi tes cinq.
        Appuie sur le calcul qui est juste, ou écris le tien. Dans une partie, tu l’écris toi-même.
    .right = 🐞 **Bugz !** Tu fondes la **Colonie**. Ensuite, on joue à tour de rôle.
practice-race-sequence =
    .ask =
        🏁 Une partie commence par une **course** : fais avant les autres un lien avec des Bugz pris parmi tes cinq.
        Appuie sur deux Bugz qui vont de { $step } en { $step }, puis crie **Bugz !**

practice-link =
    .right = Tu donnes le calcul, et je trouve la place. Relie tous tes Bugz pour gagner.
practice-link-sequence =
    .ask =
        Les Bugz déjà posés forment la **Colonie**. Relies-y les tiens en comptant de { $step } en { $step } à partir d’un de ses nombres.
        Appuie sur un Bug qui vaut { $step } de plus ou { $step } de moins qu’un nombre de la Colonie.
    .right = Tu appuies sur un Bug, et je trouve la place. Relie tous tes Bugz pour gagner.
practice-link-one =
    .ask =
        Les Bugz déjà posés forment la **Colonie**. Relies-y les tiens avec un calcul qui utilise un de ses nombres.
        Appuie sur celui qui est juste, ou écris le tien.
practice-link-full =
    .ask =
        Les Bugz déjà posés forment la **Colonie**. Relies-y les tiens avec un calcul qui a au moins deux signes, et un de ses nombres.
        Appuie sur celui qui est juste, ou écris le tien.

practice-touch =
    .ask =
        Voici une énigme. `{ $bait }` est juste, et la Colonie a un 5.
        Mais y a-t-il de la place ? Essaie pour voir.
    .met = C’est la **règle du contact** : utilise chaque nombre de la Colonie que tes Bugz touchent. Peux-tu réparer ton lien ?
    .right =
        Ton lien utilise chaque nombre de la Colonie qu’il touche. C’est la **règle du contact**.
        Un nombre **accessible seul** s’utilise sans les autres. Deux nombres **accessibles ensemble** s’utilisent tous les deux.
practice-touch-sequence =
    .ask = Une suite peut aussi **descendre**. Compte à rebours de { $step } en { $step } à partir du 8 de la Colonie.
    .right = Quand on joue avec des opérations, il faut utiliser chaque nombre que ses Bugz touchent. C’est la **règle du contact**, et elle ne concerne pas tes suites.

practice-spares =
    Maintenant, le pari. C’est **toi** qui choisis combien de Bugz retourner.
    Tu as une **Marge** de 1 : tu dois tous les relier sauf un. Sinon, ils repartent tous dans ta pioche !
    Prudence ou audace ?
practice-flip =
    .ask = Tu en as retourné { $flipped } et ta Marge est de 1, alors **relies-en { $needed }**.{ $needed ->
        [one] {""}
       *[other] {" "}Tu peux faire plusieurs liens.
    }
    .more = Ce n’est pas fini : **relies-en encore { $needed }**. Tu peux te servir des Bugz que tu viens de poser.
    .right =
        C’est assez : { $kept ->
            [one] ce Bug reste
           *[other] ces { $kept } Bugz restent
        } dans la Colonie. { $spare ->
            [0] Tu n’as même pas eu besoin de ta Marge !
           *[other] Celui que tu n’as pas relié repart dans ta pioche.
        }
    .lost =
        Il en manquait { $needed }, alors **les { $flipped } repartent dans ta pioche**{ $kept ->
            [0] {""}
           *[other] , même ce que tu avais posé
        }.
        C’est ça, le pari, et ça arrive à tout le monde. Tu en retournerais d’autres au tour suivant.

practice-star =
    .ask = Tu as retourné l’étoile **★** ! Elle vaut le nombre que tu veux. Pour la relier, écris simplement le nombre qu’il te faut.
    .right = Après ton tour, tout le monde peut se relier à l’étoile ★ et lui donner une autre valeur. Tu connais tout le jeu !
practice-star-sequence =
    .ask = Tu as retourné l’étoile **★** ! Elle vaut n’importe quel nombre. Appuie dessus, et elle devient celui qu’il te faut.
practice-puzzle-sequence =
    .ask = Une Colonie plus grande ! Appuie sur un Bug qui la rejoint.

practice-puzzle =
    .ask = Une Colonie plus grande ! Fais le lien que tu veux : choisis-en un, ou trouve le tien.
    .right =
        { $spare ->
            [0] Tu les as tous reliés !
           *[other] Bien trouvé.
        }

## Privacy

privacy =
    {""}**Ce que Sumhill garde**
    • Ton nom et l’identifiant de ton compte, dès que tu rejoins une partie, choisis un niveau ou fais partie d’une classe.
    • Tes niveaux et tes réglages, et ceux de tes invités.
    • Le nom que tu donnes à un invité, et les niveaux qu’il a essayés. Ses progrès aussi, mais seulement si tu le choisis, et jamais sur Discord. Tout cela est sous ton compte, et s’efface avec lui.
    • Les coups de chaque partie, et le détail de tes tours : la question, ta réponse, le temps et les indices.
    • Tes sprints, tes devoirs et tes défis du jour, et l’identifiant de l’endroit privé où tu les fais.
    • L’identifiant de cette discussion, ses réglages, ses séances, ses codes et ses liens.
    {""}**Ce qu’il ne garde pas**
    Tout ce que tu écris d’autre, tes entraînements, et les progrès des invités sans nom.
    {""}**Qui le voit**
    Les admins et les profs de cette discussion voient tes progrès ici. Il n’y a que toi qui peux demander ceux de tes invités. Tout le monde ici peut voir les points avec /leaderboard. Les autres discussions ne voient que les noms et les coups, dans une partie jouée avec elles. La personne qui gère ce bot peut lire sa base de données.
    {""}**Combien de temps**
    { $days ->
        [one] Les parties et les résultats sont effacés au bout d’un jour. Ton nom et tes niveaux aussi, si tu ne joues pas pendant ce temps.
       *[other] Les parties et les résultats sont effacés au bout de { $days } jours. Ton nom et tes niveaux aussi, si tu ne joues pas pendant ce temps.
    }
    /forget t’en donne une copie, ou efface tout dès maintenant.

button-forget-export = Obtenir une copie
button-forget-me = Effacer mes données…
button-forget-chat = Effacer celles de la discussion…
button-forget-keep = Tout garder

forget =
    {""}**Tes données**
    /forget export t’en envoie une copie, en privé.
    /forget me les efface de toutes les discussions. Je te demanderai de confirmer.
    .admin = /forget chat efface les données de tout le monde dans cette discussion. Je te demanderai de confirmer.
forget-nothing = Je n’ai ni nom, ni niveaux, ni résultats pour ton compte.
forget-exported =
    { $chats ->
        [one] Voici ton nom, tes niveaux et tes résultats, tirés de la seule discussion qui en contient.
       *[other] Voici ton nom, tes niveaux et tes résultats, tirés des { $chats } discussions qui en contiennent.
    }
forget-kept = Rien n’a été effacé.

forget-me =
    {""}**Effacer tes données de toutes les discussions ?**
    Ton nom, tes niveaux, tes progrès et tes points disparaissent, avec ceux de tes invités, et tu quittes tes parties en cours. Les messages déjà envoyés restent. C’est définitif.
    Pour confirmer, appuie sur le bouton ou envoie { $confirm }
    .sure = Oui, effacer mes données
    .done = Tes données sont effacées. Si tu rejoues, tu repars de zéro.
forget-chat =
    {""}**Effacer toutes les données de cette discussion ?**
    Les noms, les niveaux et les progrès de tout le monde disparaissent, dans chaque classe, salon, sujet et salle, ainsi que les réglages, les codes et les liens. Les parties et les séances s’arrêtent. Les messages déjà envoyés restent. C’est définitif.
    Pour confirmer, appuie sur le bouton ou envoie { $confirm }
    .sure = Oui, tout effacer
    .done = Les données de cette discussion sont effacées.
refused-forget-not-admin = Seuls les admins peuvent effacer les données de toute la discussion. Pour effacer les tiennes, envoie /forget me.

## Progress

stats = **Progrès : { $name }**
stats-none = Tu n’as pas encore de tour enregistré dans cette discussion. Joue à /plyt ou à /colonyz, et tes progrès s’afficheront ici. Les entraînements ne sont pas enregistrés.
stats-unplayed = Pas encore de tour enregistré.
level-next = { $last } (ensuite : { $next })
stats-games =
    { $games ->
        [0] Pas encore de partie terminée
        [one] { $games } partie jouée
       *[other] { $games } parties jouées
    }{ $wins ->
        [0] {""}
        [one] , { $wins } gagnée
       *[other] , { $wins } gagnées
    }
stats-plyt = **{ $percent } % de bonnes réponses** à ce niveau ({ $right } sur { $turns })
    .pace =
        { $seconds ->
            [one] Environ { $seconds } seconde par bonne réponse
           *[other] Environ { $seconds } secondes par bonne réponse
        }
stats-colonyz = **{ $percent } % de tours réussis** à ce niveau ({ $right } sur { $turns })
    .pace =
        { $seconds ->
            [one] Environ { $seconds } seconde par Bug relié
           *[other] Environ { $seconds } secondes par Bug relié
        }
stats-hinted = { $count } avec un indice
stats-facts = **Tables de multiplication :** { $known } acquis, { $shaky } à revoir, { $unseen } à découvrir
stats-shaky = À revoir : { $facts }

trend-rising = plus juste
    .mark = ↗ plus juste
    .own = ↗ De plus en plus juste : de { $before } % à { $after } %
trend-quicker = plus rapide
    .mark = ↗ plus rapide
    .own = ↗ De plus en plus rapide : de { $before } s à { $after } s
trend-steady = stable
    .mark = → stable
    .own = → Tu gardes le rythme
trend-dipping = moins juste
    .mark = ↘ moins juste
    .own = ↘ Un peu plus dur ces temps-ci. Avec /practice, il n’y a ni chrono ni score.
trend-unknown = trop tôt pour le dire
    .own = Une tendance apparaît après quelques jours au même niveau.

facts-own = Tables de multiplication
    .note = Deux bonnes réponses de suite, et c’est acquis
    .alt = Les tables de multiplication de 1 à 12. Résultats acquis : { $known }. À revoir : { $shaky }. À découvrir : { $unseen }.
facts-class = La classe : % d’acquis par calcul
    .note = Chaque calcul ne compte que les élèves qui l’ont rencontré
    .alt = Les tables de multiplication de la classe, de 1 à 12. Résultats acquis par la plupart : { $known }. À revoir : { $shaky }. À découvrir : { $unseen }.
facts-alt-shaky = Calculs à revoir : { $facts }.
facts-known = { $count } acquis
facts-shaky = { $count } à revoir
facts-unseen = { $count } à découvrir

report =
    {""}**Bilan de la classe**
    Élèves : { $pupils } · Tours joués : { $turns }
report-more = Dans la discussion de la classe, /report csv envoie ce bilan pour tableur, et /report suivi d’un nom montre celui d’un élève. Il y a aussi /report lesson (séance), /report today (aujourd’hui) et /report week (semaine).
button-report-csv = Fichiers pour tableur
report-missed = **Erreurs les plus fréquentes depuis { $weeks } semaines**
    .line =
        { $pupils ->
            [one] { $sum } · manqué { $times } fois · réponses : { $answers }
           *[other] { $sum } · manqué { $times } fois par { $pupils } élèves · réponses : { $answers }
        }
report-given = { $given } ({ $times } fois)
    .none = sans réponse ({ $times } fois)
report-pupils =
    {""}**Élèves**
    Niveau · tours réussis · temps par réponse ou par Bug · tendance sur { $weeks } semaines
report-level = { $game } : { $level }
report-score = { $percent } % sur { $turns }
report-pace = { $seconds } s
report-unplayed = pas encore de tour
report-cut =
    { $count ->
        [one] … et { $count } autre élève. Dans la discussion de la classe, /report csv donne tout le monde.
       *[other] … et { $count } autres élèves. Dans la discussion de la classe, /report csv donne tout le monde.
    }
report-file = Une ligne par élève et par jeu. « Récent » désigne les { $weeks } dernières semaines, au dernier niveau joué.
    .missed = Toutes les questions manquées depuis { $weeks } semaines, avec les réponses données.
report-column =
    .name = Nom
    .game = Jeu
    .level = Niveau
    .day = Dernier jour joué
    .games = Parties
    .wins = Victoires
    .all-turns = Tours
    .played = Dernier niveau joué
    .turns = Tours récents
    .percent = Réussite récente (%)
    .hinted = Tours récents avec indice
    .pace = Secondes par réponse ou Bug
    .trend = Tendance
    .known = Résultats acquis
    .shaky = Résultats à revoir
    .unseen = Résultats à découvrir
    .shaky-facts = Calculs à revoir
    .question = Question
    .times = Nombre d’erreurs
    .pupils = Élèves
    .answers = Réponses
refused-report-empty = Il n’y a pas encore de bilan dans cette discussion. Envoie /report là où ta classe joue, après sa première partie.
refused-report-which = Je ne sais pas de quel élève il s’agit. Envoie juste /report pour voir tous les noms, ou /report csv pour un tableur.

leaderboard = **Classement de la discussion** · { $days } derniers jours
    .line =
        { $points ->
            [one] { $name } · { $points } point
           *[other] { $name } · { $points } points
        }
    .own =
        { $points ->
            [one] { $name }, tu as { $points } point.
           *[other] { $name }, tu as { $points } points.
        }
    .effort = 💪 Le plus de tours joués : { $names } ({ $count })
    .improved =
        { $count ->
            [one] 🌱 Les plus beaux progrès : { $names } ({ $count } jour de progrès)
           *[other] 🌱 Les plus beaux progrès : { $names } ({ $count } jours de progrès)
        }
    .how = Points : { $turn } par tour, { $right } de plus s’il est réussi sans indice, { $win } par victoire, et { $better } quand tu fais mieux que ton dernier jour de jeu. Seules les parties avec une autre personne comptent.
leaderboard-empty = Pas encore de points dans cette discussion. Chaque tour en rapporte, dans une partie avec une autre personne. Les parties avec seulement des ordinateurs ou tes invités ne comptent pas.
leaderboard-changed =
    .reset = Le classement repart de zéro. Tout le monde garde ses /stats.
    .on = Le classement est activé.
    .off = Le classement est désactivé. /leaderboard on le rétablit.
refused-leaderboard-off = Le classement est désactivé ici. /stats montre tes progrès, et les profs peuvent envoyer /leaderboard on.
refused-leaderboard-unknown = Envoie juste /leaderboard pour le voir. Les profs peuvent ajouter reset, off ou on.

praise-all-right = { $player } a fait un sans-faute : { $count } sur { $count }.
praise-run = { $player } a donné { $count } bonnes réponses de suite.
praise-bonus = { $player } a osé les dés en plus, et gagné { $count } cases de bonus.
praise-solved = { $player } a trouvé `{ $sum }`.
praise-counted =
    { $count ->
        [one] { $player } a compté les points.
       *[other] { $player } a compté { $count } points.
    }
praise-bounced = { $player } a su rebondir avec une bonne réponse.
praise-big-turn = { $player } a relié { $count } Bugz en un seul tour.
praise-every-turn = { $player } a agrandi la Colonie à chacun de ses { $count } tours.
praise-link = { $player } a repéré `{ $sum }`.
praise-opened = { $player } a fondé la Colonie.
praise-tried = { $player } a tenté sa chance et tenu jusqu’au bout.
praise-joined = { $player } a participé.

## Reading

refused-unreadable-too-long = C’est trop long pour moi. Réessaie en { $most } caractères au maximum.

refused-unreadable-answer-unsure = { refused-unconfirmed }
refused-unreadable-answer-working = On dirait une étape de calcul, alors je ne l’ai pas comptée. Si ta réponse est **{ $number }**, envoie seulement ce nombre.
refused-unreadable-answer-apart = C’est **{ $number }**, ou les nombres séparés `{ $apart }` ? Envoie un seul nombre, sans espace.
refused-unreadable-answer-several = Je vois plusieurs nombres. Envoie seulement ta réponse, en chiffres.
refused-unreadable-answer-sum = Et ça fait combien ? Envoie seulement le nombre.
refused-unreadable-answer-not-whole = La réponse est un nombre entier. Réessaie, avec seulement ses chiffres.
refused-unreadable-answer-too-big = Aucun lancer ne donne un nombre aussi grand ! Réessaie.

refused-unreadable-nothing = Je ne vois pas de calcul. Écris un calcul comme `3 + 2 = 5`, ou une suite comme `2 3 4`.
refused-unreadable-muddle = Là, je ne te suis pas. Écris un calcul comme `3 + 2 = 5`, ou une suite comme `2 3 4`.
refused-unreadable-too-many = Il y a { $count } nombres, et un lien peut en avoir { $most } au maximum. Essaie deux liens plus courts.
refused-unreadable-too-big = Les nombres s’arrêtent à { $most }, même pour une ★. Manque-t-il un espace ou un signe ?
refused-unreadable-power = Il n’y a pas de puissances dans ce jeu. Utilise `+ − × ÷` : 3 au carré s’écrit `3 × 3`.
refused-unreadable-not-whole = Les Bugz sont des nombres entiers. Pour une fraction, fais une division, comme `1 ÷ 2`.
refused-unreadable-point = Les Bugz sont des nombres entiers, donc `{ $written }` n’en est pas un. Pour deux Bugz, sépare-les par un signe (`{ $first } × { $second }`), ou par un espace dans une suite (`{ $first } { $second }`).
refused-unreadable-negative = Aucun Bug n’est négatif : il faut un nombre avant le `−`, comme dans `8 − 3`.
refused-unreadable-star = À la place de l’étoile ★, écris le nombre qu’elle remplace. Je saurai que c’est elle.
refused-unreadable-blank = Il y a un trou à compléter. Trouve le nombre qui manque, puis envoie tout le calcul.
refused-unreadable-word = Je ne comprends pas « { $word } » dans un calcul. Renvoie-le avec seulement des nombres et `+ − × ÷ =`.
refused-unreadable-symbol = Je ne sais pas ce que `{ $symbol }` veut dire ici. Renvoie ton calcul avec seulement des nombres et `+ − × ÷ =`.
refused-unreadable-times-or-divide = Tu veux multiplier (`{ $first } × { $second }`) ou diviser ? Renvoie ton calcul avec `×` ou `÷`.
refused-unreadable-two-readings =
    Ça peut se lire de deux façons. Envoie celle que tu veux dire :
    `{ $first }`
    `{ $second }`
refused-unreadable-run-or-sum = C’est une suite ou une soustraction ? Pour une suite, envoie `{ $run }`. Pour une soustraction, termine-la : `{ $sum } = …`
refused-unreadable-no-equals = Presque ! Dis aussi combien ça fait : `{ $sum } = …`
refused-unreadable-two-equals = Un lien n’a qu’un seul `=`. Pour faire deux liens, sépare-les par `;`.
refused-unreadable-two-spots = Un lien se pose à un seul endroit. Choisis **{ $first }** ou **{ $second }**, et renvoie-le.
refused-unreadable-brackets = Les parenthèses ne vont pas par deux. Chaque `(` a besoin de sa `)`, du même côté du `=`.
refused-unreadable-no-sign = Il n’y a pas de signe entre `{ $first }` et `{ $second }`. Ajoutes-en un, ou colle-les si c’est un seul nombre.
refused-unreadable-no-number = Il faut un nombre de chaque côté du `{ $sign }`. Complète ton calcul et renvoie-le.
refused-unreadable-no-signs =
    Tes liens sont des égalités : il faut des signes et un `=` dans `{ $run }`, comme dans { $level ->
        [full] `2 × 6 = 4 × 3`
       *[one] `3 + 2 = 5`
    }.

## Roster

spreadsheet-decimal-point = {","}

roster-people =
    📋 **Liste** : { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
    Appuie sur un nom pour régler ou verrouiller ses niveaux. Ou écris-le, par exemple /roster `Anne times 6 lock`
roster-page = Page { $page } sur { $pages }
roster-everyone = 👥 Tout le monde
roster-export = 📄 Tableur
roster-which = Ce nom correspond à plusieurs personnes. Laquelle ?
roster-of = 🎚 Niveaux pour **{ $name }**
roster-of-everyone = 👥 Niveaux pour **tout le monde** ({ $count }). Tu verras un aperçu avant tout changement.
roster-game = { $game } : { $levels }
roster-lock = 🔒 Verrouiller
    .all = 🔒 Tout verrouiller
roster-unlock = 🔓 Déverrouiller
    .all = 🔓 Tout déverrouiller
roster-saved = ✅ Enregistré.
roster-next-game = Une partie commencée garde ses niveaux, sauf les chronos. Le reste s’applique à partir de la prochaine partie.

refused-roster-empty = La liste est encore vide. On y apparaît après avoir rejoint une partie ou choisi un niveau (/level) dans cette discussion.
refused-roster-who = Je ne connais pas ce nom. On apparaît ici après avoir rejoint une partie ou choisi un niveau (/level) dans cette discussion.

roster-column-id = ID
roster-column-name = Nom
roster-column-plyt-standard = Défi
    .locked = Défi verrouillé
roster-column-plyt-bonus = Bonus
    .locked = Bonus verrouillé
roster-column-plyt-boost = Élan
    .locked = Élan verrouillé
roster-column-plyt-timer = Chrono PLYT
    .locked = Chrono PLYT verrouillé
roster-column-colonyz-calculation = Calcul
    .locked = Calcul verrouillé
roster-column-colonyz-spares = Marge
    .locked = Marge verrouillée
roster-column-colonyz-bugz = Bugz
    .locked = Bugz verrouillés
roster-column-colonyz-timer = Chrono Colonyz
    .locked = Chrono Colonyz verrouillé
roster-yes = oui
roster-no = non
roster-exported =
    📄 Voici la liste. Modifie-la, et envoie-la avec /roster dans la discussion concernée. Tu verras un aperçu avant tout changement.
    {""}**Défi** : `lesson`, `count`, `plus 2`, `bonds 10`, `add 3`, `subtract 2`, `times 6`, `multiply 2`, `divide 6`, `negative 1`, `fractions`, etc.
    {""}**Calcul** : `lesson`, `sequence 1`, `one` ou `full`
    {""}**Bonus** : 4 à 12. **Élan** : 0 à 12. **Marge** : 0 à 5. **Bugz** : 6 à 25. **Chronos** : 10 à 600, `off` ou `table`
    {""}**Verrouillé** : { roster-yes } ou { roster-no }. Une cellule vide ne change rien.

roster-preview =
    👀 **Rien n’a encore changé.** Voici ce qui changerait pour { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    } :
roster-changes = **{ $name }** : { $changes }
roster-change = { $setting } : { $old } → { $new }
    .keep = { $setting } : { $new }
    .unlock = 🔓 déverrouiller { $setting }
roster-apply = ✅ Appliquer
roster-cancel = Annuler
roster-applied =
    ✅ Enregistré pour { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }.
roster-cancelled = Annulé. Rien n’a changé.
roster-no-changes = Il n’y a rien à changer.
roster-bad-rows =
    ⚠️ { $count ->
        [one] Je laisse { $count } ligne de côté. Tu peux la corriger et renvoyer le fichier.
       *[other] Je laisse { $count } lignes de côté. Tu peux les corriger et renvoyer le fichier.
    }
roster-bad-row = Ligne { $row } : { $why }
roster-more-bad-rows =
    { $count ->
        [one] Et aussi la ligne { $rows }
       *[other] Et aussi les lignes { $rows }
    }
roster-ignored = Je n’ai pas besoin de ces colonnes, et je n’en garde rien : { $headings }
roster-renamed = Certains noms sont différents dans cette discussion, alors j’ai suivi l’ID : { $names }

refused-roster-gone = Cet aperçu a déjà servi, a été remplacé, ou date de plus de 30 minutes. Recommence avec /roster
refused-roster-not-yours = Seule la personne qui a demandé cet aperçu peut utiliser ses boutons.

refused-file-workbook = Je n’arrive pas à ouvrir ce classeur. S’il a un mot de passe, retire-le. Ou enregistre-le en .xlsx ou en CSV, et renvoie-le.
refused-file-unpacks = Ce classeur est trop gros une fois décompressé. La limite est de { $most } Mo et { $rows } lignes. Copie seulement la classe dans un nouveau fichier, et envoie-le.
refused-file-not-text = Ce n’est pas une liste que je sais lire. Envoie un fichier CSV, .xlsx, .xls ou .ods, ou colle les noms.
refused-file-too-big = Ce fichier dépasse { $most } ko, c’est trop pour une liste. Enregistre seulement la feuille de la liste en CSV, et envoie-la.
refused-file-too-long = Ce fichier a plus de { $most } lignes. Supprime celles qui ne servent pas, ou découpe-le en plusieurs fichiers, chacun avec les en-têtes.
refused-file-too-wide = Ce fichier a plus de { $most } colonnes. Supprime celles dont la liste n’a pas besoin, et renvoie-le.
refused-file-no-headings = Je n’y trouve aucun élève. Mets un nom par ligne, ou donne aux colonnes des en-têtes comme { roster-column-name } et { roster-column-plyt-standard }.
refused-file-column-twice = Il y a plusieurs colonnes « { $heading } ». Gardes-en une seule, et renvoie le fichier.
refused-file-quotes = La ligne { $row } a un guillemet mal placé, et je ne vois pas où finissent ses cellules. Retire-le, et renvoie le fichier.

refused-row-nobody = il n’y a ni ID ni nom.
refused-row-stranger = je ne reconnais pas « { $name } ». Si les lettres sont déformées, enregistre le fichier en CSV UTF-8.
refused-row-namesakes = plusieurs personnes s’appellent { $name }. Indique le bon ID : { $ids }
refused-row-mismatch = { $id } correspond à { $known }, mais la ligne dit { $name }. Une colonne a-t-elle été triée sans les autres ?
refused-row-twice = { $name } figure aussi sur une autre ligne, avec d’autres niveaux. Gardes-en une seule.
refused-row-too-long = il y a plus de cellules que d’en-têtes.
refused-row-lock = « { $typed } » ne dit pas s’il faut verrouiller. Pour { $name }, mets { roster-yes } ou { roster-no }.
refused-row-plyt-standard = « { $typed } » n’est pas un Défi. Pour { $name }, mets par exemple `lesson`, `times 6` ou `add 2`.
refused-row-plyt-bonus = « { $typed } » n’est pas un bonus. Pour { $name }, mets un nombre de 4 à 12.
refused-row-plyt-timer = « { $typed } » n’est pas un chrono. Pour { $name }, mets un nombre de 10 à 600, `off` ou `table`.
refused-row-plyt-boost = « { $typed } » n’est pas un élan. Pour { $name }, mets un nombre de 0 à 12.
refused-row-colonyz-calculation = « { $typed } » n’est pas un Calcul. Pour { $name }, mets par exemple `lesson`, `sequence 1`, `one` ou `full`.
refused-row-colonyz-spares = « { $typed } » n’est pas une Marge. Pour { $name }, mets un nombre de 0 à 5.
refused-row-colonyz-bugz = « { $typed } » n’est pas un nombre de Bugz de départ. Pour { $name }, mets un nombre de 6 à 25.
refused-row-colonyz-timer = { refused-row-plyt-timer }

## Rules

rules-which =
    {""}**Quel jeu veux-tu apprendre ?**
    {""}**PLYT** : lance les dés, réponds, et gravis une montagne.
    {""}**Colonyz** : relie des Bugz numérotés avec des calculs.
    Dans les deux, tu choisis ton niveau, alors tout le monde peut gagner.
rules-heading = **{ $title }** ({ $number } sur { $pages })
rules-back = ‹ Retour
rules-next = Suivant ›
rules-try = Essayer
rules-games = Les deux jeux

rules-plyt = PLYT
    .start = On y va ? Envoie /plyt pour ouvrir une partie.
rules-plyt-aim =
    Pour gagner, atteins le sommet avant les autres. À ton tour, lance les dés et réponds. Tu as un seul essai, et en général 30 secondes.
    C’est juste ? Avance d’autant de cases que l’indique le dé noir, le **Maître**.
    Une erreur, ou trop tard ? Tu restes simplement sur ta case.
    .title = Gravis la montagne
rules-plyt-standards =
    Ton **Défi**, c’est ton type de question : compter des points, une table de multiplication, ou additionner ou multiplier 2 à 6 dés.
    Tout le monde choisit le sien avec /level.
    Facile ou difficile, c’est le Maître qui te fait avancer. Comme ça, c’est équitable.
    .title = Choisis ton Défi
rules-plyt-more-standards =
    J’ajoute quelques Défis à moi : ajouter toujours le même nombre, les compléments, les soustractions, les divisions et les nombres négatifs.
    C’est toujours le Maître qui te fait avancer.
    Dans une division, le Maître est face cachée. Trouve ce qu’il montre !
    .title = D’autres Défis
rules-plyt-advanced-standards =
    Dès 13 ans, j’en ajoute quatre autres à moi : carrés et racines, fractions, pourcentages et équations.
    C’est toujours le Maître qui te fait avancer. Sauf dans un carré, il reste face cachée jusqu’à ta réponse.
    Chaque dé en plus ajoute une partie à calculer.
    .title = Défis dès 13 ans
rules-plyt-bonus =
    Avant de lancer, tu peux prendre des **dés en plus**, jusqu’à six dés en tout.
    Si c’est juste, chaque dé en plus rapporte **4 cases de bonus**.
    Mais la question est plus difficile, et si tu te trompes, tu n’avances pas.
    .title = Tente un bonus
rules-plyt-cards =
    Quand tu t’arrêtes sur une **Balise**, tu tires une carte.
    Elle te fait avancer ou reculer de la valeur du Maître que tu viens de lancer, ou bien monter ou descendre d’un étage.
    Si deux cases touchent la tienne, tu choisis.
    .title = Les cartes Balise
rules-plyt-more-cards =
    Une carte avec un **?** déplace un adversaire, et tu choisis qui.
    Si une carte amène quelqu’un sur une Balise, tires-en une autre.
    Aucune carte ne peut mener au sommet ni hors de la montagne. Dans ce cas, tire la suivante.
    .title = Encore des cartes

rules-eg-count = Compter : dis combien de points, et avance de { $climb }
rules-eg-times = Table de 6 : un dé vaut toujours 6. Avance de { $climb }
rules-eg-add = Additionner 3 dés : trouve la somme. Avance de { $climb }
rules-eg-multiply = Multiplier 2 dés : trouve le produit. Avance de { $climb }
rules-eg-bonds = Compléments à 10 : que manque-t-il ? Avance de { $climb }
rules-eg-subtract = Soustraire 2 dés : enlève le plus petit. Avance de { $climb }
rules-eg-divide = Diviser par 6 : la réponse est le Maître. Avance de { $climb }
rules-eg-negative = Passer sous zéro : compte à rebours. Avance de { $climb }
rules-eg-squares = Carrés : le Maître fois lui-même. Avance de { $climb }
rules-eg-fractions = Fractions : une part vaut le Maître. Avance de { $climb }
rules-eg-percent = Pourcentages : 5 % vaut le Maître. Avance de { $climb }
rules-eg-solve = Équations : x est le Maître. Avance de { $climb }
rules-eg-usual = Tes deux dés habituels. Le Maître montre { $master }, donc tu avances de { $climb } cases
rules-eg-bonus = Un dé en plus : { $master }, plus un bonus de 4, donc tu avances de { $climb } cases
rules-eg-forward = Avance de la valeur du Maître : de { $start } à { $end }
rules-eg-back = Recule de la valeur du Maître : de { $start } à { $end }
rules-eg-up = Monte d’un étage : de { $start } à { $end } ou { $other }
rules-eg-down = Descends d’un étage : de { $start } à { $end } ou { $other }
rules-eg-hinder = Une carte « ? » peut faire reculer qui est en tête
rules-eg-help = Parfois, elle t’oblige à aider quelqu’un
rules-eg-chain = { $end } est aussi une Balise : tire une autre carte
rules-eg-summit = Avancer de { $master } mène au sommet : on l’écarte

rules-colonyz = Colonyz
    .start = On y va ? Envoie /colonyz pour ouvrir une partie.
rules-colonyz-aim =
    Tu as une pioche de 25 **Bugz** numérotés, face cachée. Pour gagner, relie-les tous à la **Colonie** avant les autres.
    À ton tour, retournes-en quelques-uns. Fais un calcul avec tes Bugz et ceux de la Colonie, comme `2 + 5 = 7`.
    Écris-le, et je trouverai la place.
    .title = Relie tous tes Bugz
rules-colonyz-links =
    Tout le monde choisit son **Calcul** avec /level.
    {""}**Suite** : monte ou descends, toujours avec le même écart.
    {""}**Une opération** : une égalité avec un seul signe parmi `+ − × ÷`.
    {""}**Plusieurs opérations** : une égalité avec deux signes ou plus.
    .title = Trois types de liens
rules-colonyz-touch =
    Tes nouveaux Bugz se posent ensemble, contre la Colonie.
    {""}**Chaque nombre de la Colonie qu’ils touchent doit être dans ton calcul**, une fois.
    Un nombre **accessible seul** se touche sans les autres : sur l’image, un point n’a qu’un trait, vers lui. Deux nombres **accessibles ensemble** partagent un point, alors utilise les deux.
    Cette règle ne concerne pas les suites.
    .title = La règle du contact
rules-colonyz-spares =
    Tu choisis combien de Bugz retourner, puis tu les relies, en autant de liens que tu veux. Ta **Marge** dit combien tu peux en laisser. Tu as en général 90 secondes.
    Ici, Rouge en a retourné 4 avec une Marge de 1, et doit donc en relier 3.
    S’il en manque, **tous** les Bugz du tour repartent dans ta pioche. C’est ça, le pari !
    .title = La Marge et le pari
rules-colonyz-star =
    Ton étoile **★** peut valoir n’importe quel nombre entier, de 0 à 9999. Écris simplement le nombre que tu veux.
    Elle garde cette valeur jusqu’à la fin de ton tour.
    Ensuite, toute personne qui s’y relie peut lui en donner une autre.
    .title = L’étoile ★ est un joker
rules-colonyz-bans =
    {""}**Pas de multiplication par 1**, et **pas de miroir**, avec le même calcul des deux côtés.
    Si un lien n’est pas permis, je te dis pourquoi. Tu ne perds que du temps, alors essaies-en un autre.
    .title = Deux choses interdites
rules-colonyz-race =
    Pour commencer, tout le monde retourne 5 Bugz. Fais ton type de lien avec tes propres Bugz. Ici, Rouge pourrait envoyer `3 + 2 = 5`.
    Le lien le plus rapide fonde la Colonie. Ensuite, on joue à tour de rôle.
    .title = La course du début

rules-eg-count-up = Suite de 1 en 1 : on monte depuis le 2 de la Colonie
rules-eg-count-down = Suite de 3 en 3 : on descend depuis son 9
rules-eg-one = Une opération : 3 et 2 avec le 5 de la Colonie
rules-eg-full = Plusieurs opérations : deux signes, et le 6 de la Colonie
rules-eg-alone = Les nouveaux Bugz ne touchent que le 5
rules-eg-touching = Le 3 touche aussi un 9, qui n’est pas utilisé
rules-eg-both = Le 4 touche un 5 et un 9, et utilise les deux
rules-eg-exempt = Une suite peut toucher d’autres nombres
rules-eg-star = Tu poses ton ★ comme un 5
rules-eg-star-again = Plus tard, quelqu’un se relie à une ★ et en fait un 12
rules-eg-times-one = Ce lien multiplie par 1
rules-eg-not-times-one = Les mêmes Bugz, utilisés autrement
rules-eg-mirror = Les deux côtés sont en miroir
rules-eg-not-mirror = Deux façons différentes de faire 11

## Sharing

invited =
    🌍 Dans l’autre discussion, sur n’importe quelle appli ou dans un navigateur, envoie : /join `{ $code }`
    Le code est valable { $minutes } minutes, ou jusqu’au début de la partie.
    Là-bas, on verra vos coups et vos noms affichés, et vous verrez les leurs. Chaque discussion peut mettre la partie sur grand écran. Rien d’autre de ce qui s’écrit n’est transmis.
invite-consent =
    🌍 Ce code mène à une partie de **{ $game }** dans une autre discussion.
    Si tu la rejoins, on verra là-bas les coups et les noms affichés des personnes d’ici qui prennent une place, et tu verras les leurs. Chaque discussion peut mettre la partie sur grand écran. Rien d’autre de ce qui s’écrit n’est transmis.
button-agree = Rejoindre cette partie
lobby-shared = 🌍 Cette table est ouverte à d’autres discussions. Seuls les coups et les noms affichés sont transmis.
parted = Plus personne d’ici ne joue à la table partagée, alors cette discussion a quitté la partie. /plyt ou /colonyz en ouvre une ici.
claimed = **Bugz !** En { $seconds } s. Je vérifie qu’une autre discussion n’a pas été plus rapide…
unreached = 📵 Je n’arrive pas à joindre la discussion où joue { $player }, alors son tour passe.
unreached-sits-out = 📵 Je n’arrive pas à joindre la discussion où joue { $player }, qui fait donc une pause. /join là-bas pour revenir.

refused-invite-too-late = Les autres discussions ne peuvent rejoindre une partie qu’avant son début. Utilise /invite avant la prochaine.
refused-invite-table-here = Cette discussion a déjà sa propre table. Arrête-la avec /stop, puis renvoie le code.
refused-invite-unknown = Je ne connais pas ce code. Un code dure { $minutes } minutes : vérifie-le, ou demande à l’hôte de refaire /invite.
refused-invite-slow-down = Ça fait trop de codes erronés. Attends deux minutes, puis réessaie.
refused-pipped = Bien trouvé, mais quelqu’un a été un tout petit peu plus rapide !

screen-link =
    📺 Ouvre ceci sur le grand écran : { $link }
    Toute personne qui a ce lien peut regarder les parties de cette discussion, avec les noms, pendant { $days } jours. Il ne permet pas de jouer.
screen-off = 📺 Tous les liens d’écran de cette discussion sont désactivés.
    .some = 📺 Tes liens d’écran sont désactivés. Ceux des autres fonctionnent encore, et un admin de la discussion peut les couper.
screen-code = 📺 Sur une télé, ouvre { $address } et écris `{ $code }` dans les { $minutes } minutes.
screen-empty = Pas de partie pour l’instant. La prochaine s’affichera ici.
button-screen-off = Couper les liens d’écran
refused-screen-not-yours = Il faut jouer à cette table, ou être admin de la discussion, pour la mettre sur un écran.
refused-screen-not-maker = Ces liens d’écran sont à quelqu’un d’autre. Demande à cette personne, ou à un admin de la discussion, de les couper.
refused-screen-pupil = En classe, c’est ton ou ta prof qui met une partie sur un écran.
refused-screen-no-web = Mes pages web sont désactivées. La personne qui me gère peut les activer en définissant WEB_PORT.

## Table

colour =
    { $colour ->
       *[red] Rouge
        [blue] Bleu
        [green] Vert
        [yellow] Jaune
        [purple] Violet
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
computer = Ordinateur
guest = { $guest } (avec { $account })
the-host = l’hôte

time-left =
    ⏱ { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    }
untimed = Pas de chrono, prends ton temps.

lobby-seat = { $player } : { $level }
lobby-settings = ⚙️ { $settings }
lobby-waiting = Qui d’autre joue ? Appuie sur Rejoindre, ou ajoute l’ordinateur.
lobby-ready = Appuie sur Commencer quand tout le monde est là.
lobby-begun = Cette partie de **{ $game }** a commencé.
lobby-closed = Cette salle d’attente est fermée. { $command } en ouvre une nouvelle.

button-join = 🙋 Rejoindre
button-level = 🎚 Mon niveau
button-begin = ▶️ Commencer
button-guest = 🧸 + Invité
button-computer = 🤖 + Ordinateur
button-practice = 🎓 S’entraîner
button-settings = ⚙️ Réglages
button-leave = Quitter
button-resume = ▶️ Reprendre
button-rematch = 🔁 Revanche
button-hint = 💡 Indice
button-more-hint = 💡 Autre indice
button-back = ← Retour
button-remove = Libérer la place
button-rules = 📖 Règles
button-new-game = L’arrêter et ouvrir { $game }

began = **{ $game }**, c’est parti ! { $players }
level-set = 🎚 { $player } : { $level }, dès la prochaine question.
settings-set = ⚙️ Réglages modifiés : { $settings }
left = 👋 { $player } a quitté la table.
kicked = 👋 On a retiré { $player } de la table.
hosted = { $player } est maintenant l’hôte.
reminded =
    ⏰ { $timed ->
        [1] Tu es là ? Ton tour va bientôt passer.
       *[0] La table t’attend, c’est quand tu veux.
    }
skipped = 💤 { $player } n’est pas là, alors son tour passe.
skipped-by-host = ⏭ { $player } passe son tour.
sits-out = 💤 { $player } fait une pause. /join pour revenir.
unheard = 📵 Je n’entends plus { $player } pour l’instant, alors son tour passe. Ça ne compte pas comme une erreur.
returned = 🙌 { $player } est de retour.
gone-quiet = 💤 C’est bien calme, ici.
resumed = ▶️ C’est reparti !
interrupted = 🔌 Je n’ai rien entendu pendant un moment, alors le chrono repart du début.
computer-thinking = { $player } réfléchit…
paused-host = ⏸ Pause. Pour reprendre, { $host } ou un admin envoie /resume
paused-own-question =
    { paused-host }
    Pendant ta propre question, le chrono continue. S’il arrive au bout, le tour passe, sans compter comme une erreur.
paused-teacher = ⏸ Pause. Pour reprendre, ton prof envoie /resume
paused-anyone = ⏸ Pause. Tout le monde à la table peut reprendre avec /resume
won = 🏆 { $players } gagne ! Bravo à tout le monde.
won-shared = 🏆 { $players } se partagent la victoire ! Bravo à tout le monde.
won-last = 🏆 { $players } gagne, car les autres ont quitté la table.
closed =
    { $ending ->
       *[stopped] ⏹ La partie a été arrêtée.
        [idle] Personne n’a joué depuis 14 jours, alors cette partie est fermée.
        [deserted] Tout le monde est parti, alors cette partie est fermée.
    } /plyt ou /colonyz en ouvre une nouvelle.

refused-stage-lobby = La partie n’a pas encore commencé. Quand tout le monde est là, envoie /begin
refused-stage-playing = La partie a déjà commencé. /board montre où on en est.
refused-stage-over = { refused-no-table }
refused-no-table = Il n’y a pas de partie ici pour l’instant. Ouvres-en une avec /plyt ou /colonyz
refused-not-host = C’est réservé à { $host } et aux admins de sa discussion.
refused-already-seated = Tu as déjà une place. /level change ta difficulté, et /guest ajoute une place pour quelqu’un à côté de toi.
refused-not-seated-lobby = Prends d’abord une place, avec /join
refused-not-seated-playing = Tu ne joues pas dans cette partie, mais tu peux regarder ! Tu pourras rejoindre la prochaine.
refused-too-late-to-join = Cette partie a déjà commencé. Tu pourras rejoindre la prochaine. En attendant, essaie /practice.
refused-table-full = Les { $most } places sont prises. Tu peux jouer la prochaine partie, ou ouvrir une table dans un autre salon ou sujet.
refused-too-few-seats = Il faut être deux pour jouer. Propose à quelqu’un d’envoyer /join, ou ajoute un invité (/guest) ou un ordinateur (/computer).
refused-not-your-seat = Ce n’est pas ta place.
refused-no-such-seat = Plus personne n’a cette place à cette table.
refused-colour-taken = La couleur { colour } est déjà prise. Choisis-en une autre.
refused-nothing-to-leave = Tu n’as pas de place ici, il n’y a donc rien à quitter.
refused-paused = La partie est en pause. Pour reprendre, { $host } ou un admin envoie /resume.
refused-not-a-player = Il faut jouer dans cette partie, ou être admin, pour la reprendre.
refused-not-paused = La partie n’est pas en pause. /board montre où on en est.
refused-not-your-turn = Pas encore ! C’est à { $player } de jouer.
refused-other-game = Ça ne fait pas partie de { $game }. /board montre ce que tu peux faire.
refused-sent-too-soon = Ton message est parti avant que la question s’affiche, alors je ne l’ai pas compté. Renvoie-le.
refused-hints-off = Cette table joue sans indices, mais { $host } peut les activer dans /settings
refused-nothing-to-hint = Les indices arrivent quand tu as un calcul à faire. Lance les dés ou retourne des Bugz d’abord !
refused-stale = Ce bouton date d’un autre tour ou d’une autre partie. /board montre où on en est.
refused-too-late = Le tour était déjà passé, alors ça n’a pas compté. /board montre où on en est.
refused-not-in-last-game = La dernière partie se jouait déjà à six. Ouvre la tienne avec /plyt ou /colonyz
refused-pressed-already = C’est déjà fait.
refused-game-open = Une partie de { $game } est en cours ici. /board l’affiche, et { $host } peut l’arrêter avec /stop.
refused-lobby-open = Une partie de { $game } se prépare ici. Tu peux la rejoindre avec /join, ou { $host } peut l’arrêter avec /stop.
refused-no-rematch = Il n’y a pas de partie à rejouer ici. Ouvres-en une avec /plyt ou /colonyz
refused-not-admin = Sans partie ouverte, seuls les admins et les profs peuvent changer les réglages. Ouvre une partie, et tu en seras l’hôte.
refused-not-teacher = C’est réservé aux admins de la discussion et aux profs de cette classe.
refused-check-in-play = Pas de vérification pendant ta question ! Mais /hint peut t’aider.
refused-too-many-tables = Cette discussion a { $most } parties ouvertes, et c’est mon maximum. Arrêtes-en d’abord une avec /stop.
refused-anonymous = Quand tu écris anonymement ou au nom d’un canal, je ne sais pas qui tu es, et je ne peux pas te donner de place. Reprends ton propre nom, et réessaie.
refused-unknown-command = Je ne connais pas cette commande. /help montre celles que je connais.
refused-store-down = Je n’ai pas pu enregistrer, alors ça n’a pas compté. Ta partie est à l’abri, et personne ne perd de temps. Réessaie dans un instant.
refused-erased = Des données ont été effacées ici juste au moment de ton envoi, alors rien n’a changé. Renvoie-le pour repartir de zéro.
refused-bug = J’ai eu un problème de mon côté, et rien n’a changé. Réessaie, ou envoie /board pour voir où on en est.
refused-which-player = Qui ? Donne son nom ou sa couleur : { $players }
refused-dial-unknown = Je ne comprends pas « { $typed } ». Appuie plutôt sur un bouton.
refused-dial-value = « { $typed } » ne fait pas partie des choix. Appuie sur l’un de ceux-ci.

paused-game-here = Une partie de **{ $game }** est en pause ici. On la reprend, ou on l’arrête ?
kick-whom = Qui doit quitter la table ?
pick-game = Pour quel jeu ?
level-of = 🎚 Niveau pour { $player }
level-yours = 🎚 Ton niveau à **{ $game }**
settings-of = ⚙️ Réglages de **{ $game }** dans cette discussion
from-next-game = C’est enregistré, et ça comptera dès la prochaine partie.
computer-seated = 🤖 { $player } rejoint la table. Règle sa façon de jouer, ou commence avec /begin
joined = Bienvenue, { $player } ! Ton niveau (/level) : { $level }.
rematch-open = La prochaine partie se prépare, et tu as ta place. /begin pour commencer.
seat-freed = Cette place est de nouveau libre.
lobby-stopped = La salle d’attente est fermée.
hello = 👋 Je suis **Sumhill**. Je joue à deux jeux de maths, et chacun choisit son niveau, donc tout le monde peut gagner. Touche un jeu pour commencer.

welcome =
    👋 Je suis **Sumhill**. Je propose deux jeux de maths où l’on choisit son niveau : tout le monde peut gagner.
    🏔 /plyt : lance les dés, réponds, et gravis la montagne.
    🐞 /colonyz : relie des Bugz numérotés avec des calculs.
    🧩 /daily propose un nouveau défi chaque jour.
    Joue à plusieurs dans un groupe, ou ici contre l’ordinateur. Tu débutes ? Essaie /practice
help =
    🏔 /plyt ou 🐞 /colonyz ouvre une partie. Les autres entrent avec /join, puis /begin la lance.
    🎚 /level règle ta difficulté et ton chrono.
    🧸 /guest Lili fait jouer quelqu’un à côté de toi. 🤖 /computer ajoute un adversaire.
    🎲 PLYT : /roll, puis écris ta réponse.
    🔗 Colonyz : /flip, puis écris des liens comme `3+2=5`, puis /done
    💡 /hint t’aide, /board montre la partie, et /leave libère ta place.
    🧩 /daily propose un nouveau défi chaque jour. 🏃 /sprint fait répondre tout le monde en même temps, quelques minutes.
    📖 /rules explique, et /practice t’apprend en jouant.
    📈 /stats montre tes progrès. 🏫 Profs : /class ouvre une séance. 📚 /homework montre tes devoirs, et sert aux profs à en donner.
    Toutes les commandes : /help all
button-help-all = Toutes les commandes
cannot-confide = C’est personnel, et je n’ai pas pu te l’envoyer. Écris-moi d’abord en privé, ou autorise mes messages privés, puis redemande ici.
nudge = Ouvre une partie avec /plyt ou /colonyz, ou regarde /help
check-how = Donne-moi un calcul à vérifier, par exemple /check `2x6=4x3`

obstacle-cannot-post = Je n’ai pas le droit d’écrire ici, donc je ne peux pas mener de partie. Un admin peut m’autoriser à envoyer des messages, ou tu peux essayer un autre salon.
obstacle-cannot-attach = Je n’ai pas le droit d’envoyer des images ici, donc on jouera avec le texte seul. Un admin peut m’autoriser à joindre des fichiers.
obstacle-slow-mode = Le mode lent est activé ici, et peut retarder les réponses. Un admin peut le désactiver, ou l’hôte peut donner plus de temps dans /settings
obstacle-cannot-hear-discord = Je ne peux pas lire les messages ordinaires ici : réponds avec les boutons, /answer ou /link. La personne qui me gère peut activer **Message Content Intent** dans le Developer Portal.
obstacle-cannot-hear-telegram = Le **mode confidentialité** est activé : je ne reçois que les commandes, les boutons et les réponses à mes messages. Écris en répondant au message de chaque question. Si je deviens admin, il suffira d’écrire.
obstacle-cannot-hear = Je ne peux pas lire les messages ordinaires ici : réponds avec les boutons ou les commandes.

## Telegram

telegram-prompt = ✏️ **{ $label }** : écris en répondant à ce message.
telegram-prompt-for = ✏️ { $name }, **{ $label }** : écris en répondant à ce message.
telegram-prompt-again = ✏️ **{ $label }** ? Je t’écoute toujours.
telegram-prompt-again-for = ✏️ { $name }, **{ $label }** ? Je t’écoute toujours.
telegram-reply = ✏️ Réponds à ce message.
telegram-reply-or = ✏️ Réponds, ou appuie sur { $commands }
telegram-reply-by-hand = ✏️ Pour répondre, fais glisser ce message vers la gauche, ou fais un clic droit et choisis **Répondre**. Puis écris.
telegram-topics-off = Les sujets ont été désactivés, alors j’ai dû fermer une partie qui se jouait dans l’un d’eux. Lances-en une autre ici avec /plyt ou /colonyz.
telegram-claim = Telegram cache qui a envoyé ça. Si c’était ton coup, appuie sur le bouton et je le prends.
telegram-claim-button = ✋ C’était moi
telegram-claim-late = Aucune réponse n’est attendue pour l’instant.
telegram-claim-gone = Ce coup n’est plus là. Renvoie-le.
telegram-for = Pour { $name } :
telegram-confided = C’est personnel, alors je te l’ai envoyé en privé.
telegram-file-unfetched = Je n’ai pas pu récupérer ce fichier sur Telegram. Rien n’a changé. Vérifie qu’il fait moins de { $kilobytes } ko, et renvoie-le.
telegram-file-forbidden = Il manque le fichier, car Telegram l’a refusé. Si je n’ai pas le droit d’en envoyer ici, un admin peut l’autoriser dans les permissions du groupe.

## Terminal

terminal-welcome = Écris tes réponses et tes commandes ici. /help donne la liste des commandes, et /quit permet de quitter.
terminal-picture = Image : { $file }
terminal-unsaved = Impossible d’enregistrer l’image sous { $file } ({ $why }). Choisis un autre fichier avec --picture.
terminal-not-a-move = Ce n’est pas un coup possible pour l’instant. /board montre ce que tu peux faire.
terminal-ask = { $label } ({ $example }) :
terminal-echo = > { $line }
terminal-file = Enregistré sous { $file }
terminal-file-unsaved = Impossible d’enregistrer { $file } dans ce dossier ({ $why }). Lance-moi depuis un dossier où tu peux écrire.
terminal-carrying-on = On reprend la partie sauvegardée. /stop l’arrête.
web-page-erased = Ici, tout a été effacé
web-page-erased-about = Les noms, les niveaux, les progrès et les parties ont disparu, et les liens ne fonctionnent plus. Tu peux repartir de zéro depuis la page d’accueil.

## On a page

web-control =
    .plyt = PLYT
    .colonyz = Colonyz
    .join = Rejoindre
    .guest = Invité
    .computer = Ordinateur
    .level = Niveau
    .even = Équilibrer
    .begin = Commencer
    .roll = Lancer
    .answer = Répondre
    .flip = Retourner
    .link = Relier
    .undo = Annuler
    .done = Fini
    .hint = Indice
    .board = Plateau
    .daily = Défi du jour
    .sprint = Sprint
    .homework = Devoirs
    .practice = S’entraîner
    .leave = Quitter
    .pause = Pause
    .resume = Reprendre
    .skip = Passer
    .kick = Retirer
    .stop = Arrêter
    .rematch = Revanche
    .settings = Réglages
    .invite = Code d’invitation
    .screen = Grand écran
    .class = Séance
    .register = Registre
    .roster = Niveaux
    .report = Bilan
    .stats = Progrès
    .coach = Coach
    .leaderboard = Classement
    .language = Langue
    .timezone = Fuseau horaire
    .privacy = Vie privée
    .forget = Mes données
    .help = Aide
    .rules = Règles
    .check = Vérifier

page-command-join =
    .code = Un code pour rejoindre une partie ailleurs
page-command-pause = Mettre la partie en pause (hôte)
page-command-skip = Passer le tour en cours (hôte)
page-command-kick = Retirer quelqu’un de la table (hôte)
page-command-stop = Arrêter la partie sans vainqueur (hôte)
page-command-even = Équilibrer cette partie, selon les niveaux et les parties passées (hôte)
page-command-invite = Obtenir un code pour inviter des personnes qui jouent ailleurs
page-command-screen =
    .links = Désactiver tous les liens d’écran
page-command-leaderboard = Voir qui a le plus de points
page-command-language = Choisir la langue de tout le monde ici
page-command-timezone = Choisir le fuseau horaire, pour les devoirs et le défi du jour
page-command-forget =
    .what = Que veux-tu faire ?
page-command-help =
    .show = Que montrer
page-button-help-all = Tout ce que tu peux faire
page-web-choice =
    .all = tout ce que tu peux faire
page-help =
    🏔 /plyt ou 🐞 /colonyz ouvre une partie.
    🎚 /level règle ta difficulté et ton chrono.
    🧸 /guest installe quelqu’un à côté de toi. 🤖 /computer ajoute un adversaire.
    🎲 PLYT : lance les dés, réponds et grimpe.
    🔗 Colonyz : retourne des Bugz et relie-les par des calculs comme `3+2=5`
    📖 /rules explique les jeux. 🎓 Avec /practice, tu apprends en jouant.
    🧩 Le /daily change chaque jour. 📚 /homework montre ce qui est à faire.
    📈 /stats montre où tu en es.
    ☰ Tout le reste est dans le Menu.
page-plyt-roll = 👉 { $player }, à toi de lancer.
page-colonyz-flip = 👉 { $player }, à toi. Combien de Bugz retournes-tu ?
page-refused-roll-first = Il n’y a pas encore de question. Lance d’abord les dés.
page-refused-flip-first = Retourne d’abord des Bugz.
page-refused-flip-how-many = Combien ? Choisis un nombre de 1 à { $most }.
page-refused-choose-first = Choisis d’abord ce que fait la carte.
page-refused-dice-unreadable = Touche /roll pour tes dés habituels, ou +1 pour un de plus.
page-check-how = Donne-moi un calcul à vérifier, par exemple `2x6=4x3`
page-rules-plyt =
    .start = Pour jouer pour de vrai, ouvre /plyt
page-rules-colonyz =
    .start = Pour jouer pour de vrai, ouvre /colonyz
page-practice-plyt-real = Pour jouer pour de vrai, ouvre /plyt
page-practice-colonyz-real = Pour jouer pour de vrai, ouvre /colonyz
page-dial-bugz =
    .ask = Combien de Bugz au départ ? Le jeu complet en a 25, et avec moins on gagne plus vite.
page-dial-timer =
    .ask = Combien de temps pour répondre ?
page-paused-host = ⏸ Pause jusqu’à ce que { $host } reprenne.
page-paused-teacher = ⏸ Pause jusqu’à ce que ton prof reprenne.
page-refused-paused = La partie est en pause jusqu’à ce que { $host } reprenne.
page-refused-game-open = Une partie de { $game } est en cours. Finissez-la d’abord, ou { $host } peut l’arrêter depuis le Menu.
page-refused-not-host = C’est réservé à { $host }.
page-refused-not-a-player = Il faut jouer dans cette partie pour la reprendre.
page-refused-not-teacher = C’est réservé au prof, ou à la personne qui a créé cette salle.
page-refused-not-admin = { page-refused-not-teacher }
page-refused-daily-not-admin = { page-refused-not-teacher }
page-refused-homework-not-teacher = { page-refused-not-teacher }
page-refused-zone-admin = { page-refused-not-teacher }
page-refused-zone-no-seat = { page-refused-not-teacher }
page-refused-forget-not-admin = { refused-web-not-yours }
page-refused-sprint-teachers = { page-refused-not-teacher }
page-refused-table-full = Les { $most } places sont prises. Tu pourras jouer à la prochaine partie.
page-refused-class-full = Les { $most } places sont prises.
page-refused-sprint-full = { page-refused-class-full }
page-refused-too-many-tables = Il y a { $most } parties ouvertes ici, c’est mon maximum. Attends que l’une se termine.
page-refused-unknown-command = Je ne peux pas faire ça ici. Le Menu montre tout ce que je sais faire.
page-settings-of = ⚙️ Réglages de **{ $game }**
page-class-cannot-open = 🏫 Une séance a besoin d’une classe. Choisis **{ web-page-set-up-class }** sur la page d’accueil.
page-refused-class-table-here = Une partie est ouverte ici. D’abord : /stop
page-refused-invite-table-here = { page-refused-class-table-here }
page-refused-class-unclear = Je ne comprends pas « { $typed } ». Choisis plutôt dans la liste.
page-refused-daily-early = La solution arrive une fois la journée finie.
page-refused-daily-unclear = Je n’ai pas compris. Voici le /daily
page-refused-even-how = Touche **{ button-even }** avant le début, et une seconde fois pour annuler.
page-guest-not-kept = De { $name }, je ne garde que le nom et les niveaux. Garder aussi ses progrès, pour ses résultats, le coach et le classement ?
page-guest-kept = 📈 Désormais, je garde les progrès de { $name }. Tu les trouveras dans /stats
page-refused-guest-seated = Cet invité a déjà une place.
page-refused-guest-unclear = Je n’ai pas su distinguer le nom du niveau, donc pas de place ajoutée. Donne juste le nom, et je demanderai le niveau.
page-refused-guest-too-many = Je peux retenir { $most } de tes invités ici : { $names }. Tu peux en oublier un dans /forget
page-refused-guest-not-yours = Ce n’est pas un de tes invités ici.
page-forget-guest =
    {""}**Oublier { $name } ?**
    Son nom, ses niveaux et ses progrès ici sont effacés, et il ou elle quitte toute partie. C’est définitif.
page-homework-none =
    .teacher = 📚 Aucun devoir n’est donné.
page-homework-ask =
    .sure = Je le donne ?
page-homework-button =
    .once = Le donner
    .weekly = 🔁 Le donner chaque semaine
page-refused-homework-two-ways = Je peux lire ça de deux façons. Utilise plutôt les boutons.
page-refused-sprint-unclear = Je n’ai pas compris. Un sprint, c’est PLYT pendant 1 à 10 minutes, tous ensemble ou en 2 à 6 équipes.
page-language-now = 🌐 La langue ici : **{ language-name }**. Le prof, ou la personne qui a créé cette salle, peut la changer.
page-zone-now = 🕔 Nous sommes à l’heure de **{ $city }**, où il est { $time }.
page-zone-ask = Quelle heure est-il chez toi ?
page-list-how = Pour ajouter des élèves, colle une liste de noms ou choisis le fichier de ton école.
page-refused-own-unknown = Je ne le trouve pas ici. Reviens, et touche Commencer sur sa carte.
page-refused-own-elsewhere = Cette page est pour ta propre partie. Pour ça, touche d’abord Retour, en haut.
page-privacy =
    {""}**Ce que Sumhill garde**
    • Ton nom et l’identifiant de ton compte, dès que tu rejoins une partie, choisis un niveau ou fais partie d’une classe.
    • Tes niveaux et tes réglages, et ceux de tes invités.
    • Le nom que tu donnes à un invité, et les niveaux essayés. Ses progrès aussi, mais seulement si tu le choisis. Tout s’efface avec tes données.
    • Les coups de chaque partie, et le détail de tes tours : la question, ta réponse, le temps et les indices.
    • Les réglages, séances, codes et liens de cette salle ou classe, et un cookie qui garde ta place.
    {""}**Ce qu’il ne garde pas**
    Tout ce que tu écris d’autre, tes entraînements, et les progrès des invités sans nom.
    {""}**Qui le voit**
    Le prof, ou la personne qui a créé cette salle, voit tes progrès ici. Ceux de tes invités ne sont que pour toi. Tout le monde ici voit les points du classement. Ceux qui jouent ailleurs ne voient que les noms et les coups d’une partie partagée. La personne qui gère ce site peut lire sa base de données.
    {""}**Combien de temps**
    { $days ->
        [one] Les parties et les résultats sont effacés au bout d’un jour. Ton nom et tes niveaux aussi, si tu ne joues pas pendant ce temps.
       *[other] Les parties et les résultats sont effacés au bout de { $days } jours. Ton nom et tes niveaux aussi, si tu ne joues pas pendant ce temps.
    }
    /forget t’en donne une copie, ou efface tout dès maintenant.
page-button-forget-chat = Effacer les données de tous…
page-forget =
    {""}**Tes données**
    Tu peux en obtenir une copie.
    Tu peux les effacer. Je demanderai d’abord.
    .admin = Tu peux aussi effacer toute cette salle ou classe.
page-forget-exported = Voici ton nom, tes niveaux et tes résultats.
page-forget-me =
    {""}**Effacer tes données ?**
    Ton nom, tes niveaux, tes progrès et tes points sont effacés, avec ceux de tes invités, et tu quittes toute partie. C’est définitif.
page-forget-chat =
    {""}**Effacer toute cette salle ou classe ?**
    Les noms, niveaux et progrès de tout le monde sont effacés, avec les réglages, codes et liens. Les parties et séances s’arrêtent. C’est définitif.
    .done = Tout est effacé ici.
page-stats-none = Tu n’as pas encore de tour enregistré ici. Joue une partie, et tes progrès s’afficheront. L’entraînement ne compte pas.
page-report-more = Touche le nom d’un élève pour voir son bilan.
page-report-cut = …et d’autres ({ $count }). Tout le monde est dans les tableurs.
page-period-cut = …et d’autres. Tout le monde est dans le tableur.
page-period-lessons =
    .older = Pour une plus ancienne, ouvre ⋯ à côté de Bilan dans le Menu, et écris `lesson { $number }`
page-refused-report-no-lesson = Aucune séance n’a encore eu lieu ici.
page-refused-report-which-lesson = Je n’ai pas cette séance. /report mène aux dernières.
page-refused-report-empty = Il n’y a pas encore de bilan. Reviens après la première partie.
page-refused-report-which = Je ne vois pas de quel élève il s’agit. Ouvre /report et touche son nom.
page-leaderboard = {""}**Classement** · { $days } derniers jours
page-leaderboard-empty = Pas encore de points ici. Chaque tour en rapporte, dans une partie avec une autre personne. Les parties avec seulement des ordinateurs ou tes invités ne comptent pas.
page-leaderboard-changed =
    .off = Le classement est désactivé. Pour le remettre, ouvre ⋯ à côté de lui dans le Menu.
page-refused-leaderboard-off = Ici, le classement est désactivé. /stats montre où tu en es.
page-refused-leaderboard-unknown = { page-refused-unknown-command }
page-refused-roster-empty = La liste est encore vide. On y apparaît après avoir rejoint une partie ou choisi un niveau.
page-refused-roster-who = Je ne connais pas ce nom. Ouvre /roster et touche un nom.
page-roster-exported =
    📄 Voici la liste. Modifie-la, puis choisis le fichier ci-dessous. Tu verras un aperçu avant tout changement.
    {""}**Défi** : `lesson`, `count`, `plus 2`, `bonds 10`, `add 3`, `subtract 2`, `times 6`, `multiply 2`, `divide 6`, `negative 1`, `fractions`, etc.
    {""}**Calcul** : `lesson`, `sequence 1`, `one` ou `full`
    {""}**Bonus** : 4 à 12. **Élan** : 0 à 12. **Marge** : 0 à 5. **Bugz** : 6 à 25. **Chronos** : 10 à 600, `off` ou `table`
    {""}**Verrouillé** : { roster-yes } ou { roster-no }. Une cellule vide ne change rien.
page-roster-renamed = Certains noms sont différents ici, j’ai donc suivi l’ID : { $names }
page-invited =
    🌍 Donne ce code aux autres : `{ $code }`
    Ils l’écrivent sous **{ web-page-have-code }** sur la page d’accueil, ou rejoignent avec depuis leur appli. Il vaut { $minutes } minutes, ou jusqu’au début de la partie.
    Ils verront les coups et les noms, et tu verras les leurs. Chaque côté peut mettre la partie sur grand écran.
page-invite-consent =
    🌍 Ce code est celui d’une partie de **{ $game }** qui se joue ailleurs.
    Si tu la rejoins, on y verra les coups et les noms de ceux qui prennent place ici, et tu verras les leurs. Chaque côté peut mettre la partie sur grand écran.
page-lobby-shared = 🌍 Cette table est ouverte à des personnes qui jouent ailleurs. Elles ne voient que les coups et les noms.
page-parted = Il ne reste personne d’ici à la table partagée : vous avez quitté cette partie.
page-claimed = {""}**Bugz !** En { $seconds } secondes. Je vérifie que personne n’a été plus rapide ailleurs…
page-unreached = 📵 Je n’arrive pas à joindre { $player }, le tour passe.
page-unreached-sits-out = 📵 Je n’arrive pas à joindre { $player }, qui passe ses tours jusqu’à son retour.
page-refused-invite-too-late = On ne peut rejoindre qu’avant le début. Invite-les à la prochaine partie.
page-refused-invite-unknown = Je ne connais pas ce code. Ils durent { $minutes } minutes : vérifie-le, ou demandes-en un autre.
page-screen-link =
    📺 Ou ouvre ce lien dessus : { $link }
    Avec ce lien, on peut regarder les parties d’ici, avec les noms, pendant { $days } jours. Personne ne peut jouer avec.
page-screen-off = 📺 Tous les liens d’écran sont désactivés.
    .some = 📺 Tes liens d’écran sont désactivés. Ceux des autres marchent encore.
page-refused-screen-not-yours = Prends d’abord une place. Tu pourras ensuite mettre la partie sur un écran.
page-refused-screen-not-maker = Ces liens d’écran sont à quelqu’un d’autre. Demande-lui de les désactiver.
page-stream-stopped-homework = 📚 Tu en as fait { $done } sur { $count }, c’est enregistré. Pour continuer, ouvre /homework
page-refused-stage-lobby = La partie n’a pas commencé. Quand tout le monde est là, touche /begin
page-refused-too-few-seats = Il faut être deux pour jouer. Invite quelqu’un. Ou choisis /computer ou /guest
page-even-done-colonyz = ⚖️ J’ai réglé la Marge et les Bugz de chacun pour une partie serrée.
page-even-done-plyt = ⚖️ J’ai réglé le bonus et l’élan de chacun pour une partie serrée.
page-even-later = ⚖️ J’équilibrerai à mesure que les joueurs arrivent.
page-sits-out = 💤 { $player } passe ses tours pour l’instant.
page-refused-class-not-out = Cet élève n’est pas sur la touche.
page-refused-sprint-running = Le sprint est en cours. Touche Commencer pour participer.
page-refused-lobby-open = Une partie de { $game } va commencer ici. Tu peux la /join
page-colonyz-race-how =
    .type = Pose des Bugz pour faire un calcul comme `{ $example }`
page-colonyz-how =
    .sequence = Pose un Bug contre un nombre de la Colonie qui vaut { $step } de plus ou { $step } de moins.
    .one = Pose tes Bugz contre la Colonie, et fais un calcul avec un seul signe, comme `{ $example }`
    .full = Pose tes Bugz contre la Colonie, et fais un calcul avec au moins deux signes, comme `{ $example }`
page-colonyz-touch = Ton lien doit utiliser chaque nombre de la Colonie que tes Bugz touchent.
page-colony-hint-link = Pose ceci : `{ $link }`
page-colony-hint-tap = Pose ton `{ $face }`.
page-refused-race-first = D’abord, la course ! Fais un calcul avec des Bugz pris parmi tes cinq.
page-refused-already-flipped = Tu as déjà retourné tes Bugz. Pose un lien, ou appuie sur /done
page-rules-colonyz-aim =
    Tu as une pioche de 25 **Bugz** numérotés, face cachée. Pour gagner, relie-les tous à la **Colonie** avant les autres.
    À ton tour, retournes-en quelques-uns. Fais un calcul avec tes Bugz et ceux de la Colonie, comme `2 + 5 = 7`.
    Pose tes Bugz contre la Colonie, et mets les nombres et les signes dans l’ordre.
page-puzzle-how =
    .sequence = Pose un Bug contre le nombre de la Colonie qui vient juste avant ou juste après. Tant que tu continues à compter, d’un côté ou de l’autre, c’est un seul lien, même en passant par des nombres de la Colonie.
    .one = Pose tes Bugz contre la Colonie, et fais un calcul avec un seul signe, comme `{ $example }`. Un lien peut en prendre deux des tiens, et les Bugz reliés rejoignent la Colonie.
    .full = Pose tes Bugz contre la Colonie, et fais un calcul avec au moins deux signes, comme `{ $example }`. Les parenthèses sont permises.
page-puzzle-hint-star = Pose ton `★` et choisis `{ $number }`.
page-practice-race =
    .ask =
        🏁 Une partie commence par une **course** : fais avant les autres un lien avec des Bugz pris parmi tes cinq.
        Appuie sur tes Bugz, puis mets les nombres et les signes dans l’ordre.
page-practice-link =
    .right = Tes Bugz restent là où tu les poses. Relie-les tous pour gagner.
page-practice-link-sequence =
    .ask =
        Les Bugz déjà posés forment la **Colonie**. Relies-y les tiens en comptant de { $step } en { $step } à partir d’un de ses nombres.
        Pose un Bug contre un nombre de la Colonie qui vaut { $step } de plus ou { $step } de moins.
    .right = Tes Bugz restent là où tu les poses. Relie-les tous pour gagner.
page-practice-link-one =
    .ask =
        Les Bugz déjà posés forment la **Colonie**. Relies-y les tiens avec un calcul qui utilise un de ses nombres.
        Pose tes Bugz contre ce nombre, puis mets les nombres et les signes dans l’ordre.
page-practice-link-full =
    .ask =
        Les Bugz déjà posés forment la **Colonie**. Relies-y les tiens avec un calcul qui a au moins deux signes, et un de ses nombres.
        Pose tes Bugz contre ce nombre, puis mets les nombres et les signes dans l’ordre.
page-practice-star =
    .ask = Tu as retourné l’étoile **★** ! Elle vaut le nombre que tu veux. Pose-la, et choisis celui qu’il te faut.
page-practice-star-sequence =
    .ask = Tu as retourné l’étoile **★** ! Elle vaut le nombre que tu veux. Pose-la, et choisis celui qu’il te faut.
page-practice-puzzle-sequence =
    .ask = Une Colonie plus grande ! Pose un Bug qui la rejoint.
page-practice-puzzle =
    .ask = Une Colonie plus grande ! Pose le lien que tu veux.
page-box-link =
    .example = Ex. { $example }
page-practice-one-box =
    .example = Ex. 3+2=5
page-practice-full-box =
    .example = Ex. 2x6=4x3
page-practice-sequence-box =
    .example = Ta suite

## Web

web-noscript = Sumhill a besoin de JavaScript. Active-le pour ce site, puis recharge la page.
web-you = Tu es { $name }
web-outdated = ✨ Sumhill s’est amélioré. Quand tu veux, recharge cette page, ou ouvre { $link } à la place. Tu gardes ta place.
web-teacher = Prof
web-names =
    Loutre, Panda, Koala, Faucon, Dauphin, Tigre, Hermine, Mésange, Pingouin, Renard, Hibou, Zèbre,
    Lynx, Gecko, Macareux, Castor, Bison, Guépard, Aigle, Flamant, Gazelle, Hérisson, Héron, Jaguar,
    Kiwi, Lémurien, Léopard, Lion, Lama, Suricate, Élan, Narval, Ocelot, Orque, Panthère, Colibri,
    Pélican, Puma, Quokka, Lapin, Fennec, Renne, Otarie, Moineau, Écureuil, Chamois, Cygne, Toucan,
    Cigogne, Wallaby, Loup, Wombat, Alpaga, Antilope, Ourson, Marmotte, Condor, Libellule, Luciole,
    Girafe, Kangourou, Papillon, Hippocampe, Hirondelle

web-page-title = Sumhill
web-page-tagline = Deux jeux de maths où l’on choisit son niveau : tout le monde peut gagner.
web-page-play-computer = Contre l’ordinateur
web-page-play-friends = Entre amis
web-page-back-to-room = Retour à ta partie
web-page-back-to-class = Retour à ta classe
web-page-have-code = Tu as un code ?
web-page-code-about = Celui d’une invitation, ou la fin du lien d’une salle ou d’une classe
web-page-tv-title = Afficher une partie sur cet écran
web-page-tv-about = Sur l’appareil de la partie, choisis Grand écran. Écris ici son code de six caractères.
web-page-rules = { button-rules }
web-page-practice = { button-practice }
web-page-go = Entrer
web-page-unofficial = Pas besoin de compte. Sumhill est une façon non officielle de jouer à PLYT et à NumBugz Colonyz.
web-page-unreachable = Sumhill ne répond pas pour l’instant. Vérifie ta connexion, et réessaie.
web-page-gone = Ce lien ne fonctionne pas
web-page-gone-about = Il a peut-être été mal tapé ou remplacé, ou sa salle ou sa classe a été effacée. Demande à la personne qui te l’a donné. Avec un nouveau lien vers le même endroit, ta place et tes progrès sont gardés.
web-page-home = Aller à l’accueil

web-page-reconnecting = Reconnexion… Ta place est gardée.
web-page-sending = Envoi…
web-page-kept = Ce que tu as envoyé est gardé, et partira tout seul.
web-page-too-much = C’est trop pour un seul envoi. Essaie avec moins.
web-page-your-turn = À toi !
web-page-time-left = Temps restant
web-page-ten-seconds = Encore dix secondes.
web-page-story = Ce qui se passe
web-page-moves = Tes actions
web-page-zoom-in = Agrandir
web-page-zoom-out = Réduire
web-page-lay-hand = Tes Bugz
web-page-lay-seats = À qui sont les Bugz
web-page-lay-start = Glisse un Bug près de la Colonie, ou touche-le.
web-page-lay-start-race = Touche tes Bugz dans l'ordre.
web-page-lay-where = Touche maintenant sa place.
web-page-lay-where-else = Touche une autre place, ou le Bug pour le reprendre.
web-page-lay-order = Touche nombres et signes dans l'ordre.
web-page-lay-call = Relier !
web-page-lay-shout = Bugz !
web-page-lay-type = Saisir au clavier
web-page-lay-by-hand = Poser les Bugz à la main
web-page-lay-star = Quel nombre vaut l'★ ?
web-page-lay-star-range = Choisis un nombre entier :
web-page-lay-cells = La Colonie. Les flèches déplacent, Entrée pose ou soulève un Bug, Suppr le reprend.
web-page-lay-colony = Bug de la Colonie
web-page-lay-yours = Ton Bug
web-page-lay-free = Place libre
web-page-lay-touches = Touche
web-page-lay-alone = Ne touche rien
web-page-lay-taken = Il y a déjà un Bug ici.
web-page-lay-pointed = Regarde ici :
web-page-lay-take-back = Reprendre
web-page-lay-calculation = Ton calcul
web-page-lay-gathered = Nombres à utiliser
web-page-lay-signs = Signes
web-page-lay-gap = Trou
web-page-lay-take-out = retirer
web-page-only-you = Visible par toi uniquement
web-page-close = Fermer
web-page-cancel = Annuler
web-page-are-you-sure = Tu confirmes ? C’est définitif.
web-page-send = Envoyer
web-page-keypad = Pavé numérique
web-page-keyboard = Afficher ou masquer le clavier complet
web-page-rub-out = Effacer
web-page-plus = plus
web-page-minus = moins
web-page-times = fois
web-page-divide = divisé par
web-page-equals = égale
web-page-open-bracket = parenthèse ouvrante
web-page-close-bracket = parenthèse fermante
web-page-space = espace

web-page-menu = Menu
web-page-options = Options
web-section =
    .play = Jouer
    .learn = Apprendre
    .host = Gérer la table
    .teach = Profs et parents
    .moves = Coups
    .more = Plus
web-choice =
    .own = chacun à son niveau
    .weekly = chaque semaine
    .on = activer
    .off = désactiver
    .all = toutes les commandes
    .spots = cases libres
    .reset = remettre à zéro
    .export = obtenir une copie
    .me = effacer mes données
    .chat = effacer cette salle ou classe

web-page-share = Inviter
web-page-scan-to-join = Rejoindre depuis un autre appareil
web-page-qr-code = Un code QR pour le lien
web-page-copy = Copier le lien
web-page-copied = Copié ✓
web-page-only-here = Pour l’instant, ce lien ne fonctionne que sur cet ordinateur. Pour accueillir téléphones et tablettes, lance Sumhill avec WEB_HOST=0.0.0.0
web-page-screen = 📺 Grand écran
web-page-invite-chat = 🌍 Code d’invitation
web-page-new-link = Remplacer le lien
web-page-new-link-about = L’ancien lien ne fonctionnera plus, pas plus que les liens d’écran et les invitations, et les autres devront sortir. Les personnes à qui tu donneras le nouveau retrouveront leur place.
web-page-new-class-link-about = L’ancien lien ne fonctionnera plus, pas plus que les liens d’écran, les favoris et les codes QR des cartes imprimées. Les élèves que tu as inscrits et qui sont déjà là restent. Les autres auront besoin du nouveau lien, et tout le monde garde son code.

web-page-teachers = Espace profs
web-page-class-about = Toute la classe joue en petites tables. Chaque élève a son niveau, et tu suis ses progrès.
web-page-set-up-class = Créer une classe
web-page-class-title = Une classe qu’on retrouve de séance en séance
web-page-class-how = Pas besoin de compte ni d’adresse e-mail. Chaque élève reçoit le lien de la classe et son code à six chiffres.
web-page-start-class = Créer une nouvelle classe
web-page-lost-link = Tu as perdu ton lien de prof ?
web-page-keys = 🔑 Tes clés
web-page-keys-about = Elles ne s’affichent qu’une fois : imprime-les ou garde-les en lieu sûr. Ne les montre pas aux élèves.
web-page-recovery-code = Code de récupération
web-page-recovery-about = Si tu perds ton lien, saisis ce code dans l’espace profs.
web-page-teacher-link = Ton lien de prof, pour tous tes appareils
web-page-print = Imprimer
web-page-open-class = Ouvrir ma classe
web-page-new-keys = Créer de nouvelles clés
web-page-new-keys-about = Ton lien de prof et ton code de récupération ne peuvent pas être réaffichés, mais tu peux en créer de nouveaux. Les anciens ne fonctionneront plus, pas plus que les liens d’écran, et tes autres appareils seront déconnectés.
web-page-start-lesson = Lancer une séance
web-page-whole-class = Toute la classe
web-page-pupils = 🧒 Élèves
web-page-roster = 🎚 Niveaux
web-page-report = 📈 Bilan
web-page-leaderboard = ⭐ Classement
web-page-no-pupils = Il n’y a pas encore d’élèves. Ajoute-les ici, ou laisse-les ouvrir le lien de la classe et appuyer sur « C’est ma première fois ».
web-page-name = Nom
web-page-add = Ajouter
web-page-add-by-name = Tape ou colle des noms, ou les lignes d’un tableur. Le prénom suffit.
web-page-add-from-file = Ou choisis la liste de ton école : CSV, .xlsx, .xls ou .ods
web-page-add-generated = Ou indique combien en ajouter, avec des noms d’animaux
web-page-code-cards = Cartes de codes à imprimer
web-page-new-code = Nouveau code
web-page-new-code-about = L’ancien code ne fonctionnera plus, et ses appareils seront déconnectés. Ses niveaux et ses progrès sont conservés.
web-page-remove = Retirer
web-page-remove-about = Son code ne fonctionnera plus, et son nom, ses niveaux et ses progrès seront effacés. C’est définitif.

web-page-type-your-code = Écris ton code
web-page-your-code = Ton code
web-page-no-code = Pas encore de code ?
web-page-i-am-new = C’est ma première fois
web-page-keep-code = Voici ton code pour la prochaine fois. Ton ou ta prof l’a aussi.
web-page-not-me = Ce n’est pas moi
web-page-sign-out = Me déconnecter de cette classe
web-page-no-lesson = Quand ton ou ta prof lancera une séance, elle s’affichera ici.
web-page-practise = 🎓 M’entraîner en attendant

refused-web-cookies = Sumhill a besoin d’un cookie pour garder ta place. Autorise les cookies pour ce site, puis recharge la page.
refused-web-full = Sumhill est débordé pour l’instant. Ferme les onglets inutiles, et réessaie dans une minute.
refused-web-slow-down = Ça fait beaucoup d’un coup. Attends un instant, puis réessaie.
refused-web-database-away = Sumhill n’arrive pas à joindre sa base de données pour l’instant. Ta partie est gardée, et personne ne perd de temps.
refused-web-wrong-address = Sumhill n’est pas configuré pour cette adresse. La personne qui le gère doit mettre l’adresse de ce site dans WEB_URL.
refused-web-no-sockets = Quelque chose entre toi et Sumhill bloque la connexion en direct. Essaie un autre réseau, ou demande à la personne qui gère Sumhill de laisser passer les WebSockets dans son proxy.
refused-web-store-down = L’enregistrement a échoué. Réessaie dans un instant.
refused-web-unreadable = Je n’ai pas pu lire ça. Si c’était long, essaie plus court. Sinon, recharge la page.
refused-web-not-yours = C’est réservé à la personne qui a créé cette salle ou cette classe.
refused-web-wrong-link = Aucune salle ni classe n’a ce code. Vérifie-le, ou redemande le lien.
refused-web-wrong-screen = Aucun écran n’a ce code. Vérifie-le, ou choisis de nouveau Grand écran.
refused-web-unknown-code = Ce code ne marche pas. Vérifie-le, ou demandes-en un autre.
refused-web-class-link-first = On dirait un code d’élève. Ouvre d’abord le lien de ta classe : il est sur ta carte, ou demande à ton ou ta prof.
refused-web-wrong-teacher-link = Ce lien de prof a été remplacé, ou mal recopié. Ton code de récupération t’en donnera un nouveau.
refused-web-wrong-recovery = Aucune classe n’a ce code de récupération. Vérifie-le, et assure-toi que c’est le plus récent.
refused-web-wrong-code = Ce n’est pas tout à fait ça. Regarde ton code, et réessaie.
refused-web-teacher-here = Cet appareil est connecté en tant que prof. Pour y utiliser un code d’élève, déconnecte-toi d’abord dans le Menu.
refused-web-guessing = Attends une minute avant de réessayer, ou demande ton code à ton ou ta prof.
refused-web-class-full = Une classe peut compter jusqu’à { $most } élèves. Les profs peuvent en retirer, ou créer une autre classe.
refused-web-no-such-pupil = Cet élève n’est plus dans la classe.
refused-web-wait-for-teacher = En classe, c’est ton ou ta prof qui lance les parties. En attendant, entraîne-toi avec /practice.
refused-allowance-own = Ça fait beaucoup en peu de temps. Attends dix secondes, puis redemande.
refused-allowance-shared = On vient de me demander ça très souvent. Attends quelques secondes, puis redemande.

refused-guest-seated = Cet invité a déjà une place. /level suivi de son nom change son niveau.
refused-guest-unclear = Je n’ai pas su distinguer le nom du niveau, donc je n’ai pas ajouté de place. Envoie /guest Lili, et je te demanderai le niveau. Mets un nom inhabituel entre "guillemets".
refused-guest-name = Un nom doit contenir une lettre, et { $most } caractères au plus. Essaies-en un autre.
refused-guest-too-many = Je peux retenir ici { $most } invités pour toi : { $names }. /forget en oublie un, et /guest tout seul ajoute une place sans nom.
refused-guest-not-yours = Ce n’est pas un de tes invités ici. /guest suivi d’un nom en ajoute un.
refused-guest-pupil = Dans une classe, seul le prof peut nommer un invité.

command-even = Équilibrer la partie avant le début, selon les niveaux et les parties passées
    .undo = off : rendre à chacun ses propres choix
button-even = ⚖️ Équilibrer
button-uneven = ✓ Équilibrée
lobby-evened = ⚖️ Partie équilibrée pour ces joueurs.
even-done-colonyz = ⚖️ J’ai réglé la Marge et les Bugz de chacun pour une partie serrée. Pour annuler : `/even off`
even-done-plyt = ⚖️ J’ai réglé le bonus et l’élan de chacun pour une partie serrée. Pour annuler : `/even off`
even-already = ⚖️ D’après vos niveaux et vos parties passées, il n’y a rien à changer.
even-later = ⚖️ J’équilibrerai à mesure que les joueurs arrivent. Pour annuler : `/even off`
even-undone = Chacun a retrouvé ses propres choix.
refused-even-begun = Cette partie a commencé. Équilibre la prochaine avant son début.
refused-even-lesson = En classe, c’est l’enseignant qui règle les niveaux, avec /roster
refused-even-how = Envoie /even pour équilibrer la partie, ou `/even off` pour annuler.

guest-asked =
    🧸 **Que travaille { $player } en ce moment ?**
    En attendant ton choix : { $level }.
guest-ready = 🧸 { $player } joue depuis ton compte : { $level }.
topic-plyt =
    .counting = Compter
    .adding = Additions
    .subtracting = Soustractions
    .bonds = Compléments
    .tables = Une table…
    .multiplying = Toutes les tables
    .dividing = Divisions…
    .advanced = 13 ans et plus…
topic-colonyz =
    .counting = Compter
    .twos = De 2 en 2
    .adding = Additions
    .tables = Les tables
    .longer = Longs calculs
button-guest-more = Plus de choix
button-guest-change = 🎚 Changer de niveau
guest-name = Donne son prénom, et je m’en souviendrai ici.
    .button = ✏️ Prénom
    .box = Le prénom ou le surnom de ton invité
    .example = Lili
guest-nickname = Donne un surnom, pas un vrai nom, et je m’en souviendrai ici.
    .button = ✏️ Surnom
    .box = Un surnom, pas son vrai nom
    .example = Tigre
guest-not-kept = Pour { $name }, je ne garde que le nom et les niveaux. Garder aussi ses progrès, pour /stats, /coach et le /leaderboard de cette discussion ?
guest-never-kept = Utilise ici un surnom, pas un vrai nom. Les conditions de cette appli interdisent de garder des données sur les moins de { $age } ans : je ne garde donc pas les progrès des invités.
guest-kept = 📈 Je garde désormais les progrès de { $name }, sous ton compte. Ajoute son nom à /stats ou à /coach pour les voir.
button-guest-keep = 📈 Garder ses progrès
button-guest-coach = 🎯 Demander au coach
button-guest-stop = Ne plus les garder…
button-guest-forget = Oublier { $name }…
coach-for = **Pour { $name }**
forget-guest =
    {""}**Oublier { $name } ?**
    Son nom, ses niveaux et ses progrès dans cette discussion disparaissent, et sa place en jeu est libérée. C’est définitif.
    Pour confirmer, appuie sur le bouton ou envoie { $confirm }
    .sure = Oui, oublier
    .done = Cet invité est oublié.
forget-progress =
    {""}**Effacer les progrès de { $name }, et ne plus les garder ?**
    Son nom et ses niveaux restent. C’est définitif.
    Pour confirmer, appuie sur le bouton ou envoie { $confirm }
    .sure = Oui, les effacer
    .done = Les progrès de { $name } sont effacés, et je ne les garde plus.

dial-preset = Fair-play, Rapide ou Sur des jours
    .fair = Fair-play
    .quick = Rapide
    .days = Sur des jours
preset-icon =
    .fair = 🤝
    .quick = ⚡
    .days = 🌙
fair-rematch = 🤝 Envie d’une partie plus serrée ? Fair-play : { $rules }
button-fair-rematch = 🤝 Revanche en fair-play
days-chosen = 🌙 Aucun tour ne passe, et le chrono ne part que quand tu lances les dés ou retournes des Bugz. Je fais un rappel par jour, vers { $hour } h.
    .in-zone = 🌙 Aucun tour ne passe. Je fais un rappel par jour, vers { $hour } h ({ $city }). /timezone pour changer.
drawn-by-lot = 🎲 Pas de course sur plusieurs jours : le sort désigne { $player } pour commencer.
nudged =
    ⏰ { $days ->
       *[0] La partie t’attend, c’est quand tu veux.
        [1] La partie ferme d’ici un jour si personne ne joue.
        [2] La partie ferme d’ici 2 jours si personne ne joue.
    }
command-timezone = Choisir le fuseau horaire de cette discussion, pour le rappel du jour
    .place = Une grande ville, un pays, ou l’heure qu’il est chez toi
zone-now = 🕔 Le fuseau de cette discussion est **{ $city }**, où il est { $time }.
zone-assumed = 🕔 J’utilise l’heure UTC tant que tu n’as pas choisi de fuseau avec /timezone
zone-ask = Quelle heure est-il chez toi ? Appuie dessus, ou envoie une grande ville : /timezone Paris
zone-others = On ne change pas d’heure partout le même jour. Appuie sur un de ces lieux s’il te convient mieux.
zone-unknown = Je ne connais pas ce lieu ou cette heure.
button-zone-change = Autre fuseau
refused-zone-admin = Un admin a choisi le fuseau de cette discussion, alors seul un admin peut le changer.
refused-zone-no-seat = Pour choisir le fuseau, il faut être admin ou jouer ici. Ouvre d’abord une partie.

list-words =
    .pupil = Élève, Élèves, Étudiant, Enfant, Nom complet, Nom et prénom, Nom Prénom, Prénom Nom, Prénom et nom
    .first = Prénom, Prénoms, Prénom élève, Prénom de l’élève, Prénom 1, Premier prénom
    .last = Nom de famille, Nom élève, Nom de l’élève, Noms
    .level = Niveau, Table
    .role = Rôle, Rôles, Statut
    .staff = enseignant, enseignante, professeur, professeure, prof
    .titles = Mme, Mlle, Monsieur, Madame, Classe, Liste, Enseignant, Enseignante, Effectif, Année
    .no-pupil = Date, Points possibles, Moyenne, Moyenne de la classe, Moyenne générale, Étudiant test
    .times-table = table de, la
list-paste = 📋 Coller une liste
    .title = Ajouter des élèves ou régler leurs niveaux
    .label = Des noms, ou les lignes d’un tableur
    .example = Léa Martin, Hugo Durand, Inès Petit
list-how = Pour ajouter des élèves, colle une liste de noms, ou envoie /roster avec le fichier de ton école.
list-found = Déjà sur la liste : { $count }
list-new = ➕ **{ $name }** (à inscrire)
list-only-known = Appliquer sans inscrire
list-added =
    { $count ->
        [one] ➕ { $count } élève de plus sur la liste.
       *[other] ➕ { $count } élèves de plus sur la liste.
    }
list-ways = J’ai lu « { $example } ». Si c’est faux, touche la bonne lecture.
list-others =
    { $count ->
        [one] La ligne { $rows } n’est pas un élève, alors je l’ai ignorée.
       *[other] Les lignes { $rows } ne sont pas des élèves, alors je les ai ignorées.
    }
list-left-out =
    { $count ->
        [one] ⚠️ Je laisse de côté la ligne { $rows }.
       *[other] ⚠️ Je laisse de côté les lignes { $rows }.
    }
list-no-room = ⚠️ Une classe compte au plus { $most } élèves. Il reste de la place pour { $room }, alors je n’ajoute pas les nouveaux noms ({ $count }). Envoie une liste plus courte.
list-which = ❓ Ligne { $row } : qui est **{ $name }** ?
list-again = ❓ Ligne { $row } : **{ $name }** revient dans la liste. Est-ce quelqu’un d’autre ?
list-more-questions = Questions après celle-ci : { $count }
list-new-button = ➕ Nouvel élève
list-skip-button = Ignorer
list-skip-all = Tout ignorer
list-likely = Ce sont sans doute les mêmes élèves :
list-likely-button = ✅ Oui, les { $count }

dial-levels = Quel niveau
    .ask = À quel niveau joue chaque élève ? Sans niveau, c’est celui de la séance. Le chrono et les avantages sont toujours à toi de régler, avec /roster
    .lesson = celui de la séance, pour tous
    .set = celui que j’ai fixé
    .own = au choix de l’élève
dial-limit = Attente maximale
    .ask = Combien de temps une table attend-elle un coup, au plus ? Cela vaut toujours : un chrono plus long est ramené à cette durée.
    .number = { $n } s au plus
class-levels =
    .own = 🎚 Niveau de départ : { $level }. Si tu as déjà ton propre niveau, tu le gardes.
    .set = 🎚 Niveau : { $level }, sauf si ton ou ta prof t’en a fixé un autre.
    .lesson = 🎚 Niveau pour tout le monde : { $level }.
class-limit = Aucune table n’attend un coup plus de { $seconds } s.
class-out = 🚫 Hors jeu : { $count }
class-pupils = 👥 **Avec quoi joue chaque élève.** Touche un nom pour le changer, ou mettre l’élève hors jeu.
class-pupil-button =
    .level = 🎚 Fixer le niveau
    .out = 🚫 Mettre hors jeu
    .in = Faire revenir
    .pupils = 👥 Qui joue quoi
class-sat-out = 🚫 { $name } est hors jeu jusqu’à la fin de la séance, sauf si tu l’autorises à revenir.
class-sat-out-open =
    🚫 { $name } est hors jeu jusqu’à la fin de la séance, sauf si tu l’autorises à revenir.
    Le registre est ouvert : l’élève pourrait revenir sous un autre nom.
class-let-back = 🙌 { $name } est de retour dans la séance.
refused-class-sat-out = Tu es hors jeu pour l’instant. Ton ou ta prof peut te faire revenir.
refused-class-not-out = Cet élève n’est pas hors jeu. Après un départ, /join permet de revenir.
refused-class-which-pupil = Personne ne porte ce nom dans cette séance. /class `pupils` donne la liste.
next-game = La prochaine partie commence dans un instant.
untimed-in-lesson = Pas de chrono. La table attend jusqu’à { $seconds } s.
overdue = ⏭ La table doit continuer, { $player }. Ça ne compte pas comme une erreur.
button-im-back = 🙋 Me revoilà
you-sit-out = 💤 Tu n’étais pas là, alors les autres continuent.
you-left = Tu as quitté la séance.
roster-own = ✋ Choix de l’élève. En séance, un tel chrono ou avantage ne compte que si tu le fixes ou le verrouilles.

ending-panel = 🏫 La **séance de { $game }** est finie.
ending-well-played = Bravo à tout le monde !
ending-plyt =
    { $count ->
        [one] ⛰ Ensemble, vous avez gravi **{ $count } case** !
       *[other] ⛰ Ensemble, vous avez gravi **{ $count } cases** !
    }
    .picture =
        { $count ->
            [one] case gravie ensemble
           *[other] cases gravies ensemble
        }
ending-colonyz =
    { $count ->
        [one] 🐞 Ensemble, vous avez relié **{ $count } Bug** !
       *[other] 🐞 Ensemble, vous avez relié **{ $count } Bugz** !
    }
    .picture =
        { $count ->
            [one] Bug relié ensemble
           *[other] Bugz reliés ensemble
        }
ending-praise = ⭐ { $name } · { $reason }.
ending-accuracy = Précision : { $count } réussites sans indice
ending-effort = Effort : { $count } essais
ending-improvement = Progrès : plus juste qu’avant
button-lesson-report = 📋 Bilan pour les profs
period-title =
    .lesson = Séance de { $game }, { $date }, { $time }
    .running = Séance de { $game } en cours, { $date }, { $time }
    .today = Aujourd’hui, { $date }
    .week = Cette semaine, depuis le { $date }
period-summary = Ont joué : { $pupils } sur { $listed } · Tours : { $turns } · Réussite : { $percent } %
    .none = Aucun tour n’a été joué.
period-reteach = **À revoir**
    .none = Aucun calcul à revoir : seules comptent les questions de PLYT à un ou deux dés, et aucune n’a été manquée.
    .own = **Erreurs**
period-note =
    .help = A besoin d’aide
    .idle = Aucun tour
    .absent = Absence
period-pupils = Élèves : d’abord ceux qui ont besoin d’aide
period-names = **{ $note } :** { $names }
period-cut = …et d’autres. /report { $asked } csv contient tout le monde.
period-score = { $right } sur { $turns } ({ $percent } %)
period-late = { $count } trop tard
period-column =
    .note = Remarque
    .right = Réussis
    .percent = % de réussite
    .hinted = Avec un indice
    .late = Trop tard
    .pace = Secondes par réussite
    .missed = Erreurs
period-file = Une ligne par élève : d’abord ceux qui ont besoin d’aide.
    .missed = Toutes les questions manquées, et les réponses données.
period-lessons = Quelle séance ?
    .older = Pour une plus ancienne, compte à rebours : /report lesson { $number }
    .button = { $date }, { $time } · { $game }
button-period =
    .lesson = Dernière séance
    .lessons = Autres séances
    .today = Aujourd’hui
    .week = Cette semaine
    .back = ← Toute la classe
refused-report-no-lesson = Il n’y a pas encore eu de séance ici. /class en ouvre une, et /report today montre les autres parties du jour.
refused-report-which-lesson = Je n’ai pas cette séance. /report lessons montre les dernières.

command-register = Profs : voir qui est dans la classe et faire entrer des élèves
    .change = Le fermer pour que les nouveaux t’attendent, ou l’ouvrir
command-claim = Élèves : dire quel nom de la liste est le tien
    .name = Ton nom, tel que ton prof l’a écrit
register-heading =
    .open =
        📋 **Registre** · Élèves : { $count }
        Il est ouvert. Si tu le fermes, les nouveaux attendent que tu les fasses entrer.
    .closed =
        📋 **Registre** · Élèves : { $count }
        🔒 Il est fermé : les nouveaux attendent que tu les fasses entrer.
register-matter =
    .waiting = 🚪 **{ $name }** attend.
    .says = 🚪 **{ $name }** attend, et dit être **{ $says }**.
    .erasing = 🗑 **{ $name }** demande l’effacement de ses données.
    .claimed = 🏷 { $account } a pris le nom **{ $name }**.
register-more = … et encore { $count } ensuite.
register-gone =
    { $count ->
        [one] 🕳 Une place du registre a disparu : un élève a effacé ses données, verrous compris.
       *[other] 🕳 { $count } places du registre ont disparu : des élèves ont effacé leurs données, verrous compris.
    }
register-adding =
    { $count ->
        [0] Pour inscrire des élèves avant qu’ils jouent, envoie leurs noms avec /roster. Chacun prend le sien en rejoignant une séance.
       *[other] Noms encore libres : { $count }. Chacun prend le sien en rejoignant une séance, ou tu les attribues dans Noms.
    }
register-names = 📋 Touche un nom. ✏️ encore libre · 🚪 en attente · 🚫 accès refusé
    .browser = 📋 Touche un nom. 🚪 en attente
register-person =
    .pupil = **{ $name }** porte le nom de son compte.
    .matched = **{ $name }** joue avec le compte { $account }.
    .listed = **{ $name }** est sur la liste, et personne n’a encore pris ce nom.
    .turned-away = **{ $name }** n’a pas accès aux séances de cette classe.
    .browser = **{ $name }** est au registre. Son nom et son code sont dans Élèves.
register-who = Qui est **{ $name }** ? Le nom et le niveau de cet élève lui seront donnés.
register-erase = **Effacer { $name } ?** Son nom, ses niveaux et ses progrès disparaissent. C’est définitif.
register-button =
    .names = Noms
    .close = 🔒 Fermer le registre
    .open = Ouvrir le registre
    .in = ✅ Admettre { $name }
    .is = ✅ { $name } est { $says }
    .match = C’est…
    .away = Refuser
    .remove = Retirer du registre
    .right = ✅ { $name }
    .undo = ↩️ C’est faux
    .erase = 🗑 Effacer { $name }…
    .erased = Oui, effacer
    .keep = Refuser
    .all-in = Admettre les { $count }
    .all-away = Refuser les { $count }
    .all-right = Les { $count } sont justes
    .seen = 🕳 Vu
    .not-listed = Je ne suis pas sur la liste
register-done =
    .in = ✅ { $name } est dans la classe.
    .is = ✅ { $name } est maintenant { $other }.
    .away = Entrée refusée à { $name }.
    .remove = { $name } n’est plus au registre ni dans les séances. Tu peux l’admettre à nouveau dans Noms.
    .right = ✅ { $name } garde ce nom.
    .undo = ↩️ Le nom { $name } est de nouveau libre, avec son niveau d’origine. { $account } garde ses propres résultats et ne peut pas prendre d’autre nom.
    .erased = Les données de { $name } sont effacées.
    .keep = { $name } garde sa place, et en reçoit l’avis.
    .all-in = ✅ Admissions : { $count }.
    .all-away = Refus : { $count }.
    .all-right = ✅ Noms vérifiés : { $count }.
register-stale = Cela a changé entre-temps, donc je n’ai rien fait. Voici où on en est.
register-unclear = Je n’ai pas compris. Choisis avec les boutons.
claim-which = **Quel nom est le tien ?** Ton prof voit qui prend chaque nom.
claim-done = ✅ Dans cette classe, tu es **{ $name }**. Ce n’est pas ton nom ? Dis-le à ton prof.
claim-waiting = 🚪 Ton prof voit que tu dis être **{ $name }**. Attends qu’on te fasse entrer.
claim-not-free = Ce nom n’est pas libre. Si c’est le tien, dis-le à ton prof.
claim-not-listed = D’accord. Si ton nom devrait y être, dis-le à ton prof, puis envoie /claim
refused-claim-named = Dans cette classe, tu es { $name }. Si c’est faux, dis-le à ton prof.
refused-claim-undone = Demande à ton prof de t’attribuer ton nom.
refused-claim-teacher = Les profs ne sont pas au registre. /register montre qui y est.
refused-claim-no-names = Il n’y a pas de nom à prendre ici. Viens jouer, tout simplement !
refused-register-turned-away = Ton prof ne t’a pas fait entrer dans cette classe. Si c’est une erreur, demande-lui.
refused-register-queue-full = { $most } personnes attendent déjà, et il n’y a plus de place. Dis-le à ton prof, puis réessaie.
class-absent = **Absences ({ $count }) :** { $names }
class-waiting = 🚪 En attente : { $count }. Profs : touche Registre.
class-see-register = 📋 Profs : il y a du nouveau dans le Registre.
class-wait = 🚪 Attends que ton prof te fasse entrer. Tu auras alors une place, sans rien toucher de plus.
class-register = 📋 Registre
web-page-register = 📋 Registre
web-page-waiting-title = Attends ton prof
web-page-waiting-about = Dis-lui que tu attends, sous ce nom. Garde cette page ouverte.
web-turned-away = Ton prof ne t’a pas fait entrer. Si tu as un code, tape-le. Sinon, demande-lui.
forget-ask =
    {""}**Demander à ton prof d’effacer tes données ?**
    Dans une classe, c’est ton prof qui décide. Avec son accord, ton nom, tes niveaux, tes progrès et tes points disparaissent.
    .sure = Oui, demander
forget-asked = Ton prof a reçu ta demande d’effacement. En attendant, tu peux obtenir une copie.
    .declined = Tu as demandé l’effacement, et ton prof a décidé de garder tes données. Tu peux lui en parler, et toujours obtenir une copie.
privacy-in-class = Dans cette classe, ton prof décide des demandes d’effacement. Tu peux toujours obtenir une copie.
privacy-on-register = Si tu effaces tes données, un prof voit qu’une place de son registre a disparu, mais pas laquelle.

command-classes = Profs : nommer ses classes et les voir toutes
    .new = Créer dans ce salon une classe de ce nom
    .rename = Un nom pour la classe qui est déjà ici
    .pupils = Le rôle des élèves de cette classe
classes-unnamed = Classe principale
classes-class = 🏫 **{ $name }** · { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
classes-about = Cette classe a tous les salons qu’aucune autre n’a. Une nouvelle classe a un salon, et ses propres liste, niveaux, rapport et classement.
classes-role = Ses élèves sont ceux qui ont le rôle choisi. Les autres attendent d’être admis.
classes-no-role = Dans son salon, /classes avec un rôle prend les élèves de ce rôle, et /teachers ajoute un prof ou un remplaçant pour un jour.
classes-yours = Tes classes :
classes-none = Tu n’as pas encore de classe. Crées-en une dans un salon qu’aucune autre classe n’a.
classes-made = ✅ Ce salon est maintenant celui de **{ $name }**. /class lance une séance.
classes-box =
    .title = Nom de la classe
    .label = Comment s’appelle-t-elle ?
    .example = CM2 A
classes-delete = Supprimer **{ $name }** ? Sa liste, les niveaux et les résultats de ses élèves sont effacés pour de bon, et ses parties s’arrêtent. Les autres classes gardent les leurs.
classes-deleted = **{ $name }** a été effacée.
classes-bring = Touche un élève de **{ $source }** pour le passer en **{ $name }**, avec ses niveaux et ses résultats.
    .nobody = **{ $source }** n’a aucun élève à passer en **{ $name }**.
classes-brought = { $count ->
        [1] ✅ { $name } a changé de classe.
       *[other] ✅ { $count } élèves ont changé de classe.
    }
button-classes =
    .new = Nouvelle classe ici
    .rename = Renommer
    .bring = Amener des élèves
    .no-role = Retirer le rôle
    .move = La déplacer ici
    .delete = Supprimer
    .all = Mes classes
    .more = Suite
    .source = Autre classe
    .done = Terminé
    .keep = La garder
    .sure = Oui, la supprimer
button-classes-lesson = Dernière séance ici ({ $count })
refused-classes-unclear = Donne un nom à la classe : /classes new CM2 en crée une dans ce salon, et /classes rename CM2 nomme celle qui est déjà ici.
refused-classes-not-yours = Ce n’est pas une de tes classes. /classes montre les tiennes.
refused-classes-cover = Un remplaçant ne peut pas faire ça. Demande au prof de la classe.
refused-classes-everyone = Tout le monde a ce rôle. Choisis-en un que seuls les élèves de cette classe ont.
refused-classes-one-only = Cette discussion est une seule classe. Pour en avoir plusieurs, utilise un serveur Discord ou le navigateur.
refused-classes-channel-taken = Ce salon a déjà une classe. Utilise un autre salon.
refused-classes-not-a-channel = Il faut à une classe un salon textuel ordinaire, où je peux créer des fils et y écrire. Réessaie dans un tel salon.
refused-classes-busy = Une partie ou une séance est en cours, ici ou dans cette classe. Réessaie quand elle sera finie.
refused-classes-playing = { $name } est dans une partie ou une séance, donc personne n’a changé de classe. Réessaie quand elle sera finie.
refused-classes-name-taken = Une autre classe porte déjà ce nom ici. Choisis-en un autre.
refused-classes-too-many = Je peux garder { $most } classes par serveur. Supprimes-en une d’abord.
refused-classes-chats-own = C’est la classe principale, qui a tous les salons qu’aucune autre n’a. Elle ne se déplace pas, et seul /forget l’efface, avec tout le reste.
refused-classes-no-source = Tu ne peux amener que des élèves d’une autre de tes classes. Demande à un admin.
teachers-own-role = Les admins et ceux qui ont le rôle propre à cette classe y enseignent.
teachers-named = Seuls les admins et ces personnes peuvent enseigner à cette classe et voir ses rapports :
teachers-one = { $number } · { $who }
    .cover = { $number } · { $who } · remplaçant, pour 24 heures
teachers-how = /teachers peut aussi ajouter un prof par son nom, ou un remplaçant pour un jour.
button-teachers-remove = Retirer { $number }
refused-teachers-too-many = Une classe peut avoir { $most } profs nommés. Retires-en un, ou donne-leur un rôle.

## Own games

refused-own-alone = Cette partie n’est qu’à toi, donc cela ne fait rien ici. Tu peux faire /stop et reprendre plus tard.
refused-own-finished = Tu as déjà terminé.
refused-own-game-here = Une partie est ouverte là où tu jouerais. Termine-la ou fais /stop là-bas, puis recommence.
refused-own-unknown = Je ne le trouve pas ici. Touche le bouton de départ de son message, dans le chat ou la classe qui l’a proposé.
refused-own-link = Ce lien est pour quelqu’un d’autre, ou il est trop ancien. Touche le bouton de départ dans ton chat ou ta classe pour avoir le tien.
refused-own-busy = Je n’ai pas pu créer ton espace privé. Touche à nouveau le bouton de départ dans un instant.
refused-own-no-place = Je n’ai aucun endroit privé pour ta partie. Autorise les messages privés dans les paramètres de confidentialité de ce serveur, ou demande à un admin de me laisser « Créer des fils privés » ici. Puis touche à nouveau le bouton de départ.
own-who = Qui joue ? Sur cet appareil, on joue chacun son tour.
own-nudge = Je n’y ai pas trouvé de réponse, et ça ne t’a rien coûté. Si tu bloques, essaie /hint
own-me = Moi
own-wait = 🚪 Attends que ton prof te fasse entrer, puis touche à nouveau le bouton de départ.
own-go = Ta partie est ici, rien que pour toi : { $link }
own-over = ⏱ C’est fini. Tout ce que tu as fait à temps a été compté.
    .finished = Tu as terminé, il n’y a donc plus rien à répondre. Le prochain aura son propre bouton de départ.
own-stopped = Tu as arrêté, et j’ai gardé où tu en étais.
    .button = ▶️ Reprendre
refused-own-elsewhere = Cet espace est pour ta propre partie. Utilise { $command } dans le chat ou la classe qui l’a proposée.
discord-own-thread = 🎒 Mes parties
    .again = 🎒 Te revoilà !
discord-own-direct = 🎒 Tu as touché le bouton de départ sur un serveur, ta partie est donc ici. Écris simplement tes réponses.
    .button = ▶️ Ouvrir ma partie
web-page-own-to-class = ‹ Retour à la classe
web-page-own-to-room = ‹ Retour à la salle
web-page-called-to-lesson = 🏫 Une séance est ouverte.
web-page-called-to-sprint = 🏃 Un sprint est ouvert.
web-page-challenges = Aussi ouvert ici

### Le défi du jour.

daily-streak = 🔥 Série : **{ $days }** { $days ->
        [one] jour
       *[other] jours
    }
    .waiting = 🔥 Série : **{ $days }** { $days ->
        [one] jour
       *[other] jours
    }. Une seule réussite la prolonge.
command-daily = Le défi du jour : relie tous tes Bugz avec le moins de liens possible
    .post = Le publier ici chaque jour, ou arrêter
    .hour = À quelle heure, par exemple 8 ou 17:30
daily-title = 🧩 **Défi du jour** · { $date }
daily-about = Relie tous tes Bugz avec le moins de liens possible. Tu joues en privé, à ton niveau, sans chrono.
daily-nobody-yet = Résous-le pour lancer une série 🔥
daily-stars = ⭐ Résolu avec le moins de liens : { $names }
daily-solvers = ✅ Résolu : { $names }
daily-more = et { $count } de plus
daily-no-zone = 🕔 La journée finit à minuit UTC tant que tu n’as pas choisi de fuseau avec /timezone
daily-solutions = 💡 **Meilleures solutions** · { $date }
    .one = { $level } : { $links }
daily-closed = { $solvers ->
        [0] Ce défi est terminé.
        [one] ✅ Résolu par { $solvers } personne.
       *[other] ✅ Résolu par { $solvers } personnes.
    }
daily-stopped = 🧩 Personne n’a joué depuis une semaine, alors je ne publie plus le défi du jour. /daily le donne toujours, et /daily on relance la publication.
button-daily = 🧩 Défi du jour
button-daily-start = ▶️ Commencer
button-daily-my-level = 🎚 Mon niveau
button-daily-level = 🎚 Plus facile ou plus dur
button-daily-child = 🧸 Pour un enfant
button-daily-last = 💡 Dernière solution
button-daily-solution = 💡 Solution
button-daily-today = 🧩 Défi d’aujourd’hui
button-daily-again = 🔔 Publier chaque jour
button-daily-off = 🔕 Ne plus publier
button-daily-hour = 🕔 Autre heure
daily-yours = 🧩 Le défi du jour pour { $player } : { $level }
daily-done = ✅ { $player } a résolu le défi du jour. Demain, il y en aura un nouveau, et une des meilleures solutions de celui-ci.
daily-solved = Demain, /daily aura un nouveau défi, et une des meilleures solutions de celui-ci.
daily-switching = Chaque niveau a son propre défi, et compte tout autant.
daily-whose = 🧸 Qui joue ? L’enfant utilise ton appareil, avec son propre niveau et son propre résultat.
daily-solution = 💡 **Une des meilleures solutions** · { $date } · { $level }
refused-daily-over = Le défi de ce jour-là est terminé. /daily donne celui d’aujourd’hui.
refused-daily-early = La solution arrive une fois la journée finie. Pour celle d’hier : /daily solution
refused-daily-unclear =
    Je n’ai pas compris. /daily donne le défi du jour. Tu peux aussi envoyer :
    /daily level
    /daily solution
    /daily on 8:00
    /daily off
daily-offer-posts = 🔔 Je peux publier le défi ici chaque jour, sans bruit, à l’heure de ton choix.
daily-ask-hour = 🕔 À quelle heure dois-je publier le défi chaque jour ? Appuie sur une heure, ou envoies-en une autre : /daily on 17:30
daily-bad-hour = Je ne connais pas cette heure.
daily-on = 🔔 Je publierai le défi du jour ici à **{ $time }**, sans bruit. J’arrête si personne ne joue pendant une semaine.
    .in-zone = Le fuseau est { $city }. /timezone permet d’en changer.
daily-off = 🔕 Je ne publierai pas le défi du jour de moi-même. /daily le donne toujours, et /daily on lance la publication.
refused-daily-not-admin = Seuls les admins et les profs peuvent lancer ou arrêter la publication quotidienne. Tout le monde peut envoyer /daily pour le défi du jour.
refused-daily-cannot-post = Je n’ai pas le droit de publier ici. Autorise mes messages dans ce salon, ou envoie /daily on dans un autre.
web-page-daily = Défi du jour
web-page-daily-about = Quelques Bugz, pas de chrono, et un nouveau défi chaque jour. Combien de liens te faudra-t-il ?
web-page-daily-play = Jouer au défi

## Homework

command-homework = Voir tes devoirs. Profs : en donner, et voir qui les a faits
    .what = Tout d’un coup, par exemple : table de 7, 30 questions, vendredi
    .levels = Chaque élève à son niveau
    .amount = Combien de questions ou d’énigmes
    .due = Pour quel jour, par exemple vendredi ou 14 janvier
    .repeat = Le redonner chaque semaine
web-page-homework = 📚 Devoirs
homework-typed =
    .plyt = questions, question, calculs, exercices
    .colonyz = énigmes, énigme, énigmes Colonyz, casse-tête, casse-têtes
    .own = son niveau, leur niveau, son propre
    .weekly = hebdomadaire, chaque semaine, toutes les semaines, tous les, chaque, répéter
    .once = une fois
    .today = aujourd’hui, ce soir
    .tomorrow = demain
    .after-tomorrow = après-demain
    .next = prochain
    .next-week = semaine prochaine
    .days = jours, jour
    .weeks = semaines, semaine
    .ordinal = er
    .filler = nouveau, devoir, devoirs, à rendre, pour, le, la, de, ce, avant, dans, d’ici, à, niveau, chacun
homework-title = 📚 **Devoir :** { $title }
homework-amount =
    .plyt =
        { $count ->
            [one] { $count } question
           *[other] { $count } questions
        }
    .colonyz =
        { $count ->
            [one] { $count } énigme Colonyz
           *[other] { $count } énigmes Colonyz
        }
homework-own-level = chacun à son niveau
homework-standing =
    .due = Pour le **{ $due }**
    .late = C’était pour le { $due } · Encore ouvert jusqu’au **{ $last }**
    .closed = Fermé. C’était pour le { $due }
    .cancelled = Annulé
homework-repeats = 🔁 Un nouveau chaque { $weekday }
    .idle = 💤 Personne ne l’a commencé pendant { $weeks } semaines, alors il ne se répète plus. Un prof peut le redonner.
homework-about = Il n’y a pas de chrono, et les autres ne voient pas tes réponses. Arrête quand tu veux : /homework t’y ramène.
    .plyt = Les questions sont choisies pour toi, pas tirées aux dés : celles que tu as ratées ou qui t’ont pris du temps reviennent.
    .colonyz = Dans chaque énigme, relie tous tes Bugz à la Colonie.
homework-mine = 📚 **Tes devoirs**
    .not-started = Pas commencé
    .started = ✏️ { $done } sur { $amount }
    .done = ✅ Terminé
homework-none = 📚 Tu n’as pas de devoirs ici pour le moment.
    .teacher =
        📚 Aucun devoir n’est donné. Touche le bouton, ou écris tout d’un coup :
        /homework table de 7, 30 questions, vendredi
homework-new = 📚 **Nouveau devoir**
homework-game =
    .plyt = 🏔 Questions PLYT
    .colonyz = 🐞 Énigmes Colonyz
homework-ask =
    .game = Des questions ou des énigmes ?
    .amount = Combien ?
    .day = Pour quand ? Ils ont jusqu’à la fin de ce jour-là.
    .sure = Je le publie ?
    .cancel = L’annuler ? Personne ne pourra le continuer. Les réponses déjà données restent dans ton /report
    .cancel-weekly = Il ne se répétera plus non plus.
homework-set = ✅ Donné pour le **{ $due }** · J’accepte les retards pendant une semaine. /homework te montre qui l’a fait.
    .already = Celui-là est déjà donné. Pour le changer, annule-le d’abord.
homework-pick =
    .who = 📚 **Devoirs.** Touche un numéro pour voir qui l’a fait.
    .csv = Lequel veux-tu en tableur ?
    .cancel = Lequel dois-je annuler ?
    .stop = Lequel ne doit plus se répéter ?
homework-number =
    .who = 👀 { $number }
    .csv = 📄 { $number }
    .cancel = 🗑 { $number }
    .stop = ⏹ { $number }
homework-done =
    .cancel = ✅ Il est annulé.
    .stop = ✅ Il ne se répétera plus. Ce qui est déjà donné reste ouvert.
    .nothing = Il n’y a ici aucun devoir pour lequel je peux faire ça.
homework-button =
    .start = ▶️ Commencer
    .carry-on = ▶️ Continuer
    .new = ➕ Donner un devoir
    .own = Chacun à son niveau
    .once = Publier
    .weekly = 🔁 Publier chaque semaine
    .all = 📚 Tous les devoirs
    .csv = 📄 Tableur
    .cancel = 🗑 Annuler…
    .cancelled = Oui, l’annuler
    .stop = ⏹ Ne plus répéter
homework-counts = Terminé : **{ $done }** · Commencé : **{ $started }** · Pas commencé : **{ $not_started }**
homework-those =
    .not-started = ⬜ **Pas commencé**
    .started = ✏️ **Commencé**
    .done = ✅ **Terminé**
homework-result =
    .rushed = { $count } de plus à la hâte, hors décompte
    .plyt-started = { $name } : en est à { $done } sur { $amount }, réussites : { $right }
    .plyt-done = { $name } : { $right } sur { $done }
    .colonyz-started = { $name } : en est à { $done } sur { $amount }
    .colonyz-done = { $name } : { $done } en tout, dont { $right } au plus court du premier coup
    .hints = 💡 { $count }
    .late =
        { $count ->
            [one] { $count } jour de retard
           *[other] { $count } jours de retard
        }
homework-unseen = Il manque quelqu’un ? Je ne connais que ceux qui ont joué ici, et les noms que tu ajoutes avec /roster
homework-status =
    .not-started = pas commencé
    .started = commencé
    .done = terminé
homework-column =
    .name = Nom
    .status = État
    .level = Niveau
    .done = Fait
    .amount = Demandé
    .plyt = Juste du premier coup
    .colonyz = Au plus court du premier coup
    .hints = Indices
    .day = Terminé le
    .late = Jours de retard
refused-homework-not-teacher = Seuls les profs et les admins peuvent donner ou vérifier des devoirs. Pour voir les tiens, envoie juste /homework
refused-homework-closed = Ce devoir est fermé. /homework montre ceux qui sont ouverts.
refused-homework-cancelled = Ce devoir a été annulé, tu n’as pas à le faire. /homework montre ceux qui sont ouverts.
refused-homework-too-many = Il y a { $most } devoirs ouverts ici, et c’est mon maximum. Annules-en d’abord un dans /homework
refused-homework-cannot-post = Je n’ai pas le droit d’écrire ici, alors personne ne le verrait. Un admin peut m’y autoriser, ou tu peux le donner dans un autre salon.
refused-homework-unknown = Je ne comprends pas « { $typed } », alors je l’ai laissé de côté. Rien n’est encore donné.
refused-homework-two-ways = Je peux lire ça de deux façons. Utilise les boutons, ou sépare les parties par des virgules : /homework table de 7, 30 questions, vendredi
refused-homework-amount = Je peux en donner de 1 à { $most }.
refused-homework-which-day = Ce jour peut être le **{ $one }** ou le **{ $other }** : touche le jour, ou écris-le avec le nom du mois.
refused-homework-no-such-day = Cette date n’existe pas.
refused-homework-weekday = Cette date tombe un autre jour de la semaine.
refused-homework-past = Le { $day } est déjà passé.
refused-homework-far = Le { $day } est trop loin. Un devoir se donne au plus { $most } jours à l’avance.
refused-homework-weekly-far = Un devoir qui se répète chaque semaine doit être rendu dans les sept jours.

## PLYT in a sprint or as homework

button-stream-pass = Passer
button-stream-dice =
    🎲 { $dice ->
        [0] Ensuite : dés habituels
        [one] Ensuite : +{ $dice } dé
       *[other] Ensuite : +{ $dice } dés
    }
stream-sprint = 🏔 Chaque bonne réponse te fait grimper. Une erreur après un vrai essai ne coûte rien, mais deviner à la hâte te fait perdre ta prise.
stream-homework = 📚 Il n’y a pas de chrono, et tu peux faire /stop et reprendre plus tard. Ces questions sont choisies pour toi, pas tirées aux dés : les plus délicates reviennent.
stream-climbed = 🏔 Cases gravies : { $gained }
stream-progress = 📚 { $number } sur { $count }
stream-progress-back = 📚 { $number } sur { $count } · 🔁 Celle-ci revient pour un nouvel essai.
stream-rushed = 🐢 Celle-ci est passée trop vite pour compter. Rien ne presse : un vrai essai compte, même s’il est faux.
stream-left =
    ⏱ Il reste { $minutes ->
        [0] moins d’une minute
        [one] environ { $minutes } minute
       *[other] environ { $minutes } minutes
    }
stream-slipping =
    🧗 Prends ton temps. Avec { $count ->
        [one] une bonne réponse
       *[other] { $count } bonnes réponses
    }, tu retrouves ta prise, puis tu repars.
stream-at-stake = 🎲 Pour { $bonus } de bonus :
stream-question = 👉 { $question }
stream-count =
    👉 Combien de points ?
    { $question }
stream-right = ✅ { $sum }
stream-forward =
    ✅ { $sum }. Avance de { $master }{ $bonus ->
        [0] .
       *[other] , plus { $bonus } de bonus !
    }
stream-gripped = ✅ { $sum }. Tu as retrouvé ta prise !
stream-wrong = Bien essayé. Tu as dit { $given }, mais { $sum }
stream-passed = Ce n’est pas grave. C’était { $sum }
stream-wrong-short = Bien essayé. Tu as dit { $given }.
stream-passed-short = Ce n’est pas grave. Voici comment faire.
stream-dice =
    🎲 { $dice ->
        [0] Après celle-ci, tu reprends tes dés habituels.
       *[other] Après celle-ci, une bonne réponse rapporte { $bonus } de bonus, mais toute erreur te fait perdre ta prise.
    }
stream-set-aside = Ce { $given } est arrivé très vite, alors je ne l’ai pas compté pour cette question. Si c’est ta réponse, renvoie-la.
stream-pass-aside = C’est arrivé très vite, alors je n’ai pas passé cette question aussi.
stream-finished = 🎉 Tes devoirs sont faits : { $count } sur { $count } !
stream-time = 🏁 Le temps est écoulé !
stream-closed = 📚 Ces devoirs sont clos.
stream-stopped-homework = 📚 Tu en as fait { $done } sur { $count }, et c’est enregistré. Pour reprendre, envoie /homework
stream-stopped-sprint = 🏔 Tu as arrêté, et ta montée compte toujours. Pour reprendre tant qu’il reste du temps, appuie de nouveau sur **Participer** sous le sprint.
stream-tried = Bravo d’avoir persévéré.
stream-got-right = Tu en as réussi { $right }.
stream-got-up =
    Tu en as réussi { $right }, et tu as gravi { $gained } { $gained ->
        [one] case
       *[other] cases
    }.
stream-mended =
    Tu as maîtrisé { $count } { $count ->
        [one] question délicate
       *[other] questions délicates
    }.
refused-dice-homework = Pas besoin de lancer les dés : les questions des devoirs sont choisies pour toi. Envoie simplement ta réponse.

## /sprint

own-waiting =
    ✅ **Tu en es !** Reste ici.
    Ta première question arrivera toute seule au début du sprint. Écris chaque réponse, et la suivante arrive.
    .begin = Quand tout le monde a appuyé sur Participer, appuie sur Commencer.
    .over = ⏹ Tu n’attends plus le sprint. S’il est toujours en cours, son bouton Participer te ramène ici.
refused-own-waiting = Le sprint n’a pas encore commencé. Reste ici : ta première question arrivera toute seule.
team =
    .red = 🔴 Équipe rouge
    .blue = 🔵 Équipe bleue
    .green = 🟢 Équipe verte
    .yellow = 🟡 Équipe jaune
    .purple = 🟣 Équipe violette
    .orange = 🟠 Équipe orange
command-sprint = Tout le monde répond en même temps pendant quelques minutes, sur une même montagne
    .minutes = Sa durée (de 1 à 10)
    .teams = Grimper ensemble, ou faire la course par équipes
    .level = Un niveau pour tous, comme times 7. Sinon, chacun joue au sien
dial-length = Durée
    .ask = Combien de temps dure le sprint ?
    .number = { $n } min
dial-teams = Équipes
    .ask = Grimper ensemble vers un objectif, ou faire la course par équipes ? Je forme les équipes au début du sprint.
    .together = tous ensemble
    .number = { $n } équipes
sprint-settings = ⚙️ Réglages de ce sprint
sprint-button =
    .open = 🏃 Sprint
    .start = 🏃 Participer
    .end = 🔔 Terminer
    .again = 🔁 Autre sprint
sprint-done =
    .begin = ▶️ Partez ! Les premières questions arrivent.
    .end = 🔔 Le sprint se termine.
    .cancel = Le sprint est annulé.
sprint-instead = 🏃 Un **sprint**, lui, marche ici : pendant quelques minutes, chacun répond dans sa propre discussion avec moi, et toute la classe gravit une même montagne. /sprint en ouvre un.
sprint-report = Sprint, { $date }, { $time }
    .button = { $date }, { $time } · Sprint
sprint-lobby =
    🏃 **Sprint** · { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
    Tout le monde répond en même temps à ses propres questions, en privé. Chaque bonne réponse nous fait grimper.
sprint-how =
    .class = Élèves : appuyez sur Participer et attendez. Votre prof commencera quand tout le monde sera prêt.
    .family = Appuyez sur Participer et attendez. Quand tout le monde est prêt, quelqu’un appuie sur Commencer.
sprint-level =
    .own = 🎚 Chacun joue à son niveau.
    .named = 🎚 Niveau pour tout le monde : { $level }.
sprint-teams =
    { $count ->
        [0] ⛰ Nous grimpons tous ensemble, vers un même objectif.
       *[other] 🏁 Nous faisons la course en { $count } équipes, si nous sommes au moins deux dans chacune.
    }
sprint-here =
    { $count ->
        [0] Personne n’est encore prêt.
       *[other] **Au départ ({ $count }) :** { $names }
    }
sprint-not-ready = **Pas encore au départ ({ $count }) :** { $names }
sprint-yours = 🏔 Tes cases à toi : **{ $gained }**
sprint-running = 🏃 **Sprint** · ⏱ encore { $left }
sprint-late = Tu viens d’arriver ? Appuie sur Participer.
sprint-closing = 🔔 **Sprint** : le temps est écoulé !
sprint-cancelled = Ce sprint a été annulé. /sprint en ouvre un nouveau.
sprint-over =
    🏃 Le **sprint** est fini. Bravo à tout le monde !
    Participants : { $pupils }
    .panel = 🏃 Le **sprint** est fini.
sprint-standing =
    .climbing = ⛰ Cases gravies : **{ $gained }** sur { $goal }
    .summit = 🚩 **Nous sommes au sommet !** Cases gravies : **{ $gained }**, pour un objectif de { $goal }
    .ended = ⛰ Cases gravies : **{ $gained }** sur { $goal }
    .level = ⛰ Les équipes sont à égalité. Cases gravies en tout : { $gained }
    .leading =
        🏁 En tête : **{ $teams }**
        ⛰ Cases gravies en tout : { $gained }
    .won =
        🏆 Au sommet : **{ $teams }**
        ⛰ Cases gravies en tout : { $gained }
sprint-result =
    .summit = 🚩 **Vous avez atteint le sommet !** L’objectif était de { $goal }.
    .ended = 🚩 L’objectif était de { $goal }. Le sommet vous attendra la prochaine fois !
    .level = 🏁 Les équipes finissent à égalité.
    .won = 🏆 Au sommet : **{ $teams }**
sprint-picture =
    .climbing = { $gained } sur { $goal }
    .ended = { $gained } sur { $goal }
    .summit = Sommet ! { $gained } sur { $goal }
    .level = Équipes à égalité
    .leading = En tête
    .won = Au sommet !
    .alt = Une montagne, avec des pions sur le sentier qui mène à son sommet.
refused-sprint-gathering = Le sprint n’a pas encore commencé. Appuie sur Participer pour en être.
refused-sprint-running = Le sprint est en cours. Appuie sur Participer pour en être ; /stop y met fin plus tôt.
refused-sprint-closing = Le sprint se termine. Tu pourras participer au prochain.
refused-sprint-over = Il n’y a pas de sprint ici pour le moment. /sprint en ouvre un.
refused-sprint-empty = Personne n’est encore prêt. Chacun doit d’abord appuyer sur Participer.
refused-sprint-full = Les { $most } places sont prises. On peut ouvrir un deuxième sprint dans un autre salon.
refused-sprint-teachers = Ici, ce sont les profs ou les admins qui mènent le sprint. Quand il y en a un, appuie sur Participer.
refused-sprint-lesson-here = Une séance est ouverte ici. Arrête-la avec /stop, puis ouvre le sprint.
refused-sprint-table-here = Une partie est ouverte ici. Finis-la ou arrête-la avec /stop, puis ouvre le sprint.
refused-sprint-here = Un sprint est en cours ici. Attends qu’il finisse, ou arrête-le avec /stop
refused-sprint-cannot-post = Je ne peux pas écrire ici, donc personne ne verrait la montagne. Ouvre le sprint là où je peux envoyer des messages.
refused-sprint-unclear = Je n’ai pas compris. Un sprint, c’est PLYT pendant 1 à 10 minutes, tous ensemble ou en 2 à 6 équipes. Essaie /sprint `3 minutes, times 7, 4 teams`, ou envoie juste /sprint puis appuie sur Réglages.
web-page-sprint = 🏃 Sprint

### Les défis de Colonyz.
button-puzzle-try = 🔁 Essayer en { $links }
button-puzzle-easier = 🙂 Plus facile : compter
button-puzzle-harder = 🤓 Plus dur : longs calculs
button-puzzle-keep = ✅ Garder mes { $links }
puzzle-title =
    { $count ->
        [1] Défi
       *[other] Défi { $number } sur { $count }
    }
puzzle-aim =
    .first = 🧩 **{ $title } :** relie tous tes Bugz, avec le moins de liens possible.
    .again = 🧩 **{ $title } :** peux-tu tous les relier en **{ $best }** ?
puzzle-how =
    .sequence = Appuie sur un Bug qui vient juste avant ou juste après un nombre de la Colonie. Tant que tu continues à compter, d’un côté ou de l’autre, c’est un seul lien, même en passant par des nombres de la Colonie.
    .one = Envoie un calcul avec un seul signe, comme `{ $example }`, avec tes Bugz et ceux de la Colonie. Un lien peut en prendre deux des tiens, et les Bugz reliés rejoignent la Colonie.
    .full = Envoie un calcul avec au moins deux signes, comme `{ $example }`, avec tes Bugz et au moins un de la Colonie. Les parenthèses sont permises.
puzzle-which-level = 🎚 C’est ta première fois ? Voici le niveau du milieu. Joue-le ou choisis-en un autre : chacun compte autant.
puzzle-link = 🔗 { $number } : { $link }
puzzle-colony = Colonie : { $faces }
puzzle-hand = Tes Bugz : { $faces }
puzzle-count = Monte ou descends de { $step } en { $step }.
puzzle-name-star = 👉 Quel nombre sera ton ★ ?
puzzle-moved = J’ai déplacé tes Bugz pour faire de la place.
puzzle-stuck = 🤔 Je ne vois plus de lien à partir d’ici. Fais /undo et essaie autrement.
puzzle-could-be =
    🎉 Tous reliés, en **{ $links }** liens !
    C’est possible en **{ $best }**. Tu essaies ? Tu ne perdras pas ton résultat.
puzzle-solved =
    ⭐ Tous reliés en { $links ->
        [one] **un seul lien**
       *[other] **{ $links } liens**
    }. Impossible de faire mieux !
puzzle-kept = ✅ Résolu en **{ $links } liens**.
puzzle-all-done =
    { $count ->
        [one] 🎉 Ton défi est terminé !
       *[other] 🎉 Tes { $count } défis sont terminés !
    }
puzzle-stopped = Ton défi est gardé tel que tu l’as laissé. Relance-le pour continuer.
puzzle-closed = Ce défi est fermé.
puzzle-hint-star = Appuie sur ton `★` et choisis `{ $number }`.
puzzle-hint-undo = Je ne vois pas comment tous les relier à partir d’ici. Annule ton dernier lien avec /undo, puis redemande-moi.
puzzle-hint-again = Recommence, et mes indices te montreront le chemin le plus court.
refused-puzzle-flip = Dans un défi, les Bugz sont déjà retournés. Fais simplement un lien.
refused-puzzle-unsolved = Il reste des Bugz à relier. Demande un indice avec /hint, ou fais /stop et reviens plus tard.
refused-puzzle-nothing-to-undo = Tu n’as aucun lien à annuler.
picture-puzzle =
    { $left ->
        [0] Réussi en { $links } !
       *[other] Relie-les tous
    }
alt-puzzle = Un défi. La Colonie contient { $faces }.
alt-puzzle-hand = Encore à relier : { $faces }.
alt-puzzle-link = Lien { $number } : { $calculation }.

web-page-sound = Son
web-page-aloud = Lire à voix haute
web-page-standings = Classement
web-page-closer = Voir de plus près
web-page-whole-mountain = Voir toute la montagne
web-page-dot = Point
web-page-dots = Touche chaque point
web-page-hop = Bond
web-page-say-squared = au carré
web-page-say-root = la racine carrée de
web-page-say-percent = pour cent
web-page-say-what = combien
web-page-say-x = ixe
web-page-say-to = vers
web-page-say-star = étoile
web-page-say-1-3 = un tiers
web-page-say-2-3 = deux tiers
web-page-say-1-4 = un quart
web-page-say-3-4 = trois quarts
web-page-say-2-5 = deux cinquièmes
web-page-say-3-5 = trois cinquièmes
web-page-say-4-5 = quatre cinquièmes
web-page-say-5-6 = cinq sixièmes
web-page-say-3-7 = trois septièmes
web-page-say-3-8 = trois huitièmes
web-page-say-5-8 = cinq huitièmes
web-page-say-7-10 = sept dixièmes
