import type { PopularProduct } from '@vitrina/shared/dashboard/dashboard-view'
import type { Period } from '@vitrina/shared/dashboard/periods'
import { textIn } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../lib/language'
import { database } from '../../lib/stored'
import type { Setting } from '../../payload-types'
import { listings } from '../listings/listing'
import { pictureOrNull } from '../media/pictures'
import { IS_SOLD, placedIn } from './order-conditions'

const SHOWN = 5

/** By units sold. One that has since been deleted goes by its name in the orders. */
export async function popularProducts(
  req: PayloadRequest,
  period: Period,
  { timeZone }: Setting,
): Promise<PopularProduct[]> {
  const sold = await database(req.payload)
    .collection('orders')
    .aggregate<{ _id: number; name: string; units: number }>([
      { $match: { ...placedIn(period, timeZone), $expr: IS_SOLD } },
      { $unwind: '$lines' },
      {
        $group: {
          _id: '$lines.productId',
          name: { $last: '$lines.name' },
          units: { $sum: '$lines.quantity' },
        },
      },
      { $sort: { units: -1, _id: 1 } },
      { $limit: SHOWN },
    ])
    .toArray()
  const listed = await listings(req.payload)
    .find({ _id: { $in: sold.map(({ _id }) => _id) } })
    .toArray()

  const locale = languageOf(req)
  return sold.map(({ _id: id, name, units }) => {
    const listing = listed.find(({ _id }) => _id === id)
    const picture = pictureOrNull(listing?.images[0], locale)
    return { id, name: textIn(locale, listing?.name) || name, picture, units }
  })
}
