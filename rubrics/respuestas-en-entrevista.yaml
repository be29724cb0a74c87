id: respuestas-en-entrevista
title: Respuestas en una entrevista
language: es
source: >-
  Se basa en el método STAR de las entrevistas por competencias: cada ejemplo cuenta la situación,
  la tarea, lo que hizo la persona y el resultado.
criteria:
  - id: ejemplo
    title: Pone un ejemplo real
    description: Responde con un caso concreto y explica qué había que hacer.
    weight: 2
    levels:
      1: >-
        No pone ningún ejemplo: como mucho, se atribuye cualidades o dice lo que haría.
      2: Menciona un caso sin ningún detalle.
      3: Cuenta un caso, pero las demás respuestas son generales.
      4: Casi todas las respuestas incluyen un caso y la tarea.
      5: Cada vez que le piden un ejemplo, resume el contexto, la tarea y lo que estaba en juego.
    examples:
      shown:
        - El verano pasado estaba en recepción cuando se cayó el sistema de reservas.
        - En el último curso teníamos dos semanas para entregar un proyecto y un compañero lo dejó.
        - Ese día me tocaba sacar cuarenta pedidos antes del mediodía.
      against:
        - Soy una persona muy trabajadora y proactiva.
        - Normalmente voy resolviendo las cosas según llegan.
        - Eso me pasa todo el tiempo.
  - id: accion
    title: Cuenta lo que hizo
    description: Describe sus propios pasos y por qué los dio.
    weight: 3
    required: true
    critical: true
    levels:
      1: >-
        No menciona ningún paso propio: como mucho, lo que hizo el equipo o que se resolvió.
      2: Menciona su parte solo de forma vaga, como que echó una mano.
      3: Menciona un paso propio, sin detalle ni motivo.
      4: Describe con claridad sus pasos en más de una respuesta.
      5: Describe sus pasos y sus motivos en todas las respuestas.
    examples:
      shown:
        - Llamé uno por uno a los proveedores y adelanté los pedidos urgentes.
        - Decidí dividir la lista en dos porque una sola persona no daba abasto.
        - Me senté con él y le pregunté qué lo estaba frenando.
      against:
        - Entre todos lo sacamos adelante.
        - El equipo se encargó de alguna manera.
        - Se tomaron las medidas oportunas.
  - id: resultado
    title: Da el resultado
    description: Dice cómo acabó, con datos que se podrían comprobar.
    weight: 2
    levels:
      1: Nunca dice cómo acabó lo que cuenta.
      2: Solo dice que salió bien.
      3: Da un resultado concreto.
      4: Da un resultado concreto en casi todos los ejemplos.
      5: Da siempre resultados concretos, con una cifra o un cambio duradero.
    examples:
      shown:
        - Gracias a eso, la espera bajó de veinte minutos a ocho.
        - Entregamos un día antes y el cliente renovó el contrato.
        - Todavía hoy siguen usando esa plantilla.
      against:
        - Al final todo salió bien.
        - No sé en qué quedó aquello.
        - Creo que la gente quedó más o menos contenta.
  - id: errores
    title: Asume un error
    description: Reconoce su parte en un fallo y dice qué hace distinto ahora.
    weight: 2
    levels:
      1: No menciona ningún fallo propio o culpa a otros.
      2: Presenta una virtud como si fuera un defecto.
      3: Admite un error real, sin decir qué aprendió.
      4: Admite un error real y dice qué aprendió.
      5: Admite un error real, cuenta cómo lo reparó y qué costumbre cambió.
    examples:
      shown:
        - El error fue mío, porque no comprobé la fecha.
        - Avisé enseguida a mi jefa y le pedí disculpas al cliente.
        - Desde entonces confirmo todos los cambios por escrito.
      against:
        - Mi mayor defecto es que soy demasiado perfeccionista.
        - La culpa fue de mi jefe, que era un inútil.
        - No recuerdo haberme equivocado nunca.
  - id: encaje
    title: Conecta con el puesto
    description: Relaciona su experiencia con este trabajo y pregunta por él.
    weight: 1
    levels:
      1: No da motivos ni pregunta por el puesto, más allá del sueldo o la comodidad.
      2: Da motivos que valdrían para cualquier empleo.
      3: Se refiere una vez a este puesto o hace una pregunta pertinente.
      4: Relaciona su experiencia con el puesto y hace una pregunta pertinente.
      5: Relaciona varias respuestas con el puesto y ahonda en lo que le cuentan.
    examples:
      shown:
        - Organizar turnos se parece mucho a lo que necesitan con sus voluntarios.
        - Me presenté porque he visto cuánto depende un comedor de cada entrega.
        - ¿Qué esperan de este puesto en los primeros seis meses?
      against:
        - La verdad es que necesito trabajar de lo que sea.
        - No sé muy bien a qué se dedican.
        - No, no tengo ninguna pregunta.
