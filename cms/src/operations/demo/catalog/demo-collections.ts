import { craftsScene, giftsScene, sunScene } from '../art/scenes'
import type { Bilingual } from './demo-product'
import type { DemoPicture } from './list-pictures'

interface DemoCollection {
  slug: string
  name: Bilingual
  description: Bilingual
  picture: DemoPicture
  /** Its products. With a tag they are given that tag, and otherwise chosen in this order. */
  handles: string[]
  tag?: string
}

export const DEMO_COLLECTIONS: DemoCollection[] = [
  {
    slug: 'dia-de-las-madres',
    name: { es: 'Día de las Madres', en: 'Mother’s Day' },
    description: {
      es: 'Para el 10 de mayo, o para cualquier día en que se lo quieras decir: plata, seda y barro que va a querer estrenar.',
      en: 'For May 10, or any day you want to tell her: silver, silk and clay that she will want to use right away.',
    },
    picture: {
      name: 'demo-madres',
      alt: {
        es: 'Una vela, un collar de ámbar y una bolsa de piel frente a un muro rosa',
        en: 'A candle, an amber necklace and a leather bag against a pink wall',
      },
      draw: giftsScene,
    },
    handles: [
      'aretes-de-filigrana',
      'rebozo-de-tenancingo',
      'vela-en-vaso-de-barro',
      'bolsa-cruzada-de-piel',
      'mascada-de-seda',
      'collar-de-ambar',
      'par-de-jarritos',
      'blusa-bordada-de-manta',
    ],
  },
  {
    slug: 'hecho-a-mano',
    name: { es: 'Hecho a mano', en: 'Made by hand' },
    description: {
      es: 'Del telar, el torno y el bastidor. Cada pieza sale de un taller familiar, y no hay dos iguales.',
      en: 'From the loom, the wheel and the hoop. Each piece comes from a family workshop, and no two are alike.',
    },
    picture: {
      name: 'demo-talleres',
      alt: {
        es: 'Un jarrón de talavera, un cojín bordado y dos jarritos frente a un muro verde',
        en: 'A Talavera vase, an embroidered cushion and two clay mugs against a green wall',
      },
      draw: craftsScene,
    },
    tag: 'artesanal',
    handles: [
      'jarron-de-talavera',
      'cojin-bordado-otomi',
      'tapete-de-lana-zapoteco',
      'calavera-de-barro',
      'par-de-jarritos',
      'libreta-cosida-a-mano',
      'rebozo-de-tenancingo',
      'cinturon-piteado',
      'huaraches-tejidos',
      'vestido-huipil',
      'jorongo-de-lana',
      'farol-de-estrella',
    ],
  },
  {
    slug: 'dias-de-sol',
    name: { es: 'Días de sol', en: 'Sunny days' },
    description: {
      es: 'Lino, palma y huaraches: todo lo que cabe en la maleta de un fin de semana junto al mar.',
      en: 'Linen, palm and huaraches: all that fits in the bag for a weekend by the sea.',
    },
    picture: {
      name: 'demo-sol',
      alt: {
        es: 'Una bolsa y un sombrero de palma junto a una maceta, frente a un muro azul',
        en: 'A palm tote and a palm hat beside a potted plant, against a blue wall',
      },
      draw: sunScene,
    },
    handles: [
      'sombrero-de-palma',
      'guayabera-de-lino',
      'bolsa-de-palma',
      'huaraches-tejidos',
      'pantalon-amplio-de-lino',
      'lentes-de-sol-carey',
      'vestido-huipil',
      'abanico-pintado',
    ],
  },
]
