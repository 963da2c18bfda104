export const blogMessages = {
  'blog.title': { es: 'Blog', en: 'Blog' },
  'blog.description': {
    es: 'Historias, ideas y consejos de la tienda.',
    en: 'Stories, ideas and advice from the shop.',
  },
  'blog.read': { es: 'Leer el artículo', en: 'Read the post' },
  'blog.more': { es: 'Sigue leyendo', en: 'Keep reading' },
  'blog.empty': { es: 'Aún no hay artículos', en: 'No posts yet' },
  'blog.emptyHint': {
    es: 'Mientras escribimos el primero, date una vuelta por la tienda.',
    en: 'While we write the first one, have a look around the shop.',
  },
  'blog.browse': { es: 'Ver los productos', en: 'Browse the products' },
} as const
