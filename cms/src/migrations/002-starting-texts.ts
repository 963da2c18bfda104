import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'

const SETTINGS = {
  es: {
    description: 'Ropa, accesorios y objetos para la casa, elegidos pieza por pieza en México.',
    hours: 'Lunes a viernes: 9:00 a 18:00\nSábado: 10:00 a 17:00\nDomingo: cerrado',
  },
  en: {
    description: 'Clothes, accessories and things for the home, chosen piece by piece in Mexico.',
    hours: 'Monday to Friday: 9 am to 6 pm\nSaturday: 10 am to 5 pm\nSunday: closed',
  },
}

const HOME = {
  es: {
    hero: {
      badge: 'Te damos la bienvenida',
      title: 'Descubre tu estilo con nuestras colecciones',
      description:
        'Prendas, accesorios y objetos para tu casa, elegidos uno por uno para acompañarte muchos años.',
      caption: 'Colección de temporada',
    },
    seasonal: {
      title: 'Elegancia moderna',
      description: 'Líneas sencillas, fibras naturales y colores de tierra para esta temporada.',
      cards: [
        { title: 'Moda para mujer', description: 'Prendas frescas para todos los días.' },
        { title: 'Accesorios', description: 'El detalle que lo cambia todo.' },
        { title: 'Calzado', description: 'Para caminar la ciudad entera.' },
      ],
    },
  },
  en: {
    hero: {
      badge: 'Welcome to our boutique',
      title: 'Discover Your Style With Our Collections',
      description:
        'Clothes, accessories and things for your home, picked one by one to stay with you for years.',
      caption: 'This season’s collection',
    },
    seasonal: {
      title: 'Modern Elegance',
      description: 'Simple lines, natural fibers and earthy colors for the season.',
      cards: [
        { title: 'Women’s Fashion', description: 'Easy pieces for every day.' },
        { title: 'Accessories', description: 'The detail that changes everything.' },
        { title: 'Footwear', description: 'For walking the whole city.' },
      ],
    },
  },
}

const CARD_LINKS = ['clothing', 'accessories', 'shoes'].map(
  (name) => `/products?department=${name}`,
)

export async function addStartingTexts(req: PayloadRequest): Promise<void> {
  for (const locale of LOCALES) {
    const { hero, seasonal } = HOME[locale]
    const cards = seasonal.cards.map((card, index) => ({ ...card, link: CARD_LINKS[index] }))
    await req.payload.updateGlobal({
      slug: 'home',
      locale,
      req,
      data: { hero, seasonal: { ...seasonal, cards } },
    })
    await req.payload.updateGlobal({ slug: 'settings', locale, req, data: SETTINGS[locale] })
  }
}
