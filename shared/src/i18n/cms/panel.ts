export const panelMessages = {
  'panel.welcome': {
    es: 'Aquí cambias los textos y las fotos de la tienda, en español y en inglés.',
    en: 'Change the shop’s words and pictures here, in Spanish and English.',
  },
  'panel.words': { es: 'Idiomas y textos', en: 'Languages and wording' },
  'panel.desk': { es: 'Mesa de traducción', en: 'Translation desk' },
  'panel.deskHint': {
    es: 'Lo que falta traducir y lo que quedó desactualizado.',
    en: 'What is still to translate, and what is out of date.',
  },
  'panel.wording': { es: 'Textos de la tienda', en: 'Shop wording' },
  'panel.wordingHint': {
    es: 'Los botones, avisos y correos que leen tus clientes.',
    en: 'The buttons, notices and emails that your customers read.',
  },
  'panel.elsewhere': { es: 'Ir a', en: 'Go to' },
  'panel.admin': { es: 'Administración', en: 'Staff screens' },
  'panel.security': { es: 'Seguridad de tu cuenta', en: 'Your account’s security' },
  'panel.shop': { es: 'Ver la tienda', en: 'View the shop' },
  'panel.otherLanguage': { es: 'Menus in English', en: 'Menús en español' },
  'wording.search': { es: 'Busca un texto por lo que dice', en: 'Find a message by what it says' },
  'wording.searchExample': { es: 'Agregar al carrito', en: 'Add to cart' },
  'wording.show': { es: 'Mostrar', en: 'Show' },
  'wording.show.all': { es: 'Todos', en: 'All' },
  'wording.show.shop': { es: 'Tienda', en: 'Shop' },
  'wording.show.email': { es: 'Correos', en: 'Emails' },
  'wording.show.changed': { es: 'Cambiados', en: 'Changed' },
  'wording.changed': { es: 'Cambiado', en: 'Changed' },
  'wording.unsaved': { es: 'Sin guardar', en: 'Not saved' },
  'wording.in.es': { es: 'Español', en: 'Spanish' },
  'wording.in.en': { es: 'Inglés', en: 'English' },
  'wording.builtIn': { es: 'Original:', en: 'Built in:' },
  'wording.keepPlaceholders': {
    es: 'La tienda llena lo que va entre llaves y convierte las etiquetas en enlaces: muévelos si quieres, pero no los quites ni los traduzcas.',
    en: 'The shop fills in what is in braces and turns tags into links: move them if you like, but don’t remove or translate them.',
  },
  'wording.save': { es: 'Guardar', en: 'Save' },
  'wording.discard': { es: 'Descartar', en: 'Discard' },
  'wording.reset': { es: 'Volver al original', en: 'Reset to built-in' },
  'wording.saved': { es: 'Listo. Ya se lee así en la tienda.', en: 'Saved. The shop says it now.' },
  'wording.failed': {
    es: 'No se pudo guardar. Revisa tu conexión e inténtalo de nuevo.',
    en: 'That could not be saved. Check your connection and try again.',
  },
  'wording.none': {
    es: 'Ningún texto coincide. Los productos, las páginas y la portada se cambian en sus propias secciones.',
    en: 'No message matches. Products, pages and the home page are changed in their own sections.',
  },
  'wording.more': { es: 'Mostrar más', en: 'Show more' },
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
