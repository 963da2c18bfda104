export const adminLinksMessages = {
  'addresses.section': { es: 'Enlace y buscadores', en: 'Link and search engines' },
  'addresses.slug': { es: 'Final del enlace', en: 'End of the link' },
  'addresses.slug.hint': {
    es: 'Si lo dejas vacío, se toma del nombre. Si lo cambias, el enlace anterior lleva al nuevo.',
    en: 'Left empty, it is taken from the name. If you change it, the old link leads to the new one.',
  },
  'addresses.searchTitle': { es: 'Título para buscadores', en: 'Search title' },
  'addresses.searchTitle.hint': {
    es: 'Google muestra unos 60 caracteres. Si lo dejas vacío, se usa el nombre.',
    en: 'Google shows about 60 characters. Left empty, the name is used.',
  },
  'addresses.searchDescription': { es: 'Descripción para buscadores', en: 'Search description' },
  'addresses.searchDescription.hint': {
    es: 'Google muestra unos 160 caracteres. Si la dejas vacía, se usa la descripción.',
    en: 'Google shows about 160 characters. Left empty, the description is used.',
  },
  'addresses.searchTitle.es': {
    es: 'Título para buscadores en español',
    en: 'Search title in Spanish',
  },
  'addresses.searchTitle.en': {
    es: 'Título para buscadores en inglés',
    en: 'Search title in English',
  },
  'addresses.searchDescription.es': {
    es: 'Descripción para buscadores en español',
    en: 'Search description in Spanish',
  },
  'addresses.searchDescription.en': {
    es: 'Descripción para buscadores en inglés',
    en: 'Search description in English',
  },
  'screen.links': { es: 'Enlaces anteriores', en: 'Old links' },
  'links.description': {
    es: 'Los enlaces a productos de Shopify, Tiendanube y WooCommerce funcionan solos. Aquí decides a dónde llevan los demás.',
    en: 'Links to products from Shopify, Tiendanube and WooCommerce work by themselves. Here you decide where the others lead.',
  },
  'links.redirects': { es: 'Redirecciones', en: 'Redirects' },
  'links.missing': {
    es: 'No encontrados{count, plural, =0 {} other { (#)}}',
    en: 'Not found{count, plural, =0 {} other { (#)}}',
  },
  'links.from': { es: 'Enlace anterior', en: 'Old link' },
  'links.from.hint': {
    es: 'Pégalo completo, o desde la diagonal: /rebajas. Lo que sigue a un signo ? no cuenta.',
    en: 'Paste it whole, or from the slash on: /sale. What follows a ? doesn’t count.',
  },
  'links.to': { es: 'Lleva a', en: 'Leads to' },
  'links.to.hint': {
    es: 'Pega el enlace de una página de esta tienda, o escríbelo desde la diagonal: /products.',
    en: 'Paste the link of a page of this shop, or write it from the slash on: /products.',
  },
  'links.add': { es: 'Agregar redirección', en: 'Add redirect' },
  'links.editTitle': { es: 'Editar redirección', en: 'Edit redirect' },
  'links.save': { es: 'Guardar', en: 'Save' },
  'links.saved': { es: '{from} ahora lleva a {to}', en: '{from} now leads to {to}' },
  'links.edit': { es: 'Editar {from}', en: 'Edit {from}' },
  'links.delete': { es: 'Eliminar {from}', en: 'Delete {from}' },
  'links.confirmDelete': { es: '¿Eliminar la redirección?', en: 'Delete the redirect?' },
  'links.confirmDeleteHint': {
    es: 'Quien abra {from} ya no llegará a {to} por esta redirección.',
    en: 'Whoever opens {from} will no longer be sent to {to} by this redirect.',
  },
  'links.deleted': { es: 'Se eliminó la redirección', en: 'The redirect was deleted' },
  'links.actions': { es: 'Acciones', en: 'Actions' },
  'links.search': { es: 'Buscar un enlace', en: 'Search for a link' },
  'links.state.unused': {
    es: 'Sin uso: ahora hay una página en este enlace',
    en: 'Not in use: this link now has a page',
  },
  'links.state.broken': { es: 'Ahí no hay ninguna página', en: 'There is no page there' },
  'links.loadFailed': {
    es: 'No se pudieron cargar los enlaces',
    en: 'The links couldn’t be loaded',
  },
  'links.empty': { es: 'Aún no hay redirecciones', en: 'No redirects yet' },
  'links.emptyHint': {
    es: 'Agrega una, o importa las de tu tienda anterior. Cuando cambias el enlace de un producto, se agrega sola.',
    en: 'Add one, or import those of your old shop. When you change a product’s link, one is added by itself.',
  },
  'links.noMatch': { es: 'Ninguna redirección coincide', en: 'No redirect matches' },
  'links.missing.intro': {
    es: 'Los enlaces más visitados que no abrieron ninguna página. Los que nadie visita en 30 días salen de la lista.',
    en: 'The most visited links that opened no page. Those that nobody visits for 30 days leave the list.',
  },
  'links.missing.empty': {
    es: 'Todas las visitas han encontrado su página',
    en: 'Every visit has found its page',
  },
  'links.missing.emptyHint': {
    es: 'Si alguien abre un enlace que no existe, aparecerá aquí para que lo redirijas.',
    en: 'If someone opens a link that doesn’t exist, it will show here for you to redirect.',
  },
  'links.missing.path': { es: 'Enlace', en: 'Link' },
  'links.missing.visits': { es: 'Visitas', en: 'Visits' },
  'links.missing.count': {
    es: '{count, plural, one {# visita} other {# visitas}} · última: {when}',
    en: '{count, plural, one {# visit} other {# visits}} · latest: {when}',
  },
  'links.missing.redirect': { es: 'Redirigir', en: 'Redirect' },
  'links.missing.redirectNamed': { es: 'Redirigir {path}', en: 'Redirect {path}' },
  'links.missing.dismiss': { es: 'Descartar', en: 'Dismiss' },
  'links.missing.dismissNamed': { es: 'Descartar {path}', en: 'Dismiss {path}' },
  'links.missing.dismissed': { es: 'Se descartó {path}', en: '{path} was dismissed' },
  'links.import': { es: 'Importar', en: 'Import' },
  'links.import.title': { es: 'Importar redirecciones', en: 'Import redirects' },
  'links.import.intro': {
    es: 'Usa la exportación de redirecciones de Shopify, o una hoja con las columnas «Desde» y «Hacia». Importa antes tus productos.',
    en: 'Use Shopify’s export of redirects, or a spreadsheet with the columns “From” and “To”. Import your products first.',
  },
  'links.import.checking': { es: 'Revisando {name}…', en: 'Checking {name}…' },
  'links.import.summary': {
    es: '{added, plural, =0 {Ninguna nueva} one {# nueva} other {# nuevas}}.{changed, plural, =0 {} one { # cambia de destino.} other { # cambian de destino.}}{unchanged, plural, =0 {} one { # ya existe.} other { # ya existen.}}',
    en: '{added, plural, =0 {None} other {#}} new.{changed, plural, =0 {} other { # will lead somewhere else.}}{unchanged, plural, =0 {} other { # already here.}}',
  },
  'links.import.leftOut': {
    es: '{count, plural, one {# fila tiene un error y no se importará} other {# filas tienen errores y no se importarán}}',
    en: '{count, plural, one {# row has an error and won’t be imported} other {# rows have errors and won’t be imported}}',
  },
  'links.import.unusable': {
    es: 'Este archivo no se puede importar',
    en: 'This file can’t be imported',
  },
  'links.import.confirm': {
    es: 'Importar {count, plural, one {# redirección} other {# redirecciones}}',
    en: 'Import {count, plural, one {# redirect} other {# redirects}}',
  },
  'links.import.done': {
    es: '{count, plural, one {Se importó # redirección} other {Se importaron # redirecciones}}',
    en: '{count, plural, one {# redirect was imported} other {# redirects were imported}}',
  },
} as const
