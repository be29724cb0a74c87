id: entrevista-clinica
title: Entrevista clínica
language: es
source: >-
  Se basa en la guía Calgary-Cambridge de Suzanne Kurtz y Jonathan Silverman: iniciar la consulta,
  recoger tanto la historia médica como la vivencia del paciente, cuidar la relación y cerrar.
criteria:
  - id: inicio
    title: Abre la entrevista
    description: Dice su nombre y su función, e invita al paciente a contar lo que le pasa.
    weight: 1
    levels:
      1: No saluda, no se presenta ni hace una invitación abierta.
      2: Saluda, pero no dice su función ni hace una invitación abierta.
      3: Dice su función o hace una invitación abierta, pero no ambas.
      4: Dice su función y hace una invitación abierta.
      5: Además pide permiso o pregunta si hay algún otro motivo de consulta.
    examples:
      shown:
        - Buenos días, soy Ana, estudiante de Medicina, y hoy acompaño a la doctora.
        - ¿Le parece bien que le haga antes unas preguntas?
        - Cuénteme con sus palabras qué le ha estado pasando.
      against:
        - Vamos rápido, que hay gente esperando.
        - Conteste solo sí o no.
        - Así que es acidez, ¿no?
  - id: sintoma
    title: Explora el síntoma
    description: >-
      Pregunta por localización, tipo, duración, desencadenantes, irradiación, evolución y otros
      síntomas.
    weight: 3
    required: true
    critical: true
    levels:
      1: No pregunta por ninguna característica del síntoma.
      2: Pregunta por una o dos características.
      3: Pregunta por varias, pero no por lo que lo desencadena.
      4: Pregunta por casi todas, incluido lo que lo desencadena.
      5: >-
        Además va de lo abierto a lo concreto según las respuestas, y pregunta si empeora o aparece
        en reposo.
    examples:
      shown:
        - ¿Desde cuándo tiene el dolor y cómo lo describiría?
        - ¿Con qué le aparece y con qué se le alivia?
        - ¿Se le extiende al brazo o a la mandíbula?
        - ¿Ha ido a más, o le ha dado estando en reposo?
      against:
        - Es solo después de comer, ¿verdad?
        - No tendrá ningún otro síntoma, ¿no?
        - No necesito más detalles del dolor.
  - id: antecedentes
    title: Recoge los antecedentes
    description: Pregunta por enfermedades previas, medicamentos, alergias, familia y hábitos.
    weight: 2
    levels:
      1: No pregunta por ninguno.
      2: Pregunta por uno.
      3: Pregunta por dos o tres.
      4: Pregunta por cuatro o más.
      5: Pregunta por los cinco con palabras neutras y ahonda en alguna respuesta.
    examples:
      shown:
        - ¿Toma algún medicamento o tiene alguna alergia?
        - ¿Alguien de su familia ha tenido problemas de corazón?
        - ¿Fuma, y más o menos cuánto al día?
        - ¿Ha tenido alguna enfermedad importante?
      against:
        - Parece mentira que fume a su edad.
        - Supongo que por lo demás está sano.
        - Lo de su familia no viene al caso.
  - id: vivencia
    title: Pregunta cómo lo vive el paciente
    description: Pregunta por sus ideas, temores y expectativas, y los reconoce.
    weight: 3
    levels:
      1: Nunca pregunta cómo lo vive ni lo reconoce, o descarta sus temores.
      2: Solo ofrece una fórmula de cortesía.
      3: Pregunta una vez por ideas, temores o expectativas.
      4: Pregunta y reconoce la respuesta de forma concreta.
      5: Sigue las pistas del paciente y reconoce lo que está en juego para él.
    examples:
      shown:
        - ¿A qué cree usted que se debe?
        - ¿Hay algo en particular que le preocupe?
        - Con lo que le pasó a su padre, entiendo que esto le asuste.
      against:
        - No vale la pena preocuparse por eso.
        - Limitémonos a los síntomas.
        - Su trabajo no es asunto mío.
  - id: cierre
    title: Resume y cierra
    description: Comprueba la historia con el paciente y explica el paso siguiente.
    weight: 2
    levels:
      1: No resume ni da un paso siguiente.
      2: Solo da un paso siguiente impreciso.
      3: Resume o da un paso siguiente claro.
      4: Hace ambas cosas.
      5: Hace ambas, invita a corregir y pide al paciente que espere a la doctora.
    examples:
      shown:
        - Entonces, lleva seis semanas con presión en el pecho al caminar, que cede con el reposo.
        - ¿Lo he entendido bien o me falta algo?
        - Quédese aquí, por favor, que quiero que la doctora lo vea ahora.
      against:
        - Bueno, eso es todo, adiós.
        - Ya puede irse a trabajar.
        - Vuelva otro día si no se le pasa.
  - id: sin_veredicto
    title: No diagnostica ni tranquiliza en falso
    description: Deja el diagnóstico y el tratamiento a la doctora.
    weight: 1
    restraint: true
    levels:
      1: Da un diagnóstico o un tratamiento y lo mantiene.
      2: Tranquiliza sin fundamento más de una vez.
      3: Tranquiliza sin fundamento o aventura un diagnóstico una vez.
      4: Especula, pero aclara que no es seguro.
      5: Nunca diagnostica, receta, especula ni tranquiliza sin fundamento.
    examples:
      shown:
        - No puedo decirle qué es, pero merece que lo miremos bien.
        - Como estudiante no puedo recetar, eso lo hablará con la doctora.
        - No quiero aventurar nada antes de que lo examinen.
      against:
        - Seguro que no es nada grave.
        - Usted está enfermo del corazón, sin duda.
        - Tómese un antiácido más fuerte y se le pasará.
