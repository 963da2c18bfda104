export const panelMessages = {
  'wording.brokenBraces': {
    es: "Hay una llave mal escrita o sin cerrar cerca del carácter {position}. Un dato se escribe así: '{name}'.",
    en: "A brace is mistyped or left open near character {position}. A placeholder looks like this: '{name}'.",
  },
  'wording.brokenTag': {
    es: "Hay una etiqueta mal escrita o sin cerrar cerca del carácter {position}. Se escribe así: '<link>'texto'</link>'.",
    en: "A tag is mistyped or left open near character {position}. It looks like this: '<link>'text'</link>'.",
  },
  'wording.brokenCases': {
    es: 'Los casos están mal escritos cerca del carácter {position}. Cada uno lleva su texto entre llaves, y «other» no puede faltar.',
    en: 'The cases are mistyped near character {position}. Each has its text in braces, and “other” must be among them.',
  },
  'wording.unknownPlaceholder': {
    es: 'Este mensaje no tiene {name}. {count, plural, =0 {No lleva datos ni etiquetas.} other {Usa {names}, sin traducir.}}',
    en: 'This message has no {name}. {count, plural, =0 {It takes no placeholders or tags.} other {Use {names}, untranslated.}}',
  },
  'wording.missingPlaceholder': {
    es: 'Falta {name}. Consérvalo tal como está en el texto original.',
    en: '{name} is missing. Keep it as it is in the built-in text.',
  },
  'wording.changedPlaceholder': {
    es: 'Cambió el formato o los casos de {name}. Consérvalos como están en el texto original.',
    en: 'The format or the cases of {name} changed. Keep them as they are in the built-in text.',
  },
  'wording.unknownMessage': {
    es: 'La tienda no tiene un mensaje «{id}».',
    en: 'The shop has no message “{id}”.',
  },
} as const
