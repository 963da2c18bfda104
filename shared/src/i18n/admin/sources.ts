export const adminSourcesMessages = {
  'channel.shop': { es: 'Tienda en línea', en: 'Online shop' },
  'channel.counter': { es: 'Mostrador', en: 'Counter' },
  'channel.whatsapp': { es: 'WhatsApp', en: 'WhatsApp' },
  'channel.instagram': { es: 'Instagram', en: 'Instagram' },

  'origin.title': { es: 'De dónde vino', en: 'Where it came from' },
  'origin.channel': { es: 'Canal', en: 'Channel' },
  'origin.allChannels': { es: 'Todos', en: 'All' },
  'origin.channelSaved': { es: 'Canal guardado', en: 'Channel saved' },
  'origin.soldBy': { es: '¿Por dónde llegó la venta?', en: 'Where did the sale come from?' },
  'origin.visit': { es: 'Visita', en: 'Visit' },
  'origin.source': { es: 'Origen', en: 'Source' },
  'origin.direct': { es: 'Directo o desconocido', en: 'Direct or unknown' },
  'origin.referrer': { es: 'Sitio de referencia', en: 'Referring site' },
  'origin.utmSource': { es: 'Fuente (UTM)', en: 'Source (UTM)' },
  'origin.utmMedium': { es: 'Medio (UTM)', en: 'Medium (UTM)' },
  'origin.utmCampaign': { es: 'Campaña (UTM)', en: 'Campaign (UTM)' },
  'origin.utmTerm': { es: 'Término (UTM)', en: 'Term (UTM)' },
  'origin.utmContent': { es: 'Contenido (UTM)', en: 'Content (UTM)' },
  'origin.utmId': { es: 'ID de campaña (UTM)', en: 'Campaign ID (UTM)' },
  'origin.byChannel': { es: 'Ventas por canal', en: 'Sales by channel' },
  'origin.bySource': { es: 'Ventas en línea por origen', en: 'Online sales by source' },
  'origin.otherSources': { es: 'Otros orígenes', en: 'Other sources' },

  'settings.tab.analytics': { es: 'Analítica', en: 'Analytics' },
  'settings.analytics': { es: 'Google y Meta', en: 'Google and Meta' },
  'settings.analytics.hint': {
    es: 'Solo si ya los usas. Sin ellos, el Resumen también te dice de dónde vienen tus ventas.',
    en: 'Only if you already use them. Your dashboard shows where sales come from without them.',
  },
  'settings.analytics.google': { es: 'ID de Google Analytics', en: 'Google Analytics ID' },
  'settings.analytics.google.hint': {
    es: 'Empieza con G-. También puedes pegar el código completo que te da Google.',
    en: 'It starts with G-. You can also paste the whole code that Google gives you.',
  },
  'settings.analytics.meta': { es: 'ID del píxel de Meta', en: 'Meta pixel ID' },
  'settings.analytics.meta.hint': {
    es: 'Son unos 16 dígitos. También puedes pegar el código completo que te da Meta.',
    en: 'It has about 16 digits. You can also paste the whole code that Meta gives you.',
  },
  'settings.analytics.consent': {
    es: 'Con un ID, la tienda pide permiso a cada visitante. Solo de quienes aceptan informa qué ven, qué agregan al carrito y qué compran, sin su nombre ni sus datos de contacto. Revisa que tu aviso de privacidad lo mencione.',
    en: 'With an ID, the shop asks each visitor’s permission. Only for those who agree does it report what they view, add to the cart and buy, without their name or contact details. Check that your privacy policy mentions it.',
  },
  'settings.problem.google': {
    es: 'Escribe un solo ID de medición, como G-AB12CD34EF. Los que empiezan con UA-, GTM- o AW- no sirven.',
    en: 'Enter one measurement ID, such as G-AB12CD34EF. Those that start with UA-, GTM- or AW- don’t work.',
  },
  'settings.problem.meta': {
    es: 'Escribe un solo ID de píxel, como 1234567890123456.',
    en: 'Enter one pixel ID, such as 1234567890123456.',
  },
} as const
