### Spanish, neutral between Spain and Latin America. It is model-translated, and has not been
### checked by a native speaker.
### Master: Maestro. Standard: Reto. Check Point: Punto de Control. bonus: premio. Colony: Colonia.
### link: conexión. flip: destapar. Spare: Descarte. run: serie. function: operación. spot: hueco.
### guest: acompañante. host: quien dirige la mesa. computer: robot. lesson: lección.

## class.ftl

dial-minutes = Duración
    .ask = ¿Cuánto dura la lección? Al acabarse el tiempo, cada mesa termina su ronda.
    .number = { $n } minutos
dial-size = Mesas
    .ask = ¿Cuántos estudiantes por mesa? En las mesas pequeñas se espera menos.
    .number = mesas de { $n }

class-which-game = 🏫 ¿A qué va a jugar la clase?
class-settings = ⚙️ Ajustes de esta lección
class-gathering =
    🏫 **Lección de { $game }**
    Toca Unirme. Tu profe empezará cuando esté toda la clase.
class-here =
    { $count ->
        [0] Aún no se ha unido nadie. Caben { $most }.
       *[other] **Ya hay { $count }:** { $names }
    }
class-running =
    🏫 **Lección de { $game }** · ⏱ { $minutes ->
        [one] queda { $minutes } minuto
       *[other] quedan { $minutes } minutos
    }
    ¿Acabas de llegar? Toca Unirme y tendrás asiento.
class-paused = ⏸ **Lección de { $game }**: todas las mesas están en pausa, y el reloj también.
class-closing = 🔔 **Lección de { $game }**: se acabó el tiempo. Cada mesa termina su ronda y gana quien vaya delante.
class-over =
    🏫 Terminó la **lección de { $game }**. ¡Bien jugado!
    Estudiantes: { $pupils } · Partidas terminadas: { $games }
class-cancelled = Esta lección se canceló. /class abre otra.
class-key = ▰ avance de la partida · 🏁 partidas terminadas · 💤 ausente · ⏳ atascada · ⏸ en pausa
class-button =
    .join = 🙋 Unirme
    .level = 🎚 Mi nivel
    .begin = ▶️ Empezar
    .settings = ⚙️ Ajustes
    .cancel = Cancelar
    .pause = ⏸ Pausar todo
    .resume = ▶️ Reanudar todo
    .longer = +{ $minutes } minutos
    .end = 🔔 Terminar lección
    .now = Terminar ya
    .whose = Qué nivel
    .pupils = 👥 Quién juega qué
class-done =
    .pause = ⏸ Todas las mesas están en pausa. Para seguir: /resume
    .resume = ▶️ Todas las mesas vuelven a jugar.
    .longer = ⏱ La lección tiene más tiempo.
    .cancel = Lección cancelada.
    .end = 🔔 La lección está terminando.
    .now = 🔔 La lección termina ahora.

class-joined = ¡Ya estás dentro, { $name }! Te llevaré a tu mesa cuando empiece la lección.
class-your-table = { $name }, tu asiento está en la **Mesa { $number }**.
class-left = Saliste de la lección. Puedes volver con /join
room-name = { $game } · Mesa { $number }
room-greeting = 👋 { $players }: jugamos aquí, en la **Mesa { $number }**.
room-farewell = 🏫 Aquí termina la lección. ¡Bien jugado! /stats muestra tu progreso.
latecomer = 🙋 { $player } se une a la partida.
last-round = 🔔 ¡Se acabó el tiempo! Terminamos esta ronda y gana quien vaya delante.
next-game-soon = Enseguida empieza otra partida. ¿Quieres cambiar algo? /level
won-on-time =
    🏆 { $count ->
        [one] ¡{ $players } va delante al sonar el timbre, y gana!
       *[other] ¡{ $players } van delante al sonar el timbre, y comparten la victoria!
    } ¡Buena partida!
closed-in-lesson = ⏹ Esta partida terminó.
closed-on-time = 🔔 Se acabó el tiempo antes de que arrancara esta partida.

class-no-rooms = 🏫 Esta aplicación no me deja enviar tantos mensajes como necesita una clase entera en un grupo. La clase puede jugar en el navegador, sin crear cuentas.
class-cannot-open = 🏫 Una lección necesita una sala por mesa, y aquí no puedo abrirlas. En Discord, usa un canal de texto donde yo pueda **Crear hilos públicos** y **Enviar mensajes en hilos**. La clase también puede jugar en el navegador.
class-in-browser = Empieza aquí: { $link }
class-no-browser = { refused-screen-no-web }

refused-class-gathering = Aquí hay una lección a punto de empezar. Únete con /join. Tu profe puede empezarla con /begin o cancelarla con /stop
refused-class-running = Aquí hay una lección en marcha. /board la muestra, y tu profe puede usar /pause o /stop
refused-class-paused = La lección está en pausa. Tu profe puede reanudarla con /resume
refused-class-closing = La lección ya está terminando. Puedes unirte a la próxima.
refused-class-over = Ahora no hay ninguna lección aquí. Tu profe puede abrir una con /class
refused-class-empty = Aún no se ha unido nadie. Primero, cada estudiante toca Unirme.
refused-class-full = Los { $most } asientos están ocupados. Tu profe puede abrir otra lección en otro canal.
refused-class-table-here = Aquí hay una partida abierta. Termínala con /stop, o abre la lección en otro canal.
refused-class-unclear = No entiendo «{ $typed }». Envía solo /class y elige con los botones.
refused-class-own-table = Esta mesa es de una lección, así que los asientos ya vienen repartidos. La próxima partida empieza sola.

teachers-admins = Solo los administradores de este chat cuentan como docentes. En Discord, /teachers con un rol añade a quienes tengan ese rol.
teachers-role = Los administradores y quienes tengan el rol elegido cuentan como docentes: pueden dar lecciones, fijar niveles y ver informes.
button-teachers-off = Solo administradores
refused-teachers-not-admin = Solo quien administra el chat puede decir quiénes son docentes.
refused-teachers-everyone = Todo el mundo tiene ese rol, así que cualquier estudiante vería los informes. Elige un rol que sea solo de docentes.

## coach.ftl

coach-offers = 🎯 ¿Un cambio para la próxima? Toca tu color para probarlo, o mira por qué con /coach
coach-bonus-for = 🎲 Un dado extra podría ayudar a { $players }
coach =
    .too-soon = 🎯 **{ $game }**: juega un poco más en este nivel y tendré una idea para ti.
    .stay = 🎯 **{ $game }**: por ahora, tu nivel te va bien. ¡Sigue así!
    .up = 🎯 **{ $game }**: en este nivel respondes rápido y bien. Creo que ya puedes con esto: **{ $change }**
    .up-for-bonus = 🎯 **{ $game }**: aciertas una y otra vez con los dados extra. Creo que ya puedes con esto: **{ $change }**
    .gentler = 🎯 **{ $game }**: te atreviste con un gran desafío. Quizá llegues más lejos, y te diviertas más, con esto: **{ $change }**
    .more-time = 🎯 **{ $game }**: cuando tienes tiempo, casi siempre aciertas. Date un poco más: **{ $change }**
coach-bonus = 🎲 Con un dado extra quizá llegues más lejos. Prueba /roll +1
coach-locked = 🔒 De eso se encarga tu profe o tu familia, así que coméntaselo.
coach-yours = Siempre eliges tú, y puedes cambiarlo cuando quieras con /level
button-try = Probar: { $change }
coach-accepted = 🎯 Para tu próxima partida: **{ $change }**. Con /level vuelves a lo de antes.
refused-coach-not-yours = Esa idea es para otra persona. /coach tiene una para ti.
refused-coach-theirs = Esa idea es para { $name }. /coach tiene una para ti.
refused-coach-locked = { coach-locked }

## colony-help.ftl

colony-open-alone = Libres por separado: `{ $numbers }`
colony-open-together = Libres en grupo: { $groups }
colony-open-threes = Libres de tres en tres: { $groups }
colony-count-from = Sube o baja de { $step } en { $step } desde: `{ $numbers }`

colony-hint-bugz = Prueba con `{ $own }` de tus Bugz y `{ $colony }` de la Colonia.
colony-hint-signs = Encajan así: `{ $shape }`
colony-hint-count =
    .up = Cuenta de { $step } en { $step }: `{ $shape }`
    .down = Cuenta hacia atrás de { $step } en { $step }: `{ $shape }`
colony-hint-link = Envía esto: `{ $link }`
colony-hint-tap = Toca tu `{ $face }`.
colony-hint-stars =
    { $count ->
        [one] La ★ vale { $numbers }.
       *[other] Las ★ valen { $numbers }.
    }
colony-hint-none = Yo tampoco veo ninguna conexión con estos Bugz. ¡Cosas de la suerte! /done termina tu turno.
colony-hint-race =
    .sequence = Elige uno de tus Bugz y cuenta { $step } más. ¿Tienes también ese número?
    .one = Elige dos de tus Bugz y prueba con `+ − × ÷`. ¿El resultado es otro de tus cinco?
    .full = Busca dos parejas que den el mismo número, o tres Bugz que den un cuarto.

## colonyz.ftl

game-colonyz = Colonyz
    .command = /colonyz
    .about = Conecta tus Bugz numerados a la Colonia con cálculos.
    .button = 🐞 Colonyz
    .lobby =
        🐞 **NumBugz Colonyz**
        Conecta todos tus Bugz a la Colonia con cálculos. Cada cual elige su nivel. ¿Es tu primera vez? Toca Practicar.

button-link = ✏️ Conectar
button-undo = ↩️ Deshacer
button-done = ✅ Terminar
button-give-up = Renunciar al turno
button-give-up-sure = Sí, renunciar
button-shout = { $name }: ¡Bugz!
button-shout-run = ¡Bugz! { $run }
button-start-again = Volver a empezar
box-link = Tu conexión
    .example = Por ejemplo, { $example }
box-flip = ¿Cuántos Bugz?
    .title = Destapa de 1 a { $most } Bugz
    .example = Por ejemplo, 4
said-to = { $player }: { $said }

colonyz-standings = 🐞 Bugz por conectar: { $left }
colonyz-flipped = Destapados: { $faces }
colonyz-race =
    🏁 **¡La carrera!**{ $new ->
        [1] {" "}Haz antes que nadie una conexión con algunos de tus cinco Bugz.
       *[0] {""}
    }
colonyz-race-how =
    .type = Envía un cálculo como `{ $example }`
    .tap = Toca una serie como `{ $example }`. Bastan dos Bugz.
colonyz-star = La ★ vale cualquier número.
colonyz-race-hand = { $player } ({ $level }) { $hand }
colonyz-race-title = La carrera: usa tus cinco Bugz
colonyz-tap = Toca Bugz que vayan de { $step } en { $step }, y luego grita **¡Bugz!**
colonyz-tapped = Llevas: `{ $faces }`
colonyz-tap-again = `{ $faces }` no va de { $step } en { $step }. ¡Prueba otra vez!
colonyz-flip = 👉 { $player }, te toca. ¿Cuántos Bugz destapas? /flip
colonyz-flip-how =
    { $spares ->
        [0] Tienes que conectarlos todos
       *[other] Tienes que conectar todos menos { $spares }
    }{ $seconds ->
        [0] , sin límite de tiempo.
       *[other] , en { $seconds } segundos.
    }
colonyz-link =
    👉 { $player }, { $needed ->
        [0]
            { $made ->
                [0] conecta lo que puedas y termina con /done
               *[other] ¡ya es suficiente! Conecta más, o asegúralos con /done
            }
       *[other]
            { $made ->
                [0] conecta al menos **{ $needed }**.
               *[other] conecta al menos **{ $needed }** más.
            }
    }
colonyz-how =
    .sequence = Toca un Bug que valga { $step } más o { $step } menos que un número de la Colonia.
    .one = Envía un cálculo con un solo signo, como `{ $example }`
    .full = Envía un cálculo con dos signos o más, como `{ $example }`
colonyz-touch = Usa tus Bugz y un número **libre por separado**, o los dos de una pareja **libre en grupo**.
colonyz-give-up =
    ¿Renunciar a este turno? Todos los Bugz que destapaste vuelven atrás, incluso los que ya conectaste.
    Si prefieres seguir, haz una conexión.

colonyz-opened = 🐞 **¡Bugz!** { $player } funda la Colonia: { $links }
colonyz-computer-flipped = { $player } destapó `{ $faces }`
colonyz-linked = 🔗 { $player }: { $links }
colonyz-stars = { $link } (★ = { $stars })
colonyz-undone = ↩️ Se deshace { $link }.
colonyz-dealt-again = 🔄 Cada cual destapa otros cinco.
colonyz-safe =
    ✅ { $late ->
        [1] Se acabó el tiempo, pero fue suficiente.{" "}
       *[0] {""}
    }{ $player } conectó { $linked } de { $flipped }{ $left ->
        [0] , ¡y ya no le queda ninguno!
        [one] , y le queda { $left }.
       *[other] , y le quedan { $left }.
    }
colonyz-passed =
    { $player } destapó { $flipped } y no conectó ninguno. Aún le { $left ->
        [one] queda
       *[other] quedan
    } { $left }.
colonyz-lost =
    { $late ->
        [1] ⌛ Se acabó el tiempo.
       *[0] Esta vez no pudo ser.
    } { $player } conectó { $linked } y necesitaba { $needed }, así que { $flipped ->
        [one] ese Bug vuelve
       *[other] esos { $flipped } Bugz vuelven
    } a su montón.
colonyz-missed =
    💡 { $linked ->
        [0] Una conexión posible
       *[other] Otra conexión posible
    }: { $link }
colonyz-stalemate = La Colonia dejó de crecer, así que gana quien haya conectado la mayor parte de sus Bugz.

refused-race-first = ¡Primero va la carrera! Envía un cálculo hecho con tus cinco Bugz.
refused-one-opening = En la carrera solo vale un cálculo, así que usé el primero.
refused-race-over = La carrera ya terminó. /board muestra cómo va la partida.
refused-flip-first = Primero destapa algunos Bugz con /flip
refused-already-flipped = Ya destapaste tus Bugz. Envía una conexión, o termina tu turno con /done
refused-nothing-to-undo = Aún no has conectado nada en este turno, así que no hay nada que deshacer.
refused-flip-how-many = ¿Cuántos? Envía un número del 1 al { $most }, por ejemplo /flip `{ $most ->
        [1] 1
       *[other] 2
    }`
refused-flip-too-many =
    { $most ->
        [one] Solo te queda { $most }. Destapa ese.
       *[other] Solo te quedan { $most }. Destapa { $most } o menos.
    }
refused-flip-house-rule = Esta mesa tiene una regla de la casa: destapa { $most } como máximo.

## commands.ftl

command-plyt = Abre una partida de PLYT: lanza, responde y sube la montaña
command-colonyz = Abre una partida de Colonyz: conecta Bugz con cálculos
command-join = Siéntate a jugar
    .code = Un código de /invite, para unirte a una partida de otro chat
command-guest = Añade un asiento para alguien que juega a tu lado
    .name = Un apodo con el que recordarle
    .standard = PLYT: su tipo de pregunta
    .calculation = Colonyz: su tipo de conexión
    .spares = Colonyz: cuántos Bugz destapados puede dejar sin conectar
    .bugz = Colonyz: con cuántos Bugz empieza
    .bonus = PLYT: casillas por cada dado extra
    .timer = Segundos para responder (de 10 a 600), u off
    .colour = Su color
    .other = Cualquier otro nivel, como divide 7 o bonds 100
command-computer = Añade un robot a la partida
    .skill = Qué tal juega
    .standard = PLYT: su tipo de pregunta
    .calculation = Colonyz: su tipo de conexión
    .spares = Colonyz: cuántos Bugz destapados puede dejar sin conectar
    .bugz = Colonyz: con cuántos Bugz empieza
    .bonus = PLYT: casillas por cada dado extra
command-level = Elige tu dificultad, tu tiempo y tu color
    .name = Un acompañante tuyo, para elegir su nivel
    .standard = PLYT: tu tipo de pregunta
    .calculation = Colonyz: tu tipo de conexión
    .spares = Colonyz: cuántos Bugz destapados puedes dejar sin conectar
    .bugz = Colonyz: con cuántos Bugz empiezas
    .bonus = PLYT: casillas por cada dado extra
    .timer = Segundos para responder (de 10 a 600), u off
    .colour = Tu color
    .other = Cualquier otro nivel, como divide 7 o bonds 100
command-begin = Empieza la partida
command-roll = PLYT: lanza tus dados
    .dice = +1 para un dado extra con premio, o cuántos dados en total
command-answer = PLYT: responde a tu pregunta
    .number = Tu respuesta
command-flip = Colonyz: destapa algunos Bugz
    .count = Cuántos destapas
command-link = Colonyz: conecta Bugz con un cálculo
    .calculation = Por ejemplo 3+2=5, o 2 3 4 para una serie
command-undo = Colonyz: deshaz tu última conexión
command-done = Colonyz: termina tu turno
command-hint = Pide una pista, paso a paso
command-board = Vuelve a ver el tablero
    .show = Colonyz: pone letras en los huecos libres, para que elijas uno
command-practice = Aprende un juego probándolo, sin reloj
    .game = Qué juego
command-leave = Sal de la mesa
    .guest = Solo sale este acompañante tuyo
    .name = Solo se va tu acompañante con este nombre
command-pause = Pausa la partida (quien dirige o administra)
command-resume = Sigue después de una pausa
command-skip = Salta el turno actual (quien dirige o administra)
command-kick = Saca a alguien de la mesa (quien dirige o administra)
    .player = Su nombre o su color
command-stop = Termina la partida sin que gane nadie (quien dirige o administra)
command-rematch = Juega otra vez con las mismas personas
command-settings = Mira o cambia los tiempos y las reglas de la casa
    .timer = Segundos para responder (de 10 a 600), u off
    .wait = Segundos para empezar un turno antes de perderlo (de 10 a 3600), u off
    .hints = Si se pueden pedir pistas
    .climb = PLYT: la montaña entera, o solo los dos niveles de arriba
    .extra = Regla de la casa en PLYT: máximo de dados extra
    .flips = Regla de la casa en Colonyz: máximo de Bugz destapados (de 1 a 25), o any
    .padding = Regla de la casa en Colonyz: números que solo se anulan, × 0 y ÷ 1
    .bugz = Colonyz: el máximo de Bugz con que empieza cada uno
command-invite = Pide un código para que otro chat se una a esta partida
command-screen = Pide un enlace para ver esta partida en pantalla grande
    .links = off: desactiva todos los enlaces de pantalla de este chat
command-class = Docentes: da una lección, con toda la clase en mesas pequeñas
    .game = Qué juego
    .standard = PLYT: el nivel inicial
    .calculation = Colonyz: el nivel inicial
    .minutes = Cuántos minutos dura la lección (de 5 a 120)
command-teachers = Decir quién da esta clase, o quién la suple por un día
    .role = Admins: un rol cuyos miembros son docentes
    .teacher = Alguien que da esta clase
    .cover = Alguien que puede darla durante las próximas 24 horas
web-page-my-classes = Mis clases
web-page-unnamed-class = Clase
web-page-class-name = Nombre de la clase
web-page-save-name = Guardar el nombre
web-page-cover = Docente suplente
web-page-cover-about = Un enlace de suplencia permite dar esta clase durante 24 horas, pero no cambiar tus claves, quitar alumnos ni borrar la clase. Solo se muestra una vez.
web-page-new-cover = Crear enlace de suplencia
web-page-cover-until = La suplencia termina:
web-page-end-cover = Terminar la suplencia ya
web-page-sign-out-about = Para volver a entrar como docente de esta clase necesitarás tu enlace de docente o tu código de recuperación. Si no tienes ninguno, cancela y crea antes claves nuevas.
command-roster = Docentes y familias: fija y bloquea el nivel de cualquiera
    .change = Un nombre o «everyone», y un nivel. Añade «lock» para bloquearlo
    .file = Una lista de clase o una lista editada, para revisarla
command-report = Docentes: mira en privado cómo va cada estudiante
    .show = lesson (lección), today (hoy), week (semana) o un nombre; csv para una hoja de cálculo
command-stats = Mira tu progreso y las multiplicaciones que ya sabes
    .name = Un acompañante tuyo, para ver su progreso
command-coach = Pregunta qué nivel te conviene ahora
    .name = Un acompañante tuyo, para preguntar por su nivel
    .game = Qué juego
command-leaderboard = Mira la clasificación de este chat
    .change = Docentes: reiníciala, actívala o desactívala
command-language = Elige el idioma de este chat
    .language = Qué idioma
command-privacy = Mira qué guarda Sumhill sobre ti
command-forget = Pide una copia de tus datos, o bórralos
    .name = Un acompañante tuyo, para olvidar solo sus datos
    .what = export: una copia de tus datos. me: borrarlos. chat (administradores): borrar los del chat
command-help = Cómo usar Sumhill
    .show = all: muestra todos los comandos
command-rules = Cómo se juega, con imágenes
    .game = Qué juego
command-check = Comprueba si un cálculo vale
    .calculation = Por ejemplo, 2x6=4x3

## dials.ftl

dial-suggested = Para una partida equilibrada, prueba con { $value }.
level-locked = 🔒 Elegido por tu profe o tu familia: { $levels }
refused-level-locked = Esa parte de tu nivel se queda así por ahora. Si te parece muy fácil o muy difícil, díselo a tu profe o a tu familia.

dial-standard = Preguntas
    .ask = ¿Qué tipo de pregunta?
    .count = contar puntos
    .times = tabla del { $n }
    .times-group = las tablas…
    .times-ask = ¿Qué tabla de multiplicar?
    .add = sumar { $n } dados
    .add-group = sumar dados…
    .add-ask = ¿Cuántos dados quieres sumar?
    .multiply = multiplicar { $n } dados
    .multiply-group = multiplicar…
    .multiply-ask = ¿Cuántos dados quieres multiplicar? Llegan hasta el 12.
    .plus = sumar { $n }
    .plus-group = +1, +2, +3…
    .plus-ask = ¿Qué número quieres sumar cada vez? Con el 2 sale, por ejemplo, `7 + 2`.
    .bonds = completar { $n }
    .bonds-group = completar…
    .bonds-ask = ¿Qué total quieres completar? Con el 10 sale, por ejemplo, `7 + ? = 10`.
    .subtract =
        { $n ->
            [2] restar 2 dados
           *[other] + y − con { $n } dados
        }
    .subtract-group = restar…
    .subtract-ask = ¿Cuántos dados? Con dos sale `9 − 4`, y con tres, `5 + 8 − 6`. Nunca se baja de cero.
    .divide = dividir entre { $n }
    .divide-all = divisiones variadas
    .divide-group = dividir…
    .divide-ask = ¿Entre qué número quieres dividir? Con el 6 sale, por ejemplo, `42 ÷ 6`, y la respuesta es lo que subes.
    .negative =
        { $n ->
            [1] bajar de cero
            [2] desde bajo cero
           *[3] multiplicar negativos
        }
    .negative-group = negativos…
    .negative-ask =
        ¿Qué quieres hacer con los números negativos?
        Bajar de cero: `3 − 8`
        Desde bajo cero: `−3 + 8`
        Multiplicar negativos: `−3 × 8`
    .advanced-group = x², ¾, %, 3x…
    .advanced-ask =
        Son para 13 años o más. ¿Cuál quieres?
        Cuadrados y raíces: `7²`, `√49`
        Fracciones: `3/4 de 48`
        Porcentajes: `35% de 60`
        Ecuaciones: `3x + 4 = 19`
    .squares = cuadrados y raíces
    .fractions = fracciones
    .percent = porcentajes
    .solve = ecuaciones
    .lesson = nivel de la lección
    .own = el nivel de cada cual
dial-advanced = PLYT, desde los 13 años: cuadrados, fracciones, porcentajes o ecuaciones
dial-bonus = Premio
    .ask = ¿Cuántas casillas de premio por cada dado extra? Un premio mayor ayuda a quien empieza a no quedarse atrás.
    .number = premio de { $n }
dial-boost = Impulso
    .ask = Regla de la casa: ¿cuántas casillas más por cada acierto?
    .number =
        { $n ->
            [0] sin impulso
           *[other] impulso { $n }
        }

dial-calculation = Conexiones
    .ask =
        ¿Qué tipo de conexión?
        Series: `2 3 4`
        Una operación: `3 + 2 = 5`
        Combinadas: `2 × 6 = 4 × 3`
    .sequence = de { $n } en { $n }
    .sequence-group = series…
    .sequence-ask = ¿De cuánto en cuánto quieres contar?
    .one = una operación
    .full = combinadas
    .lesson = nivel de la lección
dial-spares = Descartes
    .ask = Los Descartes son Bugz destapados que puedes dejar sin conectar. Cuantos más tengas, más fácil es.
    .number =
        { $n ->
            [0] sin Descartes
            [one] 1 Descarte
           *[other] { $n } Descartes
        }
dial-bugz = Bugz
    .ask = ¿Con cuántos Bugz se empieza? El juego completo tiene 25; con menos, el camino para ganar es más corto. También puedes escribir cualquier número desde 6 tras el comando, como `bugz 14`.
    .number = { $n } Bugz

dial-timer = Tiempo
    .ask = ¿Cuánto tiempo para responder? También puedes escribir de 10 a 600 segundos después del comando, por ejemplo `timer 45`.
    .number = { $n } segundos
    .off = sin reloj
    .table = tiempo de la mesa
dial-colour = Color
    .ask = ¿Qué color?
    .red = 🔴 Rojo
    .blue = 🔵 Azul
    .green = 🟢 Verde
    .yellow = 🟡 Amarillo
    .purple = 🟣 Morado
    .orange = 🟠 Naranja
dial-skill = Dificultad
    .ask = ¿Qué tal quieres que juegue?
    .easy = fácil
    .medium = normal
    .hard = difícil

dial-wait = Espera
    .ask = ¿Cuánto se espera a que alguien lance o destape? Si no se saltan turnos, una partida puede durar días.
    .number = saltar tras { $n } s
    .off = sin saltar turnos
    .days = en varios días
dial-hints = Pistas
    .ask = ¿Se pueden pedir pistas?
    .on = con pistas
    .off = sin pistas
dial-climb = Montaña
    .ask = La subida corta tiene solo los dos niveles de arriba, y dura más o menos un tercio.
    .full = subida completa
    .short = subida corta
dial-extra = Dados extra
    .ask = Regla de la casa: limita los dados extra, para que un nivel fácil con muchos dados no gane siempre.
    .any = dados extra sin límite
    .number =
        { $n ->
            [0] sin dados extra
            [one] hasta 1 dado extra
           *[other] hasta { $n } dados extra
        }
dial-flips = Destapar
    .ask = Regla de la casa: limita cuántos Bugz se pueden destapar en un turno.
    .any = destapar sin límite
    .number = destapar hasta { $n }
dial-padding = Relleno
    .ask = Regla de la casa: prohíbe el relleno, como `5 = 5 + 1 − 1`, `× 0` y `÷ 1`.
    .allowed = se permite relleno
    .banned = sin relleno

## dice-help.ftl

dice-working = Una forma: { $steps }
dice-working-so = { $steps }, así que { $whole }
dice-skip-ones = Multiplicar por 1 no cambia nada, así que deja aparte cada 1.
dice-by-place = Hazlo por partes y luego súmalas: { $parts }

dice-dots-single =
    .idea = Toca cada punto y ve contando en voz alta.
    .start = Levanta tantos dedos como puntos veas. ¿Cuántos levantaste?
    .finish = Cuando cuentas, ¿qué número dices primero?
dice-dots-few =
    .idea = { dice-dots-single.idea }
    .start = { dice-dots-single.start }
    .finish = Toca los puntos y cuenta conmigo: { $counted }… ¿Qué dices en el último punto?
dice-dots-many =
    .idea = { dice-dots-single.idea }
    .start = Tapa 5 puntos, como los dedos de una mano. Di «5» y sigue contando los que quedan.
    .finish = { dice-dots-few.finish }

dice-one-more =
    .idea = Sumar 1 te lleva al número siguiente.
    .start = Imagina la recta numérica. Ponte en el { $kept } y da un salto hacia delante.
    .finish = Cuando cuentas, ¿qué número va justo después del { $kept }?
    .working = Es el número que sigue al { $kept }, así que { $whole }
dice-count-on =
    .idea = **Sigue contando.** Empieza por el número mayor, el { $kept }.
    .start = Guarda el { $kept } en la cabeza y levanta { $other } dedos. Sigue contando, dedo a dedo.
    .finish = Cuenta conmigo: { $counted }… ¿Qué dices en el último dedo?
    .working = Sigue contando desde el { $kept }… { $counted }. Así que { $whole }
dice-both-hands =
    .idea = Es un **doble**: el mismo número repetido. Ayúdate con las manos.
    .start = Levanta { $kept } dedos en cada mano y cuéntalos todos.
    .finish = Empieza con la primera mano y sigue contando: { $counted }… ¿Qué viene después?
    .working = El doble de { $kept }, así que { $whole }
dice-add-ten =
    .idea = Al **sumar 10** solo cambian las decenas. Las unidades se quedan igual.
    .start = Imagina la tabla del 1 al 100. Busca el { $kept } y baja una fila.
    .finish = Deja igual las unidades del { $kept } y dale una decena más. ¿Qué número es?
    .working = { $kept } con una decena más: { $whole }
dice-near-double =
    .idea = Es **casi un doble**: { $other } es solo 1 más que { $kept }.
    .start = Calcula primero { $first }. Luego suma el 1 que falta.
    .finish = { $done }. Ahora, el 1 que falta: { $last }
dice-make-ten =
    .idea = **Completa la decena.** ¿Cuánto le falta al { $kept } para llegar a 10?
    .start = Separa el { $other } en { $part } y { $rest }. Empieza con { $first }.
    .finish = { $done }. Aún falta sumar { $rest }: { $last }
dice-tens-and-ones =
    .idea = **Separa** el { $other } en decenas y unidades.
    .start = { $other } es 10 y { $rest }. Empieza con { $first } y deja el 10 para el final.
    .finish = { $done }. Ahora, el 10… { $last }

dice-all-ones =
    .idea = Multiplicar no es sumar. El signo × dice cuántas veces tienes algo.
    .start = Imagina tu plato con tu pastel. No hay más platos. ¿Cuántos pasteles hay?
    .finish = Multiplicar por estos dados no cambia nada. ¿Qué marca el dado negro?
    .working = Multiplicar por 1 no cambia nada: { $whole }
dice-times-one =
    .idea = Piensa en **multiplicar por 1**. ¿Qué le pasa al número?
    .start = Imagina 1 sola bolsa de canicas. El dado más alto dice cuántas hay dentro.
    .finish = Multiplicar por 1 no cambia nada. ¿Qué dado no marca 1?
    .working = { dice-all-ones.working }
dice-double =
    .idea = Multiplicar por 2 es calcular **el doble**.
    .start = Imagina 2 cajas con { $kept } lápices en cada una. ¿Cuántos hay en total?
    .finish = Para el doble de { $kept }, súmalo consigo mismo: { $last }
    .working = El doble de { $kept }, así que { $step }
dice-tens =
    .idea = Al multiplicar por 10 salen **decenas**. ¿Cuántas decenas tienes?
    .start = Cuenta de 10 en 10, { $kept } veces. Lleva la cuenta con los dedos.
    .finish = Mueve el { $kept } un lugar a la izquierda y pon un 0 en las unidades.
    .working = Son { $kept } decenas: { $whole }
dice-double-and-add =
    .idea = Para 3 veces { $kept }, **calcula el doble y súmalo una vez más**.
    .start = Primero el doble: { $first }. Luego suma otro { $kept }.
    .finish = { $done }. Ahora, la tercera vez: { $last }
dice-double-twice =
    .idea = Para multiplicar { $kept } por 4, calcula **el doble del doble**.
    .start = Empieza con { $first }. Luego calcula el doble de lo que te dé.
    .finish = { $done }. Otra vez el doble: { $last }
dice-double-thrice =
    .idea = Para multiplicar { $kept } por 8, calcula **el doble, el doble y otra vez el doble**.
    .start = { $first } es { $reached }. Ese es el primer doble. Te faltan dos.
    .finish = { $done }. El último doble: { $last }
dice-half-of-ten =
    .idea = 5 veces { $kept } es **la mitad de 10 veces { $kept }**.
    .start = Calcula primero { $first }. Luego, la mitad.
    .finish = { $done }. Ahora, la mitad: { $last }
dice-ten-less-one =
    .idea = 9 veces { $kept } es **casi 10 veces { $kept }**.
    .start = Calcula primero { $first }. Ahí te sobra un { $kept }.
    .finish = { $done }. Quita un { $kept }… { $last }
dice-split =
    .idea = **Separa** el { $other } en { $part } y { $rest }. Esas tablas son más fáciles.
    .start = Calcula { $first }, luego `{ $rest } × { $kept }`, y suma los resultados.
    .finish = { $done }. Ahora { $rest ->
        [1] suma otro { $kept }
       *[other] súmalos
    }: { $last }

dice-round-pair =
    .idea = **Junta los fáciles.** El orden no importa. ¿Qué pareja de dados da un número que termina en 0?
    .start = Empieza con { $first }, que da { $reached }. Luego sigue con el resto.
    .finish =
        { $done }
        Último paso: { $last }
dice-double-first =
    .idea = **Busca un doble.** El orden no importa, así que empieza por una pareja de dados iguales.
    .start = { dice-round-pair.start }
    .finish = { dice-round-pair.finish }
dice-biggest-first =
    .idea = **Paso a paso.** El orden no importa: empieza por los grandes y deja los fáciles para el final.
    .start = { dice-round-pair.start }
    .finish = { dice-round-pair.finish }
dice-left-to-right =
    .idea = Ve **de izquierda a derecha**, paso a paso. Fíjate bien en cada signo.
    .start = Empieza con { $first }, que da { $reached }. Sigue desde ahí.
    .finish = { dice-round-pair.finish }

dice-take-all =
    .idea = Mira ambos dados. ¿Qué notas?
    .start = Imagina que tienes { $kept } en el plato. Ahora quita { $kept }.
    .finish = Quitaste todo lo que tenías. ¿Qué número dice cuánto queda?
    .working = Si lo quitas todo, no queda nada: { $whole }
dice-count-back =
    .idea = **Cuenta hacia atrás** desde el { $kept }.
    .start =
        Imagina la recta numérica. Ponte en el { $kept } y { $other ->
            [1] salta al número anterior
           *[other] da { $other } saltos hacia atrás
        }.
    .finish = Cuenta hacia atrás conmigo: { $counted }… ¿Qué viene después?
    .working = Cuenta hacia atrás desde el { $kept }… { $counted }. Así que { $whole }
dice-count-up =
    .idea = **Busca la diferencia.** ¿Cuánto va del { $other } al { $kept }?
    .start = Di «{ $other }» y sigue contando hasta el { $kept }. Lleva la cuenta con los dedos.
    .finish = Piénsalo sumando: `{ $other } + ? = { $kept }`. Tus dedos te dicen lo que falta.
    .working = { $easier }, así que { $whole }

dice-down-past-zero =
    .idea = Imagina un **termómetro**. Marca { $kept } y baja { $other }. Queda por debajo de 0.
    .start = Si baja { $kept }, llega a 0. ¿Cuánto más tiene que bajar?
    .finish = { $easier } te dice cuánto queda por debajo de 0. Recuerda el signo menos.
dice-up-past-zero =
    .idea = Imagina un **termómetro**. Marca −{ $kept } y sube { $other }. Queda por encima de 0.
    .start = Si sube { $kept }, llega a 0. ¿Cuánto más tiene que subir?
    .finish = { $easier } te dice cuánto queda por encima de 0.
dice-towards-zero =
    .idea = Imagina un **termómetro**. Marca −{ $kept } y sube { $other }.
    .start = Tiene que subir { $kept } para llegar a 0. ¿Sube tanto?
    .finish = { $easier } te dice cuánto le falta para llegar a 0. Recuerda el signo menos.
    .working = Empieza en { $kept } bajo 0, y { $easier }, así que { $whole }
dice-further-down =
    .idea = Imagina un **termómetro**. Marca −{ $kept } y baja { $other }.
    .start = Ya está a { $kept } bajo 0, y ahora hace todavía más frío.
    .finish = { $easier } te dice cuánto queda por debajo de 0. Recuerda el signo menos.
    .working = { dice-towards-zero.working }
dice-sign-last =
    .idea = **Deja el signo para el final.** Multiplica como si no hubiera signos menos.
    .start = Calcula primero { $unsigned }. Luego cuenta los signos menos.
    .finish = Ahora el signo: menos por menos es más. Si queda algún menos sin pareja, el resultado es negativo.
    .working =
        { $unsigned }, y { $odd ->
            [1] queda un signo menos sin pareja
           *[0] menos por menos es más
        }: { $whole }

dice-bond-so-far = Llevas: { $have }
dice-bond-made =
    .idea = Quieres llegar a { $other }. Mira lo que ya tienes.
    .start = Imagina una caja donde caben { $other }, y mete { $kept }. ¿Queda algún hueco?
    .finish = La caja ya está llena. ¿Qué número dice cuánto te falta?
dice-bond-over =
    .idea = { $kept } es **más que { $other }**, así que esta vez hay que quitar.
    .start = Di «{ $kept }» y cuenta hacia atrás hasta el { $other }. Lleva la cuenta con los dedos.
    .finish = ¿Cuánto le sobra al { $kept }? { $last }
dice-bond-near =
    .idea = **Busca lo que falta.** Tienes { $kept }. ¿Cuánto falta para { $other }?
    .start = Di «{ $kept }» y sigue contando hasta el { $other }. Lleva la cuenta con los dedos.
    .finish = Imagina una caja donde caben { $other }, y mete { $kept }. Cuenta los huecos: { $last }
dice-bond-in-tens =
    .idea = **Cuenta por decenas** desde el { $kept } hasta el { $other }.
    .start = Levanta un dedo por cada salto de 10. ¿Cuánto valen esos dedos en total?
    .finish = A lo que quieres, réstale lo que tienes: { $last }
dice-bond-in-hops =
    .idea = Primero **salta a la decena siguiente**, y de ahí al { $other }.
    .start = ¿Cuánto va del { $kept } al { $stop }? ¿Y del { $stop } al { $other }?
    .finish = Con { $part } llegas al { $stop }, y con { $rest } más, al { $other }. Súmalos: `{ $part } + { $rest } = ?`

dice-more-lots =
    .idea = Dividir es usar **la tabla de multiplicar al revés**: `{ $other } × ? = { $kept }`
    .start = Cuenta de { $other } en { $other } hasta llegar a { $kept }. Cuenta los saltos con los dedos.
    .finish = { $known }, y no alcanza. Añade grupos de { $other } hasta llegar a { $kept }. ¿Cuántos grupos son en total?
dice-fewer-lots =
    .idea = { dice-more-lots.idea }
    .start = { dice-more-lots.start }
    .finish = { $known }, y te pasas. Quita grupos de { $other } hasta llegar a { $kept }. ¿Cuántos grupos quedan?

dice-unnumbered-take-away =
    .idea = **Restar es quitar.** Imagina tantas fichas como marca el primer dado.
    .start = Dibuja las fichas. Tacha tantas como marca el otro dado.
    .finish = Cuenta las fichas que quedan sin tachar.
dice-unnumbered-line =
    .idea = Imagina un **termómetro** y pon el dedo en el primer número.
    .start = Sube el dedo si hay +, o bájalo si hay −. El otro dado dice cuánto.
    .finish = Cuenta cada paso y mira dónde te detienes. ¿Lleva signo menos?
dice-unnumbered-chain =
    .idea = { dice-left-to-right.idea }
    .start = Calcula el primer paso y anota el resultado. Sigue desde ahí con el dado siguiente.
    .finish = Sigue hasta el último dado. Fíjate en los pasos que no cambian nada, o que se anulan entre sí.
dice-unnumbered-bond =
    .idea = **Busca la diferencia** entre lo que tienes y el número que va después del `=`.
    .start = Empieza en lo que tienes y cuenta hasta el número que va después del `=`. ¿Cuántos pasos das?
    .finish = Al mayor, réstale el menor. Para comprobarlo, pon tu número en lugar del `?`.
dice-unnumbered-divide =
    .idea = Dividir es usar **la tabla de multiplicar al revés**. El dado rojo dice qué tabla.
    .start = Cuenta a saltos de lo que marca el dado rojo hasta llegar al primer número. Cuenta los saltos con los dedos.
    .finish = Di esa tabla hasta que oigas el primer número. ¿Por cuánto multiplicaste?
dice-unnumbered-signs =
    .idea = { dice-sign-last.idea }
    .start = Tapa los signos menos y multiplica los dados. Luego cuenta los signos menos.
    .finish = { dice-sign-last.finish }

maths-of = de
refused-unreadable-answer-root = `√` pide la raíz mayor que cero, así que quita el signo menos. Sigue siendo tu turno.
dice-square =
    .idea = **Elevar al cuadrado** es multiplicar un número por sí mismo. No es hacer el doble.
    .start = Calcula { $first }.
    .finish = Parte de la multiplicación anterior: { $nudge }
dice-root =
    .idea = La **raíz cuadrada** deshace el cuadrado. No es hacer la mitad.
    .start = ¿Qué número, multiplicado por sí mismo, da { $reached }?
    .finish = { $nudge }. ¿Necesitas un número mayor o menor? Prueba sus cuadrados hasta llegar a { $reached }.
dice-one-part =
    .idea = Buscas una sola de varias **partes iguales**. ¿Cuántas partes así forman el total?
    .start = Reparte la cantidad a partes iguales: { $first }
    .finish = Conviértelo en una multiplicación: { $nudge }
dice-fraction =
    .idea = **Divide entre el denominador** y luego **multiplica por el numerador**.
    .start = Calcula primero una sola parte: { $first }
    .finish = { dice-round-pair.finish }
dice-tenths =
    .idea = **Calcula primero el 10%**, dividiendo entre 10. Su mitad es el 5%.
    .start = Empieza con { $first }, que da { $reached }. Sigue desde ahí.
    .finish = { dice-round-pair.finish }
dice-quarters =
    .idea = **Piensa en cuartos.** El 25% es la cuarta parte: la mitad de la mitad.
    .start = { dice-tenths.start }
    .finish = { dice-round-pair.finish }
dice-term-by-term =
    .idea = Calcula **cada parte por separado** y apúntala. Deja las sumas y las restas para el final.
    .start = { dice-tenths.start }
    .finish = { dice-round-pair.finish }
dice-undo =
    .idea = **Deshaz** lo que se le hizo a x, empezando por lo último. Haz lo mismo en ambos lados.
    .start = Empieza con { $first }. Sigue hasta despejar x.
    .finish = { dice-round-pair.finish }
dice-collect =
    .idea = **Quita el paréntesis multiplicando** y junta los términos con x y los números sueltos.
    .start = El lado izquierdo queda { $first }. Sigue hasta despejar x.
    .finish = { dice-round-pair.finish }
dice-unnumbered-squares =
    .idea = `²` es un número **multiplicado por sí mismo**. `√` pregunta qué número se multiplicó por sí mismo.
    .start = Imagina un cuadrado de baldosas. `²` va del lado al total de baldosas, y `√` vuelve al lado.
    .finish = Di los cuadrados en orden, desde el menor, hasta llegar al que necesitas.
dice-unnumbered-fractions =
    .idea = { dice-fraction.idea }
    .start = Dibuja la cantidad como una barra. Córtala en tantas partes iguales como diga el denominador.
    .finish = Calcula cuánto vale cada parte y toma tantas como diga el numerador.
dice-unnumbered-percent =
    .idea = **Calcula primero la décima parte** de la cantidad. Su mitad es la vigésima parte.
    .start = ¿Cuántas décimas hay en tu porcentaje? ¿Sobra media décima?
    .finish = Toma esas décimas de la cantidad y añade media décima si hace falta.
dice-unnumbered-solve =
    .idea = { dice-undo.idea }
    .start = Quita los paréntesis. Luego pasa los números sueltos a la derecha: lo que suma pasa restando, y al revés.
    .finish = Divide ambos lados entre el número que acompaña a x. Para comprobar, pon tu respuesta en lugar de x.

## discord.ftl

discord-how-to-answer = Toca el botón para escribir, o responde a este mensaje.
discord-unheard = No pude leer esa respuesta. Envíala otra vez con la **mención @ activada**, o toca el botón para escribir.
discord-press-to-type = Toca el botón para escribir.
discord-automod = El AutoMod de este servidor bloqueó algunas de mis palabras, quizá un nombre. Aquí va el resto:
discord-box-button = ✏️ { $label }
discord-confided = Eso es privado, así que te lo envié por mensaje directo.
discord-file-unfetched = No pude descargar ese archivo de Discord. No ha cambiado nada. Envíalo otra vez, por favor.
discord-file-forbidden = Falta el archivo, porque aquí no puedo adjuntarlo. Quien administra el servidor puede darme el permiso Adjuntar archivos.
discord-file-refused = Falta el archivo, porque Discord no lo aceptó. Inténtalo otra vez más tarde, por favor.
discord-role-unheard = No pude leer eso, porque menciona a mi rol y no a mí. Elige la opción marcada con **APP**, responde a mi mensaje o usa /answer o /link.
discord-no-bot = Este servidor tiene mis comandos, pero no soy miembro, así que no puedo llevar una partida. Quien tenga el permiso Gestionar servidor puede añadirme: { $link }

## judging.ftl

refused-divide-by-zero = No se puede dividir entre 0. Prueba ahí con otro número.
refused-divide-by-zero-hidden = `{ $part }` da 0, y no se puede dividir entre 0. Prueba a dividir entre otro número.

refused-false = Casi: los dos lados de `{ $sum }` no valen lo mismo. Vuelve a calcular cada uno.
refused-false-total = Casi: `{ $left }` da **{ $makes }**, no { $right }. Cambia un número o un signo.
refused-false-sides = Casi: `{ $left }` da **{ $makes }**, pero `{ $right }` da **{ $other }**. Cambia un número o un signo.
refused-false-order = ¡Por poco! × y ÷ se hacen antes que + y −, así que `{ $sum }` no es correcto. Con paréntesis, sí: `{ $mended }`
refused-false-left-first = ¡Por poco! + y − se hacen de izquierda a derecha, y también × y ÷, así que `{ $sum }` no es correcto. Con paréntesis, sí: `{ $mended }`
refused-false-step =
    { $gap ->
        [0] `{ $before } { $after }` repite el mismo número.
       *[other] De `{ $before }` a `{ $after }` hay un salto de { $gap }.
    } Cada número debe valer **{ $step }** más, o { $step } menos, que el anterior.
refused-false-turns = Esa serie se da la vuelta en el `{ $at }`. Solo sube o solo baja, como en `{ $run }`.

refused-wrong-level-one =
    { $count ->
        [0] `{ $sum }` no tiene ninguna operación (`+ − × ÷`). Tus conexiones llevan justo una, como `3 + 2 = 5`.
       *[other] `{ $sum }` es correcto, pero tiene { $count } operaciones (`+ − × ÷`). Tus conexiones llevan solo una, como `3 + 2 = 5`.
    }
refused-wrong-level-full =
    { $count ->
        [0] `{ $sum }` no tiene ninguna operación (`+ − × ÷`).
       *[other] `{ $sum }` es correcto, pero solo tiene una operación (`+ − × ÷`).
    } Tus conexiones llevan dos o más, como `2 × 6 = 4 × 3`.
refused-wrong-level-sequence = Es correcto, pero tus conexiones son series de { $step } en { $step }. Envía solo los números, como `{ $example }`.
refused-wrong-level-no-signs = Eso es una serie. { refused-unreadable-no-signs }

refused-times-one = No vale multiplicar por 1, como en `{ $function }`. Prueba a sumar el 1, o a restarlo.
refused-times-one-hidden = `{ $part }` da 1, así que `{ $function }` multiplica por 1, y eso no vale. Prueba ahí con otro signo.
refused-mirror = `{ $left }` y `{ $right }` están en espejo: son el mismo cálculo dos veces. Haz un lado de otra manera.

refused-padding-zero = En esta mesa no vale el relleno: `{ $function }` da 0, sea cual sea el otro número. Haz que cada número cuente.
refused-padding-zero-hidden = En esta mesa no vale el relleno: `{ $part }` da 0, y eso anula el resto de `{ $function }`. Haz que cada número cuente.
refused-padding-divide-one = En esta mesa no vale el relleno: dividir entre 1 no cambia nada en `{ $function }`. Prueba a sumar el 1, o a restarlo.
refused-padding-divide-one-hidden = En esta mesa no vale el relleno: `{ $part }` da 1, y dividir entre 1 no cambia nada. Prueba ahí con otro signo.
refused-padding-cancels = En esta mesa no vale el relleno: `{ $part }` se anula solo. Haz que cada número cuente.
refused-padding-both-sides = En esta mesa no vale el relleno: `{ $part }` hace lo mismo en los dos lados, así que se anula. Haz que cada número cuente.

check-one = ✅ `{ $sum }` es correcto. Vale como conexión para quien juega con **una operación**.
check-full = ✅ `{ $sum }` es correcto. Tiene { $count } operaciones, así que vale como conexión para quien juega con **combinadas**.
check-sequence = ✅ `{ $sum }` es una serie. Vale como conexión para quien cuenta **de { $step } en { $step }**.
check-padding = No valdría en una mesa que prohíba el relleno.
check-no-function = `{ $sum }` es correcto, pero una conexión lleva al menos una operación (`+ − × ÷`), como `3 + 2 = 5`.
check-lone-number = Un `{ $sum }` suelto solo vale para quien juega con series, junto a un Bug de la Colonia que esté a un salto. Prueba un cálculo como `3 + 2 = 5`, o una serie como `2 3 4`.
check-no-run = `{ $sum }` no es una serie: todos los saltos deben ser iguales, de 1 a { $most }. Si es un cálculo, pon los signos, como en `3 + 2 = 5`.
check-banned = `{ $sum }` es correcto, pero no vale como conexión.

check-usage = Escribe un cálculo, por ejemplo: sumhill check "2x6=4x3". O indica un archivo de casos con --cases ARCHIVO.
check-no-file = No se puede leer { $file }: { $why }. Revisa el nombre e inténtalo otra vez.
check-bad-case = Línea { $line }: { $why }
check-case-json = cada línea debe ser un objeto JSON, en UTF-8.
check-case-kind = "kind" debe ser "answer" o "link".
check-case-text = "text" debe ser una cadena de texto.
check-case-calculation = "calculation" debe ser "one", "full" o de "seq1" a "seq6".
check-case-flipped = "flipped" debe ser una lista de caras, cada una de 1 a 12 o "*".
check-case-colony = "colony" debe ser una lista de [q, r, cara], cada una en su propia celda, con caras de 1 a 12 o "*", y ninguna lejos de las demás.

## language.ftl

language-name = Español
language-now = 🌐 Idioma de este chat: **{ language-name }**. Pueden cambiarlo docentes y administradores.
language-unknown = Todavía no hablo ese idioma. Estos son los que sé.
language-translated = Esta traducción la hizo un modelo de IA, y aún no la ha revisado ningún hablante nativo.

# "listo" and "ya" are left out of done: they also mean "ready", and would end a turn.
# The lines for spots o, u and y keep those letters from being read as "or" and "and".
typed-words =
    plus: más, sumado a, sumado con
    add: suma, sumo, sumar, le sumo
    minus: menos, negativo
    take away: resta, resto, restar, le resto, quita, quito, quitar, le quito
    times: por, veces, multiplicado por
    divided by: entre, dividido, dividido entre, dividido por, dividido para, dividido en, partido por, sobre, repartido entre
    equals: igual a, igual que, es igual, es igual a, es igual que, son igual a, da igual a, es lo mismo que, equivale a
    is: es, son, da, dan, me da, me sale, igual, hacen, suman, quedan, vale
    below: bajo
    and: y
    then: luego, después, y luego, y después
    or: o, ó, u
    open bracket: abre paréntesis, abro paréntesis, abrir paréntesis
    close bracket: cierra paréntesis, cierro paréntesis, cerrar paréntesis
    squared: al cuadrado
    cubed: al cubo
    to the power of: elevado a, elevado a la
    double: el doble de, doble de
    half of: la mitad de, mitad de
    star: estrella, la estrella, comodín, el comodín
    as: como
    with: con
    spot: hueco, en hueco, en el hueco
    spot o: hueco o, en hueco o, en el hueco o, spot o, at o
    spot u: hueco u, en hueco u, en el hueco u, spot u, at u
    spot y: hueco y, en hueco y, en el hueco y, spot y, at y
    @o: @o, @ o
    @u: @u, @ u
    @y: @y, @ y
    square: casilla, la casilla, a la casilla
    bugz: bichos
    i think: creo, yo creo, creo que, yo creo que, pienso que, me parece, me parece que, digo, yo digo, yo digo que, diría que, la respuesta, mi respuesta, respuesta, el resultado, resultado, pues, bueno, entonces, o sea, a ver, eh, em, fácil, por favor, porfa, gracias, jaja, jajaja, jeje
    it is: es el, creo que es el
    maybe: quizá, quizás, tal vez, a lo mejor, puede ser, será, será el, sería, más o menos, perdón, ups
    yes: sí, sip, claro, claro que sí, eso es, exacto, correcto
    not: tampoco, nunca
    love: cariño, mi amor, amor, cielo, mi vida
    xx: beso, besos, un beso, one beso, 1 beso, besitos, bss
    till: a las, hasta las, son las, sobre las, dentro de, vuelvo en, voy en, llego en, estoy en
    minutes: minuto, minutos, minutitos, segundo, segundos, seg, hora, horas, días, semanas, años, en punto, y media, y cuarto
    euros: pesos, dólares, céntimos, centavos, soles
    hello: 1000 gracias
    roll: lanzar, lanza, lanzo, tirar, tira, tiro, lanzar dados, lanzar los dados, lanza los dados, tirar dados, tirar los dados, tira los dados
    flip: destapar, destapa, destapo, voltear, voltea, volteo, girar, gira, giro
    all: todos, todas, todo
    done: terminar, terminé, ya terminé, he terminado, ya he terminado, terminado, terminar turno, fin del turno
    pass: paso, pasar, no sé, no lo sé, ni idea
    undo: deshacer, deshaz, deshago
    red: rojo, roja, el rojo, al rojo
    blue: azul, el azul, al azul
    green: verde, el verde, al verde
    yellow: amarillo, amarilla, el amarillo, al amarillo
    purple: morado, morada, el morado, al morado, violeta, púrpura, lila
    orange: naranja, el naranja, al naranja, anaranjado, anaranjada
# The first line keeps text2num from taking "unos" (some) or "miles" (thousands) for a number.
typed-spellings =
    varios: unos, unas, miles, cientos
    cero: sero
    cinco: sinco, zinco
    diez: dies
    once: onse
    doce: dose
    trece: trese
    catorce: catorse
    quince: quinse, kince
    dieciséis: diesiseis, dieziseis, diesiséis
    diecisiete: diesisiete, diezisiete
    dieciocho: diesiocho, dieziocho
    diecinueve: diesinueve, diezinueve
    veinte: beinte
    veintiuno: veintiún, ventiuno, beintiuno
    veintidós: ventidós, beintidós
    veintitrés: ventitrés, beintitrés
    veinticuatro: venticuatro, beinticuatro
    veinticinco: venticinco, beinticinco
    veintiséis: ventiséis, beintiséis
    veintisiete: ventisiete, beintisiete
    veintiocho: ventiocho, beintiocho
    veintinueve: ventinueve, beintinueve
    treint: trent
    cincuent: sincuent, cinquent
    sesent: secent
    a y uno: aiuno, ayuno
    a y dos: aidós, aydós
    a y tres: aitrés, aytrés
    a y cuatro: aicuatro, aycuatro
    a y cinco: aicinco, aycinco
    a y seis: aiséis, ayséis
    a y siete: aisiete, aysiete
    a y ocho: aiocho, ayocho
    a y nueve: ainueve, aynueve
    doscientos: docientos, dosientos
    trescientos: trecientos, tresientos
    cuatrocientos: cuatrosientos
    seiscientos: seicientos, seisientos
    setecientos: sietecientos, setesientos
    ochocientos: ochosientos
    novecientos: nuevecientos, novesientos

## pictures.ftl

picture-turn = Le toca a { $name }
picture-question = { $name }, ¿cuánto es?
picture-count = { $name }, ¿cuántos hay?
picture-over = Fin de la partida
picture-wins =
    { $count ->
        [1] ¡Gana { $name }!
        [2] ¡Ganan { $name } y { $other }!
       *[other] ¡Ganan { $count } personas!
    }
picture-die-master = Maestro
picture-die-fixed = Fijo
picture-card-way =
    { $way ->
        [forward] Avanza
        [back] Retrocede
        [up] Sube
       *[down] Baja
    }
picture-card-amount =
    { $way ->
        [forward] { $master }
        [back] { $master }
       *[other] un nivel
    }
picture-race = ¿Quién conecta primero?
picture-flipped = Robot destapó
picture-link =
    { $needed ->
        [0] Ya es suficiente
       *[other] Conecta { $needed } más
    }

alt-player = { $name } ({ $hue })
alt-winner = Gana { $name }.
alt-turn = Le toca a { $name }.
alt-mountain = Una montaña con la cima en la casilla { $summit }.
alt-question = Dados: { $question }
alt-answered = Últimos dados: { $question }.
alt-count = El dado Maestro, con puntos para contar: { $dots }.
alt-at-foot = { $name } está al pie de la montaña.
alt-at-summit = { $name } está en la cima.
alt-on-square = { $name } está en la casilla { $square }.
alt-path =
    { $start ->
        [0] { $name } pasó de la salida a la casilla { $end }.
       *[other] { $name } pasó de la casilla { $start } a la { $end }.
    }
alt-card = Carta: { picture-card-way } { picture-card-amount }.
alt-card-opponent = Carta para un rival: { picture-card-way } { picture-card-amount }.
alt-squares = Puede llevar a: { $squares }.
alt-colony =
    { $count ->
        [0] La carrera para fundar la Colonia.
       *[other] Una Colonia de { $count } Bugz.
    }
alt-flipped = { $name } destapó { $faces }.
alt-played = { $name } destapó { $flipped } y conectó { $kept }.
alt-played-none = { $name } destapó { $flipped }, y todos volvieron.
alt-needed = Hay que conectar { $needed } más.
alt-spots = Los huecos libres llevan las letras { $letters }.
alt-newest = Última conexión: { $calculation }.
alt-star = La ★ valía { $number }.
alt-provisional =
    { $count ->
        [one] 1 Bug aún no está a salvo.
       *[other] { $count } Bugz aún no están a salvo.
    }
alt-open = Libres para conectar: { $faces }.
alt-left = { $name } tiene { $left } por conectar.
alt-sheet = { $title }.
alt-example = { $caption }.
alt-counter-example = No vale: { $caption }.

## placing.ftl

refused-too-hard = Es correcto, pero tan largo que dejé de buscarle lugar. Prueba una conexión de { $most } números o menos: para esas miro en todas partes.

refused-no-link-missing =
    { $count ->
        [one] No destapaste ningún { $numbers }, y tampoco está en la Colonia.
       *[other] No destapaste estos números, y tampoco están en la Colonia: { $numbers }.
    } Usa solo números que veas.
refused-no-link-missing-again = Escribiste el { $number } { $written ->
        [2] dos veces
       *[other] un total de { $written } veces
    }, pero entre tus Bugz destapados y la Colonia { $there ->
        [one] solo hay un { $number }
       *[other] solo hay { $there } con ese número
    }. Usa cada Bug una sola vez por conexión.
refused-no-link-few-stars = Te faltan Bugz para estos números: { $numbers }. { $stars ->
        [one] La ★ solo puede ser uno de ellos.
       *[other] Las ★ solo pueden ser { $stars } de ellos.
    } Prueba con un número que veas.
refused-no-link-star-named = { $count ->
        [one] Te falta un Bug para el { $numbers }
       *[other] Te faltan Bugz para estos números: { $numbers }
    }. La ★ no sirve, porque vale { $named } hasta que termine tu turno. Prueba con un número que veas.
refused-no-link-none-flipped = Una conexión lleva al menos uno de tus Bugz destapados. Prueba con alguno de estos: `{ $flipped }`

refused-no-link-no-colony = Es correcto, pero aún no se une a la Colonia. Usa al menos un número de la Colonia.
refused-no-link-walled = El { $number } de la Colonia está rodeado, sin huecos libres al lado. Prueba con un número del borde.
refused-no-link-crowded =
    { $count ->
        [one] Es correcto, pero cada hueco junto al { $number } de la Colonia toca también otro Bug ({ $others }), y debes usar todos los números que toques. Usa los dos, o prueba con uno que esté libre por separado.
       *[other] Es correcto, pero cada hueco junto al { $number } de la Colonia toca también alguno de estos: { $others }. Debes usar todos los números que toques, así que prueba con uno que esté libre por separado.
    }
refused-no-link-cramped = Es correcto, pero tus Bugz no caben junto al { $number } de la Colonia sin tocar otros números. Prueba con otro número de la Colonia, o con una pareja libre en grupo.
refused-no-link-apart = Es correcto, pero necesita estos números de la Colonia: { $numbers }. Tus Bugz no pueden tocarlos todos sin tocar otros. Prueba con un solo número de la Colonia, o con números libres en grupo.
refused-no-link-apart-star = Es correcto, pero tu ★ solo puede ser uno de estos: { $numbers }. El resto debe salir de la Colonia, y tus Bugz no pueden tocar solo esos. Prueba con menos números de la Colonia.
refused-no-link-star-far = { $count ->
        [one] Te falta un Bug para el { $numbers }
       *[other] Te faltan Bugz para estos números: { $numbers }
    }. Una ★ de la Colonia vale cualquier número, pero esta conexión no cabe junto a ninguna. Prueba con un número que veas.

refused-no-link-run-loose = Eso aún no se une a la Colonia. Empieza con un Bug que valga { $step } más o { $step } menos que un número de la Colonia.
refused-no-link-run-cramped = Esa serie no cabe junto al { $number } de la Colonia. Prueba una más corta, o ve Bug a Bug.
refused-no-link-run-apart = Esa serie necesita estos números de la Colonia: { $numbers }. No están donde hace falta, así que prueba una más corta, o ve Bug a Bug.

refused-no-link-spot-unknown = No hay hueco { $spot }: van de A a { $last } y cambian con cada conexión. Míralos con /board `spots`, o no pongas hueco y yo le busco lugar.
refused-no-link-spot-touches = El hueco { $spot } toca algo que tu cálculo no usa: { $others }. Elige otro, o no pongas hueco y yo le busco lugar.
refused-no-link-spot-unfit = Esa conexión no cabe en el hueco { $spot }. Elige otro, o no pongas hueco y yo le busco lugar.
refused-no-link-marked-absent = Los corchetes indican un Bug de la Colonia, pero en ella no hay ningún { $number }. Envíalo otra vez sin corchetes.
refused-no-link-marked-unfit = No cabe si esto tiene que salir de la Colonia: { $numbers }. Envíalo otra vez sin corchetes y yo le busco lugar.
refused-no-link-no-star = Ahora no hay ninguna ★ a la que dar valor. Envía solo el cálculo.
refused-no-link-star-unused = Dijiste que la ★ vale { $numbers }, pero eso no está en tu cálculo. Escribe el número donde va la ★, y yo hago el resto.
refused-no-link-star-unfit = No cabe si la ★ vale { $numbers }. Envía solo el cálculo y yo le busco lugar.

refused-no-link-race-short = La primera conexión lleva al menos dos de tus Bugz. Envía dos números que se sigan en tu serie.
refused-no-link-race-missing = { $count ->
        [one] Te falta un Bug para el { $numbers }
       *[other] Te faltan Bugz para estos números: { $numbers }
    }. Usa solo tus cinco Bugz, sin repetir ninguno.
refused-no-link-race-one-star = Te faltan Bugz para estos números: { $numbers }. Tu ★ solo puede ser uno de ellos. Usa solo tus cinco Bugz, sin repetir ninguno.
refused-no-link-race-no-star = No tienes ninguna ★ a la que dar valor. Envía solo el cálculo.
refused-no-link-race-marked = Aún no hay Colonia, así que envíalo otra vez sin corchetes.
refused-no-link-race-spot = Aún no hay huecos: la primera conexión va en el centro. Envía solo el cálculo.

refused-unreadable-laid = No sé dónde van esos Bugz. Colócalos otra vez, o escribe tu conexión.
refused-laid-already = Esos Bugz ya están conectados.
refused-laid-unflipped = No te queda esto por colocar: `{ $faces }`. Usa los Bugz de tu mano.
refused-laid-taken = En ese hueco ya hay un Bug. Mueve el tuyo a uno libre.
refused-laid-off-row = La primera conexión va en fila, en el centro. Mueve allí tus Bugz.
refused-laid-no-star = La Colonia no tiene ninguna ★ ahí. Coloca tus Bugz otra vez.
refused-laid-star-named = Esa ★ vale { $named } hasta que acabe tu turno. Usa ese número, o coloca tus Bugz en otro sitio.
refused-laid-unsaid = Ahora haz tu cálculo: ordena los números, con signos y un `=`.
refused-laid-apart = Es correcto, pero tus Bugz tienen que tocarse. Júntalos.
refused-laid-loose = Es correcto, pero aún no toca la Colonia. Mueve tus Bugz junto a un número de la Colonia, y úsalo también.
refused-laid-unused =
    { $count ->
        [one] Has colocado el { $numbers }, pero tu conexión no lo usa. Úsalo o retíralo.
       *[other] Has colocado estos, pero tu conexión no los usa: { $numbers }. Úsalos o retíralos.
    }
refused-laid-touches =
    { $count ->
        [one] Es correcto, pero también tocas `{ $faces }` en la Colonia. Úsalo también, o aparta tus Bugz.
       *[other] Es correcto, pero también tocas estos de la Colonia: `{ $faces }`. Úsalos también, o aparta tus Bugz.
    }
refused-laid-absent =
    { $count ->
        [one] Es correcto, pero falta un Bug para el { $numbers }. Coloca uno, o mueve los tuyos hasta tocar uno de la Colonia.
       *[other] Es correcto, pero faltan Bugz para estos: { $numbers }. Colócalos, o mueve los tuyos hasta tocarlos en la Colonia.
    }
refused-laid-race-short = La primera conexión lleva al menos dos de tus Bugz. Coloca el siguiente a su lado.
refused-laid-run-step = Contando de { $step } en { $step } no se va de `{ $low }` a `{ $high }`. Retira uno de los dos.
refused-laid-run-apart = `{ $low }` y `{ $high }` tienen que tocarse. Pon uno junto al otro.
refused-laid-run-gap = Falta algo entre `{ $low }` y `{ $high }`. Cuenta de { $step } en { $step }, y coloca cada Bug junto al anterior.
refused-laid-run-loose =
    { $count ->
        [one] Ese Bug tiene que tocar un número de la Colonia que valga { $step } más o { $step } menos. Muévelo, o prueba con otro.
       *[other] Un extremo de tu serie tiene que tocar el número de la Colonia que le sigue. Mueve tus Bugz a su lado.
    }
refused-laid-no-room = Es una buena conexión, pero tus Bugz anteriores estorban. Usa /undo y colócalos en otro sitio, o escríbela y yo hago sitio.
puzzle-hint-no-room = Tus Bugz anteriores estorban. Usa /undo y colócalos en otro sitio, o escribe la conexión y yo hago sitio.

## plyt.ftl

game-plyt = PLYT
    .command = /plyt
    .about = Lanza los dados, responde y corre montaña arriba.
    .button = 🏔 PLYT
    .lobby =
        🏔 **PLYT**
        Lanza los dados, responde y corre hacia la cima. Cada cual elige su nivel.

button-roll = 🎲 Lanzar
button-extra =
    +{ $dice } { $dice ->
        [one] dado
       *[other] dados
    }: premio { $bonus }
button-answer = ✏️ Responder
button-confirm = Sí, { $number }
button-hop = 👣 Salto { $count }
button-option = { $name } { $start } → { $end }
box-answer = Tu respuesta
    .example = Solo el número

plyt-standings = 🏔 { $squares } · cima { $summit }
plyt-roll = 👉 { $player }, te toca lanzar: /roll
plyt-roll-time =
    { $seconds ->
        [0] Tendrás todo el tiempo que quieras para responder.
       *[other] Tendrás { $seconds } segundos para responder.
    }
plyt-question =
    👉 { $player }, ¿cuánto es?
    { $question }
plyt-count =
    👉 { $player }, ¿cuántos puntos hay?
    { $question }
plyt-choose =
    🃏 Punto de Control: { $card }.
    👉 { $player }, { $opponent ->
        [1] ¿a quién mueves?
       *[0] ¿a qué casilla vas?
    }
    { $options }

plyt-opening =
    🎲 A ver quién saca más: { $rolls }. { $tied ->
        [1] Empieza { $first }.
       *[other] Hay empate, así que vuelven a lanzar.
    }
plyt-right = ✅ { $player }: { $sum }. Avanza { $master }, hasta la casilla { $end }.
plyt-right-bonus = ✅ { $player }: { $sum }. ¡Avanza { $master } y { $bonus } más de premio, hasta la casilla { $end }!
plyt-hops = ¡Cuenta los saltos: { $hops }!
plyt-hop = { $player }, ¡toca una vez por salto y cuenta hasta **{ $count }**!
plyt-hopped = 🎉 ¡{ $hops }! Estás en la casilla { $end }.
plyt-wrong = Buen intento, { $player }. Dijiste { $given }, pero { $sum }
plyt-late = ⌛ Esta vez no pudo ser, { $player }. Era { $sum }
plyt-wrong-short = Buen intento, { $player }. Dijiste { $given }.
plyt-late-short = ⌛ Esta vez no pudo ser, { $player }.
plyt-wrong-computer = { $player } dijo { $given }, pero { $sum }
plyt-late-computer = ⌛ { $player } tarda demasiado: { $sum }

plyt-card =
    { $opponent ->
        [1] un rival{" "}
       *[0] {""}
    }{ $way ->
       *[forward] avanza { $master }
        [back] retrocede { $master }
        [up] sube un nivel
        [down] baja un nivel
    }
plyt-used = 🃏 Carta del Punto de Control: { $card }. { $moved } pasa de la casilla { $start } a la { $end }.
plyt-put-aside =
    🃏 { $count ->
        [one] Una carta no sirve ({ $cards }).
       *[other] { $count } cartas no sirven.
    }
plyt-chosen-for-you = ⌛ Se acabó el tiempo, así que elegí yo la mejor opción.

refused-roll-first = Aún no hay pregunta. Primero lanza los dados con /roll
refused-answer-first = Ya lanzaste los dados. Escribe tu respuesta, o pide una pista con /hint
refused-choose-first = Primero elige qué hace la carta. Toca un botón, o envía /board para volver a verlos.
refused-not-a-number = Necesito un solo número entero, como `12`. Sigue siendo tu turno.
refused-unreadable-answer-gap = Envía solo el número que va en lugar del `?`
refused-inconceivable = Estos dados no pueden dar { $given }. ¿Se te escapó el dedo? Sigue siendo tu turno, así que prueba otra vez.
refused-unconfirmed = ¿Tu respuesta es **{ $number }**?
refused-unconfirmed-withdrawn = De acuerdo, no lo cuento. ¿Cuál es tu respuesta?
refused-right-but-late = ¡Es correcto, muy bien! Solo que llegó tarde y ya no cuenta.
refused-counted = Era correcto, y ya ha contado.
refused-which-option = ¿Cuál eliges? Toca un botón, o escribe una de estas opciones: { $options }
refused-dice-unreadable = Envía /roll para tus dados de siempre, /roll `+1` para uno extra, o /roll `{ $usual }` para { $usual } en total.
refused-dice-too-few =
    Tu nivel usa al menos { $fewest } { $fewest ->
        [one] dado
       *[other] dados
    }. Envía solo /roll, o añade uno con /roll `+1`
refused-dice-too-many =
    Solo hay seis dados. { $extra ->
        [0] Ya los usas todos, así que envía solo /roll
       *[other] Lo máximo que puedes añadir es /roll `+{ $extra }`
    }
refused-dice-house-rule =
    Esta mesa tiene una regla de la casa sobre los dados extra. { $extra ->
        [0] No se permiten, así que envía solo /roll
       *[other] Lo máximo que puedes añadir es /roll `+{ $extra }`
    }

## practice.ftl

practice-which =
    {""}**¿Qué juego quieres probar?**
    No hay reloj ni puntos. Tómate el tiempo que quieras.
practice-type = ✏️ Escribir
practice-level-kept = 🎚 Tu próxima partida será con este nivel: **{ $level }**. Cámbialo con /level.
practice-hint =
    { $hinted ->
        [0] 💡 Pista
       *[other] 💡 Más ayuda
    }

practice-plyt-levels =
    {""}**Práctica de PLYT.** ¿Qué tipo de pregunta quieres?
    Ese será tu **Reto**. Sea fácil o difícil, se sube igual de rápido.
practice-level-count = Contar puntos
practice-level-add-2 = Sumar 2 dados
practice-level-add-3 = Sumar 3 dados
practice-level-times-2 = Tabla del 2
practice-level-times-5 = Tabla del 5
practice-level-times-7 = Tabla del 7
practice-level-multiply-2 = Multiplicar 2 dados
practice-level-multiply-3 = Multiplicar 3 dados
practice-level-bonds-10 = Completar 10
practice-level-subtract-2 = Restar
practice-level-divide-all = Dividir
practice-level-negative-1 = Negativos
practice-level-squares = Cuadrados
practice-level-fractions = Fracciones
practice-level-percent = Porcentajes
practice-level-solve = Ecuaciones

practice-roll = 🎲 Lanzar
practice-roll-extra = 🎲 Con un dado extra
practice-turn-card = Sacar la carta
practice-square = Casilla { $square }
practice-keep-climbing = Seguir subiendo
practice-answer-box =
    .title = Práctica de PLYT
    .label = Tu respuesta
    .example = Solo el número
practice-square-box =
    .title = Práctica de PLYT
    .label = ¿Qué casilla?
    .example = Su número

practice-plyt-start =
    Juegas con el **Rojo** y estás al pie de la montaña. En una partida, gana quien llega primero a la cima.
    Cada turno empieza lanzando los dados. ¡Adelante!
practice-plyt-first = Esto es lo que salió. Toca la respuesta, o escríbela.
practice-plyt-ask =
    { $bonus ->
        [0] Tómate tu tiempo.
       *[other] El dado extra vale { $bonus } casillas más. Tómate tu tiempo.
    }
practice-plyt-dots = ¿Cuántos puntos hay? `{ $dots }`
practice-plyt-no-number = Aquí necesito un número. Toca uno, o escríbelo.
practice-plyt-wrong = Casi. En una partida solo te quedarías donde estás. ¡Aquí puedes probar otra vez!
practice-plyt-right =
    ✅ ¡Sí, `{ $solved }`!
    El dado negro, el **Maestro**, marca { $master }, así que subes { $master }{ $bonus ->
        [0] {""}
       *[other] , y { $bonus } más de premio
    }. Llegas a la casilla **{ $end }**.
practice-plyt-gamble =
    { $room ->
        [0] Los demás pueden añadir dados extra para ganar un premio, ¡pero tú ya lanzas los seis! Lanza otra vez.
       *[other] Ahora puedes arriesgar. Un **dado extra** hace la pregunta más difícil, pero da { $bonus } casillas más. ¡Pruébalo!
    }
practice-plyt-check-point = Eso es un **Punto de Control**. Cuando caes en uno, sacas una carta.
practice-plyt-card =
    {""}**¡Sube un nivel!** Vas directo a una casilla que toque la tuya.
    La tocan la { $first } y la { $second }, así que tú eliges. ¿A cuál vas?
practice-plyt-carded =
    ✅ ¡Arriba! Ya estás en la **{ $end }**.
    Otras cartas hacen bajar, avanzar o retroceder. Las que llevan un **?** mueven a un rival.
    ¡Y ese es todo el juego!
practice-plyt-onward = ¡Vamos a la cima! ¿Tus dados de siempre, o uno extra para ganar premio?
practice-plyt-summit = **¡Llegaste a la cima!** Lanza otra vez para volver a subir.
practice-plyt-real = ¿Te animas con una partida de verdad? Envía /plyt.

practice-colonyz-levels =
    {""}**Práctica de Colonyz.** ¿Qué tipo de conexión quieres hacer?
    {""}**Series**, subiendo o bajando: `2 3 4`
    {""}**Una operación**, con un signo: `3 + 2 = 5`
    {""}**Combinadas**, con dos signos o más: `2 × 6 = 4 × 3`
practice-level-seq1 = De 1 en 1
practice-level-seq2 = De 2 en 2
practice-level-seq3 = De 3 en 3
practice-level-one = Una operación
practice-level-full = Combinadas

practice-flip-button = Destapar { $count }
practice-flip-again = Destapar otra vez
practice-stop = Parar aquí
practice-again = Repetir este turno
practice-puzzle-button = Otro acertijo
practice-sequence-box =
    .title = Práctica de Colonyz
    .label = Tu serie
    .example = Números separados por espacios
practice-one-box =
    .title = Práctica de Colonyz
    .label = Tu conexión
    .example = Por ejemplo, 3+2=5
practice-full-box =
    .title = Práctica de Colonyz
    .label = Tu conexión
    .example = Por ejemplo, 2x6=4x3

practice-flipped = Destapados: `{ $faces }`
practice-linked =
    ✅ `{ $link }` conecta { $count ->
        [one] un Bug
       *[other] { $count } Bugz
    }.
practice-star-stood = La ★ valía { $number }.
practice-all-at-once = Esa conexión es demasiado larga para que la recuerde aquí. Vuelve a empezar y envía todas tus conexiones juntas, separadas por `;`.
practice-colonyz-real = ¿Te animas con una partida de verdad? Envía /colonyz.
practice-race =
    .ask =
        🏁 La partida empieza con una **carrera**: haz antes que nadie una conexión con algunos de tus cinco Bugz.
        Toca el cálculo correcto, o escribe el tuyo. En una partida lo escribes tú.
    .right = 🐞 **¡Bugz!** Tú empiezas la **Colonia**. Desde ahora se juega por turnos.
practice-race-sequence =
    .ask =
        🏁 La partida empieza con una **carrera**: haz antes que nadie una conexión con algunos de tus cinco Bugz.
        Toca dos Bugz que vayan de { $step } en { $step }, y luego grita **¡Bugz!**

practice-link =
    .right = Tú dices el cálculo y yo le busco lugar. Conecta todos tus Bugz para ganar.
practice-link-sequence =
    .ask =
        Los Bugz que ya están en la mesa son la **Colonia**. Conecta los tuyos contando de { $step } en { $step } desde uno de sus números.
        Toca un Bug que valga { $step } más o { $step } menos que un número de la Colonia.
    .right = Tú tocas un Bug y yo le busco lugar. Conecta todos tus Bugz para ganar.
practice-link-one =
    .ask =
        Los Bugz que ya están en la mesa son la **Colonia**. Conecta los tuyos con un cálculo que use uno de sus números.
        Toca el correcto, o escribe el tuyo.
practice-link-full =
    .ask =
        Los Bugz que ya están en la mesa son la **Colonia**. Conecta los tuyos con un cálculo que use uno de sus números y dos signos o más.
        Toca el correcto, o escribe el tuyo.

practice-touch =
    .ask =
        Aquí va un acertijo. `{ $bait }` es correcto, y en la Colonia hay un 5.
        Pero ¿cabe? Pruébalo y verás.
    .met = Esa es la **regla del contacto**: usa todos los números de la Colonia que toquen tus Bugz. ¿Puedes arreglarlo?
    .right =
        Tu conexión usa todos los números de la Colonia que toca. Esa es la **regla del contacto**.
        Un número **libre por separado** se puede usar solo. De una pareja **libre en grupo** hay que usar los dos.
practice-touch-sequence =
    .ask = Las series también pueden **bajar**. Cuenta hacia atrás de { $step } en { $step } desde el 8 de la Colonia.
    .right = Quien juega con operaciones debe usar todos los números que toquen sus Bugz. Es la **regla del contacto**, y tus series no la tienen.

practice-spares =
    Ahora puedes arriesgar. **Tú** eliges cuántos Bugz destapas.
    Tienes 1 **Descarte**, así que debes conectar todos menos uno. Si no llegas, ¡vuelven todos a tu montón!
    ¿Vas a lo seguro, o te arriesgas?
practice-flip =
    .ask = Destapaste { $flipped } y tienes 1 Descarte, así que **conecta { $needed }**.{ $needed ->
        [one] {""}
       *[other] {" "}Puedes hacer varias conexiones.
    }
    .more = Aún no es suficiente: **conecta { $needed } más**. Puedes usar los Bugz que acabas de poner.
    .right =
        Es suficiente, así que { $kept ->
            [one] ese se queda
           *[other] esos { $kept } se quedan
        } en la Colonia. { $spare ->
            [0] ¡Ni siquiera necesitaste tu Descarte!
           *[other] Tu Descarte vuelve a tu montón.
        }
    .lost =
        Necesitabas { $needed } más, así que **los { $flipped } vuelven a tu montón**{ $kept ->
            [0] {""}
           *[other] , incluso lo que ya habías puesto
        }.
        Ese es el riesgo, y le pasa a todo el mundo. En tu próximo turno destaparías otra vez.

practice-star =
    .ask = ¡Destapaste la **★**! Vale el número que tú quieras. Para conectarla, escribe el número que necesites.
    .right = Después de tu turno, cualquiera puede conectarse a la ★ y darle otro valor. ¡Y ese es todo el juego!
practice-star-sequence =
    .ask = ¡Destapaste la **★**! Vale cualquier número. Tócala y será el que necesites.
practice-puzzle-sequence =
    .ask = ¡Una Colonia más grande! Toca un Bug que se una a ella.

practice-puzzle =
    .ask = ¡Una Colonia más grande! Haz cualquier conexión: toca una, o busca la tuya.
    .right =
        { $spare ->
            [0] ¡Los conectaste todos!
           *[other] ¡Bien visto!
        }

## privacy.ftl

privacy =
    {""}**Qué guarda Sumhill**
    • Tu nombre y el identificador de tu cuenta, desde que te unes a una partida, eliges un nivel o te añaden a una clase.
    • Tus niveles y ajustes, y los de tus acompañantes.
    • El nombre que das a un acompañante y los niveles que ha probado. Su progreso, solo si tú quieres, y nunca en Discord. Todo está en tu cuenta y se borra con ella.
    • Las jugadas de cada partida y cómo fueron tus turnos: la pregunta, tu respuesta, el tiempo y las pistas.
    • Tus sprints, tareas y retos diarios, y el identificador del lugar privado donde los haces.
    • El identificador de este chat, sus ajustes y lecciones, y los códigos y enlaces creados para él.
    {""}**Qué no guarda**
    Nada más de lo que escribes, ni tus prácticas, ni el progreso de un acompañante sin nombre.
    {""}**Quién lo ve**
    Los administradores y docentes de este chat ven tu progreso aquí. Solo tú puedes pedir el de tus acompañantes. Cualquiera del chat puede ver los puntos en /leaderboard. Otros chats solo ven nombres y jugadas, en las partidas que compartas con ellos. Quien gestiona este bot puede leer su base de datos.
    {""}**Por cuánto tiempo**
    { $days ->
        [one] Las partidas y los registros se borran al cabo de un día. También tu nombre y tus niveles, si pasas ese tiempo sin jugar.
       *[other] Las partidas y los registros se borran a los { $days } días. También tu nombre y tus niveles, si pasas ese tiempo sin jugar.
    }
    /forget te da una copia, o lo borra ahora.

button-forget-export = Pedir una copia
button-forget-me = Borrar mis datos…
button-forget-chat = Borrar datos del chat…
button-forget-keep = No borrar

forget =
    {""}**Tus datos**
    /forget export te envía una copia en privado.
    /forget me los borra de todos los chats. Antes te pediré confirmación.
    .admin = /forget chat borra los datos de todas las personas en este chat. Antes te pediré confirmación.
forget-nothing = No tengo ningún nombre, nivel ni registro de tu cuenta.
forget-exported =
    { $chats ->
        [one] Aquí tienes tu nombre, tus niveles y tus registros, del único chat donde los hay.
       *[other] Aquí tienes tu nombre, tus niveles y tus registros, de los { $chats } chats donde los hay.
    }
forget-kept = No se borró nada.

forget-me =
    {""}**¿Borrar tus datos de todos los chats?**
    Se borran tu nombre, tus niveles, tu progreso y tus puntos, con los de tus acompañantes, y sales de cualquier partida en la que estés. Los mensajes ya enviados siguen en su chat. No se puede deshacer.
    Para confirmar, toca el botón o envía { $confirm }
    .sure = Sí, borrar mis datos
    .done = Tus datos están borrados. Si vuelves a jugar, empezarás de cero.
forget-chat =
    {""}**¿Borrar todos los datos de este chat?**
    Se borran los nombres, los niveles y el progreso de todo el mundo, en todas las clases, canales, temas y salas, además de los ajustes, códigos y enlaces. Las partidas y lecciones terminan. Los mensajes ya enviados siguen aquí. No se puede deshacer.
    Para confirmar, toca el botón o envía { $confirm }
    .sure = Sí, borrarlo todo
    .done = Los datos de este chat están borrados.
refused-forget-not-admin = Solo quien administra el chat puede borrar todos sus datos. Para borrar los tuyos, envía /forget me.

## progress.ftl

stats = **Progreso: { $name }**
stats-none = Aún no tienes turnos registrados en este chat. Juega a /plyt o /colonyz y verás aquí tu progreso. Las prácticas no se registran.
stats-unplayed = Aún no hay turnos registrados.
level-next = { $last } (después: { $next })
stats-games =
    { $games ->
        [0] Aún no hay partidas terminadas
        [one] { $games } partida jugada
       *[other] { $games } partidas jugadas
    }{ $wins ->
        [0] {""}
        [one] , { $wins } ganada
       *[other] , { $wins } ganadas
    }
stats-plyt = **{ $percent } % de aciertos** en este nivel ({ $right } de { $turns })
    .pace =
        { $seconds ->
            [one] Más o menos { $seconds } segundo por acierto
           *[other] Unos { $seconds } segundos por acierto
        }
stats-colonyz = **{ $percent } % de turnos logrados** en este nivel ({ $right } de { $turns })
    .pace =
        { $seconds ->
            [one] Más o menos { $seconds } segundo por Bug conectado
           *[other] Unos { $seconds } segundos por Bug conectado
        }
stats-hinted = { $count } con pista
stats-facts =
    {""}**Multiplicaciones de las tablas:** { $known } { $known ->
        [one] aprendida
       *[other] aprendidas
    }, { $shaky } por repasar, { $unseen } sin ver
stats-shaky = Vale la pena repasar: { $facts }

trend-rising = más aciertos
    .mark = ↗ más aciertos
    .own = ↗ Cada vez aciertas más: del { $before } % al { $after } %
trend-quicker = más rapidez
    .mark = ↗ más rapidez
    .own = ↗ Cada vez tardas menos: de { $before } s a { $after } s
trend-steady = estable
    .mark = → estable
    .own = → Mantienes el ritmo
trend-dipping = menos aciertos
    .mark = ↘ menos aciertos
    .own = ↘ Últimamente cuesta un poco más. En /practice no hay reloj ni puntos.
trend-unknown = aún es pronto
    .own = La tendencia se ve tras unos días en el mismo nivel.

facts-own = Tablas de multiplicar
    .note = Con dos aciertos seguidos, pasa a estar aprendida
    .alt = Las tablas del 1 al 12. Multiplicaciones aprendidas: { $known }. Por repasar: { $shaky }. Sin ver: { $unseen }.
facts-class = La clase: % que sabe cada una
    .note = En cada multiplicación solo cuentan quienes la han visto
    .alt = Las tablas del 1 al 12 de la clase. Multiplicaciones que sabe la mayoría: { $known }. Por repasar: { $shaky }. Sin ver: { $unseen }.
facts-alt-shaky = Conviene repasar { $facts }.
facts-known =
    { $count ->
        [one] { $count } aprendida
       *[other] { $count } aprendidas
    }
facts-shaky = { $count } por repasar
facts-unseen = { $count } sin ver

report =
    {""}**Informe de la clase**
    Estudiantes: { $pupils } · Turnos jugados: { $turns }
report-more = En el chat de la clase, /report csv envía esto en hojas de cálculo, y /report con un nombre muestra solo a esa persona. También hay /report lesson (lección), /report today (hoy) y /report week (semana).
button-report-csv = Hojas de cálculo
report-missed = **Lo que más costó en las últimas { $weeks } semanas**
    .line =
        { $pupils ->
            [one] { $sum } · fallos: { $times } · respuestas: { $answers }
           *[other] { $sum } · fallos: { $times }, de { $pupils } estudiantes · respuestas: { $answers }
        }
report-given = { $given } ({ $times }×)
    .none = sin respuesta ({ $times }×)
report-pupils =
    {""}**Estudiantes**
    Nivel · aciertos · tiempo por respuesta o Bug · tendencia en { $weeks } semanas
report-level = { $game }: { $level }
report-score = { $percent } % de { $turns }
report-pace = { $seconds } s
report-unplayed = aún sin turnos
report-cut =
    { $count ->
        [one] … y { $count } estudiante más. En el chat de la clase, /report csv da la lista completa.
       *[other] … y { $count } estudiantes más. En el chat de la clase, /report csv da la lista completa.
    }
report-file = Una fila por estudiante y juego. «Reciente» se refiere a las últimas { $weeks } semanas, en el último nivel jugado.
    .missed = Todas las preguntas con fallos en las últimas { $weeks } semanas, y lo que se respondió.
report-column =
    .name = Nombre
    .game = Juego
    .level = Nivel
    .day = Último día de juego
    .games = Partidas
    .wins = Victorias
    .all-turns = Turnos
    .played = Último nivel jugado
    .turns = Turnos recientes
    .percent = % de aciertos recientes
    .hinted = Turnos recientes con pista
    .pace = Segundos por respuesta o Bug
    .trend = Tendencia
    .known = Multiplicaciones aprendidas
    .shaky = Multiplicaciones por repasar
    .unseen = Multiplicaciones sin ver
    .shaky-facts = Cuáles repasar
    .question = Pregunta
    .times = Fallos
    .pupils = Estudiantes
    .answers = Respuestas
refused-report-empty = En este chat aún no hay nada para el informe. Envía /report en el chat donde juega tu clase, después de su primera partida.
refused-report-which = No sé a qué estudiante te refieres. Envía solo /report para ver todos los nombres, o /report csv para las hojas de cálculo.

leaderboard = **Clasificación de este chat** · últimos { $days } días
    .line =
        { $points ->
            [one] { $name } · { $points } punto
           *[other] { $name } · { $points } puntos
        }
    .own =
        { $points ->
            [one] { $name }, tienes { $points } punto.
           *[other] { $name }, tienes { $points } puntos.
        }
    .effort = 💪 Más turnos jugados: { $names } ({ $count })
    .improved =
        { $count ->
            [one] 🌱 Mayor progreso: { $names } ({ $count } día de mejora)
           *[other] 🌱 Mayor progreso: { $names } ({ $count } días de mejora)
        }
    .how = Puntos: { $turn } por turno, { $right } más si aciertas sin pistas, { $win } por ganar y { $better } por un día mejor que el anterior. Solo cuentan las partidas con otra persona.
leaderboard-empty = Aún no hay puntos en este chat. Cada turno da puntos, si juegas con otra persona. No cuentan las partidas solo con robots o con tus acompañantes.
leaderboard-changed =
    .reset = La clasificación empieza de cero. Cada cual conserva su progreso en /stats.
    .on = La clasificación está activada.
    .off = La clasificación está desactivada. /leaderboard on la recupera.
refused-leaderboard-off = La clasificación de este chat está desactivada. /stats muestra tu progreso, y tu profe puede enviar /leaderboard on.
refused-leaderboard-unknown = Envía solo /leaderboard para verla. Los docentes pueden añadir reset, off u on.

praise-all-right = { $player } acertó sus { $count } respuestas.
praise-run = { $player } acertó { $count } seguidas.
praise-bonus = { $player } se atrevió con dados extra y ganó { $count } casillas de premio.
praise-solved = { $player } resolvió `{ $sum }`.
praise-counted =
    { $count ->
        [one] { $player } contó los puntos.
       *[other] { $player } contó { $count } puntos.
    }
praise-bounced = { $player } no se rindió y acertó la siguiente.
praise-big-turn = { $player } conectó { $count } Bugz en un solo turno.
praise-every-turn = { $player } hizo crecer la Colonia en sus { $count } turnos.
praise-link = { $player } encontró `{ $sum }`.
praise-opened = { $player } fundó la Colonia.
praise-tried = { $player } lo intentó y siguió hasta el final.
praise-joined = { $player } se animó a jugar.

## reading.ftl

refused-unreadable-too-long = Eso es demasiado largo para mí. Prueba otra vez, con { $most } caracteres como máximo.

refused-unreadable-answer-unsure = { refused-unconfirmed }
refused-unreadable-answer-working = Parece un paso intermedio, así que no lo conté. Si tu respuesta es **{ $number }**, envía solo el número.
refused-unreadable-answer-apart = ¿Es **{ $number }**, o son los números sueltos `{ $apart }`? Envía un solo número, sin espacios.
refused-unreadable-answer-several = Ahí veo más de un número. Envía solo tu respuesta, en cifras.
refused-unreadable-answer-sum = ¿Y cuánto da? Envía solo el número.
refused-unreadable-answer-not-whole = La respuesta es un número entero. Prueba otra vez, solo con sus cifras.
refused-unreadable-answer-too-big = ¡No hay dados que den un número tan grande! Prueba otra vez.

refused-unreadable-nothing = Ahí no veo ningún cálculo. Escribe uno como `3 + 2 = 5`, o una serie como `2 3 4`.
refused-unreadable-muddle = No logro entenderlo. Escribe un cálculo como `3 + 2 = 5`, o una serie como `2 3 4`.
refused-unreadable-too-many = Ahí hay { $count } números, y una conexión lleva { $most } como máximo. Prueba con dos conexiones más cortas.
refused-unreadable-too-big = Los números solo llegan hasta { $most }, incluso con una ★. ¿Falta un espacio o un signo?
refused-unreadable-power = En este juego no hay potencias. Usa `+ − × ÷`: 3 al cuadrado es `3 × 3`.
refused-unreadable-not-whole = Los Bugz son números enteros. Para hacer una fracción, divide uno entre otro, como `1 ÷ 2`.
refused-unreadable-point = Los Bugz son números enteros, así que `{ $written }` no puede ser uno. Si son dos Bugz, pon un signo entre ellos (`{ $first } × { $second }`), o un espacio si es una serie (`{ $first } { $second }`).
refused-unreadable-negative = No hay Bugz negativos, así que el `−` necesita un número delante, como en `8 − 3`.
refused-unreadable-star = En lugar de la ★, escribe el número que vale. Yo sabré que es la ★.
refused-unreadable-blank = Queda algo por completar. Calcula el número que falta y envía el cálculo entero.
refused-unreadable-word = No entiendo «{ $word }» en un cálculo. Envíalo otra vez solo con números y `+ − × ÷ =`.
refused-unreadable-symbol = No sé qué significa ahí `{ $symbol }`. Envíalo otra vez solo con números y `+ − × ÷ =`.
refused-unreadable-times-or-divide = ¿Quieres multiplicar (`{ $first } × { $second }`) o dividir? Envíalo otra vez con `×` o `÷`.
refused-unreadable-two-readings =
    Eso se puede leer de dos maneras. Envía la que quieres decir:
    `{ $first }`
    `{ $second }`
refused-unreadable-run-or-sum = ¿Es una serie o una resta? Si es una serie, envía `{ $run }`. Si es una resta, termínala: `{ $sum } = …`
refused-unreadable-no-equals = ¡Casi! Di también cuánto da: `{ $sum } = …`
refused-unreadable-two-equals = Una conexión lleva un solo `=`. Para hacer dos, sepáralas con `;`.
refused-unreadable-two-spots = Una conexión va en un solo hueco. Elige **{ $first }** o **{ $second }** y envíala otra vez.
refused-unreadable-brackets = Hay un paréntesis sin pareja. Cada `(` necesita su `)`, en el mismo lado del `=`.
refused-unreadable-no-sign = No hay ningún signo entre `{ $first }` y `{ $second }`. Pon uno, o quita el espacio si son un solo número.
refused-unreadable-no-number = El `{ $sign }` necesita un número a cada lado. Complétalo y envíalo otra vez.
refused-unreadable-no-signs =
    Tus conexiones son cálculos, así que `{ $run }` necesita signos y un `=`, como { $level ->
        [full] `2 × 6 = 4 × 3`
       *[one] `3 + 2 = 5`
    }.

## roster.ftl

spreadsheet-decimal-point = {","}

roster-people =
    📋 **Lista**: { $count ->
        [one] 1 persona
       *[other] { $count } personas
    }
    Toca un nombre para fijar o bloquear sus niveles. O escríbelo, por ejemplo /roster `Ana times 6 lock`
roster-page = Página { $page } de { $pages }
roster-everyone = 👥 Todo el grupo
roster-export = 📄 Hoja de cálculo
roster-which = Hay más de una persona con ese nombre. ¿Cuál es?
roster-of = 🎚 Niveles de **{ $name }**
roster-of-everyone = 👥 Niveles de **todo el grupo** ({ $count }). Tendrás una vista previa antes de cambiar nada.
roster-game = { $game }: { $levels }
roster-lock = 🔒 Bloquear
    .all = 🔒 Bloquear todo
roster-unlock = 🔓 Desbloquear
    .all = 🔓 Desbloquear todo
roster-saved = ✅ Guardado.
roster-next-game = Una partida ya empezada conserva sus niveles, salvo los tiempos. Lo demás se aplica desde la próxima.

refused-roster-empty = Aún no hay nadie en la lista. Cada persona aparece cuando se une a una partida o usa /level en este chat.
refused-roster-who = No conozco ese nombre. Cada persona aparece cuando se une a una partida o usa /level en este chat.

roster-column-id = ID
roster-column-name = Nombre
roster-column-plyt-standard = Reto
    .locked = Reto bloqueado
roster-column-plyt-bonus = Premio
    .locked = Premio bloqueado
roster-column-plyt-boost = Impulso
    .locked = Impulso bloqueado
roster-column-plyt-timer = Tiempo PLYT
    .locked = Tiempo PLYT bloqueado
roster-column-colonyz-calculation = Cálculo
    .locked = Cálculo bloqueado
roster-column-colonyz-spares = Descartes
    .locked = Descartes bloqueados
roster-column-colonyz-bugz = Bugz
    .locked = Bugz bloqueados
roster-column-colonyz-timer = Tiempo Colonyz
    .locked = Tiempo Colonyz bloqueado
roster-yes = sí
roster-no = no
roster-exported =
    📄 Aquí tienes la lista. Edítala y envíala con /roster en el chat al que corresponde. Tendrás una vista previa antes de cambiar nada.
    {""}**Reto**: `lesson`, `count`, `plus 2`, `bonds 10`, `add 3`, `subtract 2`, `times 6`, `multiply 2`, `divide 6`, `negative 1`, `fractions`, etc.
    {""}**Cálculo**: `lesson`, `sequence 1`, `one` o `full`
    {""}**Premio**: de 4 a 12. **Impulso**: de 0 a 12. **Descartes**: de 0 a 5. **Bugz**: de 6 a 25. **Tiempos**: de 10 a 600, `off` o `table`
    {""}**Bloqueado**: { roster-yes } o { roster-no }. Una celda vacía no cambia nada.

roster-preview =
    👀 **Aún no ha cambiado nada.** Esto afectaría a { $count ->
        [one] 1 persona
       *[other] { $count } personas
    }:
roster-changes = **{ $name }**: { $changes }
roster-change = { $setting }: { $old } → { $new }
    .keep = { $setting }: { $new }
    .unlock = 🔓 desbloquear { $setting }
roster-apply = ✅ Aplicar
roster-cancel = Cancelar
roster-applied =
    ✅ Guardado para { $count ->
        [one] 1 persona
       *[other] { $count } personas
    }.
roster-cancelled = Cancelado. No ha cambiado nada.
roster-no-changes = No hay nada que cambiar.
roster-bad-rows =
    ⚠️ { $count ->
        [one] Dejaré fuera 1 fila. Puedes corregirla y volver a enviar el archivo.
       *[other] Dejaré fuera { $count } filas. Puedes corregirlas y volver a enviar el archivo.
    }
roster-bad-row = Fila { $row }: { $why }
roster-more-bad-rows =
    { $count ->
        [one] También la fila { $rows }
       *[other] También las filas { $rows }
    }
roster-ignored = No necesito estas columnas, y no guardo nada de ellas: { $headings }
roster-renamed = Algunos nombres son distintos en este chat, así que me guie por el ID: { $names }

refused-roster-gone = Esa vista previa ya se usó, se reemplazó o lleva abierta más de 30 minutos. Vuelve a empezar con /roster
refused-roster-not-yours = Solo quien pidió esa vista previa puede usar sus botones.

refused-file-workbook = No puedo abrir ese libro. Si tiene contraseña, quítasela. O guárdalo como .xlsx o CSV, y envíalo otra vez.
refused-file-unpacks = Ese libro es demasiado grande al descomprimirlo. El límite es de { $most } MB y { $rows } filas. Copia solo la clase en un archivo nuevo, y envíalo.
refused-file-not-text = Eso no es una lista que pueda leer. Envía un archivo CSV, .xlsx, .xls u .ods, o pega los nombres.
refused-file-too-big = Ese archivo pasa de { $most } kB, más de lo que ocupa una lista. Guarda como CSV solo la hoja de la lista, y envíala.
refused-file-too-long = Ese archivo tiene más de { $most } filas. Borra las que no necesites, o divídelo en varios archivos, cada uno con los encabezados.
refused-file-too-wide = Ese archivo tiene más de { $most } columnas. Borra las que la lista no necesita y vuelve a enviarlo.
refused-file-no-headings = No encuentro estudiantes ahí. Pon un nombre en cada línea, o da a las columnas encabezados como { roster-column-name } y { roster-column-plyt-standard }.
refused-file-column-twice = Hay más de una columna «{ $heading }». Deja solo una y vuelve a enviar el archivo.
refused-file-quotes = La fila { $row } tiene unas comillas fuera de lugar, y no sé dónde terminan sus celdas. Quítalas y vuelve a enviar el archivo.

refused-row-nobody = No tiene ID ni nombre.
refused-row-stranger = No reconozco «{ $name }». Si las letras se ven mal, guarda el archivo como CSV UTF-8.
refused-row-namesakes = Más de una persona se llama { $name }. Pon el ID que corresponda: { $ids }
refused-row-mismatch = { $id } es { $known }, pero en la fila dice { $name }. ¿Se ordenó una columna sin las demás?
refused-row-twice = { $name } está también en otra fila, con otros niveles. Deja solo una.
refused-row-too-long = Tiene más celdas que encabezados.
refused-row-lock = «{ $typed }» no dice si hay que bloquear. Para { $name }, pon { roster-yes } o { roster-no }.
refused-row-plyt-standard = «{ $typed }» no es un Reto. Para { $name }, pon uno como `lesson`, `times 6` o `add 2`.
refused-row-plyt-bonus = «{ $typed }» no es un premio. Para { $name }, pon de 4 a 12.
refused-row-plyt-timer = «{ $typed }» no es un tiempo. Para { $name }, pon de 10 a 600, `off` o `table`.
refused-row-plyt-boost = «{ $typed }» no es un impulso. Para { $name }, pon de 0 a 12.
refused-row-colonyz-calculation = «{ $typed }» no es un Cálculo. Para { $name }, pon uno como `lesson`, `sequence 1`, `one` o `full`.
refused-row-colonyz-spares = «{ $typed }» no es un número de Descartes. Para { $name }, pon de 0 a 5.
refused-row-colonyz-bugz = «{ $typed }» no es un número de Bugz para empezar. Para { $name }, pon de 6 a 25.
refused-row-colonyz-timer = { refused-row-plyt-timer }

## rules.ftl

rules-which =
    {""}**¿Qué juego quieres aprender?**
    {""}**PLYT**: lanza dados, responde y sube una montaña.
    {""}**Colonyz**: conecta Bugz numerados con cálculos.
    En los dos eliges tu nivel, así que cualquiera puede ganar.
rules-heading = **{ $title }** ({ $number } de { $pages })
rules-back = ‹ Atrás
rules-next = Siguiente ›
rules-try = Probar
rules-games = Los dos juegos

rules-plyt = PLYT
    .start = ¿Jugamos? Envía /plyt para abrir una partida.
rules-plyt-aim =
    Gana quien llega primero a la cima. En tu turno, lanza los dados y responde. Tienes un intento y, normalmente, 30 segundos.
    ¿Aciertas? Subes tantas casillas como marque el dado negro, el **Maestro**.
    ¿Fallas o no te da tiempo? Solo te quedas donde estás.
    .title = Sube la montaña
rules-plyt-standards =
    Tu **Reto** es tu tipo de pregunta: contar puntos, una tabla de multiplicar, o sumar o multiplicar de 2 a 6 dados.
    Cada cual elige el suyo con /level.
    Sea fácil o difícil, subes lo que marca el Maestro. Así el juego es justo.
    .title = Elige tu Reto
rules-plyt-more-standards =
    Yo añado algunos Retos: sumar un número fijo, completar un total, restar, dividir y números negativos.
    También subes lo que marca el Maestro.
    Al dividir, el Maestro queda oculto. ¡Calcula qué marca!
    .title = Más Retos
rules-plyt-advanced-standards =
    Para 13 años o más añado otros cuatro: cuadrados y raíces, fracciones, porcentajes y ecuaciones.
    También subes lo que marca el Maestro. Salvo en un cuadrado, queda oculto hasta que respondes.
    Cada dado extra añade otra parte que calcular.
    .title = Retos desde los 13 años
rules-plyt-bonus =
    Antes de lanzar puedes añadir **dados extra**, hasta seis dados en total.
    Si aciertas, cada dado extra vale **4 casillas más**.
    Pero la pregunta es más difícil, y si fallas no subes.
    .title = Gana un premio
rules-plyt-cards =
    Si caes en un **Punto de Control**, sacas una carta.
    Te hace avanzar o retroceder lo que marcó el Maestro, o subir o bajar un nivel.
    Si dos casillas tocan la tuya, tú eliges.
    .title = Los Puntos de Control
rules-plyt-more-cards =
    Una carta con **?** mueve a un rival en vez de a ti, y tú eliges a quién.
    Si una carta deja a alguien en un Punto de Control, saca otra.
    Ninguna carta puede llevar a nadie a la cima ni fuera de la montaña. En ese caso, saca la siguiente.
    .title = Más sobre las cartas

rules-eg-count = Contar: di cuántos puntos hay y sube { $climb }
rules-eg-times = Tabla del 6: un dado siempre es 6. Sube { $climb }
rules-eg-add = Sumar 3 dados: di el total. Sube { $climb }
rules-eg-multiply = Multiplicar 2 dados: di el producto. Sube { $climb }
rules-eg-bonds = Completar 10: di cuánto falta. Sube { $climb }
rules-eg-subtract = Restar 2 dados: el mayor menos el menor. Sube { $climb }
rules-eg-divide = Dividir entre 6: da el Maestro. Sube { $climb }
rules-eg-negative = Bajar de cero: cuenta hacia atrás. Sube { $climb }
rules-eg-squares = Cuadrados: el Maestro por sí mismo. Sube { $climb }
rules-eg-fractions = Fracciones: una parte es el Maestro. Sube { $climb }
rules-eg-percent = Porcentajes: el 5% es el Maestro. Sube { $climb }
rules-eg-solve = Ecuaciones: x es el Maestro. Sube { $climb }
rules-eg-usual = Tus dos dados de siempre. El Maestro marca { $master }: sube { $climb }
rules-eg-bonus = Un dado extra: { $master } más 4 de premio, así que sube { $climb }
rules-eg-forward = Avanza lo que marca el Maestro: de la { $start } a la { $end }
rules-eg-back = Retrocede lo que marca el Maestro: de la { $start } a la { $end }
rules-eg-up = Sube un nivel: de la { $start } a la { $end } o la { $other }
rules-eg-down = Baja un nivel: de la { $start } a la { $end } o la { $other }
rules-eg-hinder = Una carta con ? puede frenar a quien va delante
rules-eg-help = A veces te obliga a ayudar a alguien
rules-eg-chain = La { $end } también es Punto de Control: saca otra carta
rules-eg-summit = Avanzar { $master } lleva a la cima, así que la carta se aparta

rules-colonyz = Colonyz
    .start = ¿Jugamos? Envía /colonyz para abrir una partida.
rules-colonyz-aim =
    Tienes 25 **Bugz** numerados, boca abajo. Gana quien primero los conecte todos a la **Colonia**.
    En tu turno, destapa algunos. Haz un cálculo con tus Bugz y los de la Colonia, como `2 + 5 = 7`.
    Solo escríbelo. Yo le busco lugar.
    .title = Conecta todos tus Bugz
rules-colonyz-links =
    Cada cual elige su **Cálculo** con /level.
    {""}**Series**: cuenta hacia delante o hacia atrás, con saltos iguales.
    {""}**Una operación**: una igualdad con un solo signo de estos: `+ − × ÷`.
    {""}**Combinadas**: una igualdad con dos o más.
    .title = Tres tipos de conexión
rules-colonyz-touch =
    Tus nuevos Bugz se ponen juntos, tocando la Colonia.
    {""}**Cada número de la Colonia que toquen debe estar en tu cálculo**, una vez.
    Un número **libre por separado** se puede tocar solo: en la imagen, un punto tiene una única línea hacia él. Una pareja **libre en grupo** comparte un punto, así que usa los dos.
    Las series no tienen esta regla.
    .title = La regla del contacto
rules-colonyz-spares =
    Tú eliges cuántos destapas. Luego conecta todos menos tus **Descartes**, con las conexiones que quieras. Normalmente tienes 90 segundos.
    Aquí, Rojo destapó 4 y tiene 1 Descarte, así que debe conectar 3.
    Si no llegas, **todos** los Bugz de ese turno vuelven a tu montón. ¡Ese es el riesgo!
    .title = Los Descartes y el riesgo
rules-colonyz-star =
    Tu **★** vale cualquier número entero, del 0 al 9999. Solo escribe el que quieras.
    Conserva ese valor hasta que termina tu turno.
    Después, quien se conecte a ella puede darle otro.
    .title = La ★ es un comodín
rules-colonyz-bans =
    {""}**No vale multiplicar por 1**, y **no valen los espejos**, con el mismo cálculo en los dos lados.
    Si una conexión no vale, te diré por qué. Solo pierdes un poco de tiempo, así que prueba otra.
    .title = Dos cosas que no valen
rules-colonyz-race =
    Para empezar, cada cual destapa 5. Haz tu tipo de conexión con tus propios Bugz. Aquí, Rojo podría enviar `3 + 2 = 5`.
    La conexión más rápida funda la Colonia. Después se juega por turnos.
    .title = La carrera inicial

rules-eg-count-up = Serie de 1 en 1: sube desde el 2 de la Colonia
rules-eg-count-down = Serie de 3 en 3: baja desde su 9
rules-eg-one = Una operación: el 3 y el 2 se unen al 5 de la Colonia
rules-eg-full = Combinadas: dos signos y el 6 de la Colonia
rules-eg-alone = Los nuevos Bugz solo tocan el 5
rules-eg-touching = El 3 toca también un 9, que no se usa
rules-eg-both = El 4 toca un 5 y un 9, y usa los dos
rules-eg-exempt = Una serie puede tocar otros números
rules-eg-star = Pones tu ★ como un 5
rules-eg-star-again = Después, alguien se conecta a una ★ y la convierte en 12
rules-eg-times-one = Multiplica por 1
rules-eg-not-times-one = Los mismos Bugz, usados de otra manera
rules-eg-mirror = Los lados están en espejo
rules-eg-not-mirror = Dos maneras distintas de formar 11

## sharing.ftl

invited =
    🌍 En el otro chat, en cualquier aplicación o en un navegador, envía: /join `{ $code }`
    El código sirve durante { $minutes } minutos, o hasta que empiece la partida.
    Quienes jueguen allí verán las jugadas y los nombres visibles de quienes juegan aquí, y tú verás los suyos. Los dos chats pueden poner la partida en pantalla grande. No se comparte nada más de lo que se escriba.
invite-consent =
    🌍 Ese código es de una partida de **{ $game }** en otro chat.
    Si te unes, quienes jueguen allí verán las jugadas y los nombres visibles de quienes se sienten a jugar aquí, y tú verás los suyos. Los dos chats pueden poner la partida en pantalla grande. No se comparte nada más de lo que se escriba.
button-agree = Unirme a esa partida
lobby-shared = 🌍 Esta mesa está abierta a otros chats. Solo se comparten las jugadas y los nombres visibles.
parted = Ya no queda nadie de este chat en la mesa compartida, así que salimos de esa partida. /plyt o /colonyz abre una aquí.
claimed = **¡Bugz!** En { $seconds } segundos. Voy a ver si otro chat fue más rápido…
unreached = 📵 No puedo contactar con el chat de { $player }, así que pasa el turno.
unreached-sits-out = 📵 No puedo contactar con el chat de { $player }, así que por ahora no juega. Puede volver enviando /join allí.

refused-invite-too-late = Otros chats solo pueden unirse antes de empezar. Usa /invite al abrir la próxima partida.
refused-invite-table-here = Este chat ya tiene su propia mesa abierta. Ciérrala con /stop y vuelve a enviar el código.
refused-invite-unknown = No conozco ese código. Los códigos duran { $minutes } minutos: revísalo, o pide que te den otro con /invite
refused-invite-slow-down = Son demasiados códigos incorrectos. Espera dos minutos y prueba otra vez.
refused-pipped = ¡Muy bien, pero alguien se te adelantó por poco!

screen-link =
    📺 Abre esto en la pantalla grande: { $link }
    Cualquiera con el enlace puede ver las partidas de este chat, con los nombres de quienes juegan, durante { $days } días. No sirve para jugar.
screen-off = 📺 Los enlaces de pantalla de este chat ya no funcionan.
    .some = 📺 Tus enlaces de pantalla ya no funcionan. Los de otras personas siguen activos, y quien administra el chat puede desactivarlos.
screen-code = 📺 En la tele, abre { $address } y escribe `{ $code }` antes de { $minutes } minutos.
screen-empty = Ahora no hay ninguna partida. La próxima aparecerá aquí.
button-screen-off = Desactivar los enlaces
refused-screen-not-yours = Solo quien juega en la mesa o administra el chat puede ponerla en una pantalla.
refused-screen-not-maker = Esos enlaces de pantalla son de otra persona. Pide a quien los creó, o a quien administra el chat, que los desactive.
refused-screen-pupil = En una clase, solo tu profe puede poner una partida en una pantalla.
refused-screen-no-web = Mis páginas web están desactivadas. Quien gestiona este bot puede activarlas con WEB_PORT.

## table.ftl

colour =
    { $colour ->
       *[red] Rojo
        [blue] Azul
        [green] Verde
        [yellow] Amarillo
        [purple] Morado
        [orange] Naranja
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
computer = Robot
guest = { $guest } (con { $account })
the-host = quien dirige la mesa

time-left =
    ⏱ { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    }
untimed = No hay reloj: tómate tu tiempo.

lobby-seat = { $player }: { $level }
lobby-settings = ⚙️ { $settings }
lobby-waiting = ¿Quién más juega? Toca Unirme, o añade un robot.
lobby-ready = Toca Empezar cuando no falte nadie.
lobby-begun = Esta partida de **{ $game }** ya empezó.
lobby-closed = Esta mesa se cerró. { $command } abre otra.

button-join = 🙋 Unirme
button-level = 🎚 Mi nivel
button-begin = ▶️ Empezar
button-guest = 🧸 Acompañante
button-computer = 🤖 Añadir robot
button-practice = 🎓 Practicar
button-settings = ⚙️ Ajustes
button-leave = Salir
button-resume = ▶️ Reanudar
button-rematch = 🔁 Revancha
button-hint = 💡 Pista
button-more-hint = 💡 Otra pista
button-back = ← Atrás
button-remove = Quitar asiento
button-rules = 📖 Reglas
button-new-game = Terminarla y abrir { $game }

began = ¡Empieza **{ $game }**! { $players }
level-set = 🎚 { $player }: { $level }, desde la próxima pregunta.
settings-set = ⚙️ Nuevos ajustes: { $settings }
left = 👋 { $player } se fue.
kicked = 👋 Se retiró de la mesa a { $player }.
hosted = Ahora { $player } dirige la mesa.
reminded =
    ⏰ { $timed ->
        [1] ¿Estás ahí? Tu turno pasará pronto.
       *[0] La mesa te espera. Cuando quieras.
    }
skipped = 💤 { $player } no está, así que pasa el turno.
skipped-by-host = ⏭ Se salta el turno de { $player }.
sits-out = 💤 { $player } descansa, y puede volver con /join
unheard = 📵 Ahora mismo no me llega nada de { $player }, así que pasa el turno. No cuenta como fallo.
returned = 🙌 { $player } está de vuelta.
gone-quiet = 💤 Parece que no hay nadie.
resumed = ▶️ ¡Seguimos!
interrupted = 🔌 Me desconecté un momento, así que el reloj vuelve a empezar.
computer-thinking = { $player } está pensando…
paused-host = ⏸ En pausa hasta que { $host } o un administrador envíe /resume
paused-own-question =
    { paused-host }
    En tu propia pregunta, el reloj sigue corriendo. Si se acaba, pasa el turno, pero no cuenta como fallo.
paused-teacher = ⏸ En pausa hasta que tu docente envíe /resume
paused-anyone = ⏸ En pausa. Cualquiera de la mesa puede seguir con /resume
won = 🏆 ¡Gana { $players }! ¡Buena partida!
won-shared = 🏆 ¡{ $players } comparten la victoria! ¡Buena partida!
won-last = 🏆 Solo queda { $players }, así que gana.
closed =
    { $ending ->
       *[stopped] ⏹ Se detuvo la partida.
        [idle] Nadie ha jugado en 14 días, así que esta partida se cerró.
        [deserted] Ya no queda nadie, así que esta partida se cerró.
    } /plyt o /colonyz abre otra.

refused-stage-lobby = La partida aún no ha empezado. Cuando no falte nadie, envía /begin
refused-stage-playing = La partida ya empezó. /board muestra cómo va.
refused-stage-over = { refused-no-table }
refused-no-table = Ahora no hay ninguna partida aquí. Abre una con /plyt o /colonyz
refused-not-host = Eso solo puede hacerlo { $host }, o quien administra su chat.
refused-already-seated = Ya tienes asiento. /level cambia tu dificultad, y /guest añade un asiento para alguien que esté a tu lado.
refused-not-seated-lobby = Primero siéntate, con /join
refused-not-seated-playing = No estás en esta partida, ¡pero quédate a mirar! Puedes unirte a la próxima.
refused-too-late-to-join = Esta partida ya empezó. Puedes unirte a la próxima y, mientras, probar /practice
refused-table-full = Los { $most } asientos están ocupados. Puedes jugar la próxima partida, o abrir una mesa en otro canal o tema.
refused-too-few-seats = Para jugar hacen falta dos. Pide a alguien que envíe /join, o añade un acompañante con /guest o un robot con /computer
refused-not-your-seat = Ese no es tu asiento.
refused-no-such-seat = Ahora nadie tiene ese asiento en esta mesa.
refused-colour-taken = Alguien tiene ya el { colour }. Elige otro color.
refused-nothing-to-leave = No tienes asiento aquí, así que no hace falta salir.
refused-paused = La partida está en pausa. Puede reanudarla { $host } o un administrador, con /resume
refused-not-a-player = Solo quien juega en esta partida, o un admin, puede reanudarla.
refused-not-paused = La partida no está en pausa. /board muestra cómo va.
refused-not-your-turn = ¡Todavía no! Le toca a { $player }.
refused-other-game = Eso no es parte de { $game }. /board muestra lo que puedes hacer ahora.
refused-sent-too-soon = Eso se envió antes de que saliera esta pregunta, así que no lo conté. Envíalo otra vez.
refused-hints-off = En esta mesa no hay pistas. Puede activarlas { $host } en /settings
refused-nothing-to-hint = Las pistas llegan cuando tienes algo que calcular. ¡Primero lanza o destapa!
refused-stale = Ese botón es de un turno o una partida anterior. /board muestra cómo va todo.
refused-too-late = Eso llegó cuando ya había pasado el turno, así que no cuenta. /board muestra cómo va la partida.
refused-not-in-last-game = En la última partida ya eran seis. Abre la tuya con /plyt o /colonyz
refused-pressed-already = Eso ya está hecho.
refused-game-open = Aquí hay una partida de { $game } en marcha. /board la muestra, y { $host } puede terminarla con /stop
refused-lobby-open = Aquí hay una mesa de { $game } a punto de empezar. Puedes unirte con /join, o { $host } puede cerrarla con /stop
refused-no-rematch = Aquí no hay ninguna partida anterior que repetir. Abre una con /plyt o /colonyz
refused-not-admin = Sin una partida abierta, solo docentes y administradores pueden cambiar los ajustes. Abre una, y tú dirigirás la mesa.
refused-not-teacher = Eso solo puede hacerlo quien administra el chat o enseña en esta clase.
refused-check-in-play = ¡No vale comprobar con una pregunta pendiente! Puedes pedir una pista con /hint
refused-too-many-tables = Este chat tiene { $most } partidas abiertas, y no puedo con más. Termina antes alguna con /stop
refused-anonymous = Si escribes de forma anónima o como canal, no sé quién eres y no puedo darte asiento. Cambia a tu propio nombre y prueba otra vez.
refused-unknown-command = No conozco ese comando. /help muestra los que sí conozco.
refused-store-down = No pude guardar eso, así que no cuenta. Tu partida está a salvo y nadie pierde tiempo. Prueba otra vez en un momento.
refused-erased = Se borraron datos de aquí justo cuando enviaste eso, así que no ha cambiado nada. Envíalo otra vez para empezar de nuevo.
refused-bug = Tuve un problema, pero no ha cambiado nada. Prueba otra vez, o mira cómo va todo con /board
refused-which-player = ¿Quién? Escribe su nombre o su color: { $players }
refused-dial-unknown = No entiendo «{ $typed }». Mejor toca un botón.
refused-dial-value = «{ $typed }» no está entre las opciones. Toca una de estas.

paused-game-here = Aquí hay una partida de **{ $game }** en pausa. ¿La seguimos o la terminamos?
kick-whom = ¿Quién debe salir de la mesa?
pick-game = ¿Para qué juego?
level-of = 🎚 Nivel de { $player }
level-yours = 🎚 Tu nivel en **{ $game }**
settings-of = ⚙️ Ajustes de **{ $game }** en este chat
from-next-game = Guardado. Se aplica desde la próxima partida.
computer-seated = 🤖 { $player } se une a la mesa. Cambia cómo juega, o empieza ya con /begin
joined = ¡Hola, { $player }! Tu nivel (/level): { $level }.
rematch-open = La mesa de la próxima partida está abierta, y ya tienes asiento. Empieza con /begin
seat-freed = Ese asiento vuelve a estar libre.
lobby-stopped = La mesa está cerrada.
hello = 👋 Soy **Sumhill**. Juego a dos juegos de mates y cada cual elige su nivel, así que cualquiera puede ganar. Toca uno para empezar.

welcome =
    👋 Soy **Sumhill**. Tengo dos juegos de matemáticas, y cada cual elige su nivel, así que cualquiera puede ganar.
    🏔 /plyt: lanza dados, responde y sube la montaña.
    🐞 /colonyz: conecta Bugz numerados con cálculos.
    🧩 /daily trae un reto nuevo cada día.
    Juega con tu gente en un grupo, o aquí contra un robot. ¿Es tu primera vez? Prueba /practice
help =
    🏔 /plyt o 🐞 /colonyz abre una partida. Los demás se unen con /join, y se empieza con /begin
    🎚 /level ajusta tu dificultad y tu tiempo.
    🧸 /guest Lucía sienta a alguien que está a tu lado. 🤖 /computer añade un robot.
    🎲 PLYT: envía /roll y escribe tu respuesta.
    🔗 Colonyz: envía /flip, escribe conexiones como `3+2=5` y termina con /done
    💡 /hint da una pista, /board muestra la partida y /leave deja libre tu asiento.
    🧩 /daily trae un reto nuevo cada día. 🏃 /sprint pone a todos a responder a la vez, unos minutos.
    📖 /rules explica, y /practice enseña jugando.
    📈 /stats muestra tu progreso. 🏫 Docentes: /class abre una lección. 📚 /homework muestra tu tarea, y sirve a docentes para ponerla.
    Todos los comandos: /help all
button-help-all = Todos los comandos
cannot-confide = Eso es privado y no pude enviártelo. Escríbeme antes un mensaje directo, o permite los míos, y vuelve a pedirlo aquí.
nudge = Abre una partida con /plyt o /colonyz, o mira /help
check-how = Dame un cálculo para comprobar, por ejemplo /check `2x6=4x3`

obstacle-cannot-post = Aquí no tengo permiso para escribir, así que no puedo llevar una partida. Quien administra el chat puede dármelo, o puedes probar en otro canal.
obstacle-cannot-attach = Aquí no tengo permiso para enviar imágenes, así que jugaremos solo con texto. Quien administra el chat puede dejarme adjuntar archivos.
obstacle-slow-mode = Aquí está activado el modo lento, y puede retrasar las respuestas. Quien administra el chat puede quitarlo, o quien dirige la mesa puede dar más tiempo en /settings
obstacle-cannot-hear-discord = Aquí no puedo leer los mensajes normales, así que responde con los botones, /answer o /link. Quien gestiona este bot puede activar **Message Content Intent** en el Developer Portal.
obstacle-cannot-hear-telegram = El **modo de privacidad** está activado, así que solo me llegan comandos, botones y respuestas a mis mensajes. Contesta respondiendo al mensaje de cada pregunta. Si me haces administrador, bastará con escribir.
obstacle-cannot-hear = Aquí no puedo leer los mensajes normales, así que responde con los botones o los comandos.

## telegram.ftl

telegram-prompt = ✏️ **{ $label }**: responde a este mensaje.
telegram-prompt-for = ✏️ { $name }, **{ $label }**: responde a este mensaje.
telegram-prompt-again = ✏️ **{ $label }**: te sigo escuchando.
telegram-prompt-again-for = ✏️ { $name }, **{ $label }**: te sigo escuchando.
telegram-reply = ✏️ Responde a este mensaje.
telegram-reply-or = ✏️ Responde, o toca { $commands }
telegram-reply-by-hand = ✏️ Para contestar, desliza este mensaje a la izquierda, o haz clic derecho y elige **Responder**. Luego escribe.
telegram-topics-off = Se desactivaron los temas, así que tuve que cerrar una partida que estaba en uno. Empieza otra aquí con /plyt o /colonyz.
telegram-claim = Telegram oculta quién envió eso. Si era tu jugada, toca el botón y la acepto.
telegram-claim-button = ✋ Fui yo
telegram-claim-late = Ahora mismo no hace falta ninguna respuesta.
telegram-claim-gone = Esa jugada ya no está. Envíala otra vez.
telegram-for = Para { $name }:
telegram-confided = Eso es privado, así que te lo envié a nuestro chat.
telegram-file-unfetched = No pude descargar ese archivo de Telegram. No ha cambiado nada. Comprueba que ocupe menos de { $kilobytes } kB y envíalo otra vez.
telegram-file-forbidden = Falta el archivo, porque Telegram no lo aceptó. Si aquí no puedo enviar archivos, quien administra el grupo puede autorizarlo en los permisos.

## terminal.ftl

terminal-welcome = Escribe aquí respuestas y comandos. /help muestra los comandos, y con /quit sales.
terminal-picture = Imagen: { $file }
terminal-unsaved = No se puede guardar la imagen como { $file } ({ $why }). Elige otro archivo con --picture.
terminal-not-a-move = Eso no es una jugada ahora. /board muestra lo que puedes hacer.
terminal-ask = { $label } ({ $example }):
terminal-echo = > { $line }
terminal-file = Guardado como { $file }
terminal-file-unsaved = No se puede guardar { $file } en esta carpeta ({ $why }). Iníciame desde una carpeta en la que puedas escribir.
terminal-carrying-on = Seguimos con la partida guardada. /stop la termina.
web-page-erased = Aquí se ha borrado todo
web-page-erased-about = Los nombres, los niveles, el progreso y las partidas se han borrado, y los enlaces ya no funcionan. Puedes empezar de nuevo desde la página de inicio.

## On a page

web-control =
    .plyt = PLYT
    .colonyz = Colonyz
    .join = Unirme
    .guest = Acompañante
    .computer = Robot
    .level = Nivel
    .even = Igualar
    .begin = Empezar
    .roll = Lanzar
    .answer = Responder
    .flip = Destapar
    .link = Enlazar
    .undo = Deshacer
    .done = Terminar
    .hint = Pista
    .board = Tablero
    .daily = Reto diario
    .sprint = Sprint
    .homework = Tarea
    .practice = Practicar
    .leave = Salir
    .pause = Pausar
    .resume = Reanudar
    .skip = Saltar
    .kick = Sacar
    .stop = Parar
    .rematch = Revancha
    .settings = Ajustes
    .invite = Código de invitación
    .screen = Pantalla grande
    .class = Lección
    .register = Registro
    .roster = Niveles
    .report = Informe
    .stats = Progreso
    .coach = Consejo
    .leaderboard = Clasificación
    .language = Idioma
    .timezone = Zona horaria
    .privacy = Privacidad
    .forget = Mis datos
    .help = Ayuda
    .rules = Reglas
    .check = Comprobar

page-command-join =
    .code = Un código para entrar en una partida de otro sitio
page-command-pause = Pausa la partida (quien dirige)
page-command-skip = Salta el turno actual (quien dirige)
page-command-kick = Saca a alguien de la mesa (quien dirige)
page-command-stop = Termina la partida sin que gane nadie (quien dirige)
page-command-even = Iguala esta partida, según los niveles y las partidas anteriores (quien dirige)
page-command-invite = Pide un código para que se una gente de otro sitio
page-command-screen =
    .links = Desactiva todos los enlaces de pantalla
page-command-leaderboard = Mira quién tiene más puntos
page-command-language = Elige el idioma de todos los de aquí
page-command-timezone = Elige la zona horaria, para la tarea y el reto diario
page-command-forget =
    .what = ¿Qué quieres hacer?
page-command-help =
    .show = Qué mostrar
page-button-help-all = Todo lo que puedes hacer
page-web-choice =
    .all = todo lo que puedes hacer
page-help =
    🏔 /plyt o 🐞 /colonyz abre una partida.
    🎚 /level ajusta tu dificultad y tu tiempo.
    🧸 /guest sienta a alguien a tu lado. 🤖 /computer añade un rival.
    🎲 PLYT: lanza los dados, responde y sube.
    🔗 Colonyz: destapa Bugz y enlázalos con cálculos como `3+2=5`
    📖 /rules explica los juegos. 🎓 Con /practice aprendes jugando.
    🧩 El /daily cambia cada día. 📚 /homework muestra lo que hay que hacer.
    📈 /stats muestra cómo vas.
    ☰ Todo lo demás está en el Menú.
page-plyt-roll = 👉 { $player }, te toca lanzar.
page-colonyz-flip = 👉 { $player }, te toca. ¿Cuántos Bugz destapas?
page-refused-roll-first = Aún no hay pregunta. Primero lanza los dados.
page-refused-flip-first = Primero destapa algún Bug.
page-refused-flip-how-many = ¿Cuántos? Elige un número del 1 al { $most }.
page-refused-choose-first = Primero elige qué hace la carta.
page-refused-dice-unreadable = Toca /roll para tus dados de siempre, o +1 para uno más.
page-check-how = Dame un cálculo para comprobar, como `2x6=4x3`
page-rules-plyt =
    .start = Para jugar de verdad, abre /plyt
page-rules-colonyz =
    .start = Para jugar de verdad, abre /colonyz
page-practice-plyt-real = Para jugar de verdad, abre /plyt
page-practice-colonyz-real = Para jugar de verdad, abre /colonyz
page-dial-bugz =
    .ask = ¿Con cuántos Bugz empezar? El juego completo tiene 25, y con menos se gana antes.
page-dial-timer =
    .ask = ¿Cuánto tiempo para responder?
page-paused-host = ⏸ En pausa hasta que { $host } reanude.
page-paused-teacher = ⏸ En pausa hasta que tu profe reanude.
page-refused-paused = La partida está en pausa hasta que { $host } la reanude.
page-refused-game-open = Aquí hay una partida de { $game }. Primero hay que acabarla, o { $host } puede terminarla desde el Menú.
page-refused-not-host = Eso solo puede hacerlo { $host }.
page-refused-not-a-player = Solo quien juega esta partida puede reanudarla.
page-refused-not-teacher = Eso solo puede hacerlo el profe o quien creó esta sala.
page-refused-not-admin = { page-refused-not-teacher }
page-refused-daily-not-admin = { page-refused-not-teacher }
page-refused-homework-not-teacher = { page-refused-not-teacher }
page-refused-zone-admin = { page-refused-not-teacher }
page-refused-zone-no-seat = { page-refused-not-teacher }
page-refused-forget-not-admin = { refused-web-not-yours }
page-refused-sprint-teachers = { page-refused-not-teacher }
page-refused-table-full = Los { $most } asientos están ocupados. Puedes jugar en la próxima partida.
page-refused-class-full = Las { $most } plazas están ocupadas.
page-refused-sprint-full = { page-refused-class-full }
page-refused-too-many-tables = Aquí hay { $most } partidas abiertas, y no caben más. Espera a que termine una.
page-refused-unknown-command = Aquí no puedo hacer eso. En el Menú está todo lo que puedo hacer.
page-settings-of = ⚙️ Ajustes de **{ $game }**
page-class-cannot-open = 🏫 Una lección necesita una clase. Elige **{ web-page-set-up-class }** en la página de inicio.
page-refused-class-table-here = Aquí hay una partida abierta. Primero: /stop
page-refused-invite-table-here = { page-refused-class-table-here }
page-refused-class-unclear = No entiendo «{ $typed }». Mejor elige de la lista.
page-refused-daily-early = La solución llega cuando termina su día.
page-refused-daily-unclear = No lo he entendido. Aquí tienes el /daily
page-refused-even-how = Toca **{ button-even }** antes de empezar, y otra vez para deshacerlo.
page-guest-not-kept = De { $name } solo recuerdo el nombre y los niveles. ¿Guardo también su progreso, para sus resultados, los consejos y la clasificación?
page-guest-kept = 📈 Desde ahora guardo el progreso de { $name }. Lo verás en /stats
page-refused-guest-seated = Ese acompañante ya tiene asiento.
page-refused-guest-unclear = No distinguí el nombre del nivel, así que no añadí el asiento. Pon solo el nombre y te preguntaré el nivel.
page-refused-guest-too-many = Aquí puedo recordar { $most } acompañantes tuyos: { $names }. Puedes olvidar a uno en /forget
page-refused-guest-not-yours = No es uno de tus acompañantes de aquí.
page-forget-guest =
    {""}**¿Olvidar a { $name }?**
    Se borran su nombre, sus niveles y su progreso de aquí, y sale de cualquier partida. No se puede deshacer.
page-homework-none =
    .teacher = 📚 No hay tarea puesta.
page-homework-ask =
    .sure = ¿La pongo?
page-homework-button =
    .once = Ponerla
    .weekly = 🔁 Ponerla cada semana
page-refused-homework-two-ways = Puedo leerlo de dos maneras. Mejor usa los botones.
page-refused-sprint-unclear = No lo he entendido. Un sprint es de PLYT, dura de 1 a 10 minutos, y se juega todos juntos o en 2 a 6 equipos.
page-language-now = 🌐 El idioma de aquí es **{ language-name }**. Puede cambiarlo el profe o quien creó esta sala.
page-zone-now = 🕔 Aquí rige la hora de **{ $city }**, donde son las { $time }.
page-zone-ask = ¿Qué hora es donde estás?
page-list-how = Para añadir estudiantes, pega una lista de nombres o elige el archivo de tu escuela.
page-refused-own-unknown = No lo encuentro aquí. Vuelve y toca Empezar en su tarjeta.
page-refused-own-elsewhere = Esta página es para tu propia partida. Para eso, toca primero Volver, arriba.
page-privacy =
    {""}**Qué guarda Sumhill**
    • Tu nombre y el identificador de tu cuenta, desde que te unes a una partida, eliges un nivel o te añaden a una clase.
    • Tus niveles y ajustes, y los de tus acompañantes.
    • El nombre que das a un acompañante y los niveles que ha probado. También su progreso, pero solo si tú lo eliges. Todo se borra con tus datos.
    • Las jugadas de cada partida y cómo fueron tus turnos: la pregunta, tu respuesta, el tiempo y las pistas.
    • Los ajustes, lecciones, códigos y enlaces de esta sala o clase, y una cookie que te guarda el asiento.
    {""}**Qué no guarda**
    Nada más de lo que escribes, ni tus prácticas, ni el progreso de un acompañante sin nombre.
    {""}**Quién lo ve**
    El profe, o quien creó esta sala, ve tu progreso de aquí. Solo tú puedes pedir el de tus acompañantes. Cualquiera de aquí ve los puntos en la clasificación. Quien juega en otro sitio solo ve los nombres y las jugadas de la partida compartida. Quien mantiene este sitio puede leer su base de datos.
    {""}**Por cuánto tiempo**
    { $days ->
        [one] Las partidas y los registros se borran al cabo de un día. También tu nombre y tus niveles, si pasas ese tiempo sin jugar.
       *[other] Las partidas y los registros se borran a los { $days } días. También tu nombre y tus niveles, si pasas ese tiempo sin jugar.
    }
    /forget te da una copia, o lo borra ahora.
page-button-forget-chat = Borrar los datos de todos…
page-forget =
    {""}**Tus datos**
    Puedes pedir una copia.
    Puedes borrarlos. Antes te preguntaré.
    .admin = También puedes borrar toda esta sala o clase.
page-forget-exported = Aquí tienes tu nombre, tus niveles y tus resultados.
page-forget-me =
    {""}**¿Borrar tus datos?**
    Se borran tu nombre, niveles, progreso y puntos, también los de tus acompañantes, y sales de cualquier partida. No se puede deshacer.
page-forget-chat =
    {""}**¿Borrar toda esta sala o clase?**
    Se borran los nombres, niveles y progreso de todos, con los ajustes, códigos y enlaces. Las partidas y lecciones terminan. No se puede deshacer.
    .done = Todo lo de aquí se ha borrado.
page-stats-none = Aún no tienes turnos guardados aquí. Juega una partida y verás tu progreso. La práctica no se guarda.
page-report-more = Toca un nombre para ver su informe.
page-report-cut = …y más ({ $count }). En las hojas de cálculo están todos.
page-period-cut = …y más. En la hoja de cálculo están todos.
page-period-lessons =
    .older = Para una anterior, abre ⋯ junto a Informe en el Menú y escribe `lesson { $number }`
page-refused-report-no-lesson = Aquí aún no ha habido ninguna lección.
page-refused-report-which-lesson = No tengo esa lección. /report lleva a las últimas.
page-refused-report-empty = Aún no hay nada que contar. Vuelve después de la primera partida.
page-refused-report-which = No sé qué estudiante es. Abre /report y toca su nombre.
page-leaderboard = {""}**Clasificación** · últimos { $days } días
page-leaderboard-empty = Aquí aún no hay puntos. Cada turno da algunos, en una partida con otra persona. Las partidas solo con robots o tus acompañantes no cuentan.
page-leaderboard-changed =
    .off = La clasificación está desactivada. Para recuperarla, abre ⋯ a su lado en el Menú.
page-refused-leaderboard-off = Aquí la clasificación está desactivada. /stats muestra cómo vas.
page-refused-leaderboard-unknown = { page-refused-unknown-command }
page-refused-roster-empty = Aún no hay nadie en la lista. Aquí aparece quien se ha unido a una partida o ha elegido un nivel.
page-refused-roster-who = No conozco ese nombre. Abre /roster y toca un nombre.
page-roster-exported =
    📄 Aquí está la lista. Edítala y elige el archivo abajo. Verás una vista previa antes de que cambie nada.
    {""}**Reto**: `lesson`, `count`, `plus 2`, `bonds 10`, `add 3`, `subtract 2`, `times 6`, `multiply 2`, `divide 6`, `negative 1`, `fractions`, etc.
    {""}**Cálculo**: `lesson`, `sequence 1`, `one` o `full`
    {""}**Premio**: de 4 a 12. **Impulso**: de 0 a 12. **Descartes**: de 0 a 5. **Bugz**: de 6 a 25. **Tiempos**: de 10 a 600, `off` o `table`
    {""}**Bloqueado**: { roster-yes } o { roster-no }. Una celda vacía no cambia nada.
page-roster-renamed = Algunos nombres son distintos aquí, así que me guié por el ID: { $names }
page-invited =
    🌍 Da este código a los demás: `{ $code }`
    Lo escriben en **{ web-page-have-code }**, en la página de inicio, o se unen con él desde su aplicación. Vale { $minutes } minutos, o hasta que empiece la partida.
    Verán las jugadas y los nombres, y tú verás los suyos. Cada lado puede poner la partida en una pantalla grande.
page-invite-consent =
    🌍 Ese código es de una partida de **{ $game }** en otro sitio.
    Si te unes, allí verán las jugadas y los nombres de quienes se sienten aquí, y tú verás los suyos. Cada lado puede poner la partida en una pantalla grande.
page-lobby-shared = 🌍 Esta mesa está abierta a gente de otros sitios. Solo ven jugadas y nombres.
page-parted = Ya no queda nadie de aquí en la mesa compartida, así que has salido de esa partida.
page-claimed = {""}**¡Bugz!** En { $seconds } segundos. Compruebo si alguien de otro sitio fue más rápido…
page-unreached = 📵 No puedo contactar con { $player }, así que pasa el turno.
page-unreached-sits-out = 📵 No puedo contactar con { $player }, así que descansa hasta que vuelva.
page-refused-invite-too-late = Los demás solo pueden unirse antes de empezar. Invítalos en la próxima partida.
page-refused-invite-unknown = No conozco ese código. Duran { $minutes } minutos: revísalo o pide otro.
page-screen-link =
    📺 O abre allí este enlace: { $link }
    Quien tenga el enlace puede ver las partidas de aquí, con los nombres, durante { $days } días. Nadie puede jugar con él.
page-screen-off = 📺 Todos los enlaces de pantalla han dejado de funcionar.
    .some = 📺 Tus enlaces de pantalla han dejado de funcionar. Los de otras personas siguen activos.
page-refused-screen-not-yours = Primero toma asiento. Luego podrás poner la partida en una pantalla.
page-refused-screen-not-maker = Esos enlaces de pantalla son de otra persona. Pídele que los desactive.
page-stream-stopped-homework = 📚 Llevas { $done } de { $count }, y está guardado. Para seguir, abre /homework
page-refused-stage-lobby = La partida aún no ha empezado. Cuando estén todos, toca /begin
page-refused-too-few-seats = Hacen falta dos para jugar. Invita a alguien. O elige /computer o /guest
page-even-done-colonyz = ⚖️ He ajustado los Descartes y los Bugz de todos para una partida reñida.
page-even-done-plyt = ⚖️ He ajustado el premio y el impulso de todos para una partida reñida.
page-even-later = ⚖️ La igualaré a medida que llegue gente.
page-sits-out = 💤 { $player } descansa por ahora.
page-refused-class-not-out = Ese estudiante no está descansando.
page-refused-sprint-running = El sprint está en marcha. Toca Empezar para unirte.
page-refused-lobby-open = Aquí va a empezar una partida de { $game }. Toca /join
page-colonyz-race-how =
    .type = Pon Bugz para hacer un cálculo como `{ $example }`
page-colonyz-how =
    .sequence = Pon un Bug junto a un número de la Colonia que valga { $step } más o { $step } menos.
    .one = Pon tus Bugz junto a la Colonia y haz un cálculo con un solo signo, como `{ $example }`
    .full = Pon tus Bugz junto a la Colonia y haz un cálculo con dos signos o más, como `{ $example }`
page-colonyz-touch = Tu conexión debe usar cada número de la Colonia que toquen tus Bugz.
page-colony-hint-link = Pon esto: `{ $link }`
page-colony-hint-tap = Pon tu `{ $face }`.
page-refused-race-first = ¡Primero va la carrera! Haz un cálculo con tus cinco Bugz.
page-refused-already-flipped = Ya destapaste tus Bugz. Haz una conexión, o toca /done
page-rules-colonyz-aim =
    Tienes 25 **Bugz** numerados, boca abajo. Gana quien primero los conecte todos a la **Colonia**.
    En tu turno, destapa algunos. Haz un cálculo con tus Bugz y los de la Colonia, como `2 + 5 = 7`.
    Pon tus Bugz junto a la Colonia y ordena los números y los signos.
page-puzzle-how =
    .sequence = Pon un Bug junto al número de la Colonia que va justo antes o después. Si sigues contando por cualquiera de los extremos, es una sola conexión, aunque pase por números de la Colonia.
    .one = Pon tus Bugz junto a la Colonia y haz un cálculo con un solo signo, como `{ $example }`. En una conexión caben dos de los tuyos, y los que conectas pasan a la Colonia.
    .full = Pon tus Bugz junto a la Colonia y haz un cálculo con dos signos o más, como `{ $example }`. Puedes usar paréntesis.
page-puzzle-hint-star = Pon tu `★` y haz que valga `{ $number }`.
page-practice-race =
    .ask =
        🏁 La partida empieza con una **carrera**: haz antes que nadie una conexión con algunos de tus cinco Bugz.
        Toca tus Bugz, y luego ordena los números y los signos.
page-practice-link =
    .right = Tus Bugz se quedan donde los pones. Conéctalos todos para ganar.
page-practice-link-sequence =
    .ask =
        Los Bugz que ya están en la mesa son la **Colonia**. Conecta los tuyos contando de { $step } en { $step } desde uno de sus números.
        Pon un Bug junto a un número de la Colonia que valga { $step } más o { $step } menos.
    .right = Tus Bugz se quedan donde los pones. Conéctalos todos para ganar.
page-practice-link-one =
    .ask =
        Los Bugz que ya están en la mesa son la **Colonia**. Conecta los tuyos con un cálculo que use uno de sus números.
        Pon tus Bugz junto a ese número, y luego ordena los números y los signos.
page-practice-link-full =
    .ask =
        Los Bugz que ya están en la mesa son la **Colonia**. Conecta los tuyos con un cálculo que use uno de sus números y dos signos o más.
        Pon tus Bugz junto a ese número, y luego ordena los números y los signos.
page-practice-star =
    .ask = ¡Destapaste la **★**! Vale el número que tú quieras. Ponla y elige el número que necesites.
page-practice-star-sequence =
    .ask = ¡Destapaste la **★**! Vale el número que tú quieras. Ponla y elige el número que necesites.
page-practice-puzzle-sequence =
    .ask = ¡Una Colonia más grande! Pon un Bug que se una a ella.
page-practice-puzzle =
    .ask = ¡Una Colonia más grande! Haz cualquier conexión que encuentres.
page-box-link =
    .example = p. ej. { $example }
page-practice-one-box =
    .example = p. ej. 3+2=5
page-practice-full-box =
    .example = p. ej. 2x6=4x3
page-practice-sequence-box =
    .example = Tu serie

## web.ftl

web-noscript = Sumhill necesita JavaScript. Actívalo para este sitio y recarga la página.
web-you = Eres { $name }
web-outdated = ✨ Sumhill ha mejorado. Cuando te venga bien, recarga esta página o abre { $link } en su lugar. No pierdes tu sitio.
web-teacher = Profe
web-names =
    Nutria, Panda, Koala, Halcón, Delfín, Tigre, Tejón, Petirrojo, Pingüino, Colibrí, Búho, Cebra,
    Lince, Iguana, Frailecillo, Castor, Bisonte, Guepardo, Águila, Flamenco, Gacela, Erizo, Garza, Jaguar,
    Kiwi, Lémur, Leopardo, León, Llama, Suricata, Alce, Narval, Ocelote, Orca, Pantera, Guacamayo,
    Pelícano, Puma, Quetzal, Conejo, Gaviota, Reno, Capibara, Gorrión, Ardilla, Coral, Cisne, Tucán,
    Armadillo, Vicuña, Lobo, Camaleón, Alpaca, Antílope, Oso, Mapache, Cóndor, Libélula, Luciérnaga,
    Jirafa, Canguro, Albatros, Pulpo, Golondrina

web-page-title = Sumhill
web-page-tagline = Dos juegos de matemáticas. Cada cual elige su nivel, así que cualquiera puede ganar.
web-page-play-computer = Contra un robot
web-page-play-friends = Con amigos
web-page-back-to-room = Volver a tu partida
web-page-back-to-class = Volver a tu clase
web-page-have-code = ¿Tienes un código?
web-page-code-about = De una invitación, o el final del enlace de una sala o una clase
web-page-tv-title = Muestra una partida en esta pantalla
web-page-tv-about = En el dispositivo de la partida, elige Pantalla grande. Escribe aquí su código de seis caracteres.
web-page-rules = { button-rules }
web-page-practice = { button-practice }
web-page-go = Entrar
web-page-unofficial = No necesitas cuenta. Sumhill es una forma no oficial de jugar a PLYT y NumBugz Colonyz.
web-page-unreachable = Ahora no se puede acceder a Sumhill. Revisa tu conexión y prueba otra vez.
web-page-gone = Este enlace no funciona
web-page-gone-about = Puede que esté mal escrito, que lo hayan cambiado o que se haya borrado su sala o clase. Pregunta a quien te lo dio. Con un enlace nuevo al mismo sitio, conservas tu asiento y tu progreso.
web-page-home = Ir al inicio

web-page-reconnecting = Reconectando… Tu asiento está a salvo.
web-page-sending = Enviando…
web-page-kept = Lo que enviaste está guardado y saldrá solo.
web-page-too-much = Es demasiado para enviarlo de una vez. Prueba con menos.
web-page-your-turn = ¡Te toca!
web-page-time-left = Tiempo restante
web-page-ten-seconds = Quedan diez segundos.
web-page-story = Qué está pasando
web-page-moves = Tus jugadas
web-page-zoom-in = Acercar
web-page-zoom-out = Alejar
web-page-lay-hand = Tus Bugz
web-page-lay-seats = De quién son los Bugz
web-page-lay-start = Arrastra un Bug junto a la Colonia, o tócalo.
web-page-lay-start-race = Toca tus Bugz en orden.
web-page-lay-where = Ahora toca dónde va.
web-page-lay-where-else = Toca otro sitio, o el Bug para retirarlo.
web-page-lay-order = Toca números y signos en orden.
web-page-lay-call = ¡Enlazar!
web-page-lay-shout = ¡Bugz!
web-page-lay-type = Escribirlo
web-page-lay-by-hand = Colocar los Bugz a mano
web-page-lay-star = ¿Qué número vale la ★?
web-page-lay-star-range = Elige un número entero:
web-page-lay-cells = La Colonia. Las flechas mueven, Intro coloca o levanta un Bug y Supr lo retira.
web-page-lay-colony = Bug de la Colonia
web-page-lay-yours = Tu Bug
web-page-lay-free = Sitio libre
web-page-lay-touches = Toca
web-page-lay-alone = No toca nada
web-page-lay-taken = Ahí ya hay un Bug.
web-page-lay-pointed = Mira aquí:
web-page-lay-take-back = Retirar
web-page-lay-calculation = Tu cálculo
web-page-lay-gathered = Números por usar
web-page-lay-signs = Signos
web-page-lay-gap = Hueco
web-page-lay-take-out = quitar
web-page-only-you = Solo tú puedes ver esto
web-page-close = Cerrar
web-page-cancel = Cancelar
web-page-are-you-sure = ¿Quieres continuar? No se puede deshacer.
web-page-send = Enviar
web-page-keypad = Teclado numérico
web-page-keyboard = Mostrar u ocultar el teclado completo
web-page-rub-out = Borrar
web-page-plus = más
web-page-minus = menos
web-page-times = por
web-page-divide = dividido entre
web-page-equals = igual
web-page-open-bracket = abrir paréntesis
web-page-close-bracket = cerrar paréntesis
web-page-space = espacio

web-page-menu = Menú
web-page-options = Opciones
web-section =
    .play = Jugar
    .learn = Aprender
    .host = Dirigir la mesa
    .teach = Docentes y familias
    .moves = Jugadas
    .more = Más
web-choice =
    .own = cada cual a su nivel
    .weekly = cada semana
    .on = activar
    .off = desactivar
    .all = todos los comandos
    .spots = huecos libres
    .reset = empezar de cero
    .export = pedir una copia
    .me = borrar mis datos
    .chat = borrar esta sala o clase

web-page-share = Invitar
web-page-scan-to-join = Únete desde otro dispositivo
web-page-qr-code = Código QR del enlace
web-page-copy = Copiar el enlace
web-page-copied = Copiado ✓
web-page-only-here = Por ahora, este enlace solo funciona en este equipo. Para que entren teléfonos y tabletas, inicia Sumhill con WEB_HOST=0.0.0.0
web-page-screen = 📺 Pantalla grande
web-page-invite-chat = 🌍 Código de invitación
web-page-new-link = Cambiar el enlace
web-page-new-link-about = El enlace anterior deja de funcionar, igual que los enlaces de pantalla y las invitaciones, y las demás personas salen de la sala. Quienes reciban el nuevo recuperan su asiento.
web-page-new-class-link-about = El enlace anterior deja de funcionar, igual que los enlaces de pantalla, los marcadores y los códigos QR de las tarjetas impresas. Quienes añadiste tú y están aquí ahora se quedan. El resto necesita el enlace nuevo, y cada estudiante conserva su código.

web-page-teachers = Para docentes
web-page-class-about = Toda la clase juega en mesas pequeñas. Cada estudiante tiene su nivel, y tú ves su progreso.
web-page-set-up-class = Crear una clase
web-page-class-title = Una clase que se conserva de una lección a otra
web-page-class-how = Nadie necesita cuenta ni correo electrónico. Cada estudiante recibe el enlace de la clase y su código de seis cifras.
web-page-start-class = Crear una clase nueva
web-page-lost-link = ¿Perdiste tu enlace de docente?
web-page-keys = 🔑 Tus claves
web-page-keys-about = Solo se muestran una vez, así que imprímelas o guárdalas bien. No dejes que las vea la clase.
web-page-recovery-code = Código de recuperación
web-page-recovery-about = Si pierdes tu enlace, escribe esto en la página para docentes.
web-page-teacher-link = Tu enlace de docente, para cualquier dispositivo
web-page-print = Imprimir
web-page-open-class = Abrir mi clase
web-page-new-keys = Crear claves nuevas
web-page-new-keys-about = Tu enlace de docente y tu código de recuperación no se pueden volver a mostrar, pero puedes crear otros. Los anteriores dejan de funcionar, igual que los enlaces de pantalla, y se cierra la sesión en tus otros dispositivos.
web-page-start-lesson = Empezar una lección
web-page-whole-class = Toda la clase
web-page-pupils = 🧒 Estudiantes
web-page-roster = 🎚 Niveles
web-page-report = 📈 Informe
web-page-leaderboard = ⭐ Clasificación
web-page-no-pupils = Aún no hay estudiantes. Añádelos aquí, o pide que abran el enlace de la clase y toquen «Es mi primera vez».
web-page-name = Nombre
web-page-add = Añadir
web-page-add-by-name = Escribe o pega nombres, o filas de una hoja de cálculo. No hacen falta apellidos.
web-page-add-from-file = O elige la lista de tu centro: CSV, .xlsx, .xls u .ods
web-page-add-generated = O añade esta cantidad, con nombres de animales
web-page-code-cards = Tarjetas para imprimir
web-page-new-code = Nuevo código
web-page-new-code-about = El código anterior deja de funcionar y se cierra la sesión en sus dispositivos. Conserva sus niveles y su progreso.
web-page-remove = Quitar
web-page-remove-about = Su código deja de funcionar, y se borran su nombre, sus niveles y su progreso. No se puede deshacer.

web-page-type-your-code = Escribe tu código
web-page-your-code = Tu código
web-page-no-code = ¿Aún no tienes código?
web-page-i-am-new = Es mi primera vez
web-page-keep-code = Este es tu código para la próxima vez. Tu profe también lo tiene.
web-page-not-me = No soy yo
web-page-sign-out = Cerrar sesión en esta clase
web-page-no-lesson = Cuando tu profe empiece una lección, aparecerá aquí.
web-page-practise = 🎓 Practica mientras esperas

refused-web-cookies = Sumhill necesita una cookie para guardar tu asiento. Permite las cookies en este sitio y recarga la página.
refused-web-full = Sumhill está muy ocupado ahora. Cierra las pestañas que no necesites y prueba otra vez en un minuto.
refused-web-slow-down = Es mucho a la vez. Espera un momento y prueba de nuevo.
refused-web-database-away = Sumhill no puede acceder ahora a su base de datos. Tu partida está a salvo y nadie pierde tiempo.
refused-web-wrong-address = Sumhill no está configurado para esta dirección. Quien lo administra debe poner la dirección de este sitio en WEB_URL.
refused-web-no-sockets = Algo entre tú y Sumhill bloquea la conexión en directo. Prueba otra red, o pide a quien administra Sumhill que deje pasar los WebSockets por su proxy.
refused-web-store-down = No se pudo guardar. Prueba otra vez en un momento.
refused-web-unreadable = No pude leer eso. Si era largo, prueba con algo más corto; si no, recarga la página.
refused-web-not-yours = Eso solo puede hacerlo quien creó esta sala o clase.
refused-web-wrong-link = Ninguna sala o clase tiene ese código. Revísalo, o vuelve a pedir el enlace.
refused-web-wrong-screen = Ninguna pantalla tiene ese código. Revísalo, o elige otra vez Pantalla grande.
refused-web-unknown-code = Ese código no funciona. Revísalo o pide otro.
refused-web-class-link-first = Eso parece un código de estudiante. Abre primero el enlace de tu clase: está en tu tarjeta, o pídeselo a tu profe.
refused-web-wrong-teacher-link = Ese enlace de docente se cambió o está mal escrito. Con tu código de recuperación obtendrás uno nuevo.
refused-web-wrong-recovery = Ninguna clase tiene ese código de recuperación. Revísalo y asegúrate de que es el más reciente.
refused-web-wrong-code = No es ese. Mira bien tu código y prueba otra vez.
refused-web-teacher-here = Este dispositivo tiene abierta la sesión de docente. Para usar aquí un código de estudiante, ciérrala primero desde el Menú.
refused-web-guessing = Espera un minuto antes de volver a probar, o pídele tu código a tu profe.
refused-web-class-full = Una clase puede tener hasta { $most } estudiantes. Su docente puede quitar a alguien, o crear otra clase.
refused-web-no-such-pupil = Esa persona ya no está en esta clase.
refused-web-wait-for-teacher = En una clase, las partidas las empieza tu profe. Mientras esperas, prueba /practice
refused-allowance-own = Son muchas peticiones seguidas. Espera diez segundos y prueba otra vez.
refused-allowance-shared = Me acaban de pedir eso muchas veces. Espera unos segundos y prueba otra vez.

refused-guest-seated = Ese acompañante ya tiene asiento. /level y su nombre cambia su nivel.
refused-guest-unclear = No he podido distinguir el nombre del nivel, así que no he añadido ningún asiento. Envía /guest Lucía y te preguntaré el nivel. Pon un nombre poco común entre "comillas".
refused-guest-name = Un nombre necesita una letra y puede tener hasta { $most } caracteres. Prueba con otro.
refused-guest-too-many = Aquí puedo recordar a { $most } acompañantes tuyos: { $names }. Con /forget olvido a uno, y /guest a secas añade un asiento sin nombre.
refused-guest-not-yours = No es uno de tus acompañantes aquí. /guest con un nombre añade uno.
refused-guest-pupil = En una clase, solo el docente puede poner nombre a un acompañante.

command-even = Igualar la partida antes de empezar, según los niveles y las partidas anteriores
    .undo = off: devolver a cada uno lo que había elegido
button-even = ⚖️ Igualar
button-uneven = ✓ Igualada
lobby-evened = ⚖️ Partida igualada para estos jugadores.
even-done-colonyz = ⚖️ He ajustado los Descartes y los Bugz de todos para una partida reñida. Para deshacerlo: `/even off`
even-done-plyt = ⚖️ He ajustado el premio y el impulso de todos para una partida reñida. Para deshacerlo: `/even off`
even-already = ⚖️ Según los niveles y las partidas jugadas, no hay nada que cambiar.
even-later = ⚖️ La igualaré a medida que llegue gente. Para deshacerlo: `/even off`
even-undone = Cada uno vuelve a tener lo que había elegido.
refused-even-begun = Esta partida ya ha empezado. Iguala la próxima antes de que empiece.
refused-even-lesson = En clase, el docente fija los niveles de todos con /roster
refused-even-how = Envía /even para igualar la partida, o `/even off` para deshacerlo.

guest-asked =
    🧸 **¿Qué está aprendiendo { $player }?**
    Hasta que elijas: { $level }.
guest-ready = 🧸 { $player } juega desde tu cuenta: { $level }.
topic-plyt =
    .counting = Contar
    .adding = Sumar
    .subtracting = Restar
    .bonds = Completar 10
    .tables = Las tablas…
    .multiplying = Todas las tablas
    .dividing = Dividir…
    .advanced = 13 años o más…
topic-colonyz =
    .counting = Contar
    .twos = De 2 en 2
    .adding = Sumar
    .tables = Las tablas
    .longer = Cuentas largas
button-guest-more = Más opciones
button-guest-change = 🎚 Cambiar nivel
guest-name = Dime su nombre y lo recordaré aquí.
    .button = ✏️ Nombre
    .box = El nombre o apodo de tu acompañante
    .example = Lucía
guest-nickname = Dime un apodo, no su nombre real, y lo recordaré aquí.
    .button = ✏️ Apodo
    .box = Un apodo, no su nombre real
    .example = Tigre
guest-not-kept = De { $name } solo recuerdo el nombre y los niveles. ¿Guardo también su progreso, para /stats, /coach y el /leaderboard de este chat?
guest-never-kept = Usa aquí un apodo, no un nombre real. Las condiciones de esta app prohíben guardar datos de menores de { $age } años, así que no guardo el progreso de los acompañantes.
guest-kept = 📈 Desde ahora guardo el progreso de { $name }, en tu cuenta. Añade su nombre a /stats o /coach para verlo.
button-guest-keep = 📈 Guardar progreso
button-guest-coach = 🎯 Pedir consejo
button-guest-stop = Dejar de guardarlo…
button-guest-forget = Olvidar a { $name }…
coach-for = **Para { $name }**
forget-guest =
    {""}**¿Olvidar a { $name }?**
    Se borran su nombre, sus niveles y su progreso en este chat, y sale de cualquier partida. No se puede deshacer.
    Para confirmar, toca el botón o envía { $confirm }
    .sure = Sí, olvidar
    .done = He olvidado a ese acompañante.
forget-progress =
    {""}**¿Borrar el progreso de { $name } y no guardar más?**
    Su nombre y sus niveles se quedan. No se puede deshacer.
    Para confirmar, toca el botón o envía { $confirm }
    .sure = Sí, borrarlo
    .done = El progreso de { $name } está borrado, y no guardaré más.

dial-preset = Juego limpio, Rápida o Por días
    .fair = Juego limpio
    .quick = Rápida
    .days = Por días
preset-icon =
    .fair = 🤝
    .quick = ⚡
    .days = 🌙
fair-rematch = 🤝 ¿Una partida más reñida? Juego limpio: { $rules }
button-fair-rematch = 🤝 Revancha con juego limpio
days-chosen = 🌙 No se salta a nadie, y el reloj solo empieza cuando lanzas o destapas. Aviso una vez al día, hacia las { $hour }:00.
    .in-zone = 🌙 No se salta a nadie. Aviso una vez al día, hacia las { $hour }:00, hora de { $city }. /timezone lo cambia.
drawn-by-lot = 🎲 Jugando por días no hay carrera: empieza { $player }, por sorteo.
nudged =
    ⏰ { $days ->
       *[0] La partida te espera. Cuando quieras.
        [1] La partida se cerrará en menos de un día si nadie juega.
        [2] La partida se cerrará en menos de 2 días si nadie juega.
    }
command-timezone = Elige la zona horaria de este chat, para el aviso diario
    .place = Una ciudad grande, un país o la hora que es allí
zone-now = 🕔 Este chat usa la hora de **{ $city }**: { $time }.
zone-assumed = 🕔 Uso la hora UTC hasta que elijas una zona con /timezone
zone-ask = ¿Qué hora es donde estás? Tócala, o envía una ciudad grande: /timezone Madrid
zone-others = La hora no cambia el mismo día en todas partes. Toca uno de estos lugares si te va mejor.
zone-unknown = No conozco ese lugar ni esa hora.
button-zone-change = Otra zona horaria
refused-zone-admin = Un administrador eligió la zona horaria de este chat, así que solo un administrador puede cambiarla.
refused-zone-no-seat = Solo un administrador, o quien juegue aquí, puede elegir la zona horaria. Abre primero una partida.

list-words =
    .pupil = Alumno, Alumna, Alumno/a, Alumnos, Alumnado, Estudiante, Estudiantes, Nombre completo, Nombre del alumno, Nombre del estudiante, Nombre y apellidos, Apellidos y nombre, Apellidos y nombres, Apellido y nombre, Apellidos Nombre
    .first = Nombres, Nombre de pila, Primer nombre
    .last = Apellido, Apellidos, Primer apellido, Segundo apellido, Apellido 1, Apellido 2, Apellido paterno, Apellido materno
    .level = Nivel, Tabla
    .role = Rol, Perfil
    .staff = profesor, profesora, docente, maestro, maestra, tutor, tutora
    .titles = Sr, Sra, Srta, Clase, Curso, Grupo, Lista, Profesor, Profesora, Página
    .no-pupil = Fecha, Puntos, Puntos posibles, Promedio, Media de la clase, Promedio de la clase, Promedio general, Estudiante de prueba
    .times-table = tabla del, la, de
list-paste = 📋 Pegar una lista
    .title = Añade estudiantes o fija sus niveles
    .label = Nombres, o filas de una hoja de cálculo
    .example = Ana López, Hugo Martín, José Núñez
list-how = Para añadir estudiantes, pega una lista de nombres o envía /roster con el archivo de tu centro.
list-found = Ya en la lista: { $count }
list-new = ➕ **{ $name }** (alta)
list-only-known = Aplicar sin añadir a nadie
list-added =
    { $count ->
        [one] ➕ Hay 1 estudiante más en la lista.
       *[other] ➕ Hay { $count } estudiantes más en la lista.
    }
list-ways = Lo leí como «{ $example }». Si no es así, toca la opción correcta.
list-others =
    { $count ->
        [one] La fila { $rows } no es de un estudiante, así que la pasé por alto.
       *[other] Las filas { $rows } no son de estudiantes, así que las pasé por alto.
    }
list-left-out =
    { $count ->
        [one] ⚠️ Dejaré fuera la fila { $rows }.
       *[other] ⚠️ Dejaré fuera las filas { $rows }.
    }
list-no-room = ⚠️ Una clase tiene hasta { $most } estudiantes. En esta hay sitio para { $room } más, así que no añadiré los nombres nuevos ({ $count }). Envía una lista más corta.
list-which = ❓ Fila { $row }: ¿quién es **{ $name }**?
list-again = ❓ Fila { $row }: **{ $name }** aparece otra vez. ¿Es otra persona?
list-more-questions = Preguntas después de esta: { $count }
list-new-button = ➕ Alguien nuevo
list-skip-button = Omitir
list-skip-all = Omitir todas
list-likely = Parecen las mismas personas:
list-likely-button = ✅ Sí, las { $count }

dial-levels = Qué nivel
    .ask = ¿Con qué nivel juega cada estudiante? Quien no tenga ninguno juega con el de la lección. El reloj y las ventajas siempre los decides tú, con /roster
    .lesson = el de la lección, para todos
    .set = el que yo asigné
    .own = el que cada cual elija
dial-limit = Espera máxima
    .ask = ¿Cuánto espera una mesa, como máximo, por una jugada? Vale siempre: un reloj más largo se acorta a ese tiempo.
    .number = { $n } s como máximo
class-levels =
    .own = 🎚 Nivel inicial: { $level }. Quien ya tenga su propio nivel lo conserva.
    .set = 🎚 Nivel: { $level }, salvo que tu profe te haya asignado otro.
    .lesson = 🎚 Nivel para todos: { $level }.
class-limit = Ninguna mesa espera más de { $seconds } s por una jugada.
class-out = 🚫 Sin jugar: { $count }
class-pupils = 👥 **Con qué juega cada estudiante.** Toca un nombre para cambiarlo o dejarle sin jugar.
class-pupil-button =
    .level = 🎚 Asignar nivel
    .out = 🚫 Dejar sin jugar
    .in = Dejar volver
    .pupils = 👥 Quién juega qué
class-sat-out = 🚫 { $name } no juega el resto de la lección, salvo que le dejes volver.
class-sat-out-open =
    🚫 { $name } no juega el resto de la lección, salvo que le dejes volver.
    El registro está abierto, así que podría volver con otro nombre.
class-let-back = 🙌 { $name } está de vuelta en la lección.
refused-class-sat-out = Por ahora no juegas. Tu profe puede dejarte volver.
refused-class-not-out = Esa persona puede jugar. Si salió, puede volver con /join
refused-class-which-pupil = Nadie se llama así en esta lección. /class `pupils` muestra la lista.
next-game = Enseguida empieza otra partida.
untimed-in-lesson = No hay reloj. La mesa espera hasta { $seconds } s.
overdue = ⏭ La mesa tiene que seguir, { $player }. No cuenta como fallo.
button-im-back = 🙋 Ya volví
you-sit-out = 💤 No estabas, así que los demás siguen jugando.
you-left = Saliste de la lección.
roster-own = ✋ Elección propia. En una lección, un reloj o una ventaja así solo vale si lo asignas o lo bloqueas.

ending-panel = 🏫 Terminó la **lección de { $game }**.
ending-well-played = ¡Bien jugado!
ending-plyt =
    { $count ->
        [one] ⛰ ¡La clase subió **{ $count } casilla** en equipo!
       *[other] ⛰ ¡La clase subió **{ $count } casillas** en equipo!
    }
    .picture =
        { $count ->
            [one] casilla subida en equipo
           *[other] casillas subidas en equipo
        }
ending-colonyz =
    { $count ->
        [one] 🐞 ¡La clase conectó **{ $count } Bug** en equipo!
       *[other] 🐞 ¡La clase conectó **{ $count } Bugz** en equipo!
    }
    .picture =
        { $count ->
            [one] Bug conectado en equipo
           *[other] Bugz conectados en equipo
        }
ending-praise = ⭐ { $name } · { $reason }.
ending-accuracy = Precisión: { $count } aciertos sin pista
ending-effort = Esfuerzo: lo intentó { $count } veces
ending-improvement = Mejora: acierta más que antes
button-lesson-report = 📋 Informe para docentes
period-title =
    .lesson = Lección de { $game }, { $date }, { $time }
    .running = Lección de { $game } hasta ahora, { $date }, { $time }
    .today = Hoy, { $date }
    .week = Esta semana, desde el { $date }
period-summary = Participaron: { $pupils } de { $listed } · Turnos: { $turns } · Aciertos: { $percent } %
    .none = No se jugó ningún turno.
period-reteach = **Para repasar**
    .none = Nada que repasar: solo cuentan las preguntas de PLYT con uno o dos dados, y no se falló ninguna.
    .own = **Fallos**
period-note =
    .help = Necesita ayuda
    .idle = Sin turnos
    .absent = Ausente
period-pupils = Estudiantes: primero, quienes necesitan ayuda
period-names = **{ $note }:** { $names }
period-cut = …y más. /report { $asked } csv incluye a toda la clase.
period-score = aciertos: { $right } de { $turns } ({ $percent } %)
period-late = { $count } fuera de tiempo
period-column =
    .note = Aviso
    .right = Aciertos
    .percent = % de aciertos
    .hinted = Con pista
    .late = Fuera de tiempo
    .pace = Segundos por acierto
    .missed = Fallos
period-file = Una fila por estudiante: primero, quienes necesitan ayuda.
    .missed = Todas las preguntas falladas y lo que se respondió.
period-lessons = ¿Qué lección?
    .older = Para una más antigua, cuenta hacia atrás: /report lesson { $number }
    .button = { $date }, { $time } · { $game }
button-period =
    .lesson = Última lección
    .lessons = Otras lecciones
    .today = Hoy
    .week = Esta semana
    .back = ← Toda la clase
refused-report-no-lesson = Aquí todavía no hubo ninguna lección. /class abre una, y /report today muestra las otras partidas de hoy.
refused-report-which-lesson = No tengo esa lección. /report lessons muestra las últimas.

command-register = Docentes: mira quién está en la clase y deja entrar a estudiantes
    .change = Ciérralo para que quien llegue te espere, o ábrelo
command-claim = Estudiantes: di qué nombre de la lista es el tuyo
    .name = Tu nombre, como lo escribió tu docente
register-heading =
    .open =
        📋 **Registro** · Estudiantes: { $count }
        Está abierto. Si lo cierras, quien llegue esperará a que le dejes entrar.
    .closed =
        📋 **Registro** · Estudiantes: { $count }
        🔒 Está cerrado: quien llega espera a que le dejes entrar.
register-matter =
    .waiting = 🚪 **{ $name }** está esperando.
    .says = 🚪 **{ $name }** está esperando y dice ser **{ $says }**.
    .erasing = 🗑 **{ $name }** pide que se borren sus datos.
    .claimed = 🏷 { $account } ha elegido el nombre **{ $name }**.
register-more = …y { $count } más después.
register-gone =
    { $count ->
        [one] 🕳 Falta una plaza en el registro: alguien borró sus datos, y con ellos cualquier bloqueo.
       *[other] 🕳 Faltan { $count } plazas en el registro: hay quienes borraron sus datos, y con ellos cualquier bloqueo.
    }
register-adding =
    { $count ->
        [0] Para apuntar a estudiantes antes de que jueguen, envía sus nombres con /roster. Cada cual elige el suyo al unirse a una lección.
       *[other] Nombres aún libres: { $count }. Cada cual elige el suyo al unirse a una lección, o puedes asignarlos en Nombres.
    }
register-names = 📋 Toca un nombre. ✏️ aún libre · 🚪 esperando · 🚫 sin acceso
    .browser = 📋 Toca un nombre. 🚪 esperando
register-person =
    .pupil = **{ $name }** usa el nombre de su cuenta.
    .matched = **{ $name }** juega desde la cuenta { $account }.
    .listed = **{ $name }** está en la lista, y nadie ha elegido aún ese nombre.
    .turned-away = **{ $name }** no puede entrar en las lecciones de esta clase.
    .browser = **{ $name }** está en el registro. Su nombre y su código están en Estudiantes.
register-who = ¿Quién es **{ $name }**? Tendrá el nombre y el nivel de quien elijas.
register-erase = **¿Borrar a { $name }?** Se pierden su nombre, sus niveles y su progreso. No se puede deshacer.
register-button =
    .names = Nombres
    .close = 🔒 Cerrar registro
    .open = Abrir registro
    .in = ✅ Admitir a { $name }
    .is = ✅ { $name } es { $says }
    .match = Es…
    .away = Rechazar
    .remove = Quitar del registro
    .right = ✅ { $name }
    .undo = ↩️ No lo es
    .erase = 🗑 Borrar a { $name }…
    .erased = Sí, borrar
    .keep = Denegar
    .all-in = Admitir a { $count }
    .all-away = Rechazar a { $count }
    .all-right = Los { $count } están bien
    .seen = 🕳 Visto
    .not-listed = No estoy en la lista
register-done =
    .in = ✅ { $name } ya está dentro.
    .is = ✅ { $name } es ahora { $other }.
    .away = No se ha admitido a { $name }.
    .remove = { $name } queda fuera del registro y de las lecciones. Puedes readmitirle en Nombres.
    .right = ✅ { $name } conserva el nombre.
    .undo = ↩️ El nombre { $name } vuelve a estar libre, con el nivel que tenía en la lista. { $account } conserva sus propios resultados y no puede elegir otro nombre.
    .erased = Se ha borrado a { $name }.
    .keep = { $name } conserva su plaza, y se le avisa.
    .all-in = ✅ Admisiones: { $count }.
    .all-away = Rechazos: { $count }.
    .all-right = ✅ Nombres comprobados: { $count }.
register-stale = Eso ha cambiado desde que miraste, así que no he hecho nada. Así está ahora.
register-unclear = No lo he entendido. Elige con los botones.
claim-which = **¿Cuál es tu nombre?** Tu docente ve quién elige cada nombre.
claim-done = ✅ En esta clase eres **{ $name }**. ¿No es tu nombre? Díselo a tu docente.
claim-waiting = 🚪 Tu docente ve que dices ser **{ $name }**. Espera a que te deje entrar.
claim-not-free = Ese nombre no está libre. Si es el tuyo, díselo a tu docente.
claim-not-listed = No pasa nada. Si tu nombre debería estar, díselo a tu docente y luego envía /claim
refused-claim-named = En esta clase eres { $name }. Si no es así, díselo a tu docente.
refused-claim-undone = Pide a tu docente que te asigne tu nombre.
refused-claim-teacher = Los docentes no están en el registro. /register muestra quién está.
refused-claim-no-names = Aquí no hay nombres que elegir. ¡Únete sin más!
refused-register-turned-away = Tu docente no te ha dejado entrar en esta clase. Si es un error, pregúntale.
refused-register-queue-full = Ya hay { $most } personas esperando, y no caben más. Díselo a tu docente y vuelve a intentarlo.
class-absent = **Ausentes ({ $count }):** { $names }
class-waiting = 🚪 Esperando para entrar: { $count }. Docentes: toca Registro.
class-see-register = 📋 Docentes: hay novedades en el Registro.
class-wait = 🚪 Espera a que tu docente te deje entrar. Entonces tendrás asiento, sin volver a tocar nada.
class-register = 📋 Registro
web-page-register = 📋 Registro
web-page-waiting-title = Espera a tu docente
web-page-waiting-about = Dile que estás esperando con este nombre. Deja esta página abierta.
web-turned-away = Tu docente no te ha dejado entrar. Si tienes un código, escríbelo. Si no, pregúntale.
forget-ask =
    {""}**¿Pedir a tu docente que borre tus datos?**
    En una clase decide tu docente. Si acepta, se borran tu nombre, tus niveles, tu progreso y tus puntos.
    .sure = Sí, pedírselo
forget-asked = Se ha pedido a tu docente que borre tus datos. Mientras tanto, puedes obtener una copia.
    .declined = Pediste borrar tus datos, y tu docente ha decidido conservarlos. Puedes hablarlo con tu docente y obtener una copia.
privacy-in-class = En esta clase, tu docente decide sobre las peticiones de borrado. Siempre puedes obtener una copia.
privacy-on-register = Si borras tus datos, tu docente ve que falta una plaza en su registro, pero no de quién.

command-classes = Docentes: poner nombre a tus clases y verlas todas
    .new = Crear en este canal una clase con este nombre
    .rename = Un nombre para la clase que ya está aquí
    .pupils = El rol que tienen los alumnos de esta clase
classes-unnamed = Clase principal
classes-class = 🏫 **{ $name }** · { $count ->
        [one] 1 alumno
       *[other] { $count } alumnos
    }
classes-about = Esta clase tiene todos los canales que no son de otra. Una clase nueva tiene un canal, y su propia lista, niveles, informe y clasificación.
classes-role = Sus alumnos son quienes tienen el rol elegido. Los demás esperan a que se les deje entrar.
classes-no-role = En su canal, /classes con un rol toma a los alumnos de ese rol, y /teachers añade a un docente o a un suplente por un día.
classes-yours = Tus clases:
classes-none = Aún no tienes ninguna clase. Crea una en un canal que no sea de otra clase.
classes-made = ✅ Este canal es ahora de **{ $name }**. /class empieza una lección.
classes-box =
    .title = Nombre de la clase
    .label = ¿Cómo se llama?
    .example = 5.º A
classes-delete = ¿Borrar **{ $name }**? Su lista y los niveles y resultados de sus alumnos se borran para siempre, y sus partidas terminan. Las demás clases conservan los suyos.
classes-deleted = Se ha borrado **{ $name }**.
classes-bring = Toca a un alumno de **{ $source }** para pasarlo a **{ $name }**, con sus niveles y resultados.
    .nobody = **{ $source }** no tiene alumnos que pasar a **{ $name }**.
classes-brought = { $count ->
        [1] ✅ { $name } ha cambiado de clase.
       *[other] ✅ { $count } alumnos han cambiado de clase.
    }
button-classes =
    .new = Nueva clase aquí
    .rename = Cambiar nombre
    .bring = Traer alumnos
    .no-role = Quitar el rol
    .move = Traerla aquí
    .delete = Borrar
    .all = Mis clases
    .more = Más
    .source = Otra clase
    .done = Listo
    .keep = Conservarla
    .sure = Sí, borrarla
button-classes-lesson = Última lección aquí ({ $count })
refused-classes-unclear = Ponle nombre a la clase: /classes new 5A crea una en este canal, y /classes rename 5A da nombre a la que ya está aquí.
refused-classes-not-yours = Esa no es una de tus clases. /classes muestra las tuyas.
refused-classes-cover = Un suplente no puede hacer eso. Pídeselo al docente de la clase.
refused-classes-everyone = Todo el mundo tiene ese rol. Elige uno que solo tengan los alumnos de esta clase.
refused-classes-one-only = Este chat es una sola clase. Para tener varias, usa un servidor de Discord o el navegador.
refused-classes-channel-taken = Este canal ya tiene una clase. Usa otro canal.
refused-classes-not-a-channel = Una clase necesita un canal de texto normal, en el que yo pueda crear hilos y escribir en ellos. Prueba en uno así.
refused-classes-busy = Hay una partida o una lección abierta, aquí o en esa clase. Prueba de nuevo cuando termine.
refused-classes-playing = { $name } está en una partida o una lección, así que nadie ha cambiado. Prueba de nuevo cuando termine.
refused-classes-name-taken = Otra clase de aquí ya tiene ese nombre. Elige otro.
refused-classes-too-many = Puedo guardar { $most } clases por servidor. Borra una primero.
refused-classes-chats-own = Esa es la clase principal, con todos los canales que no son de otra. No se puede mover, y solo /forget la borra, con todo lo demás.
refused-classes-no-source = Solo puedes traer alumnos de otra clase tuya. Pídeselo a un admin.
teachers-own-role = Dan esta clase los admins y quienes tienen su propio rol.
teachers-named = Solo los admins y estas personas pueden dar esta clase y ver sus informes:
teachers-one = { $number } · { $who }
    .cover = { $number } · { $who } · suplente, por 24 horas
teachers-how = /teachers también puede añadir a un docente por su nombre, o a un suplente por un día.
button-teachers-remove = Quitar { $number }
refused-teachers-too-many = Una clase puede tener { $most } docentes por su nombre. Quita a uno, o dales un rol.

## Own games

refused-own-alone = Esta partida es solo tuya, así que eso no hace nada aquí. Puedes usar /stop y seguir más tarde.
refused-own-finished = Esto ya lo has terminado.
refused-own-game-here = Hay una partida abierta donde jugarías esto. Termínala o usa /stop allí, y vuelve a empezar.
refused-own-unknown = No lo encuentro aquí. Toca el botón de inicio de su mensaje, en el chat o la clase que lo propuso.
refused-own-link = Ese enlace es para otra persona, o es demasiado antiguo. Toca el botón de inicio en tu chat o tu clase para recibir el tuyo.
refused-own-busy = Ahora mismo no he podido crear tu espacio privado. Vuelve a tocar el botón de inicio en un momento.
refused-own-no-place = No tengo ningún sitio privado para tu partida. Permite los mensajes directos en los ajustes de privacidad de este servidor, o pide a un admin que me deje «Crear hilos privados» aquí. Luego vuelve a tocar el botón de inicio.
own-who = ¿Quién juega? En este dispositivo juega una persona cada vez.
own-nudge = No he encontrado una respuesta ahí, y no te ha costado nada. Si te atascas, prueba con /hint
own-me = Yo
own-wait = 🚪 Espera a que tu docente te deje entrar, y luego vuelve a tocar el botón de inicio.
own-go = Tu partida está aquí, solo para ti: { $link }
own-over = ⏱ Esto ya se ha acabado. Todo lo que hiciste a tiempo ha contado.
    .finished = Ya lo has terminado, así que no queda nada por responder. El siguiente tendrá su propio botón de inicio.
own-stopped = Lo dejaste a medias, y he guardado por dónde ibas.
    .button = ▶️ Seguir
refused-own-elsewhere = Este espacio es para tu propia partida. Usa { $command } en el chat o la clase que la propuso.
discord-own-thread = 🎒 Mis partidas
    .again = 🎒 ¡Hola de nuevo!
discord-own-direct = 🎒 Has tocado el botón de inicio en un servidor, así que tu partida está aquí. Solo tienes que escribir tus respuestas.
    .button = ▶️ Abrir mi partida
web-page-own-to-class = ‹ Volver a la clase
web-page-own-to-room = ‹ Volver a la sala
web-page-called-to-lesson = 🏫 Se abrió una lección.
web-page-called-to-sprint = 🏃 Se abrió un sprint.
web-page-challenges = También abierto aquí

### El reto diario.

daily-streak = 🔥 Racha: **{ $days }** { $days ->
        [one] día
       *[other] días
    }
    .waiting = 🔥 Racha: **{ $days }** { $days ->
        [one] día
       *[other] días
    }. Basta con que alguien lo resuelva para seguir.
command-daily = El reto de hoy: conecta todos tus Bugz con las menos conexiones posibles
    .post = Publicarlo aquí cada día, o dejar de hacerlo
    .hour = A qué hora, por ejemplo 8 o 17:30
daily-title = 🧩 **Reto diario** · { $date }
daily-about = Conecta todos tus Bugz con las menos conexiones posibles. Juegas en privado, a tu nivel y sin reloj.
daily-nobody-yet = Resuélvelo para empezar una racha 🔥
daily-stars = ⭐ Resuelto con el mínimo de conexiones: { $names }
daily-solvers = ✅ Resuelto: { $names }
daily-more = y { $count } más
daily-no-zone = 🕔 El día acaba a medianoche UTC hasta que elijas una zona con /timezone
daily-solutions = 💡 **Mejores soluciones** · { $date }
    .one = { $level }: { $links }
daily-closed = { $solvers ->
        [0] Este reto ya terminó.
        [one] ✅ Lo resolvió { $solvers } persona.
       *[other] ✅ Lo resolvieron { $solvers } personas.
    }
daily-stopped = 🧩 Nadie ha jugado en una semana, así que dejo de publicar el reto diario. /daily sigue dando el de hoy, y con /daily on vuelvo a publicarlo.
button-daily = 🧩 Reto diario
button-daily-start = ▶️ Empezar
button-daily-my-level = 🎚 Mi nivel
button-daily-level = 🎚 Más fácil o difícil
button-daily-child = 🧸 Para un peque
button-daily-last = 💡 Última solución
button-daily-solution = 💡 Solución
button-daily-today = 🧩 Reto de hoy
button-daily-again = 🔔 Publicar a diario
button-daily-off = 🔕 Dejar de publicar
button-daily-hour = 🕔 Otra hora
daily-yours = 🧩 El reto de hoy para { $player }: { $level }
daily-done = ✅ { $player } ya resolvió el reto de hoy. Mañana habrá otro, y una de las mejores soluciones de este.
daily-solved = Mañana, /daily tendrá un reto nuevo y una de las mejores soluciones de este.
daily-switching = Cada nivel tiene su propio reto, y todos cuentan igual.
daily-whose = 🧸 ¿Quién juega? Usa tu dispositivo, y tiene su propio nivel y su propio resultado.
daily-solution = 💡 **Una de las mejores soluciones** · { $date } · { $level }
refused-daily-over = El reto de ese día ya terminó. /daily tiene el de hoy.
refused-daily-early = La solución llega cuando acaba su día. Para la de ayer: /daily solution
refused-daily-unclear =
    No lo he entendido. /daily da el reto de hoy. También puedes enviar:
    /daily level
    /daily solution
    /daily on 8:00
    /daily off
daily-offer-posts = 🔔 Puedo publicar el reto aquí cada día, sin sonido, a la hora que elijas.
daily-ask-hour = 🕔 ¿A qué hora publico el reto cada día? Toca una, o envía otra: /daily on 17:30
daily-bad-hour = No conozco esa hora.
daily-on = 🔔 Publicaré aquí el reto diario, sin sonido, a esta hora: **{ $time }**. Paro si nadie juega en una semana.
    .in-zone = Es la hora de { $city }. Se cambia con /timezone
daily-off = 🔕 No publicaré el reto diario por mi cuenta. /daily sigue dando el de hoy, y con /daily on lo publico cada día.
refused-daily-not-admin = Solo quien administra el chat o enseña en la clase puede activar o desactivar la publicación diaria. Cualquiera puede pedir el reto de hoy con /daily
refused-daily-cannot-post = No tengo permiso para publicar aquí. Permíteme enviar mensajes en este canal, o envía /daily on en otro.
web-page-daily = Reto diario
web-page-daily-about = Unos pocos Bugz, sin reloj, y uno nuevo cada día. ¿Con cuántas conexiones lo logras?
web-page-daily-play = Jugar el de hoy

## Homework

command-homework = Mira tu tarea. Docentes: pon tarea y mira quién la ha hecho
    .what = Todo a la vez, por ejemplo: tabla del 7, 30 preguntas, viernes
    .levels = Cada estudiante a su nivel
    .amount = Cuántas preguntas o rompecabezas
    .due = El día de entrega, como viernes o 14 de enero
    .repeat = Ponerla de nuevo cada semana
web-page-homework = 📚 Tarea
homework-typed =
    .plyt = preguntas, pregunta, ejercicios, cuentas
    .colonyz = rompecabezas, rompecabezas de Colonyz, puzle, puzles, acertijos
    .own = su nivel, su propio
    .weekly = semanal, cada semana, todas las semanas, todos los, cada, repetir
    .once = una vez
    .today = hoy
    .tomorrow = mañana
    .after-tomorrow = pasado mañana
    .next = próximo, que viene
    .next-week = próxima semana, semana que viene
    .days = días, día
    .weeks = semanas, semana
    .ordinal = º, ro
    .filler = nueva, tarea, deberes, entrega, para, el, la, de, del, este, hasta, en, dentro, a, nivel, cada cual, cada uno, por favor
homework-title = 📚 **Tarea:** { $title }
homework-amount =
    .plyt =
        { $count ->
            [one] { $count } pregunta
           *[other] { $count } preguntas
        }
    .colonyz = { $count } rompecabezas de Colonyz
homework-own-level = cada cual a su nivel
homework-standing =
    .due = Para el **{ $due }**
    .late = Era para el { $due }. Sigue abierta hasta el **{ $last }**
    .closed = Cerrada. Era para el { $due }
    .cancelled = Cancelada
homework-repeats = 🔁 Una nueva cada { $weekday }
    .idle = 💤 Nadie la empezó en { $weeks } semanas, así que ya no se repite. Quien enseña puede ponerla otra vez.
homework-about = No hay reloj, y los demás no ven tus respuestas. Para cuando quieras: con /homework vuelves.
    .plyt = Las preguntas se eligen para ti, no salen de los dados: vuelven las que fallaste o te llevaron tiempo.
    .colonyz = En cada rompecabezas, conecta todos tus Bugz a la Colonia.
homework-mine = 📚 **Tu tarea**
    .not-started = Sin empezar
    .started = ✏️ Llevas { $done } de { $amount }
    .done = ✅ Terminada
homework-none = 📚 Ahora mismo no tienes tarea aquí.
    .teacher =
        📚 No hay tarea puesta. Toca abajo, o escríbelo todo a la vez:
        /homework tabla del 7, 30 preguntas, viernes
homework-new = 📚 **Nueva tarea**
homework-game =
    .plyt = 🏔 Preguntas de PLYT
    .colonyz = 🐞 Rompecabezas de Colonyz
homework-ask =
    .game = ¿Preguntas o rompecabezas?
    .amount = ¿Qué cantidad?
    .day = ¿Para cuándo? Tienen hasta el final de ese día.
    .sure = ¿La publico?
    .cancel = ¿La cancelo? Nadie podrá seguir con ella. Las respuestas que ya hay quedan en tu /report
    .cancel-weekly = También dejará de repetirse.
homework-set = ✅ Puesta para el **{ $due }**. Acepto entregas tardías una semana más. /homework te muestra quién la ha hecho.
    .already = Esa ya está puesta. Para cambiarla, cancélala antes.
homework-pick =
    .who = 📚 **Tareas.** Toca un número para ver quién la ha hecho.
    .csv = ¿Cuál quieres como hoja de cálculo?
    .cancel = ¿Cuál cancelo?
    .stop = ¿Cuál debe dejar de repetirse?
homework-number =
    .who = 👀 { $number }
    .csv = 📄 { $number }
    .cancel = 🗑 { $number }
    .stop = ⏹ { $number }
homework-done =
    .cancel = ✅ Está cancelada.
    .stop = ✅ No se repetirá. Lo que ya está puesto sigue abierto.
    .nothing = Aquí no hay ninguna tarea con la que pueda hacer eso.
homework-button =
    .start = ▶️ Empezar
    .carry-on = ▶️ Seguir
    .new = ➕ Poner tarea
    .own = Cada cual a su nivel
    .once = Publicarla
    .weekly = 🔁 Publicarla cada semana
    .all = 📚 Todas las tareas
    .csv = 📄 Hoja de cálculo
    .cancel = 🗑 Cancelar…
    .cancelled = Sí, cancelarla
    .stop = ⏹ No repetir
homework-counts = Terminada: **{ $done }** · Empezada: **{ $started }** · Sin empezar: **{ $not_started }**
homework-those =
    .not-started = ⬜ **Sin empezar**
    .started = ✏️ **Empezada**
    .done = ✅ **Terminada**
homework-result =
    .rushed = { $count } más con prisas, sin contar
    .plyt-started = { $name }: lleva { $done } de { $amount }, { $right } bien
    .plyt-done = { $name }: { $right } de { $done } bien
    .colonyz-started = { $name }: lleva { $done } de { $amount }
    .colonyz-done = { $name }: resolvió { $done }, { $right } con el mínimo de conexiones a la primera
    .hints = 💡 { $count }
    .late =
        { $count ->
            [one] { $count } día tarde
           *[other] { $count } días tarde
        }
homework-unseen = ¿Falta alguien? Solo conozco a quienes han jugado aquí, y los nombres que añadas con /roster
homework-status =
    .not-started = sin empezar
    .started = empezada
    .done = terminada
homework-column =
    .name = Nombre
    .status = Estado
    .level = Nivel
    .done = Hechas
    .amount = Pedidas
    .plyt = Bien a la primera
    .colonyz = Mínimo de conexiones a la primera
    .hints = Pistas
    .day = Terminada el
    .late = Días de retraso
refused-homework-not-teacher = Solo quien enseña o administra el chat puede poner o revisar tareas. Para ver la tuya, envía solo /homework
refused-homework-closed = Esta tarea ya se cerró. /homework muestra las que están abiertas.
refused-homework-cancelled = Esta tarea se canceló, así que no tienes que hacerla. /homework muestra las que están abiertas.
refused-homework-too-many = Aquí hay { $most } tareas abiertas, y no puedo con más. Cancela antes alguna en /homework
refused-homework-cannot-post = No tengo permiso para escribir aquí, así que nadie la vería. Quien administra puede dármelo, o puedes ponerla en otro canal.
refused-homework-unknown = No entiendo «{ $typed }», así que lo dejé fuera. Aún no hay nada puesto.
refused-homework-two-ways = Puedo leer eso de dos maneras. Usa los botones, o separa las partes con comas: /homework tabla del 7, 30 preguntas, viernes
refused-homework-amount = De eso puedo poner entre 1 y { $most }.
refused-homework-which-day = Ese día puede ser el **{ $one }** o el **{ $other }**. Toca el día, o escríbelo con el nombre del mes.
refused-homework-no-such-day = Esa fecha no existe.
refused-homework-weekday = Esa fecha cae en otro día de la semana.
refused-homework-past = El { $day } ya pasó.
refused-homework-far = El { $day } queda muy lejos. La entrega puede ser hasta dentro de { $most } días.
refused-homework-weekly-far = Una tarea que se repite cada semana debe entregarse en una semana como mucho.

## PLYT in a sprint or as homework

button-stream-pass = Pasar
button-stream-dice =
    🎲 { $dice ->
        [0] Luego: los de siempre
        [one] Luego: +{ $dice } dado
       *[other] Luego: +{ $dice } dados
    }
stream-sprint = 🏔 Cada acierto te hace subir. Fallar tras intentarlo de verdad no cuesta nada, pero adivinar con prisa te hace perder el agarre.
stream-homework = 📚 No hay reloj, y puedes usar /stop y seguir más tarde. Estas preguntas se eligen para ti, no salen de los dados: las difíciles vuelven.
stream-climbed = 🏔 Has subido: { $gained }
stream-progress = 📚 { $number } de { $count }
stream-progress-back = 📚 { $number } de { $count } · 🔁 Esta vuelve para otro intento.
stream-rushed = 🐢 Esa ha ido demasiado rápida para contar. No hay prisa: un intento de verdad cuenta aunque falles.
stream-left =
    ⏱ { $minutes ->
        [0] Queda menos de un minuto
        [one] Queda cerca de { $minutes } minuto
       *[other] Quedan unos { $minutes } minutos
    }
stream-slipping =
    🧗 Tómate tu tiempo. Con { $count ->
        [one] un acierto
       *[other] { $count } aciertos
    } recuperas el agarre, y luego sigues subiendo.
stream-at-stake = 🎲 Por { $bonus } de premio:
stream-question = 👉 { $question }
stream-count =
    👉 ¿Cuántos puntos hay?
    { $question }
stream-right = ✅ { $sum }
stream-forward =
    ✅ { $sum }. { $bonus ->
        [0] Avanza { $master }.
       *[other] ¡Avanza { $master } y { $bonus } más de premio!
    }
stream-gripped = ✅ { $sum }. ¡Has recuperado el agarre!
stream-wrong = Buen intento. Dijiste { $given }, pero { $sum }
stream-passed = No pasa nada. Era { $sum }
stream-wrong-short = Buen intento. Dijiste { $given }.
stream-passed-short = No pasa nada. Se hace así.
stream-dice =
    🎲 { $dice ->
        [0] Después de esta, vuelves a tus dados de siempre.
       *[other] Después de esta, cada acierto da { $bonus } de premio, pero cualquier fallo te hace perder el agarre.
    }
stream-set-aside = Ese { $given } llegó muy rápido, así que no lo he contado para esta pregunta. Si es tu respuesta, envíala otra vez.
stream-pass-aside = Eso llegó muy rápido, así que no he pasado también esta pregunta.
stream-finished = 🎉 ¡Tarea terminada: { $count } de { $count }!
stream-time = 🏁 ¡Se acabó el tiempo!
stream-closed = 📚 Esta tarea se ha cerrado.
stream-stopped-homework = 📚 Llevas { $done } de { $count }, y está guardado. Para seguir, envía /homework
stream-stopped-sprint = 🏔 Has parado, y lo que subiste sigue contando. Para seguir mientras quede tiempo, toca otra vez **Participar** en el sprint.
stream-tried = Bien hecho por no rendirte.
stream-got-right = Has acertado { $right }.
stream-got-up =
    Has acertado { $right } y has subido { $gained } { $gained ->
        [one] casilla
       *[other] casillas
    }.
stream-mended =
    Has dominado { $count } { $count ->
        [one] pregunta difícil
       *[other] preguntas difíciles
    }.
refused-dice-homework = No hace falta tirar: las preguntas de la tarea se eligen para ti. Solo envía tu respuesta.

## /sprint

own-waiting =
    ✅ **¡Ya estás dentro!** Quédate aquí.
    Tu primera pregunta llegará sola cuando empiece el sprint. Escribe cada respuesta y llegará la siguiente.
    .begin = Cuando todos hayan tocado Participar, toca Empezar.
    .over = ⏹ Ya no estás esperando el sprint. Si sigue en marcha, su botón Participar te trae de vuelta.
refused-own-waiting = El sprint aún no ha empezado. Quédate aquí: tu primera pregunta llegará sola.
team =
    .red = 🔴 Equipo rojo
    .blue = 🔵 Equipo azul
    .green = 🟢 Equipo verde
    .yellow = 🟡 Equipo amarillo
    .purple = 🟣 Equipo morado
    .orange = 🟠 Equipo naranja
command-sprint = Todos responden a la vez durante unos minutos y suben una misma montaña
    .minutes = Cuánto dura (de 1 a 10)
    .teams = Subir juntos o competir por equipos
    .level = Un nivel para todos, como times 7. Si no, cada cual juega el suyo
dial-length = Duración
    .ask = ¿Cuánto dura el sprint?
    .number = { $n } min
dial-teams = Equipos
    .ask = ¿Subir juntos hacia una meta o competir por equipos? Yo reparto los equipos cuando empieza el sprint.
    .together = todos juntos
    .number = { $n } equipos
sprint-settings = ⚙️ Ajustes de este sprint
sprint-button =
    .open = 🏃 Sprint
    .start = 🏃 Participar
    .end = 🔔 Terminar ya
    .again = 🔁 Otro sprint
sprint-done =
    .begin = ▶️ ¡Ya! Las primeras preguntas van en camino.
    .end = 🔔 El sprint está terminando.
    .cancel = El sprint se canceló.
sprint-instead = 🏃 Aquí sí funciona un **sprint**: durante unos minutos, cada cual responde en su propio chat conmigo y toda la clase sube una misma montaña. /sprint abre uno.
sprint-report = Sprint, { $date }, { $time }
    .button = { $date }, { $time } · Sprint
sprint-lobby =
    🏃 **Sprint** · { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
    Todos responden a la vez sus propias preguntas, en privado. Cada acierto nos hace subir la montaña.
sprint-how =
    .class = Toca Participar y espera allí. Tu profe empezará cuando toda la clase esté lista.
    .family = Toca Participar y espera allí. Cuando estén todos, alguien toca Empezar.
sprint-level =
    .own = 🎚 Cada cual juega en su nivel.
    .named = 🎚 Nivel para todos: { $level }.
sprint-teams =
    { $count ->
        [0] ⛰ Subimos todos juntos, hacia una misma meta.
       *[other] 🏁 Competimos en { $count } equipos, si somos al menos dos en cada uno.
    }
sprint-here =
    { $count ->
        [0] Aún no hay nadie.
       *[other] **Ya están ({ $count }):** { $names }
    }
sprint-not-ready = **Faltan ({ $count }):** { $names }
sprint-yours = 🏔 Tus casillas: **{ $gained }**
sprint-running = 🏃 **Sprint** · ⏱ quedan { $left }
sprint-late = ¿Acabas de llegar? Toca Participar para unirte.
sprint-closing = 🔔 **Sprint**: ¡se acabó el tiempo!
sprint-cancelled = Este sprint se canceló. /sprint abre otro.
sprint-over =
    🏃 Terminó el **sprint**. ¡Bien jugado!
    Participantes: { $pupils }
    .panel = 🏃 Terminó el **sprint**.
sprint-standing =
    .climbing = ⛰ Casillas subidas: **{ $gained }** de { $goal }
    .summit = 🚩 **¡Llegamos a la cima!** Casillas subidas: **{ $gained }**, con una meta de { $goal }
    .ended = ⛰ Casillas subidas: **{ $gained }** de { $goal }
    .level = ⛰ Los equipos van empatados. Casillas subidas entre todos: { $gained }
    .leading =
        🏁 En cabeza: **{ $teams }**
        ⛰ Casillas subidas entre todos: { $gained }
    .won =
        🏆 En la cima: **{ $teams }**
        ⛰ Casillas subidas entre todos: { $gained }
sprint-result =
    .summit = 🚩 **¡Cima alcanzada!** La meta era { $goal }.
    .ended = 🚩 La meta era { $goal }. ¡La cima seguirá ahí la próxima vez!
    .level = 🏁 Los equipos terminaron empatados.
    .won = 🏆 En la cima: **{ $teams }**
sprint-picture =
    .climbing = { $gained } de { $goal }
    .ended = { $gained } de { $goal }
    .summit = ¡Cima! { $gained } de { $goal }
    .level = Equipos empatados
    .leading = En cabeza
    .won = ¡En la cima!
    .alt = Una montaña, con fichas en el sendero hacia su cima.
refused-sprint-gathering = El sprint aún no ha empezado. Toca Participar para unirte.
refused-sprint-running = El sprint ya está en marcha. Toca Participar para unirte; /stop lo termina antes.
refused-sprint-closing = El sprint está terminando. Podrás estar en el próximo.
refused-sprint-over = Ahora no hay ningún sprint aquí. /sprint abre uno.
refused-sprint-empty = Aún no hay nadie. Primero, cada cual toca Participar.
refused-sprint-full = Los { $most } puestos están ocupados. Se puede abrir otro sprint en otro canal.
refused-sprint-teachers = Aquí el sprint lo dirige tu profe o un admin. Cuando haya uno, toca Participar para unirte.
refused-sprint-lesson-here = Aquí hay una lección abierta. Termínala con /stop y luego abre el sprint.
refused-sprint-table-here = Aquí hay una partida abierta. Acábala o termínala con /stop y luego abre el sprint.
refused-sprint-here = Aquí hay un sprint en marcha. Espera a que acabe, o termínalo con /stop
refused-sprint-cannot-post = No puedo escribir aquí, así que nadie vería la montaña. Abre el sprint donde yo pueda enviar mensajes.
refused-sprint-unclear = No lo entendí. Un sprint es de PLYT, dura de 1 a 10 minutos y se juega todos juntos o en 2 a 6 equipos. Prueba /sprint `3 minutes, times 7, 4 teams`, o envía solo /sprint y toca Ajustes.
web-page-sprint = 🏃 Sprint

### Retos de Colonyz.
button-puzzle-try = 🔁 Probar con { $links }
button-puzzle-easier = 🙂 Más fácil: contar
button-puzzle-harder = 🤓 Más difícil: cálculos
button-puzzle-keep = ✅ Me quedo con { $links }
puzzle-title =
    { $count ->
        [1] Reto
       *[other] Reto { $number } de { $count }
    }
puzzle-aim =
    .first = 🧩 **{ $title }:** conecta todos tus Bugz con las menos conexiones que puedas.
    .again = 🧩 **{ $title }:** ¿puedes conectarlos todos con **{ $best }**?
puzzle-how =
    .sequence = Toca un Bug que vaya justo antes o después de un número de la Colonia. Si sigues contando por cualquiera de los extremos, es una sola conexión, aunque pase por números de la Colonia.
    .one = Envía un cálculo con un solo signo, como `{ $example }`, con tus Bugz y los de la Colonia. En una conexión caben dos de los tuyos, y los que conectas pasan a la Colonia.
    .full = Envía un cálculo con dos signos o más, como `{ $example }`, con tus Bugz y al menos uno de la Colonia. Puedes usar paréntesis.
puzzle-which-level = 🎚 ¿Es tu primera vez? Este es el nivel intermedio. Juégalo o elige otro: todos cuentan igual.
puzzle-link = 🔗 { $number }: { $link }
puzzle-colony = Colonia: { $faces }
puzzle-hand = Tus Bugz: { $faces }
puzzle-count = Sube o baja de { $step } en { $step }.
puzzle-name-star = 👉 ¿Qué número será tu ★?
puzzle-moved = He movido tus Bugz para hacer sitio.
puzzle-stuck = 🤔 No veo más conexiones desde aquí. Usa /undo y prueba de otra manera.
puzzle-could-be =
    🎉 ¡Todos conectados, con **{ $links }** conexiones!
    Se puede hacer con **{ $best }**. ¿Lo intentas? No perderás lo que ya tienes.
puzzle-solved =
    ⭐ Todos conectados con { $links ->
        [one] **una conexión**
       *[other] **{ $links } conexiones**
    }. ¡No se puede con menos!
puzzle-kept = ✅ Resuelto con **{ $links } conexiones**.
puzzle-all-done =
    { $count ->
        [one] 🎉 ¡Has terminado tu reto!
       *[other] 🎉 ¡Has terminado los { $count } retos!
    }
puzzle-stopped = Tu reto queda guardado tal como lo dejaste. Ábrelo otra vez para seguir.
puzzle-closed = Este reto ya se ha cerrado.
puzzle-hint-star = Toca tu `★` y haz que valga `{ $number }`.
puzzle-hint-undo = No veo cómo conectarlos todos desde aquí. Deshaz tu última conexión con /undo y pregúntame otra vez.
puzzle-hint-again = Vuelve a empezar, y mis pistas te llevarán por el camino más corto.
refused-puzzle-flip = En un reto los Bugz ya están destapados. Solo tienes que conectarlos.
refused-puzzle-unsolved = Aún quedan Bugz por conectar. Pide una pista con /hint, o usa /stop y vuelve más tarde.
refused-puzzle-nothing-to-undo = No tienes conexiones que deshacer.
picture-puzzle =
    { $left ->
        [0] ¡Resuelto con { $links }!
       *[other] Conéctalos todos
    }
alt-puzzle = Un reto. La Colonia tiene { $faces }.
alt-puzzle-hand = Faltan por conectar: { $faces }.
alt-puzzle-link = Conexión { $number }: { $calculation }.

web-page-sound = Sonido
web-page-aloud = Leer en voz alta
web-page-standings = Clasificación
web-page-closer = Acercar
web-page-whole-mountain = Ver toda la montaña
web-page-dot = Punto
web-page-dots = Toca cada punto
web-page-hop = Salto
web-page-say-squared = al cuadrado
web-page-say-root = la raíz cuadrada de
web-page-say-percent = por ciento
web-page-say-what = cuánto
web-page-say-x = equis
web-page-say-to = a
web-page-say-star = estrella
web-page-say-1-3 = un tercio
web-page-say-2-3 = dos tercios
web-page-say-1-4 = un cuarto
web-page-say-3-4 = tres cuartos
web-page-say-2-5 = dos quintos
web-page-say-3-5 = tres quintos
web-page-say-4-5 = cuatro quintos
web-page-say-5-6 = cinco sextos
web-page-say-3-7 = tres séptimos
web-page-say-3-8 = tres octavos
web-page-say-5-8 = cinco octavos
web-page-say-7-10 = siete décimos
