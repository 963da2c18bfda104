import { denimJacket, jorongo, woolCoat } from '../art/garments/outerwear'
import type { DemoProduct } from './demo-product'
import { CLOTHING_SIZES } from './options'

export const OUTERWEAR: DemoProduct[] = [
  {
    handle: 'chamarra-de-mezclilla',
    sku: 'CHA',
    category: 'outerwear',
    name: { es: 'Chamarra de mezclilla', en: 'Denim jacket' },
    description: {
      es: 'Mezclilla de 12 onzas, botones de latón y una flor bordada en cada hombro. Llega firme y con el uso se amolda a ti.\n\nSi la quieres llevar sobre un suéter, pide una talla más.',
      en: 'Twelve-ounce denim, brass buttons and a flower embroidered on each shoulder. It arrives stiff and takes your shape with wear.\n\nGo up a size to wear it over a sweater.',
    },
    price: 1490_00,
    featured: true,
    daysOld: 47,
    drawing: denimJacket,
    wall: 'ochre',
    colours: ['denim'],
    option: CLOTHING_SIZES,
    stock: [5, 9, 8, 3],
  },
  {
    handle: 'jorongo-de-lana',
    sku: 'JOR',
    category: 'outerwear',
    name: { es: 'Jorongo de lana', en: 'Wool poncho' },
    description: {
      es: 'Tejido en telar de pedal en Tlaxcala, con un diamante al centro y flecos anudados a mano. Abriga como cobija y te deja los brazos libres. Unitalla.',
      en: 'Woven on a treadle loom in Tlaxcala, with a central diamond and hand-knotted fringe. Warm as a blanket, and it leaves your arms free. One size.',
    },
    price: 1950_00,
    daysOld: 83,
    drawing: jorongo,
    wall: 'mist',
    colours: ['wine', 'black'],
    stock: [6, 3],
  },
  {
    handle: 'abrigo-cruzado-de-pano',
    sku: 'ABR',
    category: 'outerwear',
    name: { es: 'Abrigo cruzado de paño', en: 'Wool wrap coat' },
    description: {
      es: 'Largo, de solapa ancha y con cinturón para anudar. El paño de lana corta el viento y el forro de satén se desliza sobre cualquier suéter. Solo tintorería.',
      en: 'Long, with wide lapels and a tie belt. The wool cloth stops the wind and the satin lining slips over any sweater. Dry clean only.',
    },
    price: 2690_00,
    compareAtPrice: 3290_00,
    daysOld: 156,
    drawing: woolCoat,
    wall: 'sage',
    colours: ['tan'],
    option: CLOTHING_SIZES,
    stock: [2, 3, 1, 0],
  },
]
