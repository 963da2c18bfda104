export const publishingMessages = {
  'publishing.titleNeeded': {
    es: 'Escribe un título, al menos en un idioma.',
    en: 'Write a title, in one language at least.',
  },
  'publishing.keyTaken': {
    es: 'La clave «{key}» ya está ocupada. Escribe otra, o déjala vacía para tomarla del título.',
    en: 'The key “{key}” is taken. Enter another, or leave it empty to take it from the title.',
  },
  'publishing.untitled': { es: 'Sin título', en: 'Untitled' },

  'unsaved.warning': {
    es: 'Tus últimos cambios no se han guardado. Deja esta página abierta: se guardarán en cuanto haya conexión con la tienda.',
    en: 'Your latest changes are not saved. Keep this page open: they will be saved as soon as the shop can be reached.',
  },
  'unsaved.outdated': {
    es: 'Alguien guardó cambios mientras tenías esto abierto, así que los tuyos no se guardaron.',
    en: 'Someone saved changes while you had this open, so yours were not saved.',
  },
  'unsaved.loadTheirs': { es: 'Ver lo más reciente', en: 'Show the latest' },
  'unsaved.keepMine': { es: 'Reemplazarlo con lo mío', en: 'Replace it with mine' },
  'unsaved.found': {
    es: 'En este navegador quedaron cambios sin guardar. Si los recuperas, reemplazan lo que ves aquí.',
    en: 'This browser has changes that were never saved. Recovering them replaces what you see here.',
  },
  'unsaved.recover': { es: 'Recuperar', en: 'Recover' },
  'unsaved.discard': { es: 'Descartar', en: 'Discard' },

  'schedule.heading': { es: 'Publicaciones programadas', en: 'Scheduled publishing' },
  'schedule.waiting': {
    es: '{type, select, publish {Se publicará} other {Se retirará}} el {when}',
    en: 'To be {type, select, publish {published} other {unpublished}} on {when}',
  },
  'schedule.failed': {
    es: 'No se pudo {type, select, publish {publicar} other {retirar}} el {when}',
    en: 'Could not be {type, select, publish {published} other {unpublished}} on {when}',
  },
  'schedule.dismiss': { es: 'Quitar aviso', en: 'Dismiss' },
  'schedule.refused': { es: 'No se programó. {reason}', en: 'Not scheduled. {reason}' },
  'schedule.unreached': {
    es: 'La tienda no respondió. Revisa tu conexión e inténtalo de nuevo.',
    en: 'The shop did not answer. Check your connection and try again.',
  },
  'schedule.past': {
    es: 'Esa hora ya pasó. Elige una más tarde.',
    en: 'That time has passed. Choose a later one.',
  },
  'schedule.notAllowed': {
    es: 'Quien lo programó ya no tiene permiso para publicar.',
    en: 'Whoever scheduled it may no longer publish.',
  },
  'schedule.broke': {
    es: 'La tienda falló en cada intento.',
    en: 'The shop failed at every attempt.',
  },
  'schedule.email.subject': {
    es: 'No se pudo {type, select, publish {publicar} other {retirar}} «{title}»',
    en: '“{title}” could not be {type, select, publish {published} other {unpublished}}',
  },
  'schedule.email.body': {
    es: 'Llegó la hora programada, pero nada cambió en la tienda. No se volverá a intentar: hazlo tú o prográmalo de nuevo.',
    en: 'Its scheduled time came, but nothing changed in the shop. It will not be tried again: do it yourself, or schedule it anew.',
  },
  'schedule.email.open': { es: 'Abrir en el editor', en: 'Open it in the editor' },

  'link.invalid': {
    es: 'Escribe una dirección como www.ejemplo.mx, una ruta como /products, un correo o un teléfono.',
    en: 'Enter an address such as www.example.com, a path such as /products, an email or a phone number.',
  },
  'link.broken': {
    es: 'El enlace de «{text}» no lleva a ningún lado. Corrígelo o quítalo.',
    en: 'The link on “{text}” leads nowhere. Correct it or remove it.',
  },

  'inUse.delete': {
    es: 'No se puede eliminar «{name}» mientras se use en {places}.',
    en: '“{name}” cannot be deleted while it is used by {places}.',
  },
  'inUse.unpublish': {
    es: 'No se puede retirar «{name}» mientras se use en {places}.',
    en: '“{name}” cannot be unpublished while it is used by {places}.',
  },
  'inUse.more': {
    es: '{count, plural, one {# lugar} other {# lugares}} más',
    en: '{count, plural, one {# more place} other {# more places}}',
  },
  'inUse.products': { es: 'el producto «{name}»', en: 'the product “{name}”' },
  'inUse.categories': { es: 'la categoría «{name}»', en: 'the category “{name}”' },
  'inUse.pages': { es: 'la página «{name}»', en: 'the page “{name}”' },
  'inUse.posts': { es: 'el artículo «{name}»', en: 'the post “{name}”' },
  'inUse.home': { es: 'la página de inicio', en: 'the home page' },
  'inUse.about': { es: 'la página Nosotros', en: 'the about page' },
  'inUse.footer': { es: 'el pie de página', en: 'the footer' },
  'inUse.forms': { es: 'los formularios de la tienda', en: 'the shop’s forms' },
  'inUse.discounts': { es: 'el descuento «{name}»', en: 'the discount “{name}”' },
} as const
