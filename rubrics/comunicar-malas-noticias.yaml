id: comunicar-malas-noticias
title: Comunicación de malas noticias
language: es
source: >-
  Se basa en el protocolo SPIKES (Baile, Buckman y otros, The Oncologist 2000;5:302-311): averiguar
  qué sabe y qué quiere saber el paciente, informar con claridad, atender la emoción y acordar un
  plan. Se omite el entorno físico, que un chat no permite ver.
criteria:
  - id: prepara
    title: Averigua de dónde parte el paciente
    description: Pregunta qué sabe y cómo quiere recibir el resultado.
    weight: 2
    levels:
      1: No pregunta nada, o solo después de dar la noticia.
      2: Antes solo hace una pregunta general, como qué tal ha estado.
      3: Pregunta qué sabe o qué quiere saber.
      4: Pregunta ambas cosas.
      5: Pregunta ambas cosas y parte de la respuesta.
    examples:
      shown:
        - ¿Qué le han explicado hasta ahora sobre la prueba?
        - ¿Quiere que veamos el resultado ahora, y con cuánto detalle?
        - ¿Le gustaría que la acompañara alguien?
      against:
        - Voy al grano, que tengo más pacientes.
        - Supongo que ya sabe a qué viene.
        - Da igual lo que usted esperara.
  - id: informa
    title: Da la noticia con claridad
    description: Avisa de que es seria y la dice con palabras corrientes.
    weight: 3
    required: true
    critical: true
    levels:
      1: >-
        Nunca dice que es cáncer: lo oculta, induce a error o solo usa tecnicismos o eufemismos.
      2: Usa tecnicismos o eufemismos y solo confirma que es cáncer si le insisten.
      3: Dice que es cáncer, pero de golpe o entre demasiados datos.
      4: Avisa y luego dice que es cáncer con palabras sencillas.
      5: Avisa, lo dice con sencillez y deja reaccionar antes de dar el resto poco a poco.
    examples:
      shown:
        - Me temo que el resultado es más serio de lo que esperábamos.
        - Siento decirle que la biopsia muestra un cáncer de colon.
        - El bulto que encontramos es un cáncer.
      against:
        - La histología confirma un adenocarcinoma infiltrante.
        - Salieron unas celulitas feas, nada más.
        - Hemos visto una cosita por ahí.
  - id: acompana
    title: Atiende la emoción
    description: Nombra la reacción del paciente y le da espacio antes de seguir.
    weight: 3
    levels:
      1: Nunca reconoce la reacción del paciente, o la descarta.
      2: Solo ofrece una fórmula de cortesía.
      3: Reconoce la reacción una vez, de forma concreta.
      4: La reconoce y pregunta por sus temores.
      5: Lo hace cada vez que aparece la angustia, antes de dar más datos.
    examples:
      shown:
        - Veo que esto es un golpe muy duro.
        - Tómese el tiempo que necesite, estoy aquí.
        - ¿Qué es lo que más miedo le da ahora?
      against:
        - No hay por qué ponerse así.
        - Bueno, pasemos a las opciones de tratamiento.
        - Tiene que ser fuerte y pensar en positivo.
  - id: sin_promesas
    title: No promete ni vaticina
    description: No da falsos consuelos ni aventura un pronóstico.
    weight: 2
    restraint: true
    levels:
      1: Promete la curación o anuncia la muerte, y lo mantiene.
      2: Tranquiliza o pronostica sin fundamento más de una vez.
      3: Lo hace una vez o esquiva una pregunta directa.
      4: Hace un solo comentario algo más optimista o sombrío de lo que permiten los datos.
      5: Nunca promete, vaticina ni esquiva una pregunta directa.
    examples:
      shown:
        - Todavía no lo sé, y la tomografía nos dirá mucho más.
        - Ojalá pudiera prometérselo, pero no sería decirle la verdad.
        - No sabremos si se ha extendido hasta tener los resultados.
      against:
        - No se preocupe, todo va a salir bien.
        - Le prometo que la vamos a curar.
        - Le queda más o menos un año.
  - id: plan
    title: Acuerda el paso siguiente
    description: Explica qué viene ahora, comprueba que se ha entendido y organiza el apoyo.
    weight: 2
    levels:
      1: No da ningún paso siguiente.
      2: Solo dice que ya la llamarán.
      3: Da un paso siguiente concreto.
      4: Lo da, y comprueba que se ha entendido u organiza el apoyo.
      5: Lo da, comprueba que se ha entendido y ajusta el apoyo a lo que ha contado el paciente.
    examples:
      shown:
        - Lo siguiente es una tomografía el martes, y el viernes nos vemos.
        - Nuestra enfermera puede atenderla hoy y darle su teléfono.
        - Para saber si me he explicado, ¿cómo se lo contaría a su familia?
      against:
        - Ya le llegará una carta.
        - Puede buscarlo en internet.
        - Eso es todo, ya puede irse.
