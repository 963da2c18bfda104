import type { Locale } from '@vitrina/shared/i18n/locales'

export type StartingGuide = { categories: string[]; rows: string[][] } & Record<
  Locale,
  { name: string; advice: string; measures: string[]; labels: string[] }
>

const SHOE_SIZES = Array.from({ length: 15 }, (_, step) => 22 + step / 2)

export const SIZE_GUIDES: StartingGuide[] = [
  {
    categories: ['tops', 'outerwear', 'bottoms', 'underwear'],
    rows: [
      ['84–90', '66–72', '90–96'],
      ['91–97', '73–79', '97–103'],
      ['98–104', '80–87', '104–110'],
      ['105–112', '88–96', '111–118'],
    ],
    es: {
      name: 'Ropa: medidas del cuerpo',
      measures: ['Pecho (cm)', 'Cintura (cm)', 'Cadera (cm)'],
      labels: ['CH', 'M', 'G', 'XG'],
      advice:
        'Mide sin apretar la cinta: el pecho y la cadera en su parte más ancha, y la cintura en la más angosta. Las medidas son orientativas; si quedas entre dos tallas, elige la mayor.',
    },
    en: {
      name: 'Clothing: body measurements',
      measures: ['Chest (cm)', 'Waist (cm)', 'Hips (cm)'],
      labels: ['S', 'M', 'L', 'XL'],
      advice:
        'Keep the tape loose: measure chest and hips at their widest, and the waist at its narrowest. These figures are a guide; between two sizes, take the larger.',
    },
  },
  {
    categories: ['footwear'],
    rows: SHOE_SIZES.map((size) => [`${(size - 0.4).toFixed(1)}–${size.toFixed(1)}`]),
    es: {
      name: 'Calzado: tallas mexicanas',
      measures: ['Largo del pie (cm)'],
      labels: SHOE_SIZES.map(String),
      advice:
        'Párate sobre una hoja con el talón contra la pared y marca hasta dónde llega tu dedo más largo. Mide los dos pies y guíate por el mayor.',
    },
    en: {
      name: 'Shoes: Mexican sizes',
      measures: ['Foot length (cm)'],
      labels: SHOE_SIZES.map(String),
      advice:
        'Stand on a sheet of paper with your heel against the wall, and mark the tip of your longest toe. Measure both feet and go by the longer.',
    },
  },
]
