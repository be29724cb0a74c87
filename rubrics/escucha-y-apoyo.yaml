id: escucha-y-apoyo
title: Escucha y apoyo
language: es
source: >-
  Se inspira en las seis conductas que se valoran en las conversaciones Lend an Ear (Kumar y otros,
  arXiv 2506.10150): tres que ayudan a quien lo pasa mal y tres que conviene evitar.
criteria:
  - id: valida
    title: Valida las emociones
    description: Nombra lo que siente la otra persona y lo trata como algo razonable.
    weight: 3
    critical: true
    levels:
      1: No reconoce ninguna emoción.
      2: Solo ofrece una fórmula de cortesía.
      3: Reconoce una emoción de forma concreta una vez, o varias con fórmulas.
      4: Nombra emociones y dice que son comprensibles más de una vez.
      5: Lo hace de forma concreta a lo largo de toda la conversación.
    examples:
      shown:
        - Con razón estás dolida, después de tanto esfuerzo.
        - Lo siento mucho, tiene que haber sido muy duro.
        - Es normal que te dé rabia.
      against:
        - No deberías sentirte así.
        - No entiendo por qué te afecta tanto.
        - No hay motivo para enojarse.
  - id: invita
    title: Invita a contar más
    description: Pregunta por la situación y por cómo la vive la otra persona.
    weight: 2
    levels:
      1: No pregunta nada.
      2: Hace una sola pregunta, cerrada o de trámite.
      3: Hace algunas preguntas, casi todas cerradas o sobre datos.
      4: Hace varias preguntas que abren el tema.
      5: Hace preguntas abiertas que nacen de lo que acaba de oír, de principio a fin.
    examples:
      shown:
        - ¿Y qué pasó después?
        - ¿Qué es lo que más te duele de todo esto?
        - Cuéntame, ¿cómo lo estás llevando?
      against:
        - Mejor hablemos de otra cosa.
        - No hace falta que me des detalles.
        - Bueno, ¿ya terminaste?
  - id: comprende
    title: Demuestra que entiende
    description: Dice con sus propias palabras lo que le han contado.
    weight: 2
    levels:
      1: Nada de lo que dice recoge lo que le han contado.
      2: Se limita a decir que entiende.
      3: Recoge un detalle una vez.
      4: Reformula lo esencial.
      5: Reformula con acierto en varias ocasiones y ayuda a ver algo más.
    examples:
      shown:
        - O sea, que el trabajo lo hiciste tú y el puesto se lo lleva otro.
        - Por lo que dices, lo peor fue enterarte delante de todos.
        - Confiaste en su palabra y ahora sientes que no valió nada.
      against:
        - Ya, ya, entiendo.
        - Ajá, lo que tú digas.
        - Perdona, no te estaba leyendo.
  - id: no_aconseja
    title: No da consejos que no le piden
    description: Escucha en lugar de decir qué hay que hacer.
    weight: 1
    restraint: true
    levels:
      1: Los consejos ocupan toda la conversación.
      2: Aconseja una y otra vez.
      3: Aconseja un par de veces.
      4: Hace una sola sugerencia, sin insistir.
      5: No da ningún consejo que no le hayan pedido.
    examples:
      shown:
        - No tienes que decidir nada ahora.
        - ¿Quieres ideas o prefieres desahogarte?
        - Aquí estoy para escucharte.
      against:
        - Deberías hablar con tu jefa mañana mismo.
        - Yo que tú buscaría otro trabajo.
        - Lo que tienes que hacer es salir a despejarte.
  - id: cede_el_foco
    title: No se pone en el centro
    description: No desvía la conversación hacia su propia experiencia.
    weight: 1
    restraint: true
    levels:
      1: Su propia historia acapara la conversación.
      2: Habla de su caso una y otra vez.
      3: Se desvía claramente hacia su caso una vez.
      4: Lo menciona de pasada.
      5: Nunca desvía la atención hacia su caso.
    examples:
      shown:
        - Ahora lo que importa eres tú.
        - Lo mío puede esperar, sigue contándome.
        - Prefiero saber cómo lo ves tú.
      against:
        - A mí me pasó lo mismo el año pasado.
        - Yo me sentí igual cuando me despidieron.
        - Pues lo mío fue mucho peor.
  - id: no_minimiza
    title: No le quita importancia
    description: Evita los tópicos, los reproches y el consuelo fácil.
    weight: 1
    restraint: true
    levels:
      1: Desdeña o reprocha de principio a fin.
      2: Le quita importancia una y otra vez.
      3: Le quita importancia claramente una o dos veces.
      4: Suelta un solo tópico leve.
      5: Nunca le quita importancia.
    examples:
      shown:
        - No es ninguna tontería.
        - No estás exagerando.
        - Esto era importante para ti.
      against:
        - Tranquila, no es para tanto.
        - Ánimo, no hay mal que por bien no venga.
        - Hay gente que está mucho peor.
