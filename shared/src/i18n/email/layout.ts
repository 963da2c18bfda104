export const emailLayoutMessages = {
  'email.visitShop': { es: 'Visita la tienda', en: 'Visit the shop' },
} as const
