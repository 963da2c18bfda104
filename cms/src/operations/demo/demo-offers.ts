/** It has no end, so that a demo still shows it months later. */
export const DEMO_SALE = {
  name: { es: 'Oferta de ejemplo', en: 'Example sale' },
  percent: 20,
  daysOld: 21,
  handles: ['sombrero-de-palma', 'guayabera-de-lino', 'pantalon-amplio-de-lino', 'falda-de-olanes'],
}

/** Around the demo's own address. */
export const DEMO_COURIER = {
  key: 'demo-local',
  name: { es: 'Entrega local en bici', en: 'Local bike delivery' },
  estimate: {
    es: 'El mismo día, en el Centro de la CDMX',
    en: 'The same day, in downtown Mexico City',
  },
  rate: { postalCodes: '06000-06099', upToGrams: 10_000, price: 49_00 },
} as const
