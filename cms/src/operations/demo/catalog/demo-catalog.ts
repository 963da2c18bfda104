import { ACCESSORIES } from './accessories'
import { BOTTOMS } from './bottoms'
import type { DemoProduct } from './demo-product'
import { FOOTWEAR } from './footwear'
import { GIFTS } from './gifts'
import { HOME_DECOR } from './home-decor'
import { JEWELRY_AND_BAGS } from './jewelry-and-bags'
import { OUTERWEAR } from './outerwear'
import { TOPS } from './tops'
import { UNDERWEAR } from './underwear'

export const DEMO_CATALOG: DemoProduct[] = [
  ...TOPS,
  ...OUTERWEAR,
  ...BOTTOMS,
  ...UNDERWEAR,
  ...FOOTWEAR,
  ...ACCESSORIES,
  ...JEWELRY_AND_BAGS,
  ...HOME_DECOR,
  ...GIFTS,
]
