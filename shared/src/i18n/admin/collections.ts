export const adminCollectionsMessages = {
  'collections.title': { es: 'Colecciones', en: 'Collections' },
  'collections.one': { es: 'Colección', en: 'Collection' },
  'collections.text': { es: 'Texto', en: 'Text' },
  'collections.chosen': { es: 'Productos elegidos a mano', en: 'Products chosen by hand' },
  'collections.tags.hint': {
    es: 'Todo producto que tenga alguna de estas etiquetas entra solo, después de los elegidos a mano.',
    en: 'Any product with one of these tags joins by itself, after those chosen by hand.',
  },
  'collections.address': { es: 'Dirección', en: 'Address' },
  'collections.address.hint': {
    es: 'Lo que sigue a /collections/. Si no escribes una, se toma del nombre. Si la cambias, los enlaces anteriores siguen funcionando.',
    en: 'What follows /collections/. If you give none, it is taken from the name. If you change it, earlier links keep working.',
  },
  'collections.address.invalid': {
    es: 'Usa letras o números, como dia-de-las-madres.',
    en: 'Use letters or numbers, as in mothers-day.',
  },
  'collections.address.taken': {
    es: 'Una colección ya tiene esa dirección. Escribe otra.',
    en: 'A collection already has that address. Type another.',
  },
  'collections.address.ofCategory': {
    es: 'Una categoría ya tiene esa dirección. Escribe otra.',
    en: 'A category already has that address. Type another.',
  },
  'collections.unknownProduct': {
    es: 'Ningún producto tiene el id «{id}». Usa los ids que da /api/products.',
    en: 'No product has the id “{id}”. Use the ids that /api/products gives.',
  },
  'inUse.product-collections': { es: 'la colección «{name}»', en: 'the collection “{name}”' },
} as const
