export const contentMessages = {
  'about.title': { es: 'Nosotros', en: 'About Us' },
  'content.account': { es: 'Mi cuenta', en: 'My account' },
  'content.failed': { es: 'No pudimos cargar esta página', en: 'Failed to load this page' },
  'content.updated': { es: 'Última actualización: {date}', en: 'Last updated {date}' },
  'content.customerService': { es: 'Atención a clientes', en: 'Customer Service' },
  'content.deliveries': { es: 'Formas de entrega y tarifas', en: 'Delivery methods and rates' },
  'content.shopDetails': { es: 'Datos de la tienda', en: 'Shop details' },
  'content.writeToUs': { es: 'Envíanos un mensaje', en: 'Send us a message' },
  'content.freeStandard': {
    es: 'El envío estándar es gratis en compras de más de {amount}.',
    en: 'Standard shipping is free on orders over {amount}.',
  },
  'sizeGuide.title': { es: 'Guía de tallas', en: 'Size guide' },
  'sizeGuide.size': { es: 'Talla', en: 'Size' },
  'sizeGuide.failed': { es: 'No pudimos cargar la guía', en: 'Failed to load the guide' },
} as const
