export const addressMessages = {
  'addresses.slugTaken': {
    es: 'Otro producto ya está en {path}. Escribe un final distinto.',
    en: 'Another product is already at {path}. Write a different ending.',
  },
  'addresses.slugUnusable': {
    es: 'Escribe el final del enlace con letras y guiones, como blusa-bordada. Si solo tiene números, se confunde con el número de un producto.',
    en: 'Write the end of the link in letters and hyphens, like linen-shirt. Digits alone would be taken for a product’s number.',
  },
} as const
