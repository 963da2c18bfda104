export const searchMessages = {
  'search.title': { es: 'Buscar', en: 'Search' },
  'search.label': { es: 'Buscar productos', en: 'Search products' },
  'search.placeholder': { es: '¿Qué estás buscando?', en: 'What are you looking for?' },
  'search.hint': {
    es: 'Busca por nombre, categoría, color o código.',
    en: 'Search by name, category, color or code.',
  },
  'search.suggestions': { es: 'Sugerencias', en: 'Suggestions' },
  'search.searching': { es: 'Buscando…', en: 'Searching…' },
  'search.found': {
    es: '{count, plural, one {# producto} other {# productos}}',
    en: '{count, plural, one {# product} other {# products}}',
  },
  'search.seeAll': { es: 'Ver todos los resultados', en: 'See all results' },
  'search.resultsFor': { es: 'Resultados para “{q}”', en: 'Results for “{q}”' },
  'search.relevance': { es: 'Más relevantes', en: 'Best Match' },
  'search.nothing': { es: 'No encontramos “{q}”', en: 'Nothing found for “{q}”' },
  'search.nothingHint': {
    es: 'Prueba con otra palabra o con una más general.',
    en: 'Try another word, or a more general one.',
  },
  'search.failed': {
    es: 'No pudimos buscar. Lo intentaremos de nuevo en un momento.',
    en: 'The search failed. We will try again in a moment.',
  },
} as const
