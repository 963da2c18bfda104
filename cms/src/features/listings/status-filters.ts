import { LOW_STOCK, type StockStatus } from '@vitrina/shared/stock/stock-status'
import type { Filter } from 'mongodb'
import type { Listing } from './listing'

const ALL_TRACKED = { 'variants.stock': { $ne: null } }

/** The listings to which `productStock` gives each status. */
export const STATUS_FILTERS: Record<StockStatus, Filter<Listing>> = {
  'in-stock': { $or: [{ stock: { $gt: LOW_STOCK } }, { 'variants.stock': null }] },
  'low-stock': { stock: { $gt: 0, $lte: LOW_STOCK }, ...ALL_TRACKED },
  'out-of-stock': { stock: 0, ...ALL_TRACKED },
}
