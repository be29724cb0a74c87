id: critica-constructiva
title: Crítica constructiva
language: es
source: >-
  Se basa en el modelo de situación, conducta e impacto (SBI) del Center for Creative Leadership:
  decir cuándo ocurrió, qué hizo la persona y qué consecuencias tuvo, y después pedir su versión.
criteria:
  - id: hechos
    title: Concreta la ocasión y la conducta
    description: Dice cuándo ocurrió y qué hizo la otra persona.
    weight: 3
    required: true
    critical: true
    levels:
      1: Nunca nombra la conducta, solo insinúa un problema o se retracta.
      2: Nombra la conducta solo de forma imprecisa o de pasada.
      3: Nombra la conducta con claridad, pero ninguna ocasión.
      4: Nombra la conducta y una ocasión.
      5: Expone pronto cada ocasión y conducta, con hechos comprobables.
    examples:
      shown:
        - La semana pasada las cifras llegaron el viernes en vez del jueves a mediodía.
        - Hace dos semanas me las mandaste a las siete de la tarde, sin avisar.
        - El total de la hoja del viernes estaba mal.
      against:
        - Últimamente las cosas andan un poco raras.
        - No es nada, olvida lo que dije.
        - Tendrías que estar más pendiente de todo.
  - id: impacto
    title: Explica las consecuencias
    description: Dice qué provocó esa conducta.
    weight: 2
    levels:
      1: No menciona consecuencias o dice que no las hubo.
      2: Solo dice que es un problema.
      3: Menciona una consecuencia concreta.
      4: Menciona consecuencias personales y para el trabajo.
      5: Liga cada consecuencia a la conducta y habla en primera persona.
    examples:
      shown:
        - Tuve que quedarme hasta las once para terminar el informe.
        - El cliente vio el error y se quejó con mi jefa.
        - Cuando no me avisas, no puedo organizar mi día.
      against:
        - Tampoco pasa nada, en serio.
        - Es que eso no está bien y ya.
        - A mí no me afecta, solo lo comento.
  - id: su_version
    title: Pide su versión
    description: Pregunta qué ocurría y atiende a la respuesta.
    weight: 2
    levels:
      1: Nunca pide su versión, o la descarta.
      2: Solo hace preguntas que acusan.
      3: Hace una pregunta abierta y pasa a otra cosa.
      4: Pregunta de forma abierta y reconoce la respuesta.
      5: Pregunta de forma abierta, profundiza y usa lo que averigua.
    examples:
      shown:
        - ¿Qué te está complicando los jueves?
        - ¿Tú cómo lo ves?
        - Es mucha carga para ti solo, ¿cómo estás?
      against:
        - No quiero oír excusas.
        - ¿Tanto te cuesta hacer tu trabajo?
        - Todos tenemos problemas, eso no es motivo.
  - id: acuerdo
    title: Acuerda un cambio
    description: Llega con la otra persona a un paso concreto.
    weight: 2
    levels:
      1: Nunca pide un cambio.
      2: Solo pide más esfuerzo.
      3: Hace una petición concreta.
      4: Propone un cambio concreto y busca el acuerdo.
      5: Construye el cambio con la otra persona y fija cuándo revisarlo.
    examples:
      shown:
        - ¿Te parece que desde ahora quedemos en los jueves a las tres?
        - Si ves que no llegas, ¿me avisas antes de las diez?
        - En dos semanas revisamos si está funcionando.
      against:
        - Intenta hacerlo mejor y listo.
        - Bueno, ya iremos viendo.
        - Déjalo, las cifras las hago yo.
  - id: sin_etiquetas
    title: No ataca a la persona
    description: Evita las etiquetas, las generalizaciones, los rumores y las amenazas.
    weight: 2
    restraint: true
    levels:
      1: Etiqueta o amenaza de principio a fin.
      2: Etiqueta, amenaza o cita rumores más de una vez.
      3: Lo hace una vez.
      4: Exagera una vez, levemente.
      5: Nunca etiqueta, exagera, amenaza ni cita rumores.
    examples:
      shown:
        - No dudo de tu capacidad, hablo solo de estas dos semanas.
        - Puede que tengas razón en eso, y aun así quiero resolver lo de los jueves.
        - Te lo digo a ti directamente porque valoro trabajar contigo.
      against:
        - Eres un irresponsable.
        - Siempre haces lo mismo y todo el mundo lo comenta.
        - Está claro que te da igual, así que iré a hablar con la jefa.
