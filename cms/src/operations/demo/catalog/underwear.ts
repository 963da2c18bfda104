import { boxers, bralette, flowerSocks, woolSocks } from '../art/garments/underwear'
import type { DemoProduct } from './demo-product'
import { CLOTHING_SIZES } from './options'

export const UNDERWEAR: DemoProduct[] = [
  {
    handle: 'boxer-de-cactus',
    sku: 'BOX',
    category: 'underwear',
    name: { es: 'Bóxer de cactus', en: 'Cactus boxers' },
    description: {
      es: 'Popelina fresca, resorte forrado y dos botones al frente. Los cactus son estampados: prometemos que no pican.',
      en: 'Cool poplin, a covered waistband and a two-button fly. The cacti are printed: we promise they don’t prickle.',
    },
    price: 249_00,
    daysOld: 97,
    drawing: boxers,
    wall: 'ochre',
    colours: ['jade', 'blue'],
    option: CLOTHING_SIZES,
    stock: [12, 18, 16, 10],
  },
  {
    handle: 'conjunto-de-bralette',
    sku: 'BRA',
    category: 'underwear',
    name: { es: 'Conjunto de bralette', en: 'Bralette set' },
    description: {
      es: 'Bralette sin varillas y panti a juego, en algodón suave con bordado tono sobre tono. Los tirantes se ajustan.',
      en: 'A wire-free bralette and matching briefs in soft cotton, with tone-on-tone embroidery. The straps adjust.',
    },
    price: 590_00,
    daysOld: 71,
    drawing: bralette,
    wall: 'blush',
    colours: ['wine'],
    option: CLOTHING_SIZES,
    stock: [5, 8, 6, 3],
  },
  {
    handle: 'calcetines-de-cempasuchil',
    sku: 'CAL',
    category: 'socks',
    name: { es: 'Calcetines de cempasúchil', en: 'Marigold socks' },
    description: {
      es: 'Flores tejidas, no estampadas, en algodón peinado con talón y punta reforzados. Quedan del 23 al 27.',
      en: 'The flowers are knitted in, not printed, in combed cotton with a reinforced heel and toe. They fit feet of 23 to 27 cm.',
    },
    price: 149_00,
    daysOld: 58,
    drawing: flowerSocks,
    wall: 'sand',
    colours: ['blue', 'wine'],
    stock: [24, 17],
  },
  {
    handle: 'calcetas-de-lana',
    sku: 'CLA',
    category: 'socks',
    name: { es: 'Calcetas de lana', en: 'Wool socks' },
    description: {
      es: 'Gruesas, calientitas y con grecas en el tobillo. Para las botas, la cabaña o el piso frío de diciembre. Quedan del 24 al 28.',
      en: 'Thick and warm, with stepped diamonds at the ankle. For boots, cabins and cold December floors. They fit feet of 24 to 28 cm.',
    },
    price: 229_00,
    daysOld: 143,
    drawing: woolSocks,
    wall: 'mist',
    colours: ['terracotta'],
    stock: [0],
  },
]
