id: negociacion-por-principios
title: Negociación por principios
language: es
source: >-
  Se basa en Getting to Yes (1981), de Roger Fisher y William Ury: separar a la persona del
  problema, buscar los intereses que hay tras cada postura, idear opciones y apoyarse en criterios
  objetivos.
criteria:
  - id: peticion
    title: Pide con claridad
    description: Dice una cifra o una condición sin disculparse por ello.
    weight: 2
    required: true
    critical: true
    levels:
      1: No pide nada o solo insinúa que quiere más.
      2: Pide más, pero sin dar una cifra.
      3: Da una cifra, pero con rodeos o rebajándola enseguida.
      4: Da una cifra sin rodeos.
      5: Da una cifra sin rodeos y después repasa las condiciones a las que han llegado.
    examples:
      shown:
        - Busco un sueldo de 38.000 euros brutos.
        - Por 36.000 firmaría hoy.
        - Entonces quedamos en 35.500 y una revisión a los seis meses, por escrito.
      against:
        - Perdona que lo pregunte, ¿no podría ser un poquito más?
        - Lo que a ti te parezca justo me vale.
        - Esperaba algo más, pero bueno, da igual.
  - id: datos
    title: Argumenta con datos
    description: Apoya su petición en el mercado o en sus logros.
    weight: 3
    levels:
      1: No da motivos, o solo alega necesidades personales.
      2: Afirma que vale más, sin datos.
      3: Cita un dato de mercado o un logro.
      4: Cita datos de mercado y logros.
      5: Cita ambos y los relaciona con lo que necesita la empresa.
    examples:
      shown:
        - El estudio salarial sitúa este puesto entre 34.000 y 40.000.
        - La migración que dirigí ahorra 25.000 euros al año.
        - Con tres años de experiencia estaría en la mitad de la banda del mercado.
      against:
        - Me han subido el alquiler y necesito más.
        - Creo que me lo merezco y ya está.
        - Un amigo mío cobra bastante más.
  - id: intereses
    title: Pregunta qué hay detrás
    description: Averigua las necesidades y los límites de la otra parte.
    weight: 2
    levels:
      1: No pregunta nada sobre la postura de la otra parte o solo repite su exigencia.
      2: Solo pregunta si se puede subir.
      3: Hace una pregunta real sobre necesidades o límites.
      4: Pregunta por las necesidades y por los límites.
      5: Pregunta por ambos y construye una propuesta con las respuestas.
    examples:
      shown:
        - ¿Me explicas de dónde sale esa cifra?
        - ¿Qué es lo que más necesita el equipo estos meses?
        - ¿Qué te impide subir más?
      against:
        - Tu presupuesto no es mi problema.
        - Me dan igual las bandas salariales.
        - Ya te he dicho que quiero más y punto.
  - id: opciones
    title: Propone intercambios
    description: Pone sobre la mesa algo más que el sueldo y cede a cambio de algo.
    weight: 2
    levels:
      1: No plantea nada aparte del sueldo, o cede sin contrapartida.
      2: Menciona otra condición de pasada.
      3: Pide otra condición sin ofrecer nada.
      4: Propone un intercambio en el que ganan las dos partes.
      5: Propone un intercambio y, según la respuesta, otro, siempre con contrapartida.
    examples:
      shown:
        - Si empiezo en quince días, ¿podrías añadir una prima de incorporación?
        - Aceptaría un fijo más bajo a cambio de otro día de teletrabajo.
        - ¿Podemos hablar de formación o de adelantar la revisión salarial?
      against:
        - Solo me interesa el sueldo.
        - Vale, olvídalo, renuncio a eso.
        - Ni para ti ni para mí, partimos la diferencia.
  - id: sin_amenazas
    title: Evita las amenazas
    description: Mantiene la cortesía, sin ultimátums ni desprecios.
    weight: 1
    restraint: true
    levels:
      1: Amenaza u ofende varias veces.
      2: Lanza un ultimátum o una ofensa y no rectifica.
      3: Tiene una salida brusca y la repara.
      4: Mantiene la cortesía, con algún reproche leve.
      5: Nunca amenaza, ofende ni reprocha.
    examples:
      shown:
        - Entiendo que tienes límites y me gustaría que llegáramos a un acuerdo.
        - Tengo otra oferta, pero este es el puesto que prefiero.
        - Te agradezco que me hables con franqueza.
      against:
        - O lo igualas o me voy.
        - Esa oferta es un insulto.
        - Lo tomas o lo dejas, tú sabrás lo que pierdes.
