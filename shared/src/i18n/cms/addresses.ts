export const addressMessages = {
  'addresses.slugTaken': {
    es: 'Otro producto ya está en {path}. Escribe un final distinto.',
    en: 'Another product is already at {path}. Write a different ending.',
  },
  'addresses.slugUnusable': {
    es: 'Escribe el final del enlace con letras y guiones, como blusa-bordada. Si solo tiene números, se confunde con el número de un producto.',
    en: 'Write the end of the link in letters and hyphens, like linen-shirt. Digits alone would be taken for a product’s number.',
  },
  'addresses.fromTaken': {
    es: 'Ese enlace ya lleva a {to}. Búscalo en la lista para cambiarlo.',
    en: 'That link already leads to {to}. Find it in the list to change it.',
  },
  'import.problem.redirectFrom': {
    es: 'Pega el enlace anterior completo, o escribe lo que va después del dominio, como /rebajas. Caben 500 caracteres.',
    en: 'Paste the whole old link, or write what comes after the domain, like /sale. It can have 500 characters.',
  },
  'import.problem.redirectTo': {
    es: 'Debe llevar a una página de esta tienda, no a otro dominio. Escribe solo lo que va después del dominio, como /products. Caben 500 caracteres.',
    en: 'It must lead to a page of this shop, not to another domain. Write only what comes after the domain, like /products. It can have 500 characters.',
  },
  'import.problem.redirectReserved': {
    es: 'La tienda usa esa dirección para funcionar, así que no se puede redirigir.',
    en: 'The shop needs that address in order to work, so it can’t be redirected.',
  },
  'import.problem.redirectLive': {
    es: 'Ese enlace hoy abre una página de la tienda, así que no se puede redirigir. Si es un producto o una página tuya, primero cambia su enlace o deja de mostrarlo.',
    en: 'That link opens a page of the shop today, so it can’t be redirected. If it is a product or a page of yours, change its link or hide it first.',
  },
  'import.problem.redirectLoop': {
    es: 'Ese destino lleva de vuelta al enlace anterior, y la visita daría vueltas sin fin. Elige otro.',
    en: 'That destination leads back to the old link, so a visit would go round in circles. Choose another.',
  },
  'import.problem.redirectRepeated': {
    es: 'La fila {row} ya manda «{value}» a otro lugar. Deja solo una. Lo que sigue a un signo ? no cuenta.',
    en: 'Row {row} already sends “{value}” somewhere else. Keep only one. What follows a ? doesn’t count.',
  },
  'import.problem.noRedirectColumns': {
    es: 'Hacen falta dos columnas con los encabezados «Desde» y «Hacia», o «Redirect from» y «Redirect to», como las exporta Shopify.',
    en: 'It needs two columns headed “From” and “To”, or “Redirect from” and “Redirect to”, as Shopify exports them.',
  },
  'import.problem.noRedirects': {
    es: 'El archivo no tiene redirecciones.',
    en: 'The file has no redirects.',
  },
  'import.problem.otherRedirectSheet': {
    es: 'La hoja «{value}» también tiene redirecciones y no se leyó. Guárdala en su propio archivo para importarla.',
    en: 'The sheet “{value}” has redirects too, and was not read. Save it as a file of its own to import it.',
  },
} as const
