import type { PayloadRequest } from 'payload'
import { addStartingCatalog } from './001-starting-catalog'
import { addStartingTexts } from './002-starting-texts'
import { addStartingContent } from './003-starting-content'
import { listBarcodes } from './004-listed-barcodes'
import { unlistStock } from './005-unlisted-stock'
import { countUsesApart } from './006-discount-uses'
import { giveProductsSlugs } from './007-product-slugs'
import { makeHomeSections } from './008-home-sections'
import { addOrderChannels } from './009-order-channels'
import { addStartingMenus } from './010-starting-menus'
import { makeShippingMethods } from './011-shipping-methods'
import { openBooks } from './013-books'
import { allowAutomaticDiscounts } from './014-automatic-discounts'

export interface Migration {
  name: string
  up: (req: PayloadRequest) => Promise<void>
}

/** In order. A name that has been released never changes. */
export const migrations: Migration[] = [
  { name: '001-starting-catalog', up: addStartingCatalog },
  { name: '002-starting-texts', up: addStartingTexts },
  { name: '003-starting-content', up: addStartingContent },
  { name: '004-listed-barcodes', up: listBarcodes },
  { name: '005-unlisted-stock', up: unlistStock },
  { name: '006-discount-uses', up: countUsesApart },
  { name: '007-product-slugs', up: giveProductsSlugs },
  { name: '008-home-sections', up: makeHomeSections },
  { name: '009-order-channels', up: addOrderChannels },
  { name: '010-starting-menus', up: addStartingMenus },
  { name: '011-shipping-methods', up: makeShippingMethods },
  // Listings gain their variants' weights in the same way.
  { name: '012-listed-weights', up: listBarcodes },
  { name: '013-books', up: openBooks },
  { name: '014-automatic-discounts', up: allowAutomaticDiscounts },
]
