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
} as const
