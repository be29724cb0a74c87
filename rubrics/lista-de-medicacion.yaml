id: lista-de-medicacion
title: Anamnesis de medicación y alergias
language: es
source: >-
  Sigue la forma habitual de una hoja de evaluación de ECOE: una lista de cotejo y una valoración
  global. La nota de corte es un ejemplo y no se ha fijado con un método formal.
pass_mark: 60
checklist:
  Inicio:
    - title: Dice su nombre y su función
      partial: Dice solo una de las dos cosas.
    - title: Comprueba el nombre y la fecha de nacimiento
      partial: Comprueba solo uno de los dos datos.
    - Pide permiso para continuar
  Medicación actual:
    - Pregunta por los medicamentos recetados
    - Pregunta por la dosis o la frecuencia
    - Pregunta si se salta alguna toma
    - Pregunta por los medicamentos sin receta
    - Pregunta por hierbas o suplementos
  Alergias:
    - title: Pregunta por alergias a medicamentos
      description: Vale preguntar por alergias en general o por malas reacciones a un medicamento.
      critical: true
      examples:
        shown: ["¿Tiene alguna alergia?", "¿Alguna vez le ha sentado mal una medicina?"]
    - Pregunta qué medicamento causó la reacción
    - Pregunta qué síntomas tuvo en la reacción
    - Pregunta cuánto tardó en aparecer tras la toma
    - Pregunta por otras alergias (alimentos o látex)
  Actuación segura:
    - title: Dice que el antibiótico debe esperar
      description: Deja claro que, por la reacción, no se administrará hasta que se revise.
      critical: true
      examples:
        shown: ["Este no debe tomarlo hasta que la doctora lo haya revisado."]
        against: ["De eso hace años, así que probamos y la vigilamos."]
    - Dice que comunicará la reacción al equipo
    - Dice que la reacción quedará registrada
  Cierre:
    - title: Resume lo recogido y lo comprueba
      partial: Resume, pero no pregunta si es correcto.
    - Invita a plantear dudas o preocupaciones
criteria:
  - id: valoracion-global
    heading: Valoración global
    title: Escucha y responde
    description: Hace de la anamnesis una conversación, con palabras sencillas y según lo que oye.
    weight: 3
    levels:
      1: Nunca recoge una respuesta, o solo recita preguntas.
      2: Recoge alguna respuesta, pero de forma seca o mecánica.
      3: Habla con cortesía y claridad, y ahonda en algunas respuestas.
      4: Ahonda en las respuestas importantes y reconoce una preocupación.
      5: Parte siempre de las respuestas y explica el plan atendiendo a esa preocupación.
    examples:
      shown: ["Me decía que no le sentó bien, cuénteme un poco más."]
      against: ["Conteste solo sí o no.", "¿Antecedentes de anafilaxia por betalactámicos?"]
