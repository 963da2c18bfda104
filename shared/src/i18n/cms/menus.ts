export const menuMessages = {
  'inUse.brand': { es: 'el logo o el ícono de la tienda', en: 'the shop’s logo or icon' },
  'inUse.menus': { es: 'los menús', en: 'the menus' },
  'inUse.announcement': { es: 'la barra de anuncios', en: 'the announcement bar' },
} as const
