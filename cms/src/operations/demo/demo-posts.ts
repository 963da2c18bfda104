import type { Bilingual } from './catalog/demo-product'
import { HOME_PICTURES, type DemoPicture } from './catalog/list-pictures'

/** `product` and `pictureOf` name a demo product by its handle. */
export type DemoPart =
  | { paragraph: Bilingual }
  | { heading: Bilingual }
  | { list: Bilingual[] }
  | { product: string }
  | { pictureOf: string }

export interface DemoPost {
  slug: string
  daysOld: number
  picture: DemoPicture
  title: Bilingual
  summary: Bilingual
  parts: DemoPart[]
}

const rebozo: DemoPost = {
  slug: 'tres-maneras-de-llevar-un-rebozo',
  daysOld: 4,
  picture: HOME_PICTURES.fashion,
  title: { es: 'Tres maneras de llevar un rebozo', en: 'Three ways to wear a rebozo' },
  summary: {
    es: 'De la mañana fresca a la cena: una sola pieza que cambia con un doblez.',
    en: 'From a cool morning to dinner: one piece that changes with a fold.',
  },
  parts: [
    {
      paragraph: {
        es: 'Un rebozo no tiene talla ni temporada. Abriga, da sombra y viste una blusa sencilla, y cabe doblado en cualquier bolsa.',
        en: 'A rebozo has no size and no season. It warms, gives shade and dresses up a plain blouse, and it folds into any bag.',
      },
    },
    { heading: { es: 'Empieza por aquí', en: 'Start here' } },
    {
      list: [
        {
          es: 'Sobre los hombros, con las dos puntas al frente para lucir el fleco.',
          en: 'Over the shoulders, with both ends in front to show the fringe.',
        },
        {
          es: 'Cruzado, con una punta hacia atrás y las manos libres.',
          en: 'Crossed, with one end thrown back and your hands free.',
        },
        {
          es: 'Ceñido con un cinturón, como si fuera un chaleco largo.',
          en: 'Belted at the waist, like a long vest.',
        },
      ],
    },
    { product: 'rebozo-de-tenancingo' },
    { heading: { es: 'Con qué combinarlo', en: 'What to wear it with' } },
    {
      paragraph: {
        es: 'Deja que el color lo ponga el rebozo. La manta, el lino y la mezclilla le van bien a casi todos.',
        en: 'Let the rebozo bring the colour. Plain cotton, linen and denim suit nearly all of them.',
      },
    },
    { pictureOf: 'blusa-bordada-de-manta' },
  ],
}

const palm: DemoPost = {
  slug: 'como-cuidar-la-palma-tejida',
  daysOld: 18,
  picture: HOME_PICTURES.accessories,
  title: { es: 'Cómo cuidar la palma tejida', en: 'How to care for woven palm' },
  summary: {
    es: 'Sombra, aire y un cepillo suave: lo que necesitan tu sombrero y tu bolsa.',
    en: 'Shade, air and a soft brush: all that your hat and your tote need.',
  },
  parts: [
    {
      paragraph: {
        es: 'La palma es ligera y resistente, pero no le gusta quedarse mojada ni aplastada. Con poco cuidado te acompaña muchos veranos.',
        en: 'Palm is light and strong, but it doesn’t like to stay wet or crushed. With a little care it lasts many summers.',
      },
    },
    { heading: { es: 'Después de usarla', en: 'After a day out' } },
    {
      list: [
        {
          es: 'Quita el polvo con un cepillo suave, siguiendo el tejido.',
          en: 'Dust it with a soft brush, following the weave.',
        },
        {
          es: 'Si se moja, dale forma y déjala secar a la sombra.',
          en: 'If it gets wet, reshape it and let it dry in the shade.',
        },
        {
          es: 'Guárdala rellena de papel, nunca en una bolsa de plástico.',
          en: 'Store it stuffed with paper, never in a plastic bag.',
        },
      ],
    },
    { product: 'sombrero-de-palma' },
    { product: 'bolsa-de-palma' },
  ],
}

const huaraches: DemoPost = {
  slug: 'tus-primeros-huaraches',
  daysOld: 39,
  picture: HOME_PICTURES.footwear,
  title: { es: 'Tus primeros huaraches', en: 'Your first huaraches' },
  summary: {
    es: 'Cómo elegir la talla y amoldar la piel en una semana.',
    en: 'How to choose your size and break the leather in within a week.',
  },
  parts: [
    {
      paragraph: {
        es: 'La piel tejida cede con el uso. Un par nuevo debe sentirse justo, sin lastimar, para quedar a tu medida después.',
        en: 'Woven leather gives with wear. A new pair should feel snug, without hurting, so that it ends up just your size.',
      },
    },
    { product: 'huaraches-tejidos' },
    { heading: { es: 'La primera semana', en: 'The first week' } },
    {
      paragraph: {
        es: 'Úsalos un rato en casa cada día antes de salir a caminar. Si una tira roza, ablándala con un poco de crema para piel.',
        en: 'Wear them at home for a while each day before a long walk. If a strap rubs, soften it with a little leather cream.',
      },
    },
  ],
}

export const DEMO_POSTS = [huaraches, palm, rebozo]
