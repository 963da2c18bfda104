import { formatMoney } from '@vitrina/shared/platform/format-money'
import type { DefaultServerCellComponentProps, Payload } from 'payload'
import { cache, type ReactNode } from 'react'
import { findListingOf } from '../../modules/catalog/store/listings'
import { languageOf } from '../../platform/http/language'
import { NameCell } from './name-cell'

type Props = DefaultServerCellComponentProps

// Each is read once for a whole list, however many cells ask.
const listingOf = cache((payload: Payload, product: string) => findListingOf(payload, product))
const settingsOf = cache((payload: Payload) => payload.findGlobal({ slug: 'settings', depth: 0 }))

export async function ProductCell(props: Props): Promise<ReactNode> {
  const listing = await listingOf(props.payload, props.rowData.id)
  const thumbnail = listing?.images[0]?.sources[0]?.url
  return (
    <span className="shop-product">
      {thumbnail ? <img src={thumbnail} alt="" loading="lazy" /> : <i />}
      <NameCell {...props} />
    </span>
  )
}

export async function LowestPriceCell({ i18n, payload, rowData }: Props): Promise<ReactNode> {
  // Payload also renders a `ui` field's cell for the edit form, where there is no row.
  if (!rowData) return null
  const [listing, { currency }] = await Promise.all([
    listingOf(payload, rowData.id),
    settingsOf(payload),
  ])
  return listing && formatMoney(listing.price, currency, languageOf({ i18n }))
}
