export const wishlistMessages = {
  'wishlist.title': { es: 'Favoritos', en: 'Wishlist' },
  'wishlist.add': { es: 'Agregar a favoritos', en: 'Add to wishlist' },
  'wishlist.remove': { es: 'Quitar de favoritos', en: 'Remove from wishlist' },
  'wishlist.toggleNamed': { es: 'Favorito: {name}', en: 'Wishlist: {name}' },
  'wishlist.count': {
    es: '{count, plural, one {# producto guardado} other {# productos guardados}}',
    en: '{count, plural, one {# saved product} other {# saved products}}',
  },
  'wishlist.full': {
    es: 'Ya tienes {count} favoritos. Quita alguno para guardar otro.',
    en: 'Your wishlist holds {count} products. Remove one to save another.',
  },
  'wishlist.gone': {
    es: '{count, plural, one {Uno de tus favoritos ya no está a la venta.} other {# de tus favoritos ya no están a la venta.}}',
    en: '{count, plural, one {One saved product is no longer for sale.} other {# saved products are no longer for sale.}}',
  },
  'wishlist.forgetGone': { es: 'Quitar de la lista', en: 'Remove from the list' },
  'wishlist.empty': { es: 'Aún no tienes favoritos', en: 'Your wishlist is empty' },
  'wishlist.emptyHint': {
    es: 'Toca el corazón de lo que te guste y aquí te lo guardamos.',
    en: 'Tap the heart on anything you like and we will keep it here.',
  },
} as const
