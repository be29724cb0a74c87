id: gestiones-cotidianas
title: Gestiones cotidianas
language: es
source: >-
  Se basa en el Marco común europeo de referencia del Consejo de Europa (MCER, volumen
  complementario de 2020), entre A2 y B1, y en sus escalas sobre obtener bienes y servicios y pedir
  aclaraciones. La puntuación no equivale a un nivel del MCER.
criteria:
  - id: necesidad
    title: Dice lo que necesita
    description: Da los datos que necesita la otra persona.
    weight: 3
    required: true
    critical: true
    levels:
      1: No dice qué quiere.
      2: Responde con palabras sueltas y solo si le preguntan.
      3: Dice lo principal, pero faltan datos.
      4: Dice qué quiere y da casi todos los datos.
      5: Dice qué quiere, da los datos y explica sus necesidades especiales.
    examples:
      shown:
        - Quería un billete de ida y vuelta a Granada para mañana.
        - Necesito llegar antes de las dos.
        - Tengo carné de estudiante y quiero llevar mi bicicleta.
      against:
        - Billete.
        - No sé, cualquier tren.
        - Me da igual, lo que sea.
  - id: pregunta
    title: Pide información
    description: Pregunta por horarios, precios y otros datos que necesita.
    weight: 2
    levels:
      1: No pregunta nada.
      2: Pregunta con una sola palabra.
      3: Hace una pregunta clara.
      4: Hace varias preguntas claras.
      5: Hace preguntas claras y pide más detalles sobre las respuestas.
    examples:
      shown:
        - ¿A qué hora sale el tren?
        - ¿Cuánto cuesta, y hay algún billete más barato?
        - ¿De qué vía sale?
      against:
        - ¿Precio?
        - No necesito saber la hora.
        - Elija usted por mí.
  - id: comprueba
    title: Comprueba que ha entendido
    description: Pide una explicación, repite los datos importantes o corrige un error.
    weight: 2
    levels:
      1: No comprueba nada, acepta algo equivocado o abandona.
      2: Solo dice que no entiende.
      3: Pide que le repitan algo o comprueba un dato una vez.
      4: Pregunta por una palabra concreta o repite los datos importantes.
      5: Aclara cada duda y confirma los datos antes de pagar.
    examples:
      shown:
        - Perdone, ¿qué significa transbordo?
        - ¿Puede repetirlo, por favor?
        - Entonces es a las diez y diez en la vía cuatro, ¿verdad?
      against:
        - ¿Eh?
        - Sí, sí, vale, lo que usted diga.
        - No entiendo, déjelo.
  - id: cortesia
    title: Usa fórmulas de cortesía
    description: Saluda, pide con educación y da las gracias.
    weight: 1
    levels:
      1: No usa fórmulas de cortesía o falta al respeto.
      2: Usa alguna fórmula de cortesía, pero también da órdenes bruscas.
      3: Usa una fórmula de cortesía.
      4: Usa fórmulas de cortesía en casi todas las peticiones.
      5: Saluda, pide con educación y se despide dando las gracias.
    examples:
      shown:
        - Buenos días, ¿podría ayudarme, por favor?
        - Muchas gracias por su ayuda.
        - Muy amable, que tenga un buen día.
      against:
        - Dame un billete ya.
        - Date prisa.
        - Qué lento es usted.
  - id: claridad
    title: Escribe frases claras
    description: Usa un español sencillo y fácil de seguir. Los errores pequeños no importan.
    weight: 2
    levels:
      1: No escribe en español o escribe casi todo en otro idioma.
      2: Escribe palabras sueltas, o los errores impiden entender a menudo.
      3: Escribe frases cortas que casi siempre se entienden.
      4: Escribe frases completas y los errores no impiden entender.
      5: Une ideas con palabras como porque, pero o si, y comete pocos errores.
    examples:
      shown:
        - Prefiero el segundo tren porque es más barato.
        - Si hay sitio para mi bici, me quedo con ese.
        - Salgo el viernes, pero vuelvo el domingo.
      against:
        - Yo ir mañana tren querer.
        - Ayer yo volveré estar.
        - No español, I want a ticket.
